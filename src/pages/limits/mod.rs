//! Writes the lines of `limits`: what the statement gave, and a marked guess for all that it did not.

mod alphabet;
mod arithmetic;
mod bounds;
mod calendar;
mod cells;
mod chains;
mod context;
mod cued;
mod derived;
mod differences;
mod distinct;
mod divisors;
mod ends;
mod evidence;
mod formulas;
mod gaps;
mod glossary;
mod legend;
mod meanings;
mod numbering;
mod numerals;
mod observed;
mod particulars;
mod places;
mod points;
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

use self::context::Context;
use self::cued::{Cued, Outcome};
use self::evidence::Reading;
use self::proposal::Proposal;
use self::ranges::Ranges;
use self::stated::{Bounds, Limit};
use super::rule::Rule;
use super::statement::{Clause, Statement};
use super::trial::Trials;
use super::variable::Input;
use super::weights::{Evidence, WEIGHTS};

#[derive(Default)]
pub struct Limits {
    pub rules: Vec<Rule>,
    /// The sentences whose rules were left out.
    left_out: BTreeSet<usize>,
    /// For each sentence, what tells whether it was understood.
    pub evidence: Vec<Evidence>,
}

impl Limits {
    /// No rule at all, and so every sentence that could give one.
    pub fn none(statement: &Statement) -> Self {
        Self { left_out: statement.rules().map(|clause| clause.sentence).collect(), ..Self::default() }
    }

    /// The sentences that may hold a rule, and were not understood.
    pub fn unread(&self) -> BTreeSet<usize> {
        let missed = self.evidence.iter().filter(|evidence| WEIGHTS.is_worth_a_mark(evidence));
        missed.map(|evidence| evidence.sentence).chain(self.left_out.iter().copied()).collect()
    }
}

/// Limits for the input, each with less in it than the one before, in case that one cannot be met.
pub fn attempts(input: &Input, statement: &Statement, trials: &Trials) -> [Limits; 4] {
    let context = Context { input, statement, trials };
    let bounds = bounds::bounds(context);
    let plain = rules(context, &bounds);
    let mut full = plain.clone();
    let mut cued = Cued::new(context, &bounds.unused, &plain);
    let mut outcomes = Vec::new();
    for clause in &statement.clauses {
        let are_claims_used = clause.is_promised() && !bounds.unused.contains(&clause.sentence);
        let proposals = structure::proposals(context, clause, &plain, are_claims_used);
        let outcome = Outcome { are_claims_used, ..take(trials, clause, proposals, &mut full) };
        cued.note(clause, &outcome, &full);
        outcomes.push(outcome);
    }
    let rows = structure::rows(input);
    for alternatives in observed::proposals(context, &rows, &full) {
        alternatives.into_iter().any(|rule| add(trials, &mut full, vec![rule]));
    }
    cued.sentences.extend(rows.iter().filter_map(|row| numbering::unstated_tree(context, row, &full)));
    drop_implied(&mut full);
    let evidence =
        Reading { context, outcomes: &outcomes, cued: &cued.sentences, unused: &bounds.unused, rules: &full }
            .evidence();
    let read = statement.clauses.iter().zip(&outcomes).filter(|(_, outcome)| !outcome.read.is_empty());
    let not_plain = read.map(|(clause, _)| clause.sentence).collect();

    // One rule that no input can meet should not cost the draft its ranges.
    let ranges_only = rules(context, &bounds.without_relations());
    let without_statement = Context { statement: &Statement::default(), ..context };
    let guessed = rules(without_statement, &bounds::bounds(without_statement));
    [
        Limits { rules: full, left_out: BTreeSet::new(), evidence: evidence.clone() },
        Limits { rules: plain, left_out: not_plain, evidence },
        Limits { rules: ranges_only, ..Limits::none(statement) },
        Limits { rules: guessed, ..Limits::none(statement) },
    ]
}

/// Adds to the `rules` what the samples obey of one clause's proposals.
fn take(trials: &Trials, clause: &Clause, proposals: Vec<Proposal>, rules: &mut Vec<Rule>) -> Outcome {
    let (mut outcome, count) = (Outcome::default(), rules.len());
    for Proposal { mut alternatives, words, reads_claims } in proposals {
        // Two sentences of the input section seldom promise the same thing.
        let is_of_another_sentence = |new: &Rule| {
            let is_a_rival =
                |known: &Rule| known.text == new.text && known.doubt.is_some() && known.doubt != new.doubt;
            clause.part.is_some() && new.doubt.is_some() && rules.iter().any(is_a_rival)
        };
        alternatives.sort_by_key(|new| new.iter().any(is_of_another_sentence));
        // Only what no other rule can say is left to the reference.
        let is_of_the_answer = alternatives.iter().flatten().any(|rule| rule.text.starts_with("answer !="));
        if is_of_the_answer && outcome.read.iter().any(|own| own.start < words.end && words.start < own.end) {
            continue;
        }
        if alternatives.into_iter().any(|new| add(trials, rules, new)) {
            outcome.read.push(words);
            outcome.reads_claims |= reads_claims;
        } else {
            outcome.refuted.push(words);
        }
    }
    Outcome { new_rules: rules.len() - count, ..outcome }
}

/// Whether the samples obey all the `new` rules, which then are among the `rules`.
fn add(trials: &Trials, rules: &mut Vec<Rule>, new: Vec<Rule>) -> bool {
    let mut more = rules.clone();
    for rule in new {
        match more.iter().position(|known| known.includes(&rule)) {
            Some(known) if rule.doubt.is_none() && more[known].text == rule.text => more[known].doubt = None,
            Some(_) => {}
            None if trials.holds_beside(&more, &rule.text) => more.push(rule),
            None => return false,
        }
    }
    *rules = more;
    true
}

/// Drops what a tree or a simple graph implies, unless the statement says it and only suggests those.
fn drop_implied(rules: &mut Vec<Rule>) {
    let all = rules.clone();
    let implies = |other: &Rule, rule: &Rule| {
        let (Some((kind, ends)), Some((own, own_ends))) =
            (other.text.split_once('('), rule.text.split_once('('))
        else {
            return false;
        };
        let is_weaker =
            matches!((kind, own), ("tree", "connected" | "simple" | "distinct") | ("simple", "distinct"));
        is_weaker && ends == own_ends && (other.doubt.is_none() || rule.doubt.is_some())
    };
    rules.retain(|rule| !all.iter().any(|other| implies(other, rule)));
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
        let is_a_link =
            bounds.relations.iter().any(|other| other.text != relation.text && other.includes(relation));
        if !is_a_link && !rules.iter().any(|rule| rule.text == relation.text) {
            rules.push(relation.clone());
        }
    }
    rules
}
