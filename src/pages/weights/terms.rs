//! Cuts a sentence into the terms that have weights.

use std::collections::BTreeSet;

use crate::pages::text::is_hangul;

/// So many letters of a word stand for all its forms. Korean puts its grammar at a word's end.
const STEM_LETTERS: usize = 6;
const STEM_SYLLABLES: usize = 2;

/// Each stem, each two stems in a row, and each run of up to three syllables in a Korean word.
pub fn terms(text: &str) -> BTreeSet<String> {
    let stems = stems(text);
    let ends = [vec!["^".into()], stems.clone(), vec!["$".into()]].concat();
    let mut terms: BTreeSet<String> = ends.windows(2).map(|two| two.join(" ")).collect();
    terms.extend(stems.into_iter().filter(|stem| !stem.starts_with(is_hangul)));
    for word in regex!("[가-힣]+").find_iter(text) {
        let syllables: Vec<char> = format!("<{}>", word.as_str()).chars().collect();
        let runs = (1..=3).flat_map(|length| syllables.windows(length));
        terms.extend(runs.filter(|run| run.iter().copied().any(is_hangul)).map(String::from_iter));
    }
    terms
}

/// Every symbol is `X`, and every number over 1 is `9`.
pub fn stems(text: &str) -> Vec<String> {
    let stem = |word: &str| match word {
        "0" | "1" | "a" => word.into(),
        _ if word.starts_with(|c: char| c.is_ascii_digit()) => "9".into(),
        _ if regex!("^[A-Za-z]($|_)").is_match(word) => "X".into(),
        _ if word.starts_with(is_hangul) => word.chars().take(STEM_SYLLABLES).collect(),
        _ => word.to_lowercase().chars().take(STEM_LETTERS).collect(),
    };
    let words = regex!(r"[A-Za-z]+(?:_[A-Za-z0-9]+)?|[가-힣]+|[0-9]+|[^\s\w]").find_iter(text);
    words.map(|word| stem(word.as_str())).collect()
}
