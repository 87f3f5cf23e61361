timeline = Шкала ходов
timeline-move = Ход
timeline-position = { $number } из { $total }
timeline-back = Шаг назад
timeline-play = Воспроизвести
timeline-pause = Приостановить
timeline-forward = Шаг вперёд
timeline-loss = К проигрышному ходу
timeline-done = Готово

step-play =
    { $play ->
        [up] { $play-card } в дом
        [build] { $play-card } в столбец { $play-column }
       *[turn] листать колоду
    }
step-turn-to = листать до { $card }

win-playing =
    { $kind ->
        [even] Так можно выйти в ноль, зная все карты.
       *[win] Так можно выиграть, зная все карты.
    }
win-next = Дальше: { $label }.
win-over =
    { $kind ->
        [even] Это выход в ноль. Ваша партия осталась как была.
       *[win] Это победа. Ваша партия осталась как была.
    }
plan-next = План, шаг { $number } из { $total }: { $label }.
plan-ends-unseen = Конец плана: { $label }. Откроется карта, которую вы ещё не видели.
plan-over = Таков план. Ваша партия осталась как была.
better-next = Лучший вариант: { $label }.
better-over = Вот так было бы лучше.

graph-chance = Шансы { $percent }%
graph-accuracy = Точность { $number }%
graph-position = { $number } из { $total }. { $label }
key-played = Ваш ход
key-better = Ход лучше
key-named = Названная карта
key-named-in-pile = Скрыта в этой стопке
key-mistake = Ошибка
key-find = Находка
key-luck = Случай
key-losing-move = Проигрышный ход
key-break-even = В ноль

button-show-plan = Показать план
button-try-again = Ещё раз
button-ask-again = Спросить снова
button-explain = Почему?
button-reveal = Ответ
button-watch-better = Смотреть
button-next-mistake = След. ошибка
button-next-find = К находке
button-back-to-review = К разбору

review-looking = Идёт разбор партии с учётом всех карт…
review-lost-it =
    { $kind ->
        [mistake] Ошибка: ход { $number } ({ $label }) лишил вас победы.
        [luck] Не повезло: ход { $number } ({ $label }) лишил вас победы.
       *[unjudged] Ход { $number } ({ $label }) лишил вас победы.
    }
review-mistake =
    Ошибка: ход { $number } ({ $label }) снизил шансы на { $count } { $count ->
        [one] пункт
        [few] пункта
        [many] пунктов
       *[other] пункта
    }.
review-mistake-turns = Ошибка: с хода { $first } по ход { $last } вы листали, а не играли. Среднее число карт упало на { $tenths }.
review-mistake-alone = Ошибка: ход { $number } ({ $label }).
review-next-time = На будущее: { $label }.
review-habit-kept = Хорошая привычка: { $label }.
review-find = Находка: ход { $number } ({ $label }).
review-obvious =
    Очевидный ход ({ $label }) снизил бы шансы на { $count } { $count ->
        [one] пункт
        [many] пунктов
       *[other] пункта
    }.
review-obvious-cards = Очевидный ход ({ $label }) снизил бы среднее число карт на { $tenths }.
review-obvious-loses = Очевидный ход ({ $label }) вёл к проигрышу.
review-seen-cost = Судя по картам, что вы видели, шансы упали на { $count } { $count ->
        [one] пункт
        [many] пунктов
       *[other] пункта
    }.
review-seen-cost-cards = Судя по картам, что вы видели, такая игра снизила среднее число карт на { $tenths }.
review-better = Лучше: { $label }.
review-better-skip = Лучше: пропустить { $card } и листать, пока сверху не окажется { $wanted }.
review-swing =
    { $kind ->
        [good] Повезло: открывшиеся карты подняли шансы с { $first }% до { $last }%.
       *[bad] Не повезло: открывшиеся карты снизили шансы с { $first }% до { $last }%.
    }
review-mistakes =
    { $count ->
        [0] Судя по картам, что вы видели, явных ошибок нет.
        [one] Судя по картам, что вы видели, — { $count } ошибка.
        [few] Судя по картам, что вы видели, — { $count } ошибки.
       *[other] Судя по картам, что вы видели, — { $count } ошибок.
    }
review-finds = Звезда на графике — трудный ход, который вы нашли.
retry-task = Найдите ход лучше, чем «{ $label }».
retry-may-turn = Колоду можно листать.
retry-goes-on = Это пока ничего не решает.
retry-keeps-win =
    { $kind ->
        [even] Да: после этого ещё можно выйти в ноль.
       *[win] Да: после этого ещё можно выиграть.
    }
retry-is-good = Да: так вы почти ничего не теряете.
retry-loses = Тоже проигрыш. { $cause }
retry-loses-unexplained = Тоже проигрыш.
retry-costs =
    Это снизит шансы на { $count } { $count ->
        [one] пункт
        [few] пункта
        [many] пунктов
       *[other] пункта
    }.
retry-unknown = Поиск исчерпал лимит и не оценил этот ход.
coach-unfinished = Тренер не смог закончить проверку.
sentence-pair = { $label } { $cause }
review-never =
    { $kind ->
        [even] Выйти в ноль тут было нельзя изначально.
       *[win] Расклад не сходился изначально. Ходы ни при чём.
    }
review-kept =
    { $kind ->
        [even] Ни один ход не помешал выйти в ноль.
       *[win] Ни один ход не лишил вас победы.
    }
review-before-loss =
    { $kind ->
        [even] Здесь ещё можно было выйти в ноль, до хода { $number }.
       *[win] Здесь шанс ещё есть. Его отнял ход { $number }.
    }
review-after-loss = Проиграно с хода { $number }.
review-lost-between = Проиграно между ходами { $first } и { $last }. Точнее поиск не установил.
review-winnable-through =
    { $kind ->
        [even] До хода { $number } можно было выйти в ноль. Дальше поиск исчерпал лимит.
       *[win] До хода { $number } шанс был. Дальше поиск исчерпал лимит.
    }
review-lost-by = К ходу { $number } уже проиграно. Точнее поиск не установил.
review-ran-out = Поиск исчерпал лимит и не нашёл, какой ход виноват.
