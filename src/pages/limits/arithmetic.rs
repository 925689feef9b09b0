//! Rewrites a statement's arithmetic in the notation, mending what copying from a browser lost.

use nom::Offset;

use super::context::Context;
use super::glossary;
use super::symbols::{measure, mentioned, product, single, unaliased};
use crate::notation::written::{self, Ast, AstKind, Operator};
use crate::pages::page::Powers;
use crate::pages::rule::Rule;
use crate::pages::statement::was_it;
use crate::pages::variable::Variable;

pub fn negated(term: Rule) -> Rule {
    Rule {
        text: format!("-{}", in_parentheses_if(term.text.contains(['+', '-']), term.text.clone())),
        ..term
    }
}

/// `None` if it has a symbol that is not in the layout. An index such as `i` is the place of `subject`.
pub fn translated(context: Context, expression: &str, subject: Option<&Variable>) -> Option<Rule> {
    if let Some(measure) = glossary::measure(context, expression) {
        return Some(Rule::guess(measure, tr!("read from \"{sentence}\"", sentence = expression)));
    }
    // Bars around a text give its length, which may be all that the input has of it.
    let of_a_text = |found: &regex::Captures| {
        let length = format!("len({})", &found[1]);
        match mentioned(context.input, &length).first() {
            Some(&index) if context.input.variables[index].seen.is_text => length,
            _ if context.statement.says(regex!(r"길이 abs\(")) => found[1].to_owned(),
            _ => found[0].to_owned(),
        }
    };
    let expression = &*regex!(r"abs\(([^()]+)\)").replace_all(expression, of_a_text);
    let ast = written::expression(expression)?;
    let is_in_arithmetic = matches!(ast.kind, AstKind::Binary(..));
    let mut whole = Rule::default();
    let mut done = 0;
    for leaf in leaves(&ast) {
        let term = match leaf.kind {
            AstKind::Decimal(..) => Rule::sure(leaf.text),
            // As `00000` is a picture of digits.
            AstKind::Number(_) if leaf.text.len() > 2 && leaf.text.starts_with('0') => return None,
            AstKind::Number(value) if leaf.text.starts_with('0') => Rule::sure(value.to_string()),
            AstKind::Number(_) => number(context, leaf.text, is_in_arithmetic),
            AstKind::Name if context.is_index(leaf.text) => {
                Rule::sure(in_parentheses_if(is_in_arithmetic, place(context, subject?, leaf.text)?))
            }
            _ => beside(context, symbol(context, leaf.text, is_in_arithmetic)?, subject),
        };
        let start = expression.offset(leaf.text);
        whole.text += &(expression[done..start].replace(' ', "").replace(',', ", ") + &term.text);
        whole.doubt = term.doubt.or(whole.doubt);
        done = start + leaf.text.len();
    }
    whole.text += &expression[done..].replace(' ', "");
    whole.text = regex!(r"^\((index\(\w+\))\+1\)-1$|^\(([^()]+)\)$").replace(&whole.text, "$1$2").into();
    Some(whole)
}

/// Its symbols and numbers from left to right, but for the numbers of a power, which have lost nothing.
fn leaves<'t, 'a>(ast: &'t Ast<'a>) -> Vec<&'t Ast<'a>> {
    match &ast.kind {
        AstKind::Binary(Operator::Power, inner) => {
            inner.iter().filter(|one| !matches!(one.kind, AstKind::Number(_))).flat_map(leaves).collect()
        }
        AstKind::Binary(_, inner) | AstKind::Call("min" | "max" | "abs" | "factorial" | "gcd", inner) => {
            inner.iter().flat_map(leaves).collect()
        }
        _ => vec![ast],
    }
}

/// A rule cannot relate two repeats, but it can pick the element of one that has the place of the other's.
fn beside(context: Context, term: Rule, subject: Option<&Variable>) -> Rule {
    let is_parallel = |other: &&Variable| {
        subject.is_some_and(|own| {
            own.dimensions.len() == 1 && own.dimensions == other.dimensions && own.group != other.group
        }) && other.measure() == term.text
    };
    match context.input.variables.iter().find(is_parallel).zip(subject) {
        Some((other, own)) => Rule {
            text: term.text.replace(&other.name, &format!("{}[index({})]", other.name, own.name)),
            ..term
        },
        None => term,
    }
}

/// What the statement's `i` is for a repeated value: it counts from 0 in a function, and `P_2` may be first.
fn place(
    context @ Context { input, statement, .. }: Context,
    variable: &Variable,
    index: &str,
) -> Option<String> {
    // The i of `A[i][j]` is the place of a row, which only that row's own length can tell.
    if variable.dimensions.len() > 1 && index == "i" {
        let length = input.variables.iter().find(|one| Some(&one.name) == variable.dimensions.last());
        return place(context, length.filter(|one| one.dimensions.len() == 1)?, index);
    }
    let is_first = |subscript: &str| {
        let spellings = [format!("{}_{subscript}", variable.name), format!("{}{subscript},", variable.name)];
        statement.sentences.iter().any(|sentence| spellings.iter().any(|one| sentence.contains(one)))
    };
    let offset = match variable.dimensions.last()? {
        _ if input.is_function || variable.counts_from_zero && is_first("0") => "-1",
        length
            if length.ends_with("-1")
                && (variable.is_array || statement.says(regex!("2 ?≤ ?i")))
                && !is_first("1") =>
        {
            "+1"
        }
        _ => "",
    };
    Some(format!("index({}){offset}", variable.name))
}

fn power(context: Context, flattened: &str, power: String) -> Rule {
    Rule {
        doubt: (context.statement.powers == Powers::MaybeFlat).then(|| was_it(flattened, &power)),
        text: power,
    }
}

/// The words for a power of two or three. A group is set if they have the base in digits.
pub fn power_cue() -> &'static regex::Regex {
    regex!(
        "powers? of (?:two|([23]))",
        "([23])의 (?:거듭 ?제곱|지수 ?승|제곱 ?(?:꼴|형태|수))",
        r"(?:^| )([23])\^?[a-z] ?(?:꼴|형태)"
    )
}

/// `109` is taken for `10^9`, and `231` for `2^31`.
fn number(context: Context, digits: &str, is_in_arithmetic: bool) -> Rule {
    let as_it_stands = |power: String| Rule::guess(digits.into(), was_it(digits, &power));
    let text = match (digits.strip_prefix("10"), digits.strip_prefix('2')) {
        _ if context.statement.powers == Powers::Kept => return Rule::sure(digits),
        _ if regex!("^3[1-9]$").is_match(digits)
            && context.statement.says(regex!(r" 3\^?[a-z] ?(꼴|형태)")) =>
        {
            format!("3^{}", &digits[1..])
        }
        (Some(power), _) if regex!("^([2-9]|1[0-8])$").is_match(power) => format!("10^{power}"),
        (_, Some(power @ ("30" | "31" | "32" | "62" | "63" | "64"))) => format!("2^{power}"),
        (_, Some(power @ ("15" | "16" | "20" | "53" | "60"))) if is_in_arithmetic => format!("2^{power}"),
        (_, Some(power))
            if (context.statement.powers == Powers::Flat || context.statement.says(power_cue()))
                && regex!("^(1[4-9]|2[0-9]|60)$").is_match(power) =>
        {
            return Rule { text: format!("2^{power}"), ..as_it_stands(format!("2^{power}")) };
        }
        // These are also plain numbers, and the smaller reading never makes an illegal case.
        (Some(power), _) if regex!("^([2-9][05]|[1-9]0{2,6})$").is_match(power) => {
            return as_it_stands(format!("10^{power}"));
        }
        (_, Some(power @ ("8" | "9"))) if context.statement.says(regex!("(?i:xor|bitwise)")) => {
            return as_it_stands(format!("2^{power}"));
        }
        (_, Some(power)) if regex!("^(1[0-9]|2[0-9]|60)$").is_match(power) => {
            return as_it_stands(format!("2^{power}"));
        }
        _ => return Rule::sure(digits),
    };
    power(context, digits, text)
}

/// Also reads `N2` as `N^2`, and `ab` as `a*b`.
fn symbol(context: Context, symbol: &str, is_in_arithmetic: bool) -> Option<Rule> {
    let input = context.input;
    if let Some(text) = measure(input, &unaliased(input, context.statement, symbol)) {
        return Some(Rule::sure(in_parentheses_if(is_in_arithmetic, text)));
    }
    match symbol.split_at_checked(1)? {
        (base, raised @ ("2" | "3")) => {
            Some(power(context, symbol, format!("{}^{raised}", single(input, base)?)))
        }
        _ => product(input, symbol).map(Rule::sure),
    }
}

fn in_parentheses_if(is_an_operand: bool, text: String) -> String {
    let is_compound = matches!(written::expression(&text).map(|ast| ast.kind), Some(AstKind::Binary(..)));
    if is_an_operand && is_compound { format!("({text})") } else { text }
}

/// A plain number gets its thousands marked. Other arithmetic may hold a call, where a comma separates.
pub fn with_commas(text: &str) -> String {
    let digits = text.trim_start_matches('-');
    if digits.len() < 4 || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return text.into();
    }
    let (head, tail) = text.split_at(text.len() - 3);
    format!("{},{tail}", with_commas(head))
}
