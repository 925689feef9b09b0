//! Proposes rules on what a grid holds at some places: written ones, its corners, or those that the input gives.

use regex::Regex;

use super::arithmetic::translated;
use super::cells::{holders, is_a_grid, values};
use super::legend;
use super::proposal::{Proposal, Sentence};
use super::symbols::from_one;
use crate::pages::rule::Rule;
use crate::pages::statement::{blank, symbols_in};
use crate::pages::variable::Variable;

/// "Cells (1, 1) and (n, m) are free", `grid[0][0] = 0`, `출발점과 도착점의 값은 0이다`.
pub fn proposal(sentence: &Sentence) -> Option<Proposal> {
    const INDEX: &str = r"([0-9]|[A-Za-z]_?[a-z0-9]?(?: ?- ?1)?)";
    let (context, text) = (sentence.context, sentence.text);
    let place = regex!(format!(r"\({INDEX}, ?{INDEX}\)"), format!(r"\[{INDEX}\]\[{INDEX}\]"));
    let said =
        regex!(" (is|are|contains?) |모두 [^ ]+(이다|입니다)|항상 [^ ]+( [^ ]+){0,2}(이|가|입|으로|있)|값은|[)][은는] [0-9]이다| 아니다| ?= ?[^ ]+ ?$")
            .find(text)?;
    let grid = holders(sentence).into_iter().find(|one| is_a_grid(one))?;
    let says = |place| context.statement.says(place);
    let counts_from_one = !text.contains('[') && says(regex!(r"\(1, ?1\)")) && !says(regex!(r"\(0, ?0\)"));
    let index = |written: &str| {
        let index = translated(context, written, None).filter(|_| !context.is_index(written))?.text;
        Some(if !context.input.is_function || counts_from_one { index } else { from_one(&index) })
    };
    let written_place = |found: regex::Captures| {
        found
            .iter()
            .skip(1)
            .flatten()
            .map(|one| Some(format!("[{}]", index(one.as_str())?)))
            .collect::<Option<String>>()
    };
    let mut places: Vec<String> = place.captures_iter(text).filter_map(written_place).collect();
    let mut words =
        place.replace_all(text, |found: &regex::Captures| " ".repeat(found[0].len())).into_owned();
    let is_of_corners = places.is_empty();
    if is_of_corners {
        places = corners(sentence, grid);
    }
    let are_given = places.is_empty() && regex!("위치|칸|(?i:cell|position)").is_match(text);
    if are_given {
        places = given_places(sentence, grid);
    }
    if places.is_empty() {
        return None;
    }
    // In "It is guaranteed that…" the first verb is not the one that gives the value.
    let start = place.find_iter(text).last().map_or(said.start(), |last| last.end());
    blank(&mut words, 0..start);
    let (values, are_spelt) = values(sentence, &words, grid);
    let sign = if regex!(" (not?|never) |아[니닙]|없").is_match(&words) { "!=" } else { "==" };
    // Where the words name no value, the samples may show which one those places always hold.
    let values = match values.len() {
        1 => values,
        0 if sign == "==" && text.contains("항상") => legend::kinds(grid).into_iter().take(4).collect(),
        _ => return None,
    };
    let rules = |value: &String| {
        let rules = places.iter().map(|place| format!("{}{place} {sign} {}", grid.name, grid.literal(value)));
        sentence.rules(is_of_corners || !are_spelt, rules.collect())
    };
    let alternatives = values.iter().map(rules).collect();
    // What else is said of given places, such as that they differ, is still to be read.
    let words = if are_given { start } else { 0 }..text.len();
    Some(Proposal { alternatives, words, reads_claims: true })
}

/// The cells whose row and column are single values of the input.
fn given_places(sentence: &Sentence, grid: &Variable) -> Vec<String> {
    let Sentence { context, known, .. } = sentence;
    let lengths: Vec<&String> = grid.lengths().collect();
    let index = |one: &Variable, length: &String| {
        let is_in = |low: &str, highs: &[String]| {
            let has_it = |rule: &Rule| {
                rule.text.starts_with(low)
                    && symbols_in(&rule.text).any(|symbol| symbol == one.name)
                    && highs.iter().any(|high| rule.text.ends_with(high))
            };
            one.is_single_number() && !one.is_size && known.iter().any(has_it)
        };
        let from_zero = is_in("0 <=", &[format!("< {length}"), format!("<= {length}-1")]);
        (from_zero || is_in("1 <=", &[format!("<= {length}")]))
            .then(|| format!("[{}{}]", one.name, if from_zero { "+1" } else { "" }))
    };
    let variables = &context.input.variables;
    let place =
        |two: &[Variable]| Some(index(&two[0], lengths.first()?)? + &index(&two[1], lengths.get(1)?)?);
    let rows = variables.chunk_by(|one, next| one.group == next.group);
    rows.flat_map(|row| row.chunks_exact(2)).filter_map(place).collect()
}

/// The words for a grid's first cell, and for its last.
pub fn corner_cues() -> [&'static Regex; 2] {
    [
        regex!(r"\([01], ?[01]\)|왼쪽 (위|상단)|좌측 상단|맨 왼쪽|(?i:(top|upper)[- ]left)"),
        regex!("오른쪽 (아래|하단)|우측 하단|(?i:(bottom|lower)[- ]right)"),
    ]
}

/// Its indices in the notation, as `[n][m]`.
pub fn last_cell(grid: &Variable) -> String {
    let width = grid.lengths().nth(1).cloned().unwrap_or(format!("len({}[1])", grid.name));
    format!("[{}][{width}]", grid.dimensions[0])
}

/// The first cell and the last, which are also the start and the goal unless the input places those.
fn corners(sentence: &Sentence, grid: &Variable) -> Vec<String> {
    let [first, last] = corner_cues();
    let starts_at_a_corner = sentence.context.statement.says(first);
    let start = regex!("(출발|시작) ?(점|지점|칸|방)|(?i:start(ing)? (cell|square|point))");
    let goal = regex!("(도착|끝) ?(점|지점|칸|방)|(?i:(goal|finish|end(ing)?) (cell|square|point))");
    let corners = [(first, start, "[1][1]".into()), (last, goal, last_cell(grid))];
    let is_meant = |(place, role, _): &(&Regex, &Regex, String)| {
        place.is_match(sentence.text) || starts_at_a_corner && role.is_match(sentence.text)
    };
    corners.into_iter().filter(is_meant).map(|corner| corner.2).collect()
}
