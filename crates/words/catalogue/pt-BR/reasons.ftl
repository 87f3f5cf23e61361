reason-won = A partida está ganha
reason-stuck = Nenhuma jogada útil: a partida travou
reason-nothing-more-goes-up = Nenhuma jogada útil: mais nenhuma carta pode subir
reason-cannot-be-won = Não dá para ganhar, então esta jogada é pelos pontos
reason-look =
    { $count ->
        [1] Olhe antes: falta ver uma carta do monte
       *[other] Olhe antes: falta ver { $count } cartas do monte
    }
reason-hides-next-pass = Pule { $card-the }, ou { $wanted-the } não aparece na próxima volta
reason-hides-in-plan = Pule { $card-the }, ou { $wanted-the } não aparece quando o plano pede
reason-hides-after-plan = Pule { $card-the }, ou { $wanted-the } não aparece ao fim do plano
reason-takes-place = Deixe { $card-the }: { $top-on }, tomaria o lugar { $wanted-of }
reason-may-take-place = Deixe { $card-the } por ora: { $wanted-the } pode precisar { $top-of }
reason-takes-space = Deixe { $card-the }: guarde o espaço para { $wanted-the }
reason-removes-parent = Não suba { $card-the }: { $wanted-the } não poderia mais ir por cima
reason-covers = Deixe { $card-the }: por baixo, { $wanted-the } não poderia subir
reason-saves-space = Guarde a jogada { $card-of }: o plano libera { $wanted-the } sem ela
reason-keeps-for-unseen =
    Deixe { $card-the }: uma carta não vista pode precisar { $place ->
        [card] { $place-card-of }
        [space] do espaço
       *[foundation] ir por cima
    }
reason-would-regroup-unseen = Olhe antes: tirar { $card-the } reagruparia as cartas não vistas
reason-look-before-taking =
    { $count ->
        [1] Olhe antes: tirar { $card-the } agora custa um ponto de chance
       *[other] Olhe antes: tirar { $card-the } agora custa { $count } pontos de chance
    }
reason-skip-costs =
    { $count ->
        [1] Pule { $card-the }: tirar essa carta custa um ponto de chance
       *[other] Pule { $card-the }: tirar essa carta custa { $count } pontos de chance
    }
reason-skip-costs-cards = Pule { $card-the }: se tirar, a média de cartas que sobem cai { $tenths }
reason-nothing-plays = Não há o que jogar agora, então vire uma carta
reason-plays-can-wait = Vire uma carta antes: as outras jogadas podem esperar
reason-skip-loses-game = Pule { $card-the }: se tirar essa carta, você perde a partida
reason-turn-to =
    { $wanted-cap } { $when ->
        [next-pass] aparece na próxima volta
        [1] aparece a seguir
       *[other] aparece em { $when } viradas
    } e { $place ->
        [card] cabe { $place-card-on }
        [space] pode ocupar um espaço
       *[foundation] pode subir
    }
reason-turn-on = Vira o monte rumo à próxima jogada
reason-wins = Ganha a partida
reason-last-of-reserve = Joga a última carta da reserva
reason-turns-up-reserve-card = Revela a próxima carta da reserva
reason-frees-column = Libera uma coluna para { $card-the } da reserva
reason-sends-reserve-up = Deixa { $card-the } da reserva subir
reason-opens-space = Abre um espaço para qualquer carta do topo do descarte
reason-makes-place =
    { $pile ->
        [reserve] Cria lugar para { $card-the } da reserva
        [column] Cria lugar para { $card-the } da coluna { $pile-number }
        [stock] Cria lugar para { $card-the } do monte
       *[waste] Cria lugar para { $card-the }
    }
reason-lets-follow =
    { $pile ->
        [reserve] Deixa { $card-the } da reserva subir em seguida
        [column] Deixa { $card-the } da coluna { $pile-number } subir em seguida
        [stock] Deixa { $card-the } do monte subir em seguida
       *[waste] Deixa { $card-the } subir em seguida
    }
reason-uncovers-playable =
    { $place ->
        [card] Libera { $card-the }, que cabe { $place-card-on }
        [space] Libera { $card-the }, que pode ocupar um espaço
       *[foundation] Libera { $card-the }, que pode subir
    }
reason-uncovers = Libera { $card-the }
reason-regroups = Reagrupa o monte para que { $card-the } apareça
reason-leads-to-reserve = A primeira de { $count } jogadas para tirar { $card-the } da reserva
reason-starts-foundation = Começa uma nova fundação
reason-not-needed = Não resta carta que possa ir em cima { $card-of }
reason-scores = Sobe { $card-the } e rende 5 pontos
reason-thins-waste = Tira { $card-the } do descarte
reason-rearranges = Reorganiza as colunas para a próxima jogada
