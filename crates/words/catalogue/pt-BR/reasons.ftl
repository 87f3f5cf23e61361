reason-won = A partida está ganha
reason-stuck = Nenhuma jogada útil: a partida travou
reason-nothing-more-goes-up = Nenhuma jogada útil: mais nenhuma carta pode subir
reason-cannot-be-won = Não dá para ganhar, então esta jogada é pelos pontos
reason-look =
    { $count ->
        [1] Olhe antes: falta ver uma carta do monte
       *[other] Olhe antes: falta ver { $count } cartas do monte
    }
reason-leave =
    { $count ->
        [1] Deixe { $card-the } por ora: falta ver uma carta do monte
       *[other] Deixe { $card-the } por ora: falta ver { $count } cartas do monte
    }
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
reason-skip-keeps-room = Pule { $card-the } e mantenha as colunas, mas a diferença é pequena
reason-nothing-plays = Não há o que jogar agora, então vire uma carta
reason-plays-can-wait = Vire uma carta antes: as outras jogadas podem esperar
reason-skip-loses-game = Pule { $card-the }: se tirar essa carta, você perde a partida
reason-skip-loses-card = Pule { $card-the }: tirar essa carta deixa { $wanted-the } fora de alcance
reason-skip-costs-little = Pule { $card-the } e espere { $wanted-the }, mas a diferença é pequena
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
