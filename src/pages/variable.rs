//! The names of a drafted input, and what the samples show of their values.

use std::collections::BTreeSet;
use std::ops::Range;

use super::rule::Rule;

/// More different values than this are no set of choices.
const MAX_CHOICES: usize = 24;
/// Stands in where no sample shows a value.
const UNSEEN_RANGE: (i64, i64) = (1, 100);
/// Words of the notation, which would read badly or not at all as names.
const KEYWORDS: [&str; 5] = ["answer", "in", "matches", "true", "false"];

/// A layout as it is written, and the names that it declares.
#[derive(Default)]
pub struct Input {
    /// The lines of `input` or `function`, key included.
    pub lines: Vec<String>,
    pub variables: Vec<Variable>,
    pub is_function: bool,
    /// Why the layout itself may be wrong.
    pub doubts: Vec<String>,
    /// What the layout itself implies, such as the lengths of a triangle's rows.
    pub rules: Vec<Rule>,
}

#[derive(Clone, Default)]
pub struct Variable {
    pub name: String,
    /// What the statement calls it.
    pub symbols: Vec<String>,
    /// The statement did not make clear that its symbol means this value.
    pub is_doubtful: bool,
    /// The words that stand before its symbol, such as "도시의 개수".
    pub noun: String,
    /// Its item in the list of what its line gives, such as "받는 마을의 번호".
    pub listed_as: String,
    /// The clause that introduces its line.
    pub introduction: String,
    /// Its line of the layout, or its parameter.
    pub group: usize,
    /// The part of the statement that tells of it.
    pub part: Option<usize>,
    /// How many values it has in a test, outermost repeat first. Empty for a single value.
    pub dimensions: Vec<String>,
    pub is_array: bool,
    /// It is a part of a text.
    pub is_field: bool,
    pub is_in_tests: bool,
    /// The statement calls its first element `A_0`.
    pub counts_from_zero: bool,
    /// Whether the layout counts something by it.
    pub is_size: bool,
    /// Set for a text whose length is the same throughout, such as a grid's row.
    pub exact_length: Option<String>,
    /// Set for a part of a time or a date: the range that it always has.
    pub clock_range: Option<(i64, i64)>,
    pub seen: Seen,
}

/// A summary of a variable's values in all the samples.
#[derive(Clone, Default)]
pub struct Seen {
    pub count: usize,
    pub is_text: bool,
    pub is_boolean: bool,
    /// The least and the greatest.
    numbers: Option<(i64, i64)>,
    lengths: Option<(i64, i64)>,
    /// The most digits after a decimal point.
    pub decimals: Option<usize>,
    pub characters: BTreeSet<char>,
    choices: BTreeSet<String>,
}

impl Input {
    pub fn indices(&self) -> Range<usize> {
        0..self.variables.len()
    }

    /// Marks the variables that some length or repeat is counted by.
    pub fn note_sizes(&mut self) {
        let lengths = self.variables.iter().flat_map(Variable::lengths);
        let lengths: Vec<String> =
            lengths.map(|length| regex!(r"^[0-9]\*|-1$").replace_all(length, "").into()).collect();
        self.variables.iter_mut().for_each(|variable| variable.is_size |= lengths.contains(&variable.name));
    }

    pub fn counts_the_tests(&self, variable: &Variable) -> bool {
        variable.is_size && !variable.is_in_tests && self.variables.iter().any(|other| other.is_in_tests)
    }

    /// The variables on the same line or in the same parameter, itself included, but for sizes.
    pub fn row_of(&self, variable: &Variable) -> Vec<&Variable> {
        self.variables.iter().filter(|other| other.group == variable.group && !other.is_size).collect()
    }
}

impl Variable {
    pub fn is_repeated(&self) -> bool {
        !self.dimensions.is_empty()
    }

    pub fn is_single_number(&self) -> bool {
        !self.is_repeated() && !self.seen.is_text && !self.seen.is_boolean
    }

    /// A text whose length is for the limits to give.
    pub fn is_free_text(&self) -> bool {
        self.seen.is_text && self.exact_length.is_none()
    }

    /// Its dimensions, and then the length of each of its texts if they all have one.
    pub fn lengths(&self) -> impl Iterator<Item = &String> {
        self.dimensions.iter().chain(&self.exact_length)
    }

    pub fn is_square(&self) -> bool {
        matches!(self.lengths().collect::<Vec<_>>()[..], [rows, columns] if rows == columns)
    }

    pub fn has_brackets(&self) -> bool {
        self.seen.characters.iter().any(|&c| "([{".contains(c))
    }

    /// One of its values, as a rule writes it.
    pub fn literal(&self, value: &str) -> String {
        if self.seen.is_text { quoted(value) } else { value.into() }
    }

    /// What a bound on it is written about.
    pub fn measure(&self) -> String {
        if self.seen.is_text { format!("len({})", self.name) } else { self.name.clone() }
    }
}

impl Seen {
    pub fn add(&mut self, value: &str) {
        self.count += 1;
        match integer(value) {
            Some(number) => widen(&mut self.numbers, number),
            None => self.is_text = true,
        }
        widen(&mut self.lengths, value.chars().count() as i64);
        self.decimals = self.decimals.max(decimal(value).map(|(_, places)| places.len()));
        self.characters.extend(value.chars());
        if self.choices.len() <= MAX_CHOICES && !self.choices.contains(value) {
            self.choices.insert(value.into());
        }
    }

    /// The least and greatest number, or length of a text.
    pub fn range(&self) -> (i64, i64) {
        if self.is_text { self.lengths } else { self.numbers }.unwrap_or(UNSEEN_RANGE)
    }

    /// The different values, if they are few.
    pub fn choices(&self) -> Option<&BTreeSet<String>> {
        (1..=MAX_CHOICES).contains(&self.choices.len()).then_some(&self.choices)
    }

    /// Some of the different values, or all if they are few.
    pub fn values(&self) -> impl Iterator<Item = &str> {
        self.choices.iter().map(String::as_str)
    }

    /// A number with a point, which is otherwise taken for text.
    pub fn add_real(&mut self, value: f64, written: &str) {
        let was_text = self.is_text;
        self.add(written);
        self.is_text = was_text;
        widen(&mut self.numbers, value.floor() as i64);
        widen(&mut self.numbers, value.ceil() as i64);
    }

    /// How many places a decimal has.
    pub fn places(&self) -> Option<usize> {
        self.decimals.filter(|_| !self.is_text)
    }

    pub fn is_digits(&self) -> bool {
        self.characters.iter().all(char::is_ascii_digit)
    }
}

fn widen(range: &mut Option<(i64, i64)>, value: i64) {
    *range = Some(range.map_or((value, value), |(least, most)| (least.min(value), most.max(value))));
}

/// Only as an integer is printed: `007` and `+7` are text.
pub fn integer(word: &str) -> Option<i64> {
    let is_usual = word == "0" || !word.starts_with(['0', '+']) && !word.starts_with("-0");
    word.parse().ok().filter(|_| is_usual)
}

/// The digits before and after the point of a number such as `-1.25`.
pub fn decimal(word: &str) -> Option<(&str, &str)> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let halves = word.strip_prefix('-').unwrap_or(word).split_once('.');
    halves.filter(|(whole, places)| is_digits(whole) && is_digits(places))
}

pub fn is_a_number(word: &str) -> bool {
    integer(word).is_some() || decimal(word).is_some()
}

/// A word as the notation writes it.
pub fn quoted(word: &str) -> String {
    format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\""))
}

pub fn is_a_name(word: &str) -> bool {
    regex!(r"^[A-Za-z가-힣][A-Za-z0-9_가-힣]{0,39}$").is_match(word) && !KEYWORDS.contains(&word)
}

/// `wanted` if it can be a new name, or else the first of `spare` that can.
pub fn free_name(wanted: Option<&str>, spare: &[&str], taken: &[String]) -> String {
    let is_usable = |name: &&str| is_a_name(name) && !taken.iter().any(|other| other == name);
    if let Some(name) = wanted.filter(is_usable) {
        return name.into();
    }
    let numbered = (2..).map(|number| format!("{}{number}", spare[0]));
    let mut names = spare.iter().map(|&name| name.to_owned()).chain(numbered);
    names.find(|name| !taken.iter().any(|other| other.eq_ignore_ascii_case(name))).unwrap_or_default()
}
