//! The files at the site's root, which name the version's folder.

use std::path::Path;

use anyhow::Result;
use minijinja::context;

use crate::{
    Site,
    assets::is_needed_first,
    checksum,
    disk::{Files, read_text},
    minify::minify,
    templates,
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
    let splash_style = minify(&read_text(&sources.join("splash.css"))?);
    let head_start = script(sources, "head-start.js")?;
    let policy = policy(&head_start, &splash_style);
    let checksums = checksum::of_each(assets);

    let templates = templates::in_folder(sources);
    let values = context! { root => "./", language => "en", assets => folder, policy => policy.clone(), head_start, splash_style, checksums => checksums.clone() };
    let mut files = Files::new();
    for name in TEMPLATES {
        files.insert(name.into(), templates.get_template(name)?.render(values.clone())?.into());
    }

    let first: Vec<_> = assets.keys().filter(|path| is_needed_first(path)).collect();
    // `canfield export` knows an earlier export by how this line begins.
    let version =
        format!("const VERSION = {{ folder: {folder:?}, first: {first:?}, checksums: {checksums:?} }};");
    let script = script(sources, "service-worker.js")?;
    files.insert("service-worker.js".into(), format!("{version}\n{script}").into());
    Ok(Site { files, policy })
}

fn script(sources: &Path, name: &str) -> Result<String> {
    Ok(minify(&read_text(&sources.join("scripts").join(name))?))
}

/// Only the site's own files, the images that the page makes, and this one inline script and style.
fn policy(inline_script: &str, inline_style: &str) -> String {
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' '{}'; style-src 'self' '{}'; \
         img-src 'self' data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; \
         base-uri 'none'; form-action 'none'",
        checksum::of(inline_script),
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
        let empty = [
            "404.html",
            "manifest.webmanifest",
            "splash.css",
            "scripts/head-start.js",
            "scripts/service-worker.js",
        ];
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
