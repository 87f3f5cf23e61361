why-reserve = { $card } уже не покинет резерв.
why-hidden-reserve = Карта, которую вы не видели, уже не покинет резерв.

why-no-parent =
    { $card } не покинет резерв без { $kind ->
        [red] { $rank-redgen }
       *[black] { $rank-blackgen }
    } { $rank-gen }. { $cause }
why-no-parent-later =
    Открывшись, { $card } не покинет резерв без { $kind ->
        [red] { $rank-redgen }
       *[black] { $rank-blackgen }
    } { $rank-gen }. { $cause }
why-one-parent =
    { $snag ->
        [up] { $snag-card } уже в доме.
        [buried] { $snag-card } глубже в резерве.
        [covered] На { $snag-card } раньше ложится { $snag-blocker }.
        [no-place] Для { $snag-card } нет места в столбцах.
       *[never-turns-up] { $snag-card } не окажется сверху в сбросе.
    }
why-parents-alike =
    { $snag ->
        [up] Обе карты в домах.
        [buried] Обе карты глубже в резерве.
        [no-place] Обеим картам нет места в столбцах.
       *[never-turns-up] Ни одна не окажется сверху в сбросе.
    }
why-parents =
    { $snag ->
        [up] { $snag-card } уже в доме
        [buried] { $snag-card } глубже в резерве
        [covered] На { $snag-card } раньше ложится { $snag-blocker }
        [no-place] Для { $snag-card } нет места в столбцах
       *[never-turns-up] { $snag-card } не откроется в сбросе
    }, а { $twin ->
        [up] { $twin-card } уже в доме.
        [buried] { $twin-card } глубже в резерве.
        [covered] на { $twin-card } раньше ложится { $twin-blocker }.
        [no-place] для { $twin-card } нет места в столбцах.
       *[never-turns-up] { $twin-card } не откроется в сбросе.
    }

why-no-space-by-moving =
    { $card } не покинет резерв без пустого места. Его дал бы ход { $top } на { $snag-card }, { $snag ->
        [up] но эта карта уже в доме.
        [buried] но эта карта в резерве.
        [covered] но там уже лежит { $snag-blocker }.
        [no-place] но этой карте нет места в столбцах.
       *[never-turns-up] но эта карта не откроется в сбросе.
    }
why-no-space-by-going-up =
    { $card } не покинет резерв без пустого места. Его дал бы ход { $top } в дом после { $snag-card }, { $snag ->
        [buried] но эта карта в резерве.
        [covered] но на этой карте навсегда лежит { $snag-blocker }.
       *[never-turns-up] но эта карта не откроется в сбросе.
    }

why-missed =
    { $card } не покинет резерв. { $snag ->
        [up] Для этого нужен ход на { $snag-card }, а эта карта уже в доме.
        [covered] Для этого нужен ход на { $snag-card }, а там уже лежит { $snag-blocker }.
       *[never-turns-up] Для этого нужна карта { $snag-card }, а она уже не окажется сверху в сбросе.
    }
why-hidden-missed =
    Скрытой карте не выйти. { $snag ->
        [up] Для этого нужен ход на { $snag-card }, а эта карта уже в доме.
        [covered] Для этого нужен ход на { $snag-card }, а там уже лежит { $snag-blocker }.
       *[never-turns-up] Для этого нужна карта { $snag-card }, а она уже не окажется сверху в сбросе.
    }

why-reserve-waits =
    { $card } не покинет резерв. { $snag ->
        [buried] Ниже лежит карта { $snag-card }, а она идёт в дом раньше.
        [covered] Сначала в дом идёт карта { $snag-card }, а её навсегда накрывает { $snag-blocker }.
       *[never-turns-up] Сначала в дом идёт карта { $snag-card }, а она не окажется сверху в сбросе.
    }
why-reserve-waits-later =
    Открывшись, { $card } не покинет резерв. { $snag ->
        [covered] Сначала в дом идёт карта { $snag-card }, а её к тому времени навсегда накроет { $snag-blocker }.
       *[never-turns-up] Сначала в дом идёт карта { $snag-card }, а тогда она уже не окажется сверху в сбросе.
    }

why-foundation = { $card } не попадёт в дом.
why-hidden-foundation = Карта, которую вы не видели, не попадёт в дом.
why-out-of-reach =
    { $card } не попадёт в дом. { $snag ->
        [covered] Сверху лежит карта { $snag-blocker }, и её не снять.
        [trapped] В сбросе сверху всегда лежит карта { $snag-blocker }, а ею не сыграть.
       *[never-turns-up] Эта карта не окажется сверху в сбросе.
    }
why-waits =
    { $card } не попадёт в дом. { $snag ->
        [covered] Сначала нужна карта { $snag-card }, а на ней лежит { $snag-blocker }.
        [trapped] Нужна карта { $snag-card }, но в сбросе она всегда под картой { $snag-blocker }, которой не сыграть.
       *[never-turns-up] Нужна карта { $snag-card }, а она не окажется сверху в сбросе.
    }
why-too-late =
    { $card } не попадёт в дом. { $snag ->
        [covered] Когда { $wanted } будет в доме, { $snag-card } навсегда останется под { $snag-blocker }.
       *[never-turns-up] Когда { $wanted } будет в доме, { $snag-card } уже не окажется сверху в сбросе.
    }
