games-title = ゲームの選択
button-other-games = 他のゲーム
games-note = 割合は、ランダムな配札で全カードが分かっている場合のものです。「新規」では、カジノを除いて勝てる配札が出ます。
game-name =
    { $kind ->
        [relaxed] ゆるめのキャンフィールド
        [superior] スーペリア・キャンフィールド
        [storehouse] ストアハウス
        [rainbow] レインボー
        [chameleon] カメレオン
        [casino] キャンフィールド氏のカジノ
       *[classic] キャンフィールド
    }
game-summary =
    { $kind ->
        [relaxed] 列の一部も動かせます。
        [superior] 予備札は表向きで、空きは自分で埋めます。
        [storehouse] 同じマークで重ねます。組札は2から、山札は3周です。
        [rainbow] マークは自由で、山札は1周だけです。
        [chameleon] マークも動かす範囲も自由。3列で、山札は1周だけです。
        [casino] 1組$50、1枚上がると$5。山札は1周だけです。
       *[classic] 元祖のルールです。山札を何周でもめくり、予備札をなくします。
    }
game-odds =
    { $kind ->
        [at-least] { $tenths }%以上の配札で勝てます
       *[about] 約{ $tenths }%の配札で勝てます
    }

pass-number = { $number }/{ $total }周目
pass-last =
    { $count ->
        [1] 1周のみ
       *[other] 最終周
    }
notice-last-pass-next = 捨て札を裏返すと、最終周に入ります。
notice-last-pass = 最終周です。見送ったカードは、もう回ってきません。

balance =
    { $kind ->
        [down] −${ $dollars }
        [ahead] +${ $dollars }
       *[even] ${ $dollars }
    }
button-cash-in = 精算
button-break-even = まだ元は取れる？
button-show-break-even = 手順を見る
notice-payout = 1組${ $total }で、今の配当は${ $dollars }です。
notice-no-stakes = 番号で開いた配札は練習なので、お金は賭けません。
outlook-even-already = すでに元は取れています。
cash-in-title =
    { $kind ->
        [unstarted] 練習にしますか？
        [first] 先に精算しますか？
       *[plain] 精算しますか？
    }
cash-in-text =
    { $kind ->
        [unstarted] カジノでは補助を使えません。使うとこの配札は練習になり、代金も配当もありません。
        [first] カジノでは「戻す」「再挑戦」や補助を使えません。今の状態で${ $dollars }を受け取り、続きは練習になります。
       *[plain] 今の状態で${ $dollars }を受け取ります。続きは練習になります。
    }
cash-in-yes =
    { $kind ->
        [unstarted] 練習
       *[other] 精算
    }
result-cashed-in = 精算しました
result-most-up = 上限枚数
result-profit = 1組${ $total }に対して、損益は{ $label }です。「上限枚数」は、全カードが分かっていれば上げられた最大の枚数です。
bankroll = 収支
bankroll-title = 収支の推移
bankroll-description = 収支、最初は0、現在は{ $label }
bankroll-note = 架空のお金です。最初の1組を買う前から最新の1組までを示します。
graph-cards = 予想{ $tenths }枚
review-mistake-cards = ミス：{ $number }手目の「{ $label }」で平均{ $tenths }枚損しました。
review-lost-stake =
    { $kind ->
        [mistake] ミス：{ $number }手目の「{ $label }」で元が取れなくなりました。
        [luck] 不運：{ $number }手目の「{ $label }」で元が取れなくなりました。
       *[unjudged] { $number }手目の「{ $label }」で元が取れなくなりました。
    }
review-swing-cards =
    { $kind ->
        [good] 幸運：出たカードは予想より{ $tenths }枚分有利でした。
       *[bad] 不運：出たカードは予想より{ $tenths }枚分不利でした。
    }
retry-costs-cards = それは平均{ $tenths }枚の損です。

help-stakes = お金
help-stakes-text = 最初の一手で、1組の代金$50を払います。勝つか、精算するか、やめると、上がったカード1枚につき$5（最初の1枚も含む）を受け取るので、10枚で元が取れます。収支は架空のお金で、「成績」に記録されます。配札はすべてランダムで、日替わりは通常のキャンフィールドになります。
help-stakes-coach = 初めて「戻す」「再挑戦」や補助を使うと、確認の後で精算され、続きは練習になります。番号で開いた配札も練習です。ここでは、ヒント、グラフ、精度は上がる枚数が基準になり、ソルバーは<i>まだ元は取れる？</i>に答えます。
help-relative-first =
    { $kind ->
        [storehouse] ここでは重ねて損をすることはありません。置き場所は1つだけで、どのカードも下のカードの直前に上がるからです。
        [rainbow] 置けるというだけでは不十分です。重ねるたびに列の数字は小さくなり、小さい列にはもうほとんど置けません。
        [chameleon] 列は3つなので、1枚1枚が大切です。1列は大きい数字で終わるようにしておきましょう。
        [casino] 10枚なら各マーク2、3枚なので、大切なのはその配札で小さいほうの数字だけです。
       *[superior] 動かす前に山札を1周見ましょう。そうすれば、隠れたカードはなくなります。
    }
help-relative-second =
    { $kind ->
        [storehouse] 予備札がなくなったら、空きが勝負を決めます。すぐにほかのカードを重ねていけるカードを置きましょう。
        [rainbow] 小さいカードは捨て札に埋めないようにしましょう。大きいカードは最後まで残してもかまいません。
        [chameleon] 列の一部を同じ数字の別のカードの上へ移すと、上がれるカードを掘り出せます。
        [casino] 小さいカードは、置き場所があれば出たときに取りましょう。二度と回ってきません。
       *[superior] 予備札を上から順に読み、重ねる先として必要になるカードを残しておきましょう。
    }
help-relative-third =
    { $kind ->
        [storehouse] どの周でも、取れるだけ取りましょう。最終周では、空きを使って捨て札から小さいカードを掘り出します。
        [rainbow] 列はつなげるときに必ずつなぎましょう。予備札が1枚出て、より大きいカードになることもよくあります。
        [chameleon] 予備札が最優先です。捨て札は、予備札を出す足がかりになるときか、数字が小さいときに取りましょう。
        [casino] 予備札を出すことと列をつなぐことを優先しましょう。次に表になる予備札が配当を生むかもしれません。
       *[superior] 空きには、予備札を1枚減らす以上の価値があります。また空きを作れる見通しがあるときだけ埋めましょう。
    }
