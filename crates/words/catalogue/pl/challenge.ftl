button-challenge = Rzuć wyzwanie
button-challenge-another = Wyzwij kogoś innego
challenge-deal = Wyzwanie w rozdaniu { $deal }
challenge-sending-note = Druga osoba gra tymi samymi kartami, a twoje ruchy widzi dopiero potem. Wszystko jest w linku.
challenge-name = Twoje imię (opcjonalnie)
challenge-field = Wiadomość do wysłania
button-send = Wyślij
button-copy-to-send = Kopiuj, by wysłać
challenge-too-long = Ta gra ma za dużo ruchów jak na link.
challenge-message =
    { $kind ->
        [answer] Oto moja odpowiedź na twoje wyzwanie w pasjansie Canfield.
       *[challenge] Oto moja gra w pasjansa Canfield. Twoja kolej!
    }
    { $given }
    { $label }
    { $link }
link-broken-challenge = Wyzwanie w nim jest ucięte lub zmienione. Poproś o cały link jeszcze raz.
challenge-title = Wyzwanie
challenge-you = Ty
challenge-friend = Rywal
challenge-player = Gracz { $number }
challenge-won =
    { $kind ->
        [helped] Wygrana z pomocą
       *[unaided] Wygrana
    }
challenge-win = { $label } w { $cause }
challenge-cards-up = { $count } z 52 kart na bazach
challenge-aim =
    { $kind ->
        [gold] Aby to pobić, zdobądź złoto w krótszym czasie.
        [medal] Aby to pobić, zdobądź lepszy medal albo ten sam w krótszym czasie.
        [unaided] Aby to pobić, wygraj bez pomocy w krótszym czasie.
        [helped] Aby to pobić, wygraj bez pomocy albo w krótszym czasie.
       *[cards] Aby to pobić, odłóż na bazy więcej kart, jeśli rozdanie pozwoli.
    }
challenge-hidden = Grasz tymi samymi kartami. Ruchy z drugiej gry pozostają ukryte do końca twojej.
challenge-end-first = Aby porównać gry teraz, musisz zakończyć swoją.
button-end-and-compare = Zakończ i porównaj
button-compare-earlier = Porównaj z moją wcześniejszą grą
challenge-to-beat = Do pobicia: { $label }
challenge-settled = Ta gra już się skończyła, a jej wynik zostaje.
button-compare = Porównaj
challenge-side-by-side = Porównanie
challenge-you-lead = Jesteś górą
challenge-leads = { $label } jest górą
challenge-tie = Remis
challenge-graphs =
    { $kind ->
        [cards] Oczekiwane karty
       *[chance] Szansa na wygraną
    }
challenge-graph-ends = na początku: { $label }; na końcu: { $cause }
challenge-no-graphs = Trener jest niedostępny, więc wykresy są niepełne.
challenge-parting = Gdzie gry się rozeszły
challenge-no-parting = Te same zagrania
challenge-move = { $label } (ruch { $number })
challenge-ended = koniec gry
challenge-game-of = { $label }: { $cause }
challenge-part-here = Tu gry się rozchodzą.
button-step-through = Krok po kroku
button-other-game = Druga gra
challenge-senders-word = Czas i medal w linku podaje nadawca.
challenge-help-sticks = Ponowna gra w to rozdanie liczy się odtąd jako gra z pomocą.
challenge-answer = Twoja odpowiedź
