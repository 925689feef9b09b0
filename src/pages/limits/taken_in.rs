//! Finds the words that the layout, a range or a pattern has taken in, so that they get no mark.

use regex::Regex;

use super::numerals::leading_zero_cue;
use super::proposal::{Proposal, Sentence};
use super::ranges::places_cue;
use super::text::{fixed_ends_cue, spacing_cue};
use crate::pages::rule::Rule;
use crate::pages::text::groups;
use crate::pages::variable::Variable;

pub fn proposals(sentence: &Sentence) -> Vec<Proposal> {
    [leading_zeros, decimal_places, ending, sums, spacing, fixed_ends]
        .into_iter()
        .flat_map(|kind| kind(sentence))
        .collect()
}

fn has_a_rule(sentence: &Sentence, like: &Regex) -> bool {
    sentence.known.iter().any(|rule| like.is_match(&rule.text))
}

/// The pattern of a text of digits has taken these words in, and a number is never written with a leading zero.
fn leading_zeros(sentence: &Sentence) -> Vec<Proposal> {
    let lacks_them = |one: &&Variable| {
        let is_a_number = |rule: &Rule| {
            rule.text.starts_with(&format!("{} matches", one.name))
                && regex!(r"(\[1-[0-9]\]|1)\[0").is_match(&rule.text)
        };
        !one.seen.is_text && !sentence.named.is_empty() || sentence.known.iter().any(is_a_number)
    };
    let is_read = match &sentence.named[..] {
        [] => sentence.context.input.variables.iter().any(|one| lacks_them(&one)),
        named => named.iter().all(lacks_them),
    };
    leading_zero_cue().find_iter(sentence.text).filter(|_| is_read).map(Proposal::already_read).collect()
}

/// The bounds of a decimal have taken these words in.
fn decimal_places(sentence: &Sentence) -> Vec<Proposal> {
    let has_one = sentence.context.input.variables.iter().any(|one| one.seen.places().is_some());
    places_cue().find_iter(sentence.text).filter(|_| has_one).map(Proposal::already_read).collect()
}

/// The layout has taken in the line that ends the input.
fn ending(sentence: &Sentence) -> Vec<Proposal> {
    let last =
        sentence.context.input.lines.iter().find_map(|line| groups(regex!(r#"until "(.*)":"#), line).pop());
    let cue = regex!("^[^,]*(?:마지막|끝|(?i:last|end|terminat))(?:[^,]|, (?:이 ?줄|이때|and should))*");
    let is_of_it = |found: &regex::Match| {
        last.is_some_and(|last| found.as_str().contains(last)) && sentence.clause.claims.is_empty()
    };
    cue.find(sentence.text).filter(is_of_it).map(Proposal::already_read).into_iter().collect()
}

fn sums(sentence: &Sentence) -> Vec<Proposal> {
    let is_read = sentence.are_claims_used
        && !sentence.clause.claims.is_empty()
        && has_a_rule(sentence, regex!(r"^sum\(|^[^ ]+\+[^ ]+ [=<]"));
    regex!("합[은이]")
        .find(sentence.text)
        .filter(|_| is_read)
        .map(Proposal::already_read)
        .into_iter()
        .collect()
}

fn spacing(sentence: &Sentence) -> Vec<Proposal> {
    let is_read = spacing_cue().is_match(&sentence.clause.text) && has_a_rule(sentence, regex!(r"\+\)\*"));
    let whole = regex!("(?s).+").find(&sentence.clause.text);
    whole.filter(|_| is_read).map(Proposal::already_read).into_iter().collect()
}

fn fixed_ends(sentence: &Sentence) -> Vec<Proposal> {
    let has_them = |ends: &regex::Captures| {
        sentence.known.iter().any(|rule| rule.text.contains(&format!("matches {}[", &ends[1])))
    };
    let ends = fixed_ends_cue().captures(&sentence.clause.text).filter(has_them);
    ends.map(|ends| Proposal::already_read(ends.get_match())).into_iter().collect()
}
