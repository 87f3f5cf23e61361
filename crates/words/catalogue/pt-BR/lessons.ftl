level-name =
    { $kind ->
        [easy] Fácil
        [medium] Médio
       *[hard] Difícil
    }
stat-lesson = Lição
stat-puzzle = Problema
button-learn = Aprender
button-next-lesson = Próxima lição
button-try-puzzle = Tentar problema
button-next-puzzle = Outro problema
button-skip-puzzle = Pular
button-leave-exercise = Voltar ao jogo

lesson-follow-arrow = Essa não, por enquanto. Siga a seta.
lesson-turn-first = Essa não, por enquanto. Toque no monte.

lesson-base-title = O valor-base e a ordem circular
lesson-base-start = A Q♥ saiu lá no alto, então as quatro pilhas de lá começam pela Dama. Toque na Q♠ para subi-la.
lesson-base-build = Essas pilhas são as fundações. Cada uma cresce no seu naipe: jogue o K♥ sobre a Q♥.
lesson-base-wrap = Depois do Rei vem o Ás. Suba o A♥.
lesson-base-column = As quatro colunas decrescem em cores alternadas, também em ordem circular. Ponha o K♦ sobre o A♠.
lesson-base-moral = Você ganha quando as 52 cartas sobem. Cada mão tem seu valor-base, então procure-o primeiro.

lesson-columns-title = Colunas inteiras
lesson-columns-build = A coluna aceita a carta um valor abaixo, da outra cor. Ponha o 8♥ no 9♠.
lesson-columns-whole = Uma coluna só se move inteira. Leve o 9♠, com o 8♥ em cima, para o 10♦.
lesson-columns-again = Cada espaço recebe na hora uma carta nova. Veio o J♣, então a coluna inteira do 10♦ pode ir para lá.
lesson-columns-moral = Juntar colunas traz cartas novas ao jogo. Mas uma carta coberta espera até as de cima subirem.

lesson-reserve-title = A reserva e os espaços
lesson-reserve-top = A reserva começa com 13 cartas, e só se joga a do topo. Restam três: ponha o 8♥ no 9♣.
lesson-reserve-refill = Agora leve o 6♦ para o 7♣ e veja a reserva preencher o espaço.
lesson-reserve-last = A Q♣ é a última da reserva. Ela cabe no K♥.
lesson-reserve-space = Sem a reserva, os espaços ficam vazios. Abra um: leve o 7♣ para o 8♥.
lesson-reserve-fill = Só a carta do topo do descarte, que você vira do monte, pode ocupar um espaço. Vire o monte e ponha o 10♦ ali.
lesson-reserve-moral = Esvazie a reserva primeiro. Na maioria das derrotas, sobram cartas presas nela.

lesson-stock-title = Percorrer o monte
lesson-stock-turn = Toque no monte, a pilha fechada no canto. Ele vira três cartas para o descarte.
lesson-stock-top = Só se joga a do topo. O 5♠ começa uma fundação.
lesson-stock-uncovered = Isso libera o 9♥, que cabe no 10♣.
lesson-stock-look = Olhar não custa nada. Vire todas as outras: a fileira de cartas pequenas guarda a ordem.
lesson-stock-over = Toque no lugar vazio para desvirar o descarte. Faça isso quantas vezes quiser.
lesson-stock-moral = A ordem nunca muda, e as cartas claras aparecem na próxima volta. Quem joga bem olha tudo uma vez antes de jogar.

lesson-skip-title = Pular uma carta
lesson-skip-take = O 6♥ da reserva precisa do 7♠, que é o sétimo do monte e nunca fica no topo. Tire o 9♣, e o 7♠ passa a sexto.
lesson-skip-turn = Aparece uma carta a cada três, então o 7♠ virá na próxima volta. Vire o monte.
lesson-skip-leave = O 4♠ cabe, mas tirá-lo deixaria o 7♠ em quinto, coberto de novo. Pule-o e vire até o 7♠.
lesson-skip-reward = Aí está. Ponha o 7♠ no 8♦, e o 6♥ por cima.
lesson-skip-moral = Cada carta que você tira desloca todas as seguintes. Saber quando pular uma é o segredo do Canfield.

lesson-ending-title = O final
lesson-ending-turn = A reserva acabou, e você guardou um espaço para a hora certa. Vire o monte.
lesson-ending-space = O 10♦ é o próximo a subir, e está sob duas cartas. Ponha o K♦ no espaço.
lesson-ending-order = A Q♣ pode subir depois do J♣. Suba as duas cartas.
lesson-ending-free = O 10♦ está livre. Suba o resto, virando o monte quando precisar.
lesson-ending-moral = Vitória! Guarde o espaço até ele liberar uma carta necessária. Na partida, Concluir joga as últimas por você.

puzzle-win = Ganhe a partida.
puzzle-leave-reserve = Tire { $card-the } da reserva.
puzzle-cards-up = Chegue a { $count } cartas nas fundações.
puzzle-go-up = Leve { $card-the } à fundação.
puzzle-has-trap = Não basta jogar tudo o que cabe.
puzzle-solved = Resolvido.
puzzle-failed = Agora não dá mais. { $cause }
puzzle-failed-unexplained = Agora não dá mais, com nenhuma jogada.
puzzle-hint = Tente { $label }.
