//! An import loses nothing unasked, doubles nothing, and says what it could not store.

use game::{Choice, Day, Felt, Game, LeavingCost, Merged, Origin, Player, Record, Settings, Standing};

use crate::support::{
    Profile, WIN, at_deal_4, choice, file_of, kept_moves, mark_help, newcomer_with, play, record,
    rest_of_win, results, start_of_win, traveller,
};

/// Two devices with one game, five moves in.
fn two_copies() -> (Player, Player) {
    let (_, mut here) = at_deal_4();
    play(&mut here, &start_of_win(5));
    let there = newcomer_with(&here.export());
    (here, there)
}

#[test]
fn of_two_copies_the_one_that_continues_the_other_stays_whichever_imports() {
    let ways_on: [fn(&mut Player); 4] = [
        |player| play(player, "D D AS-F"),
        |player| play(player, &rest_of_win(5)),
        |player| player.change_game(Game::restart),
        |player| {
            play(player, "D");
            player.change_game(|game| game.seek(1));
        },
    ];
    for play_on in ways_on {
        let (mut here, mut there) = two_copies();
        play_on(&mut there);
        let further = there.game().clone();
        assert_eq!(there.import(&here.export()).unwrap().game, Merged::NotNeeded);
        assert_eq!(here.import(&there.export()).unwrap().game, Merged::Taken);
        assert_eq!([here.game(), there.game()], [&further; 2]);
    }
}

#[test]
fn copies_that_have_parted_are_asked_about_and_the_one_that_stays_takes_the_others_furthest_attempt() {
    for here_imports in [true, false] {
        let (mut here, mut there) = two_copies();
        mark_help(&mut here);
        play(&mut here, "D D AS-F");
        play(&mut there, &"D ".repeat(10));
        let (mut to, mut from) = if here_imports { (here, there) } else { (there, here) };
        let own = to.game().line().clone();
        let Merged::Conflict(copy) = to.import(&from.export()).unwrap().game else { panic!("no question") };
        assert_eq!(*to.game().line(), own);
        to.resume(*copy);
        let game = to.game();
        assert_eq!(
            (game.line(), game.furthest_line().cursor(), game.used().help),
            (from.game().line(), 8, true)
        );
        assert_eq!(results(&to), "");
    }
}

#[test]
fn an_unstarted_deal_gives_way_only_to_a_game_under_way() {
    let ways: [fn(&mut Player); 4] = [
        |player| play(player, "D"),
        |_| {},
        |player| play(player, WIN),
        |player| player.change_game(Game::concede),
    ];
    for (play_there, gives_way) in ways.into_iter().zip([true, false, false, false]) {
        let (_, mut there) = at_deal_4();
        play_there(&mut there);
        let mut here = Profile::new(2).tab();
        here.open(choice(5));
        let merged = here.import(&there.export()).unwrap().game;
        assert_eq!(merged, if gives_way { Merged::Taken } else { Merged::NotNeeded });
        assert_eq!(here.game().id() == there.game().id(), gives_way);
    }
}

#[test]
fn a_daily_deal_given_up_on_one_device_and_won_on_the_other_is_a_win_whenever_the_file_comes() {
    for moves_before_import in [1, 91] {
        let daily = Choice { origin: Origin::Daily(Day(40)), ..choice(4) };
        let (_, mut there) = at_deal_4();
        there.open(daily);
        play(&mut there, "D");
        there.open(choice(5));
        let later = Profile::new(2);
        later.wait(60_000);
        let mut here = later.tab();
        here.open(daily);
        play(&mut here, &start_of_win(moves_before_import));
        here.import(&there.export()).unwrap();
        play(&mut here, &rest_of_win(moves_before_import));
        there.import(&here.export()).unwrap();
        assert_eq!([results(&here), results(&there)], ["PW", "PW"]);
    }
}

#[test]
fn settings_that_suit_a_device_pass_only_to_one_of_its_kind() {
    for (is_from_phone, large_indices) in [(false, true), (true, false)] {
        let (mut phone, mut from) = (Profile::new(1).tab(), Profile::new(2).tab());
        phone.change_settings(|settings| *settings = Settings::for_newcomer(true));
        from.change_settings(|settings| {
            *settings =
                Settings { felt: Felt::Plum, large_indices: false, ..Settings::for_newcomer(is_from_phone) };
        });
        assert_eq!(phone.import(&from.export()).unwrap().settings, Merged::Taken);
        assert_eq!(
            *phone.settings(),
            Settings { felt: Felt::Plum, large_indices, ..Settings::for_newcomer(true) }
        );
    }
}

#[test]
fn settings_that_agree_with_all_that_the_player_has_changed_need_no_question() {
    let (mut player, mut from) = (Profile::new(2).tab(), traveller());
    player.change_settings(|settings| settings.felt = Felt::Plum);
    from.change_settings(|settings| settings.sound = true);
    assert_eq!(player.import(&from.export()).unwrap().settings, Merged::Taken);
}

#[test]
fn a_game_whose_line_was_shown_in_either_copy_stays_lost() {
    let (mut here, mut there) = two_copies();
    there.change_game(Game::concede);
    play(&mut here, "D");
    here.import(&there.export()).unwrap();
    play(&mut here, &rest_of_win(6));
    assert_eq!((here.game().standing(), results(&here).as_str()), (Standing::Lost, "L"));
}

#[test]
fn a_game_left_here_comes_back_if_it_went_on_there_and_is_still_one_game() {
    let (mut here, mut there) = two_copies();
    here.open(choice(5));
    play(&mut there, "D");
    assert_eq!(here.import(&there.export()).unwrap().game, Merged::Taken);
    assert_eq!(here.leaving_cost(), Some(LeavingCost::Counted));
    play(&mut here, &rest_of_win(6));
    assert_eq!((results(&here).as_str(), kept_moves(&mut here, 0)), ("W", Some(WIN.into())));
}

#[test]
fn an_old_file_does_not_reopen_a_game_whose_record_is_of_a_shorter_attempt() {
    let (_, mut player) = at_deal_4();
    play(&mut player, &start_of_win(8));
    player.change_game(Game::restart);
    play(&mut player, &"D ".repeat(20));
    let file = player.export();
    player.open(choice(5));
    assert_eq!(player.import(&file).unwrap().game, Merged::NotNeeded);
}

#[test]
fn of_two_losses_of_one_game_the_one_with_more_cards_up_stays_with_its_moves() {
    let (mut here, mut there) = two_copies();
    play(&mut here, &"D ".repeat(20));
    play(&mut there, "D D AS-F");
    here.open(choice(5));
    there.open(choice(5));
    assert_eq!(there.import(&here.export()).unwrap().new_records, 0);
    assert_eq!(here.import(&there.export()).unwrap().new_records, 1);
    assert_eq!(
        [kept_moves(&mut here, 0), kept_moves(&mut there, 0)],
        [8, 8].map(|count| Some(start_of_win(count)))
    );
}

#[test]
fn another_game_under_way_is_replaced_only_when_the_player_says_so_and_is_then_a_loss() {
    let profile = Profile::new(2);
    profile.wait(60_000);
    let (mut player, mut from) = (profile.tab(), traveller());
    player.open(choice(7));
    play(&mut player, "D");
    let Merged::Conflict(game) = player.import(&from.export()).unwrap().game else { panic!("no conflict") };
    assert_eq!(results(&player), "LW");
    player.resume(*game);
    assert_eq!((profile.tab().game(), results(&player).as_str()), (from.game(), "LWL"));
}

#[test]
fn resuming_a_game_that_another_tab_has_resumed_and_played_on_loses_nothing() {
    let (profile, mut first) = at_deal_4();
    let (mut second, game) = (profile.tab(), traveller().game().clone());
    first.resume(game.clone());
    play(&mut first, "D");
    second.resume(game);
    assert_eq!((second.game(), results(&second).as_str()), (first.game(), ""));
}

#[test]
fn settings_that_the_player_has_changed_are_not_replaced_unasked() {
    let mut player = Profile::new(2).tab();
    player.change_settings(|settings| settings.large_indices = true);
    let (own, mut from) = (*player.settings(), traveller());
    assert_eq!(player.import(&from.export()).unwrap().settings, Merged::Conflict(*from.settings()));
    assert_eq!((*player.settings(), from.settings().felt), (own, Felt::Plum));
}

#[test]
fn one_deal_won_on_two_devices_is_one_win_and_the_later_is_practice() {
    let [mut first, mut second] = [1, 2].map(|seed| {
        let profile = Profile::new(seed);
        profile.wait(seed * 60_000);
        let mut player = profile.tab();
        player.open(Choice { origin: Origin::Daily(Day(40)), ..choice(4) });
        play(&mut player, WIN);
        player
    });
    let earlier = first.records()[0];
    second.import(&first.export()).unwrap();
    first.import(&second.export()).unwrap();
    assert_eq!(first.records(), second.records());
    assert_eq!(
        (results(&first).as_str(), first.records()[0], second.has_played(1), second.has_played(2)),
        ("WP", earlier, true, false)
    );
}

#[test]
fn records_that_storage_refuses_are_reported_at_every_import_until_there_is_room() {
    let log: Vec<Record> = (0..600).map(|number| record(number, true)).collect();
    let (profile, mut player) = at_deal_4();
    let mut import_with_room = |room: usize| {
        let size = profile.size();
        profile.0.borrow_mut().quota = Some(size + room);
        let imported = player.import(&file_of(&log)).unwrap();
        assert_eq!(player.records().len(), 600);
        assert_eq!(profile.tab().records().len(), 600 - imported.unsaved_records);
        (imported.new_records, imported.unsaved_records, player.is_saved())
    };
    let imports = [0, 0, 24_000, 24_000, 0].map(&mut import_with_room);
    assert_eq!(
        imports,
        [(600, 600, false), (600, 600, false), (600, 100, false), (100, 0, true), (0, 0, true)]
    );
}
