button-challenge = Sfida qualcuno
button-challenge-another = Sfida qualcun altro
challenge-deal = Sfida sulla smazzata { $deal }
challenge-sending-note = Chi sfidi gioca le stesse carte e vede le tue mosse solo dopo. È tutto nel link.
challenge-name = Il tuo nome (facoltativo)
challenge-field = Il messaggio da inviare
button-send = Invia
button-copy-to-send = Copia per inviare
challenge-too-long = Questa partita ha troppe mosse per un link.
challenge-message =
    { $kind ->
        [answer] Ecco la mia risposta alla tua sfida a Canfield.
       *[challenge] Ecco la mia partita al solitario Canfield. Tocca a te!
    }
    { $given }
    { $label }
    { $link }
link-broken-challenge = La sfida che contiene è troncata o alterata. Chiedi di nuovo il link intero.
challenge-title = Una sfida
challenge-you = Tu
challenge-friend = Rivale
challenge-player = Giocatore { $number }
challenge-won =
    { $kind ->
        [helped] Vinta con aiuti
       *[unaided] Vinta
    }
challenge-win = { $label } in { $cause }
challenge-cards-up = { $count } carte su 52 in base
challenge-aim =
    { $kind ->
        [gold] Per fare meglio, vinci l’oro in meno tempo.
        [medal] Per fare meglio, vinci una medaglia migliore, o la stessa in meno tempo.
        [unaided] Per fare meglio, vinci senza aiuti in meno tempo.
        [helped] Per fare meglio, vinci senza aiuti o in meno tempo.
       *[cards] Per fare meglio, fai salire più carte, se la smazzata lo permette.
    }
challenge-hidden = Giochi le stesse carte. Le mosse dell’altra partita restano nascoste finché la tua non è finita.
challenge-end-first = Per confrontare ora le partite, devi chiudere la tua.
button-end-and-compare = Chiudi e confronta
button-compare-earlier = Confronta con la mia partita passata
challenge-to-beat = Da battere: { $label }
challenge-settled = Questa partita è già finita, e il suo risultato resta.
button-compare = Confronta
challenge-side-by-side = A confronto
challenge-you-lead = Hai la meglio
challenge-leads = { $label } ha la meglio
challenge-tie = Pareggio
challenge-graphs =
    { $kind ->
        [cards] Carte attese
       *[chance] Probabilità di vincere
    }
challenge-graph-ends = all’inizio, { $label }; alla fine, { $cause }
challenge-no-graphs = L’allenatore non è disponibile, quindi i grafici sono incompleti.
challenge-parting = Dove si sono divise
challenge-no-parting = Le stesse mosse
challenge-move = { $label } (mossa { $number })
challenge-ended = fine della partita
challenge-game-of = { $label }: { $cause }
challenge-part-here = Qui le partite si dividono.
button-step-through = Passo a passo
button-other-game = L’altra partita
challenge-senders-word = Tempo e medaglia di un link sono dichiarati da chi lo invia.
challenge-help-sticks = Rigiocare questa smazzata ora conta come partita con aiuti.
challenge-answer = La tua risposta
