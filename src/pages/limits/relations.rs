//! Proposes rules between two things that a sentence names in words: `광고 시간은 영상 시간보다 짧다`.

use super::context::Context;
use super::proposal::{Proposal, Sentence};
use super::subject::stems;
use super::symbols::in_one_unit;
use crate::pages::variable::Variable;

/// Each wording, whose groups are its two sides, with the sign that it puts between them.
fn wordings() -> [(&'static regex::Regex, &'static str); 5] {
    const SIDES: &str = "^(?:단, |즉, )?(.+?)[은는] (?:항상 |[0-9]+ ?이상 )?((?:[^은는]|[가-힣]는 )+?)";
    [
        (regex!(format!("{SIDES}(?:보다 (?:항상 )?[작짧적]거나 같| 이[하내])")), "<="),
        (regex!(format!("{SIDES}보다 (?:항상 )?[크길많]거나 같")), ">="),
        (regex!(format!("{SIDES}보다 (?:항상 )?(?:[작짧적][다습게]|이?전[이입]|빠[르릅])")), "<"),
        (regex!(format!("{SIDES}보다 (?:항상 )?(?:[크길많][다습게]|[큽깁]니)")), ">"),
        (regex!(format!("{SIDES}[이가] 아[니닙]"), "^(.+)이면서 동시에 (.+)인 [가-힣]+[은는] 없"), "!="),
    ]
}

pub fn proposals(sentence: &Sentence) -> Vec<Proposal> {
    let Sentence { context, clause, text, .. } = *sentence;
    if !clause.is_promised() {
        return Vec::new();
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
    let Some(other) = meant(context, other) else { return Vec::new() };
    let rule = |subject: &str| {
        let one = meant(context, subject)?;
        match (one.is_repeated && other.is_repeated, sign) {
            _ if one.term == other.term => None,
            (true, "!=") => Some(format!("disjoint({}, {})", one.term, other.term)),
            _ => Some(format!("{} {sign} {}", one.term, other.term)),
        }
    };
    let rules: Option<Vec<String>> = regex!("[과와] ").split(subjects).map(rule).collect();
    let proposal = |rules| Proposal {
        alternatives: vec![sentence.rules(true, rules)],
        words: found.get_match().range(),
        reads_claims: false,
    };
    rules.map(proposal).into_iter().collect()
}

struct Thing {
    /// In the notation.
    term: String,
    is_repeated: bool,
}

/// The line or parameter that the words name, or whose introduction has more of them than any other's.
fn meant(context: Context, words: &str) -> Option<Thing> {
    let (named, stems) = (context.named_in(words), stems(words));
    let points = |one: &Variable| {
        let is_named = named.iter().any(|&at| context.input.variables[at].name == one.name);
        let told = format!("{} {}", one.noun, if context.input.is_function { &one.introduction } else { "" });
        10 * usize::from(is_named) + stems.iter().filter(|stem| told.contains(**stem)).count()
    };
    let values = || context.input.variables.iter().filter(|one| !one.is_size || !one.symbols.is_empty());
    let most = values().map(points).max().filter(|&most| most > 0)?;
    let best: Vec<&Variable> = values().filter(|one| points(one) == most).collect();
    let (term, is_repeated) = match best[..] {
        [list] if list.is_array && words.ends_with("개수") => (list.dimensions[0].clone(), false),
        [one] if !one.seen.is_text => (one.name.clone(), one.is_repeated()),
        _ => (in_one_unit(&best)?, best[0].is_repeated()),
    };
    Some(Thing { term, is_repeated })
}
