settings-game = Пасьянс
settings-playing = Игра
settings-table = Стол
setting-rules = Правила
rules-note =
    { $kind ->
        [relaxed] Переносится любая карта с теми, что на ней.
       *[classic] Столбцы переносятся только целиком.
    }
setting-draw = Колода
draw-note =
    { $count ->
        [1] По одной карте: проще, хорошо для учёбы.
       *[3] По три карты: традиционная игра.
    }
setting-autoplay = Автоход
autoplay-name =
    { $kind ->
        [eager] Полный
        [off] Выкл.
       *[safe] Осторожный
    }
autoplay-note =
    { $kind ->
        [eager] Безопасные карты уходят в дом, из сброса тоже.
        [off] Без вашего хода карты в дом не уходят.
       *[safe] Безопасные карты уходят в дом, но при игре по 3 карты сброс разбираете вы.
    }
settings-two-modes = Эта партия: { $mode-rules }, { $mode-draw }, { $mode-autoplay }. Новая игра: { $next-rules }, { $next-draw }, { $next-autoplay }.
setting-tap-to-move = Ход нажатием
setting-tap-to-move-note = Выкл.: нажмите на карту, затем на место
setting-stock-tracker = Памятка колоды
setting-stock-tracker-note = Карты колоды, которые вы видели
setting-keep-outlook = Всегда показывать, есть ли шанс
setting-keep-outlook-note = Это считается подсказкой
setting-letter-keys = Одиночные клавиши
setting-letter-keys-note = Например, H, N и 1–4
setting-language = Язык
language-automatic = Автоматически
setting-sound = Звук
setting-back = Рубашка
back-name =
    { $kind ->
        [navy] Синяя
        [forest] Зелёная
        [onyx] Оникс
        [saffron] Шафран
       *[claret] Бордо
    }
setting-felt = Цвет стола
felt-name =
    { $kind ->
        [blue] Синий
        [plum] Слива
        [dark] Тёмный
       *[green] Зелёный
    }
setting-speed = Анимация
speed-name =
    { $kind ->
        [slow] Медл.
        [fast] Быстро
        [instant] Нет
       *[normal] Обычно
    }
setting-large-indices = Крупные индексы
setting-four-colour = Четырёхцветная колода
setting-left-handed = Для левшей
setting-hide-time = Скрыть время
setting-hide-score = Скрыть очки
setting-hide-rating = Скрыть рейтинг
