deck-pile =
    { $kind ->
        [foundation] Base
        [reserve] Riserva, dal fondo alla cima
        [columns] Colonne
       *[stock] Tallone, dalla cima al fondo
    }
deck-place =
    { $kind ->
        [foundation] Base
        [reserve-bottom] Riserva, carta in fondo
        [reserve] Riserva, carta { $number }
        [reserve-top] Riserva, carta in cima
        [columns] Colonna { $number }
        [stock-top] Tallone, carta in cima
       *[stock] Tallone, carta { $number }
    }
deck-place-filled = { $label }: { $card-name }
deck-place-empty = { $label }: vuoto
deck-grid = Tutte e 52 le carte
deck-card-used = { $card-name }, già sul tavolo
deck-count = { $count }/52
deck-complete = Il mazzo è completo
deck-check-text = Controlla il testo
deck-how-to-begin = Tocca la carta che è lì sul tuo tavolo.
deck-how-to-correct = Per correggere una carta, tocca il suo posto.
deck-how-to-replace = Tocca la carta che va lì.
deck-swapped = Scambio di posto tra { $card-the } e { $top-the }.
deck-vacated = { $card-cap } lascia un posto vuoto: { $label }.
deck-last-card = Restava solo { $card-the }, ora al suo posto.
deck-cleared = Tavolo svuotato. «Annulla» rimette le carte.
button-clear-deck = Svuota
button-type-deck = Scrivi o incolla
button-tap-deck = Tocca le carte
