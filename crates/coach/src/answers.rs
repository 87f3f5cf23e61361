//! The work behind each of the page's questions.

use engine::Position;
use protocol::{Answer, Attempt, Cost, Outlook, Prospect, Question, Request, Retry, Rewound};

use crate::analysis::{Verdicts, most_up, prospect, review_in_slices, short_win};
use crate::appraisal::{appraise_in_slices, cost_of};
use crate::grade::grade;

/// Whether its search may take the solver's whole memory.
pub fn uses_solver(question: Question) -> bool {
    !matches!(question, Question::Hint | Question::Appraisal)
}

/// `position` is where the request's moves lead. `report` is given each answer that comes before the final one.
pub async fn answer(
    Request { question, deck, moves, .. }: Request,
    position: Position,
    verdicts: Verdicts,
    report: impl Fn(Answer),
) -> Answer {
    let start = verdicts.start.clone();
    match question {
        Question::Hint => unreachable!("the scheduler answers hints, with the adviser that it keeps"),
        Question::Outlook => Answer::Outlook(verdicts.outlook(&moves).await),
        Question::Rewind => {
            let frontier = verdicts.frontier(&moves).await;
            let rewound =
                |(cursor, _)| Rewound { cursor, next_move_loses: frontier.lost == Some(cursor + 1) };
            match frontier.lost {
                Some(0) => Answer::Outlook(Outlook::Never),
                _ => Answer::Rewind(frontier.winnable.map(rewound)),
            }
        }
        Question::Review => {
            Answer::Review(review_in_slices(&verdicts, &moves, |review| report(Answer::Review(review))).await)
        }
        Question::Appraisal => Answer::Appraisal(
            appraise_in_slices(start, moves, |so_far| report(Answer::Appraisal(so_far.clone()))).await,
        ),
        Question::Accuracy { is_won: false, .. }
            if matches!(verdicts.outlook(&moves).await, Outlook::Yes(_)) =>
        {
            Answer::Accuracy(None)
        }
        Question::Accuracy { unaided, .. } => {
            let rated = moves[..unaided.min(moves.len())].to_vec();
            Answer::Accuracy(appraise_in_slices(start, rated, |_| {}).await.accuracy)
        }
        Question::ShortWin => Answer::ShortWin(short_win(&verdicts, &moves).await),
        Question::Par if start.rule_set().stakes.is_some() => Answer::Par(most_up(&verdicts).await),
        Question::Par => Answer::Par(short_win(&verdicts, &[]).await.map(|line| line.len())),
        Question::Grade => match verdicts.outlook(&[]).await {
            Outlook::Yes(_) => grade(&deck, &start).map_or(Answer::Outlook(Outlook::Unknown), Answer::Grade),
            outlook => Answer::Outlook(outlook),
        },
        Question::Prospect(goal) => Answer::Prospect(prospect(&position, goal, verdicts.budget).await),
        Question::Retry(Retry { from, .. })
            if moves.iter().skip(from).all(|&mv| mv == engine::Move::Turn) =>
        {
            Answer::Retry(Attempt::Open)
        }
        Question::Retry(Retry { is_loss: true, .. }) => {
            Answer::Retry(match prospect(&position, start.rule_set().goal(), verdicts.budget).await {
                Prospect::Reachable(_) => Attempt::Good,
                Prospect::Unreachable(why) => Attempt::Loses(why),
                Prospect::Unknown => Attempt::Unknown,
            })
        }
        Question::Retry(Retry { from, .. }) => {
            let (before, tried) = moves.split_at(from.min(moves.len()));
            let cost = verdicts.after(before).and_then(|before| cost_of(&before, tried));
            let costs =
                |chance| Attempt::Costs(Cost { chance, cards: start.rule_set().stakes.map(|_| chance) });
            Answer::Retry(cost.map_or(Attempt::Good, costs))
        }
    }
}
