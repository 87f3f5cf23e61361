//! Runs Solvitaire on the same deals.
//!
//! Its `smart-solvability` setting spends a tenth of the limit looking for a win with both streamliners, and then the
//! whole limit without them. Its own limit is on wall time, which a busy machine would eat into, so the two runs are
//! made from here under limits on CPU time. The time that it takes to start is not counted.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, thread, time::Duration};

use anyhow::{Context, Result, bail};
use engine::{Autoplay, Building, Card, Deal, Draw, Mode, Pile, Position, RuleSet, Rules, Runs};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use nix::{time::ClockId, unistd::Pid};
use serde_json::json;
use solver::Verdict;

use crate::native::Run;

/// What a deal that only Solvitaire decides is taken to cost us.
const OPEN_DEAL: Duration = Duration::from_secs(10);
const START_UPS: u32 = 50;

pub fn compare(binary: &Path, mode: Mode, limit: Duration, runs: &[Run]) -> Result<()> {
    let rules_file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("solvitaire-rules.json");
    let game = match (mode.rules, mode.draw, mode.autoplay) {
        (Rules::Classic, Draw::Three, Autoplay::Safe) => ["--type", "canfield-strict"],
        (Rules::Relaxed, Draw::Three, Autoplay::Safe) => ["--type", "canfield"],
        (Rules::Rainbow | Rules::Chameleon | Rules::Casino, _, Autoplay::Safe) => {
            fs::write(&rules_file, rules_json(mode.rules.rule_set()))?;
            ["--custom-rules", rules_file.to_str().context("the target folder's name is not UTF-8")?]
        }
        _ => return Ok(()),
    };
    let start_ups = (0..START_UPS).map(|_| Ok(execute(binary, &["--version"], "", limit)?.1));
    let start_up = start_ups.sum::<Result<Duration>>()? / START_UPS;
    let attempt = |deal: Deal, streamliners: &str, limit: Duration| {
        let args = [game[0], game[1], "--classify", "--streamliners", streamliners, "/dev/stdin"];
        let (output, time) = execute(binary, &args, &deal_json(deal, mode), limit + start_up)?;
        let winnable = match output.as_deref().map(|text| text.trim().rsplit(", ").next()) {
            None => None,
            Some(Some("solved")) => Some(true),
            Some(Some("unsolvable")) => Some(false),
            Some(_) => bail!("Solvitaire gave no verdict for deal {deal}: {output:?}"),
        };
        Ok((winnable, time.saturating_sub(start_up)))
    };

    let (mut decided, mut differing) = (0, Vec::new());
    let [mut theirs, mut ours, mut theirs_in_all] = [Duration::ZERO; 3];
    for run in runs {
        let (mut winnable, mut time) = attempt(run.deal, "both", limit / 10)?;
        if winnable != Some(true) {
            let second = attempt(run.deal, "none", limit)?;
            (winnable, time) = (second.0, time + second.1);
        }
        theirs_in_all += time;
        let Some(winnable) = winnable else { continue };
        decided += 1;
        theirs += time;
        ours += if run.verdict == Verdict::Unknown { OPEN_DEAL } else { run.time };
        if run.verdict != Verdict::Unknown && winnable == (run.verdict == Verdict::Unwinnable) {
            differing.push(run.deal.number());
        }
    }
    let (share, ratio) = (100.0 * f64::from(decided) / runs.len() as f64, theirs.div_duration_f64(ours));
    println!("  Solvitaire: {share:.2}% decided, {theirs_in_all:.1?} in all; other verdict: {differing:?}");
    println!("  on those it decided: {theirs:.2?} against {ours:.2?}, {ratio:.0} times as much");
    Ok(())
}

/// For a relative with one pass in Draw 1. Each choice is that of Solvitaire's own Canfield with the same kind of columns.
fn rules_json(rules: &RuleSet) -> String {
    let (runs, spaces) = match rules.runs {
        Runs::WholeColumn => ("whole-pile", "auto-reserve-then-waste"),
        Runs::Any => ("partial-if-card-above-buildable", "auto-reserve-then-any"),
    };
    let building = if rules.building == Building::AnySuit { "any-suit" } else { "red-black" };
    json!({
        "tableau piles": {
            "count": rules.columns, "build policy": building, "move built group": runs, "spaces policy": spaces,
        },
        "foundations": { "initial cards": "one", "base card": "random" },
        "stock": { "size": 51 - rules.columns - rules.reserve_size, "deal count": 1, "redeal": false },
        "reserve": { "size": rules.reserve_size, "stacked": true },
    })
    .to_string()
}

/// Each pile from bottom to top, as dealt.
fn deal_json(deal: Deal, mode: Mode) -> String {
    let deck = deal.deck();
    let position = Position::new(&deck, Mode { autoplay: Autoplay::Off, ..mode });
    let names = |cards: &[Card]| -> Vec<String> {
        cards.iter().map(|card| card.to_string().replace('T', "10")).collect()
    };
    json!({
        "foundations": names(&deck.cards()[..1]),
        "reserve": names(position.reserve()),
        "tableau piles": Vec::from_iter(position.columns().map(|column| names(position.column(column)))),
        "stock": names(&position.cards(Pile::Stock)),
    })
    .to_string()
}

/// A program's output, unless it had to be stopped, and its CPU time.
fn execute(binary: &Path, args: &[&str], input: &str, limit: Duration) -> Result<(Option<String>, Duration)> {
    let before = children_cpu_time()?;
    let mut command = Command::new(binary);
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().with_context(|| format!("cannot start {}", binary.display()))?;
    child.stdin.take().context("no pipe to Solvitaire")?.write_all(input.as_bytes())?;
    let clock = ClockId::pid_cpu_clock_id(Pid::from_raw(child.id().try_into()?))?;
    let mut stopped = false;
    while !stopped && child.try_wait()?.is_none() {
        stopped = Duration::from(clock.now()?) > limit;
        if stopped {
            child.kill()?;
        }
        thread::sleep(Duration::from_millis(1));
    }
    let output = String::from_utf8(child.wait_with_output()?.stdout)?;
    Ok(((!stopped).then_some(output), children_cpu_time()? - before))
}

fn children_cpu_time() -> Result<Duration> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok(Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds().try_into()?))
}
