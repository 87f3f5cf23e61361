habit-name =
    { $kind ->
       *[other] Eine gute Gewohnheit
    }
habit-rule =
    { $kind ->
       *[other] Denk nach, bevor du spielst, was passt.
    }
habit-why =
    { $kind ->
       *[other] Ein passender Zug kann eine wichtige Karte kosten.
    }
