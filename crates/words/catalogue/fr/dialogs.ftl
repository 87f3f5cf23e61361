button-close = Fermer
paused = En pause
button-resume = Reprendre

leave-title = Quitter cette partie ?
leave-text =
    { $kind ->
        [payout] Elle sera encaissée en l’état.
        [practice] C’est un entraînement, sans effet sur les statistiques.
        [counted] Elle est déjà comptée : la quitter ne change pas les statistiques.
       *[loss] Elle n’est pas encore gagnée et comptera donc comme une défaite.
    }
leave-no = Continuer
leave-yes = Quitter
show-win-title = Voir une solution ?
show-win-text = Une fois la solution vue, cette partie compte comme jouée et non gagnée, et ne valide aucune donne du jour.
show-win-yes = Voir
change-mode-title = Quand l’appliquer ?
change-mode-text =
    { $kind ->
        [payout] Une partie garde ses règles jusqu’au bout. Changer maintenant en lance une autre et encaisse celle-ci.
        [loss] Une partie garde ses règles jusqu’au bout. Changer maintenant en lance une autre, et celle-ci compte comme une défaite.
       *[other] Une partie garde ses règles jusqu’au bout : changer maintenant en lance une autre.
    }
change-mode-no = À la donne suivante
change-mode-yes = Maintenant
reset-title = Effacer les statistiques ?
reset-text = Toutes les parties enregistrées seront effacées, dans tous les modes, ainsi que vos cotes, le calendrier, la cagnotte, vos erreurs et le bilan. C’est irréversible.
reset-text-with-unread = { $label } Les copies de données endommagées mises de côté seront aussi effacées.
reset-no = Les garder
reset-yes = Les effacer
replace-game-title = Jouer la partie du fichier ?
replace-game-text =
    { $kind ->
        [payout] Le fichier contient une autre partie en cours. Si vous la prenez, la vôtre est encaissée.
        [loss] Le fichier contient une autre partie en cours. Si vous la prenez, la vôtre compte comme une défaite.
       *[other] Le fichier contient une autre partie en cours. Si vous la prenez, vous quittez la vôtre.
    }
replace-copy-text = Cette partie a continué autrement dans le fichier. Ici : { $label }. Dans le fichier : { $cause }. Une seule peut rester sur la table.
copy-stands = { $number } points au coup { $total }
replace-game-no = Garder la mienne
replace-game-yes = Celle du fichier
replace-settings-title = Utiliser les réglages du fichier ?
replace-settings-text = Ils diffèrent de ceux que vous avez choisis ici.
replace-settings-no = Garder les miens
replace-settings-yes = Ceux du fichier

result-won = Vous avez gagné
medal-name =
    { $kind ->
        [gold] Or
        [silver] Argent
       *[bronze] Bronze
    }
result-medal =
    { $kind ->
        [gold] Or : sans aide et sans second regard.
        [earlier-play] Argent, car vous aviez déjà joué cette donne.
        [went-back] Argent, car vous avez reculé après avoir vu une carte cachée.
       *[help] Bronze, car vous avez eu de l’aide.
    }
result-plays = Cartes jouées
result-plays-with-par = Cartes jouées (par : { $count })
result-rating = Cote
result-not-counted = Tout est monté
result-casino-pays = Le casino paie
result-par-awaited = …
amount = { $dollars } $
result-line-was-shown = Le solveur avait montré sa solution : la partie compte comme non gagnée.
result-practice = C’était un entraînement, sans effet sur les statistiques.
result-not-saved = Enregistrement impossible : le stockage de ce navigateur est bloqué ou plein.
aid-help = aide
aid-undo = annulation
aid-restart = retour au début
result-bests = Nouveau record : { $parts }
best-time-item = meilleur temps
fewest-moves-item = minimum de coups
streak-item = { $count } victoires de suite

share-result-field = Votre résultat
button-copy-result = Copier le résultat
button-copy = Copier
button-share-result = Partager
share-link-field = Lien vers cette donne
share-position-field = Lien vers cette position
button-copy-position = Copier la position
button-copy-link = Copier le lien
copied = Copié.
copy-by-hand = Le texte est sélectionné, prêt à être copié.
shared-result =
    Canfield, donne du { $date }
    { $given }
    { $label }
    { $link }
shared-without-help =
    Victoire en { $time } et { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }, sans aide{ $kind ->
        [later] , lors d’un nouvel essai
       *[first] {""}
    }
shared-with =
    Victoire en { $time } et { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }, avec { $all }{ $kind ->
        [later] , lors d’un nouvel essai
       *[first] {""}
    }

deals-title = Choisir une donne
deals-difficulty = Difficulté
deals-fresh-note = « Autre partie » conserve ces choix.
difficulty-name =
    { $kind ->
        [easy] Facile
        [medium] Moyenne
        [hard] Difficile
        [any-shuffle] Au hasard
       *[at-my-level] À mon niveau
    }
difficulty-note =
    { $kind ->
        [easy] Gagnable, avec droit à l’erreur
        [medium] Gagnable en s’appliquant
        [hard] Gagnable, parfois par chance
        [any-shuffle] Parfois impossible
       *[at-my-level] Gagnable, selon vos résultats
    }
button-deal = Distribuer
deals-by-number = Par numéro
deal-number = Numéro de donne
deal-number-example = 1 à { $deal }, ou un lien
button-play = Jouer
button-earlier-month = Mois précédent
button-later-month = Mois suivant
calendar-month = { $month }
calendar-weekday = { $weekday }
calendar-day = { $date }
calendar-day-won = { $date }, donne gagnée : { $label }
calendar-day-under-way = { $date }, en cours
today-deal = Donne du jour
today-puzzle = Problème du jour
today-won-in = Gagnée en { $time }
today-under-way = En cours
today-not-won = Un autre essai peut encore la gagner
today-solved = Résolu
today-note = La donne est gagnable, et la même pour tous en mode { $mode-rules }, { $mode-draw }, { $mode-autoplay }.
badge-name =
    { $kind ->
        [gold] Insigne d’or
        [silver] Insigne d’argent
       *[bronze] Insigne de bronze
    }
badge-not-earned = { $label }, pas encore obtenu
badge-days = { $count } jours
badge-note = Un jour passé compte même si vous le gagnez plus tard.
badges-earlier = Vos insignes
daily-title = Donne du { $date }
daily-streak = Jours de suite
calendar-month-count =
    { $count ->
        [one] { $count } jour gagné sur { $total }
       *[other] { $count } jours gagnés sur { $total }
    }
calendar-win = { $date } : victoire en { $time }.
button-play-again = La rejouer
deals-this = Cette donne
deals-this-note = Donne { $deal } · { $label } · { $mode-rules }, { $mode-draw }, { $mode-autoplay }
deals-this-deck-note = Votre paquet · { $mode-rules }, { $mode-draw }, { $mode-autoplay }
deals-own-deck = Un vrai paquet de cartes
deals-own-deck-field = Votre paquet
deals-own-deck-note = Saisissez ou collez les quatre piles : la réserve (reserve) depuis le dessous, les colonnes (columns) depuis la gauche, la pioche (stock) dans l’ordre du tirage. Les 52 cartes dans l’ordre de distribution conviennent aussi, tout comme le JSON de Solvitaire.
button-play-deck = Jouer ce paquet
