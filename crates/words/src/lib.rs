//! Every word that a player reads or hears. The messages are in `catalogue/`, in Fluent.
//!
//! Code makes a [`Text`] with a function of [`say`], and only the edge of the program turns it into a string.
//!
//! ```
//! use words::{Catalogue, say};
//!
//! let text = say::refuse_no_place("TH".parse()?);
//! assert_eq!(Catalogue::english().format(&text), "No place for the 10♥ yet");
//! # Ok::<(), engine::ParseError>(())
//! ```

mod argument;
mod catalogue;
mod languages;
mod lapse;
mod locale;
mod pattern;
mod reason;
mod region;
mod step;
mod text;
mod why;

pub use catalogue::Catalogue;
pub use languages::{LANGUAGES, Language};
pub use lapse::lapse;
pub use locale::{Conjunction, DateStyle, Locale, PlainEnglish};
pub use reason::reason;
pub use region::{first_weekday, regional_locale};
pub use step::{card_turned_to, first_step};
pub use text::Text;
pub use why::why;

/// One function for each message, named as it is. The parameters are its arguments, in alphabetical order.
pub mod say {
    use crate::Text;
    use crate::argument::Argument;

    include!(concat!(env!("OUT_DIR"), "/say.rs"));
}
