### Canfield's relatives. In `game-name`, `game-summary` and the advice at the end, $kind is the name of the rules.

games-title = Choose a game
button-other-games = Other games
games-note = The odds are of any shuffle, for someone who knows every card. New game deals ones that can be won, except at the casino.
game-name =
    { $kind ->
        [relaxed] Relaxed Canfield
        [superior] Superior Canfield
        [storehouse] Storehouse
        [rainbow] Rainbow
        [chameleon] Chameleon
        [casino] Mr Canfield's casino
       *[classic] Canfield
    }
# The table shows it too, until the first move.
game-summary =
    { $kind ->
        [relaxed] Part of a column may move.
        [superior] The reserve is face up, and you fill the spaces.
        [storehouse] Build in suit. The twos start, and you have three passes.
        [rainbow] Build in any suit, with only one pass.
        [chameleon] Any suit and any run, with three columns and only one pass.
        [casino] $50 a deck, $5 for each card up, and only one pass.
       *[classic] The original: empty the reserve, turning the stock as often as you like.
    }
game-odds =
    { $kind ->
        [at-least] At least { $tenths }% of deals can be won
       *[about] About { $tenths }% of deals can be won
    }

## Limited passes.

pass-number = Pass { $number } of { $total }
# On a small label. $count is how many passes the game has.
pass-last =
    { $count ->
        [one] One pass
       *[other] Last pass
    }
notice-last-pass-next = Turning the waste over begins the last pass.
notice-last-pass = Last pass: a card that you turn past does not come round again.

## Stakes.

balance =
    { $kind ->
        [down] −${ $dollars }
        [ahead] +${ $dollars }
       *[even] ${ $dollars }
    }
button-cash-in = Cash in
button-break-even = Can I still break even?
button-show-break-even = Show me how
notice-payout = ${ $dollars } back so far, on a ${ $total } deck.
notice-no-stakes = A deal opened by its number is practice: no money is at stake.
outlook-even-already = Yes: you have broken even already.
cash-in-title =
    { $kind ->
        [unstarted] Play for practice?
        [first] Cash in first?
       *[plain] Cash in?
    }
cash-in-text =
    { $kind ->
        [unstarted] The casino allows no help. With it, this deal is practice, and costs and pays nothing.
        [first] The casino allows no Undo, Restart or help. You take ${ $dollars } as the game stands, and play on for practice.
       *[plain] You take ${ $dollars } as the game stands. Any further play is practice.
    }
cash-in-yes =
    { $kind ->
        [unstarted] Practise
       *[other] Cash in
    }
result-cashed-in = Cashed in
result-most-up = Deal allowed
result-profit = That is { $label } on your ${ $total } deck. "Deal allowed" is the most cards that could go up, knowing every card.
bankroll = Bankroll
bankroll-title = Bankroll over time
bankroll-description = Bankroll, from nothing at first to { $label } now
bankroll-note = Play money, from before your first deck to your latest.
graph-cards = Expect { $tenths } up
review-mistake-cards = A mistake: move { $number }, { $label }, cost { $tenths } cards on average.
review-lost-stake =
    { $kind ->
        [mistake] A mistake: after move { $number }, { $label }, you could not break even.
        [luck] Bad luck: after move { $number }, { $label }, you could not break even.
       *[unjudged] After move { $number }, { $label }, you could not break even.
    }
review-swing-cards =
    { $kind ->
        [good] Good luck: what turned up was worth { $tenths } more cards than expected.
       *[bad] Bad luck: what turned up was worth { $tenths } fewer cards than expected.
    }
retry-costs-cards = That costs { $tenths } cards on average.

## Help. These may hold markup.

help-stakes = The money
help-stakes-text = A deck costs $50 at your first move. Each card up, the first too, pays $5 when you win, cash in or leave, so ten cards break even. Statistics keeps your bankroll, which is play money. Every deal is any shuffle, and the daily deal is Canfield's.
help-stakes-coach = The first Undo, Restart or help cashes the game in, after a question, and you play on for practice. A deal opened by its number is practice too. Here hints, the graph and accuracy go by cards up, and the solver answers <i>Can I still break even?</i>
help-relative-first =
    { $kind ->
        [storehouse] Building is never wrong here: a card has only one place, and goes up just before the card under it.
        [rainbow] Fitting is not enough. Each card that you build lowers its column, and a low column takes little more.
        [chameleon] With three columns, every build counts. Keep one column ending high.
        [casino] Ten cards are two or three in each suit, so only the lowest ranks of this deal matter much.
       *[superior] Go through the stock once before you play. After that, nothing is hidden.
    }
help-relative-second =
    { $kind ->
        [storehouse] Once the reserve is gone, spaces decide the game. Give one to a card that others will soon follow.
        [rainbow] Try not to bury low cards in the waste. A high one can wait there until the end.
        [chameleon] Move part of a column to a card of the same rank, to uncover one that can go up.
        [casino] Take a low card when it shows, if it fits anywhere: you will not see it again.
       *[superior] Read the reserve from the top down, and keep the cards that it will need to be built on.
    }
help-relative-third =
    { $kind ->
        [storehouse] Each pass should take all that it can. On the last, use the spaces to dig low cards out of the waste.
        [rainbow] Join columns whenever you can: that pulls down a reserve card, and often a higher one.
        [chameleon] The reserve comes first. Take a waste card when it leads to the reserve's card, or is low.
        [casino] Play from the reserve and join columns first. Each reserve card that you turn up may be one that pays.
       *[superior] A space is worth more than a card out of the reserve. Fill it only when you can see how to get one back.
    }
