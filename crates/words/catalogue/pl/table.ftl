game-title = Pasjans Canfield
table = Stół
count-stock = Talia
count-reserve = Rezerwa
order-of-ranks = Kolejność na bazach: { $parts }

stat-time = Czas
stat-moves = Ruchy
stat-score = Punkty
stat-deal = Rozdanie
stat-daily = Gra dnia
stat-practice = Trening
stat-day = { $day }
button-new-game = Nowa gra
button-deals = Wybór rozdań
button-restart = Od nowa
button-undo = Cofnij
button-redo = Ponów
button-hint = Porada
button-outlook = Da się wygrać?
button-today-short = Dziś
button-learn-short = Nauka
button-outlook-tooltip = { $label } Sprawdza wszystkie karty
button-pause = Pauza
button-statistics = Statystyki
button-settings = Ustawienia
button-help = Pomoc
tooltip-with-key = { $label } ({ $cause })
key-name =
    { $kind ->
        [shift] Shift
        [enter] Enter
        [escape] Esc
       *[control] Ctrl
    }
key-with-control = { $label }+{ $key }

button-finish = Dokończ
button-show-win = Pokaż wygraną
button-rewind = Wróć
button-play-from-here = Graj stąd
button-review = Analiza
button-result = Wynik
button-turn-to = Do tej karty
button-turn-to-named = Do { $card }

refuse-nothing-to-turn = Talia i stos są puste
refuse-no-passes-left = To był ostatni obieg talii
refuse-face-down = Ta karta jest zakryta
refuse-covered-in-waste = Gra tylko wierzchnia karta stosu
refuse-covered-in-reserve = Gra tylko wierzchnia karta rezerwy
refuse-no-such-column = W tej grze nie ma takiej kolumny
refuse-covered-in-column = Na bazę idzie tylko wierzchnia karta kolumny
refuse-already-up = Karty nigdy nie wracają z bazy
refuse-not-base-rank = Bazy zaczynają się od { $rank-genitive }
refuse-not-next-up = Baza { $suit } czeka teraz na { $card }
refuse-same-column = Ta karta już jest w tej kolumnie
refuse-part-of-column =
    { $kind ->
        [fixed] Przenosi się tylko całą kolumnę
       *[can-relax] Przenosi się tylko całą kolumnę. Na część pozwala tryb Łagodny w Ustawieniach
    }
refuse-space-needs-waste-card = Pustą kolumnę zapełni tylko karta ze stosu
refuse-does-not-build =
    Na { $top } pasuje { $kind ->
        [red] { $rank-gender ->
            [masculine] czerwony
           *[feminine] czerwona
        } { $rank }
        [black] { $rank-gender ->
            [masculine] czarny
           *[feminine] czarna
        } { $rank }
        [same] { $rank } tego samego koloru
       *[any] { $rank } dowolnego koloru
    }
refuse-takes-no-cards =
    { $pile ->
        [reserve] Na rezerwę nie kładzie się kart
        [stock] Na talię nie kładzie się kart
       *[waste] Na stos trafiają tylko karty z talii
    }
refuse-no-place = Nie ma jeszcze miejsca dla { $card }
refuse-no-place-for-column = Nie ma jeszcze miejsca dla tej kolumny
refuse-nothing-held = Najpierw wybierz kupkę
refuse-empty-pile = Ta kupka jest pusta

tip-base-rank = Te cztery bazy zaczynają się od { $rank-genitive }. Ułóż każdą do koloru, by wygrać.
tip-refill = Pustą kolumnę od razu zapełnia karta z tej kupki. Postaraj się zużyć wszystkie.
tip-wrap-in-column = Kolejność się zapętla: król idzie na asa.
tip-wrap-on-foundation = Kolejność się zapętla: po królu na tę kupkę idzie as.
tip-turn-over = Stuknij tu, by znów przejrzeć te karty, ile razy chcesz.
tip-regroup = Kropki pokazują, które karty wyjdą następnym razem, jeśli weźmiesz { $card }.
offer-welcome = Da się to wygrać. Pierwsza gra?
offer-welcome-no-peeking = Da się to wygrać bez podglądania.
offer-tracker = Czy stół ma pamiętać te karty za ciebie?
buried-regroup =
    { $count ->
        [one] { $card } wyjdzie, gdy ubędzie jedna wcześniejsza karta.
       *[other] { $card } wyjdzie, gdy ubędą { $count } wcześniejsze karty.
    }
buried-or-uncover = Albo zdejmij z tej karty { $top }.
buried-none-plays = Na razie żadna nie gra.
buried-uncover =
    { $count ->
        [one] { $card } będzie na wierzchu po zdjęciu jednej karty.
       *[other] { $card } będzie na wierzchu po zdjęciu { $count } kart.
    }
buried-top-waits = { $top } na razie nie gra.
button-show-tracker = Pokaż je
button-decline = Nie, dzięki

notice-won = Komplet na bazach.
notice-finish = Reszta ułoży się sama.
notice-stuck = Brak ruchów.
notice-final-score = Nic już nie trafi na bazy.
lost-cards-up = Na bazach
lost-of-all = { $count } z 52
notice-restarted = Gra od nowa. „Cofnij” to odwoła.
notice-practice = To rozdanie masz już za sobą, więc to trening.
notice-custom = Ta gra nie zmienia statystyk.
notice-graded = Znając wszystkie karty, da się to wygrać. Ocena rozdania: { $label }.
button-grade = Oceń
notice-loading = Wczytywanie rozdań…
notice-loading-sheet = Wczytywanie…
notice-any-shuffle = Nie udało się wczytać rozdań do wygrania, więc to jest losowe.
notice-thinking = Myślę…
notice-coach-failed = Trener jest teraz niedostępny. Możesz grać dalej.
outlook-yes =
    { $kind ->
        [even] Tak: znając wszystkie karty, da się wyjść na zero.
       *[win] Tak: znając wszystkie karty, da się wygrać.
    }
outlook-not-any-more = Już nie, nawet znając wszystkie karty.
outlook-never =
    { $kind ->
        [even] Od początku nie dało się wyjść na zero, nawet znając karty.
       *[win] Od początku nie dało się wygrać, nawet znając wszystkie karty.
    }
outlook-unknown = Nie wiadomo: program zna karty, ale nie zdążył tego ustalić.
rewound =
    { $number ->
        [0] Powrót na początek
       *[other] Powrót do ruchu { $number }
    }: tu { $kind ->
        [even] da się jeszcze wyjść na zero.
       *[win] da się jeszcze wygrać.
    }
rewound-avoid = Unikaj ruchu: { $label }.
hint-loses = Przy odkrytych kartach ruch „{ $label }” przegrywa.
rewind-ran-out = Program nie zdążył znaleźć pozycji, do której można wrócić.

button-dismiss = Zamknij
button-update = Zaktualizuj grę
alert-update = Jest nowa wersja. Twoja gra się zachowa.
alert-not-saving = Pamięć przeglądarki jest zablokowana lub pełna, więc nic się nie zapisuje. By zachować gry, wyeksportuj je w Statystykach.
alert-damaged =
    Nie udało się w pełni odczytać { $kind ->
        [game] zapisanej gry
        [settings] zapisanych ustawień
        [statistics] zapisanych statystyk
        [history] ruchów z ostatnich gier
        [drafts] ostatnio wpisanego tekstu
        [bookmarks] listy dotychczasowych rozdań
        [tips] listy wyświetlonych wskazówek
        [exercises] twoich ruchów w lekcjach i zadaniach
        [mistakes] błędów z twoich gier
        [unstudied] gry czekającej na analizę
        [answers] twoich odpowiedzi na wyzwania
       *[progress] listy ukończonych lekcji i zadań
    }. Kopię odłożono, a resztę zachowano.
alert-newer = Część danych zapisała nowsza wersja gry Canfield. Zostają bez zmian: odśwież lub zaktualizuj grę, by ich użyć.
alert-bad-link = Nie da się otworzyć tego linku. { $cause }
alert-no-daily-deals = Nie udało się wczytać rozdań dnia. Sprawdź połączenie i spróbuj ponownie.
alert-part-not-loaded = Nie udało się wczytać tej części gry. Sprawdź połączenie i spróbuj ponownie.
alert-no-language = Nie udało się wczytać tego języka. Sprawdź połączenie i spróbuj ponownie.
alert-backup = Przeglądarka może usunąć twoje gry po tygodniu bez odwiedzin. By je zachować, eksportuj je co jakiś czas albo dodaj grę Canfield do ekranu głównego i tam je zaimportuj.

not-a-deal = „{ $given }” nie jest numerem rozdania: rozdania mają numery od 1 do { $deal }.
not-a-choice = „{ $given }” nie jest wartością dla { $key }: wpisz { $any }.
not-a-card = „{ $given }” nie jest kartą: wpisz wartość i kolor, np. A♠, 7♥ lub dama karo.
in-line = Wiersz { $number }: { $cause }
no-cards = W tym tekście nie ma kart. Wpisz wartość i kolor każdej z nich, np. A♠, 7♥ lub dama karo.
deck-of-other-game = Ten link prowadzi do gry o innym układzie kart. Najpierw wybierz tę grę: { $label }.
not-a-move = Ruch { $number }, „{ $given }”, ma błędny zapis: wpisz D, 7H-F lub 7H-3.
illegal-move = Ruch { $number }, { $given }, jest niedozwolony. { $cause }.
card-doubled = { $card } występuje w talii dwa razy.
card-missing = Talia ma { $count } z 52 kart i brakuje w niej { $card }.
card-doubled-for = { $card } występuje w talii dwa razy, a brakuje { $wanted }.
card-has-two-readings = „{ $given }” występuje dwa razy i może oznaczać { $card } lub { $wanted }. Zapisz te dwie karty tak jak tutaj.
link-too-long =
    Jest za długi: limit to { $count } { $count ->
        [one] znak
        [few] znaki
       *[many] znaków
    }.
link-wrong-draw =
    W grze { $label } dobiera się tylko po { $count } { $count ->
        [one] karcie
        [few] karty
       *[many] kart
    }.
link-deal-and-deck = Zawiera zarówno rozdanie, jak i talię.
link-only-moves = Zawiera ruchy, ale bez rozdania i talii.
link-puzzle-and-game = Zawiera jednocześnie zadanie i grę.
link-no-such-puzzle = Nie ma zadania o nazwie „{ $given }”.
text-too-long = Tekst jest za długi: limit to 1 MB.
pile-unknown = „{ $given }” nie jest nazwą kupki: wpisz foundation, reserve, columns i stock.
pile-missing = Brakuje wiersza „{ $key }”.
pile-repeated = Wiersz „{ $key }” występuje dwa razy.
pile-size = Liczba kart w wierszu „{ $key }” musi wynosić { $total }, a wynosi { $count }.
pile-starters = W tej grze w wierszu „foundation” musi być { $rank } każdego z czterech kolorów.
not-solvitaire = To wygląda na plik rozdania z programu Solvitaire, ale jest niepełny, uszkodzony lub innego rodzaju.
verbatim = { $given }
