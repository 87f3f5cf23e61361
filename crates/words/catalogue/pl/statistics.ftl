figure-played = Rozegrane gry
figure-won = Wygrane gry
figure-win-rate = Procent wygranych
figure-current-streak = Obecna seria
figure-best-streak = Najlepsza seria
figure-best-time = Najlepszy czas
figure-fewest-moves = Najmniej ruchów
figure-average-time = Średni czas
figure-average-cards-up = Średnio kart na bazach
figure-decimal = { $tenths }
figure-number = { $number }
figure-percent = { $percent }%
figure-none = –
bests-note = Rekordy czasu i ruchów dotyczą gier bez pomocy i bez zaczynania od nowa. Średni czas dotyczy gier wygranych.
rating-title = Twój ranking
rating-highest = Najwyższy
rating-description = Ranking, od { $first } na początku do { $last } teraz
rating-none = Jeszcze bez rankingu. Powstaje z nowych rozdań na twoim poziomie oraz łatwych, średnich i trudnych.
accuracy-title = Dokładność
accuracy-description = Dokładność, od { $first } na początku do { $last } teraz
accuracy-note = Twoje ostatnie gry w skali od 0 do 100: im mniej straconej szansy, tym wyżej. Średnia ze wszystkich to { $number }.
trend-title = Procent wygranych w czasie
trend-description = Procent wygranych, od { $first }% na początku do { $last }% teraz
trend-note =
    Od pierwszej gry do ostatniej, liczony za każdym razem z { $count } { $count ->
        [one] gry
       *[other] gier
    }.
split-title = Według rozdania i pomocy
split-games = Gry
split-won = Wygrane
split-dailies = Rozdania dnia
split-other-deals = Inne rozdania
split-without-help = Bez pomocy
split-with-help = Z pomocą
split-tally = { $count } z { $total }

recent-title = Ostatnie gry
recent-won = Wygrana
recent-lost = Przegrana
recent-deal = Rozdanie { $deal } · { $label }
recent-details =
    { $date } · { $time } · { $count } { $count ->
        [one] ruch
        [few] ruchy
       *[many] ruchów
    }{ $kind ->
        [help] {" "}· z pomocą
       *[alone] {""}
    }
button-show-all = Pokaż wszystkie ({ $count })
button-replay = Powtórz
review-deal = Analiza rozdania { $deal }
replay-deal = Powtórz rozdanie { $deal }

data-title = Twoje dane
data-note = Wszystko jest zapisane tylko w tej przeglądarce. Eksport tworzy jeden plik ze statystykami, ustawieniami i bieżącą grą. Import dołącza dane z takiego pliku, o rozmiarze do { $number } MB.
button-export = Eksport
button-import = Import
button-reset = Wyzeruj
exported = Przekazano przeglądarce jako { $file }. Sprawdź, czy plik jest wśród pobranych.
export-refused = Przeglądarka odmówiła pobrania pliku.
importing = Importowanie…
imported =
    Zaimportowano { $count } { $count ->
        [one] nową grę
        [few] nowe gry
       *[many] nowych gier
    }.
imported-not-saved =
    Pamięć jest zablokowana lub pełna: zapisano { $count } z { $total ->
        [one] 1 nowej gry
       *[other] { $total } nowych gier
    }. Reszta zniknie po zamknięciu tej strony, więc zachowaj plik.
import-not-saved = Pamięć jest zablokowana lub pełna, więc część danych z pliku zniknie po zamknięciu tej strony. Zachowaj plik.
imported-game = Gra z pliku jest na stole.
imported-settings = Obowiązują ustawienia z pliku.
import-kept-game = Twoja gra zostaje na stole.
import-kept-settings = Twoje ustawienia zostają.
import-refused = { $cause } Nic nie zmieniono.
import-too-large = Plik przekracza limit { $number } MB.
import-unreadable = Nie udało się odczytać pliku.
import-empty = Plik jest pusty.
import-not-ours = To nie jest plik wyeksportowany z gry Canfield.
import-newer = Ten plik pochodzi z nowszej wersji gry Canfield. Zaktualizuj grę, by go zaimportować.
import-cut-short = Plik jest ucięty: brakuje jego końca.
import-damaged-field = Plik jest uszkodzony: { $given }.
import-damaged-version = Plik jest uszkodzony: nie ma wersji { $number }.
import-damaged-record = Plik jest uszkodzony: gra { $key } ma niemożliwą datę lub liczbę.
import-damaged-moves = Plik jest uszkodzony: nie da się odtworzyć ruchów gry { $key }.
import-too-many-lines = Plik jest uszkodzony: zawiera ruchy zbyt wielu gier.
