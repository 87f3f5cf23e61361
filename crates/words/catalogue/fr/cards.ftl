locale = fr-FR
sentence-separator = {". "}
series-separator = {", "}

rank-name =
    { $number ->
        [1] as
        [11] valet
        [12] dame
        [13] roi
       *[other] { $number }
    }
rank-index =
    { $number ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $number }
    }
suit-name =
    { $kind ->
        [clubs] trèfle
        [diamonds] carreau
        [hearts] cœur
       *[spades] pique
    }
card-name = { $rank } de { $suit }
spoken-card = { $card-name }
index-of-rank = { $rank-index }

rank-form-the =
    { $number ->
        [1] l’as
        [11] le valet
        [12] la dame
        [13] le roi
       *[other] le { $number }
    }
rank-form-a =
    { $number ->
        [1] un as
        [11] un valet
        [12] une dame
        [13] un roi
       *[other] un { $number }
    }
rank-form-plural =
    { $number ->
        [1] as
        [11] valets
        [12] dames
        [13] rois
       *[other] { $number }
    }
card-form-the =
    { $rank-number ->
        [1] l’{ $given }
        [12] la { $given }
       *[other] le { $given }
    }
card-form-cap =
    { $rank-number ->
        [1] L’{ $given }
        [12] La { $given }
       *[other] Le { $given }
    }
card-form-of =
    { $rank-number ->
        [1] de l’{ $given }
        [12] de la { $given }
       *[other] du { $given }
    }
card-form-to =
    { $rank-number ->
        [1] à l’{ $given }
        [12] à la { $given }
       *[other] au { $given }
    }

rules-name =
    { $kind ->
        [relaxed] Souple
        [superior] Supérieur
        [storehouse] Entrepôt
        [rainbow] Arc-en-ciel
        [chameleon] Caméléon
        [casino] Casino
       *[classic] Classique
    }
draw-name = Tirage { $count }
autoplay-phrase =
    { $kind ->
        [eager] jeu auto complet
        [off] sans jeu auto
       *[safe] jeu auto prudent
    }
mode-name = { $mode-rules }, { $mode-draw }, { $mode-autoplay }
grade-name =
    { $kind ->
        [easy] Facile
        [medium] Moyenne
       *[hard] Difficile
    }
origin-shuffle = Au hasard
origin-daily = Donne du { $date }
origin-link = Par numéro
origin-custom = Position partagée
