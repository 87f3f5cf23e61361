level-name =
    { $kind ->
        [easy] Łatwe
        [medium] Średnie
       *[hard] Trudne
    }
stat-lesson = Lekcja
stat-puzzle = Zadanie
button-learn = Naucz się grać
button-next-lesson = Kolejna lekcja
button-try-puzzle = Zrób zadanie
button-next-puzzle = Kolejne zadanie
button-skip-puzzle = Pomiń
button-leave-exercise = Wróć do gry

lesson-follow-arrow = Teraz nie to. Idź za strzałką.
lesson-turn-first = Teraz nie to. Stuknij talię.

lesson-base-title = Wartość bazowa i zapętlenie
lesson-base-start = Na górze leży Q♥, więc wszystkie cztery górne kupki zaczyna dama. Stuknij Q♠, by ją tam posłać.
lesson-base-build = Te kupki to bazy. Każdą układa się rosnąco, do koloru: połóż K♥ na Q♥.
lesson-base-wrap = Po królu idzie as. Połóż A♥ na bazę.
lesson-base-column = Cztery kolumny układa się malejąco, na przemian czerwone i czarne, też w kółko. Połóż K♦ na A♠.
lesson-base-moral = Wygrywasz, gdy 52 karty są na bazach. Każde rozdanie ma swoją wartość bazową: znajdź ją najpierw.

lesson-columns-title = Całe kolumny
lesson-columns-build = Do kolumny pasuje karta o jeden niższa, przeciwnej barwy. Połóż 8♥ na 9♠.
lesson-columns-whole = Kolumnę przenosi się w całości albo wcale. Przenieś 9♠ razem z 8♥ na 10♦.
lesson-columns-again = Każdą lukę od razu zapełnia nowa karta. Teraz to J♣, więc może na niego przejść cała kolumna z 10♦.
lesson-columns-moral = Łączenie kolumn wprowadza do gry nowe karty. Ale przykryta karta czeka, aż te na niej pójdą na bazy.

lesson-reserve-title = Rezerwa i wolne miejsca
lesson-reserve-top = Rezerwa ma na początku 13 kart i gra tylko wierzchnia. Zostały trzy: połóż 8♥ na 9♣.
lesson-reserve-refill = Teraz przenieś 6♦ na 7♣ i zobacz, jak rezerwa zapełnia lukę.
lesson-reserve-last = Q♣ to ostatnia karta rezerwy. Pasuje na K♥.
lesson-reserve-space = Bez rezerwy luki zostają puste. Zrób jedną: przenieś 7♣ na 8♥.
lesson-reserve-fill = Wolne miejsce może zająć tylko wierzchnia karta stosu, dobrana z talii. Dobierz i połóż tam 10♦.
lesson-reserve-moral = Najpierw opróżnij rezerwę. W większości przegranych gier zostają w niej karty.

lesson-stock-title = Przeglądanie talii
lesson-stock-turn = Stuknij talię, czyli zakrytą kupkę w rogu. Trzy karty trafią na stos obok.
lesson-stock-top = Gra tylko wierzchnia. 5♠ zaczyna bazę.
lesson-stock-uncovered = To odsłania 9♥, która pasuje na 10♣.
lesson-stock-look = Patrzenie nic nie kosztuje. Przejrzyj resztę talii, a rząd małych kart ją zapamięta.
lesson-stock-over = Stuknij puste pole, by odwrócić stos. Możesz to robić, ile razy chcesz.
lesson-stock-moral = Kolejność się nie zmienia, a jasne karty wyjdą w następnym obiegu. Dobrzy gracze najpierw raz przeglądają talię.

lesson-skip-title = Pomijanie karty
lesson-skip-take = 6♥ z rezerwy potrzebuje 7♠, która jest siódma w talii i nigdy nie wychodzi. Weź 9♣, a 7♠ będzie szósta.
lesson-skip-turn = Wychodzi co trzecia karta, więc 7♠ wyjdzie w następnym obiegu. Dobierz z talii.
lesson-skip-leave = 4♠ pasuje, ale bez niej 7♠ byłaby piąta i znów przykryta. Pomiń 4♠ i dobieraj aż do 7♠.
lesson-skip-reward = Jest! Połóż 7♠ na 8♦, a na nią 6♥.
lesson-skip-moral = Każda wzięta karta przesuwa wszystkie dalsze. Cała sztuka w Canfieldzie to wiedzieć, którą pominąć.

lesson-ending-title = Końcówka
lesson-ending-turn = Rezerwy już nie ma, a wolne miejsce czeka na właściwą chwilę. Dobierz z talii.
lesson-ending-space = Na bazę musi teraz iść 10♦, a leży pod dwiema kartami. Połóż K♦ na wolne miejsce.
lesson-ending-order = Q♣ może iść na bazę po J♣. Połóż tam obie karty.
lesson-ending-free = 10♦ jest wolna. Połóż resztę na bazy, w razie potrzeby dobierając.
lesson-ending-moral = Wygrana. Trzymaj wolne miejsce, aż pozwoli odsłonić potrzebną kartę. W grze resztę zagra za ciebie „Dokończ”.

puzzle-win = Wygraj.
puzzle-leave-reserve = Zdejmij { $card } z rezerwy.
puzzle-cards-up =
    Zbierz na bazach { $count } { $count ->
        [one] kartę
        [few] karty
       *[many] kart
    }.
puzzle-go-up = Doprowadź { $card } na bazę.
puzzle-has-trap = Nie wystarczy grać tego, co pasuje.
puzzle-solved = Rozwiązane.
puzzle-failed = Teraz już się nie da. { $cause }
puzzle-failed-unexplained = Teraz już się nie da, cokolwiek zagrasz.
puzzle-hint = Spróbuj tak: { $label }.
