//! Finds the hidden copy that stands before a formula in TeX.

use super::upright;
use crate::pages::page::plain;
use crate::pages::text::is_hangul;

const MAX_CHARACTERS: usize = 320;

pub fn is_doubled(prose: &str) -> bool {
    let (doubled, single): (Vec<_>, Vec<_>) =
        tex().find_iter(prose).partition(|&one| hidden_start(prose, one).is_some());
    doubled.len() > single.len()
}

fn tex() -> &'static regex::Regex {
    regex!(r"\$[^$\n]{1,200}\$")
}

pub fn without_hidden(text: &str) -> String {
    let (mut kept, mut end) = (String::new(), 0);
    for formula in tex().find_iter(text) {
        kept += &text[end..hidden_start(text, formula).unwrap_or(formula.start())];
        kept += formula.as_str();
        end = formula.end();
    }
    kept + &text[end..]
}

/// Where the copy starts that stands before this formula, as in `1≤N$1 \le N$`.
fn hidden_start(text: &str, formula: regex::Match) -> Option<usize> {
    let shown = plain(formula.as_str());
    let before = text[..formula.start()].char_indices().rev().take(MAX_CHARACTERS);
    let mut before = before
        .take_while(|&(_, c)| c != '$' && !is_hangul(c))
        .filter(|(_, c)| !c.is_whitespace())
        .map(|(at, c)| (at, upright(c)));
    let mut start = None;
    for letter in shown.chars().rev().filter(char::is_ascii_alphanumeric) {
        start = Some(before.find(|(_, c)| c.is_ascii_alphanumeric()).filter(|&(_, c)| c == letter)?.0);
    }
    let leading_signs =
        shown.split_whitespace().flat_map(str::chars).take_while(|c| !c.is_alphanumeric()).count();
    start.map(|start| {
        before
            .take(leading_signs)
            .take_while(|(_, c)| !c.is_alphanumeric())
            .last()
            .map_or(start, |(at, _)| at)
    })
}
