locale = de-DE
sentence-separator = {". "}
series-separator = {", "}

rank-name =
    { $number ->
        [1] Ass
        [11] Bube
        [12] Dame
        [13] König
       *[other] { $number }
    }
rank-index =
    { $number ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $number }
    }
rank-form-acc =
    { $number ->
        [1] das Ass
        [11] den Buben
        [12] die Dame
        [13] den König
       *[other] die { $number }
    }
rank-form-dat =
    { $number ->
        [1] dem Ass
        [11] dem Buben
        [12] der Dame
        [13] dem König
       *[other] der { $number }
    }
rank-form-noun =
    { $number ->
        [1] Ass
        [11] Buben
        [12] Dame
        [13] König
       *[other] { $number }
    }
rank-form-indef =
    { $number ->
        [1] ein
        [11] einen
        [13] einen
       *[other] eine
    }
rank-form-ending =
    { $number ->
        [1] es
        [11] en
        [13] en
       *[other] e
    }
card-form-nom =
    { $rank-number ->
        [1] das
        [11] der
        [13] der
       *[other] die
    } { $given }
card-form-cap =
    { $rank-number ->
        [1] Das
        [11] Der
        [13] Der
       *[other] Die
    } { $given }
card-form-acc =
    { $rank-number ->
        [1] das
        [11] den
        [13] den
       *[other] die
    } { $given }
card-form-dat =
    { $rank-number ->
        [1] dem
        [11] dem
        [13] dem
       *[other] der
    } { $given }
suit-name =
    { $kind ->
        [clubs] Kreuz
        [diamonds] Karo
        [hearts] Herz
       *[spades] Pik
    }
card-name = { $suit }-{ $rank }
spoken-card = { $card-name }
index-of-rank = { $rank-index }

rules-name =
    { $kind ->
        [relaxed] Locker
        [superior] Superior
        [storehouse] Storehouse
        [rainbow] Regenbogen
        [chameleon] Chamäleon
        [casino] Casino
       *[classic] Klassisch
    }
draw-name =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
autoplay-phrase =
    { $kind ->
        [eager] volle Automatik
        [off] ohne Automatik
       *[safe] sanfte Automatik
    }
mode-name = { $mode-rules }, { $mode-draw }, { $mode-autoplay }
grade-name =
    { $kind ->
        [easy] Leicht
        [medium] Mittel
       *[hard] Schwer
    }
origin-shuffle = Zufällig
origin-daily = Tagesspiel, { $date }
origin-link = Nach Nummer
origin-custom = Geteilte Stellung
