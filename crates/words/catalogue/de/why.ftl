why-reserve = { $card-cap } kommt nie aus der Reserve.
why-hidden-reserve = Eine noch verdeckte Karte kommt nie aus der Reserve.

why-no-parent =
    { $card-cap } der Reserve sitzt ohne { $rank-indef } { $kind ->
        [red] rot{ $rank-ending }
       *[black] schwarz{ $rank-ending }
    } { $rank-noun } fest. { $cause }
why-no-parent-later =
    { $card-cap } der Reserve sitzt später ohne { $rank-indef } { $kind ->
        [red] rot{ $rank-ending }
       *[black] schwarz{ $rank-ending }
    } { $rank-noun } fest. { $cause }
why-one-parent =
    { $snag ->
        [up] { $snag-card-cap } ist schon oben.
        [buried] { $snag-card-cap } liegt darunter.
        [covered] { $snag-blocker-cap } belegt { $snag-card-acc } zuerst.
        [no-place] { $snag-card-cap } passt in keine Spalte.
       *[never-turns-up] { $snag-card-cap } liegt in der Ablage nie obenauf.
    }
why-parents-alike =
    { $snag ->
        [up] Beide sind schon oben.
        [buried] Beide liegen darunter.
        [no-place] Beide passen in keine Spalte.
       *[never-turns-up] Beide liegen in der Ablage nie obenauf.
    }
why-parents =
    { $snag ->
        [up] { $snag-card-cap } ist schon oben
        [buried] { $snag-card-cap } liegt darunter
        [covered] { $snag-blocker-cap } belegt { $snag-card-acc } zuerst
        [no-place] { $snag-card-cap } passt in keine Spalte
       *[never-turns-up] { $snag-card-cap } wird in der Ablage nie frei
    }, und { $twin ->
        [up] { $twin-card-nom } ist schon oben.
        [buried] { $twin-card-nom } steckt in der Reserve.
        [covered] { $twin-blocker-nom } belegt { $twin-card-acc } zuerst.
        [no-place] { $twin-card-nom } passt in keine Spalte.
       *[never-turns-up] { $twin-card-nom } wird in der Ablage nie frei.
    }

why-no-space-by-moving =
    { $card-cap } der Reserve braucht eine Lücke. Dazu müsste { $top-nom } auf { $snag-card-acc }, doch { $snag ->
        [up] { $snag-card-nom } ist schon oben.
        [buried] { $snag-card-nom } steckt in der Reserve.
        [covered] dort liegt schon { $snag-blocker-nom }.
        [no-place] { $snag-card-nom } passt in keine Spalte.
       *[never-turns-up] { $snag-card-nom } wird in der Ablage nie frei.
    }
why-no-space-by-going-up =
    { $card-cap } der Reserve braucht eine Lücke. Dazu müsste { $top-nom } nach { $snag-card-dat } hoch, doch { $snag ->
        [buried] { $snag-card-nom } steckt in der Reserve.
        [covered] { $snag-blocker-nom } bedeckt { $snag-card-acc } für immer.
       *[never-turns-up] { $snag-card-nom } wird in der Ablage nie frei.
    }

why-missed =
    { $card-cap } der Reserve sitzt fest. { $snag ->
        [up] Der Ausweg führt über { $snag-card-acc }, doch { $snag-card-nom } ist nun oben.
        [covered] Der Ausweg führt über { $snag-card-acc }, doch dort liegt nun { $snag-blocker-nom }.
       *[never-turns-up] Der Ausweg führt über { $snag-card-acc }, doch { $snag-card-nom } wird in der Ablage nie mehr frei.
    }
why-hidden-missed =
    Eine noch verdeckte Karte der Reserve sitzt fest. { $snag ->
        [up] Der Ausweg führt über { $snag-card-acc }, doch { $snag-card-nom } ist nun oben.
        [covered] Der Ausweg führt über { $snag-card-acc }, doch dort liegt nun { $snag-blocker-nom }.
       *[never-turns-up] Der Ausweg führt über { $snag-card-acc }, doch { $snag-card-nom } wird in der Ablage nie mehr frei.
    }

why-reserve-waits =
    { $card-cap } der Reserve sitzt fest. { $snag ->
        [buried] { $snag-card-cap } müsste zuerst hoch, liegt aber darunter.
        [covered] { $snag-card-cap } müsste zuerst hoch, liegt aber für immer unter { $snag-blocker-dat }.
       *[never-turns-up] { $snag-card-cap } müsste zuerst hoch, liegt aber in der Ablage nie obenauf.
    }
why-reserve-waits-later =
    { $card-cap } der Reserve sitzt später fest. { $snag ->
        [covered] { $snag-card-cap } müsste zuerst hoch, liegt dann aber für immer unter { $snag-blocker-dat }.
       *[never-turns-up] { $snag-card-cap } müsste zuerst hoch, liegt dann aber in der Ablage nie obenauf.
    }

why-foundation = { $card-cap } kommt nie nach oben.
why-hidden-foundation = Eine noch verdeckte Karte kommt nie nach oben.
why-out-of-reach =
    { $card-cap } kommt nie nach oben. { $snag ->
        [covered] { $snag-blocker-cap } liegt darauf und kann nie weg.
        [trapped] In der Ablage liegt immer { $snag-blocker-nom } darauf und ist nie spielbar.
       *[never-turns-up] Die Karte wird in der Ablage nie frei.
    }
why-waits =
    { $card-cap } kommt nie nach oben. { $snag ->
        [covered] { $snag-card-cap } müsste zuerst hoch, liegt aber unter { $snag-blocker-dat }.
        [trapped] { $snag-card-cap } müsste zuerst hoch, doch in der Ablage liegt immer { $snag-blocker-nom } darauf und ist nie spielbar.
       *[never-turns-up] { $snag-card-cap } müsste zuerst hoch, wird aber in der Ablage nie frei.
    }
why-too-late =
    { $card-cap } kommt nie nach oben. { $snag ->
        [covered] Ist { $wanted-nom } oben, liegt { $snag-card-nom } für immer unter { $snag-blocker-dat }.
       *[never-turns-up] Ist { $wanted-nom } oben, wird { $snag-card-nom } in der Ablage nie mehr frei.
    }
