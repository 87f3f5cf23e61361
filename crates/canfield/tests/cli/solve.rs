use std::io::{BufRead, BufReader};
use std::process::Stdio;

use engine::Deal;
use serde_json::Value;

use crate::{assert_refused, canfield, json_lines, stdout};

fn solve(args: &[&str]) -> Value {
    json_lines(&[&["solve"], args].concat()).remove(0)
}

#[test]
fn the_line_wins_from_the_position_given() {
    let solved = solve(&["1", "--rules", "relaxed", "--moves", "QC-4 D"]);
    let whole_game = format!("QC-4 D {}", solved["line"].as_str().unwrap());
    assert_eq!(json_lines(&["show", "1", "--rules", "relaxed", "--moves", &whole_game])[0]["won"], true);

    let won = solve(&["1", "--rules", "relaxed", "--moves", &whole_game]);
    assert_eq!((&won["verdict"], &won["line"]), (&"winnable".into(), &"".into()));
}

#[test]
fn the_verdict_is_for_the_mode_given() {
    assert_eq!(solve(&["9"])["verdict"], "winnable");
    let eager = solve(&["9", "--autoplay", "eager"]);
    assert_eq!((&eager["verdict"], &eager["line"]), (&"unwinnable".into(), &Value::Null));
}

#[test]
fn a_deck_is_solved_like_its_deal_but_has_no_number() {
    let (by_deck, by_number) = (solve(&["--deck", &Deal::FIRST.deck().to_string()]), solve(&["1"]));
    assert_eq!((&by_deck["deal"], &by_number["deal"]), (&Value::Null, &1.into()));
    assert_eq!(by_deck["line"], by_number["line"]);
}

#[test]
fn results_come_in_the_order_given_on_any_number_of_threads() {
    let results = |threads| -> Vec<_> {
        let lines = json_lines(&["solve", "70", "1..60", "2", "--draw", "1", "--threads", threads]);
        lines.iter().map(|line| ["deal", "line", "nodes"].map(|field| line[field].clone())).collect()
    };
    let alone = results("1");
    let deals: Vec<_> = alone.iter().map(|[deal, ..]| deal.as_u64().unwrap()).collect();
    assert_eq!(deals, [70].into_iter().chain(1..=60).chain([2]).collect::<Vec<_>>());
    assert_eq!(results("7"), alone);
}

#[test]
fn a_deal_that_runs_out_of_time_is_unknown() {
    assert_eq!(solve(&["428", "--time-limit", "0.000001"])["verdict"], "unknown");
}

#[test]
fn text_gives_the_verdict_then_numbered_steps_and_a_link() {
    let text = stdout(&["solve", "1"]);
    let lines: Vec<&str> = text.lines().collect();
    assert!(lines[0].starts_with("Deal 1: winnable ("), "{text}");
    assert_eq!([lines[1], lines[4]], ["1. Q♣ to column 4", "4. Turn 7 times, J♥ up"]);
    assert!(text.ends_with("http://127.0.0.1:1894/?deal=1&rules=classic&draw=3&autoplay=safe\n"), "{text}");
}

#[test]
fn a_link_carries_the_deck_and_the_moves() {
    let deck = Deal::FIRST.deck().to_string();
    let text = stdout(&["solve", "--deck", &deck, "--draw", "1", "--moves", "qc-4 d"]);
    let query = format!("?deck={}&rules=classic&draw=1&autoplay=safe&moves=QC-4,D\n", deck.replace(' ', ","));
    assert!(text.ends_with(&query), "{text}");
}

#[test]
fn a_short_line_wins_in_fewer_moves() {
    let line = |args| solve(args)["line"].as_str().unwrap().to_owned();
    let (long, short) = (line(&["1"]), line(&["1", "--short"]));
    assert!(short.split(' ').count() < long.split(' ').count());
    assert_eq!(json_lines(&["show", "1", "--moves", &short])[0]["won"], true);
    assert_eq!(solve(&["3", "--short"])["verdict"], "unwinnable");
}

#[test]
fn results_stream_and_a_closed_pipe_ends_the_run_quietly() {
    let mut command = canfield(&["solve", "1..2147483647", "--draw", "1"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with("Deal 1: "), "{first}");
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn bad_limits_are_refused() {
    for seconds in ["0", "-1", "soon", "NaN"] {
        assert_refused(&["solve", "1", "--time-limit", seconds], "seconds above 0");
    }
    assert_refused(&["solve", "1..2", "--threads", "0"], "--threads");
    assert_refused(&["solve", "1", "--memory", "0"], "--memory");
    assert_refused(&["solve", "1..2", "--moves", "D"], "--moves needs one deal");
}
