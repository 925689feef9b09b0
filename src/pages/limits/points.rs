//! Proposes that a few points differ, where each is two of the input's values: `(x1, y1)` and `(x2, y2)`.

use super::proposal::{Proposal, Sentence, each_pair};
use crate::pages::variable::Variable;

/// With more, the rules would fill a screen.
const MAX_POINTS: usize = 4;

pub fn proposal(sentence: &Sentence) -> Option<Proposal> {
    let cue = regex!(
        "(?:좌표|위치|칸|점|목적지|도착지)[은는이가] (?:모두 |항상 )?(?:서로 다[르른릅]|다르[게다]|같은 경우는 없)|선(?:분)?의 길이는 0보다 크",
        r"(?i:(?:points|cells|positions|\)) [A-Za-z, ]*are (?:all |pairwise )?(?:distinct|different)|(?:do|does) not coincide|occupy different|no two [a-z]+ are (?:on|at) the same)",
    );
    let found = cue.find(&sentence.clause.text).filter(|_| sentence.clause.is_promised())?;
    let variables = &sentence.context.input.variables;
    let is_of_a_row = regex!("선(분)?의 길이|각 [가-힣]+의").is_match(sentence.text);
    let points: Vec<&[Variable]> = (variables.chunk_by(|one, next| one.group == next.group))
        .filter(|line| !line[0].is_repeated() || is_of_a_row)
        .flat_map(|line| line.windows(2).filter(|two| is_a_point([&two[0], &two[1]])))
        .collect();
    // A line that has two points is a segment.
    let is_a_pair = |one: &[Variable], other: &[Variable]| !is_of_a_row || one[0].group == other[0].group;
    let rules: Vec<String> = each_pair(&points)
        .filter(|(one, other)| is_a_pair(one, other))
        .map(|(one, other)| {
            format!("{} != {} or {} != {}", one[0].name, other[0].name, one[1].name, other[1].name)
        })
        .collect();
    // Where a list has points too, those are meant.
    let has_others =
        !is_of_a_row && sentence.named.is_empty() && sentence.rows.iter().any(|row| row.len() > 1);
    (!rules.is_empty() && points.len() <= MAX_POINTS && !has_others).then(|| Proposal {
        alternatives: vec![sentence.rules(true, rules)],
        words: found.range(),
        reads_claims: true,
    })
}

/// Whether two names differ as a column's and a row's do: `x1` and `y1`, `Sr` and `Sc`.
pub fn is_a_point(two: [&Variable; 2]) -> bool {
    let [one, other] = [0, 1].map(|at| two[at].name.to_lowercase());
    let is_renamed = |(from, to): &(&str, &str)| one != other && one.replacen(from, to, 1) == other;
    two.iter().all(|one| !one.seen.is_text && !one.is_array)
        && [("x", "y"), ("r", "c"), ("i", "j")].iter().any(is_renamed)
}
