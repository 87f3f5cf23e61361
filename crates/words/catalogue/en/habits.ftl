habit-name =
    { $kind ->
       *[other] A good habit
    }
habit-rule =
    { $kind ->
       *[other] Think before you play what fits.
    }
habit-why =
    { $kind ->
       *[other] A play that fits can cost a card that you need.
    }
