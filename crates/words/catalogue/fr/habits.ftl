habit-name =
    { $kind ->
       *[other] Une bonne habitude
    }
habit-rule =
    { $kind ->
       *[other] Réfléchissez avant de jouer ce qui se pose.
    }
habit-why =
    { $kind ->
       *[other] Un coup possible peut coûter une carte utile.
    }
