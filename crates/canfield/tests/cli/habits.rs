use crate::{assert_refused, json_lines, stdout};

#[test]
fn the_habits_that_are_listed_can_be_played_by_and_win_more_than_none() {
    let listed = json_lines(&["habits"]);
    assert!((5..=8).contains(&listed.len()));
    assert!(listed.iter().all(|habit| stdout(&["habits"]).contains(habit["name"].as_str().unwrap())));
    let all = Vec::from_iter(listed.iter().map(|habit| habit["habit"].as_str().unwrap())).join(", ");
    let wins = |habits: &str| {
        json_lines(&["selfplay", "1..100", "--habits", habits])
            .iter()
            .filter(|game| game["won"] == true)
            .count()
    };
    assert!(wins(&all) > 2 * wins("none"));
}

#[test]
fn a_habit_that_is_not_known_is_refused() {
    assert_refused(&["selfplay", "1", "--habits", "look,luck"], "“luck” is not one of");
    assert_refused(&["selfplay", "1", "--habits", "none,look"], "none stands alone");
    assert_refused(&["selfplay", "1", "--habits", ""], "no habit is named");
}

#[test]
fn a_mistake_names_the_habit_that_it_broke() {
    let review = &json_lines(&["review", "16", "--moves", "KS-4 QD-4 D D 6D-2 7H-1 6C-1 D D"])[0];
    assert_eq!(review["mistakes"][0]["habit"], "look");
}
