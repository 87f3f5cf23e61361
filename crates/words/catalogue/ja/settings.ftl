settings-game = ゲーム
settings-playing = プレイ
settings-table = テーブル
setting-rules = ルール
rules-note =
    { $kind ->
        [relaxed] どの札も、上の札ごと動かせます。
       *[classic] 列全体だけを動かせます。
    }
setting-draw = 山札
draw-note =
    { $count ->
        [1] 1枚ずつめくります。やさしく、入門向きです。
       *[3] 3枚ずつめくります。伝統的なルールです。
    }
setting-autoplay = 自動上げ
autoplay-name =
    { $kind ->
        [eager] 積極
        [off] オフ
       *[safe] 慎重
    }
autoplay-note =
    { $kind ->
        [eager] 安全な札は、捨て札からも上がります。
        [off] 自分で動かすまで上がりません。
       *[safe] 安全な札は上がりますが、3枚ずつの捨て札は手動です。
    }
settings-two-modes = このゲームは「{ $mode-rules }・{ $mode-draw }・{ $mode-autoplay }」です。「新規」では「{ $next-rules }・{ $next-draw }・{ $next-autoplay }」になります。
setting-tap-to-move = タップで移動
setting-tap-to-move-note = オフ：札、置き場所の順にタップ
setting-stock-tracker = 山札メモ
setting-stock-tracker-note = これまでに見た山札のカード
setting-keep-outlook = 勝ち目を常に表示
setting-keep-outlook-note = 勝ちは補助ありになります
setting-letter-keys = 1文字キー操作
setting-letter-keys-note = H、N、1～4など
setting-language = 言語
language-automatic = 自動
setting-sound = 効果音
setting-back = カード裏面
back-name =
    { $kind ->
        [navy] 紺
        [forest] 深緑
        [onyx] 漆黒
        [saffron] 山吹
       *[claret] えんじ
    }
setting-felt = テーブルの色
felt-name =
    { $kind ->
        [blue] 青
        [plum] 紫
        [dark] 暗色
       *[green] 緑
    }
setting-speed = 動きの速さ
speed-name =
    { $kind ->
        [slow] 遅い
        [fast] 速い
        [instant] なし
       *[normal] 普通
    }
setting-large-indices = 大きな数字
setting-four-colour = 4色カード
setting-left-handed = 左利き用の配置
setting-hide-time = 時間を隠す
setting-hide-score = 得点を隠す
setting-hide-rating = レートを隠す
