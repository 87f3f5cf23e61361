habit-name =
    { $kind ->
       *[other] Un buen hábito
    }
habit-rule =
    { $kind ->
       *[other] Piensa antes de jugar lo que encaja.
    }
habit-why =
    { $kind ->
       *[other] Una jugada que encaja puede costarte una carta necesaria.
    }
