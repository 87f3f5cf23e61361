pile-stock = Tallone { $count }
pile-stock-turn-over = Tallone 0, ribalta il pozzo
pile-reserve = Riserva { $count }, in cima { $top-name }
pile-reserve-open = Riserva { $count }, in cima { $top-name }, che copre { $cards }
pile-stock-with-pass = { $label }. { $cause }
pile-reserve-empty = Riserva 0
pile-waste =
    { $count ->
        [one] Pozzo, 1 carta, in cima { $top-name }
       *[other] Pozzo, { $count } carte, in cima { $top-name }
    }
pile-waste-fanned = Pozzo, { $count } carte, in cima { $top-name }, che copre { $cards }
pile-waste-empty = Pozzo, vuoto
pile-column = Colonna { $pile-number }: { $cards }
pile-column-empty = Colonna { $pile-number }, vuota
pile-foundation =
    { $count ->
        [one] Base di { $suit }, 1 carta, in cima { $rank-the }
       *[other] Base di { $suit }, { $count } carte, in cima { $rank-the }
    }
pile-foundation-empty = Base di { $suit }, vuota, inizia con { $rank-the }

said-move =
    { $play ->
        [up] { $play-card-name } in base
        [build] { $play-card-name } in colonna { $play-column }
       *[turn] Pozzo ribaltato
    }
said-run = { $card-name } più { $count } in colonna { $pile-number }
said-packet = { $top-name }, che copre { $all }
said-turns =
    { $count ->
        [one] 1 pescata
       *[other] { $count } pescate
    }
said-refill = { $card-name } riempie la colonna { $pile-number }
said-goes-up = { $card-name } sale in base
said-many-go-up =
    { $count ->
        [one] 1 carta sale in base
       *[other] { $count } carte salgono in base
    }
said-top =
    { $pile ->
        [reserve] Riserva: { $top-name }
        [column] Colonna { $pile-number }: { $top-name }
       *[waste] Pozzo: { $top-name }
    }
said-empty =
    { $pile ->
        [reserve] Riserva: vuota
        [column] Colonna { $pile-number }: vuota
       *[waste] Pozzo: vuoto
    }
said-new-deal = Nuova smazzata, con { $rank-the } come valore base
said-undone =
    { $play ->
        [up] Annullato: { $play-card-name } in base
        [build] Annullato: { $play-card-name } in colonna { $play-column }
       *[turn] Annullato: una pescata
    }
said-turns-undone = Annullato: { $count } pescate
said-restart-undone = Annullato: Da capo
said-at-move =
    { $number ->
        [0] All’inizio
       *[other] Alla mossa { $number }
    }
said-back-in-game = Di nuovo nella tua partita
said-other-window = La partita è cambiata in un’altra finestra
said-finishing =
    { $count ->
        [one] Sale l’ultima carta
       *[other] Salgono le ultime { $count } carte
    }
said-hint =
    { $play ->
        [up] Indizio: { $play-card-name } in base
        [build] Indizio: { $play-card-name } in colonna { $play-column }
       *[turn] Indizio: pesca dal tallone
    }

said-picked-up =
    { $count ->
        [0] In mano: { $card-name }
        [one] In mano: { $card-name } e un’altra carta
       *[other] In mano: { $card-name } e altre { $count } carte
    }
said-fits = Può andare { $any }
said-fits-nowhere = Non può andare da nessuna parte
said-target =
    { $pile ->
        [column] in colonna { $pile-number }
       *[foundation] sulla sua base
    }
said-choice =
    { $count ->
        [0] { $card-name }: premi { $key }, oppure Su o Giù per cambiare
        [one] { $card-name } e un’altra carta: premi { $key }, oppure Su o Giù per cambiare
       *[other] { $card-name } e altre { $count } carte: premi { $key }, oppure Su o Giù per cambiare
    }
said-put-back = Rimessa a posto

tracker = Carte del tallone già viste, nell’ordine del prossimo giro
tracked-turns-up = { $card-name }, esce
tracked-if-taken = { $card-name }, esce solo se prendi la prima carta del pozzo
tracked-unless-taken = { $card-name }, esce se non prendi la prima carta del pozzo
tracked-can-leave = { $card-name }, si può giocare per far uscire la carta sepolta
said-can-leave = Puoi giocare: { $all }
tracked-unseen = Non vista
tracked-unseen-turns-up = Non vista, esce
tracker-key-next-pass = Esce al prossimo giro
tracker-key-to-come = Uscirà
tracker-key-on-top = In cima ora
tracker-key-if-taken = Esce se prendi quella in cima
tracker-key-can-leave = Giocabile
