### Settings.

settings-game = The game
settings-playing = Playing
settings-table = The table
setting-rules = Rules
rules-note =
    { $kind ->
        [relaxed] Any card moves, with the cards on it.
       *[classic] Only whole columns move.
    }
setting-draw = Stock
draw-note =
    { $count ->
        [1] One card at a turn: gentler, and good for learning.
       *[3] Three cards at a turn: the traditional game.
    }
setting-autoplay = Auto-play
autoplay-name =
    { $kind ->
        [eager] Full
        [off] Off
       *[safe] Careful
    }
autoplay-note =
    { $kind ->
        [eager] Safe cards go up, from the waste too.
        [off] No card goes up until you play it.
       *[safe] Safe cards go up, but in Draw 3 the waste is left to you.
    }
settings-two-modes = This game is { $mode-rules }, { $mode-draw }, { $mode-autoplay }. New game deals { $next-rules }, { $next-draw }, { $next-autoplay }.
setting-tap-to-move = Tap to move
setting-tap-to-move-note = Off: tap a card, then its place
setting-stock-tracker = Stock tracker
setting-stock-tracker-note = The stock cards seen so far
setting-keep-outlook = Keep showing if I can win
setting-keep-outlook-note = Wins then count as with help
setting-letter-keys = Single-letter keys
setting-letter-keys-note = Such as H, N and 1 to 4
setting-language = Language
language-automatic = Automatic
setting-sound = Sound
setting-back = Card back
back-name =
    { $kind ->
        [navy] Navy
        [forest] Forest
        [onyx] Onyx
        [saffron] Saffron
       *[claret] Claret
    }
setting-felt = Table colour
felt-name =
    { $kind ->
        [blue] Blue
        [plum] Plum
        [dark] Dark
       *[green] Green
    }
setting-speed = Animation speed
speed-name =
    { $kind ->
        [slow] Slow
        [fast] Fast
        [instant] None
       *[normal] Normal
    }
setting-large-indices = Large indices
setting-four-colour = Four-colour deck
setting-left-handed = Left-handed layout
setting-hide-time = Hide the time
setting-hide-score = Hide the score
setting-hide-rating = Hide ratings
