//! The languages that the catalogue has.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// Also the name of its folder in `catalogue/`.
    pub tag: &'static str,
    /// As it calls itself.
    pub name: &'static str,
}

/// In the order of their tags.
pub const LANGUAGES: &[Language] = &[
    Language { tag: "de", name: "Deutsch" },
    Language { tag: "en", name: "English" },
    Language { tag: "es", name: "Español" },
    Language { tag: "fr", name: "Français" },
    Language { tag: "it", name: "Italiano" },
    Language { tag: "ja", name: "日本語" },
    Language { tag: "pl", name: "Polski" },
    Language { tag: "pt-BR", name: "Português (Brasil)" },
    Language { tag: "ru", name: "Русский" },
];
