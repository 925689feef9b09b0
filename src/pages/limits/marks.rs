//! Decides whether what is left of a clause, once its rules are made, may hold another.

use std::ops::Range;

use super::context::Context;
use super::structure::about_the_input;
use crate::pages::statement::{
    Clause, Section, blank, has_a_telling_word, is_guarantee, may_restrict, restricts_what_is_given,
    statements,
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
