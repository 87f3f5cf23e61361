### The habits that the course teaches.

# What to do, in a few words.
habit-name =
    { $kind ->
        [up] Aim for the foundations
        [plan] Work back from the reserve
        [spare] Leave what can wait
        [look] Look first
        [space] Keep a space
        [late] Take late cards first
       *[count] Keep something to play
    }
# The habit in one sentence.
habit-rule =
    { $kind ->
        [up] Unless you can move the reserve’s card, choose the three plays that send the most cards up.
        [plan] Before anything else, look for a way to move the reserve’s card within three plays.
        [spare] Take the shortest way to the reserve’s card, and leave other plays until you have seen the next one.
        [look] Turn through the whole stock once before you play a card.
        [space] Once the reserve is gone, choose the three plays that leave the most columns empty.
        [late] Of plays that are otherwise equal, prefer one on the table, and then the card nearest the end of the stock.
       *[count] Avoid a dead end, and of two equal ways to the reserve’s card, take the one that leaves more stock cards playable.
    }
habit-why =
    { $kind ->
        [up] A card that goes up is out of the way for good. One that is built only because it fits covers a place that another may need.
        [plan] Most lost games end with cards still in the reserve. Ask what its card could go on, or which column could be cleared for it.
        [spare] A play that you have not made is still in hand. The next reserve card may need it, or the place that it would cover.
        [look] Until a card is taken, every pass is the same. You can plan only with cards that you have seen.
        [space] A space takes any waste card, so it can uncover one that nothing else reaches.
        [late] In Draw 3, taking a card regroups only the cards behind it. The earlier ones turn up as before.
       *[count] In Draw 3, new cards turn up only when one leaves the waste. Once none can, the stock has no more to give.
    }

# The habit’s name, and then one of the messages below. “There” is where the card was moved.
lapse = { $label }: { $cause }
lapse-plan =
    its { $wanted } could move { $count ->
        [1] at once
        [2] in two plays
       *[other] in three plays
    }, and moving the { $card } there brought that no nearer.
lapse-plan-turn = there was a way to move its { $wanted }, until the turn past the { $card }.
lapse-spare = the reserve’s { $wanted } could move sooner without moving the { $card } there first.
lapse-count = moving the { $card } there leaves fewer stock cards playable than another way to free the reserve’s { $wanted }.
lapse-dead-end = moving the { $card } there soon leads to a dead end.
lapse-look = the { $card } was played with part of the stock still unseen.
lapse-up = within three plays, another start sends more cards up than moving the { $card } there.
lapse-space = within three plays, another start leaves more columns empty than moving the { $card } there.
lapse-late = another play disturbs less of the stock than taking the { $card }.
