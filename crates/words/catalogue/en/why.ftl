### Why a position is lost. $card is the doomed card, and $snag a card that it needs and cannot have.
### Each message, with its $cause, is one or two sentences of about 130 characters at most.

## A card that can never leave the reserve.

why-reserve = The { $card } can never leave the reserve.
why-hidden-reserve = A card that you had not seen can never leave the reserve.

# $cause is one of the three messages after these two.
why-no-parent =
    The reserve’s { $card } is stuck without a { $kind ->
        [red] red
       *[black] black
    } { $rank }. { $cause }
why-no-parent-later =
    Once the reserve’s { $card } shows, it will be stuck without a { $kind ->
        [red] red
       *[black] black
    } { $rank }. { $cause }
why-one-parent =
    { $snag ->
        [up] The { $snag-card } has gone up.
        [buried] The { $snag-card } is buried under it.
        [covered] The { $snag-blocker } gets to the { $snag-card } first.
        [no-place] The { $snag-card } finds no place in a column.
       *[never-turns-up] The { $snag-card } never reaches the top of the waste.
    }
why-parents-alike =
    { $snag ->
        [up] Both have gone up.
        [buried] Both are buried under it.
        [no-place] Neither finds a place in a column.
       *[never-turns-up] Neither ever reaches the top of the waste.
    }
why-parents =
    { $snag ->
        [up] The { $snag-card } has gone up
        [buried] The { $snag-card } is buried under it
        [covered] The { $snag-blocker } gets to the { $snag-card } first
        [no-place] The { $snag-card } finds no place in a column
       *[never-turns-up] The { $snag-card } never tops the waste
    }, and { $twin ->
        [up] the { $twin-card } has gone up.
        [buried] the { $twin-card } is buried in the reserve.
        [covered] the { $twin-blocker } gets to the { $twin-card } first.
        [no-place] the { $twin-card } finds no place in a column.
       *[never-turns-up] the { $twin-card } never tops the waste.
    }

# $top is the first card of a column.
why-no-space-by-moving =
    The reserve’s { $card } is stuck without a space. The { $top } could make one by moving to the { $snag-card }, { $snag ->
        [up] which has gone up.
        [buried] which is in the reserve.
        [covered] which the { $snag-blocker } has taken.
        [no-place] which finds no place in a column.
       *[never-turns-up] which never tops the waste.
    }
why-no-space-by-going-up =
    The reserve’s { $card } is stuck without a space. The { $top } could make one by going up after the { $snag-card }, { $snag ->
        [buried] which is in the reserve.
        [covered] which the { $snag-blocker } covers for good.
       *[never-turns-up] which never tops the waste.
    }

why-missed =
    The reserve’s { $card } is stuck. { $snag ->
        [up] The line that frees it builds on the { $snag-card }, which has now gone up.
        [covered] The line that frees it builds on the { $snag-card }, which the { $snag-blocker } has now taken.
       *[never-turns-up] The line that frees it plays the { $snag-card }, which now never reaches the top of the waste.
    }
why-hidden-missed =
    A reserve card that you had not seen is stuck. { $snag ->
        [up] The line that frees it builds on the { $snag-card }, which has now gone up.
        [covered] The line that frees it builds on the { $snag-card }, which the { $snag-blocker } has now taken.
       *[never-turns-up] The line that frees it plays the { $snag-card }, which now never reaches the top of the waste.
    }

why-reserve-waits =
    The reserve’s { $card } is stuck. { $snag ->
        [buried] It buries the { $snag-card }, which has to go up first.
        [covered] To go up it needs the { $snag-card }, which the { $snag-blocker } covers for good.
       *[never-turns-up] To go up it needs the { $snag-card }, which never reaches the top of the waste.
    }
why-reserve-waits-later =
    Once the reserve’s { $card } shows, it is stuck. { $snag ->
        [covered] To go up it needs the { $snag-card }, which by then the { $snag-blocker } covers for good.
       *[never-turns-up] To go up it needs the { $snag-card }, which by then never reaches the top of the waste.
    }

## A card that can never go up.

why-foundation = The { $card } can never go up.
why-hidden-foundation = A card that you had not seen can never go up.
why-out-of-reach =
    The { $card } can never go up. { $snag ->
        [covered] The { $snag-blocker } covers it, and can never get off.
        [trapped] In the waste it always lies under the { $snag-blocker }, which can never be played.
       *[never-turns-up] It never reaches the top of the waste.
    }
why-waits =
    The { $card } can never go up. { $snag ->
        [covered] The { $snag-blocker } buries the { $snag-card }, which has to go up first.
        [trapped] It needs the { $snag-card }, which in the waste always lies under the { $snag-blocker }, a card that can never be played.
       *[never-turns-up] It needs the { $snag-card }, which never reaches the top of the waste.
    }
# $wanted is the card before $snag-card in its suit. $snag-card may be $card itself.
why-too-late =
    The { $card } can never go up. { $snag ->
        [covered] Once the { $wanted } is up, the { $snag-blocker } covers the { $snag-card } for good.
       *[never-turns-up] Once the { $wanted } is up, the { $snag-card } never reaches the top of the waste.
    }
