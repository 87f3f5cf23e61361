settings-game = El juego
settings-playing = Al jugar
settings-table = La mesa
setting-rules = Reglas
rules-note =
    { $kind ->
        [relaxed] Se mueve cualquier carta, con las de encima.
       *[classic] Solo se mueven columnas enteras.
    }
setting-draw = Mazo
draw-note =
    { $count ->
        [1] De una en una: más fácil, ideal para aprender.
       *[3] De tres en tres: el juego tradicional.
    }
setting-autoplay = Subida automática
autoplay-name =
    { $kind ->
        [eager] Total
        [off] No
       *[safe] Prudente
    }
autoplay-note =
    { $kind ->
        [eager] Suben las cartas seguras, también del descarte.
        [off] Ninguna carta sube hasta que la juegas.
       *[safe] Suben las cartas seguras, salvo las del descarte en Robar 3.
    }
settings-two-modes = Esta partida: { $mode-rules }, { $mode-draw }, { $mode-autoplay }. La próxima: { $next-rules }, { $next-draw }, { $next-autoplay }.
setting-tap-to-move = Mover con un toque
setting-tap-to-move-note = Si no, toca una carta y luego su destino
setting-stock-tracker = Memoria del mazo
setting-stock-tracker-note = Las cartas del mazo ya vistas
setting-keep-outlook = Mostrar siempre si puedo ganar
setting-keep-outlook-note = Las victorias contarán como «con ayuda»
setting-letter-keys = Atajos de una tecla
setting-letter-keys-note = Como H, N y del 1 al 4
setting-language = Idioma
language-automatic = Automático
setting-sound = Sonido
setting-back = Reverso
back-name =
    { $kind ->
        [navy] Marino
        [forest] Bosque
        [onyx] Ónix
        [saffron] Azafrán
       *[claret] Granate
    }
setting-felt = Color del tapete
felt-name =
    { $kind ->
        [blue] Azul
        [plum] Ciruela
        [dark] Oscuro
       *[green] Verde
    }
setting-speed = Animación
speed-name =
    { $kind ->
        [slow] Lenta
        [fast] Rápida
        [instant] No
       *[normal] Normal
    }
setting-large-indices = Índices grandes
setting-four-colour = Baraja de cuatro colores
setting-left-handed = Mesa para zurdos
setting-hide-time = Ocultar el tiempo
setting-hide-score = Ocultar los puntos
setting-hide-rating = Ocultar el Elo
