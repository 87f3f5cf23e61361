deck-pile =
    { $kind ->
        [foundation] Fundação
        [reserve] Reserva, de baixo para cima
        [columns] Colunas
       *[stock] Monte, de cima para baixo
    }
deck-place =
    { $kind ->
        [foundation] Fundação
        [reserve-bottom] Reserva, carta de baixo
        [reserve] Reserva, carta { $number }
        [reserve-top] Reserva, carta do topo
        [columns] Coluna { $number }
        [stock-top] Monte, carta do topo
       *[stock] Monte, carta { $number }
    }
deck-place-filled = { $label }: { $card-name }
deck-place-empty = { $label }: sem carta
deck-grid = Todas as 52 cartas
deck-card-used = { $card-name }, já na mesa
deck-count = { $count }/52
deck-complete = O baralho está completo
deck-check-text = Confira o texto
deck-how-to-begin = Toque na carta que está ali na sua mesa.
deck-how-to-correct = Para corrigir uma carta, toque no lugar dela.
deck-how-to-replace = Toque na carta que deve ficar ali.
deck-swapped = { $card-cap } e { $top-the } trocaram de lugar.
deck-vacated = { $card-cap } deixou um lugar vazio: { $label }.
deck-last-card = Só faltava { $card-the }, que já está no lugar.
deck-cleared = Mesa limpa. Desfazer traz as cartas de volta.
button-clear-deck = Limpar
button-type-deck = Digitar ou colar
button-tap-deck = Tocar nas cartas
