//! Finds the sentences with a cue or a range that no rule accounts for. That weighs most in whether one is marked.

use std::collections::BTreeSet;
use std::ops::Range;

use super::context::Context;
use super::derived::is_derived;
use super::structure::about_the_input;
use crate::pages::rule::Rule;
use crate::pages::statement::{
    Claim, Clause, Section, Span, Statement, Symbol, blank, has_a_telling_word, may_restrict,
    restricts_what_is_given, statements,
};
use crate::pages::variable::Variable;

/// What became of one clause's proposals.
#[derive(Default)]
pub struct Outcome {
    /// The words that rules were made of.
    pub read: Vec<Range<usize>>,
    /// The words whose rules the samples break.
    pub refuted: Vec<Range<usize>>,
    pub new_rules: usize,
    /// Its ranges have all become bounds.
    pub are_claims_used: bool,
    /// Some other rule has taken its ranges in.
    pub reads_claims: bool,
}

pub struct Cued<'a> {
    context: Context<'a>,
    pub sentences: BTreeSet<usize>,
    /// The last sentence that gave a rule.
    last_read: Option<usize>,
}

impl<'a> Cued<'a> {
    /// `unused` are the sentences with a range that none of the `rules` was made of.
    pub fn new(context: Context<'a>, unused: &BTreeSet<usize>, rules: &[Rule]) -> Self {
        let mut sentences = unused.clone();
        sentences.retain(|&sentence| !has_only_guessed_ranges(context.statement, sentence, rules));
        Self { context, sentences, last_read: None }
    }

    /// `rules` are all that the draft has, those of this clause included.
    pub fn note(&mut self, clause: &Clause, outcome: &Outcome, rules: &[Rule]) {
        let sentence = &self.context.statement.sentences[clause.sentence];
        if outcome.reads_claims {
            self.sentences.remove(&clause.sentence);
        }
        // Where two promises gave one rule, one of them was misread.
        let is_one_of_two = clause.text.contains("없고,") || clause.text.starts_with("At least one");
        let lacks_a_rule = is_one_of_two && outcome.new_rules < outcome.read.len();
        let is_quoted = rules.iter().any(|rule| rule.quotes(sentence));
        // "That is, …" says again what the sentence before it has given.
        let restates = regex!("^[(]?(?:즉|In other words|That is|More formally),? ").is_match(sentence)
            && self
                .last_read
                .is_some_and(|last| last + 1 == clause.sentence && !self.sentences.contains(&last));
        let is_open =
            !restates && (lacks_a_rule || may_hold_a_rule(self.context, clause, outcome, is_quoted));
        if outcome.new_rules > 0
            || outcome.are_claims_used && !clause.claims.is_empty() && clause.section == Section::Limits
        {
            self.last_read = Some(clause.sentence);
        }
        self.sentences.extend(is_open.then_some(clause.sentence));
    }
}

/// `is_quoted` tells that a guess shows the clause already.
fn may_hold_a_rule(context: Context, clause: &Clause, outcome: &Outcome, is_quoted: bool) -> bool {
    let Outcome { read, refuted, .. } = outcome;
    let mut rest = if clause.is_promised() { clause.rest.clone() } else { about_the_input(context, clause) };
    // The story says at length what the limits say in a word.
    let is_read_whole = is_quoted || !clause.is_promised();
    let mut untouched = rest.clone();
    for own in statements(&clause.text) {
        for words in read.iter().filter(|words| own.contains(&words.start)) {
            blank(&mut rest, if is_read_whole { own.start..own.end.max(words.end) } else { words.clone() });
            // A cue seldom takes in all the grammar that goes with it.
            let left: Vec<_> = grammar().find_iter(&rest[own.clone()]).map(|word| word.range()).collect();
            left.into_iter().for_each(|word| blank(&mut rest, own.start + word.start..own.start + word.end));
            // What stands before a cue is its subject. The words after it count if they are telling, and so does all if it goes on to something else.
            let goes_on =
                regex!(" (and|or|but|except|if|when|with|without|whose|where) +[a-z]{3}|[.:] |ed by ")
                    .is_match(&rest[own.clone()]);
            let is_read = !goes_on && outcome.new_rules > 0;
            blank(&mut untouched, if is_read { own.start } else { words.start }..words.end);
        }
    }
    // An order that the samples lack is a part of the task. A tree may only be given in another way.
    let is_of_the_task = |words: &&Range<usize>| {
        !clause.is_promised()
            && !regex!("트리|(?i:tree|permutation)").is_match(&clause.text[(*words).clone()])
    };
    refuted.iter().filter(is_of_the_task).for_each(|words| blank(&mut rest, words.clone()));

    // No rule can say which digits a number has.
    let is_of_a_number = |at: &usize| !context.input.variables[*at].seen.is_text;
    if clause.is_promised() && regex!("consist[a-z]* of (the )?(same )?digits?").is_match(&rest) && {
        let named = context.named_in(&clause.text);
        !named.is_empty() && named.iter().all(is_of_a_number)
    } {
        return true;
    }
    // A range in parentheses that opens a sentence belongs to the one before.
    let own = regex!(r"^\((?:[^()]|\([^()]*\))*\) [가-힣0-9A-Za-z]")
        .find(&clause.text)
        .map_or(0, |range| range.end());
    let has_claims =
        !clause.claims.is_empty() && (own == 0 || clause.text.get(own..) != clause.rest.get(own..));
    let has_given_a_rule = !read.is_empty() || has_claims && clause.is_promised();
    // A list of limits explains nothing, so every word of it must have been read.
    let is_a_name = |word: &str| {
        let is_a_value = |one: &Variable| one.seen.choices().is_some_and(|values| values.contains(word));
        !context.named_in(word).is_empty() || context.input.variables.iter().any(is_a_value)
    };
    let is_in_english = regex!("^[^가-힣ぁ-ん]*$").is_match(&rest);
    if clause.section == Section::Limits
        && is_in_english
        && has_a_telling_word(&rest, is_a_name)
        && has_a_telling_word(&untouched, is_a_name)
    {
        return true;
    }
    // A tree that is no graph is a plant.
    if rest.contains("tree") && !context.statement.says(regex!("(?i:vert|node|edge|root|graph|parent)")) {
        rest = rest.replace("tree", "");
    }
    match clause.section == Section::Story && !(clause.is_promised() && has_given_a_rule) {
        true => clause.is_promised() || restricts_what_is_given(&rest),
        false => may_restrict(&rest, has_given_a_rule, clause.section == Section::Limits),
    }
}

fn grammar() -> &'static regex::Regex {
    regex!(
        "[가-힣]*(?:않|없|존재|서로|항상|반드시|같[다고으습]|[로만]만)[가-힣]*",
        r"(?-u:\b)(?:valid|only|always|all|connected by|there exists)(?-u:\b)"
    )
}

/// Whether each claim of the sentence is a range that some guess has too. That guess is mark enough.
fn has_only_guessed_ranges(statement: &Statement, sentence: usize, rules: &[Rule]) -> bool {
    let bare = |text: &str| text.replace([' ', ','], "").to_lowercase();
    let is_guessed = |claim: &Claim| {
        let Some(Span { low: Some(low), high: Some(high), words, symbols, .. }) = claim.span() else {
            return false;
        };
        let (start, end) = (format!("{}<=", bare(&low.value)), format!("<={}", bare(&high.value)));
        let mut guesses = rules.iter().filter(|rule| rule.doubt.is_some()).map(|rule| bare(&rule.text));
        !low.is_strict
            && !high.is_strict
            && !is_derived(words)
            && guesses.any(|rule| {
                let names = rule.strip_prefix(&start).and_then(|rest| rest.strip_suffix(&end));
                names.is_some_and(|names| {
                    symbols.iter().all(|symbol| bare(&Symbol::new(symbol).name) == names)
                })
            })
    };
    let clauses = statement.clauses.iter().filter(|clause| clause.sentence == sentence);
    clauses.flat_map(|clause| &clause.claims).all(is_guessed)
}
