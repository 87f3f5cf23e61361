habit-name =
    { $kind ->
       *[other] Хорошая привычка
    }
habit-rule =
    { $kind ->
       *[other] Думайте, прежде чем класть карту.
    }
habit-why =
    { $kind ->
       *[other] Возможный ход может стоить нужной карты.
    }
