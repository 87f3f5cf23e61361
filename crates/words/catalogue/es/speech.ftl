pile-stock = Mazo { $count }
pile-stock-turn-over = Mazo 0, voltear el descarte
pile-reserve = Reserva { $count }, con { $top-name } encima
pile-reserve-open = Reserva { $count }, con { $top-name } sobre { $cards }
pile-stock-with-pass = { $label }. { $cause }
pile-reserve-empty = Reserva 0
pile-waste =
    { $count ->
        [one] Descarte, 1 carta, con { $top-name } encima
       *[other] Descarte, { $count } cartas, con { $top-name } encima
    }
pile-waste-fanned = Descarte, { $count } cartas, con { $top-name } sobre { $cards }
pile-waste-empty = Descarte, vacío
pile-column = Columna { $pile-number }: { $cards }
pile-column-empty = Columna { $pile-number }, vacía
pile-foundation =
    { $count ->
        [one] Base de { $suit }, 1 carta, hasta { $rank-the }
       *[other] Base de { $suit }, { $count } cartas, hasta { $rank-the }
    }
pile-foundation-empty = Base de { $suit }, vacía, empieza por { $rank-the }

said-move =
    { $play ->
        [up] { $play-card-name } a su base
        [build] { $play-card-name } a la columna { $play-column }
       *[turn] Descarte volteado
    }
said-run = { $card-name } y { $count } más a la columna { $pile-number }
said-packet = { $top-name }, sobre { $all }
said-turns =
    { $count ->
        [one] 1 robo
       *[other] { $count } robos
    }
said-refill = { $card-name } llena la columna { $pile-number }
said-goes-up = Sube { $card-name }
said-many-go-up =
    { $count ->
        [one] Sube 1 carta
       *[other] Suben { $count } cartas
    }
said-top =
    { $pile ->
        [reserve] Reserva: { $top-name }
        [column] Columna { $pile-number }: { $top-name }
       *[waste] Descarte: { $top-name }
    }
said-empty =
    { $pile ->
        [reserve] Reserva: vacía
        [column] Columna { $pile-number }: vacía
       *[waste] Descarte: vacío
    }
said-new-deal = Nuevo reparto, con { $rank-the } como valor inicial
said-undone =
    { $play ->
        [up] Deshecho: { $play-card-name } a su base
        [build] Deshecho: { $play-card-name } a la columna { $play-column }
       *[turn] Deshecho: un robo del mazo
    }
said-turns-undone = Deshecho: { $count } robos del mazo
said-restart-undone = Deshecho: Repetir
said-at-move =
    { $number ->
        [0] Al inicio de la partida
       *[other] En la jugada { $number }
    }
said-back-in-game = Has vuelto a tu partida
said-other-window = La partida ha cambiado en otra ventana
said-finishing =
    { $count ->
        [one] Sube la última carta
       *[other] Suben las últimas { $count } cartas
    }
said-hint =
    { $play ->
        [up] Pista: { $play-card-name } a su base
        [build] Pista: { $play-card-name } a la columna { $play-column }
       *[turn] Pista: roba del mazo
    }

said-picked-up =
    { $count ->
        [0] En la mano: { $card-name }
       *[other] En la mano: { $card-name } y { $count } más
    }
said-fits = Encaja { $any }
said-fits-nowhere = No encaja en ningún sitio
said-target =
    { $pile ->
        [column] en la columna { $pile-number }
       *[foundation] en su base
    }
said-choice =
    { $count ->
        [0] { $card-name }: pulsa { $key }, o flecha arriba o abajo para elegir otra carta
       *[other] { $card-name } y { $count } más: pulsa { $key }, o flecha arriba o abajo para elegir otra carta
    }
said-put-back = De vuelta en su sitio

tracker = Cartas del mazo vistas, en el orden de la próxima vuelta
tracked-turns-up = { $card-name }, sale
tracked-if-taken = { $card-name }, sale solo si juegas la carta superior del descarte
tracked-unless-taken = { $card-name }, sale salvo que juegues la carta superior del descarte
tracked-can-leave = { $card-name }, se puede jugar para sacar la carta tapada
said-can-leave = Se puede jugar: { $all }
tracked-unseen = Sin ver
tracked-unseen-turns-up = Sin ver, sale
tracker-key-next-pass = Sale la próxima vuelta
tracker-key-to-come = Saldrá
tracker-key-on-top = Encima ahora
tracker-key-if-taken = Sale si juegas la de encima
tracker-key-can-leave = Se puede jugar
