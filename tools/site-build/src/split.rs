//! Splits the page's module in two, so that its dialogs are loaded later.

use std::{fs, path::Path};

use anyhow::{Result, anyhow};
use wasm_split_cli_support::{Options, transform};

use crate::disk::Files;

const LOADER: &str = "dialogs.js";
/// The library's loader calls `fetch`. This one checks the file, and gives up in time.
const CHECKED_FETCH: &str = "import { fetchModule as fetch } from './files.js';\n";

/// Writes the module's first part to `first`, in a folder of its own. Gives the other part and its loader.
pub fn split(compiled: &Path, first: &Path) -> Result<Files> {
    let (module, folder) = (fs::read(compiled)?, first.parent().unwrap_or(first));
    let link_name = format!("./{LOADER}");
    let mut options = Options::new(&module);
    options.output_dir = folder;
    options.main_out_path = first;
    options.link_name = &link_name;
    options.main_module = "./web.js";
    let parts = transform(options).map_err(|error| anyhow!("cannot split the page's module: {error:#}"))?;

    let loader = CHECKED_FETCH.to_owned() + &fs::read_to_string(folder.join(LOADER))?;
    let mut files = Files::from([(LOADER.into(), loader.into())]);
    for part in parts.split_modules {
        let name = part.file_name().unwrap_or_default().to_string_lossy().into();
        let mut module = walrus::ModuleConfig::new()
            .generate_name_section(false)
            .generate_producers_section(false)
            .parse_file(&part)?;
        files.insert(name, module.emit_wasm());
    }
    Ok(files)
}
