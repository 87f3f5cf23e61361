help-title = Como jogar
help-lead =
    { $kind ->
        [even] Leve o máximo de cartas que puder para as quatro fundações.
       *[win] Leve todas as 52 cartas para as quatro fundações.
    } Você está jogando <b>{ $mode-rules }, { $mode-draw }, { $mode-autoplay }</b>.

help-rules = As regras
help-foundations-picture = Uma fundação de copas: Dama, Rei, Ás, 2
help-foundations = <b>As fundações</b> crescem por naipe. A primeira carta dada a uma delas define o <i>valor-base</i> das quatro, e depois do Rei vem o Ás. A linha abaixo delas mostra a ordem nesta mão. Carta que sobe para a fundação não volta.
help-starters-picture = As quatro cartas de valor 2
help-starters = <b>As fundações</b> começam com as quatro cartas de valor { $rank } e crescem por naipe. Depois do Rei vem o Ás. Carta que sobe para a fundação não volta.
help-columns-picture =
    { $kind ->
        [same] O 7 de espadas vai sobre o 8 de espadas
        [any] Um Rei vermelho vai para uma coluna que termina em um Ás vermelho
       *[colours] Um Rei vermelho vai para uma coluna que termina em um Ás preto
    }
help-columns =
    <b>As colunas</b> decrescem { $kind ->
        [same] no mesmo naipe
        [any] em qualquer naipe
       *[colours] em cores alternadas
    }, e nelas a ordem também é circular: o Rei vai sobre o Ás.
help-runs =
    { $kind ->
        [any-run] Qualquer carta pode ir para outra coluna, com todas as que estão sobre ela. A carta do topo pode ir para uma fundação.
       *[whole-column] Só a coluna inteira vai para outra, nunca parte dela. A carta do topo pode ir para uma fundação.
    }
help-reserve-picture = A carta do topo da reserva preenche uma coluna vazia
help-reserve =
    <b>A reserva</b> tem { $count } cartas, e você pode jogar a do topo. { $kind ->
        [no-refill] Todas ficam abertas. Uma coluna vazia espera que você a preencha, com a carta do topo da reserva ou do descarte, ou com qualquer carta de coluna e as que estão sobre ela.
        [any-card] Ela preenche na hora uma coluna vazia. Quando a reserva acaba, um espaço aceita a carta do topo do descarte, ou qualquer carta de coluna com as que estão sobre ela.
       *[waste-card] Ela preenche na hora uma coluna vazia. Quando a reserva acaba, um espaço só aceita a carta do topo do descarte.
    }
help-stock-picture =
    { $count ->
        [1] Uma carta virada do monte
       *[3] Três cartas viradas do monte
    }
help-stock =
    { $count ->
        [1] <b>O monte</b> vira uma carta por vez para o <i>descarte</i>, cuja carta do topo você pode jogar.
       *[3] <b>O monte</b> vira três cartas por vez para o <i>descarte</i>, cuja carta do topo você pode jogar.
    }
help-unlimited-passes =
    Quando o monte acabar, desvire o descarte e dê outra volta, quantas vezes quiser.{ $kind ->
        [either-draw] {" "}Vira 3 é o jogo tradicional; Vira 1 é mais leve e bom para aprender.
       *[fixed] {""}
    }
help-passes =
    { $count ->
        [1] Você só dá uma volta no monte.
       *[other] Você dá { $count } voltas ao todo, e o monte mostra em qual delas você está.
    } Depois da última carta, ainda é possível jogar o topo do descarte.
help-autoplay-off = <b>A subida automática</b> está desligada: todas as cartas esperam por você.
help-autoplay =
    <b>A subida automática</b> leva à fundação a carta do topo da reserva sempre que ela cabe. { $kind ->
        [waste-plays] Também tira uma carta de uma coluna ou do descarte quando é seguro: a carta tem o valor-base ou o seguinte, ou todas as que poderiam ir sobre ela já subiram.
       *[waste-waits] Também tira uma carta de uma coluna quando é seguro: a carta tem o valor-base ou o seguinte, ou todas as que poderiam ir sobre ela já subiram. O descarte fica com você, porque tirar uma carta dele reagrupa os trios seguintes, e isso pode custar a partida.
    }
help-autoplay-cost = As cartas do valor-base sempre sobem, embora manter uma delas na coluna possa salvar uma mão que estaria perdida. Neste modo, a subida automática custa cerca de uma em cada { $count } mãos que poderiam ser ganhas sem ela. Você pode desligá-la em Ajustes.
help-autoplay-can-cost = De vez em quando, ela sobe uma carta de que uma coluna precisava. Você pode desligá-la em Ajustes.
help-books-differ = Os livros divergem sobre quais sequências podem ser movidas neste jogo, então estas regras podem não ser as que você conhece.

help-controls = Controles
help-pointer = Arraste uma carta, ou toque nela para mandá-la ao melhor lugar. O botão direito a faz subir. Com <i>Tocar para mover</i> desligado, toque na carta e depois no destino, ou toque duas vezes para subi-la. Desfazer e Refazer não têm limite. “Do início” recomeça a mesma mão sem contar como derrota, e Desfazer cancela isso até a sua próxima jogada.
help-keys = No teclado, indique uma pilha e depois o destino: <kbd>W</kbd> <kbd>3</kbd> joga do descarte para a coluna 3. A mesma pilha duas vezes escolhe o melhor lugar. Se várias cartas puderem ser movidas, cada uma mostra uma letra.
help-key-stock = Virar o monte
help-key-waste-reserve = O descarte, a reserva
help-key-columns = As colunas
help-key-foundations = As fundações; ou Concluir, quando disponível
help-key-arrows = Ir de pilha em pilha; pegar ou soltar
help-key-escape = Devolver a carta
help-key-coach = Dica; virar até a carta dela; Ainda ganho?
help-key-others = Novo jogo; pausa; esta página

help-coach = As mãos e o treinador
help-deals = Escolha um jogo e a dificuldade, digite o número de uma mão ou copie um link. Fora do cassino, toda dificuldade menos <i>Aleatória</i> dá mãos com solução comprovada no seu modo.
help-deals-no-peeking = Neste modo, todas podem ser ganhas sem espiar: basta seguir as dicas desde o início. Uma mão do dia pode exigir sorte.
help-deals-luck = A prova conhece todas as cartas; sem espiar, uma mão pode exigir sorte.
help-daily = Uma mão e um problema para cada dia. O problema é igual para todos, e a mão, para quem joga no seu modo. Ganhe cada mão no próprio dia para manter uma sequência. Um mês rende uma insígnia com 7 dias de vitória, outra melhor com 20 e a melhor com todos. Os dias anteriores podem ser recuperados.
help-hint = Usa só as cartas que você já viu e explica o motivo. Por isso pode ter azar, assim como você. Só espia depois de <i>Retroceder</i>, para evitar a jogada da derrota. Quando a dica espera uma carta, <i>Virar até ela</i> leva você até lá. Aperte Dica de novo para ver o plano; sua partida fica como está.
help-outlook = Olha todas as cartas, até as ocultas. Depois de um “não dá mais”, <i>Retroceder</i> volta à última posição em que dava para ganhar. Depois de um “sim”, <i>Ver solução</i> joga até a vitória; a partida então é contada, mas não como vitória.
help-review = Mostra em gráfico sua chance de ganhar, pelas cartas vistas a cada jogada. As marcas vermelhas são erros, e as vazadas, a sorte das cartas. Aponta a jogada que desperdiçou a vitória e a carta que ficou condenada. <i>Tentar de novo</i> deixa você achar a jogada melhor antes de vê-la. A precisão indica quanto da sua chance você preservou, e o par é o número de lances de uma vitória curta. As partidas recentes ficam em Estatísticas.
help-learn = Seis lições curtas, um capítulo para cada hábito vencedor e problemas no seu nível. Em um problema, vale qualquer bom caminho, e Dica mostra o próximo passo. Os problemas têm rating próprio, que só muda na primeira tentativa. Nada disso afeta sua partida ou suas estatísticas.
help-own-deck = Em Mãos, informe um baralho para jogá-lo, avaliá-lo e analisá-lo, ou copie um link para a posição na mesa. Uma partida assim não altera as estatísticas.
help-challenge = De um resultado, ou de uma partida recente em Estatísticas, envie um link com a sua partida. A outra pessoa joga as mesmas cartas, depois vê as duas partidas lado a lado e pode responder.
help-tracker = Um ajuste que lista as cartas do monte já vistas. As claras aparecem na próxima volta, e as bolinhas marcam as que aparecerão se você tirar a carta do topo do descarte. Toque em uma carta para virar o monte até ela ou, se estiver coberta, ver como trazê-la.

help-scoring = Pontuação
help-scoring-text = Cada carta na fundação vale 5 pontos, então a vitória dá 260. A partida começa na primeira jogada, e trocá-la por outra mão é derrota; fechar a página, não. Ganhar depois de uma dica ou de uma resposta do solucionador conta como vitória <i>com ajuda</i>. Jogar de novo uma mão registrada é treino, e não altera as estatísticas.
help-medal =
    { $kind ->
        [gold] Uma vitória sem ajuda e sem segunda olhada.
        [silver] Uma vitória sem ajuda, depois de uma segunda olhada.
       *[bronze] Uma vitória com ajuda.
    }
help-second-look = Uma <i>segunda olhada</i> é voltar atrás, com Desfazer ou “Do início”, numa jogada que revelou uma carta oculta da reserva ou, se as voltas são limitadas, uma carta nova do monte. Já ter jogado a mão também conta. Desfazer qualquer outra jogada não custa nada.
help-level = Seu nível
help-rating = Mãos e jogadores são medidos na mesma escala, e você tem um rating para cada escolha de regras e de cartas viradas. <i>No meu nível</i> começa pelas mãos mais suaves e depois procura as que você deve ganhar cerca de duas vezes em três. A escala vem de jogadores simulados, não de pessoas: o que joga tudo o que cabe tem 1000.
help-rating-changes = Só conta a primeira tentativa numa mão com rating: não uma aleatória, a do dia ou uma aberta pelo número. Ouro vale 1, prata meio e derrota 0, e seu rating muda conforme isso se compara com suas chances. Nenhuma vitória o reduz, e o bronze não o altera. Dá para ocultá-lo em Ajustes.
help-level-by-grade = Este jogo não tem rating. <i>No meu nível</i> começa com mãos fáceis. Sobe um grau depois de duas vitórias seguidas sem ajuda, e desce um depois de uma derrota.

help-strategy = Estratégia
help-habits = De 100 mãos aleatórias, um jogador simulado vence { $first } jogando o que couber, e { $last } com estes hábitos. Ao lado de cada um aparece quantas dessas vitórias se perdem sem ele. Isso vale para as regras clássicas, no Vira 3.
help-habit-worth = Vitórias em 100: +{ $tenths }
help-joining = Juntar duas colunas é um jeito de mover a carta da reserva. Preferi-lo aos outros não traz mais vitórias.

help-history = História
help-history-text = O jogo leva o nome de Richard A. Canfield, que assumiu o Clubhouse de Saratoga Springs, Nova York, em 1894. Conta-se que, depois de 1900, ele vendia um baralho por $50 e pagava $5 por carta que chegasse a uma fundação, de modo que dez cartas cobriam o custo. Michael Keller defende que o jogo de lá era, na verdade, o Klondike, que às vezes já foi chamado de “Canfield”. Na Grã-Bretanha, este jogo se chama Demon.
