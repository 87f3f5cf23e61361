//! Undo, Redo, Restart, time and reloading.

use engine::{Event, Move, Position};
use game::{Aids, Game, Line};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{Profile, WIN, at_deal_4, choice, mark_help, play, redo, seeded, undo};

#[derive(Clone, Debug)]
enum Action {
    Play(Index),
    Undo,
    Redo,
    Restart,
    Reload,
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        30 => any::<Index>().prop_map(Action::Play),
        12 => Just(Action::Undo),
        8 => Just(Action::Redo),
        4 => Just(Action::Reload),
        1 => Just(Action::Restart),
    ]
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn undo_and_redo_retrace_the_positions_across_any_reload(
        number in 1..1_000_000u32,
        mode in select(engine::Mode::all().collect::<Vec<_>>()),
        actions in prop::collection::vec(any_action(), 0..150),
    ) {
        let (profile, choice) = (Profile::new(1), game::Choice { mode, ..choice(number) });
        let mut player = profile.tab();
        player.open(choice);
        let (mut now, mut past, mut future) = (Position::new(&choice.deal.deck(), mode), Vec::new(), Vec::new());
        let (dealt, mut before_restart) = (now.clone(), None);
        for action in actions {
            match action {
                Action::Play(_) if now.legal_moves().is_empty() => {}
                Action::Play(pick) => {
                    let mv = *pick.get(&now.legal_moves());
                    play(&mut player, &mv.to_string());
                    past.push(now.clone());
                    future.clear();
                    before_restart = None;
                    now.play(mv).unwrap();
                }
                Action::Undo => {
                    undo(&mut player);
                    match before_restart.take() {
                        Some(before) => (now, past, future) = before,
                        None => future.extend(past.pop().map(|before| std::mem::replace(&mut now, before))),
                    }
                }
                Action::Redo => {
                    redo(&mut player);
                    past.extend(future.pop().map(|next| std::mem::replace(&mut now, next)));
                }
                Action::Restart => {
                    player.change_game(Game::restart);
                    if !(past.is_empty() && future.is_empty()) {
                        before_restart = Some((now, past, future));
                    }
                    (now, past, future) = (dealt.clone(), Vec::new(), Vec::new());
                }
                Action::Reload => player = profile.tab(),
            }
            let line = player.game().line();
            prop_assert_eq!((line.position(), line.cursor(), line.can_redo()), (&now, past.len(), !future.is_empty()));
        }
    }
}

#[test]
fn one_undo_takes_back_a_move_with_its_refill_and_auto_plays() {
    let (_, mut player) = at_deal_4();
    let mut both_undone = 0;
    for mv in WIN.split_whitespace() {
        let before = player.game().position().clone();
        play(&mut player, mv);
        let events = player.game().line().last_played().unwrap().events;
        let refills = events.iter().filter(|event| matches!(event, Event::Refill(..))).count();
        both_undone += usize::from(0 < refills && refills < events.len());
        undo(&mut player);
        assert_eq!(*player.game().position(), before, "{mv}");
        redo(&mut player);
    }
    assert!(both_undone > 0);
}

#[test]
fn a_refused_move_keeps_what_redo_would_bring_back() {
    let (_, mut player) = at_deal_4();
    play(&mut player, "D D");
    undo(&mut player);
    let before = player.game().clone();
    assert!(player.change_game(|game| game.play("KS-F".parse().unwrap())).is_err());
    assert_eq!(*player.game(), before);
}

#[test]
fn a_reload_keeps_the_cursor_the_time_and_the_aids() {
    let (profile, mut player) = at_deal_4();
    play(&mut player, "9D-1 5C-2 8C-1");
    player.add_time(4_321);
    mark_help(&mut player);
    undo(&mut player);
    play(&mut player, "D");
    assert_eq!(profile.tab().game(), player.game());
    assert_eq!(player.game().used(), Aids { undo: true, restart: false, help: true, second_look: true });
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_win() {
    let (_, mut player) = at_deal_4();
    let mut timed = vec![player.game().is_timed()];
    for moves in ["9D-1", &WIN[5..]] {
        play(&mut player, moves);
        timed.push(player.game().is_timed());
    }
    assert_eq!(timed, [false, true, false]);
}

#[test]
fn undo_gives_no_time_back_and_restart_gives_all() {
    let (_, mut player) = at_deal_4();
    play(&mut player, "D");
    player.add_time(5_000);
    undo(&mut player);
    assert_eq!((player.game().time_ms(), player.game().is_timed()), (5_000, true));
    player.change_game(Game::restart);
    assert_eq!((player.game().time_ms(), player.game().is_timed()), (0, false));
}

#[test]
fn a_game_of_10000_moves_saves_and_undoes() {
    let (profile, mut player) = at_deal_4();
    player.change_game(|game| (0..10_000).try_for_each(|_| game.play(Move::Turn))).unwrap();
    let mut player = profile.tab();
    undo(&mut player);
    let line = player.game().line();
    assert_eq!(
        line.position(),
        Line::replay(line.cards().clone(), line.mode(), &[Move::Turn; 9_999]).unwrap().position()
    );
}
