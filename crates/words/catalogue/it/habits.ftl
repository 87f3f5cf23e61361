habit-name =
    { $kind ->
       *[other] Una buona abitudine
    }
habit-rule =
    { $kind ->
       *[other] Pensa prima di giocare ciò che si può.
    }
habit-why =
    { $kind ->
       *[other] Una mossa possibile può costare una carta che serve.
    }
