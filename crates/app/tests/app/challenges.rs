//! Two players, each with a profile of their own, exchange a challenge and its answer.

use std::sync::LazyLock;

use app::view::{ChallengeView, ComparisonView, InvitationView, SheetContent};
use app::{Action, Effect, Message, Seek, Shared, SheetKind, Visit};
use engine::{Deal, Mode, Rules};
use game::memory::Profile;
use game::{Cards, Field, Link, Medal};

use crate::games::{Scene, tab, winning_line};
use crate::tab::{ADDRESS, Tab, english, sentences};

const CHALLENGE: Action = Action::Open(SheetKind::Challenge);

static ALMOST_WON: LazyLock<Scene> = LazyLock::new(|| Scene::almost_won(1));

fn win(tab: &mut Tab) {
    tab.play(&winning_line(tab.game().position()));
    tab.wait(5_000);
}

/// The query of the link that the open sheet sends.
pub fn send(tab: &mut Tab, name: &str) -> String {
    tab.act(Action::Type(Field::Name, name.into()));
    tab.act(Action::Copy(Shared::Challenge));
    let Some(Effect::Copy(text)) = tab.effects.pop() else { panic!("nothing was copied") };
    english(&text).split_once(ADDRESS).unwrap().1.into()
}

/// Ann's gold on deal 6, in 1:01.
pub fn anns_challenge() -> (Tab, String) {
    let mut ann = ALMOST_WON.tab();
    ann.send(Message::Input);
    ann.wait(61_000);
    win(&mut ann);
    ann.act(CHALLENGE);
    let query = send(&mut ann, "Ann");
    (ann, query)
}

fn challenged() -> (Tab, String) {
    let query = anns_challenge().1;
    (Tab::open(&Profile::new(2), &query), query)
}

#[track_caller]
fn sheet(tab: &Tab) -> ChallengeView {
    let SheetContent::Challenge(view) = tab.app.sheet().unwrap().content else {
        panic!("another sheet is open")
    };
    *view
}

#[track_caller]
fn invitation(tab: &Tab) -> InvitationView {
    let ChallengeView::Invitation(view) = sheet(tab) else { panic!("it is no invitation") };
    view
}

#[track_caller]
fn comparison(tab: &Tab) -> ComparisonView {
    let ChallengeView::Comparing(view) = sheet(tab) else { panic!("it is no comparison") };
    *view
}

/// Each side's name, caption and figure, and then the verdict.
fn compared(tab: &Tab) -> String {
    let ComparisonView { sides, verdict, .. } = comparison(tab);
    let sides = sides.map(|side| sentences(&[side.claim.name, side.claim.caption, side.claim.figure]));
    format!("{}. {}", sides.join("; "), english(&verdict))
}

pub fn give_up(tab: &mut Tab, moves: &str) {
    tab.act(Action::AcceptChallenge);
    tab.play(moves);
    tab.act(CHALLENGE);
    tab.act(Action::EndAndCompare);
}

#[test]
fn a_challenge_is_played_answered_and_compared_on_both_sides() {
    let (ann, query) = anns_challenge();
    let mut bob = Tab::open(&Profile::new(2), &query);
    let rival = invitation(&bob).rival;
    assert_eq!((sentences(&[rival.name, rival.figure]), rival.medal), ("Ann 1:01".into(), Some(Medal::Gold)));
    assert_eq!((bob.deal(), bob.moves()), (6, String::new()));
    assert_eq!(sentences(invitation(&bob).aim.as_slice()), "To beat it, win gold in less time.");
    assert!(!bob.app.is_available(&Action::StepThrough(0)) && !bob.app.is_available(&Action::EndAndCompare));

    bob.act(Action::AcceptChallenge);
    win(&mut bob);
    bob.act(CHALLENGE);
    assert_eq!(compared(&bob), "Ann Gold 1:01; You Gold 0:00. You come out ahead");
    assert_eq!(bob.results(), "W");

    let ann = ann.navigated(&send(&mut bob, "Bob"));
    assert_eq!(compared(&ann), "You Gold 1:01; Bob Gold 0:00. Bob comes out ahead");
    assert_eq!((comparison(&ann).answer, ann.results()), (None, "W".into()));
}

#[test]
fn what_there_is_to_beat_survives_a_reload_a_second_tab_and_an_export() {
    let (mut bob, _) = challenged();
    assert!(bob.app.keeps_link());
    bob.act(Action::AcceptChallenge);
    assert!(!bob.app.keeps_link());
    bob.play("D");
    let elsewhere = Profile::new(3);
    elsewhere.tab().import(&bob.profile.tab().export()).unwrap();
    for tab in [Tab::open(&bob.profile, ""), Tab::open(&elsewhere, ""), bob.reloaded()] {
        assert_eq!((tab.notice(), tab.offers()), ("To beat: Gold in 1:01".into(), vec!["Compare".into()]));
        assert!(tab.screen().notice.question.is_some());
    }
}

#[test]
fn a_challenge_asks_before_it_ends_a_game() {
    let bob = tab(16, "D D");
    let saved = bob.profile.item("canfield.game");
    let mut bob = Tab::open(&bob.profile, &anns_challenge().1);
    bob.act(Action::AcceptChallenge);
    assert!(bob.question().contains("count as a loss"));
    bob.act(Action::Close);
    assert_eq!(bob.profile.item("canfield.game"), saved);
    bob.act(Action::AcceptChallenge);
    bob.act(Action::Confirm);
    assert_eq!((bob.deal(), bob.results(), bob.game().challenge().is_some()), (6, "L".into(), true));
}

#[test]
fn a_broken_link_says_so_and_changes_nothing() {
    let query = anns_challenge().1;
    let profile = tab(16, "D D").profile;
    let stored = profile.items();
    for broken in [&query[..30], &query[..query.len() - 2], &query.replace("deal=6", "deal=7")] {
        let bob = Tab::open(&profile, broken);
        assert!(bob.alerts().contains("cut short or altered"), "{broken}");
        assert_eq!((bob.screen().sheet, profile.items() == stored), (None, true));
        assert!(Tab::open(&Profile::new(2), broken).alerts().contains("cut short or altered"));
    }
}

#[test]
fn a_game_of_that_very_deal_goes_on_as_the_answer() {
    let bob = tab(6, "D D").navigated(&anns_challenge().1);
    assert_eq!(
        (bob.moves(), bob.results(), bob.game().challenge().is_some()),
        ("D D".into(), "".into(), true)
    );
    assert!(!bob.game().is_practice());
}

#[test]
fn a_deal_played_before_is_practice_or_is_answered_with_the_earlier_game() {
    let mut bob = tab(6, "D D");
    bob.leave_game();
    let query = anns_challenge().1;
    let mut bob = bob.navigated(&query);
    assert!(sentences(&invitation(&bob).notes).contains("this is practice"));
    assert_eq!(invitation(&bob).aim, None, "gold is out of reach");
    bob.act(Action::AcceptChallenge);
    assert!(bob.game().is_practice());

    let mut bob = bob.navigated(&query);
    bob.act(Action::CompareEarlier);
    assert!(compared(&bob).ends_with("of 52. Ann comes out ahead"));
    assert_eq!((comparison(&bob).sides[1].moves, bob.results()), (2, "L".into()));
}

#[test]
fn the_other_game_is_seen_only_at_the_price_of_ending_ones_own() {
    let (mut bob, query) = challenged();
    bob.act(Action::AcceptChallenge);
    bob.play("D");
    bob.act(CHALLENGE);
    assert!(sentences(&invitation(&bob).notes).contains("count as a loss"));
    bob.act(Action::EndAndCompare);
    let before = compared(&bob);
    bob.act(Action::Close);
    win(&mut bob);
    let SheetContent::Result(result) = bob.sheet(SheetKind::Result) else { panic!("another sheet is open") };
    assert_eq!((result.medal, bob.results()), (None, "L".into()));
    assert_eq!(compared(&bob.navigated(&query)), before);
}

#[test]
fn having_compared_is_help_for_the_next_game_of_the_deal_but_not_for_the_last() {
    let (mut bob, _) = challenged();
    give_up(&mut bob, "D");
    let answer = send(&mut bob, "");
    assert!(!bob.app.player().records()[0].used.help);
    let onlooker = Tab::open(&Profile::new(3), &answer);
    assert!(compared(&onlooker).starts_with("Ann Gold 1:01; Player 2"));
    for tab in [bob, onlooker] {
        let mut tab = tab.navigated("?deal=6&autoplay=off");
        if !tab.question().is_empty() {
            tab.act(Action::Confirm);
        }
        tab.play("D");
        assert!(tab.game().used().help);
    }
}

#[test]
fn an_answer_shows_no_move_to_a_third_player_in_the_middle_of_its_deal() {
    let (mut bob, _) = challenged();
    give_up(&mut bob, "D");
    let mut cat = tab(6, "D D D").navigated(&send(&mut bob, "Bob"));
    assert_eq!(english(&invitation(&cat).rival.name), "Bob");
    cat.act(Action::AcceptChallenge);
    cat.play("D");
    assert!(!cat.game().used().help);
}

#[test]
fn a_challenge_that_is_left_can_be_compared_from_statistics() {
    let (mut bob, _) = challenged();
    bob.act(Action::AcceptChallenge);
    bob.play("D");
    bob.leave_game();
    let id = bob.statistics().recent[0].id;
    bob.act(Action::ChallengeRecord(id));
    assert!(compared(&bob).starts_with("Ann Gold"));
    bob.act(Action::ChallengeAnother);
    let cat = Tab::open(&Profile::new(3), &send(&mut bob, ""));
    assert_eq!(
        sentences(&[invitation(&cat).rival.name, invitation(&cat).rival.caption]),
        "Your friend Cards up"
    );
}

#[test]
fn a_game_that_is_over_leads_to_the_comparison() {
    let mut ann = Scene::stuck().tab();
    ann.act(CHALLENGE);
    let mut bob = Scene::stuck().tab().navigated(&send(&mut ann, "Ann"));
    bob.act(Action::Close);
    assert_eq!(bob.offers(), ["Compare", "New game"]);
    bob.act(CHALLENGE);
    assert_eq!(invitation(&bob).buttons[0].0, Action::EndAndCompare);
    bob.act(Action::EndAndCompare);
    assert!(compared(&bob).ends_with("A tie") && !comparison(&bob).have_parted);
}

#[test]
fn each_game_can_be_stepped_through_from_where_they_parted() {
    let (mut bob, _) = challenged();
    give_up(&mut bob, "D D");
    let (cursor, step) = comparison(&bob).sides[0].parting.clone().unwrap();
    bob.act(Action::StepThrough(0));
    assert_eq!(bob.notice(), format!("The games part here. Ann: {}", english(&step)));
    assert_eq!((bob.screen().timeline.unwrap().cursor, bob.time()), (cursor, "1:01".into()));
    bob.act(Action::Seek(Seek::Forward));
    bob.act(Action::StepThrough(1));
    assert_eq!(bob.notice(), "The games part here. You: no more moves");
    bob.keys("Escape");
    assert!(comparison(&bob).have_parted);
    bob.keys("Escape");
    assert_eq!((bob.app.depth(), bob.moves()), (0, "D D".into()));
}

#[test]
fn the_coach_draws_both_graphs_or_the_sheet_says_that_it_could_not() {
    let mut ann = Scene::stuck().tab();
    ann.act(CHALLENGE);
    let query = send(&mut ann, "Ann");
    let mut bob = Tab::open(&Profile::new(2), &query);
    give_up(&mut bob, "D");
    bob.send(Message::CoachFailed);
    assert!(english(&comparison(&bob).status.unwrap()).contains("not available") && bob.requests.is_empty());

    let mut bob = bob.navigated(&query);
    bob.let_coach_answer();
    bob.let_coach_answer();
    let ComparisonView { sides, status, .. } = comparison(&bob);
    assert!(status.is_none() && sides.iter().all(|side| side.chances.len() == side.moves + 1));
}

#[test]
fn a_relative_and_a_typed_deck_can_be_sent_but_a_deck_claims_no_medal() {
    let relative = Mode { rules: Rules::Superior, ..Mode::default() };
    let (deal, deck) = (Deal::new(6).unwrap(), Deal::new(6).unwrap().deck());
    for (cards, mode, caption) in
        [(Cards::Deal(deal), relative, "Gold"), (Cards::Deck(deck), Mode::default(), "Won")]
    {
        let mut ann = Tab::open(&Profile::new(1), &Link::query_for(&cards, mode));
        win(&mut ann);
        ann.act(CHALLENGE);
        let bob = Tab::open(&Profile::new(2), &send(&mut ann, ""));
        assert_eq!(english(&invitation(&bob).rival.caption), caption);
        assert_eq!((bob.game().line().cards(), bob.game().mode()), (&cards, mode));
    }
}

#[test]
fn neither_a_game_under_way_nor_a_shared_position_can_be_sent() {
    assert!(!tab(6, "D").app.is_available(&CHALLENGE));
    let mut shared = Tab::open(&Profile::new(1), "?deal=6&moves=D");
    win(&mut shared);
    assert!(!shared.app.is_available(&CHALLENGE));
}

#[test]
fn a_pasted_challenge_opens_and_the_name_is_remembered() {
    let (ann, query) = anns_challenge();
    let mut bob = tab(16, "");
    bob.deals();
    bob.act(Action::PlayTyped(format!("Your turn! {ADDRESS}{query}.")));
    assert_eq!(english(&invitation(&bob).rival.name), "Ann");
    let mut ann = ann.reloaded();
    ann.act(CHALLENGE);
    assert!(matches!(sheet(&ann), ChallengeView::Sending { form, .. } if form.name == "Ann"));
}

#[test]
fn a_challenge_waits_for_the_second_part_and_a_game_is_dealt_without_it() {
    let visit = Visit { query: anns_challenge().1, ..Tab::usual_visit() };
    let mut bob = Tab::with_first_part(&Profile::new(2), visit);
    bob.go_online();
    assert!(bob.app.awaits_second_part() && bob.screen().table.is_none() && bob.app.keeps_link());
    bob.send(Message::SecondPartFailed);
    assert!(bob.screen().table.is_some() && bob.alerts().contains("could not be loaded"));
}

#[test]
fn reset_erases_the_answers_and_the_puzzle_rating_as_its_question_says() {
    let (mut bob, query) = challenged();
    give_up(&mut bob, "D");
    bob.profile.tab().add_first_try("711-90-KS", 1_200, true);
    bob.act(Action::Close);
    bob.statistics();
    bob.act(Action::Reset);
    assert!(bob.question().contains("your ratings"));
    bob.act(Action::Confirm);
    assert_eq!(bob.profile.tab().progress().first_tries.rating(), None);
    assert_eq!(invitation(&bob.navigated(&query)).buttons.len(), 1);
}
