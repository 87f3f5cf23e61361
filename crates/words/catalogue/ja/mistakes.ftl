mistakes-title = 自分のミス
mistakes-due = 解き直し{ $count }問
mistakes-done-today = 今日の分は完了
mistakes-next =
    { $count ->
        [1] 次の出題は明日
       *[other] 次の出題は{ $count }日後
    }
mistakes-counts = 練習中{ $count }問・克服{ $number }問
mistakes-note = 終わったゲームのミスは翌日に出題され、その後は間隔が延びていきます。4回続けて正解すると克服です。
stat-mistake = ミス
mistake-is-yours = 以前のゲームの局面です。
mistake-returns =
    { $count ->
        [1] 明日また出題します。
       *[other] { $count }日後にまた出題します。
    }
mistake-mastered = このミスは克服しました。
mistake-put-right = 正解です。
insights-title = 傾向
insights-too-few = ゲーム数が足りません。必要な{ $total }回のうち{ $count }回です（{ $mode-rules }・{ $mode-draw }）。練習、補助を使った後の手、勝ち目を残してやめたゲームは数えません。
insights-none-broken = 直近{ $count }ゲーム（{ $mode-rules }・{ $mode-draw }）に、習慣が原因のミスは見つかりませんでした。
insights-about = 直近{ $count }ゲーム（{ $mode-rules }・{ $mode-draw }）で、守らずに損をした習慣です（損の大きい順）。
insights-broken-in = { $count }ゲーム
insights-by-game = ゲームごとの損
insights-latest = 最新
insights-trend =
    { $kind ->
        [better] 上達しています。最近は損がはっきり減りました。
        [worse] 最近は損がはっきり増えています。
       *[unclear] はっきりした変化はまだありません。
    }
insights-trend-later = 上達の判定には{ $count }ゲーム必要です。
button-practise-worst = この習慣を練習
