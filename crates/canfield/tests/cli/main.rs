//! The built binary, run as its users run it. Each command's tests are a module.

mod coach;
mod decks;
mod habits;
mod input;
#[cfg(target_os = "linux")]
mod limits;
mod manuals;
mod ratings;
mod relatives;
mod show;
#[cfg(feature = "site")]
mod site;
mod solve;
mod survey;

use std::process::Command;

use serde_json::Value;

fn canfield(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_canfield"));
    command.args(args).env_remove("CLICOLOR_FORCE");
    command
}

/// The output of a command that must succeed with nothing on standard error.
fn stdout(args: &[&str]) -> String {
    let output = canfield(args).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{args:?}");
    assert!(output.status.success(), "{args:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The objects that a command prints with `--json`.
fn json_lines(args: &[&str]) -> Vec<Value> {
    stdout(&[args, &["--json"]].concat()).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
fn assert_refused(args: &[&str], cause: &str) {
    let output = canfield(args).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains(cause), "{args:?} said: {message}");
    assert_eq!(output.status.code(), Some(2), "{args:?}");
    assert!(output.stdout.is_empty(), "{args:?}");
}
