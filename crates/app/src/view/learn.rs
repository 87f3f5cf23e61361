//! The list of lessons and puzzles.

use deals::Level;
use words::Text;

use crate::lessons::LESSONS;
use crate::{App, DataFile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LearnView {
    pub lessons: Vec<LessonView>,
    pub levels: [LevelView; 3],
    /// The puzzles are on their way.
    pub is_loading: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonView {
    pub title: Text,
    pub is_done: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelView {
    pub level: Level,
    pub solved: usize,
    /// 0 until the puzzles have come.
    pub total: usize,
}

pub fn view(app: &App) -> LearnView {
    let progress = app.player.known_progress();
    let lessons = LESSONS.iter().map(|lesson| LessonView {
        title: (lesson.title)(),
        is_done: progress.lessons.contains(lesson.name),
    });
    let level = |level| {
        let puzzles = app.files.puzzles.iter().filter(|puzzle| puzzle.level == level);
        let solved = puzzles.clone().filter(|puzzle| progress.puzzles.contains(&puzzle.name)).count();
        LevelView { level, solved, total: puzzles.count() }
    };
    LearnView {
        lessons: lessons.collect(),
        levels: Level::ALL.map(level),
        is_loading: app.files.is_fetching(DataFile::Puzzles),
    }
}
