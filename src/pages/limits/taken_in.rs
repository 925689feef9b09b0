//! Finds the words that the layout, a range or a pattern has taken in, so that they get no mark.

use regex::Regex;

use super::calendar::real_dates;
use super::legend::{kinds, stands_in};
use super::numerals::leading_zero_cue;
use super::proposal::{Proposal, Sentence};
use super::ranges::places_cue;
use super::text::spacing_cue;
use crate::notation::written::WrittenKind;
use crate::pages::rule::Rule;
use crate::pages::text::groups;
use crate::pages::variable::Variable;

pub fn proposals(sentence: &Sentence) -> Vec<Proposal> {
    [
        leading_zeros,
        decimal_places,
        not_empty,
        as_told_above,
        numbering,
        ending,
        sums,
        spacing,
        meanings_of_values,
        grid_size,
        calendar,
    ]
    .into_iter()
    .flat_map(|kind| kind(sentence))
    .collect()
}

fn has_a_rule(sentence: &Sentence, like: &Regex) -> bool {
    sentence.known.iter().any(|rule| like.is_match(&rule.text))
}

fn whole_clause_if(is_read: bool, sentence: &Sentence) -> Vec<Proposal> {
    is_read.then(|| Proposal::already_read(0..sentence.clause.text.len())).into_iter().collect()
}

/// The pattern of a text of digits has taken these words in, and a number is never written with a leading zero.
fn leading_zeros(sentence: &Sentence) -> Vec<Proposal> {
    let has_no_text = sentence.context.input.variables.iter().all(|one| !one.seen.is_text);
    let lacks_them = |one: &&Variable| {
        let is_a_number = |rule: &Rule| {
            rule.pattern_of(&one.name).is_some_and(|pattern| regex!(r"(\[1-[0-9]\]|1)\[0").is_match(pattern))
        };
        has_no_text
            || !one.seen.is_text && !sentence.named.is_empty()
            || sentence.known.iter().any(is_a_number)
    };
    let is_read = match &sentence.named[..] {
        [] => sentence.context.input.variables.iter().any(|one| lacks_them(&one)),
        named => named.iter().all(lacks_them),
    };
    // A list that has no leading zeros holds the digits of one number.
    let lists =
        sentence.named.iter().filter(|one| one.is_array && !one.seen.is_text && one.seen.range().1 <= 9);
    let rules = lists
        .filter(|_| sentence.context.input.is_function)
        .map(|one| format!("{} == 1 or {}[1] != 0", one.dimensions[0], one.name));
    let rules = sentence.rules(false, rules.collect());
    let proposal = |found| Proposal { alternatives: vec![rules.clone()], ..Proposal::already_read(found) };
    leading_zero_cue().find_iter(sentence.text).filter(|_| is_read).map(proposal).collect()
}

/// The bounds of a decimal have taken these words in.
fn decimal_places(sentence: &Sentence) -> Vec<Proposal> {
    let has_one = sentence.context.input.variables.iter().any(|one| one.seen.places().is_some());
    places_cue().find_iter(sentence.text).filter(|_| has_one).map(Proposal::already_read).collect()
}

/// A pattern's least length has taken these words in.
fn not_empty(sentence: &Sentence) -> Vec<Proposal> {
    let cue = regex!(
        "(?:빈 (?:문자열|줄)|길이가 0인 [가-힣]+|비어 ?있는 줄)[은는이] (?:입력으로 )?(?:아[니닙]|없|주어지지 않)|비어 ?있지 않은|적어도 한 글자[로를]",
        "(?i:not (?:be )?(?:represented as )?(?:an )?empty(?: string|[.])|no (?:blank|empty) lines)",
    );
    let mut texts = sentence.known.iter().filter(|rule| rule.text.contains(" matches "));
    let is_read = !texts
        .any(|rule| regex!(r"\]\{0,[^}]*\}$").is_match(&rule.text) && !rule.text.contains("][0"))
        && sentence.context.input.variables.iter().all(|one| one.exact_length.is_none())
        && !sentence.text.contains("result");
    cue.find_iter(sentence.text).filter(|_| is_read).map(Proposal::already_read).collect()
}

/// The forms of a line, a set or a pattern have taken in "only what was described is given".
fn as_told_above(sentence: &Sentence) -> Vec<Proposal> {
    let cue = regex!(
        "(?:문제(?:의 설명)?에(?:서 설명한| 나와 ?있는)|위의) [^,]{0,12}(?:(?:명령|문자|형태|색|범위[^,]*)(?:으?로)?만|가지 중 하나)[^,]*",
        "문제에 나와 ?있지 않은 [가-힣 ]+",
        "(?i:(?:does|can) not contain (?:any )?other (?:characters|symbols)[a-z ]*|in the format given above)",
        "^.*consists of codes_[0-9]+_[0-9]+",
    );
    let is_read = sentence.context.input.lines.iter().any(|line| line.contains(" | "))
        || has_a_rule(sentence, regex!(r" in \{| matches "));
    cue.find(sentence.text).filter(|_| is_read).map(Proposal::already_read).into_iter().collect()
}

/// How things are numbered is a limit only on the values that name them, and those have their ranges.
fn numbering(sentence: &Sentence) -> Vec<Proposal> {
    let cue = regex!(
        "^[(]?[^,]*[01]번?부터 [A-Za-z](?:-1)?번?까지[^,]*(?:매겨|부여|존재한)[^,]*$",
        "까지[가-힣 ]*, 두 [가-힣]+[이가] 같은 번호를 갖는 경우는 없다",
        "^[^,]*(?:항상|언제나) [1N]번(?:이[고며다]| [가-힣]+이[고며다]).*",
        "(?i:^(?:Assume|Consider|Note|You can assume),? [a-z ]*numbered[a-z ]* from [01] to [a-z](?: [(][a-z ]*[)])?[.]$)",
    );
    let is_read = sentence.are_claims_used && !sentence.text.contains("루트");
    cue.find_iter(sentence.text).filter(|_| is_read).map(Proposal::already_read).collect()
}

/// The layout has taken in the line that ends the input.
fn ending(sentence: &Sentence) -> Vec<Proposal> {
    let last =
        sentence.context.input.lines.iter().find_map(|line| groups(regex!(r#"until "(.*)":"#), line).pop());
    let Some(last) = last else { return Vec::new() };
    let cue = regex!("마지막|끝|종료|(?i:last|final|end|terminat)");
    let text = &sentence.clause.text;
    let names_it =
        text.contains(last) || last.starts_with('0') && regex!("(^|[^0-9])0([^0-9]|$)|zero").is_match(text);
    let has_a_range =
        !text.starts_with('(') && sentence.clause.claims.iter().any(|claim| claim.equalities().is_empty());
    let is_of_it = cue.is_match(text) && names_it && !has_a_range && !regex!("이며, [^이]").is_match(text);
    let goes_on = regex!("^(이 (입력|줄)은 처리하지|This line should not be)").is_match(text);
    whole_clause_if(is_of_it || goes_on, sentence)
}

fn sums(sentence: &Sentence) -> Vec<Proposal> {
    let is_read = sentence.are_claims_used
        && !sentence.clause.claims.is_empty()
        && has_a_rule(sentence, regex!(r"^sum\(|^[^ ]+\+[^ ]+ [=<]"));
    regex!("합[은이]")
        .find(sentence.text)
        .filter(|_| is_read)
        .map(Proposal::already_read)
        .into_iter()
        .collect()
}

fn spacing(sentence: &Sentence) -> Vec<Proposal> {
    let is_read = spacing_cue().is_match(&sentence.clause.text) && has_a_rule(sentence, regex!(r"\+\)\*"));
    whole_clause_if(is_read, sentence)
}

/// A legend says what each of a few values means, and a set or a pattern has those values.
fn meanings_of_values(sentence: &Sentence) -> Vec<Proposal> {
    let text = &sentence.clause.text;
    let says_more = regex!(
        "항상|반드시|적어도|최[대소]|하나[만이]|개[만씩이의]|개수|[^0-9]번|경우[는은] 없|입력만|보장|연속|[^넘크작]지 않(는다|습니다)[.]?$",
        "(?i:at (least|most)|exactly|never|always|guarantee|first|last|consecutive|adjacent|start|end|no two)"
    );
    let has_a_legend = |one: &Variable| {
        let has_few = |rule: &Rule| {
            rule.is_set_of(&one.name)
                || rule
                    .pattern_of(&one.name)
                    .is_some_and(|pattern| pattern.starts_with('[') && !regex!("[0aA]-").is_match(pattern))
                || rule.text == format!("0 <= {} <= 1", one.name)
        };
        let explained = kinds(one).into_iter().filter(|value| stands_in(text, value)).count();
        explained > 1 && sentence.known.iter().any(has_few)
    };
    let lists_a_set = |rule: &Rule| match rule.kind() {
        Some(WrittenKind::InSet(_, members)) => {
            members.len() > 1 && members.iter().all(|member| stands_in(text, member.text.trim_matches('"')))
        }
        _ => false,
    };
    let is_read = !says_more.is_match(text)
        && (sentence.context.input.variables.iter().any(has_a_legend)
            || sentence.known.iter().any(lists_a_set));
    whole_clause_if(is_read, sentence)
}

/// The layout has taken in `board는 N*N 크기의 2차원 배열이다`.
fn grid_size(sentence: &Sentence) -> Vec<Proposal> {
    let cue = regex!(
        r"(?:크기는 )?([A-Za-z0-9]+) ?[*x] ?([A-Za-z0-9]+) ?(?:크기[의인]?(?: 2차원 배열)?|이다|입니다)"
    );
    let is_its_size = |found: &regex::Captures| {
        sentence.named.iter().any(|one| {
            let columns = sentence.context.input.row_of(one).len().to_string();
            let mut lengths = one.lengths().chain([&columns]);
            (1..=2).all(|side| lengths.next().is_some_and(|length| length.eq_ignore_ascii_case(&found[side])))
        })
    };
    cue.captures_iter(sentence.text)
        .filter(is_its_size)
        .map(|found| Proposal::already_read(found.get_match()))
        .collect()
}

/// The fields of a time have taken in how it is written, and a date's rules that it is a real one.
fn calendar(sentence: &Sentence) -> Vec<Proposal> {
    let has_a_time = sentence.context.input.variables.iter().any(|one| one.clock_range.is_some());
    let time = regex!(
        "^.*24시간 ?(?:표기|형식|제)[가-힣 ]*|^잘못된 시각.*",
        r#"is (?:given )?in (?:the )?format "?(?i:hh:mm)[:sS]*"?"#
    )
    .find(sentence.text)
    .filter(|_| has_a_time);
    let date = regex!("^.*(?:실제로 있는 날|올바른 날짜|같은 날짜는).*").find(sentence.text);
    let date = date.filter(|_| !real_dates(sentence.context).is_empty());
    time.into_iter().chain(date).map(Proposal::already_read).collect()
}
