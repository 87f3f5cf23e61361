level-name =
    { $kind ->
        [easy] Facile
        [medium] Moyen
       *[hard] Difficile
    }
stat-lesson = Leçon
stat-puzzle = Problème
button-learn = Apprendre
button-next-lesson = Leçon suivante
button-try-puzzle = Aux problèmes
button-next-puzzle = Autre problème
button-skip-puzzle = Passer
button-leave-exercise = Retour à ma partie

lesson-follow-arrow = Pas celle-ci pour l’instant. Suivez la flèche.
lesson-turn-first = Pas celle-ci pour l’instant. Touchez la pioche.

lesson-base-title = La valeur de base et la boucle
lesson-base-start = La Q♥ a été distribuée en haut : ces quatre piles partent donc d’une dame. Touchez la Q♠ pour la monter.
lesson-base-build = Ces piles sont les fondations. Chacune se monte dans sa famille : jouez le K♥ sur la Q♥.
lesson-base-wrap = Après le roi vient l’as. Montez l’A♥.
lesson-base-column = Les quatre colonnes descendent en alternant les couleurs, en boucle aussi. Posez le K♦ sur l’A♠.
lesson-base-moral = Montez les 52 cartes pour gagner. Chaque donne a sa valeur de base : repérez-la d’abord.

lesson-columns-title = Colonnes entières
lesson-columns-build = Une colonne prend la carte juste inférieure, de l’autre couleur. Posez le 8♥ sur le 9♠.
lesson-columns-whole = Une colonne ne se déplace qu’en entier. Posez le 9♠, avec son 8♥, sur le 10♦.
lesson-columns-again = Une nouvelle carte comble aussitôt chaque vide. Ici, c’est le J♣ : toute la colonne du 10♦ peut donc suivre.
lesson-columns-moral = Réunir des colonnes met d’autres cartes en jeu. Mais une carte couverte attend que celles du dessus soient montées.

lesson-reserve-title = Réserve et cases vides
lesson-reserve-top = La réserve a 13 cartes au départ ; seule celle du dessus se joue. Il en reste trois : posez le 8♥ sur le 9♣.
lesson-reserve-refill = Posez le 6♦ sur le 7♣, et regardez la réserve combler le vide.
lesson-reserve-last = La Q♣ est la dernière de la réserve. Elle va sur le K♥.
lesson-reserve-space = La réserve épuisée, une case reste vide. Créez-en une : posez le 7♣ sur le 8♥.
lesson-reserve-fill = Seule la carte du dessus de la défausse, tirée de la pioche, peut combler une case vide. Piochez, et posez-y le 10♦.
lesson-reserve-moral = Videz d’abord la réserve. Quand on perd, c’est souvent qu’il y reste des cartes.

lesson-stock-title = Parcourir la pioche
lesson-stock-turn = Touchez la pioche, la pile face cachée dans le coin. Trois cartes passent dans la défausse.
lesson-stock-top = Seule celle du dessus se joue. Le 5♠ ouvre une fondation.
lesson-stock-uncovered = Cela découvre le 9♥, qui va sur le 10♣.
lesson-stock-look = Regarder ne coûte rien. Faites défiler tout le reste : la rangée de petites cartes s’en souviendra.
lesson-stock-over = Touchez l’emplacement vide pour retourner la défausse, autant de fois que vous voulez.
lesson-stock-moral = L’ordre ne change jamais, et les cartes claires sortent au prochain tour. Les bons joueurs regardent tout avant de jouer.

lesson-skip-title = Laisser une carte
lesson-skip-take = Le 6♥ de la réserve attend le 7♠, septième de la pioche et jamais dessus. Prenez le 9♣ : le 7♠ devient sixième.
lesson-skip-turn = Une carte sur trois sort : le 7♠ sortira donc au prochain tour. Piochez.
lesson-skip-leave = Le 4♠ est jouable, mais le 7♠ deviendrait cinquième, donc recouvert. Laissez-le et piochez jusqu’au 7♠.
lesson-skip-reward = Le voici. Posez le 7♠ sur le 8♦, puis le 6♥ par-dessus.
lesson-skip-moral = Chaque carte prise décale toutes les suivantes. Savoir quand en laisser une, c’est tout l’art du Canfield.

lesson-ending-title = La fin
lesson-ending-turn = La réserve est épuisée, et vous avez gardé une case vide pour le bon moment. Piochez.
lesson-ending-space = C’est au 10♦ de monter, mais il est sous deux cartes. Posez le K♦ dans la case vide.
lesson-ending-order = La Q♣ peut monter après le J♣. Montez les deux.
lesson-ending-free = Le 10♦ est libre. Montez le reste, en piochant au besoin.
lesson-ending-moral = Gagné. Gardez une case vide pour découvrir une carte utile. En partie, Terminer joue les dernières cartes pour vous.

puzzle-win = Gagnez la partie.
puzzle-leave-reserve = Sortez { $card-the } de la réserve.
puzzle-cards-up = Montez { $count } cartes.
puzzle-go-up = Montez { $card-the } sur sa fondation.
puzzle-has-trap = Jouer tout ce qui se pose ne suffit pas.
puzzle-solved = Résolu.
puzzle-failed = Ce n’est plus possible. { $cause }
puzzle-failed-unexplained = Ce n’est plus possible, quoi que vous jouiez.
puzzle-hint = Essayez de { $label }.
