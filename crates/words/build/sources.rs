//! The catalogue's files: a folder for each language, named by its tag.

use std::{error::Error, fs, io, path::PathBuf};

fn sorted_entries(folder: &str) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

pub fn languages() -> io::Result<Vec<String>> {
    let folders = sorted_entries("catalogue")?.into_iter().filter(|path| path.is_dir());
    Ok(folders.filter_map(|folder| Some(folder.file_name()?.to_str()?.into())).collect())
}

/// A language's messages as one file, without their comments.
pub fn joined(language: &str) -> Result<String, Box<dyn Error>> {
    let mut messages = String::new();
    for path in sorted_entries(&format!("catalogue/{language}"))? {
        if path.extension().is_some_and(|extension| extension == "ftl") {
            let source = fs::read_to_string(&path)?;
            let line_at =
                |offset: usize| source.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
            let resource = fluent_syntax::parser::parse_runtime(source.as_str()).map_err(|(_, errors)| {
                format!("{}, line {}: {}", path.display(), line_at(errors[0].pos.start), errors[0])
            })?;
            messages += &fluent_syntax::serializer::serialize(&resource);
        }
    }
    Ok(messages)
}
