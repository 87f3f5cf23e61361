pile-stock = Колода { $count }
pile-stock-turn-over = Колода 0, перевернуть сброс
pile-reserve = Резерв { $count }, сверху { $top-name }
pile-reserve-open = Резерв { $count }, сверху { $top-name }, ниже { $cards }
pile-stock-with-pass = { $label }. { $cause }
pile-reserve-empty = Резерв 0
pile-waste =
    Сброс, { $count } { $count ->
        [one] карта
        [few] карты
        [many] карт
       *[other] карты
    }, сверху { $top-name }
pile-waste-fanned =
    Сброс, { $count } { $count ->
        [one] карта
        [few] карты
        [many] карт
       *[other] карты
    }, сверху { $top-name }, ниже { $cards }
pile-waste-empty = Сброс, пусто
pile-column = Столбец { $pile-number }: { $cards }
pile-column-empty = Столбец { $pile-number }, пусто
pile-foundation =
    Дом { $suit-gen }, { $count } { $count ->
        [one] карта
        [few] карты
        [many] карт
       *[other] карты
    }, сверху { $rank }
pile-foundation-empty = Дом { $suit-gen }, пусто, начинается с { $rank-gen }

said-move =
    { $play ->
        [up] { $play-card-name } в дом
        [build] { $play-card-name } в столбец { $play-column }
       *[turn] Сброс перевёрнут
    }
said-run = { $card-name } и ещё { $count } в столбец { $pile-number }
said-packet = { $top-name }, ниже { $all }
said-turns =
    Колода пролистана на { $count } { $count ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }
said-refill = { $card-name } занимает столбец { $pile-number }
said-goes-up = { $card-name } уходит в дом
said-many-go-up =
    { $count } { $count ->
        [one] карта уходит
        [few] карты уходят
        [many] карт уходят
       *[other] карты уходят
    } в дом
said-top =
    { $pile ->
        [reserve] Резерв: { $top-name }
        [column] Столбец { $pile-number }: { $top-name }
       *[waste] Сброс: { $top-name }
    }
said-empty =
    { $pile ->
        [reserve] Резерв: пусто
        [column] Столбец { $pile-number }: пусто
       *[waste] Сброс: пусто
    }
said-new-deal = Новый расклад, начальный ранг — { $rank }
said-undone =
    { $play ->
        [up] Отменено: { $play-card-name } в дом
        [build] Отменено: { $play-card-name } в столбец { $play-column }
       *[turn] Отменено: ход колодой
    }
said-turns-undone =
    Отменено: { $count } { $count ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    } колодой
said-restart-undone = Отменено: перезапуск
said-at-move =
    { $number ->
        [0] Начало партии
       *[other] Ход { $number }
    }
said-back-in-game = Вы снова в своей партии
said-other-window = Партия изменилась в другом окне
said-finishing =
    { $count ->
        [1] Последняя карта уходит в дом
        [one] В дом уходит оставшаяся { $count } карта
        [few] В дом уходят последние { $count } карты
       *[other] В дом уходят последние { $count } карт
    }
said-hint =
    { $play ->
        [up] Совет: { $play-card-name } в дом
        [build] Совет: { $play-card-name } в столбец { $play-column }
       *[turn] Совет: листайте колоду
    }

said-picked-up =
    { $count ->
        [0] В руке { $card-name }
       *[other] В руке { $card-name } и ещё { $count } { $count ->
                [one] карта
                [few] карты
                [many] карт
               *[other] карты
            }
    }
said-fits = Можно положить { $any }
said-fits-nowhere = Положить некуда
said-target =
    { $pile ->
        [column] в столбец { $pile-number }
       *[foundation] в дом
    }
said-choice =
    { $count ->
        [0] { $card-name }: нажмите { $key } или выберите другую карту стрелками вверх и вниз
       *[other] { $card-name } и ещё { $count } { $count ->
                [one] карта
                [few] карты
                [many] карт
               *[other] карты
            }: нажмите { $key } или выберите другую стрелками вверх и вниз
    }
said-put-back = Возвращено на место

tracker = Известные карты колоды в порядке следующего прохода
tracked-turns-up = { $card-name }, откроется
tracked-if-taken = { $card-name }, откроется, только если взять верхнюю карту сброса
tracked-unless-taken = { $card-name }, откроется, если не брать верхнюю карту сброса
tracked-can-leave = { $card-name }, можно сыграть, чтобы достать накрытую карту
said-can-leave = Можно сыграть: { $all }
tracked-unseen = Неизвестная карта
tracked-unseen-turns-up = Неизвестная карта, откроется
tracker-key-next-pass = Откроется в след. проходе
tracker-key-to-come = Откроется
tracker-key-on-top = Сверху
tracker-key-if-taken = Откроется, если взять верхнюю
tracker-key-can-leave = Можно сыграть
