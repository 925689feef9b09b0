//! Proposes the rules on what divides a number: a multiple, a power, two that are coprime.

use super::arithmetic::{power_cue, translated};
use super::proposal::{Proposal, Sentence};
use crate::pages::rule::Rule;
use crate::pages::statement::{SYMBOL, as_a_length, expressions, symbols_before};
use crate::pages::text::first_group;
use crate::pages::variable::Variable;

pub fn proposals(sentence: &Sentence) -> Vec<Proposal> {
    [multiples, no_multiples, coprime, powers, multiple_of_the_last]
        .into_iter()
        .flat_map(|kind| kind(sentence))
        .collect()
}

/// What stands before the verb that ends at `end`, in the notation. With no symbol, the one number that it can be.
fn subjects(sentence: &Sentence, end: usize) -> Vec<String> {
    let (context, words) = (sentence.context, sentence.text[..end].trim_end_matches(','));
    let is_a_subject = |at: &std::ops::Range<usize>| {
        words[at.clone()].contains(['+', '*']) && regex!("^(은|는| is) ").is_match(&words[at.end..])
    };
    let mut symbols = expressions(words)
        .into_iter()
        .rfind(is_a_subject)
        .map_or_else(|| symbols_before(words), |at| vec![words[at].into()]);
    if regex!("길이는 [^은는]*$").is_match(words) {
        symbols = symbols.iter().map(|symbol| as_a_length(symbol)).collect();
    }
    let is_of_a_length = regex!("길이[는가] |^The (length |len[(])").is_match(words)
        && context.input.variables.iter().any(|one| one.seen.is_text);
    let numbers: Vec<&Variable> = context
        .input
        .variables
        .iter()
        .filter(|one| !one.is_size && one.seen.is_text == is_of_a_length)
        .collect();
    match (
        symbols.iter().filter_map(|symbol| translated(context, symbol, None)).collect::<Vec<Rule>>(),
        &numbers[..],
    ) {
        (terms, [only]) if terms.is_empty() => vec![only.measure()],
        (terms, _) => terms.into_iter().map(|term| term.text).collect(),
    }
}

fn multiples(sentence: &Sentence) -> Vec<Proposal> {
    let multiple = regex!(format!(
        r"(?:은|는|is|are|며,|이하[인의]) (?:항상 |always |all |both |an? )?(?:짝수|even|(홀수|odd)|([0-9]+|{SYMBOL})(?:의 (?:배수|(약수))|원? 단위로?)|(?:multiples? of|divisible by) ([0-9]+|{SYMBOL}))(?: (?:number|integer)s?(?: |$)?)?(?:개?이다|개?입니다|이[고며]|로만? 주어| ?[().,;]| ?$|between|in the| and )"
    ));
    let mut proposals = Vec::new();
    // A story says of many values that they are even, so there it must be one of the input's.
    let is_of_the_input =
        sentence.clause.is_promised() || sentence.named.iter().any(|one| one.is_single_number());
    for found in multiple.captures_iter(sentence.text).filter(|_| is_of_the_input) {
        let other = found.get(2).or(found.get(4)).map_or("2", |number| number.as_str());
        let Some(other) = translated(sentence.context, other, None) else { continue };
        for own in subjects(sentence, found.get_match().end()) {
            let own = if own.contains(['+', '-']) { format!("({own})") } else { own };
            let [whole, part] =
                if found.get(3).is_some() { [&other.text, &own] } else { [&own, &other.text] };
            let rule = format!("{whole} % {part} == {}", u8::from(found.get(1).is_some()));
            proposals.push(sentence.proposal(
                found.get_match().range(),
                sentence.named.is_empty(),
                vec![rule],
            ));
        }
    }
    proposals
}

/// `N은 100의 배수가 아니다`, `2와 5로 나누어 떨어지지 않는 정수 n`.
fn no_multiples(sentence: &Sentence) -> Vec<Proposal> {
    let cue = regex!(
        "([0-9]+)의 배수가 아[니닙]",
        "([0-9]+(?:[과와] [0-9]+)?)으?로 나누어 ?떨어지지 않[는습]",
        "(?:is|are) not (?:divisible by|a multiple of|multiples of) ([0-9]+)",
    );
    let Some(found) = cue.captures(sentence.text) else { return Vec::new() };
    let divisors = regex!("[0-9]+").find_iter(first_group(&found).unwrap_or(""));
    let subjects = subjects(sentence, found.get_match().end());
    let rules =
        divisors.flat_map(|by| subjects.iter().map(move |own| format!("{own} % {} != 0", by.as_str())));
    let rules = sentence.rules(sentence.named.is_empty(), rules.collect());
    let alternatives = (!rules.is_empty()).then_some(rules).into_iter().collect();
    vec![Proposal { alternatives, words: found.get_match().range(), reads_claims: false }]
}

/// "A and B are coprime", "the fraction p/q is irreducible".
fn coprime(sentence: &Sentence) -> Vec<Proposal> {
    let cue = regex!("서로 ?소(?:이|입|임)|기약 ?분수|(?i:co-?prime|relatively prime|irreducible)");
    let Some(found) = cue.find(sentence.text).filter(|_| sentence.clause.is_promised()) else {
        return Vec::new();
    };
    let is_meant = |one: &&Variable| match sentence.named.len() {
        0 => !one.is_size,
        _ => sentence.named.iter().any(|named| named.name == one.name),
    };
    let numbers: Vec<&Variable> = sentence.context.input.variables.iter().filter(is_meant).collect();
    let [one, other] = numbers[..] else { return Vec::new() };
    let rule = format!("gcd({}, {}) == 1", one.name, other.name);
    vec![sentence.proposal(found.range(), sentence.named.is_empty(), vec![rule])]
}

/// A power is one of a few values, which its range cuts short.
fn powers(sentence: &Sentence) -> Vec<Proposal> {
    let Some(found) = power_cue().captures(sentence.text).filter(|_| sentence.clause.is_promised()) else {
        return Vec::new();
    };
    let base: i64 = first_group(&found).and_then(|base| base.parse().ok()).unwrap_or(2);
    let rule = |name: String| {
        if let Some(set) = sentence.known.iter().find(|rule| rule.is_set_of(&name)) {
            return Some(set.text.clone());
        }
        let (range, ends) = sentence.known.iter().find_map(|rule| Some((rule, rule.range_of(&name)?)))?;
        let is_stated = range.doubt.is_none() || ends.high.contains('^');
        let most = Rule::sure(ends.high.replace(',', "")).constant().filter(|_| is_stated)?;
        let powers = std::iter::successors(Some(1_i64), |power| power.checked_mul(base))
            .take_while(|&power| i128::from(power) <= most);
        Some(format!(
            "{name} in {{{}}}",
            powers.map(|power| power.to_string()).collect::<Vec<_>>().join(", ")
        ))
    };
    let rules = subjects(sentence, found.get_match().start());
    let rules = rules
        .into_iter()
        .chain(sentence.named.first().map(|one| one.name.clone()))
        .take(sentence.named.len().max(1))
        .filter_map(rule);
    rules.map(|rule| sentence.proposal(0..sentence.text.len(), true, vec![rule])).collect()
}

/// `A[i+1] is a multiple of A_i`.
fn multiple_of_the_last(sentence: &Sentence) -> Vec<Proposal> {
    let cue = regex!(r"\[i\+1\] is a multiple of [A-Za-z]|i[은는] [A-Za-z]_?\[?i-1\]?의 배수");
    let found = cue.find(&sentence.clause.text).filter(|_| sentence.clause.is_promised());
    let rules = || sentence.named.iter().map(|one| format!("{0} % prev({0}) == 0", one.name)).collect();
    found.map(|found| sentence.proposal(found.range(), true, rules())).into_iter().collect()
}
