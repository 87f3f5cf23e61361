//! The files at the site's root, which name the version's folder.

use std::path::Path;

use anyhow::{Context, Result};
use minijinja::{AutoEscape, Environment, Error, ErrorKind, UndefinedBehavior, context, path_loader};
use words::Catalogue;

use crate::{
    Site,
    assets::is_needed_first,
    checksum,
    disk::{Files, read_text},
    minify,
};

const TEMPLATES: [&str; 3] = ["index.html", "404.html", "manifest.webmanifest"];

/// Moves the assets into the folder of their version, and adds the files that name that folder.
pub fn around(sources: &Path, assets: Files) -> Result<Site> {
    // The service worker holds every asset's checksum, so the root files stand for the whole site.
    let unversioned = root_files(sources, "", &assets)?.files;
    let folder = format!("v/{}/", checksum::short(unversioned.into_values().flatten().collect::<Vec<_>>()));
    let mut site = root_files(sources, &folder, &assets)?;
    site.files.extend(assets.into_iter().map(|(path, contents)| (format!("{folder}{path}"), contents)));
    Ok(site)
}

fn root_files(sources: &Path, folder: &str, assets: &Files) -> Result<Site> {
    let splash_style = minify::css(&sources.join("splash.css"))?;
    let policy = policy(&splash_style);
    let checksums = checksum::of_each(assets);

    let mut templates = Environment::new();
    templates.set_loader(path_loader(sources));
    templates.set_auto_escape_callback(|_| AutoEscape::None);
    templates.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    templates.add_function("word", word);
    let values =
        context! { assets => folder, policy => policy.clone(), splash_style, checksums => checksums.clone() };
    let mut files = Files::new();
    for name in TEMPLATES {
        files.insert(name.into(), templates.get_template(name)?.render(values.clone())?.into());
    }

    let first: Vec<_> = assets.keys().filter(|path| is_needed_first(path)).collect();
    // Not minified: `canfield export` knows an earlier export by how this line begins.
    let version =
        format!("const VERSION = {{ folder: {folder:?}, first: {first:?}, checksums: {checksums:?} }};");
    let script = minify::classic_script(&read_text(&sources.join("scripts/service-worker.js"))?)
        .context("in service-worker.js")?;
    files.insert("service-worker.js".into(), format!("{version}\n{script}").into());
    Ok(Site { files, policy })
}

/// A message of the catalogue, for the little that is shown without the game.
fn word(id: &str) -> Result<String, Error> {
    let message = Catalogue::english().message(id);
    message.ok_or_else(|| Error::new(ErrorKind::UndefinedError, format!("the catalogue has no message {id}")))
}

/// Only the site's own files, no inline script, and no inline style but this one.
fn policy(inline_style: &str) -> String {
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' '{}'; \
         img-src 'self' data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; \
         base-uri 'none'; form-action 'none'",
        checksum::of(inline_style)
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::write;

    /// The path of the one asset of a site with this page.
    fn asset_path(page: &str, asset: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        let empty = ["404.html", "manifest.webmanifest", "splash.css", "scripts/service-worker.js"];
        let mut sources: Files = empty.map(|path| (path.into(), Vec::new())).into();
        sources.insert("index.html".into(), page.into());
        write(&sources, folder.path()).unwrap();
        let files = around(folder.path(), [("a.js".into(), asset.into())].into()).unwrap().files;
        let path = files.keys().find(|path| path.ends_with("/a.js")).unwrap();
        assert!(files["index.html"].starts_with(path.as_bytes()));
        path.clone()
    }

    #[test]
    fn the_version_changes_exactly_when_the_page_or_an_asset_does() {
        let first = asset_path("{{ assets }}a.js", "1");
        assert_eq!(first, asset_path("{{ assets }}a.js", "1"));
        assert_ne!(first, asset_path("{{ assets }}a.js", "2"));
        assert_ne!(first, asset_path("{{ assets }}a.js and more", "1"));
    }
}
