habit-name =
    { $kind ->
       *[other] Dobry nawyk
    }
habit-rule =
    { $kind ->
       *[other] Pomyśl, zanim zagrasz to, co pasuje.
    }
habit-why =
    { $kind ->
       *[other] Pasujący ruch może kosztować potrzebną kartę.
    }
