game-title = Solitaire Canfield
table = Table
count-stock = Pioche
count-reserve = Réserve
order-of-ranks = Ordre des fondations : { $parts }

stat-time = Temps
stat-moves = Coups
stat-score = Score
stat-deal = Donne
stat-daily = Du jour
stat-practice = Entraîn.
stat-day = { $day }
button-new-game = Autre partie
button-deals = Donnes
button-restart = Rejouer
button-undo = Annuler
button-redo = Refaire
button-hint = Indice
button-outlook = Puis-je gagner ?
button-today-short = Du jour
button-learn-short = Leçons
button-outlook-tooltip = { $label } Regarde toutes les cartes
button-pause = Pause
button-statistics = Statistiques
button-settings = Réglages
button-help = Aide
tooltip-with-key = { $label } ({ $cause })
key-name =
    { $kind ->
        [shift] Maj
        [enter] Entrée
        [escape] Échap
       *[control] Ctrl
    }
key-with-control = { $label }+{ $key }

button-finish = Terminer
button-show-win = Voir une solution
button-rewind = Revenir
button-play-from-here = Reprendre ici
button-review = Analyse
button-result = Résultat
button-turn-to = Y aller
button-turn-to-named = Vers { $card }

refuse-nothing-to-turn = La pioche et la défausse sont vides
refuse-no-passes-left = C’était le dernier tour de pioche
refuse-face-down = Cette carte est face cachée
refuse-covered-in-waste = Seul le dessus de la défausse se joue
refuse-covered-in-reserve = Seul le dessus de la réserve se joue
refuse-no-such-column = Cette colonne n’existe pas ici
refuse-covered-in-column = Seul le dessus d’une colonne peut monter
refuse-already-up = Une carte montée ne redescend jamais
refuse-not-base-rank = Les fondations commencent par { $rank-the }
refuse-not-next-up = La fondation de { $suit } attend { $card-the }
refuse-same-column = La carte est déjà dans cette colonne
refuse-part-of-column =
    { $kind ->
        [fixed] Seule une colonne entière bouge
       *[can-relax] Seule une colonne entière bouge, sauf avec la règle Souple, dans Réglages
    }
refuse-space-needs-waste-card = Seule la défausse comble une colonne vide
refuse-does-not-build =
    { $kind ->
        [red] { $top-cap } attend { $rank-a } rouge
        [black]
            { $top-cap } attend { $rank-a } { $rank-number ->
                [12] noire
               *[other] noir
            }
        [same] { $top-cap } attend { $rank-the } de sa famille
       *[any] { $top-cap } attend { $rank-a } quelconque
    }
refuse-takes-no-cards =
    { $pile ->
        [reserve] On ne pose rien sur la réserve
        [stock] On ne pose rien sur la pioche
       *[waste] Seule la pioche alimente la défausse
    }
refuse-no-place = Pas encore de place pour { $card-the }
refuse-no-place-for-column = Pas encore de place pour cette colonne
refuse-nothing-held = Prenez d’abord une pile
refuse-empty-pile = Cette pile est vide

tip-base-rank = Ces 4 fondations commencent par { $rank-the }. Complétez-les par famille pour gagner.
tip-refill = Cette pile comble aussitôt toute colonne vide. Essayez de l’épuiser.
tip-wrap-in-column = L’ordre fait une boucle : un roi va sur un as.
tip-wrap-on-foundation = L’ordre fait une boucle : après le roi, cette pile attend l’as.
tip-turn-over = Touchez ici pour revoir ces cartes, autant de fois que vous voulez.
tip-regroup = Les points marquent les cartes qui sortiront au prochain tour si vous prenez { $card-the }.
offer-welcome = Donne gagnable. Vous débutez ?
offer-welcome-no-peeking = Donne gagnable sans tricher.
offer-tracker = Voulez-vous que le jeu retienne ces cartes ?
buried-regroup =
    { $count ->
        [one] { $card-cap } sortira avec une carte de moins devant.
       *[other] { $card-cap } sortira avec { $count } cartes de moins devant.
    }
buried-or-uncover = Ou jouez { $top-the }, juste dessus.
buried-none-plays = Aucune ne se joue encore.
buried-uncover =
    { $count ->
        [one] Pour dégager { $card-the }, jouez la carte posée dessus.
       *[other] Pour dégager { $card-the }, jouez les { $count } cartes posées dessus.
    }
buried-top-waits = { $top-cap } ne se joue pas encore.
button-show-tracker = Les afficher
button-decline = Non merci

notice-won = Tout est monté.
notice-finish = Le reste se joue seul.
notice-stuck = Plus aucun coup.
notice-final-score = Plus rien ne peut monter.
lost-cards-up = Cartes montées
lost-of-all = { $count } sur 52
notice-restarted = Donne relancée. Vous pouvez annuler.
notice-practice = Vous avez déjà joué cette donne : c’est un entraînement.
notice-custom = Partie hors statistiques.
notice-graded = Toutes cartes connues, ce paquet est gagnable. Difficulté : { $label }.
button-grade = L’évaluer
notice-loading = Chargement des donnes…
notice-loading-sheet = Chargement…
notice-any-shuffle = Impossible de charger les donnes gagnables : celle-ci est au hasard.
notice-thinking = Réflexion…
notice-coach-failed = Le coach est indisponible pour l’instant. Jouez sans lui.
outlook-yes =
    { $kind ->
        [even] Oui : toutes cartes connues, la mise reste récupérable.
       *[win] Oui : toutes cartes connues, c’est gagnable.
    }
outlook-not-any-more = Plus maintenant, même toutes cartes connues.
outlook-never =
    { $kind ->
        [even] La mise était irrécupérable d’emblée, même toutes cartes connues.
       *[win] Cette donne était ingagnable, même toutes cartes connues.
    }
outlook-unknown = Incertain : même en voyant tout, la recherche échoue.
rewound =
    { $number ->
        [0] Retour au début
       *[other] Retour au coup { $number }
    }, où { $kind ->
        [even] la mise reste récupérable.
       *[win] la partie reste gagnable.
    }
rewound-avoid = Évitez de { $label }.
hint-loses = Toutes cartes connues, { $label } fait perdre.
rewind-ran-out = La recherche s’est arrêtée sans trouver de position où revenir.

button-dismiss = Fermer
button-update = Mettre à jour
alert-update = Une nouvelle version est prête. Votre partie est conservée.
alert-not-saving = Le stockage de ce navigateur est bloqué ou plein : rien n’est enregistré. Exportez vos parties depuis Statistiques pour les garder.
alert-damaged =
    Impossible de lire en entier { $kind ->
        [game] votre partie enregistrée.
        [settings] vos réglages enregistrés.
        [statistics] vos statistiques enregistrées.
        [history] les coups de vos parties récentes.
        [drafts] votre dernière saisie.
        [bookmarks] la liste des donnes déjà reçues.
        [tips] la liste des astuces déjà vues.
        [exercises] vos coups dans les leçons et les problèmes.
        [mistakes] les erreurs de vos parties.
        [unstudied] une partie en attente d’analyse.
        [answers] vos réponses aux duels.
       *[progress] la liste des leçons et problèmes terminés.
    } Une copie est mise de côté, et le reste est conservé.
alert-newer = Une version plus récente de Canfield a enregistré certaines de vos données. Elles restent intactes : rechargez ou mettez à jour pour les utiliser.
alert-bad-link = Impossible d’ouvrir ce lien. { $cause }
alert-no-daily-deals = Impossible de charger les donnes du jour. Vérifiez la connexion et réessayez.
alert-part-not-loaded = Impossible de charger cet élément du jeu. Vérifiez la connexion et réessayez.
alert-no-language = Impossible de charger cette langue. Vérifiez la connexion et réessayez.
alert-backup = Un navigateur peut effacer vos parties après une semaine sans visite. Pour les garder, exportez-les de temps en temps, ou ajoutez Canfield à l’écran d’accueil et importez-les là.

not-a-deal = « { $given } » n’est pas un numéro de donne : les numéros vont de 1 à { $deal }.
not-a-choice = « { $given } » n’est pas un choix valide pour { $key } : utilisez { $any }.
not-a-card = « { $given } » n’est pas une carte : écrivez une valeur et une famille, comme A♠, 7♥ ou roi de pique.
in-line = Ligne { $number } : { $cause }
no-cards = Ce texte ne contient aucune carte. Écrivez pour chacune une valeur et une famille, comme A♠, 7♥ ou roi de pique.
deck-of-other-game = Ce lien mène à un jeu dont la disposition est différente. Choisissez d’abord ce jeu : { $label }.
not-a-move = Le coup { $number }, « { $given } », n’est pas un coup : écrivez D, 7H-F ou 7H-3.
illegal-move = Le coup { $number }, { $given }, n’est pas permis. { $cause }.
card-doubled = { $card-cap } figure deux fois dans le paquet.
card-missing = Le paquet a { $count } de ses 52 cartes, et il manque { $card-the }.
card-doubled-for = { $card-cap } figure deux fois dans le paquet, et il manque { $wanted-the }.
card-has-two-readings = « { $given } » figure deux fois, et peut être { $card-the } ou { $wanted-the }. Écrivez ces deux cartes comme ici.
link-too-long = Il est trop long : la limite est de { $count } caractères.
link-wrong-draw = Le jeu { $label } ne se joue qu’en Tirage { $count }.
link-deal-and-deck = Il contient à la fois une donne et un paquet.
link-only-moves = Il contient des coups, mais ni donne ni paquet.
link-puzzle-and-game = Il contient à la fois un problème et une partie.
link-no-such-puzzle = Aucun problème ne s’appelle « { $given } ».
text-too-long = Le texte est trop long : la limite est de 1 Mo.
pile-unknown = « { $given } » n’est pas une pile : écrivez foundation, reserve, columns et stock.
pile-missing = Il manque la ligne « { $key } ».
pile-repeated = Il y a deux lignes « { $key } ».
pile-size = Le nombre de cartes pour « { $key } » doit être { $total }, et non { $count }.
pile-starters = Dans ce jeu, la ligne « foundation » contient les quatre { $rank-plural }.
not-solvitaire = Cela ressemble à un fichier de donne de Solvitaire, mais il est incomplet, endommagé ou d’un autre type.
verbatim = { $given }
