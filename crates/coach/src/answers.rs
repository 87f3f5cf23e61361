//! The work behind each of the page's questions.

use engine::Move;
use protocol::{Answer, Outlook, Question, Request, Rewound};

use crate::analysis::{Verdicts, most_up, prospect_after, review_in_slices, short_win};
use crate::appraisal::appraise_in_slices;
use crate::grade::grade;
use crate::judge::attempt;
use crate::study::study;

/// `report` is given each answer that comes before the final one.
pub async fn answer(
    Request { question, deck, moves, was_rewound, .. }: Request,
    mut verdicts: Verdicts,
    report: impl Fn(Answer),
) -> Answer {
    verdicts.were_told = was_rewound;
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
            appraise_in_slices(&verdicts, &moves, |so_far| report(Answer::Appraisal(so_far.clone()))).await,
        ),
        Question::Study(scope) => Answer::Study(study(&verdicts, &moves, scope).await),
        Question::ShortWin => Answer::ShortWin(short_win(&verdicts, &moves).await),
        Question::Par if start.rule_set().stakes.is_some() => Answer::Par(most_up(&verdicts).await),
        Question::Par => {
            let plays = |line: Vec<Move>| line.into_iter().filter(|&mv| mv != Move::Turn).count();
            Answer::Par(short_win(&verdicts, &[]).await.map(plays))
        }
        Question::Grade => match verdicts.outlook(&[]).await {
            Outlook::Yes(_) => grade(&deck, &start).map_or(Answer::Outlook(Outlook::Unknown), Answer::Grade),
            outlook => Answer::Outlook(outlook),
        },
        Question::Prospect(goal) => Answer::Prospect(prospect_after(&verdicts, &moves, goal).await),
        Question::Retry(retry) => Answer::Retry(attempt(&verdicts, &moves, retry).await),
    }
}
