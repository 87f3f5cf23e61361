button-challenge = Retar a alguien
button-challenge-another = Retar a otra persona
challenge-deal = Reto con el reparto { $deal }
challenge-sending-note = Tu rival juega las mismas cartas y solo después ve tus jugadas. Todo va en el enlace.
challenge-name = Tu nombre (opcional)
challenge-field = El mensaje para enviar
button-send = Enviar
button-copy-to-send = Copiar para enviar
challenge-too-long = Esta partida tiene demasiadas jugadas para un enlace.
challenge-message =
    { $kind ->
        [answer] Aquí va mi respuesta a tu reto de Canfield.
       *[challenge] Esta es mi partida de solitario Canfield. ¡Te toca!
    }
    { $given }
    { $label }
    { $link }
link-broken-challenge = El reto que lleva está cortado o alterado. Pide de nuevo el enlace entero.
challenge-title = Un reto
challenge-you = Tú
challenge-friend = Tu rival
challenge-player = Jugador { $number }
challenge-won =
    { $kind ->
        [helped] Ganada con ayuda
       *[unaided] Ganada
    }
challenge-win = { $label } en { $cause }
challenge-cards-up = { $count } de 52 cartas subidas
challenge-aim =
    { $kind ->
        [gold] Para superarlo, gana el oro en menos tiempo.
        [medal] Para superarlo, gana una medalla mejor, o la misma en menos tiempo.
        [unaided] Para superarlo, gana sin ayuda en menos tiempo.
        [helped] Para superarlo, gana sin ayuda o en menos tiempo.
       *[cards] Para superarlo, sube más cartas, si el reparto lo permite.
    }
challenge-hidden = Juegas las mismas cartas. Las jugadas de la otra partida quedan ocultas hasta que acabe la tuya.
challenge-end-first = Para comparar ahora las partidas, debes dejar la tuya.
button-end-and-compare = Dejarla y comparar
button-compare-earlier = Comparar con mi partida anterior
challenge-to-beat = A superar: { $label }
challenge-settled = Esta partida ya terminó, y su resultado se mantiene.
button-compare = Comparar
challenge-side-by-side = Cara a cara
challenge-you-lead = Quedas por delante
challenge-leads = { $label } queda por delante
challenge-tie = Empate
challenge-graphs =
    { $kind ->
        [cards] Cartas esperadas
       *[chance] Probabilidad de ganar
    }
challenge-graph-ends = al inicio, { $label }; al final, { $cause }
challenge-no-graphs = El entrenador no está disponible, así que los gráficos están incompletos.
challenge-parting = Dónde se separaron
challenge-no-parting = Las mismas jugadas
challenge-move = { $label } (jugada { $number })
challenge-ended = no hubo más jugadas
challenge-game-of = { $label }: { $cause }
challenge-part-here = Aquí se separan las partidas.
button-step-through = Ver paso a paso
button-other-game = La otra partida
challenge-senders-word = El tiempo y la medalla de un enlace son lo que dice quien lo envía.
challenge-help-sticks = Rejugar este reparto cuenta ya como jugar con ayuda.
challenge-answer = Tu respuesta
