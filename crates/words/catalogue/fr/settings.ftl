settings-game = Le jeu
settings-playing = En partie
settings-table = La table
setting-rules = Règles
rules-note =
    { $kind ->
        [relaxed] Toute carte se déplace, avec celles qui la couvrent.
       *[classic] Seules les colonnes entières se déplacent.
    }
setting-draw = Pioche
draw-note =
    { $count ->
        [1] Une carte à la fois : plus facile, idéal pour apprendre.
       *[3] Trois cartes à la fois : le jeu traditionnel.
    }
setting-autoplay = Jeu auto
autoplay-name =
    { $kind ->
        [eager] Complet
        [off] Non
       *[safe] Prudent
    }
autoplay-note =
    { $kind ->
        [eager] Les cartes sans risque montent, même de la défausse.
        [off] Aucune carte ne monte sans que vous la jouiez.
       *[safe] Les cartes sans risque montent, sauf de la défausse en Tirage 3.
    }
settings-two-modes = Cette partie : { $mode-rules }, { $mode-draw }, { $mode-autoplay }. La prochaine : { $next-rules }, { $next-draw }, { $next-autoplay }.
setting-tap-to-move = Toucher pour jouer
setting-tap-to-move-note = Sinon : touchez la carte, puis sa place
setting-stock-tracker = Suivi de pioche
setting-stock-tracker-note = Les cartes de la pioche déjà vues
setting-keep-outlook = Toujours dire si je peux gagner
setting-keep-outlook-note = Les victoires comptent alors avec aide
setting-letter-keys = Raccourcis à une touche
setting-letter-keys-note = Comme H, N et 1 à 4
setting-language = Langue
language-automatic = Automatique
setting-sound = Son
setting-back = Dos des cartes
back-name =
    { $kind ->
        [navy] Marine
        [forest] Forêt
        [onyx] Onyx
        [saffron] Safran
       *[claret] Bordeaux
    }
setting-felt = Couleur du tapis
felt-name =
    { $kind ->
        [blue] Bleu
        [plum] Prune
        [dark] Sombre
       *[green] Vert
    }
setting-speed = Vitesse d’animation
speed-name =
    { $kind ->
        [slow] Lente
        [fast] Rapide
        [instant] Aucune
       *[normal] Normale
    }
setting-large-indices = Grands caractères
setting-four-colour = Jeu à quatre couleurs
setting-left-handed = Disposition pour gaucher
setting-hide-time = Masquer le temps
setting-hide-score = Masquer le score
setting-hide-rating = Masquer les cotes
