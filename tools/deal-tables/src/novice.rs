//! A check on the grades, by a player that shares no code with the panel that gives them.

use std::{fs, path::Path};

use anyhow::Context;
use coach::play_whatever_fits;
use deals::{Grade, GradeTable};
use engine::{Deal, Mode, Position};

fn wins(deal: Deal, mode: Mode) -> bool {
    let mut position = Position::new(&deal.deck(), mode);
    play_whatever_fits(&mut position);
    position.is_won()
}

/// The share of the table's easy, medium and hard deals that the player wins.
fn win_rates(site: &Path, mode: Mode) -> anyhow::Result<[f64; 3]> {
    let path = site.join(GradeTable::path(mode));
    let table =
        GradeTable::from_bytes(fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?);
    Ok(Grade::ALL.map(|grade| {
        table.deals(grade).filter(|&deal| wins(deal, mode)).count() as f64 / table.deals(grade).count() as f64
    }))
}

pub fn report(site: &Path, mode: Mode) -> anyhow::Result<()> {
    let [easy, medium, hard] = win_rates(site, mode)?.map(|rate| 100.0 * rate);
    println!("{mode}: wins {easy:.1}% of easy deals, {medium:.1}% of medium, {hard:.1}% of hard");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_grade_is_won_at_least_twice_as_often_as_the_next_and_medium_is_not_hopeless() {
        let [easy, medium, hard] = win_rates(Path::new("../../site"), Mode::default()).unwrap();
        assert!(easy >= 2.0 * medium && medium >= 2.0 * hard && medium >= 0.01, "{easy} {medium} {hard}");
    }
}
