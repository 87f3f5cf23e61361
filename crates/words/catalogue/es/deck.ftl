deck-pile =
    { $kind ->
        [foundation] Base
        [reserve] Reserva, de abajo arriba
        [columns] Columnas
       *[stock] Mazo, de arriba abajo
    }
deck-place =
    { $kind ->
        [foundation] Base
        [reserve-bottom] Reserva, carta de abajo
        [reserve] Reserva, carta { $number }
        [reserve-top] Reserva, carta de arriba
        [columns] Columna { $number }
        [stock-top] Mazo, carta de arriba
       *[stock] Mazo, carta { $number }
    }
deck-place-filled = { $label }: { $card-name }
deck-place-empty = { $label }: sin carta
deck-grid = Las 52 cartas
deck-card-used = { $card-name }, ya en la mesa
deck-count = { $count }/52
deck-complete = La baraja está completa
deck-check-text = Revisa el texto
deck-how-to-begin = Toca la carta que está ahí en tu mesa.
deck-how-to-correct = Para corregir una carta, toca su lugar.
deck-how-to-replace = Toca la carta que debe ir ahí.
deck-swapped = { $card-cap } y { $top-the } han intercambiado sus lugares.
deck-vacated = { $card-cap } deja un lugar vacío: { $label }.
deck-last-card = Solo quedaba { $card-the }, y ya está en su lugar.
deck-cleared = Mesa vacía. «Deshacer» recupera las cartas.
button-clear-deck = Vaciar
button-type-deck = Escribir o pegar
button-tap-deck = Tocar cartas
