//! Proposes rules on a grid's or a list's cells: how often a value stands, and what a given place holds.

use std::ops::Range;

use regex::Regex;

use super::arithmetic::translated;
use super::legend::{self, stands_in};
use super::proposal::{Proposal, Sentence};
use crate::pages::statement::{Claim, blank};
use crate::pages::text::{first_group, number};
use crate::pages::variable::{Variable, quoted};

pub fn proposals(sentence: &Sentence) -> Vec<Proposal> {
    let mut proposals = places(sentence);
    if proposals.is_empty() {
        proposals = counts(sentence);
    }
    proposals.extend(needed_form(sentence));
    proposals
}

/// The words of each form of a line.
fn forms<'a>(sentence: &Sentence<'a>) -> impl Iterator<Item = Vec<&'a str>> {
    let lines = sentence
        .context
        .input
        .lines
        .iter()
        .filter_map(|line| line.split_once(": ").filter(|line| line.1.contains(" | ")));
    lines.flat_map(|line| line.1.split(" | ")).map(|form| form.split(' ').collect())
}

/// "At least one query is of type 2" counts a name that only this form has.
fn needed_form(sentence: &Sentence) -> Option<Proposal> {
    let cue = regex!(
        r#"(?i:at least one|exists a)[a-z ]* (?:[Tt]ype[- ]['"]?([0-9?+-])|(first|second|third)|format ([0-9]))"#,
        "([0-9])번 (?:쿼리|작업|연산|질의|명령)[은는이가] [가-힣 ]*(?:하나|한 [번개]) 이상"
    );
    let said = first_group(&cue.captures(sentence.text)?)?;
    let word = ["first", "second", "third"]
        .iter()
        .position(|&ordinal| ordinal == said)
        .map_or(said.into(), |at| (at + 1).to_string());
    let form = forms(sentence).find(|form| form[0] == quoted(&word));
    let rule = match form {
        Some(form) => form[1..]
            .iter()
            .find(|name| forms(sentence).filter(|other| other.contains(name)).count() == 1)
            .map(|name| format!("count({name}) >= 1")),
        None => holders(sentence)
            .iter()
            .find(|one| one.dimensions.len() == 1 && !one.is_array)
            .map(|tag| format!("count({}, {}) >= 1", tag.name, written(tag, &word))),
    };
    Some(sentence.proposal(0..sentence.text.len(), false, vec![rule?]))
}

/// The variables that have cells of a few kinds: those that the sentence names, or else all.
fn holders<'a>(sentence: &Sentence<'a>) -> Vec<&'a Variable> {
    let has_cells = |one: &&Variable| {
        let is_a_set =
            sentence.known.iter().any(|rule| rule.text.starts_with(&format!("{} in {{", one.name)));
        let is_a_tag = one.seen.range().0 >= 0
            && one.seen.range().1 <= 3
            && one.seen.count > 4
            && sentence.context.input.row_of(one).first().is_some_and(|first| {
                first.name == one.name || sentence.named.iter().any(|named| named.name == one.name)
            });
        let is_in_a_form = forms(sentence).any(|form| form.contains(&one.name.as_str()));
        !one.is_size
            && !is_in_a_form
            && (one.seen.is_text || is_a_grid(one) || one.is_repeated() && (is_a_set || is_a_tag))
    };
    let named: Vec<&Variable> = sentence.named.iter().copied().filter(has_cells).collect();
    let texts = sentence.context.input.variables.iter().filter(|one| !one.is_repeated());
    if named.is_empty() {
        sentence.rows.iter().flatten().copied().chain(texts).filter(has_cells).collect()
    } else {
        named
    }
}

fn is_a_grid(variable: &Variable) -> bool {
    variable.dimensions.len() + usize::from(variable.seen.is_text && variable.seen.range().1 > 1) == 2
}

fn written(holder: &Variable, value: &str) -> String {
    if holder.seen.is_text { quoted(value) } else { value.into() }
}

/// The values that the words are about, and whether they spell them out.
fn values(sentence: &Sentence, words: &str, holder: &Variable) -> (Vec<String>, bool) {
    let mut values = legend::kinds(holder);
    let has_a_legend = is_a_grid(holder) || holder.is_array || holder.exact_length.is_some();
    // A bare letter may be the name of something.
    let is_a_name = |value: &str| {
        sentence.context.input.variables.iter().any(|one| one.name == value)
            && !words.contains(&format!("'{value}'"))
    };
    values.retain(|value| stands_in(words, value) && !is_a_name(value));
    match values.is_empty() {
        true => (
            legend::meant(sentence.context, sentence.clause, words, holder)
                .filter(|_| has_a_legend)
                .into_iter()
                .collect(),
            false,
        ),
        false => (values, true),
    }
}

/// `'S'는 하나만`, "at least two floor cells", `2의 개수는 2 이상 10 이하`.
fn counts(sentence: &Sentence) -> Vec<Proposal> {
    let text = sentence.text;
    // These count in each part of the input, or count what no cell is.
    let is_of_something_else = regex!(
        "연속|인접|각 [행열줄]|위아래|부터|단어|연산자|[없않][^,]*$",
        r"^[A-Za-z]+(_i|\[i\]) contains|consecutive|adjacent|(each|every) (row|column|vert|node)|(?-u:\b)(edges?|query|way|path|words?|tree|through|distinct|but)(?-u:\b)",
    );
    if is_of_something_else.is_match(text) && !text.contains("수 없") || !sentence.clause.is_promised() {
        return Vec::new();
    }
    let amounts = amounts(sentence);
    let mut proposals = Vec::new();
    for (index, (at, bounds)) in amounts.iter().enumerate() {
        // Korean puts what is counted before its number, and English mostly after it.
        let ends = [
            index.checked_sub(1).map_or(0, |last| amounts[last].0.end),
            amounts.get(index + 1).map_or(text.len(), |next| next.0.start),
        ];
        let reach = match text.is_ascii() {
            true if regex!("(appear|occur|exist)[a-z ]* $").is_match(&text[..at.start]) => ends[0]..at.end,
            false if amounts.len() == 1 => 0..text.len(),
            true => at.start..ends[1],
            false => ends[0]..at.end,
        };
        let mut words = text.to_owned();
        [0..reach.start, at.clone(), reach.end..text.len()]
            .into_iter()
            .for_each(|range| blank(&mut words, range));
        // One holder is meant, or else "each of S and T".
        let all = holders(sentence);
        let is_of_each = !sentence.named.is_empty() && regex!("^Each of | each contain").is_match(text);
        for holders in all.chunks(if is_of_each { 1 } else { all.len().max(1) }) {
            let mut proposal = sentence.proposal(reach.clone(), false, Vec::new());
            for holder in holders {
                let (values, are_spelt) = values(sentence, &words, holder);
                let rule = |value: &String| {
                    let count = format!("count({}, {})", holder.name, written(holder, value));
                    bounds.iter().map(move |bound| format!("{count} {bound}"))
                };
                let is_doubtful = !are_spelt || sentence.named.is_empty() && all.len() > 2;
                let rules = sentence.rules(is_doubtful, values.iter().flat_map(rule).collect());
                proposal.alternatives.extend((!rules.is_empty()).then_some(rules));
            }
            proposals.push(Proposal { reads_claims: true, ..proposal });
        }
    }
    proposals
}

/// Where the sentence says how many, each with the comparisons that this makes, such as `>= 2`.
fn amounts(sentence: &Sentence) -> Vec<(Range<usize>, Vec<String>)> {
    const ENGLISH: &str = r"(once|twice|one|two|three|four|[0-9]+|[b-zB-Z])(?-u:\b)";
    let amount = regex!(
        format!("(?i:(?:exactly|only|at least|at most|no more than) {ENGLISH})"),
        "(one|two|three) or more",
        "(?:(?:적어도|최소한?|최대|정확히) )?(?:(하나|둘)|([한두세네]|[0-9]+) ?(?:개|번|곳|칸|회|마리|명))(?: ?이[상하]|씩?만|씩|[은는] |이다|입니다| 존재| 있| 주어)",
        "(?:적어도|최소한?|최대|정확히) (?:(하나|둘)|([한두세네]|[0-9]+) ?(?:개|번|곳|칸|회))",
        "(?:contains? all of|contain each of)()",
    );
    let text = sentence.text;
    let spans = sentence.clause.claims.iter().filter_map(Claim::span);
    let counted: Vec<_> = spans
        .filter(|span| {
            regex!("개수[는가] $").is_match(&span.words) && span.low.is_some() && span.high.is_some()
        })
        .collect();
    if let ([span], Some(at)) = (&counted[..], text.find("개수")) {
        let bounds = [(">=", &span.low), ("<=", &span.high)].map(|(sign, bound)| {
            Some(format!("{sign} {}", bound.as_ref().filter(|one| !one.is_strict)?.value))
        });
        return vec![(at..text.len(), bounds.into_iter().flatten().collect())];
    }
    let bound = |found: regex::Captures| {
        let (said, count) = (found.get_match(), first_group(&found)?);
        let sign = match said.as_str() {
            words if regex!("least|or more|contain|적어도|최소|이상").is_match(words) => ">=",
            words if regex!("most|no more|최대|이하").is_match(words) => "<=",
            _ => "==",
        };
        let count = match number(count) {
            None if count.is_empty() => "1".into(),
            None => translated(sentence.context, count, None)?.text,
            Some(count) => count.to_string(),
        };
        // These count the values themselves, as in "exactly n characters" and `두 개 이상 없다`.
        let is_of_something_else = regex!(
            r"^ ([a-zA-Z-]+ ){0,2}(integers?|numbers?|lines?|characters|letters|digits)([ ,.]|$)|^\^|^ of "
        )
        .is_match(&text[said.end()..])
            && !regex!(r#"^ characters ['"]|\] ?="#).is_match(&text[said.end()..]);
        // A range that has bounded some value is no count.
        let is_taken = sentence.clause.rest[said.range()].trim().len() < said.as_str().trim().len()
            && sentence.are_claims_used;
        (!is_of_something_else && !is_taken).then(|| (said.range(), vec![format!("{sign} {count}")]))
    };
    amount.captures_iter(text).filter_map(bound).collect()
}

/// "Cells (1, 1) and (n, m) are free", `grid[0][0] = 0`, `출발점과 도착점의 값은 0이다`.
fn places(sentence: &Sentence) -> Vec<Proposal> {
    const INDEX: &str = r"([0-9]|[A-Za-z][a-z0-9]?(?: ?- ?1)?)";
    let (context, text) = (sentence.context, sentence.text);
    let place = regex!(format!(r"\({INDEX}, ?{INDEX}\)"), format!(r"\[{INDEX}\]\[{INDEX}\]"));
    let Some(said) =
        regex!(" (is|are|contains?) |항상 [^ ]+( [^ ]+)?(이|가|입|으로)|값은| ?= ?[^ ]+ ?$").find(text)
    else {
        return Vec::new();
    };
    let mut proposals = Vec::new();
    let Some(grid) = holders(sentence).into_iter().find(|one| is_a_grid(one)) else {
        return proposals;
    };
    let index = |written: &str| {
        let index = translated(context, written, None).filter(|_| !context.is_index(written))?.text;
        Some(match (index.parse::<usize>(), index.strip_suffix("-1")) {
            _ if !context.input.is_function => index,
            (Ok(number), _) => (number + 1).to_string(),
            (_, Some(last)) => last.into(),
            _ => format!("{index}+1"),
        })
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
    // In "It is guaranteed that…" the first verb is not the one that gives the value.
    let start = place.find_iter(text).last().map_or(said.start(), |last| last.end());
    blank(&mut words, 0..start);
    let (values, are_spelt) = values(sentence, &words, grid);
    let sign = if regex!(" (not?|never) |아[니닙]|없").is_match(&words) { "!=" } else { "==" };
    if let ([value], false) = (&values[..], places.is_empty()) {
        let rules =
            places.iter().map(|place| format!("{}{place} {sign} {}", grid.name, written(grid, value)));
        let alternatives = vec![sentence.rules(is_of_corners || !are_spelt, rules.collect())];
        proposals.push(Proposal { alternatives, words: 0..text.len(), reads_claims: true });
    }
    proposals
}

/// The first cell and the last, which are also the start and the goal unless the input places those.
fn corners(sentence: &Sentence, grid: &Variable) -> Vec<String> {
    let first = regex!(r"\([01], ?[01]\)|왼쪽 (위|상단)|좌측 상단|맨 왼쪽|(?i:(top|upper)[- ]left)");
    let last = regex!("오른쪽 (아래|하단)|우측 하단|(?i:(bottom|lower)[- ]right)");
    let is_placed = !sentence.context.statement.says(first);
    let width = grid
        .dimensions
        .get(1)
        .or(grid.exact_length.as_ref())
        .cloned()
        .unwrap_or(format!("len({}[1])", grid.name));
    let start = regex!("(출발|시작) ?(점|지점|칸|방)|(?i:start(ing)? (cell|square|point))");
    let goal = regex!("(도착|끝) ?(점|지점|칸|방)|(?i:(goal|finish|end(ing)?) (cell|square|point))");
    let corners =
        [(first, start, "[1][1]".into()), (last, goal, format!("[{}][{width}]", grid.dimensions[0]))];
    let is_meant = |(place, role, _): &(&Regex, &Regex, String)| {
        place.is_match(sentence.text) || !is_placed && role.is_match(sentence.text)
    };
    corners.into_iter().filter(is_meant).map(|corner| corner.2).collect()
}
