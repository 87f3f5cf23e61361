//! The player's region, which decides how dates and numbers are written and when the week starts.

use time::Weekday;

/// Where the week does not start on Monday, by the Unicode CLDR, version 48. Firefox cannot be asked.
const OTHER_FIRST_DAYS: [(Weekday, &str); 3] = [
    (Weekday::Friday, "MV"),
    (Weekday::Saturday, "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY"),
    (
        Weekday::Sunday,
        "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT MX MZ NI NP \
         PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
    ),
];

/// The locale, in the first region that the browser names for its language. The result is always well-formed.
///
/// ```
/// assert_eq!(words::regional_locale("es-ES", &["en-US".into(), "es-MX".into()]), "es-MX");
/// ```
pub fn regional_locale(locale: &str, browser_locales: &[String]) -> String {
    let language = language_of(locale);
    let mut kin = browser_locales.iter().filter(|tag| language_of(tag).eq_ignore_ascii_case(language));
    match kin.find_map(|tag| region_of(tag)) {
        Some(region) => format!("{language}-{}", region.to_ascii_uppercase()),
        None => locale.into(),
    }
}

/// The first column of a calendar in a locale such as `en-US`.
pub fn first_weekday(locale: &str) -> Weekday {
    let is_listed = |regions: &str| regions.split(' ').any(|region| Some(region) == region_of(locale));
    OTHER_FIRST_DAYS.iter().find(|(_, regions)| is_listed(regions)).map_or(Weekday::Monday, |&(day, _)| day)
}

fn language_of(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}

/// It follows the language and any script, and is two letters or three digits.
fn region_of(tag: &str) -> Option<&str> {
    const SCRIPT_LENGTH: usize = 4;
    tag.split('-').skip(1).find(|part| part.len() != SCRIPT_LENGTH).filter(|part| match part.len() {
        2 => part.bytes().all(|byte| byte.is_ascii_alphabetic()),
        3 => part.bytes().all(|byte| byte.is_ascii_digit()),
        _ => false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_browser(locale: &str, tags: &str) -> String {
        regional_locale(locale, &tags.split(' ').map(String::from).collect::<Vec<_>>())
    }

    #[test]
    fn the_region_is_the_browsers_first_for_the_pages_language() {
        assert_eq!(in_browser("en-GB", "en-US en"), "en-US");
        assert_eq!(in_browser("fr-FR", "en-US fr fr-ca fr-BE"), "fr-CA");
        assert_eq!(in_browser("es-ES", "es-419"), "es-419");
        assert_eq!(in_browser("ru-RU", "ru-Cyrl-KZ-u-nu-arab"), "ru-KZ");
    }

    #[test]
    fn a_language_keeps_its_own_region_if_the_browser_names_no_well_formed_one() {
        for tags in ["de-AT", "en", "en-US@posix", "en-u-ca-buddhist", "en-", "", "enm-US"] {
            assert_eq!(in_browser("en-GB", tags), "en-GB", "{tags}");
        }
    }

    #[test]
    fn the_week_starts_as_the_region_has_it() {
        use Weekday::*;
        let locales = ["en-US", "es-MX", "fr-CA", "pt-PT", "en-GB", "es-419", "ru", "fr-DZ"];
        let days = [Sunday, Sunday, Sunday, Sunday, Monday, Monday, Monday, Saturday];
        assert_eq!(locales.map(first_weekday), days);
    }
}
