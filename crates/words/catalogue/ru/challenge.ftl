button-challenge = Бросить вызов
button-challenge-another = Бросить вызов другому
challenge-deal = Вызов на раскладе { $deal }
challenge-sending-note = Соперник играет тот же расклад и видит ваши ходы только потом. Всё хранится в ссылке.
challenge-name = Ваше имя (необязательно)
challenge-field = Сообщение для отправки
button-send = Отправить
button-copy-to-send = Копировать для отправки
challenge-too-long = В этой партии слишком много ходов для ссылки.
challenge-message =
    { $kind ->
        [answer] Вот мой ответ на твой вызов в «Кэнфилде».
       *[challenge] Вот моя партия в пасьянс «Кэнфилд». Твоя очередь!
    }
    { $given }
    { $label }
    { $link }
link-broken-challenge = Вызов в ней обрезан или изменён. Попросите прислать ссылку целиком.
challenge-title = Вызов
challenge-you = Вы
challenge-friend = Соперник
challenge-player = Игрок { $number }
challenge-won =
    { $kind ->
        [helped] Победа с подсказками
       *[unaided] Победа
    }
challenge-win = { $label } за { $cause }
challenge-cards-up = { $count } из 52 карт в домах
challenge-aim =
    { $kind ->
        [gold] Чтобы обойти соперника, возьмите золото быстрее.
        [medal] Чтобы обойти соперника, возьмите медаль выше или такую же, но быстрее.
        [unaided] Чтобы обойти соперника, выиграйте без подсказок и быстрее.
        [helped] Чтобы обойти соперника, выиграйте без подсказок или быстрее.
       *[cards] Чтобы обойти соперника, уберите в дом больше карт, если расклад позволит.
    }
challenge-hidden = Вы играете тот же расклад. Ходы соперника скрыты до конца вашей партии.
challenge-end-first = Чтобы сравнить партии сейчас, нужно завершить свою.
button-end-and-compare = Завершить и сравнить
button-compare-earlier = Сравнить с моей прошлой партией
challenge-to-beat = У соперника: { $label }
challenge-settled = Эта партия уже завершена, и её итог не изменится.
button-compare = Сравнить
challenge-side-by-side = Сравнение
challenge-you-lead = Вы впереди
challenge-leads = { $label } впереди
challenge-tie = Ничья
challenge-graphs =
    { $kind ->
        [cards] Ожидаемые карты
       *[chance] Шансы на победу
    }
challenge-graph-ends = в начале — { $label }; в конце — { $cause }
challenge-no-graphs = Тренер недоступен, поэтому графики неполные.
challenge-parting = Где партии разошлись
challenge-no-parting = Одни и те же ходы
challenge-move = { $label } (ход { $number })
challenge-ended = конец партии
challenge-game-of = { $label }: { $cause }
challenge-part-here = Здесь партии расходятся.
button-step-through = По шагам
button-other-game = Другая партия
challenge-senders-word = Время и медаль в ссылке указаны со слов отправителя.
challenge-help-sticks = Повторная игра в этот расклад теперь считается игрой с подсказками.
challenge-answer = Ваш ответ
