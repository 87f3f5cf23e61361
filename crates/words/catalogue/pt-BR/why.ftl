why-reserve = { $card-cap } nunca sairá da reserva.
why-hidden-reserve = Uma carta que você não tinha visto nunca sairá da reserva.

why-no-parent =
    { $card-cap } da reserva não sai sem { $kind ->
        [red] { $rank-red }
       *[black] { $rank-black }
    }. { $cause }
why-no-parent-later =
    Quando aparecer, { $card-the } da reserva não sairá sem { $kind ->
        [red] { $rank-red }
       *[black] { $rank-black }
    }. { $cause }
why-one-parent =
    { $snag ->
        [up] { $snag-card-cap } já subiu.
        [buried] { $snag-card-cap } está mais abaixo na reserva.
        [covered] { $snag-blocker-cap } cobre { $snag-card-the } primeiro.
        [no-place] { $snag-card-cap } não acha lugar nas colunas.
       *[never-turns-up] { $snag-card-cap } nunca chega ao topo do descarte.
    }
why-parents-alike =
    { $snag ->
        [up] As duas cartas já subiram.
        [buried] Ambas estão mais abaixo na reserva.
        [no-place] Nenhuma das duas acha lugar nas colunas.
       *[never-turns-up] Nenhuma das duas chega ao topo do descarte.
    }
why-parents =
    { $snag ->
        [up] { $snag-card-cap } já subiu
        [buried] { $snag-card-cap } está mais abaixo
        [covered] { $snag-blocker-cap } cobre { $snag-card-the } primeiro
        [no-place] { $snag-card-cap } não acha lugar nas colunas
       *[never-turns-up] { $snag-card-cap } nunca fica no topo do descarte
    }, e { $twin ->
        [up] { $twin-card-the } já subiu.
        [buried] { $twin-card-the } está no meio da reserva.
        [covered] { $twin-blocker-the } cobre { $twin-card-the } primeiro.
        [no-place] { $twin-card-the } não acha lugar nas colunas.
       *[never-turns-up] { $twin-card-the } nunca fica no topo do descarte.
    }

why-no-space-by-moving =
    { $card-cap } da reserva não sai sem um espaço. { $top-cap } abriria um indo para { $snag-card-the }, { $snag ->
        [up] que já subiu.
        [buried] que está na reserva.
        [covered] que { $snag-blocker-the } já cobriu.
        [no-place] que não acha lugar nas colunas.
       *[never-turns-up] que nunca chega ao topo do descarte.
    }
why-no-space-by-going-up =
    { $card-cap } da reserva não sai sem um espaço. { $top-cap } abriria um subindo depois { $snag-card-of }, { $snag ->
        [buried] que está na reserva.
        [covered] que { $snag-blocker-the } cobre para sempre.
       *[never-turns-up] que nunca chega ao topo do descarte.
    }

why-missed =
    { $card-cap } da reserva não tem saída. { $snag ->
        [up] A solução era empilhar { $snag-card-on }, que já subiu.
        [covered] A solução era empilhar { $snag-card-on }, que { $snag-blocker-the } já cobriu.
       *[never-turns-up] A solução era jogar { $snag-card-the }, que agora nunca chega ao topo do descarte.
    }
why-hidden-missed =
    Uma carta oculta não tem saída. { $snag ->
        [up] A solução era empilhar { $snag-card-on }, que já subiu.
        [covered] A solução era empilhar { $snag-card-on }, que { $snag-blocker-the } já cobriu.
       *[never-turns-up] A solução era jogar { $snag-card-the }, que agora nunca chega ao topo do descarte.
    }

why-reserve-waits =
    { $card-cap } da reserva não tem saída. { $snag ->
        [buried] Está sobre { $snag-card-the }, que precisa subir antes.
        [covered] Para subir, precisa { $snag-card-of }, que { $snag-blocker-the } cobre para sempre.
       *[never-turns-up] Para subir, precisa { $snag-card-of }, que nunca chega ao topo do descarte.
    }
why-reserve-waits-later =
    Quando aparecer, { $card-the } da reserva não terá saída. { $snag ->
        [covered] Para subir, precisa { $snag-card-of }, que { $snag-blocker-the } já terá coberto de vez.
       *[never-turns-up] Para subir, precisa { $snag-card-of }, que já não chegará ao topo do descarte.
    }

why-foundation = { $card-cap } nunca vai subir.
why-hidden-foundation = Uma carta que você não tinha visto nunca vai subir.
why-out-of-reach =
    { $card-cap } nunca vai subir. { $snag ->
        [covered] { $snag-blocker-cap } está por cima e nunca poderá sair.
        [trapped] No descarte, fica sempre sob { $snag-blocker-the }, que nunca poderá sair.
       *[never-turns-up] Nunca chega ao topo do descarte.
    }
why-waits =
    { $card-cap } nunca vai subir. { $snag ->
        [covered] { $snag-blocker-cap } prende { $snag-card-the }, que precisa subir antes.
        [trapped] Precisa { $snag-card-of }, que no descarte fica sempre sob { $snag-blocker-the }, uma carta que nunca poderá ser jogada.
       *[never-turns-up] Precisa { $snag-card-of }, que nunca chega ao topo do descarte.
    }
why-too-late =
    { $card-cap } nunca vai subir. { $snag ->
        [covered] Quando { $wanted-the } subir, { $snag-blocker-the } estará cobrindo { $snag-card-the } de vez.
       *[never-turns-up] Quando { $wanted-the } subir, { $snag-card-the } não chegará mais ao topo do descarte.
    }
