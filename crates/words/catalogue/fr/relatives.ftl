games-title = Choisir un jeu
button-other-games = Autres jeux
games-note = Ces chances valent pour une donne au hasard, en connaissant toutes les cartes. « Autre partie » distribue des donnes gagnables, sauf au casino.
game-name =
    { $kind ->
        [relaxed] Canfield souple
        [superior] Canfield supérieur
        [storehouse] Entrepôt
        [rainbow] Arc-en-ciel
        [chameleon] Caméléon
        [casino] Le casino de M. Canfield
       *[classic] Canfield
    }
game-summary =
    { $kind ->
        [relaxed] Une portion de colonne peut bouger.
        [superior] La réserve est visible, et vous comblez les cases vides.
        [storehouse] Posez par famille. On part des 2, et vous avez trois tours.
        [rainbow] Toutes familles mêlées, en un seul tour.
        [chameleon] Toute famille, toute séquence, trois colonnes et un seul tour.
        [casino] 50 $ le paquet, 5 $ par carte montée, un seul tour.
       *[classic] L’original : videz la réserve, en repassant la pioche à volonté.
    }
game-odds =
    { $kind ->
        [at-least] Au moins { $tenths } % de donnes gagnables
       *[about] Environ { $tenths } % de donnes gagnables
    }

pass-number = Tour { $number }/{ $total }
pass-last =
    { $count ->
        [one] Un tour
       *[other] Dernier
    }
notice-last-pass-next = Retourner la défausse lance le dernier tour.
notice-last-pass = Dernier tour : une carte laissée ne reviendra plus.

balance =
    { $kind ->
        [down] −{ $dollars } $
        [ahead] +{ $dollars } $
       *[even] { $dollars } $
    }
button-cash-in = Encaisser
button-break-even = Puis-je encore sauver la mise ?
button-show-break-even = Voir comment
notice-payout = Déjà { $dollars } $ pour une mise de { $total } $.
notice-no-stakes = Une donne ouverte par son numéro est un entraînement, sans mise.
outlook-even-already = Oui : votre mise est déjà récupérée.
cash-in-title =
    { $kind ->
        [unstarted] Jouer pour s’entraîner ?
        [first] Encaisser d’abord ?
       *[plain] Encaisser ?
    }
cash-in-text =
    { $kind ->
        [unstarted] Le casino n’autorise aucune aide. Avec une aide, cette donne devient un entraînement, qui ne coûte ni ne rapporte rien.
        [first] Le casino n’autorise ni Annuler, ni Rejouer, ni aucune aide. Vous encaissez { $dollars } $ en l’état, et continuez pour vous entraîner.
       *[plain] Vous encaissez { $dollars } $ en l’état. La suite de la partie sera un entraînement.
    }
cash-in-yes =
    { $kind ->
        [unstarted] S’entraîner
       *[other] Encaisser
    }
result-cashed-in = Partie encaissée
result-most-up = Maximum
result-profit = Soit { $label } sur votre paquet à { $total } $. « Maximum » est le plus grand nombre de cartes qui pouvaient monter, en les connaissant toutes.
bankroll = Cagnotte
bankroll-title = Évolution de la cagnotte
bankroll-description = Cagnotte, de zéro au début à { $label } maintenant
bankroll-note = De l’argent fictif, d’avant votre premier paquet jusqu’au dernier.
graph-cards =
    { $tenths ->
        [one] Prévu : { $tenths } carte
       *[other] Prévu : { $tenths } cartes
    }
review-mistake-cards =
    Erreur : le coup { $number } ({ $label }) a coûté en moyenne { $tenths } { $tenths ->
        [one] carte
       *[other] cartes
    }.
review-lost-stake =
    { $kind ->
        [mistake] Erreur : après le coup { $number } ({ $label }), impossible de récupérer la mise.
        [luck] Malchance : après le coup { $number } ({ $label }), impossible de récupérer la mise.
       *[unjudged] Après le coup { $number } ({ $label }), impossible de récupérer la mise.
    }
review-swing-cards =
    { $kind ->
        [good] Chance
       *[bad] Malchance
    } : ce qui est sorti valait { $tenths } { $tenths ->
        [one] carte
       *[other] cartes
    } de { $kind ->
        [good] plus
       *[bad] moins
    } que prévu.
retry-costs-cards =
    Cela coûte en moyenne { $tenths } { $tenths ->
        [one] carte
       *[other] cartes
    }.

help-stakes = L’argent
help-stakes-text = Un paquet coûte 50 $, dus à votre premier coup. Chaque carte montée, y compris la première, rapporte 5 $ quand vous gagnez, encaissez ou quittez : dix cartes remboursent donc la mise. Les statistiques suivent votre cagnotte, en argent fictif. Toutes les donnes sont au hasard, et la donne du jour est celle du Canfield.
help-stakes-coach = Le premier recours à Annuler, à Rejouer ou à une aide encaisse la partie, après confirmation, et vous continuez pour vous entraîner. Une donne ouverte par son numéro est aussi un entraînement. Ici, les indices, la courbe et la précision se fondent sur les cartes montées, et le solveur répond à <i>Puis-je encore sauver la mise ?</i>
help-relative-first =
    { $kind ->
        [storehouse] Ici, poser une carte n’est jamais une erreur : elle n’a qu’une place, et monte juste avant celle qu’elle couvre.
        [rainbow] Il ne suffit pas qu’une carte soit jouable. Chaque carte posée abaisse sa colonne, et une colonne basse n’accepte plus grand-chose.
        [chameleon] Avec trois colonnes, chaque carte posée compte. Gardez une colonne qui finit par une carte haute.
        [casino] Dix cartes, c’est deux ou trois par famille : seules les plus basses valeurs de la donne comptent vraiment.
       *[superior] Parcourez une fois la pioche avant de jouer. Ensuite, plus rien n’est caché.
    }
help-relative-second =
    { $kind ->
        [storehouse] Une fois la réserve épuisée, les cases vides décident de la partie. Donnez-les à des cartes que d’autres suivront vite.
        [rainbow] Évitez d’enfouir des cartes basses dans la défausse. Une carte haute peut y attendre jusqu’à la fin.
        [chameleon] Déplacez une portion de colonne sur une carte de même valeur, pour en découvrir une qui peut monter.
        [casino] Prenez une carte basse dès qu’elle sort, si elle se pose quelque part : vous ne la reverrez pas.
       *[superior] Lisez la réserve en partant du dessus, et gardez les cartes sur lesquelles elle devra se poser.
    }
help-relative-third =
    { $kind ->
        [storehouse] À chaque tour, prenez tout ce que vous pouvez. Au dernier, servez-vous des cases vides pour dégager les cartes basses de la défausse.
        [rainbow] Réunissez des colonnes dès que possible : cela fait descendre une carte de la réserve, souvent plus haute.
        [chameleon] La réserve d’abord. Prenez une carte de la défausse si elle mène à celle de la réserve, ou si elle est basse.
        [casino] Jouez d’abord la réserve et réunissez les colonnes. Chaque carte retournée dans la réserve peut rapporter.
       *[superior] Une case vide vaut plus qu’une carte sortie de la réserve. Ne la comblez que si vous voyez comment en libérer une autre.
    }
