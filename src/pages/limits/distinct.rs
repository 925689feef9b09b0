//! What "all different" may mean for one row: its values, some of its columns, or its edges either way round.

use super::cells::is_a_grid;
use super::context::Context;
use super::glossary;
use super::meanings::{Target, names};
use super::numbering::numbering;
use super::observed::{Row, ends};
use super::points::is_a_point;
use crate::notation::written::Relation;
use crate::pages::statement::Claim;
use crate::pages::variable::Variable;

/// As in `서로 다른 두 수 a와 b`, which is about the two ends of one row.
pub const TWO_THAT_DIFFER: &str =
    "서로 다른 (두 [가-힣 ]*[A-Za-z][와과,]|[가-힣 ]*정수 [A-Za-z][와과] |[가-힣 ]*번호 두 개)";

pub fn never_twice_cue() -> &'static regex::Regex {
    regex!(
        // A word for "the same" or "twice", and then a denial.
        "(?:(?:서로 )?중복|겹(?:치[는지]|칠|쳐져? (?:주어|있는))|(?:같은|동일한|하나의|한) (?:[^,]|, [A-Z]){0,25}?(?:[두2] ?개|둘) 이상|어떤 두 [^,]{1,20}도 같은|이미 [가-힣]+ [가-힣]+[은는이가] (?:다시|주어지는)|(?:같은|동일한)(?:[^,]|, [a-z][)]){0,25}?(?:두 ?번|여러|두 개|두 [가-힣]+[은는]|이상)|[2두] ?개 이상 담|같을 수).{0,24}?(?:않|없)",
        "(?:같은|동일한) [가-힣]+[을를] (?:가지|가진|갖)[가-힣 ]{1,12}[은는가도] 없|두 [가-힣]+[이가] 같은 경우는 없|동석차 없",
        r"[(\[]a, ?b[)\]][^.]{0,12}[(\[]b, ?a[)\]][은는] 주어지지 않",
        "같아서는 안|(?:도로|간선|길)[은는] 유일|[은는] (?:1|한) ?개만 주어|(많아야|많아봐야|최대) ?(1 ?개|한 ?개|하나)|한 ?번(?:만|씩만?)",
        "(?:서로|모두|각각|모든 [가-힣 ]{1,12}[은는]) ?다[르른릅름]|같은 [가-힣 ]{1,12}[은는] (?:없|존재하지 않)|고유한 번호|(?:(?:위치|좌표)[는가] 같은|같은 (?:위치|좌표|칸)[에를을] (?:있|가지|갖)는) (?:경우|것)[은는이] (?:없|주어지지 않)",
        r"(?i:(?-u:\b)(?:no|not|never)(?-u:\b)[^.;]{0,60}?(?:same|identical|share an? |on one point|coin[cs]ide|repeat(?:ed|s)?(?-u:\b)|duplicates?|more than (?:one|once)|twice|(?:multi(?:ple |-)|parallel )edges|multiple [a-z]+s between|pair [^.]* such that \())",
        r"(?i:(?:multi(?:ple |-)|repeated |parallel |double )edges|(?:connected|joined) by two or more|(?:at most|no more than|exactly) once|without repe[a-z ]*|(?:at most|no more than) one [a-z ]*(?:edge|road|street|between|connecting|at each)|(?:connected|linked) by (?:at most|no more than) one [a-z]+)",
        r"(?i:(?:pairwise )?(?:distinct|unique(?-u:\b))|(?:all [^.]{0,40}|pairwise |(?:contains|consists of|containing) [a-z] |set of )different|(?:two|with) different (?:[A-Za-z]+ ){0,2}letters|no other pairs|permut(?:ations?|ing)|(?:at|in) different (?:points|positions)|(?:is|and) simple|simple (?:connected |undirected )+graph)|순열",
        r"[(\[{][^()]*i\]?[)\]}] ?≠ ?[(\[{][^()]*j\]?[)\]}]|\([^()]*k\) ?≠ ?\([^()]*l\)|[A-Za-z]_?i ?≠ ?[A-Za-z]_?j,? or [A-Za-z]_?i ?≠ ?[A-Za-z]_?j",
    )
}

/// Whether what never comes twice is a character within one text.
pub fn is_about_characters(text: &str) -> bool {
    regex!(
        "같은 (알파벳|문자|글자)[이가을를]|문자열이며, |모든 문자[는가]",
        "(letters|characters|digits) (in|of|are)|(letter|character)s? (appear|occur)|string .*containing each|[Ee]ach [a-z ]*letters? .*once|contains each [A-Za-z ]*letter",
        "(distinct|different|unique|same|repeated|permutation of) ([A-Za-z0-9]+ ){0,3}(letter|character|digit|alphabet)"
    )
    .is_match(text)
        && !regex!("(distinct|different) ([a-z-]+ ){0,2}(strings|words|codes)|(only|exactly) (one|two [^d]|two dis)|[0-9] (unique|distinct)").is_match(text)
}

/// Whether its first two values must differ, and number the same things.
fn joins_two_vertices(context: Context, row: &Row) -> bool {
    let [one, other] = [0, 1].map(|at| numbering(context, row[at]));
    let mut claims = context
        .statement
        .rules()
        .filter(|clause| clause.part == row[0].part)
        .flat_map(|clause| &clause.claims);
    one.is_some()
        && one == other
        && claims.any(|claim| matches!(claim, Claim::Chain { signs, .. } if signs == &[Relation::Unequal]))
}

pub fn distinct(Target { context, row, named, text, sentence }: &Target) -> Vec<Vec<String>> {
    let rule = |variables: &[&Variable]| vec![format!("distinct({})", names(variables))];
    // What stands once in a grid is a character, and not a row.
    let is_about_cells =
        is_a_grid(row[0]) && row[0].seen.is_text && regex!("in the grid|of each [a-z]+ is").is_match(text)
            || row[0].exact_length.is_some() && regex!("칸|위치|once").is_match(text)
            || row[0].seen.is_text
                && regex!(r#"(['"][!-~]+['"]|(^| )[A-Z#.*])[은는이가과와] |character ['"]"#).is_match(text);
    let others: Vec<&Variable> = context
        .named_in(text)
        .iter()
        .map(|&index| &context.input.variables[index])
        .filter(|one| !one.is_size)
        .collect();
    let is_about_others = named.is_empty()
        && (others.len() > 1 || others.iter().any(|one| !one.is_single_number()))
        || row.len() > 1 && named.len() != 1 && regex!("permutation|순열").is_match(text);
    let is_about_characters = is_about_characters(text)
        && if row[0].seen.is_text { row[0].seen.range().1 > 1 } else { named.is_empty() };
    // As in `(u_i, v_i) ≠ (v_j, u_j)`.
    let mut pairs = regex!(r"\(([A-Za-z])[^()]*\) ?≠ ?\(([A-Za-z])").captures_iter(text);
    let is_undirected =
        pairs.any(|found| found[1] != found[2]) || regex!(r"[(\[]b, ?a[)\]][은는]").is_match(text);
    let is_about_its_ends = regex!(
        "[와과] .{0,24}[은는] (.{0,20} )?서로 다|[와과] .{0,12}[이가] 같은 경우|두 .{0,7} 번호|두 번호",
        TWO_THAT_DIFFER
    )
    .is_match(text)
        || named.len() > 1
            && regex!("^[^()]* and [^ ()]+ are (all |pairwise )*di[a-z]*[^a-z]*$", "며, (각기 )?서로 다")
                .is_match(text);
    // As in `A[i]의 원소`, and in "k distinct integers" where each row has its own k.
    let is_said_of_its_rows = |table: &&&Variable| {
        let count = regex!("([a-z])(?:_?i)? (?:distinct|different)").captures(text);
        count.is_some_and(|count| count[1] == table.dimensions[1])
            || regex!(r"\[i\]([^\[]|$)|\[i\]\[1\]|(?i:each) (row|line|list)|각 (줄|행|질의|쿼리)|한 줄에는")
                .is_match(sentence)
    };
    let table = row.iter().find(|one| one.dimensions.len() > 1).filter(is_said_of_its_rows);
    let clock: Vec<&Variable> = row.iter().copied().filter(|one| one.clock_range.is_some()).collect();
    // Neither a pair that is picked, nor how things are numbered, nor neighbours say that values differ.
    let is_of_something_else = regex!(
        "서로 다른 [가-힣 ]{0,3}(두|[2-3]개)[^,]*$|번호[가는를] .*(매겨|부여)|연속|인접|한 번씩 (던|방문|지나|뽑)|서로 다른 [가-힣]+의 개?수 [A-Za-z]",
        "(?i:adjacent|consecutive|no three|same (line|row|col)|path|(two|three|four) distinct|distinct (indices|positions)|(largest|smallest|maximum|minimum) [a-z ]* is unique|number of (distinct|unique)|^The [a-z ]* has a unique|unique (weight|seq|cand)|same (group|comp|[a-z]+ (with|as) ))",
    )
    .is_match(text) && !regex!("최대|많아|겹치|같은").is_match(text);
    let by_noun = glossary::columns_named(row, text);
    let is_of_each = by_noun.len() == 1 && named.is_empty()
        || by_noun.len() > 1 && regex!("(이나|거나),? ").is_match(sentence);
    // Beside `위치와 높이`, and in "the same coordinate", a place is one number.
    let is_a_place = |one: &&Variable| {
        one.listed_as.ends_with("위치") || one.name == "x" && !row.iter().any(|other| other.name == "y")
    };
    let places: Vec<&Variable> = row.iter().copied().filter(is_a_place).collect();
    let is_on_a_line = places.len() == 1
        && row.len() > 1
        && regex!("위치[는가]|좌표들?[은는]|coordinate|position|on one point").is_match(text);
    let is_in_space = row.len() == 3 && row[2].name.eq_ignore_ascii_case("z");
    match ends(row) {
        _ if is_of_something_else => Vec::new(),
        None if text.contains("simple") => Vec::new(),
        _ if named.is_empty() && row[0].seen.is_text && regex!("position|위치|좌표").is_match(text)
            && let Some(point) = row.windows(2).find(|two| is_a_point([two[0], two[1]])) => vec![rule(point)],
        _ if named.is_empty() && row.len() > 1 && regex!("names|이름[은이] ").is_match(text) && row[0].seen.is_text => vec![rule(&row[..1])],
        _ if is_on_a_line => vec![rule(&places)],
        _ if is_in_space && named.is_empty() => vec![rule(row)],
        _ if row.len() > 1 && is_of_each && !regex!("좌표|위치").is_match(text) => {
            vec![by_noun.iter().flat_map(|&column| rule(&[column])).collect()]
        }
        _ if !clock.is_empty() && named.is_empty() && regex!("시각|time").is_match(text) => vec![rule(&clock)],
        _ if is_about_cells || is_about_others || is_about_characters => Vec::new(),
        // `A[i] ≠ A[j]` compares whole rows, which no rule can.
        _ if table.is_some() && regex!(r"\[j\]$").is_match(text.trim_end_matches('.')) => Vec::new(),
        _ if let Some(table) = table => vec![vec![format!("distinct_in_row({})", table.name)]],
        ends if is_about_its_ends && (ends.is_some() || named.is_empty()) => Vec::new(),
        Some(ends)
            if is_undirected
                || named.is_empty() && joins_two_vertices(*context, row) && !regex!("위치|좌표|칸|시[각간]|point|cell|coordinate|position|segment").is_match(text)
                || regex!(
                    "간선|도로|연결|다리|친구|잇는|두 [가-힣]+ (간|사이)|edge|road|street|between|simple|connect|unordered|no other pairs|friend|([Ee]ach|[Ee]very|[Nn]o) pair|[}] ?≠"
                )
                .is_match(text) =>
        {
            // In a directed graph an edge and its reverse are two.
            let is_directed = regex!("(시작|출발)[점지]과 (도착|끝)[점지]").is_match(text) ||
                !is_undirected && !context.statement.says(regex!("(?i:given|there is) [a-z ]*undirected")) && !regex!(r"between (each|any) (pair|two)|\(v_?i, ?u_?i\)").is_match(text) && context.statement.says(regex!(" directed| oriented|edge [a-z] ?→|unidirection|one-way|[^무양]방향 그래프|단방향"));
            let simple = (!is_directed).then(|| vec![format!("simple({ends})")]);
            simple.into_iter().chain([rule(&row[..2]), rule(row)]).collect()
        }
        _ if (1..row.len()).contains(&named.len()) => vec![rule(named)],
        _ if named.is_empty()
            && !regex!("pair[s ]|point|positions|cent|cell|quer|coordinate|two|좌표|위치|쌍|점이").is_match(text) =>
        {
            vec![rule(&row[..1]), rule(&row[..row.len().min(2)]), rule(row)]
        }
        // Of `[x, y, weight]` it is mostly the place that never comes twice, which is also the safer reading.
        Some(_) if named.is_empty() || row[0].symbols.len() > 1 => vec![rule(&row[..2]), rule(row)],
        _ => vec![rule(row)],
    }
}
