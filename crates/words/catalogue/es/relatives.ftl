games-title = Elegir juego
button-other-games = Otros juegos
games-note = Los porcentajes son de repartos al azar, para quien conoce todas las cartas. «Nueva partida» da repartos que se pueden ganar, salvo en el casino.
game-name =
    { $kind ->
        [relaxed] Canfield flexible
        [superior] Canfield superior
        [storehouse] Almacén
        [rainbow] Arcoíris
        [chameleon] Camaleón
        [casino] El casino del Sr. Canfield
       *[classic] Canfield
    }
game-summary =
    { $kind ->
        [relaxed] Puedes mover parte de una columna.
        [superior] La reserva está boca arriba y tú llenas los huecos.
        [storehouse] Apila por palo. Empiezan los doses y tienes tres vueltas.
        [rainbow] Apila con cualquier palo, en una sola vuelta.
        [chameleon] Cualquier palo y cualquier escalera; tres columnas y una sola vuelta.
        [casino] $50 la baraja, $5 por carta subida y una sola vuelta.
       *[classic] El original: vacía la reserva, dando al mazo las vueltas que quieras.
    }
game-odds =
    { $kind ->
        [at-least] Se puede ganar al menos el { $tenths } % de los repartos
       *[about] Se puede ganar cerca del { $tenths } % de los repartos
    }

pass-number = Vuelta { $number }/{ $total }
pass-last =
    { $count ->
        [one] Una vuelta
       *[other] Última
    }
notice-last-pass-next = Al voltear el descarte empieza la última vuelta.
notice-last-pass = Última vuelta: la carta que dejes pasar no volverá a salir.

balance =
    { $kind ->
        [down] −${ $dollars }
        [ahead] +${ $dollars }
       *[even] ${ $dollars }
    }
button-cash-in = Cobrar
button-break-even = ¿Aún puedo cubrir gastos?
button-show-break-even = Ver cómo
notice-payout = Llevas ${ $dollars }; la baraja costó ${ $total }.
notice-no-stakes = Un reparto abierto por su número es de práctica: no hay dinero en juego.
outlook-even-already = Sí: ya has cubierto gastos.
cash-in-title =
    { $kind ->
        [unstarted] ¿Jugar para practicar?
        [first] ¿Cobrar primero?
       *[plain] ¿Cobrar?
    }
cash-in-text =
    { $kind ->
        [unstarted] El casino no admite ayuda. Con ella, este reparto es de práctica: ni cuesta ni paga nada.
        [first] El casino no admite Deshacer, Repetir ni ayuda. Cobras ${ $dollars } por la partida tal como está y sigues para practicar.
       *[plain] Cobras ${ $dollars } por la partida tal como está. Lo que juegues después es de práctica.
    }
cash-in-yes =
    { $kind ->
        [unstarted] Practicar
       *[other] Cobrar
    }
result-cashed-in = Has cobrado
result-most-up = Máximo posible
result-profit = El balance es de { $label } con tu baraja de ${ $total }. «Máximo posible» es cuántas cartas podían subir, conociéndolas todas.
bankroll = Saldo
bankroll-title = Evolución del saldo
bankroll-description = Saldo, de cero al principio a { $label } ahora
bankroll-note = Dinero ficticio, desde antes de tu primera baraja hasta la última.
graph-cards = Subirían { $tenths }
review-mistake-cards = Un error: con la jugada { $number }, { $label }, tu media de cartas bajó en { $tenths }.
review-lost-stake =
    { $kind ->
        [mistake] Un error: tras la jugada { $number }, { $label }, ya no podías cubrir gastos.
        [luck] Mala suerte: tras la jugada { $number }, { $label }, ya no podías cubrir gastos.
       *[unjudged] Tras la jugada { $number }, { $label }, ya no podías cubrir gastos.
    }
review-swing-cards =
    { $kind ->
        [good] Buena suerte: con lo que salió, la media de cartas prevista subió en { $tenths }.
       *[bad] Mala suerte: con lo que salió, la media de cartas prevista bajó en { $tenths }.
    }
retry-costs-cards = Eso baja tu media de cartas en { $tenths }.

help-stakes = El dinero
help-stakes-text = La baraja cuesta $50 al hacer la primera jugada. Cada carta subida, incluida la primera, paga $5 cuando ganas, cobras o dejas la partida, así que con diez cubres gastos. En Estadísticas se guarda tu saldo, que es dinero ficticio. Todos los repartos son al azar, y el reparto del día es el del Canfield.
help-stakes-coach = La primera vez que usas Deshacer, Repetir o una ayuda, la partida se cobra, tras confirmarlo, y sigues para practicar. Un reparto abierto por su número también es de práctica. Aquí las pistas, el gráfico y la precisión se basan en las cartas subidas, y el solucionador responde a <i>¿Aún puedo cubrir gastos?</i>
help-relative-first =
    { $kind ->
        [storehouse] Aquí apilar nunca es un error: cada carta tiene un solo sitio y sube justo antes que la de debajo.
        [rainbow] No basta con que encaje. Cada carta que apilas baja el valor de su columna, y una columna baja admite poco más.
        [chameleon] Con tres columnas, cada carta apilada cuenta. Procura que una columna acabe en carta alta.
        [casino] Diez cartas son dos o tres de cada palo, así que casi solo importan los valores más bajos de este reparto.
       *[superior] Da una vuelta al mazo antes de jugar. Después ya no queda nada oculto.
    }
help-relative-second =
    { $kind ->
        [storehouse] Agotada la reserva, los huecos deciden la partida. Dale uno a una carta a la que pronto sigan otras.
        [rainbow] Intenta no enterrar cartas bajas en el descarte. Una alta puede esperar ahí hasta el final.
        [chameleon] Pasa parte de una columna a otra carta del mismo valor para destapar una que pueda subir.
        [casino] Juega las cartas bajas en cuanto salgan, si encajan en algún sitio: no volverás a verlas.
       *[superior] Lee la reserva de arriba abajo y conserva las cartas sobre las que tendrás que colocar las suyas.
    }
help-relative-third =
    { $kind ->
        [storehouse] Juega todo lo que puedas en cada vuelta. En la última, usa los huecos para desenterrar cartas bajas del descarte.
        [rainbow] Une columnas siempre que puedas: así baja una carta de la reserva, a menudo más alta.
        [chameleon] La reserva es lo primero. Juega una carta del descarte si es baja o abre paso a la de la reserva.
        [casino] Empieza por jugar de la reserva y unir columnas. Cada carta de la reserva que destapes puede ser de las que pagan.
       *[superior] Un hueco vale más que sacar una carta de la reserva. Llénalo solo cuando veas cómo abrir otro.
    }
