//! Finds which of a grid's or a list's few values some words mean, as "a water cell" means `1`.
//!
//! A value's legend is all that is said in one breath with it. The words mean the value whose legend they share.

use std::collections::BTreeSet;

use super::context::Context;
use crate::pages::statement::{Claim, Clause, Section};
use crate::pages::text::groups;
use crate::pages::variable::Variable;

/// With more kinds than this, the values are amounts or letters, and have no legend.
const MAX_KINDS: usize = 10;

/// The characters of a text, or the values of a list, as far as the samples show them.
pub fn kinds(holder: &Variable) -> Vec<String> {
    let seen = &holder.seen;
    let are_words = holder.is_repeated()
        && holder.is_free_text()
        && seen.characters.iter().all(char::is_ascii_alphabetic)
        && seen.characters.iter().any(char::is_ascii_lowercase)
        && seen.range().0 > 2;
    match seen.choices() {
        _ if seen.is_boolean => vec!["true".into(), "false".into()],
        _ if seen.is_text && !are_words => seen.characters.iter().map(char::to_string).collect(),
        choices => choices.into_iter().flatten().filter(|_| holder.is_repeated()).cloned().collect(),
    }
}

/// Its other kind, if it has two and one is a dot or a zero.
pub fn beside_the_blank(holder: &Variable) -> Option<String> {
    let [one, other]: [String; 2] = kinds(holder).try_into().ok()?;
    let is_blank = |kind: &str| [".", "0"].contains(&kind);
    if is_blank(&one) { Some(other) } else { is_blank(&other).then_some(one) }
}

/// The words that a sentence says of each value, which is given by its index in `kinds`.
fn breaths(text: &str, kinds: &[String]) -> Vec<(usize, BTreeSet<String>)> {
    let pieces = regex!(r"[^'\x22], |, [가-힣]|; |[가-힣][며고] | (?:and|while|or) ")
        .find_iter(text)
        .map(|found| found.start() + found.as_str().rfind(' ').unwrap_or(0) + 1)
        .chain([text.len()])
        .scan(0, move |start, end| Some(&text[std::mem::replace(start, end)..end]));
    let mut breaths: Vec<(usize, BTreeSet<String>)> = Vec::new();
    // What follows "If it is 1," is said of that value.
    let mut is_a_condition = false;
    for piece in pieces {
        match ((0..kinds.len()).filter(|&at| stands_in(piece, &kinds[at])).collect::<Vec<_>>()).as_slice() {
            &[only] => {
                breaths.push((only, nouns(piece)));
                is_a_condition = regex!("^(?i:(and )?if )").is_match(piece);
            }
            [] if let Some(&(last, _)) = breaths.last() => {
                if piece.contains("otherwise") && kinds.len() == 2 {
                    breaths.push((1 - last, nouns(piece)));
                } else if is_a_condition {
                    breaths.push((last, nouns(piece)));
                }
            }
            _ => is_a_condition = false,
        }
    }
    breaths
}

/// Whether the value stands in the words as a value, and not as a count or a part of a name.
pub fn stands_in(words: &str, value: &str) -> bool {
    words.match_indices(value).any(|(at, _)| {
        let (before, after) = (&words[..at], &words[at + value.len()..]);
        let is_quoted = before.ends_with(['\'', '"', '«']) && after.starts_with(['\'', '"', '»']);
        let is_alone = regex!("(^|[ =]|[가-힣a-z] ?[(]|type-)$").is_match(before)
            && !regex!("[-+] $").is_match(before)
            && regex!(r"^($|[ ,.:)]|'?s(?-u:\b)|[은는이가을를의로으인일과와입]|번 [가-힣]{2})")
                .is_match(after);
        let is_a_word = ["a", "A", "I"].contains(&value)
            && regex!("^ [a-z]{2}").is_match(after)
            && !after.starts_with(" and");
        let is_a_count = regex!("^ ?(개|이[상하]|[≤<=]|or more|부터|to |through )").is_match(after);
        let is_listed = regex!("[!-~], $").is_match(before) && regex!("^, [!-~],").is_match(after);
        is_quoted
            || is_alone
                && !is_a_word
                && !is_a_count
                && (is_listed || !["i", "j", "s", ",", " "].contains(&value))
    })
}

/// The one value whose legend has the most of these words, which are of `clause`.
pub fn meant(context: Context, clause: &Clause, words: &str, holder: &Variable) -> Option<String> {
    let kinds = Some(kinds(holder)).filter(|kinds| kinds.len() <= MAX_KINDS)?;
    let others = || context.statement.clauses.iter().filter(|other| other.sentence != clause.sentence);
    // The story has the same numbers in other roles.
    let without_story = others().filter(|other| other.section != Section::Story);
    let meant = meant_in(without_story, words, &kinds).or_else(|| meant_in(others(), words, &kinds));
    // A space is listed beside the letters, and has no legend.
    meant.filter(|value| value != " ")
}

fn meant_in<'a>(clauses: impl Iterator<Item = &'a Clause>, words: &str, kinds: &[String]) -> Option<String> {
    let mut legends = vec![BTreeSet::new(); kinds.len()];
    for other in clauses {
        // A range would add its bounds to the values, but `= 1` names one.
        let has_a_range = other.claims.iter().any(|claim| !matches!(claim, Claim::Equal(_)));
        let text =
            regex!(r"\([a-z], ?[a-z]\)").replace_all(if has_a_range { &other.rest } else { &other.text }, "");
        breaths(&text, kinds).into_iter().for_each(|(value, nouns)| legends[value].extend(nouns));
    }
    let is_telling = |noun: &&String| legends.iter().filter(|legend| legend.contains(*noun)).count() == 1;
    let nouns = nouns(words);
    let shared =
        |at: usize| nouns.iter().filter(is_telling).filter(|noun| legends[at].contains(*noun)).count();
    let most = (0..kinds.len()).map(shared).max().filter(|&most| most > 0)?;
    let [best] = (0..kinds.len()).filter(|&at| shared(at) == most).collect::<Vec<_>>()[..] else {
        return None;
    };
    // "A cell without a magnet" is the other kind.
    let is_denied =
        ["without", "아닌"].iter().any(|word| nouns.contains(*word) && !legends[best].contains(*word));
    if is_denied {
        kinds.get(1_usize.checked_sub(best)?).filter(|_| kinds.len() == 2)
    } else {
        kinds.get(best)
    }
    .cloned()
}

/// Its words without their endings, but for those that any legend may have.
fn nouns(words: &str) -> BTreeSet<String> {
    let common = regex!(
        "^(?:칸|곳|위치|지점|경우|입력|개수?|수|하나|한|두|이상|이하|적어도|최[대소]|각|모든|항상|값|원소|배열|지도|[이그]|문자|정수|숫자|주어.*|있.*|없.*|존재.*|나타.*|의미.*)$",
        "^(?:the|and|are|that|there|this|each|with|has|have|least|most|exactly|one|two|cell|square|grid|character|guaranteed|input|contain|given|not|for|all|such|which|where|string|array|value|integer|number)$",
    );
    let word = regex!(
        r"([가-힣]+?)(?:[은는이가을를의에로과와도]|으로|에는|이다|입니다|이[며고])?(?:[^가-힣]|$)",
        r"((?:non-)?[A-Za-z]{3,}?)s?(?-u:\b)"
    );
    let all = groups(word, words).into_iter().map(str::to_lowercase);
    all.filter(|noun| !common.is_match(noun)).collect()
}
