deck-pile =
    { $kind ->
        [foundation] 組札
        [reserve] 予備札（下から順に）
        [columns] 列
       *[stock] 山札（上から順に）
    }
deck-place =
    { $kind ->
        [foundation] 組札
        [reserve-bottom] 予備札の一番下
        [reserve] 予備札の{ $number }枚目
        [reserve-top] 予備札の一番上
        [columns] 列{ $number }
        [stock-top] 山札の一番上
       *[stock] 山札の{ $number }枚目
    }
deck-place-filled = { $label }：{ $card-name }
deck-place-empty = { $label }：空き
deck-grid = 52枚のカード
deck-card-used = { $card-name }、配置済み
deck-count = { $count }/52
deck-complete = 52枚そろいました
deck-check-text = 入力を確認してください
deck-how-to-begin = 実物でその場所にあるカードをタップします。
deck-how-to-correct = 直すときは、その場所をタップします。
deck-how-to-replace = 正しいカードをタップしてください。
deck-swapped = { $card }と{ $top }を入れ替えました。
deck-vacated = { $card }を移したので、{ $label }が空きました。
deck-last-card = 残りの{ $card }は自動で入りました。
deck-cleared = 消去しました。「戻す」で元に戻せます。
button-clear-deck = 消去
button-type-deck = 文字で入力
button-tap-deck = カードで入力
