### The table, its toolbar, and the line under it.

game-title = Canfield Solitaire
table = Table
count-stock = Stock
count-reserve = Reserve
order-of-ranks = Order of the foundations: { $parts }

## The toolbar. Programs rely on the English names of these buttons.

stat-time = Time
stat-moves = Moves
stat-score = Score
stat-deal = Deal
stat-daily = Daily
stat-practice = Practice
stat-day = { $day }
button-new-game = New game
button-deals = Deals
button-restart = Restart
button-undo = Undo
button-redo = Redo
button-hint = Hint
button-outlook = Can I still win?
button-today-short = Today
button-learn-short = Learn
button-outlook-tooltip = { $label } This looks at every card
button-pause = Pause
button-statistics = Statistics
button-settings = Settings
button-help = Help
tooltip-with-key = { $label } ({ $cause })
# As a keyboard has them printed.
key-name =
    { $kind ->
        [shift] Shift
        [enter] Enter
        [escape] Esc
       *[control] Ctrl
    }
key-with-control = { $label }+{ $key }

## Buttons of the line under the table.

button-finish = Finish
button-show-win = Show a win
button-rewind = Rewind
button-play-from-here = Play from here
button-review = Review
button-result = Result
button-turn-to = Turn to it
button-turn-to-named = Turn to { $card }

## Why a move is refused.

refuse-nothing-to-turn = The stock and the waste are empty
refuse-no-passes-left = That was the last pass through the stock
refuse-face-down = That card is face down
refuse-covered-in-waste = Only the top waste card plays
refuse-covered-in-reserve = Only the top reserve card plays
refuse-no-such-column = This game has no such column
refuse-covered-in-column = Only a column's top card goes up
refuse-already-up = Cards never come back off a foundation
refuse-not-base-rank = Foundations start with the { $rank }
refuse-not-next-up = The foundation of { $suit } needs the { $card } next
refuse-same-column = It is in that column already
refuse-part-of-column =
    { $kind ->
        [fixed] Only a whole column moves
       *[can-relax] Only a whole column moves. Relaxed rules, in Settings, let a part move
    }
refuse-space-needs-waste-card = Only a waste card fills an empty column
refuse-does-not-build =
    { $kind ->
        [red] The { $top } takes a red { $rank }
        [black] The { $top } takes a black { $rank }
        [same] The { $top } takes the { $rank } of its suit
       *[any] The { $top } takes any { $rank }
    }
refuse-takes-no-cards =
    { $pile ->
        [reserve] No card goes onto the reserve
        [stock] No card goes onto the stock
       *[waste] Only the stock's cards go onto the waste
    }
refuse-no-place = No place for the { $card } yet
refuse-no-place-for-column = No place for that column yet
refuse-nothing-held = Pick up a pile first
refuse-empty-pile = That pile is empty

## Tips and offers. A newcomer reads these, so they use none of the game's own words without pointing at the thing.

tip-base-rank = These four foundations start from the { $rank }. Fill each in its suit to win.
tip-refill = An empty column is filled at once from this pile. Try to use it all up.
tip-wrap-in-column = The order goes round: a King goes on an Ace.
tip-wrap-on-foundation = The order goes round: after the King, this pile takes the Ace.
tip-turn-over = Tap here to go through these cards again, as often as you like.
tip-regroup = The dots show which cards will come up next time round if you take the { $card }.
offer-welcome = This deal can be won. New here?
offer-welcome-no-peeking = This deal can be won without peeking.
offer-tracker = Shall the table remember these cards for you?
buried-regroup =
    { $count ->
        [one] The { $card } turns up if one card ahead of it leaves.
       *[other] The { $card } turns up if { $count } cards ahead of it leave.
    }
buried-or-uncover = Or play the { $top } off it.
buried-none-plays = None can be played yet.
buried-uncover =
    { $count ->
        [one] The { $card } is on top once the card that covers it leaves.
       *[other] The { $card } is on top once the { $count } cards that cover it leave.
    }
buried-top-waits = The { $top } can’t be played yet.
button-show-tracker = Show them
button-decline = No thanks

## Notices.

notice-won = All 52 are home.
notice-finish = The rest plays itself.
notice-stuck = No moves left.
notice-final-score = No more cards can go up.
lost-cards-up = Cards up
lost-of-all = { $count } of 52
notice-restarted = Restarted. Undo takes that back.
notice-practice = You have played this deal before, so this is practice.
notice-custom = This game changes no statistic.
notice-graded = Knowing every card, this deck can be won. Its grade is { $label }.
button-grade = Grade it
notice-loading = Loading the deals…
notice-loading-sheet = Loading…
notice-any-shuffle = The winnable deals could not be loaded, so this is any shuffle.
notice-thinking = Thinking…
notice-coach-failed = The coach is not available just now. You can play on.
outlook-yes =
    { $kind ->
        [even] Yes: knowing every card, you can still break even.
       *[win] Yes: knowing every card, it can be won.
    }
outlook-not-any-more = Not any more, even knowing every card.
outlook-never =
    { $kind ->
        [even] This deal never could break even, even knowing every card.
       *[win] This deal never could be won, even knowing every card.
    }
outlook-unknown = Not known: even with every card, the search ran out.
rewound =
    { $number ->
        [0] Back at the deal
       *[other] Back at move { $number }
    }, where { $kind ->
        [even] you can still break even.
       *[win] the game can still be won.
    }
rewound-avoid = Avoid { $label }.
hint-loses = With every card known, { $label } loses.
rewind-ran-out = The search ran out before it found a position to go back to.

## Banners.

button-dismiss = Dismiss
button-update = Update the game
alert-update = A new version is ready. Your game is kept.
alert-not-saving = This browser's storage is blocked or full, so nothing is being saved. Export from Statistics to keep your games.
alert-damaged =
    { $kind ->
        [game] Your saved game could not be read in full.
        [settings] Your saved settings could not be read in full.
        [statistics] Your saved statistics could not be read in full.
        [history] The moves of your recent games could not be read in full.
        [drafts] The deck or number that you had typed could not be read in full.
        [bookmarks] The list of deals that you have had could not be read in full.
        [tips] The list of tips that you have seen could not be read in full.
        [exercises] Your moves in lessons and puzzles could not be read in full.
        [mistakes] The mistakes kept from your games could not be read in full.
        [unstudied] A game that awaited the coach could not be read in full.
        [answers] Your answers to challenges could not be read in full.
       *[progress] The list of lessons and puzzles that you have done could not be read in full.
    } A copy is set aside, and the rest is kept.
alert-newer = A newer version of Canfield saved some of your data. That is left as it is: reload or update to use it.
alert-bad-link = That link cannot be opened. { $cause }
alert-no-daily-deals = The daily deals could not be loaded. Check the connection, and try again.
alert-part-not-loaded = That part of the game could not be loaded. Check the connection, and try again.
alert-no-language = That language could not be loaded. Check the connection, and try again.
alert-backup = A browser may erase your games after a week without a visit. To keep them, export them now and then, or add Canfield to your home screen and import them there.

## What is wrong with a link or a typed deal.

not-a-deal = "{ $given }" is not a deal number: deals run from 1 to { $deal }.
not-a-choice = "{ $given }" is not a choice for { $key }: use { $any }.
not-a-card = "{ $given }" is not a card: write a rank and a suit, such as A♠, 7H or 10D.
in-line = Line { $number }: { $cause }
no-cards = There are no cards in this text. Write each as a rank and a suit, such as A♠, 7H or 10D.
deck-of-other-game = That link is to a game that is laid out differently. Choose that game first: { $label }.
not-a-move = Move { $number }, "{ $given }", is not a move: write D, 7H-F or 7H-3.
illegal-move = Move { $number }, { $given }, is not allowed. { $cause }.
card-doubled = The { $card } is in the deck twice.
card-missing = The deck has { $count } of its 52 cards, and the { $card } is missing.
card-doubled-for = The { $card } is in the deck twice, and the { $wanted } is missing.
card-has-two-readings = "{ $given }" is there twice, and either could be the { $card } or the { $wanted }. Write those two cards as they are shown here.
link-too-long = It is too long: the limit is { $count } characters.
link-wrong-draw = { $label } is played only with Draw { $count }.
link-deal-and-deck = It has both a deal and a deck.
link-only-moves = It has moves, but no deal or deck.
link-puzzle-and-game = It has both a puzzle and a game.
link-no-such-puzzle = There is no puzzle named “{ $given }”.
text-too-long = The text is too long: the limit is 1 MB.
# Piles may be labelled in any language. These are the labels that the page writes.
pile-unknown = "{ $given }" is not a pile: write foundation, reserve, columns and stock.
pile-missing = The line for "{ $key }" is missing.
pile-repeated = There are two lines for "{ $key }".
pile-size = The number of cards for "{ $key }" must be { $total }, and is { $count }.
pile-starters = In this game the line for "foundation" has all four cards of rank { $rank }.
not-solvitaire = This looks like a deal file of Solvitaire, but it is cut short, damaged or of another kind.
verbatim = { $given }
