mistakes-title = Moje błędy
mistakes-due = Do poprawy: { $count }
mistakes-done-today = Na dziś gotowe
mistakes-next =
    { $count ->
        [1] Następny wróci jutro
       *[other] Następny wróci za { $count } dni
    }
mistakes-counts = W toku: { $count } · Opanowane: { $number }
mistakes-note = Błąd z zakończonej gry wraca następnego dnia, a potem coraz rzadziej. Popraw go cztery razy z rzędu, aby go opanować.
stat-mistake = Błąd
mistake-is-yours = To pozycja z twojej gry.
mistake-returns =
    { $count ->
        [1] Powtórka jutro.
       *[other] Powtórka za { $count } dni.
    }
mistake-mastered = Ten błąd masz już za sobą.
mistake-put-right = Tak jest lepiej.
insights-title = Wnioski
insights-too-few = Za mało gier: { $count } z { $total } ({ $mode-rules }, { $mode-draw }). Nie liczą się treningi, ruchy po pomocy ani gry porzucone, gdy były jeszcze do wygrania.
insights-none-broken = W ostatnich { $count } grach ({ $mode-rules }, { $mode-draw }) trener nie powiązał żadnego błędu z nawykiem.
insights-about = Nawyki, których łamanie kosztowało cię najwięcej w ostatnich { $count } grach ({ $mode-rules }, { $mode-draw }).
insights-broken-in =
    { $count ->
        [one] w jednej grze
       *[other] w { $count } grach
    }
insights-by-game = Koszt w kolejnych grach
insights-latest = Ostatnia
insights-trend =
    { $kind ->
        [better] Robisz postępy: ostatnio kosztuje cię to wyraźnie mniej.
        [worse] Ostatnio kosztuje cię to wyraźnie więcej.
       *[unclear] Na razie bez wyraźnej zmiany.
    }
insights-trend-later = Do oceny postępów potrzeba { $count } gier.
button-practise-worst = Ćwicz ten nawyk
