button-close = Schließen
paused = Pause
button-resume = Weiter

leave-title = Partie verlassen?
leave-text =
    { $kind ->
        [payout] Sie wird zum jetzigen Stand abgerechnet.
        [practice] Das ist eine Übung, die Statistik bleibt also gleich.
        [counted] Sie wurde schon gezählt, die Statistik bleibt also gleich.
       *[loss] Sie ist noch nicht gewonnen und zählt dann als verloren.
    }
leave-no = Weiterspielen
leave-yes = Verlassen
show-win-title = Lösung zeigen?
show-win-text = Hast du die Lösung gesehen, zählt die Partie als gespielt und nicht gewonnen, auch beim Tagesspiel.
show-win-yes = Zeigen
change-mode-title = Ab wann soll das gelten?
change-mode-text =
    { $kind ->
        [payout] Eine Partie behält ihre Regeln bis zum Ende. Wechselst du jetzt, wird sie abgerechnet, und es wird neu gegeben.
        [loss] Eine Partie behält ihre Regeln bis zum Ende. Wechselst du jetzt, zählt sie als verloren, und es wird neu gegeben.
       *[other] Eine Partie behält ihre Regeln bis zum Ende. Wechselst du jetzt, wird neu gegeben.
    }
change-mode-no = Ab nächstem Spiel
change-mode-yes = Sofort
reset-title = Statistik löschen?
reset-text = Alle gespeicherten Partien in allen Modi werden gelöscht, ebenso Wertungen, Kalender, Guthaben, deine Fehler und die Einblicke. Das lässt sich nicht rückgängig machen.
reset-text-with-unread = { $label } Auch die gesicherten Kopien beschädigter Daten werden gelöscht.
reset-no = Behalten
reset-yes = Löschen
replace-game-title = Partie aus der Datei spielen?
replace-game-text =
    { $kind ->
        [payout] Die Datei enthält eine andere laufende Partie. Übernimmst du sie, wird deine abgerechnet.
        [loss] Die Datei enthält eine andere laufende Partie. Übernimmst du sie, zählt deine als verloren.
       *[other] Die Datei enthält eine andere laufende Partie. Übernimmst du sie, verlässt du deine.
    }
replace-copy-text = Diese Partie ging in der Datei anders weiter. Hier: { $label }. In der Datei: { $cause }. Nur eine kann auf dem Tisch bleiben.
copy-stands = { $number } Punkte nach Zug { $total }
replace-game-no = Meine behalten
replace-game-yes = Übernehmen
replace-settings-title = Einstellungen der Datei übernehmen?
replace-settings-text = Sie weichen von denen ab, die du hier gewählt hast.
replace-settings-no = Meine behalten
replace-settings-yes = Übernehmen

result-won = Gewonnen
medal-name =
    { $kind ->
        [gold] Gold
        [silver] Silber
       *[bronze] Bronze
    }
result-medal =
    { $kind ->
        [gold] Gold: ohne Hilfe und ohne zweiten Blick.
        [earlier-play] Silber, denn du hattest dieses Spiel schon gespielt.
        [went-back] Silber, denn du bist zurückgegangen, als eine verdeckte Karte schon offen lag.
       *[help] Bronze, denn du hattest Hilfe.
    }
result-plays = Kartenzüge
result-plays-with-par = Kartenzüge (Par { $count })
result-rating = Wertung
result-not-counted = Alle Karten im Ziel
result-casino-pays = Casino zahlt
result-par-awaited = …
amount = { $dollars } $
result-line-was-shown = Die Lösung wurde gezeigt, daher zählt die Partie als nicht gewonnen.
result-practice = Das war eine Übung und zählt nicht für die Statistik.
result-not-saved = Speichern ging nicht, weil der Browserspeicher gesperrt oder voll ist.
aid-help = Hilfe
aid-undo = Zugrücknahme
aid-restart = Neustart
result-bests = Neuer Rekord: { $parts }
best-time-item = Bestzeit
fewest-moves-item = wenigste Züge
streak-item = { $count } Siege in Folge

share-result-field = Dein Ergebnis
button-copy-result = Ergebnis kopieren
button-copy = Kopieren
button-share-result = Teilen
share-link-field = Link zu diesem Spiel
share-position-field = Link zu dieser Stellung
button-copy-position = Stellung kopieren
button-copy-link = Link kopieren
copied = Kopiert.
copy-by-hand = Der Text ist zum Kopieren markiert.
shared-result =
    Canfield-Tagesspiel, { $date }
    { $given }
    { $label }
    { $link }
shared-without-help =
    Gewonnen in { $time } und { $count ->
        [one] 1 Zug
       *[other] { $count } Zügen
    }, ohne Hilfe{ $kind ->
        [later] , in einem späteren Versuch
       *[first] {""}
    }
shared-with =
    Gewonnen in { $time } und { $count ->
        [one] 1 Zug
       *[other] { $count } Zügen
    }, mit { $all }{ $kind ->
        [later] , in einem späteren Versuch
       *[first] {""}
    }

deals-title = Spiel wählen
deals-difficulty = Schwierigkeit
deals-fresh-note = „Neues Spiel“ hält sich an diese Auswahl.
difficulty-name =
    { $kind ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [any-shuffle] Zufällig
       *[at-my-level] Mein Niveau
    }
difficulty-note =
    { $kind ->
        [easy] Lösbar, verzeiht Fehler
        [medium] Mit Umsicht lösbar
        [hard] Lösbar, evtl. nur mit Glück
        [any-shuffle] Vielleicht unlösbar
       *[at-my-level] Lösbar, folgt deinen Ergebnissen
    }
button-deal = Geben
deals-by-number = Nach Nummer
deal-number = Spielnummer
deal-number-example = 1 bis { $deal } oder Link
button-play = Spielen
button-earlier-month = Voriger Monat
button-later-month = Nächster Monat
calendar-month = { $month }
calendar-weekday = { $weekday }
calendar-day = { $date }
calendar-day-won = { $date }, gewonnen: { $label }
calendar-day-under-way = { $date }, begonnen
today-deal = Tagesspiel
today-puzzle = Tagesrätsel
today-won-in = Gewonnen in { $time }
today-under-way = Begonnen
today-not-won = Mit einem Sieg zählt der Tag noch
today-solved = Gelöst
today-note = Das Spiel ist lösbar und für alle gleich, die so spielen: { $mode-rules }, { $mode-draw }, { $mode-autoplay }.
badge-name =
    { $kind ->
        [gold] Goldenes Abzeichen
        [silver] Silbernes Abzeichen
       *[bronze] Bronzenes Abzeichen
    }
badge-not-earned = { $label }, noch nicht verdient
badge-days = { $count } Tage
badge-note = Ein vergangener Tag zählt auch, wenn du ihn später gewinnst.
badges-earlier = Deine Abzeichen
daily-title = Tagesspiel, { $date }
daily-streak = Tagesserie
calendar-month-count = { $count } von { $total } Tagen gewonnen
calendar-win = { $date }: gewonnen in { $time }.
button-play-again = Noch mal spielen
deals-this = Dieses Spiel
deals-this-note = Spiel { $deal } · { $label } · { $mode-rules }, { $mode-draw }, { $mode-autoplay }
deals-this-deck-note = Dein eigenes Blatt · { $mode-rules }, { $mode-draw }, { $mode-autoplay }
deals-own-deck = Ein Blatt vom echten Tisch
deals-own-deck-field = Dein Blatt
deals-own-deck-note = Gib die vier Stapel ein oder füge sie ein: die Reserve (reserve) von unten, die Spalten (columns) von links, den Talon (stock) so, wie er aufgedeckt wird. Es gehen auch 52 Karten in der Reihenfolge des Gebens oder JSON von Solvitaire.
button-play-deck = Blatt spielen
