//! Proposes rules about an input's structure: trees, distinct or sorted values, a grid's rim.
//!
//! Each kind has a cue, and says which rules the cue may mean for a row. The first that the samples obey is
//! taken. It is marked as a guess unless the sentence leaves no doubt which row it is about.

use std::cmp::Reverse;

use regex::Regex;

use super::context::{Context, groups_told_of};
use super::distinct::{TWO_THAT_DIFFER, distinct, never_twice_cue};
use super::glossary::{shared_stems, stems};
use super::meanings::{
    Target, apart, compared, of_cells, of_ends, same_length, sorted, subset, tree, unequal, unlike_neighbours,
};
use super::observed::Row;
use super::proposal::{Proposal, Sentence, each_pair};
use super::subject::are_twins;
use super::{
    calendar, cells, differences, divisors, ends, particulars, places, points, promises, properties,
    relations, taken_in,
};
use crate::pages::rule::Rule;
use crate::pages::statement::{Clause, Section, without_permissions, without_the_task};
use crate::pages::variable::{Input, Variable};

type Meanings = fn(&Target) -> Vec<Vec<String>>;

/// The cues take in their own "not", so that nothing is left to look like another restriction.
fn kinds() -> [(&'static Regex, Meanings); 13] {
    let ends_differ = regex!(
        "(?:[와과]|[a-z],) .{0,12}[가이는은] (같은 [가-힣]+[은는] (없|주어지지 않)|같지 않|(.{0,30} )?서로 다[르른릅])",
        "두 .{0,8}번호[가는] (같은 경우.{0,12}[없않]|서로 다[르른릅]|다르|다릅)",
        "(자기 자신|루프).{0,20}(없|않)",
        TWO_THAT_DIFFER,
        "(?i:(no|not (contain|have)( any)?|without|neither) (self-? ?)?loops|(?-u:\\b)(no|not|never)(?-u:\\b)[a-z ]{0,50}(it|him)self|connects (two |a pair of )?(different|distinct))",
    );
    let in_order = regex!(
        "(?:비?내림차순|오름차순|증가하는 순서?)(?:(?:으?로)? 정렬[되된])?|(작은|가까운|가벼운|빠른) (것부터|수부터|순서?)(?:으?로 정렬[되된])?|순으로 정렬[되된]|사전 ?순으로 주어|^정렬되어 ?있는",
        "(?i:(?:sorted (?:in )?)?(?:strictly )?(?:non-?|not )?(?:increasing|ascending|decreasing|descending)(?: order)?|strictly (?:in|de)creases?|sorted|chronological(?:ly| order))",
    );
    let connected = regex!(
        "연결 ?그래프|서로 연결되어 있음이 보장",
        "(모든|모두|임의의).{0,40}(연결되|경로가 ([가-힣]+ ){0,2}(있|존재)|이동할 수 있|갈 수 있|이동이 불가능한 경우는 없)|연결할 수 없는.{0,12}[않없]",
        "(?i:(?:is|and|to be) connected(?:[.,;]| [(]| by [^an])|connected (?:[a-z]+ ){0,2}graph|all (?:the )?[a-z]+ are connected)",
        "(?i:(?:a|one|indirect) (?:path|route|way) [a-z ]*between (?:any|every|each) (?:two|pair)[A-Za-z ]*)",
        "(?i:from (?:any|every|each) [a-z ]* (?:can|possible|way)[a-z ]* to (?:any|every) other[a-z ]*)",
        // A word for "reach", and one for "all" on each side of it.
        "(?i:(?:any|every|all)[^.]{0,40}(?:reach|go to|travel|get )[^.]{0,30}(?:any|every|other) [a-z ]*|(?:possible to )?(?:reach|travel|get|go|move) (?:from|between|to) (?:any|every)[^.]{0,30}(?:any|every|pair|two)[a-z ]*)",
        "(?i:(?:each|any) [a-z ]* (?:can [a-z ]*reach(?:ed [a-z ]*from)?|is reachable from) (?:another|(?:each|every|any) other)[a-z ]*|are reachable from each other[a-z ]*)",
        "(?i:(?:each|every) [^.]{1,30} can be reached from [a-z]+ 1[a-z ]*|(?:can|possible to) reach (?:any|every) [a-z ]* from (?:any|every)[a-z ]*)",
    );
    [
        (ends_differ, unequal),
        (never_twice_cue(), distinct),
        (in_order, sorted),
        (
            regex!(
                "같은 [가-힣 ]{1,12}연속[^,]{0,24}(없|않)",
                "(?i:no two (?:adjacent|consecutive) [a-z]+ (?:are|have) (?:equal|the same))"
            ),
            unlike_neighbours,
        ),
        (regex!("(?:번호|시각|좌표)보다 (?:항상 )?(?:크다|큽|작다|작습|빠[르릅]|전)"), compared),
        (
            regex!("구간[은들].{0,6}겹치지 않|(?i:non-?overlapping|(?:do|does) not (?:overlap|intersect))"),
            apart,
        ),
        (connected, |target| of_ends(target, |ends| format!("connected({ends})"))),
        (
            regex!("([사싸]이클|순환|모순|서로를).{0,16}(없|않)", "(?i:acyclic|no cycles?)|DAG"),
            |target| of_ends(target, |ends| format!("acyclic({ends})")),
        ),
        (regex!("(?:항상 .{0,6})?트리(?: 형태가 아닌.*않)?", "(?i:(?:valid )?tree)"), tree),
        (
            regex!(
                "가장자리|가장 바깥|테두리|벽으로 둘러싸여|가장 북쪽[^.]*모든 칸|(?i:border|perimeter of the grid are)",
                "첫 ?(번 ?)?째 행.*마지막"
            ),
            |target| of_cells(target, "border"),
        ),
        (
            regex!(
                r"(i번째 줄의 i번째|\[i\]\[i\]|[A-Z]_?ii).{0,12}항상",
                r"^(The i-th character of [A-Z]_i|[A-Za-z]+\[i\]\[i\]) is .*"
            ),
            |target| of_cells(target, "diagonal"),
        ),
        (
            regex!(r"(?:길이|len\([^)]*\]\))[은는가] (?:모두 |서로 )?같|(?i:same length|equal length)"),
            same_length,
        ),
        (
            regex!(
                r"(?i:(?:is|are) a (?:subset|permutation|rearrangement) of) [a-z]",
                "(?:하나|한 [개명])(?:의 [가-힣]+)?[만를을]? (?:빼|제외하)고"
            ),
            subset,
        ),
    ]
}

/// The repeated lines and the arrays, each with its variables.
pub fn rows(input: &Input) -> Vec<Vec<&Variable>> {
    let repeated: Vec<&Variable> =
        input.variables.iter().filter(|one| one.is_repeated() && !one.is_size).collect();
    repeated.chunk_by(|one, next| one.group == next.group).map(<[_]>::to_vec).collect()
}

/// The part of a clause that may say what the input is like.
pub fn about_the_input(context: Context, clause: &Clause) -> String {
    let text = without_permissions(&clause.text);
    if regex!("(?i:(answer|solution)s? (is|are|will be) (always |guaranteed to be )?unique)").is_match(&text)
    {
        return " ".repeat(text.len());
    }
    if clause.is_promised() {
        return text;
    }
    let brings_in = regex!(
        "(?i:given)|주어|[A-Za-z0-9]개의 ([가-힣]+[이가] )?서로 다른|서로 다른 [A-Za-z]개|[은는] (모든 [가-힣]+ )?(모두|서로) 다|같은 (좌표|값|수|위치)[^,]{0,12}없",
        "(?:can|does) ?not (?:contain|have) self-? ?loops|reach (?:any|every) [a-z ]* from (?:any|every)|^(?:Any|Every) [a-z]+ can reach |all (?:the )?[a-z]+ are connected|^No two [a-z' ]+ (?:are|have|share) |^(?:We know|It is known) that no two |^All [a-z' ]+ (?:are|have) (?:pairwise )?(?:different|distinct)",
        "(위치|좌표)[는가] 겹치지 않|[사싸]이클[^,]{0,8}(없|않)[고다습으]|(모든|임의의) .*(연결되어 있|경로가 존재|이동할 수 있)[^는을]"
    )
    .is_match(&text);
    let text = without_the_task(&text);
    // A permutation that the story makes of the input is not the input.
    let names_a_list = !text.contains("permutation")
        && context.named_in(&text).iter().any(|&index| !context.input.variables[index].is_single_number());
    let tells_a_parity =
        regex!(r"\([a-z] is (always )?(even|odd)\)|^[A-Za-z](은|는| is an) (홀수|짝수|even|odd)")
            .is_match(&text);
    if brings_in || names_a_list || tells_a_parity { text } else { " ".repeat(text.len()) }
}

pub fn proposals(context: Context, clause: &Clause, known: &[Rule], are_claims_used: bool) -> Vec<Proposal> {
    let text = &about_the_input(context, clause);
    let (rows, named) = likeliest_first(context, clause, text);
    let named = named.into_iter().map(|index| &context.input.variables[index]).collect();
    let sentence = Sentence { context, clause, text, named, rows, are_claims_used, known };
    let mut proposals =
        places::proposal(&sentence).map_or_else(|| cells::proposals(&sentence), |one| vec![one]);
    proposals.extend(divisors::proposals(&sentence));
    proposals.extend(differences::proposals(&sentence));
    proposals.extend(particulars::proposals(&sentence));
    proposals.extend(taken_in::proposals(&sentence));
    proposals.extend(properties::proposals(&sentence));
    proposals.extend(relations::proposals(&sentence));
    proposals.extend(ends::proposals(&sentence));
    proposals.extend(points::proposal(&sentence));
    proposals.extend(calendar::proposals(&sentence));
    for (cue, meanings) in kinds() {
        for found in cue.find_iter(text) {
            // A story denies many things that are not about its input.
            if !clause.is_promised()
                && regex!("^(?i:no[t ]|never) ?[^t]").is_match(found.as_str())
                && !found.as_str().ends_with("loops")
            {
                continue;
            }
            // An earlier denial is about something else.
            let last_denial = found.as_str().rfind(" and no ").map(|at| found.start() + at + " and ".len());
            let found = last_denial.and_then(|at| cue.find_at(text, at)).unwrap_or(found);
            // In "all r are distinct and all c are distinct" each cue has its own subject.
            let start = regex!(" and (all|each|the|that) |; ")
                .find_iter(&text[..found.start()])
                .last()
                .map_or(0, |and| and.end());
            let has_its_own = regex!("^(all|no) ").is_match(found.as_str())
                && regex!("(,| and) $").is_match(&text[..found.start()]);
            let start = if has_its_own { found.start() } else { start };
            let end = regex!(" and (all|each|the|that|there) |; |[며고],? ")
                .find_at(text, found.end())
                .map_or(text.len(), |and| and.start());
            let ways = alternatives(context, clause, &text[start..end], meanings);
            proposals.extend(ways.into_iter().map(|alternatives| Proposal {
                alternatives,
                words: found.range(),
                // The `2개 이상` of "never twice" is no range, and neither is the `최대 1개`.
                reads_claims: clause.claims.len() == 1 && regex!("2개 이상|1 ?개").is_match(found.as_str())
                    || found.as_str().contains(" or ") && found.as_str().contains('≠'),
            }));
        }
    }
    proposals.extend(promises::of_an_answer(&sentence));
    proposals
}

/// The rows, and the variables that the text names.
fn likeliest_first<'a>(
    context: Context<'a>,
    clause: &Clause,
    text: &str,
) -> (Vec<Vec<&'a Variable>>, Vec<usize>) {
    let named = context.named_in(text);
    let is_named = |row: &Row| {
        named.iter().any(|&index| row.iter().any(|one| one.name == context.input.variables[index].name))
    };
    let near = groups_told_of(context, clause);
    let mut rows = rows(context.input);
    let shared_words =
        |row: &Row| stems(text).iter().filter(|stem| row[0].introduction.contains(**stem)).count();
    rows.sort_by_key(|row| (!is_named(row), !near.contains(&row[0].group), Reverse(shared_words(row))));
    (rows, named)
}

/// Whether two lists are twins, and the clause comes after both and has as many words of each.
fn are_told_of_alike(context: Context, clause: &Clause, one: &Variable, other: &Variable) -> bool {
    let shared = |of: &Variable| shared_stems(&clause.text, of);
    let introduces = |of: &Variable| of.introduction == clause.rest;
    are_twins(context.input, one, other)
        && clause.part >= one.part.max(other.part)
        && clause.part.is_some()
        && !(introduces(one) || introduces(other))
        && shared(one) == shared(other)
}

/// What a cue may mean: for each row that the text names, or else for whichever row it fits.
fn alternatives(context: Context, clause: &Clause, text: &str, meanings: Meanings) -> Vec<Vec<Vec<Rule>>> {
    let (rows, named) = likeliest_first(context, clause, text);
    let is_named =
        |one: &&Variable| named.iter().any(|&index| context.input.variables[index].name == one.name);
    let meant = rows.iter().map(|row| {
        (
            row,
            meanings(&Target {
                context,
                row,
                named: row.iter().copied().filter(is_named).collect(),
                text,
                sentence: &context.statement.sentences[clause.sentence],
            }),
        )
    });
    let meant: Vec<_> = meant.filter(|(_, meanings)| !meanings.is_empty()).collect();
    let named_rows = meant.iter().filter(|(row, _)| row.iter().any(is_named)).count();
    // What is said of two lists may hold for them together.
    let is_of_columns = meant.iter().any(|(row, _)| row.iter().filter(|one| is_named(one)).count() > 1)
        && regex!("^[^(\\[{≠]*(all distinct|all different)").is_match(text)
        && !context.input.is_function;
    let may_be_joint = (named_rows > 1 || is_of_columns)
        && regex!("distinct|different|다[르른릅]|중복").is_match(text)
        && !regex!("각각|each").is_match(text);
    let rules = |(row, meanings): &(&Vec<&Variable>, Vec<Vec<String>>)| {
        let is_plain = row.len() == 1 || regex!("graph|tree|edge|road|point|pair[s ]").is_match(text);
        let is_clear = row.iter().any(is_named) || meant.len() == 1 && text.is_ascii() && is_plain;
        let doubt = context.doubt(clause, !is_clear || may_be_joint || clause.section == Section::Story);
        let rule = |text: &String| Rule { text: text.clone(), doubt: doubt.clone() };
        meanings.iter().map(|texts| texts.iter().map(rule).collect()).collect::<Vec<_>>()
    };
    match named_rows {
        2.. if may_be_joint && named.len() == named_rows && !regex!("≠|중복").is_match(text) => {
            let name = |index: &usize| &context.input.variables[*index].name;
            let apart = each_pair(&named).map(|(one, other)| {
                vec![vec![Rule::guess(
                    format!("disjoint({}, {})", name(one), name(other)),
                    context.read_from(clause),
                )]]
            });
            meant[..named_rows].iter().map(rules).chain(apart).collect()
        }
        0 | 1 if meant.len() == 2 && regex!("두 (배열|수열)").is_match(text) => {
            meant.iter().map(rules).collect()
        }
        0 if let [(one, _), (other, _)] = &meant[..]
            && are_told_of_alike(context, clause, one[0], other[0]) =>
        {
            meant.iter().map(rules).collect()
        }
        0 if clause.text.contains("도 마찬가지") => meant.iter().map(rules).collect(),
        0 => vec![meant.iter().flat_map(rules).collect()],
        _ => meant[..named_rows].iter().map(rules).collect(),
    }
}
