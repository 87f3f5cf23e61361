game-title = Solitario Canfield
table = Mesa
count-stock = Mazo
count-reserve = Reserva
order-of-ranks = Orden de las bases: { $parts }

stat-time = Tiempo
stat-moves = Jugadas
stat-score = Puntos
stat-deal = Mano
stat-daily = Del día
stat-practice = Práctica
stat-day = { $day }
button-new-game = Nueva partida
button-deals = Elegir reparto
button-restart = Repetir
button-undo = Deshacer
button-redo = Rehacer
button-hint = Pista
button-outlook = ¿Puedo ganar?
button-today-short = Hoy
button-learn-short = Aprende
button-outlook-tooltip = { $label } Tiene en cuenta todas las cartas
button-pause = Pausa
button-statistics = Estadísticas
button-settings = Ajustes
button-help = Ayuda
tooltip-with-key = { $label } ({ $cause })
key-name =
    { $kind ->
        [shift] Mayús
        [enter] Intro
        [escape] Esc
       *[control] Ctrl
    }
key-with-control = { $label }+{ $key }

button-finish = Terminar
button-show-win = Ver cómo ganar
button-rewind = Retroceder
button-play-from-here = Jugar desde aquí
button-review = Analizar
button-result = Resultado
button-turn-to = Ir a la carta
button-turn-to-named = Ir { $card-to }

refuse-nothing-to-turn = El mazo y el descarte están vacíos
refuse-no-passes-left = Esa fue la última vuelta al mazo
refuse-face-down = Esa carta está boca abajo
refuse-covered-in-waste = Solo se juega la carta superior del descarte
refuse-covered-in-reserve = Solo se juega la carta superior de la reserva
refuse-no-such-column = Este juego no tiene esa columna
refuse-covered-in-column = Solo sube la carta superior de una columna
refuse-already-up = Las cartas nunca bajan de una base
refuse-not-base-rank = Las bases empiezan por { $rank-the }
refuse-not-next-up = La base de { $suit } necesita ahora { $card-the }
refuse-same-column = Ya está en esa columna
refuse-part-of-column =
    { $kind ->
        [fixed] Solo se mueven columnas enteras
       *[can-relax] Solo se mueven columnas enteras. Para mover una parte, elige Flexible en Ajustes
    }
refuse-space-needs-waste-card = Un hueco solo admite una carta del descarte
refuse-does-not-build =
    { $kind ->
        [red] { $top-cap } admite { $rank-red }
        [black] { $top-cap } admite { $rank-black }
        [same] { $top-cap } admite { $rank-the } de su palo
       *[any] { $top-cap } admite cualquier { $rank }
    }
refuse-takes-no-cards =
    { $pile ->
        [reserve] La reserva no admite cartas
        [stock] El mazo no admite cartas
       *[waste] Al descarte solo van las cartas del mazo
    }
refuse-no-place = Aún no hay sitio para { $card-the }
refuse-no-place-for-column = Aún no hay sitio para esa columna
refuse-nothing-held = Elige primero un montón
refuse-empty-pile = Ese montón está vacío

tip-base-rank = Estas cuatro bases empiezan por { $rank-the }. Completa cada una con su palo para ganar.
tip-refill = Una columna vacía se llena al instante desde este montón. Intenta agotarlo.
tip-wrap-in-column = El orden es circular: un rey va sobre un as.
tip-wrap-on-foundation = El orden es circular: tras el rey, en este montón va el as.
tip-turn-over = Toca aquí para volver a pasar estas cartas, cuantas veces quieras.
tip-regroup = Los puntos marcan las cartas que saldrán en la próxima vuelta si juegas { $card-the }.
offer-welcome = Se puede ganar. ¿Es tu primera vez?
offer-welcome-no-peeking = Se puede ganar sin espiar.
offer-tracker = ¿Quieres que la mesa recuerde estas cartas?
buried-regroup =
    { $count ->
        [one] { $card-cap } saldrá si quitas una carta anterior.
       *[other] { $card-cap } saldrá si quitas { $count } cartas anteriores.
    }
buried-or-uncover = O juega { $top-the }, que va encima.
buried-none-plays = Aún no se puede jugar ninguna.
buried-uncover =
    { $count ->
        [one] { $card-cap } quedará libre si quitas la carta de encima.
       *[other] { $card-cap } quedará libre si quitas las { $count } cartas de encima.
    }
buried-top-waits = { $top-cap } aún no se puede jugar.
button-show-tracker = Mostrarlas
button-decline = No, gracias

notice-won = Han subido las 52.
notice-finish = El resto se juega solo.
notice-stuck = No hay jugadas.
notice-final-score = No pueden subir más cartas.
lost-cards-up = Cartas subidas
lost-of-all = { $count } de 52
notice-restarted = Empiezas de nuevo. Deshacer lo anula.
notice-practice = Ya has jugado este reparto, así que es de práctica.
notice-custom = Partida fuera de las estadísticas.
notice-graded = Conociendo cada carta, esta baraja se puede ganar. Nivel: { $label }.
button-grade = Evaluar
notice-loading = Cargando repartos…
notice-loading-sheet = Cargando…
notice-any-shuffle = No se pudieron cargar los repartos ganables, así que este es al azar.
notice-thinking = Pensando…
notice-coach-failed = El entrenador no está disponible ahora. Puedes seguir.
outlook-yes =
    { $kind ->
        [even] Sí: conociendo cada carta, aún puedes cubrir gastos.
       *[win] Sí: conociendo cada carta, se puede ganar.
    }
outlook-not-any-more = Ya no, ni conociendo todas las cartas.
outlook-never =
    { $kind ->
        [even] Aquí nunca se pudieron cubrir gastos, ni conociendo cada carta.
       *[win] Este reparto nunca se pudo ganar, ni conociendo cada carta.
    }
outlook-unknown = No se sabe: aun con todas las cartas, la búsqueda se agotó.
rewound =
    { $number ->
        [0] Vuelves al inicio
       *[other] Vuelves a la jugada { $number }
    }, donde { $kind ->
        [even] aún puedes cubrir gastos.
       *[win] aún se puede ganar.
    }
rewound-avoid = Evita { $label }.
hint-loses = Conociendo todas las cartas, { $label } pierde.
rewind-ran-out = La búsqueda se agotó sin encontrar una posición a la que volver.

button-dismiss = Cerrar
button-update = Actualizar
alert-update = Hay una versión nueva. Tu partida se conserva.
alert-not-saving = El almacenamiento del navegador está bloqueado o lleno y no se guarda nada. Exporta desde Estadísticas para conservar tus partidas.
alert-damaged =
    { $kind ->
        [game] No se pudo leer por completo tu partida guardada.
        [settings] No se pudieron leer por completo tus ajustes.
        [statistics] No se pudieron leer por completo tus estadísticas.
        [history] No se pudieron leer por completo las jugadas de tus partidas recientes.
        [drafts] No se pudo leer por completo lo último que escribiste.
        [bookmarks] No se pudo leer por completo la lista de repartos que te han tocado.
        [tips] No se pudo leer por completo la lista de consejos que has visto.
        [exercises] No se pudieron leer por completo tus jugadas en lecciones y problemas.
        [mistakes] No se pudieron leer por completo los errores de tus partidas.
        [unstudied] No se pudo leer por completo una partida pendiente de análisis.
        [answers] No se pudieron leer por completo tus respuestas a retos.
       *[progress] No se pudo leer por completo la lista de lecciones y problemas que has hecho.
    } Se ha apartado una copia y el resto se conserva.
alert-newer = Una versión más reciente de Canfield guardó parte de tus datos. Siguen intactos: recarga o actualiza para usarlos.
alert-bad-link = No se puede abrir ese enlace. { $cause }
alert-no-daily-deals = No se pudieron cargar los repartos del día. Revisa la conexión y vuelve a intentarlo.
alert-part-not-loaded = No se pudo cargar esa parte del juego. Revisa la conexión y vuelve a intentarlo.
alert-no-language = No se pudo cargar ese idioma. Revisa la conexión y vuelve a intentarlo.
alert-backup = El navegador puede borrar tus partidas tras una semana sin visitas. Para conservarlas, expórtalas de vez en cuando, o añade Canfield a tu pantalla de inicio e impórtalas allí.

not-a-deal = «{ $given }» no es un número de reparto: van del 1 al { $deal }.
not-a-choice = «{ $given }» no es una opción de { $key }: usa { $any }.
not-a-card = «{ $given }» no es una carta: escribe valor y palo, como A♠, 7♥ o rey de picas.
in-line = Línea { $number }: { $cause }
no-cards = En este texto no hay cartas. Escribe el valor y el palo de cada una, como A♠, 7♥ o rey de picas.
deck-of-other-game = Ese enlace es de un juego que se reparte de otra forma. Elige antes ese juego: { $label }.
not-a-move = La jugada { $number }, «{ $given }», no se entiende: escribe D, 7H-F o 7H-3.
illegal-move = La jugada { $number }, { $given }, no está permitida. { $cause }.
card-doubled = { $card-cap } está dos veces en la baraja.
card-missing = La baraja tiene { $count } de sus 52 cartas, y falta { $card-the }.
card-doubled-for = { $card-cap } está dos veces en la baraja, y falta { $wanted-the }.
card-has-two-readings = «{ $given }» aparece dos veces, y puede ser { $card-the } o { $wanted-the }. Escribe esas dos cartas como se ven aquí.
link-too-long = Es demasiado largo: el límite es de { $count } caracteres.
link-wrong-draw = { $label } solo se juega con Robar { $count }.
link-deal-and-deck = Tiene a la vez un reparto y una baraja.
link-only-moves = Tiene jugadas, pero no reparto ni baraja.
link-puzzle-and-game = Tiene a la vez un problema y una partida.
link-no-such-puzzle = No hay ningún problema llamado «{ $given }».
text-too-long = El texto es demasiado largo: el límite es de 1 MB.
pile-unknown = «{ $given }» no es un montón: escribe foundation, reserve, columns y stock.
pile-missing = Falta la línea de «{ $key }».
pile-repeated = Hay dos líneas de «{ $key }».
pile-size = El número de cartas de «{ $key }» debe ser { $total }, y es { $count }.
pile-starters = En este juego, la línea de «foundation» lleva { $rank-the } de cada uno de los cuatro palos.
not-solvitaire = Parece un archivo de reparto de Solvitaire, pero está incompleto, dañado o es de otro tipo.
verbatim = { $given }
