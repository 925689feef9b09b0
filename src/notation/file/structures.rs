//! Checks what a rule about whole columns is given, as in `distinct(x, y)` or `border(board, "#")`.

use super::builder::Builder;
use super::expression::Ast;
use super::source::{Syntax, fail};
use super::terms::{Operand, misuse};
use crate::notation::rules::{self, Arguments, Meaning};
use crate::notation::schema::{Condition, NameId, Structure, TextOperand};
use crate::styled::quoted;
use crate::syntax::NomError;

impl<'a> Builder<'_, 'a> {
    pub fn structure(&mut self, span: &'a str, word: &'a str, arguments: &[Ast<'a>]) -> Syntax<'a, ()> {
        let meaning = rules::named(word).filter(|_| word != "in").ok_or_else(|| misuse(word))?;
        if let (Arguments::GridAndValue, [grid, value]) = (meaning.arguments, arguments) {
            let name = self.bare_name(word, grid)?;
            let value = self.cell_value(name, grid, value)?;
            return self.add_structure(span, meaning, vec![self.schema.cells(name)], value);
        }
        let names = arguments.iter().map(|name| self.bare_name(word, name)).collect::<Syntax<Vec<_>>>()?;
        let is_number = |name: NameId| !self.schema.is_text(name);
        match (meaning.arguments, &names[..]) {
            (Arguments::Columns, _) => self.check_side_by_side(span, &names)?,
            (Arguments::Edges, &[from, to]) if from != to && is_number(from) && is_number(to) => {
                self.check_side_by_side(span, &names)?
            }
            (Arguments::MemberAndSource, &[member, source]) if member != source => {
                if !self.can_supply(source, member) {
                    let help =
                        tr!("name values of the same kind, from the same test or from outside the tests");
                    return Err(not_a_source(arguments[0].text, arguments[1].text, help));
                }
            }
            (Arguments::TwoLists, &[one, other])
                if one != other && self.can_supply(one, other) && self.can_supply(other, one) => {}
            (Arguments::Text, &[text]) if !is_number(text) => {}
            (Arguments::Grid, &[grid]) => self.check_is_a_grid(grid, &arguments[0])?,
            (Arguments::Cells, &[grid]) if self.schema.depth(grid) < 2 || is_number(grid) => {
                self.check_is_a_grid(self.schema.cells(grid), &arguments[0])?;
                return self.add_structure(span, meaning, vec![self.schema.cells(grid)], 0);
            }
            _ => return Err(misuse(word)),
        }
        self.add_structure(span, meaning, names, 0)
    }

    pub fn add_structure(
        &mut self,
        span: &'a str,
        meaning: &Meaning,
        names: Vec<NameId>,
        value: i64,
    ) -> Syntax<'a, ()> {
        let (scope, structure) =
            (self.schema.scope_of(names[0]), Structure { word: meaning.word, names, value });
        (meaning.declare)(&mut self.schema, &structure);
        self.add_rule(span, Condition::Structure(structure), scope).map(drop)
    }

    pub fn among(&mut self, span: &'a str, label: &'a str, source_label: &'a str) -> Syntax<'a, ()> {
        let (member, source) = (self.lookup(label)?, self.lookup(source_label)?);
        // A function's single values are declared before its arrays, wherever they stand.
        let is_earlier =
            source < member || self.name_spans[source].as_ptr() < self.name_spans[member].as_ptr();
        if !is_earlier || self.schema.comes_from(source, member) || !self.can_supply(source, member) {
            let help =
                tr!("name an earlier value of the same kind, from the same test or from outside the tests");
            return Err(not_a_source(label, source_label, help));
        }
        self.add_structure(span, &rules::among::RULE, vec![member, source], 0)
    }

    fn can_supply(&self, source: NameId, member: NameId) -> bool {
        let schema = &self.schema;
        schema.encloses(schema.scope_of(source), schema.scope_of(member))
            && schema.is_text(source) == schema.is_text(member)
            && schema.names[source].format == schema.names[member].format
    }

    fn check_side_by_side(&self, span: &'a str, names: &[NameId]) -> Syntax<'a, ()> {
        let level = self.schema.names[names[0]].level;
        if names.iter().any(|&name| self.schema.names[name].level != level) {
            let help = tr!("name values that stand in the same rounds, or put the rule in a `validator`");
            return Err(fail(span, tr!("this relates the values of two separate repeats"), help));
        }
        if level == self.schema.scope(level) {
            let help = tr!("relate single values directly, as in `a != b` or `a <= b`");
            return Err(fail(span, tr!("this rule is for values that are repeated within a test"), help));
        }
        Ok(())
    }

    fn check_is_a_grid(&self, cells: NameId, grid: &Ast<'a>) -> Syntax<'a, ()> {
        if self.schema.depth(cells) < 2 {
            let help = tr!("a grid is written `N times: box[M]`, or `N times: row` with a pattern for `row`");
            return Err(fail(grid.text, tr!("{name} is not a grid", name = quoted(grid.text)), help));
        }
        Ok(())
    }

    fn cell_value(&mut self, name: NameId, grid: &Ast<'a>, written: &Ast<'a>) -> Syntax<'a, i64> {
        let cells = self.schema.cells(name);
        self.check_is_a_grid(cells, grid)?;
        let value = match self.operand(written)? {
            Operand::Number(_) if cells == name => self.constant_for(name, written),
            Operand::Text(TextOperand::Literal(text))
                if cells != name && text.len() == 1 && text[0] != ' ' as i64 =>
            {
                Some(text[0])
            }
            _ => None,
        };
        let help = || {
            tr!("give a number for a grid of numbers, and one character in quotes for a grid of characters")
        };
        value.ok_or_else(|| {
            fail(
                written.text,
                tr!("{value} cannot be a cell of this grid", value = quoted(written.text)),
                help(),
            )
        })
    }
}

fn not_a_source<'a>(label: &str, source_label: &'a str, help: String) -> NomError<'a> {
    fail(source_label, tr!("`{label}` cannot be taken from `{source_label}`", label, source_label), help)
}
