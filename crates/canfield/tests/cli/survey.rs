use crate::{json_lines, stdout};

#[test]
fn the_counts_are_those_of_solve() {
    let verdicts = json_lines(&["solve", "1..100", "--draw", "1"]);
    let survey = &json_lines(&["survey", "1..100", "--draw", "1"])[0];
    for verdict in ["winnable", "unwinnable", "unknown"] {
        assert_eq!(survey[verdict], verdicts.iter().filter(|line| line["verdict"] == verdict).count());
    }
}

#[test]
fn an_unknown_deal_counts_as_lost_for_the_low_end_and_as_won_for_the_high_end() {
    let survey = |args: &[&str]| json_lines(&[&["survey"], args].concat()).remove(0);
    let open = survey(&["1", "428", "--time-limit", "0.000001"]);
    assert_eq!(open["unknown"], 1);
    assert_eq!(open["low"], survey(&["1", "3"])["low"]);
    assert_eq!(open["high"], survey(&["1", "2"])["high"]);
}

#[test]
fn text_gives_the_counts_and_the_interval() {
    assert_eq!(
        stdout(&["survey", "1..4"]),
        "3 winnable, 1 unwinnable, 0 unknown\n75.00% proved winnable, 95% interval 30.06% to 95.44%\n"
    );
}
