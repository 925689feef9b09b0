//! Proposes rules on a grid's or a list's cells: how often a value stands among them.

use std::ops::Range;

use super::arithmetic::translated;
use super::legend::{self, stands_in};
use super::proposal::{Proposal, Sentence};
use crate::pages::statement::{Claim, blank, items, statements};
use crate::pages::text::{first_group, number};
use crate::pages::variable::{Variable, quoted};

pub fn proposals(sentence: &Sentence) -> Vec<Proposal> {
    let mut proposals = counts(sentence);
    proposals.extend(needed_form(sentence).into_iter().chain(equal_counts(sentence)));
    proposals
}

/// The words of each form of a line.
fn forms<'a>(sentence: &Sentence<'a>) -> impl Iterator<Item = Vec<&'a str>> {
    let lines = sentence.context.input.lines.iter();
    let lines = lines.filter_map(|line| line.split_once(": ").filter(|line| line.1.contains(" | ")));
    lines.flat_map(|line| line.1.split(" | ")).map(|form| form.split(' ').collect())
}

/// "At least one query is of type 2" counts that form, or that value of a column.
fn needed_form(sentence: &Sentence) -> Option<Proposal> {
    let cue = regex!(
        r#"(?i:at least one|exists a)[a-z ]* (?:[Tt]ype[- ]['"]?([0-9?+-])|(first|second|third)|format ([0-9]))"#,
        "exists (?:an )?i .*such that [A-Za-z]_i ?= ?([0-9])",
        "([0-9])번 (?:쿼리|작업|연산|질의|명령)[은는이가] [가-힣 ]*(?:하나|한 [번개]) 이상",
        r#"(?:1개|하나) 이상의 "([A-Za-z]+)[ "]"#,
    );
    let said = first_group(&cue.captures(sentence.text)?)?;
    let word = ["first", "second", "third"]
        .iter()
        .position(|&ordinal| ordinal == said)
        .map_or(said.into(), |at| (at + 1).to_string());
    let rule = match forms(sentence).find(|form| form[0] == quoted(&word)) {
        Some(form) => Some(format!("count({}) >= 1", form[0])),
        None if sentence.context.input.lines[0].contains(&format!("\"{word} ")) => {
            Some(format!("count({}) >= 1", quoted(&word)))
        }
        None => holders(sentence)
            .iter()
            .find(|one| one.dimensions.len() == 1 && !one.is_array)
            .map(|tag| format!("count({}, {}) >= 1", tag.name, tag.literal(&word))),
    };
    Some(sentence.proposal(0..sentence.text.len(), false, vec![rule?]))
}

/// `'('와 ')'의 개수는 같다`.
fn equal_counts(sentence: &Sentence) -> Option<Proposal> {
    let cue = regex!("의 개수[는가] (?:항상 |서로 )?같|(?i:(?:equal|same) number of|as many)");
    let found = cue.find(sentence.text).filter(|_| sentence.clause.is_promised())?;
    let rule = |holder: &&Variable| {
        let (values, true) = values(sentence, sentence.text, holder) else { return None };
        let count = |value: &String| format!("count({}, {})", holder.name, holder.literal(value));
        (values.len() == 2).then(|| format!("{} == {}", count(&values[0]), count(&values[1])))
    };
    Some(sentence.proposal(found.range(), false, holders(sentence).iter().filter_map(rule).collect()))
}

/// The variables that have cells of a few kinds: those that the sentence names, or else all.
pub fn holders<'a>(sentence: &Sentence<'a>) -> Vec<&'a Variable> {
    let has_cells = |one: &&Variable| {
        let is_a_set = sentence.known.iter().any(|rule| rule.is_set_of(&one.name));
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

pub fn is_a_grid(variable: &Variable) -> bool {
    variable.dimensions.len() + usize::from(variable.seen.is_text && variable.seen.range().1 > 1) == 2
}

/// The values that the words are about, and whether they spell them out.
pub fn values(sentence: &Sentence, words: &str, holder: &Variable) -> (Vec<String>, bool) {
    let mut values = legend::kinds(holder);
    let has_a_legend = is_a_grid(holder) || holder.is_array || holder.exact_length.is_some();
    // A bare letter may be the name of something.
    let is_a_name = |value: &str| {
        sentence.context.input.variables.iter().any(|one| one.name == value)
            && !words.contains(&format!("'{value}'"))
    };
    values.retain(|value| stands_in(words, value) && !is_a_name(value));
    match values.is_empty() {
        true if !has_a_legend => (Vec::new(), false),
        true => {
            let meant = |words: &str| legend::meant(sentence.context, sentence.clause, words, holder);
            // As in `빈 칸과 상어의 수가 각각 한 개 이상`.
            let each: Option<Vec<String>> = items(words).into_iter().map(meant).collect();
            let each = each.filter(|each| each.len() > 1 && regex!("각각|씩|모두").is_match(sentence.text));
            // Where there are two kinds, two things that are counted can only be those.
            let counts_two = regex!(
                "one [a-z]+ and (at least )?one [a-z]+|[가-힣][와과] [가-힣 ]+[은는] [가-힣]+ ?[가-힣] 이상"
            )
            .is_match(sentence.text);
            let each = each.or(Some(legend::kinds(holder)).filter(|kinds| kinds.len() == 2 && counts_two));
            // Of a blank and one other kind, it is the other that a task needs at least one of.
            let needs_one = regex!("[Aa]t least one").is_match(sentence.text)
                && !regex!("empty|free|un[a-z]+ed|white|zero|possible|valid|such|satisf|suitable")
                    .is_match(words);
            let not_blank = legend::beside_the_blank(holder).filter(|_| needs_one);
            (each.unwrap_or_else(|| meant(words).or(not_blank).into_iter().collect()), false)
        }
        false => (values, true),
    }
}

/// `'S'는 하나만`, "at least two floor cells", `2의 개수는 2 이상 10 이하`.
fn counts(sentence: &Sentence) -> Vec<Proposal> {
    if !sentence.clause.is_promised() {
        return Vec::new();
    }
    let text = sentence.text;
    // These count in each part of the input, or count what no cell is.
    let is_of_something_else = regex!(
        "연속|인접|각 [행열줄]|^각 [가-힣]+에는 [가-힣]+을|위아래|부터|단어|연산자|[없않][^,]*$",
        r"^For (each|every|all) |^Each of [a-z ]* from |^[A-Za-z]+(_i|\[i\]) contains|consecutive|adjacent| in each (?:[^t]|t[^e])|(each|every) (row|column|vert|node)|(?-u:\b)(edges?|query|way|path|words?|tree|through|distinct|but|not equal|other than)(?-u:\b)",
    );
    let amounts = amounts(sentence);
    // What a later clause denies is another matter.
    let last = amounts.last().map_or(0, |amount| amount.0.end);
    let own = &text[..text[last..].find("며 ").map_or(text.len(), |end| last + end)];
    if is_of_something_else.is_match(own) && !text.contains("수 없") {
        return Vec::new();
    }
    let mut proposals = Vec::new();
    for (index, (at, bounds)) in amounts.iter().enumerate() {
        // Korean puts what is counted before its number, and English mostly after it.
        let ends = [
            index.checked_sub(1).map_or(0, |last| amounts[last].0.end),
            amounts.get(index + 1).map_or(text.len(), |next| next.0.start),
        ];
        let own_end = statements(text).find(|own| own.end >= at.end).map_or(text.len(), |own| own.end);
        let reach = match text.is_ascii() {
            true if regex!("(appear|occur|exist)[a-z ]* $").is_match(&text[..at.start]) => ends[0]..at.end,
            false if amounts.len() == 1 => 0..own_end,
            true => at.start..ends[1].min(own_end),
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
                    let count = format!("count({}, {})", holder.name, holder.literal(value));
                    bounds.iter().map(move |bound| format!("{count} {bound}"))
                };
                // What each of several words must have, a count would ask of them together.
                let may_be_of_each = holder.is_repeated()
                    && holder.is_free_text()
                    && bounds == &[">= 1"]
                    && regex!("포함|contains").is_match(text);
                let is_doubtful = !are_spelt || may_be_of_each || sentence.named.is_empty() && all.len() > 2;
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
    const ENGLISH: &str = r"(once|twice|one|two|three|four|[0-9]+|[b-zB-Z](?: ?[-+] ?[0-9])?)(?-u:\b)";
    let amount = regex!(
        format!("(?i:(?:exactly|only|at least|at most|no more than) {ENGLISH})"),
        "(one|two|three) or more",
        "([2-9][A-Z])개를 넘지 않",
        "an (even|odd) number of",
        "(?:(?:적어도|최소한?|최대|정확히) )?(?:(하나|둘)|([한두세네]|[0-9]+) ?(?:개|번|곳|칸|회|마리|명))(?: ?이[상하]|를 넘지 않|씩?만|씩|[은는] |, |이[다고며]|입니다| 존재| 있| 주어| 놓)",
        "[은는] ([A-Z])개(?:가 주어|가? 있|이다)",
        "(?:적어도|최소한?|최대|정확히) (?:(하나|둘)|([한두세네]|[0-9]+) ?(?:개|번|곳|칸|회))",
        "(?:contains? all of|contain each of)()",
    );
    let text = sentence.text;
    let spans = sentence.clause.claims.iter().filter_map(Claim::span);
    let counted: Vec<_> = spans
        .filter(|span| {
            regex!("(개|의 )수[는가]? $").is_match(&span.words) && span.low.is_some() && span.high.is_some()
        })
        .collect();
    if let ([span], Some(at)) = (&counted[..], regex!("개수|의 수").find(text).map(|found| found.start()))
    {
        let bounds = [(">=", &span.low), ("<=", &span.high)].map(|(sign, bound)| {
            Some(format!("{sign} {}", bound.as_ref().filter(|one| !one.is_strict)?.value))
        });
        return vec![(at..text.len(), bounds.into_iter().flatten().collect())];
    }
    let bound = |found: regex::Captures| {
        let (said, count) = (found.get_match(), first_group(&found)?);
        let sign = match said.as_str() {
            words if regex!("least|or more|contain|적어도|최소|이상").is_match(words) => ">=",
            words if regex!("most|no more|최대|이하|넘지").is_match(words) => "<=",
            _ => "==",
        };
        if let Some(rest) = ["even", "odd"].iter().position(|&parity| parity == count) {
            return Some((said.range(), vec![format!("% 2 == {rest}")]));
        }
        let count = match number(count) {
            None if count.is_empty() => "1".into(),
            None => {
                translated(sentence.context, &regex!("^([0-9])([A-Z])").replace(count, "$1*$2"), None)?.text
            }
            Some(count) => count.to_string(),
        };
        // These count the values themselves, as in "exactly n characters" and `두 개 이상 없다`.
        let is_of_something_else = regex!(
            r"^ ([a-zA-Z-]+ ){0,2}(integers?|numbers?|lines?|characters|letters|digits)([ ,.]|$)|^\^|^ of "
        )
        .is_match(&text[said.end()..])
            && !regex!(r#"^ characters (of [a-z ]* are )?['"]|\] ?="#).is_match(&text[said.end()..]);
        // A range that has bounded some value is no count.
        let left = sentence.clause.rest.as_bytes()[said.range()].trim_ascii();
        let is_taken = left.len() < said.as_str().trim().len() && sentence.are_claims_used;
        let is_a_choice = text[..said.start()].ends_with("중 ") && said.as_str().starts_with("하나");
        (!is_of_something_else && !is_taken && !is_a_choice)
            .then(|| (said.range(), vec![format!("{sign} {count}")]))
    };
    amount.captures_iter(text).filter_map(bound).collect()
}
