//! Proposes the rules that one word of the notation states of a value: a prime, a palindrome, a symmetric grid.

use regex::Regex;

use super::context::groups_told_of;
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
                "[은는] (?:항상 |모두 )?소수(?:이[다고며]|입니다|[)]|$)|([0-9] 이하의|개의) 소수[가만]",
            ),
            |one| !one.seen.is_text && one.seen.decimals.is_none(),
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
            Variable::has_brackets,
        ),
        (
            "symmetric",
            regex!(
                r"(?:is|be|a) symmetric|대칭(?: ?행렬|이[다고며]|입니다)|(?:\[i\]\[j\]|_?ij)[^.]{0,12}(?:=|[와과] )[^.]{0,12}(?:\[j\]\[i\]|ji)",
                "[Ai][^A-Za-z,]{1,8}[Bj][^A-Za-z,]{1,24}[Bj][^A-Za-z,]{1,8}[Ai][^A-Za-z,]*(?:연결|같[다고으습]|친구)[가-힣 ]*",
            ),
            Variable::is_square,
        ),
        ("distinct_letters", never_twice_cue(), |one| one.seen.is_text && one.seen.range().1 > 1),
    ]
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
        let is_of_many = found.as_str().starts_with("개의");
        let rule = |one: &Variable| {
            // A count stands in many sentences about what it counts.
            let is_subject = || symbols_before(&text[..found.end()]) == [one.name.clone()];
            let may_be_meant = !one.is_size || one.name.eq_ignore_ascii_case("p") || is_subject();
            (fits(one) && may_be_meant && (one.is_repeated() || !is_of_many))
                .then(|| format!("{word}({})", one.name))
        };
        let said_in = |words: &str| -> Vec<String> {
            context.named_in(words).into_iter().filter_map(|at| rule(&context.input.variables[at])).collect()
        };
        let proposal = |is_doubtful, rules| Proposal {
            reads_claims: word == "symmetric",
            ..sentence.proposal(found.range(), is_doubtful, rules)
        };
        let subjects = symbols_before(&text[..found.end()]).join(", ");
        if let Some(rules) =
            [found.as_str(), &subjects].into_iter().map(said_in).find(|rules| !rules.is_empty())
        {
            proposals.extend(rules.into_iter().map(|rule| proposal(false, vec![rule])));
            continue;
        }
        let near = groups_told_of(context, sentence.clause);
        let on_its_line =
            context.input.variables.iter().filter(|one| one.part.is_some() && near.contains(&one.group));
        let of_each: Vec<String> = on_its_line.filter_map(rule).collect();
        let rules = said_in(text);
        if rules.is_empty() && !of_each.is_empty() {
            proposals.extend(of_each.into_iter().map(|rule| proposal(true, vec![rule])));
            continue;
        }
        proposals.push(match rules.len() {
            0 => proposal(true, context.input.variables.iter().filter_map(rule).collect()),
            count => proposal(count > 1, rules),
        });
    }
    proposals
}
