timeline = タイムライン
timeline-move = 手
timeline-position = { $number }/{ $total }
timeline-back = 1手戻る
timeline-play = 手順を再生
timeline-pause = 再生を一時停止
timeline-forward = 1手進む
timeline-loss = 敗因の手へ移動
timeline-done = 完了

step-play =
    { $play ->
        [up] { $play-card }を組札へ
        [build] { $play-card }を列{ $play-column }へ
       *[turn] 山札をめくる
    }
step-turn-to = { $card }までめくる

win-playing =
    { $kind ->
        [even] 全カードが分かる場合の、元を取る手順です。
       *[win] 全カードが分かる場合の勝ち筋です。
    }
win-next = 次は「{ $label }」です。
win-over =
    { $kind ->
        [even] これで元が取れます。あなたのゲームは元のままです。
       *[win] これで勝ちです。あなたのゲームは元のままです。
    }
plan-next = 作戦{ $number }/{ $total }：「{ $label }」です。
plan-ends-unseen = 作戦の最後は「{ $label }」で、まだ見ていないカードが出ます。
plan-over = 作戦は以上です。あなたのゲームは元のままです。
better-next = より良い手順：「{ $label }」です。
better-over = より良い手順は以上です。

graph-chance = 勝つ確率{ $percent }%
graph-accuracy = 精度{ $number }%
graph-position = { $total }手中{ $number }手目。{ $label }
key-played = あなたの手
key-better = より良い手
key-named = 問題のカード
key-named-in-pile = この山の中
key-mistake = ミス
key-find = 好手
key-luck = 運
key-losing-move = 敗因の手
key-break-even = 元が取れる線

button-show-plan = 作戦を見る
button-try-again = もう一度
button-ask-again = もう一度聞く
button-explain = 理由を見る
button-reveal = 答え
button-watch-better = 再生
button-next-mistake = 次のミス
button-next-find = 好手を見る
button-back-to-review = 検討に戻る

review-looking = 全カードを見てゲームを調べています…
review-lost-it =
    { $kind ->
        [mistake] ミス：{ $number }手目の「{ $label }」が敗因です。
        [luck] 不運：{ $number }手目の「{ $label }」が敗因です。
       *[unjudged] { $number }手目の「{ $label }」が敗因です。
    }
review-mistake = ミス：{ $number }手目の「{ $label }」で勝つ確率が{ $count }ポイント減りました。
review-mistake-turns = ミス：{ $first }～{ $last }手目に札を出さずにめくり続け、平均{ $tenths }枚損しました。
review-mistake-alone = ミス：{ $number }手目の「{ $label }」。
review-next-time = 次回は「{ $label }」。
review-habit-kept = 「{ $label }」を守れました。
review-find = 好手：{ $number }手目の「{ $label }」。
review-obvious = つい選びがちな「{ $label }」なら、勝つ確率が{ $count }ポイント減るところでした。
review-obvious-cards = つい選びがちな「{ $label }」なら、平均{ $tenths }枚損するところでした。
review-obvious-loses = つい選びがちな「{ $label }」なら、負けるところでした。
review-seen-cost = 見たカードの範囲では、勝つ確率が{ $count }ポイント減る手でした。
review-seen-cost-cards = 見たカードの範囲では、平均{ $tenths }枚損する進め方でした。
review-better = より良い手は「{ $label }」です。
review-better-skip = { $card }は見送り、{ $wanted }が一番上に出るまでめくるのがより良い手です。
review-swing =
    { $kind ->
        [good] 幸運：出たカードで、勝つ確率が{ $first }%から{ $last }%になりました。
       *[bad] 不運：出たカードで、勝つ確率が{ $first }%から{ $last }%になりました。
    }
review-mistakes =
    { $count ->
        [0] 見たカードの範囲では、明らかなミスはありません。
       *[other] 見たカードの範囲では、ミスが{ $count }回あります。
    }
review-finds = グラフの星印は、あなたが見つけた好手です。
retry-task = 「{ $label }」より良い手を探しましょう。
retry-may-turn = 山札は自由にめくれます。
retry-goes-on = まだ何も決まっていません。
retry-keeps-win =
    { $kind ->
        [even] 正解です。それなら、まだ元が取れます。
       *[win] 正解です。それなら、まだ勝てます。
    }
retry-is-good = 正解です。この手ならほとんど損をしません。
retry-loses = それも負けです。{ $cause }
retry-loses-unexplained = それも負けです。
retry-costs = 勝つ確率が{ $count }ポイント減ります。
retry-unknown = 探索が限界に達し、判定できませんでした。
coach-unfinished = コーチは判定を終えられませんでした。
sentence-pair = { $label }{ $cause }
review-never =
    { $kind ->
        [even] 最初から元が取れない配札でした。
       *[win] 最初から勝てない配札で、どの手のせいでもありません。
    }
review-kept =
    { $kind ->
        [even] 元を取る機会を逃した手はありません。
       *[win] 勝ちを逃した手はありません。
    }
review-before-loss =
    { $kind ->
        [even] ここではまだ元が取れます。分かれ目は{ $number }手目です。
       *[win] ここではまだ勝てます。敗因は{ $number }手目です。
    }
review-after-loss = { $number }手目以降は負けです。
review-lost-between = 敗因は{ $first }～{ $last }手目の間です。探索はそこが限界でした。
review-winnable-through =
    { $kind ->
        [even] { $number }手目までは元を取れる局面でした。その先は探索しきれませんでした。
       *[win] { $number }手目までは勝てる局面でした。その先は探索しきれませんでした。
    }
review-lost-by = { $number }手目ではもう負けです。その前は探索しきれませんでした。
review-ran-out = 探索しきれず、敗因は特定できません。
