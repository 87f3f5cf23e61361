reason-won = La partida está ganada
reason-stuck = No hay jugadas útiles: la partida está bloqueada
reason-nothing-more-goes-up = No hay jugadas útiles: no pueden subir más cartas
reason-cannot-be-won = No se puede ganar, así que se sigue por los puntos
reason-look =
    { $count ->
        [one] Mira primero: queda una carta del mazo por ver
       *[other] Mira primero: quedan { $count } cartas del mazo por ver
    }
reason-hides-next-pass = No juegues { $card-the }, o { $wanted-the } no saldrá en la próxima vuelta
reason-hides-in-plan = No juegues { $card-the }, o { $wanted-the } no saldrá cuando lo pida el plan
reason-hides-after-plan = No juegues { $card-the }, o { $wanted-the } no saldrá al acabar el plan
reason-takes-place = Deja { $card-the }: sobre { $top-the } le quitaría el sitio { $wanted-to }
reason-may-take-place = Deja { $card-the } por ahora: { $wanted-the } puede necesitar { $top-the }
reason-takes-space = Deja { $card-the }: guarda el hueco para { $wanted-the }
reason-removes-parent = No subas { $card-the }: { $wanted-the } ya no podría ir encima
reason-covers = Deja { $card-the }: debajo, { $wanted-the } no podría subir
reason-saves-space = Guarda la jugada { $card-of }: el plan libera { $wanted-the } sin ella
reason-keeps-for-unseen =
    Deja { $card-the }: una carta por ver puede necesitar { $place ->
        [card] { $place-card-the }
        [space] el hueco
       *[foundation] ir encima
    }
reason-would-regroup-unseen = Mira primero: jugar { $card-the } reagruparía las cartas por ver
reason-look-before-taking =
    { $count ->
        [one] Mira primero: jugar ya { $card-the } cuesta un punto de probabilidad
       *[other] Mira primero: jugar ya { $card-the } cuesta { $count } puntos de probabilidad
    }
reason-skip-costs =
    { $count ->
        [one] No juegues { $card-the }: cuesta un punto de probabilidad
       *[other] No juegues { $card-the }: cuesta { $count } puntos de probabilidad
    }
reason-skip-costs-cards = No juegues { $card-the }: la media de cartas subidas baja en { $tenths }
reason-nothing-plays = Ahora no hay nada que jugar, así que roba una carta
reason-plays-can-wait = Roba primero una carta: las otras jugadas pueden esperar
reason-skip-loses-game = No juegues { $card-the }: perderías la partida
reason-turn-to =
    { $wanted-cap } { $when ->
        [next-pass] sale en la próxima vuelta
        [1] sale en el próximo robo
       *[other] sale dentro de { $when } robos
    } y { $place ->
        [card] encaja sobre { $place-card-the }
        [space] puede llenar un hueco
       *[foundation] puede subir
    }
reason-turn-on = Avanza en el mazo hacia la próxima jugada
reason-wins = Gana la partida
reason-last-of-reserve = Juega la última carta de la reserva
reason-turns-up-reserve-card = Destapa la siguiente carta de la reserva
reason-frees-column = Libera una columna para { $card-the } de la reserva
reason-sends-reserve-up = Permite subir { $card-the } de la reserva
reason-opens-space = Abre un hueco para cualquier carta superior del descarte
reason-makes-place =
    { $pile ->
        [reserve] Hace sitio { $card-to } de la reserva
        [column] Hace sitio { $card-to } de la columna { $pile-number }
        [stock] Hace sitio { $card-to } del mazo
       *[waste] Hace sitio { $card-to }
    }
reason-lets-follow =
    { $pile ->
        [reserve] Permite subir después { $card-the } de la reserva
        [column] Permite subir después { $card-the } de la columna { $pile-number }
        [stock] Permite subir después { $card-the } del mazo
       *[waste] Permite subir después { $card-the }
    }
reason-uncovers-playable =
    { $place ->
        [card] Destapa { $card-the }, que encaja sobre { $place-card-the }
        [space] Destapa { $card-the }, que puede llenar un hueco
       *[foundation] Destapa { $card-the }, que puede subir
    }
reason-uncovers = Destapa { $card-the }
reason-regroups = Reagrupa el mazo para que salga { $card-the }
reason-leads-to-reserve = La primera de { $count } jugadas que sacan { $card-the } de la reserva
reason-starts-foundation = Inicia una nueva base
reason-not-needed = No queda ninguna carta que pueda ir sobre { $card-the }
reason-scores = Sube { $card-the } y suma 5 puntos
reason-thins-waste = Saca { $card-the } del descarte
reason-rearranges = Reordena las columnas para la próxima jugada
