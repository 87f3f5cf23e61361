timeline = Déroulement
timeline-move = Coup
timeline-position = { $number } sur { $total }
timeline-back = Coup précédent
timeline-play = Dérouler la suite
timeline-pause = Mettre en pause
timeline-forward = Coup suivant
timeline-loss = Aller au coup perdant
timeline-done = Fermer

step-play =
    { $play ->
        [up] monter { $play-card-the }
        [build] jouer { $play-card-the } en colonne { $play-column }
       *[turn] piocher
    }
step-turn-to = piocher jusqu’{ $card-to }

win-playing =
    { $kind ->
        [even] Une suite qui sauve la mise, toutes cartes connues.
       *[win] Une suite gagnante, toutes cartes connues.
    }
win-next = Ensuite : { $label }.
win-over =
    { $kind ->
        [even] La mise est récupérée. Votre partie est restée telle quelle.
       *[win] C’est gagné. Votre partie est restée telle quelle.
    }
plan-next = Le plan, étape { $number } sur { $total } : { $label }.
plan-ends-unseen = Dernière étape du plan : { $label }, ce qui révèle une carte que vous n’avez pas vue.
plan-over = Fin du plan. Votre partie est restée telle quelle.
better-next = La meilleure suite : { $label }.
better-over = Voilà la meilleure suite.

graph-chance = Chances { $percent } %
graph-accuracy = Précision { $number } %
graph-position = { $number } sur { $total }. { $label }
key-played = Votre coup
key-better = Meilleur coup
key-named = Carte citée
key-named-in-pile = Cachée dans cette pile
key-mistake = Erreur
key-find = Bon coup
key-luck = Hasard
key-losing-move = Coup perdant
key-break-even = Mise récupérée

button-show-plan = Voir le plan
button-try-again = Réessayer
button-ask-again = Redemander
button-explain = Pourquoi ?
button-reveal = Montrer
button-watch-better = Regarder
button-next-mistake = Erreur suivante
button-next-find = Un bon coup
button-back-to-review = Retour à l’analyse

review-looking = Analyse de la partie, toutes cartes connues…
review-lost-it =
    { $kind ->
        [mistake] Erreur : le coup { $number } ({ $label }) a été fatal.
        [luck] Malchance : le coup { $number } ({ $label }) a été fatal.
       *[unjudged] Le coup { $number } ({ $label }) a été fatal.
    }
review-mistake =
    Erreur : le coup { $number } ({ $label }) a réduit vos chances { $count ->
        [one] de { $count } point
       *[other] de { $count } points
    }.
review-mistake-turns = Erreur : piocher au lieu de jouer, du coup { $first } au coup { $last }, a réduit de { $tenths } la moyenne de cartes.
review-mistake-alone = Erreur : le coup { $number } ({ $label }).
review-next-time = La prochaine fois : { $label }.
review-habit-kept = Bonne habitude : { $label }.
review-find = Bien vu : le coup { $number } ({ $label }).
review-obvious = Le coup évident ({ $label }) aurait réduit vos chances de { $count } points.
review-obvious-cards = Le coup évident ({ $label }) aurait réduit de { $tenths } la moyenne de cartes.
review-obvious-loses = Le coup évident ({ $label }) aurait fait perdre la partie.
review-seen-cost = D’après les cartes vues, vos chances ont baissé de { $count } points.
review-seen-cost-cards = D’après les cartes vues, jouer ainsi a réduit de { $tenths } la moyenne de cartes.
review-better = Mieux : { $label }.
review-better-skip = Mieux : laisser { $card-the } et piocher jusqu’à avoir { $wanted-the } dessus.
review-swing =
    { $kind ->
        [good] Bonne surprise : les cartes sorties ont porté vos chances de { $first } % à { $last } %.
       *[bad] Malchance : les cartes sorties ont ramené vos chances de { $first } % à { $last } %.
    }
review-mistakes =
    { $count ->
        [0] D’après les cartes vues, aucune erreur nette.
        [one] D’après les cartes vues, une erreur.
       *[other] D’après les cartes vues, { $count } erreurs.
    }
review-finds = Une étoile sur le graphique marque un coup difficile que vous avez trouvé.
retry-task = Trouvez mieux que de { $label }.
retry-may-turn = Piochez au besoin.
retry-goes-on = Cela ne tranche encore rien.
retry-keeps-win =
    { $kind ->
        [even] Oui : après ce coup, la mise reste récupérable.
       *[win] Oui : après ce coup, la partie reste gagnable.
    }
retry-is-good = Oui : cela ne coûte rien, ou presque.
retry-loses = Ce coup perd aussi. { $cause }
retry-loses-unexplained = Ce coup perd aussi.
retry-costs =
    Ce coup réduit vos chances { $count ->
        [one] de { $count } point
       *[other] de { $count } points
    }.
retry-unknown = La recherche s’est arrêtée sans pouvoir en juger.
coach-unfinished = Le coach n’a pas pu finir son examen.
sentence-pair = { $label } { $cause }
review-never =
    { $kind ->
        [even] La mise était irrécupérable dès le départ.
       *[win] Cette donne était ingagnable. Aucun coup n’est en cause.
    }
review-kept =
    { $kind ->
        [even] Aucun coup n’a empêché de récupérer la mise.
       *[win] Aucun coup n’a gâché la victoire.
    }
review-before-loss =
    { $kind ->
        [even] La mise était encore récupérable ici, jusqu’au coup { $number }.
       *[win] Encore gagnable ici. Le coup { $number } a été fatal.
    }
review-after-loss = Perdue depuis le coup { $number }.
review-lost-between = Perdue entre les coups { $first } et { $last }. Là, la recherche n’a pas abouti.
review-winnable-through =
    { $kind ->
        [even] Mise récupérable jusqu’au coup { $number }. Ensuite, la recherche n’a pas abouti.
       *[win] Gagnable jusqu’au coup { $number }. Ensuite, la recherche n’a pas abouti.
    }
review-lost-by = Déjà perdue au coup { $number }. Avant, la recherche n’a pas abouti.
review-ran-out = Recherche inaboutie : aucun coup n’est mis en cause.
