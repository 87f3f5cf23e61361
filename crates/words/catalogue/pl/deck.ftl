deck-pile =
    { $kind ->
        [foundation] Baza
        [reserve] Rezerwa, od spodu
        [columns] Kolumny
       *[stock] Talia, od wierzchu
    }
deck-place =
    { $kind ->
        [foundation] Baza
        [reserve-bottom] Rezerwa, spodnia karta
        [reserve] Rezerwa, karta { $number }
        [reserve-top] Rezerwa, wierzchnia karta
        [columns] Kolumna { $number }
        [stock-top] Talia, wierzchnia karta
       *[stock] Talia, karta { $number }
    }
deck-place-filled = { $label }: { $card-name }
deck-place-empty = { $label }: pusto
deck-grid = Wszystkie 52 karty
deck-card-used = { $card-name }, już na stole
deck-count = { $count }/52
deck-complete = Talia jest kompletna
deck-check-text = Sprawdź tekst
deck-how-to-begin = Stuknij kartę, która leży tam na twoim stole.
deck-how-to-correct = Aby poprawić kartę, stuknij jej miejsce.
deck-how-to-replace = Stuknij kartę, która powinna tam leżeć.
deck-swapped = { $card } i { $top } zamieniają się miejscami.
deck-vacated = { $card } zostawia puste miejsce: { $label }.
deck-last-card = Ostatnia karta, { $card }, trafia na miejsce sama.
deck-cleared = Wyczyszczono. „Cofnij” przywraca karty.
button-clear-deck = Wyczyść
button-type-deck = Wpisz lub wklej
button-tap-deck = Wybierz karty
