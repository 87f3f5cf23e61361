games-title = Wybierz grę
button-other-games = Inne gry
games-note = Szanse dotyczą losowych rozdań i kogoś, kto zna wszystkie karty. „Nowa gra” daje rozdania do wygrania, z wyjątkiem kasyna.
game-name =
    { $kind ->
        [relaxed] Łagodny Canfield
        [superior] Canfield Superior
        [storehouse] Magazyn
        [rainbow] Tęcza
        [chameleon] Kameleon
        [casino] Kasyno pana Canfielda
       *[classic] Canfield
    }
game-summary =
    { $kind ->
        [relaxed] Można przenosić część kolumny.
        [superior] Rezerwa jest odkryta, a wolne miejsca zapełniasz ty.
        [storehouse] Układaj do koloru. Bazy od dwójek, trzy obiegi.
        [rainbow] Kolor dowolny, ale tylko jeden obieg.
        [chameleon] Dowolny kolor i sekwens, trzy kolumny i tylko jeden obieg.
        [casino] $50 za talię, $5 za kartę na bazie, tylko jeden obieg.
       *[classic] Oryginał: opróżnij rezerwę, przeglądając talię, ile razy chcesz.
    }
game-odds =
    { $kind ->
        [at-least] Da się wygrać co najmniej { $tenths }% rozdań
       *[about] Da się wygrać około { $tenths }% rozdań
    }

pass-number = Obieg { $number }/{ $total }
pass-last =
    { $count ->
        [one] 1 obieg
       *[other] Ostatni
    }
notice-last-pass-next = Odwrócenie stosu zaczyna ostatni obieg.
notice-last-pass = Ostatni obieg: pominięta karta nie wyjdzie ponownie.

balance =
    { $kind ->
        [down] −${ $dollars }
        [ahead] +${ $dollars }
       *[even] ${ $dollars }
    }
button-cash-in = Rozlicz
button-break-even = Wyjdę jeszcze na zero?
button-show-break-even = Pokaż jak
notice-payout = Na razie wraca ${ $dollars } z ${ $total } za talię.
notice-no-stakes = Rozdanie wybrane numerem to trening: nie grasz o pieniądze.
outlook-even-already = Tak: koszt talii już się zwrócił.
cash-in-title =
    { $kind ->
        [unstarted] Zagrać treningowo?
        [first] Najpierw rozliczyć grę?
       *[plain] Rozliczyć grę?
    }
cash-in-text =
    { $kind ->
        [unstarted] Kasyno nie pozwala na pomoc. Z nią to rozdanie będzie treningiem, bez opłaty i bez wypłaty.
        [first] Kasyno nie pozwala na cofanie, grę od nowa ani pomoc. Odbierasz ${ $dollars } za obecny stan gry i grasz dalej treningowo.
       *[plain] Odbierasz ${ $dollars } za obecny stan gry. Dalsza gra to trening.
    }
cash-in-yes =
    { $kind ->
        [unstarted] Trenuj
       *[other] Rozlicz
    }
result-cashed-in = Gra rozliczona
result-most-up = Maksimum
result-profit = To daje { $label } przy talii za ${ $total }. „Maksimum” mówi, ile kart dało się zebrać na bazach, znając wszystkie.
bankroll = Saldo
bankroll-title = Saldo w czasie
bankroll-description = Saldo, od zera na początku do { $label } teraz
bankroll-note = Pieniądze na niby, od początku do twojej ostatniej talii.
graph-cards = Prognoza kart: { $tenths }
review-mistake-cards =
    Błąd: ruch { $number } ({ $label }) kosztował średnio { $tenths } { $tenths ->
        [one] kartę
        [few] karty
        [many] kart
       *[other] karty
    }.
review-lost-stake =
    { $kind ->
        [mistake] Błąd: po ruchu { $number } ({ $label }) nie dało się już wyjść na zero.
        [luck] Pech: po ruchu { $number } ({ $label }) nie dało się już wyjść na zero.
       *[unjudged] Po ruchu { $number } ({ $label }) nie dało się już wyjść na zero.
    }
review-swing-cards =
    { $kind ->
        [good] Szczęście: to, co wyszło, podniosło
       *[bad] Pech: to, co wyszło, obniżyło
    } prognozę o { $tenths } { $tenths ->
        [one] kartę
        [few] karty
        [many] kart
       *[other] karty
    }.
retry-costs-cards =
    To kosztuje średnio { $tenths } { $tenths ->
        [one] kartę
        [few] karty
        [many] kart
       *[other] karty
    }.

help-stakes = Pieniądze
help-stakes-text = Talia kosztuje $50, płatne przy pierwszym ruchu. Każda karta na bazie, także pierwsza, daje $5, gdy wygrasz, rozliczysz lub opuścisz grę, więc przy dziesięciu kartach wychodzisz na zero. Saldo znajdziesz w Statystykach; to pieniądze na niby. Każde rozdanie jest losowe, a rozdanie dnia to zwykły Canfield.
help-stakes-coach = Pierwsze cofnięcie, gra od nowa lub pomoc rozlicza grę (po potwierdzeniu) i dalej grasz treningowo. Rozdanie wybrane numerem to też trening. Porady, wykres i dokładność opierają się tu na liczbie kart na bazach, a program odpowiada na pytanie <i>Wyjdę jeszcze na zero?</i>
help-relative-first =
    { $kind ->
        [storehouse] Dokładanie nigdy tu nie szkodzi: karta ma tylko jedno miejsce i idzie na bazę tuż przed tą, na której leży.
        [rainbow] Nie wystarczy, że karta pasuje. Każda dołożona obniża kolumnę, a niska kolumna niewiele już przyjmie.
        [chameleon] Przy trzech kolumnach liczy się każda dołożona karta. Niech jedna kolumna kończy się wysoko.
        [casino] Dziesięć kart to po dwie lub trzy w kolorze, więc liczą się głównie najniższe wartości tego rozdania.
       *[superior] Zanim zagrasz, przejrzyj raz talię. Potem nic już nie jest ukryte.
    }
help-relative-second =
    { $kind ->
        [storehouse] Gdy rezerwa się skończy, o grze decydują wolne miejsca. Dawaj je kartom, za którymi wkrótce pójdą inne.
        [rainbow] Staraj się nie zakopywać niskich kart w stosie. Wysoka może tam czekać do końca.
        [chameleon] Przenieś część kolumny na inną kartę tej samej wartości, by odsłonić tę, która może iść na bazę.
        [casino] Bierz niską kartę od razu, jeśli gdziekolwiek pasuje: drugi raz jej nie zobaczysz.
       *[superior] Czytaj rezerwę od góry i zachowuj karty, na które trzeba będzie ją wykładać.
    }
help-relative-third =
    { $kind ->
        [storehouse] W każdym obiegu bierz, ile się da. W ostatnim użyj wolnych miejsc, by wydobyć niskie karty ze stosu.
        [rainbow] Łącz kolumny, kiedy tylko możesz: to ściąga kartę z rezerwy, często wyższą.
        [chameleon] Rezerwa ma pierwszeństwo. Bierz kartę ze stosu, gdy prowadzi do karty z rezerwy albo jest niska.
        [casino] Najpierw graj z rezerwy i łącz kolumny. Każda odkryta karta rezerwy może przynieść wypłatę.
       *[superior] Wolne miejsce jest warte więcej niż karta zdjęta z rezerwy. Zajmuj je tylko wtedy, gdy wiesz, jak je odzyskać.
    }
