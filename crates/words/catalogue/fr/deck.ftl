deck-pile =
    { $kind ->
        [foundation] Fondation
        [reserve] Réserve, de bas en haut
        [columns] Colonnes
       *[stock] Pioche, de haut en bas
    }
deck-place =
    { $kind ->
        [foundation] Fondation
        [reserve-bottom] Réserve, carte du dessous
        [reserve] Réserve, carte { $number }
        [reserve-top] Réserve, carte du dessus
        [columns] Colonne { $number }
        [stock-top] Pioche, carte du dessus
       *[stock] Pioche, carte { $number }
    }
deck-place-filled = { $label } : { $card-name }
deck-place-empty = { $label } : vide
deck-grid = Les 52 cartes
deck-card-used = { $card-name }, déjà sur la table
deck-count = { $count }/52
deck-complete = Le paquet est complet
deck-check-text = Vérifiez le texte
deck-how-to-begin = Touchez la carte qui est là sur votre table.
deck-how-to-correct = Pour corriger une carte, touchez sa place.
deck-how-to-replace = Touchez la carte qui doit s’y trouver.
deck-swapped = { $card-cap } et { $top-the } ont échangé leurs places.
deck-vacated = { $card-cap } laisse une place vide : { $label }.
deck-last-card = Il ne restait que { $card-the }, désormais en place.
deck-cleared = Table vidée. Annuler remet les cartes.
button-clear-deck = Vider
button-type-deck = Saisir ou coller
button-tap-deck = Toucher les cartes
