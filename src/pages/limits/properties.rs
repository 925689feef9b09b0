//! Proposes the rules that one word of the notation states of a value: a prime, a palindrome, a symmetric grid.

use regex::Regex;

use super::distinct::{is_about_characters, never_twice_cue};
use super::proposal::{Proposal, Sentence};
use crate::pages::statement::symbols_before;
use crate::pages::variable::Variable;

/// The notation's word, its cue, and the variables that it can be said of.
type Property = (&'static str, &'static Regex, fn(&Variable) -> bool);

fn properties() -> [Property; 5] {
    [
        (
            "prime",
            regex!(
                "(?:is|are|be) (?:an? |all |both )?primes?(?: numbers?)?(?:[^a-z ]| *$| [^a-z]| and| between)|an? prime (?:number |integer )?[A-Za-z](?-u:\\b)",
                "[은는] (?:항상 |모두 )?소수(?:이[다고며]|입니다|[)]|$)",
            ),
            |one| !one.seen.is_text && !one.is_size,
        ),
        (
            "palindrome",
            regex!(
                "(?:is|be) (?:an? )?palindrom[a-z]*|an? palindromic string|[은는] (?:항상 )?(?:팰린드롬|회문)[이입]"
            ),
            |one| one.seen.is_text,
        ),
        (
            "balanced",
            regex!(
                "(?:balanced|regular|correct|valid) (?:paren[a-z]*|brackets?) (?:string|sequence|expression)|VPS",
                "올바른 괄호 ?(?:문자)?열",
            ),
            has_brackets,
        ),
        (
            "symmetric",
            regex!(
                r"(?:is|be|a) symmetric|대칭(?: ?행렬|이[다고며]|입니다)|(?:\[i\]\[j\]|_?ij)[^.]{0,12}(?:=|[와과] )[^.]{0,12}(?:\[j\]\[i\]|ji)"
            ),
            is_square,
        ),
        ("distinct_letters", never_twice_cue(), |one| one.seen.is_text && one.seen.range().1 > 1),
    ]
}

pub fn has_brackets(variable: &Variable) -> bool {
    variable.seen.characters.iter().any(|&c| "([{".contains(c))
}

pub fn is_square(grid: &Variable) -> bool {
    matches!(grid.dimensions.iter().chain(&grid.exact_length).collect::<Vec<_>>()[..], [rows, columns] if rows == columns)
}

/// Each is said of the variables in its cue or of its subject, or else of the first one that it fits.
pub fn proposals(sentence: &Sentence) -> Vec<Proposal> {
    let Sentence { context, text, .. } = *sentence;
    // In one single text, only a character can come twice.
    let is_of_one_text = matches!(sentence.named[..], [one] if one.seen.is_text && !one.is_repeated());
    let is_within_a_text = is_about_characters(text) || is_of_one_text && text.contains("중복");
    let mut proposals = Vec::new();
    for (word, cue, fits) in properties() {
        let Some(found) = cue.find(text).filter(|_| word != "distinct_letters" || is_within_a_text) else {
            continue;
        };
        let fitting = |words: &str| -> Vec<String> {
            let named = context.named_in(words).into_iter().map(|index| &context.input.variables[index]);
            named.filter(|one| fits(one)).map(|one| format!("{word}({})", one.name)).collect()
        };
        let proposal = |is_doubtful, rules| Proposal {
            reads_claims: word == "symmetric",
            ..sentence.proposal(found.range(), is_doubtful, rules)
        };
        let subjects = symbols_before(&text[..found.end()]).join(", ");
        let said_of = [found.as_str(), &subjects].into_iter().map(fitting).find(|rules| !rules.is_empty());
        match (said_of, fitting(text)) {
            (Some(rules), _) => proposals.extend(rules.into_iter().map(|rule| proposal(false, vec![rule]))),
            (None, rules) if !rules.is_empty() => proposals.push(proposal(rules.len() > 1, rules)),
            (None, _) => {
                let all = context.input.variables.iter().filter(|one| fits(one));
                proposals.push(proposal(true, all.map(|one| format!("{word}({})", one.name)).collect()));
            }
        }
    }
    proposals
}
