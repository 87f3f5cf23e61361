//! Writing the tables and the lists.

use std::{fs, io::ErrorKind, path::Path};

use anyhow::Context;
use coach::{Assessment, assess, grade};
use deals::{DailyList, Grade, GradeTable, RatedTable, has_ratings};
use engine::{Building, Deal, Mode, Position};
use solver::Budget;

use crate::hint_log::HintLog;
use crate::journal::assess_until;
use crate::rated::{self, Order};

/// The least that each mode's files must hold, and what one deal may cost before it is left out.
pub struct Goal {
    table: Table,
    days: usize,
    budget: Budget,
}

enum Table {
    Rated(Order),
    /// So many winnable deals, and a fifth as many of each grade.
    Graded(usize),
}

pub fn shipped_goal(mode: Mode) -> Goal {
    let (table, nodes) = match mode.rules.rule_set().building {
        // Deals that people win are quickly proved, and the others make no daily deal.
        _ if has_ratings(mode) => (Table::Rated(Order::shipped(mode)), 2_000),
        // Few deals of a relative are left open by a short search and closed by a slightly longer one. Where any suit
        // builds, few are quickly proved winnable.
        Building::AnySuit => (Table::Graded(1_000), 6_000),
        _ => (Table::Graded(10_000), 6_000),
    };
    Goal { table, days: 3_660, budget: Budget { nodes, bytes: 16 << 20 } }
}

pub fn all(site: &Path, work: &Path, modes: &[Mode], goal_of: impl Fn(Mode) -> Goal) -> anyhow::Result<()> {
    create_folders(site, work)?;
    let mut journals = Vec::new();
    for &mode in modes {
        let Goal { table, budget, .. } = goal_of(mode);
        journals.push(match table {
            Table::Rated(order) => {
                let table = rated::table(mode, &order, &HintLog::open(work, mode)?)?;
                write(&site.join(RatedTable::path(mode)), &table.to_bytes())?;
                println!("{mode}: {} rated deals", table.deals().len());
                HintLog::path(work, mode)
            }
            Table::Graded(winnable) => {
                let journal = work.join(format!("{mode}.grades.txt"));
                grades(&site.join(GradeTable::path(mode)), &journal, mode, winnable, budget)?;
                journal
            }
        });
    }
    daily_lists(site, work, modes, goal_of)?;
    // Only now, so that an interrupted run repeats nothing, and the next whole one starts afresh.
    Ok(journals.iter().try_for_each(fs::remove_file)?)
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
            let chosen = dailies(&journal, list.next_candidate(), missing, mode, goal.budget)?;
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

fn grades(table: &Path, journal: &Path, mode: Mode, winnable: usize, budget: Budget) -> anyhow::Result<()> {
    let by_grade = |known: &[Assessment]| Grade::ALL.map(|grade| count(known, Assessment::Winnable(grade)));
    let enough = |known: &[Assessment]| {
        let counts = by_grade(known);
        counts.iter().sum::<usize>() >= winnable && counts.iter().all(|&count| count >= winnable / 5)
    };
    let known = assess_until(journal, 1, |deal: Deal| assess(&deal.deck(), mode, budget), enough)?;
    write(table, GradeTable::from_grades(&known.iter().map(grade_of).collect::<Vec<_>>()).as_bytes())?;

    let [easy, medium, hard] = by_grade(&known);
    let [lost, open] = [Assessment::Unwinnable, Assessment::Unknown].map(|other| count(&known, other));
    println!("{mode}: {easy} easy, {medium} medium, {hard} hard, {lost} unwinnable and {open} undecided");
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
    fn a_build_replaces_the_tables_and_never_a_day_of_a_list() {
        let (folder, mode) = (tempfile::tempdir().unwrap(), Mode::default());
        let (site, work) = (folder.path().join("site"), folder.path().join("work"));
        let (table, list) = (site.join(RatedTable::path(mode)), site.join(DailyList::path(mode)));
        fs::create_dir_all(site.join("deals")).unwrap();
        fs::write(&table, "old").unwrap();
        fs::write(&list, "old").unwrap();

        let budget = Budget { nodes: 300, bytes: 1 << 20 };
        let order =
            || Order { deals_by_band: [0, 0, 0, 0, 2, 1, 0, 0, 0], trusted_points: 0, most_error: 1.0 };
        let goal = |mode| {
            let table = if has_ratings(mode) { Table::Rated(order()) } else { Table::Graded(5) };
            Goal { table, days: 1, budget }
        };
        let relative = Mode::new(engine::Rules::Storehouse, engine::Draw::One, mode.autoplay);
        all(&site, &work, &[mode, relative], goal).unwrap();
        assert_eq!(fs::read(&list).unwrap(), b"old");
        assert_eq!(RatedTable::from_bytes(&fs::read(table).unwrap()).unwrap().deals().len(), 3);
        assert_eq!(fs::read(site.join(GradeTable::path(relative))).unwrap().len(), 25);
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
