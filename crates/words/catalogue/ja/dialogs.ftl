button-close = 閉じる
paused = 一時停止中
button-resume = 再開

leave-title = このゲームをやめますか？
leave-text =
    { $kind ->
        [payout] 今の状態で精算されます。
        [practice] 練習なので、成績は変わりません。
        [counted] すでに記録済みなので、やめても成績は変わりません。
       *[loss] まだ勝っていないので、負けとして記録されます。
    }
leave-no = 続ける
leave-yes = やめる
show-win-title = 勝ち筋を見ますか？
show-win-text = 手順を見ると、このゲームは勝てなかったものとして記録され、日替わりの達成にもなりません。
show-win-yes = 見る
change-mode-title = いつから変更しますか？
change-mode-text =
    { $kind ->
        [payout] ゲームの途中でルールは変えられません。今変更すると配り直しになり、このゲームは精算されます。
        [loss] ゲームの途中でルールは変えられません。今変更すると配り直しになり、このゲームは負けになります。
       *[other] ゲームの途中でルールは変えられないため、今変更すると配り直しになります。
    }
change-mode-no = 次の配札から
change-mode-yes = 今すぐ
reset-title = 成績を消去しますか？
reset-text = 全モードの記録がすべて消え、レート、カレンダー、収支、自分のミス、傾向も消えます。元には戻せません。
reset-text-with-unread = { $label }別に保管してある破損データのコピーも消えます。
reset-no = 残す
reset-yes = 消去
replace-game-title = ファイルのゲームに切り替えますか？
replace-game-text =
    { $kind ->
        [payout] ファイルには進行中の別のゲームがあります。切り替えると、今のゲームは精算されます。
        [loss] ファイルには進行中の別のゲームがあります。切り替えると、今のゲームは負けになります。
       *[other] ファイルには進行中の別のゲームがあります。切り替えると、今のゲームは終了します。
    }
replace-copy-text = このゲームは、ファイルでは別の進み方をしています。こちら：{ $label }。ファイル：{ $cause }。続けられるのは一方だけです。
copy-stands = { $total }手目で{ $number }点
replace-game-no = 今のまま
replace-game-yes = 切り替え
replace-settings-title = ファイルの設定を使いますか？
replace-settings-text = ここで選んだ設定とは異なります。
replace-settings-no = 今のまま
replace-settings-yes = 切り替え

result-won = 勝ちました
medal-name =
    { $kind ->
        [gold] 金メダル
        [silver] 銀メダル
       *[bronze] 銅メダル
    }
result-medal =
    { $kind ->
        [gold] 補助も見直しもなしで、金メダルです。
        [earlier-play] 前に遊んだ配札なので、銀メダルです。
        [went-back] 伏せ札を見たあとに戻したので、銀メダルです。
       *[help] 補助を使ったので、銅メダルです。
    }
result-plays = 札の移動
result-plays-with-par = 札の移動（パー{ $count }）
result-rating = レート
result-not-counted = すべて上がりました
result-casino-pays = カジノ配当
result-par-awaited = …
amount = ${ $dollars }
result-line-was-shown = ソルバーの手順を見たため、勝ちには数えません。
result-practice = 練習なので、成績は変わりません。
result-not-saved = ブラウザの保存領域が使えないか満杯のため、保存できませんでした。
aid-help = 補助
aid-undo = 「戻す」
aid-restart = 「再挑戦」
result-bests = 新記録：{ $parts }
best-time-item = 最短時間
fewest-moves-item = 最少手数
streak-item = { $count }連勝

share-result-field = あなたの結果
button-copy-result = 結果コピー
button-copy = コピー
button-share-result = 結果を共有
share-link-field = この配札へのリンク
share-position-field = この局面へのリンク
button-copy-position = 局面をコピー
button-copy-link = コピー
copied = コピーしました。
copy-by-hand = テキストを選択しました。コピーしてください。
shared-result =
    キャンフィールド日替わり、{ $date }
    { $given }
    { $label }
    { $link }
shared-without-help =
    { $time }、{ $count }手、補助なしで勝ちました{ $kind ->
        [later] （2回目以降の挑戦）
       *[first] {""}
    }
shared-with =
    { $time }、{ $count }手、{ $all }を使って勝ちました{ $kind ->
        [later] （2回目以降の挑戦）
       *[first] {""}
    }

deals-title = 配札の選択
deals-difficulty = 難易度
deals-fresh-note = 「新規」はこの条件で配ります。
difficulty-name =
    { $kind ->
        [easy] 初級
        [medium] 中級
        [hard] 上級
        [any-shuffle] ランダム
       *[at-my-level] 実力に合わせる
    }
difficulty-note =
    { $kind ->
        [easy] 多少ミスしても勝てます
        [medium] 慎重に進めば勝てます
        [hard] 勝てますが、時には運も必要
        [any-shuffle] 勝てない場合あり
       *[at-my-level] 成績に応じた、勝てる配札
    }
button-deal = 配る
deals-by-number = 番号指定
deal-number = 配札番号
deal-number-example = 1～{ $deal }、またはリンク
button-play = 開始
button-earlier-month = 前の月
button-later-month = 次の月
calendar-month = { $month }
calendar-weekday = { $weekday }
calendar-day = { $date }
calendar-day-won = { $date }、勝利：{ $label }
calendar-day-under-way = { $date }、プレイ中
today-deal = 日替わり配札
today-puzzle = 日替わりパズル
today-won-in = { $time }で勝利
today-under-way = プレイ中
today-not-won = 遊び直して勝っても、この日の勝利です
today-solved = 正解
today-note = 勝てる配札です。「{ $mode-rules }・{ $mode-draw }・{ $mode-autoplay }」で遊ぶ全員に共通です。
badge-name =
    { $kind ->
        [gold] 金のバッジ
        [silver] 銀のバッジ
       *[bronze] 銅のバッジ
    }
badge-not-earned = { $label }、未獲得
badge-days = { $count }日
badge-note = 過ぎた日も、あとから勝てば数に入ります。
badges-earlier = 獲得したバッジ
daily-title = 日替わり、{ $date }
daily-streak = 連続日数
calendar-month-count = { $total }日中{ $count }日勝利
calendar-win = { $date }：{ $time }で勝ちました。
button-play-again = もう一度
deals-this = この配札
deals-this-note = 配札{ $deal }／{ $label }／{ $mode-rules }・{ $mode-draw }・{ $mode-autoplay }
deals-this-deck-note = 入力したデッキ／{ $mode-rules }・{ $mode-draw }・{ $mode-autoplay }
deals-own-deck = 実物のトランプの並び
deals-own-deck-field = あなたのデッキ
deals-own-deck-note = 4種類の山を入力するか、貼り付けてください。予備札は下から、列は左から、山札はめくる順です。配る順に並べた52枚や、SolvitaireのJSONも使えます。
button-play-deck = この並びで開始
