//! Proposes the rules on single values: a multiple, a power, values that differ.

use super::arithmetic::{power_cue, translated};
use super::glossary;
use super::proposal::{Proposal, Sentence, each_pair};
use super::sets;
use super::symbols::mentioned;
use crate::pages::rule::Rule;
use crate::pages::statement::{Claim, SYMBOL, Section, as_a_length, expressions, symbols_before};
use crate::pages::text::{first_group, number};
use crate::pages::variable::Variable;

pub fn proposals(sentence: &Sentence) -> Vec<Proposal> {
    let kinds = [
        among,
        multiples,
        no_multiples,
        coprime,
        powers,
        unequal_pairs,
        different_values,
        different_on_a_line,
        excluded,
        equal_lengths,
        one_of_a_kind,
        multiple_of_the_last,
        conditions,
    ];
    kinds.into_iter().flat_map(|kind| kind(sentence)).collect()
}

fn among(sentence: &Sentence) -> Vec<Proposal> {
    let found = sets::among_cue().find(sentence.text).filter(|_| sentence.clause.section != Section::Story);
    let rules =
        || sets::said_among(sentence.context, sentence.clause).into_iter().map(|(_, rule)| rule).collect();
    found.map(|found| sentence.proposal(found.range(), true, rules())).into_iter().collect()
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
        r"(?:은|는|is|are|며,|이하[인의]) (?:항상 |always |all |both |an? )?(?:짝수|even|(홀수|odd)|([0-9]+|{SYMBOL})의 (?:배수|(약수))|(?:multiples? of|divisible by) ([0-9]+|{SYMBOL}))(?: (?:number|integer)(?: |$)?)?(?:개?이다|개?입니다|이[고며]|로만? 주어| ?[().,;]| ?$|between|in the| and )"
    ));
    let mut proposals = Vec::new();
    for found in multiple.captures_iter(sentence.text).filter(|_| sentence.clause.is_promised()) {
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
        if let Some(set) = sentence.known.iter().find(|rule| rule.text.starts_with(&format!("{name} in {{")))
        {
            return Some(set.text.clone());
        }
        let ends = regex!(r"^[^ ]+ <=? (.+) <=? ([^ ]+)$");
        let (range_rule, range) = sentence
            .known
            .iter()
            .filter_map(|rule| Some((rule, ends.captures(&rule.text)?)))
            .find(|(_, range)| range[1].split(", ").any(|one| one == name))?;
        let most = Rule::sure(range[2].replace(',', ""))
            .constant()
            .filter(|_| range_rule.doubt.as_ref().is_none_or(|_| range[2].contains('^')))?;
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

/// `(a, b) ≠ (c, d)`.
fn unequal_pairs(sentence: &Sentence) -> Vec<Proposal> {
    let pair = regex!(r"[(\[] ?(W), ?(W) ?[)\]] ?≠ ?[(\[] ?(W), ?(W) ?[)\]]".replace('W', "[A-Za-z_0-9]+"));
    let proposal = |found: regex::Captures| {
        let side = |at: usize| Some(translated(sentence.context, &found[at], None)?.text);
        let rule = format!("{} != {} or {} != {}", side(1)?, side(3)?, side(2)?, side(4)?);
        (side(1) != side(3) && side(1) != side(4))
            .then(|| sentence.proposal(found.get_match().range(), false, vec![rule]))
    };
    pair.captures_iter(sentence.text).filter_map(proposal).collect()
}

/// Single values, or the columns of one row, that all differ.
fn different_values(sentence: &Sentence) -> Vec<Proposal> {
    let Sentence { context, text, named, .. } = sentence;
    let cue = regex!(
        "(?:are (?:all |pairwise )*(?:distinct|different)|have different values)|(?:[은는]|[며고],|각기) (?:모두|서로) 다[르른릅름]|^두 수[가는] (?:같은 경우는 없|같지 않)",
        "(?:two|three|four|서로 다른 [두세네]) (?:distinct |different |개의 )?(?:integers|정수|자연수|수) ([A-Za-z].*)",
    );
    let is_single = |one: &&Variable| !one.is_repeated() || !one.is_array && one.group == named[0].group;
    let is_said =
        |found: &regex::Captures| found.get(1).is_none() || regex!("^[^ ]+ di|^서로").is_match(&found[0]);
    let Some(found) = cue
        .captures(text)
        .filter(is_said)
        .filter(|_| named.iter().all(is_single) || text.contains("two distinct"))
    else {
        return Vec::new();
    };
    let symbols = match found.get(1) {
        Some(list) => symbols_before(&format!(
            "{}은 ",
            regex!(format!(r"^{SYMBOL}(?:(?:,? and |, ?|[과와] ){SYMBOL})*"))
                .find(list.as_str())
                .map_or("", |list| list.as_str())
        )),
        None => symbols_before(&text[..found.get_match().end()]),
    };
    let meant = symbols.iter().map(|symbol| mentioned(context.input, symbol)).filter(|all| all.len() == 1);
    let mut singles: Vec<&str> = meant.map(|all| context.input.variables[all[0]].name.as_str()).collect();
    if singles.len() < 2 && found.get(1).is_none() {
        let topics =
            regex!("[은는] ").find_iter(text).filter(|topic| topic.start() <= found.get_match().start());
        let in_words = topics.filter_map(|topic| glossary::subjects(*context, &text[..topic.end()])).last();
        singles =
            in_words.into_iter().flatten().map(|at| context.input.variables[at].name.as_str()).collect();
    }
    // `세 점수는 모두 다르다` can only mean the whole input, if that is a few single values.
    let is_of_all = singles.is_empty()
        && named.is_empty()
        && sentence.clause.section != Section::Story
        && !regex!("point|coordinate|cell|position|점이|점은|좌표").is_match(text)
        && context.input.variables.iter().all(Variable::is_single_number);
    if is_of_all {
        singles =
            context.input.variables.iter().filter(|one| !one.is_size).map(|one| one.name.as_str()).collect();
    }
    let pairs = each_pair(&singles).map(|(one, other)| format!("{one} != {other}"));
    pairs.map(|rule| sentence.proposal(found.get_match().range(), is_of_all, vec![rule])).collect()
}

/// `서로 다른 두 사건의 번호가 주어진다` is about the first values of the line that it brings in.
fn different_on_a_line(sentence: &Sentence) -> Vec<Proposal> {
    let Sentence { context, clause, text, .. } = *sentence;
    let cue = regex!(
        "서로 다른 (?:[가-힣]+ )?([두세네2-4])(?: ?개의)? [^.]*주어(?:[진집]|지[고며는])",
        "(two|three|four) (?:distinct|different) "
    );
    let Some(found) = cue.captures(text).filter(|_| clause.part.is_some()) else { return Vec::new() };
    let count = first_group(&found).and_then(number).unwrap_or(2);
    let line = context.input.variables.iter().filter(|one| one.part == clause.part && !one.is_size);
    let line: Vec<&Variable> = line.collect();
    let is_plain = |one: &&Variable| !one.is_array && one.group == line[0].group && !one.seen.is_text;
    let Some(values) = line.get(..count).filter(|values| values.iter().all(is_plain)) else {
        return Vec::new();
    };
    let rules = each_pair(values).map(|(one, other)| format!("{} != {}", one.name, other.name)).collect();
    let is_whole_line = line.len() == count;
    let is_named = sentence.named.len() >= count && !is_whole_line;
    let alternatives = if is_named { Vec::new() } else { vec![sentence.rules(!is_whole_line, rules)] };
    vec![Proposal { alternatives, words: found.get_match().range(), reads_claims: false }]
}

/// `y좌표가 0인 경우는 없다`, `종이에 0은 적혀 있지 않다`: a value that some number never has.
fn excluded(sentence: &Sentence) -> Vec<Proposal> {
    let Sentence { context, clause, text, .. } = *sentence;
    let cue = regex!(
        "(?:^|[^0-9A-Za-z=])(-?[0-9]+)(?:(?:인|이 (?:들어오|주어지|나오)는) 경우[는가] 없|[은는] (?:적혀|들어|입력으로|주어)[가-힣 ]*지 않)"
    );
    let Some(found) = cue.captures(text).filter(|_| clause.section != Section::Story) else {
        return Vec::new();
    };
    let numbers = || context.input.variables.iter().filter(|one| !one.seen.is_text && !one.is_size);
    let before = &text[..found.get_match().start()];
    let named = context.named_in(before.rsplit([',', '.']).next().unwrap_or(before));
    let subject = match (&named[..], &numbers().collect::<Vec<_>>()[..]) {
        _ if regex!("길이|개수|합|답").is_match(before) => return Vec::new(),
        (&[only], _) => &context.input.variables[only],
        ([], &[only]) => only,
        _ => return Vec::new(),
    };
    vec![sentence.proposal(
        found.get_match().range(),
        true,
        vec![format!("{} != {}", subject.name, &found[1])],
    )]
}

/// `두 단어의 길이는 같다`, where the input has two single texts.
fn equal_lengths(sentence: &Sentence) -> Vec<Proposal> {
    let cue = regex!(
        "(?:둘|두 [가-힣]+)의 길이[는가] (?:서로 |항상 )?같|(?i:(?:of|have) (?:the same|equal) length)"
    );
    let texts: Vec<&Variable> =
        sentence.context.input.variables.iter().filter(|one| one.is_free_text()).collect();
    match (cue.find(sentence.text).filter(|_| sentence.clause.is_promised()), &texts[..]) {
        (Some(found), [one, other]) if one.dimensions == other.dimensions && !one.is_array => {
            vec![sentence.proposal(
                found.range(),
                false,
                vec![format!("{} == {}", one.measure(), other.measure())],
            )]
        }
        _ => Vec::new(),
    }
}

/// "At least one of the numbers is positive" and "A contains an even number" are about a list's sum.
fn one_of_a_kind(sentence: &Sentence) -> Vec<Proposal> {
    let cue = regex!(
        "(?:(?i:at least one)|적어도 하나[의는])[^,]*?(?:(greater than (?:zero|0)|positive|0보다 크)|(even |짝수)|(odd |홀수))"
    );
    let Some(found) = cue.captures(&sentence.clause.text).filter(|_| sentence.clause.is_promised()) else {
        return Vec::new();
    };
    let rule = |row: &Vec<&Variable>| match row[..] {
        [Variable { name, seen, dimensions, .. }] if !seen.is_text && dimensions.len() == 1 => {
            match found.get(1) {
                Some(_) => (seen.range().0 >= 0).then(|| format!("sum({name}) >= 1")),
                None if found.get(2).is_some() => Some(format!("sum({name} % 2) < {}", dimensions[0])),
                None => Some(format!("sum({name} % 2) >= 1")),
            }
        }
        _ => None,
    };
    vec![sentence.proposal(
        found.get_match().range(),
        true,
        sentence.rows.iter().filter_map(rule).take(1).collect(),
    )]
}

/// `A[i+1] is a multiple of A_i`.
fn multiple_of_the_last(sentence: &Sentence) -> Vec<Proposal> {
    let cue = regex!(r"\[i\+1\] is a multiple of [A-Za-z]|i[은는] [A-Za-z]_?\[?i-1\]?의 배수");
    let found = cue.find(&sentence.clause.text).filter(|_| sentence.clause.is_promised());
    let rules = || sentence.named.iter().map(|one| format!("{0} % prev({0}) == 0", one.name)).collect();
    found.map(|found| sentence.proposal(found.range(), true, rules())).into_iter().collect()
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
        Claim::Chain { .. } => None,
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
