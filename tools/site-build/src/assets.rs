//! The files of a version's folder.

use std::path::Path;

use anyhow::{Context, Result};

use crate::{
    catalogue, checksum,
    disk::{Files, list, read_folder, read_text},
    minify, templates,
};

/// What the first move needs from the sub-folders.
const FIRST_MOVE_DATA: [&str; 3] = ["icons/icon.svg", "words/en.ftl", "words/en.later.ftl"];

/// Adds the data files, the scripts and the style sheet to the modules and their bindings.
pub fn gather(workspace: &Path, modules: Files) -> Result<Files> {
    let site = workspace.join("site");
    let mut assets = modules;
    assets.extend(read_folder(&site.join("deals"), "deals/")?);
    assets.extend(read_folder(&site.join("puzzles"), "puzzles/")?);
    let [first_words, later_words] = catalogue::split(words::ENGLISH, &assets["web_bg.wasm"]);
    assets.insert("words/en.ftl".into(), first_words.into());
    assets.insert("words/en.later.ftl".into(), later_words.into());
    assets.insert(
        "deck.svg".into(),
        templates::in_folder(&site).get_template("art/deck.svg")?.render(())?.into(),
    );

    // What is here by now, scripts aside, can be had through `fetchFile`.
    let checksums = checksum::of_each(assets.iter().filter(|(path, _)| !is_script(path)));
    for name in ["start.js", "files.js", "offline.js", "coach.js"] {
        let mut script = read_text(&site.join("scripts").join(name))?;
        if name == "files.js" {
            script.insert_str(0, &format!("const CHECKSUMS = {checksums:?};"));
        }
        assets.insert(name.into(), script.into());
    }
    for (path, script) in assets.iter_mut().filter(|(path, _)| is_script(path)) {
        *script = minify::module(str::from_utf8(script)?).with_context(|| format!("in {path}"))?.into();
    }

    assets.insert("style.css".into(), style_sheet(&site.join("styles"))?.into());
    assets.extend(read_folder(&site.join("icons"), "icons/")?);
    Ok(assets)
}

/// Whether the first move or the coach needs the file, whatever the player's mode and language.
pub fn is_needed_first(path: &str) -> bool {
    !path.contains('/') || FIRST_MOVE_DATA.contains(&path)
}

fn is_script(path: &str) -> bool {
    path.ends_with(".js")
}

fn style_sheet(folder: &Path) -> Result<String> {
    list(folder)?.iter().map(|path| minify::css(path)).collect()
}
