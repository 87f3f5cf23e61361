//! The release archives: the binary with its manuals, and the static site. Both carry the licences.

use std::{collections::BTreeMap, fmt::Write, path::Path};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

const NAME: &str = concat!("canfield-", env!("CARGO_PKG_VERSION"));

pub fn archives(sh: &Shell, canfield: &Path) -> Result<()> {
    let temporary = sh.create_temp_dir()?;
    let [sources, binary, site] = [
        "sources".into(),
        format!("{NAME}-{}", cmd!(sh, "rustc --print host-tuple").read()?),
        format!("{NAME}-site"),
    ]
    .map(|name| temporary.path().join(name));
    cmd!(sh, "cargo vendor --locked --quiet --versioned-dirs {sources}").ignore_stdout().run()?;

    cmd!(sh, "{canfield} man {binary}/man").run()?;
    for (shell, file) in [("bash", "canfield.bash"), ("fish", "canfield.fish"), ("zsh", "_canfield")] {
        let script = cmd!(sh, "{canfield} completions {shell}").output()?.stdout;
        sh.write_file(binary.join("completions").join(file), script)?;
    }
    sh.copy_file(canfield, &binary)?;
    cmd!(sh, "{canfield} export {site}").run()?;

    let in_site = [("web", toolchain::TARGET), ("worker", toolchain::TARGET)];
    let in_binary = [in_site[0], in_site[1], ("canfield", "host-tuple")];
    sh.create_dir("dist")?;
    for (folder, packages) in [(&binary, &in_binary[..]), (&site, &in_site[..])] {
        sh.copy_file("LICENSE-APACHE", folder)?;
        sh.copy_file("LICENSE-MIT", folder)?;
        sh.write_file(folder.join("THIRD-PARTY-NOTICES.txt"), notices(sh, &sources, packages)?)?;
        let (parent, name) = (temporary.path(), folder.strip_prefix(temporary.path())?);
        cmd!(sh, "tar -czf dist/{name}.tar.gz -C {parent} {name}").run()?;
    }
    Ok(())
}

/// The licence files of every library linked into the packages, each text once.
fn notices(sh: &Shell, sources: &Path, packages: &[(&str, &str)]) -> Result<String> {
    let mut libraries = BTreeMap::new();
    for (package, target) in packages {
        let format = "{p}|{l}";
        let tree = cmd!(sh, "cargo tree --locked --package {package} --target {target} --format {format}")
            .args(["--edges", "normal,no-proc-macro", "--prefix", "none", "--no-dedupe"])
            .read()?;
        let rows = tree.lines().filter_map(|line| line.split_once('|'));
        libraries.extend(rows.map(|(name, licence)| (name.replace(" v", "-"), licence.to_owned())));
    }
    // This project's own crates are not among the sources.
    libraries.retain(|name, _| sources.join(name).is_dir());
    ensure!(!libraries.is_empty(), "no library's source was found in {}", sources.display());

    let mut notices =
        "Canfield contains Rust's standard library (MIT OR Apache-2.0), and these:\n\n".to_owned();
    let mut users_of_text: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for (name, licence) in &libraries {
        writeln!(notices, "{name} ({licence})")?;
        for file in sh.read_dir(sources.join(name))?.iter().filter(|path| is_licence(path)) {
            users_of_text.entry(sh.read_file(file)?.trim().into()).or_default().push(name);
        }
    }
    for (text, users) in users_of_text {
        writeln!(notices, "\n{:=<80}\n{}\n\n{text}", "", users.join(", "))?;
    }
    Ok(notices)
}

fn is_licence(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    path.is_file() && ["LICENSE", "LICENCE", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
}
