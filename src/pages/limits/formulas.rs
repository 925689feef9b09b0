//! Applies `N = 3^k` and `len(s) = 2*n`, where the other number is not in the input and has a range of its own.

use super::arithmetic::with_commas;
use super::context::Context;
use super::spans::last_within;
use super::symbols::{measure, mentioned};
use crate::pages::rule::Rule;
use crate::pages::statement::{Claim, Clause, Span, symbols_in};

/// The least and the greatest value of the measure, and the rule for those between, if it has gaps.
pub struct Values {
    pub measure: String,
    pub ends: [i128; 2],
    pub rule: Option<Rule>,
}

/// `None` unless one side is a measure of the input, and the samples have only values that the other gives.
pub fn of_a_free_number(context: Context, clause: &Clause, sides: &[String; 2]) -> Option<Values> {
    [[0, 1], [1, 0]].into_iter().find_map(|[own, other]| {
        let measure = measure(context.input, &sides[own])?;
        let formula = sides[other].replace(' ', "");
        // A copy puts an exponent on the line.
        let readings = [formula.clone(), regex!(r"([23])\*?([a-z])$").replace(&formula, "$1^$2").into()];
        readings.iter().find_map(|formula| values(context, clause, &measure, formula))
    })
}

fn values(context: Context, clause: &Clause, measure: &str, formula: &str) -> Option<Values> {
    let [free] = symbols_in(formula).collect::<Vec<_>>()[..] else { return None };
    let span = context
        .statement
        .spans_of(free)
        .next()
        .filter(|_| formula != free && mentioned(context.input, free).is_empty())?;
    let (first, last) = (last_within(context, &span.low, 1)?, last_within(context, &span.high, -1)?);
    let value = |number: i128| Rule::sure(formula.replace(free, &format!("({number})"))).constant();
    let (least, step) = (value(first)?, value(first + 1)? - value(first)?);
    let ends = [least, value(last).filter(|&most| step > 0 && most <= i64::MAX.into())?];
    let rule = if formula.contains('^') {
        let all: Option<Vec<String>> =
            (first..=last).map(|number| Some(value(number)?.to_string())).collect();
        Some(Rule::guess(format!("{measure} in {{{}}}", all?.join(", ")), context.read_from(clause)))
    } else {
        (step > 1).then(|| Rule::sure(format!("{measure} % {step} == {}", least % step)))
    };
    let [low, high] = ends.map(|end| with_commas(&end.to_string()));
    let holds = context.trials.holds(&format!("{low} <= {measure} <= {high}"))
        && rule.as_ref().is_none_or(|rule| context.trials.holds(&rule.text));
    holds.then(|| Values { measure: measure.into(), ends, rule })
}

/// Whether it is the range of such a number, which is then about no value of the input.
pub fn is_of_a_free_number(context: Context, span: &Span) -> bool {
    let [symbol] = &span.symbols[..] else { return false };
    let uses_it = |clause: &Clause| {
        let mut equal = clause.claims.iter().flat_map(Claim::equalities);
        equal.any(|sides| {
            sides.iter().any(|side| symbols_in(side).eq([symbol.as_str()]))
                && of_a_free_number(context, clause, &sides).is_some()
        })
    };
    mentioned(context.input, symbol).is_empty() && context.statement.rules().any(uses_it)
}
