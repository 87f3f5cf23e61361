//! Which deals the hints win. Those games are most of the work, so each result is written down for a run that resumes.

use std::collections::HashMap;
use std::fs::{File, OpenOptions};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use coach::ladder::hints_win;
use engine::{Deal, Mode, Position};

pub struct HintLog {
    mode: Mode,
    file: File,
    known: HashMap<Deal, bool>,
}

impl HintLog {
    pub fn path(work: &Path, mode: Mode) -> PathBuf {
        work.join(format!("{mode}.hints.txt"))
    }

    /// A line is a deal, and 1 for a win or 0. Any other, such as one that was cut short, is passed over.
    pub fn open(work: &Path, mode: Mode) -> anyhow::Result<HintLog> {
        let (path, mut text) = (HintLog::path(work, mode), String::new());
        let options = OpenOptions::new().read(true).append(true).create(true).clone();
        let mut file = options.open(&path).with_context(|| format!("cannot open {}", path.display()))?;
        file.read_to_string(&mut text)?;
        if !text.is_empty() && !text.ends_with('\n') {
            file.write_all(b"\n")?;
        }
        let read = |line: &str| match line.split_once(' ')? {
            (deal, won @ ("0" | "1")) => Some((deal.parse().ok()?, won == "1")),
            _ => None,
        };
        Ok(HintLog { mode, file, known: text.lines().filter_map(read).collect() })
    }

    pub fn wins(&self, deal: Deal) -> anyhow::Result<bool> {
        if let Some(&won) = self.known.get(&deal) {
            return Ok(won);
        }
        let won = hints_win(&Position::new(&deal.deck(), self.mode));
        (&self.file).write_all(format!("{deal} {}\n", u8::from(won)).as_bytes())?;
        Ok(won)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_that_was_written_is_kept_and_one_that_was_cut_short_is_played_again() {
        let (folder, mode) = (tempfile::tempdir().unwrap(), Mode::default());
        let path = HintLog::path(folder.path(), mode);
        // Neither deal can be won.
        std::fs::write(&path, "3 1\n5 ").unwrap();
        let log = HintLog::open(folder.path(), mode).unwrap();
        assert_eq!([3, 5].map(|number| log.wins(Deal::new(number).unwrap()).unwrap()), [true, false]);
        assert_eq!(std::fs::read_to_string(path).unwrap(), "3 1\n5 \n5 0\n");
    }
}
