help-title = Comment jouer
help-lead =
    { $kind ->
        [even] Montez le plus de cartes possible sur les quatre fondations.
       *[win] Montez les 52 cartes sur les quatre fondations.
    } Vous jouez en mode <b>{ $mode-rules }, { $mode-draw }, { $mode-autoplay }</b>.

help-rules = Les règles
help-foundations-picture = Une fondation de cœur : dame, roi, as, 2
help-foundations = <b>Les fondations</b> se montent par famille, en ordre croissant. La première carte distribuée sur l’une d’elles fixe la <i>valeur de base</i> des quatre, et après le roi vient l’as. La ligne en dessous donne l’ordre pour cette donne. Une carte montée ne redescend pas.
help-starters-picture = Les quatre 2
help-starters = <b>Les fondations</b> commencent par les quatre { $rank-plural } et se montent par famille, en ordre croissant. Après le roi vient l’as. Une carte montée ne redescend pas.
help-columns-picture =
    { $kind ->
        [same] Le 7 de pique va sur le 8 de pique
        [any] Un roi rouge va sur une colonne qui finit par un as rouge
       *[colours] Un roi rouge va sur une colonne qui finit par un as noir
    }
help-columns =
    <b>Les colonnes</b> descendent { $kind ->
        [same] dans une même famille
        [any] sans tenir compte des familles
       *[colours] en alternant les couleurs
    }, en boucle elles aussi : un roi va sur un as.
help-runs =
    { $kind ->
        [any-run] Toute carte peut changer de colonne, avec celles qui la couvrent. La carte du dessus peut monter sur une fondation.
       *[whole-column] Une colonne ne se déplace sur une autre qu’en entier, jamais en partie. Sa carte du dessus peut monter sur une fondation.
    }
help-reserve-picture = La carte du dessus de la réserve comble une colonne vide
help-reserve =
    <b>La réserve</b> compte { $count } cartes, et vous pouvez jouer celle du dessus. { $kind ->
        [no-refill] Toutes sont face visible. C’est à vous de combler une colonne vide, avec la carte du dessus de la réserve ou de la défausse, ou avec toute carte d’une colonne et celles qui la couvrent.
        [any-card] La réserve comble aussitôt toute colonne vide. Une fois qu’elle est épuisée, une case vide accepte la carte du dessus de la défausse, ou toute carte d’une colonne avec celles qui la couvrent.
       *[waste-card] La réserve comble aussitôt toute colonne vide. Une fois qu’elle est épuisée, une case vide n’accepte que la carte du dessus de la défausse.
    }
help-stock-picture =
    { $count ->
        [1] Une carte tirée de la pioche
       *[3] Trois cartes tirées de la pioche
    }
help-stock =
    { $count ->
        [1] <b>La pioche</b> se retourne carte par carte sur la <i>défausse</i>, dont vous pouvez jouer la carte du dessus.
       *[3] <b>La pioche</b> se retourne trois cartes à la fois sur la <i>défausse</i>, dont vous pouvez jouer la carte du dessus.
    }
help-unlimited-passes =
    Quand la pioche est épuisée, retournez la défausse et recommencez, autant de fois que vous voulez.{ $kind ->
        [either-draw] {" "}Le Tirage 3 est le jeu traditionnel ; le Tirage 1, plus facile, est idéal pour apprendre.
       *[fixed] {""}
    }
help-passes =
    { $count ->
        [one] Vous ne la parcourez qu’une fois.
       *[other] Vous la parcourez { $count } fois en tout, et elle indique le tour en cours.
    } Après la dernière carte, le dessus de la défausse reste jouable.
help-autoplay-off = <b>Le jeu auto</b> est désactivé : chaque carte vous attend.
help-autoplay =
    <b>Le jeu auto</b> monte la carte du dessus de la réserve dès que possible. { $kind ->
        [waste-plays] Il prend une carte d’une colonne ou de la défausse quand c’est sans risque : elle a la valeur de base ou la suivante, ou toutes les cartes qui pourraient se poser sur elle sont montées.
       *[waste-waits] Il prend une carte d’une colonne quand c’est sans risque : elle a la valeur de base ou la suivante, ou toutes les cartes qui pourraient se poser sur elle sont montées. Il vous laisse la défausse, car y prendre une carte décale les groupes de trois qui la suivent, ce qui peut coûter la partie.
    }
help-autoplay-cost = Les cartes de la valeur de base montent toujours, alors qu’en garder une dans une colonne peut sauver une donne. Dans ce mode, le jeu auto fait perdre environ une donne sur { $count } parmi celles qui seraient gagnables sans lui. Vous pouvez le désactiver dans les réglages.
help-autoplay-can-cost = Il monte parfois une carte dont une colonne avait besoin. Vous pouvez le désactiver dans les réglages.
help-books-differ = Les livres divergent sur les séquences que l’on peut déplacer dans ce jeu : ces règles ne sont peut-être pas celles que vous connaissez.

help-controls = Commandes
help-pointer = Faites glisser une carte, ou touchez-la pour l’envoyer à sa meilleure place. Un clic droit la monte. Sans <i>Toucher pour jouer</i>, touchez une carte puis sa destination, ou touchez-la deux fois pour la monter. Annuler et Refaire sont illimités. Rejouer reprend la même donne au début sans compter de défaite, et Annuler permet de revenir sur ce choix jusqu’à votre prochain coup.
help-keys = Au clavier, désignez une pile puis sa destination : <kbd>W</kbd> <kbd>3</kbd> joue la défausse en colonne 3. Deux fois la même pile envoie sa carte à la meilleure place. Si plusieurs cartes peuvent bouger, chacune affiche une lettre.
help-key-stock = Piocher
help-key-waste-reserve = La défausse, la réserve
help-key-columns = Les colonnes
help-key-foundations = Les fondations ; ou Terminer, quand c’est proposé
help-key-arrows = Aller de pile en pile ; prendre ou poser
help-key-escape = Remettre la carte en place
help-key-coach = Indice ; piocher jusqu’à sa carte ; Puis-je gagner ?
help-key-others = Autre partie ; pause ; cette page

help-coach = Les donnes et le coach
help-deals = Choisissez un jeu et sa difficulté, saisissez le numéro d’une donne ou copiez un lien. Hors du casino, chaque difficulté sauf <i>Au hasard</i> distribue des donnes garanties gagnables dans votre mode.
help-deals-no-peeking = Dans ce mode, toutes se gagnent sans voir les cartes cachées : il suffit de suivre les indices dès le début. Une donne du jour peut demander de la chance.
help-deals-luck = Cette garantie suppose de connaître toutes les cartes : sans les voir, il faut parfois de la chance.
help-daily = Une donne et un problème par jour. Le problème est le même pour tous, et la donne pour tous ceux qui jouent dans votre mode. Gagnez chaque donne le jour même pour faire une série. Un mois vaut un insigne pour 7 jours gagnés, un plus beau pour 20, et le plus beau pour tous. Les jours passés se rattrapent.
help-hint = N’utilise que les cartes que vous avez vues, et donne sa raison. Il peut donc manquer de chance, comme vous. Il ne regarde les cartes cachées qu’après <i>Revenir</i>, pour éviter le coup perdant. Quand il attend une carte, <i>Y aller</i> pioche jusqu’à elle. Appuyez de nouveau sur Indice pour voir son plan ; votre partie reste telle quelle.
help-outlook = Regarde toutes les cartes, même cachées. Après « plus maintenant », <i>Revenir</i> ramène à la dernière position gagnable. Après « oui », <i>Voir une solution</i> en déroule une ; la partie compte alors comme jouée et non gagnée.
help-review = Trace la courbe de vos chances de gagner, d’après les cartes vues à chaque coup. Les marques rouges sont des erreurs, et les marques creuses, le hasard des cartes. Elle désigne le coup qui a coûté la victoire et la carte qu’il a condamnée. <i>Réessayer</i> vous laisse chercher un meilleur coup avant de le voir. La précision est d’autant plus haute que vous avez cédé peu de chances, et le par est la longueur d’une solution courte. Les parties récentes sont dans Statistiques.
help-learn = Six courtes leçons, un chapitre par habitude gagnante, et des problèmes à votre niveau. Dans un problème, tout bon chemin compte, et Indice donne l’étape suivante. Les problèmes ont leur propre cote, que seul un premier essai fait bouger. Rien de cela ne touche à votre partie ni à vos statistiques.
help-own-deck = Dans Donnes, saisissez un paquet pour le jouer, l’évaluer et l’analyser, ou copiez un lien vers la position en cours. Une telle partie ne change pas les statistiques.
help-challenge = Depuis un résultat, ou une partie récente des Statistiques, envoyez un lien avec votre partie. L’autre personne joue les mêmes cartes, voit ensuite les deux parties côte à côte, et peut répondre.
help-tracker = Un réglage qui affiche les cartes de la pioche déjà vues. Les plus claires sortent au prochain tour, et des points marquent celles qui sortiront si vous prenez la carte du dessus de la défausse. Touchez une carte pour piocher jusqu’à elle ou, si elle est couverte, voir comment la faire sortir.

help-scoring = Score
help-scoring-text = Chaque carte montée rapporte 5 points, soit 260 pour une victoire. Une partie commence à son premier coup, et la quitter pour une autre donne est une défaite ; fermer la page, non. Une victoire après un indice ou une réponse du solveur compte comme une victoire <i>avec aide</i>. Rejouer une donne enregistrée est un entraînement, sans effet sur les statistiques.
help-medal =
    { $kind ->
        [gold] Une victoire sans aide ni second regard.
        [silver] Une victoire sans aide, après un second regard.
       *[bronze] Une victoire avec aide.
    }
help-second-look = Un <i>second regard</i>, c’est revenir, par Annuler ou Rejouer, sur un coup qui a dévoilé une carte cachée de la réserve ou, si les tours sont limités, une nouvelle carte de la pioche. Avoir déjà joué la donne en est un aussi. Toute autre annulation est gratuite.
help-level = Votre niveau
help-rating = Donnes et joueurs sont cotés sur une même échelle, et vous avez une cote pour chaque choix de règles et de tirage. <i>À mon niveau</i> commence par les donnes les plus douces, puis cherche celles que vous devriez gagner environ deux fois sur trois. L’échelle vient de joueurs simulés, pas de personnes : celui qui joue tout ce qui se pose est coté 1000.
help-rating-changes = Seul compte le premier essai sur une donne cotée : ni une donne au hasard, ni celle du jour, ni une donne ouverte par son numéro. L’or vaut 1, l’argent un demi et la défaite 0, et votre cote suit l’écart avec vos chances. Aucune victoire ne la baisse, et le bronze ne la change pas. Les réglages permettent de la masquer.
help-level-by-grade = Ce jeu n’a pas de cotes. <i>À mon niveau</i> commence par des donnes faciles, monte d’un cran après deux victoires de suite sans aide, et descend d’un cran après une défaite.

help-strategy = Stratégie
help-habits = Sur 100 donnes au hasard, un joueur simulé en gagne { $first } en jouant tout ce qui se pose, et { $last } avec ces habitudes. Près de chacune figure le nombre de ces victoires perdues sans elle. Cela vaut pour les règles classiques, en Tirage 3.
help-habit-worth = Victoires sur 100 : +{ $tenths }
help-joining = Réunir deux colonnes est un moyen de jouer la carte de la réserve. Le préférer aux autres ne fait pas gagner plus souvent.

help-history = Histoire
help-history-text = Le jeu doit son nom à Richard A. Canfield, qui reprit en 1894 le Clubhouse de Saratoga Springs, dans l’État de New York. Après 1900, dit-on, il vendait le paquet 50 $ aux joueurs et payait 5 $ par carte montée sur une fondation : dix cartes remboursaient la mise. Selon Michael Keller, on y jouait en réalité au Klondike, que l’on a parfois appelé « Canfield ». En Grande-Bretagne, ce jeu s’appelle Demon.
