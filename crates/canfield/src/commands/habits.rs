use deals::Habit;
use serde::Serialize;
use words::{Catalogue, say};

use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object for each habit
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    habit: Habit,
    name: String,
    rule: String,
}

pub fn run(Args { json }: Args) -> anyhow::Result<()> {
    let english = Catalogue::english();
    for habit in Habit::ALL {
        let [name, rule] = [say::habit_name, say::habit_rule].map(|text| english.format(&text(habit.id())));
        if json {
            output::json(&Report { habit, name, rule })?;
        } else {
            output::line(format_args!("{:6}{name}. {rule}", habit.id()))?;
        }
    }
    Ok(())
}
