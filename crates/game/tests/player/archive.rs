//! Export and import.

use engine::format_moves;
use game::{Damage, ImportError, Imported, MAX_ARCHIVE_BYTES, Merged};
use serde_json::Value;

use crate::support::{
    Profile, WIN, at_deal_4, choice, file_of, kept_games, lose, newcomer_with, play, record, results,
    traveller,
};

#[test]
fn a_file_carries_the_statistics_the_moves_the_settings_and_the_game() {
    let (mut from, profile) = (traveller(), Profile::new(2));
    assert_eq!(
        profile.tab().import(&from.export()),
        Ok(Imported { new_records: 2, unsaved_records: 0, game: Merged::Taken, settings: Merged::Taken })
    );
    let mut to = profile.tab();
    assert_eq!((to.records(), kept_games(&mut to)), (from.records(), kept_games(&mut from)));
    assert_eq!((to.settings(), to.game()), (from.settings(), from.game()));
}

#[test]
fn importing_twice_changes_nothing() {
    let (file, profile) = (traveller().export(), Profile::new(2));
    let mut player = profile.tab();
    lose(&mut player, 102);
    player.import(&file).unwrap();
    let once = profile.items();
    assert_eq!(
        player.import(&file),
        Ok(Imported {
            new_records: 0,
            unsaved_records: 0,
            game: Merged::NotNeeded,
            settings: Merged::NotNeeded
        })
    );
    assert_eq!(profile.items(), once);
}

#[test]
fn logs_merge_by_id_in_order_of_start_and_a_win_beats_a_loss() {
    let here = file_of(&[record(1, false), record(2, true), record(4, false)]);
    let there = file_of(&[record(3, false), record(2, false), record(1, true), record(3, false)]);
    let expected = [record(1, true), record(2, true), record(3, false), record(4, false)];
    for (own, other) in [(&here, &there), (&there, &here)] {
        let mut player = newcomer_with(own);
        assert_eq!(player.import(other).unwrap().new_records, 2);
        assert_eq!(*player.records(), expected);
    }
}

#[test]
fn a_game_left_here_and_won_there_is_one_win_with_the_winning_moves() {
    for left_before_import in [true, false] {
        let (_, mut here) = at_deal_4();
        play(&mut here, &WIN[..4]);
        let mut there = newcomer_with(&here.export());
        play(&mut there, &WIN[4..]);
        if left_before_import {
            here.open(choice(5));
        }
        here.import(&there.export()).unwrap();
        here.open(choice(6));
        assert_eq!(results(&here), "W");
        assert_eq!(format_moves(here.kept_line(&here.records()[0]).unwrap().played()), WIN);
    }
}

#[test]
fn a_game_under_way_is_kept_in_place_of_the_files() {
    let mut player = Profile::new(2).tab();
    player.open(choice(7));
    play(&mut player, "D");
    let own = player.game().clone();
    assert!(matches!(player.import(&traveller().export()).unwrap().game, Merged::Conflict(_)));
    assert_eq!(*player.game(), own);
}

#[test]
fn a_deal_started_on_another_device_comes_back_with_its_moves() {
    let (_, mut here) = at_deal_4();
    let mut there = newcomer_with(&here.export());
    play(&mut there, "D");
    here.import(&there.export()).unwrap();
    assert_eq!(here.game(), there.game());

    play(&mut there, "D");
    assert_eq!(here.import(&there.export()).unwrap().game, Merged::Taken);
    assert_eq!(here.game(), there.game());
}

#[test]
fn an_old_file_does_not_reopen_a_game_that_has_ended_since() {
    let mut player = traveller();
    let file = player.export();
    player.open(choice(6));
    player.import(&file).unwrap();
    assert_eq!(player.game().line().deal(), Some(choice(6).deal));
}

#[test]
fn a_file_saved_again_by_an_editor_imports_the_same() {
    let file = traveller().export();
    // This sorts the keys too.
    let indented = format!("{:#}\n", file.parse::<Value>().unwrap());
    let (windows, old_mac) = (indented.replace('\n', "\r\n"), indented.replace('\n', "\r"));
    for saved in
        [format!("\u{feff}{windows}"), old_mac, indented.replace("  ", "\t"), format!("\n {file} \n")]
    {
        assert_eq!(newcomer_with(&saved).export(), file);
    }
}

#[test]
fn a_refused_file_gets_its_cause_and_changes_nothing() {
    let mut traveller = traveller();
    let (file, log) = (traveller.export(), traveller.records());
    let with = |good: &str, bad: &str| file.replacen(good, bad, 1);
    let (profile, mut player) = at_deal_4();
    let before = (profile.items(), player.export());
    let mut refusal = |text: &str| {
        let error = player.import(text).unwrap_err();
        assert_eq!((profile.items(), player.export()), before);
        error
    };
    for (text, cause) in [
        (" ".repeat(MAX_ARCHIVE_BYTES + 1), ImportError::TooLarge),
        ("\u{feff}\r\n".into(), ImportError::Empty),
        ("deal,won\n4,yes\n".into(), ImportError::NotOurs),
        (r#"{"name":"canfield","version":"1.0.0"}"#.into(), ImportError::NotOurs),
        (with("canfield", "klondike"), ImportError::NotOurs),
        (with("\"version\":3", "\"version\":4"), ImportError::Newer),
        (with("\"version\":3", "\"version\":0"), ImportError::Damaged(Damage::Version(0))),
        (file[..file.len() / 2].into(), ImportError::CutShort),
        (file.replace("\"started\":", "\"started\":999"), ImportError::Damaged(Damage::Record(log[0].id))),
        (with("5C-2", "5C-9"), ImportError::Damaged(Damage::Moves(log[1].id))),
    ] {
        assert_eq!(refusal(&text), cause);
    }
    for (text, cause) in [
        (file.repeat(2), "trailing characters"),
        (with("\"records\"", "\"recods\""), "missing field `records`"),
        (with("plum", "pink"), "unknown variant `pink`"),
        (with("\"deal\":101", "\"deal\":0"), "\"0\" is not a deal number"),
        (with("\"link\"", "\"daily 2026-02-30\""), "\"2026-02-30\" is not the date of a daily deal"),
        (with("\"D D\"", "\"D KS-F\""), "move 2 (KS-F) is illegal"),
    ] {
        let error = refusal(&text);
        assert!(
            matches!(&error, ImportError::Damaged(Damage::Field(why)) if why.contains(cause)),
            "{error:?}"
        );
    }
}

#[test]
fn a_file_cut_anywhere_after_its_name_is_called_cut_short() {
    let (file, mut player) = (traveller().export(), Profile::new(2).tab());
    for end in r#"{"format":"canfield"#.len()..file.len() {
        assert_eq!(player.import(&file[..end]), Err(ImportError::CutShort), "{}", &file[..end]);
    }
}
