pile-stock = Pioche { $count }
pile-stock-turn-over = Pioche 0, retourner la défausse
pile-reserve = Réserve { $count }, { $top-name } sur le dessus
pile-reserve-open = Réserve { $count }, { $top-name } par-dessus { $cards }
pile-stock-with-pass = { $label }. { $cause }
pile-reserve-empty = Réserve 0
pile-waste =
    { $count ->
        [one] Défausse, une carte, { $top-name } sur le dessus
       *[other] Défausse, { $count } cartes, { $top-name } sur le dessus
    }
pile-waste-fanned = Défausse, { $count } cartes, { $top-name } par-dessus { $cards }
pile-waste-empty = Défausse, vide
pile-column = Colonne { $pile-number } : { $cards }
pile-column-empty = Colonne { $pile-number }, vide
pile-foundation =
    { $count ->
        [one] Fondation de { $suit }, une carte, { $rank-the } sur le dessus
       *[other] Fondation de { $suit }, { $count } cartes, { $rank-the } sur le dessus
    }
pile-foundation-empty = Fondation de { $suit }, vide, commence par { $rank-the }

said-move =
    { $play ->
        [up] { $play-card-name } sur sa fondation
        [build] { $play-card-name } en colonne { $play-column }
       *[turn] Défausse retournée
    }
said-run = { $card-name } et { $count } de plus en colonne { $pile-number }
said-packet = { $top-name }, par-dessus { $all }
said-turns =
    { $count ->
        [one] { $count } tirage
       *[other] { $count } tirages
    }
said-refill = { $card-name } comble la colonne { $pile-number }
said-goes-up = { $card-name } monte
said-many-go-up =
    { $count ->
        [one] Une carte monte
       *[other] { $count } cartes montent
    }
said-top =
    { $pile ->
        [reserve] Réserve : { $top-name }
        [column] Colonne { $pile-number } : { $top-name }
       *[waste] Défausse : { $top-name }
    }
said-empty =
    { $pile ->
        [reserve] Réserve : vide
        [column] Colonne { $pile-number } : vide
       *[waste] Défausse : vide
    }
said-new-deal = Nouvelle donne, avec { $rank-the } pour valeur de base
said-undone =
    { $play ->
        [up] Annulé : { $play-card-name } sur sa fondation
        [build] Annulé : { $play-card-name } en colonne { $play-column }
       *[turn] Annulé : un tirage
    }
said-turns-undone = Annulé : { $count } tirages
said-restart-undone = Annulé : Rejouer
said-at-move =
    { $number ->
        [0] Au début de la donne
       *[other] Au coup { $number }
    }
said-back-in-game = De retour dans votre partie
said-other-window = La partie a changé dans une autre fenêtre
said-finishing =
    { $count ->
        [one] La dernière carte monte
       *[other] Les { $count } dernières cartes montent
    }
said-hint =
    { $play ->
        [up] Indice : { $play-card-name } sur sa fondation
        [build] Indice : { $play-card-name } en colonne { $play-column }
       *[turn] Indice : piochez
    }

said-picked-up =
    { $count ->
        [0] En main : { $card-name }
        [one] En main : { $card-name } et une autre carte
       *[other] En main : { $card-name } et { $count } autres cartes
    }
said-fits = Peut aller { $any }
said-fits-nowhere = Ne peut aller nulle part
said-target =
    { $pile ->
        [column] en colonne { $pile-number }
       *[foundation] sur sa fondation
    }
said-choice =
    { $count ->
        [0] { $card-name }
        [one] { $card-name } et une autre carte
       *[other] { $card-name } et { $count } autres cartes
    } : appuyez sur { $key }, ou sur Haut ou Bas pour changer
said-put-back = Remise en place

tracker = Cartes vues de la pioche, dans l’ordre du prochain tour
tracked-turns-up = { $card-name }, sortira
tracked-if-taken = { $card-name }, ne sortira que si vous prenez la carte du dessus de la défausse
tracked-unless-taken = { $card-name }, sortira sauf si vous prenez la carte du dessus de la défausse
tracked-can-leave = { $card-name }, peut se jouer pour faire sortir la carte couverte
said-can-leave = Vous pouvez jouer : { $all }
tracked-unseen = Carte non vue
tracked-unseen-turns-up = Carte non vue, sortira
tracker-key-next-pass = Sort au prochain tour
tracker-key-to-come = Sortira
tracker-key-on-top = Sur le dessus
tracker-key-if-taken = Sort si vous prenez celle du dessus
tracker-key-can-leave = Peut se jouer
