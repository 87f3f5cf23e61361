pile-stock = Talia { $count }
pile-stock-turn-over = Talia 0, odwróć stos
pile-reserve = Rezerwa { $count }, na wierzchu { $top-name }
pile-reserve-open = Rezerwa { $count }, na wierzchu { $top-name }, pod spodem { $cards }
pile-stock-with-pass = { $label }. { $cause }
pile-reserve-empty = Rezerwa 0
pile-waste =
    Stos, { $count } { $count ->
        [one] karta
        [few] karty
       *[many] kart
    }, na wierzchu { $top-name }
pile-waste-fanned =
    Stos, { $count } { $count ->
        [one] karta
        [few] karty
       *[many] kart
    }, na wierzchu { $top-name }, pod spodem { $cards }
pile-waste-empty = Stos, pusty
pile-column = Kolumna { $pile-number }: { $cards }
pile-column-empty = Kolumna { $pile-number }, pusta
pile-foundation =
    Baza { $suit }, { $count } { $count ->
        [one] karta
        [few] karty
       *[many] kart
    }, na wierzchu { $rank }
pile-foundation-empty = Baza { $suit }, pusta, zaczyna się od { $rank-genitive }

said-move =
    { $play ->
        [up] { $play-card-name } na bazę
        [build] { $play-card-name } do kolumny { $play-column }
       *[turn] Stos odwrócony
    }
said-run = { $card-name } i jeszcze { $count } do kolumny { $pile-number }
said-packet = { $top-name }, pod spodem { $all }
said-turns =
    { $count } { $count ->
        [one] dobranie
        [few] dobrania
       *[many] dobrań
    }
said-refill = { $card-name } zapełnia kolumnę { $pile-number }
said-goes-up = { $card-name } idzie na bazę
said-many-go-up =
    { $count ->
        [one] Jedna karta idzie na bazę
        [few] { $count } karty idą na bazy
       *[many] { $count } kart idzie na bazy
    }
said-top =
    { $pile ->
        [reserve] Rezerwa: { $top-name }
        [column] Kolumna { $pile-number }: { $top-name }
       *[waste] Stos: { $top-name }
    }
said-empty =
    { $pile ->
        [reserve] Rezerwa: pusta
        [column] Kolumna { $pile-number }: pusta
       *[waste] Stos: pusty
    }
said-new-deal = Nowe rozdanie, wartość bazowa to { $rank }
said-undone =
    { $play ->
        [up] Cofnięto: { $play-card-name } na bazę
        [build] Cofnięto: { $play-card-name } do kolumny { $play-column }
       *[turn] Cofnięto: dobranie z talii
    }
said-turns-undone =
    Cofnięto: { $count } { $count ->
        [one] dobranie
        [few] dobrania
       *[many] dobrań
    } z talii
said-restart-undone = Cofnięto: gra od nowa
said-at-move =
    { $number ->
        [0] Początek rozdania
       *[other] Ruch { $number }
    }
said-back-in-game = Z powrotem w twojej grze
said-other-window = Gra zmieniła się w innym oknie
said-finishing =
    { $count ->
        [one] Ostatnia karta idzie na bazę
        [few] Ostatnie { $count } karty idą na bazy
       *[many] Ostatnie { $count } kart idzie na bazy
    }
said-hint =
    { $play ->
        [up] Porada: { $play-card-name } na bazę
        [build] Porada: { $play-card-name } do kolumny { $play-column }
       *[turn] Porada: dobierz z talii
    }

said-picked-up =
    { $count ->
        [0] W ręku { $card-name }
        [one] W ręku { $card-name } i jeszcze jedna karta
        [few] W ręku { $card-name } i jeszcze { $count } karty
       *[many] W ręku { $card-name } i jeszcze { $count } kart
    }
said-fits = Pasuje { $any }
said-fits-nowhere = Nigdzie nie pasuje
said-target =
    { $pile ->
        [column] do kolumny { $pile-number }
       *[foundation] na bazę
    }
said-choice =
    { $count ->
        [0] { $card-name }
        [one] { $card-name } i jeszcze jedna karta
        [few] { $card-name } i jeszcze { $count } karty
       *[many] { $card-name } i jeszcze { $count } kart
    }: naciśnij { $key } albo wybierz inną kartę strzałką w górę lub w dół
said-put-back = Odłożono

tracker = Widziane karty talii, w kolejności następnego obiegu
tracked-turns-up = { $card-name }, wyjdzie
tracked-if-taken = { $card-name }, wyjdzie tylko wtedy, gdy weźmiesz wierzchnią kartę stosu
tracked-unless-taken = { $card-name }, wyjdzie, chyba że weźmiesz wierzchnią kartę stosu
tracked-can-leave = { $card-name }, można zagrać, by wydobyć przykrytą kartę
said-can-leave = Można zagrać: { $all }
tracked-unseen = Nieznana karta
tracked-unseen-turns-up = Nieznana karta, wyjdzie
tracker-key-next-pass = Wyjdzie w nast. obiegu
tracker-key-to-come = Wyjdzie
tracker-key-on-top = Na wierzchu
tracker-key-if-taken = Wyjdzie, jeśli weźmiesz wierzchnią
tracker-key-can-leave = Można zagrać
