//! Rules that the samples suggest. A solution may rely on these although no sentence spells them out.

use super::calendar;
use super::cells::is_a_grid;
use super::context::Context;
use super::legend;
use super::numbering::{parents, vertices};
use super::places::{corner_cues, last_cell};
use super::symbols::in_one_unit;
use crate::pages::rule::{Rule, range_in};
use crate::pages::text::class;
use crate::pages::variable::{Variable, quoted};

/// The columns of a repeated line, or an array.
pub type Row<'a> = [&'a Variable];

/// The first two columns as `u, v`, if they could be an edge's.
pub fn ends(row: &Row) -> Option<String> {
    match row {
        [u, v, ..] if !u.seen.is_text && !v.seen.is_text && !v.is_array && u.clock_range.is_none() => {
            Some(format!("{}, {}", u.name, v.name))
        }
        _ => None,
    }
}

/// Of each list, the first that the samples obey is to be taken. `rules` are those that the draft has so far.
pub fn proposals(context: Context, rows: &[Vec<&Variable>], rules: &[Rule]) -> Vec<Vec<Rule>> {
    // A statement that counts some characters would count the others too, if they were fixed.
    let is_counted = rules.iter().any(|rule| rule.text.starts_with("count("));
    let of_row = |row: &Vec<&Variable>| {
        let mut all = vec![
            tree(context, row),
            interval(context, row, rules),
            precedence(context, row),
            diagonal(row),
            symmetric(context, row),
            period(row),
            rectangle(context, row),
            corners(context, row, rules),
            parents(context, row),
            subset(context, row),
            strictly_increasing(context, row, rules),
            chain_of_matrices(context, row),
        ];
        all.extend(open_corners(context, row, rules));
        all.extend(given_counts(context, row, rules));
        all.push(vertices(context, row, rules));
        all.extend(row.iter().map(|column| permutation(column, row, rules)));
        let has_any_letter = rules
            .iter()
            .any(|rule| rule.pattern_of(&row[0].name).is_some_and(|pattern| pattern.starts_with("[a-z]")));
        all.extend(if is_counted || has_any_letter { Vec::new() } else { marks(context, row) });
        all
    };
    let dates = calendar::real_dates(context).into_iter().map(|rule| vec![rule]);
    let lines = context.input.variables.chunk_by(|one, next| one.group == next.group);
    let pairs = lines.map(|line| equal_lengths(&line.iter().collect::<Vec<_>>(), rules));
    rows.iter()
        .flat_map(of_row)
        .chain(pairs)
        .chain(context.input.variables.iter().map(balanced))
        .chain(
            context.input.variables.iter().filter(|_| !is_counted).map(|text| each_letter_once(text, rules)),
        )
        .chain(dates)
        .collect()
}

pub fn in_every_sample(text: String) -> Rule {
    Rule::guess(text, tr!("true of every sample"))
}

fn tree(context: Context, row: &Row) -> Vec<Rule> {
    let rule = if context.statement.says(regex!("트리|(?i:tree)")) { Rule::sure } else { in_every_sample };
    let ends = ends(row).filter(|_| row[0].dimensions[0].ends_with("-1"));
    ends.map(|ends| rule(format!("tree({ends})"))).into_iter().collect()
}

/// The two ends of a range come in order. In a longer row the statement must name them.
fn interval(context: Context, row: &Row, rules: &[Rule]) -> Vec<Rule> {
    let from_to = regex!("([A-Za-z])(?:번째[가-힣 ]{0,4})?부터 ([A-Za-z])(?:번째|까지)");
    let is_named = |two: &&[&Variable]| {
        let mut said =
            context.statement.clauses.iter().flat_map(|clause| from_to.captures_iter(&clause.text));
        said.any(|found| found[1] == two[0].name && found[2] == two[1].name)
    };
    let cue =
        regex!("구간|시작.{0,12}끝|진입.{0,12}진출|[a-z]번째.{0,6}부터 [a-z]번째", "(?i:interval|segment)");
    let are_edges = rules.iter().any(|rule| regex!(r"^(simple|tree|connected)\(").is_match(&rule.text));
    let whole = (row.len() == 2 && context.statement.says(cue) && !are_edges).then_some(row);
    let Some([start, end]) = row.windows(2).find(is_named).or(whole) else { return Vec::new() };
    let in_order = |sign: &str| format!("{} {sign} {}", start.name, end.name);
    let is_stated = rules.iter().any(|rule| {
        let sides: Vec<&str> = regex!(" <=? ").split(&rule.text).collect();
        let place = |one: &Variable| sides.iter().position(|side| *side == one.name);
        place(start).is_some_and(|first| Some(first) < place(end))
    });
    let is_likely = !is_stated && !start.seen.is_text && start.clock_range.is_none() && start.seen.count >= 3;
    is_likely.then(|| in_every_sample(in_order("<="))).into_iter().collect()
}

/// Of two corners of a rectangle, the first is the lower in both directions.
fn corners(context: Context, row: &Row, rules: &[Rule]) -> Vec<Rule> {
    let [x, y, far_x, far_y, ..] = row else { return Vec::new() };
    let cue = regex!(
        "왼쪽 (아래|위).*오른쪽 (위|아래)|(?i:(lower|upper|bottom|top).left.*(upper|lower|top|bottom).right)"
    );
    let is_related = |rule: &Rule| {
        regex!(" (<|<=|!=) ")
            .split(&rule.text)
            .filter(|side| [&x.name, &far_x.name].iter().any(|name| name == side))
            .count()
            > 1
    };
    let in_order =
        |sign: &str| format!("{} {sign} {} and {} {sign} {}", x.name, far_x.name, y.name, far_y.name);
    let is_likely = !x.seen.is_text && cue.is_match(&context.told_of(x)) && !rules.iter().any(is_related);
    ["<", "<="].map(in_order).into_iter().filter(|_| is_likely).map(in_every_sample).collect()
}

/// A text that is as long as its alphabet, and never repeats a letter, is an order of them.
fn each_letter_once(text: &Variable, rules: &[Rule]) -> Vec<Rule> {
    let letters = text.seen.characters.len();
    let whole = format!("{}{{{letters}}}", class(&text.seen.characters));
    let is_likely = letters >= 3 && rules.iter().any(|rule| rule.pattern_of(&text.name) == Some(&whole));
    is_likely.then(|| in_every_sample(format!("distinct_letters({})", text.name))).into_iter().collect()
}

/// Pairs that say what comes first form no cycle, unless the statement asks what happens then.
fn precedence(Context { statement, .. }: Context, row: &Row) -> Vec<Rule> {
    let is_likely = row.len() == 2
        && statement.says(regex!(
            "[AaXx](번 [가-힣]+|번)?[은는이가을를] .{0,16}(먼저|앞에 서)|선행|(?i:prerequisite)"
        ))
        && !statement.says(regex!("불가능|수 없|모순|(?i:possible|false|cycle)"));
    let ends = ends(row).filter(|_| is_likely);
    ends.map(|ends| in_every_sample(format!("acyclic({ends})"))).into_iter().collect()
}

/// Pages say "non-decreasing" where values may repeat, so "increasing" mostly means that none does.
fn strictly_increasing(context: Context, row: &Row, rules: &[Rule]) -> Vec<Rule> {
    let is_likely = |one: &&&Variable| {
        rules.iter().any(|rule| rule.text == format!("sorted({})", one.name))
            && regex!("in (the |an )?increasing order|증가하는 순|집합").is_match(&context.told_of(one))
    };
    row.iter().filter(is_likely).map(|one| in_every_sample(format!("distinct({})", one.name))).collect()
}

/// A function's grid is an array of texts, which must then be equally long.
fn rectangle(context: Context, row: &Row) -> Vec<Rule> {
    let [texts] = row else { return Vec::new() };
    let (shortest, longest) = texts.seen.range();
    let is_a_grid = context
        .statement
        .says(regex!("격자|지도|[^키]보드|미로|사각형|길이는 모두 같", "(?i:grid|[^y]board|maze|rectang)"));
    let is_likely = context.input.is_function
        && !texts.is_field
        && texts.is_free_text()
        && (is_a_grid
            || shortest < longest
                && texts.seen.count >= 6
                && !texts.seen.characters.iter().all(|c| c.is_alphabetic()));
    is_likely.then(|| in_every_sample(format!("len({0}) == len({0}[1])", texts.name))).into_iter().collect()
}

/// Two texts on a line that are as long as each other, whatever that length is.
fn equal_lengths(row: &Row, rules: &[Rule]) -> Vec<Rule> {
    let [one, other] = row else { return Vec::new() };
    let rule = format!("{} == {}", one.measure(), other.measure());
    let (shortest, longest) = one.seen.range();
    let is_likely =
        one.is_free_text() && other.is_free_text() && one.seen.count >= 4 && shortest + 1 < longest;
    (is_likely && rules.iter().all(|known| known.text != rule))
        .then(|| in_every_sample(rule))
        .into_iter()
        .collect()
}

/// In a table of distances, a place is at no distance from itself.
fn diagonal(row: &Row) -> Vec<Rule> {
    let [grid] = row else { return Vec::new() };
    let is_likely = grid.is_square() && !grid.seen.is_text && grid.seen.range().1 > 2 && grid.seen.count >= 9;
    is_likely.then(|| in_every_sample(format!("diagonal({}, 0)", grid.name))).into_iter().collect()
}

/// A table of links or of distances is mostly the same both ways. A picture may be so by chance.
fn symmetric(context: Context, row: &Row) -> Vec<Rule> {
    let [grid] = row else { return Vec::new() };
    let of_pairs = regex!(r"연결|친구|거리|인접 ?행렬|(?i:connect|friend|distance|adjacency)");
    let enough = if grid.seen.is_text { 4 } else { 16 };
    let is_likely = grid.is_square() && grid.seen.count >= enough && context.statement.says(of_pairs);
    is_likely.then(|| in_every_sample(format!("symmetric({})", grid.name))).into_iter().collect()
}

/// Few statements say that brackets match, and a solution may rely on it.
fn balanced(text: &Variable) -> Vec<Rule> {
    let letters = text.seen.characters.iter().filter(|c| c.is_alphabetic()).count();
    let is_prose =
        text.seen.characters.contains(&' ') && (text.seen.characters.contains(&'.') || letters > 8);
    (text.has_brackets() && !is_prose)
        .then(|| in_every_sample(format!("balanced({})", text.name)))
        .into_iter()
        .collect()
}

/// A set's members are each there once, and most likely so are N numbers up to N that never repeat.
fn permutation(values: &Variable, row: &Row, rules: &[Rule]) -> Vec<Rule> {
    let (name, [length]) = (&values.name, &values.dimensions[..]) else { return Vec::new() };
    // One of several columns has more ways to be so by chance.
    let enough = if row.len() == 1 { 3 } else { 5 };
    let fills_its_range = values.seen.range().1 >= enough && last_from_one(rules, name) == Some(length);
    let is_a_set =
        row.len() == 1 && regex!("집합|순열|종류 $|(?i:permutation)").is_match(&values.introduction);
    (fills_its_range || is_a_set).then(|| in_every_sample(format!("distinct({name})"))).into_iter().collect()
}

/// The `N` of `1 <= name <= N`.
fn last_from_one<'a>(rules: &'a [Rule], name: &str) -> Option<&'a str> {
    range_in(rules, name).filter(|ends| ends.low == "1" && !ends.is_below_high).map(|ends| ends.high)
}

/// A list that is one shorter than an earlier one, and drawn from it, is what is left of it.
fn subset(context: Context, row: &Row) -> Vec<Rule> {
    let rules = context.input.variables.iter().filter_map(|whole| all_but_one(row, whole));
    rules.filter(|_| row[0].seen.count >= 3).map(in_every_sample).collect()
}

pub fn all_but_one(row: &Row, whole: &Variable) -> Option<String> {
    let ([part], [length]) = (row, &whole.dimensions[..]) else { return None };
    let is_one_shorter = part.is_array && whole.is_array && part.dimensions == [format!("{length}-1")];
    is_one_shorter.then(|| format!("subset({}, {})", part.name, whole.name))
}

/// Of two times on a row, the first is the start.
pub fn period(row: &Row) -> Vec<Rule> {
    let times: Vec<&Variable> = row.iter().copied().filter(|one| one.clock_range.is_some()).collect();
    let (start, end) = times.split_at(times.len() / 2);
    let both = in_one_unit(start).zip(in_one_unit(end)).filter(|_| start.len() == end.len());
    both.map(|(start, end)| in_every_sample(format!("{start} < {end}"))).into_iter().collect()
}

/// Matrices that are multiplied have as many rows as the one before has columns.
fn chain_of_matrices(context: Context, row: &Row) -> Vec<Rule> {
    let is_a_product = context.statement.says(regex!("행렬.*곱|곱.*행렬|(?i:matri.*multipl|multipl.*matri)"));
    let is_before = |other: &&Variable| other.group + 1 == row[0].group && other.dimensions.len() == 2;
    let rule = match (row, context.input.variables.iter().rfind(is_before)) {
        ([rows, columns], _) if rows.seen.count > 2 => {
            Some(format!("prev({}) == {}", columns.name, rows.name))
        }
        ([matrix], Some(left))
            if matrix.dimensions.len() == 2 && matrix.dimensions[0] != left.dimensions[1] =>
        {
            Some(format!("{} == {}", left.dimensions[1], matrix.dimensions[0]))
        }
        _ => None,
    };
    rule.filter(|_| is_a_product).map(in_every_sample).into_iter().collect()
}

/// A way from a grid's first corner to its last has no wall at either. Gives the alternatives for each corner.
fn open_corners(context: Context, row: &Row, rules: &[Rule]) -> Vec<Vec<Rule>> {
    let Context { statement, input, .. } = context;
    let is_a_way = corner_cues().iter().all(|corner| statement.says(corner))
        && statement.says(regex!("벽|장애물|잠긴|막[혀힌]|(?i:wall|obstacle|blocked)"))
        && !rules.iter().any(|rule| rule.text.contains("[1][1]") || rule.text.starts_with("count("));
    if !is_a_way {
        return Vec::new();
    }
    let gives_a_place =
        input.variables.iter().filter(|one| one.is_single_number() && !one.is_size).count() > 1;
    let kinds = legend::kinds(row[0]);
    let last = |one: &Variable| {
        last_from_one(rules, &one.name).filter(|last| input.variables.iter().any(|size| size.name == *last))
    };
    match row {
        [grid] if is_a_grid(grid) && kinds.len() == 2 && !gives_a_place => {
            let both = |kind: &String| {
                let (name, kind) = (&grid.name, grid.literal(kind));
                in_every_sample(format!("{name}[1][1] == {kind} and {name}{} == {kind}", last_cell(grid)))
            };
            vec![kinds.iter().map(both).collect()]
        }
        [x, y] if let (Some(rows), Some(columns)) = (last(x), last(y)) => {
            let is_not = |(row, column)| {
                vec![in_every_sample(format!("{} != {row} or {} != {column}", x.name, y.name))]
            };
            [("1", "1"), (rows, columns)].map(is_not).into()
        }
        _ => Vec::new(),
    }
}

/// A count that goes up to a grid's size, and counts no line, is of one kind of its cells. Gives the alternatives for each.
fn given_counts(context: Context, row: &Row, rules: &[Rule]) -> Vec<Vec<Rule>> {
    let [grid] = row else { return Vec::new() };
    let counts_cells = |one: &&Variable| {
        let is_the_size = |high: &str| high.split('*').eq(grid.dimensions.iter().chain(&grid.exact_length));
        !one.is_size
            && regex!("의 개?수|number of").is_match(&one.noun)
            && range_in(rules, &one.name).is_some_and(|ends| is_the_size(ends.high))
    };
    let alternatives = |count: &Variable| {
        let rule = |kind: &String| format!("count({}, {}) == {}", grid.name, grid.literal(kind), count.name);
        legend::kinds(grid).iter().rev().map(rule).map(in_every_sample).collect()
    };
    context
        .input
        .variables
        .iter()
        .filter(counts_cells)
        .filter(|_| is_a_grid(grid))
        .map(alternatives)
        .collect()
}

/// A start or a goal stands once or twice in a grid. Gives the alternatives for each such letter.
fn marks(context: Context, row: &Row) -> Vec<Vec<Rule>> {
    let [grid] = row else { return Vec::new() };
    let is_map_parameter = grid.is_array
        && grid.seen.is_text
        && grid.seen.range().0 > 1
        && !grid.seen.characters.iter().any(char::is_ascii_lowercase);
    if grid.exact_length.is_none() && !is_map_parameter
        || grid.seen.characters.len() > 8
        || grid.seen.count < 3
    {
        return Vec::new();
    }
    // Twice is too likely by chance in a few rows.
    let most = if grid.seen.count >= 10 { 2 } else { 1 };
    let words = || {
        context
            .statement
            .clauses
            .iter()
            .flat_map(|clause| clause.text.split(|c: char| !c.is_ascii_graphic() || "'\",:".contains(c)))
    };
    let is_named =
        |c: &&char| context.statement.clauses.is_empty() || words().any(|word| word == c.to_string());
    let counts = |c: &char| {
        let rule =
            |count| in_every_sample(format!("count({}, {}) == {count}", grid.name, quoted(&c.to_string())));
        (1..=most).map(rule).collect()
    };
    // A maze may be drawn in digits, of which the first two are its ways and its walls.
    let is_a_maze = grid.seen.characters.len() <= 4 && context.statement.says(regex!("출발|도착"));
    let plain = if is_a_maze { ".#01" } else { ".#0123456789" };
    grid.seen.characters.iter().filter(|c| !plain.contains(**c)).filter(is_named).map(counts).collect()
}
