why-reserve = { $card-cap } ne quittera jamais la réserve.
why-hidden-reserve = Une carte alors cachée ne quittera jamais la réserve.

why-no-parent =
    { $card-cap } de la réserve est { $card-rank ->
        [12] bloquée
       *[other] bloqué
    } sans { $rank } { $kind ->
        [red] rouge
       *[black]
            { $rank-number ->
                [12] noire
               *[other] noir
            }
    }. { $cause }
why-no-parent-later =
    Une fois visible, { $card-the } de la réserve sera { $card-rank ->
        [12] bloquée
       *[other] bloqué
    } sans { $rank } { $kind ->
        [red] rouge
       *[black]
            { $rank-number ->
                [12] noire
               *[other] noir
            }
    }. { $cause }
why-one-parent =
    { $snag ->
        [up] { $snag-card-cap } est en fondation.
        [buried] { $snag-card-cap } se trouve dessous.
        [covered] { $snag-blocker-cap } arrive d’abord sur { $snag-card-the }.
        [no-place] { $snag-card-cap } n’a pas de place en colonne.
       *[never-turns-up] { $snag-card-cap } n’arrive jamais en haut de la défausse.
    }
why-parents-alike =
    { $snag ->
        [up] Les deux sont en fondation.
        [buried] Les deux se trouvent dessous.
        [no-place] Aucune des deux cartes n’a de place en colonne.
       *[never-turns-up] Aucune des deux cartes n’arrive en haut de la défausse.
    }
why-parents =
    { $snag ->
        [up] { $snag-card-cap } est en fondation
        [buried] { $snag-card-cap } se trouve dessous
        [covered] { $snag-blocker-cap } arrive d’abord sur { $snag-card-the }
        [no-place] { $snag-card-cap } n’a pas de place en colonne
       *[never-turns-up] { $snag-card-cap } ne sort jamais de la pioche
    }, et { $twin ->
        [up] { $twin-card-the } est en fondation.
        [buried] { $twin-card-the } est dans la réserve.
        [covered] { $twin-blocker-the } arrive d’abord sur { $twin-card-the }.
        [no-place] { $twin-card-the } n’a pas de place en colonne.
       *[never-turns-up] { $twin-card-the } ne sort jamais de la pioche.
    }

why-no-space-by-moving =
    { $card-cap } de la réserve est { $card-rank ->
        [12] bloquée
       *[other] bloqué
    } sans case vide. { $top-cap } en créerait une en allant sur { $snag-card-the }, { $snag ->
        [up] qui est en fondation.
        [buried] qui est dans la réserve.
        [covered] que { $snag-blocker-the } occupe déjà.
        [no-place] qui n’a pas de place en colonne.
       *[never-turns-up] qui ne sort jamais de la pioche.
    }
why-no-space-by-going-up =
    { $card-cap } de la réserve est { $card-rank ->
        [12] bloquée
       *[other] bloqué
    } sans case vide. { $top-cap } en créerait une en montant après { $snag-card-the }, { $snag ->
        [buried] qui est dans la réserve.
        [covered] que { $snag-blocker-the } couvre pour de bon.
       *[never-turns-up] qui ne sort jamais de la pioche.
    }

why-missed =
    { $card-cap } de la réserve est { $card-rank ->
        [12] bloquée
       *[other] bloqué
    }. { $snag ->
        [up] Il fallait pouvoir poser sur { $snag-card-the }, désormais en fondation.
        [covered] Il fallait pouvoir poser sur { $snag-card-the }, que { $snag-blocker-the } occupe désormais.
       *[never-turns-up] Il fallait pouvoir jouer { $snag-card-the }, qui n’arrive plus jamais en haut de la défausse.
    }
why-hidden-missed =
    Une carte de la réserve, alors cachée, est bloquée. { $snag ->
        [up] Il fallait pouvoir poser sur { $snag-card-the }, désormais en fondation.
        [covered] Il fallait pouvoir poser sur { $snag-card-the }, que { $snag-blocker-the } occupe désormais.
       *[never-turns-up] Il fallait pouvoir jouer { $snag-card-the }, qui n’arrive plus jamais en haut de la défausse.
    }

why-reserve-waits =
    { $card-cap } de la réserve est { $card-rank ->
        [12] bloquée
       *[other] bloqué
    }. { $snag ->
        [buried] Dessous se trouve { $snag-card-the }, qui doit monter avant.
        [covered] Pour monter, il lui faut { $snag-card-the }, que { $snag-blocker-the } couvre pour de bon.
       *[never-turns-up] Pour monter, il lui faut { $snag-card-the }, qui n’arrive jamais en haut de la défausse.
    }
why-reserve-waits-later =
    Une fois visible, { $card-the } de la réserve est { $card-rank ->
        [12] bloquée
       *[other] bloqué
    }. { $snag ->
        [covered] Pour monter, il lui faut { $snag-card-the }, que { $snag-blocker-the } couvre alors pour de bon.
       *[never-turns-up] Pour monter, il lui faut { $snag-card-the }, qui n’arrive alors plus en haut de la défausse.
    }

why-foundation = { $card-cap } ne montera jamais.
why-hidden-foundation = Une carte alors cachée ne montera jamais.
why-out-of-reach =
    { $card-cap } ne montera jamais. { $snag ->
        [covered] { $snag-blocker-cap } est dessus et ne pourra jamais bouger.
        [trapped] Dans la défausse, cette carte est toujours sous { $snag-blocker-the }, à jamais injouable.
       *[never-turns-up] Cette carte n’arrive jamais en haut de la défausse.
    }
why-waits =
    { $card-cap } ne montera jamais. { $snag ->
        [covered] { $snag-blocker-cap } couvre { $snag-card-the }, qui doit monter avant.
        [trapped] Il lui faut { $snag-card-the }, qui dans la défausse est toujours sous { $snag-blocker-the }, une carte à jamais injouable.
       *[never-turns-up] Il lui faut { $snag-card-the }, qui n’arrive jamais en haut de la défausse.
    }
why-too-late =
    { $card-cap } ne montera jamais. { $snag ->
        [covered] Une fois { $wanted-the } en fondation, { $snag-blocker-the } couvre { $snag-card-the } pour de bon.
       *[never-turns-up] Une fois { $wanted-the } en fondation, { $snag-card-the } n’arrive plus en haut de la défausse.
    }
