locale = it-IT
sentence-separator = {". "}
series-separator = {", "}

rank-name =
    { $number ->
        [1] Asso
        [11] Fante
        [12] Donna
        [13] Re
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
        [clubs] fiori
        [diamonds] quadri
        [hearts] cuori
       *[spades] picche
    }
card-name = { $rank } di { $suit }
spoken-card = { $card-name }
index-of-rank = { $rank-index }

card-form-the =
    { $rank-number ->
        [1] l’{ $given }
        [8] l’{ $given }
        [12] la { $given }
       *[other] il { $given }
    }
card-form-cap =
    { $rank-number ->
        [1] L’{ $given }
        [8] L’{ $given }
        [12] La { $given }
       *[other] Il { $given }
    }
card-form-on =
    { $rank-number ->
        [1] sull’{ $given }
        [8] sull’{ $given }
        [12] sulla { $given }
       *[other] sul { $given }
    }
card-form-of =
    { $rank-number ->
        [1] dell’{ $given }
        [8] dell’{ $given }
        [12] della { $given }
       *[other] del { $given }
    }
card-form-o =
    { $rank-number ->
        [12] a
       *[other] o
    }
rank-form-the =
    { $number ->
        [1] l’Asso
        [8] l’8
        [11] il Fante
        [12] la Donna
        [13] il Re
       *[other] il { $number }
    }
rank-form-a =
    { $number ->
        [1] un Asso
        [11] un Fante
        [12] una Donna
        [13] un Re
       *[other] un { $number }
    }
rank-form-o =
    { $number ->
        [12] a
       *[other] o
    }

rules-name =
    { $kind ->
        [relaxed] Libero
        [superior] Superiore
        [storehouse] Magazzino
        [rainbow] Arcobaleno
        [chameleon] Camaleonte
        [casino] Casinò
       *[classic] Classico
    }
draw-name = Pesca { $count }
autoplay-phrase =
    { $kind ->
        [eager] salita automatica piena
        [off] salita manuale
       *[safe] salita automatica cauta
    }
mode-name = { $mode-rules }, { $mode-draw }, { $mode-autoplay }
grade-name =
    { $kind ->
        [easy] Facile
        [medium] Media
       *[hard] Difficile
    }
origin-shuffle = A caso
origin-daily = Del giorno, { $date }
origin-link = Per numero
origin-custom = Posizione condivisa
