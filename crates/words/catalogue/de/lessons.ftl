level-name =
    { $kind ->
        [easy] Leicht
        [medium] Mittel
       *[hard] Schwer
    }
stat-lesson = Lektion
stat-puzzle = Rätsel
button-learn = Spiel lernen
button-next-lesson = Nächste Lektion
button-try-puzzle = Rätsel lösen
button-next-puzzle = Nächstes Rätsel
button-skip-puzzle = Auslassen
button-leave-exercise = Zu meiner Partie

lesson-follow-arrow = Die jetzt noch nicht. Folge dem Pfeil.
lesson-turn-first = Die jetzt noch nicht. Tippe auf den Talon.

lesson-base-title = Der Startwert und der Kreislauf
lesson-base-start = Oben liegt die Q♥, also beginnen dort alle vier Stapel mit einer Dame. Tippe die Q♠ an, um sie hochzulegen.
lesson-base-build = Das sind die Zielstapel. Jeder wird aufsteigend in seiner Farbe gebaut: Leg den K♥ auf die Q♥.
lesson-base-wrap = Auf den König folgt das Ass. Leg das A♥ hoch.
lesson-base-column = Die vier Spalten gehen abwärts, abwechselnd rot und schwarz, auch rundherum. Leg den K♦ auf das A♠.
lesson-base-moral = Sind alle 52 Karten oben, gewinnst du. Jedes Spiel hat seinen Startwert: Sieh zuerst danach.

lesson-columns-title = Ganze Spalten
lesson-columns-build = Es passt die nächstniedrigere Karte, Rot und Schwarz im Wechsel. Leg die 8♥ auf die 9♠.
lesson-columns-whole = Spalten legst du nur als Ganzes um. Leg die 9♠ samt der 8♥ auf die 10♦.
lesson-columns-again = In jede Lücke rückt sofort eine Karte nach. Hier ist es der J♣, also kann die ganze Spalte der 10♦ folgen.
lesson-columns-moral = Spalten zu verbinden bringt neue Karten ins Spiel. Doch eine bedeckte Karte wartet, bis alle auf ihr oben sind.

lesson-reserve-title = Reserve und Lücken
lesson-reserve-top = Die Reserve hat anfangs 13 Karten, nur die oberste ist spielbar. Drei sind übrig: Leg die 8♥ auf die 9♣.
lesson-reserve-refill = Leg nun die 6♦ auf die 7♣ und sieh, wie die Reserve die Lücke füllt.
lesson-reserve-last = Die Q♣ ist die letzte der Reserve. Sie passt auf den K♥.
lesson-reserve-space = Ohne Reserve bleibt eine Lücke offen. Schaff eine: Leg die 7♣ auf die 8♥.
lesson-reserve-fill = Nur die oberste Karte der Ablage, die du vom Talon aufdeckst, darf in eine Lücke. Blättere weiter und leg die 10♦ hinein.
lesson-reserve-moral = Leere zuerst die Reserve. Bei den meisten Niederlagen stecken dort noch Karten.

lesson-stock-title = Den Talon durchsehen
lesson-stock-turn = Tippe auf den Talon, den verdeckten Stapel in der Ecke. Drei Karten kommen auf die Ablage.
lesson-stock-top = Nur die oberste ist frei. Die 5♠ eröffnet einen Zielstapel.
lesson-stock-uncovered = Das legt die 9♥ frei, die auf die 10♣ passt.
lesson-stock-look = Schauen kostet nichts. Blättere den Rest durch; die Reihe kleiner Karten merkt sich alles.
lesson-stock-over = Tippe auf den leeren Platz, um die Ablage umzudrehen. Das geht, sooft du willst.
lesson-stock-moral = Die Reihenfolge bleibt gleich, und die hellen Karten kommen in der nächsten Runde. Könner sehen erst alles durch und spielen dann.

lesson-skip-title = Karten auslassen
lesson-skip-take = Die 6♥ der Reserve braucht die 7♠. Die liegt als siebte im Talon nie obenauf. Nimm die 9♣, dann wird sie die sechste.
lesson-skip-turn = Jede dritte Karte wird frei, nächste Runde also auch die 7♠. Blättere weiter.
lesson-skip-leave = Die 4♠ passt, doch ohne sie wäre die 7♠ die fünfte und wieder bedeckt. Lass sie aus und blättere zur 7♠.
lesson-skip-reward = Da ist sie. Leg die 7♠ auf die 8♦ und die 6♥ darauf.
lesson-skip-moral = Jede Karte, die du nimmst, verschiebt alle dahinter. Richtig auszulassen ist die ganze Kunst bei Canfield.

lesson-ending-title = Das Endspiel
lesson-ending-turn = Die Reserve ist leer, und du hast eine Lücke für den Ernstfall aufgespart. Blättere weiter.
lesson-ending-space = Die 10♦ muss als Nächstes hoch, liegt aber unter zwei Karten. Leg den K♦ in die Lücke.
lesson-ending-order = Nach dem J♣ kann die Q♣ nach oben. Leg beide hoch.
lesson-ending-free = Die 10♦ ist frei. Leg den Rest hoch und blättere weiter, wenn nötig.
lesson-ending-moral = Gewonnen. Spar eine Lücke auf, bis sie eine nötige Karte freilegt. In einer Partie spielt „Abräumen“ den Rest für dich.

puzzle-win = Gewinne die Partie.
puzzle-leave-reserve = Hol { $card-acc } aus der Reserve.
puzzle-cards-up = Bring { $count } Karten nach oben.
puzzle-go-up = Bring { $card-acc } auf den Zielstapel.
puzzle-has-trap = Drauflosspielen reicht nicht.
puzzle-solved = Gelöst.
puzzle-failed = Jetzt geht es nicht mehr. { $cause }
puzzle-failed-unexplained = Jetzt geht es nicht mehr, egal was du spielst.
puzzle-hint = Tipp: { $label }.
