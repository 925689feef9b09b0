//! Rules for ranges that have a gap: a mark such as -1 below the range, or no 0 in its middle.

use super::arithmetic::translated;
use super::context::Context;
use super::stated::{Side, comparison};
use crate::pages::rule::Rule;
use crate::pages::statement::{Clause, Span};
use crate::pages::variable::Variable;

/// Where the samples have one value below the range, which the statement names: that value, and the rule for the rest.
pub fn below_the_range(
    context: Context,
    clause: &Clause,
    span: &Span,
    variable: &Variable,
) -> Option<(Rule, Option<Rule>)> {
    let (name, mark) = (&variable.name, variable.seen.range().0);
    let low = span.low.as_ref().filter(|_| !variable.seen.is_text)?;
    let is_named = |other: &Clause| {
        regex!("-?[0-9]+").find_iter(&other.rest).any(|number| number.as_str() == mark.to_string())
    };
    let is_equal_to_it = |other: &Clause| {
        other.claims.iter().flat_map(|claim| claim.equalities()).any(|two| two[1] == mark.to_string())
    };
    if !context.statement.rules().any(|other| is_named(other) || is_equal_to_it(other)) {
        return None;
    }
    let least = translated(context, &low.value, Some(variable))?;
    let others = comparison(name, Side::Low, &least.text, low.is_strict);
    let diagonal = format!("diagonal({name}, {mark})");
    if context.statement.says(regex!(r"(ii|\[i\]\[i\]|같은 경우).{0,12}0"))
        && context.trials.holds(&format!("{diagonal}\n  {others}"))
    {
        return Some((least, Some(Rule::sure(diagonal))));
    }
    // A root has no parent.
    let is_first = context.statement.says(regex!(r"\[0\] ?= ?-?[01]"));
    let exceptions =
        is_first.then(|| format!("index({name}) == 1")).into_iter().chain([format!("{name} == {mark}")]);
    let text = exceptions
        .map(|exception| format!("{exception} or {others}"))
        .find(|rule| context.trials.holds(rule))?;
    let has_no_gap = least.constant() == Some(i128::from(mark) + 1) && !is_first;
    let rule = Rule { text, doubt: context.doubt(clause, false) };
    Some((Rule::sure(mark.to_string()), (!has_no_gap).then_some(rule)))
}

/// From `1 ≤ |x| ≤ 9`, and from `-9 이상 9 이하의 0이 아닌 정수`.
pub fn around_zero(context: Context, clause: &Clause, span: &Span, variable: &Variable) -> Option<Rule> {
    let (name, low) =
        (&variable.name, span.low.as_ref().filter(|_| !variable.seen.is_text && !variable.is_size)?);
    let text = match low.value.as_str() {
        "1" if span.has_bars => format!("{name} != 0"),
        "0" if span.has_bars && low.is_strict => format!("{name} != 0"),
        "0" => return None,
        value if span.has_bars => comparison(
            &format!("abs({name})"),
            Side::Low,
            &translated(context, value, None)?.text,
            low.is_strict,
        ),
        value if value.starts_with('-') && says_not_zero().is_match(&clause.text) => format!("{name} != 0"),
        _ => return None,
    };
    context.trials.holds(&text).then(|| Rule::sure(text))
}

fn says_not_zero() -> &'static regex::Regex {
    regex!("0이 아닌 (정수|수)|(?i:non-?zero (integer|number))")
}
