reason-won = Gra jest wygrana
reason-stuck = Brak przydatnych ruchów: gra utknęła
reason-nothing-more-goes-up = Brak przydatnych ruchów: nic więcej nie trafi na bazy
reason-cannot-be-won = Wygrać się nie da, więc to ruch dla punktów
reason-look =
    { $count ->
        [one] Najpierw przejrzyj talię: nie znasz jeszcze jednej karty
       *[other] Najpierw przejrzyj talię: nie znasz jeszcze { $count } kart
    }
reason-hides-next-pass = Pomiń { $card }, inaczej { $wanted } nie wyjdzie w następnym obiegu
reason-hides-in-plan = Pomiń { $card }, inaczej { $wanted } nie wyjdzie zgodnie z planem
reason-hides-after-plan = Pomiń { $card }, inaczej { $wanted } nie wyjdzie po wykonaniu planu
reason-takes-place = Zostaw { $card }: na { $top } zajmie miejsce dla { $wanted }
reason-may-take-place = Na razie zostaw { $card }: miejsce na { $top } może się przydać dla { $wanted }
reason-takes-space = Zostaw { $card }: zachowaj wolne miejsce dla { $wanted }
reason-removes-parent = Zostaw { $card }: gdy trafi na bazę, nie położysz { $wanted } na tej karcie
reason-covers = Zostaw { $card }: spod tej karty { $wanted } nie pójdzie na bazę
reason-saves-space = Zachowaj ruch { $card } na później: plan uwalnia { $wanted } bez niego
reason-keeps-for-unseen =
    Zostaw { $card }: nieznana karta może potrzebować { $place ->
        [card] { $place-card }
        [space] wolnego miejsca
       *[foundation] miejsca na tej karcie
    }
reason-would-regroup-unseen = Przejrzyj talię: wzięcie { $card } przesunie nieznane karty
reason-look-before-taking =
    Przejrzyj talię: wzięcie { $card } teraz kosztuje { $count } { $count ->
        [one] punkt
        [few] punkty
       *[many] punktów
    } szansy
reason-skip-costs =
    Pomiń { $card }: wzięcie tej karty kosztuje { $count } { $count ->
        [one] punkt
        [few] punkty
       *[many] punktów
    } szansy
reason-skip-costs-cards =
    Pomiń { $card }: wzięcie kosztuje średnio { $tenths } { $tenths ->
        [one] kartę
        [few] karty
        [many] kart
       *[other] karty
    } na bazach
reason-nothing-plays = Na razie nic nie pasuje, więc dobierz z talii
reason-plays-can-wait = Najpierw dobierz: inne ruchy mogą poczekać
reason-skip-loses-game = Pomiń { $card }: wzięcie tej karty oznacza przegraną
reason-turn-to =
    { $wanted } wyjdzie { $when ->
        [next-pass] w następnym obiegu
        [1] przy następnym dobraniu
       *[other] po { $when } dobraniach
    } i { $place ->
        [card] pasuje na { $place-card }
        [space] może zająć wolne miejsce
       *[foundation] może iść na bazę
    }
reason-turn-on = Dobranie przybliża następne zagranie
reason-wins = Daje wygraną
reason-last-of-reserve = Zagrywa ostatnią kartę rezerwy
reason-turns-up-reserve-card = Odkrywa następną kartę rezerwy
reason-frees-column = Zwalnia kolumnę dla { $card } z rezerwy
reason-sends-reserve-up = Pozwala położyć { $card } z rezerwy na bazę
reason-opens-space = Zwalnia miejsce dla dowolnej karty z wierzchu stosu
reason-makes-place =
    { $pile ->
        [reserve] Robi miejsce dla { $card } z rezerwy
        [column] Robi miejsce dla { $card } z kolumny { $pile-number }
        [stock] Robi miejsce dla { $card } z talii
       *[waste] Robi miejsce dla { $card }
    }
reason-lets-follow =
    { $pile ->
        [reserve] Potem na bazę może iść { $card } z rezerwy
        [column] Potem na bazę może iść { $card } z kolumny { $pile-number }
        [stock] Potem na bazę może iść { $card } z talii
       *[waste] Potem na bazę może iść { $card }
    }
reason-uncovers-playable =
    { $place ->
        [card] Odsłania kartę { $card }, która pasuje na { $place-card }
        [space] Odsłania kartę { $card }, która może zająć wolne miejsce
       *[foundation] Odsłania kartę { $card }, która może iść na bazę
    }
reason-uncovers = Odsłania { $card }
reason-regroups = Przesuwa karty w talii tak, że wyjdzie { $card }
reason-leads-to-reserve = Pierwszy z { $count } ruchów, które zdejmą { $card } z rezerwy
reason-starts-foundation = Zaczyna nową bazę
reason-not-needed = Nie ma już kart, które można by położyć na { $card }
reason-scores = Kładzie { $card } na bazę, za 5 punktów
reason-thins-waste = Zdejmuje { $card } ze stosu
reason-rearranges = Przestawia kolumny pod następne zagranie
