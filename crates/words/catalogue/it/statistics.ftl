figure-played = Partite giocate
figure-won = Partite vinte
figure-win-rate = % di vittorie
figure-current-streak = Serie attuale
figure-best-streak = Serie migliore
figure-best-time = Miglior tempo
figure-fewest-moves = Minimo di mosse
figure-average-time = Tempo medio
figure-average-cards-up = Media carte in base
figure-decimal = { $tenths }
figure-number = { $number }
figure-percent = { $percent }%
figure-none = –
bests-note = Per miglior tempo e minimo di mosse contano le partite senza aiuti né «Da capo». Il tempo medio è delle partite vinte.
rating-title = Il tuo Elo
rating-highest = Massimo
rating-description = Elo, da { $first } all’inizio a { $last } ora
rating-none = Ancora nessun Elo. Nasce dalle nuove smazzate al tuo livello, e da quelle facili, medie e difficili.
accuracy-title = Precisione
accuracy-description = Precisione, da { $first } all’inizio a { $last } ora
accuracy-note = Le tue ultime partite, da 0 a 100: meno probabilità sprechi, più è alta. La media complessiva è { $number }.
trend-title = Vittorie nel tempo
trend-description = Percentuale di vittorie, da { $first }% all’inizio a { $last }% ora
trend-note = Dalla prima partita all’ultima, su { $count } partite alla volta.
split-title = Per smazzata e per aiuti
split-games = Partite
split-won = Vinte
split-dailies = Del giorno
split-other-deals = Altre smazzate
split-without-help = Senza aiuti
split-with-help = Con aiuti
split-tally = { $count } su { $total }

recent-title = Partite recenti
recent-won = Vinta
recent-lost = Persa
recent-deal = Smazzata { $deal } · { $label }
recent-details =
    { $date } · { $time } · { $count ->
        [one] 1 mossa
       *[other] { $count } mosse
    }{ $kind ->
        [help] {" "}· con aiuti
       *[alone] {""}
    }
button-show-all = Mostra tutte ({ $count })
button-replay = Rigioca
review-deal = Analisi della smazzata { $deal }
replay-deal = Rigioca la smazzata { $deal }

data-title = I tuoi dati
data-note = Tutto resta solo in questo browser. «Esporta» crea un file con statistiche, impostazioni e partita in corso. «Importa» unisce ai tuoi dati un file del genere, fino a { $number } MB.
button-export = Esporta
button-import = Importa
button-reset = Azzera
exported = File passato al browser come { $file }. Controlla che sia tra i tuoi download.
export-refused = Il browser ha rifiutato il download.
importing = Importazione…
imported =
    { $count ->
        [one] Importata 1 nuova partita.
       *[other] Importate { $count } nuove partite.
    }
imported-not-saved =
    La memoria è bloccata o piena: salvataggio riuscito per { $count } su { $total ->
        [one] 1 nuova partita
       *[other] { $total } nuove partite
    }. Il resto dura solo finché non chiudi la pagina, quindi conserva il file.
import-not-saved = La memoria è bloccata o piena, quindi parte dei dati dura solo finché non chiudi la pagina. Conserva il file.
imported-game = La partita del file è sul tavolo.
imported-settings = Le impostazioni del file sono attive.
import-kept-game = La tua partita resta sul tavolo.
import-kept-settings = Le tue impostazioni restano.
import-refused = { $cause } Non è cambiato nulla.
import-too-large = Il file supera il limite di { $number } MB.
import-unreadable = Impossibile leggere il file.
import-empty = Il file è vuoto.
import-not-ours = Questo file non è stato esportato da Canfield.
import-newer = Il file viene da una versione più recente di Canfield. Aggiorna il gioco per importarlo.
import-cut-short = Il file è troncato: manca la parte finale.
import-damaged-field = Il file è danneggiato: { $given }.
import-damaged-version = Il file è danneggiato: la versione { $number } non esiste.
import-damaged-record = Il file è danneggiato: la partita { $key } ha una data o un valore impossibile.
import-damaged-moves = Il file è danneggiato: le mosse della partita { $key } non si possono riprodurre.
import-too-many-lines = Il file è danneggiato: contiene le mosse di troppe partite.
