//! What `serve` and `export` do with their arguments. What they give out is tested in `browser/`.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::{TcpListener, TcpStream},
    process::Stdio,
};

use crate::{assert_refused, canfield, stdout};

#[test]
fn the_first_line_holds_a_loopback_address_that_is_listening() {
    for args in [&["serve", "--port", "0", "--no-open"][..], &["--port", "0", "--no-open"]] {
        let mut server = canfield(args).stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(server.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let port =
            line.strip_prefix("Canfield is at http://127.0.0.1:").and_then(|rest| rest.strip_suffix('/'));
        let connection = port.map(|port| TcpStream::connect(format!("127.0.0.1:{port}")));
        server.kill().unwrap();
        server.wait().unwrap();
        assert!(matches!(connection, Some(Ok(_))), "{line}");
    }
}

#[test]
fn a_taken_port_gets_advice() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let output = canfield(&["serve", "--no-open", "--port", &port]).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains(&format!("port {port} is in use")) && message.contains("--port"), "{message}");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn a_port_out_of_range_is_refused() {
    assert_refused(&["serve", "--port", "65536"], "0..=65535");
}

#[test]
fn an_export_can_be_made_again_and_leaves_other_files_alone() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("new folder/canfield");
    stdout(&["export", site.to_str().unwrap()]);
    let page = fs::read(site.join("index.html")).unwrap();
    fs::write(site.join("index.html"), "an older version").unwrap();
    fs::write(site.join("CNAME"), "mine").unwrap();
    stdout(&["export", site.to_str().unwrap()]);
    assert_eq!(fs::read(site.join("index.html")).unwrap(), page);
    assert_eq!(fs::read_to_string(site.join("CNAME")).unwrap(), "mine");
}

#[test]
fn an_export_never_overwrites_another_site() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("index.html");
    fs::write(&page, "mine").unwrap();
    assert_refused(&["export", folder.path().to_str().unwrap()], "index.html is not from an earlier export");
    assert_refused(&["export", page.to_str().unwrap()], "is a file, not a folder");
    assert_eq!(fs::read_to_string(&page).unwrap(), "mine");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn an_export_updates_one_of_the_first_release() {
    let folder = tempfile::tempdir().unwrap();
    let worker = r#"const VERSION = { folder: "v/a7450834570024d0/", files: ["coach.js"] };"#;
    for (name, text) in
        [("service-worker.js", worker), ("index.html", "old"), ("manifest.webmanifest", "old")]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    stdout(&["export", folder.path().to_str().unwrap()]);
    for name in ["index.html", "404.html"] {
        assert!(fs::read_to_string(folder.path().join(name)).unwrap().contains("</html>"), "{name}");
    }
}

#[test]
fn an_export_updates_its_own_page_for_wrong_addresses_but_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("404.html");
    let after_export = || {
        stdout(&["export", folder.path().to_str().unwrap()]);
        fs::read_to_string(&page).unwrap()
    };
    let exported = after_export();
    fs::write(&page, format!("{exported} of an older version")).unwrap();
    assert_eq!(after_export(), exported);
    fs::write(&page, "mine").unwrap();
    assert_eq!(after_export(), "mine");
}
