//! Which rule sets the solver plays.

use engine::{Building, Deal, Draw, Mode, Position, RuleSet, Rules, Runs, Spaces};
use solver::{Budget, Search, Verdict, solve};

const BUDGET: Budget = Budget { nodes: 100_000, bytes: 1 << 22 };
const CLASSIC: RuleSet = RuleSet::CLASSIC;

/// Neither search plays these.
static REFUSED: [RuleSet; 5] = [
    RuleSet { runs: Runs::Any, ..CLASSIC },
    RuleSet { spaces: Spaces::AnyCard, ..CLASSIC },
    RuleSet { building: Building::SameSuit, ..RuleSet::RELAXED },
    RuleSet { passes: Some(3), ..CLASSIC },
    RuleSet { columns: 3, fixed_draw: Some(Draw::One), ..CLASSIC },
];

#[test]
fn a_rule_set_that_the_solver_cannot_play_is_unknown_without_a_search() {
    for rule_set in &REFUSED {
        let position = Position::with_rule_set(&Deal::FIRST.deck(), Mode::default(), rule_set);
        let mut search = Search::new(&position, BUDGET);
        assert_eq!((search.run(1), search.nodes()), (Some(Verdict::Unknown), 0), "{rule_set:?}");
    }
}

#[test]
fn the_solver_follows_the_rule_set_and_not_the_name_in_the_mode() {
    const OPEN_DRAW_1: RuleSet =
        RuleSet { open_reserve: true, fixed_draw: Some(Draw::One), ..RuleSet::RELAXED };
    let named = Mode { rules: Rules::Relaxed, draw: Draw::One, ..Mode::default() };
    for deck in (1..=20).filter_map(Deal::new).map(Deal::deck) {
        let position = Position::with_rule_set(&deck, Mode::default(), &OPEN_DRAW_1);
        assert_eq!(solve(&position, BUDGET), solve(&Position::new(&deck, named), BUDGET));
    }
}
