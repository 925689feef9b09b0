//! A line of `limits` or an expression in one, in the notation, with any doubt about it.

use crate::notation::written::{self, WrittenKind};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rule {
    pub text: String,
    /// Why it is a guess, if it is one.
    pub doubt: Option<String>,
}

impl Rule {
    pub fn sure(text: impl Into<String>) -> Self {
        Self { text: text.into(), doubt: None }
    }

    pub fn guess(text: String, doubt: String) -> Self {
        Self { text, doubt: Some(doubt) }
    }

    /// Whether it is the other rule, or a chain that has it as a link.
    pub fn includes(&self, other: &Self) -> bool {
        self.text == other.text
            || format!(" {} ", self.text).contains(&format!(" {} ", other.text))
                && !self.text.contains(" or ")
    }

    pub fn kind(&self) -> Option<WrittenKind<'_>> {
        written::rule(&self.text)
    }

    /// The value of an expression that has no names.
    pub fn constant(&self) -> Option<i128> {
        written::constant(&written::expression(&self.text)?)
    }
}
