reason-won = Пасьянс сошёлся
reason-stuck = Полезных ходов нет: партия в тупике
reason-nothing-more-goes-up = Полезных ходов нет: в дом больше ничего не уйдёт
reason-cannot-be-won = Выиграть нельзя, так что это ход ради очков
reason-look =
    Сначала полистайте: вы не видели ещё { $count } { $count ->
        [one] карту
        [few] карты
        [many] карт
       *[other] карты
    } колоды
reason-hides-next-pass = Пропустите { $card }, иначе { $wanted } не откроется в новом проходе
reason-hides-in-plan = Пропустите { $card }, иначе { $wanted } не откроется по плану
reason-hides-after-plan = Пропустите { $card }, иначе { $wanted } не откроется после ходов плана
reason-takes-place = Не кладите { $card } на { $top }: это место для { $wanted }
reason-may-take-place = Пока не трогайте { $card }: место на { $top } может пригодиться для { $wanted }
reason-takes-space = Не трогайте { $card }: оставьте пустое место для { $wanted }
reason-removes-parent = Не убирайте { $card } в дом: на эту карту уже не ляжет { $wanted }
reason-covers = Не трогайте { $card }: из-под этой карты { $wanted } не уйдёт в дом
reason-saves-space = Приберегите ход { $card }: план освобождает { $wanted } и без него
reason-keeps-for-unseen =
    Не трогайте { $card }: неизвестной карте может понадобиться { $place ->
        [card] { $place-card }
        [space] пустое место
       *[foundation] место на ней
    }
reason-would-regroup-unseen = Сначала полистайте: ход { $card } сдвинет неизвестные карты
reason-look-before-taking =
    Сначала полистайте: ход { $card } сейчас снизит шансы на { $count } { $count ->
        [one] пункт
        [few] пункта
        [many] пунктов
       *[other] пункта
    }
reason-skip-costs =
    Пропустите { $card }: этот ход снизит шансы на { $count } { $count ->
        [one] пункт
        [few] пункта
        [many] пунктов
       *[other] пункта
    }
reason-skip-costs-cards =
    Пропустите { $card }: иначе соберёте в среднем на { $tenths } { $tenths ->
        [one] карту
        [few] карты
        [many] карт
       *[other] карты
    } меньше
reason-nothing-plays = Ходов пока нет, листайте колоду
reason-plays-can-wait = Сначала полистайте: другие ходы подождут
reason-skip-loses-game = Пропустите { $card }: этот ход ведёт к проигрышу
reason-turn-to =
    { $wanted } откроется { $when ->
        [next-pass] в новом проходе
        [1] следующим ходом
        [one] через { $when } ход
        [few] через { $when } хода
       *[other] через { $when } ходов
    } и { $place ->
        [card] ляжет на { $place-card }
        [space] сможет занять пустое место
       *[foundation] сможет уйти в дом
    }
reason-turn-on = Листает колоду к следующему ходу
reason-wins = Приносит победу
reason-last-of-reserve = Убирает последнюю карту резерва
reason-turns-up-reserve-card = Открывает следующую карту резерва
reason-frees-column = Освобождает столбец для { $card } из резерва
reason-sends-reserve-up = Позволяет убрать { $card } из резерва в дом
reason-opens-space = Освобождает место для любой верхней карты сброса
reason-makes-place =
    { $pile ->
        [reserve] Готовит место для { $card } из резерва
        [column] Готовит место для { $card } из столбца { $pile-number }
        [stock] Готовит место для { $card } из колоды
       *[waste] Готовит место для { $card }
    }
reason-lets-follow =
    { $pile ->
        [reserve] Следом в дом сможет уйти { $card } из резерва
        [column] Следом в дом сможет уйти { $card } из столбца { $pile-number }
        [stock] Следом в дом сможет уйти { $card } из колоды
       *[waste] Следом в дом сможет уйти { $card }
    }
reason-uncovers-playable =
    { $place ->
        [card] Открывает карту { $card }, которая ложится на { $place-card }
        [space] Открывает карту { $card }, которая может занять пустое место
       *[foundation] Открывает карту { $card }, которая может уйти в дом
    }
reason-uncovers = Открывает { $card }
reason-regroups = Сдвигает карты в колоде так, что откроется { $card }
reason-leads-to-reserve =
    Первый из { $count } { $count ->
        [one] хода
        [few] ходов
        [many] ходов
       *[other] ходов
    }, чтобы снять { $card } с резерва
reason-starts-foundation = Начинает новый дом
reason-not-needed = На { $card } больше нечего класть
reason-scores = Убирает { $card } в дом и даёт 5 очков
reason-thins-waste = Убирает { $card } из сброса
reason-rearranges = Перестраивает столбцы для следующего хода
