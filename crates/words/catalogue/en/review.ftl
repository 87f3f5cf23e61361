### Watching a line: a review, a hint's plan, or a win that the solver shows.

timeline = Timeline
timeline-move = Move
timeline-position = { $number } of { $total }
timeline-back = Step back
timeline-play = Play the line
timeline-pause = Pause the line
timeline-forward = Step forward
timeline-loss = Go to the losing move
timeline-done = Done

# A move as other messages name it, such as "Better: turning to the 7♠."
step-play =
    { $play ->
        [up] { $play-card } up
        [build] { $play-card } to column { $play-column }
       *[turn] turning the stock
    }
step-turn-to = turning to the { $card }

win-playing =
    { $kind ->
        [even] A line that breaks even, knowing every card.
       *[win] A winning line, knowing every card.
    }
win-next = Next: { $label }.
win-over =
    { $kind ->
        [even] That breaks even. Your own game is where you left it.
       *[win] That wins. Your own game is where you left it.
    }
plan-next = The plan, step { $number } of { $total }: { $label }.
plan-ends-unseen = The plan ends with { $label }, which turns up a card that you have not seen.
plan-over = That is the plan. Your own game is where you left it.
better-next = The better line: { $label }.
better-over = That is the better line.

graph-chance = Chance { $percent }%
graph-accuracy = Accuracy { $number }%
graph-position = { $number } of { $total }. { $label }
key-played = Your move
key-better = Better move
key-named = Card in question
key-named-in-pile = Hidden in this pile
key-mistake = Mistake
key-find = Good move
key-luck = Luck
key-losing-move = Losing move
key-break-even = Break even

button-show-plan = Show the plan
button-try-again = Try again
button-ask-again = Ask again
button-explain = Why?
button-reveal = Show me
button-watch-better = Watch it
button-next-mistake = Next mistake
button-next-find = A good move
button-back-to-review = Back to the review

review-looking = Looking through the game, with every card known…
review-lost-it =
    { $kind ->
        [mistake] A mistake: move { $number }, { $label }, lost it.
        [luck] Bad luck: move { $number }, { $label }, lost it.
       *[unjudged] Move { $number }, { $label }, lost it.
    }
review-mistake = A mistake: move { $number }, { $label }, cut your chance by { $count } points.
review-mistake-turns = A mistake: turning past plays, in moves { $first } to { $last }, cost { $tenths } cards on average.
review-mistake-alone = A mistake: move { $number }, { $label }.
review-next-time = Next time: { $label }.
review-habit-kept = A good habit: { $label }.
review-find = Well found: move { $number }, { $label }.
review-obvious = The obvious play, { $label }, would have cut your chance by { $count } points.
review-obvious-cards = The obvious play, { $label }, would have cost { $tenths } cards on average.
review-obvious-loses = The obvious play, { $label }, would have lost the game.
review-seen-cost = By the cards that you had seen, it cut your chance by { $count } points.
review-seen-cost-cards = By the cards that you had seen, playing so cost { $tenths } cards on average.
review-better = Better: { $label }.
# $card is the top waste card, which was played.
review-better-skip = Better: leave the { $card }, and turn on until the { $wanted } is on top.
review-swing =
    { $kind ->
        [good] Good luck: the cards that turned up took your chance from { $first }% to { $last }%.
       *[bad] Bad luck: the cards that turned up took your chance from { $first }% to { $last }%.
    }
review-mistakes =
    { $count ->
        [0] The cards that you had seen show no clear mistake.
        [one] The cards that you had seen show one mistake.
       *[other] The cards that you had seen show { $count } mistakes.
    }
review-finds = A star on the graph marks a hard move that you found.
retry-task = Find a better play than { $label }.
retry-may-turn = Turn the stock as you need.
retry-goes-on = That settles nothing yet.
retry-keeps-win =
    { $kind ->
        [even] Yes: after that, you can still break even.
       *[win] Yes: after that, the game can still be won.
    }
retry-is-good = Yes: that gives up little or nothing.
retry-loses = That loses too. { $cause }
retry-loses-unexplained = That loses too.
retry-costs = That cuts your chance by { $count } points.
retry-unknown = The search ran out before it could judge that.
coach-unfinished = The coach could not finish judging this.
# Two sentences: $label comes first.
sentence-pair = { $label } { $cause }
review-never =
    { $kind ->
        [even] This deal never could break even.
       *[win] This deal never could be won. No move was to blame.
    }
review-kept =
    { $kind ->
        [even] No move put breaking even out of reach.
       *[win] No move threw the win away.
    }
review-before-loss =
    { $kind ->
        [even] You could still break even here, until move { $number }.
       *[win] Still winnable here. Move { $number } lost it.
    }
review-after-loss = Lost since move { $number }.
review-lost-between = Lost between moves { $first } and { $last }. The search ran out there.
review-winnable-through =
    { $kind ->
        [even] You could break even up to move { $number }. After that the search ran out.
       *[win] Winnable up to move { $number }. After that the search ran out.
    }
review-lost-by = Lost by move { $number }. Before that the search ran out.
review-ran-out = The search ran out, so no move is blamed.
