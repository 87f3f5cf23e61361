habit-name =
    { $kind ->
        [up] Mire nas fundações
        [plan] Planeje a partir da reserva
        [spare] Deixe o que pode esperar
        [look] Olhe antes
        [space] Guarde um espaço
        [late] Tire antes as últimas cartas
       *[count] Guarde algo para jogar
    }
habit-rule =
    { $kind ->
        [up] Se não der para mover a carta da reserva, escolha as três jogadas que sobem mais cartas.
        [plan] Antes de tudo, procure um jeito de mover a carta da reserva em até três jogadas.
        [spare] Siga o caminho mais curto até a carta da reserva, e deixe as outras jogadas até ver a próxima.
        [look] Passe uma vez por todo o monte antes de jogar uma carta.
        [space] Quando a reserva acabar, escolha as três jogadas que deixam mais colunas vazias.
        [late] Entre jogadas equivalentes, prefira uma da mesa, e depois a carta mais perto do fim do monte.
       *[count] Evite becos sem saída e, entre dois caminhos iguais até a carta da reserva, siga o que deixa mais cartas jogáveis no monte.
    }
habit-why =
    { $kind ->
        [up] A carta que sobe nunca mais atrapalha. A que é empilhada só porque cabe cobre um lugar de que outra pode precisar.
        [plan] A maioria das partidas perdidas termina com cartas na reserva. Pergunte onde a carta dela caberia, ou que coluna dá para liberar.
        [spare] Uma jogada que você não fez continua na sua mão. A próxima carta da reserva pode precisar dela, ou do lugar que ela cobriria.
        [look] Enquanto nenhuma carta sai, toda volta é igual. Só dá para planejar com as cartas que você já viu.
        [space] Um espaço aceita qualquer carta do descarte, então pode liberar uma que nada mais alcança.
        [late] No Vira 3, tirar uma carta só reagrupa as que vêm depois. As anteriores aparecem como antes.
       *[count] No Vira 3, só aparecem cartas novas quando uma sai do descarte. Quando nenhuma pode, o monte não tem mais o que dar.
    }

lapse = { $label }: { $cause }
lapse-plan =
    dava para mover { $wanted-the } { $count ->
        [1] na hora
        [2] em duas jogadas
       *[other] em três jogadas
    }, e pôr { $card-the } ali não ajudou nisso.
lapse-plan-turn = havia um jeito de mover { $wanted-the }, até { $card-the } ficar para trás.
lapse-spare = { $wanted-the } da reserva saía mais cedo sem pôr antes { $card-the } ali.
lapse-count = pôr { $card-the } ali deixa menos cartas jogáveis no monte do que outro jeito de tirar { $wanted-the } da reserva.
lapse-dead-end = pôr { $card-the } ali logo leva a um beco sem saída.
lapse-look = parte do monte ainda não tinha sido vista ao jogar { $card-the }.
lapse-up = em três jogadas, outro começo sobe mais cartas do que pôr { $card-the } ali.
lapse-space = em três jogadas, outro começo deixa mais colunas vazias do que pôr { $card-the } ali.
lapse-late = outra jogada mexe menos no monte do que tirar { $card-the }.
