why-reserve = { $card-cap } nunca podrá salir de la reserva.
why-hidden-reserve = Una carta que no habías visto nunca podrá salir de la reserva.

why-no-parent =
    { $card-cap } no sale de la reserva sin { $kind ->
        [red] { $rank-red }
       *[black] { $rank-black }
    }. { $cause }
why-no-parent-later =
    Aunque asome, { $card-the } no saldrá de la reserva sin { $kind ->
        [red] { $rank-red }
       *[black] { $rank-black }
    }. { $cause }
why-one-parent =
    { $snag ->
        [up] { $snag-card-cap } ya subió.
        [buried] { $snag-card-cap } está debajo.
        [covered] { $snag-blocker-cap } llega antes { $snag-card-to }.
        [no-place] { $snag-card-cap } no tiene sitio en las columnas.
       *[never-turns-up] { $snag-card-cap } nunca asoma en el descarte.
    }
why-parents-alike =
    { $snag ->
        [up] Ambas cartas ya subieron.
        [buried] Ambas cartas están debajo.
        [no-place] Ninguna de esas cartas tiene sitio en las columnas.
       *[never-turns-up] Ninguna de esas cartas asoma en el descarte.
    }
why-parents =
    { $snag ->
        [up] { $snag-card-cap } ya subió
        [buried] { $snag-card-cap } está debajo
        [covered] { $snag-blocker-cap } llega antes { $snag-card-to }
        [no-place] { $snag-card-cap } no tiene sitio en las columnas
       *[never-turns-up] { $snag-card-cap } nunca asoma en el descarte
    } y { $twin ->
        [up] { $twin-card-the } ya subió.
        [buried] { $twin-card-the } sigue dentro de la reserva.
        [covered] { $twin-blocker-the } llega antes { $twin-card-to }.
        [no-place] { $twin-card-the } no tiene sitio en las columnas.
       *[never-turns-up] { $twin-card-the } nunca asoma en el descarte.
    }

why-no-space-by-moving =
    { $card-cap } no sale de la reserva sin un hueco. { $top-cap } lo abriría pasando { $snag-card-to }, { $snag ->
        [up] que ya subió.
        [buried] que está en la reserva.
        [covered] que ya tiene encima { $snag-blocker-the }.
        [no-place] que no tiene sitio en las columnas.
       *[never-turns-up] que nunca asoma en el descarte.
    }
why-no-space-by-going-up =
    { $card-cap } no sale de la reserva sin un hueco. { $top-cap } lo abriría subiendo tras { $snag-card-the }, { $snag ->
        [buried] que está en la reserva.
        [covered] que queda para siempre bajo { $snag-blocker-the }.
       *[never-turns-up] que nunca asoma en el descarte.
    }

why-missed =
    { $card-cap } no sale de la reserva. { $snag ->
        [up] Para salir, había que apilar sobre { $snag-card-the }, que ya subió.
        [covered] Para salir, había que apilar sobre { $snag-card-the }, que ya tiene encima { $snag-blocker-the }.
       *[never-turns-up] Para salir, había que jugar { $snag-card-the }, que ya nunca asoma en el descarte.
    }
why-hidden-missed =
    Una carta oculta se atasca. { $snag ->
        [up] Para salir, había que apilar sobre { $snag-card-the }, que ya subió.
        [covered] Para salir, había que apilar sobre { $snag-card-the }, que ya tiene encima { $snag-blocker-the }.
       *[never-turns-up] Para salir, había que jugar { $snag-card-the }, que ya nunca asoma en el descarte.
    }

why-reserve-waits =
    { $card-cap } no sale de la reserva. { $snag ->
        [buried] Tiene debajo { $snag-card-the }, que debe subir antes.
        [covered] Para subir necesita { $snag-card-the }, que queda para siempre bajo { $snag-blocker-the }.
       *[never-turns-up] Para subir necesita { $snag-card-the }, que nunca asoma en el descarte.
    }
why-reserve-waits-later =
    Aunque asome, { $card-the } no saldrá de la reserva. { $snag ->
        [covered] Para subir necesita { $snag-card-the }, que ya estará para siempre bajo { $snag-blocker-the }.
       *[never-turns-up] Para subir necesita { $snag-card-the }, que para entonces ya no asomará en el descarte.
    }

why-foundation = { $card-cap } nunca podrá subir.
why-hidden-foundation = Una carta que no habías visto nunca podrá subir.
why-out-of-reach =
    { $card-cap } nunca podrá subir. { $snag ->
        [covered] Está debajo { $snag-blocker-of }, que nunca se moverá.
        [trapped] En el descarte siempre queda bajo { $snag-blocker-the }, que nunca se podrá jugar.
       *[never-turns-up] Nunca asoma en el descarte.
    }
why-waits =
    { $card-cap } nunca podrá subir. { $snag ->
        [covered] { $snag-blocker-cap } tapa { $snag-card-the }, que debe subir antes.
        [trapped] Necesita { $snag-card-the }, que en el descarte siempre queda bajo { $snag-blocker-the }, una carta que nunca se podrá jugar.
       *[never-turns-up] Necesita { $snag-card-the }, que nunca asoma en el descarte.
    }
why-too-late =
    { $card-cap } nunca podrá subir. { $snag ->
        [covered] Cuando suba { $wanted-the }, { $snag-blocker-the } tapará { $snag-card-the } para siempre.
       *[never-turns-up] Cuando suba { $wanted-the }, { $snag-card-the } ya no asomará en el descarte.
    }
