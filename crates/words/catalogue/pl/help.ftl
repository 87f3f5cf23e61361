help-title = Jak grać
help-lead =
    { $kind ->
        [even] Przenieś jak najwięcej kart na cztery bazy.
       *[win] Przenieś wszystkie 52 karty na cztery bazy.
    } Grasz w trybie: <b>{ $mode-rules }, { $mode-draw }, { $mode-autoplay }</b>.

help-rules = Zasady
help-foundations-picture = Baza kier: dama, król, as, dwójka
help-foundations = <b>Bazy</b> układa się rosnąco, do koloru. Pierwsza karta wyłożona na bazę wyznacza <i>wartość bazową</i> dla wszystkich czterech, a po królu idzie as. Wiersz pod nimi podaje kolejność w tym rozdaniu. Karta położona na bazie już tam zostaje.
help-starters-picture = Cztery dwójki
help-starters = <b>Bazy</b> układa się rosnąco, do koloru, a na każdej od początku leży { $rank }. Po królu idzie as. Karta położona na bazie już tam zostaje.
help-columns-picture =
    { $kind ->
        [same] Siódemka pik idzie na ósemkę pik
        [any] Czerwony król idzie na kolumnę zakończoną czerwonym asem
       *[colours] Czerwony król idzie na kolumnę zakończoną czarnym asem
    }
help-columns =
    <b>Kolumny</b> układa się malejąco, { $kind ->
        [same] do koloru
        [any] bez względu na kolor
       *[colours] kładąc na przemian karty czerwone i czarne
    }. Tu też kolejność się zapętla: król idzie na asa.
help-runs =
    { $kind ->
        [any-run] Do innej kolumny można przenieść dowolną kartę razem ze wszystkimi, które na niej leżą. Wierzchnia karta może iść na bazę.
       *[whole-column] Na inną kolumnę można przenieść tylko całą kolumnę, nigdy jej część. Wierzchnia karta może iść na bazę.
    }
help-reserve-picture = Wierzchnia karta rezerwy zapełnia pustą kolumnę
help-reserve =
    <b>Rezerwa</b> to { $count } { $count ->
        [one] karta
        [few] karty
       *[many] kart
    }, a grać możesz wierzchnią. { $kind ->
        [no-refill] Wszystkie są odkryte. Pusta kolumna czeka, aż położysz w niej wierzchnią kartę rezerwy lub stosu albo dowolną kartę z kolumny wraz z leżącymi na niej.
        [any-card] Ta karta od razu zapełnia pustą kolumnę. Gdy rezerwa się skończy, na wolne miejsce możesz położyć wierzchnią kartę stosu albo dowolną kartę z kolumny wraz z leżącymi na niej.
       *[waste-card] Ta karta od razu zapełnia pustą kolumnę. Gdy rezerwa się skończy, na wolne miejsce możesz położyć tylko wierzchnią kartę stosu.
    }
help-stock-picture =
    { $count ->
        [1] Jedna karta dobrana z talii
       *[3] Trzy karty dobrane z talii
    }
help-stock =
    { $count ->
        [1] Z <b>talii</b> dobierasz po jednej karcie na <i>stos</i> odrzuconych. Grać możesz jego wierzchnią kartą.
       *[3] Z <b>talii</b> dobierasz po trzy karty na <i>stos</i> odrzuconych. Grać możesz jego wierzchnią kartą.
    }
help-unlimited-passes =
    Gdy talia się skończy, odwróć stos i zacznij kolejny obieg, ile razy chcesz.{ $kind ->
        [either-draw] {" "}Tradycyjnie dobiera się po 3 karty; gra po 1 karcie jest łatwiejsza i dobra do nauki.
       *[fixed] {""}
    }
help-passes =
    { $count ->
        [one] Masz tylko jeden obieg talii.
        [few] Masz w sumie { $count } obiegi, a talia pokazuje, który trwa.
       *[many] Masz w sumie { $count } obiegów, a talia pokazuje, który trwa.
    } Po dobraniu ostatniej karty nadal możesz grać z wierzchu stosu.
help-autoplay-off = <b>Automat</b> jest wyłączony: każda karta czeka na twój ruch.
help-autoplay =
    <b>Automat</b> kładzie wierzchnią kartę rezerwy na bazę, gdy tylko pasuje. { $kind ->
        [waste-plays] Kartę z kolumny lub stosu bierze, gdy to bezpieczne: ma ona wartość bazową lub następną albo wszystkie karty, które można by na niej położyć, są już na bazach.
       *[waste-waits] Kartę z kolumny bierze, gdy to bezpieczne: ma ona wartość bazową lub następną albo wszystkie karty, które można by na niej położyć, są już na bazach. Stos zostawia tobie, bo wzięcie z niego karty zmienia podział dalszych kart na trójki, a to może kosztować wygraną.
    }
help-autoplay-cost = Karty o wartości bazowej zawsze idą na bazy, choć zatrzymanie takiej karty w kolumnie może uratować przegrane rozdanie. W tym trybie przez automat przepada mniej więcej jedno na { $count } spośród rozdań, które bez niego dałoby się wygrać. Możesz go wyłączyć w Ustawieniach.
help-autoplay-can-cost = Czasem kładzie na bazę kartę potrzebną w kolumnie. Możesz go wyłączyć w Ustawieniach.
help-books-differ = Książki różnie podają, które sekwensy wolno w tej grze przenosić, więc możesz znać inne zasady.

help-controls = Sterowanie
help-pointer = Przeciągnij kartę albo stuknij ją, a trafi w najlepsze miejsce. Prawy przycisk myszy kładzie ją na bazę. Gdy <i>Ruch stuknięciem</i> jest wyłączony, stuknij kartę, a potem jej miejsce, albo stuknij dwa razy, by położyć ją na bazę. Cofać i ponawiać możesz bez ograniczeń. „Od nowa” zaczyna to samo rozdanie bez liczenia przegranej, a „Cofnij” odwołuje to, dopóki nie zrobisz ruchu.
help-keys = Na klawiaturze wskaż kupkę, a potem cel: <kbd>W</kbd> <kbd>3</kbd> przenosi kartę ze stosu do kolumny 3. Ta sama kupka dwa razy oznacza najlepsze miejsce. Jeśli można ruszyć kilka kart, przy każdej pojawia się litera.
help-key-stock = Dobierz z talii
help-key-waste-reserve = Stos, rezerwa
help-key-columns = Kolumny
help-key-foundations = Bazy albo „Dokończ”, gdy jest dostępne
help-key-arrows = Przejdź między kupkami; podnieś lub połóż
help-key-escape = Odłóż kartę
help-key-coach = Porada; dobierz do jej karty; Da się wygrać?
help-key-others = Nowa gra; pauza; ta strona

help-coach = Rozdania i trener
help-deals = Wybierz grę i trudność, wpisz numer rozdania lub skopiuj link. Poza kasynem każda trudność oprócz opcji <i>Losowe</i> daje rozdania, które na pewno da się wygrać w twoim trybie.
help-deals-no-peeking = W tym trybie każde da się wygrać bez podglądania: wystarczy od początku stosować się do porad. Rozdanie dnia może wymagać szczęścia.
help-deals-luck = Dowód zakłada znajomość wszystkich kart, więc bez podglądania może być potrzebne szczęście.
help-daily = Rozdanie i zadanie na każdy dzień. Zadanie jest takie samo dla wszystkich, a rozdanie dla grających w tym samym trybie. Wygrywaj każde rozdanie tego samego dnia, by utrzymać serię. Za 7 wygranych dni w miesiącu jest odznaka, za 20 lepsza, a za wszystkie najlepsza. Minione dni można nadrobić.
help-hint = Korzysta tylko z kart już widzianych i podaje powód. Może więc mieć pecha, tak jak ty. Podgląda tylko po użyciu <i>Wróć</i>, by ominąć przegrywający ruch. Gdy czeka na kartę, przycisk <i>Do tej karty</i> dobiera aż do niej. Naciśnij „Porada” jeszcze raz, by obejrzeć plan; twoja gra się nie zmieni.
help-outlook = Sprawdza wszystkie karty, także zakryte. Po odpowiedzi „już nie” przycisk <i>Wróć</i> cofa do ostatniej pozycji, którą dało się wygrać. Po „tak” przycisk <i>Pokaż wygraną</i> rozgrywa ją do końca; gra liczy się wtedy jako rozegrana, ale niewygrana.
help-review = Rysuje wykres twojej szansy na wygraną według kart znanych w każdym ruchu. Czerwone znaczniki to błędy, a puste to szczęście lub pech. Wskazuje ruch, który zaprzepaścił wygraną, i kartę, którą zablokował. <i>Spróbuj znów</i> pozwala poszukać lepszego ruchu, zanim go zobaczysz. Dokładność mówi, jak mało szansy przepadło przez twoje ruchy, a norma to długość krótkiej wygranej. Ostatnie gry są w Statystykach.
help-learn = Sześć krótkich lekcji, rozdział o każdym zwycięskim nawyku i zadania na twoim poziomie. W zadaniu liczy się każda dobra droga, a „Porada” podaje następny krok. Zadania mają osobny ranking, który zmienia tylko pierwsza próba. Nic z tego nie wpływa na twoją grę ani statystyki.
help-own-deck = W „Wyborze rozdań” wprowadź talię, by ją rozegrać, ocenić i przeanalizować, albo skopiuj link do pozycji na stole. Taka gra nie zmienia statystyk.
help-challenge = Z wyniku albo z jednej z ostatnich gier w Statystykach wyślij link ze swoją grą. Druga osoba gra tymi samymi kartami, potem widzi obie gry obok siebie i może odpowiedzieć.
help-tracker = To ustawienie pokazuje widziane dotąd karty talii. Jasne wyjdą w następnym obiegu, a kropki oznaczają te, które wyjdą, jeśli weźmiesz wierzchnią kartę stosu. Stuknij kartę, by dobierać aż do niej lub zobaczyć, jak ją wydobyć.

help-scoring = Punktacja
help-scoring-text = Każda karta na bazie to 5 punktów, więc wygrana daje 260. Gra zaczyna się od pierwszego ruchu, a porzucenie jej dla innego rozdania to przegrana; zamknięcie strony nią nie jest. Wygrana po poradzie lub odpowiedzi programu liczy się jako wygrana <i>z pomocą</i>. Ponowna gra w zapisane rozdanie to trening, który nie zmienia statystyk.
help-medal =
    { $kind ->
        [gold] Wygrana bez pomocy i bez drugiego spojrzenia.
        [silver] Wygrana bez pomocy, po drugim spojrzeniu.
       *[bronze] Wygrana z pomocą.
    }
help-second-look = <i>Drugie spojrzenie</i> to wycofanie, przez „Cofnij” lub „Od nowa”, ruchu, który odkrył zakrytą kartę rezerwy albo, przy ograniczonej liczbie obiegów, nową kartę talii. Jest nim też wcześniejsza gra w to rozdanie. Każde inne cofnięcie nic nie kosztuje.
help-level = Twój poziom
help-rating = Rozdania i gracze mają ranking na jednej skali, a twój jest osobny dla każdego wyboru zasad i dobierania. <i>Na moim poziomie</i> zaczyna od najłagodniejszych rozdań, a potem szuka takich, które powinno się udać wygrać mniej więcej dwa razy na trzy. Skalę wyznaczają gracze symulowani, nie ludzie: ten, który gra wszystko, co pasuje, ma 1000.
help-rating-changes = Liczy się tylko pierwsza próba w rozdaniu z rankingiem: nie w losowym, rozdaniu dnia ani otwartym po numerze. Złoto daje 1, srebro pół, a przegrana 0, i ranking zmienia się o tyle, o ile wynik odbiega od twoich szans. Żadna wygrana go nie obniża, a brąz go nie zmienia. Można go ukryć w ustawieniach.
help-level-by-grade = Ta gra nie ma rankingu. <i>Na moim poziomie</i> zaczyna od łatwych rozdań. Po dwóch wygranych z rzędu bez pomocy idzie o stopień w górę, a po przegranej o stopień w dół.

help-strategy = Strategia
help-habits = Na 100 losowych rozdań symulowany gracz wygrywa { $first }, grając wszystko, co pasuje, a { $last } z tymi nawykami. Przy każdym podano, ile z tych wygranych przepada bez niego. Dotyczy to zasad klasycznych i dobierania po 3 karty.
help-habit-worth = Wygrane na 100: +{ $tenths }
help-joining = Połączenie dwóch kolumn to jeden ze sposobów ruszenia karty z rezerwy. Stawianie go ponad inne nie daje więcej wygranych.

help-history = Historia
help-history-text = Nazwa gry pochodzi od Richarda A. Canfielda, który w 1894 roku przejął Clubhouse w Saratoga Springs w stanie Nowy Jork. Podobno po 1900 roku sprzedawał graczom talię za $50 i płacił $5 za każdą kartę, która trafiła na bazę, więc przy dziesięciu kartach wychodziło się na zero. Michael Keller dowodzi, że naprawdę grano tam w Klondike, a samo Klondike bywało nazywane „Canfield”. W Wielkiej Brytanii ta gra nosi nazwę Demon.
