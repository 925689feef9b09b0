//! A line of `limits` or an expression in one, in the notation, with any doubt about it.

use crate::notation::written::{self, Relation, WrittenKind};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rule {
    pub text: String,
    /// Why it is a guess, if it is one.
    pub doubt: Option<String>,
}

pub struct Ends<'a> {
    pub low: &'a str,
    pub high: &'a str,
    /// The high end itself is not allowed.
    pub is_below_high: bool,
}

/// The ends of the first of the rules that is the range of this name.
pub fn range_in<'a>(rules: &'a [Rule], name: &str) -> Option<Ends<'a>> {
    rules.iter().find_map(|rule| rule.range_of(name))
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

    /// Whether it is a guess whose mark shows this sentence.
    pub fn quotes(&self, sentence: &str) -> bool {
        self.doubt.as_ref().is_some_and(|doubt| doubt.contains(sentence))
    }

    pub fn kind(&self) -> Option<WrittenKind<'_>> {
        written::rule(&self.text)
    }

    /// Its ends, if it is the range of this name.
    pub fn range_of(&self, name: &str) -> Option<Ends<'_>> {
        let WrittenKind::Chain(sides, signs) = self.kind()? else { return None };
        let [low, names, high] = &sides[..] else { return None };
        let ends = Ends { low: low[0].text, high: high[0].text, is_below_high: signs[1] == Relation::Less };
        names.iter().any(|one| one.text == name).then_some(ends)
    }

    /// Whether it lists the values of this name.
    pub fn is_set_of(&self, name: &str) -> bool {
        matches!(self.kind(), Some(WrittenKind::InSet(names, _)) if names.contains(&name))
    }

    /// The pattern that it gives this name.
    pub fn pattern_of(&self, name: &str) -> Option<&str> {
        let WrittenKind::Matches(names, pattern) = self.kind()? else { return None };
        names.contains(&name).then_some(pattern)
    }

    /// The value of an expression that has no names.
    pub fn constant(&self) -> Option<i128> {
        written::constant(&written::expression(&self.text)?)
    }
}
