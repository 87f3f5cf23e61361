### Laying out a deck from a real table.

deck-pile =
    { $kind ->
        [foundation] Foundation
        [reserve] Reserve, from the bottom up
        [columns] Columns
       *[stock] Stock, from the top down
    }
deck-place =
    { $kind ->
        [foundation] Foundation
        [reserve-bottom] Reserve, bottom card
        [reserve] Reserve, card { $number }
        [reserve-top] Reserve, top card
        [columns] Column { $number }
        [stock-top] Stock, top card
       *[stock] Stock, card { $number }
    }
deck-place-filled = { $label }: { $card-name }
deck-place-empty = { $label }: empty
deck-grid = All 52 cards
deck-card-used = { $card-name }, used
deck-count = { $count }/52
deck-complete = The deck is complete
deck-check-text = Check the text
deck-how-to-begin = Tap the card that lies there on your table.
deck-how-to-correct = To correct a card, tap its place.
deck-how-to-replace = Tap the card that belongs there.
deck-swapped = The { $card } and the { $top } have changed places.
deck-vacated = The { $card } has left a gap: { $label }.
deck-last-card = Only the { $card } was left, so it went in too.
deck-cleared = Cleared. Undo brings the cards back.
button-clear-deck = Clear
button-type-deck = Type or paste
button-tap-deck = Tap cards
