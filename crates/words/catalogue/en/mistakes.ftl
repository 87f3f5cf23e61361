mistakes-title = My mistakes
mistakes-due = { $count } to put right
mistakes-done-today = Done for today
mistakes-next =
    { $count ->
        [1] The next comes back tomorrow
       *[other] The next comes back in { $count } days
    }
mistakes-counts = { $count } to master · { $number } mastered
mistakes-note = A mistake in a finished game comes back the next day, then at longer gaps. Get it right four times running to master it.
stat-mistake = Mistake
mistake-is-yours = You have been here before.
mistake-returns =
    { $count ->
        [1] Next try: tomorrow.
       *[other] Next try: in { $count } days.
    }
mistake-mastered = You have mastered this one.
mistake-put-right = That is better.
insights-title = Insights
insights-too-few = Too few games to tell: { $count } of the { $total } needed ({ $mode-rules }, { $mode-draw }). Practice, moves after help and games left while still winnable do not count.
insights-none-broken = The coach traced no mistake to a habit in your last { $count } games ({ $mode-rules }, { $mode-draw }).
insights-about = Breaking these habits cost you most in your last { $count } games ({ $mode-rules }, { $mode-draw }).
insights-broken-in =
    { $count ->
        [one] in one game
       *[other] in { $count } games
    }
insights-by-game = The cost, game by game
insights-latest = Latest
insights-trend =
    { $kind ->
        [better] You are improving: lately this has cost you clearly less.
        [worse] Lately this has cost you clearly more.
       *[unclear] No clear change yet.
    }
insights-trend-later = It takes { $count } games to tell whether you are improving.
button-practise-worst = Practise this habit
