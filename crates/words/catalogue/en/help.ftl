### Help. These messages alone may hold markup: <b>, <i> and <kbd>.

help-title = How to play
help-lead =
    { $kind ->
        [even] Move as many cards as you can to the four foundations.
       *[win] Move all 52 cards to the four foundations.
    } You are playing <b>{ $mode-rules }, { $mode-draw }, { $mode-autoplay }</b>.

help-rules = The rules
help-foundations-picture = A foundation of hearts: Queen, King, Ace, 2
help-foundations = <b>Foundations</b> go up by suit. The first card dealt to one sets the <i>base rank</i> for all four, and after the King comes the Ace. The line under them gives the order in this deal. A card that is up stays up.
help-starters-picture = The four twos
help-starters = <b>Foundations</b> start with all four cards of rank { $rank }, and go up by suit. After the King comes the Ace. A card that is up stays up.
help-columns-picture =
    { $kind ->
        [same] The 7 of spades goes on the 8 of spades
        [any] A red King goes on a column that ends in a red Ace
       *[colours] A red King goes on a column that ends in a black Ace
    }
help-columns =
    <b>Columns</b> go down { $kind ->
        [same] in one suit
        [any] in any suits
       *[colours] in alternating colours
    }, and wrap too: a King goes on an Ace.
help-runs =
    { $kind ->
        [any-run] Any card may move to another column, with all the cards on it. A top card may go to a foundation.
       *[whole-column] Only a whole column moves to another, never a part of it. Its top card may go to a foundation.
    }
help-reserve-picture = The top reserve card fills an empty column
help-reserve =
    <b>The reserve</b> is { $count } cards, and its top one is yours to play. { $kind ->
        [no-refill] They are all face up. An empty column waits for you to fill it, with the top card of the reserve or the waste, or any column card with those on it.
        [any-card] It fills an empty column at once. When it is gone, a space takes the top waste card, or any column card with those on it.
       *[waste-card] It fills an empty column at once. When it is gone, a space takes only the top waste card.
    }
help-stock-picture =
    { $count ->
        [1] One card turned from the stock
       *[3] Three cards turned from the stock
    }
help-stock =
    { $count ->
        [1] <b>The stock</b> turns one card at a time onto the <i>waste</i>, whose top card you may play.
       *[3] <b>The stock</b> turns three cards at a time onto the <i>waste</i>, whose top card you may play.
    }
help-unlimited-passes =
    When the stock runs out, turn the waste over and go through again, as often as you like.{ $kind ->
        [either-draw] {" "}Draw 3 is the traditional game; Draw 1 is gentler, and good for learning.
       *[fixed] {""}
    }
help-passes =
    { $count ->
        [one] You go through it only once.
       *[other] You go through it { $count } times in all, and the stock shows which pass you are on.
    } After the last card, the top of the waste still plays.
help-autoplay-off = <b>Auto-play</b> is off: every card waits for you.
help-autoplay =
    <b>Auto-play</b> sends up the top reserve card whenever it fits. { $kind ->
        [waste-plays] It takes a card from a column or the waste when that is safe: the card has the base rank or the next, or every card that could be built on it is up.
       *[waste-waits] It takes a card from a column when that is safe: the card has the base rank or the next, or every card that could be built on it is up. It leaves the waste to you, because taking a card there regroups the threes behind it, and that can lose the game.
    }
help-autoplay-cost = Base-rank cards always go up, though keeping one in a column can win a deal that is otherwise lost. In this mode, auto-play costs about one in { $count } of the deals that could be won without it. You can turn it off in Settings.
help-autoplay-can-cost = Now and then it sends up a card that a column needed. You can turn it off in Settings.
help-books-differ = Books differ on which runs move in this game, so these rules may not be the ones that you have met.

help-controls = Controls
help-pointer = Drag a card, or tap it to send it to its best spot. A right-click plays it up. With <i>Tap to move</i> off, tap a card and then its place, or double-tap to play it up. Undo and Redo have no limit. Restart begins the same deal again without counting as a loss, and Undo takes it back until your next move.
help-keys = On a keyboard, name a pile and then its target: <kbd>W</kbd> <kbd>3</kbd> plays the waste to column 3. The same pile twice means its best spot. If several cards could move, each shows a letter.
help-key-stock = Turn the stock
help-key-waste-reserve = The waste, the reserve
help-key-columns = The columns
help-key-foundations = The foundations; or Finish, when that is offered
help-key-arrows = Go from pile to pile; pick up or put down
help-key-escape = Put the card back
help-key-coach = Hint; turn to its card; Can I still win?
help-key-others = New game; pause; this page

help-coach = Deals and the coach
help-deals = Choose a game and its difficulty, type a deal's number, or copy a link. Outside the casino, each difficulty but <i>Any shuffle</i> gives deals that are proved winnable in your mode.
help-deals-no-peeking = In this mode they can all be won without peeking: following the hints from the deal wins every one. A daily deal may take luck.
help-deals-luck = The proof knows every card, so without peeking a deal may take luck.
help-daily = A deal and a puzzle for each day. The puzzle is the same for everyone, and the deal for everyone who plays your mode. Win each deal on its own day for a streak. A month earns a badge for 7 days won, a finer one for 20, and the finest for all. Past days can be made up.
help-hint = Uses only cards that you have seen, and says why. So it can be unlucky, just as you can. It peeks only after <i>Rewind</i>, to steer round the losing move. When it waits for a card, <i>Turn to it</i> goes there. Press Hint again to watch its plan; your game stays as it is.
help-outlook = Looks at every card, hidden ones too. After "not any more", <i>Rewind</i> goes back to the last position that could be won. After "yes", <i>Show a win</i> plays one out; the game then counts as played and not won.
help-review = Graphs your chance of winning, from the cards seen at each move. Red marks are mistakes, and hollow ones the luck of the cards. It names the move that threw a win away, and the card that this doomed. <i>Try again</i> lets you find the better move before you are shown it. Accuracy says how little chance you gave up, and par is the length of a short win. Recent games are in Statistics.
help-learn = Six short lessons, a chapter for each habit that wins, and puzzles at your level. In a puzzle any good way counts, and Hint gives the next step. Puzzles have a rating of their own, which only a first try moves. None of it touches your game or your statistics.
help-own-deck = Under Deals, tap or paste in a real deck to play, grade and review it, or copy a link to the position on the table. Such a game changes no statistic.
help-challenge = From a result, or a recent game in Statistics, send a link with the deal and your game. Your friend plays the same cards, then sees both games side by side, and can send an answer.
help-tracker = A setting that lists the stock cards seen so far. The bright ones turn up in the next pass, and dots mark those that will if you take the top waste card. Tap a card to turn the stock to it, or to see how a buried one can be brought up.

help-scoring = Scoring
help-scoring-text = Each card on a foundation scores 5, so a win is 260. A game starts with its first move, and leaving it for another deal is a loss; closing the page is not. A win after a hint or an answer from the solver counts as a win <i>with help</i>. Playing a recorded deal again is practice, and changes no statistic.
help-medal =
    { $kind ->
        [gold] A win with no help and no second look.
        [silver] A win with no help, after a second look.
       *[bronze] A win with help.
    }
help-second-look = A <i>second look</i> is going back, by Undo or Restart, over a move that turned up a hidden reserve card or, where passes are limited, a new stock card. So is having played the deal before. Any other Undo is free.
help-level = Your level
help-rating = Deals and players are rated on one scale, and you have a rating for each choice of rules and draw. <i>At my level</i> begins with the gentlest deals, and then looks for ones that you should win about two times in three. The scale is set by simulated players, not by people: one that plays whatever fits is rated 1000.
help-rating-changes = Only a first try at a rated deal counts: not any shuffle, a daily deal, or one opened by its number. Gold scores 1, silver a half and a loss 0, and your rating moves by how that compares with your odds. No win lowers it, and bronze leaves it alone. Settings can hide it.
help-level-by-grade = This game has no ratings. <i>At my level</i> begins with easy deals. It goes a grade up after two wins in a row without help, and a grade down after a loss.

help-strategy = Strategy
help-habits = Of 100 shuffles, a simulated player wins { $first } by playing whatever fits, and { $last } with these habits. Beside each is how many of those wins are lost without it. That is under classic rules, with Draw 3.
help-habit-worth = Wins in 100: +{ $tenths }
help-joining = Joining two columns is one way to move the reserve’s card. Preferring it to the others wins no more games.

help-history = History
help-history-text = The game is named after Richard A. Canfield, who took over the Clubhouse in Saratoga Springs, New York, in 1894. After 1900, the story goes, he sold players a deck for $50 and paid $5 for each card that reached a foundation, so ten cards broke even. Michael Keller has argued that the game dealt there was really Klondike, and "Canfield" has sometimes been a name for Klondike. In Britain, this game is called Demon.
