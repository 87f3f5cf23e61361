reason-won = La partita è vinta
reason-stuck = Nessuna mossa utile: la partita è bloccata
reason-nothing-more-goes-up = Nessuna mossa utile: non può salire più nulla
reason-cannot-be-won = Non si può vincere, quindi si gioca per il punteggio
reason-look =
    { $count ->
        [one] Prima guarda: nel tallone resta una carta da vedere
       *[other] Prima guarda: nel tallone restano { $count } carte da vedere
    }
reason-hides-next-pass = Salta { $card-the }, o { $wanted-the } non uscirà al prossimo giro
reason-hides-in-plan = Salta { $card-the }, o { $wanted-the } non uscirà quando serve al piano
reason-hides-after-plan = Salta { $card-the }, o { $wanted-the } non uscirà alla fine del piano
reason-takes-place = Lascia { $card-the }: { $top-on } prenderebbe il posto { $wanted-of }
reason-may-take-place = Per ora lascia { $card-the }: { $wanted-the } può aver bisogno { $top-of }
reason-takes-space = Lascia { $card-the }: tieni lo spazio per { $wanted-the }
reason-removes-parent = Non far salire { $card-the }: { $wanted-the } non potrebbe più andarci sopra
reason-covers = Lascia { $card-the }: lì sotto, { $wanted-the } non potrebbe salire
reason-saves-space = Tieni da parte la mossa { $card-of }: il piano libera { $wanted-the } senza usarla
reason-keeps-for-unseen =
    Lascia { $card-the }: a una carta non vista può servire { $place ->
        [card] { $place-card-the }
        [space] lo spazio
       *[foundation] come appoggio
    }
reason-would-regroup-unseen = Prima guarda: prendere { $card-the } cambia i gruppi delle carte non viste
reason-look-before-taking =
    { $count ->
        [one] Prima guarda: prendere ora { $card-the } costa un punto di probabilità
       *[other] Prima guarda: prendere ora { $card-the } costa { $count } punti di probabilità
    }
reason-skip-costs =
    { $count ->
        [one] Salta { $card-the }: prenderl{ $card-o } costa un punto di probabilità
       *[other] Salta { $card-the }: prenderl{ $card-o } costa { $count } punti di probabilità
    }
reason-skip-costs-cards =
    Salta { $card-the }: prenderl{ $card-o } costa in media { $tenths ->
        [1] una carta
       *[other] { $tenths } carte
    } in base
reason-nothing-plays = Per ora non c’è nulla da giocare: pesca
reason-plays-can-wait = Prima pesca: le altre mosse possono aspettare
reason-skip-loses-game = Salta { $card-the }: se l{ $card-o } prendi, perdi la partita
reason-turn-to =
    { $wanted-cap } { $when ->
        [next-pass] esce al prossimo giro
        [1] esce alla prossima pescata
       *[other] esce tra { $when } pescate
    } e { $place ->
        [card] va { $place-card-on }
        [space] può riempire uno spazio
       *[foundation] può salire
    }
reason-turn-on = Scorre il tallone verso la prossima mossa
reason-wins = Vince la partita
reason-last-of-reserve = Gioca l’ultima carta della riserva
reason-turns-up-reserve-card = Scopre la prossima carta della riserva
reason-frees-column = Libera una colonna per { $card-the } della riserva
reason-sends-reserve-up = Così può salire { $card-the } della riserva
reason-opens-space = Apre uno spazio per qualsiasi carta in cima al pozzo
reason-makes-place =
    { $pile ->
        [reserve] Crea un posto per { $card-the } della riserva
        [column] Crea un posto per { $card-the } della colonna { $pile-number }
        [stock] Crea un posto per { $card-the } del tallone
       *[waste] Crea un posto per { $card-the }
    }
reason-lets-follow =
    { $pile ->
        [reserve] Così può salire anche { $card-the } della riserva
        [column] Così può salire anche { $card-the } della colonna { $pile-number }
        [stock] Così può salire anche { $card-the } del tallone
       *[waste] Così può salire anche { $card-the }
    }
reason-uncovers-playable =
    { $place ->
        [card] Scopre { $card-the }, che va { $place-card-on }
        [space] Scopre { $card-the }, che può riempire uno spazio
       *[foundation] Scopre { $card-the }, che può salire
    }
reason-uncovers = Scopre { $card-the }
reason-regroups = Cambia i gruppi del tallone, così esce { $card-the }
reason-leads-to-reserve = La prima di { $count } mosse per giocare { $card-the } della riserva
reason-starts-foundation = Apre una nuova base
reason-not-needed = Non resta nessuna carta da mettere { $card-on }
reason-scores = Fa salire { $card-the }, per 5 punti
reason-thins-waste = Toglie { $card-the } dal pozzo
reason-rearranges = Riordina le colonne per la prossima mossa
