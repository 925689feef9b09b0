//! A function's parameter, with its values in the samples and what the statement says of it.

use regex::Regex;
use serde_json::Value;

use crate::pages::statement::{Clause, SYMBOL, Section, Statement, Symbol, symbols_in};
use crate::pages::text::groups;
use crate::pages::variable::Variable;

pub struct Parameter<'a> {
    pub index: usize,
    pub name: String,
    /// Its name on the page, which may be no legal name.
    pub symbol: String,
    /// One for each sample.
    pub values: Vec<&'a Value>,
    /// The symbols of all the function's parameters.
    pub siblings: &'a [String],
    pub statement: &'a Statement,
}

impl Parameter<'_> {
    /// One that has no values yet.
    pub fn variable(&self) -> Variable {
        // As in `작업의 속도가 적힌 정수 배열 speeds`.
        let words_before = |clause: &Clause| {
            let found = regex!(SYMBOL).find_iter(&clause.text).find(|found| found.as_str() == self.symbol)?;
            Some(
                regex!("[가-힣]+(?: [가-힣0-9]+){0,6} ?$")
                    .find(&clause.text[..found.start()])?
                    .as_str()
                    .to_owned(),
            )
        };
        let introductions: Vec<String> = self.statement.clauses.iter().filter_map(words_before).collect();
        let (name, symbols) = (self.name.clone(), vec![self.symbol.clone()]);
        Variable {
            name,
            symbols,
            group: self.index,
            counts_from_zero: true,
            introduction: introductions.join(" "),
            ..Variable::default()
        }
    }

    /// The symbol of its length, or at depth 1 of its rows' length.
    pub fn length(&self, depth: usize) -> String {
        format!("len({}{})", self.symbol, "[i]".repeat(depth))
    }

    pub fn is_in(&self, text: &str) -> bool {
        symbols_in(text).any(|symbol| Symbol::new(symbol).written.split('[').next() == Some(&self.symbol))
    }

    pub fn texts_about(&self) -> impl Iterator<Item = &str> {
        self.statement.clauses.iter().map(|clause| clause.text.as_str()).filter(|text| self.is_in(text))
    }

    pub fn is_said(&self, words: &Regex) -> bool {
        self.texts_about().any(|text| words.is_match(text))
    }

    /// Whether a range is given for a symbol of it that fits `pattern`.
    pub fn has_bound(&self, pattern: &Regex) -> bool {
        self.statement.subjects().any(|symbol| self.is_in(symbol) && pattern.is_match(symbol))
    }

    /// The clauses that name it, each with the next one of the limits, which may go on about it.
    pub fn telling(&self) -> impl Iterator<Item = &str> {
        let clauses = &self.statement.clauses;
        let goes_on = move |at: usize| {
            at > 0 && clauses[at].section != Section::Story && self.is_in(&clauses[at - 1].text)
        };
        (0..clauses.len())
            .filter(move |&at| self.is_in(&clauses[at].text) || goes_on(at))
            .map(|at| clauses[at].text.as_str())
    }

    /// The names in a form such as `[u, v, w]` that the statement gives for it or for its rows.
    pub fn listed_names(&self, count: usize) -> Option<Vec<String>> {
        let list = regex!(
            r#"\[([^\[\]0-9"-][^\[\]]*,[^\[\]]*)\]"#,
            r"(?:= |대로 )\(?([A-Za-z_][A-Za-z0-9_]*(?:, ?[A-Za-z_][A-Za-z0-9_]*)+)",
        );
        // A sentence may bring in several parameters, each with its form.
        let after_its_name = |text| {
            let at = regex!(SYMBOL)
                .find_iter(text)
                .find(|one| self.is_in(one.as_str()))
                .map_or(0, |one| one.start());
            // As in `[i, j]를 원소로 가진 배열 ranges`.
            let form_before = regex!(r"\[[^\[\]]*\][을를가이] [가-힣0-9 ]+$").find(&text[..at]);
            &text[form_before.map_or(at, |form| form.start())..]
        };
        // A form that follows the name at once is surely its own.
        let mut texts: Vec<&str> = self.telling().map(after_its_name).collect();
        texts.sort_by_key(|text| !text.starts_with(&format!("{}[i] = [", self.symbol)));
        let lists = texts.into_iter().filter_map(|text| groups(list, text).into_iter().next());
        let names = |list: &str| list.split(',').map(|name| name.trim().into()).collect::<Vec<String>>();
        // A form that stands apart from the parameter counts if the limits bound its names.
        let is_bounded = |name: &String| self.statement.subjects().any(|symbol| symbol == name);
        let is_a_parameter = |word: &str| self.siblings.iter().any(|sibling| sibling == word);
        let apart = self.statement.clauses.iter().filter(|clause| {
            !symbols_in(&clause.text).any(|symbol| is_a_parameter(symbol.split('[').next().unwrap_or(symbol)))
        });
        let in_parentheses = regex!(r"\(([A-Za-z][0-9]?(?:, ?[A-Za-z][0-9]?)+)\)");
        let apart = apart
            .flat_map(|clause| [list, in_parentheses].map(|form| groups(form, &clause.text)))
            .flatten()
            .map(names);
        lists
            .map(names)
            .chain(apart.filter(|names| names.iter().any(is_bounded)))
            .find(|names| names.len() == count)
    }
}
