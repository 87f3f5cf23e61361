//! Writing the tables and the lists.

use std::{fs, path::Path};

use anyhow::Context;
use coach::{Assessment, assess};
use deals::{DailyList, Grade, GradeTable};
use engine::{Building, Deal, Mode};
use solver::Budget;

use crate::journal::assess_until;

/// The least that each mode's files must hold, and what one deal may cost before it is left out.
pub struct Goal {
    winnable: usize,
    in_each_grade: usize,
    days: usize,
    budget: Budget,
    /// Deals that people win are quickly proved, and the others make no daily deal.
    daily_budget: Budget,
}

const CANFIELD: Goal = Goal {
    winnable: 10_000,
    in_each_grade: 2_000,
    days: 3_660,
    budget: Budget { nodes: 100_000, bytes: 16 << 20 },
    daily_budget: Budget { nodes: 2_000, bytes: 16 << 20 },
};

/// Few deals of a relative are left open by a short search and closed by a slightly longer one.
const QUICK: Budget = Budget { nodes: 6_000, bytes: 16 << 20 };
const RELATIVE: Goal = Goal { budget: QUICK, daily_budget: QUICK, ..CANFIELD };
/// Where any suit builds, few deals are quickly proved winnable.
const RARE_WINS: Goal = Goal { winnable: 1_000, in_each_grade: 200, days: 732, ..RELATIVE };

pub fn shipped_goal(mode: Mode) -> Goal {
    match mode.rules.rule_set().building {
        Building::AnySuit => RARE_WINS,
        _ if mode.rules.is_relative() => RELATIVE,
        _ => CANFIELD,
    }
}

/// The journals are deleted at the end, so that the next run starts afresh.
pub fn all(site: &Path, work: &Path, modes: &[Mode], goal_of: impl Fn(Mode) -> Goal) -> anyhow::Result<()> {
    for folder in [work, &site.join("deals")] {
        fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    }
    println!("| Mode | Deals | Easy | Medium | Hard | Unwinnable | Undecided |");
    let mut journals = Vec::new();
    for &mode in modes {
        let goal = &goal_of(mode);
        let journal = work.join(format!("{mode}.grades.txt"));
        grades(&site.join(GradeTable::path(mode)), &journal, mode, goal)?;
        journals.push(journal);

        // A list that has been shipped is frozen.
        let list = site.join(DailyList::path(mode));
        if !list.exists() {
            let journal = work.join(format!("{mode}.daily.txt"));
            dailies(&list, &journal, mode, goal)?;
            journals.push(journal);
        }
    }
    Ok(journals.iter().try_for_each(fs::remove_file)?)
}

fn count(known: &[Assessment], wanted: Assessment) -> usize {
    known.iter().filter(|&&assessment| assessment == wanted).count()
}

fn grade_of(assessment: &Assessment) -> Option<Grade> {
    match *assessment {
        Assessment::Winnable(grade) => Some(grade),
        Assessment::Unwinnable | Assessment::Unknown => None,
    }
}

fn grades(table: &Path, journal: &Path, mode: Mode, goal: &Goal) -> anyhow::Result<()> {
    let by_grade = |known: &[Assessment]| Grade::ALL.map(|grade| count(known, Assessment::Winnable(grade)));
    let enough = |known: &[Assessment]| {
        let counts = by_grade(known);
        counts.iter().sum::<usize>() >= goal.winnable
            && counts.iter().all(|&count| count >= goal.in_each_grade)
    };
    let known = assess_until(journal, 1, |deal: Deal| assess(&deal.deck(), mode, goal.budget), enough)?;
    write(table, GradeTable::from_grades(&known.iter().map(grade_of).collect::<Vec<_>>()).as_bytes())?;

    let [easy, medium, hard] = by_grade(&known);
    let [lost, open] = [Assessment::Unwinnable, Assessment::Unknown].map(|other| count(&known, other));
    println!("| `{mode}` | {} | {easy} | {medium} | {hard} | {lost} | {open} |", known.len());
    Ok(())
}

fn dailies(list: &Path, journal: &Path, mode: Mode, goal: &Goal) -> anyhow::Result<()> {
    let suits = |assessment: &Assessment| grade_of(assessment).is_some_and(|grade| grade != Grade::Hard);
    let enough =
        |known: &[Assessment]| known.iter().filter(|assessment| suits(assessment)).count() >= goal.days;
    let assess = |deal: Deal| assess(&deal.deck(), mode, goal.daily_budget);
    let known = assess_until(journal, DailyList::FIRST_CANDIDATE, assess, enough)?;
    write(list, DailyList::from_choices(&known.iter().map(suits).collect::<Vec<_>>()).as_bytes())
}

/// Writes, then renames, so that a full disk leaves the old file whole. The site's build skips hidden files.
fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let draft = path.with_file_name(".draft");
    fs::write(&draft, bytes)
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_build_replaces_the_grades_and_never_a_daily_list() {
        let (folder, mode) = (tempfile::tempdir().unwrap(), Mode::default());
        let (site, work) = (folder.path().join("site"), folder.path().join("work"));
        let (table, list) = (site.join(GradeTable::path(mode)), site.join(DailyList::path(mode)));
        fs::create_dir_all(site.join("deals")).unwrap();
        fs::write(&table, "old").unwrap();
        fs::write(&list, "old").unwrap();

        let budget = Budget { nodes: 300, bytes: 1 << 20 };
        let goal = |_| Goal { winnable: 5, in_each_grade: 1, days: 1, budget, daily_budget: budget };
        all(&site, &work, &Vec::from_iter(Mode::of_canfield().take(2)), goal).unwrap();
        assert_eq!(fs::read(list).unwrap(), b"old");
        assert_eq!(fs::read(table).unwrap().len(), 25);
        assert_eq!(fs::read_dir(site.join("deals")).unwrap().count(), 4);
        assert_eq!(fs::read_dir(work).unwrap().count(), 0);
    }
}
