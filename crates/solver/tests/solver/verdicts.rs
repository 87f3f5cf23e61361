//! The solver against verdicts that other programs proved.

use engine::{Deal, Mode, Position};
use solver::{Budget, MostUp, Verdict, solve};

const VERDICTS: &str = include_str!("../../../../data/verdicts.tsv");

/// Solves each cell of the table, and gives the share left unknown.
fn check_every_verdict(nodes: u64) -> f64 {
    let mut rows = VERDICTS.lines().map(|row| row.split('\t'));
    let named = |name: &str| Mode::all().find(|mode| mode.to_string() == name.replace('/', "-")).unwrap();
    let modes: Vec<Mode> = rows.next().unwrap().skip(1).map(named).collect();
    let (mut cells, mut unknown) = (0, 0);
    for mut row in rows {
        let deal: Deal = row.next().unwrap().parse().unwrap();
        for (&mode, known) in modes.iter().zip(row) {
            let mut position = Position::new(&deal.deck(), mode);
            cells += 1;
            match solve(&position, Budget { nodes, bytes: 500_000_000 }) {
                Verdict::Winnable(line) => {
                    position.play_all(&line).unwrap();
                    assert!(position.is_won() && known != "loss", "deal {deal} in {mode}");
                }
                Verdict::Unwinnable => assert_ne!(known, "win", "deal {deal} in {mode}"),
                Verdict::Unknown => unknown += 1,
            }
        }
    }
    eprintln!("{unknown} of {cells} left unknown");
    f64::from(unknown) / f64::from(cells)
}

#[test]
fn no_verdict_contradicts_the_reference_and_few_need_many_nodes() {
    assert!(check_every_verdict(10_000) < 0.06);
}

#[test]
#[ignore = "takes half a minute in a release build"]
fn every_reference_deal_is_decided_and_none_contradicted() {
    assert_eq!(check_every_verdict(100_000_000), 0.0);
}

/// Solves each of the relatives' rows, and gives the share left unknown. A lost deal is solved for the most cards up, which
/// proves the loss too.
fn check_every_relative(nodes: u64) -> f64 {
    let rows: Vec<&str> = include_str!("../../../../data/relatives-verdicts.tsv").lines().skip(1).collect();
    let (budget, mut unknown) = (Budget { nodes, bytes: 500_000_000 }, 0);
    for row in &rows {
        let [deal, rules, autoplay, known, most_up] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let mode = Mode::new(rules.parse().unwrap(), Default::default(), autoplay.parse().unwrap());
        let start = Position::new(&deal.parse::<Deal>().unwrap().deck(), mode);
        let is_decided = if known == "win" {
            let verdict = solve(&start, budget);
            assert_ne!(verdict, Verdict::Unwinnable, "{row}");
            verdict != Verdict::Unknown
        } else {
            let mut search = MostUp::new(&start, budget);
            let is_proved = std::iter::repeat_with(|| search.run(u64::MAX)).flatten().next().unwrap();
            let (most_up, (cards_up, line), mut end) = (most_up.parse().unwrap(), search.best(), start);
            end.play_all(line).unwrap();
            assert!(
                end.cards_up() == cards_up && cards_up <= most_up && (cards_up == most_up || !is_proved),
                "{row}"
            );
            is_proved
        };
        unknown += u32::from(!is_decided);
    }
    eprintln!("{unknown} of {} left unknown", rows.len());
    f64::from(unknown) / rows.len() as f64
}

#[test]
fn no_verdict_or_maximum_of_a_relative_contradicts_the_reference() {
    assert!(check_every_relative(20_000) < 0.1);
}

#[test]
#[ignore = "takes half a minute in a release build"]
fn every_reference_deal_of_a_relative_is_decided_and_none_contradicted() {
    assert_eq!(check_every_relative(100_000_000), 0.0);
}
