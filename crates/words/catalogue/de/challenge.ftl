button-challenge = Zum Duell fordern
button-challenge-another = Noch jemanden fordern
challenge-deal = Duell mit Spiel { $deal }
challenge-sending-note = Dein Gegenüber spielt dieselben Karten und sieht deine Züge erst danach. Alles steckt im Link.
challenge-name = Dein Name (optional)
challenge-field = Die Nachricht zum Senden
button-send = Senden
button-copy-to-send = Zum Senden kopieren
challenge-too-long = Diese Partie hat zu viele Züge für einen Link.
challenge-message =
    { $kind ->
        [answer] Hier ist meine Antwort im Canfield-Duell.
       *[challenge] Hier ist meine Partie Canfield. Du bist dran!
    }
    { $given }
    { $label }
    { $link }
link-broken-challenge = Das Duell darin ist abgeschnitten oder verändert. Lass dir den ganzen Link noch einmal schicken.
challenge-title = Ein Duell
challenge-you = Du
challenge-friend = Dein Gegenüber
challenge-player = Person { $number }
challenge-won =
    { $kind ->
        [helped] Mit Hilfe gewonnen
       *[unaided] Gewonnen
    }
challenge-win = { $label } in { $cause }
challenge-cards-up = { $count } von 52 Karten oben
challenge-aim =
    { $kind ->
        [gold] Um das zu schlagen, hol Gold in kürzerer Zeit.
        [medal] Um das zu schlagen, hol eine bessere Medaille oder die gleiche in kürzerer Zeit.
        [unaided] Um das zu schlagen, gewinne ohne Hilfe in kürzerer Zeit.
        [helped] Um das zu schlagen, gewinne ohne Hilfe oder in kürzerer Zeit.
       *[cards] Um das zu schlagen, leg mehr Karten hoch, wenn das Spiel es zulässt.
    }
challenge-hidden = Du spielst dieselben Karten. Die Züge der anderen Partie bleiben verdeckt, bis deine zu Ende ist.
challenge-end-first = Um die Partien jetzt zu vergleichen, musst du deine beenden.
button-end-and-compare = Beenden und vergleichen
button-compare-earlier = Mit meiner früheren Partie vergleichen
challenge-to-beat = Zu schlagen: { $label }
challenge-settled = Diese Partie ist schon beendet, und ihr Ergebnis bleibt.
button-compare = Vergleichen
challenge-side-by-side = Im Vergleich
challenge-you-lead = Du liegst vorn
challenge-leads = { $label } liegt vorn
challenge-tie = Unentschieden
challenge-graphs =
    { $kind ->
        [cards] Erwartete Karten oben
       *[chance] Gewinnchance
    }
challenge-graph-ends = am Anfang { $label }, am Ende { $cause }
challenge-no-graphs = Der Coach ist nicht verfügbar, darum sind die Kurven unvollständig.
challenge-parting = Wo sich die Wege trennten
challenge-no-parting = Durchweg dieselben Züge
challenge-move = { $label } (Zug { $number })
challenge-ended = keine Züge mehr
challenge-game-of = { $label }: { $cause }
challenge-part-here = Hier trennen sich die Partien.
button-step-through = Nachspielen
button-other-game = Die andere Partie
challenge-senders-word = Zeit und Medaille im Link sind Angaben des Absenders.
challenge-help-sticks = Wiederholst du dieses Spiel, zählt es ab jetzt als „mit Hilfe“.
challenge-answer = Deine Antwort
