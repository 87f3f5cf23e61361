button-challenge = Chamar para um duelo
button-challenge-another = Chamar outra pessoa
challenge-deal = Duelo com a mão { $deal }
challenge-sending-note = Seu rival joga as mesmas cartas e só depois vê suas jogadas. Vai tudo no link.
challenge-name = Seu nome (opcional)
challenge-field = A mensagem para enviar
button-send = Enviar
button-copy-to-send = Copiar para enviar
challenge-too-long = Esta partida tem jogadas demais para um link.
challenge-message =
    { $kind ->
        [answer] Aqui está minha resposta ao seu duelo de Canfield.
       *[challenge] Esta é a minha partida de paciência Canfield. Sua vez!
    }
    { $given }
    { $label }
    { $link }
link-broken-challenge = O duelo nele está cortado ou alterado. Peça o link inteiro de novo.
challenge-title = Um duelo
challenge-you = Você
challenge-friend = Seu rival
challenge-player = Jogador { $number }
challenge-won =
    { $kind ->
        [helped] Vitória com ajuda
       *[unaided] Vitória
    }
challenge-win = { $label } em { $cause }
challenge-cards-up = { $count } de 52 cartas nas fundações
challenge-aim =
    { $kind ->
        [gold] Para superar, ganhe o ouro em menos tempo.
        [medal] Para superar, ganhe uma medalha melhor, ou a mesma em menos tempo.
        [unaided] Para superar, vença sem ajuda em menos tempo.
        [helped] Para superar, vença sem ajuda ou em menos tempo.
       *[cards] Para superar, suba mais cartas, se a mão permitir.
    }
challenge-hidden = Você joga as mesmas cartas. As jogadas da outra partida ficam ocultas até a sua terminar.
challenge-end-first = Para comparar as partidas agora, é preciso encerrar a sua.
button-end-and-compare = Encerrar e comparar
button-compare-earlier = Comparar com minha partida anterior
challenge-to-beat = A superar: { $label }
challenge-settled = Esta partida já terminou, e o resultado fica.
button-compare = Comparar
challenge-side-by-side = Lado a lado
challenge-you-lead = Você fica na frente
challenge-leads = { $label } fica na frente
challenge-tie = Empate
challenge-graphs =
    { $kind ->
        [cards] Cartas esperadas
       *[chance] Chance de ganhar
    }
challenge-graph-ends = no início, { $label }; no fim, { $cause }
challenge-no-graphs = O treinador não está disponível, então os gráficos estão incompletos.
challenge-parting = Onde se separaram
challenge-no-parting = As mesmas jogadas
challenge-move = { $label } (jogada { $number })
challenge-ended = fim da partida
challenge-game-of = { $label }: { $cause }
challenge-part-here = Aqui as partidas se separam.
button-step-through = Passo a passo
button-other-game = A outra partida
challenge-senders-word = O tempo e a medalha de um link são informados por quem o envia.
challenge-help-sticks = Repetir esta mão agora conta como partida com ajuda.
challenge-answer = Sua resposta
