//! `grade` and `pick`.

use deals::{Grade, RatedTable};
use engine::Mode;
use serde_json::json;

use crate::{assert_refused, json_lines, stdout};

fn shipped(mode: Mode) -> RatedTable {
    RatedTable::from_bytes(&std::fs::read(format!("../../site/{}", RatedTable::path(mode))).unwrap()).unwrap()
}

#[test]
fn in_every_mode_a_picked_deal_is_on_offer_and_grade_gives_it_the_same_rating() {
    for mode in Mode::all().filter(|&mode| deals::has_ratings(mode)) {
        let [rules, draw, autoplay] =
            [mode.rules.to_string(), mode.draw.to_string(), mode.autoplay.to_string()];
        let ask = |args: &[&str]| {
            json_lines(&[args, &["--rules", &rules, "--draw", &draw, "--autoplay", &autoplay]].concat())
        };
        let [picked] = &ask(&["pick", "--rating", "1100"])[..] else { panic!("one deal is the default") };
        let deal = picked["deal"].to_string();
        let rating = shipped(mode).rating(deal.parse().unwrap()).unwrap();
        assert_eq!(*picked, json!({"deal": picked["deal"], "rating": rating}));
        let grade = Grade::of_rating(mode, rating).id();
        assert_eq!(
            ask(&["grade", &deal]),
            [json!({"deal": picked["deal"], "grade": grade, "rating": rating})]
        );
    }
}

#[test]
fn pick_lists_the_nearest_deals_first_and_no_more_than_there_are() {
    let lines = json_lines(&["pick", "--rating", "1234", "--count", "99999"]);
    assert_eq!(lines.len(), shipped(Mode::default()).deals().len());
    assert!(lines.is_sorted_by_key(|line| line["rating"].as_u64().unwrap().abs_diff(1234)));
    assert_eq!(json_lines(&["pick", "--rating", "1234", "--count", "3"]), lines[..3]);

    let (deal, rating) = shipped(Mode::default()).deals()[0];
    assert_eq!(stdout(&["pick", "--rating", "0"]), format!("Deal {deal}: rated {rating}\n"));
}

#[test]
fn pick_refuses_a_relative_and_figures_that_mean_nothing() {
    assert_refused(&["pick", "--rating", "900", "--rules", "rainbow"], "rainbow has no ratings");
    assert_refused(&["pick", "--rating", "-5"], "--rating");
    assert_refused(&["pick", "--rating", "900", "--count", "0"], "--count");
    assert_refused(&["pick"], "--rating");
}

#[test]
fn only_a_winnable_deal_of_canfield_has_a_rating() {
    assert_eq!(json_lines(&["grade", "3"]), [json!({"deal": 3, "grade": "unwinnable", "rating": null})]);
    let relatives = json_lines(&["grade", "1..6", "--rules", "storehouse"]);
    assert!(relatives.iter().all(|line| line.get("rating") == Some(&json!(null))));
}

#[test]
fn a_deal_beyond_the_tables_is_rated_too() {
    let line = json_lines(&["grade", "2147483647"]).remove(0);
    let (grade, rating) = (line["grade"].as_str().unwrap(), line["rating"].as_u64().unwrap());
    assert_eq!(stdout(&["grade", "2147483647"]), format!("Deal 2147483647: {grade}, rated {rating}\n"));
}
