game-title = Solitario Canfield
table = Tavolo
count-stock = Tallone
count-reserve = Riserva
order-of-ranks = Ordine delle basi: { $parts }

stat-time = Tempo
stat-moves = Mosse
stat-score = Punti
stat-deal = Smazzata
stat-daily = Del giorno
stat-practice = Allenam.
stat-day = { $day }
button-new-game = Nuova partita
button-deals = Scegli partita
button-restart = Da capo
button-undo = Annulla
button-redo = Ripeti
button-hint = Indizio
button-outlook = Posso vincere?
button-today-short = Oggi
button-learn-short = Impara
button-outlook-tooltip = { $label } Guarda tutte le carte
button-pause = Pausa
button-statistics = Statistiche
button-settings = Impostazioni
button-help = Guida
tooltip-with-key = { $label } ({ $cause })
key-name =
    { $kind ->
        [shift] Maiusc
        [enter] Invio
        [escape] Esc
       *[control] Ctrl
    }
key-with-control = { $label }+{ $key }

button-finish = Concludi
button-show-win = Soluzione
button-rewind = Riavvolgi
button-play-from-here = Gioca da qui
button-review = Analisi
button-result = Risultato
button-turn-to = Pesca fin lì
button-turn-to-named = Fino a { $card }

refuse-nothing-to-turn = Il tallone e il pozzo sono vuoti
refuse-no-passes-left = Era l’ultimo giro del tallone
refuse-face-down = Quella carta è coperta
refuse-covered-in-waste = Si gioca solo la prima carta del pozzo
refuse-covered-in-reserve = Si gioca solo la prima carta della riserva
refuse-no-such-column = In questo gioco quella colonna non c’è
refuse-covered-in-column = Sale solo la carta in cima alla colonna
refuse-already-up = Le carte non tornano mai giù dalle basi
refuse-not-base-rank = Le basi iniziano con { $rank-the }
refuse-not-next-up = Sulla base di { $suit } ora va { $card-the }
refuse-same-column = È già in quella colonna
refuse-part-of-column =
    { $kind ->
        [fixed] Si sposta solo una colonna intera
       *[can-relax] Si sposta solo una colonna intera. Con «Libero», nelle Impostazioni, anche una parte
    }
refuse-space-needs-waste-card = In una colonna vuota va solo una carta del pozzo
refuse-does-not-build =
    { $kind ->
        [red] { $top-cap } vuole { $rank-a } ross{ $rank-o }
        [black] { $top-cap } vuole { $rank-a } ner{ $rank-o }
        [same] { $top-cap } vuole { $rank-the } dello stesso seme
       *[any] { $top-cap } vuole { $rank-a } qualsiasi
    }
refuse-takes-no-cards =
    { $pile ->
        [reserve] Sulla riserva non si mettono carte
        [stock] Sul tallone non si mettono carte
       *[waste] Nel pozzo vanno solo le carte del tallone
    }
refuse-no-place = Non c’è ancora posto per { $card-the }
refuse-no-place-for-column = Non c’è ancora posto per quella colonna
refuse-nothing-held = Prima scegli una pila
refuse-empty-pile = Quella pila è vuota

tip-base-rank = Queste quattro basi iniziano con { $rank-the }. Per vincere, completale per seme.
tip-refill = Una colonna vuota si riempie subito da questa pila. Cerca di esaurirla.
tip-wrap-in-column = L’ordine è circolare: un Re va su un Asso.
tip-wrap-on-foundation = L’ordine è circolare: dopo il Re, su questa pila va l’Asso.
tip-turn-over = Tocca qui per scorrere di nuovo queste carte, quante volte vuoi.
tip-regroup = I pallini indicano le carte che usciranno al prossimo giro se prendi { $card-the }.
offer-welcome = Si può vincere. È la prima volta?
offer-welcome-no-peeking = Si può vincere senza sbirciare.
offer-tracker = Vuoi che il tavolo ricordi queste carte per te?
buried-regroup =
    { $count ->
        [one] { $card-cap } esce se togli una carta che l{ $card-o } precede.
       *[other] { $card-cap } esce se togli { $count } carte che l{ $card-o } precedono.
    }
buried-or-uncover = O gioca { $top-the }, lì sopra.
buried-none-plays = Per ora nessuna è giocabile.
buried-uncover =
    { $count ->
        [one] { $card-cap } va in cima se togli la carta che l{ $card-o } copre.
       *[other] { $card-cap } va in cima se togli le { $count } carte che l{ $card-o } coprono.
    }
buried-top-waits = { $top-cap } non è ancora giocabile.
button-show-tracker = Mostrale
button-decline = No, grazie

notice-won = Tutte in base.
notice-finish = Il resto va da sé.
notice-stuck = Nessuna mossa.
notice-final-score = Non può salire più nulla.
lost-cards-up = Carte in base
lost-of-all = { $count } su 52
notice-restarted = Di nuovo da capo. Puoi annullare.
notice-practice = Hai già giocato questa smazzata: è un allenamento.
notice-custom = Non conta per le statistiche.
notice-graded = A carte scoperte, questo mazzo è risolvibile. Difficoltà: { $label }.
button-grade = Valuta
notice-loading = Carico le smazzate…
notice-loading-sheet = Carico…
notice-any-shuffle = Impossibile caricare le smazzate risolvibili: questa è a caso.
notice-thinking = Ci penso…
notice-coach-failed = L’allenatore ora non è disponibile. Puoi continuare.
outlook-yes =
    { $kind ->
        [even] Sì: a carte scoperte, puoi ancora andare in pari.
       *[win] Sì: a carte scoperte, si può vincere.
    }
outlook-not-any-more = Non più, nemmeno a carte scoperte.
outlook-never =
    { $kind ->
        [even] Andare in pari era impossibile dall’inizio, anche a carte scoperte.
       *[win] Era impossibile dall’inizio, anche a carte scoperte.
    }
outlook-unknown = Non si sa: ricerca senza esito, anche a carte scoperte.
rewound =
    { $number ->
        [0] Rieccoti all’inizio
       *[other] Rieccoti alla mossa { $number }
    }, dove { $kind ->
        [even] puoi ancora andare in pari.
       *[win] si può ancora vincere.
    }
rewound-avoid = Evita di { $label }.
hint-loses = A carte scoperte, { $label } fa perdere.
rewind-ran-out = La ricerca si è fermata senza trovare una posizione a cui tornare.

button-dismiss = Chiudi
button-update = Aggiorna il gioco
alert-update = È pronta una nuova versione. La partita è salva.
alert-not-saving = La memoria del browser è bloccata o piena, quindi non viene salvato nulla. Esporta dalle Statistiche per conservare le partite.
alert-damaged =
    { $kind ->
        [game] Impossibile leggere per intero la partita salvata.
        [settings] Impossibile leggere per intero le impostazioni salvate.
        [statistics] Impossibile leggere per intero le statistiche salvate.
        [history] Impossibile leggere per intero le mosse delle partite recenti.
        [drafts] Impossibile leggere per intero ciò che avevi digitato.
        [bookmarks] Impossibile leggere per intero l’elenco delle smazzate già ricevute.
        [tips] Impossibile leggere per intero l’elenco dei consigli già visti.
        [exercises] Impossibile leggere per intero le tue mosse in lezioni e problemi.
        [mistakes] Impossibile leggere per intero gli errori delle tue partite.
        [unstudied] Impossibile leggere per intero una partita in attesa di analisi.
        [answers] Impossibile leggere per intero le tue risposte alle sfide.
       *[progress] Impossibile leggere per intero l’elenco di lezioni e problemi completati.
    } Una copia è stata messa da parte, il resto è salvo.
alert-newer = Alcuni dati sono stati salvati da una versione più recente di Canfield. Restano intatti: ricarica o aggiorna per usarli.
alert-bad-link = Impossibile aprire il link. { $cause }
alert-no-daily-deals = Impossibile caricare le smazzate del giorno. Controlla la connessione e riprova.
alert-part-not-loaded = Impossibile caricare quella parte del gioco. Controlla la connessione e riprova.
alert-no-language = Impossibile caricare quella lingua. Controlla la connessione e riprova.
alert-backup = Un browser può cancellare le tue partite dopo una settimana senza visite. Per conservarle, esportale ogni tanto, o aggiungi Canfield alla schermata Home e importale lì.

not-a-deal = «{ $given }» non è un numero di smazzata: i numeri vanno da 1 a { $deal }.
not-a-choice = «{ $given }» non è un valore valido per { $key }: usa { $any }.
not-a-card = «{ $given }» non è una carta: scrivi valore e seme, come A♠, 7♥ o Re di picche.
in-line = Riga { $number }: { $cause }
no-cards = In questo testo non ci sono carte. Scrivi valore e seme di ognuna, come A♠, 7♥ o Re di picche.
deck-of-other-game = Quel link è di un gioco con un’altra disposizione. Scegli prima quel gioco: { $label }.
not-a-move = La mossa { $number }, «{ $given }», non è una mossa: scrivi D, 7H-F o 7H-3.
illegal-move = La mossa { $number }, { $given }, non è consentita. { $cause }.
card-doubled = { $card-cap } compare due volte nel mazzo.
card-missing = Il mazzo ha { $count } delle sue 52 carte, e manca { $card-the }.
card-doubled-for = { $card-cap } compare due volte nel mazzo, e manca { $wanted-the }.
card-has-two-readings = «{ $given }» compare due volte, e può essere { $card-the } o { $wanted-the }. Scrivi queste due carte come le vedi qui.
link-too-long = È troppo lungo: il limite è di { $count } caratteri.
link-wrong-draw = «{ $label }» si gioca solo con Pesca { $count }.
link-deal-and-deck = Contiene sia una smazzata sia un mazzo.
link-only-moves = Contiene mosse, ma né una smazzata né un mazzo.
link-puzzle-and-game = Contiene sia un problema sia una partita.
link-no-such-puzzle = Nessun problema si chiama «{ $given }».
text-too-long = Il testo è troppo lungo: il limite è di 1 MB.
pile-unknown = «{ $given }» non è una pila: scrivi foundation, reserve, columns e stock.
pile-missing = Manca la riga «{ $key }».
pile-repeated = Ci sono due righe «{ $key }».
pile-size = Il numero di carte per «{ $key }» deve essere { $total }, ma è { $count }.
pile-starters = In questo gioco la riga «foundation» ha tutte e quattro le carte di valore { $rank }.
not-solvitaire = Sembra un file di smazzata di Solvitaire, ma è incompleto, danneggiato o di un altro tipo.
verbatim = { $given }
