### What a screen reader says. The sentences of one announcement are joined by `sentence-separator`, so none
### ends in a full stop.

## The piles' names.

pile-stock = Stock { $count }
pile-stock-turn-over = Stock 0, turn the waste over
pile-reserve = Reserve { $count }, { $top-name } on top
pile-reserve-open = Reserve { $count }, { $top-name } on top of { $cards }
pile-stock-with-pass = { $label }. { $cause }
pile-reserve-empty = Reserve 0
pile-waste =
    { $count ->
        [one] Waste, 1 card, { $top-name } on top
       *[other] Waste, { $count } cards, { $top-name } on top
    }
pile-waste-fanned = Waste, { $count } cards, { $top-name } on top of { $cards }
pile-waste-empty = Waste, empty
pile-column = Column { $pile-number }: { $cards }
pile-column-empty = Column { $pile-number }, empty
pile-foundation =
    { $count ->
        [one] Foundation of { $suit }, 1 card, up to the { $rank }
       *[other] Foundation of { $suit }, { $count } cards, up to the { $rank }
    }
pile-foundation-empty = Foundation of { $suit }, empty, starts with the { $rank }

## Moves, and what they change.

said-move =
    { $play ->
        [up] { $play-card-name } up
        [build] { $play-card-name } to column { $play-column }
       *[turn] Waste turned over
    }
said-run = { $card-name } and { $count } more to column { $pile-number }
said-packet = { $top-name }, over { $all }
said-turns =
    { $count ->
        [one] 1 turn
       *[other] { $count } turns
    }
said-refill = { $card-name } fills column { $pile-number }
said-goes-up = { $card-name } goes up
said-many-go-up =
    { $count ->
        [one] 1 card goes up
       *[other] { $count } cards go up
    }
said-top =
    { $pile ->
        [reserve] Reserve: { $top-name }
        [column] Column { $pile-number }: { $top-name }
       *[waste] Waste: { $top-name }
    }
said-empty =
    { $pile ->
        [reserve] Reserve: empty
        [column] Column { $pile-number }: empty
       *[waste] Waste: empty
    }
said-new-deal = New deal, with the { $rank } as base rank
said-undone =
    { $play ->
        [up] Undone: { $play-card-name } to its foundation
        [build] Undone: { $play-card-name } to column { $play-column }
       *[turn] Undone: a turn of the stock
    }
said-turns-undone = Undone: { $count } turns of the stock
said-restart-undone = Undone: Restart
said-at-move =
    { $number ->
        [0] At the deal
       *[other] At move { $number }
    }
said-back-in-game = Back in your game
said-other-window = The game has changed in another window
said-finishing =
    { $count ->
        [one] The last card goes up
       *[other] The last { $count } cards go up
    }
said-hint =
    { $play ->
        [up] Hint: { $play-card-name } to its foundation
        [build] Hint: { $play-card-name } to column { $play-column }
       *[turn] Hint: Turn the stock
    }

## Picking cards up.

said-picked-up =
    { $count ->
        [0] { $card-name } picked up
       *[other] { $card-name } and { $count } more picked up
    }
said-fits = It fits { $any }
said-fits-nowhere = It fits nowhere
# An item of the list in `said-fits`.
said-target =
    { $pile ->
        [column] column { $pile-number }
       *[foundation] its foundation
    }
said-choice =
    { $count ->
        [0] { $card-name }: press { $key }, or Up or Down for another
       *[other] { $card-name } and { $count } more: press { $key }, or Up or Down for another
    }
said-put-back = Put back

## The stock tracker.

tracker = Stock cards seen, in the order of the next pass
tracked-turns-up = { $card-name }, turns up
tracked-if-taken = { $card-name }, turns up only if you take the top waste card
tracked-unless-taken = { $card-name }, turns up unless you take the top waste card
tracked-can-leave = { $card-name }, can be played to bring up the buried card
said-can-leave = Can be played: { $all }
tracked-unseen = Not seen
tracked-unseen-turns-up = Not seen, turns up
tracker-key-next-pass = Turns up next pass
tracker-key-to-come = Will turn up
tracker-key-on-top = On top now
tracker-key-if-taken = Turns up if you take the top card
tracker-key-can-leave = Can be played
