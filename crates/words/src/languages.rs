//! The languages that the catalogue has.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    pub tag: &'static str,
    /// As it calls itself.
    pub name: &'static str,
}

pub const LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// Each language's tag, and its messages as one file without their comments.
pub const CATALOGUES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

pub const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
