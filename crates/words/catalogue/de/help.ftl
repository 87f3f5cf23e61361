help-title = Spielanleitung
help-lead =
    { $kind ->
        [even] Bring möglichst viele Karten auf die vier Zielstapel.
       *[win] Bring alle 52 Karten auf die vier Zielstapel.
    } Du spielst: <b>{ $mode-rules }, { $mode-draw }, { $mode-autoplay }</b>.

help-rules = Die Regeln
help-foundations-picture = Ein Zielstapel in Herz: Dame, König, Ass, 2
help-foundations = <b>Zielstapel</b> werden aufsteigend in einer Farbe gebaut. Die erste dorthin gegebene Karte bestimmt den <i>Startwert</i> für alle vier, und auf den König folgt das Ass. Die Zeile darunter zeigt die Reihenfolge in diesem Spiel. Was oben liegt, bleibt oben.
help-starters-picture = Die vier Zweien
help-starters = <b>Zielstapel</b> beginnen mit allen vier Karten vom Wert { $rank } und werden aufsteigend in einer Farbe gebaut. Auf den König folgt das Ass. Was oben liegt, bleibt oben.
help-columns-picture =
    { $kind ->
        [same] Die Pik-7 passt auf die Pik-8
        [any] Ein roter König passt auf eine Spalte, die mit einem roten Ass endet
       *[colours] Ein roter König passt auf eine Spalte, die mit einem schwarzen Ass endet
    }
help-columns =
    <b>Spalten</b> werden absteigend gebaut, { $kind ->
        [same] in einer Farbe
        [any] in beliebigen Farben
       *[colours] abwechselnd rot und schwarz
    }. Auch hier geht es rundherum: Ein König passt auf ein Ass.
help-runs =
    { $kind ->
        [any-run] Jede Karte darf samt allen Karten darauf in eine andere Spalte. Die oberste Karte darf auf einen Zielstapel.
       *[whole-column] Eine Spalte darf nur als Ganzes auf eine andere, nie ein Teil davon. Ihre oberste Karte darf auf einen Zielstapel.
    }
help-reserve-picture = Die oberste Reservekarte füllt eine leere Spalte
help-reserve =
    <b>Die Reserve</b> hat { $count } Karten, und die oberste darfst du spielen. { $kind ->
        [no-refill] Alle liegen offen. Eine leere Spalte füllst du selbst: mit der obersten Karte von Reserve oder Ablage oder mit einer beliebigen Spaltenkarte samt den Karten darauf.
        [any-card] Sie füllt eine leere Spalte sofort. Ist die Reserve aufgebraucht, darf in eine Lücke die oberste Ablagekarte oder eine beliebige Spaltenkarte samt den Karten darauf.
       *[waste-card] Sie füllt eine leere Spalte sofort. Ist die Reserve aufgebraucht, darf nur die oberste Ablagekarte in eine Lücke.
    }
help-stock-picture =
    { $count ->
        [1] Eine Karte, vom Talon aufgedeckt
       *[3] Drei Karten, vom Talon aufgedeckt
    }
help-stock =
    { $count ->
        [1] <b>Vom Talon</b> blätterst du jeweils eine Karte auf die <i>Ablage</i>, deren oberste Karte du spielen darfst.
       *[3] <b>Vom Talon</b> blätterst du jeweils drei Karten auf die <i>Ablage</i>, deren oberste Karte du spielen darfst.
    }
help-unlimited-passes =
    Ist der Talon leer, dreh die Ablage um und blättere sie erneut durch, sooft du willst.{ $kind ->
        [either-draw] {" "}Traditionell spielt man mit 3 Karten; mit 1 Karte ist es leichter und gut zum Lernen.
       *[fixed] {""}
    }
help-passes =
    { $count ->
        [one] Du blätterst den Talon nur einmal durch.
       *[other] Du blätterst den Talon insgesamt { $count }-mal durch; er zeigt an, in welcher Runde du bist.
    } Nach der letzten Karte bleibt die oberste der Ablage spielbar.
help-autoplay-off = Die <b>Automatik</b> ist aus: Jede Karte wartet auf dich.
help-autoplay =
    Die <b>Automatik</b> legt die oberste Reservekarte hoch, sobald sie passt. { $kind ->
        [waste-plays] Aus einer Spalte oder der Ablage nimmt sie eine Karte, wenn das sicher ist: Die Karte hat den Startwert oder den nächsten Wert, oder alles, was sich an sie anlegen ließe, ist schon oben.
       *[waste-waits] Aus einer Spalte nimmt sie eine Karte, wenn das sicher ist: Die Karte hat den Startwert oder den nächsten Wert, oder alles, was sich an sie anlegen ließe, ist schon oben. Die Ablage überlässt sie dir, denn jede dort genommene Karte verschiebt die Dreiergruppen dahinter, und das kann die Partie kosten.
    }
help-autoplay-cost = Karten mit dem Startwert kommen immer nach oben, obwohl eine davon in einer Spalte ein sonst verlorenes Spiel retten kann. In diesem Modus kostet die Automatik etwa eines von { $count } Spielen, die ohne sie lösbar wären. Du kannst sie in den Einstellungen abschalten.
help-autoplay-can-cost = Ab und zu legt sie eine Karte hoch, die in einer Spalte noch nötig gewesen wäre. Du kannst sie in den Einstellungen abschalten.
help-books-differ = Die Regelbücher sind uneins, welche Folgen man hier umlegen darf. Vielleicht kennst du also andere Regeln.

help-controls = Bedienung
help-pointer = Zieh eine Karte an ihr Ziel, oder tippe sie an, damit sie am besten Platz landet. Ein Rechtsklick legt sie hoch. Ist <i>Zug per Antippen</i> aus, tippe erst die Karte und dann ihr Ziel an; ein Doppeltipp legt sie hoch. „Zurück“ und „Vor“ gehen unbegrenzt. „Von vorn“ beginnt dasselbe Spiel neu, ohne dass es als verloren zählt, und bis zu deinem nächsten Zug macht „Zurück“ das rückgängig.
help-keys = Auf der Tastatur wählst du erst einen Stapel, dann das Ziel: <kbd>W</kbd> <kbd>3</kbd> spielt von der Ablage auf Spalte 3. Zweimal derselbe Stapel wählt den besten Platz. Kommen mehrere Karten infrage, zeigt jede einen Buchstaben.
help-key-stock = Im Talon blättern
help-key-waste-reserve = Die Ablage, die Reserve
help-key-columns = Die Spalten
help-key-foundations = Die Zielstapel; oder „Abräumen“, wenn angeboten
help-key-arrows = Von Stapel zu Stapel; aufnehmen oder hinlegen
help-key-escape = Karte zurücklegen
help-key-coach = Tipp; zu dessen Karte blättern; Noch lösbar?
help-key-others = Neues Spiel; Pause; diese Seite

help-coach = Spiele und der Coach
help-deals = Wähle Spielart und Schwierigkeit, gib eine Nummer ein oder kopiere einen Link. Außerhalb des Casinos gibt jede Schwierigkeit außer <i>Zufällig</i> Spiele, die in deinem Modus nachweislich lösbar sind.
help-deals-no-peeking = In diesem Modus sind sie alle ohne Spicken lösbar: Wer von Anfang an den Tipps folgt, gewinnt jedes. Ein Tagesspiel kann Glück brauchen.
help-deals-luck = Der Nachweis kennt alle Karten; ohne Spicken kann ein Spiel also Glück brauchen.
help-daily = Ein Spiel und ein Rätsel für jeden Tag. Das Rätsel ist für alle gleich, das Spiel für alle, die in deinem Modus spielen. Gewinnst du jedes Spiel an seinem Tag, wächst deine Serie. Für 7 gewonnene Tage im Monat gibt es ein Abzeichen, für 20 ein schöneres und für alle das schönste. Frühere Tage kannst du nachholen.
help-hint = Nutzt nur Karten, die du gesehen hast, und nennt den Grund. Er kann daher Pech haben, genau wie du. Nur nach dem <i>Zurückspulen</i> spickt er, um den Verlustzug zu umgehen. Wartet er auf eine Karte, führt <i>Hinblättern</i> zu ihr. Drück noch einmal auf „Tipp“, um den Plan zu sehen; deine Partie bleibt, wie sie ist.
help-outlook = Sieht sich alle Karten an, auch die verdeckten. Nach „Nicht mehr“ führt <i>Zurückspulen</i> zur letzten lösbaren Stellung. Nach „Ja“ spielt <i>Lösung zeigen</i> einen Sieg vor; die Partie zählt dann als gespielt und nicht gewonnen.
help-review = Zeigt deine Gewinnchance als Kurve, nach den Karten, die du bei jedem Zug kanntest. Rote Marken sind Fehler, hohle sind Glück oder Pech. Die Analyse nennt den Zug, der den Sieg verspielt hat, und die Karte, die seitdem festsaß. Mit <i>Neuer Versuch</i> suchst du den besseren Zug, bevor er dir gezeigt wird. Die Genauigkeit sagt, wie wenig Chance du verschenkt hast, und Par ist die Länge einer kurzen Lösung. Die letzten Partien stehen in der Statistik.
help-learn = Sechs kurze Lektionen, ein Kapitel zu jeder Gewohnheit, die gewinnt, und Rätsel auf deinem Niveau. Im Rätsel zählt jeder gute Weg, und „Tipp“ nennt den nächsten Schritt. Rätsel haben eine eigene Wertung, die nur ein erster Versuch ändert. Deine Partie und deine Statistik bleiben unberührt.
help-own-deck = Unter „Spiele“ kannst du ein Blatt eingeben, um es zu spielen, einzustufen und zu analysieren, oder einen Link zur Stellung auf dem Tisch kopieren. Eine solche Partie zählt nicht für die Statistik.
help-challenge = Schick vom Ergebnis aus, oder von einer der letzten Partien in der Statistik, einen Link mit deiner Partie. Dein Gegenüber spielt dieselben Karten, sieht dann beide Partien nebeneinander und kann antworten.
help-tracker = Eine Einstellung, die alle bisher gesehenen Talonkarten auflistet. Die hellen kommen in der nächsten Runde; Punkte markieren jene, die kommen, wenn du die oberste Ablagekarte nimmst. Tippe eine Karte an, um zu ihr zu blättern oder zu sehen, wie sie hervorzuholen ist.

help-scoring = Punkte
help-scoring-text = Jede Karte auf einem Zielstapel bringt 5 Punkte, ein Sieg also 260. Eine Partie beginnt mit dem ersten Zug. Wechselst du zu einem anderen Spiel, ist sie verloren; schließt du nur die Seite, nicht. Ein Sieg nach einem Tipp oder einer Antwort des Lösers zählt als Sieg <i>mit Hilfe</i>. Ein schon gewertetes Spiel zu wiederholen ist eine Übung und zählt nicht für die Statistik.
help-medal =
    { $kind ->
        [gold] Ein Sieg ohne Hilfe und ohne zweiten Blick.
        [silver] Ein Sieg ohne Hilfe, nach einem zweiten Blick.
       *[bronze] Ein Sieg mit Hilfe.
    }
help-second-look = Ein <i>zweiter Blick</i> ist es, mit „Zurück“ oder „Von vorn“ einen Zug zurückzunehmen, der eine verdeckte Reservekarte aufgedeckt hat, bei begrenzten Runden auch eine neue Talonkarte. Ebenso, das Spiel schon einmal gespielt zu haben. Jede andere Zugrücknahme kostet nichts.
help-level = Dein Niveau
help-rating = Spiele und Spieler werden auf derselben Skala gewertet, und du hast für jede Wahl von Regeln und Kartenzahl eine eigene Wertung. <i>Mein Niveau</i> beginnt mit den leichtesten Spielen und sucht dann solche, die du in etwa zwei von drei Fällen gewinnen solltest. Die Skala beruht auf simulierten Spielern, nicht auf Menschen: Wer einfach alles legt, was passt, hat 1000.
help-rating-changes = Es zählt nur der erste Versuch an einem Spiel mit Wertung, also kein zufälliges, kein Tagesspiel und keines nach Nummer. Gold zählt 1, Silber ein halb, eine Niederlage 0; deine Wertung ändert sich danach, wie das zu deinen Chancen steht. Kein Sieg senkt sie, und Bronze lässt sie unverändert. In den Einstellungen kannst du sie ausblenden.
help-level-by-grade = Diese Spielart hat keine Wertungen. <i>Mein Niveau</i> beginnt mit leichten Spielen. Nach zwei Siegen in Folge ohne Hilfe geht es eine Stufe hinauf, nach einer Niederlage eine hinab.

help-strategy = Strategie
help-habits = Von 100 zufälligen Spielen gewinnt ein simulierter Spieler { $first }, wenn er spielt, was passt, und { $last } mit diesen Gewohnheiten. Bei jeder steht, wie viele dieser Siege ohne sie fehlen. Das gilt für klassische Regeln und 3 Karten.
help-habit-worth = Siege von 100: +{ $tenths }
help-joining = Zwei Spalten zu verbinden ist ein Weg, die Reservekarte zu bewegen. Ihn den anderen vorzuziehen bringt keine zusätzlichen Siege.

help-history = Geschichte
help-history-text = Das Spiel ist nach Richard A. Canfield benannt, der 1894 das Clubhouse in Saratoga Springs im Staat New York übernahm. Nach 1900 soll er Spielern ein Blatt für 50 $ verkauft und 5 $ für jede Karte gezahlt haben, die einen Zielstapel erreichte; zehn Karten brachten also den Einsatz zurück. Michael Keller vertritt die Ansicht, dass dort in Wahrheit Klondike gespielt wurde, und Klondike wurde mitunter „Canfield“ genannt. In Großbritannien heißt diese Patience Demon.
