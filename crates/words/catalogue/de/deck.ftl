deck-pile =
    { $kind ->
        [foundation] Zielstapel
        [reserve] Reserve, von unten nach oben
        [columns] Spalten
       *[stock] Talon, von oben nach unten
    }
deck-place =
    { $kind ->
        [foundation] Zielstapel
        [reserve-bottom] Reserve, unterste Karte
        [reserve] Reserve, Karte { $number }
        [reserve-top] Reserve, oberste Karte
        [columns] Spalte { $number }
        [stock-top] Talon, oberste Karte
       *[stock] Talon, Karte { $number }
    }
deck-place-filled = { $label }: { $card-name }
deck-place-empty = { $label }: leer
deck-grid = Alle 52 Karten
deck-card-used = { $card-name }, liegt schon
deck-count = { $count }/52
deck-complete = Das Blatt ist vollständig
deck-check-text = Prüfe den Text
deck-how-to-begin = Tippe die Karte an, die bei dir dort liegt.
deck-how-to-correct = Zum Ändern tippe den Platz der Karte an.
deck-how-to-replace = Tippe die Karte an, die dorthin gehört.
deck-swapped = { $card } und { $top } haben die Plätze getauscht.
deck-vacated = { $card } fehlt jetzt hier: { $label }.
deck-last-card = Nur { $card } war übrig und ist ergänzt.
deck-cleared = Geleert. „Zurück“ holt die Karten wieder.
button-clear-deck = Leeren
button-type-deck = Text eingeben
button-tap-deck = Karten antippen
