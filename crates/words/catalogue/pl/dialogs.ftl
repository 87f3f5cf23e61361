button-close = Zamknij
paused = Pauza
button-resume = Wznów

leave-title = Opuścić tę grę?
leave-text =
    { $kind ->
        [payout] Zostanie rozliczona w obecnym stanie.
        [practice] To trening, więc statystyki się nie zmienią.
        [counted] Jest już policzona, więc wyjście nie zmieni statystyk.
       *[loss] Nie jest jeszcze wygrana, więc policzy się jako przegrana.
    }
leave-no = Graj dalej
leave-yes = Opuść
show-win-title = Pokazać wygraną?
show-win-text = Po obejrzeniu wariantu gra liczy się jako rozegrana, ale niewygrana, i nie zalicza rozdania dnia.
show-win-yes = Pokaż
change-mode-title = Od kiedy zmienić?
change-mode-text =
    { $kind ->
        [payout] Gra zachowuje zasady do końca. Zmiana teraz oznacza nowe rozdanie i rozliczenie obecnego.
        [loss] Gra zachowuje zasady do końca. Zmiana teraz oznacza nowe rozdanie, a obecne policzy się jako przegrane.
       *[other] Gra zachowuje zasady do końca, więc zmiana teraz oznacza nowe rozdanie.
    }
change-mode-no = Od następnej gry
change-mode-yes = Teraz
reset-title = Wyzerować statystyki?
reset-text = Znikną wszystkie zapisane gry we wszystkich trybach, a także rankingi, kalendarz, saldo, twoje błędy i wnioski. Tego nie można cofnąć.
reset-text-with-unread = { $label } Znikną też odłożone kopie uszkodzonych danych.
reset-no = Zachowaj
reset-yes = Usuń
replace-game-title = Wczytać grę z pliku?
replace-game-text =
    { $kind ->
        [payout] W pliku jest inna rozpoczęta gra. Jeśli ją wczytasz, twoja zostanie rozliczona.
        [loss] W pliku jest inna rozpoczęta gra. Jeśli ją wczytasz, twoja policzy się jako przegrana.
       *[other] W pliku jest inna rozpoczęta gra. Jeśli ją wczytasz, opuścisz swoją.
    }
replace-copy-text = W pliku ta gra potoczyła się inaczej. Tutaj: { $label }. W pliku: { $cause }. Na stole może zostać tylko jedna.
copy-stands = { $number } punktów po ruchu { $total }
replace-game-no = Zostaw moją
replace-game-yes = Wczytaj z pliku
replace-settings-title = Użyć ustawień z pliku?
replace-settings-text = Różnią się od wybranych tutaj.
replace-settings-no = Zostaw moje
replace-settings-yes = Weź z pliku

result-won = Wygrana!
medal-name =
    { $kind ->
        [gold] Złoto
        [silver] Srebro
       *[bronze] Brąz
    }
result-medal =
    { $kind ->
        [gold] Złoto: bez pomocy i bez drugiego spojrzenia.
        [earlier-play] Srebro, bo to rozdanie było już grane.
        [went-back] Srebro, bo cofnięto ruch po odkryciu zakrytej karty.
       *[help] Brąz, bo użyto pomocy.
    }
result-plays = Zagrania
result-plays-with-par = Zagrania (norma { $count })
result-rating = Ranking
result-not-counted = Wszystko na bazach
result-casino-pays = Kasyno płaci
result-par-awaited = …
amount = ${ $dollars }
result-line-was-shown = Program pokazał swój wariant, więc gra nie liczy się jako wygrana.
result-practice = To był trening, więc statystyki się nie zmienią.
result-not-saved = Nie udało się jej zapisać, bo pamięć przeglądarki jest zablokowana lub pełna.
aid-help = pomocy
aid-undo = cofania
aid-restart = gry od nowa
result-bests = Nowy rekord: { $parts }
best-time-item = najlepszy czas
fewest-moves-item = najmniej ruchów
streak-item =
    { $count } { $count ->
        [one] wygrana
        [few] wygrane
       *[many] wygranych
    } z rzędu

share-result-field = Twój wynik
button-copy-result = Kopiuj wynik
button-copy = Kopiuj
button-share-result = Udostępnij
share-link-field = Link do tego rozdania
share-position-field = Link do tej pozycji
button-copy-position = Kopiuj pozycję
button-copy-link = Kopiuj link
copied = Skopiowano.
copy-by-hand = Tekst jest zaznaczony, możesz go skopiować.
shared-result =
    Canfield: rozdanie dnia, { $date }
    { $given }
    { $label }
    { $link }
shared-without-help =
    Wygrana w czasie { $time } i w { $count ->
        [one] 1 ruchu
       *[other] { $count } ruchach
    }, bez pomocy{ $kind ->
        [later] , przy kolejnej próbie
       *[first] {""}
    }
shared-with =
    Wygrana w czasie { $time } i w { $count ->
        [one] 1 ruchu
       *[other] { $count } ruchach
    }, z użyciem { $all }{ $kind ->
        [later] , przy kolejnej próbie
       *[first] {""}
    }

deals-title = Wybór rozdań
deals-difficulty = Trudność
deals-fresh-note = Przycisk „Nowa gra” trzyma się tych ustawień.
difficulty-name =
    { $kind ->
        [easy] Łatwe
        [medium] Średnie
        [hard] Trudne
        [any-shuffle] Losowe
       *[at-my-level] Na moim poziomie
    }
difficulty-note =
    { $kind ->
        [easy] Do wygrania, wybacza błędy
        [medium] Do wygrania przy uważnej grze
        [hard] Do wygrania, przyda się szczęście
        [any-shuffle] Może być nie do wygrania
       *[at-my-level] Do wygrania, według twoich wyników
    }
button-deal = Rozdaj
deals-by-number = Według numeru
deal-number = Numer rozdania
deal-number-example = 1–{ $deal } lub link
button-play = Graj
button-earlier-month = Poprzedni miesiąc
button-later-month = Następny miesiąc
calendar-month = { $month }
calendar-weekday = { $weekday }
calendar-day = { $date }
calendar-day-won = { $date }, wygrana: { $label }
calendar-day-under-way = { $date }, w toku
today-deal = Rozdanie dnia
today-puzzle = Zadanie dnia
today-won-in = Wygrane w { $time }
today-under-way = W toku
today-not-won = Kolejna próba może jeszcze zaliczyć dzień
today-solved = Rozwiązane
today-note = Rozdanie jest do wygrania i takie samo dla wszystkich w trybie: { $mode-rules }, { $mode-draw }, { $mode-autoplay }.
badge-name =
    { $kind ->
        [gold] Złota odznaka
        [silver] Srebrna odznaka
       *[bronze] Brązowa odznaka
    }
badge-not-earned = { $label }, jeszcze niezdobyta
badge-days = { $count } dni
badge-note = Miniony dzień liczy się także wtedy, gdy wygrasz go później.
badges-earlier = Twoje odznaki
daily-title = Rozdanie dnia, { $date }
daily-streak = Dni z rzędu
calendar-month-count = Wygrane dni: { $count } z { $total }
calendar-win = { $date }: wygrana w czasie { $time }.
button-play-again = Zagraj ponownie
deals-this = To rozdanie
deals-this-note = Rozdanie { $deal } · { $label } · { $mode-rules }, { $mode-draw }, { $mode-autoplay }
deals-this-deck-note = Własna talia · { $mode-rules }, { $mode-draw }, { $mode-autoplay }
deals-own-deck = Talia z prawdziwego stołu
deals-own-deck-field = Twoja talia
deals-own-deck-note = Wpisz lub wklej cztery kupki: bazę (foundation), rezerwę (reserve) od spodu, kolumny (columns) od lewej i talię (stock) w kolejności dobierania. Możesz też podać 52 karty w kolejności rozdawania albo JSON z Solvitaire.
button-play-deck = Zagraj tą talią
