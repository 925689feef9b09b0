//! Writes the bounds of numbers, and guesses those that the statement did not give.

use super::calendar;
use super::context::Context;
use super::stated::{Limit, Side, Stated, comparison};
use crate::pages::rule::Rule;
use crate::pages::text::{groups, number};
use crate::pages::variable::Variable;

const USUAL_TESTS: i64 = 10;
/// A number that is this many times larger than all of some values does not count what they name.
const MAX_SPARSENESS: i64 = 20;
/// No sample has more things than this to number.
const MAX_NUMBER: i64 = 1_000;

/// Neighbours on a line that have the same bounds, and so share a rule.
#[derive(Default)]
pub struct Ranges<'a> {
    variables: Vec<&'a Variable>,
    limits: (Limit, Limit),
}

impl<'a> Ranges<'a> {
    /// Gives the rules of the earlier variables, if this one cannot join them.
    pub fn add(&mut self, context: Context, variable: &'a Variable, stated: &Stated) -> Vec<Rule> {
        let (low, high) = completed(context, variable, stated);
        let limits = (with_places(context, low, variable), with_places(context, high, variable));
        let is_like =
            |other: &&Variable| other.group == variable.group && other.is_array == variable.is_array;
        let joins = limits == self.limits && self.variables.last().is_some_and(is_like);
        let earlier = if joins { Vec::new() } else { self.take() };
        self.variables.push(variable);
        self.limits = limits;
        earlier
    }

    pub fn take(&mut self) -> Vec<Rule> {
        let Self { variables, limits: (low, high) } = std::mem::take(self);
        let names: Vec<&str> = variables.iter().map(|variable| variable.name.as_str()).collect();
        match (rule(&names.join(", "), Side::Low, &low), rule("", Side::High, &high)) {
            (Some(_), Some(rule)) if low == high && names.len() == 1 => {
                vec![Rule { text: format!("{}{}", names[0], rule.text.replace("<=", "==")), ..rule }]
            }
            (Some(low), Some(high)) => {
                vec![Rule { text: low.text + &high.text, doubt: high.doubt.or(low.doubt) }]
            }
            // A list of names cannot start a line.
            (low, _) => {
                low.into_iter().chain(names.iter().filter_map(|name| rule(name, Side::High, &high))).collect()
            }
        }
    }
}

/// The words that say how many places a decimal has. A group has their number.
pub fn places_cue() -> &'static regex::Regex {
    regex!(
        "(?:최대 )?소[수숫]점? (?:이하 |아래 )?(?:최대 )?([0-9]|[가-힣]{1,2}?) ?(?:번? ?째)? ?자리",
        "(?:at most |up to |no more than |exactly )?([0-9a-z]+) (?:digits?|places?) after (?:the )?decimal|([0-9a-z]+) decimal places",
    )
}

/// A decimal has as many places as its bounds.
fn with_places(context: Context, limit: Limit, variable: &Variable) -> Limit {
    let (Limit::Found { term, is_strict }, Some(places)) = (&limit, variable.seen.places()) else {
        return limit;
    };
    let told = context.statement.rules().flat_map(|clause| groups(places_cue(), &clause.text));
    let places = told.filter_map(number).min().unwrap_or(0).max(places);
    let text = term.constant().map_or(term.text.clone(), |number| number.to_string());
    let (whole, digits) = text.split_once('.').unwrap_or((&text, ""));
    let text =
        if whole.parse::<i64>().is_ok() { format!("{whole}.{digits:0<places$}") } else { text.clone() };
    Limit::Found { term: Rule { text, ..term.clone() }, is_strict: *is_strict }
}

fn rule(names: &str, side: Side, limit: &Limit) -> Option<Rule> {
    let Limit::Found { term, is_strict } = limit else { return None };
    Some(Rule { text: comparison(names, side, &term.text, *is_strict), doubt: term.doubt.clone() })
}

/// The lower and the upper bound.
fn completed(context: Context, variable: &Variable, stated: &Stated) -> (Limit, Limit) {
    let found = |text: String, doubt| Limit::Found { term: Rule { text, doubt }, is_strict: false };
    let (least, most) = seen_range(context, variable);
    let is_unseen = variable.seen.count == 0;
    let (mut low, mut high) = (stated.low.clone(), stated.high.clone());
    if let Some(floor) = stated.floor.filter(|&floor| low == Limit::Missing && least >= floor) {
        low = found(floor.to_string(), None);
    }
    if high == Limit::Missing
        && let Some((first, last)) = calendar::range(context, variable)
    {
        let is_said = context.statement.says(regex!("23:59|24 ?시간|24-hour")) && first == 0;
        let doubt = (!is_said).then(|| tr!("this looks like a part of a time or a date"));
        return (
            found(first.min(least).to_string(), doubt.clone()),
            found(last.max(most).to_string(), doubt),
        );
    }
    if high == Limit::Missing {
        let is_permutation =
            variable.is_array && regex!("순열|(?i:permutation)").is_match(&context.told_of(variable));
        let own = variable.dimensions.last().filter(|_| is_permutation).map(|length| (1, length.clone()));
        let own = own.filter(|(_, last)| context.trials.holds(&format!("1 <= {} <= {last}", variable.name)));
        if let Some((first, last)) =
            own.or_else(|| numbering(context, variable)).or_else(|| within_a_count(context, variable))
        {
            let doubt = (!is_permutation).then(|| tr!("these look like numbered places"));
            return (
                if low == Limit::Missing { found(first.to_string(), doubt.clone()) } else { low },
                found(last, doubt),
            );
        }
        // How many tests there are hardly matters to a solution, and many statements never say.
        if context.input.counts_the_tests(variable) && !context.statement.clauses.is_empty() {
            let doubt = Some(tr!("the page does not say how many tests there may be"));
            return (found("1".into(), None), found(most.max(USUAL_TESTS).to_string(), doubt));
        }
        let doubt = match low {
            _ if is_unseen => tr!("no bound was found"),
            Limit::Missing => tr!("from the samples"),
            _ => tr!("the upper bound is from the samples"),
        };
        high = found(most.to_string(), Some(doubt));
    }
    if low == Limit::Missing {
        let doubt =
            if is_unseen { tr!("no bound was found") } else { tr!("the lower bound is from the samples") };
        low = found(least.min(1).to_string(), Some(doubt));
    }
    (low, high)
}

/// Where the values are told of as numbers of things, and never pass some count: the first number and the last.
/// A constant in its place would pass that count in small cases.
fn within_a_count(context: Context, variable: &Variable) -> Option<(i64, String)> {
    let Context { input, statement, trials } = context;
    let (least, most) = seen_range(context, variable);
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
    let is_told =
        regex!("번호|[A-Za-z]-?1?번|좌표|(?i:numbered|index|indices)").is_match(&context.told_of(variable));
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

/// Single values in a row that have no names of their own, as three dice have not, share what the samples show.
fn seen_range(context: Context, variable: &Variable) -> (i64, i64) {
    let stem = |one: &Variable| one.symbols.first().map(|symbol| symbol.replace(char::is_numeric, ""));
    let is_one_of_a_kind = |one: &Variable| {
        !one.is_array
            && one.listed_as.is_empty()
            && regex!("([0-9두세네] ?개의|[두세네]) [가-힣]+[이가] ").is_match(&one.introduction)
    };
    let is_plain = |one: &Variable| {
        (one.is_single_number() || !one.seen.is_text && is_one_of_a_kind(one))
            && !one.is_size
            && !one.is_field
    };
    let is_alike = |other: &&Variable| is_plain(variable) && is_plain(other) && stem(other) == stem(variable);
    let row = context.input.row_of(variable);
    let alike = row.into_iter().filter(is_alike).map(|one| one.seen.range());
    alike.fold(variable.seen.range(), |(least, most), (low, high)| (least.min(low), most.max(high)))
}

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
        && regex!(r"위치|좌표|\([xr]_?1?, ?[yc]_?1?\)").is_match(&told);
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
        .filter(|width| is_cell && column % 2 == 1 && !variable.dimensions.contains(&width.name));
    let count = &width.or(counts.first())?.name;
    let ends = if is_pair && !is_cell { &row[..2] } else { &[variable][..] };
    let starts_at_zero = row.iter().take(2).any(|other| other.seen.range().0 == 0);
    let (first, last) = if starts_at_zero { (0, format!("{count}-1")) } else { (1, count.clone()) };
    ends.iter()
        .all(|end| trials.holds(&format!("{first} <= {} <= {last}", end.name)))
        .then_some((first, last))
}
