timeline = Cronologia
timeline-move = Mossa
timeline-position = { $number } di { $total }
timeline-back = Indietro
timeline-play = Riproduci la sequenza
timeline-pause = Metti in pausa la sequenza
timeline-forward = Avanti
timeline-loss = Vai alla mossa perdente
timeline-done = Fine

step-play =
    { $play ->
        [up] far salire { $play-card-the }
        [build] mettere { $play-card-the } in colonna { $play-column }
       *[turn] pescare
    }
step-turn-to = pescare finché non esce { $card-the }

win-playing =
    { $kind ->
        [even] Una sequenza che va in pari, a carte scoperte.
       *[win] Una sequenza vincente, a carte scoperte.
    }
win-next = Ora: { $label }.
win-over =
    { $kind ->
        [even] Così si va in pari. La tua partita è dove l’hai lasciata.
       *[win] Così si vince. La tua partita è dove l’hai lasciata.
    }
plan-next = Il piano, passo { $number } di { $total }: { $label }.
plan-ends-unseen = Ultimo passo del piano: { $label }, scoprendo una carta che non hai visto.
plan-over = Questo è il piano. La tua partita è dove l’hai lasciata.
better-next = La sequenza migliore: { $label }.
better-over = Questa è la sequenza migliore.

graph-chance = Probabilità { $percent }%
graph-accuracy = Precisione { $number }%
graph-position = { $number } di { $total }. { $label }
key-played = La tua mossa
key-better = Mossa migliore
key-named = Carta citata
key-named-in-pile = Nascosta qui sotto
key-mistake = Errore
key-find = Bella mossa
key-luck = Sorte
key-losing-move = Mossa perdente
key-break-even = Pari

button-show-plan = Mostra il piano
button-try-again = Riprova
button-ask-again = Chiedi di nuovo
button-explain = Perché?
button-reveal = Mostra
button-watch-better = Guarda
button-next-mistake = Prossimo errore
button-next-find = Una bella mossa
button-back-to-review = Torna all’analisi

review-looking = Analizzo la partita a carte scoperte…
review-lost-it =
    { $kind ->
        [mistake] Errore: la mossa { $number }, { $label }, è stata fatale.
        [luck] Sfortuna: la mossa { $number }, { $label }, è stata fatale.
       *[unjudged] La mossa { $number }, { $label }, è stata fatale.
    }
review-mistake =
    Errore: la mossa { $number }, { $label }, è costata { $count ->
        [one] un punto
       *[other] { $count } punti
    } di probabilità.
review-mistake-turns = Errore: pescare invece di giocare, dalla mossa { $first } alla { $last }, ha ridotto di { $tenths } la media delle carte.
review-mistake-alone = Errore: la mossa { $number }, { $label }.
review-next-time = La prossima volta: { $label }.
review-habit-kept = Buona abitudine: { $label }.
review-find = Ben vista la mossa { $number }: { $label }.
review-obvious = Quella ovvia, { $label }, sarebbe costata { $count } punti di probabilità.
review-obvious-cards = Quella ovvia, { $label }, avrebbe ridotto di { $tenths } la media delle carte.
review-obvious-loses = Quella ovvia, { $label }, avrebbe fatto perdere la partita.
review-seen-cost = Stando alle carte viste, ti è costata { $count } punti di probabilità.
review-seen-cost-cards = Stando alle carte viste, giocare così ha ridotto di { $tenths } la media delle carte.
review-better = Meglio { $label }.
review-better-skip = Meglio saltare { $card-the } e pescare finché { $wanted-the } non è in cima.
review-swing =
    { $kind ->
        [good] Fortuna: le carte uscite hanno portato le tue probabilità da { $first }% a { $last }%.
       *[bad] Sfortuna: le carte uscite hanno portato le tue probabilità da { $first }% a { $last }%.
    }
review-mistakes =
    { $count ->
        [0] Stando alle carte viste, nessun errore evidente.
        [one] Stando alle carte viste, un errore.
       *[other] Stando alle carte viste, { $count } errori.
    }
review-finds = Una stella nel grafico segna una mossa difficile che hai trovato.
retry-task = Trova di meglio che { $label }.
retry-may-turn = Pesca quanto ti serve.
retry-goes-on = Così non hai ancora deciso nulla.
retry-keeps-win =
    { $kind ->
        [even] Sì: così puoi ancora andare in pari.
       *[win] Sì: così si può ancora vincere.
    }
retry-is-good = Sì: così perdi poco o nulla.
retry-loses = Perdi anche così. { $cause }
retry-loses-unexplained = Perdi anche così.
retry-costs =
    Costa { $count ->
        [one] un punto
       *[other] { $count } punti
    } di probabilità.
retry-unknown = La ricerca si è fermata prima di poterla valutare.
coach-unfinished = L’allenatore non ha potuto finire di valutare.
sentence-pair = { $label } { $cause }
review-never =
    { $kind ->
        [even] Andare in pari era impossibile dall’inizio.
       *[win] Era impossibile fin dall’inizio. Non è colpa delle mosse.
    }
review-kept =
    { $kind ->
        [even] Nessuna mossa ha impedito di andare in pari.
       *[win] Nessuna mossa ha sprecato la vittoria.
    }
review-before-loss =
    { $kind ->
        [even] Qui potevi ancora andare in pari, fino alla mossa { $number }.
       *[win] Qui è ancora risolvibile. Fatale la mossa { $number }.
    }
review-after-loss = Persa dalla mossa { $number }.
review-lost-between = Persa tra le mosse { $first } e { $last }. Lì la ricerca si è fermata.
review-winnable-through =
    { $kind ->
        [even] Potevi andare in pari fino alla mossa { $number }. Poi la ricerca si è fermata.
       *[win] Risolvibile fino alla mossa { $number }. Poi la ricerca si è fermata.
    }
review-lost-by = Già persa alla mossa { $number }. Prima, la ricerca non dà esito.
review-ran-out = Ricerca senza esito: nessuna mossa è in causa.
