//! Assessments of consecutive deals, written down as they are made so that a run can resume.

use std::fs::OpenOptions;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::Context;
use coach::Assessment;
use deals::Grade;
use engine::Deal;
use rayon::prelude::*;

/// One letter for each deal, so a write that is cut short leaves a shorter journal and not a broken one.
const LETTERS: [(u8, Assessment); 5] = [
    (b'e', Assessment::Winnable(Grade::Easy)),
    (b'm', Assessment::Winnable(Grade::Medium)),
    (b'h', Assessment::Winnable(Grade::Hard)),
    (b'-', Assessment::Unwinnable),
    (b'?', Assessment::Unknown),
];
const BATCH: usize = 100;

/// Assesses deals from `first` on until a whole number of batches is `enough`, reusing the journal at `path`.
pub fn assess_until(
    path: &Path,
    first: u32,
    assess: impl Fn(Deal) -> Assessment + Sync,
    enough: impl Fn(&[Assessment]) -> bool,
) -> anyhow::Result<Vec<Assessment>> {
    let name = path.display();
    let options = OpenOptions::new().read(true).append(true).create(true).clone();
    let mut journal = options.open(path).with_context(|| format!("cannot open {name}"))?;
    let mut letters = Vec::new();
    journal.read_to_end(&mut letters)?;
    let read = |letter: &u8| LETTERS.iter().find(|entry| entry.0 == *letter).map(|entry| entry.1);
    let known: Option<Vec<_>> = letters.iter().map(read).collect();
    let mut known = known.with_context(|| format!("{name} is damaged: delete it and run again"))?;

    while known.len() % BATCH != 0 || !enough(&known) {
        let batch = known.len()..(known.len() / BATCH + 1) * BATCH;
        let deals = batch.into_par_iter().filter_map(|index| Deal::new(first + index as u32));
        let fresh: Vec<Assessment> = deals.map(&assess).collect();
        let write = |assessment| LETTERS.iter().find(|entry| entry.1 == assessment).map(|entry| entry.0);
        journal.write_all(&fresh.iter().copied().filter_map(write).collect::<Vec<u8>>())?;
        known.extend(fresh);
    }
    Ok(known)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_resumes_after_the_last_deal_written() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("journal");
        std::fs::write(&path, "e-?").unwrap();
        let assess = |deal: Deal| {
            assert!(deal.number() > 3, "deal {deal} was assessed twice");
            Assessment::Unwinnable
        };
        let known = assess_until(&path, 1, assess, |known| !known.is_empty()).unwrap();
        assert_eq!(
            known[..3],
            [Assessment::Winnable(Grade::Easy), Assessment::Unwinnable, Assessment::Unknown]
        );
        assert_eq!(std::fs::read_to_string(&path).unwrap(), format!("e-?{}", "-".repeat(BATCH - 3)));
    }
}
