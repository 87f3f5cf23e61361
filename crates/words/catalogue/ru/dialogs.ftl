button-close = Закрыть
paused = Пауза
button-resume = Продолжить

leave-title = Бросить эту партию?
leave-text =
    { $kind ->
        [payout] Вы получите выплату за то, что уже собрано.
        [practice] Это тренировка, статистика не изменится.
        [counted] Она уже учтена, так что статистика не изменится.
       *[loss] Она ещё не выиграна и будет засчитана как поражение.
    }
leave-no = Играть дальше
leave-yes = Бросить
show-win-title = Показать решение?
show-win-text = Если вы увидите решение, партия будет считаться сыгранной, но не выигранной, и не пойдёт в зачёт расклада дня.
show-win-yes = Показать
change-mode-title = Когда применить?
change-mode-text =
    { $kind ->
        [payout] Правила партии не меняются до её конца. Если сменить их сейчас, начнётся новая, а за эту вы получите выплату.
        [loss] Правила партии не меняются до её конца. Если сменить их сейчас, начнётся новая, а эта будет засчитана как поражение.
       *[other] Правила партии не меняются до её конца. Если сменить их сейчас, начнётся новая.
    }
change-mode-no = Со следующей партии
change-mode-yes = Сейчас
reset-title = Сбросить статистику?
reset-text = Будут стёрты все партии во всех режимах, а также рейтинги, календарь, баланс, ваши ошибки и выводы. Отменить это нельзя.
reset-text-with-unread = { $label } Отложенные копии повреждённых данных тоже будут стёрты.
reset-no = Оставить
reset-yes = Стереть
replace-game-title = Открыть партию из файла?
replace-game-text =
    { $kind ->
        [payout] В файле начата другая партия. Если открыть её, ваша завершится с выплатой.
        [loss] В файле начата другая партия. Если открыть её, ваша будет засчитана как поражение.
       *[other] В файле начата другая партия. Если открыть её, ваша будет закрыта.
    }
replace-copy-text = В файле эта партия продолжилась иначе. Здесь: { $label }. В файле: { $cause }. На столе останется только одна.
copy-stands = { $number } очков после хода { $total }
replace-game-no = Оставить мою
replace-game-yes = Взять из файла
replace-settings-title = Взять настройки из файла?
replace-settings-text = Они отличаются от тех, что вы выбрали здесь.
replace-settings-no = Оставить мои
replace-settings-yes = Взять из файла

result-won = Пасьянс сошёлся
medal-name =
    { $kind ->
        [gold] Золото
        [silver] Серебро
       *[bronze] Бронза
    }
result-medal =
    { $kind ->
        [gold] Золото: без подсказок и без второго взгляда.
        [earlier-play] Серебро: этот расклад вы уже играли.
        [went-back] Серебро: вы вернулись назад, увидев закрытую карту.
       *[help] Бронза: вы брали подсказки.
    }
result-plays = Ходы картами
result-plays-with-par = Ходы картами (эталон { $count })
result-rating = Рейтинг
result-not-counted = Все карты собраны
result-casino-pays = Казино платит
result-par-awaited = …
amount = ${ $dollars }
result-line-was-shown = Решение было показано, поэтому победа не засчитана.
result-practice = Это была тренировка, статистика не изменилась.
result-not-saved = Результат не сохранён: хранилище браузера недоступно или заполнено.
aid-help = подсказками
aid-undo = отменой ходов
aid-restart = перезапуском
result-bests = Новый рекорд: { $parts }
best-time-item = лучшее время
fewest-moves-item = меньше всего ходов
streak-item =
    { $count } { $count ->
        [one] победа
        [few] победы
        [many] побед
       *[other] победы
    } подряд

share-result-field = Ваш результат
button-copy-result = Копировать итог
button-copy = Копировать
button-share-result = Поделиться
share-link-field = Ссылка на этот расклад
share-position-field = Ссылка на эту позицию
button-copy-position = Копировать позицию
button-copy-link = Копировать ссылку
copied = Скопировано.
copy-by-hand = Текст выделен, его можно копировать.
shared-result =
    Кэнфилд, расклад дня, { $date }
    { $given }
    { $label }
    { $link }
shared-without-help =
    Победа за { $time } и { $count } { $count ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }, без подсказок{ $kind ->
        [later] , не с первой попытки
       *[first] {""}
    }
shared-with =
    Победа за { $time } и { $count } { $count ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }, с { $all }{ $kind ->
        [later] , не с первой попытки
       *[first] {""}
    }

deals-title = Выбор игры
deals-difficulty = Сложность
deals-fresh-note = Этот выбор действует и для кнопки «Новая игра».
difficulty-name =
    { $kind ->
        [easy] Лёгкий
        [medium] Средний
        [hard] Трудный
        [any-shuffle] Случайный
       *[at-my-level] По моим силам
    }
difficulty-note =
    { $kind ->
        [easy] Сходится и прощает ошибки
        [medium] Сходится при точной игре
        [hard] Сходится, но может понадобиться удача
        [any-shuffle] Может и не сойтись
       *[at-my-level] Сходится; зависит от ваших результатов
    }
button-deal = Раздать
deals-by-number = По номеру
deal-number = Номер расклада
deal-number-example = 1–{ $deal } или ссылка
button-play = Играть
button-earlier-month = Предыдущий месяц
button-later-month = Следующий месяц
calendar-month = { $month }
calendar-weekday = { $weekday }
calendar-day = { $date }
calendar-day-won = { $date }, победа: { $label }
calendar-day-under-way = { $date }, партия идёт
today-deal = Расклад дня
today-puzzle = Задача дня
today-won-in = Выигран за { $time }
today-under-way = Партия идёт
today-not-won = День ещё можно выиграть с новой попытки
today-solved = Решена
today-note = Расклад сходится и одинаков для всех, кто играет в режиме «{ $mode-rules }, { $mode-draw }, { $mode-autoplay }».
badge-name =
    { $kind ->
        [gold] Золотой значок
        [silver] Серебряный значок
       *[bronze] Бронзовый значок
    }
badge-not-earned = { $label }, ещё не получен
badge-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[other] { $count } дней
    }
badge-note = Прошедший день засчитывается, когда бы вы его ни выиграли.
badges-earlier = Ваши значки
daily-title = Расклад дня, { $date }
daily-streak = Дней подряд
calendar-month-count = Дней с победой: { $count } из { $total }
calendar-win = { $date }: победа за { $time }.
button-play-again = Сыграть ещё раз
deals-this = Этот расклад
deals-this-note = Расклад { $deal } · { $label } · { $mode-rules }, { $mode-draw }, { $mode-autoplay }
deals-this-deck-note = Ваш расклад · { $mode-rules }, { $mode-draw }, { $mode-autoplay }
deals-own-deck = Расклад с настоящего стола
deals-own-deck-field = Ваш расклад
deals-own-deck-note = Введите или вставьте четыре группы карт: резерв — снизу вверх, столбцы — слева направо, колоду — в порядке открытия. Подойдут и 52 карты в порядке раздачи или JSON из Solvitaire.
button-play-deck = Сыграть расклад
