why-reserve = { $card }は予備札から出せません。
why-hidden-reserve = まだ見ていなかった札が、予備札から出せません。

why-no-parent =
    予備札の{ $card }は、{ $kind ->
        [red] 赤
       *[black] 黒
    }の{ $rank }がなく動けません。{ $cause }
why-no-parent-later =
    予備札の{ $card }は、表になっても{ $kind ->
        [red] 赤
       *[black] 黒
    }の{ $rank }がなく動けません。{ $cause }
why-one-parent =
    { $snag ->
        [up] { $snag-card }は上がり済みです。
        [buried] { $snag-card }はその下にあります。
        [covered] { $snag-card }の上は{ $snag-blocker }が先にふさぎます。
        [no-place] { $snag-card }は列に置き場所がありません。
       *[never-turns-up] { $snag-card }は捨て札の一番上に出ません。
    }
why-parents-alike =
    { $snag ->
        [up] 両方上がり済みです。
        [buried] 両方その下にあります。
        [no-place] どちらも列に置けません。
       *[never-turns-up] どちらも捨て札の一番上に出ません。
    }
why-parents =
    { $snag ->
        [up] { $snag-card }は上がり済みで
        [buried] { $snag-card }はその下にあり
        [covered] { $snag-card }は先に{ $snag-blocker }にふさがれ
        [no-place] { $snag-card }は列に置けず
       *[never-turns-up] { $snag-card }は捨て札の一番上に出ず
    }、{ $twin ->
        [up] { $twin-card }は上がり済みです。
        [buried] { $twin-card }は予備札に埋もれています。
        [covered] { $twin-card }は先に{ $twin-blocker }にふさがれます。
        [no-place] { $twin-card }は列に置けません。
       *[never-turns-up] { $twin-card }は捨て札の一番上に出ません。
    }

why-no-space-by-moving =
    予備札の{ $card }は空きがなく動けません。{ $top }を{ $snag-card }へ移せば空きますが、{ $snag ->
        [up] { $snag-card }は上がり済みです。
        [buried] { $snag-card }は予備札の中です。
        [covered] { $snag-blocker }がふさいでいます。
        [no-place] { $snag-card }は列に置けません。
       *[never-turns-up] { $snag-card }は捨て札の一番上に出ません。
    }
why-no-space-by-going-up =
    予備札の{ $card }は空きがなく動けません。{ $top }が{ $snag-card }の後に上がれば空きますが、{ $snag ->
        [buried] { $snag-card }は予備札の中です。
        [covered] { $snag-card }は{ $snag-blocker }の下から出せません。
       *[never-turns-up] { $snag-card }は捨て札の一番上に出ません。
    }

why-missed =
    予備札の{ $card }は動けません。{ $snag ->
        [up] 出すには{ $snag-card }に重ねる手が必要ですが、その札は上がり済みです。
        [covered] 出すには{ $snag-card }に重ねる手が必要ですが、今は{ $snag-blocker }がふさいでいます。
       *[never-turns-up] 出すのに必要な{ $snag-card }が、もう捨て札の一番上に出ません。
    }
why-hidden-missed =
    まだ見ていなかった予備札が動けません。{ $snag ->
        [up] 出すには{ $snag-card }に重ねる手が必要ですが、その札は上がり済みです。
        [covered] 出すには{ $snag-card }に重ねる手が必要ですが、今は{ $snag-blocker }がふさいでいます。
       *[never-turns-up] 出すのに必要な{ $snag-card }が、もう捨て札の一番上に出ません。
    }

why-reserve-waits =
    予備札の{ $card }は動けません。{ $snag ->
        [buried] 先に上げるべき{ $snag-card }がその下にあります。
        [covered] 上がるのに必要な{ $snag-card }を、{ $snag-blocker }の下から出せません。
       *[never-turns-up] 上がるのに必要な{ $snag-card }が、捨て札の一番上に出ません。
    }
why-reserve-waits-later =
    予備札の{ $card }は、表になっても動けません。{ $snag ->
        [covered] 上がるのに必要な{ $snag-card }を、その時には{ $snag-blocker }の下から出せません。
       *[never-turns-up] 上がるのに必要な{ $snag-card }が、その時には捨て札の一番上に出ません。
    }

why-foundation = { $card }は上がれません。
why-hidden-foundation = まだ見ていなかった札が、上がれません。
why-out-of-reach =
    { $card }は上がれません。{ $snag ->
        [covered] 上にある{ $snag-blocker }をどかせません。
        [trapped] 捨て札では常に{ $snag-blocker }の下になり、その{ $snag-blocker }は使えません。
       *[never-turns-up] 捨て札の一番上に出ないからです。
    }
why-waits =
    { $card }は上がれません。{ $snag ->
        [covered] 先に上げるべき{ $snag-card }が{ $snag-blocker }の下にあります。
        [trapped] 必要な{ $snag-card }が捨て札では常に{ $snag-blocker }の下になり、その{ $snag-blocker }は使えません。
       *[never-turns-up] 必要な{ $snag-card }が捨て札の一番上に出ません。
    }
why-too-late =
    { $card }は上がれません。{ $snag ->
        [covered] { $wanted }が上がった後では、{ $snag-card }を{ $snag-blocker }の下から出せません。
       *[never-turns-up] { $wanted }が上がった後では、{ $snag-card }が捨て札の一番上に出ません。
    }
