mistakes-title = Meine Fehler
mistakes-due = { $count } zu verbessern
mistakes-done-today = Für heute erledigt
mistakes-next =
    { $count ->
        [1] Der nächste kommt morgen
       *[other] Der nächste kommt in { $count } Tagen
    }
mistakes-counts = { $count } in Arbeit · { $number } gemeistert
mistakes-note = Ein Fehler aus einer beendeten Partie kommt am nächsten Tag wieder, dann in größeren Abständen. Viermal in Folge richtig, und er ist gemeistert.
stat-mistake = Fehler
mistake-is-yours = Hier warst du schon einmal.
mistake-returns =
    { $count ->
        [1] Wiederholung morgen.
       *[other] Wiederholung in { $count } Tagen.
    }
mistake-mastered = Diesen Fehler hast du gemeistert.
mistake-put-right = So ist es besser.
insights-title = Einblicke
insights-too-few = Noch zu wenige Partien: { $count } von { $total } ({ $mode-rules }, { $mode-draw }). Übungspartien, Züge nach einer Hilfe und noch lösbar verlassene Partien zählen nicht.
insights-none-broken = In deinen letzten { $count } Partien ({ $mode-rules }, { $mode-draw }) ließ sich kein Fehler auf eine Gewohnheit zurückführen.
insights-about = Gegen diese Gewohnheiten zu verstoßen, hat dich in den letzten { $count } Partien am meisten gekostet ({ $mode-rules }, { $mode-draw }).
insights-broken-in =
    { $count ->
        [one] in einer Partie
       *[other] in { $count } Partien
    }
insights-by-game = Die Kosten, Partie für Partie
insights-latest = Zuletzt
insights-trend =
    { $kind ->
        [better] Du wirst besser: Zuletzt hat es dich deutlich weniger gekostet.
        [worse] Zuletzt hat es dich deutlich mehr gekostet.
       *[unclear] Noch keine klare Veränderung.
    }
insights-trend-later = Ob du besser wirst, lässt sich frühestens nach { $count } Partien sagen.
button-practise-worst = Diese Gewohnheit üben
