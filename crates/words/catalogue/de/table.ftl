game-title = Canfield-Solitär
table = Tisch
count-stock = Talon
count-reserve = Reserve
order-of-ranks = Reihenfolge auf den Zielstapeln: { $parts }

stat-time = Zeit
stat-moves = Züge
stat-score = Punkte
stat-deal = Spiel
stat-daily = Tag
stat-practice = Übung
stat-day = { $day }
button-new-game = Neues Spiel
button-deals = Spiele
button-restart = Von vorn
button-undo = Zurück
button-redo = Vor
button-hint = Tipp
button-outlook = Noch lösbar?
button-today-short = Heute
button-learn-short = Lernen
button-outlook-tooltip = { $label } Prüft alle Karten, auch verdeckte
button-pause = Pause
button-statistics = Statistik
button-settings = Einstellungen
button-help = Hilfe
tooltip-with-key = { $label } ({ $cause })
key-name =
    { $kind ->
        [shift] Umschalt
        [enter] Enter
        [escape] Esc
       *[control] Strg
    }
key-with-control = { $label }+{ $key }

button-finish = Abräumen
button-show-win = Lösung zeigen
button-rewind = Zurückspulen
button-play-from-here = Ab hier spielen
button-review = Analyse
button-result = Ergebnis
button-turn-to = Hinblättern
button-turn-to-named = Bis { $card }

refuse-nothing-to-turn = Talon und Ablage sind leer
refuse-no-passes-left = Das war die letzte Runde durch den Talon
refuse-face-down = Diese Karte liegt verdeckt
refuse-covered-in-waste = Nur die oberste Ablagekarte ist spielbar
refuse-covered-in-reserve = Nur die oberste Reservekarte ist spielbar
refuse-no-such-column = Diese Spalte gibt es hier nicht
refuse-covered-in-column = Nur die oberste Spaltenkarte darf hoch
refuse-already-up = Vom Zielstapel kommt keine Karte zurück
refuse-not-base-rank = Zielstapel beginnen mit { $rank-dat }
refuse-not-next-up = Der { $suit }-Zielstapel braucht als Nächstes { $card-acc }
refuse-same-column = Die Karte liegt schon in dieser Spalte
refuse-part-of-column =
    { $kind ->
        [fixed] Du darfst nur ganze Spalten umlegen
       *[can-relax] Du darfst nur ganze Spalten umlegen, mit der Einstellung „Locker“ auch Teile
    }
refuse-space-needs-waste-card = Nur eine Ablagekarte füllt eine leere Spalte
refuse-does-not-build =
    { $kind ->
        [red] { $top-cap } braucht { $rank-indef } rot{ $rank-ending } { $rank-noun }
        [black] { $top-cap } braucht { $rank-indef } schwarz{ $rank-ending } { $rank-noun }
        [same] { $top-cap } braucht { $rank-acc } derselben Farbe
       *[any] { $top-cap } braucht { $rank-indef } beliebig{ $rank-ending } { $rank-noun }
    }
refuse-takes-no-cards =
    { $pile ->
        [reserve] Auf die Reserve darf keine Karte
        [stock] Auf den Talon darf keine Karte
       *[waste] Auf die Ablage kommen nur Talonkarten
    }
refuse-no-place = Noch kein Platz für { $card-acc }
refuse-no-place-for-column = Noch kein Platz für diese Spalte
refuse-nothing-held = Wähle zuerst einen Stapel
refuse-empty-pile = Dieser Stapel ist leer

tip-base-rank = Diese vier Zielstapel beginnen mit { $rank-dat }. Füll sie nach Farben, dann gewinnst du.
tip-refill = Dieser Stapel füllt leere Spalten sofort auf. Versuch, ihn ganz aufzubrauchen.
tip-wrap-in-column = Es geht rundherum: Ein König passt auf ein Ass.
tip-wrap-on-foundation = Es geht rundherum: Nach dem König kommt hier das Ass.
tip-turn-over = Tippe hier, um diese Karten erneut durchzugehen, sooft du willst.
tip-regroup = Die Punkte zeigen, welche Karten in der nächsten Runde kommen, wenn du { $card-acc } nimmst.
offer-welcome = Dieses Spiel ist lösbar. Neu hier?
offer-welcome-no-peeking = Das Spiel ist ohne Spicken lösbar.
offer-tracker = Soll sich der Tisch diese Karten für dich merken?
buried-regroup =
    { $count ->
        [one] { $card-cap } kommt, sobald eine Karte davor weg ist.
       *[other] { $card-cap } kommt, sobald { $count } Karten davor weg sind.
    }
buried-or-uncover = Oder nimm { $top-acc } darüber weg.
buried-none-plays = Noch ist keine spielbar.
buried-uncover =
    { $count ->
        [one] { $card-cap } liegt obenauf, sobald die Karte darüber weg ist.
       *[other] { $card-cap } liegt obenauf, sobald die { $count } Karten darüber weg sind.
    }
buried-top-waits = { $top-cap } ist noch nicht spielbar.
button-show-tracker = Anzeigen
button-decline = Nein danke

notice-won = Alle 52 im Ziel.
notice-finish = Der Rest geht von selbst.
notice-stuck = Keine Züge mehr.
notice-final-score = Keine Karte kann mehr hoch.
lost-cards-up = Karten oben
lost-of-all = { $count } von 52
notice-restarted = Neu begonnen. „Zurück“ hebt das auf.
notice-practice = Dieses Spiel hattest du schon, es gilt also als Übung.
notice-custom = Das zählt nicht für die Statistik.
notice-graded = Kennt man alle Karten, ist dieses Blatt lösbar. Stufe: { $label }.
button-grade = Einstufen
notice-loading = Lade die Spiele…
notice-loading-sheet = Lädt…
notice-any-shuffle = Die lösbaren Spiele ließen sich nicht laden. Dies ist ein zufälliges.
notice-thinking = Überlege…
notice-coach-failed = Der Coach ist gerade nicht da. Du kannst weiterspielen.
outlook-yes =
    { $kind ->
        [even] Ja: Kennt man alle Karten, ist der Einsatz noch zu retten.
       *[win] Ja: Kennt man alle Karten, ist es lösbar.
    }
outlook-not-any-more = Nicht mehr, auch mit offenen Karten nicht.
outlook-never =
    { $kind ->
        [even] Der Einsatz war nie zu retten, auch mit offenen Karten nicht.
       *[win] Dieses Spiel war nie lösbar, auch mit offenen Karten nicht.
    }
outlook-unknown = Unklar: Selbst mit offenen Karten brach die Suche ab.
rewound =
    { $number ->
        [0] Zurück am Anfang
       *[other] Zurück bei Zug { $number }
    }, wo { $kind ->
        [even] der Einsatz noch zu retten ist.
       *[win] die Partie noch lösbar ist.
    }
rewound-avoid = Vermeide „{ $label }“.
hint-loses = Laut Löser verliert „{ $label }“.
rewind-ran-out = Die Suche brach ab, ohne eine Stellung zum Zurückspulen zu finden.

button-dismiss = Schließen
button-update = Aktualisieren
alert-update = Eine neue Version ist da. Deine Partie bleibt erhalten.
alert-not-saving = Der Browserspeicher ist gesperrt oder voll, daher wird nichts gespeichert. Sichere deine Partien per Export in der Statistik.
alert-damaged =
    { $kind ->
        [game] Deine gespeicherte Partie war nicht ganz lesbar.
        [settings] Deine gespeicherten Einstellungen waren nicht ganz lesbar.
        [statistics] Deine gespeicherte Statistik war nicht ganz lesbar.
        [history] Die Züge deiner letzten Partien waren nicht ganz lesbar.
        [drafts] Deine letzte Eingabe war nicht ganz lesbar.
        [bookmarks] Die Liste deiner bisherigen Spiele war nicht ganz lesbar.
        [tips] Die Liste der gesehenen Hinweise war nicht ganz lesbar.
        [exercises] Deine Züge in Lektionen und Rätseln waren nicht ganz lesbar.
        [mistakes] Die Fehler aus deinen Partien waren nicht ganz lesbar.
        [unstudied] Eine Partie, die noch auszuwerten war, war nicht ganz lesbar.
        [answers] Deine Antworten auf Duelle waren nicht ganz lesbar.
       *[progress] Die Liste der erledigten Lektionen und Rätsel war nicht ganz lesbar.
    } Eine Kopie ist gesichert, der Rest bleibt erhalten.
alert-newer = Ein Teil deiner Daten stammt aus einer neueren Canfield-Version und bleibt unberührt. Lade neu oder aktualisiere, um ihn zu nutzen.
alert-bad-link = Der Link lässt sich nicht öffnen. { $cause }
alert-no-daily-deals = Die Tagesspiele ließen sich nicht laden. Prüfe die Verbindung und versuch es erneut.
alert-part-not-loaded = Dieser Teil des Spiels ließ sich nicht laden. Prüfe die Verbindung und versuch es erneut.
alert-no-language = Die Sprache ließ sich nicht laden. Prüfe die Verbindung und versuch es erneut.
alert-backup = Browser können deine Partien nach einer Woche ohne Besuch löschen. Exportiere sie ab und zu, oder leg Canfield auf den Startbildschirm und importiere sie dort.

not-a-deal = „{ $given }“ ist keine Spielnummer: Die Nummern reichen von 1 bis { $deal }.
not-a-choice = „{ $given }“ ist kein Wert für { $key }: Nimm { $any }.
not-a-card = „{ $given }“ ist keine Karte: Schreib Wert und Farbe, etwa A♠, 7♥ oder Karo-Dame.
in-line = Zeile { $number }: { $cause }
no-cards = In diesem Text stehen keine Karten. Schreib jeweils Wert und Farbe, etwa A♠, 7♥ oder Karo-Dame.
deck-of-other-game = Dieser Link führt zu einer Variante, die anders ausgelegt wird. Wähl zuerst diese Variante: { $label }.
not-a-move = Zug { $number }, „{ $given }“, ist kein Zug: Schreib D, 7H-F oder 7H-3.
illegal-move = Zug { $number }, { $given }, ist nicht erlaubt. { $cause }.
card-doubled = { $card-cap } ist doppelt im Blatt.
card-missing = Das Blatt hat { $count } von 52 Karten, und { $card-nom } fehlt.
card-doubled-for = { $card-cap } ist doppelt im Blatt, und { $wanted-nom } fehlt.
card-has-two-readings = „{ $given }“ kommt zweimal vor und kann jeweils { $card-nom } oder { $wanted-nom } sein. Schreib die beiden Karten so, wie sie hier stehen.
link-too-long = Er ist zu lang: Erlaubt sind { $count } Zeichen.
link-wrong-draw =
    { $label } spielt man nur mit { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } auf einmal.
link-deal-and-deck = Er enthält sowohl eine Spielnummer als auch ein Blatt.
link-only-moves = Er enthält Züge, aber weder Spielnummer noch Blatt.
link-puzzle-and-game = Er enthält ein Rätsel und zugleich ein Spiel.
link-no-such-puzzle = Es gibt kein Rätsel namens „{ $given }“.
text-too-long = Der Text ist zu lang: Erlaubt ist 1 MB.
pile-unknown = „{ $given }“ ist kein Stapel: Schreib foundation, reserve, columns und stock.
pile-missing = Die Zeile für „{ $key }“ fehlt.
pile-repeated = Es gibt zwei Zeilen für „{ $key }“.
pile-size = Die Kartenzahl für „{ $key }“ muss { $total } sein, ist aber { $count }.
pile-starters = In dieser Variante enthält die Zeile „foundation“ alle vier Karten vom Wert { $rank }.
not-solvitaire = Das sieht aus wie eine Spieldatei von Solvitaire, ist aber unvollständig, beschädigt oder von anderer Art.
verbatim = { $given }
