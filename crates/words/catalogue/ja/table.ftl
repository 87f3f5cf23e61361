game-title = キャンフィールド・ソリティア
table = テーブル
count-stock = 山札
count-reserve = 予備札
order-of-ranks = 組札の順番：{ $parts }

stat-time = 時間
stat-moves = 手数
stat-score = 得点
stat-deal = 配札
stat-daily = 日替わり
stat-practice = 練習
stat-day = { $day }
button-new-game = 新規
button-deals = 配札
button-restart = 再挑戦
button-undo = 戻す
button-redo = 進む
button-hint = ヒント
button-outlook = まだ勝てる？
button-today-short = 今日
button-learn-short = 学ぶ
button-outlook-tooltip = 「{ $label }」は全カードを調べます
button-pause = 一時停止
button-statistics = 成績
button-settings = 設定
button-help = 説明
tooltip-with-key = { $label }（{ $cause }）
key-name =
    { $kind ->
        [shift] Shift
        [enter] Enter
        [escape] Esc
       *[control] Ctrl
    }
key-with-control = { $label }+{ $key }

button-finish = 仕上げ
button-show-win = 勝ち筋
button-rewind = 巻戻し
button-play-from-here = ここから再開
button-review = 検討
button-result = 結果
button-turn-to = そこまで
button-turn-to-named = { $card }まで

refuse-nothing-to-turn = 山札も捨て札もありません
refuse-no-passes-left = 山札は今のが最終周でした
refuse-face-down = その札は裏向きです
refuse-covered-in-waste = 捨て札は一番上だけ使えます
refuse-covered-in-reserve = 予備札は一番上だけ使えます
refuse-no-such-column = その列はありません
refuse-covered-in-column = 上がれるのは列の一番上だけです
refuse-already-up = 組札のカードは戻せません
refuse-not-base-rank = 組札は{ $rank }から始めます
refuse-not-next-up = { $suit }の組札の次は{ $card }です
refuse-same-column = すでにその列にあります
refuse-part-of-column =
    { $kind ->
        [fixed] 列全体だけを動かせます
       *[can-relax] 列全体だけを動かせます。設定の「ゆるめ」なら一部も動かせます
    }
refuse-space-needs-waste-card = 空いた列に置けるのは捨て札だけです
refuse-does-not-build =
    { $kind ->
        [red] { $top }には赤の{ $rank }を置きます
        [black] { $top }には黒の{ $rank }を置きます
        [same] { $top }には同じマークの{ $rank }を置きます
       *[any] { $top }には{ $rank }ならどれでも置けます
    }
refuse-takes-no-cards =
    { $pile ->
        [reserve] 予備札の上には置けません
        [stock] 山札の上には置けません
       *[waste] 捨て札に置けるのは山札のカードだけです
    }
refuse-no-place = { $card }はまだ置けません
refuse-no-place-for-column = その列はまだ動かせません
refuse-nothing-held = 先に山を選びましょう
refuse-empty-pile = その山は空です

tip-base-rank = この4つの組札は{ $rank }から始めます。マーク別に全部重ねれば勝ちです。
tip-refill = 列が空くと、この山からすぐ補充されます。使い切りを目指しましょう。
tip-wrap-in-column = 数字は循環し、エースにキングを置けます。
tip-wrap-on-foundation = 数字は循環し、この山ではキングの次がエースです。
tip-turn-over = ここをタップすると、何度でもめくり直せます。
tip-regroup = 点は、{ $card }を取った場合に次の周で出るカードの印です。
offer-welcome = 勝てる配札です。初めてですか？
offer-welcome-no-peeking = のぞかずに勝てる配札です。
offer-tracker = 見たカードを表示しておきますか？
buried-regroup = { $card }は、手前の札が{ $count }枚減ると出ます。
buried-or-uncover = 上の{ $top }を取っても出ます。
buried-none-plays = 今はどれも出せません。
buried-uncover = { $card }は、上の札{ $count }枚がなくなると一番上になります。
buried-top-waits = { $top }はまだ出せません。
button-show-tracker = 表示
button-decline = 不要

notice-won = 52枚上がりました。
notice-finish = 残りは自動で進みます。
notice-stuck = 手詰まりです。
notice-final-score = これ以上は上がりません。
lost-cards-up = 上がり
lost-of-all = { $count }/52枚
notice-restarted = 再挑戦です。「戻す」で戻せます。
notice-practice = 前に遊んだ配札なので、練習になります。
notice-custom = 成績には記録されません。
notice-graded = 全カードが分かれば勝てるデッキです。難易度は{ $label }です。
button-grade = 難度判定
notice-loading = 配札を読み込み中…
notice-loading-sheet = 読み込み中…
notice-any-shuffle = 勝てる配札を読み込めなかったため、ランダムに配りました。
notice-thinking = 考え中…
notice-coach-failed = コーチは今使えません。ゲームは続けられます。
outlook-yes =
    { $kind ->
        [even] 全カードが分かれば、まだ元は取れます。
       *[win] 全カードが分かれば、まだ勝てます。
    }
outlook-not-any-more = 全カードが分かっても、もう無理です。
outlook-never =
    { $kind ->
        [even] 全カードが分かっても、最初から元が取れない配札でした。
       *[win] 全カードが分かっても、最初から勝てない配札でした。
    }
outlook-unknown = 不明です。全カードを見ても探索しきれませんでした。
rewound =
    { $number ->
        [0] 最初の局面
       *[other] { $number }手目
    }に戻りました。{ $kind ->
        [even] まだ元は取れます。
       *[win] まだ勝てます。
    }
rewound-avoid = 「{ $label }」は避けましょう。
hint-loses = 全カードで調べると「{ $label }」は負けです。
rewind-ran-out = 探索が限界に達し、戻れる局面は見つかりませんでした。

button-dismiss = 閉じる
button-update = ゲームを更新
alert-update = 更新があります。ゲームは残ります。
alert-not-saving = ブラウザの保存領域が使えないか満杯のため、何も保存されていません。記録を残すには「成績」から書き出してください。
alert-damaged =
    { $kind ->
        [game] 保存したゲームを完全には読み込めませんでした。
        [settings] 保存した設定を完全には読み込めませんでした。
        [statistics] 保存した成績を完全には読み込めませんでした。
        [history] 最近のゲームの手順を完全には読み込めませんでした。
        [drafts] 入力途中の内容を完全には読み込めませんでした。
        [bookmarks] これまでの配札の一覧を完全には読み込めませんでした。
        [tips] 表示済みの案内の一覧を完全には読み込めませんでした。
        [exercises] レッスンとパズルの途中の手順を完全には読み込めませんでした。
        [mistakes] 保存したミスを完全には読み込めませんでした。
        [unstudied] 検討待ちのゲームを完全には読み込めませんでした。
        [answers] 挑戦状への返事を完全には読み込めませんでした。
       *[progress] 終えたレッスンとパズルの一覧を完全には読み込めませんでした。
    }コピーを別に保管し、ほかは残してあります。
alert-newer = 一部のデータは新しいバージョンで保存されたため、そのままにしてあります。使うには再読み込みか更新をしてください。
alert-bad-link = そのリンクは開けません。{ $cause }
alert-no-daily-deals = 日替わりを読み込めませんでした。接続を確認して、再度お試しください。
alert-part-not-loaded = その機能を読み込めませんでした。接続を確認して、再度お試しください。
alert-no-language = その言語を読み込めませんでした。接続を確認して、再度お試しください。
alert-backup = 1週間開かないと、ブラウザが記録を消すことがあります。残すには、ときどき書き出すか、キャンフィールドをホーム画面に追加してそちらに読み込んでください。

not-a-deal = 「{ $given }」は配札番号ではありません。番号は1～{ $deal }です。
not-a-choice = 「{ $given }」は{ $key }に指定できません。{ $any }を使ってください。
not-a-card = 「{ $given }」はカードではありません。A♠、7H、ダイヤの10のように数字とマークを書いてください。
in-line = { $number }行目：{ $cause }
no-cards = このテキストにはカードがありません。A♠、7H、ダイヤの10のように数字とマークを書いてください。
deck-of-other-game = このリンクは並べ方の違うゲームのものです。先に「{ $label }」を選んでください。
not-a-move = { $number }手目の「{ $given }」は手として読めません。D、7H-F、7H-3のように書いてください。
illegal-move = { $number }手目の{ $given }はルール上できません。{ $cause }。
card-doubled = デッキに{ $card }が2枚あります。
card-missing = デッキには52枚のうち{ $count }枚しかなく、{ $card }がありません。
card-doubled-for = デッキに{ $card }が2枚あり、{ $wanted }がありません。
card-has-two-readings = 「{ $given }」が2回あり、どちらが{ $card }でどちらが{ $wanted }か分かりません。この2枚をここの表記で書いてください。
link-too-long = 長すぎます。上限は{ $count }文字です。
link-wrong-draw = { $label }は「{ $count }枚ずつ」でしか遊べません。
link-deal-and-deck = 配札番号とデッキの両方が含まれています。
link-only-moves = 手順だけで、配札番号もデッキもありません。
link-puzzle-and-game = パズルとゲームの両方が指定されています。
link-no-such-puzzle = 「{ $given }」というパズルはありません。
text-too-long = テキストが長すぎます。上限は1MBです。
pile-unknown = 「{ $given }」は山の名前ではありません。foundation、reserve、columns、stockと書いてください。
pile-missing = 「{ $key }」の行がありません。
pile-repeated = 「{ $key }」の行が2つあります。
pile-size = 「{ $key }」のカードは{ $total }枚必要ですが、{ $count }枚あります。
pile-starters = このゲームでは、「foundation」の行に{ $rank }を4枚とも書きます。
not-solvitaire = Solvitaireのファイルのようですが、途中で切れているか、壊れているか、別の形式です。
verbatim = { $given }
