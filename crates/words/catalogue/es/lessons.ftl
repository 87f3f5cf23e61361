level-name =
    { $kind ->
        [easy] Fácil
        [medium] Medio
       *[hard] Difícil
    }
stat-lesson = Lección
stat-puzzle = Problema
button-learn = Aprender
button-next-lesson = Otra lección
button-try-puzzle = Ir a un problema
button-next-puzzle = Otro problema
button-skip-puzzle = Saltar
button-leave-exercise = A mi partida

lesson-follow-arrow = Esa todavía no. Sigue la flecha.
lesson-turn-first = Esa todavía no. Toca el mazo.

lesson-base-title = El valor inicial y el orden circular
lesson-base-start = La Q♥ se repartió arriba, así que esos cuatro montones empiezan por la reina. Toca la Q♠ para subirla.
lesson-base-build = Esos montones son las bases. Cada una sigue su palo, de menor a mayor: pon el K♥ sobre la Q♥.
lesson-base-wrap = Tras el rey va el as. Sube el A♥.
lesson-base-column = Las cuatro columnas descienden alternando colores, y también son circulares. Pon el K♦ sobre el A♠.
lesson-base-moral = Ganas al subir las 52 cartas. Cada reparto tiene su valor inicial: búscalo antes que nada.

lesson-columns-title = Columnas enteras
lesson-columns-build = Una columna admite una carta un valor menor y del otro color. Pon el 8♥ sobre el 9♠.
lesson-columns-whole = Una columna se mueve entera o no se mueve. Lleva el 9♠, con el 8♥ encima, al 10♦.
lesson-columns-again = Cada hueco se llena al instante con otra carta. Esta es la J♣, que admite toda la columna del 10♦.
lesson-columns-moral = Unir columnas pone cartas nuevas en juego. Pero una carta tapada espera a que suban las de encima.

lesson-reserve-title = La reserva y los huecos
lesson-reserve-top = La reserva empieza con 13 cartas, y solo se juega la superior. Quedan tres: pon el 8♥ sobre el 9♣.
lesson-reserve-refill = Ahora lleva el 6♦ al 7♣ y mira cómo la reserva llena el hueco.
lesson-reserve-last = La Q♣ es la última de la reserva. Encaja sobre el K♥.
lesson-reserve-space = Sin reserva, los huecos quedan libres. Abre uno: lleva el 7♣ al 8♥.
lesson-reserve-fill = Solo la carta superior del descarte, que robas del mazo, puede llenar un hueco. Roba del mazo y pon ahí el 10♦.
lesson-reserve-moral = Vacía primero la reserva. La mayoría de las derrotas dejan cartas enterradas ahí.

lesson-stock-title = Repasar el mazo
lesson-stock-turn = Toca el mazo, el montón boca abajo de la esquina. Así robas tres cartas, que van al descarte.
lesson-stock-top = Solo se juega la superior. El 5♠ inicia una base.
lesson-stock-uncovered = Eso destapa el 9♥, que encaja sobre el 10♣.
lesson-stock-look = Mirar no cuesta nada. Roba todas las demás: la fila de cartas pequeñas las recuerda.
lesson-stock-over = Toca el sitio vacío para voltear el descarte. Puedes hacerlo cuantas veces quieras.
lesson-stock-moral = El orden nunca cambia, y las cartas resaltadas salen en la próxima vuelta. Los buenos jugadores dan una vuelta antes de jugar.

lesson-skip-title = Dejar pasar una carta
lesson-skip-take = El 6♥ de la reserva necesita el 7♠, que es el séptimo del mazo y nunca queda encima. Juega el 9♣ y será el sexto.
lesson-skip-turn = Sale una carta de cada tres, así que el 7♠ saldrá en la próxima vuelta. Roba del mazo.
lesson-skip-leave = El 4♠ encaja, pero si lo juegas, el 7♠ será el quinto y quedará tapado. Déjalo pasar y roba hasta el 7♠.
lesson-skip-reward = Ahí está. Pon el 7♠ sobre el 8♦, y el 6♥ encima.
lesson-skip-moral = Cada carta que juegas desplaza a las siguientes. Saber cuándo dejar pasar una es la clave del Canfield.

lesson-ending-title = El final
lesson-ending-turn = Ya no hay reserva, y has guardado un hueco para cuando haga falta. Roba del mazo.
lesson-ending-space = Ahora debe subir el 10♦, que está bajo dos cartas. Pon el K♦ en el hueco.
lesson-ending-order = La Q♣ puede subir tras la J♣. Sube las dos.
lesson-ending-free = El 10♦ está libre. Sube el resto, robando del mazo cuando haga falta.
lesson-ending-moral = Has ganado. Guarda el hueco hasta que destape una carta que necesites. En una partida, Terminar sube las últimas por ti.

puzzle-win = Gana la partida.
puzzle-leave-reserve = Saca { $card-the } de la reserva.
puzzle-cards-up = Llega a { $count } cartas subidas.
puzzle-go-up = Sube { $card-the } a su base.
puzzle-has-trap = No basta con jugar lo que encaje.
puzzle-solved = Resuelto.
puzzle-failed = Ya no es posible. { $cause }
puzzle-failed-unexplained = Ya no es posible, juegues lo que juegues.
puzzle-hint = Intenta { $label }.
