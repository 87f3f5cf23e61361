### Cards, piles and modes, as other messages name them.

# The locale of plurals and lists, and of numbers and dates unless the browser names a region for this language.
locale = en-GB
sentence-separator = {". "}
series-separator = {", "}

# $number runs from 1 for the Ace to 13 for the King.
rank-name =
    { $number ->
        [1] Ace
        [11] Jack
        [12] Queen
        [13] King
       *[other] { $number }
    }
# As the corner of a card shows it. The cards are the same in every language, so this is too.
rank-index =
    { $number ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $number }
    }
suit-name =
    { $kind ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }
card-name = { $rank } of { $suit }
spoken-card = { $card-name }
index-of-rank = { $rank-index }

rules-name =
    { $kind ->
        [relaxed] Relaxed
        [superior] Superior
        [storehouse] Storehouse
        [rainbow] Rainbow
        [chameleon] Chameleon
        [casino] Casino
       *[classic] Classic
    }
draw-name = Draw { $count }
autoplay-phrase =
    { $kind ->
        [eager] full auto-play
        [off] no auto-play
       *[safe] careful auto-play
    }
mode-name = { $mode-rules }, { $mode-draw }, { $mode-autoplay }
grade-name =
    { $kind ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }
origin-shuffle = Any shuffle
origin-daily = Daily, { $date }
origin-link = By number
origin-custom = A shared position
