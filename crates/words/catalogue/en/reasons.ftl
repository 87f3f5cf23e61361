### Why a hint advises its move. Each is one line, short enough for a phone, without a full stop.

reason-won = The game is won
reason-stuck = No useful move: the game is stuck
reason-nothing-more-goes-up = No useful move: no more cards can go up
reason-cannot-be-won = The game can’t be won, so this plays on for the score
reason-look =
    { $count ->
        [one] Look first: one stock card is still unseen
       *[other] Look first: { $count } stock cards are still unseen
    }
reason-hides-next-pass = Skip the { $card }, or the { $wanted } won’t turn up next pass
reason-hides-in-plan = Skip the { $card }, or the { $wanted } won’t turn up in time for the plan
reason-hides-after-plan = Skip the { $card }, or the { $wanted } won’t turn up after the plan
reason-takes-place = Leave the { $card }: on the { $top } it would take the { $wanted }’s place
reason-may-take-place = Leave the { $card } for now: the { $wanted } may need the { $top }
reason-takes-space = Leave the { $card }: keep the space for the { $wanted }
reason-removes-parent = Leave the { $card }: once it is up, the { $wanted } can’t go on it
reason-covers = Leave the { $card }: under it, the { $wanted } could not go up
reason-saves-space = Save the { $card }’s move: the plan frees the { $wanted } without it
reason-keeps-for-unseen =
    Leave the { $card }: an unseen card may need { $place ->
        [card] the { $place-card }
        [space] the space
       *[foundation] to go on it
    }
reason-would-regroup-unseen = Look first: taking the { $card } would regroup the unseen cards
# Points of chance are percentage points of the chance of winning, here and below.
reason-look-before-taking =
    { $count ->
        [one] Look first: taking the { $card } now costs one point of chance
       *[other] Look first: taking the { $card } now costs { $count } points of chance
    }
reason-skip-costs =
    { $count ->
        [one] Skip the { $card }: taking it costs one point of chance
       *[other] Skip the { $card }: taking it costs { $count } points of chance
    }
reason-skip-costs-cards = Skip the { $card }: taking it costs { $tenths } cards up, on average
reason-nothing-plays = Nothing plays just now, so turn a card
reason-plays-can-wait = Turn a card first: the other plays can wait
reason-skip-loses-game = Skip the { $card }: taking it loses the game
reason-turn-to =
    The { $wanted } { $when ->
        [next-pass] turns up next pass
        [1] turns up next
       *[other] is { $when } turns away
    }, and { $place ->
        [card] fits on the { $place-card }
        [space] can fill a space
       *[foundation] can go up
    }
reason-turn-on = Turns the stock towards the next play
reason-wins = Wins the game
reason-last-of-reserve = Plays the last card of the reserve
reason-turns-up-reserve-card = Turns up the next reserve card
reason-frees-column = Frees a column for the reserve’s { $card }
reason-sends-reserve-up = Lets the reserve’s { $card } go up
reason-opens-space = Opens a space, which any top waste card can fill
reason-makes-place =
    { $pile ->
        [reserve] Makes a place for the reserve’s { $card }
        [column] Makes a place for the { $card } in column { $pile-number }
        [stock] Makes a place for the { $card } in the stock
       *[waste] Makes a place for the { $card }
    }
reason-lets-follow =
    { $pile ->
        [reserve] Lets the reserve’s { $card } follow it up
        [column] Lets the { $card } in column { $pile-number } follow it up
        [stock] Lets the { $card } in the stock follow it up
       *[waste] Lets the { $card } follow it up
    }
reason-uncovers-playable =
    { $place ->
        [card] Uncovers the { $card }, which fits on the { $place-card }
        [space] Uncovers the { $card }, which can fill a space
       *[foundation] Uncovers the { $card }, which can go up
    }
reason-uncovers = Uncovers the { $card }
reason-regroups = Regroups the stock, so that the { $card } turns up
reason-leads-to-reserve = The first of { $count } plays that move the reserve’s { $card }
reason-starts-foundation = Starts a new foundation
reason-not-needed = No card is left that could be built on the { $card }
reason-scores = Puts the { $card } up, for 5 points
reason-thins-waste = Gets the { $card } out of the waste
reason-rearranges = Rearranges the columns for the next play
