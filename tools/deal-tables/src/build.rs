//! Writing the tables and the lists.

use std::{fs, io::ErrorKind, path::Path};

use anyhow::Context;
use coach::{Assessment, assess, grade};
use deals::{DailyList, Grade, GradeTable};
use engine::{Building, Deal, Mode, Position};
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
const RARE_WINS: Goal = Goal { winnable: 1_000, in_each_grade: 200, ..RELATIVE };

pub fn shipped_goal(mode: Mode) -> Goal {
    match mode.rules.rule_set().building {
        Building::AnySuit => RARE_WINS,
        _ if mode.rules.is_relative() => RELATIVE,
        _ => CANFIELD,
    }
}

pub fn all(site: &Path, work: &Path, modes: &[Mode], goal_of: impl Fn(Mode) -> Goal) -> anyhow::Result<()> {
    create_folders(site, work)?;
    println!("| Mode | Deals | Easy | Medium | Hard | Unwinnable | Undecided |");
    let journal = |mode| work.join(format!("{mode}.grades.txt"));
    for &mode in modes {
        grades(&site.join(GradeTable::path(mode)), &journal(mode), mode, &goal_of(mode))?;
    }
    daily_lists(site, work, modes, goal_of)?;
    // Only now, so that an interrupted run repeats nothing, and the next whole one starts afresh.
    Ok(modes.iter().try_for_each(|&mode| fs::remove_file(journal(mode)))?)
}

/// Lengthens each list that is missing or short. The days that it has are frozen.
pub fn daily_lists(
    site: &Path,
    work: &Path,
    modes: &[Mode],
    goal_of: impl Fn(Mode) -> Goal,
) -> anyhow::Result<()> {
    create_folders(site, work)?;
    for &mode in modes {
        let (path, goal) = (site.join(DailyList::path(mode)), goal_of(mode));
        let list = DailyList::from_bytes(match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            read => read.with_context(|| format!("cannot read {}", path.display()))?,
        });
        let missing = goal.days.saturating_sub(list.deals().count());
        if missing > 0 {
            let journal = work.join(format!("{mode}.daily-from-{}.txt", list.next_candidate()));
            let chosen = dailies(&journal, list.next_candidate(), missing, mode, goal.daily_budget)?;
            write(&path, list.lengthened(&chosen).as_bytes())?;
            fs::remove_file(journal)?;
        }
    }
    Ok(())
}

fn create_folders(site: &Path, work: &Path) -> anyhow::Result<()> {
    for folder in [work, &site.join("deals")] {
        fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    }
    Ok(())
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

/// Whether each deal from `first` on makes a daily one, until there are enough for these days.
fn dailies(journal: &Path, first: u32, days: usize, mode: Mode, budget: Budget) -> anyhow::Result<Vec<bool>> {
    let suits = |assessment: &Assessment| grade_of(assessment).is_some_and(|grade| grade != Grade::Hard);
    let enough = |known: &[Assessment]| known.iter().filter(|assessment| suits(assessment)).count() >= days;
    let assess = |deal: Deal| {
        let deck = deal.deck();
        // A relative's grade costs far less than its search, and rules out most deals.
        let is_hard =
            mode.rules.is_relative() && grade(&deck, &Position::new(&deck, mode)) == Some(Grade::Hard);
        if is_hard { Assessment::Unknown } else { assess(&deck, mode, budget) }
    };
    Ok(assess_until(journal, first, assess, enough)?.iter().map(suits).collect())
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
    fn a_build_replaces_the_grades_and_never_a_day_of_a_list() {
        let (folder, mode) = (tempfile::tempdir().unwrap(), Mode::default());
        let (site, work) = (folder.path().join("site"), folder.path().join("work"));
        let (table, list) = (site.join(GradeTable::path(mode)), site.join(DailyList::path(mode)));
        fs::create_dir_all(site.join("deals")).unwrap();
        fs::write(&table, "old").unwrap();
        fs::write(&list, "old").unwrap();

        let budget = Budget { nodes: 300, bytes: 1 << 20 };
        let goal = |_: Mode| Goal { winnable: 5, in_each_grade: 1, days: 1, budget, daily_budget: budget };
        all(&site, &work, &Vec::from_iter(Mode::of_canfield().take(2)), goal).unwrap();
        assert_eq!(fs::read(&list).unwrap(), b"old");
        assert_eq!(fs::read(table).unwrap().len(), 25);
        assert_eq!(fs::read_dir(site.join("deals")).unwrap().count(), 4);
        assert_eq!(fs::read_dir(&work).unwrap().count(), 0);

        let days = DailyList::from_bytes(b"old".to_vec()).deals().count() + 3;
        daily_lists(&site, &work, &[mode], |mode| Goal { days, ..goal(mode) }).unwrap();
        let longer = DailyList::from_bytes(fs::read(&list).unwrap());
        assert!(longer.as_bytes().starts_with(b"old") && longer.deals().count() >= days);
        for deal in longer.deals().skip(days - 3) {
            assert!(matches!(
                assess(&deal.deck(), mode, budget),
                Assessment::Winnable(Grade::Easy | Grade::Medium)
            ));
        }
    }
}
