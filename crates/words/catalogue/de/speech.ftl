pile-stock = Talon { $count }
pile-stock-turn-over = Talon 0, Ablage umdrehen
pile-reserve = Reserve { $count }, obenauf { $top-name }
pile-reserve-open = Reserve { $count }, obenauf { $top-name }, darunter { $cards }
pile-stock-with-pass = { $label }. { $cause }
pile-reserve-empty = Reserve 0
pile-waste =
    { $count ->
        [one] Ablage, 1 Karte, obenauf { $top-name }
       *[other] Ablage, { $count } Karten, obenauf { $top-name }
    }
pile-waste-fanned = Ablage, { $count } Karten, obenauf { $top-name }, darunter { $cards }
pile-waste-empty = Ablage, leer
pile-column = Spalte { $pile-number }: { $cards }
pile-column-empty = Spalte { $pile-number }, leer
pile-foundation =
    { $count ->
        [one] Zielstapel { $suit }, 1 Karte, obenauf { $rank }
       *[other] Zielstapel { $suit }, { $count } Karten, obenauf { $rank }
    }
pile-foundation-empty = Zielstapel { $suit }, leer, beginnt mit { $rank-dat }

said-move =
    { $play ->
        [up] { $play-card-name } nach oben
        [build] { $play-card-name } auf Spalte { $play-column }
       *[turn] Ablage umgedreht
    }
said-run = { $card-name } und { $count } weitere auf Spalte { $pile-number }
said-packet = { $top-name }, darunter { $all }
said-turns =
    { $count ->
        [one] Einmal geblättert
       *[other] { $count }-mal geblättert
    }
said-refill = { $card-name } füllt Spalte { $pile-number }
said-goes-up = { $card-name } kommt nach oben
said-many-go-up =
    { $count ->
        [one] Eine Karte kommt nach oben
       *[other] { $count } Karten kommen nach oben
    }
said-top =
    { $pile ->
        [reserve] Reserve: { $top-name }
        [column] Spalte { $pile-number }: { $top-name }
       *[waste] Ablage: { $top-name }
    }
said-empty =
    { $pile ->
        [reserve] Reserve: leer
        [column] Spalte { $pile-number }: leer
       *[waste] Ablage: leer
    }
said-new-deal = Neues Spiel, mit { $rank-dat } als Startwert
said-undone =
    { $play ->
        [up] Zurückgenommen: { $play-card-name } auf den Zielstapel
        [build] Zurückgenommen: { $play-card-name } auf Spalte { $play-column }
       *[turn] Zurückgenommen: Blättern im Talon
    }
said-turns-undone = Zurückgenommen: { $count }-mal Blättern im Talon
said-restart-undone = Zurückgenommen: Neustart
said-at-move =
    { $number ->
        [0] Am Anfang
       *[other] Bei Zug { $number }
    }
said-back-in-game = Zurück in deiner Partie
said-other-window = Die Partie wurde in einem anderen Fenster verändert
said-finishing =
    { $count ->
        [one] Die letzte Karte kommt nach oben
       *[other] Die letzten { $count } Karten kommen nach oben
    }
said-hint =
    { $play ->
        [up] Tipp: { $play-card-name } auf den Zielstapel
        [build] Tipp: { $play-card-name } auf Spalte { $play-column }
       *[turn] Tipp: Im Talon blättern
    }

said-picked-up =
    { $count ->
        [0] { $card-name } aufgenommen
        [one] { $card-name } und eine weitere Karte aufgenommen
       *[other] { $card-name } und { $count } weitere Karten aufgenommen
    }
said-fits = Passt auf { $any }
said-fits-nowhere = Passt nirgends
said-target =
    { $pile ->
        [column] Spalte { $pile-number }
       *[foundation] den Zielstapel
    }
said-choice =
    { $count ->
        [0] { $card-name }: Drück { $key }, oder wähle mit Pfeil auf oder ab eine andere Karte
        [one] { $card-name } und eine weitere: Drück { $key }, oder wähle mit Pfeil auf oder ab eine andere Karte
       *[other] { $card-name } und { $count } weitere: Drück { $key }, oder wähle mit Pfeil auf oder ab eine andere Karte
    }
said-put-back = Zurückgelegt

tracker = Gesehene Talonkarten, in der Reihenfolge der nächsten Runde
tracked-turns-up = { $card-name }, kommt
tracked-if-taken = { $card-name }, kommt nur, wenn du die oberste Ablagekarte nimmst
tracked-unless-taken = { $card-name }, kommt, außer du nimmst die oberste Ablagekarte
tracked-can-leave = { $card-name }, spielbar, um die bedeckte Karte hervorzuholen
said-can-leave = Spielbar: { $all }
tracked-unseen = Unbekannt
tracked-unseen-turns-up = Unbekannt, kommt
tracker-key-next-pass = Kommt nächste Runde
tracker-key-to-come = Kommt noch
tracker-key-on-top = Liegt obenauf
tracker-key-if-taken = Kommt, wenn du die oberste nimmst
tracker-key-can-leave = Spielbar
