habit-name =
    { $kind ->
       *[other] Um bom hábito
    }
habit-rule =
    { $kind ->
       *[other] Pense antes de jogar o que cabe.
    }
habit-why =
    { $kind ->
       *[other] Uma jogada que cabe pode custar uma carta necessária.
    }
