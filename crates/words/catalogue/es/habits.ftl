habit-name =
    { $kind ->
        [up] Apunta a las bases
        [plan] Planea desde la reserva
        [spare] Deja lo que puede esperar
        [look] Mira primero
        [space] Guarda un hueco
        [late] Toma antes las últimas cartas
       *[count] Guárdate algo que jugar
    }
habit-rule =
    { $kind ->
        [up] Si no puedes mover la carta de la reserva, elige las tres jugadas que suban más cartas.
        [plan] Antes que nada, busca cómo mover la carta de la reserva en tres jugadas o menos.
        [spare] Toma el camino más corto a la carta de la reserva y deja las demás jugadas hasta ver la siguiente.
        [look] Recorre todo el mazo una vez antes de jugar una carta.
        [space] Agotada la reserva, elige las tres jugadas que dejen más columnas vacías.
        [late] Entre jugadas por lo demás iguales, prefiere una de la mesa y, si no, la carta más cercana al final del mazo.
       *[count] Evita los callejones sin salida y, entre dos caminos iguales a la carta de la reserva, toma el que deje más cartas jugables en el mazo.
    }
habit-why =
    { $kind ->
        [up] La carta que sube ya no estorba nunca. La que se coloca solo porque encaja tapa un sitio que otra puede necesitar.
        [plan] Casi todas las partidas perdidas acaban con cartas en la reserva. Pregúntate dónde encajaría su carta o qué columna podrías vaciarle.
        [spare] Una jugada que no has hecho sigue en tu mano. La siguiente carta de la reserva puede necesitarla, o el sitio que taparía.
        [look] Mientras no salga ninguna carta, cada vuelta es igual. Solo puedes planear con las cartas que has visto.
        [space] Un hueco admite cualquier carta del descarte, así que puede destapar una a la que nada más llega.
        [late] En Robar 3, tomar una carta solo reagrupa las que van detrás. Las anteriores salen como antes.
       *[count] En Robar 3 solo salen cartas nuevas cuando una deja el descarte. Cuando ninguna puede, el mazo no da más.
    }

lapse = { $label }: { $cause }
lapse-plan =
    { $wanted-the } podía moverse { $count ->
        [1] ya
        [2] en dos jugadas
       *[other] en tres jugadas
    }, y llevar ahí { $card-the } no ayudó a ello.
lapse-plan-turn = había un modo de mover { $wanted-the }, hasta que pasó de largo { $card-the }.
lapse-spare = { $wanted-the } de la reserva podía moverse antes sin llevar ahí primero { $card-the }.
lapse-count = llevar ahí { $card-the } deja menos cartas jugables en el mazo que otro modo de sacar { $wanted-the } de la reserva.
lapse-dead-end = llevar ahí { $card-the } conduce pronto a un callejón sin salida.
lapse-look = se jugó { $card-the } con parte del mazo aún sin ver.
lapse-up = en tres jugadas, otro comienzo sube más cartas que llevar ahí { $card-the }.
lapse-space = en tres jugadas, otro comienzo deja más columnas vacías que llevar ahí { $card-the }.
lapse-late = otra jugada altera menos el mazo que tomar { $card-the }.
