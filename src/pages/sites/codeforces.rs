//! Codeforces: flat formulas that end their line, and that may be in italic letters or stand twice.

use regex::Captures;
use unicode_normalization::UnicodeNormalization;

use super::cutting::{before, title_and_rest};
use crate::pages::page::{Page, Powers, Style};
use crate::pages::refusal::Refusal;

pub fn read(text: &str) -> Option<Result<Page, Refusal>> {
    let (title, rest) = title_and_rest(text, regex!("(?m)^[ *]*time limit per test"))?;
    let rest = before(rest, regex!(r"(?m)^(Codeforces \(c\)|\[?Codeforces\]?.{0,40} Copyright)"));
    let streams =
        regex!(r"(?m)^(?:in|out)put:?\s*(?:standard (?:in|out)put|std(?:in|out)|[a-z]+\.(?:txt|in|out)) *$");
    let rest = streams.replace_all(rest, "");
    let rest = regex!(r"(limit per test)\s+").replace_all(&rest, "$1 ");
    let has_doubles = regex!(r"[^\s]*≤[^\s]*")
        .find_iter(&upright(&rest))
        .take(20)
        .any(|one| single(one.as_str()) != one.as_str());
    let mend = if has_doubles { |text: &str| single(&joined(text)) } else { joined };
    let mut page = Page::under_headings(&rest, Style { mend, explains_samples: false });
    page.input = without_easier_parts(&page.input);
    page.set_title(title.map(|title| title.split_once(". ").map_or(title, |(_, name)| name)));
    Some(Ok(Page { powers: Powers::Flat, ..page }))
}

/// Old contests gave points for smaller limits. The last ones are those of the whole problem.
fn without_easier_parts(input: &str) -> String {
    let part = regex!(
        r"(?m)^The input limitations for getting [0-9]+ points are:\s*(?:^[^\n]*≤[^\n]*\s*)+",
        r"(?m)^(?:To get the full points for|[Tt]o get [0-9]+ points,)[^\n]*",
    );
    let others = part.find_iter(input).count().saturating_sub(1);
    let input = if others > 0 { part.replacen(input, others, "") } else { input.into() };
    regex!("The input limitations for getting 100 points are:").replace(&input, "").into()
}

fn upright(text: &str) -> String {
    regex!("[\u{1d400}-\u{1d7ff}ℎ]+")
        .replace_all(text, |found: &Captures| found[0].nfkc().collect::<String>())
        .into()
}

fn joined(text: &str) -> String {
    regex!(r"([^\n])\n([ ,.;:)'’-])|([{(])\n").replace_all(&upright(text), "$1$2$3").into()
}

/// Keeps one copy of each formula.
fn single(text: &str) -> String {
    let word = |found: &Captures| {
        let word = &found[0];
        // The formula may stand between the sentence's own brackets and stops.
        let starts = [0, word.len() - word.trim_start_matches(['(', '"', '{']).len()];
        let stem = word.trim_end_matches([')', ',', '.', ';', ':', '"', '}']).len();
        let ends = (stem..=word.len()).rev().chain(word.rfind("-th"));
        let mut places = ends.flat_map(|end| (starts[0]..=starts[1].min(end)).map(move |start| (start, end)));
        let once =
            |(start, end)| Some(format!("{}{}{}", &word[..start], half(&word[start..end])?, &word[end..]));
        places.find_map(once).unwrap_or(word.into())
    };
    regex!(r"[^\s]{2,120}").replace_all(text, word).into()
}

fn half(text: &str) -> Option<&str> {
    let (first, second) = text.split_at_checked(text.len() / 2)?;
    (first == second && first.contains(char::is_alphanumeric)).then_some(first)
}
