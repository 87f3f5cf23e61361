games-title = Escolha um jogo
button-other-games = Outros jogos
games-note = As chances valem para mãos aleatórias e para quem conhece todas as cartas. “Novo jogo” dá mãos com solução, exceto no cassino.
game-name =
    { $kind ->
        [relaxed] Canfield Flexível
        [superior] Canfield Superior
        [storehouse] Armazém
        [rainbow] Arco-íris
        [chameleon] Camaleão
        [casino] Cassino do Sr. Canfield
       *[classic] Canfield
    }
game-summary =
    { $kind ->
        [relaxed] Vale mover parte da coluna.
        [superior] A reserva é aberta, e você preenche os espaços.
        [storehouse] Empilhe por naipe. O 2 é a base, e você tem três voltas.
        [rainbow] Empilhe em qualquer naipe, em uma volta só.
        [chameleon] Qualquer naipe e sequência, com três colunas e uma volta só.
        [casino] $50 o baralho, $5 por carta que sobe e uma volta só.
       *[classic] O original: esvazie a reserva, virando o monte quantas vezes quiser.
    }
game-odds =
    { $kind ->
        [at-least] Pelo menos { $tenths }% das mãos têm solução
       *[about] Cerca de { $tenths }% das mãos têm solução
    }

pass-number = Volta { $number }/{ $total }
pass-last =
    { $count ->
        [1] Uma volta
       *[other] Últ. volta
    }
notice-last-pass-next = Desvirar o descarte inicia a última volta.
notice-last-pass = Última volta: a carta que você deixar passar não aparece mais.

balance =
    { $kind ->
        [down] −${ $dollars }
        [ahead] +${ $dollars }
       *[even] ${ $dollars }
    }
button-cash-in = Sacar
button-break-even = Ainda dá para empatar?
button-show-break-even = Ver como
notice-payout = ${ $dollars } de volta, em um baralho de ${ $total }.
notice-no-stakes = Mão aberta pelo número é treino: não vale dinheiro.
outlook-even-already = Sim: você já recuperou o que pagou.
cash-in-title =
    { $kind ->
        [unstarted] Jogar como treino?
        [first] Sacar antes?
       *[plain] Sacar?
    }
cash-in-text =
    { $kind ->
        [unstarted] O cassino não permite ajuda. Com ela, esta mão é treino, e não custa nem paga nada.
        [first] O cassino não permite desfazer, reiniciar nem pedir ajuda. Você leva ${ $dollars } pelo que já fez e segue jogando como treino.
       *[plain] Você leva ${ $dollars } pelo que já fez. Daí em diante, é treino.
    }
cash-in-yes =
    { $kind ->
        [unstarted] Treinar
       *[other] Sacar
    }
result-cashed-in = Saque feito
result-most-up = Máx. da mão
result-profit = Isso dá { $label } no seu baralho de ${ $total }. “Máx. da mão” é o máximo de cartas que poderiam subir, conhecendo todas.
bankroll = Saldo
bankroll-title = Saldo ao longo do tempo
bankroll-description = Saldo, de zero no início a { $label } agora
bankroll-note = Dinheiro fictício, desde antes do seu primeiro baralho até o mais recente.
graph-cards = Devem subir { $tenths }
review-mistake-cards = Erro: a jogada { $number } ({ $label }) baixou em { $tenths } a média de cartas.
review-lost-stake =
    { $kind ->
        [mistake] Erro: após a jogada { $number } ({ $label }), não dava mais para empatar.
        [luck] Azar: após a jogada { $number } ({ $label }), não dava mais para empatar.
       *[unjudged] Após a jogada { $number } ({ $label }), não dava mais para empatar.
    }
review-swing-cards =
    { $kind ->
        [good] Sorte: o que apareceu aumentou em { $tenths } o total esperado de cartas.
       *[bad] Azar: o que apareceu reduziu em { $tenths } o total esperado de cartas.
    }
retry-costs-cards = Isso baixa em { $tenths } a média de cartas.

help-stakes = O dinheiro
help-stakes-text = Um baralho custa $50, na sua primeira jogada. Cada carta que sobe, inclusive a primeira, paga $5 quando você ganha, saca ou sai, então com dez cartas você empata. Seu saldo, em dinheiro fictício, fica em Estatísticas. Todas as mãos são aleatórias, e a mão do dia é a do Canfield.
help-stakes-coach = Na primeira vez que você desfaz, reinicia ou pede ajuda, o saque é feito, após uma confirmação, e a partida segue como treino. Uma mão aberta pelo número também é treino. Aqui, as dicas, o gráfico e a precisão se baseiam nas cartas que sobem, e o solucionador responde a <i>Ainda dá para empatar?</i>
help-relative-first =
    { $kind ->
        [storehouse] Aqui, empilhar nunca é erro: cada carta só tem um lugar, e sobe logo antes da que está sob ela.
        [rainbow] Caber não basta. Cada carta empilhada baixa o valor da coluna, e uma coluna baixa aceita poucas cartas.
        [chameleon] Com três colunas, cada carta empilhada conta. Mantenha uma coluna terminando em carta alta.
        [casino] Dez cartas são duas ou três de cada naipe, então o que mais importa são os valores mais baixos desta mão.
       *[superior] Percorra o monte uma vez antes de jogar. Depois disso, nada fica oculto.
    }
help-relative-second =
    { $kind ->
        [storehouse] Quando a reserva acaba, os espaços decidem a partida. Ponha neles uma carta que logo será seguida por outras.
        [rainbow] Tente não enterrar cartas baixas no descarte. Uma alta pode esperar ali até o fim.
        [chameleon] Leve parte de uma coluna para outra carta do mesmo valor, para liberar uma que possa subir.
        [casino] Tire uma carta baixa assim que ela aparecer, se couber em algum lugar: você não a verá de novo.
       *[superior] Leia a reserva de cima para baixo e guarde as cartas de que ela vai precisar como apoio.
    }
help-relative-third =
    { $kind ->
        [storehouse] Tire tudo o que puder em cada volta. Na última, use os espaços para desenterrar cartas baixas do descarte.
        [rainbow] Junte colunas sempre que puder: isso puxa uma carta da reserva, muitas vezes mais alta.
        [chameleon] A reserva vem primeiro. Tire uma carta do descarte quando ela ajudar a jogar a da reserva ou for baixa.
        [casino] Primeiro jogue da reserva e junte colunas. Cada carta revelada na reserva pode ser uma das que pagam.
       *[superior] Um espaço vale mais que uma carta a menos na reserva. Só o preencha quando souber como abrir outro.
    }
