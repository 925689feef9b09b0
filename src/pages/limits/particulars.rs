//! Proposes the rules of a wording each: "among", "equally long", "at least one", "if".

use super::arithmetic::translated;
use super::chains::{character, written_chain};
use super::proposal::{Proposal, Sentence};
use super::sets;
use crate::pages::rule::Rule;
use crate::pages::statement::{Claim, SYMBOL, Section};
use crate::pages::variable::Variable;

pub fn proposals(sentence: &Sentence) -> Vec<Proposal> {
    let kinds = [among, equal_lengths, one_of_a_kind, conditions, characters];
    kinds.into_iter().flat_map(|kind| kind(sentence)).collect()
}

fn among(sentence: &Sentence) -> Vec<Proposal> {
    let found = sets::among_cue().find(sentence.text).filter(|_| sentence.clause.section != Section::Story);
    let rules =
        || sets::said_among(sentence.context, sentence.clause).into_iter().map(|(_, rule)| rule).collect();
    found.map(|found| sentence.proposal(found.range(), true, rules())).into_iter().collect()
}

/// `두 단어의 길이는 같다`, where the input has just those texts.
fn equal_lengths(sentence: &Sentence) -> Vec<Proposal> {
    let cue = regex!(
        "(?:둘|두 [가-힣]+)의 길이[는가] (?:서로 |항상 )?같|같은 길이의 문자열|(?i:(?:of|have) (?:the same|equal) length|equals the (?:number of letters|length)|(?:their lengths|lengths of (?:the )?two strings) are equal)"
    );
    let texts: Vec<&Variable> =
        sentence.context.input.variables.iter().filter(|one| one.is_free_text()).collect();
    match (cue.find(sentence.text).filter(|_| sentence.clause.is_promised()), &texts[..]) {
        (Some(found), [one, others @ ..])
            if (others.len() == 1 || sentence.text.contains("three"))
                && others.iter().all(|other| one.dimensions == other.dimensions)
                && !one.is_array =>
        {
            let rule = |other: &&Variable| format!("{} == {}", one.measure(), other.measure());
            others.iter().map(|other| sentence.proposal(found.range(), false, vec![rule(other)])).collect()
        }
        _ => Vec::new(),
    }
}

/// "At least one of the numbers is positive" and "A contains an even number" are about a list's sum, or count a value.
fn one_of_a_kind(sentence: &Sentence) -> Vec<Proposal> {
    let cue = regex!(
        "(?:(?i:at least one)|적어도 하나[의는])[^,]*?(?:(greater than (?:zero|0)|positive|non-?zero|0보다 크)|(even |짝수)|(odd |홀수)|(?:where|such that) [A-Za-z]+\\[i\\] ?= ?([0-9]+)\\.?$)"
    );
    let Some(found) = cue.captures(&sentence.clause.text).filter(|_| sentence.clause.is_promised()) else {
        return Vec::new();
    };
    let rule = |row: &Vec<&Variable>| match row[..] {
        [Variable { name, seen, dimensions, .. }] if !seen.is_text && dimensions.len() == 1 => {
            match found.get(1) {
                Some(_) => (seen.range().0 >= 0).then(|| format!("sum({name}) >= 1")),
                None if let Some(value) = found.get(4) => {
                    Some(format!("count({name}, {}) >= 1", value.as_str()))
                }
                None if found.get(2).is_some() => Some(format!("sum({name} % 2) < {}", dimensions[0])),
                None => Some(format!("sum({name} % 2) >= 1")),
            }
        }
        _ => None,
    };
    let rules = sentence.rows.iter().filter_map(rule).take(1).collect();
    let is_a_value = found.get(4).is_some();
    let words = if is_a_value { 0..found.get_match().end() } else { found.get_match().range() };
    vec![Proposal { reads_claims: is_a_value, ..sentence.proposal(words, !is_a_value, rules) }]
}

/// `s[0] = '('` and "S_1 is U".
fn characters(sentence: &Sentence) -> Vec<Proposal> {
    let cue = regex!(format!(r#"(?:^| and )({SYMBOL}) ?(=|≠|is) ?(?:['"]([!-~])['"]|([A-Z])\.?$)"#));
    let proposal = |found: regex::Captures| {
        let sign = if &found[2] == "≠" { "!=" } else { "==" };
        let rule = character(sentence.context, &found[1], sign, found.get(3).or(found.get(4))?.as_str())?;
        Some(sentence.proposal(found.get_match().range(), false, vec![rule.text]))
    };
    let is_plain =
        sentence.clause.section == Section::Limits && !regex!(" or |(?i:if) ").is_match(sentence.text);
    cue.captures_iter(sentence.text).filter(|_| is_plain).filter_map(proposal).collect()
}

/// "If t = 1, then 1 ≤ x ≤ N" holds in the rows where t is 1.
fn conditions(sentence: &Sentence) -> Vec<Proposal> {
    let Sentence { context, clause, .. } = sentence;
    let cue = regex!(format!(r"^(?:If )?({SYMBOL}) ?([=≠]) ?([0-9]+)(?:, then|,| ⇒|이면|인 경우)"));
    let Some(found) = cue.captures(sentence.text).filter(|_| clause.section != Section::Story) else {
        return Vec::new();
    };
    let term = |written: &str| Some(translated(*context, written, None)?.text);
    let rule = |claim: &Claim| match claim {
        Claim::Equal([one, other]) => Some(format!("{} == {}", term(one)?, term(other)?)),
        Claim::Span(span) => {
            let sign = |is_strict| if is_strict { "<" } else { "<=" };
            let ([symbol], low, high) = (&span.symbols[..], span.low.as_ref()?, span.high.as_ref()?) else {
                return None;
            };
            Some(format!(
                "{} {} {} {} {}",
                term(&low.value)?,
                sign(low.is_strict),
                term(symbol)?,
                sign(high.is_strict),
                term(&high.value)?
            ))
        }
        Claim::Chain { sides, signs } => Some(written_chain(*context, sides, signs, None)?.text),
    };
    let otherwise = term(&found[1])
        .map(|name| format!("{name} {} {}", if &found[2] == "=" { "!=" } else { "==" }, &found[3]));
    let rules: Option<Vec<String>> = clause
        .claims
        .iter()
        .skip(1)
        .map(|claim| Some(format!("{} or {}", otherwise.as_ref()?, rule(claim)?)))
        .collect();
    let proposal = |rules: Vec<String>| Proposal {
        alternatives: vec![rules.into_iter().map(Rule::sure).collect()],
        words: found.get_match().range(),
        reads_claims: true,
    };
    rules.filter(|rules| !rules.is_empty()).map(proposal).into_iter().collect()
}
