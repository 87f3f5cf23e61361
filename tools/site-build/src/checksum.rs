//! Checksums, in the form that subresource integrity and content security policies take.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

pub fn of(contents: impl AsRef<[u8]>) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(contents)))
}

/// By path. Its `Debug` form is a JavaScript object.
pub fn of_each<'a>(files: impl IntoIterator<Item = (&'a String, &'a Vec<u8>)>) -> BTreeMap<String, String> {
    files.into_iter().map(|(path, contents)| (path.clone(), of(contents))).collect()
}

/// Sixteen hexadecimal digits, for a folder's name.
pub fn short(contents: impl AsRef<[u8]>) -> String {
    Sha256::digest(contents)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
