habit-name =
    { $kind ->
       *[other] 良い習慣
    }
habit-rule =
    { $kind ->
       *[other] 置く前に考えましょう。
    }
habit-why =
    { $kind ->
       *[other] 置ける札を置くと、必要な札を失うことがあります。
    }
