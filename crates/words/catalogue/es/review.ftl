timeline = Secuencia de jugadas
timeline-move = Jugada
timeline-position = { $number } de { $total }
timeline-back = Un paso atrás
timeline-play = Reproducir la línea
timeline-pause = Pausar la línea
timeline-forward = Un paso adelante
timeline-loss = Ir a la jugada perdedora
timeline-done = Listo

step-play =
    { $play ->
        [up] subir { $play-card-the }
        [build] llevar { $play-card-the } a la columna { $play-column }
       *[turn] robar del mazo
    }
step-turn-to = robar hasta { $card-the }

win-playing =
    { $kind ->
        [even] Una línea que cubre gastos, conociendo cada carta.
       *[win] Una línea ganadora, conociendo cada carta.
    }
win-next = Ahora: { $label }.
win-over =
    { $kind ->
        [even] Así se cubren gastos. Tu partida sigue donde la dejaste.
       *[win] Así se gana. Tu partida sigue donde la dejaste.
    }
plan-next = El plan, paso { $number } de { $total }: { $label }.
plan-ends-unseen = El plan acaba al { $label }, lo que destapa una carta que no has visto.
plan-over = Ese es el plan. Tu partida sigue donde la dejaste.
better-next = La mejor línea: { $label }.
better-over = Esa es la mejor línea.

graph-chance = Prob. { $percent } %
graph-accuracy = Precisión { $number } %
graph-position = { $number } de { $total }. { $label }
key-played = Tu jugada
key-better = Jugada mejor
key-named = Carta citada
key-named-in-pile = Oculta en este montón
key-mistake = Error
key-find = Acierto
key-luck = Azar
key-losing-move = Jugada perdedora
key-break-even = Cubrir gastos

button-show-plan = Ver el plan
button-try-again = Reintentar
button-ask-again = Volver a preguntar
button-explain = ¿Por qué?
button-reveal = Mostrar
button-watch-better = Ver línea
button-next-mistake = Siguiente error
button-next-find = Un acierto
button-back-to-review = Volver al análisis

review-looking = Analizando la partida, conociendo cada carta…
review-lost-it =
    { $kind ->
        [mistake] Un error: perdiste con la jugada { $number }, { $label }.
        [luck] Mala suerte: perdiste con la jugada { $number }, { $label }.
       *[unjudged] Perdiste con la jugada { $number }, { $label }.
    }
review-mistake = Un error: la jugada { $number }, { $label }, te costó { $count } puntos de probabilidad.
review-mistake-turns = Un error: por robar en vez de jugar, de la jugada { $first } a la { $last }, tu media de cartas bajó en { $tenths }.
review-mistake-alone = Un error: la jugada { $number }, { $label }.
review-next-time = La próxima vez: { $label }.
review-habit-kept = Buen hábito: { $label }.
review-find = Bien visto: la jugada { $number }, { $label }.
review-obvious = Lo obvio, { $label }, te habría costado { $count } puntos de probabilidad.
review-obvious-cards = Lo obvio, { $label }, habría bajado tu media de cartas en { $tenths }.
review-obvious-loses = Lo obvio, { $label }, te habría costado la partida.
review-seen-cost = Según las cartas vistas, te costó { $count } puntos de probabilidad.
review-seen-cost-cards = Según las cartas vistas, al jugar así tu media de cartas bajó en { $tenths }.
review-better = Mejor: { $label }.
review-better-skip = Mejor: deja pasar { $card-the } y roba hasta que { $wanted-the } quede encima.
review-swing =
    { $kind ->
        [good] Buena suerte: lo que salió subió tu probabilidad del { $first } % al { $last } %.
       *[bad] Mala suerte: lo que salió bajó tu probabilidad del { $first } % al { $last } %.
    }
review-mistakes =
    { $count ->
        [0] Según las cartas vistas, no hubo errores claros.
        [one] Según las cartas vistas, hubo un error.
       *[other] Según las cartas vistas, hubo { $count } errores.
    }
review-finds = Una estrella en el gráfico marca una jugada difícil que viste.
retry-task = Busca una jugada mejor que { $label }.
retry-may-turn = Roba cuanto necesites.
retry-goes-on = Eso aún no decide nada.
retry-keeps-win =
    { $kind ->
        [even] Sí: después de eso, aún puedes cubrir gastos.
       *[win] Sí: después de eso, aún se puede ganar.
    }
retry-is-good = Sí: así pierdes poco o nada.
retry-loses = Eso también pierde. { $cause }
retry-loses-unexplained = Eso también pierde.
retry-costs = Eso cuesta { $count } puntos de probabilidad.
retry-unknown = La búsqueda se agotó sin poder valorarlo.
coach-unfinished = El entrenador no pudo terminar de evaluarlo.
sentence-pair = { $label } { $cause }
review-never =
    { $kind ->
        [even] Aquí nunca se pudieron cubrir gastos.
       *[win] Este reparto nunca se pudo ganar. No fue por tus jugadas.
    }
review-kept =
    { $kind ->
        [even] Ninguna jugada impidió cubrir gastos.
       *[win] Ninguna jugada impidió ganar.
    }
review-before-loss =
    { $kind ->
        [even] Aquí aún podías cubrir gastos, hasta la jugada { $number }.
       *[win] Aquí aún podías ganar. Perdiste en la jugada { $number }.
    }
review-after-loss = Perdida desde la jugada { $number }.
review-lost-between = Perdida entre las jugadas { $first } y { $last }. Ahí se agotó la búsqueda.
review-winnable-through =
    { $kind ->
        [even] Podías cubrir gastos hasta la jugada { $number }. Después se agotó la búsqueda.
       *[win] Podías ganar hasta la jugada { $number }. Después se agotó la búsqueda.
    }
review-lost-by = Ya perdida en la jugada { $number }. Antes se agotó la búsqueda.
review-ran-out = La búsqueda se agotó: no se señala ninguna jugada.
