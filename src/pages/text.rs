//! Small helpers for patterns and text.

use std::collections::BTreeSet;

/// The first group that took part in a match, where each alternative has its own.
pub fn first_group<'t>(found: &regex::Captures<'t>) -> Option<&'t str> {
    Some(found.iter().skip(1).flatten().next()?.as_str())
}

/// The [`first_group`] of every match.
pub fn groups<'t>(pattern: &regex::Regex, text: &'t str) -> Vec<&'t str> {
    pattern.captures_iter(text).filter_map(|found| first_group(&found)).collect()
}

/// `text` with each pair's first replaced by its second, in order.
pub fn replaced(text: &str, pairs: &[(&str, &str)]) -> String {
    pairs.iter().fold(text.into(), |text, (from, to)| text.replace(from, to))
}

pub fn is_hangul(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// As in `[#.a-z]`.
pub fn class(characters: &BTreeSet<char>) -> String {
    // Signs are listed one by one, unless they are in one run with the letters.
    if let (Some(&first @ (' ' | '!')), Some(&last @ ('z' | '~'))) = (characters.first(), characters.last())
        && characters.iter().copied().eq(first..=last)
    {
        return format!("[{first}-{last}]");
    }
    let mut runs: Vec<(char, char)> = Vec::new();
    for &c in characters {
        match runs.last_mut() {
            Some((_, last))
                if last.is_alphanumeric() && c.is_alphanumeric() && *last as u32 + 1 == c as u32 =>
            {
                *last = c
            }
            _ => runs.push((c, c)),
        }
    }
    let written = |(first, last): (char, char)| match last as u32 - first as u32 {
        0 if "\\[]^-".contains(first) => format!("\\{first}"),
        0 => first.into(),
        1 => format!("{first}{last}"),
        _ => format!("{first}-{last}"),
    };
    if runs.is_empty() {
        "[a-z]".into()
    } else {
        format!("[{}]", runs.into_iter().map(written).collect::<String>())
    }
}

/// A small number, in digits or as a word.
pub fn number(word: &str) -> Option<usize> {
    const WORDS: [&str; 12] = [
        "한 하나 첫 one once",
        "두 둘 two twice",
        "세 셋 three",
        "네 넷 four",
        "다섯 five",
        "여섯 six",
        "일곱 seven",
        "여덟 eight",
        "아홉 nine",
        "열 ten",
        "열한 eleven",
        "열두 twelve",
    ];
    let is_it = |words: &&str| words.split(' ').any(|one| one.eq_ignore_ascii_case(word));
    WORDS.iter().position(is_it).map(|index| index + 1).or(word.parse().ok())
}
