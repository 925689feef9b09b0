//! What "all different" may mean for one row: its values, some of its columns, or its edges either way round.

use super::meanings::{Target, names};
use super::observed::ends;
use crate::pages::variable::Variable;

/// As in `서로 다른 두 수 a와 b`, which is about the two ends of one row.
pub const TWO_THAT_DIFFER: &str = "서로 다른 (두 [가-힣 ]*[A-Za-z][와과,]|[가-힣 ]*번호 두 개)";

pub fn distinct(Target { context, row, named, text, sentence }: &Target) -> Vec<Vec<String>> {
    let rule = |variables: &[&Variable]| vec![format!("distinct({})", names(variables))];
    // What stands once in a grid is a character, and not a row.
    let is_about_cells = row[0].exact_length.is_some() && regex!("칸|위치|once").is_match(text)
        || row[0].seen.is_text && regex!(r#"(['"][!-~]+['"]|(^| )[A-Z#.*])[은는이가과와] "#).is_match(text);
    let others: Vec<&Variable> = context
        .named_in(text)
        .iter()
        .map(|&index| &context.input.variables[index])
        .filter(|one| !one.is_size)
        .collect();
    let is_about_others = named.is_empty()
        && (others.len() > 1 || others.iter().any(|one| !one.is_single_number()))
        || row.len() > 1 && named.len() != 1 && regex!("permutation|순열").is_match(text);
    // No rule can say that the characters of one text differ.
    let is_about_characters =
        regex!("같은 (알파벳|문자|글자)[이가]|문자열이며, |(letters|characters) (in|of|are)|(distinct|different|unique|same) ([A-Za-z]+ ){0,2}(letter|character|digit|alphabet)|(letter|character)s? (appear|occur)").is_match(text)
            && if row[0].seen.is_text { row[0].seen.range().1 > 1 } else { named.is_empty() };
    // As in `(u_i, v_i) ≠ (v_j, u_j)`.
    let mut pairs = regex!(r"\(([A-Za-z])[^()]*\) ?≠ ?\(([A-Za-z])").captures_iter(text);
    let is_undirected = pairs.any(|found| found[1] != found[2]);
    let is_about_its_ends = regex!(
        "[와과] .{0,24}[은는] (.{0,20} )?서로 다|[와과] .{0,12}[이가] 같은 경우|두 .{0,8}번호",
        TWO_THAT_DIFFER
    )
    .is_match(text)
        || named.len() > 1
            && regex!("^[^()]* and [^ ()]+ are (all |pairwise )*di", "며, (각기 )?서로 다").is_match(text);
    // Nor can one say that the values of each row differ.
    let is_about_a_row = row[0].dimensions.len() > 1
        && regex!(r"\[i\]([^\[]|$)").is_match(sentence)
        && context.input.is_function;
    let clock: Vec<&Variable> = row.iter().copied().filter(|one| one.clock_range.is_some()).collect();
    // Neither a pair that is picked, nor how things are numbered, nor neighbours say that values differ.
    let is_of_something_else = regex!(
        "서로 다른 [가-힣 ]{0,3}(두|[2-3]개)[^,]*$|번호[가는를] .*(매겨|부여)|연속|인접",
        "(?i:adjacent|consecutive|no three|same (line|row|col)|path|two distinct|distinct (indices|positions)|(largest|smallest|maximum|minimum) [a-z ]* is unique|number of (distinct|unique)|unique (weight|seq|cand)|same (group|comp|[a-z]+ (with|as) ))",
    )
    .is_match(text) && !regex!("최대|많아|겹치|같은").is_match(text);
    // A column may be named by its noun, as 크기 names the z of `크기 z`.
    let has_its_noun = |one: &&Variable| {
        one.noun
            .split_whitespace()
            .last()
            .is_some_and(|noun| regex!("^(..|...)$").is_match(noun) && text.contains(noun))
    };
    let by_noun: Vec<&Variable> = row.iter().copied().filter(has_its_noun).collect();
    let is_in_space = row.len() == 3 && row[2].name.eq_ignore_ascii_case("z");
    match ends(row) {
        _ if is_of_something_else => Vec::new(),
        None if text.contains("simple") => Vec::new(),
        _ if is_in_space && named.is_empty() => vec![rule(row)],
        _ if named.is_empty() && by_noun.len() == 1 && row.len() > 1 && !regex!("좌표|위치").is_match(text) => vec![rule(&by_noun)],
        _ if !clock.is_empty() && named.is_empty() && text.contains("시각") => vec![rule(&clock)],
        _ if is_about_cells || is_about_others || is_about_characters || is_about_a_row => Vec::new(),
        ends if is_about_its_ends && (ends.is_some() || named.is_empty()) => Vec::new(),
        Some(ends)
            if is_undirected
                || regex!(
                    "간선|도로|연결|다리|친구|잇는|두 [가-힣]+ (간|사이)|edge|road|street|between|simple|connect|unordered|friend|[Ee]ach pair|[}] ?≠"
                )
                .is_match(text) =>
        {
            // In a directed graph an edge and its reverse are two.
            let is_directed =
                !is_undirected && context.statement.says(regex!(" directed|unidirection|one-way|[^무양]방향 그래프|단방향"));
            let simple = (!is_directed).then(|| vec![format!("simple({ends})")]);
            simple.into_iter().chain([rule(&row[..2]), rule(row)]).collect()
        }
        _ if (1..row.len()).contains(&named.len()) => vec![rule(named)],
        _ if named.is_empty()
            && !regex!("pair[s ]|point|cell|quer|coordinate|two|좌표|위치|쌍|점이").is_match(text) =>
        {
            vec![rule(&row[..1]), rule(&row[..row.len().min(2)]), rule(row)]
        }
        // Of `[x, y, weight]` it is mostly the place that never comes twice, which is also the safer reading.
        Some(_) if named.is_empty() || row[0].symbols.len() > 1 => vec![rule(&row[..2]), rule(row)],
        _ => vec![rule(row)],
    }
}
