timeline = Linha do tempo
timeline-move = Jogada
timeline-position = { $number } de { $total }
timeline-back = Voltar um passo
timeline-play = Reproduzir a linha
timeline-pause = Pausar a linha
timeline-forward = Avançar um passo
timeline-loss = Ir à jogada da derrota
timeline-done = Pronto

step-play =
    { $play ->
        [up] subir { $play-card-the }
        [build] pôr { $play-card-the } na coluna { $play-column }
       *[turn] virar o monte
    }
step-turn-to = virar até { $card-the }

win-playing =
    { $kind ->
        [even] Uma linha que empata, conhecendo as cartas.
       *[win] Uma linha que ganha, conhecendo as cartas.
    }
win-next = A seguir: { $label }.
win-over =
    { $kind ->
        [even] Assim se empata. Sua partida está como você deixou.
       *[win] Assim se ganha. Sua partida está como você deixou.
    }
plan-next = Plano, passo { $number } de { $total }: { $label }.
plan-ends-unseen = O último passo é { $label }, o que revela uma carta que você não viu.
plan-over = Esse é o plano. Sua partida está como você deixou.
better-next = A linha melhor: { $label }.
better-over = Essa é a linha melhor.

graph-chance = Chance { $percent }%
graph-accuracy = Precisão { $number }%
graph-position = { $number } de { $total }. { $label }
key-played = Sua jogada
key-better = Jogada melhor
key-named = Carta citada
key-named-in-pile = Oculta nesta pilha
key-mistake = Erro
key-find = Acerto
key-luck = Acaso
key-losing-move = Jogada da derrota
key-break-even = Empate

button-show-plan = Ver o plano
button-try-again = Tentar de novo
button-ask-again = Perguntar de novo
button-explain = Por quê?
button-reveal = Mostrar
button-watch-better = Assistir
button-next-mistake = Próximo erro
button-next-find = Um acerto
button-back-to-review = Voltar à análise

review-looking = Analisando a partida, conhecendo todas as cartas…
review-lost-it =
    { $kind ->
        [mistake] Erro: a jogada { $number } ({ $label }) custou a vitória.
        [luck] Azar: a jogada { $number } ({ $label }) custou a vitória.
       *[unjudged] A jogada { $number } ({ $label }) custou a vitória.
    }
review-mistake = Erro: a jogada { $number } ({ $label }) tirou { $count } pontos da sua chance.
review-mistake-turns = Erro: virar em vez de jogar, da jogada { $first } à { $last }, baixou em { $tenths } a média de cartas.
review-mistake-alone = Erro: a jogada { $number } ({ $label }).
review-next-time = Da próxima vez: { $label }.
review-habit-kept = Bom hábito: { $label }.
review-find = Boa: a jogada { $number } ({ $label }).
review-obvious = A óbvia ({ $label }) tiraria { $count } pontos da sua chance.
review-obvious-cards = A óbvia ({ $label }) baixaria em { $tenths } a média de cartas.
review-obvious-loses = A óbvia ({ $label }) custaria a partida.
review-seen-cost = Pelas cartas que você viu, isso tirou { $count } pontos da sua chance.
review-seen-cost-cards = Pelas cartas que você viu, jogar assim baixou em { $tenths } a média de cartas.
review-better = Melhor: { $label }.
review-better-skip = Melhor: pular { $card-the } e virar até { $wanted-the } ficar no topo.
review-swing =
    { $kind ->
        [good] Sorte: as cartas que apareceram levaram sua chance de { $first }% a { $last }%.
       *[bad] Azar: as cartas que apareceram levaram sua chance de { $first }% a { $last }%.
    }
review-mistakes =
    { $count ->
        [0] Pelas cartas que você viu, não houve erro claro.
        [1] Pelas cartas que você viu, houve um erro.
       *[other] Pelas cartas que você viu, houve { $count } erros.
    }
review-finds = Uma estrela no gráfico marca uma jogada difícil que você achou.
retry-task = Ache uma jogada melhor que { $label }.
retry-may-turn = Vire o monte se precisar.
retry-goes-on = Isso ainda não decide nada.
retry-keeps-win =
    { $kind ->
        [even] Sim: depois disso, ainda dá para empatar.
       *[win] Sim: depois disso, ainda dá para ganhar.
    }
retry-is-good = Sim: assim você perde pouco ou nada.
retry-loses = Essa também perde. { $cause }
retry-loses-unexplained = Essa também perde.
retry-costs = Isso tira { $count } pontos da sua chance.
retry-unknown = A busca se esgotou antes de avaliar isso.
coach-unfinished = O treinador não conseguiu terminar a avaliação.
sentence-pair = { $label } { $cause }
review-never =
    { $kind ->
        [even] Nunca deu para empatar nesta mão.
       *[win] Esta mão nunca teve solução. A culpa não foi sua.
    }
review-kept =
    { $kind ->
        [even] Nenhuma jogada impediu o empate.
       *[win] Nenhuma jogada custou a vitória.
    }
review-before-loss =
    { $kind ->
        [even] Aqui ainda dava para empatar, até a jogada { $number }.
       *[win] Aqui dava para ganhar. A jogada { $number } foi fatal.
    }
review-after-loss = Perdida desde a jogada { $number }.
review-lost-between = Perdida entre as jogadas { $first } e { $last }. A busca se esgotou ali.
review-winnable-through =
    { $kind ->
        [even] Dava para empatar até a jogada { $number }. Depois, a busca se esgotou.
       *[win] Dava para ganhar até a jogada { $number }. Depois, a busca se esgotou.
    }
review-lost-by = Já perdida na jogada { $number }. Antes disso, a busca se esgotou.
review-ran-out = A busca se esgotou sem achar a jogada fatal.
