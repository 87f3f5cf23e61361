//! Putting one of My mistakes on the table, and noting how the try went.

use game::Mistakes;

use super::exercise;
use crate::App;
use crate::state::{Decision, Exercise, Phase, Return, Task};

pub fn start_next(app: &mut App) {
    let today = app.player.today();
    let mistakes = app.player.mistakes();
    if let Some(mistake) = mistakes.next_due(today)
        && let Some((line, tempting, better)) = mistake.replay()
    {
        let (name, habit) = (mistake.name.clone(), mistake.habit());
        let (tried, left) = (mistakes.tried_on(today), mistakes.left_for(today));
        let place = (tried + 1, tried + if left > 0 { left } else { mistakes.due(today).count() });
        let decision = Decision { tempting, better, name, habit, place, returns: None, has_next: false };
        exercise::start(app, Exercise::new(Task::Decision(Box::new(decision)), line, true));
    } else if let Phase::Exercising(Exercise { task: Task::Decision(decision), .. }) = &mut app.phase {
        // Another tab has done the rest.
        decision.has_next = false;
    }
}

pub fn on_first_try(app: &mut App, is_right: bool) {
    let Phase::Exercising(Exercise { task: Task::Decision(decision), .. }) = &mut app.phase else { return };
    let is_mastered = app.player.try_mistake(&decision.name, is_right);
    let (mistakes, today) = (app.player.known_mistakes(), app.player.today());
    let days = mistakes.named(&decision.name).map(|mistake| mistake.days_to_wait(today));
    decision.returns = if is_mastered { Some(Return::Never) } else { days.map(Return::InDays) };
    // The day's task ends there, and only whoever goes to Learn for more is offered more.
    decision.has_next = mistakes.tried_on(today) != Mistakes::DAILY && mistakes.next_due(today).is_some();
}
