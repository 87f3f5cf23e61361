figure-played = Сыграно
figure-won = Выиграно
figure-win-rate = Доля побед
figure-current-streak = Текущая серия
figure-best-streak = Лучшая серия
figure-best-time = Лучшее время
figure-fewest-moves = Минимум ходов
figure-average-time = Среднее время
figure-average-cards-up = Карт в домах в среднем
figure-decimal = { $tenths }
figure-number = { $number }
figure-percent = { $percent }%
figure-none = –
bests-note = Лучшее время и минимум ходов — по партиям без подсказок и перезапуска. Среднее время — по выигранным.
rating-title = Ваш рейтинг
rating-highest = Максимум
rating-description = Рейтинг: от { $first } вначале до { $last } сейчас
rating-none = Рейтинга пока нет. Он складывается из новых раскладов по вашим силам, а также лёгких, средних и трудных.
accuracy-title = Точность
accuracy-description = Точность: от { $first } вначале до { $last } сейчас
accuracy-note = Последние партии, от 0 до 100: чем меньше шансов упущено, тем выше оценка. В среднем по всем — { $number }.
trend-title = Динамика доли побед
trend-description = Доля побед: от { $first }% вначале до { $last }% сейчас
trend-note =
    От первой партии до последней; каждая точка — среднее за { $count } { $count ->
        [one] партию
        [few] партии
        [many] партий
       *[other] партии
    }.
split-title = По раскладам и подсказкам
split-games = Партии
split-won = Победы
split-dailies = Расклады дня
split-other-deals = Другие расклады
split-without-help = Без подсказок
split-with-help = С подсказками
split-tally = { $count } из { $total }

recent-title = Недавние партии
recent-won = Победа
recent-lost = Поражение
recent-deal = Расклад { $deal } · { $label }
recent-details =
    { $date } · { $time } · { $count } { $count ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }{ $kind ->
        [help] {" "}· с подсказками
       *[alone] {""}
    }
button-show-all = Показать все ({ $count })
button-replay = Сыграть
review-deal = Разбор: расклад { $deal }
replay-deal = Сыграть расклад { $deal } ещё раз

data-title = Ваши данные
data-note = Всё хранится только в этом браузере. Экспорт сохраняет статистику, настройки и текущую партию в один файл. Импорт добавляет данные из такого файла размером до { $number } МБ.
button-export = Экспорт
button-import = Импорт
button-reset = Сбросить
exported = Файл { $file } передан браузеру. Проверьте, появился ли он в загрузках.
export-refused = Браузер запретил скачивание.
importing = Идёт импорт…
imported =
    { $count ->
        [one] Добавлена { $count } новая партия.
        [few] Добавлены { $count } новые партии.
        [many] Добавлено { $count } новых партий.
       *[other] Добавлены { $count } новые партии.
    }
imported-not-saved =
    Хранилище недоступно или заполнено: удалось сохранить { $count } из { $total } { $total ->
        [one] новой партии
        [few] новых партий
        [many] новых партий
       *[other] новых партий
    }. Остальное пропадёт с закрытием страницы, так что не удаляйте файл.
import-not-saved = Хранилище недоступно или заполнено, и часть данных пропадёт с закрытием страницы. Не удаляйте файл.
imported-game = Партия из файла на столе.
imported-settings = Настройки из файла применены.
import-kept-game = На столе осталась ваша партия.
import-kept-settings = Ваши настройки остались прежними.
import-refused = { $cause } Ничего не изменилось.
import-too-large = Файл больше допустимых { $number } МБ.
import-unreadable = Не удалось прочитать файл.
import-empty = Файл пуст.
import-not-ours = Это не файл экспорта «Кэнфилда».
import-newer = Файл создан в более новой версии «Кэнфилда». Для импорта обновите игру.
import-cut-short = Файл обрезан: не хватает конца.
import-damaged-field = Файл повреждён: { $given }.
import-damaged-version = Файл повреждён: версии { $number } не существует.
import-damaged-record = Файл повреждён: у партии { $key } невозможная дата или число.
import-damaged-moves = Файл повреждён: ходы партии { $key } не воспроизводятся.
import-too-many-lines = Файл повреждён: в нём ходы слишком многих партий.
