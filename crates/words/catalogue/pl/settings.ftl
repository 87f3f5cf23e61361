settings-game = Gra
settings-playing = Rozgrywka
settings-table = Stół
setting-rules = Zasady
rules-note =
    { $kind ->
        [relaxed] Przenosisz dowolną kartę z leżącymi na niej.
       *[classic] Przenosisz tylko całe kolumny.
    }
setting-draw = Talia
draw-note =
    { $count ->
        [1] Po jednej karcie: łatwiej, w sam raz do nauki.
       *[3] Po trzy karty: gra tradycyjna.
    }
setting-autoplay = Automat
autoplay-name =
    { $kind ->
        [eager] Pełny
        [off] Wył.
       *[safe] Ostrożny
    }
autoplay-note =
    { $kind ->
        [eager] Bezpieczne karty idą na bazy, także ze stosu.
        [off] Żadna karta nie idzie na bazę sama.
       *[safe] Bezpieczne karty idą na bazy, ale w grze po 3 karty nie ze stosu.
    }
settings-two-modes = Ta gra: { $mode-rules }, { $mode-draw }, { $mode-autoplay }. Nowa gra: { $next-rules }, { $next-draw }, { $next-autoplay }.
setting-tap-to-move = Ruch stuknięciem
setting-tap-to-move-note = Wył.: stuknij kartę, potem jej miejsce
setting-stock-tracker = Podgląd talii
setting-stock-tracker-note = Widziane dotąd karty talii
setting-keep-outlook = Pokazuj, czy da się wygrać
setting-keep-outlook-note = Wygrane liczą się wtedy jako z pomocą
setting-letter-keys = Skróty jednoklawiszowe
setting-letter-keys-note = Na przykład H, N i od 1 do 4
setting-language = Język
language-automatic = Automatycznie
setting-sound = Dźwięk
setting-back = Rewers kart
back-name =
    { $kind ->
        [navy] Granat
        [forest] Zieleń
        [onyx] Onyks
        [saffron] Szafran
       *[claret] Bordo
    }
setting-felt = Kolor stołu
felt-name =
    { $kind ->
        [blue] Niebieski
        [plum] Śliwkowy
        [dark] Ciemny
       *[green] Zielony
    }
setting-speed = Tempo animacji
speed-name =
    { $kind ->
        [slow] Wolne
        [fast] Szybkie
        [instant] Brak
       *[normal] Zwykłe
    }
setting-large-indices = Duże oznaczenia kart
setting-four-colour = Talia czterobarwna
setting-left-handed = Układ dla leworęcznych
setting-hide-time = Ukryj czas
setting-hide-score = Ukryj punkty
setting-hide-rating = Ukryj ranking
