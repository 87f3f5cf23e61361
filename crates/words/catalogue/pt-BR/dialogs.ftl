button-close = Fechar
paused = Em pausa
button-resume = Continuar

leave-title = Sair desta partida?
leave-text =
    { $kind ->
        [payout] Você saca o que ela rendeu até agora.
        [practice] É um treino, então não altera as estatísticas.
        [counted] Ela já foi contada, então sair não altera as estatísticas.
       *[loss] Você ainda não ganhou, então ela contará como derrota.
    }
leave-no = Continuar
leave-yes = Sair
show-win-title = Ver uma solução?
show-win-text = Depois que você vir a linha, esta partida será contada, mas não como vitória, e não concluirá nenhuma mão do dia.
show-win-yes = Mostrar
change-mode-title = A partir de quando?
change-mode-text =
    { $kind ->
        [payout] Uma partida mantém as regras até o fim. Mudar agora começa outra, e você saca o que esta rendeu.
        [loss] Uma partida mantém as regras até o fim. Mudar agora começa outra, e esta conta como derrota.
       *[other] Uma partida mantém as regras até o fim, então mudar agora começa outra.
    }
change-mode-no = Da próxima mão
change-mode-yes = Agora
reset-title = Zerar as estatísticas?
reset-text = Todas as partidas registradas serão apagadas, em todos os modos, assim como seus ratings, o calendário, o saldo, seus erros e o diagnóstico. Não é possível desfazer.
reset-text-with-unread = { $label } As cópias guardadas de dados danificados também serão apagadas.
reset-no = Manter
reset-yes = Apagar
replace-game-title = Jogar a partida do arquivo?
replace-game-text =
    { $kind ->
        [payout] O arquivo tem outra partida em andamento. Se ficar com ela, você saca o que a sua rendeu.
        [loss] O arquivo tem outra partida em andamento. Se você ficar com ela, a sua conta como derrota.
       *[other] O arquivo tem outra partida em andamento. Se ficar com ela, você sai da sua.
    }
replace-copy-text = Esta partida seguiu de outro jeito no arquivo. Aqui: { $label }. No arquivo: { $cause }. Só uma pode ficar na mesa.
copy-stands = { $number } pontos na jogada { $total }
replace-game-no = Manter a minha
replace-game-yes = Usar a do arquivo
replace-settings-title = Usar os ajustes do arquivo?
replace-settings-text = Eles são diferentes dos que você escolheu aqui.
replace-settings-no = Manter os meus
replace-settings-yes = Usar os do arquivo

result-won = Você ganhou
medal-name =
    { $kind ->
        [gold] Ouro
        [silver] Prata
       *[bronze] Bronze
    }
result-medal =
    { $kind ->
        [gold] Ouro: sem ajuda e sem segunda olhada.
        [earlier-play] Prata, pois você já tinha jogado esta mão.
        [went-back] Prata, pois você voltou depois de ver uma carta oculta.
       *[help] Bronze, pois você teve ajuda.
    }
result-plays = Lances
result-plays-with-par = Lances (par { $count })
result-rating = Rating
result-not-counted = Todas subiram
result-casino-pays = Cassino paga
result-par-awaited = …
amount = ${ $dollars }
result-line-was-shown = O solucionador já tinha mostrado a linha, então não conta como vitória.
result-practice = Foi um treino, e não altera as estatísticas.
result-not-saved = Não foi possível salvar: o armazenamento deste navegador está bloqueado ou cheio.
aid-help = ajuda
aid-undo = Desfazer
aid-restart = reinício
result-bests = Novo recorde: { $parts }
best-time-item = melhor tempo
fewest-moves-item = menos jogadas
streak-item = { $count } vitórias seguidas

share-result-field = Seu resultado
button-copy-result = Copiar resultado
button-copy = Copiar
button-share-result = Compartilhar
share-link-field = Link desta mão
share-position-field = Link desta posição
button-copy-position = Copiar posição
button-copy-link = Copiar link
copied = Copiado.
copy-by-hand = O texto está selecionado, pronto para copiar.
shared-result =
    Canfield, mão do dia, { $date }
    { $given }
    { $label }
    { $link }
shared-without-help =
    Ganhei em { $time } e { $count ->
        [1] 1 jogada
       *[other] { $count } jogadas
    }, sem ajuda{ $kind ->
        [later] , em nova tentativa
       *[first] {""}
    }
shared-with =
    Ganhei em { $time } e { $count ->
        [1] 1 jogada
       *[other] { $count } jogadas
    }, com { $all }{ $kind ->
        [later] , em nova tentativa
       *[first] {""}
    }

deals-title = Escolha uma mão
deals-difficulty = Dificuldade
deals-fresh-note = “Novo jogo” segue estas escolhas.
difficulty-name =
    { $kind ->
        [easy] Fácil
        [medium] Média
        [hard] Difícil
        [any-shuffle] Aleatória
       *[at-my-level] No meu nível
    }
difficulty-note =
    { $kind ->
        [easy] Tem solução e perdoa erros
        [medium] Tem solução e pede cuidado
        [hard] Tem solução, mas pode exigir sorte
        [any-shuffle] Pode ser impossível
       *[at-my-level] Tem solução e segue seus resultados
    }
button-deal = Jogar
deals-by-number = Por número
deal-number = Número da mão
deal-number-example = 1 a { $deal }, ou um link
button-play = Jogar
button-earlier-month = Mês anterior
button-later-month = Mês seguinte
calendar-month = { $month }
calendar-weekday = { $weekday }
calendar-day = { $date }
calendar-day-won = { $date }, vitória: { $label }
calendar-day-under-way = { $date }, em andamento
today-deal = Mão do dia
today-puzzle = Problema do dia
today-won-in = Vitória em { $time }
today-under-way = Em andamento
today-not-won = Ainda dá para ganhar em outra tentativa
today-solved = Resolvido
today-note = A mão tem solução e é igual para todos que jogam { $mode-rules }, { $mode-draw }, { $mode-autoplay }.
badge-name =
    { $kind ->
        [gold] Insígnia de ouro
        [silver] Insígnia de prata
       *[bronze] Insígnia de bronze
    }
badge-not-earned = { $label }, ainda não conquistada
badge-days = { $count } dias
badge-note = Um dia que já passou conta mesmo se você ganhar depois.
badges-earlier = Suas insígnias
daily-title = Mão do dia, { $date }
daily-streak = Dias seguidos
calendar-month-count = { $count } de { $total } dias com vitória
calendar-win = { $date }: vitória em { $time }.
button-play-again = Jogar de novo
deals-this = Esta mão
deals-this-note = Mão { $deal } · { $label } · { $mode-rules }, { $mode-draw }, { $mode-autoplay }
deals-this-deck-note = Seu baralho · { $mode-rules }, { $mode-draw }, { $mode-autoplay }
deals-own-deck = Um baralho de verdade
deals-own-deck-field = Seu baralho
deals-own-deck-note = Digite ou cole as quatro pilhas: a reserva de baixo para cima, as colunas a partir da esquerda, o monte na ordem em que é virado. Também servem as 52 cartas na ordem de distribuição, ou o JSON do Solvitaire.
button-play-deck = Usar este baralho
