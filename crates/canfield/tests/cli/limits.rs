//! The program on a machine that has run out of disk or of file descriptors.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
};

use crate::{canfield, stdout};

/// The program under a `ulimit`. A write past the limit then fails as it does on a full disk.
fn limited(limit: &str, args: &[&str]) -> Command {
    let mut shell = Command::new("sh");
    let script = format!(r#"trap '' XFSZ; ulimit {limit}; exec "$@""#);
    shell.args(["-c", &script, "sh", env!("CARGO_BIN_EXE_canfield")]).args(args);
    shell
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match fs::read(&path) {
        Ok(bytes) => [(path, bytes)].into(),
        Err(_) => contents(&path),
    };
    paths.flat_map(read).collect()
}

#[track_caller]
fn assert_full_disk_changes_nothing(command: &str) {
    let folder = tempfile::tempdir().unwrap();
    let args = [command, folder.path().to_str().unwrap()];
    stdout(&args);
    let before = contents(folder.path());
    let output = limited("-f 1", &args).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).starts_with("error: cannot write"));
    assert_eq!(output.status.code(), Some(1));
    assert!(contents(folder.path()) == before);
}

#[test]
fn a_full_disk_leaves_the_old_manuals_whole() {
    assert_full_disk_changes_nothing("man");
}

#[cfg(feature = "site")]
#[test]
fn a_full_disk_leaves_the_old_export_whole() {
    assert_full_disk_changes_nothing("export");
}

#[test]
fn output_that_cannot_be_written_is_a_failure_and_no_panic() {
    let full = || File::options().write(true).open("/dev/full").unwrap();
    for (args, code) in [
        (&["solve", "1"][..], 1),
        (&["show", "1", "--json"], 1),
        (&["completions", "bash"], 1),
        (&["show", "1", "--moves", "2D-F"], 2),
        (&["solve", "1-5"], 2),
    ] {
        assert_eq!(
            canfield(args).stdout(full()).stderr(full()).status().unwrap().code(),
            Some(code),
            "{args:?}"
        );
    }
}

#[cfg(feature = "site")]
#[test]
fn idle_connections_do_not_block_the_server_for_good() {
    use std::{
        io::{BufRead, BufReader, Write},
        net::TcpStream,
        process::Stdio,
        time::Duration,
    };

    let mut server =
        limited("-n 32", &["serve", "--port", "0", "--no-open"]).stdout(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(server.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let address = line.trim_start_matches("Canfield is at http://").trim_end_matches('/');
    let send = |request: &str| {
        let mut connection = TcpStream::connect(address).unwrap();
        connection.write_all(request.as_bytes()).unwrap();
        connection.set_read_timeout(Some(Duration::from_secs(100))).unwrap();
        connection
    };
    let whole = "HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n";
    // Some never speak, some stop halfway, and some stay on after their answer.
    let idle: Vec<_> = ["", "GET / HT", whole].into_iter().cycle().take(36).map(send).collect();
    let answer = BufReader::new(send(whole)).lines().next();
    let were_closed = idle[..3].iter().all(|mut idle| std::io::copy(&mut idle, &mut std::io::sink()).is_ok());
    server.kill().unwrap();
    server.wait().unwrap();
    assert_eq!(answer.unwrap().unwrap(), "HTTP/1.1 200 OK");
    assert!(were_closed);
}
