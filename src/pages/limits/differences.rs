//! Proposes that a few values differ from each other, or from some number.

use super::arithmetic::translated;
use super::glossary;
use super::proposal::{Proposal, Sentence, each_pair};
use super::symbols::mentioned;
use crate::pages::statement::{SYMBOL, Section, symbols_before};
use crate::pages::text::{first_group, number};
use crate::pages::variable::Variable;

pub fn proposals(sentence: &Sentence) -> Vec<Proposal> {
    [unequal_pairs, different_values, different_on_a_line, excluded]
        .into_iter()
        .flat_map(|kind| kind(sentence))
        .collect()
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
