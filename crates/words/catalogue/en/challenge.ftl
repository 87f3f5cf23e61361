### A challenge: sending it, taking it up, and the two games side by side.

button-challenge = Challenge a friend
button-challenge-another = Challenge someone else
challenge-deal = Challenge on deal { $deal }
challenge-sending-note = Your friend plays the same cards, and sees your moves only afterwards. The link holds it all.
challenge-name = Your name (optional)
challenge-field = The message to send
button-send = Send
button-copy-to-send = Copy, to send it
challenge-too-long = This game has too many moves for a link.
challenge-message =
    { $kind ->
        [answer] Here is my answer to your Canfield challenge.
       *[challenge] Here is my game of Canfield Solitaire. Your turn!
    }
    { $given }
    { $label }
    { $link }
link-broken-challenge = The challenge in it is cut short or altered. Ask for the whole link again.
challenge-title = A challenge
challenge-you = You
challenge-friend = Your friend
challenge-player = Player { $number }
challenge-won =
    { $kind ->
        [helped] Won with help
       *[unaided] Won
    }
# Such as "Gold in 3:12".
challenge-win = { $label } in { $cause }
challenge-cards-up = { $count } of 52 cards up
challenge-aim =
    { $kind ->
        [gold] To beat it, win gold in less time.
        [medal] To beat it, win a better medal, or the same in less time.
        [unaided] To beat it, win without help in less time.
        [helped] To beat it, win without help, or in less time.
       *[cards] To beat it, send more cards up, if the deal allows.
    }
challenge-hidden = You play the same cards. The other game's moves stay hidden until yours has ended.
challenge-end-first = To compare the two games now, you must end yours.
button-end-and-compare = End it and compare
button-compare-earlier = Compare with my earlier game
challenge-to-beat = To beat: { $label }
challenge-settled = This game has ended already, and its result stands.
button-compare = Compare
challenge-side-by-side = Side by side
challenge-you-lead = You come out ahead
# $label is a name.
challenge-leads = { $label } comes out ahead
challenge-tie = A tie
challenge-graphs =
    { $kind ->
        [cards] Cards expected up
       *[chance] Chance of winning
    }
challenge-graph-ends = at the deal, { $label }; at the end, { $cause }
challenge-no-graphs = The coach is not available, so the graphs are not complete.
challenge-parting = Where the games parted
challenge-no-parting = The same plays throughout
challenge-move = { $label } (move { $number })
challenge-ended = no more moves
# $label is a name.
challenge-game-of = { $label }: { $cause }
challenge-part-here = The games part here.
button-step-through = Step through
button-other-game = The other game
challenge-senders-word = A link's time and medal are its sender's word.
challenge-help-sticks = Playing this deal again now counts as having help.
challenge-answer = Your answer
