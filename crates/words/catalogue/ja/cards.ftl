locale = ja-JP
sentence-separator = 。
series-separator = 、

rank-name =
    { $number ->
        [1] エース
        [11] ジャック
        [12] クイーン
        [13] キング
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
suit-name =
    { $kind ->
        [clubs] クラブ
        [diamonds] ダイヤ
        [hearts] ハート
       *[spades] スペード
    }
card-name = { $suit }の{ $rank }
spoken-card = { $card-name }
index-of-rank = { $rank-index }

rules-name =
    { $kind ->
        [relaxed] ゆるめ
        [superior] スーペリア
        [storehouse] ストアハウス
        [rainbow] レインボー
        [chameleon] カメレオン
        [casino] カジノ
       *[classic] 標準
    }
draw-name = { $count }枚ずつ
autoplay-phrase =
    { $kind ->
        [eager] 積極的な自動上げ
        [off] 自動上げなし
       *[safe] 慎重な自動上げ
    }
mode-name = { $mode-rules }・{ $mode-draw }・{ $mode-autoplay }
grade-name =
    { $kind ->
        [easy] 初級
        [medium] 中級
       *[hard] 上級
    }
origin-shuffle = ランダム
origin-daily = 日替わり、{ $date }
origin-link = 番号指定
origin-custom = 共有された局面
