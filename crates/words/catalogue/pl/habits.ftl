habit-name =
    { $kind ->
        [up] Celuj w bazy
        [plan] Planuj od rezerwy
        [spare] Zostaw to, co może poczekać
        [look] Najpierw przejrzyj talię
        [space] Trzymaj wolne miejsce
        [late] Najpierw bierz dalsze karty
       *[count] Zostaw coś do zagrania
    }
habit-rule =
    { $kind ->
        [up] Jeśli nie możesz ruszyć karty z rezerwy, wybierz trzy ruchy, po których najwięcej kart trafi na bazy.
        [plan] Przede wszystkim szukaj sposobu, by ruszyć kartę z rezerwy najwyżej w trzech ruchach.
        [spare] Idź do karty z rezerwy najkrótszą drogą, a inne ruchy zostaw, aż zobaczysz następną.
        [look] Przejrzyj raz całą talię, zanim zagrasz kartę.
        [space] Gdy rezerwa się skończy, wybierz trzy ruchy, które zostawią najwięcej pustych kolumn.
        [late] Z równie dobrych ruchów wybierz ruch na stole, a potem kartę najbliższą końca talii.
       *[count] Unikaj ślepych uliczek, a z dwóch równych dróg do karty z rezerwy wybierz tę, która zostawia w talii więcej kart do zagrania.
    }
habit-why =
    { $kind ->
        [up] Karta na bazie już nigdy nie przeszkadza. Karta dołożona tylko dlatego, że pasuje, zakrywa miejsce, którego może potrzebować inna.
        [plan] Większość przegranych kończy się z kartami w rezerwie. Pomyśl, na co pasuje jej karta albo którą kolumnę da się dla niej zwolnić.
        [spare] Niewykonany ruch wciąż masz w zapasie. Następna karta z rezerwy może potrzebować jego albo miejsca, które by zakrył.
        [look] Dopóki żadna karta nie zostanie wzięta, każdy obieg jest taki sam. Planować da się tylko ze znanymi kartami.
        [space] Wolne miejsce przyjmie każdą kartę ze stosu, więc może odsłonić taką, do której inaczej nie ma dostępu.
        [late] Przy dobieraniu po 3 karty wzięta karta przesuwa tylko te za nią. Wcześniejsze wychodzą jak dotąd.
       *[count] Przy dobieraniu po 3 karty nowe wychodzą tylko wtedy, gdy któraś opuści stos. Gdy żadna nie może, talia nic już nie da.
    }

lapse = { $label }: { $cause }
lapse-plan =
    { $wanted } dało się ruszyć { $count ->
        [1] od razu
        [2] w dwóch ruchach
       *[other] w trzech ruchach
    }, a położenie tam { $card } do tego nie przybliża.
lapse-plan-turn = był sposób, by ruszyć { $wanted }, aż do pominięcia { $card }.
lapse-spare = { $wanted } z rezerwy dało się ruszyć szybciej, nie kładąc tam najpierw { $card }.
lapse-count = położenie tam { $card } zostawia w talii mniej kart do zagrania niż inny sposób na zdjęcie { $wanted } z rezerwy.
lapse-dead-end = położenie tam { $card } szybko prowadzi w ślepą uliczkę.
lapse-look = przy zagraniu { $card } część talii była jeszcze nieznana.
lapse-up = w trzech ruchach inny początek daje więcej kart na bazach niż położenie tam { $card }.
lapse-space = w trzech ruchach inny początek zostawia więcej pustych kolumn niż położenie tam { $card }.
lapse-late = inny ruch mniej narusza talię niż wzięcie { $card }.
