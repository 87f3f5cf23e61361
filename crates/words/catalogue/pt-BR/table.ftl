game-title = Paciência Canfield
table = Mesa
count-stock = Monte
count-reserve = Reserva
order-of-ranks = Ordem das fundações: { $parts }

stat-time = Tempo
stat-moves = Jogadas
stat-score = Pontos
stat-deal = Mão
stat-daily = Do dia
stat-practice = Treino
stat-day = { $day }
button-new-game = Novo jogo
button-deals = Mãos
button-restart = Do início
button-undo = Desfazer
button-redo = Refazer
button-hint = Dica
button-outlook = Ainda ganho?
button-today-short = Hoje
button-learn-short = Lições
button-outlook-tooltip = { $label } Olha todas as cartas
button-pause = Pausar
button-statistics = Estatísticas
button-settings = Ajustes
button-help = Ajuda
tooltip-with-key = { $label } ({ $cause })
key-name =
    { $kind ->
        [shift] Shift
        [enter] Enter
        [escape] Esc
       *[control] Ctrl
    }
key-with-control = { $label }+{ $key }

button-finish = Concluir
button-show-win = Ver solução
button-rewind = Retroceder
button-play-from-here = Jogar daqui
button-review = Analisar
button-result = Resultado
button-turn-to = Virar até ela
button-turn-to-named = Até { $card-the }

refuse-nothing-to-turn = O monte e o descarte estão vazios
refuse-no-passes-left = Essa foi a última volta no monte
refuse-face-down = Essa carta está fechada
refuse-covered-in-waste = Só se joga o topo do descarte
refuse-covered-in-reserve = Só se joga o topo da reserva
refuse-no-such-column = Este jogo não tem essa coluna
refuse-covered-in-column = Só a carta do topo da coluna sobe
refuse-already-up = As cartas nunca voltam da fundação
refuse-not-base-rank = As fundações começam com { $rank-the }
refuse-not-next-up = A fundação de { $suit } precisa agora { $card-of }
refuse-same-column = A carta já está nessa coluna
refuse-part-of-column =
    { $kind ->
        [fixed] Só se move a coluna inteira
       *[can-relax] Só se move a coluna inteira. A regra Flexível, em Ajustes, deixa mover parte
    }
refuse-space-needs-waste-card = Coluna vazia só aceita carta do descarte
refuse-does-not-build =
    { $kind ->
        [red] { $top-cap } aceita { $rank-red }
        [black] { $top-cap } aceita { $rank-black }
        [same] { $top-cap } aceita { $rank-the } do mesmo naipe
       *[any] { $top-cap } aceita qualquer { $rank }
    }
refuse-takes-no-cards =
    { $pile ->
        [reserve] A reserva não recebe cartas
        [stock] O monte não recebe cartas
       *[waste] O descarte só recebe cartas do monte
    }
refuse-no-place = Ainda não há lugar para { $card-the }
refuse-no-place-for-column = Ainda não há lugar para essa coluna
refuse-nothing-held = Pegue uma pilha primeiro
refuse-empty-pile = Essa pilha está vazia

tip-base-rank = Estas quatro fundações começam com { $rank-the }. Complete cada naipe para ganhar.
tip-refill = Uma coluna vazia recebe na hora uma carta desta pilha. Tente usar todas.
tip-wrap-in-column = A ordem é circular: o Rei vai sobre o Ás.
tip-wrap-on-foundation = A ordem é circular: depois do Rei, esta pilha aceita o Ás.
tip-turn-over = Toque aqui para passar estas cartas de novo, quantas vezes quiser.
tip-regroup = As bolinhas mostram quais cartas aparecem na próxima volta se você tirar { $card-the }.
offer-welcome = Esta mão tem solução. Primeira vez?
offer-welcome-no-peeking = Dá para ganhar esta mão sem espiar.
offer-tracker = Quer que a mesa lembre estas cartas para você?
buried-regroup =
    { $count ->
        [1] { $card-cap } aparece quando sair uma carta anterior.
       *[other] { $card-cap } aparece quando saírem { $count } cartas anteriores.
    }
buried-or-uncover = Ou jogue { $top-the }, logo acima.
buried-none-plays = Nenhuma pode ser jogada ainda.
buried-uncover =
    { $count ->
        [1] { $card-cap } fica no topo quando sair a carta de cima.
       *[other] { $card-cap } fica no topo quando saírem as { $count } cartas de cima.
    }
buried-top-waits = Ainda não dá para jogar { $top-the }.
button-show-tracker = Mostrar
button-decline = Agora não

notice-won = Todas as 52 subiram.
notice-finish = O resto sobe sozinho.
notice-stuck = Sem jogadas.
notice-final-score = Nenhuma carta sobe mais.
lost-cards-up = Subiram
lost-of-all = { $count } de 52
notice-restarted = Reiniciada. Desfazer cancela isso.
notice-practice = Você já jogou esta mão, então agora é treino.
notice-custom = Partida fora das estatísticas.
notice-graded = Conhecendo as cartas, este baralho tem solução. Dificuldade: { $label }.
button-grade = Avaliar
notice-loading = Carregando as mãos…
notice-loading-sheet = Carregando…
notice-any-shuffle = As mãos com solução não carregaram, então esta é aleatória.
notice-thinking = Pensando…
notice-coach-failed = O treinador está indisponível agora. Pode seguir jogando.
outlook-yes =
    { $kind ->
        [even] Sim: conhecendo as cartas, ainda dá para empatar.
       *[win] Sim: conhecendo as cartas, dá para ganhar.
    }
outlook-not-any-more = Não dá mais, nem conhecendo as cartas.
outlook-never =
    { $kind ->
        [even] Nunca deu para empatar nesta mão, nem conhecendo as cartas.
       *[win] Esta mão nunca teve solução, nem conhecendo as cartas.
    }
outlook-unknown = Não se sabe: mesmo vendo tudo, a busca se esgotou.
rewound =
    { $number ->
        [0] De volta ao início
       *[other] De volta à jogada { $number }
    }, onde { $kind ->
        [even] ainda dá para empatar.
       *[win] ainda dá para ganhar.
    }
rewound-avoid = Evite { $label }.
hint-loses = Conhecendo todas as cartas, { $label } perde.
rewind-ran-out = A busca se esgotou antes de achar uma posição para onde voltar.

button-dismiss = Fechar
button-update = Atualizar o jogo
alert-update = Há uma nova versão. Sua partida será mantida.
alert-not-saving = O armazenamento do navegador está bloqueado ou cheio, e nada está sendo salvo. Exporte suas partidas em Estatísticas para guardá-las.
alert-damaged =
    { $kind ->
        [game] Não foi possível ler toda a sua partida salva.
        [settings] Não foi possível ler todos os seus ajustes salvos.
        [statistics] Não foi possível ler todas as suas estatísticas salvas.
        [history] Não foi possível ler todas as jogadas das partidas recentes.
        [drafts] Não foi possível ler tudo o que você tinha digitado.
        [bookmarks] Não foi possível ler toda a lista das mãos que você recebeu.
        [tips] Não foi possível ler toda a lista das orientações que você viu.
        [exercises] Não foi possível ler todas as suas jogadas nas lições e nos problemas.
        [mistakes] Não foi possível ler todos os erros das suas partidas.
        [unstudied] Não foi possível ler por inteiro uma partida à espera de análise.
        [answers] Não foi possível ler por inteiro suas respostas a duelos.
       *[progress] Não foi possível ler toda a lista de lições e problemas que você fez.
    } Uma cópia foi guardada, e o resto foi mantido.
alert-newer = Uma versão mais nova do Canfield salvou parte dos seus dados. Eles ficam como estão: recarregue ou atualize para usá-los.
alert-bad-link = Não é possível abrir esse link. { $cause }
alert-no-daily-deals = As mãos do dia não carregaram. Verifique a conexão e tente de novo.
alert-part-not-loaded = Essa parte do jogo não carregou. Verifique a conexão e tente de novo.
alert-no-language = Esse idioma não carregou. Verifique a conexão e tente de novo.
alert-backup = O navegador pode apagar suas partidas após uma semana sem visitas. Para guardá-las, exporte-as de vez em quando, ou adicione o Canfield à tela inicial e importe-as lá.

not-a-deal = “{ $given }” não é um número de mão: as mãos vão de 1 a { $deal }.
not-a-choice = “{ $given }” não é uma opção para { $key }: use { $any }.
not-a-card = “{ $given }” não é uma carta: escreva o valor e o naipe, como A♠, 7♥ ou Rei de paus.
in-line = Linha { $number }: { $cause }
no-cards = Não há cartas neste texto. Escreva o valor e o naipe de cada uma, como A♠, 7♥ ou Rei de paus.
deck-of-other-game = Esse link é de um jogo com outra disposição. Escolha antes esse jogo: { $label }.
not-a-move = A jogada { $number }, “{ $given }”, não é válida: escreva D, 7H-F ou 7H-3.
illegal-move = A jogada { $number }, { $given }, não é permitida. { $cause }.
card-doubled = { $card-cap } está duas vezes no baralho.
card-missing = O baralho tem { $count } das 52 cartas, e falta { $card-the }.
card-doubled-for = { $card-cap } está duas vezes no baralho, e falta { $wanted-the }.
card-has-two-readings = “{ $given }” aparece duas vezes, e pode ser { $card-the } ou { $wanted-the }. Escreva essas duas cartas como estão aqui.
link-too-long = Ele é longo demais: o limite é de { $count } caracteres.
link-wrong-draw = { $label } só se joga com Vira { $count }.
link-deal-and-deck = Ele tem ao mesmo tempo uma mão e um baralho.
link-only-moves = Ele tem jogadas, mas não tem mão nem baralho.
link-puzzle-and-game = Ele tem um problema e também uma partida.
link-no-such-puzzle = Não há problema chamado “{ $given }”.
text-too-long = O texto é longo demais: o limite é de 1 MB.
pile-unknown = “{ $given }” não é uma pilha: escreva foundation, reserve, columns e stock.
pile-missing = Falta a linha de “{ $key }”.
pile-repeated = Há duas linhas de “{ $key }”.
pile-size = O número de cartas de “{ $key }” deve ser { $total }, mas é { $count }.
pile-starters = Neste jogo, a linha de “foundation” tem as quatro cartas de valor { $rank }.
not-solvitaire = Parece um arquivo de mão do Solvitaire, mas está incompleto, danificado ou é de outro tipo.
verbatim = { $given }
