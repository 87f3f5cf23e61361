locale = es-ES
sentence-separator = {". "}
series-separator = {", "}

rank-name =
    { $number ->
        [1] as
        [11] jota
        [12] reina
        [13] rey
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
rank-form-the =
    { $number ->
        [1] el as
        [11] la jota
        [12] la reina
        [13] el rey
       *[other] el { $number }
    }
rank-form-red =
    { $number ->
        [1] un as rojo
        [11] una jota roja
        [12] una reina roja
        [13] un rey rojo
       *[other] un { $number } rojo
    }
rank-form-black =
    { $number ->
        [1] un as negro
        [11] una jota negra
        [12] una reina negra
        [13] un rey negro
       *[other] un { $number } negro
    }
suit-name =
    { $kind ->
        [clubs] tréboles
        [diamonds] diamantes
        [hearts] corazones
       *[spades] picas
    }
card-name = { $rank } de { $suit }
card-form-the =
    { $rank-number ->
        [11] la
        [12] la
       *[other] el
    } { $given }
card-form-cap =
    { $rank-number ->
        [11] La
        [12] La
       *[other] El
    } { $given }
card-form-of =
    { $rank-number ->
        [11] de la
        [12] de la
       *[other] del
    } { $given }
card-form-to =
    { $rank-number ->
        [11] a la
        [12] a la
       *[other] al
    } { $given }
spoken-card = { $card-name }
index-of-rank = { $rank-index }

rules-name =
    { $kind ->
        [relaxed] Flexible
        [superior] Superior
        [storehouse] Almacén
        [rainbow] Arcoíris
        [chameleon] Camaleón
        [casino] Casino
       *[classic] Clásico
    }
draw-name = Robar { $count }
autoplay-phrase =
    { $kind ->
        [eager] subida automática total
        [off] sin subida automática
       *[safe] subida automática prudente
    }
mode-name = { $mode-rules }, { $mode-draw }, { $mode-autoplay }
grade-name =
    { $kind ->
        [easy] Fácil
        [medium] Medio
       *[hard] Difícil
    }
origin-shuffle = Al azar
origin-daily = Del día, { $date }
origin-link = Por número
origin-custom = Posición compartida
