//! Runs a job for each deal on several threads, and hands the results back in order.

use std::sync::{Mutex, mpsc};
use std::{num::NonZero, thread};

use engine::Deal;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::args::Deals;

/// How many results may wait behind a slow deal before the other threads wait too.
const RESULTS_AHEAD: usize = 4096;

#[derive(clap::Args)]
pub struct Batch {
    /// How many deals to work on at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Batch {
    /// Gives each result to `take`, which prints nothing, and stops at its first error.
    pub fn for_each<T: Send>(
        &self,
        deals: &Deals,
        job: impl Fn(Deal) -> T + Sync,
        take: impl FnMut(T) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        self.run(deals, &progress_bar(deals)?, job, take)
    }

    /// [`Batch::for_each`], with the progress bar out of the way of what is printed.
    pub fn print_each<T: Send>(
        &self,
        deals: &Deals,
        job: impl Fn(Deal) -> T + Sync,
        mut print: impl FnMut(T) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let bar = progress_bar(deals)?;
        self.run(deals, &bar, job, |result| bar.suspend(|| print(result)))
    }

    fn run<T: Send>(
        &self,
        deals: &Deals,
        bar: &ProgressBar,
        job: impl Fn(Deal) -> T + Sync,
        mut take: impl FnMut(T) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let threads = self.threads.map_or(cores, usize::from);
        // A thread queues the place for a result as it takes the deal, under one lock, which keeps the order.
        let (queue, places) = mpsc::sync_channel(RESULTS_AHEAD);
        let source = Mutex::new(Some((deals.iter(), queue)));
        let next_deal = || {
            let mut source = source.lock().ok()?;
            let (mut deals, queue) = source.take()?;
            let deal = deals.next()?;
            let (answer, place) = mpsc::sync_channel(1);
            queue.send(place).ok()?;
            *source = Some((deals, queue));
            Some((deal, answer))
        };
        thread::scope(|scope| {
            let places = places;
            for _ in 0..deals.count().min(threads as u64) {
                thread::Builder::new().spawn_scoped(scope, || {
                    while let Some((deal, answer)) = next_deal() {
                        _ = answer.send(job(deal));
                        bar.inc(1);
                    }
                })?;
            }
            places.into_iter().try_for_each(|place| take(place.recv()?))
        })
    }
}

/// Drawn on standard error, and only if that is a terminal.
fn progress_bar(deals: &Deals) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} deals, {eta} left")?;
    Ok(ProgressBar::new(deals.count()).with_style(style).with_finish(ProgressFinish::AndClear))
}
