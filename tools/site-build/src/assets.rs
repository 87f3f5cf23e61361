//! The files of a version's folder.

use std::path::Path;

use anyhow::{Context, Result};

use crate::{
    catalogue, checksum, deck,
    disk::{Files, list, read_folder, read_text},
    minify::minify,
    modules::FIRST_MESSAGES,
    templates,
};

/// A newcomer's first deal comes from this. The checksums of the other tables are loaded later.
const DEFAULT_TABLE: &str = "deals/classic-3-safe.ratings";

/// Adds the data files, the scripts and the style sheet to the modules and their bindings.
pub fn gather(workspace: &Path, modules: Files) -> Result<Files> {
    let site = workspace.join("site");
    let mut assets = modules;
    assets.extend(read_folder(&site.join("deals"), "deals/")?);
    assets.extend(read_folder(&site.join("puzzles"), "puzzles/")?);
    let first_messages = assets.remove(FIRST_MESSAGES).context("the page's messages are not listed")?;
    assets.extend(catalogue::files(&site, &str::from_utf8(&first_messages)?.lines().collect())?);
    assets.insert("dialogs.css".into(), style_sheet(&site.join("styles/dialogs"))?.into());
    let artwork = templates::in_folder(&site).get_template("art/deck.svg")?.render(())?;
    assets.insert("deck.json".into(), deck::cut(&artwork)?.into());

    // What is here by now, scripts aside, can be had through `fetchFile`.
    let is_fetched = |path: &str| !is_script(path) && !path.ends_with(".webmanifest");
    let is_later = |path: &str| path.starts_with("deals/") && path != DEFAULT_TABLE;
    let later = checksum::of_each(assets.iter().filter(|(path, _)| is_later(path)));
    assets.insert("checksums.json".into(), serde_json::to_vec(&later)?);
    let checksums = checksum::of_each(assets.iter().filter(|(path, _)| is_fetched(path) && !is_later(path)));
    let languages: Vec<_> = words::LANGUAGES.iter().map(|language| language.tag).collect();
    for name in ["start.js", "files.js", "offline.js", "language.js", "coach.js"] {
        let mut script = read_text(&site.join("scripts").join(name))?;
        match name {
            "files.js" => script.insert_str(0, &format!("const CHECKSUMS = {checksums:?};")),
            "language.js" => script.insert_str(0, &format!("const LANGUAGES = {languages:?};")),
            _ => {}
        }
        assets.insert(name.into(), script.into());
    }
    for (_, script) in assets.iter_mut().filter(|(path, _)| is_script(path)) {
        *script = minify(str::from_utf8(script)?).into();
    }

    assets.insert("style.css".into(), style_sheet(&site.join("styles"))?.into());
    assets.extend(read_folder(&site.join("icons"), "icons/")?);
    Ok(assets)
}

/// Whether the first move or the coach needs the file, whatever the player's mode and language.
pub fn is_needed_first(path: &str) -> bool {
    !path.contains('/') || path == "icons/icon.svg"
}

fn is_script(path: &str) -> bool {
    path.ends_with(".js")
}

fn style_sheet(folder: &Path) -> Result<String> {
    list(folder)?.iter().map(|path| Ok(minify(&read_text(path)?))).collect()
}
