timeline = Zeitleiste
timeline-move = Zug
timeline-position = { $number } von { $total }
timeline-back = Schritt zurück
timeline-play = Zugfolge abspielen
timeline-pause = Zugfolge anhalten
timeline-forward = Schritt vor
timeline-loss = Zum Verlustzug
timeline-done = Fertig

step-play =
    { $play ->
        [up] { $play-card } nach oben
        [build] { $play-card } auf Spalte { $play-column }
       *[turn] Weiterblättern
    }
step-turn-to = Blättern bis { $card }

win-playing =
    { $kind ->
        [even] So holt den Einsatz zurück, wer alle Karten kennt.
       *[win] So gewinnt, wer alle Karten kennt.
    }
win-next = Als Nächstes: { $label }.
win-over =
    { $kind ->
        [even] Das holt den Einsatz zurück. Deine Partie ist unverändert.
       *[win] Das gewinnt. Deine Partie ist unverändert.
    }
plan-next = Der Plan, Schritt { $number } von { $total }: { $label }.
plan-ends-unseen = Der Plan endet mit „{ $label }“. Das deckt eine noch unbekannte Karte auf.
plan-over = Das ist der Plan. Deine Partie ist unverändert.
better-next = Die bessere Zugfolge: { $label }.
better-over = Das ist die bessere Zugfolge.

graph-chance = Chance { $percent } %
graph-accuracy = Genauigkeit { $number } %
graph-position = { $number } von { $total }. { $label }
key-played = Dein Zug
key-better = Besserer Zug
key-named = Genannte Karte
key-named-in-pile = In diesem Stapel
key-mistake = Fehler
key-find = Guter Zug
key-luck = Zufall
key-losing-move = Verlustzug
key-break-even = Einsatz zurück

button-show-plan = Plan zeigen
button-try-again = Neuer Versuch
button-ask-again = Erneut fragen
button-explain = Warum?
button-reveal = Zeigen
button-watch-better = Ansehen
button-next-mistake = Nächster Fehler
button-next-find = Ein guter Zug
button-back-to-review = Zurück zur Analyse

review-looking = Die Partie wird mit offenen Karten geprüft…
review-lost-it =
    { $kind ->
        [mistake] Ein Fehler: Zug { $number } ({ $label }) kostete den Sieg.
        [luck] Pech: Zug { $number } ({ $label }) kostete den Sieg.
       *[unjudged] Zug { $number } ({ $label }) kostete den Sieg.
    }
review-mistake = Ein Fehler: Zug { $number } ({ $label }) kostete { $count } Prozentpunkte Chance.
review-mistake-turns = Ein Fehler: Blättern statt Spielen (Zug { $first } bis { $last }) kostete im Schnitt { $tenths } Karten.
review-mistake-alone = Ein Fehler: Zug { $number } ({ $label }).
review-next-time = Nächstes Mal: { $label }.
review-habit-kept = Gute Gewohnheit: { $label }.
review-find = Gut gesehen: Zug { $number } ({ $label }).
review-obvious = „{ $label }“ lag nahe, hätte aber { $count } Prozentpunkte gekostet.
review-obvious-cards = „{ $label }“ lag nahe, hätte aber im Schnitt { $tenths } Karten gekostet.
review-obvious-loses = „{ $label }“ lag nahe, hätte aber die Partie gekostet.
review-seen-cost = Nach den gesehenen Karten kostete das { $count } Prozentpunkte Chance.
review-seen-cost-cards = Nach den gesehenen Karten kostete diese Spielweise im Schnitt { $tenths } Karten.
review-better = Besser: { $label }.
review-better-skip = Besser: Lass { $card-acc } aus und blättere, bis { $wanted-nom } obenauf liegt.
review-swing =
    { $kind ->
        [good] Glück: Die aufgedeckten Karten hoben deine Chance von { $first } % auf { $last } %.
       *[bad] Pech: Die aufgedeckten Karten senkten deine Chance von { $first } % auf { $last } %.
    }
review-mistakes =
    { $count ->
        [0] Die gesehenen Karten zeigen keinen klaren Fehler.
        [one] Die gesehenen Karten zeigen einen Fehler.
       *[other] Die gesehenen Karten zeigen { $count } Fehler.
    }
review-finds = Ein Stern auf der Kurve zeigt einen schweren Zug, den du gefunden hast.
retry-task = Finde einen besseren Zug als „{ $label }“.
retry-may-turn = Blättere, wenn nötig.
retry-goes-on = Damit ist noch nichts entschieden.
retry-keeps-win =
    { $kind ->
        [even] Ja: Danach ist der Einsatz noch zu retten.
       *[win] Ja: Danach ist die Partie noch lösbar.
    }
retry-is-good = Ja: Das kostet wenig oder nichts.
retry-loses = Auch das verliert. { $cause }
retry-loses-unexplained = Auch das verliert.
retry-costs = Das kostet { $count } Prozentpunkte Chance.
retry-unknown = Die Suche brach ab, bevor sie das bewerten konnte.
coach-unfinished = Der Coach konnte das nicht zu Ende prüfen.
sentence-pair = { $label } { $cause }
review-never =
    { $kind ->
        [even] Hier war der Einsatz nie zurückzuholen.
       *[win] Dieses Spiel war nie lösbar. Kein Zug war schuld.
    }
review-kept =
    { $kind ->
        [even] Kein Zug hat den Einsatz verspielt.
       *[win] Kein Zug hat den Sieg verspielt.
    }
review-before-loss =
    { $kind ->
        [even] Hier war der Einsatz noch zu retten, bis Zug { $number }.
       *[win] Hier noch lösbar. Zug { $number } kostete den Sieg.
    }
review-after-loss = Verloren seit Zug { $number }.
review-lost-between = Verloren zwischen Zug { $first } und { $last }. Dort brach die Suche ab.
review-winnable-through =
    { $kind ->
        [even] Bis Zug { $number } war der Einsatz noch zu retten. Danach brach die Suche ab.
       *[win] Lösbar bis Zug { $number }. Danach brach die Suche ab.
    }
review-lost-by = Spätestens mit Zug { $number } verloren. Davor brach die Suche ab.
review-ran-out = Die Suche brach ab, ohne einen Verlustzug zu finden.
