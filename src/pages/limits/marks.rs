//! Decides whether what is left of a clause, once its rules are made, may hold another.

use std::ops::Range;

use super::context::Context;
use super::derived::is_derived;
use super::structure::about_the_input;
use crate::pages::rule::Rule;
use crate::pages::statement::{
    Claim, Clause, Section, Span, Statement, Symbol, blank, has_a_telling_word, is_guarantee, may_restrict,
    restricts_what_is_given, statements,
};
use crate::pages::variable::Variable;

/// `read` are the words that rules were made of, and `refuted` those whose rules the samples break.
/// `is_quoted` tells that a guess shows the clause already.
pub fn may_hold_a_rule(
    context: Context,
    clause: &Clause,
    read: &[Range<usize>],
    refuted: &[Range<usize>],
    is_quoted: bool,
) -> bool {
    let mut rest = if clause.is_promised() { clause.rest.clone() } else { about_the_input(context, clause) };
    // The story says at length what the limits say in a word.
    let is_read_whole = is_quoted || !clause.is_promised();
    for own in statements(&clause.text) {
        for words in read.iter().filter(|words| own.contains(&words.start)) {
            blank(&mut rest, if is_read_whole { own.start..own.end.max(words.end) } else { words.clone() });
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
    match clause.section == Section::Story && !(is_guarantee(&clause.text) && has_given_a_rule) {
        true => is_guarantee(&clause.text) || restricts_what_is_given(&rest),
        false => may_restrict(&rest, has_given_a_rule, clause.section == Section::Limits),
    }
}

/// Whether each claim of the sentence is a range that some guess has too. That guess is mark enough.
pub fn has_only_guessed_ranges(statement: &Statement, sentence: usize, rules: &[Rule]) -> bool {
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
