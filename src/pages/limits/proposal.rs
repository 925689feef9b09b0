//! A rule that a sentence may hold, before the samples have been asked.

use std::ops::Range;

use super::context::Context;
use crate::pages::rule::Rule;
use crate::pages::statement::{Clause, Section};
use crate::pages::variable::Variable;

pub struct Proposal {
    /// The first of these that the samples obey is taken. Each is one rule or several.
    pub alternatives: Vec<Vec<Rule>>,
    /// The words of the clause that it accounts for.
    pub words: Range<usize>,
    /// It also accounts for the clause's ranges, as a count does for the `3 이상` of `빈 칸은 3개 이상`.
    pub reads_claims: bool,
}

impl Proposal {
    /// For words that another rule has taken in.
    pub fn already_read(words: impl Into<Range<usize>>) -> Self {
        Self { alternatives: vec![Vec::new()], words: words.into(), reads_claims: false }
    }
}

/// A clause, and the variables that it may be about.
pub struct Sentence<'a> {
    pub context: Context<'a>,
    pub clause: &'a Clause,
    /// The part of the clause that is about the input.
    pub text: &'a str,
    pub named: Vec<&'a Variable>,
    /// The repeated lines and the arrays, the likeliest first.
    pub rows: Vec<Vec<&'a Variable>>,
    /// Whether its ranges and comparisons have all become rules.
    pub are_claims_used: bool,
    /// The rules that the draft has so far.
    pub known: &'a [Rule],
}

impl Sentence<'_> {
    /// What the story says is always a guess, since it may be a part of the task.
    pub fn rules(&self, is_doubtful: bool, texts: Vec<String>) -> Vec<Rule> {
        let doubt = self.context.doubt(self.clause, is_doubtful || self.clause.section == Section::Story);
        texts.into_iter().map(|text| Rule { text, doubt: doubt.clone() }).collect()
    }

    /// Each of the `texts` is an alternative.
    pub fn proposal(&self, words: Range<usize>, is_doubtful: bool, texts: Vec<String>) -> Proposal {
        let alternatives = self.rules(is_doubtful, texts).into_iter().map(|rule| vec![rule]).collect();
        Proposal { alternatives, words, reads_claims: false }
    }
}

/// Each two of them once, in their order, for a rule that only relates two.
pub fn each_pair<T>(all: &[T]) -> impl Iterator<Item = (&T, &T)> {
    all.iter().enumerate().flat_map(|(at, one)| all[at + 1..].iter().map(move |other| (one, other)))
}
