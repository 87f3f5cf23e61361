button-close = Chiudi
paused = In pausa
button-resume = Riprendi

leave-title = Lasciare la partita?
leave-text =
    { $kind ->
        [payout] Verrà incassata così com’è.
        [practice] È un allenamento, quindi non cambia le statistiche.
        [counted] È già stata contata, quindi lasciarla non cambia le statistiche.
       *[loss] Non è ancora vinta, quindi conterà come persa.
    }
leave-no = Continua
leave-yes = Lascia
show-win-title = Mostrare la soluzione?
show-win-text = Una volta vista la sequenza, la partita conta come giocata e non vinta, e non vale per la smazzata del giorno.
show-win-yes = Mostra
change-mode-title = Da quando deve valere?
change-mode-text =
    { $kind ->
        [payout] Una partita mantiene le sue regole fino alla fine. Se cambi ora, ne inizia una nuova e questa viene incassata.
        [loss] Una partita mantiene le sue regole fino alla fine. Se cambi ora, ne inizia una nuova e questa conta come persa.
       *[other] Una partita mantiene le sue regole fino alla fine: se cambi ora, ne inizia una nuova.
    }
change-mode-no = Dalla prossima
change-mode-yes = Subito
reset-title = Azzerare le statistiche?
reset-text = Verranno cancellate tutte le partite registrate, in ogni modalità, insieme al tuo Elo, al calendario, al saldo, ai tuoi errori e al bilancio. Non si può annullare.
reset-text-with-unread = { $label } Verranno cancellate anche le copie dei dati danneggiati messe da parte.
reset-no = Tienile
reset-yes = Cancellale
replace-game-title = Giocare la partita del file?
replace-game-text =
    { $kind ->
        [payout] Nel file c’è un’altra partita in corso. Se la scegli, la tua viene incassata.
        [loss] Nel file c’è un’altra partita in corso. Se la scegli, la tua conta come persa.
       *[other] Nel file c’è un’altra partita in corso. Se la scegli, lasci la tua.
    }
replace-copy-text = Nel file questa partita è proseguita in un altro modo. Qui: { $label }. Nel file: { $cause }. Solo una può restare sul tavolo.
copy-stands = { $number } punti alla mossa { $total }
replace-game-no = Tieni la mia
replace-game-yes = Quella del file
replace-settings-title = Usare le impostazioni del file?
replace-settings-text = Sono diverse da quelle che hai scelto qui.
replace-settings-no = Tieni le mie
replace-settings-yes = Quelle del file

result-won = Hai vinto
medal-name =
    { $kind ->
        [gold] Oro
        [silver] Argento
       *[bronze] Bronzo
    }
result-medal =
    { $kind ->
        [gold] Oro: senza aiuti e senza seconda occhiata.
        [earlier-play] Argento, perché avevi già giocato questa smazzata.
        [went-back] Argento, perché hai annullato dopo aver visto una carta coperta.
       *[help] Bronzo, perché hai usato gli aiuti.
    }
result-plays = Giocate
result-plays-with-par = Giocate (par { $count })
result-rating = Elo
result-not-counted = Tutte le carte in base
result-casino-pays = Il casinò paga
result-par-awaited = …
amount = { $dollars } $
result-line-was-shown = Il risolutore aveva mostrato la sequenza: la partita conta come non vinta.
result-practice = Era un allenamento e non cambia le statistiche.
result-not-saved = Impossibile salvarla: la memoria di questo browser è bloccata o piena.
aid-help = aiuti
aid-undo = «Annulla»
aid-restart = «Da capo»
result-bests = Nuovo record: { $parts }
best-time-item = miglior tempo
fewest-moves-item = minimo di mosse
streak-item = { $count } vittorie di fila

share-result-field = Il tuo risultato
button-copy-result = Copia risultato
button-copy = Copia
button-share-result = Condividi
share-link-field = Link a questa smazzata
share-position-field = Link a questa posizione
button-copy-position = Copia posizione
button-copy-link = Copia link
copied = Copiato.
copy-by-hand = Il testo è selezionato, pronto da copiare.
shared-result =
    Canfield, smazzata del giorno: { $date }
    { $given }
    { $label }
    { $link }
shared-without-help =
    Vinta in { $time } e { $count ->
        [one] 1 mossa
       *[other] { $count } mosse
    }, senza aiuti{ $kind ->
        [later] , non al primo tentativo
       *[first] {""}
    }
shared-with =
    Vinta in { $time } e { $count ->
        [one] 1 mossa
       *[other] { $count } mosse
    }, con { $all }{ $kind ->
        [later] , non al primo tentativo
       *[first] {""}
    }

deals-title = Scegli una smazzata
deals-difficulty = Difficoltà
deals-fresh-note = «Nuova partita» segue queste scelte.
difficulty-name =
    { $kind ->
        [easy] Facile
        [medium] Media
        [hard] Difficile
        [any-shuffle] A caso
       *[at-my-level] Al mio livello
    }
difficulty-note =
    { $kind ->
        [easy] Risolvibile, perdona gli errori
        [medium] Risolvibile con attenzione
        [hard] Risolvibile, ma può servire fortuna
        [any-shuffle] Può essere impossibile
       *[at-my-level] Risolvibile, segue i tuoi risultati
    }
button-deal = Dai le carte
deals-by-number = Per numero
deal-number = Numero della smazzata
deal-number-example = Da 1 a { $deal }, o un link
button-play = Gioca
button-earlier-month = Mese precedente
button-later-month = Mese successivo
calendar-month = { $month }
calendar-weekday = { $weekday }
calendar-day = { $date }
calendar-day-won = { $date }, vinta: { $label }
calendar-day-under-way = { $date }, in corso
today-deal = Smazzata del giorno
today-puzzle = Problema del giorno
today-won-in = Vinta in { $time }
today-under-way = In corso
today-not-won = Puoi ancora vincere il giorno riprovando
today-solved = Risolto
today-note = La smazzata è risolvibile, e uguale per chiunque giochi in modalità { $mode-rules }, { $mode-draw }, { $mode-autoplay }.
badge-name =
    { $kind ->
        [gold] Stemma d’oro
        [silver] Stemma d’argento
       *[bronze] Stemma di bronzo
    }
badge-not-earned = { $label }, non ancora ottenuto
badge-days = { $count } giorni
badge-note = Un giorno passato vale anche se lo vinci più tardi.
badges-earlier = I tuoi stemmi
daily-title = Smazzata del giorno, { $date }
daily-streak = Giorni di fila
calendar-month-count = Giorni vinti: { $count } su { $total }
calendar-win = { $date }: vinta in { $time }.
button-play-again = Rigiocala
deals-this = Questa smazzata
deals-this-note = Smazzata { $deal } · { $label } · { $mode-rules }, { $mode-draw }, { $mode-autoplay }
deals-this-deck-note = Il tuo mazzo · { $mode-rules }, { $mode-draw }, { $mode-autoplay }
deals-own-deck = Un mazzo da un tavolo vero
deals-own-deck-field = Il tuo mazzo
deals-own-deck-note = Scrivi o incolla le quattro pile: la riserva (reserve) dal fondo, le colonne (columns) da sinistra, il tallone (stock) in ordine di pesca. Vanno bene anche 52 carte in ordine di distribuzione, o il JSON di Solvitaire.
button-play-deck = Gioca questo mazzo
