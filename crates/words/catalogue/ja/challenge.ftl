button-challenge = 挑戦状を送る
button-challenge-another = ほかの人に挑戦状を送る
challenge-deal = 配札{ $deal }の挑戦状
challenge-sending-note = 相手は同じ配札で遊び、終わってからあなたの手を見ます。すべてリンクに入っています。
challenge-name = 名前（任意）
challenge-field = 送るメッセージ
button-send = 送る
button-copy-to-send = コピーして送る
challenge-too-long = このゲームは手数が多すぎてリンクにできません。
challenge-message =
    { $kind ->
        [answer] キャンフィールドの挑戦状への返事です。
       *[challenge] キャンフィールドの挑戦状です。次はあなたの番！
    }
    { $given }
    { $label }
    { $link }
link-broken-challenge = 挑戦状が途中で切れているか、書き換えられています。リンク全体をもう一度送ってもらってください。
challenge-title = 挑戦状
challenge-you = あなた
challenge-friend = 相手
challenge-player = プレイヤー{ $number }
challenge-won =
    { $kind ->
        [helped] 補助ありで勝ち
       *[unaided] 勝ち
    }
challenge-win = { $label }（{ $cause }）
challenge-cards-up = 上がり{ $count }/52枚
challenge-aim =
    { $kind ->
        [gold] もっと速く金メダルを取れば勝ちです。
        [medal] より上のメダルか、同じメダルをもっと速く取れば勝ちです。
        [unaided] 補助なしで、もっと速く上がれば勝ちです。
        [helped] 補助なしで上がるか、もっと速く上がれば勝ちです。
       *[cards] もっと多く上げれば勝ちです（配札によっては無理なこともあります）。
    }
challenge-hidden = 同じ配札で遊びます。相手の手は、あなたのゲームが終わるまで見えません。
challenge-end-first = 今比べるには、あなたのゲームを終える必要があります。
button-end-and-compare = 終えて比べる
button-compare-earlier = 前のゲームと比べる
challenge-to-beat = 相手：{ $label }
challenge-settled = このゲームは終了済みで、結果は変わりません。
button-compare = 比べる
challenge-side-by-side = 結果の比較
challenge-you-lead = あなたの勝ち
challenge-leads = { $label }の勝ち
challenge-tie = 引き分け
challenge-graphs =
    { $kind ->
        [cards] 上がりの見込み
       *[chance] 勝つ確率
    }
challenge-graph-ends = 最初は{ $label }、最後は{ $cause }
challenge-no-graphs = コーチを使えないため、グラフは途中までです。
challenge-parting = 分かれ目
challenge-no-parting = 最後まで同じ手
challenge-move = { $label }（{ $number }手目）
challenge-ended = ここで終了
challenge-game-of = { $label }：{ $cause }
challenge-part-here = ここが分かれ目です。
button-step-through = 一手ずつ見る
button-other-game = もう一方を見る
challenge-senders-word = リンクの時間とメダルは送り主の申告です。
challenge-help-sticks = この配札をもう一度遊ぶと、補助ありになります。
challenge-answer = 返事
