//! Holds every claim of a `Why` against a plain search, which knows only the engine's legal moves.

use std::collections::BTreeSet;

use coach::analysis::slices::finish;
use coach::analysis::{Verdicts, prospect};
use coach::{play_whatever_fits, review};
use engine::{Autoplay, Card, Goal, Mode, Move, Pile, Position, Suit};
use protocol::{Doom, Fate, Obstacle, Prospect, Snag, Why};
use rustc_hash::FxHashSet;
use solver::{Budget, Survey};
use words::Catalogue;

use crate::{AMPLE, dealt};

const KINDS: &str = "Parents Column Missed Lower Itself Up Buried Covered Trapped NeverTurnsUp NoPlace \
                     LaterReserve LaterFoundation DeducedCovered DeducedNoPlace";
/// Losses with few positions after them, which between them get every kind of claim.
const LOSSES: [(u32, Autoplay); 6] = [
    (97, Autoplay::Safe),
    (133, Autoplay::Safe),
    (258, Autoplay::Safe),
    (321, Autoplay::Safe),
    (388, Autoplay::Safe),
    (66, Autoplay::Off),
];

/// A game of the simple player, at its losing move.
struct Loss {
    before: Position,
    played: Move,
    after: Position,
    /// Every position that can follow `after`, and that one.
    reachable: FxHashSet<Position>,
}

fn loss(number: u32, mode: Mode) -> Option<Loss> {
    let mut before = dealt(number, mode);
    let moves = play_whatever_fits(&mut before.clone());
    let frontier = finish(Verdicts::new(before.clone(), Budget { nodes: 2_000, ..AMPLE }).frontier(&moves));
    let (kept, _) = frontier.winnable.filter(|&(kept, _)| frontier.lost == Some(kept + 1))?;
    before.play_all(&moves[..kept]).unwrap();
    let after = before.after(moves[kept]).unwrap();
    Some(Loss { reachable: plain_search(&after)?, before, played: moves[kept], after })
}

/// None if there are too many positions.
fn plain_search(start: &Position) -> Option<FxHashSet<Position>> {
    let (mut reached, mut pending) = (FxHashSet::from_iter([start.clone()]), vec![start.clone()]);
    while let Some(position) = pending.pop() {
        let next = position.legal_moves().into_iter().map(|mv| position.after(mv).unwrap());
        pending.extend(next.filter(|next| reached.insert(next.clone())));
        if reached.len() > 10_000 {
            return None;
        }
    }
    Some(reached)
}

fn lies_on(position: &Position, cover: Card, card: Card) -> bool {
    position.columns().any(|column| position.column(column).windows(2).any(|pair| pair == [card, cover]))
}

impl Loss {
    fn can_meet(&self, goal: Goal) -> bool {
        self.reachable.iter().any(|position| goal.is_met(position))
    }

    fn assert_true(&self, why: Why) {
        let (Why { card, kind, obstacle }, after) = (why, &self.after);
        let goal = match kind {
            Doom::Reserve => Goal::LeaveReserve(card),
            Doom::Foundation => Goal::GoUp(card),
        };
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
        assert!(is_well_formed && !self.can_meet(goal), "{why:?}: {after:?}");
        assert!(obstacle.snags().all(|snag| self.holds(why, snag)), "{why:?}: {after:?}");
        let text = Catalogue::english().format(&words::why(&why));
        assert!(text.chars().count() <= 140 && text.contains(&card.label()), "{text}");
    }

    fn holds(&self, why: Why, Snag { card, fate, later }: Snag) -> bool {
        let is_needed = |position: &&Position| match why.kind {
            _ if !later => true,
            Doom::Reserve => position.top(Pile::Reserve) == Some(why.card),
            Doom::Foundation => position.fits_foundation(card),
        };
        let mut positions = self.reachable.iter().filter(is_needed).peekable();
        positions.peek().is_some()
            && positions.all(|position| {
                let is_covered = position.top(Pile::Waste) != Some(card);
                match fate {
                    Fate::Up => position.is_up(card),
                    Fate::Buried => position
                        .reserve()
                        .iter()
                        .skip_while(|&&other| other != card)
                        .skip(1)
                        .any(|&c| c == why.card),
                    Fate::Covered(cover) => lies_on(position, cover, card),
                    Fate::Trapped(next) => {
                        is_covered && position.talon().windows(2).any(|pair| pair == [card, next])
                    }
                    Fate::NeverTurnsUp => is_covered && position.talon().contains(&card),
                    Fate::NoPlace => !matches!(position.pile_of(card), Pile::Column(_)),
                }
            })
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
        loss.assert_true(why);
        loss.assert_first_doomed(why);
        if let Obstacle::Missed(snag) = why.obstacle {
            assert!(loss.uses(&blame.line, snag.card, why.card), "{why:?}: {:?}", loss.before);
        }
        checked.extend(kinds(why));
    }

    // The small budgets stop some surveys short, and leave only what can be deduced.
    for nodes in [AMPLE.nodes, 20, 80] {
        let answer = finish(prospect(&loss.after, Goal::Win, Budget { nodes, ..AMPLE }));
        let Prospect::Unreachable(Some(why)) = answer else { continue };
        loss.assert_true(why);
        loss.assert_first_doomed(why);
        checked.extend(kinds(why));
        if Survey::new(&loss.after, None, AMPLE.bytes).unwrap().run(nodes).is_none() {
            checked.extend(why.obstacle.snags().map(|snag| format!("Deduced{}", name_of(snag.fate))));
        }
    }
    check_lesser_goals(loss);
    checked
}

/// A prospect is about its own goal, and names no hidden card.
fn check_lesser_goals(loss: &Loss) {
    let after = &loss.after;
    let hidden = after.reserve().split_last().map_or(&[][..], |(_, hidden)| hidden);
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
    let checked: BTreeSet<_> = losses.flat_map(|loss| check(&loss)).collect();
    assert_eq!(KINDS.split(' ').filter(|&kind| !checked.contains(kind)).collect::<Vec<_>>(), [""; 0]);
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
