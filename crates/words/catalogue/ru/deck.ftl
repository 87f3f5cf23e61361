deck-pile =
    { $kind ->
        [foundation] Дом
        [reserve] Резерв, снизу вверх
        [columns] Столбцы
       *[stock] Колода, сверху вниз
    }
deck-place =
    { $kind ->
        [foundation] Дом
        [reserve-bottom] Резерв, нижняя карта
        [reserve] Резерв, карта { $number }
        [reserve-top] Резерв, верхняя карта
        [columns] Столбец { $number }
        [stock-top] Колода, верхняя карта
       *[stock] Колода, карта { $number }
    }
deck-place-filled = { $label }: { $card-name }
deck-place-empty = { $label }: пусто
deck-grid = Все 52 карты
deck-card-used = { $card-name }, уже на столе
deck-count = { $count }/52
deck-complete = Расклад готов
deck-check-text = Проверьте текст
deck-how-to-begin = Нажмите на карту, которая лежит там у вас.
deck-how-to-correct = Чтобы исправить карту, нажмите на её место.
deck-how-to-replace = Нажмите на карту, которая должна там лежать.
deck-swapped = { $card } и { $top } поменялись местами.
deck-vacated = { $card } освобождает место: { $label }.
deck-last-card = Последняя карта, { $card }, легла сама.
deck-cleared = Очищено. «Отмена» вернёт карты.
button-clear-deck = Очистить
button-type-deck = Ввести текст
button-tap-deck = Выбрать карты
