settings-game = Il gioco
settings-playing = In partita
settings-table = Il tavolo
setting-rules = Regole
rules-note =
    { $kind ->
        [relaxed] Si sposta qualsiasi carta, con quelle sopra.
       *[classic] Si spostano solo colonne intere.
    }
setting-draw = Tallone
draw-note =
    { $count ->
        [1] Una carta alla volta: più facile, ideale per imparare.
       *[3] Tre carte alla volta: il gioco tradizionale.
    }
setting-autoplay = Salita automatica
autoplay-name =
    { $kind ->
        [eager] Piena
        [off] No
       *[safe] Cauta
    }
autoplay-note =
    { $kind ->
        [eager] Le carte sicure salgono, anche dal pozzo.
        [off] Nessuna carta sale finché non la giochi.
       *[safe] Le carte sicure salgono, ma in Pesca 3 al pozzo pensi tu.
    }
settings-two-modes = Questa partita: { $mode-rules }, { $mode-draw }, { $mode-autoplay }. La prossima: { $next-rules }, { $next-draw }, { $next-autoplay }.
setting-tap-to-move = Tocca per muovere
setting-tap-to-move-note = Se no: tocca la carta, poi il suo posto
setting-stock-tracker = Promemoria del tallone
setting-stock-tracker-note = Le carte del tallone viste finora
setting-keep-outlook = Mostra sempre se posso vincere
setting-keep-outlook-note = Le vittorie contano come «con aiuti»
setting-letter-keys = Scorciatoie a un tasto
setting-letter-keys-note = Come H, N e da 1 a 4
setting-language = Lingua
language-automatic = Automatica
setting-sound = Suoni
setting-back = Dorso delle carte
back-name =
    { $kind ->
        [navy] Blu
        [forest] Bosco
        [onyx] Onice
        [saffron] Zafferano
       *[claret] Bordeaux
    }
setting-felt = Colore del tavolo
felt-name =
    { $kind ->
        [blue] Blu
        [plum] Prugna
        [dark] Scuro
       *[green] Verde
    }
setting-speed = Animazione
speed-name =
    { $kind ->
        [slow] Lenta
        [fast] Veloce
        [instant] No
       *[normal] Normale
    }
setting-large-indices = Indici grandi
setting-four-colour = Mazzo a quattro colori
setting-left-handed = Tavolo per mancini
setting-hide-time = Nascondi il tempo
setting-hide-score = Nascondi i punti
setting-hide-rating = Nascondi l’Elo
