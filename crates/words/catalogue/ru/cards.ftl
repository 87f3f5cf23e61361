locale = ru-RU
sentence-separator = {". "}
series-separator = {", "}

rank-name =
    { $number ->
        [1] туз
        [2] двойка
        [3] тройка
        [4] четвёрка
        [5] пятёрка
        [6] шестёрка
        [7] семёрка
        [8] восьмёрка
        [9] девятка
        [10] десятка
        [11] валет
        [12] дама
       *[other] король
    }
rank-form-gen =
    { $number ->
        [1] туза
        [2] двойки
        [3] тройки
        [4] четвёрки
        [5] пятёрки
        [6] шестёрки
        [7] семёрки
        [8] восьмёрки
        [9] девятки
        [10] десятки
        [11] валета
        [12] дамы
       *[other] короля
    }
rank-form-redgen =
    { $number ->
        [1] красного
        [11] красного
        [13] красного
       *[other] красной
    }
rank-form-blackgen =
    { $number ->
        [1] чёрного
        [11] чёрного
        [13] чёрного
       *[other] чёрной
    }
rank-index =
    { $number ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $number }
    }
suit-name =
    { $kind ->
        [clubs] трефы
        [diamonds] бубны
        [hearts] червы
       *[spades] пики
    }
suit-form-gen =
    { $kind ->
        [clubs] треф
        [diamonds] бубен
        [hearts] червей
       *[spades] пик
    }
card-name = { $rank } { $suit-gen }
spoken-card = { $card-name }
index-of-rank = { $rank-index }

rules-name =
    { $kind ->
        [relaxed] Вольный
        [superior] Открытый
        [storehouse] Склад
        [rainbow] Радуга
        [chameleon] Хамелеон
        [casino] Казино
       *[classic] Классика
    }
draw-name =
    по { $count } { $count ->
        [one] карте
        [few] карты
        [many] карт
       *[other] карты
    }
autoplay-phrase =
    { $kind ->
        [eager] полный автоход
        [off] без автохода
       *[safe] осторожный автоход
    }
mode-name = { $mode-rules }, { $mode-draw }, { $mode-autoplay }
grade-name =
    { $kind ->
        [easy] Лёгкий
        [medium] Средний
       *[hard] Трудный
    }
origin-shuffle = Случайный
origin-daily = Расклад дня, { $date }
origin-link = По номеру
origin-custom = Позиция по ссылке
