//! Whole games of hints. They must end and tell the truth however weak the planner is, so a hasty one lets
//! these tests cover many games.

mod harms;

use std::collections::HashSet;

use engine::{Card, Deal, Mode, Move, Pile, Position};
use oorandom::Rand32;
use protocol::{Chance, Harm, Hint, Loss, Place, Reason, When};
use solver::{Budget, Verdict, solve};

use self::harms::{has_been_seen, is_harmed, ways_of};
use super::Adviser;
use crate::analysis::slices::finish;
use crate::guess::hides_nothing;
use crate::judge::scale::is_worth_a_warning;
use crate::planner::canfield::{CanfieldPlanner, Strength};
use crate::progress::progressing_moves;

const LONGEST_GAME: usize = 2_000;

fn hasty(depth: usize) -> Adviser {
    let mut adviser = Adviser::default();
    adviser.planners.canfield = CanfieldPlanner::new(Strength::hasty(depth));
    adviser
}

/// The hint, once its reason is found true and its first part is found to agree with it.
fn checked_hint(adviser: &mut Adviser, position: &Position) -> Hint {
    let (first, hint) = (adviser.hint_move(&position.view()), adviser.hint(&position.view()));
    assert!(
        first.mv == hint.mv && first.reason.is_none_or(|reason| reason == hint.reason),
        "{first:?}, {hint:?}"
    );
    assert!(is_true(adviser, position, &hint), "{hint:?} in {position:?}");
    hint
}

fn after_aimless_moves(number: u32, mode: Mode, random: &mut Rand32) -> Position {
    let mut position = Position::new(&Deal::new(number).unwrap().deck(), mode);
    for _ in 0..number % 4 * 25 {
        let moves = position.legal_moves();
        if let Some(&mv) = moves.get(random.rand_u32() as usize % moves.len().max(1)) {
            position.play(mv).unwrap();
        }
    }
    position
}

/// Follows hints in every mode of Canfield, from the deal or after some aimless moves, and shows `check` each position.
fn along_hinted_games(deals: u32, mut check: impl FnMut(&mut Adviser, &Position)) {
    let mut random = Rand32::new(9);
    for (mode, number) in Mode::of_canfield().flat_map(|mode| (1..=deals).map(move |number| (mode, number))) {
        let mut adviser = hasty([10, 300, 3_000][number as usize % 3]);
        let mut position = after_aimless_moves(number, mode, &mut random);
        let ended = (0..LONGEST_GAME).any(|_| {
            check(&mut adviser, &position);
            adviser
                .next_move(&position.view())
                .map(|mv| position.play(mv).expect("a hint is legal"))
                .is_none()
        });
        assert!(ended, "deal {number} in {mode} goes on for ever");
    }
}

#[test]
fn hints_are_legal_and_end_in_a_win_or_where_no_card_can_ever_go_up() {
    let mut given_up = 0;
    along_hinted_games(36, |adviser, position| {
        if adviser.next_move(&position.view()).is_none() && !position.is_won() {
            given_up += usize::from(!position.is_stuck());
            assert!(!a_card_can_go_up(position), "gave up in {position:?}");
        }
    });
    assert!(given_up > 0);
}

#[test]
fn every_reason_is_true_of_the_real_position() {
    let (mut kinds, mut harms, mut moments) = (HashSet::new(), HashSet::new(), HashSet::new());
    along_hinted_games(12, |adviser, position| {
        let hint = checked_hint(adviser, position);
        kinds.insert(std::mem::discriminant(&hint.reason));
        if let Reason::Holds { harm, .. } = hint.reason {
            harms.insert(std::mem::discriminant(&harm));
            moments.extend(if let Harm::Hides(_, moment) = harm { Some(moment as u8) } else { None });
        }
    });
    assert!(kinds.len() >= 22, "only {} kinds of reason were seen", kinds.len());
    assert_eq!((harms.len(), moments.len()), (5, 3));
}

#[test]
#[ignore = "takes a minute; run it after any change to the reasons"]
fn every_reason_is_true_in_many_more_games() {
    along_hinted_games(200, |adviser, position| _ = checked_hint(adviser, position));
}

#[test]
fn in_every_relative_hints_are_true_and_end_where_no_card_can_go_up() {
    let (mut adviser, mut random, mut kinds) = (Adviser::default(), Rand32::new(9), HashSet::new());
    for mode in Mode::of_relatives() {
        for number in 1..=if mode.rules.rule_set().passes.is_some() { 16 } else { 1 } {
            let mut position = after_aimless_moves(number, mode, &mut random);
            let ended = (0..LONGEST_GAME).any(|_| {
                let hint = checked_hint(&mut adviser, &position);
                kinds.insert(std::mem::discriminant(&hint.reason));
                hint.mv.map(|mv| position.play(mv).expect("a hint is legal")).is_none()
            });
            assert!(ended && !a_card_can_go_up(&position), "deal {number} in {mode}");
        }
    }
    assert!(kinds.len() >= 20, "only {} kinds of reason were seen", kinds.len());
}

#[test]
fn where_the_solver_runs_out_of_budget_the_planner_answers_and_claims_no_proof() {
    let (mut position, mut adviser) =
        (Position::new(&Deal::new(2).unwrap().deck(), Mode::default()), Adviser::default());
    while !hides_nothing(&position) {
        position.play(adviser.next_move(&position.view()).expect("the hints get this far")).unwrap();
    }
    let hint = hasty(1).hint(&position.view());
    assert!(hint.mv.is_some() && Chance::LOST < hint.chance && hint.chance < Chance::WON, "{hint:?}");
    assert_eq!(adviser.chance(&position.view()), Chance::WON);
}

/// Tries every line through the engine.
fn a_card_can_go_up(position: &Position) -> bool {
    let (mut seen, mut pending) = (HashSet::new(), vec![position.clone()]);
    while let Some(from) = pending.pop() {
        if from.cards_up() > position.cards_up() {
            return true;
        }
        let next = from.legal_moves().into_iter().map(|mv| from.after(mv).unwrap());
        pending.extend(next.filter(|next| seen.insert(next.clone())));
    }
    false
}

fn can_play(position: &Position, card: Card, place: Place) -> bool {
    position.legal_moves().into_iter().any(|mv| match mv {
        Move::Up(moved) => (moved, Place::Foundation) == (card, place),
        Move::Build(moved, to) => {
            (moved, position.top(Pile::Column(to)).map_or(Place::Space, Place::On)) == (card, place)
        }
        Move::Turn => false,
    })
}

/// The position, and those that two passes of turning reach.
fn turning(position: &Position) -> impl Iterator<Item = Position> {
    std::iter::successors(Some(position.clone()), |from| from.after(Move::Turn).ok()).take(72)
}

fn shows(position: &Position, card: Card) -> bool {
    position.top(Pile::Waste) == Some(card) || position.is_up(card)
}

fn can_play_after_turns(position: &Position, card: Card, place: Place) -> bool {
    turning(position)
        .any(|turned| can_play(&turned, card, place) || place == Place::Foundation && turned.is_up(card))
}

fn comes(position: &Position, card: Card, when: When) -> bool {
    let turned: Vec<Position> = turning(position).collect();
    let Some(turns) = turned.iter().position(|turned| shows(turned, card)) else { return false };
    let turned_over = turned[..turns].iter().any(|turned| turned.stock().is_empty());
    when == if turned_over { When::NextPass } else { When::InTurns(turns) }
}

fn is_lost(position: &Position) -> bool {
    solve(position, Budget { nodes: 1_000_000, bytes: 1 << 24 }) == Verdict::Unwinnable
}

fn turning_shows(position: &Position, card: Card) -> bool {
    let mut untouched = turning(position).take_while(|turned| turned.talon() == position.talon());
    untouched.any(|turned| shows(&turned, card))
}

/// Those of the cards now unseen that end a packet, as the stock then lies.
fn tops_of_next_pass(position: &Position) -> Vec<Card> {
    let unseen = &position.talon()[position.talon().len() - position.unseen_stock()..];
    position
        .talon()
        .chunks(3)
        .map(|packet| packet[packet.len() - 1])
        .filter(|top| unseen.contains(top))
        .collect()
}

/// Whether the claim holds for every legal move of the card.
fn taking_loses(adviser: &mut Adviser, before: &Position, card: Card, loss: Loss) -> bool {
    before.legal_moves().into_iter().filter(|mv| mv.card() == Some(card)).all(|mv| {
        let after = before.after(mv).unwrap();
        match loss {
            Loss::Game => hides_nothing(before) && !is_lost(before) && is_lost(&after),
            Loss::Chance(cost) | Loss::Cards(cost) => {
                finish(adviser.cost(&before.view(), mv)).is_some_and(|real| real.told() >= cost)
            }
        }
    })
}

fn is_true(adviser: &mut Adviser, before: &Position, hint: &Hint) -> bool {
    let Hint { mv, reason, ref plan, .. } = *hint;
    let Some(mv) = mv else {
        return match reason {
            Reason::Won => before.is_won(),
            Reason::Stuck => before.is_stuck(),
            _ => reason == Reason::NothingMoreGoesUp && !a_card_can_go_up(before),
        };
    };
    let after = before.after(mv).unwrap();
    let (moved, reserve_top) = (mv.card(), before.top(Pile::Reserve));
    let is_offered = |card| {
        before.top(Pile::Waste) == Some(card) && before.legal_moves().iter().any(|mv| mv.card() == Some(card))
    };
    let on_top_of_source = |card| moved.is_some_and(|moved| after.top(before.pile_of(moved)) == Some(card));
    if let Some(&held) = reason.cards_at_stake().first() {
        let is_play = |&way: &Move| super::places::plays(before).any(|play| play == way);
        let matters = |way| finish(adviser.cost(&before.view(), way)).is_some_and(is_worth_a_warning);
        assert!(
            mv == Move::Turn && ways_of(before, held).into_iter().filter(is_play).all(matters),
            "{hint:?}"
        );
    }
    match reason {
        Reason::Won | Reason::Stuck | Reason::NothingMoreGoesUp | Reason::Avoids(_) => false,
        Reason::CannotBeWon => hides_nothing(before) && is_lost(before) && hint.chance == Chance::LOST,
        Reason::LookBeforeTaking { card, cost } => {
            mv == Move::Turn
                && before.unseen_stock() > 0
                && is_offered(card)
                && taking_loses(adviser, before, card, Loss::Chance(cost))
        }
        Reason::Look { unseen } => mv == Move::Turn && unseen == before.unseen_stock() && unseen > 0,
        Reason::Holds { card, harm } => mv == Move::Turn && is_harmed(before, card, harm, plan),
        Reason::SavesSpace { card, reserve } => {
            let mut end = before.clone();
            let frees_column = |&way: &Move| {
                before.after(way).unwrap().pile_of(reserve) != Pile::Reserve || !before.rule_set().refills
            };
            end.play_all(plan).unwrap();
            reserve_top == Some(reserve)
                && end.pile_of(reserve) != Pile::Reserve
                && ways_of(before, card).iter().any(frees_column)
                && plan.iter().all(|mv| mv.card() != Some(card))
        }
        Reason::KeepsForUnseen { card, place } => {
            let could_use = |other| match place {
                Place::On(top) => before.fits_on(other, top),
                Place::Foundation => before.fits_on(other, card),
                Place::Space => true,
            };
            can_play(before, card, place)
                && Card::all().into_iter().any(|other| !has_been_seen(before, other) && could_use(other))
        }
        Reason::WouldRegroupUnseen(card) => {
            let regroups =
                |way| tops_of_next_pass(before).ne(&tops_of_next_pass(&before.after(way).unwrap()));
            is_offered(card) && before.unseen_stock() > 0 && ways_of(before, card).into_iter().all(regroups)
        }
        Reason::TurnTo { wanted, place, when } => {
            mv == Move::Turn && comes(before, wanted, when) && can_play_after_turns(before, wanted, place)
        }
        Reason::Skip { card, loss } => {
            mv == Move::Turn && is_offered(card) && taking_loses(adviser, before, card, loss)
        }
        Reason::NothingPlays => mv == Move::Turn && progressing_moves(before).is_empty(),
        Reason::PlaysCanWait => {
            mv == Move::Turn
                && progressing_moves(before)
                    .iter()
                    .all(|&play| after.check(play).is_ok() || after.cards_up() > before.cards_up())
        }
        Reason::TurnOn => mv == Move::Turn && !before.is_stuck(),
        Reason::Wins => after.is_won(),
        Reason::LastOfReserve => before.reserve().len() == 1 && moved == reserve_top,
        Reason::TurnsUpReserveCard => before.reserve().len() > 1 && moved == reserve_top,
        Reason::FreesColumnFor(card) => reserve_top == Some(card) && after.pile_of(card) != Pile::Reserve,
        Reason::SendsReserveUp(card) => before.reserve().contains(&card) && after.is_up(card),
        Reason::OpensSpace => after.columns().any(|column| after.column(column).is_empty()),
        Reason::MakesPlaceFor(card, pile) => {
            after.pile_of(card) == pile && can_play_after_turns(&after, card, Place::On(moved.unwrap()))
        }
        Reason::LetsFollow(card, pile) => {
            after.pile_of(card) == pile
                && !before.fits_foundation(card)
                && can_play_after_turns(&after, card, Place::Foundation)
        }
        Reason::Uncovers(card, place) => {
            on_top_of_source(card) && place.is_none_or(|place| can_play(&after, card, place))
        }
        Reason::Regroups(card) => {
            !turning_shows(before, card) && turning(&after).any(|turned| shows(&turned, card))
        }
        Reason::LeadsToReserve { card, plays } => {
            let (mut reached, mut made) = (before.clone(), 0);
            for &mv in plan {
                made += usize::from(mv != Move::Turn && reached.pile_of(card) == Pile::Reserve);
                reached.play(mv).unwrap();
            }
            reserve_top == Some(card) && reached.pile_of(card) != Pile::Reserve && plays == made && plays > 1
        }
        Reason::StartsFoundation => {
            moved.is_some_and(|card| before.foundation(card.suit()) == 0 && after.is_up(card))
        }
        Reason::NotNeeded(card) => {
            mv == Move::Up(card)
                && Card::all().iter().all(|other| !before.fits_on(*other, card) || before.is_up(*other))
        }
        Reason::Scores(card) => mv == Move::Up(card),
        Reason::ThinsTalon(card) => moved == Some(card) && before.pile_of(card) == Pile::Waste,
        Reason::Rearranges => matches!(moved.map(|card| before.pile_of(card)), Some(Pile::Column(_))),
    }
}
