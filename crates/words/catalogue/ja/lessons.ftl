level-name =
    { $kind ->
        [easy] 初級
        [medium] 中級
       *[hard] 上級
    }
stat-lesson = レッスン
stat-puzzle = パズル
button-learn = 遊び方を学ぶ
button-next-lesson = 次へ
button-try-puzzle = パズルに挑戦
button-next-puzzle = 次のパズル
button-skip-puzzle = スキップ
button-leave-exercise = ゲームに戻る

lesson-follow-arrow = 今はその手ではなく、矢印の手です。
lesson-turn-first = 今はその手ではありません。山札をタップしましょう。

lesson-base-title = ベースと数字の循環
lesson-base-start = 上にQ♥が配られたので、上の4つの山はクイーンから始まります。Q♠をタップして上げます。
lesson-base-build = この山が組札です。同じマークを小さい順に重ねます。Q♥にK♥を置きましょう。
lesson-base-wrap = キングの次はエースです。A♥を上げます。
lesson-base-column = 4つの列は赤黒交互で大きい順に重ね、数字も循環します。A♠にK♦を置きましょう。
lesson-base-moral = 52枚すべて上がれば勝ちです。ベースは配札ごとに違うので、まず確かめましょう。

lesson-columns-title = 列ごと動かす
lesson-columns-build = 列には色違いで1つ小さい札を置けます。9♠に8♥を置きましょう。
lesson-columns-whole = 列は丸ごとしか動かせません。9♠を、上の8♥ごと10♦へ動かしましょう。
lesson-columns-again = 空きはすぐ新しいカードで埋まります。今度はJ♣なので、10♦の列を丸ごと重ねられます。
lesson-columns-moral = 列をつなぐと新しいカードが出ます。ただし下のカードは、上のカードが上がるまで使えません。

lesson-reserve-title = 予備札と空き
lesson-reserve-top = 予備札は最初13枚で、使えるのは一番上だけです。残りは3枚です。9♣に8♥を置きましょう。
lesson-reserve-refill = 次は6♦を7♣へ動かします。空きは予備札で埋まります。
lesson-reserve-last = Q♣が最後の予備札です。K♥に置けます。
lesson-reserve-space = 予備札がなくなると空きは残ります。7♣を8♥へ動かし、列を空けましょう。
lesson-reserve-fill = 空きに置けるのは、山札からめくった捨て札の一番上のカードだけです。山札をめくり、10♦を置きましょう。
lesson-reserve-moral = まず予備札をなくしましょう。負けるときは、たいてい予備札が残っています。

lesson-stock-title = 山札をひと通り見る
lesson-stock-turn = 隅にある裏向きの山が山札です。タップすると、3枚が捨て札へめくられます。
lesson-stock-top = 使えるのは一番上だけです。5♠を組札に上げます。
lesson-stock-uncovered = 下から9♥が出ました。10♣に置けます。
lesson-stock-look = 見るだけなら損はありません。残りを全部めくりましょう。小さなカードの並びに記録されます。
lesson-stock-over = 空いた場所をタップすると、捨て札が山札に戻ります。何度でもできます。
lesson-stock-moral = 順番は変わらず、明るいカードが次の周で出ます。上手な人は、動かす前にまず1周見ておきます。

lesson-skip-title = カードを見送る
lesson-skip-take = 予備札の6♥には7♠が必要ですが、山札の7枚目なので一番上に出ません。9♣を取ると6枚目になります。
lesson-skip-turn = 出るのは3枚ごとなので、次の周では7♠が出ます。山札をめくりましょう。
lesson-skip-leave = 4♠は置けますが、取ると7♠が5枚目になり、また隠れます。見送って7♠までめくりましょう。
lesson-skip-reward = 出ました。8♦に7♠を、その上に6♥を置きましょう。
lesson-skip-moral = 1枚取ると、後ろのカードがすべてずれます。いつ見送るかがキャンフィールドの極意です。

lesson-ending-title = 終盤
lesson-ending-turn = 予備札はなくなり、いざという時の空きも残してあります。山札をめくりましょう。
lesson-ending-space = 次に上げたい10♦は、2枚の下にあります。K♦を空きに置きましょう。
lesson-ending-order = J♣の次にQ♣が上がれます。両方上げましょう。
lesson-ending-free = 10♦が出ました。必要なら山札をめくり、残りを上げましょう。
lesson-ending-moral = 勝ちです。空きは必要な札を掘り出すときに使います。実戦では「仕上げ」で残りが自動で上がります。

puzzle-win = 勝ちを目指しましょう。
puzzle-leave-reserve = 予備札の{ $card }を出しましょう。
puzzle-cards-up = { $count }枚上げましょう。
puzzle-go-up = { $card }を組札に上げましょう。
puzzle-has-trap = 置ける札を置くだけでは解けません。
puzzle-solved = 正解です。
puzzle-failed = もう解けません。{ $cause }
puzzle-failed-unexplained = もう、どう動かしても解けません。
puzzle-hint = 「{ $label }」を試しましょう。
