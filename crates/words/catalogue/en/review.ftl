### Watching a line: a review, or a win that the solver shows.

timeline = Timeline
timeline-move = Move
timeline-position = { $number } of { $total }
timeline-first = First move
timeline-back = Step back
timeline-play = Play the line
timeline-pause = Pause the line
timeline-forward = Step forward
timeline-last = Last move
timeline-loss = Go to the losing move
timeline-done = Done

win-playing = A winning line, knowing every card.
win-next =
    { $play ->
        [up] Next: { $play-card } up.
        [build] Next: { $play-card } to column { $play-column }.
       *[turn] Next: turning the stock.
    }
win-over = That wins. Your own game is where you left it.

review-looking = Looking through the game, with every card known…
review-losing-move =
    { $kind ->
        [mistake] A mistake
       *[luck] Bad luck
    }: move { $number }, { $play ->
        [up] { $play-card } up
        [build] { $play-card } to column { $play-column }
       *[turn] turning the stock
    }, lost it. Better: { $better ->
        [up] { $better-card } up
        [build] { $better-card } to column { $better-column }
       *[turn] turning the stock
    }.
review-never = This deal never could be won. No move was to blame.
review-kept = No move threw the win away.
review-before-loss = Still winnable here. Move { $number } lost it.
review-after-loss = Lost since move { $number }.
review-lost-between = Lost between moves { $first } and { $last }. The search ran out there.
review-winnable-through = Winnable up to move { $number }. After that the search ran out.
review-lost-by = Lost by move { $number }. Before that the search ran out.
review-ran-out = The search ran out, so no move is blamed.
