//! Proposes rules between two things that a sentence names in words: `광고 시간은 영상 시간보다 짧다`.

use super::glossary::thing;
use super::proposal::{Proposal, Sentence};
use crate::pages::statement::items;

/// Each wording, whose groups are its two sides, with the sign that it puts between them.
fn wordings() -> [(&'static regex::Regex, &'static str); 5] {
    const SIDES: &str = "^(?:단, |즉, )?(.+?)[은는] (?:항상 |[0-9]+ ?이상 )?((?:[^은는,]|[가-힣]는 )+?)";
    [
        (regex!(format!("{SIDES}(?:보다 (?:항상 )?[작짧적]거나 같| 이[하내])")), "<="),
        (regex!(format!("{SIDES}보다 (?:항상 )?[크길많]거나 같")), ">="),
        (regex!(format!("{SIDES}보다 (?:항상 )?(?:[작짧적][다습게]|이?전[이입]|빠[르릅]|앞[선섭])")), "<"),
        (regex!(format!("{SIDES}보다 (?:항상 )?(?:[크길많][다습게]|[큽깁]니)")), ">"),
        (regex!(format!("{SIDES}[이가] 아[니닙]"), "^(.+)이면서 동시에 (.+)인 [가-힣]+[은는] 없"), "!="),
    ]
}

pub fn proposals(sentence: &Sentence) -> Vec<Proposal> {
    let Sentence { context, clause, text, .. } = *sentence;
    if !clause.is_promised() {
        return Vec::new();
    }
    if let Some(proposal) = remainders(sentence) {
        return vec![proposal];
    }
    let found = wordings().into_iter().find_map(|(wording, sign)| Some((wording.captures(text)?, sign)));
    let Some((found, sign)) = found else { return Vec::new() };
    let [subjects, other] = found.iter().skip(1).flatten().map(|side| side.as_str()).collect::<Vec<_>>()[..]
    else {
        return Vec::new();
    };
    // A bound that is a symbol or a number has been read as a range.
    if regex!("[0-9A-Za-z]").is_match(other) && !clause.claims.is_empty() {
        return Vec::new();
    }
    let Some(other) = thing(context, other) else { return Vec::new() };
    let rule = |subject: &str| {
        let one = thing(context, subject)?;
        match (one.is_repeated && other.is_repeated, sign) {
            _ if one.term == other.term => None,
            (true, "!=") => Some(format!("disjoint({}, {})", one.term, other.term)),
            _ => Some(format!("{} {sign} {}", one.term, other.term)),
        }
    };
    let rules: Option<Vec<String>> = items(subjects).into_iter().map(rule).collect();
    let proposal = |rules| Proposal {
        alternatives: vec![sentence.rules(true, rules)],
        words: found.get_match().range(),
        reads_claims: false,
    };
    rules.map(proposal).into_iter().collect()
}

/// `시각을 100으로 나눈 나머지는 59 이하`.
fn remainders(sentence: &Sentence) -> Option<Proposal> {
    let found = regex!("^(.+)[을를] ([0-9]+)으?로 나눈 나머지는 (?:항상 )?([0-9]+)( 이하|[이입])")
        .captures(sentence.text)?;
    let sign = if &found[4] == " 이하" { "<=" } else { "==" };
    let subjects = items(&found[1]);
    let lists: Vec<String> = sentence.rows.iter().flatten().map(|one| one.name.clone()).collect();
    let terms = match subjects.len() > 1 && subjects.len() == lists.len() {
        true => lists,
        false => {
            subjects.into_iter().map(|one| Some(thing(sentence.context, one)?.term)).collect::<Option<_>>()?
        }
    };
    let rules = terms.iter().map(|term| format!("{term} % {} {sign} {}", &found[2], &found[3])).collect();
    Some(Proposal {
        alternatives: vec![sentence.rules(true, rules)],
        words: found.get_match().range(),
        reads_claims: true,
    })
}
