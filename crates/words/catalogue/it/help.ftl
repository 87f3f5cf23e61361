help-title = Come si gioca
help-lead =
    { $kind ->
        [even] Porta più carte che puoi sulle quattro basi.
       *[win] Porta tutte e 52 le carte sulle quattro basi.
    } Giochi in modalità <b>{ $mode-rules }, { $mode-draw }, { $mode-autoplay }</b>.

help-rules = Le regole
help-foundations-picture = Una base di cuori: Donna, Re, Asso, 2
help-foundations = <b>Le basi</b> crescono per seme. La prima carta distribuita su una base fissa il <i>valore base</i> per tutte e quattro, e dopo il Re viene l’Asso. La riga sotto le basi indica l’ordine di questa smazzata. Una carta salita in base non scende più.
help-starters-picture = I quattro 2
help-starters = <b>Le basi</b> partono con le quattro carte di valore { $rank } e crescono per seme. Dopo il Re viene l’Asso. Una carta salita in base non scende più.
help-columns-picture =
    { $kind ->
        [same] Il 7 di picche va sull’8 di picche
        [any] Un Re rosso va su una colonna che finisce con un Asso rosso
       *[colours] Un Re rosso va su una colonna che finisce con un Asso nero
    }
help-columns =
    <b>Le colonne</b> scendono { $kind ->
        [same] per seme
        [any] senza badare al seme
       *[colours] a colori alterni
    }, e anche qui l’ordine è circolare: un Re va su un Asso.
help-runs =
    { $kind ->
        [any-run] Qualsiasi carta può passare a un’altra colonna, con tutte quelle che ha sopra. La carta in cima può salire in base.
       *[whole-column] Su un’altra colonna si sposta solo una colonna intera, mai una parte. La carta in cima può salire in base.
    }
help-reserve-picture = La prima carta della riserva riempie una colonna vuota
help-reserve =
    <b>La riserva</b> ha { $count } carte, e puoi giocare quella in cima. { $kind ->
        [no-refill] Sono tutte scoperte. Una colonna vuota aspetta che la riempia tu, con la prima carta della riserva o del pozzo, o con qualsiasi carta di una colonna e quelle che ha sopra.
        [any-card] La riserva riempie subito le colonne vuote. Quando è finita, in uno spazio va la prima carta del pozzo, o qualsiasi carta di una colonna con quelle che ha sopra.
       *[waste-card] La riserva riempie subito le colonne vuote. Quando è finita, in uno spazio va solo la prima carta del pozzo.
    }
help-stock-picture =
    { $count ->
        [1] Una carta pescata dal tallone
       *[3] Tre carte pescate dal tallone
    }
help-stock =
    { $count ->
        [1] Dal <b>tallone</b> si pesca una carta alla volta, che va nel <i>pozzo</i>. Puoi giocare la carta in cima al pozzo.
       *[3] Dal <b>tallone</b> si pescano tre carte alla volta, che vanno nel <i>pozzo</i>. Puoi giocare la carta in cima al pozzo.
    }
help-unlimited-passes =
    Quando il tallone finisce, ribalta il pozzo e fai un altro giro, quante volte vuoi.{ $kind ->
        [either-draw] {" "}Pesca 3 è il gioco tradizionale; Pesca 1 è più facile, ideale per imparare.
       *[fixed] {""}
    }
help-passes =
    { $count ->
        [one] Hai un solo giro di tallone.
       *[other] Hai { $count } giri in tutto, e il tallone indica quello in corso.
    } Dopo l’ultima carta, puoi ancora giocare quella in cima al pozzo.
help-autoplay-off = <b>La salita automatica</b> è disattivata: ogni carta aspetta te.
help-autoplay =
    <b>La salita automatica</b> manda in base la prima carta della riserva appena può. { $kind ->
        [waste-plays] Prende una carta da una colonna o dal pozzo quando non ci sono rischi: la carta ha il valore base o il successivo, oppure tutte quelle che potrebbero andarci sopra sono già salite.
       *[waste-waits] Prende una carta da una colonna quando non ci sono rischi: la carta ha il valore base o il successivo, oppure tutte quelle che potrebbero andarci sopra sono già salite. Il pozzo lo lascia a te, perché prenderne una carta cambia i gruppi di tre che la seguono, e può costare la partita.
    }
help-autoplay-cost = Le carte del valore base salgono sempre, anche se tenerne una in colonna può far vincere una smazzata altrimenti persa. In questa modalità la salita automatica fa perdere circa una smazzata su { $count }, tra quelle che altrimenti si potrebbero vincere. Puoi disattivarla nelle Impostazioni.
help-autoplay-can-cost = Ogni tanto fa salire una carta che serviva a una colonna. Puoi disattivarla nelle Impostazioni.
help-books-differ = I manuali non concordano su quali scale si possano spostare in questo gioco, quindi queste regole potrebbero non essere quelle che conosci.

help-controls = Comandi
help-pointer = Trascina una carta, o toccala per mandarla nel posto migliore. Un clic destro la fa salire. Se <i>Tocca per muovere</i> è disattivato, tocca una carta e poi la sua destinazione, o toccala due volte per farla salire. «Annulla» e «Ripeti» non hanno limiti. «Da capo» ricomincia la stessa smazzata senza contare come sconfitta, e puoi annullarlo finché non fai un’altra mossa.
help-keys = Con la tastiera, indica una pila e poi la destinazione: <kbd>W</kbd> <kbd>3</kbd> gioca dal pozzo alla colonna 3. La stessa pila due volte indica il posto migliore. Se possono muoversi più carte, ognuna mostra una lettera.
help-key-stock = Pesca dal tallone
help-key-waste-reserve = Il pozzo, la riserva
help-key-columns = Le colonne
help-key-foundations = Le basi; o «Concludi», quando è disponibile
help-key-arrows = Passa da una pila all’altra; prendi o posa
help-key-escape = Rimetti a posto la carta
help-key-coach = Indizio; pesca fino alla sua carta; Posso vincere?
help-key-others = Nuova partita; pausa; questa pagina

help-coach = Le smazzate e l’allenatore
help-deals = Scegli un gioco e la difficoltà, scrivi il numero di una smazzata o copia un link. Fuori dal casinò, ogni difficoltà tranne <i>A caso</i> dà smazzate verificate come risolvibili nella tua modalità.
help-deals-no-peeking = In questa modalità si vincono tutte senza sbirciare: basta seguire gli indizi dall’inizio. Per una smazzata del giorno può servire fortuna.
help-deals-luck = La verifica è a carte scoperte, quindi senza sbirciare può servire fortuna.
help-daily = Una smazzata e un problema per ogni giorno. Il problema è uguale per tutti, la smazzata per chi gioca nella tua modalità. Vinci ogni smazzata nel suo giorno per fare una serie. Un mese vale uno stemma con 7 giorni vinti, uno più bello con 20 e il più bello con tutti. I giorni passati si possono recuperare.
help-hint = Usa solo le carte che hai visto, e spiega il perché. Quindi può avere sfortuna, proprio come te. Sbircia solo dopo <i>Riavvolgi</i>, per evitare la mossa perdente. Quando aspetta una carta, <i>Pesca fin lì</i> la raggiunge. Premi di nuovo «Indizio» per vedere il suo piano; la tua partita resta com’è.
help-outlook = Guarda tutte le carte, anche quelle coperte. Dopo un «non più», <i>Riavvolgi</i> torna all’ultima posizione in cui si poteva vincere. Dopo un «sì», <i>Soluzione</i> mostra come si vince; la partita conta allora come giocata e non vinta.
help-review = Traccia la tua probabilità di vincere, secondo le carte viste a ogni mossa. I segni rossi sono errori, quelli vuoti colpi di fortuna o sfortuna. Indica la mossa che ha buttato via la vittoria e la carta rimasta bloccata per questo. <i>Riprova</i> ti lascia cercare la mossa migliore prima di mostrartela. La precisione è tanto più alta quante meno probabilità hai sprecato, e il par è il numero di giocate di una soluzione breve. Le partite recenti sono nelle Statistiche.
help-learn = Sei brevi lezioni, un capitolo per ogni abitudine vincente e problemi al tuo livello. In un problema vale qualsiasi buona strada, e «Indizio» dà il passo successivo. I problemi hanno un Elo a parte, che cambia solo al primo tentativo. Niente di questo tocca la tua partita o le statistiche.
help-own-deck = In «Scegli partita» puoi inserire un mazzo per giocarlo, valutarlo e analizzarlo, o copiare un link alla posizione sul tavolo. Queste partite non cambiano le statistiche.
help-challenge = Da un risultato, o da una partita recente in Statistiche, invia un link con la tua partita. L’altra persona gioca le stesse carte, poi vede le due partite affiancate e può rispondere.
help-tracker = Un’impostazione che elenca le carte del tallone viste finora. Quelle in evidenza escono al prossimo giro, e i pallini segnano quelle che usciranno se prendi la prima carta del pozzo. Tocca una carta per pescare fino a quella o, se è sepolta, per vedere come farla uscire.

help-scoring = Punteggio
help-scoring-text = Ogni carta in base vale 5 punti, quindi una vittoria ne vale 260. Una partita inizia con la prima mossa, e lasciarla per un’altra smazzata è una sconfitta; chiudere la pagina no. Una vittoria dopo un indizio o una risposta del risolutore conta come vittoria <i>con aiuti</i>. Rigiocare una smazzata già registrata è un allenamento e non cambia le statistiche.
help-medal =
    { $kind ->
        [gold] Una vittoria senza aiuti né seconda occhiata.
        [silver] Una vittoria senza aiuti, dopo una seconda occhiata.
       *[bronze] Una vittoria con aiuti.
    }
help-second-look = Una <i>seconda occhiata</i> è ritirare, con «Annulla» o «Da capo», una mossa che ha scoperto una carta nascosta della riserva o, se i giri sono limitati, una nuova carta del tallone. Lo è anche aver già giocato la smazzata. Annullare ogni altra mossa non costa nulla.
help-level = Il tuo livello
help-rating = Smazzate e giocatori sono valutati sulla stessa scala, e hai un Elo per ogni scelta di regole e pescata. <i>Al mio livello</i> parte dalle smazzate più facili, poi cerca quelle che dovresti vincere circa due volte su tre. La scala è fissata da giocatori simulati, non da persone: chi gioca tutto ciò che può ha 1000.
help-rating-changes = Conta solo il primo tentativo su una smazzata con Elo: non una a caso, del giorno o aperta per numero. L’oro vale 1, l’argento mezzo e la sconfitta 0, e il tuo Elo cambia secondo il confronto con le tue probabilità. Nessuna vittoria lo abbassa, e il bronzo non lo tocca. Puoi nasconderlo nelle Impostazioni.
help-level-by-grade = Questo gioco non ha Elo. <i>Al mio livello</i> parte dalle smazzate facili. Sale di un grado dopo due vittorie di fila senza aiuti, e scende di uno dopo una sconfitta.

help-strategy = Strategia
help-habits = Su 100 smazzate a caso, un giocatore simulato ne vince { $first } giocando ciò che ci sta, e { $last } con queste abitudini. Accanto a ciascuna è indicato quante di quelle vittorie si perdono senza di essa. Vale con le regole classiche e Pesca 3.
help-habit-worth = Vittorie su 100: +{ $tenths }
help-joining = Unire due colonne è un modo di muovere la carta della riserva. Preferirlo agli altri non fa vincere di più.

help-history = Storia
help-history-text = Il gioco prende il nome da Richard A. Canfield, che nel 1894 rilevò la Clubhouse di Saratoga Springs, nello stato di New York. Si racconta che dopo il 1900 vendesse ai giocatori un mazzo per 50 $ e pagasse 5 $ per ogni carta arrivata in base: con dieci carte si andava in pari. Michael Keller ha sostenuto che lì si giocasse in realtà a Klondike, e talvolta il Klondike è stato chiamato «Canfield». In Gran Bretagna questo gioco si chiama Demon.
