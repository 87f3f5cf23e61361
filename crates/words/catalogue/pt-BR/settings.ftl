settings-game = O jogo
settings-playing = Ao jogar
settings-table = A mesa
setting-rules = Regras
rules-note =
    { $kind ->
        [relaxed] Qualquer carta se move, com as de cima.
       *[classic] Só colunas inteiras se movem.
    }
setting-draw = Monte
draw-note =
    { $count ->
        [1] Uma carta por vez: mais leve e bom para aprender.
       *[3] Três cartas por vez: o jogo tradicional.
    }
setting-autoplay = Subida automática
autoplay-name =
    { $kind ->
        [eager] Total
        [off] Não
       *[safe] Prudente
    }
autoplay-note =
    { $kind ->
        [eager] As cartas seguras sobem, até as do descarte.
        [off] Nenhuma carta sobe sem você jogar.
       *[safe] As cartas seguras sobem, mas no Vira 3 o descarte é com você.
    }
settings-two-modes = Esta partida é { $mode-rules }, { $mode-draw }, { $mode-autoplay }. “Novo jogo” dará { $next-rules }, { $next-draw }, { $next-autoplay }.
setting-tap-to-move = Tocar para mover
setting-tap-to-move-note = Desligado: toque na carta e no destino
setting-stock-tracker = Memória do monte
setting-stock-tracker-note = As cartas do monte já vistas
setting-keep-outlook = Sempre dizer se posso ganhar
setting-keep-outlook-note = Conta como ajuda nas vitórias
setting-letter-keys = Atalhos de uma tecla
setting-letter-keys-note = Como H, N e 1 a 4
setting-language = Idioma
language-automatic = Automático
setting-sound = Som
setting-back = Verso das cartas
back-name =
    { $kind ->
        [navy] Marinho
        [forest] Floresta
        [onyx] Ônix
        [saffron] Açafrão
       *[claret] Vinho
    }
setting-felt = Cor da mesa
felt-name =
    { $kind ->
        [blue] Azul
        [plum] Ameixa
        [dark] Escura
       *[green] Verde
    }
setting-speed = Animação
speed-name =
    { $kind ->
        [slow] Lenta
        [fast] Rápida
        [instant] Não
       *[normal] Normal
    }
setting-large-indices = Índices grandes
setting-four-colour = Baralho de quatro cores
setting-left-handed = Mesa para canhotos
setting-hide-time = Ocultar o tempo
setting-hide-score = Ocultar os pontos
setting-hide-rating = Ocultar o rating
