### Lessons and puzzles. A lesson's cards are fixed, so its messages name them.

level-name =
    { $kind ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }
stat-lesson = Lesson
stat-puzzle = Puzzle
button-learn = Learn to play
button-next-lesson = Next lesson
button-try-puzzle = Try a puzzle
button-next-puzzle = Next puzzle
button-skip-puzzle = Skip it
button-leave-exercise = Back to my game

lesson-follow-arrow = Not that one just now. Follow the arrow.
lesson-turn-first = Not that one just now. Tap the stock.

lesson-base-title = The base rank, and going round
lesson-base-start = The Q♥ was dealt to the top, so all four piles there start from a Queen. Tap the Q♠ to send it up.
lesson-base-build = Those piles are the foundations. Each is built upwards in its suit: play the K♥ on the Q♥.
lesson-base-wrap = After the King comes the Ace. Send the A♥ up.
lesson-base-column = The four columns go downwards in alternating colours, and go round too. Put the K♦ on the A♠.
lesson-base-moral = You win when all 52 cards are up. Each deal has its own base rank, so look for it first.

lesson-columns-title = Whole columns
lesson-columns-build = A column takes the next lower card of the other colour. Put the 8♥ on the 9♠.
lesson-columns-whole = A column moves whole or not at all. Take the 9♠, with the 8♥ on it, to the 10♦.
lesson-columns-again = Each gap is filled at once with a new card. This one is the J♣, so the whole column of the 10♦ can follow.
lesson-columns-moral = Joining columns brings new cards into play. But a covered card waits until those on it have gone up.

lesson-reserve-title = The reserve and spaces
lesson-reserve-top = The reserve starts with 13 cards, and only its top one plays. Three are left: put the 8♥ on the 9♣.
lesson-reserve-refill = Now move the 6♦ to the 7♣, and watch the reserve fill the gap.
lesson-reserve-last = The Q♣ is the last of the reserve. It fits on the K♥.
lesson-reserve-space = With the reserve gone, a gap stays open. Make one: move the 7♣ to the 8♥.
lesson-reserve-fill = Only the top card of the waste, which you turn from the stock, can fill a space. Turn the stock, and put the 10♦ there.
lesson-reserve-moral = Empty the reserve first. Most lost games end with cards still buried in it.

lesson-stock-title = Looking through the stock
lesson-stock-turn = Tap the stock, the face-down pile in the corner. It turns three cards onto the waste.
lesson-stock-top = Only the top one plays. The 5♠ starts a foundation.
lesson-stock-uncovered = That uncovers the 9♥, which fits on the 10♣.
lesson-stock-look = Looking costs nothing. Turn through all the rest, while the row of small cards remembers them.
lesson-stock-over = Tap the empty place to turn the waste over. You may do so as often as you like.
lesson-stock-moral = The order never changes, and the bright cards come up next time round. Strong players look through once before they play.

lesson-skip-title = Skipping a card
lesson-skip-take = The reserve's 6♥ needs the 7♠, which is seventh in the stock and never on top. Take the 9♣, and it becomes sixth.
lesson-skip-turn = Every third card comes up, so the 7♠ now will, next time round. Turn the stock.
lesson-skip-leave = The 4♠ fits, but taking it would make the 7♠ fifth, and covered again. Skip it, and turn on to the 7♠.
lesson-skip-reward = There it is. Put the 7♠ on the 8♦, and the 6♥ on that.
lesson-skip-moral = Each card that you take shifts all those behind it. Knowing when to skip one is the whole of Canfield.

lesson-ending-title = The ending
lesson-ending-turn = The reserve is gone, and you have kept a space for when it matters. Turn the stock.
lesson-ending-space = The 10♦ has to go up next, and lies under two cards. Put the K♦ in the space.
lesson-ending-order = The Q♣ can go up after the J♣. Send up both.
lesson-ending-free = The 10♦ is free. Play the rest up, turning the stock when you need to.
lesson-ending-moral = Won. Keep a space until it uncovers a card that you need. In a game, Finish plays the last cards for you.

puzzle-win = Win the game.
puzzle-leave-reserve = Get the { $card } off the reserve.
puzzle-cards-up = Get { $count } cards up.
puzzle-go-up = Get the { $card } up to its foundation.
puzzle-has-trap = Playing whatever fits will not do.
puzzle-solved = Solved.
puzzle-failed = Now it can't be done. { $cause }
puzzle-failed-unexplained = Now it can't be done, whatever you play.
puzzle-hint = Try this: { $label }.
