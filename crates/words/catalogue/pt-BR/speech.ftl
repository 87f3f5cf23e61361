pile-stock = Monte { $count }
pile-stock-turn-over = Monte 0, desvirar o descarte
pile-reserve = Reserva { $count }, { $top-name } no topo
pile-reserve-open = Reserva { $count }, { $top-name } sobre { $cards }
pile-stock-with-pass = { $label }. { $cause }
pile-reserve-empty = Reserva 0
pile-waste =
    { $count ->
        [1] Descarte, uma carta, { $top-name } no topo
       *[other] Descarte, { $count } cartas, { $top-name } no topo
    }
pile-waste-fanned = Descarte, { $count } cartas, { $top-name } sobre { $cards }
pile-waste-empty = Descarte, vazio
pile-column = Coluna { $pile-number }: { $cards }
pile-column-empty = Coluna { $pile-number }, vazia
pile-foundation =
    { $count ->
        [1] Fundação de { $suit }, uma carta, até { $rank-the }
       *[other] Fundação de { $suit }, { $count } cartas, até { $rank-the }
    }
pile-foundation-empty = Fundação de { $suit }, vazia, começa com { $rank-the }

said-move =
    { $play ->
        [up] { $play-card-name } para a fundação
        [build] { $play-card-name } para a coluna { $play-column }
       *[turn] Descarte desvirado
    }
said-run = { $card-name } e mais { $count } para a coluna { $pile-number }
said-packet = { $top-name }, sobre { $all }
said-turns =
    { $count ->
        [1] Uma virada
       *[other] { $count } viradas
    }
said-refill = { $card-name } preenche a coluna { $pile-number }
said-goes-up = { $card-name } sobe
said-many-go-up =
    { $count ->
        [1] Uma carta sobe
       *[other] { $count } cartas sobem
    }
said-top =
    { $pile ->
        [reserve] Reserva: { $top-name }
        [column] Coluna { $pile-number }: { $top-name }
       *[waste] Descarte: { $top-name }
    }
said-empty =
    { $pile ->
        [reserve] Reserva: vazia
        [column] Coluna { $pile-number }: vazia
       *[waste] Descarte: vazio
    }
said-new-deal = Nova mão, com { $rank-the } como valor-base
said-undone =
    { $play ->
        [up] Desfeito: { $play-card-name } para a fundação
        [build] Desfeito: { $play-card-name } para a coluna { $play-column }
       *[turn] Desfeito: uma virada do monte
    }
said-turns-undone = Desfeito: { $count } viradas do monte
said-restart-undone = Desfeito: reinício
said-at-move =
    { $number ->
        [0] No início da mão
       *[other] Na jogada { $number }
    }
said-back-in-game = De volta à sua partida
said-other-window = A partida mudou em outra janela
said-finishing =
    { $count ->
        [1] A última carta sobe
       *[other] As últimas { $count } cartas sobem
    }
said-hint =
    { $play ->
        [up] Dica: { $play-card-name } para a fundação
        [build] Dica: { $play-card-name } para a coluna { $play-column }
       *[turn] Dica: vire o monte
    }

said-picked-up =
    { $count ->
        [0] Você pegou { $card-name }
       *[other] Você pegou { $card-name } e mais { $count }
    }
said-fits = Cabe { $any }
said-fits-nowhere = Não cabe em lugar nenhum
said-target =
    { $pile ->
        [column] na coluna { $pile-number }
       *[foundation] na fundação
    }
said-choice =
    { $count ->
        [0] { $card-name }: aperte { $key }, ou seta para cima ou para baixo para outra carta
       *[other] { $card-name } e mais { $count }: aperte { $key }, ou seta para cima ou para baixo para outra carta
    }
said-put-back = Carta devolvida

tracker = Cartas do monte já vistas, na ordem da próxima volta
tracked-turns-up = { $card-name }, aparece
tracked-if-taken = { $card-name }, só aparece se você tirar a carta do topo do descarte
tracked-unless-taken = { $card-name }, aparece se você não tirar a carta do topo do descarte
tracked-can-leave = { $card-name }, dá para jogar e trazer a carta coberta
said-can-leave = Dá para jogar: { $all }
tracked-unseen = Não vista
tracked-unseen-turns-up = Não vista, aparece
tracker-key-next-pass = Aparece na próxima volta
tracker-key-to-come = Vai aparecer
tracker-key-on-top = No topo agora
tracker-key-if-taken = Aparece se você tirar a do topo
tracker-key-can-leave = Dá para jogar
