//! Assembles the static site from `site/` and the two WebAssembly modules.
//!
//! The page, the service worker and the manifest are at the root. All else is in `v/<hash>/`, whose name
//! changes whenever any file does, so that no cache can mix two versions.

mod embed;
mod minify;
mod modules;

use std::{
    collections::BTreeMap,
    env, fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use minijinja::{AutoEscape, Environment, UndefinedBehavior, context, path_loader};

pub use embed::{Effort, embed};

/// The content security policy: only the site's own files, and no inline script or style.
pub const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; \
    base-uri 'none'; form-action 'none'";

/// Contents by path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Builds the whole site. The modules are compiled in a folder of their own under `target`, since the
/// cargo that runs a build script holds the lock on its own folders.
pub fn build(target: &Path) -> Result<Files> {
    // Read at run time, since cargo does not rebuild a checkout that has moved.
    let package = env::var_os("CARGO_MANIFEST_DIR").context("the site is built through cargo")?;
    let workspace = Path::new(&package).join("../..");
    let site = workspace.join("site");
    let mut assets = modules::build(&workspace, &target.join("modules"))?;
    assets.extend(static_assets(&site)?);
    with_root_files(&site, assets)
}

/// Writes the files under `folder`.
pub fn write(files: &Files, folder: &Path) -> Result<()> {
    for (path, contents) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, contents))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn static_assets(site: &Path) -> Result<Files> {
    let mut assets = Files::new();
    let mut style = String::new();
    for path in list(&site.join("styles"))? {
        style += &minify::css(&read_text(&path)?);
    }
    assets.insert("style.css".into(), style.into());
    for script in ["start.js", "offline.js", "coach.js"] {
        assets.insert(script.into(), minify::script(&read_text(&site.join("scripts").join(script))?).into());
    }
    for folder in ["deals", "icons"] {
        assets.extend(read_folder(&site.join(folder), &format!("{folder}/"))?);
    }
    Ok(assets)
}

/// Moves the assets into the folder of their version, and adds the files that name that folder.
fn with_root_files(site: &Path, assets: Files) -> Result<Files> {
    let unversioned = root_files(site, "", &assets)?;
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((&unversioned, &assets));
    let folder = format!("v/{hash:016x}/");
    let mut files = root_files(site, &folder, &assets)?;
    files.extend(assets.into_iter().map(|(path, contents)| (format!("{folder}{path}"), contents)));
    Ok(files)
}

fn root_files(site: &Path, folder: &str, assets: &Files) -> Result<Files> {
    let mut templates = Environment::new();
    templates.set_loader(path_loader(site));
    templates.set_auto_escape_callback(|_| AutoEscape::None);
    templates.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    let mut files = Files::new();
    for name in ["index.html", "manifest.webmanifest"] {
        let text = templates.get_template(name)?.render(context! { assets => folder, policy => POLICY })?;
        files.insert(name.into(), minify::lines(&text).into());
    }
    let script = read_text(&site.join("scripts/service-worker.js"))?;
    let version = format!("const VERSION = {{ folder: {folder:?}, files: {:?} }};", assets.keys());
    files.insert("service-worker.js".into(), format!("{version}\n{script}").into());
    Ok(files)
}

/// The files of a folder, in name order, without the hidden ones that editors and file managers leave.
fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))? {
        let entry = entry?;
        if entry.file_type()?.is_file() && !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn read_folder(folder: &Path, prefix: &str) -> Result<Files> {
    let read = |path: PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Ok((format!("{prefix}{name}"), fs::read(&path)?))
    };
    list(folder)?.into_iter().map(read).collect()
}

fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The path of the one asset of a site with this page.
    fn asset_path(page: &str, asset: &str) -> String {
        let site = tempfile::tempdir().unwrap();
        let sources = [("index.html", page), ("manifest.webmanifest", ""), ("scripts/service-worker.js", "")];
        write(&sources.map(|(path, text)| (path.into(), text.into())).into(), site.path()).unwrap();
        let files = with_root_files(site.path(), [("a.js".into(), asset.into())].into()).unwrap();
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
