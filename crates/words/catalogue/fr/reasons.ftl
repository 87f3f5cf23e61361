reason-won = La partie est gagnée
reason-stuck = Aucun coup utile : la partie est bloquée
reason-nothing-more-goes-up = Aucun coup utile : plus aucune carte ne peut monter
reason-cannot-be-won = La partie ne peut pas être gagnée : ce coup vise le score
reason-look =
    { $count ->
        [one] Regardez d’abord : il reste une carte à voir dans la pioche
       *[other] Regardez d’abord : il reste { $count } cartes à voir dans la pioche
    }
reason-hides-next-pass = Laissez { $card-the }, sinon { $wanted-the } ne sortira pas au prochain tour
reason-hides-in-plan = Laissez { $card-the }, sinon { $wanted-the } ne sortira pas comme prévu
reason-hides-after-plan = Laissez { $card-the }, sinon { $wanted-the } ne sortira pas à la fin du plan
reason-takes-place = Laissez { $card-the } : gardez la place sur { $top-the } pour { $wanted-the }
reason-may-take-place = Laissez { $card-the } pour l’instant : { $wanted-the } peut avoir besoin { $top-of }
reason-takes-space = Laissez { $card-the } : gardez la case vide pour { $wanted-the }
reason-removes-parent = Ne montez pas { $card-the } : { $wanted-the } ne pourrait plus s’y poser
reason-covers = Laissez { $card-the } : dessous, { $wanted-the } ne pourrait pas monter
reason-saves-space = Gardez le coup { $card-of } : le plan libère { $wanted-the } sans lui
reason-keeps-for-unseen =
    Laissez { $card-the } : une carte non vue peut avoir besoin { $place ->
        [card] { $place-card-of }
        [space] de la case vide
       *[foundation] de s’y poser
    }
reason-would-regroup-unseen = Regardez d’abord : prendre { $card-the } décalerait les cartes non vues
reason-look-before-taking =
    { $count ->
        [one] Regardez d’abord : prendre { $card-the } réduit vos chances d’un point
       *[other] Regardez d’abord : prendre { $card-the } réduit vos chances de { $count } points
    }
reason-skip-costs =
    { $count ->
        [one] Laissez { $card-the } : ce coup réduit vos chances d’un point
       *[other] Laissez { $card-the } : ce coup réduit vos chances de { $count } points
    }
reason-skip-costs-cards =
    Laissez { $card-the } : ce coup coûte en moyenne { $tenths } { $tenths ->
        [one] carte montée
       *[other] cartes montées
    }
reason-nothing-plays = Rien à jouer pour l’instant : piochez
reason-plays-can-wait = Piochez d’abord : les autres coups peuvent attendre
reason-skip-loses-game = Laissez { $card-the } : ce coup fait perdre la partie
reason-turn-to =
    { $wanted-cap } { $when ->
        [next-pass] sort au prochain tour
        [1] sort au prochain tirage
       *[other] sort dans { $when } tirages
    } et { $place ->
        [card] va sur { $place-card-the }
        [space] peut combler une case vide
       *[foundation] peut monter
    }
reason-turn-on = Fait avancer la pioche vers le prochain coup
reason-wins = Gagne la partie
reason-last-of-reserve = Joue la dernière carte de la réserve
reason-turns-up-reserve-card = Retourne la carte suivante de la réserve
reason-frees-column = Libère une colonne pour { $card-the } de la réserve
reason-sends-reserve-up = Permet de monter { $card-the } de la réserve
reason-opens-space = Libère une case pour toute carte en haut de la défausse
reason-makes-place =
    { $pile ->
        [reserve] Fait une place { $card-to } de la réserve
        [column] Fait une place { $card-to } de la colonne { $pile-number }
        [stock] Fait une place { $card-to } de la pioche
       *[waste] Fait une place { $card-to }
    }
reason-lets-follow =
    { $pile ->
        [reserve] Permet de monter ensuite { $card-the } de la réserve
        [column] Permet de monter ensuite { $card-the } de la colonne { $pile-number }
        [stock] Permet de monter ensuite { $card-the } de la pioche
       *[waste] Permet de monter ensuite { $card-the }
    }
reason-uncovers-playable =
    { $place ->
        [card] Découvre { $card-the }, qui va sur { $place-card-the }
        [space] Découvre { $card-the }, qui peut combler une case vide
       *[foundation] Découvre { $card-the }, qui peut monter
    }
reason-uncovers = Découvre { $card-the }
reason-regroups = Décale la pioche pour faire sortir { $card-the }
reason-leads-to-reserve = Le premier de { $count } coups pour jouer { $card-the } de la réserve
reason-starts-foundation = Ouvre une nouvelle fondation
reason-not-needed = Il ne reste aucune carte à poser sur { $card-the }
reason-scores = Monte { $card-the }, pour 5 points
reason-thins-waste = Sort { $card-the } de la défausse
reason-rearranges = Réorganise les colonnes pour le prochain coup
