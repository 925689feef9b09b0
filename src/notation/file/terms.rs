//! Looks up the names in an expression, and tells numbers from text.

use super::builder::Builder;
use super::expression::{Ast, AstKind};
use super::scaled::Scaled;
use super::source::{Syntax, closest, fail};
use crate::notation::data::encode;
use crate::notation::expr::{Expr, TermKind};
use crate::notation::interval::Operator;
use crate::notation::rules;
use crate::notation::schema::{LevelId, NameId, ROOT, TextOperand};
use crate::styled::quoted;
use crate::syntax::NomError;

/// Each function, with an example of its use.
const FUNCTIONS: [(&str, &str); 12] = [
    ("min", "K <= min(N, M)"),
    ("max", "K <= max(N, M)"),
    ("abs", "abs(x) <= 100"),
    ("factorial", "K <= factorial(N)"),
    ("gcd", "gcd(A, B) == 1"),
    ("len", "len(S) <= 100"),
    ("sum", "sum(A) <= 100"),
    ("total", "total(n) <= 200,000"),
    ("count", "count(A, 0) >= 1"),
    ("index", "1 <= P <= index(P)"),
    ("prev", "prev(A) < A"),
    ("prime", "prime(P)"),
];

#[derive(Clone)]
pub enum Operand {
    Number(Scaled),
    /// One character of a text, as its code.
    Character(Expr),
    Text(TextOperand),
}

/// The error for a function that is unknown, or is given the wrong things.
pub fn misuse(function: &str) -> NomError<'_> {
    let calls = rules::ALL.iter().filter(|rule| rule.word != "in").map(|rule| (rule.word, rule.example));
    let mut all = FUNCTIONS.into_iter().chain(calls);
    let words: Vec<&str> = all.clone().map(|(name, _)| name).collect();
    let known = || words.iter().copied();
    let example = all.find(|(name, _)| Some(*name) == closest(function, known()));
    let help = match example {
        Some((_, example)) => tr!("write it as in `{example}`", example),
        None => tr!("the functions are {names}, and a product needs `*`", names = words.join(", ")),
    };
    let name = quoted(function);
    if known().any(|known| known == function) {
        fail(function, tr!("{name} cannot be used like this", name), help)
    } else {
        fail(function, tr!("{name} is not a function of a problem file", name), help)
    }
}

impl<'a> Builder<'_, 'a> {
    /// A whole one.
    pub fn number(&mut self, ast: &Ast<'a>) -> Syntax<'a, Expr> {
        self.scaled(ast)?.with_places(0).ok_or_else(|| {
            let help = tr!("a name is a decimal if a bound beside it has a point, as in `0.00 <= x <= 9.99`");
            fail(ast.text, tr!("{text} is not a whole number", text = quoted(ast.text)), help)
        })
    }

    /// A number with no names in it, as the column of `name` would hold it.
    pub fn constant_for(&mut self, name: NameId, ast: &Ast<'a>) -> Option<i64> {
        match self.scaled(ast).ok()?.with_places(self.schema.names[name].format.places())? {
            Expr::Number(number) => number.try_into().ok(),
            _ => None,
        }
    }

    /// `value` is one of the name's own.
    fn value_of(&self, name: NameId, value: Expr) -> Operand {
        Operand::Number(Scaled::new(value, self.schema.names[name].format.places()))
    }

    fn scaled(&mut self, ast: &Ast<'a>) -> Syntax<'a, Scaled> {
        match self.operand(ast)? {
            Operand::Number(expr) => Ok(expr),
            _ => {
                let help = tr!("use `len(S)` for the length of a text, and compare text with text in quotes");
                Err(fail(
                    ast.text,
                    tr!("{text} is text, and a number is needed here", text = quoted(ast.text)),
                    help,
                ))
            }
        }
    }

    pub fn bare_name(&self, function: &'a str, ast: &Ast<'a>) -> Syntax<'a, NameId> {
        if matches!(ast.kind, AstKind::Name) { self.lookup(ast.text) } else { Err(misuse(function)) }
    }

    pub fn operand(&mut self, ast: &Ast<'a>) -> Syntax<'a, Operand> {
        Ok(match &ast.kind {
            AstKind::Number(number) => Operand::Number(Scaled::new(Expr::Number(*number), 0)),
            AstKind::Decimal(digits, places) => Operand::Number(Scaled::new(Expr::Number(*digits), *places)),
            AstKind::Quoted(text) => Operand::Text(TextOperand::Literal(encode(text).collect())),
            AstKind::Name if ["true", "false"].contains(&ast.text) && self.find(ast.text).is_none() => {
                Operand::Number(Scaled::new(Expr::Number((ast.text == "true").into()), 0))
            }
            AstKind::Name => match self.lookup(ast.text)? {
                name if self.schema.is_text(name) => Operand::Text(TextOperand::Name(name)),
                name => self.value_of(name, Expr::Name(name)),
            },
            AstKind::Binary(operator, sides) => {
                let value = self.scaled(&sides[0])?.apply(*operator, self.scaled(&sides[1])?);
                Operand::Number(value.ok_or_else(|| {
                    let help = tr!("divide by another number than 0, and keep exponents at 0 or above");
                    fail(ast.text, tr!("{text} is not a whole number", text = quoted(ast.text)), help)
                })?)
            }
            AstKind::Call(function @ "prev", names) => match self.repeated_name(function, names)? {
                name if self.schema.is_text(name) => Operand::Text(TextOperand::Previous(name)),
                name => self.value_of(name, Expr::Previous(name)),
            },
            AstKind::Call(function, arguments) => Operand::Number(self.call(function, arguments, false)?),
            AstKind::Index(label, indexes) => self.element(ast.text, label, indexes)?,
        })
    }

    /// The name in `index(x)` or `prev(x)`.
    fn repeated_name(&self, function: &'a str, arguments: &[Ast<'a>]) -> Syntax<'a, NameId> {
        let [written] = arguments else { return Err(misuse(function)) };
        let name = self.bare_name(function, written)?;
        if self.schema.names[name].level == ROOT {
            let help = tr!("`{function}` is for a name that stands in an array or a repeat", function);
            return Err(fail(
                written.text,
                tr!("{name} has only one value", name = quoted(written.text)),
                help,
            ));
        }
        Ok(name)
    }

    fn call(&mut self, function: &'a str, arguments: &[Ast<'a>], over_all_tests: bool) -> Syntax<'a, Scaled> {
        let scope_of =
            |builder: &Self, level| if over_all_tests { ROOT } else { builder.schema.scope(level) };
        let whole = |number| Ok(Scaled::new(number, 0));
        match (function, arguments) {
            ("min" | "max", [first, rest @ ..]) if !rest.is_empty() => {
                let operator = if function == "min" { Operator::Min } else { Operator::Max };
                rest.iter().try_fold(self.scaled(first)?, |all, one| {
                    all.apply(operator, self.scaled(one)?).ok_or_else(|| misuse(function))
                })
            }
            ("abs", [inner]) => {
                self.scaled(inner).map(|inner| Scaled::new(Expr::Abs(Box::new(inner.digits)), inner.places))
            }
            ("factorial", [inner]) => match self.scaled(inner)? {
                Scaled { digits, places: 0 } => whole(Expr::Factorial(Box::new(digits))),
                _ => Err(misuse(function)),
            },
            ("gcd", [one, other]) => match (self.scaled(one)?, self.scaled(other)?) {
                (Scaled { digits: one, places: 0 }, Scaled { digits: other, places: 0 }) => {
                    whole(one.binary(Operator::Gcd, other))
                }
                _ => Err(misuse(function)),
            },
            ("index", names) => whole(Expr::Index(self.repeated_name(function, names)?)),
            ("len", [text]) => match self.operand(text)? {
                Operand::Text(TextOperand::Name(name)) => whole(Expr::Name(name)),
                Operand::Text(TextOperand::Previous(name)) => whole(Expr::Previous(name)),
                Operand::Text(TextOperand::Element(term)) => whole(Expr::Term(term)),
                _ => {
                    let help =
                        tr!("make it text with `matches`, or use `count` for how many values there are");
                    Err(fail(text.text, tr!("`len` needs a name that is text"), help))
                }
            },
            ("total", [Ast { kind: AstKind::Call(inner @ ("sum" | "count"), arguments), .. }]) => {
                self.call(inner, arguments, true)
            }
            ("sum" | "total", [written]) => {
                let Scaled { digits: value, places } = self.scaled(written)?;
                let names = value.names();
                if names.is_empty() || value.has(|part| matches!(part, Expr::Term(_) | Expr::Previous(_))) {
                    return Err(misuse(function));
                }
                let level =
                    self.innermost(written.text, names.iter().map(|&name| self.schema.names[name].level))?;
                let scope = if function == "total" { ROOT } else { scope_of(self, level) };
                Ok(Scaled::new(self.schema.sum(value, level, scope), places))
            }
            ("count", [Ast { kind: AstKind::Quoted(start), text, .. }]) => {
                let (choice, form) = self.form_that_starts(text, start)?;
                let level = self.schema.names[choice].level;
                let kind = TermKind::Count(choice, Expr::Number(form));
                whole(Expr::Term(self.schema.term(kind, level, scope_of(self, level))))
            }
            ("count", [name]) => {
                let name = self.bare_name(function, name)?;
                whole(self.schema.row_count(name, scope_of(self, self.schema.names[name].level)))
            }
            ("count", [name, value]) => {
                let name = self.bare_name(function, name)?;
                let scope = scope_of(self, self.schema.names[name].level);
                let (name, kind) = self.counted(name, value, scope)?;
                whole(Expr::Term(self.schema.term(kind, self.schema.names[name].level, scope)))
            }
            _ => Err(misuse(function)),
        }
    }

    /// The choice and the form of it that `count("pop")` counts.
    fn form_that_starts(&self, written: &'a str, start: &str) -> Syntax<'a, (NameId, i128)> {
        let forms = self.schema.choices().flat_map(|choice| {
            let own = (0..).zip(&self.schema.names[choice].forms);
            own.filter(|(_, form)| format!("{form} ").starts_with(&format!("{start} ")))
                .map(move |(form, _)| (choice, form))
        });
        let [only] = forms.collect::<Vec<_>>()[..] else {
            let help = tr!(
                "give the first words of exactly one form, as in `{example}`",
                example = r#"count("pop")"#
            );
            return Err(fail(written, tr!("{value} cannot be counted here", value = quoted(written)), help));
        };
        Ok(only)
    }

    /// What `count(name, value)` counts, and in which column.
    fn counted(&mut self, name: NameId, written: &Ast<'a>, scope: LevelId) -> Syntax<'a, (NameId, TermKind)> {
        let (cells, is_text) = (self.schema.cells(name), self.schema.is_text(name));
        let is_fixed = |builder: &Self, value: &Expr| {
            value.terms().is_empty()
                && !value.is_by_place()
                && value
                    .names()
                    .iter()
                    .all(|&name| builder.schema.encloses(builder.schema.names[name].level, scope))
        };
        match self.operand(written)? {
            Operand::Number(value)
                if let Some(value) = value.clone().with_places(self.schema.names[name].format.places())
                    && !is_text
                    && is_fixed(self, &value) =>
            {
                Ok((name, TermKind::Count(name, value)))
            }
            Operand::Text(TextOperand::Literal(text)) if is_text => Ok(match text[..] {
                [letter] if !self.kinds.word_lists.contains(self.schema.names[name].label.as_str()) => {
                    (cells, TermKind::Count(cells, Expr::Number(letter.into())))
                }
                _ => (name, TermKind::CountText(name, text)),
            }),
            _ => {
                let help =
                    tr!("count a number or a single value among numbers, and text in quotes among text");
                Err(fail(
                    written.text,
                    tr!("{value} cannot be counted here", value = quoted(written.text)),
                    help,
                ))
            }
        }
    }

    fn element(&mut self, text: &'a str, label: &'a str, indexes: &[Ast<'a>]) -> Syntax<'a, Operand> {
        let name = self.lookup(label)?;
        let (depth, scope) = (self.schema.depth(name), self.schema.scope_of(name));
        let is_character = self.schema.is_text(name) && indexes.len() == depth + 1;
        if indexes.len() != depth && !is_character {
            let example = format!("{label}{}", "[1]".repeat(depth + usize::from(self.schema.is_text(name))));
            let help = tr!("give an index for each repeat that it is in, as in `{example}`", example);
            return Err(fail(text, tr!("{name} has another number of indexes", name = quoted(label)), help));
        }
        let mut positions = Vec::new();
        for index in indexes {
            positions.push(self.number(index)?);
            if matches!(positions.last(), Some(Expr::Number(..=0))) {
                return Err(fail(index.text, tr!("elements are counted from 1"), tr!("add 1 to the index")));
            }
        }
        let column = if is_character { self.schema.cells(name) } else { name };
        let term =
            self.schema.term(TermKind::Element(column, positions), self.schema.names[column].level, scope);
        Ok(match self.schema.is_text(name) {
            _ if is_character => Operand::Character(Expr::Term(term)),
            true => Operand::Text(TextOperand::Element(term)),
            false => self.value_of(name, Expr::Term(term)),
        })
    }
}
