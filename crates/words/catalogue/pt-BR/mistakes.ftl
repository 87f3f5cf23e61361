mistakes-title = Meus erros
mistakes-due = { $count } para corrigir
mistakes-done-today = Feito por hoje
mistakes-next =
    { $count ->
        [1] O próximo volta amanhã
       *[other] O próximo volta em { $count } dias
    }
mistakes-counts = Em treino: { $count } · Superados: { $number }
mistakes-note = Um erro de uma partida encerrada volta no dia seguinte, e depois em intervalos maiores. Acerte quatro vezes seguidas para superá-lo.
stat-mistake = Erro
mistake-is-yours = Você já esteve aqui.
mistake-returns =
    { $count ->
        [1] Revisão amanhã.
       *[other] Revisão em { $count } dias.
    }
mistake-mastered = Erro superado.
mistake-put-right = Assim é melhor.
insights-title = Diagnóstico
insights-too-few = Ainda há poucas partidas: { $count } de { $total } ({ $mode-rules }, { $mode-draw }). Não contam treinos, jogadas após uma ajuda nem partidas deixadas quando ainda tinham solução.
insights-none-broken = Nas suas últimas { $count } partidas ({ $mode-rules }, { $mode-draw }), o treinador não ligou nenhum erro a um hábito.
insights-about = Os hábitos cujo descuido saiu mais caro nas suas últimas { $count } partidas ({ $mode-rules }, { $mode-draw }).
insights-broken-in =
    { $count ->
        [one] em uma partida
       *[other] em { $count } partidas
    }
insights-by-game = O custo, partida a partida
insights-latest = Última
insights-trend =
    { $kind ->
        [better] Você está melhorando: ultimamente isso custa bem menos.
        [worse] Ultimamente isso custa bem mais.
       *[unclear] Ainda sem mudança clara.
    }
insights-trend-later = São necessárias { $count } partidas para saber se você melhora.
button-practise-worst = Treinar este hábito
