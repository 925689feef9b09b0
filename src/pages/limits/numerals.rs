//! Writes the pattern of a number that is kept as a text of digits.

use super::alphabet::Characters;
use super::context::Context;
use super::stated::{Limit, Stated};
use super::text::shortened;
use crate::pages::rule::Rule;
use crate::pages::statement::{Clause, MAX_INTEGER_DIGITS};
use crate::pages::text::{class, first_group};
use crate::pages::variable::Variable;

/// The words that deny leading zeros. A group is set if they allow 0 itself.
pub fn leading_zero_cue() -> &'static regex::Regex {
    regex!(
        r#"("?0"?(?:을 제외(?:하고는?|한 [가-힣]+)|이 아니라면) (?:숫자 )?)?'?0'?으로 시작하(?:지 않|는 [가-힣]{1,2}[은는가] (?:없|주어지지 않))"#,
        "(?:불필요한|선행하는) 0[은이] (?:[가-힣]+는 경우[는도] )?(?:없|사용하지 않)",
        "(?i:(?:not? |without )[a-z ]*leading (?:zeroe?s?|0'?s)(,? except [a-z0 ]*)?)",
    )
}

pub fn without_leading_zeros(
    context: Context,
    variable: &Variable,
    digits: &Characters,
    length: &str,
) -> Option<String> {
    if !digits.contains(&'0') || !digits.iter().all(char::is_ascii_digit) {
        return None;
    }
    let is_of_it = |clause: &&Clause| {
        let mut named = context.named_in(&clause.text);
        // "An n-digit integer" names only its length.
        named.retain(|&at| Some(&context.input.variables[at].name) != variable.exact_length.as_ref());
        clause.is_promised()
            && (named.is_empty() || named.iter().any(|&at| context.input.variables[at].name == variable.name))
    };
    let mut clauses = context.statement.clauses.iter().filter(is_of_it);
    let said = clauses.find_map(|clause| leading_zero_cue().captures(&clause.text))?;
    let rest = shortened(length, 1);
    let first = class(&digits.iter().copied().filter(|&digit| digit != '0').collect()).replace("[1]", "1");
    let with = |zero: &str| format!("{} matches {zero}{first}{}{{{rest}}}", variable.name, class(digits));
    let zeros =
        ["", "0|"].into_iter().skip(usize::from(first_group(&said).is_some() && rest.starts_with("0,")));
    zeros.map(with).find(|rule| context.trials.holds(rule))
}

/// An integer that may be too large for 64 bits is text to the notation.
pub fn large_number(context: Context, variable: &Variable, stated: &Stated) -> Option<Rule> {
    let seen = &variable.seen;
    let values = || seen.choices().into_iter().flatten();
    let is_a_number = |value: &String| regex!("^(0|-?[1-9][0-9]*)$").is_match(value);
    if !variable.is_free_text() || values().next().is_none() || !values().all(is_a_number) {
        return None;
    }
    let told = context.telling(variable).concat();
    if regex!("0으로 시작할 수|(may|can|might) (have|contain) leading").is_match(&told) {
        return None;
    }
    let base = regex!("(?:^|[^0-9])([2-9])진|(이진|binary)")
        .captures(&told)
        .map_or(10, |found| found.get(1).map_or(2, |base| base.as_str().parse().unwrap_or(10)));
    let is_told = regex!("정수|자연수|진수|양수|integer|binary number").is_match(&told)
        && !regex!("문자열|string|sequence").is_match(&told);
    // Long runs of few digits are bit strings and the like.
    let is_seen = seen.range().1 > MAX_INTEGER_DIGITS as i64 && seen.characters.len() > 3;
    let (digits, doubt) = match (context.statement.digits_of(&variable.name), &stated.high) {
        (Some(digits), _) => (digits as i128, None),
        (None, Limit::Found { term, .. }) if is_told => (term.constant()?, term.doubt.clone()),
        (None, Limit::Missing) if is_seen => {
            (seen.range().1.into(), Some(tr!("this number's form and size are those of the samples")))
        }
        _ => return None,
    };
    let spans = || context.statement.spans_of(&variable.name).filter_map(|span| span.low.as_ref());
    let is_signed = seen.characters.contains(&'-')
        || told.contains("와 음수")
        || spans().any(|low| low.value.starts_with('-'));
    let has_zero = is_signed
        || values().any(|value| value == "0")
        || spans().any(|low| low.value == "0" && !low.is_strict)
        || context.statement.says(regex!("수가 0인 경우"))
        || regex!("0보다 크거나|음이 아닌|non-?negative").is_match(&told);
    let (zero, sign) = (if has_zero { "0|" } else { "" }, if is_signed { "-?" } else { "" });
    let fewest = match &stated.low {
        Limit::Found { term, is_strict } => term.constant().map_or(1, |count| count + i128::from(*is_strict)),
        _ => {
            spans().find(|low| regex!("^10+$").is_match(&low.value)).map_or(1, |low| low.value.len() as i128)
        }
    };
    let mut pattern =
        format!("{zero}{sign}[1-{0}][0-{0}]{{{1},{2}}}", base - 1, fewest.max(1) - 1, digits - 1);
    // The power of ten itself has one digit more.
    if context.statement.digits_of(&variable.name).is_some()
        && context.statement.highs_of(&variable.name).all(|high| !high.is_strict)
    {
        pattern += &format!("|{sign}10{{{digits}}}");
    }
    let text = format!("{} matches {}", variable.name, pattern.replace("[1-1][0-1]", "1[01]"));
    context.trials.holds(&text).then_some(Rule { text, doubt })
}
