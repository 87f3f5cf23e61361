help-title = Cómo jugar
help-lead =
    { $kind ->
        [even] Lleva todas las cartas que puedas a las cuatro bases.
       *[win] Lleva las 52 cartas a las cuatro bases.
    } Juegas en el modo <b>{ $mode-rules }, { $mode-draw }, { $mode-autoplay }</b>.

help-rules = Las reglas
help-foundations-picture = Una base de corazones: reina, rey, as, 2
help-foundations = <b>Las bases</b> se forman por palo, en orden ascendente. La primera carta repartida a una de ellas fija el <i>valor inicial</i> de las cuatro, y tras el rey va el as. La línea de debajo indica el orden de este reparto. La carta que sube ya no baja.
help-starters-picture = Los cuatro doses
help-starters = <b>Las bases</b> empiezan con { $rank-the } de cada palo y se forman por palo, en orden ascendente. Tras el rey va el as. La carta que sube ya no baja.
help-columns-picture =
    { $kind ->
        [same] El 7 de picas va sobre el 8 de picas
        [any] Un rey rojo va sobre una columna que acaba en un as rojo
       *[colours] Un rey rojo va sobre una columna que acaba en un as negro
    }
help-columns =
    <b>Las columnas</b> se forman en orden descendente, { $kind ->
        [same] con un mismo palo
        [any] con cualquier palo
       *[colours] alternando colores
    }, y también son circulares: un rey va sobre un as.
help-runs =
    { $kind ->
        [any-run] Cualquier carta puede pasar a otra columna, con todas las que tenga encima. La carta superior puede ir a una base.
       *[whole-column] Una columna solo puede pasar a otra si se mueve entera, nunca por partes. Su carta superior puede ir a una base.
    }
help-reserve-picture = La carta superior de la reserva llena una columna vacía
help-reserve =
    <b>La reserva</b> tiene { $count } cartas, y puedes jugar la superior. { $kind ->
        [no-refill] Todas están boca arriba. Una columna vacía espera a que la llenes con la carta superior de la reserva o del descarte, o con cualquier carta de una columna y las que tenga encima.
        [any-card] La reserva llena al instante las columnas vacías. Cuando se agota, un hueco admite la carta superior del descarte, o cualquier carta de una columna con las que tenga encima.
       *[waste-card] La reserva llena al instante las columnas vacías. Cuando se agota, un hueco solo admite la carta superior del descarte.
    }
help-stock-picture =
    { $count ->
        [1] Una carta robada del mazo
       *[3] Tres cartas robadas del mazo
    }
help-stock =
    { $count ->
        [1] Las cartas del <b>mazo</b> se roban de una en una y van al <i>descarte</i>, cuya carta superior puedes jugar.
       *[3] Las cartas del <b>mazo</b> se roban de tres en tres y van al <i>descarte</i>, cuya carta superior puedes jugar.
    }
help-unlimited-passes =
    Cuando se acabe el mazo, voltea el descarte y da otra vuelta, tantas como quieras.{ $kind ->
        [either-draw] {" "}Robar 3 es el juego tradicional; Robar 1 es más fácil y sirve para aprender.
       *[fixed] {""}
    }
help-passes =
    { $count ->
        [one] Solo das una vuelta al mazo.
       *[other] Das { $count } vueltas en total, y el mazo indica en cuál estás.
    } Tras la última carta, aún puedes jugar la superior del descarte.
help-autoplay-off = <b>La subida automática</b> está desactivada: ninguna carta sube sola.
help-autoplay =
    <b>La subida automática</b> lleva a su base la carta superior de la reserva siempre que encaja. { $kind ->
        [waste-plays] Sube una carta de una columna o del descarte cuando es seguro: si tiene el valor inicial o el siguiente, o si ya han subido todas las que podrían ir sobre ella.
       *[waste-waits] Sube una carta de una columna cuando es seguro: si tiene el valor inicial o el siguiente, o si ya han subido todas las que podrían ir sobre ella. El descarte te lo deja a ti, porque al jugar una de sus cartas cambian los grupos de tres que la siguen, y eso puede costar la partida.
    }
help-autoplay-cost = Las cartas del valor inicial suben siempre, aunque dejar una en una columna puede salvar un reparto que de otro modo se pierde. En este modo, la subida automática hace perder más o menos uno de cada { $count } repartos que se podrían ganar sin ella. Puedes desactivarla en Ajustes.
help-autoplay-can-cost = De vez en cuando sube una carta que hacía falta en una columna. Puedes desactivarla en Ajustes.
help-books-differ = Los libros no coinciden en qué escaleras se mueven en este juego, así que quizá conozcas otras reglas.

help-controls = Controles
help-pointer = Arrastra una carta, o tócala para enviarla a su mejor sitio. Un clic derecho la sube. Si desactivas <i>Mover con un toque</i>, toca una carta y luego su destino, o tócala dos veces para subirla. Deshacer y Rehacer no tienen límite. Repetir empieza de nuevo el mismo reparto sin contar como derrota, y Deshacer lo anula mientras no hagas otra jugada.
help-keys = Con el teclado, indica un montón y luego su destino: <kbd>W</kbd> <kbd>3</kbd> lleva la carta del descarte a la columna 3. El mismo montón dos veces la envía a su mejor sitio. Si pueden moverse varias cartas, cada una muestra una letra.
help-key-stock = Robar del mazo
help-key-waste-reserve = El descarte, la reserva
help-key-columns = Las columnas
help-key-foundations = Las bases; o Terminar, cuando se ofrece
help-key-arrows = Ir de montón en montón; tomar o soltar
help-key-escape = Devolver la carta
help-key-coach = Pista; robar hasta su carta; ¿Puedo ganar?
help-key-others = Nueva partida; pausa; esta página

help-coach = Los repartos y el entrenador
help-deals = Elige un juego y su dificultad, escribe el número de un reparto o copia un enlace. Fuera del casino, toda dificultad salvo <i>Al azar</i> da repartos con solución comprobada en tu modo.
help-deals-no-peeking = En este modo todos se pueden ganar sin mirar las cartas ocultas: seguir las pistas desde el principio gana cada uno. Un reparto del día puede requerir suerte.
help-deals-luck = La comprobación conoce todas las cartas; sin verlas, puede hacer falta suerte.
help-daily = Un reparto y un problema para cada día. El problema es el mismo para todos, y el reparto, para quienes juegan en tu modo. Gana cada reparto en su día para mantener la racha. Un mes da una insignia con 7 días ganados, otra mejor con 20 y la mejor con todos. Los días pasados se pueden recuperar.
help-hint = Solo usa las cartas que has visto, y explica el motivo. Por eso puede tener mala suerte, igual que tú. Solo mira las ocultas tras <i>Retroceder</i>, para evitar la jugada perdedora. Cuando espera una carta, <i>Ir a la carta</i> roba hasta ella. Pulsa Pista otra vez para ver su plan; tu partida no cambia.
help-outlook = Mira todas las cartas, también las ocultas. Tras un «ya no», <i>Retroceder</i> vuelve a la última posición que se podía ganar. Tras un «sí», <i>Ver cómo ganar</i> muestra una victoria; la partida cuenta entonces como jugada y no ganada.
help-review = Muestra en un gráfico tu probabilidad de ganar, según las cartas vistas en cada jugada. Las marcas rojas son errores, y las huecas, golpes de buena o mala suerte. Señala la jugada que echó a perder la victoria y la carta que quedó condenada. <i>Reintentar</i> te deja buscar una jugada mejor antes de verla. La precisión es mayor cuanta menos probabilidad cedes, y el par es el número de cartas movidas en una victoria corta. Las partidas recientes están en Estadísticas.
help-learn = Seis lecciones breves, un capítulo por cada hábito ganador y problemas a tu nivel. En un problema vale cualquier buen camino, y Pista da el siguiente paso. Los problemas tienen su propio Elo, que solo cambia con el primer intento. Nada de esto afecta a tu partida ni a tus estadísticas.
help-own-deck = En «Elegir reparto», introduce una baraja para jugarla, evaluarla y analizarla, o copia un enlace a la posición de la mesa. Esas partidas no cambian las estadísticas.
help-challenge = Desde un resultado, o una partida reciente en Estadísticas, envía un enlace con tu partida. La otra persona juega las mismas cartas, ve después ambas partidas lado a lado y puede responder.
help-tracker = Un ajuste que muestra las cartas del mazo ya vistas. Las resaltadas salen en la próxima vuelta, y los puntos marcan las que saldrán si juegas la carta superior del descarte. Toca una carta para robar hasta ella o, si está tapada, para ver cómo sacarla.

help-scoring = Puntuación
help-scoring-text = Cada carta en una base vale 5 puntos, así que una victoria son 260. La partida empieza con su primera jugada, y dejarla por otro reparto es una derrota; cerrar la página, no. Ganar tras una pista o una respuesta del solucionador cuenta como victoria <i>con ayuda</i>. Volver a jugar un reparto registrado cuenta como práctica y no cambia las estadísticas.
help-medal =
    { $kind ->
        [gold] Una victoria sin ayuda ni segundo vistazo.
        [silver] Una victoria sin ayuda, tras un segundo vistazo.
       *[bronze] Una victoria con ayuda.
    }
help-second-look = Un <i>segundo vistazo</i> es retirar, con Deshacer o Repetir, una jugada que descubrió una carta oculta de la reserva o, si las vueltas son limitadas, una carta nueva del mazo. También lo es haber jugado antes ese reparto. Deshacer cualquier otra jugada no cuesta nada.
help-level = Tu nivel
help-rating = Repartos y jugadores se miden en una misma escala, y tienes un Elo para cada combinación de reglas y robo. <i>A mi nivel</i> empieza por los repartos más suaves y luego busca los que deberías ganar unas dos veces de cada tres. La escala la fijan jugadores simulados, no personas: el que juega todo lo que encaja tiene 1000.
help-rating-changes = Solo cuenta el primer intento en un reparto con Elo: ni uno al azar, ni el del día, ni uno abierto por su número. El oro vale 1, la plata medio y la derrota 0, y tu Elo cambia según cómo se compare eso con tu probabilidad. Ninguna victoria lo baja, y el bronce no lo mueve. Puedes ocultarlo en Ajustes.
help-level-by-grade = Este juego no tiene Elo. <i>A mi nivel</i> empieza con repartos fáciles. Sube un grado tras dos victorias seguidas sin ayuda, y baja uno tras una derrota.

help-strategy = Estrategia
help-habits = De 100 repartos al azar, un jugador simulado gana { $first } jugando lo que encaje, y { $last } con estos hábitos. Junto a cada uno figura cuántas de esas victorias se pierden sin él. Es con reglas clásicas y Robar 3.
help-habit-worth = Victorias de 100: +{ $tenths }
help-joining = Unir dos columnas es un modo de mover la carta de la reserva. Preferirlo a los demás no da más victorias.

help-history = Historia
help-history-text = El juego debe su nombre a Richard A. Canfield, que se hizo cargo del Clubhouse de Saratoga Springs, Nueva York, en 1894. Cuentan que, después de 1900, vendía a los jugadores una baraja por $50 y pagaba $5 por cada carta que llegaba a una base, de modo que con diez cartas se cubrían gastos. Michael Keller sostiene que allí se jugaba en realidad al Klondike, al que a veces se ha llamado «Canfield». En Gran Bretaña, este juego se llama Demon (demonio).
