button-close = Cerrar
paused = En pausa
button-resume = Seguir

leave-title = ¿Dejar esta partida?
leave-text =
    { $kind ->
        [payout] Se cobrará tal como está.
        [practice] Es de práctica, así que no cambia las estadísticas.
        [counted] Ya se ha contado, así que dejarla no cambia las estadísticas.
       *[loss] Aún no la has ganado, así que contará como derrota.
    }
leave-no = Seguir jugando
leave-yes = Dejarla
show-win-title = ¿Ver cómo ganar?
show-win-text = Si ves la línea, la partida cuenta como jugada y no ganada, y no completa ningún reparto del día.
show-win-yes = Ver
change-mode-title = ¿Desde cuándo?
change-mode-text =
    { $kind ->
        [payout] Una partida mantiene sus reglas hasta el final. Si cambias ahora, se reparte otra y esta se cobra.
        [loss] Una partida mantiene sus reglas hasta el final. Si cambias ahora, se reparte otra y esta cuenta como derrota.
       *[other] Una partida mantiene sus reglas hasta el final. Si cambias ahora, se reparte otra.
    }
change-mode-no = En el próximo reparto
change-mode-yes = Ahora
reset-title = ¿Borrar las estadísticas?
reset-text = Se borran todas las partidas registradas, de todos los modos, además de tu Elo, el calendario, el saldo, tus errores y el diagnóstico. No se puede deshacer.
reset-text-with-unread = { $label } También se borran las copias apartadas de datos dañados.
reset-no = Conservarlas
reset-yes = Borrarlas
replace-game-title = ¿Jugar la partida del archivo?
replace-game-text =
    { $kind ->
        [payout] El archivo tiene otra partida en curso. Si la eliges, la tuya se cobra.
        [loss] El archivo tiene otra partida en curso. Si la eliges, la tuya cuenta como derrota.
       *[other] El archivo tiene otra partida en curso. Si la eliges, dejas la tuya.
    }
replace-copy-text = Esta partida siguió de otra forma en el archivo. Aquí: { $label }. En el archivo: { $cause }. Solo una puede quedar en la mesa.
copy-stands = { $number } puntos en la jugada { $total }
replace-game-no = Seguir la mía
replace-game-yes = La del archivo
replace-settings-title = ¿Usar los ajustes del archivo?
replace-settings-text = Son distintos de los que has elegido aquí.
replace-settings-no = Los míos
replace-settings-yes = Los del archivo

result-won = Has ganado
medal-name =
    { $kind ->
        [gold] Oro
        [silver] Plata
       *[bronze] Bronce
    }
result-medal =
    { $kind ->
        [gold] Oro: sin ayuda y sin segundo vistazo.
        [earlier-play] Plata, porque ya habías jugado este reparto.
        [went-back] Plata, porque volviste atrás tras ver una carta oculta.
       *[help] Bronce, porque tuviste ayuda.
    }
result-plays = Cartas movidas
result-plays-with-par = Cartas movidas (par { $count })
result-rating = Elo
result-not-counted = Bases completas
result-casino-pays = El casino paga
result-par-awaited = …
amount = ${ $dollars }
result-line-was-shown = El solucionador mostró su línea, así que no cuenta como ganada.
result-practice = Era de práctica y no cambia las estadísticas.
result-not-saved = No se pudo guardar: el almacenamiento del navegador está bloqueado o lleno.
aid-help = ayuda
aid-undo = Deshacer
aid-restart = Repetir
result-bests = Nuevo récord: { $parts }
best-time-item = mejor tiempo
fewest-moves-item = menos jugadas
streak-item = { $count } victorias seguidas

share-result-field = Tu resultado
button-copy-result = Copiar resultado
button-copy = Copiar
button-share-result = Compartir
share-link-field = Enlace a este reparto
share-position-field = Enlace a esta posición
button-copy-position = Copiar posición
button-copy-link = Copiar enlace
copied = Copiado.
copy-by-hand = El texto está seleccionado, listo para copiar.
shared-result =
    Canfield, reparto del día, { $date }
    { $given }
    { $label }
    { $link }
shared-without-help =
    Ganado en { $time } y { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }, sin ayuda{ $kind ->
        [later] , tras más de un intento
       *[first] {""}
    }
shared-with =
    Ganado en { $time } y { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }, con { $all }{ $kind ->
        [later] , tras más de un intento
       *[first] {""}
    }

deals-title = Elegir reparto
deals-difficulty = Dificultad
deals-fresh-note = «Nueva partida» mantiene estas opciones.
difficulty-name =
    { $kind ->
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
        [any-shuffle] Al azar
       *[at-my-level] A mi nivel
    }
difficulty-note =
    { $kind ->
        [easy] Ganable, y perdona errores
        [medium] Ganable con cuidado
        [hard] Ganable, quizá con suerte
        [any-shuffle] Puede ser imposible
       *[at-my-level] Ganable, según tus resultados
    }
button-deal = Repartir
deals-by-number = Por número
deal-number = Número de reparto
deal-number-example = 1 a { $deal }, o un enlace
button-play = Jugar
button-earlier-month = Mes anterior
button-later-month = Mes siguiente
calendar-month = { $month }
calendar-weekday = { $weekday }
calendar-day = { $date }
calendar-day-won = { $date }, ganado: { $label }
calendar-day-under-way = { $date }, en curso
today-deal = Reparto del día
today-puzzle = Problema del día
today-won-in = Ganado en { $time }
today-under-way = En curso
today-not-won = Aún puedes ganarlo con otro intento
today-solved = Resuelto
today-note = El reparto se puede ganar, y es el mismo para todos en el modo { $mode-rules }, { $mode-draw }, { $mode-autoplay }.
badge-name =
    { $kind ->
        [gold] Insignia de oro
        [silver] Insignia de plata
       *[bronze] Insignia de bronce
    }
badge-not-earned = { $label }, aún sin conseguir
badge-days = { $count } días
badge-note = Un día pasado cuenta aunque lo ganes más tarde.
badges-earlier = Tus insignias
daily-title = Reparto del día, { $date }
daily-streak = Racha diaria
calendar-month-count = { $count } de { $total } días ganados
calendar-win = { $date }: ganado en { $time }.
button-play-again = Jugar otra vez
deals-this = Este reparto
deals-this-note = Reparto { $deal } · { $label } · { $mode-rules }, { $mode-draw }, { $mode-autoplay }
deals-this-deck-note = Tu propia baraja · { $mode-rules }, { $mode-draw }, { $mode-autoplay }
deals-own-deck = Una baraja de una mesa real
deals-own-deck-field = Tu baraja
deals-own-deck-note = Escribe o pega los cuatro montones: la reserva (reserve) desde abajo, las columnas (columns) desde la izquierda y el mazo (stock) según se roba. También valen las 52 cartas en el orden del reparto, o el JSON de Solvitaire.
button-play-deck = Jugar esta baraja
