//! Finds the values that are the numbers of things, such as vertices and cells, and so are bounded by their count.

use super::context::Context;
use super::observed::{Row, ends, in_every_sample};
use crate::pages::rule::{Rule, range_in};
use crate::pages::text::groups;
use crate::pages::variable::Variable;

/// A number that is this many times larger than all of some values does not count what they name.
const MAX_SPARSENESS: i64 = 20;
/// No sample has more things than this to number.
const MAX_NUMBER: i64 = 1_000;

/// If the values look like the numbers of vertices, items or cells: the first number and the last.
pub fn numbering(context: Context, variable: &Variable) -> Option<(i64, String)> {
    let Context { input, statement, trials } = context;
    let row = input.row_of(variable);
    let column = row.iter().position(|other| other.name == variable.name)?;
    // In `N M V` only the words before V tell that it is a vertex.
    let is_beside_its_count = variable.group == 0 && !input.is_function;
    let told = match is_beside_its_count {
        true => variable.noun.clone(),
        false if input.is_function => context.told_of(variable) + &variable.introduction,
        false => context.told_of(variable),
    };
    let speaks_of_numbers = regex!("번호|[A-Za-z]번|정점|노드|(?i:vert|node)").is_match(&told);
    let speaks_of_a_graph = statement
        .says(regex!("정점|노드|도시|연결|트리|그래프|간선|순열|(?i:vert|node|tree|graph|edge|permutation)"));
    let is_pair = row.len() >= 2 && variable.is_repeated();
    let is_cell = row.len() >= 2
        && (!speaks_of_a_graph || statement.says(regex!(r"격자|\(N, ?M\)")))
        && regex!(r"위치|좌표|행(,|과) 열|\([xr]_?1?, ?[yc]_?1?\)").is_match(&told);
    let pairs_numbers =
        regex!("친구|1번?부터 [Nn]번?까지|[a-z]번째", "[a-z] ?≤ ?[a-z] ?≤ ?[Nn]|[A-Z]_?[il], .*[A-Z]_?[jr]");
    let is_likely = match statement.clauses.is_empty() {
        true => is_pair,
        // A story of a graph has single numbers that are no places too, such as a distance.
        false if input.is_function && variable.is_single_number() => {
            regex!("번호|위치|인덱스").is_match(&variable.introduction)
        }
        false if is_beside_its_count => speaks_of_numbers && told.contains("번호"),
        false => {
            input.is_function && row.len() == 1 && regex!("위치[를가]").is_match(&variable.introduction)
                || speaks_of_numbers
                || speaks_of_a_graph
                || is_cell
                || is_pair && statement.says(pairs_numbers)
        }
    };
    let may_be_a_place = column < 2 || is_beside_its_count || is_cell && row.len() == 4;
    if !is_likely || !may_be_a_place || variable.dimensions.len() >= 2 || variable.seen.places().is_some() {
        return None;
    }

    let is_earlier = |other: &&Variable| input.is_function || other.name != variable.name;
    let counts = input.variables.iter().take_while(is_earlier).filter(|other| other.is_single_number());
    // The number of tests counts no places.
    let counts: Vec<&Variable> = counts
        .filter(|other| other.is_in_tests == variable.is_in_tests && other.name != variable.name)
        .collect();
    // A cell's column goes up to the grid's width, if that is given.
    let width = counts
        .get(1)
        .filter(|width| width.group != variable.group || is_beside_its_count)
        .filter(|width| is_cell && column % 2 == 1 && !variable.dimensions.contains(&width.name))
        .filter(|_| !statement.says(regex!(r"[Nn] ?\* ?[Nn]")));
    let count = &width.or(counts.first())?.name;
    let ends = if is_pair && !is_cell { &row[..2] } else { &[variable][..] };
    let starts_at_zero = row.iter().take(2).any(|other| other.seen.range().0 == 0)
        || is_cell && statement.says(regex!(r"\(N-1, ?[NM]-1\)"));
    let (first, last) = if starts_at_zero { (0, format!("{count}-1")) } else { (1, count.clone()) };
    ends.iter()
        .all(|end| trials.holds(&format!("{first} <= {} <= {last}", end.name)))
        .then_some((first, last))
}

/// Where the values are told of as numbers of things, and never pass some count: the first number and the last.
/// A constant in its place would pass that count in small cases.
pub fn within_a_count(
    context: Context,
    variable: &Variable,
    (least, most): (i64, i64),
) -> Option<(i64, String)> {
    let Context { input, statement, trials } = context;
    if variable.is_size || variable.seen.places().is_some() || least < -1 || !(3..=MAX_NUMBER).contains(&most)
    {
        return None;
    }
    let numbers_the_tests = statement.says(regex!("케이스의? 번호|(?i:(data set|case) number)"))
        && input
            .variables
            .iter()
            .find(|one| one.is_in_tests)
            .is_some_and(|first| first.name == variable.name);
    let is_told = regex!("번호|[A-Za-z]-?1?(번|일에)|좌표|(?i:numbered|index|indices)")
        .is_match(&context.told_of(variable));
    let numbers_something = |count: &Variable| {
        let runs = regex!(r"[01](?:, (?:2, )?…, |번?부터 | ?이상 )([A-Za-z])(?:-1)?(?:번?까지|[ 이}])");
        statement.clauses.iter().any(|clause| groups(runs, &clause.text).contains(&count.name.as_str()))
    };
    let is_its_count = |count: &&Variable| match input.counts_the_tests(count) {
        true => numbers_the_tests,
        false if numbers_the_tests || !count.is_single_number() => false,
        false => {
            is_told && count.seen.range().1 / MAX_SPARSENESS <= most
                || variable.dimensions.len() < 2 && numbers_something(count)
        }
    };
    let counts = input.variables.iter().take_while(|one| one.name != variable.name).filter(is_its_count);
    let lasts =
        counts.flat_map(|one| [(least < 1).then(|| format!("{}-1", one.name)), Some(one.name.clone())]);
    let mut ranges = lasts.flatten().map(|last| (least.min(1), last));
    ranges.find(|(first, last)| trials.holds(&format!("{first} <= {} <= {last}", variable.name)))
}

/// An edge's ends may be bounded by the most vertices that there can be, and mean those that there are.
pub fn vertices(context: Context, row: &Row, rules: &[Rule]) -> Vec<Rule> {
    let high =
        |name: &str| Some(range_in(rules, name)?.high).filter(|high| !high.contains(char::is_alphabetic));
    let is_a_graph = context.statement.says(regex!("정점|노드|간선|도로|(?i:vertices|nodes|edges|roads)"));
    let Some(ends) = ends(row).filter(|_| is_a_graph) else { return Vec::new() };
    let Some((first, last)) = numbering(context, row[0]) else { return Vec::new() };
    let count = high(last.trim_end_matches("-1"));
    let is_likely = count.is_some()
        && !row[0].dimensions.contains(&last)
        && row[..2].iter().all(|end| high(&end.name) == count);
    is_likely.then(|| in_every_sample(format!("{first} <= {ends} <= {last}"))).into_iter().collect()
}

/// Where each vertex comes after its parent, they make a tree. The root may be listed too, with a mark.
pub fn parents(context: Context, row: &Row) -> Vec<Rule> {
    let [Variable { name, dimensions, seen, .. }] = row else { return Vec::new() };
    let is_of_parents = regex!("^(par|parents?)$").is_match(name)
        || parent_cue().is_match(&context.told_of(row[0]))
        || name.eq_ignore_ascii_case("p") && context.statement.says(regex!("트리|(?i:tree)"));
    let with_a_root = |first: i64, less: &str| {
        let mark = seen.range().0;
        (mark < first).then(|| {
            format!("index({name}) == 1 and {name} == {mark} or {first} <= {name} < index({name}){less}")
        })
    };
    let rules = match &dimensions[..] {
        _ if !is_of_parents || seen.is_text => Vec::new(),
        [length] if length.ends_with("-1") => vec![format!("{name} <= index({name})")],
        [_] if context.input.is_function => vec![format!("{name} < index({name})-1")],
        [_] => with_a_root(1, "").into_iter().chain(with_a_root(0, "-1")).collect(),
        _ => Vec::new(),
    };
    rules.into_iter().map(in_every_sample).collect()
}

fn parent_cue() -> &'static regex::Regex {
    regex!("부모|상사|사수|(?i:parent|superior|boss)")
}

/// Where a parent may come after its child, no rule says that they make a tree. Gives the sentence to mark.
pub fn unstated_tree(context: Context, row: &Row, rules: &[Rule]) -> Option<usize> {
    let is_stated = rules.iter().any(|rule| rule.text.contains(&format!("index({})", row[0].name)));
    let told = context.statement.rules().find(|clause| parent_cue().is_match(&clause.text))?;
    (!is_stated && !parents(context, row).is_empty()).then_some(told.sentence)
}
