why-reserve = { $card } nigdy nie zejdzie z rezerwy.
why-hidden-reserve = Zakryta wtedy karta nigdy nie zejdzie z rezerwy.

why-no-parent =
    { $card } nie zejdzie z rezerwy bez { $kind ->
        [red] { $rank-gender ->
            [masculine] czerwonego
           *[feminine] czerwonej
        }
       *[black] { $rank-gender ->
            [masculine] czarnego
           *[feminine] czarnej
        }
    } { $rank-genitive }. { $cause }
why-no-parent-later =
    { $card } po odkryciu nie zejdzie z rezerwy bez { $kind ->
        [red] { $rank-gender ->
            [masculine] czerwonego
           *[feminine] czerwonej
        }
       *[black] { $rank-gender ->
            [masculine] czarnego
           *[feminine] czarnej
        }
    } { $rank-genitive }. { $cause }
why-one-parent =
    { $snag ->
        [up] { $snag-card } jest już na bazie.
        [buried] { $snag-card } leży głębiej w rezerwie.
        [covered] Na { $snag-card } wcześniej trafia { $snag-blocker }.
        [no-place] { $snag-card } nie znajdzie miejsca w kolumnie.
       *[never-turns-up] { $snag-card } nigdy nie wyjdzie na wierzch stosu.
    }
why-parents-alike =
    { $snag ->
        [up] Obie karty są już na bazach.
        [buried] Obie karty leżą głębiej.
        [no-place] Żadna z tych kart nie trafi do kolumny.
       *[never-turns-up] Żadna z tych kart nie wyjdzie na wierzch stosu.
    }
why-parents =
    { $snag ->
        [up] { $snag-card } jest już na bazie
        [buried] { $snag-card } leży głębiej w rezerwie
        [covered] Na { $snag-card } wcześniej trafia { $snag-blocker }
        [no-place] { $snag-card } nie znajdzie miejsca w kolumnie
       *[never-turns-up] { $snag-card } nie wyjdzie na wierzch stosu
    }, a { $twin ->
        [up] { $twin-card } jest już na bazie.
        [buried] { $twin-card } leży głębiej w rezerwie.
        [covered] na { $twin-card } wcześniej trafia { $twin-blocker }.
        [no-place] { $twin-card } nie znajdzie miejsca w kolumnie.
       *[never-turns-up] { $twin-card } nie wyjdzie na wierzch stosu.
    }

why-no-space-by-moving =
    { $card } nie zejdzie z rezerwy bez wolnego miejsca. Dałoby je przeniesienie { $top } na kartę { $snag-card }, { $snag ->
        [up] która jest już na bazie.
        [buried] która jest w rezerwie.
        [covered] na której leży już { $snag-blocker }.
        [no-place] która nie trafi do kolumny.
       *[never-turns-up] która nie wyjdzie na wierzch stosu.
    }
why-no-space-by-going-up =
    { $card } nie zejdzie z rezerwy bez wolnego miejsca. { $top } może je zwolnić, idąc na bazę po karcie { $snag-card }, { $snag ->
        [buried] która jest w rezerwie.
        [covered] którą na stałe przykrywa { $snag-blocker }.
       *[never-turns-up] która nie wyjdzie na wierzch stosu.
    }

why-missed =
    { $card } nie zejdzie z rezerwy. { $snag ->
        [up] Trzeba by do tego dołożyć kartę na { $snag-card }, a { $snag-card } jest już na bazie.
        [covered] Trzeba by do tego dołożyć kartę na { $snag-card }, a tam leży już { $snag-blocker }.
       *[never-turns-up] Trzeba by do tego zagrać kartę { $snag-card }, która nie wyjdzie już na wierzch stosu.
    }
why-hidden-missed =
    Zakryta wtedy karta nie zejdzie z rezerwy. { $snag ->
        [up] Trzeba by do tego dołożyć kartę na { $snag-card }, a { $snag-card } jest już na bazie.
        [covered] Trzeba by do tego dołożyć kartę na { $snag-card }, a tam leży już { $snag-blocker }.
       *[never-turns-up] Trzeba by do tego zagrać kartę { $snag-card }, która nie wyjdzie już na wierzch stosu.
    }

why-reserve-waits =
    { $card } nie zejdzie z rezerwy. { $snag ->
        [buried] Blokuje kartę { $snag-card }, która musi iść na bazę wcześniej.
        [covered] By iść na bazę, potrzebuje karty { $snag-card }, którą na stałe przykrywa { $snag-blocker }.
       *[never-turns-up] By iść na bazę, potrzebuje karty { $snag-card }, która nie wyjdzie na wierzch stosu.
    }
why-reserve-waits-later =
    { $card } po odkryciu nie zejdzie z rezerwy. { $snag ->
        [covered] By iść na bazę, potrzebuje karty { $snag-card }, którą wtedy już na stałe przykryje { $snag-blocker }.
       *[never-turns-up] By iść na bazę, potrzebuje karty { $snag-card }, która wtedy już nie wyjdzie na wierzch stosu.
    }

why-foundation = { $card } nie trafi już na bazę.
why-hidden-foundation = Zakryta wtedy karta nie trafi już na bazę.
why-out-of-reach =
    { $card } nigdy nie trafi na bazę. { $snag ->
        [covered] Na tej karcie leży { $snag-blocker } i nigdy z niej nie zejdzie.
        [trapped] W stosie zawsze leży pod kartą { $snag-blocker }, której nie da się zagrać.
       *[never-turns-up] Nie wyjdzie na wierzch stosu.
    }
why-waits =
    { $card } nigdy nie trafi na bazę. { $snag ->
        [covered] { $snag-blocker } blokuje kartę { $snag-card }, która musi tam iść wcześniej.
        [trapped] Potrzebuje karty { $snag-card }, która w stosie zawsze leży pod { $snag-blocker }, a tej karty nie da się zagrać.
       *[never-turns-up] Potrzebuje karty { $snag-card }, która nie wyjdzie na wierzch stosu.
    }
why-too-late =
    { $card } nigdy nie trafi na bazę. { $snag ->
        [covered] Gdy trafi tam { $wanted }, na { $snag-card } będzie już na stałe leżeć { $snag-blocker }.
       *[never-turns-up] Gdy trafi tam { $wanted }, { $snag-card } nie wyjdzie już na wierzch stosu.
    }
