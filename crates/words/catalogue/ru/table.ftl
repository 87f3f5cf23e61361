game-title = Пасьянс «Кэнфилд»
table = Стол
count-stock = Колода
count-reserve = Резерв
order-of-ranks = Порядок карт в домах: { $parts }

stat-time = Время
stat-moves = Ходы
stat-score = Очки
stat-deal = Расклад
stat-daily = День
stat-practice = Тренир.
stat-day = { $day }
button-new-game = Новая игра
button-deals = Выбор игры
button-restart = Заново
button-undo = Отмена
button-redo = Повтор
button-hint = Совет
button-outlook = Есть шанс?
button-today-short = Сегодня
button-learn-short = Уроки
button-outlook-tooltip = { $label } Учитываются все карты
button-pause = Пауза
button-statistics = Статистика
button-settings = Настройки
button-help = Справка
tooltip-with-key = { $label } ({ $cause })
key-name =
    { $kind ->
        [shift] Shift
        [enter] Enter
        [escape] Esc
       *[control] Ctrl
    }
key-with-control = { $label }+{ $key }

button-finish = Собрать
button-show-win = Решение
button-rewind = Вернуться
button-play-from-here = Играть отсюда
button-review = Разбор
button-result = Итог
button-turn-to = Долистать
button-turn-to-named = До { $card }

refuse-nothing-to-turn = Колода и сброс пусты
refuse-no-passes-left = Это был последний проход колоды
refuse-face-down = Эта карта закрыта
refuse-covered-in-waste = Играет только верхняя карта сброса
refuse-covered-in-reserve = Играет только верхняя карта резерва
refuse-no-such-column = В этом пасьянсе нет такого столбца
refuse-covered-in-column = В дом идёт лишь верхняя карта столбца
refuse-already-up = Вернуть карту из дома нельзя
refuse-not-base-rank = Дома начинаются с { $rank-gen }
refuse-not-next-up = В дом { $suit-gen } сейчас идёт { $card }
refuse-same-column = Карта уже в этом столбце
refuse-part-of-column =
    { $kind ->
        [fixed] Столбец переносят только целиком
       *[can-relax] Столбец переносят только целиком. Часть — в режиме «Вольный» (настройки)
    }
refuse-space-needs-waste-card = В пустой столбец — только карту из сброса
refuse-does-not-build =
    { $kind ->
        [red] На { $top } идёт { $rank } красной масти
        [black] На { $top } идёт { $rank } чёрной масти
        [same] На { $top } идёт { $rank } той же масти
       *[any] На { $top } идёт { $rank } любой масти
    }
refuse-takes-no-cards =
    { $pile ->
        [reserve] В резерв карты не кладут
        [stock] В колоду карты не кладут
       *[waste] В сброс идут только карты из колоды
    }
refuse-no-place = Для { $card } пока нет места
refuse-no-place-for-column = Для столбца пока нет места
refuse-nothing-held = Сначала возьмите карту
refuse-empty-pile = Эта стопка пуста

tip-base-rank = Эти четыре дома начинаются с { $rank-gen }. Для победы соберите каждый в масть.
tip-refill = Пустой столбец сразу заполняется отсюда. Постарайтесь разобрать всё.
tip-wrap-in-column = Ранги идут по кругу: короля кладут на туза.
tip-wrap-on-foundation = Ранги идут по кругу: после короля сюда кладут туза.
tip-turn-over = Нажмите сюда, чтобы листать снова — сколько угодно раз.
tip-regroup = Точками отмечены карты, которые откроются в следующий раз, если взять { $card }.
offer-welcome = Расклад сходится. Вы новичок?
offer-welcome-no-peeking = Расклад сходится без подглядывания.
offer-tracker = Запоминать эти карты для вас?
buried-regroup =
    { $count ->
        [1] { $card } откроется, если до неё уйдёт одна карта.
       *[other] { $card } откроется, если до неё уйдут { $count } карты.
    }
buried-or-uncover = Или снимите с неё { $top }.
buried-none-plays = Пока ни одна не играет.
buried-uncover =
    { $card } окажется сверху, если снять с неё { $count } { $count ->
        [one] карту
        [few] карты
        [many] карт
       *[other] карты
    }.
buried-top-waits = { $top } пока не играет.
button-show-tracker = Показать
button-decline = Не надо

notice-won = Все 52 собраны.
notice-finish = Дальше всё сойдётся.
notice-stuck = Ходов нет.
notice-final-score = Больше карт не собрать.
lost-cards-up = Собрано
lost-of-all = { $count } из 52
notice-restarted = Начато заново. Можно отменить.
notice-practice = Вы уже играли этот расклад, так что это тренировка.
notice-custom = Партия не идёт в статистику.
notice-graded = Зная все карты, выиграть можно. Уровень: { $label }.
button-grade = Оценить
notice-loading = Грузим расклады…
notice-loading-sheet = Загрузка…
notice-any-shuffle = Выигрышные расклады не загрузились, поэтому этот — случайный.
notice-thinking = Думаю…
notice-coach-failed = Тренер сейчас недоступен. Можно играть дальше.
outlook-yes =
    { $kind ->
        [even] Да: зная все карты, ещё можно выйти в ноль.
       *[win] Да: зная все карты, выиграть можно.
    }
outlook-not-any-more = Уже нет, даже если знать все карты.
outlook-never =
    { $kind ->
        [even] В ноль тут было не выйти изначально, даже зная все карты.
       *[win] Тут было не выиграть изначально, даже зная все карты.
    }
outlook-unknown = Неизвестно: даже зная все карты, поиск не нашёл ответа.
rewound =
    { $number ->
        [0] Снова начало партии
       *[other] Снова ход { $number }
    }: здесь { $kind ->
        [even] ещё можно выйти в ноль.
       *[win] ещё можно выиграть.
    }
rewound-avoid = Избегайте хода «{ $label }».
hint-loses = С учётом всех карт «{ $label }» — проигрыш.
rewind-ran-out = Поиск исчерпал лимит и не нашёл, куда вернуться.

button-dismiss = Скрыть
button-update = Обновить игру
alert-update = Готова новая версия. Партия сохранится.
alert-not-saving = Хранилище браузера недоступно или заполнено, ничего не сохраняется. Чтобы сберечь партии, сделайте экспорт в статистике.
alert-damaged =
    { $kind ->
        [game] Сохранённая партия прочитана не полностью.
        [settings] Сохранённые настройки прочитаны не полностью.
        [statistics] Сохранённая статистика прочитана не полностью.
        [history] Ходы недавних партий прочитаны не полностью.
        [drafts] Введённый вами текст прочитан не полностью.
        [bookmarks] Список выпавших вам раскладов прочитан не полностью.
        [tips] Список показанных пояснений прочитан не полностью.
        [exercises] Ваши ходы в уроках и задачах прочитаны не полностью.
        [mistakes] Ошибки из ваших партий прочитаны не полностью.
        [unstudied] Партия, ожидавшая разбора, прочитана не полностью.
        [answers] Ваши ответы на вызовы прочитаны не полностью.
       *[progress] Список пройденных уроков и задач прочитан не полностью.
    } Копия отложена, остальное сохранено.
alert-newer = Часть данных сохранена более новой версией «Кэнфилда». Они не тронуты: для доступа обновите страницу или игру.
alert-bad-link = Ссылка не открывается. { $cause }
alert-no-daily-deals = Расклады дня не загрузились. Проверьте связь и повторите попытку.
alert-part-not-loaded = Эта часть игры не загрузилась. Проверьте связь и повторите попытку.
alert-no-language = Этот язык не загрузился. Проверьте связь и повторите попытку.
alert-backup = Браузер может стереть партии, если не заходить неделю. Время от времени делайте экспорт или добавьте «Кэнфилд» на главный экран и импортируйте их туда.

not-a-deal = «{ $given }» — не номер расклада: номера идут от 1 до { $deal }.
not-a-choice = «{ $given }» не подходит для { $key }: укажите { $any }.
not-a-card = «{ $given }» — не карта: укажите ранг и масть, например A♠, 7♥ или дама пик.
in-line = Строка { $number }: { $cause }
no-cards = В этом тексте нет карт. Укажите ранг и масть каждой, например A♠, 7♥ или дама пик.
deck-of-other-game = Эта ссылка ведёт на пасьянс с другой раскладкой. Сначала выберите его: { $label }.
not-a-move = Ход { $number }, «{ $given }», записан неверно: пишите D, 7H-F или 7H-3.
illegal-move = Ход { $number }, { $given }, недопустим. { $cause }.
card-doubled = { $card } встречается в колоде дважды.
card-missing = В колоде { $count } из 52 карт, не хватает { $card }.
card-doubled-for = { $card } встречается в колоде дважды, а { $wanted } не хватает.
card-has-two-readings = «{ $given }» встречается дважды и может означать { $card } или { $wanted }. Запишите эти две карты так, как здесь.
link-too-long =
    Она слишком длинная: предел — { $count } { $count ->
        [one] символ
        [few] символа
        [many] символов
       *[other] символа
    }.
link-wrong-draw =
    В режиме «{ $label }» играют только по { $count } { $count ->
        [one] карте
        [few] карты
        [many] карт
       *[other] карты
    }.
link-deal-and-deck = В ней и номер расклада, и список карт.
link-only-moves = В ней есть ходы, но нет ни номера расклада, ни карт.
link-puzzle-and-game = В ней есть и задача, и партия.
link-no-such-puzzle = Задачи «{ $given }» нет.
text-too-long = Текст слишком длинный: предел — 1 МБ.
pile-unknown = «{ $given }» — не название стопки: пишите foundation, reserve, columns и stock.
pile-missing = Нет строки «{ $key }».
pile-repeated = Строка «{ $key }» встречается дважды.
pile-size = Число карт в строке «{ $key }» должно быть { $total }, а не { $count }.
pile-starters = В этом пасьянсе в строке «foundation» должны быть все четыре карты ранга «{ $rank }».
not-solvitaire = Похоже на файл расклада из Solvitaire, но он обрезан, повреждён или другого вида.
verbatim = { $given }
