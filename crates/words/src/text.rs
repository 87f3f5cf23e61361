//! A message with its arguments, in no language yet.

use std::fmt;

use crate::argument::Argument;

/// The id of each message, by its number. The page never reads these, so its module does not hold them.
const IDS: &[&str] = include!(concat!(env!("OUT_DIR"), "/ids.rs"));

#[derive(Clone, PartialEq, Eq)]
pub struct Text {
    /// The message's line in a compiled language, from 0.
    pub(crate) number: usize,
    /// In the alphabetical order of their names.
    pub(crate) arguments: Vec<Argument>,
}

impl Text {
    pub(crate) fn new(number: usize, arguments: Vec<Argument>) -> Text {
        Text { number, arguments }
    }

    /// A message without arguments, for a template that knows it only by its id.
    pub fn with_id(id: &str) -> Option<Text> {
        Some(Text::new(IDS.iter().position(|&known| known == id)?, Vec::new()))
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut tuple = f.debug_tuple(IDS[self.number]);
        for argument in &self.arguments {
            tuple.field(argument);
        }
        tuple.finish()
    }
}
