pile-stock = 山札{ $count }枚
pile-stock-turn-over = 山札0枚、捨て札を裏返します
pile-reserve = 予備札{ $count }枚、一番上は{ $top-name }
pile-reserve-open = 予備札{ $count }枚、一番上は{ $top-name }、その下は{ $cards }
pile-stock-with-pass = { $label }。{ $cause }
pile-reserve-empty = 予備札0枚
pile-waste = 捨て札{ $count }枚、一番上は{ $top-name }
pile-waste-fanned = 捨て札{ $count }枚、一番上は{ $top-name }、その下は{ $cards }
pile-waste-empty = 捨て札、なし
pile-column = 列{ $pile-number }：{ $cards }
pile-column-empty = 列{ $pile-number }、空き
pile-foundation = { $suit }の組札、{ $count }枚、{ $rank }まで
pile-foundation-empty = { $suit }の組札、なし、{ $rank }から始めます

said-move =
    { $play ->
        [up] { $play-card-name }を組札へ
        [build] { $play-card-name }を列{ $play-column }へ
       *[turn] 捨て札を裏返しました
    }
said-run = { $card-name }とほか{ $count }枚を列{ $pile-number }へ
said-packet = { $top-name }、その下は{ $all }
said-turns = { $count }回めくりました
said-refill = { $card-name }が列{ $pile-number }を埋めます
said-goes-up = { $card-name }が上がります
said-many-go-up = { $count }枚が上がります
said-top =
    { $pile ->
        [reserve] 予備札：{ $top-name }
        [column] 列{ $pile-number }：{ $top-name }
       *[waste] 捨て札：{ $top-name }
    }
said-empty =
    { $pile ->
        [reserve] 予備札：なし
        [column] 列{ $pile-number }：空き
       *[waste] 捨て札：なし
    }
said-new-deal = 新しい配札です。ベースは{ $rank }です
said-undone =
    { $play ->
        [up] 取り消し：{ $play-card-name }を組札へ
        [build] 取り消し：{ $play-card-name }を列{ $play-column }へ
       *[turn] 取り消し：山札をめくる
    }
said-turns-undone = 取り消し：山札を{ $count }回めくる
said-restart-undone = 取り消し：再挑戦
said-at-move =
    { $number ->
        [0] 最初の局面です
       *[other] { $number }手目です
    }
said-back-in-game = ゲームに戻りました
said-other-window = 別のウィンドウでゲームが変更されました
said-finishing = 最後の{ $count }枚が上がります
said-hint =
    { $play ->
        [up] ヒント：{ $play-card-name }を組札へ
        [build] ヒント：{ $play-card-name }を列{ $play-column }へ
       *[turn] ヒント：山札をめくる
    }

said-picked-up =
    { $count ->
        [0] { $card-name }を持ちました
       *[other] { $card-name }とほか{ $count }枚を持ちました
    }
said-fits = { $any }に置けます
said-fits-nowhere = 置ける場所はありません
said-target =
    { $pile ->
        [column] 列{ $pile-number }
       *[foundation] 組札
    }
said-choice =
    { $count ->
        [0] { $card-name }：{ $key }を押すか、上下キーで別のカードを選びます
       *[other] { $card-name }とほか{ $count }枚：{ $key }を押すか、上下キーで別のカードを選びます
    }
said-put-back = 元の場所に置きました

tracker = これまでに見た山札のカード、次の周の順番
tracked-turns-up = { $card-name }、出ます
tracked-if-taken = { $card-name }、捨て札の一番上を取った場合だけ出ます
tracked-unless-taken = { $card-name }、捨て札の一番上を取らなければ出ます
tracked-can-leave = { $card-name }、埋もれた札を出すために使えます
said-can-leave = 出せる札：{ $all }
tracked-unseen = 未確認
tracked-unseen-turns-up = 未確認、出ます
tracker-key-next-pass = 次の周で出る
tracker-key-to-come = これから出る
tracker-key-on-top = 今の一番上
tracker-key-if-taken = 一番上を取ると出る
tracker-key-can-leave = 出せる札
