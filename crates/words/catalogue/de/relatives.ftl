games-title = Variante wählen
button-other-games = Varianten
games-note = Die Quoten gelten für zufällige Spiele, wenn man alle Karten kennt. „Neues Spiel“ gibt nur lösbare, außer im Casino.
game-name =
    { $kind ->
        [relaxed] Lockeres Canfield
        [superior] Superior Canfield
        [storehouse] Storehouse
        [rainbow] Regenbogen
        [chameleon] Chamäleon
        [casino] Mr. Canfields Casino
       *[classic] Canfield
    }
game-summary =
    { $kind ->
        [relaxed] Du darfst auch Teilspalten umlegen.
        [superior] Die Reserve liegt offen, und Lücken füllst du selbst.
        [storehouse] Farbe auf Farbe. Die Zweien beginnen, du hast drei Runden.
        [rainbow] Anlegen in jeder Farbe, nur eine Runde.
        [chameleon] Jede Farbe, jede Folge, mit drei Spalten und nur einer Runde.
        [casino] 50 $ Einsatz, 5 $ je Karte oben, nur eine Runde.
       *[classic] Das Original: Leere die Reserve und blättere im Talon, sooft du willst.
    }
game-odds =
    { $kind ->
        [at-least] Mindestens { $tenths } % der Spiele sind lösbar
       *[about] Etwa { $tenths } % der Spiele sind lösbar
    }

pass-number = Runde { $number }/{ $total }
pass-last =
    { $count ->
        [one] Eine Runde
       *[other] Endrunde
    }
notice-last-pass-next = Drehst du die Ablage um, beginnt die letzte Runde.
notice-last-pass = Letzte Runde: Was du überblätterst, kommt nicht wieder.

balance =
    { $kind ->
        [down] −{ $dollars } $
        [ahead] +{ $dollars } $
       *[even] { $dollars } $
    }
button-cash-in = Abrechnen
button-break-even = Kann ich den Einsatz zurückholen?
button-show-break-even = Zeig mir, wie
notice-payout = Bisher { $dollars } $ von { $total } $ Einsatz zurück.
notice-no-stakes = Ein per Nummer geöffnetes Spiel ist eine Übung, ohne Einsatz.
outlook-even-already = Ja: Du hast den Einsatz schon zurück.
cash-in-title =
    { $kind ->
        [unstarted] Zur Übung spielen?
        [first] Erst abrechnen?
       *[plain] Abrechnen?
    }
cash-in-text =
    { $kind ->
        [unstarted] Das Casino erlaubt keine Hilfe. Mit Hilfe ist dieses Spiel eine Übung, die nichts kostet und nichts einbringt.
        [first] Das Casino erlaubt weder Zugrücknahme noch Neustart noch Hilfe. Du bekommst jetzt { $dollars } $ und spielst zur Übung weiter.
       *[plain] Du bekommst beim jetzigen Stand { $dollars } $. Alles Weitere ist Übung.
    }
cash-in-yes =
    { $kind ->
        [unstarted] Üben
       *[other] Abrechnen
    }
result-cashed-in = Abgerechnet
result-most-up = Möglich
result-profit = Das macht { $label } bei { $total } $ Einsatz. „Möglich“ sagt, wie viele Karten höchstens nach oben konnten, wenn man alle kennt.
bankroll = Guthaben
bankroll-title = Guthaben im Verlauf
bankroll-description = Guthaben, von anfangs null auf jetzt { $label }
bankroll-note = Spielgeld, vom Stand vor deiner ersten Partie bis zur letzten.
graph-cards = Erwartet: { $tenths } oben
review-mistake-cards = Ein Fehler: Zug { $number } ({ $label }) kostete im Schnitt { $tenths } Karten.
review-lost-stake =
    { $kind ->
        [mistake] Ein Fehler: Nach Zug { $number } ({ $label }) war der Einsatz verloren.
        [luck] Pech: Nach Zug { $number } ({ $label }) war der Einsatz verloren.
       *[unjudged] Nach Zug { $number } ({ $label }) war der Einsatz verloren.
    }
review-swing-cards =
    { $kind ->
        [good] Glück: Was aufgedeckt wurde, brachte { $tenths } Karten mehr als erwartet.
       *[bad] Pech: Was aufgedeckt wurde, brachte { $tenths } Karten weniger als erwartet.
    }
retry-costs-cards = Das kostet im Schnitt { $tenths } Karten.

help-stakes = Das Geld
help-stakes-text = Mit deinem ersten Zug setzt du 50 $. Jede Karte oben, auch die erste, bringt 5 $, sobald du gewinnst, abrechnest oder die Partie verlässt; zehn Karten holen also den Einsatz zurück. Die Statistik führt dein Guthaben, das nur Spielgeld ist. Jedes Spiel ist zufällig gemischt, und das Tagesspiel ist das von Canfield.
help-stakes-coach = Sobald du Zugrücknahme, Neustart oder Hilfe nutzt, wird die Partie nach einer Rückfrage abgerechnet, und du spielst zur Übung weiter. Auch ein per Nummer geöffnetes Spiel ist eine Übung. Tipps, Kurve und Genauigkeit richten sich hier nach den Karten oben, und der Löser beantwortet die Frage <i>Kann ich den Einsatz zurückholen?</i>
help-relative-first =
    { $kind ->
        [storehouse] Anlegen ist hier nie falsch: Eine Karte hat nur einen Platz und kommt direkt vor der Karte unter ihr nach oben.
        [rainbow] Passen allein reicht nicht. Mit jeder angelegten Karte endet die Spalte niedriger, und dann nimmt sie kaum noch etwas auf.
        [chameleon] Bei drei Spalten zählt jedes Anlegen. Lass eine Spalte auf einer hohen Karte enden.
        [casino] Zehn Karten sind zwei oder drei je Farbe. Es kommt also vor allem auf die niedrigsten Werte dieses Spiels an.
       *[superior] Sieh den Talon einmal durch, bevor du spielst. Danach ist nichts mehr verborgen.
    }
help-relative-second =
    { $kind ->
        [storehouse] Ist die Reserve leer, entscheiden die Lücken. Nutze sie für Karten, denen bald andere folgen.
        [rainbow] Begrabe möglichst keine niedrigen Karten in der Ablage. Eine hohe kann dort bis zum Schluss warten.
        [chameleon] Leg einen Teil einer Spalte auf eine gleichwertige Karte um, damit eine frei wird, die nach oben kann.
        [casino] Nimm eine niedrige Karte sofort, wenn sie irgendwo passt: Du siehst sie nicht wieder.
       *[superior] Lies die Reserve von oben nach unten und behalte die Karten, an die du ihre Karten später anlegen musst.
    }
help-relative-third =
    { $kind ->
        [storehouse] Nimm in jeder Runde alles mit, was geht. Grab in der letzten mithilfe der Lücken niedrige Karten aus der Ablage.
        [rainbow] Verbinde Spalten, wann immer es geht: Dann rückt eine Reservekarte nach, oft eine höhere.
        [chameleon] Die Reserve geht vor. Nimm eine Ablagekarte, wenn sie zur Reservekarte führt oder niedrig ist.
        [casino] Spiel zuerst aus der Reserve und verbinde Spalten. Jede aufgedeckte Reservekarte kann Geld bringen.
       *[superior] Eine Lücke ist mehr wert als eine Karte weniger in der Reserve. Füll sie nur, wenn du siehst, wie du wieder eine bekommst.
    }
