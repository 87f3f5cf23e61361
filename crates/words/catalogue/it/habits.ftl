habit-name =
    { $kind ->
        [up] Punta alle basi
        [plan] Parti dalla riserva
        [spare] Lascia ciò che può aspettare
        [look] Prima guarda
        [space] Tieni uno spazio
        [late] Prendi prima le ultime carte
       *[count] Tieniti qualcosa da giocare
    }
habit-rule =
    { $kind ->
        [up] Se non puoi muovere la carta della riserva, scegli le tre mosse che fanno salire più carte.
        [plan] Prima di tutto, cerca un modo di muovere la carta della riserva entro tre mosse.
        [spare] Prendi la via più breve alla carta della riserva, e lascia le altre mosse finché non vedi la prossima.
        [look] Scorri una volta tutto il tallone prima di giocare una carta.
        [space] Finita la riserva, scegli le tre mosse che lasciano più colonne vuote.
        [late] Tra mosse per il resto pari, preferiscine una sul tavolo, e poi la carta più vicina alla fine del tallone.
       *[count] Evita i vicoli ciechi e, tra due vie pari alla carta della riserva, prendi quella che lascia più carte giocabili nel tallone.
    }
habit-why =
    { $kind ->
        [up] Una carta salita non intralcia più. Una posata solo perché ci sta copre un posto che può servire a un’altra.
        [plan] Quasi tutte le partite perse finiscono con carte nella riserva. Chiediti dove andrebbe la sua carta, o quale colonna liberarle.
        [spare] Una mossa non fatta ti resta in mano. Alla prossima carta della riserva può servire quella, o il posto che coprirebbe.
        [look] Finché non si prende una carta, ogni giro è uguale. Puoi fare piani solo con le carte che hai visto.
        [space] Uno spazio accoglie qualsiasi carta del pozzo, così può scoprirne una altrimenti irraggiungibile.
        [late] In Pesca 3, prendere una carta cambia solo i gruppi che la seguono. Le precedenti escono come prima.
       *[count] In Pesca 3 escono carte nuove solo se una lascia il pozzo. Quando nessuna può, il tallone non ha altro da dare.
    }

lapse = { $label }: { $cause }
lapse-plan =
    { $wanted-the } si poteva muovere { $count ->
        [1] subito
        [2] in due mosse
       *[other] in tre mosse
    }, e mettere lì { $card-the } non serviva a questo.
lapse-plan-turn = c’era un modo di muovere { $wanted-the }, prima di lasciar passare { $card-the }.
lapse-spare = { $wanted-the } della riserva si muoveva prima senza mettere lì { $card-the }.
lapse-count = mettere lì { $card-the } lascia meno carte giocabili nel tallone di un altro modo di liberare { $wanted-the } della riserva.
lapse-dead-end = mettere lì { $card-the } porta presto a un vicolo cieco.
lapse-look = parte del tallone era ancora da vedere al momento di giocare { $card-the }.
lapse-up = in tre mosse, un altro inizio fa salire più carte che mettere lì { $card-the }.
lapse-space = in tre mosse, un altro inizio lascia più colonne vuote che mettere lì { $card-the }.
lapse-late = un’altra mossa altera il tallone meno che prendere { $card-the }.
