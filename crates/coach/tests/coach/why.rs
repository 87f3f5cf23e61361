//! Holds every claim of a `Why` against a plain search, which knows only the engine's legal moves.

use std::collections::BTreeSet;

use coach::analysis::slices::finish;
use coach::analysis::{Verdicts, prospect};
use coach::{play_whatever_fits, review};
use engine::{Autoplay, Card, Goal, Mode, Move, Pile, Position, Rules, Suit, parse_moves};
use protocol::{Blame, Doom, Fate, Obstacle, Prospect, Snag, Why};
use rustc_hash::FxHashSet;
use solver::{Budget, Survey};
use words::Catalogue;

use crate::{AMPLE, after, dealt, is_unseen, mode_of};

const KINDS: &str = "Parents Column Missed Lower Itself Up Buried Covered Trapped NeverTurnsUp NoPlace \
                     LaterReserve LaterFoundation DeducedCovered DeducedNoPlace";
/// Losses with few positions after them, which between them get every kind of claim.
const LOSSES: [(u32, Autoplay); 7] = [
    (97, Autoplay::Safe),
    (133, Autoplay::Safe),
    (140, Autoplay::Safe),
    (258, Autoplay::Safe),
    (321, Autoplay::Safe),
    (388, Autoplay::Safe),
    (66, Autoplay::Off),
];

/// A game at its losing move.
pub struct Loss {
    before: Position,
    played: Move,
    after: Position,
    /// The positions that can follow `after`, and that one.
    reachable: FxHashSet<Position>,
    /// Whether that is all of them. If not, a claim is only held against a sample.
    is_whole: bool,
}

/// A loss of the simple player, with few positions after it.
fn loss(number: u32, mode: Mode) -> Option<Loss> {
    let mut before = dealt(number, mode);
    let moves = play_whatever_fits(&mut before.clone());
    let frontier = finish(Verdicts::new(before.clone(), Budget { nodes: 2_000, ..AMPLE }).frontier(&moves));
    let (kept, _) = frontier.winnable.filter(|&(kept, _)| frontier.lost == Some(kept + 1))?;
    before.play_all(&moves[..kept]).unwrap();
    Some(Loss::new(before, moves[kept])).filter(|loss| loss.is_whole)
}

/// The positions found, and whether there are no others.
fn plain_search(start: &Position) -> (FxHashSet<Position>, bool) {
    let (mut reached, mut pending) = (FxHashSet::from_iter([start.clone()]), vec![start.clone()]);
    while let Some(position) = pending.pop() {
        let next = position.legal_moves().into_iter().map(|mv| position.after(mv).unwrap());
        pending.extend(next.filter(|next| reached.insert(next.clone())));
        if reached.len() > 10_000 {
            return (reached, false);
        }
    }
    (reached, true)
}

fn lies_on(position: &Position, cover: Card, card: Card) -> bool {
    position.columns().any(|column| position.column(column).windows(2).any(|pair| pair == [card, cover]))
}

fn goal_of(why: Why) -> Goal {
    match why.kind {
        Doom::Reserve => Goal::LeaveReserve(why.card),
        Doom::Foundation => Goal::GoUp(why.card),
    }
}

/// Whether the snag claims anything of this position.
fn is_needed(position: &Position, why: Why, snag: Snag) -> bool {
    match why.kind {
        _ if !snag.later => true,
        Doom::Reserve => position.top(Pile::Reserve) == Some(why.card),
        Doom::Foundation => position.fits_foundation(snag.card),
    }
}

fn is_so(position: &Position, why: Why, Snag { card, fate, .. }: Snag) -> bool {
    let is_covered = position.top(Pile::Waste) != Some(card);
    match fate {
        Fate::Up => position.is_up(card),
        Fate::Buried => {
            position.reserve().iter().skip_while(|&&other| other != card).skip(1).any(|&c| c == why.card)
        }
        Fate::Covered(cover) => lies_on(position, cover, card),
        Fate::Trapped(next) => is_covered && position.talon().windows(2).any(|pair| pair == [card, next]),
        Fate::NeverTurnsUp => is_covered && position.talon().contains(&card),
        Fate::NoPlace => !matches!(position.pile_of(card), Pile::Column(_)),
    }
}

impl Loss {
    pub fn new(before: Position, played: Move) -> Loss {
        let after = before.after(played).unwrap();
        let (reachable, is_whole) = plain_search(&after);
        Loss { before, played, after, reachable, is_whole }
    }

    /// The explanation is true after the move, was not before it, and names only cards that had been seen.
    pub fn assert_explained(&self, blame: &Blame) {
        let (Some(why), before) = (blame.why, &self.before) else { return };
        self.assert_true(why);

        let on_line: Vec<_> =
            (0..=blame.line.len()).map(|count| after(before, &blame.line[..count])).collect();
        let saved = on_line.iter().position(|position| goal_of(why).is_met(position));
        let witnesses = &on_line[..=saved.expect("the card was not doomed before")];
        let is_new = |snag: Snag| match snag.fate {
            Fate::Up | Fate::Covered(_) => !is_so(before, why, snag),
            Fate::Buried => false,
            _ => {
                witnesses.iter().any(|position| is_needed(position, why, snag) && !is_so(position, why, snag))
            }
        };
        assert!(why.obstacle == Obstacle::Unnamed || why.obstacle.snags().any(is_new), "{why:?}: {before:?}");
        if let Obstacle::Missed(snag) = why.obstacle {
            assert!(self.uses(&blame.line, snag.card, why.card), "{why:?}: {before:?}");
        }

        let text = Catalogue::english().format(&words::why(&why));
        let is_told = |card: &Card| text.contains(&card.label()) || why.cards().contains(card);
        assert!(
            !Card::all().iter().any(|card| is_unseen(before, card) && is_told(card)),
            "{text} {before:?}"
        );
        assert_eq!(why.is_hidden, is_unseen(before, &why.card));
    }

    fn can_meet(&self, goal: Goal) -> bool {
        self.reachable.iter().any(|position| goal.is_met(position))
    }

    fn assert_true(&self, why: Why) {
        let (Why { card, kind, obstacle, is_hidden }, after) = (why, &self.after);
        let is_lower =
            |lower: Card, card: Card| lower.suit() == card.suit() && after.step(lower) < after.step(card);
        let is_well_formed = match obstacle {
            Obstacle::Parents(..) => {
                kind == Doom::Reserve && obstacle.snags().all(|snag| card.builds_on(snag.card))
            }
            Obstacle::Column { head, snag } => {
                after.columns().any(|column| after.column(column).first() == Some(&head))
                    && (head.builds_on(snag.card) || is_lower(snag.card, head))
            }
            Obstacle::Missed(snag) => kind == Doom::Reserve && !snag.later,
            Obstacle::Lower(snag) => is_lower(snag.card, card),
            Obstacle::Itself(snag) => kind == Doom::Foundation && snag.card == card,
            Obstacle::Unnamed => true,
        };
        assert!(is_well_formed && !self.can_meet(goal_of(why)), "{why:?}: {after:?}");
        assert!(obstacle.snags().all(|snag| self.holds(why, snag)), "{why:?}: {after:?}");
        let text = Catalogue::english().format(&words::why(&why));
        assert!(text.chars().count() <= 140 && text.contains(&card.label()) != is_hidden, "{text}");
    }

    fn holds(&self, why: Why, snag: Snag) -> bool {
        let mut positions =
            self.reachable.iter().filter(|position| is_needed(position, why, snag)).peekable();
        (positions.peek().is_some() || !self.is_whole) && positions.all(|position| is_so(position, why, snag))
    }

    fn assert_first_doomed(&self, Why { card, kind, .. }: Why) {
        let after = &self.after;
        let stuck = after.reserve().iter().rev().find(|&&card| !self.can_meet(Goal::LeaveReserve(card)));
        assert_eq!(stuck, (kind == Doom::Reserve).then_some(&card), "{after:?}");
        let mut lower = Card::all().into_iter().filter(|&other| after.step(other) < after.step(card));
        assert!(kind == Doom::Reserve || lower.all(|other| self.can_meet(Goal::GoUp(other))), "{after:?}");
    }

    /// Whether the line plays `card`, or builds on it, while `doomed` is in the reserve.
    fn uses(&self, line: &[Move], card: Card, doomed: Card) -> bool {
        let mut position = self.before.clone();
        line.iter().any(|&mv| {
            let is_used = mv.card() == Some(card) || position.top(mv.target()) == Some(card);
            let is_in_time = position.reserve().contains(&doomed);
            position.play(mv).unwrap();
            is_used && is_in_time
        })
    }
}

fn name_of(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

/// The names of the variants in a claim, such as `Parents` and `Covered`.
fn kinds(why: Why) -> Vec<String> {
    let later = why.obstacle.snags().any(|snag| snag.later).then(|| format!("Later{:?}", why.kind));
    why.obstacle.snags().map(|snag| name_of(snag.fate)).chain(later).chain([name_of(why.obstacle)]).collect()
}

/// Checks all that a review and the prospects say of a loss, and gives the kinds of claim that they made.
fn check(loss: &Loss) -> BTreeSet<String> {
    let mut checked = BTreeSet::new();
    let blame = review(&loss.before, &[loss.played], AMPLE).blame.unwrap();
    if let Some(why) = blame.why {
        loss.assert_explained(&blame);
        loss.assert_first_doomed(why);
        checked.extend(kinds(why));
    }

    // The small budgets stop some surveys short, and leave only what can be deduced.
    for nodes in [AMPLE.nodes, 20, 80] {
        let answer = finish(prospect(&loss.after, Goal::Win, Budget { nodes, ..AMPLE }));
        let Prospect::Unreachable(Some(why)) = answer else { continue };
        loss.assert_true(why);
        loss.assert_first_doomed(why);
        checked.extend(kinds(why));
        if Survey::new(&loss.after, None, AMPLE.bytes).is_none_or(|mut survey| survey.run(nodes).is_none()) {
            checked.extend(why.obstacle.snags().map(|snag| format!("Deduced{}", name_of(snag.fate))));
        }
    }
    check_lesser_goals(loss);
    checked
}

/// A prospect is about its own goal, and names no hidden card.
fn check_lesser_goals(loss: &Loss) {
    let after = &loss.after;
    let hidden = &after.reserve()[..after.reserve().len() - after.face_up(Pile::Reserve)];
    let soon_up =
        Suit::ALL.map(|suit| Card::new(after.base().above((after.foundation(suit) + 1).min(12)), suit));
    let goals = soon_up.map(|card| (card, Goal::GoUp(card))).into_iter();
    for (card, goal) in goals.chain(after.top(Pile::Reserve).map(|card| (card, Goal::LeaveReserve(card)))) {
        match finish(prospect(after, goal, AMPLE)) {
            Prospect::Reachable(line) => {
                let mut end = after.clone();
                end.play_all(&line).unwrap();
                assert!(goal.is_met(&end));
            }
            Prospect::Unreachable(Some(why)) => {
                loss.assert_true(why);
                assert!(
                    why.card == card && why.cards()[1..].iter().all(|card| !hidden.contains(card)),
                    "{why:?}"
                );
            }
            other => panic!("{goal:?} is {other:?}: {after:?}"),
        }
    }
}

#[test]
fn every_kind_of_claim_is_true() {
    let losses = LOSSES
        .into_iter()
        .map(|(number, autoplay)| loss(number, Mode { autoplay, ..Mode::default() }).unwrap());
    // Only an open reserve lets a claim name a card under its top one.
    let losses = losses.chain([1, 5].map(|number| loss(number, mode_of(Rules::Superior)).unwrap()));
    let checked: BTreeSet<_> = losses.flat_map(|loss| check(&loss)).collect();
    assert_eq!(KINDS.split(' ').filter(|&kind| !checked.contains(kind)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_card_that_was_covered_long_before_is_not_the_cause() {
    let moves = "2S-3 AD-3 KS-3 QC-4 D JS-F QD-F D D D D D D JH-F D D D D D D D D D 4H-1";
    let before = after(&dealt(1, Mode::default()), &parse_moves(moves).unwrap());
    let loss = Loss::new(before, "QH-F".parse().unwrap());
    let blame = review(&loss.before, &[loss.played], AMPLE).blame.unwrap();
    loss.assert_explained(&blame);
    assert!(!blame.why.unwrap().cards().contains(&"AD".parse().unwrap()));
}

#[test]
#[ignore = "takes a minute; run it after any change to a claim"]
fn claims_are_true_in_many_more_games_and_in_every_mode() {
    for mode in Mode::of_canfield() {
        let last = if mode == Mode::default() { 500 } else { 150 };
        let checked = (1..=last).filter_map(|number| loss(number, mode)).map(|loss| check(&loss));
        assert!(checked.filter(|kinds| !kinds.is_empty()).count() > 10, "{mode}");
    }
}
