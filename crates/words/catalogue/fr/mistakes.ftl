mistakes-title = Mes erreurs
mistakes-due = { $count } à corriger
mistakes-done-today = Fini pour aujourd’hui
mistakes-next =
    { $count ->
        [1] La prochaine revient demain
       *[other] La prochaine revient dans { $count } jours
    }
mistakes-counts = En cours : { $count } · Maîtrisées : { $number }
mistakes-note = Une erreur d’une partie terminée revient le lendemain, puis de plus en plus tard. Corrigez-la quatre fois de suite pour la maîtriser.
stat-mistake = Erreur
mistake-is-yours = Vous avez déjà joué cette position.
mistake-returns =
    { $count ->
        [1] À revoir demain.
       *[other] À revoir dans { $count } jours.
    }
mistake-mastered = Cette erreur est maîtrisée.
mistake-put-right = C’est mieux.
insights-title = Bilan
insights-too-few = Trop peu de parties : { $count } sur { $total } ({ $mode-rules }, { $mode-draw }). L’entraînement, les coups après une aide et les parties quittées encore gagnables ne comptent pas.
insights-none-broken = Dans vos { $count } dernières parties ({ $mode-rules }, { $mode-draw }), aucune erreur n’a été liée à une habitude.
insights-about = Les habitudes dont l’oubli vous a coûté le plus cher, sur vos { $count } dernières parties ({ $mode-rules }, { $mode-draw }).
insights-broken-in =
    { $count ->
        [one] dans une partie
       *[other] dans { $count } parties
    }
insights-by-game = Son coût, partie par partie
insights-latest = Dernière
insights-trend =
    { $kind ->
        [better] Vous progressez : cela vous coûte nettement moins ces derniers temps.
        [worse] Cela vous coûte nettement plus ces derniers temps.
       *[unclear] Pas encore de changement net.
    }
insights-trend-later = Il faut { $count } parties pour savoir si vous progressez.
button-practise-worst = Travailler cette habitude
