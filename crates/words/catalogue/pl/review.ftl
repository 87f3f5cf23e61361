timeline = Oś czasu
timeline-move = Ruch
timeline-position = { $number } z { $total }
timeline-back = Krok wstecz
timeline-play = Odtwórz wariant
timeline-pause = Wstrzymaj wariant
timeline-forward = Krok naprzód
timeline-loss = Idź do przegrywającego ruchu
timeline-done = Gotowe

step-play =
    { $play ->
        [up] { $play-card } na bazę
        [build] { $play-card } do kolumny { $play-column }
       *[turn] dobranie z talii
    }
step-turn-to = dobieranie aż do { $card }

win-playing =
    { $kind ->
        [even] Tak wychodzi się na zero, znając wszystkie karty.
       *[win] Tak się wygrywa, znając wszystkie karty.
    }
win-next = Dalej: { $label }.
win-over =
    { $kind ->
        [even] To daje wyjście na zero. Twoja gra czeka bez zmian.
       *[win] To daje wygraną. Twoja gra czeka bez zmian.
    }
plan-next = Plan, krok { $number } z { $total }: { $label }.
plan-ends-unseen = Ostatni krok planu: { $label }. Odkrywa on kartę, której jeszcze nie znasz.
plan-over = To cały plan. Twoja gra czeka bez zmian.
better-next = Lepszy wariant: { $label }.
better-over = To był lepszy wariant.

graph-chance = Szansa { $percent }%
graph-accuracy = Dokładność { $number }%
graph-position = { $number } z { $total }. { $label }
key-played = Twój ruch
key-better = Lepszy ruch
key-named = Wskazana karta
key-named-in-pile = Ukryta w tej kupce
key-mistake = Błąd
key-find = Dobry ruch
key-luck = Traf
key-losing-move = Przegrywający ruch
key-break-even = Na zero

button-show-plan = Pokaż plan
button-try-again = Spróbuj znów
button-ask-again = Zapytaj znów
button-explain = Dlaczego?
button-reveal = Pokaż
button-watch-better = Obejrzyj
button-next-mistake = Kolejny błąd
button-next-find = Dobry ruch
button-back-to-review = Wróć do analizy

review-looking = Trwa analiza gry ze znajomością wszystkich kart…
review-lost-it =
    { $kind ->
        [mistake] Błąd: ruch { $number } ({ $label }) przegrał grę.
        [luck] Pech: ruch { $number } ({ $label }) przegrał grę.
       *[unjudged] Ruch { $number } ({ $label }) przegrał grę.
    }
review-mistake =
    Błąd: ruch { $number } ({ $label }) obniżył szansę o { $count } { $count ->
        [one] punkt
        [few] punkty
       *[many] punktów
    }.
review-mistake-turns = Błąd: dobieranie zamiast gry w ruchach od { $first } do { $last } obniżyło średnią liczbę kart o { $tenths }.
review-mistake-alone = Błąd: ruch { $number } ({ $label }).
review-next-time = Następnym razem: { $label }.
review-habit-kept = Dobry nawyk: { $label }.
review-find = Brawo: ruch { $number } ({ $label }).
review-obvious =
    Oczywisty ruch ({ $label }) obniżyłby szansę o { $count } { $count ->
        [one] punkt
        [few] punkty
       *[many] punktów
    }.
review-obvious-cards = Oczywisty ruch ({ $label }) obniżyłby średnią liczbę kart o { $tenths }.
review-obvious-loses = Oczywisty ruch ({ $label }) oznaczałby przegraną.
review-seen-cost = Według znanych ci kart szansa spadła o { $count } { $count ->
        [one] punkt
        [few] punkty
       *[many] punktów
    }.
review-seen-cost-cards = Według znanych ci kart taka gra obniżyła średnią liczbę kart o { $tenths }.
review-better = Lepiej: { $label }.
review-better-skip = Lepiej: pomiń { $card } i dobieraj, aż na wierzchu będzie { $wanted }.
review-swing =
    { $kind ->
        [good] Szczęście: odkryte karty podniosły twoją szansę z { $first }% do { $last }%.
       *[bad] Pech: odkryte karty obniżyły twoją szansę z { $first }% do { $last }%.
    }
review-mistakes =
    { $count ->
        [0] Znane ci karty nie wskazują na wyraźny błąd.
        [one] Znane ci karty wskazują na jeden błąd.
        [few] Znane ci karty wskazują na { $count } błędy.
       *[many] Znane ci karty wskazują na { $count } błędów.
    }
review-finds = Gwiazdka na wykresie oznacza trudny ruch, który udało ci się znaleźć.
retry-task = Znajdź lepszy ruch niż { $label }.
retry-may-turn = Dobieraj, ile trzeba.
retry-goes-on = To jeszcze nic nie rozstrzyga.
retry-keeps-win =
    { $kind ->
        [even] Tak: po tym ruchu nadal możesz wyjść na zero.
       *[win] Tak: po tym ruchu nadal da się wygrać.
    }
retry-is-good = Tak: tracisz na tym niewiele albo nic.
retry-loses = To też przegrywa. { $cause }
retry-loses-unexplained = To też przegrywa.
retry-costs =
    To obniża twoją szansę o { $count } { $count ->
        [one] punkt
        [few] punkty
       *[many] punktów
    }.
retry-unknown = Program nie zdążył ocenić tego ruchu.
coach-unfinished = Trener nie zdołał dokończyć oceny.
sentence-pair = { $label } { $cause }
review-never =
    { $kind ->
        [even] Tu od początku nie dało się wyjść na zero.
       *[win] Tego rozdania nie dało się wygrać. Żaden ruch nie zawinił.
    }
review-kept =
    { $kind ->
        [even] Żaden ruch nie przekreślił wyjścia na zero.
       *[win] Żaden ruch nie zaprzepaścił wygranej.
    }
review-before-loss =
    { $kind ->
        [even] Tu dało się jeszcze wyjść na zero, aż do ruchu { $number }.
       *[win] Tu dało się jeszcze wygrać. Zawinił ruch { $number }.
    }
review-after-loss = Przegrana od ruchu { $number }.
review-lost-between = Przegrana między ruchem { $first } a { $last }. Więcej program nie ustalił.
review-winnable-through =
    { $kind ->
        [even] Do ruchu { $number } dało się wyjść na zero. Co dalej, program nie ustalił.
       *[win] Do ruchu { $number } dało się wygrać. Co dalej, program nie ustalił.
    }
review-lost-by = Przegrana najpóźniej w ruchu { $number }. Więcej program nie ustalił.
review-ran-out = Program nie zdążył ustalić, który ruch zawinił.
