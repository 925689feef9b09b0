//! Writes the lines of `limits`: what the statement gave, and a marked guess for all that it did not.

mod alphabet;
mod arithmetic;
mod bounds;
mod calendar;
mod cells;
mod chains;
mod context;
mod derived;
mod distinct;
mod gaps;
mod glossary;
mod legend;
mod meanings;
mod numerals;
mod observed;
mod particulars;
mod places;
mod promises;
mod properties;
mod proposal;
mod ranges;
mod relations;
mod sets;
mod shape;
mod spans;
mod stated;
mod structure;
mod subject;
mod symbols;
mod taken_in;
mod text;

use std::collections::BTreeSet;
use std::ops::Range;

use self::context::Context;
use self::proposal::Proposal;
use self::ranges::Ranges;
use self::stated::{Bounds, Limit};
use super::rule::Rule;
use super::statement::{
    Clause, Section, Statement, blank, has_a_telling_word, is_guarantee, may_restrict,
    restricts_what_is_given,
};
use super::trial::Trials;
use super::variable::{Input, Variable};

#[derive(Clone)]
pub struct Limits {
    pub rules: Vec<Rule>,
    /// The sentences that may hold a rule, and were not understood.
    pub unread: BTreeSet<usize>,
}

impl Limits {
    /// No rule at all, and so every sentence that could give one.
    pub fn unread(statement: &Statement) -> Self {
        Self { rules: Vec::new(), unread: statement.rules().map(|clause| clause.sentence).collect() }
    }
}

/// Limits for the input, each with less in it than the one before, in case that one cannot be met.
pub fn attempts(input: &Input, statement: &Statement, trials: &Trials) -> [Limits; 4] {
    let context = Context { input, statement, trials };
    let bounds = bounds::bounds(context);
    let plain = rules(context, &bounds);
    let mut full = plain.clone();
    let (mut unread, mut unread_if_plain) = (bounds.unused.clone(), bounds.unused.clone());
    for clause in &statement.clauses {
        let (mut read, count) = (Vec::new(), full.len());
        for Proposal { alternatives, words, reads_claims } in structure::proposals(
            context,
            clause,
            &plain,
            clause.is_promised() && !bounds.unused.contains(&clause.sentence),
        ) {
            if alternatives.into_iter().any(|rules| add(trials, &mut full, rules)) {
                read.push(words);
                unread.retain(|&sentence| !reads_claims || sentence != clause.sentence);
            }
        }
        if read.is_empty()
            && let Some(rule) = promises::of_an_answer(context, clause)
            && add(trials, &mut full, vec![rule])
        {
            read.push(0..clause.text.len());
        }
        // Where two promises gave one rule, one of them was misread.
        let is_one_of_two = clause.text.contains("없고,") || clause.text.starts_with("At least one");
        let lacks_a_rule = is_one_of_two && full.len() - count < read.len();
        let is_open = lacks_a_rule || may_hold_a_rule(context, clause, &read);
        unread.extend(is_open.then_some(clause.sentence));
        // If its rules have to be dropped, the sentence must still show.
        unread_if_plain.extend((is_open || !read.is_empty()).then_some(clause.sentence));
    }
    for alternatives in observed::proposals(context, &structure::rows(input), &full) {
        alternatives.into_iter().any(|rule| add(trials, &mut full, vec![rule]));
    }

    // One rule that no input can meet should not cost the draft its ranges.
    let ranges_only = rules(context, &bounds.without_relations());
    let without_statement = Context { statement: &Statement::default(), ..context };
    let guessed = rules(without_statement, &bounds::bounds(without_statement));
    [
        Limits { rules: full, unread },
        Limits { rules: plain, unread: unread_if_plain },
        Limits { rules: ranges_only, ..Limits::unread(statement) },
        Limits { rules: guessed, ..Limits::unread(statement) },
    ]
}

/// Whether the samples obey all the `new` rules, which then are among the `rules`.
fn add(trials: &Trials, rules: &mut Vec<Rule>, new: Vec<Rule>) -> bool {
    let mut more = rules.clone();
    for rule in new {
        match more.iter().position(|known| known.text == rule.text) {
            Some(known) if rule.doubt.is_none() => more[known].doubt = None,
            Some(_) => {}
            None if trials.holds_beside(&more, &rule.text) => more.push(rule),
            None => return false,
        }
    }
    *rules = more;
    true
}

/// `read` are the places of the words that rules were made of.
fn may_hold_a_rule(context: Context, clause: &Clause, read: &[Range<usize>]) -> bool {
    let is_story = clause.section == Section::Story;
    let mut rest =
        if !clause.is_promised() { structure::about_the_input(context, clause) } else { clause.rest.clone() };
    read.iter().for_each(|words| blank(&mut rest, words.clone()));
    let has_given_a_rule = !read.is_empty() || !clause.claims.is_empty() && clause.is_promised();
    // A list of limits explains nothing, so every word of it must have been read.
    let is_a_name = |word: &str| {
        let is_a_value = |one: &Variable| one.seen.choices().is_some_and(|values| values.contains(word));
        !context.named_in(word).is_empty() || context.input.variables.iter().any(is_a_value)
    };
    let is_in_english = regex!("^[^가-힣ぁ-ん]*$").is_match(&rest);
    if clause.section == Section::Limits && is_in_english && has_a_telling_word(&rest, is_a_name) {
        return true;
    }
    match is_story && !(is_guarantee(&clause.text) && has_given_a_rule) {
        true => is_guarantee(&clause.text) || restricts_what_is_given(&rest),
        false => may_restrict(&rest, has_given_a_rule, clause.section == Section::Limits),
    }
}

/// A set, a pattern or a range for each variable, and then the relations between them.
fn rules(context: Context, bounds: &Bounds) -> Vec<Rule> {
    let mut rules = Vec::new();
    let mut ranges = Ranges::default();
    for (variable, stated) in context.input.variables.iter().zip(&bounds.stated) {
        if let Some(rule) =
            context.input.rules.iter().find(|rule| rule.text.starts_with(&format!("{} ==", variable.name)))
        {
            rules.extend(ranges.take().into_iter().chain([rule.clone()]));
            continue;
        }
        let set = sets::rule(context, variable, stated.high != Limit::Missing);
        match set
            .map(|set| vec![set])
            .or_else(|| variable.seen.is_text.then(|| text::rules(context, variable, stated)))
        {
            Some(own) => rules.extend(ranges.take().into_iter().chain(own)),
            None => rules.extend(ranges.add(context, variable, stated)),
        }
    }
    rules.extend(ranges.take());
    for relation in &bounds.relations {
        let holds_it = |rule: &Rule| {
            format!(" {} ", rule.text).contains(&format!(" {} ", relation.text))
                && !rule.text.contains(" or ")
        };
        let is_a_link = bounds.relations.iter().any(|other| other.text != relation.text && holds_it(other));
        if !is_a_link && !rules.iter().any(|rule| rule.text == relation.text) {
            rules.push(relation.clone());
        }
    }
    rules
}
