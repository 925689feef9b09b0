//! Finds the build that all of a text's samples have, such as `12+7-30` or `ABC-0123`, and writes it as a pattern.
//!
//! A solution may rely on that build, so texts that only have its characters would accuse it falsely.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::alphabet::Characters;
use super::context::Context;
use crate::pages::text::class;
use crate::pages::variable::{Variable, integer};

const MAX_PIECES: usize = 12;

/// The pieces of each of a variable's values.
pub struct Shape<'a>(Vec<Vec<&'a str>>);

/// What the statement says that the text is made of.
#[derive(Clone, Copy)]
pub struct Told<'a> {
    pub characters: Option<&'a Characters>,
    pub numbers: Option<&'a RangeInclusive<i128>>,
}

impl<'a> Shape<'a> {
    pub fn of(variable: &'a Variable) -> Option<Self> {
        let shape = Self(variable.seen.values().map(pieces).collect());
        (variable.is_free_text() && (shape.has_same_pieces() || shape.list().is_some())).then_some(shape)
    }

    pub fn numbers(&self) -> Vec<i128> {
        self.0.iter().flatten().filter_map(|piece| piece.parse().ok()).collect()
    }

    /// The first rule that the samples obey. It leaves out no kind of character that the statement allows.
    pub fn rule(&self, context: Context, variable: &Variable, told: Told) -> Option<String> {
        let kinds = |all: &Characters| all.iter().map(|&c| kind(c).unwrap_or(c)).collect::<Characters>();
        if told.characters.is_some_and(|all| kinds(all) != kinds(&variable.seen.characters)) {
            return None;
        }
        let same_pieces =
            self.has_same_pieces().then(|| (0..self.0[0].len()).map(|at| self.place(at, told)).collect());
        let patterns = same_pieces.into_iter().chain(self.list_patterns(context, told));
        patterns
            .map(|pattern| format!("{} matches {pattern}", variable.name))
            .find(|rule| context.trials.holds(rule))
    }

    /// Whether all have the same kind of piece at each place. Words and names are alike by chance.
    fn has_same_pieces(&self) -> bool {
        let kinds = |text: &Vec<&str>| text.iter().map(|piece| kind_of_piece(piece)).collect::<Vec<_>>();
        let Some(first) = self.0.first().filter(|first| (2..=MAX_PIECES).contains(&first.len())) else {
            return false;
        };
        let is_a_fixed_word = |at: usize| {
            regex!("^[A-Za-z]{2}").is_match(first[at]) && self.0.iter().all(|text| text[at] == first[at])
        };
        self.0.len() >= if kinds(first).contains(&None) { 2 } else { 4 }
            && self.0.iter().all(|text| kinds(text) == kinds(first))
            && kinds(first).iter().any(Option::is_some)
            && !first.iter().any(|piece| [" ", "_"].contains(piece))
            && !(0..first.len()).any(is_a_fixed_word)
    }

    /// The pattern of the pieces at one place.
    fn place(&self, at: usize, told: Told) -> String {
        let all: Vec<&str> = self.0.iter().map(|text| text[at]).collect();
        let width = Some(all[0].len()).filter(|&width| all.iter().all(|piece| piece.len() == width));
        let seen: Characters = all.concat().chars().collect();
        let mut words = all.clone();
        words.sort_unstable();
        words.dedup();
        match (kind_of_piece(all[0]), width) {
            (Some('0'), _) if told.numbers.is_some() && all.iter().all(|one| integer(one).is_some()) => {
                number(&all, told)
            }
            (Some('0'), Some(width @ 2..)) if !seen.contains(&'-') => format!("[0-9]{{{width}}}"),
            (Some('0'), Some(1)) => {
                class(&('0'..='9').filter(|c| seen.first() <= Some(c) && seen.last() >= Some(c)).collect())
            }
            (Some('0'), _) => number(&all, told),
            _ if words.len() == 1 => literal(all[0]),
            (Some(_), None) if words.len() * 3 <= all.len() => format!("({})", words.join("|")),
            (Some(_), Some(2..) | None) => {
                let cases = ['a'..='z', 'A'..='Z']
                    .into_iter()
                    .filter(|case| seen.range(case.clone()).next().is_some());
                let letters =
                    cases.flatten().filter(|letter| told.characters.is_none_or(|all| all.contains(letter)));
                class(&letters.collect()) + &width.map_or("+".into(), |width| format!("{{{width}}}"))
            }
            _ => class(&seen),
        }
    }

    fn is_in_brackets(&self) -> bool {
        self.0.iter().all(|text| matches!(text[..], ["[", .., "]"]))
    }

    /// The numbers and the marks, if there is one mark between each two numbers.
    fn list(&self) -> Option<[Vec<&str>; 2]> {
        let margin = usize::from(self.is_in_brackets());
        let lists = || self.0.iter().map(|text| &text[margin..text.len() - margin]);
        let [numbers, marks]: [Vec<&str>; 2] = [0, 1]
            .map(|first| lists().flat_map(|list| list.iter().copied().skip(first).step_by(2)).collect());
        let alternates = numbers.iter().all(|piece| kind_of_piece(piece) == Some('0'))
            && marks.iter().all(|piece| kind_of_piece(piece).is_none());
        (alternates && lists().any(|list| list.len() >= 5)).then_some([numbers, marks])
    }

    /// The narrowest first: a number of the input may count the items.
    fn list_patterns(&self, context: Context, told: Told) -> Vec<String> {
        let Some([numbers, marks]) = self.list() else { return Vec::new() };
        let number = number(&numbers, told);
        let mark = match marks.iter().all(|mark| *mark == marks[0]) {
            true => literal(marks[0]),
            false => class(&marks.concat().chars().collect()),
        };
        let list = |more: &str| format!("{number}({mark}{number}){more}");
        let counts = context.input.variables.iter().filter(|one| one.is_single_number() && !one.is_size);
        let counted = counts.flat_map(|Variable { name, .. }| {
            [
                list(&format!("{{{name}-1}}")),
                format!("({}){{min({name}, 1)}}", list(&format!("{{max({name}-1, 0)}}"))),
            ]
        });
        let patterns = counted.chain([list("+"), list("*")]);
        patterns.map(|list| if self.is_in_brackets() { format!(r"\[{list}\]") } else { list }).collect()
    }
}

/// The rule for a text that is spelt with the words of a list, such as the notes `C`, `C#` and `D`.
pub fn spelt_with_words(context: Context, variable: &Variable) -> Option<String> {
    let lists = context.statement.word_lists.iter().map(|list| &list.words);
    let is_of_pieces = |words: &&BTreeSet<String>| {
        words.iter().any(|word| word.len() > 1 && integer(word).is_none())
            && variable.seen.values().any(|value| !words.contains(value) && integer(value).is_none())
    };
    // A table may put digits beside their names.
    let has_digits = lists.clone().any(|words| (0..10).all(|digit| words.contains(&digit.to_string())));
    let rule = |words: &BTreeSet<String>| {
        let pieces: Vec<String> =
            words.iter().map(|word| literal(word)).chain(has_digits.then(|| "[0-9]".into())).collect();
        format!("{} matches ({})+", variable.name, pieces.join("|"))
    };
    lists.filter(is_of_pieces).map(rule).find(|rule| context.trials.holds(rule))
}

/// The rule for the squares of a chessboard, such as `e4`.
pub fn of_squares(context: Context, variable: &Variable) -> Option<String> {
    let is_said = context.statement.says(regex!("체스|(?i:chess)"))
        && !context.statement.says(regex!(r"[2-7] ?\* ?[2-7] "));
    let rules = ["[a-h]", "[A-H]"].map(|column| format!("{} matches {column}[1-8]", variable.name));
    rules.into_iter().find(|rule| is_said && variable.seen.range() == (2, 2) && context.trials.holds(rule))
}

/// Runs of digits, runs of letters, and single marks. A minus that follows no operand is a number's sign.
fn pieces(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut rest = text;
    while let Some(found) = regex!("^(?:-?[0-9]+|[A-Za-z]+|.)").find(rest) {
        let follows_an_operand =
            text[..text.len() - rest.len()].ends_with(|c: char| c.is_alphanumeric() || c == ')');
        let (piece, more) =
            rest.split_at(if follows_an_operand && rest.starts_with('-') { 1 } else { found.end() });
        pieces.push(piece);
        rest = more;
    }
    pieces
}

/// `0` for a digit and `a` for a letter.
fn kind(c: char) -> Option<char> {
    c.is_ascii_digit().then_some('0').or(c.is_ascii_alphabetic().then_some('a'))
}

fn kind_of_piece(piece: &str) -> Option<char> {
    kind(piece.chars().next_back()?)
}

pub fn literal(piece: &str) -> String {
    regex!(r"[\\.\[\](){}|?*+]").replace_all(piece, r"\$0").into()
}

/// Numbers in the range that the statement gives, or else as long as those that were seen.
fn number(seen: &[&str], told: Told) -> String {
    let longest = seen.iter().map(|number| number.trim_start_matches('-').len()).max().unwrap_or(1);
    let Some(least) = seen.iter().map(|number| integer(number)).min().flatten() else {
        return format!("[0-9]{{1,{longest}}}");
    };
    let (low, positive) = match told.numbers {
        Some(range) => (*range.start(), up_to(&range.end().to_string())),
        None => (least.into(), up_to(&"9".repeat(longest))),
    };
    let grouped = if positive.contains('|') { format!("({positive})") } else { positive.clone() };
    match low {
        ..0 => format!("(0|-?{grouped})"),
        0 => format!("(0|{positive})"),
        _ => grouped,
    }
}

/// The numbers from 1 to `high`.
fn up_to(high: &str) -> String {
    let any = |count: usize| match count {
        0 => String::new(),
        1 => "[0-9]".into(),
        _ => format!("[0-9]{{{count}}}"),
    };
    let shorter =
        |more: usize| format!("[1-9][0-9]{{0,{more}}}").replace("[0-9]{0,0}", "").replace("{0,1}", "?");
    if high.bytes().all(|digit| digit == b'9') {
        return shorter(high.len() - 1);
    }
    // One choice for each place where a number can first fall below `high`.
    let below = high.char_indices().filter_map(|(at, digit)| {
        let more = high.len() - 1 - at;
        let digits = if at == 0 { '1' } else { '0' }..=digit;
        let digits: Characters = digits.filter(|&own| own < digit || more == 0).collect();
        let place = if digits.len() == 1 { digits.iter().collect() } else { class(&digits) };
        (!digits.is_empty()).then(|| format!("{}{place}{}", &high[..at], any(more)))
    });
    high.len().checked_sub(2).map(shorter).into_iter().chain(below).collect::<Vec<_>>().join("|")
}

#[test]
fn a_pattern_has_each_number_up_to_its_bound() {
    for high in [1, 6, 9, 10, 45, 99, 100, 255, 500, 1024] {
        let pattern = regex::Regex::new(&format!("^({})$", up_to(&high.to_string()))).unwrap();
        let found: Vec<u32> = (0..1100).filter(|number| pattern.is_match(&number.to_string())).collect();
        assert_eq!(found, (1..=high).collect::<Vec<_>>());
    }
}
