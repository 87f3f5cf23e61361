### Questions, the pause, the result and the choice of a deal.

button-close = Close
paused = Paused
button-resume = Resume

## Questions.

leave-title = Leave this game?
leave-text =
    { $kind ->
        [payout] It will be cashed in as it stands.
        [practice] This is practice, so it changes no statistic.
        [counted] It has been counted already, so leaving changes no statistic.
       *[loss] It is not won yet, so it will count as a loss.
    }
leave-no = Keep playing
leave-yes = Leave it
show-win-title = Show a win?
show-win-text = Once you have seen the line, this game counts as played and not won, and completes no daily deal.
show-win-yes = Show me
change-mode-title = When should it start?
change-mode-text =
    { $kind ->
        [payout] A game keeps its rules to the end. Changing now deals a new one, and cashes this one in.
        [loss] A game keeps its rules to the end. Changing now deals a new one, and this one counts as a loss.
       *[other] A game keeps its rules to the end, so changing now deals a new one.
    }
change-mode-no = From the next deal
change-mode-yes = Now
reset-title = Reset the statistics?
reset-text = Every recorded game is erased, in every mode, and so are your ratings, the calendar, the bankroll, My mistakes and Insights. This cannot be undone.
reset-text-with-unread = { $label } The copies of damaged data that were set aside go too.
reset-no = Keep them
reset-yes = Erase them
replace-game-title = Play the file's game?
replace-game-text =
    { $kind ->
        [payout] The file has another game under way. If you take it, your own is cashed in.
        [loss] The file has another game under way. If you take it, your own counts as a loss.
       *[other] The file has another game under way. If you take it, you leave your own.
    }
replace-copy-text = This game went on differently in the file. Here: { $label }. In the file: { $cause }. Only one can stay on the table.
copy-stands = { $number } points at move { $total }
replace-game-no = Keep my game
replace-game-yes = Take the file's
replace-settings-title = Use the file's settings?
replace-settings-text = They differ from those that you have chosen here.
replace-settings-no = Keep mine
replace-settings-yes = Use the file's

## The result.

result-won = You won
medal-name =
    { $kind ->
        [gold] Gold
        [silver] Silver
       *[bronze] Bronze
    }
result-medal =
    { $kind ->
        [gold] Gold: no help, and no second look.
        [earlier-play] Silver, since you had played this deal before.
        [went-back] Silver, since you went back after a hidden card had shown.
       *[help] Bronze, since you had help.
    }
result-plays = Plays
result-plays-with-par = Plays (par { $count })
result-rating = Rating
result-not-counted = All cards home
result-casino-pays = Casino pays
result-par-awaited = …
amount = ${ $dollars }
result-line-was-shown = The solver had shown its line, so it counts as not won.
result-practice = This was practice, and changes no statistic.
result-not-saved = It could not be saved, because this browser's storage is blocked or full.
aid-help = help
aid-undo = Undo
aid-restart = Restart
result-bests = New record: { $parts }
best-time-item = best time
fewest-moves-item = fewest moves
streak-item = { $count } wins in a row

## Sharing.

share-result-field = Your result
button-copy-result = Copy result
button-copy = Copy
button-share-result = Share result
share-link-field = Link to this deal
share-position-field = Link to this position
button-copy-position = Copy position
button-copy-link = Copy link
copied = Copied.
copy-by-hand = The text is selected, ready to copy.
shared-result =
    Canfield daily deal, { $date }
    { $given }
    { $label }
    { $link }
shared-without-help =
    Won in { $time } and { $count ->
        [one] 1 move
       *[other] { $count } moves
    }, without help{ $kind ->
        [later] , on a later try
       *[first] {""}
    }
shared-with =
    Won in { $time } and { $count ->
        [one] 1 move
       *[other] { $count } moves
    }, with { $all }{ $kind ->
        [later] , on a later try
       *[first] {""}
    }

## Choosing a deal.

deals-title = Choose a deal
deals-difficulty = Difficulty
deals-fresh-note = New game keeps to these choices.
difficulty-name =
    { $kind ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [any-shuffle] Any shuffle
       *[at-my-level] At my level
    }
difficulty-note =
    { $kind ->
        [easy] Winnable, and forgiving
        [medium] Winnable with care
        [hard] Winnable, but may take luck
        [any-shuffle] May be impossible
       *[at-my-level] Winnable, and follows your results
    }
button-deal = Deal
deals-by-number = By number
deal-number = Deal number
deal-number-example = 1 to { $deal }, or a link
button-play = Play
button-earlier-month = Earlier month
button-later-month = Later month
calendar-month = { $month }
calendar-weekday = { $weekday }
calendar-day = { $date }
calendar-day-won = { $date }, won: { $label }
calendar-day-under-way = { $date }, under way
today-deal = Daily deal
today-puzzle = Daily puzzle
today-won-in = Won in { $time }
today-under-way = Under way
today-not-won = Another try can still win the day
today-solved = Solved
today-note = The deal can be won, and is the same for everyone who plays { $mode-rules }, { $mode-draw }, { $mode-autoplay }.
badge-name =
    { $kind ->
        [gold] Gold badge
        [silver] Silver badge
       *[bronze] Bronze badge
    }
badge-not-earned = { $label }, not earned yet
badge-days = { $count } days
badge-note = A past day counts whenever you win it.
badges-earlier = Your badges
daily-title = Daily deal, { $date }
daily-streak = Daily streak
calendar-month-count = { $count } of { $total } days won
calendar-win = { $date }: won in { $time }.
button-play-again = Play it again
deals-this = This deal
deals-this-note = Deal { $deal } · { $label } · { $mode-rules }, { $mode-draw }, { $mode-autoplay }
deals-this-deck-note = Your own deck · { $mode-rules }, { $mode-draw }, { $mode-autoplay }
deals-own-deck = A deck from a real table
deals-own-deck-field = Your deck
deals-own-deck-note = Type or paste the four piles: the reserve from the bottom, the columns from the left, the stock as it is turned. 52 cards in the order dealt will do too, or Solvitaire's JSON.
button-play-deck = Play this deck
