settings-game = Das Spiel
settings-playing = Bedienung
settings-table = Der Tisch
setting-rules = Regeln
rules-note =
    { $kind ->
        [relaxed] Jede Karte darf wandern, samt denen darauf.
       *[classic] Du darfst nur ganze Spalten umlegen.
    }
setting-draw = Talon
draw-note =
    { $count ->
        [1] Jeweils eine Karte: leichter und gut zum Lernen.
       *[3] Jeweils drei Karten: das traditionelle Spiel.
    }
setting-autoplay = Automatik
autoplay-name =
    { $kind ->
        [eager] Voll
        [off] Aus
       *[safe] Sanft
    }
autoplay-note =
    { $kind ->
        [eager] Sichere Karten kommen nach oben, auch aus der Ablage.
        [off] Du legst jede Karte selbst hoch.
       *[safe] Sichere Karten kommen nach oben, bei 3 Karten aber nicht aus der Ablage.
    }
settings-two-modes = Diese Partie: { $mode-rules }, { $mode-draw }, { $mode-autoplay }. Neues Spiel: { $next-rules }, { $next-draw }, { $next-autoplay }.
setting-tap-to-move = Zug per Antippen
setting-tap-to-move-note = Aus: erst Karte, dann Ziel antippen
setting-stock-tracker = Talon-Merkhilfe
setting-stock-tracker-note = Die bisher gesehenen Talonkarten
setting-keep-outlook = Immer zeigen, ob lösbar
setting-keep-outlook-note = Siege zählen dann als „mit Hilfe“
setting-letter-keys = Einzeltasten-Kürzel
setting-letter-keys-note = Etwa H, N und 1 bis 4
setting-language = Sprache
language-automatic = Automatisch
setting-sound = Ton
setting-back = Kartenrücken
back-name =
    { $kind ->
        [navy] Marine
        [forest] Tanne
        [onyx] Onyx
        [saffron] Safran
       *[claret] Weinrot
    }
setting-felt = Tischfarbe
felt-name =
    { $kind ->
        [blue] Blau
        [plum] Pflaume
        [dark] Dunkel
       *[green] Grün
    }
setting-speed = Animationstempo
speed-name =
    { $kind ->
        [slow] Langsam
        [fast] Schnell
        [instant] Aus
       *[normal] Normal
    }
setting-large-indices = Große Eckzeichen
setting-four-colour = Vierfarbiges Blatt
setting-left-handed = Für Linkshänder
setting-hide-time = Zeit ausblenden
setting-hide-score = Punkte ausblenden
setting-hide-rating = Wertungen ausblenden
