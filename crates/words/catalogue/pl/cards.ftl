locale = pl-PL
sentence-separator = {". "}
series-separator = {", "}

rank-name =
    { $number ->
        [1] as
        [2] dwójka
        [3] trójka
        [4] czwórka
        [5] piątka
        [6] szóstka
        [7] siódemka
        [8] ósemka
        [9] dziewiątka
        [10] dziesiątka
        [11] walet
        [12] dama
       *[13] król
    }
rank-form-genitive =
    { $number ->
        [1] asa
        [2] dwójki
        [3] trójki
        [4] czwórki
        [5] piątki
        [6] szóstki
        [7] siódemki
        [8] ósemki
        [9] dziewiątki
        [10] dziesiątki
        [11] waleta
        [12] damy
       *[13] króla
    }
rank-form-gender =
    { $number ->
        [1] masculine
        [11] masculine
        [13] masculine
       *[other] feminine
    }
rank-index =
    { $number ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $number }
    }
suit-name =
    { $kind ->
        [clubs] trefl
        [diamonds] karo
        [hearts] kier
       *[spades] pik
    }
card-name = { $rank } { $suit }
spoken-card = { $card-name }
index-of-rank = { $rank-index }

rules-name =
    { $kind ->
        [relaxed] Łagodny
        [superior] Superior
        [storehouse] Magazyn
        [rainbow] Tęcza
        [chameleon] Kameleon
        [casino] Kasyno
       *[classic] Klasyczny
    }
draw-name =
    { $count ->
        [one] po 1 karcie
        [few] po { $count } karty
       *[many] po { $count } kart
    }
autoplay-phrase =
    { $kind ->
        [eager] pełny automat
        [off] bez automatu
       *[safe] ostrożny automat
    }
mode-name = { $mode-rules }, { $mode-draw }, { $mode-autoplay }
grade-name =
    { $kind ->
        [easy] Łatwe
        [medium] Średnie
       *[hard] Trudne
    }
origin-shuffle = Losowe
origin-daily = Rozdanie dnia, { $date }
origin-link = Według numeru
origin-custom = Udostępniona pozycja
