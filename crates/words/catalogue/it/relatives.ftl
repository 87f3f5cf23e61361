games-title = Scegli un gioco
button-other-games = Altri giochi
games-note = Le percentuali valgono per smazzate a caso, conoscendo tutte le carte. «Nuova partita» dà smazzate risolvibili, tranne al casinò.
game-name =
    { $kind ->
        [relaxed] Canfield libero
        [superior] Canfield superiore
        [storehouse] Magazzino
        [rainbow] Arcobaleno
        [chameleon] Camaleonte
        [casino] Il casinò di Mr Canfield
       *[classic] Canfield
    }
game-summary =
    { $kind ->
        [relaxed] Si può spostare parte di una colonna.
        [superior] La riserva è scoperta e gli spazi li riempi tu.
        [storehouse] Colonne per seme. Si parte dai 2 e hai tre giri.
        [rainbow] In colonna il seme non conta. Un solo giro.
        [chameleon] Qualsiasi seme e qualsiasi scala, con tre colonne e un solo giro.
        [casino] 50 $ a mazzo, 5 $ per carta in base e un solo giro.
       *[classic] L’originale: svuota la riserva, scorrendo il tallone quante volte vuoi.
    }
game-odds =
    { $kind ->
        [at-least] Smazzate risolvibili: almeno { $tenths }%
       *[about] Smazzate risolvibili: circa { $tenths }%
    }

pass-number = Giro { $number }/{ $total }
pass-last =
    { $count ->
        [one] Giro unico
       *[other] Ult. giro
    }
notice-last-pass-next = Ribaltando il pozzo inizia l’ultimo giro.
notice-last-pass = Ultimo giro: una carta che lasci passare non torna più.

balance =
    { $kind ->
        [down] −{ $dollars } $
        [ahead] +{ $dollars } $
       *[even] { $dollars } $
    }
button-cash-in = Incassa
button-break-even = Posso andare in pari?
button-show-break-even = Mostra come
notice-payout = Finora { $dollars } $, su un mazzo da { $total } $.
notice-no-stakes = Una smazzata scelta per numero è un allenamento: niente soldi in gioco.
outlook-even-already = Sì: hai già coperto la spesa.
cash-in-title =
    { $kind ->
        [unstarted] Giocare per allenamento?
        [first] Vuoi prima incassare?
       *[plain] Vuoi incassare?
    }
cash-in-text =
    { $kind ->
        [unstarted] Il casinò non ammette aiuti. Se li usi, questa smazzata è un allenamento: non costa e non paga nulla.
        [first] Il casinò non ammette «Annulla», «Da capo» né aiuti. Incassi { $dollars } $ per la partita così com’è e continui per allenamento.
       *[plain] Incassi { $dollars } $ per la partita così com’è. Se continui, è un allenamento.
    }
cash-in-yes =
    { $kind ->
        [unstarted] Allenati
       *[other] Incassa
    }
result-cashed-in = Partita incassata
result-most-up = Massimo
result-profit = Il bilancio è { $label } sul tuo mazzo da { $total } $. «Massimo» è quante carte potevano salire, conoscendole tutte.
bankroll = Saldo
bankroll-title = Saldo nel tempo
bankroll-description = Saldo, da zero all’inizio a { $label } ora
bankroll-note = Soldi finti, da prima del primo mazzo fino all’ultimo.
graph-cards = Previste: { $tenths }
review-mistake-cards =
    Errore: la mossa { $number }, { $label }, è costata in media { $tenths ->
        [1] una carta
       *[other] { $tenths } carte
    }.
review-lost-stake =
    { $kind ->
        [mistake] Errore: dopo la mossa { $number }, { $label }, non potevi più andare in pari.
        [luck] Sfortuna: dopo la mossa { $number }, { $label }, non potevi più andare in pari.
       *[unjudged] Dopo la mossa { $number }, { $label }, non potevi più andare in pari.
    }
review-swing-cards =
    { $kind ->
        [good] Fortuna
       *[bad] Sfortuna
    }: ciò che è uscito valeva { $tenths ->
        [1] una carta
       *[other] { $tenths } carte
    } { $kind ->
        [good] più
       *[bad] meno
    } del previsto.
retry-costs-cards =
    Costa in media { $tenths ->
        [1] una carta
       *[other] { $tenths } carte
    }.

help-stakes = I soldi
help-stakes-text = Un mazzo costa 50 $, alla prima mossa. Ogni carta in base, anche la prima, paga 5 $ quando vinci, incassi o lasci, quindi con dieci carte vai in pari. Le Statistiche tengono il tuo saldo, in soldi finti. Ogni smazzata è a caso, e quella del giorno segue le regole del Canfield.
help-stakes-coach = Al primo «Annulla», «Da capo» o aiuto la partita viene incassata, dopo una conferma, e continui per allenamento. Anche una smazzata scelta per numero è un allenamento. Qui indizi, grafico e precisione si basano sulle carte salite, e il risolutore risponde a <i>Posso andare in pari?</i>
help-relative-first =
    { $kind ->
        [storehouse] Qui giocare in colonna non è mai sbagliato: ogni carta ha un solo posto, e sale subito prima di quella che ha sotto.
        [rainbow] Non basta che una carta ci stia. Ogni carta che aggiungi abbassa il valore della colonna, e una colonna bassa accoglie poco altro.
        [chameleon] Con tre colonne, ogni carta aggiunta conta. Tieni una colonna che finisca con una carta alta.
        [casino] Dieci carte sono due o tre per seme, quindi contano davvero solo i valori più bassi di questa smazzata.
       *[superior] Scorri una volta il tallone prima di giocare. Dopo, non c’è più nulla di nascosto.
    }
help-relative-second =
    { $kind ->
        [storehouse] Finita la riserva, gli spazi decidono la partita. Usane uno per una carta che altre seguiranno presto.
        [rainbow] Cerca di non seppellire carte basse nel pozzo. Una alta può aspettare lì fino alla fine.
        [chameleon] Sposta parte di una colonna su una carta dello stesso valore, per scoprirne una che può salire.
        [casino] Prendi una carta bassa appena esce, se trova un posto: non la rivedrai.
       *[superior] Leggi la riserva dall’alto in basso, e tieni le carte su cui dovrà appoggiarsi.
    }
help-relative-third =
    { $kind ->
        [storehouse] A ogni giro prendi tutto quello che puoi. All’ultimo, usa gli spazi per tirare fuori dal pozzo le carte basse.
        [rainbow] Unisci le colonne ogni volta che puoi: così arriva una carta della riserva, spesso più alta.
        [chameleon] La riserva viene prima. Prendi una carta del pozzo se porta a quella della riserva, o se è bassa.
        [casino] Per prima cosa gioca dalla riserva e unisci le colonne. Ogni carta della riserva che scopri può essere una che paga.
       *[superior] Uno spazio vale più di una carta tolta dalla riserva. Riempilo solo se vedi come riaverne uno.
    }
