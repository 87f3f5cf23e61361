reason-won = Die Partie ist gewonnen
reason-stuck = Kein sinnvoller Zug: Die Partie steckt fest
reason-nothing-more-goes-up = Kein sinnvoller Zug: Keine Karte kann mehr nach oben
reason-cannot-be-won = Kein Sieg mehr möglich, es geht nur noch um Punkte
reason-look =
    { $count ->
        [one] Erst schauen: Eine Talonkarte ist noch unbekannt
       *[other] Erst schauen: { $count } Talonkarten sind noch unbekannt
    }
reason-hides-next-pass = Lass { $card-acc } aus, sonst kommt { $wanted-nom } nächste Runde nicht
reason-hides-in-plan = Lass { $card-acc } aus, sonst kommt { $wanted-nom } nicht wie geplant
reason-hides-after-plan = Lass { $card-acc } aus, sonst kommt { $wanted-nom } nach dem Plan nicht
reason-takes-place = Lass { $card-acc } liegen: Sonst fehlt { $wanted-dat } der Platz auf { $top-dat }
reason-may-take-place = Lass { $card-acc } vorerst liegen: { $wanted-cap } könnte { $top-acc } brauchen
reason-takes-space = Lass { $card-acc } liegen: Halte die Lücke für { $wanted-acc } frei
reason-removes-parent = Leg { $card-acc } nicht hoch: Dann kann { $wanted-nom } nicht mehr darauf
reason-covers = Lass { $card-acc } liegen: Darunter könnte { $wanted-nom } nicht nach oben
reason-saves-space = Spar dir den Zug mit { $card-dat } auf: Der Plan holt { $wanted-acc } auch so
reason-keeps-for-unseen =
    Lass { $card-acc } liegen: Eine unbekannte Karte könnte { $place ->
        [card] { $place-card-acc } brauchen
        [space] die Lücke brauchen
       *[foundation] darauf passen
    }
reason-would-regroup-unseen = Erst schauen: Ohne { $card-acc } gruppieren sich die unbekannten Karten neu
reason-look-before-taking =
    { $count ->
        [one] Erst schauen: { $card-cap } kostet jetzt einen Prozentpunkt Chance
       *[other] Erst schauen: { $card-cap } kostet jetzt { $count } Prozentpunkte Chance
    }
reason-skip-costs =
    { $count ->
        [one] Lass { $card-acc } aus: Der Zug kostet einen Prozentpunkt Chance
       *[other] Lass { $card-acc } aus: Der Zug kostet { $count } Prozentpunkte Chance
    }
reason-skip-costs-cards = Lass { $card-acc } aus: Der Zug kostet im Schnitt { $tenths } Karten oben
reason-nothing-plays = Gerade passt nichts, also blättere weiter
reason-plays-can-wait = Erst blättern: Die anderen Züge können warten
reason-skip-loses-game = Lass { $card-acc } aus: Sonst ist die Partie verloren
reason-turn-to =
    { $wanted-cap } kommt { $when ->
        [next-pass] in der nächsten Runde
        [1] als Nächstes
       *[other] nach { $when }-mal Blättern
    } und { $place ->
        [card] passt auf { $place-card-acc }
        [space] passt in eine Lücke
       *[foundation] kann nach oben
    }
reason-turn-on = Blättert weiter zum nächsten Zug
reason-wins = Gewinnt die Partie
reason-last-of-reserve = Spielt die letzte Karte der Reserve
reason-turns-up-reserve-card = Deckt die nächste Reservekarte auf
reason-frees-column = Räumt eine Spalte für { $card-acc } aus der Reserve
reason-sends-reserve-up = So kann { $card-nom } aus der Reserve nach oben
reason-opens-space = Schafft eine Lücke, in die jede oberste Ablagekarte passt
reason-makes-place =
    { $pile ->
        [reserve] Schafft Platz für { $card-acc } aus der Reserve
        [column] Schafft Platz für { $card-acc } aus Spalte { $pile-number }
        [stock] Schafft Platz für { $card-acc } aus dem Talon
       *[waste] Schafft Platz für { $card-acc }
    }
reason-lets-follow =
    { $pile ->
        [reserve] Danach kann { $card-nom } aus der Reserve nach oben
        [column] Danach kann { $card-nom } aus Spalte { $pile-number } nach oben
        [stock] Danach kann { $card-nom } aus dem Talon nach oben
       *[waste] Danach kann { $card-nom } nach oben
    }
reason-uncovers-playable =
    { $place ->
        [card] { $card-cap } wird frei und passt auf { $place-card-acc }
        [space] { $card-cap } wird frei und passt in eine Lücke
       *[foundation] { $card-cap } wird frei und kann nach oben
    }
reason-uncovers = Legt { $card-acc } frei
reason-regroups = Gruppiert den Talon neu, sodass { $card-nom } kommt
reason-leads-to-reserve = Der erste von { $count } Zügen, die { $card-acc } aus der Reserve holen
reason-starts-foundation = Eröffnet einen neuen Zielstapel
reason-not-needed = Es gibt keine Karte mehr, die auf { $card-acc } passen würde
reason-scores = Legt { $card-acc } hoch und bringt 5 Punkte
reason-thins-waste = Holt { $card-acc } aus der Ablage
reason-rearranges = Ordnet die Spalten für den nächsten Zug um
