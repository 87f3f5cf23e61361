reason-won = もう勝っています
reason-stuck = 有効な手がなく、手詰まりです
reason-nothing-more-goes-up = 有効な手がなく、これ以上は上がりません
reason-cannot-be-won = もう勝てないので、得点を狙います
reason-look = 先に山札を見ます。未確認の札が{ $count }枚あります
reason-hides-next-pass = { $card }は見送ります。取ると次の周で{ $wanted }が出ません
reason-hides-in-plan = { $card }は見送ります。取ると{ $wanted }が作戦どおりに出ません
reason-hides-after-plan = { $card }は見送ります。取ると作戦の後で{ $wanted }が出ません
reason-takes-place = { $card }は見送ります。{ $top }に重ねると{ $wanted }の置き場がなくなります
reason-may-take-place = { $card }は保留します。{ $wanted }に{ $top }が要るかもしれません
reason-takes-space = { $card }は見送ります。空きは{ $wanted }のために残します
reason-removes-parent = { $card }は見送ります。上げると{ $wanted }を重ねられなくなります
reason-covers = { $card }は見送ります。重ねると下の{ $wanted }が上がれません
reason-saves-space = { $card }の移動は取っておきます。作戦ではそれなしで{ $wanted }が動きます
reason-keeps-for-unseen =
    { $card }は見送ります。未確認の札{ $place ->
        [card] に{ $place-card }が要るかもしれません
        [space] に空きが要るかもしれません
       *[foundation] を重ねるかもしれません
    }
reason-would-regroup-unseen = 先に見ます。{ $card }を取ると未確認の札の区切りが変わります
reason-look-before-taking = 先に見ます。今{ $card }を取ると勝つ確率が{ $count }ポイント減ります
reason-skip-costs = { $card }は見送ります。取ると勝つ確率が{ $count }ポイント減ります
reason-skip-costs-cards = { $card }は見送ります。取ると上がる札が平均{ $tenths }枚減ります
reason-nothing-plays = 今は出せるカードがないので、めくります
reason-plays-can-wait = 先にめくります。ほかの手は後でも間に合います
reason-skip-loses-game = { $card }は見送ります。取ると負けます
reason-turn-to =
    { $wanted }は{ $when ->
        [next-pass] 次の周で出て
        [1] 次に出て
       *[other] あと{ $when }回めくると出て
    }、{ $place ->
        [card] { $place-card }に置けます
        [space] 空きに置けます
       *[foundation] 組札に上がれます
    }
reason-turn-on = 次の手に向けて山札をめくります
reason-wins = これで勝ちです
reason-last-of-reserve = 最後の予備札を出します
reason-turns-up-reserve-card = 次の予備札が表になります
reason-frees-column = 予備札の{ $card }のために列を空けます
reason-sends-reserve-up = 予備札の{ $card }が上がれるようになります
reason-opens-space = 空きができ、捨て札の一番上なら何でも置けます
reason-makes-place =
    { $pile ->
        [reserve] 予備札の{ $card }の置き場所ができます
        [column] 列{ $pile-number }の{ $card }の置き場所ができます
        [stock] 山札の{ $card }の置き場所ができます
       *[waste] { $card }の置き場所ができます
    }
reason-lets-follow =
    { $pile ->
        [reserve] 予備札の{ $card }も続けて上がれます
        [column] 列{ $pile-number }の{ $card }も続けて上がれます
        [stock] 山札の{ $card }も続けて上がれます
       *[waste] { $card }も続けて上がれます
    }
reason-uncovers-playable =
    { $place ->
        [card] 下の{ $card }が出て、{ $place-card }に置けます
        [space] 下の{ $card }が出て、空きに置けます
       *[foundation] 下の{ $card }が出て、組札に上がれます
    }
reason-uncovers = 下の{ $card }が出ます
reason-regroups = 山札の区切りが変わり、{ $card }が出るようになります
reason-leads-to-reserve = 予備札の{ $card }を動かす{ $count }手のうちの1手目です
reason-starts-foundation = 新しい組札を始めます
reason-not-needed = { $card }に重ねられるカードはもう残っていません
reason-scores = { $card }を上げて5点を得ます
reason-thins-waste = { $card }を捨て札から出します
reason-rearranges = 次の手に備えて列を組み替えます
