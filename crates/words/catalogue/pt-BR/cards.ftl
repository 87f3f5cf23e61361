locale = pt-BR
sentence-separator = {". "}
series-separator = {", "}

rank-name =
    { $number ->
        [1] Ás
        [11] Valete
        [12] Dama
        [13] Rei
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
        [clubs] paus
        [diamonds] ouros
        [hearts] copas
       *[spades] espadas
    }
card-name = { $rank } de { $suit }
spoken-card = { $card-name }
index-of-rank = { $rank-index }

card-form-the =
    { $rank-number ->
        [12] a
       *[other] o
    } { $given }
card-form-cap =
    { $rank-number ->
        [12] A
       *[other] O
    } { $given }
card-form-of =
    { $rank-number ->
        [12] da
       *[other] do
    } { $given }
card-form-on =
    { $rank-number ->
        [12] na
       *[other] no
    } { $given }
rank-form-the =
    { $number ->
        [1] o Ás
        [11] o Valete
        [12] a Dama
        [13] o Rei
       *[other] o { $number }
    }
rank-form-red =
    { $number ->
        [1] um Ás vermelho
        [11] um Valete vermelho
        [12] uma Dama vermelha
        [13] um Rei vermelho
       *[other] um { $number } vermelho
    }
rank-form-black =
    { $number ->
        [1] um Ás preto
        [11] um Valete preto
        [12] uma Dama preta
        [13] um Rei preto
       *[other] um { $number } preto
    }

rules-name =
    { $kind ->
        [relaxed] Flexível
        [superior] Superior
        [storehouse] Armazém
        [rainbow] Arco-íris
        [chameleon] Camaleão
        [casino] Cassino
       *[classic] Clássico
    }
draw-name = Vira { $count }
autoplay-phrase =
    { $kind ->
        [eager] subida automática total
        [off] sem subida automática
       *[safe] subida automática prudente
    }
mode-name = { $mode-rules }, { $mode-draw }, { $mode-autoplay }
grade-name =
    { $kind ->
        [easy] Fácil
        [medium] Média
       *[hard] Difícil
    }
origin-shuffle = Aleatória
origin-daily = Do dia, { $date }
origin-link = Por número
origin-custom = Posição compartilhada
