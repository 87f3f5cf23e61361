mistakes-title = Mis errores
mistakes-due = { $count } por corregir
mistakes-done-today = Listo por hoy
mistakes-next =
    { $count ->
        [1] El próximo vuelve mañana
       *[other] El próximo vuelve en { $count } días
    }
mistakes-counts = En curso: { $count } · Superados: { $number }
mistakes-note = Un error de una partida terminada vuelve al día siguiente, y luego cada vez más tarde. Acierta cuatro veces seguidas para superarlo.
stat-mistake = Error
mistake-is-yours = Ya estuviste aquí.
mistake-returns =
    { $count ->
        [1] Repaso mañana.
       *[other] Repaso en { $count } días.
    }
mistake-mastered = Error superado.
mistake-put-right = Así es mejor.
insights-title = Diagnóstico
insights-too-few = Aún hay pocas partidas: { $count } de { $total } ({ $mode-rules }, { $mode-draw }). No cuentan la práctica, las jugadas tras una ayuda ni las partidas que dejas cuando aún se podían ganar.
insights-none-broken = En tus últimas { $count } partidas ({ $mode-rules }, { $mode-draw }), el entrenador no atribuyó ningún error a un hábito.
insights-about = Los hábitos cuyo descuido te salió más caro en tus últimas { $count } partidas ({ $mode-rules }, { $mode-draw }).
insights-broken-in =
    { $count ->
        [one] en una partida
       *[other] en { $count } partidas
    }
insights-by-game = Su coste, partida a partida
insights-latest = Última
insights-trend =
    { $kind ->
        [better] Vas mejorando: últimamente te cuesta claramente menos.
        [worse] Últimamente te cuesta claramente más.
       *[unclear] Aún no hay un cambio claro.
    }
insights-trend-later = Hacen falta { $count } partidas para saber si mejoras.
button-practise-worst = Practicar este hábito
