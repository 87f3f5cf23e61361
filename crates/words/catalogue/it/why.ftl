why-reserve = { $card-cap } non potrà mai lasciare la riserva.
why-hidden-reserve = Una carta che non avevi visto non potrà mai lasciare la riserva.

why-no-parent =
    { $card-cap } della riserva è bloccat{ $card-o } senza { $rank-a } { $kind ->
        [red] ross{ $rank-o }
       *[black] ner{ $rank-o }
    }. { $cause }
why-no-parent-later =
    Quando uscirà, { $card-the } della riserva sarà bloccat{ $card-o } senza { $rank-a } { $kind ->
        [red] ross{ $rank-o }
       *[black] ner{ $rank-o }
    }. { $cause }
why-one-parent =
    { $snag ->
        [up] { $snag-card-cap } è già in base.
        [buried] { $snag-card-cap } è sepolt{ $snag-card-o } lì sotto.
        [covered] { $snag-blocker-cap } arriva prima { $snag-card-on }.
        [no-place] { $snag-card-cap } non trova posto in colonna.
       *[never-turns-up] { $snag-card-cap } non arriva mai in cima al pozzo.
    }
why-parents-alike =
    { $snag ->
        [up] Le due carte sono salite.
        [buried] Le due carte sono lì sotto.
        [no-place] Le due carte non trovano posto in colonna.
       *[never-turns-up] Le due carte non arrivano mai in cima al pozzo.
    }
why-parents =
    { $snag ->
        [up] { $snag-card-cap } è già in base
        [buried] { $snag-card-cap } è sepolt{ $snag-card-o } lì sotto
        [covered] { $snag-blocker-cap } arriva prima { $snag-card-on }
        [no-place] { $snag-card-cap } non trova posto in colonna
       *[never-turns-up] { $snag-card-cap } non è mai in cima al pozzo
    } e { $twin ->
        [up] { $twin-card-the } è già in base.
        [buried] { $twin-card-the } è sepolt{ $twin-card-o } nella riserva.
        [covered] { $twin-blocker-the } arriva prima { $twin-card-on }.
        [no-place] { $twin-card-the } non trova posto in colonna.
       *[never-turns-up] { $twin-card-the } non è mai in cima al pozzo.
    }

why-no-space-by-moving =
    { $card-cap } della riserva è bloccat{ $card-o } senza uno spazio. { $top-cap } lo aprirebbe andando { $snag-card-on }, { $snag ->
        [up] che è già in base.
        [buried] che è nella riserva.
        [covered] che ha già sopra { $snag-blocker-the }.
        [no-place] che non trova posto in colonna.
       *[never-turns-up] che non è mai in cima al pozzo.
    }
why-no-space-by-going-up =
    { $card-cap } della riserva è bloccat{ $card-o } senza uno spazio. { $top-cap } lo aprirebbe salendo dopo { $snag-card-the }, { $snag ->
        [buried] che è nella riserva.
        [covered] che resta per sempre sotto { $snag-blocker-the }.
       *[never-turns-up] che non è mai in cima al pozzo.
    }

why-missed =
    { $card-cap } della riserva è bloccat{ $card-o }. { $snag ->
        [up] Per liberarl{ $card-o } serve giocare { $snag-card-on }, che ormai è in base.
        [covered] Per liberarl{ $card-o } serve giocare { $snag-card-on }, che ormai ha sopra { $snag-blocker-the }.
       *[never-turns-up] Per liberarl{ $card-o } serve giocare { $snag-card-the }, che ormai non arriva più in cima al pozzo.
    }
why-hidden-missed =
    Una carta nascosta è bloccata. { $snag ->
        [up] Per liberarla serve giocare { $snag-card-on }, che ormai è in base.
        [covered] Per liberarla serve giocare { $snag-card-on }, che ormai ha sopra { $snag-blocker-the }.
       *[never-turns-up] Per liberarla serve giocare { $snag-card-the }, che ormai non arriva più in cima al pozzo.
    }

why-reserve-waits =
    { $card-cap } della riserva è bloccat{ $card-o }. { $snag ->
        [buried] Ha sotto { $snag-card-the }, che deve salire prima.
        [covered] Per salire ha bisogno { $snag-card-of }, che resta per sempre sotto { $snag-blocker-the }.
       *[never-turns-up] Per salire ha bisogno { $snag-card-of }, che non arriva mai in cima al pozzo.
    }
why-reserve-waits-later =
    Quando esce, { $card-the } della riserva è bloccat{ $card-o }. { $snag ->
        [covered] Per salire ha bisogno { $snag-card-of }, che a quel punto è per sempre sotto { $snag-blocker-the }.
       *[never-turns-up] Per salire ha bisogno { $snag-card-of }, che a quel punto non arriva più in cima al pozzo.
    }

why-foundation = { $card-cap } non salirà mai.
why-hidden-foundation = Una carta che non avevi visto non salirà mai.
why-out-of-reach =
    { $card-cap } non salirà mai. { $snag ->
        [covered] Ha sopra { $snag-blocker-the }, che non potrà mai spostarsi.
        [trapped] Nel pozzo è sempre sotto { $snag-blocker-the }, che non si potrà mai giocare.
       *[never-turns-up] Non arriva mai in cima al pozzo.
    }
why-waits =
    { $card-cap } non salirà mai. { $snag ->
        [covered] { $snag-blocker-cap } blocca { $snag-card-the }, che deve salire prima.
        [trapped] Ha bisogno { $snag-card-of }, che nel pozzo è sempre sotto { $snag-blocker-the }, una carta che non si potrà mai giocare.
       *[never-turns-up] Ha bisogno { $snag-card-of }, che non arriva mai in cima al pozzo.
    }
why-too-late =
    { $card-cap } non salirà mai. { $snag ->
        [covered] Una volta salit{ $wanted-o } { $wanted-the }, { $snag-blocker-the } copre per sempre { $snag-card-the }.
       *[never-turns-up] Una volta salit{ $wanted-o } { $wanted-the }, { $snag-card-the } non arriva più in cima al pozzo.
    }
