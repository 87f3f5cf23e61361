level-name =
    { $kind ->
        [easy] Facile
        [medium] Medio
       *[hard] Difficile
    }
stat-lesson = Lezione
stat-puzzle = Problema
button-learn = Impara il gioco
button-next-lesson = Prossima lezione
button-try-puzzle = Fai un problema
button-next-puzzle = Altro problema
button-skip-puzzle = Salta
button-leave-exercise = Torna alla partita

lesson-follow-arrow = Non quella, per ora. Segui la freccia.
lesson-turn-first = Non quella, per ora. Tocca il tallone.

lesson-base-title = Valore base e ordine circolare
lesson-base-start = In alto è uscita la Q♥, quindi lì tutte e quattro le pile partono dalla Donna. Tocca la Q♠ per farla salire.
lesson-base-build = Quelle pile sono le basi. Ognuna cresce nel proprio seme: gioca il K♥ sulla Q♥.
lesson-base-wrap = Dopo il Re viene l’Asso. Fai salire l’A♥.
lesson-base-column = Le quattro colonne scendono a colori alterni, anch’esse in ordine circolare. Metti il K♦ sull’A♠.
lesson-base-moral = Vinci quando salgono tutte e 52 le carte. Ogni smazzata ha il suo valore base: cercalo subito.

lesson-columns-title = Colonne intere
lesson-columns-build = In colonna va la carta appena più bassa, dell’altro colore. Metti l’8♥ sul 9♠.
lesson-columns-whole = Una colonna si sposta solo intera. Porta il 9♠, con sopra l’8♥, sul 10♦.
lesson-columns-again = Ogni vuoto si riempie subito con una nuova carta. Questa è il J♣: può andarci sopra tutta la colonna del 10♦.
lesson-columns-moral = Unire le colonne mette in gioco nuove carte. Ma una carta con altre sopra deve aspettare che salgano.

lesson-reserve-title = La riserva e gli spazi
lesson-reserve-top = La riserva parte con 13 carte e si gioca solo quella in cima. Ne restano tre: metti l’8♥ sul 9♣.
lesson-reserve-refill = Ora sposta il 6♦ sul 7♣ e guarda la riserva riempire il vuoto.
lesson-reserve-last = La Q♣ è l’ultima della riserva. Va sul K♥.
lesson-reserve-space = Finita la riserva, uno spazio resta libero. Creane uno: sposta il 7♣ sull’8♥.
lesson-reserve-fill = Solo la carta in cima al pozzo, pescata dal tallone, può riempire uno spazio. Pesca e mettici il 10♦.
lesson-reserve-moral = Svuota prima la riserva. Di solito si perde con carte ancora sepolte lì.

lesson-stock-title = Scorrere il tallone
lesson-stock-turn = Tocca il tallone, la pila coperta nell’angolo: tre carte si girano nel pozzo.
lesson-stock-top = Si gioca solo quella in cima. Il 5♠ apre una base.
lesson-stock-uncovered = Così si scopre il 9♥, che va sul 10♣.
lesson-stock-look = Guardare non costa nulla. Scorri tutte le altre: la fila di carte piccole le ricorda per te.
lesson-stock-over = Tocca il posto vuoto per ribaltare il pozzo. Puoi farlo quante volte vuoi.
lesson-stock-moral = L’ordine non cambia mai, e le carte in evidenza escono al prossimo giro. Chi è bravo fa un giro a vuoto prima di giocare.

lesson-skip-title = Saltare una carta
lesson-skip-take = Al 6♥ della riserva serve il 7♠, che è settimo nel tallone e non esce mai. Prendi il 9♣: il 7♠ diventa sesto.
lesson-skip-turn = Esce una carta ogni tre, quindi al prossimo giro uscirà il 7♠. Pesca dal tallone.
lesson-skip-leave = Il 4♠ si può giocare, ma così il 7♠ sarebbe quinto, di nuovo coperto. Saltalo e pesca fino al 7♠.
lesson-skip-reward = Eccolo. Metti il 7♠ sull’8♦, e poi il 6♥ sul 7♠.
lesson-skip-moral = Ogni carta che prendi sposta tutte le successive. Il Canfield è tutto qui: sapere quando saltarne una.

lesson-ending-title = Il finale
lesson-ending-turn = La riserva è finita e hai tenuto uno spazio per il momento giusto. Pesca dal tallone.
lesson-ending-space = Ora deve salire il 10♦, che è sotto due carte. Metti il K♦ nello spazio.
lesson-ending-order = La Q♣ può salire dopo il J♣. Porta su entrambi.
lesson-ending-free = Il 10♦ è libero. Fai salire il resto, pescando quando serve.
lesson-ending-moral = Vinta. Conserva uno spazio per scoprire una carta che ti serve. In partita, «Concludi» gioca per te le ultime carte.

puzzle-win = Vinci la partita.
puzzle-leave-reserve = Togli { $card-the } dalla riserva.
puzzle-cards-up = Porta { $count } carte in base.
puzzle-go-up = Porta { $card-the } sulla sua base.
puzzle-has-trap = Non basta giocare tutto ciò che si può.
puzzle-solved = Risolto.
puzzle-failed = Ormai è impossibile. { $cause }
puzzle-failed-unexplained = Ormai è impossibile, qualunque mossa tu faccia.
puzzle-hint = Prova a { $label }.
