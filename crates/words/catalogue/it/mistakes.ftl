mistakes-title = I miei errori
mistakes-due = { $count } da correggere
mistakes-done-today = Fatto per oggi
mistakes-next =
    { $count ->
        [1] Il prossimo torna domani
       *[other] Il prossimo torna tra { $count } giorni
    }
mistakes-counts = In corso: { $count } · Superati: { $number }
mistakes-note = Un errore di una partita finita torna il giorno dopo, poi a intervalli più lunghi. Correggilo quattro volte di fila per superarlo.
stat-mistake = Errore
mistake-is-yours = Hai già giocato questa posizione.
mistake-returns =
    { $count ->
        [1] Ripasso domani.
       *[other] Ripasso tra { $count } giorni.
    }
mistake-mastered = Errore superato.
mistake-put-right = Così va meglio.
insights-title = Bilancio
insights-too-few = Ancora poche partite: { $count } su { $total } ({ $mode-rules }, { $mode-draw }). Non contano l’allenamento, le mosse dopo un aiuto e le partite lasciate quando erano ancora risolvibili.
insights-none-broken = Nelle tue ultime { $count } partite ({ $mode-rules }, { $mode-draw }) nessun errore è stato ricondotto a un’abitudine.
insights-about = Le abitudini trascurate che ti sono costate di più, nelle ultime { $count } partite ({ $mode-rules }, { $mode-draw }).
insights-broken-in =
    { $count ->
        [one] in una partita
       *[other] in { $count } partite
    }
insights-by-game = Il costo, partita per partita
insights-latest = Ultima
insights-trend =
    { $kind ->
        [better] Stai migliorando: di recente ti costa nettamente meno.
        [worse] Di recente ti costa nettamente di più.
       *[unclear] Ancora nessun cambiamento netto.
    }
insights-trend-later = Servono { $count } partite per capire se migliori.
button-practise-worst = Allena questa abitudine
