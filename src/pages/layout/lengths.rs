//! Names the lengths of a function's arrays. Two that are equal, by the statement or the samples, share a name.

use regex::Captures;

use super::parameter::Parameter;
use crate::notation::written;
use crate::pages::statement::{Claim, SYMBOL, with_usual_indices};

/// What a length could be equal to: a parameter that is a number, or an earlier length.
pub struct Size {
    pub name: String,
    /// What the statement calls it: `n`, `len(A)`.
    pub symbols: Vec<String>,
    /// One for each sample.
    pub values: Vec<usize>,
    /// The parameter whose length it is.
    pub owner: Option<usize>,
}

/// What the statement calls a length, as in `m == grid.length` and `grid는 m x n 크기`.
pub fn said(parameter: &Parameter, depth: usize) -> Vec<String> {
    let mut said = parameter.statement.equals(&parameter.length(depth));
    let sides = regex!(
        r"(?-u:\b)([A-Za-z]|[0-9]+) ?\* ?([A-Za-z]|[0-9]+)(?:\([^()]*\))?(?:(?: [a-z2D]+){0,2} (?:grid|matrix|board|array)| ?(?:크기|격자|배열|행렬|정사각|인 ))"
    );
    let is_a_table = parameter.values.iter().any(|value| value[0].is_array() || value[0].is_string());
    let product = parameter.texts_about().find_map(|text| {
        // A size in numbers is mostly that of an example, or a bound.
        let side = sides.captures(text)?[depth + 1].to_owned();
        let is_fixed =
            parameter.statement.rules().any(|clause| clause.text == text && clause.claims.is_empty());
        (is_fixed || side.starts_with(char::is_alphabetic)).then_some(side)
    });
    said.extend(product.filter(|_| is_a_table && said.is_empty()));
    said
}

/// The first of the `said` expressions that gives these lengths, in the notation. Numbers come first.
pub fn stated(sizes: &[Size], said: &[String], lengths: &[usize]) -> Option<String> {
    let with = |expression: &str, word: &dyn Fn(&Size) -> String| {
        let known = |found: &Captures| {
            let symbol = with_usual_indices(&found[0]);
            sizes.iter().find(|size| size.symbols.contains(&symbol)).map_or("?".into(), word)
        };
        regex!(SYMBOL).replace_all(expression, known).into_owned()
    };
    let gives = |expression: &str, sample: usize| {
        let numbers = with(expression, &|size| size.values[sample].to_string());
        written::expression(&numbers).and_then(|ast| written::constant(&ast)) == Some(lengths[sample] as i128)
    };
    let fitting = said.iter().filter(|expression| (0..lengths.len()).all(|sample| gives(expression, sample)));
    let best = fitting.min_by_key(|expression| expression.contains(char::is_alphabetic))?;
    Some(with(best, &|size| size.name.clone()))
}

/// A size that the samples show these lengths to be, if that is no chance. The flag tells if it is a guess.
pub fn observed(
    sizes: &[Size],
    parameter: &Parameter,
    depth: usize,
    lengths: &[usize],
) -> Option<(String, bool)> {
    let is_square = parameter.statement.says(regex!(r"정사각|square|[nN] ?\* ?[nN]"));
    let has_bound =
        parameter.has_bound(if depth == 0 { regex!(r"^len\([^\[]*$") } else { regex!(r"^len\(.*\[") });
    let is_said_alike = parameter.statement.says(regex!("(길이|크기)[가는] 같|(same|equal) (length|size)"));
    // As in `경기 결과는 1개 이상`, where no symbol says whose length that is.
    let counts_things =
        |claim: &Claim| matches!(claim, Claim::Span(span) if span.is_in_pieces && span.symbols.is_empty());
    let counts = parameter
        .statement
        .rules()
        .flat_map(|clause| &clause.claims)
        .filter(|claim| counts_things(claim))
        .count();
    let varies = lengths.iter().any(|&length| length != lengths[0]);
    // Equal lengths are the safer guess, since they never make a case that the judge would not.
    let likely = |size: &Size| {
        let is_one_less = size.values.iter().zip(lengths).all(|(value, length)| *value == length + 1);
        let is_likely = match size.owner {
            _ if is_one_less => size.owner.is_none() && !has_bound && (varies || lengths[0] >= 3),
            _ if size.values != lengths => false,
            Some(owner) if owner == parameter.index => !has_bound || is_square,
            Some(_) => {
                !has_bound
                    || is_said_alike
                    || varies && lengths.len() > 2 && parameter.values[0][0].is_number()
            }
            None => !has_bound && (varies || lengths[0] >= 3 && counts < 2),
        };
        let is_sure = is_square && size.owner == Some(parameter.index) && !is_one_less;
        is_likely.then(|| (format!("{}{}", size.name, if is_one_less { "-1" } else { "" }), !is_sure))
    };
    let own = sizes.iter().rev().filter(|size| size.owner == Some(parameter.index));
    own.chain(sizes.iter().filter(|size| size.values == lengths)).chain(sizes).find_map(likely)
}
