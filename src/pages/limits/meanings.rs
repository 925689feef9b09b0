//! The rules that a cue such as "sorted" or "a tree" may mean for one row, the likeliest first.

use super::context::Context;
use super::legend;
use super::numbering::parents;
use super::observed::{self, Row, ends};
use crate::pages::text::groups;
use crate::pages::variable::Variable;

/// What a cue is said of.
pub struct Target<'a> {
    pub context: Context<'a>,
    pub row: &'a Row<'a>,
    /// Those of the row's variables that the sentence names.
    pub named: Vec<&'a Variable>,
    pub text: &'a str,
    /// The whole sentence, as the page words it.
    pub sentence: &'a str,
}

pub fn of_ends(target: &Target, rule: fn(String) -> String) -> Vec<Vec<String>> {
    ends(target.row).map(|ends| vec![rule(ends)]).into_iter().collect()
}

/// If its edges go from parent to child, each child has one parent.
pub fn tree(target: &Target) -> Vec<Vec<String>> {
    let Some(ends) = ends(target.row) else {
        // That parents come before their children is only what the samples suggest, so it is left to them.
        return parents(target.context, target.row).iter().take(1).map(|_| Vec::new()).collect();
    };
    let rule = format!("tree({ends})");
    let is_rooted = regex!("부모.*자식|[Aa][가는] [Bb]의 부모|팀장.*팀원|상사.*부하|(?i:parent.*child)")
        .is_match(&format!(
            "{} {}\n{}",
            target.row[0].noun,
            target.row[1].noun,
            target.context.told_of(target.row[0])
        ));
    let child = &target.row[1].name;
    let is_the_root = regex!(
        "([01])번 [가-힣]+[은는이가] (?:항상 )?루트",
        "루트[가-힣 ]{0,8}[은는] (?:항상 )?([01])",
        "(?:root is|rooted at) (?:[a-z]+ )?([01])"
    );
    let root =
        target.context.statement.clauses.iter().find_map(|clause| groups(is_the_root, &clause.text).pop());
    let rooted = vec![rule.clone(), format!("distinct({child})")];
    let with_its_root = root.map(|root| [rooted.clone(), vec![format!("{child} != {root}")]].concat());
    with_its_root.into_iter().chain([rooted]).filter(|_| is_rooted).chain([vec![rule]]).collect()
}

pub fn unequal(target: &Target) -> Vec<Vec<String>> {
    match target.row {
        [one, other, ..]
            if one.seen.is_text == other.seen.is_text && !other.is_array && one.clock_range.is_none() =>
        {
            vec![vec![format!("{} != {}", one.name, other.name)]]
        }
        [table] if table.is_square() => of_cells(target, "diagonal"),
        _ => Vec::new(),
    }
}

pub fn unlike_neighbours(target: &Target) -> Vec<Vec<String>> {
    let [values] = target.row else { return Vec::new() };
    // A grid's cell also has neighbours above and below.
    let is_a_line = values.dimensions.len() == 1 || target.text.contains("연속");
    (is_a_line && !values.seen.is_text)
        .then(|| vec![format!("prev({0}) != {0}", values.name)])
        .into_iter()
        .collect()
}

pub fn of_cells(target: &Target, function: &str) -> Vec<Vec<String>> {
    let [grid] = target.row else { return Vec::new() };
    let rule = |cell: String| vec![format!("{function}({}, {})", grid.name, grid.literal(&cell))];
    let is_a_grid = grid.exact_length.is_some() || grid.dimensions.len() == 2;
    let values = if grid.seen.is_text { legend::kinds(grid) } else { vec!["0".into(), "1".into()] };
    values.into_iter().take(4).filter(|_| is_a_grid).map(rule).collect()
}

pub fn names(variables: &[&Variable]) -> String {
    variables.iter().map(|one| one.name.as_str()).collect::<Vec<_>>().join(", ")
}

pub fn sorted(Target { row, named, text, sentence, .. }: &Target) -> Vec<Vec<String>> {
    let clock: Vec<&Variable> = row.iter().copied().take_while(|one| one.clock_range.is_some()).collect();
    if !clock.is_empty() {
        return vec![vec![format!("sorted({})", names(&clock))]];
    }
    // An order in which things are to be visited is a part of the task.
    if regex!("차순으로 (방문|출력)").is_match(text) {
        return Vec::new();
    }
    let is_strict = regex!(r"(?-u:\b)strict").is_match(text)
        || row[0].dimensions.len() > 1 && regex!("서로 다|distinct").is_match(sentence);
    let falls = regex!("(^|[^비])내림차순|(non-?|not )increasing|[^-n](de(creas|scend)(ing|e))")
        .is_match(text)
        && !text.contains("not decreasing");
    let rule = |one: &&Variable| {
        let name = &one.name;
        // `prev` starts anew in each row of a table.
        match (falls, one.dimensions.len() > 1) {
            (true, _) => vec![format!("prev({name}) {} {name}", if is_strict { ">" } else { ">=" })],
            (false, true) => vec![format!("prev({name}) {} {name}", if is_strict { "<" } else { "<=" })],
            (false, false) => std::iter::once(format!("sorted({name})"))
                .chain(is_strict.then(|| format!("distinct({name})")))
                .collect(),
        }
    };
    let keys = if named.is_empty() { row } else { &named[..] };
    let is_of_rows = regex!(r"\[i\]([^\[]|$)|rows? |in each |각 행").is_match(text);
    let each: Vec<Vec<String>> =
        keys.iter().filter(|one| one.dimensions.len() == 1 || is_of_rows).map(rule).collect();
    let all = (each.len() > 1 && regex!(" and [^ ]+ are ").is_match(text)).then(|| each.concat());
    all.into_iter().chain(each).collect()
}

/// The samples tell which of a row's first two values is the greater. Two times are compared as a period.
pub fn compared(target: &Target) -> Vec<Vec<String>> {
    match target.row {
        [one, ..] if one.clock_range.is_some() => {
            observed::period(target.row).into_iter().map(|rule| vec![rule.text]).collect()
        }
        [one, other, ..] if ends(target.row).is_some() => {
            ["<", ">"].map(|sign| vec![format!("{} {sign} {}", one.name, other.name)]).into()
        }
        _ => Vec::new(),
    }
}

/// Ranges that do not overlap may as well come in order.
pub fn apart(target: &Target) -> Vec<Vec<String>> {
    let [start, end] = target.row else { return Vec::new() };
    ["<", "<="].map(|sign| vec![format!("prev({}) {sign} {}", end.name, start.name)]).into()
}

pub fn same_length(target: &Target) -> Vec<Vec<String>> {
    // The layout itself may give all rows one length.
    if matches!(target.row, [grid] if grid.exact_length.is_some() || grid.dimensions.len() == 2 && !grid.seen.is_text)
    {
        let is_ragged = target.context.input.lines.iter().any(|line| line.contains("[each "));
        return if is_ragged { Vec::new() } else { vec![Vec::new()] };
    }
    // "All words" may include those of the other parameters.
    let others = target.context.input.variables.iter().filter(|one| one.is_free_text() && !one.is_field);
    let of_all = target.named.is_empty() && target.context.input.is_function;
    let as_long_as = |one: &Variable, list: &Variable| format!("len({}) == len({}[1])", one.name, list.name);
    let lists = target.row.iter().filter(|one| one.is_free_text());
    let meanings = |list: &&Variable| {
        let all = of_all.then(|| others.clone().map(|one| as_long_as(one, list)).collect());
        all.into_iter().chain([vec![as_long_as(list, list)]])
    };
    lists.flat_map(meanings).collect()
}

/// `B is a subset of A`, or all of A but one.
pub fn subset(Target { context, row, named, text, .. }: &Target) -> Vec<Vec<String>> {
    match regex!(r"([A-Za-z0-9_]+) is a [a-z]+ of ([A-Za-z0-9_]+)").captures(text) {
        Some(sides) if names(named) == sides[1] => {
            vec![vec![format!("subset({}, {})", &sides[1], &sides[2])]]
        }
        _ => context
            .input
            .variables
            .iter()
            .filter_map(|whole| Some(vec![observed::all_but_one(row, whole)?]))
            .collect(),
    }
}
