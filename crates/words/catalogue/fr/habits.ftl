habit-name =
    { $kind ->
        [up] Visez les fondations
        [plan] Partez de la réserve
        [spare] Laissez ce qui peut attendre
        [look] Regardez d’abord
        [space] Gardez une case vide
        [late] Prenez d’abord les dernières cartes
       *[count] Gardez de quoi jouer
    }
habit-rule =
    { $kind ->
        [up] Si la carte de la réserve ne peut pas bouger, choisissez les trois coups qui montent le plus de cartes.
        [plan] Avant tout, cherchez à jouer la carte de la réserve en trois coups au plus.
        [spare] Prenez le plus court chemin vers la carte de la réserve, et laissez les autres coups jusqu’à voir la suivante.
        [look] Parcourez une fois toute la pioche avant de jouer une carte.
        [space] Une fois la réserve épuisée, choisissez les trois coups qui laissent le plus de colonnes vides.
        [late] Entre des coups qui se valent, préférez un coup sur la table, puis la carte la plus proche de la fin de la pioche.
       *[count] Évitez les impasses et, entre deux chemins égaux vers la carte de la réserve, prenez celui qui laisse le plus de cartes jouables dans la pioche.
    }
habit-why =
    { $kind ->
        [up] Une carte montée ne gêne plus jamais. Une carte posée seulement parce qu’elle le peut couvre une place dont une autre peut avoir besoin.
        [plan] La plupart des parties perdues finissent avec des cartes en réserve. Demandez-vous où poser sa carte, ou quelle colonne lui libérer.
        [spare] Un coup que vous n’avez pas joué vous reste. La prochaine carte de la réserve peut en avoir besoin, ou de la place qu’il couvrirait.
        [look] Tant qu’aucune carte n’est prise, chaque tour est le même. On ne prévoit qu’avec les cartes que l’on a vues.
        [space] Une case vide accepte toute carte de la défausse, et peut donc en découvrir une que rien d’autre n’atteint.
        [late] En Tirage 3, prendre une carte ne décale que celles qui la suivent. Les précédentes sortent comme avant.
       *[count] En Tirage 3, de nouvelles cartes ne sortent que si l’une quitte la défausse. Quand aucune ne le peut, la pioche n’a plus rien à donner.
    }

lapse = { $label } : { $cause }
lapse-plan =
    { $wanted-the } pouvait se jouer { $count ->
        [1] tout de suite
        [2] en deux coups
       *[other] en trois coups
    }, et mettre { $card-the } là n’y aidait pas.
lapse-plan-turn = il y avait un moyen de jouer { $wanted-the }, avant de laisser passer { $card-the }.
lapse-spare = { $wanted-the } de la réserve se jouait plus tôt sans mettre d’abord { $card-the } là.
lapse-count = mettre { $card-the } là laisse moins de cartes jouables dans la pioche qu’une autre façon de jouer { $wanted-the } de la réserve.
lapse-dead-end = mettre { $card-the } là mène vite à une impasse.
lapse-look = une partie de la pioche restait à voir au moment de jouer { $card-the }.
lapse-up = en trois coups, un autre début monte plus de cartes que de mettre { $card-the } là.
lapse-space = en trois coups, un autre début laisse plus de colonnes vides que de mettre { $card-the } là.
lapse-late = un autre coup dérange moins la pioche que de prendre { $card-the }.
