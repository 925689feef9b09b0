//! Turns each line of `limits` into the conditions that it states.

use super::builder::Builder;
use super::expression::{Ast, AstKind, Context, expression};
use super::limits::{WrittenKind, WrittenRule};
use super::source::{Syntax, fail};
use super::terms::{Operand, misuse};
use crate::notation::answer::{AnswerBound, AnswerRule};
use crate::notation::data::encode;
use crate::notation::expr::Expr;
use crate::notation::interval::Relation;
use crate::notation::pattern::Pattern;
use crate::notation::rules;
use crate::notation::schema::{Condition, NameId, ROOT, TextOperand};
use crate::notation::set::Set;
use crate::styled::quoted;

impl<'a> Builder<'_, 'a> {
    pub fn rule(&mut self, rule: &WrittenRule<'a>) -> Syntax<'a, ()> {
        self.add_written(rule.text, &rule.kind)
    }

    fn add_written(&mut self, span: &'a str, written: &WrittenKind<'a>) -> Syntax<'a, ()> {
        match written {
            WrittenKind::Matches(labels, pattern) => labels.iter().try_for_each(|label| {
                let name = self.lookup(label)?;
                let pattern = self.pattern(pattern, name)?;
                self.text_rule(span, name, pattern)
            }),
            WrittenKind::InSet(labels, members) => {
                labels.iter().try_for_each(|label| self.set(span, label, members))
            }
            WrittenKind::Among(labels, source) => {
                labels.iter().try_for_each(|label| self.among(span, label, source))
            }
            WrittenKind::Any(_) | WrittenKind::Call("prime", _) => {
                let condition = self.alternative(span, written)?;
                self.add_rule(span, condition, ROOT).map(drop)
            }
            WrittenKind::Call(function, arguments) => self.structure(span, function, arguments),
            WrittenKind::Chain(operands, relations) => pairs(operands, relations)
                .try_for_each(|(left, relation, right)| self.add_comparison(span, left, relation, right)),
            WrittenKind::All(parts) => parts.iter().try_for_each(|part| self.add_written(span, part)),
        }
    }

    /// A rule about one row, which may be a part of one with `or`.
    fn alternative(&mut self, span: &'a str, written: &WrittenKind<'a>) -> Syntax<'a, Condition> {
        let misfit = |part| {
            let help =
                tr!("`or` joins comparisons of the input's values; put any other choice in a `validator`");
            fail(part, tr!("{part} cannot be one of several alternatives", part = quoted(part)), help)
        };
        let mut parts = Vec::new();
        match written {
            WrittenKind::Any(inner) | WrittenKind::All(inner) => {
                for part in inner {
                    parts.push(self.alternative(span, part)?);
                }
            }
            WrittenKind::Chain(operands, relations) => {
                if let Some(answer) = operands.iter().flatten().find(|ast| self.is_answer(ast)) {
                    return Err(misfit(answer.text));
                }
                for (left, relation, right) in pairs(operands, relations) {
                    parts.push(self.comparison(span, left, relation, right)?);
                }
            }
            WrittenKind::InSet(labels, members) => {
                for label in labels {
                    let name = expression(Context::default(), label)?.1;
                    let equals =
                        members.iter().map(|member| self.comparison(span, &name, Relation::Equal, member));
                    parts.push(Condition::Any(equals.collect::<Syntax<_>>()?));
                }
            }
            WrittenKind::Call(function @ "prime", arguments) => {
                let [value] = &arguments[..] else { return Err(misuse(function)) };
                return Ok(Condition::Prime(self.number(value)?));
            }
            WrittenKind::Call(part, _) | WrittenKind::Among(_, part) | WrittenKind::Matches(_, part) => {
                return Err(misfit(part));
            }
        }
        Ok(if matches!(written, WrittenKind::Any(_)) { Condition::Any(parts) } else { Condition::All(parts) })
    }

    fn is_answer(&self, ast: &Ast) -> bool {
        ast.text == "answer" && self.find("answer").is_none()
    }

    fn add_comparison(
        &mut self,
        span: &'a str,
        left: &Ast<'a>,
        relation: Relation,
        right: &Ast<'a>,
    ) -> Syntax<'a, ()> {
        if self.is_answer(left) {
            return self.answer_rule(span, relation, right);
        } else if self.is_answer(right) {
            return self.answer_rule(span, relation.flipped(), left);
        }
        let condition = self.comparison(span, left, relation, right)?;
        let Some((name, is_strict)) =
            rising_text(&condition).filter(|&(name, _)| self.schema.depth(name) == 1)
        else {
            return self.add_rule(span, condition, ROOT).map(drop);
        };
        // These rules say the same, and know how to make such texts.
        let mut meanings =
            [&rules::sorted::RULE].into_iter().chain(is_strict.then_some(&rules::distinct::RULE));
        meanings.try_for_each(|meaning| self.add_structure(span, meaning, vec![name], 0))
    }

    fn comparison(
        &mut self,
        span: &'a str,
        left: &Ast<'a>,
        relation: Relation,
        right: &Ast<'a>,
    ) -> Syntax<'a, Condition> {
        let letter = |operand: Operand| match operand {
            Operand::Character(code) => Some(code),
            Operand::Text(TextOperand::Literal(text)) if text.len() == 1 => {
                Some(Expr::Number(text[0].into()))
            }
            _ => None,
        };
        let sides = match (self.operand(left)?, self.operand(right)?) {
            (Operand::Number(left), Operand::Number(right)) => {
                let (left, right, _) = left.aligned_with(right);
                Some((left, right))
            }
            (Operand::Text(left), Operand::Text(right)) => {
                return Ok(Condition::CompareTexts(left, relation, right));
            }
            (left, right) => letter(left).zip(letter(right)),
        };
        let Some((left_value, right_value)) = sides else {
            let message = tr!(
                "{left} and {right} are not of one kind",
                left = quoted(left.text),
                right = quoted(right.text)
            );
            let help = tr!(
                "compare numbers with numbers, and text with text in quotes; `len(S)` is the length of a text"
            );
            return Err(fail(span, message, help));
        };
        Ok(Condition::Compare(left_value, relation, right_value))
    }

    pub fn compare(
        &mut self,
        span: &'a str,
        left: Expr,
        relation: Relation,
        right: Expr,
        is_implied: bool,
    ) -> Syntax<'a, ()> {
        self.add_rule(span, Condition::Compare(left, relation, right), ROOT)?.is_implied = is_implied;
        Ok(())
    }

    fn answer_rule(&mut self, span: &'a str, relation: Relation, bound: &Ast<'a>) -> Syntax<'a, ()> {
        let is_whole = |builder: &Self, value: &Expr| {
            value.names().iter().all(|&name| builder.schema.names[name].level == ROOT)
                && value.terms().iter().all(|&term| builder.schema.terms[term].scope == ROOT)
        };
        let bound = match (&bound.kind, self.operand(bound)?) {
            (AstKind::Quoted(text), _) if matches!(relation, Relation::Equal | Relation::Unequal) => {
                AnswerBound::Text(text.clone())
            }
            (_, Operand::Number(value)) if is_whole(self, &value.digits) => {
                AnswerBound::Number(value.digits, value.places)
            }
            _ => {
                let help = tr!("write a rule such as `answer != \"-1\"` or `answer <= 2,000`");
                return Err(fail(bound.text, tr!("the answer cannot be compared with this"), help));
            }
        };
        self.answer_rules.push(AnswerRule { source: span.into(), relation, bound });
        Ok(())
    }

    fn text_rule(&mut self, span: &'a str, name: NameId, pattern: Pattern) -> Syntax<'a, ()> {
        let [least, most] = pattern.lengths();
        self.limit_to(self.schema.cells(name), &pattern.alphabet());
        self.add_rule(span, Condition::Matches(name, pattern), ROOT)?;
        self.compare(span, Expr::Name(name), Relation::AtLeast, least, true)?;
        self.compare(span, Expr::Name(name), Relation::AtMost, most, true)
    }

    fn limit_to(&mut self, name: NameId, set: &Set) {
        let own = &mut self.schema.names[name].set;
        *own = Some(own.as_ref().map_or_else(|| set.clone(), |own| own.intersect(set)));
    }

    fn set(&mut self, span: &'a str, label: &'a str, members: &[Ast<'a>]) -> Syntax<'a, ()> {
        let name = self.lookup(label)?;
        let misfit = |member: &Ast<'a>| {
            let help = tr!(
                "list either 64-bit numbers or words in quotes, as in `{example}`",
                example = r#"turn in {"L", "D"}"#
            );
            fail(
                member.text,
                tr!("{member} cannot be a member of this set", member = quoted(member.text)),
                help,
            )
        };
        if self.schema.is_text(name) {
            let word = |member: &Ast<'a>| match &member.kind {
                AstKind::Quoted(text) => Ok(encode(text).collect::<Vec<_>>()),
                _ => Err(misfit(member)),
            };
            let words = members.iter().map(word).collect::<Syntax<Vec<_>>>()?;
            let pattern = if words.iter().all(|word| word.len() == 1) {
                Pattern::Class(Set::of(words.concat()))
            } else {
                Pattern::Either(words.iter().map(|word| Pattern::word(word)).collect())
            };
            return self.text_rule(span, name, pattern);
        }
        let number = |member: &Ast<'a>| self.constant_for(name, member).ok_or_else(|| misfit(member));
        let set = Set::of(members.iter().map(number).collect::<Syntax<Vec<_>>>()?);
        self.limit_to(name, &set);
        self.add_rule(span, Condition::InSet(name, set), ROOT).map(drop)
    }
}

/// Each comparison of a chain such as `1 <= M, N <= 100`.
fn pairs<'s, 'a>(
    operands: &'s [Vec<Ast<'a>>],
    relations: &'s [Relation],
) -> impl Iterator<Item = (&'s Ast<'a>, Relation, &'s Ast<'a>)> {
    operands.windows(2).zip(relations).flat_map(|(sides, &relation)| {
        sides[0].iter().flat_map(move |left| sides[1].iter().map(move |right| (left, relation, right)))
    })
}

/// The text of `prev(w) < w` or `prev(w) <= w`, and whether it is the first of these.
fn rising_text(condition: &Condition) -> Option<(NameId, bool)> {
    let (earlier, relation, name) = match *condition {
        Condition::CompareTexts(TextOperand::Previous(earlier), relation, TextOperand::Name(name)) => {
            (earlier, relation, name)
        }
        Condition::CompareTexts(TextOperand::Name(name), relation, TextOperand::Previous(earlier)) => {
            (earlier, relation.flipped(), name)
        }
        _ => return None,
    };
    (earlier == name && matches!(relation, Relation::Less | Relation::AtMost))
        .then_some((name, relation == Relation::Less))
}
