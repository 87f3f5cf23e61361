mistakes-title = Мои ошибки
mistakes-due = Исправить: { $count }
mistakes-done-today = На сегодня всё
mistakes-next =
    { $count ->
        [1] Следующая вернётся завтра
        [one] Следующая вернётся через { $count } день
        [few] Следующая вернётся через { $count } дня
       *[other] Следующая вернётся через { $count } дней
    }
mistakes-counts = В работе: { $count } · Освоено: { $number }
mistakes-note = Ошибка из законченной партии возвращается на следующий день, а потом всё реже. Исправьте её четыре раза подряд, и она освоена.
stat-mistake = Ошибка
mistake-is-yours = Это позиция из вашей партии.
mistake-returns =
    { $count ->
        [1] Повторим завтра.
        [one] Повторим через { $count } день.
        [few] Повторим через { $count } дня.
       *[other] Повторим через { $count } дней.
    }
mistake-mastered = Эта ошибка позади.
mistake-put-right = Так лучше.
insights-title = Выводы
insights-too-few = Партий пока мало: { $count } из { $total } ({ $mode-rules }, { $mode-draw }). Не в счёт тренировки, ходы после подсказок и партии, брошенные, пока их можно было выиграть.
insights-none-broken = В последних партиях ({ $count }; { $mode-rules }, { $mode-draw }) тренер не связал с привычками ни одной ошибки.
insights-about = Привычки, нарушать которые вам обходилось дороже всего в последних партиях ({ $count }; { $mode-rules }, { $mode-draw }).
insights-broken-in =
    { $count ->
        [one] в { $count } партии
       *[other] в { $count } партиях
    }
insights-by-game = Потери по партиям
insights-latest = Последняя
insights-trend =
    { $kind ->
        [better] Вы растёте: в последнее время потери заметно меньше.
        [worse] В последнее время потери заметно больше.
       *[unclear] Явных перемен пока нет.
    }
insights-trend-later = Чтобы судить о прогрессе, нужно { $count } партий.
button-practise-worst = Отработать привычку
