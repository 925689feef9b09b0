//! Works out expressions on an input. What is not known yet counts as all that it may become.

mod rules;

use std::cell::RefCell;
use std::ops::Range;

use super::data::{At, Data};
use super::expr::{Expr, Term, TermKind};
use super::interval::{Interval, Operator};
use super::schema::{LevelId, NameId, Schema, TermId, TextOperand};

#[derive(Clone, Copy)]
pub struct Eval<'a> {
    pub schema: &'a Schema,
    pub data: &'a Data,
    memo: &'a Memo,
    assumed: Option<(Unknown, Interval)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unknown {
    Name(NameId),
    Term(TermId),
}

/// Keeps each sum and count, so that a rule that uses one in every row stays linear.
#[derive(Default)]
pub struct Memo {
    /// A term, the row of its scope, and its value.
    values: RefCell<Vec<(TermId, usize, Interval)>>,
    /// While a test is generated: that test, and what all the others add to each total.
    pub other_tests: Vec<(TermId, At, Interval)>,
    /// Terms that are about to be changed, and so may still take any value.
    pub open_terms: Vec<TermId>,
    /// While an input is generated: the schema's ranges, narrowed by the values so far.
    pub ranges: Vec<Interval>,
}

impl Memo {
    /// Call it after changing values that a term has drawn on.
    pub fn forget(&self) {
        self.values.borrow_mut().clear();
    }
}

impl<'a> Eval<'a> {
    pub fn new(schema: &'a Schema, data: &'a Data, memo: &'a Memo) -> Self {
        Self { schema, data, memo, assumed: None }
    }

    pub fn assuming(self, unknown: Unknown, value: Interval) -> Self {
        Self { assumed: Some((unknown, value)), ..self }
    }

    pub fn interval(&self, expr: &Expr, at: At) -> Interval {
        match expr {
            Expr::Number(number) => Interval::point(*number),
            Expr::Name(name) => self.name(*name, at),
            Expr::Term(term) => self.term(*term, at),
            Expr::Index(name) => self.index(self.schema.names[*name].level, at),
            Expr::Previous(name) => {
                let value = self.previous_row(*name, at).and_then(|row| self.data.columns[*name].get(row));
                value.map_or_else(|| self.range(*name), |&value| Interval::point(value))
            }
            Expr::Abs(inner) => Some(self.interval(inner, at))
                .filter(|i| !i.is_empty())
                .map_or(Interval::EMPTY, Interval::abs),
            Expr::Factorial(inner) => self.interval(inner, at).factorial(),
            Expr::Binary(operator, sides) => {
                self.interval(&sides[0], at).apply(*operator, self.interval(&sides[1], at))
            }
            Expr::ByForm(choice, forms) => {
                let possible = self.name(*choice, at);
                let chosen = (0..).zip(forms).filter(|(form, _)| possible.contains(*form as i64));
                chosen.fold(Interval::EMPTY, |all, (_, form)| all.join(self.interval(form, at)))
            }
        }
    }

    pub fn number(&self, expr: &Expr, at: At) -> Option<i128> {
        self.interval(expr, at).value()
    }

    /// How many rows `level` should have in a row of its parent.
    pub fn length(&self, level: LevelId, parent_row: usize) -> Option<usize> {
        let level = &self.schema.levels[level];
        self.number(&level.length, At { level: level.parent, row: parent_row })?.try_into().ok()
    }

    pub fn name(&self, name: NameId, at: At) -> Interval {
        if let Some((Unknown::Name(unknown), value)) = self.assumed
            && unknown == name
        {
            return value;
        }
        let row = self.data.outer_row(self.schema, at, self.schema.names[name].level);
        let value = row.and_then(|row| self.data.columns[name].get(row));
        value.map_or_else(|| self.range(name), |&value| Interval::point(value))
    }

    fn index(&self, level: LevelId, at: At) -> Interval {
        match self.data.outer_row(self.schema, at, level) {
            Some(row) => Interval::point(self.data.place(At { level, row }) as i128 + 1),
            None => Interval::new(1, self.row_count(level, self.schema.levels[level].parent, at).high.max(1)),
        }
    }

    pub fn previous_row(&self, name: NameId, at: At) -> Option<usize> {
        let row = self.data.outer_row(self.schema, at, self.schema.names[name].level)?;
        self.data.previous_row(self.schema, name, row)
    }

    fn range(&self, name: NameId) -> Interval {
        *self.memo.ranges.get(name).unwrap_or(&self.schema.ranges[name])
    }

    pub fn text<'b>(&'b self, operand: &'b TextOperand, at: At) -> Option<&'b [i64]> {
        let (name, row) = match *operand {
            TextOperand::Literal(ref text) => return Some(text),
            TextOperand::Name(name) => {
                (name, self.data.outer_row(self.schema, at, self.schema.names[name].level)?)
            }
            TextOperand::Previous(name) => (name, self.previous_row(name, at)?),
            TextOperand::Element(term) => {
                (self.schema.terms[term].columns()[0], self.element_row(term, at).ok()?)
            }
        };
        // Its length may be chosen before its characters are.
        let letters = self.schema.names[self.schema.cells(name)].level;
        (row + 1 < self.data.starts[letters].len()).then(|| self.data.value(self.schema, name, row))
    }

    fn is_filled(&self, name: NameId, rows: usize) -> bool {
        self.data.columns[name].len() >= rows
    }

    /// The row that an element stands in, or else whether it may yet come to exist.
    pub fn element_row(&self, term: TermId, at: At) -> Result<usize, bool> {
        let term = &self.schema.terms[term];
        let mut row = self.data.outer_row(self.schema, at, term.scope);
        for (level, index) in self.schema.path(term.scope, term.level).into_iter().zip(term.arguments()) {
            let group = row
                .filter(|row| row + 1 < self.data.starts[level].len())
                .map(|row| self.data.group(level, row));
            let length = match &group {
                Some(group) => group.len() as i128,
                None => self.interval(&self.schema.levels[level].length, at).high,
            };
            let index = self.interval(index, at);
            if index.intersect(Interval::new(1, length)).is_empty() {
                return Err(false);
            }
            row = group.zip(index.value()).map(|(group, index)| group.start + index as usize - 1);
        }
        row.ok_or(true)
    }

    /// Every value of a name's cells, those that `border` and `diagonal` fix included.
    fn cell_range(&self, name: NameId) -> Interval {
        let fixed = self.schema.names[name].fixed_parts.iter().map(|&(_, value)| Interval::point(value));
        fixed.fold(self.range(name), Interval::join)
    }

    pub fn term(&self, id: TermId, at: At) -> Interval {
        if let Some((Unknown::Term(unknown), value)) = self.assumed
            && unknown == id
        {
            return value;
        }
        let term = &self.schema.terms[id];
        let is_open = self.memo.open_terms.contains(&id);
        if let TermKind::Element(name, _) = term.kind {
            return match self.element_row(id, at) {
                Ok(row) if !is_open && self.is_filled(name, row + 1) => {
                    Interval::point(self.data.columns[name][row])
                }
                Err(false) => Interval::EMPTY,
                _ => self.cell_range(name),
            };
        }
        if let Some(&(_, test, others)) = self.memo.other_tests.iter().find(|total| total.0 == id) {
            return others.apply(Operator::Add, self.within(id, test));
        }
        match self.data.outer_row(self.schema, at, term.scope) {
            Some(row) => self.within(id, At { level: term.scope, row }),
            None => self.estimate(term, term.scope, at),
        }
    }

    /// A sum or count of the rows within `at` alone.
    pub fn within(&self, id: TermId, at: At) -> Interval {
        if let Some(kept) = self.memo.values.borrow().iter().find(|kept| (kept.0, kept.1) == (id, at.row)) {
            return kept.2;
        }
        let term = &self.schema.terms[id];
        let is_assumed = |name| self.assumed.is_some_and(|assumed| assumed.0 == Unknown::Name(name));
        let rows = self.data.rows_in(self.schema, at, term.level).filter(|rows| {
            let is_known = |name: NameId| {
                let needed = self.data.rows_in(self.schema, at, self.schema.names[name].level);
                !is_assumed(name)
                    && (rows.is_empty() || self.is_filled(name, needed.map_or(0, |rows| rows.end)))
            };
            !self.memo.open_terms.contains(&id) && term.columns().into_iter().all(is_known)
        });
        let Some(value) = rows.and_then(|rows| self.exactly(term, rows, at)) else {
            return self.estimate(term, at.level, at);
        };
        if term.arguments().iter().all(|argument| !argument.names().into_iter().any(is_assumed)) {
            let mut values = self.memo.values.borrow_mut();
            values.retain(|kept| kept.0 != id);
            values.push((id, at.row, value));
        }
        value
    }

    fn exactly(&self, term: &Term, rows: Range<usize>, at: At) -> Option<Interval> {
        let (schema, data) = (self.schema, self.data);
        let having = |name| rows.clone().filter(move |&row| data.has(schema, name, row));
        let count = match term.kind {
            TermKind::Sum(Expr::Name(name)) => {
                return Some(Interval::point(
                    rows.map(|row| i128::from(data.columns[name][row])).sum::<i128>(),
                ));
            }
            TermKind::Sum(ref value) => {
                let names = if matches!(value, Expr::ByForm(..)) { Vec::new() } else { value.names() };
                let lines =
                    rows.map(|row| At { level: term.level, row }).filter(|&at| self.has_all(&names, at));
                let add = |sum: Interval, at| sum.apply(Operator::Add, self.interval(value, at));
                return Some(lines.fold(Interval::point(0), add));
            }
            TermKind::Count(name, ref value) => {
                let value = self.number(value, at)?;
                having(name).filter(|&row| i128::from(data.columns[name][row]) == value).count()
            }
            TermKind::CountText(name, ref text) => {
                having(name).filter(|&row| data.value(schema, name, row) == text).count()
            }
            TermKind::Rows(name) | TermKind::Element(name, _) => having(name).count(),
        };
        Some(Interval::point(count as i128))
    }

    /// What a sum or count over one row of `outer` may come to, going by what is known at `at`.
    pub fn estimate(&self, term: &Term, outer: LevelId, at: At) -> Interval {
        let mut each = match &term.kind {
            TermKind::Sum(Expr::Name(name)) if term.level != outer => self.cell_range(*name),
            TermKind::Sum(value) => self.interval(value, at),
            TermKind::Rows(_) => Interval::point(1),
            _ => Interval::new(0, 1),
        };
        if each.is_empty() || term.columns().iter().any(|&name| self.schema.names[name].presence.is_some()) {
            each = each.join(Interval::point(0));
        }
        self.row_count(term.level, outer, at).apply(Operator::Multiply, each)
    }

    /// How many rows `level` may have in one row of `outer`.
    pub fn row_count(&self, level: LevelId, outer: LevelId, at: At) -> Interval {
        if level <= outer {
            return Interval::point(1);
        }
        if let Some(rows) = self.data.rows_in(self.schema, at, level).filter(|_| at.level == outer) {
            return Interval::point(rows.len() as i128);
        }
        let level = &self.schema.levels[level];
        let length = self.interval(&level.length, at).apply(Operator::Max, Interval::point(0));
        let length = if length.is_empty() { Interval::point(0) } else { length };
        self.row_count(level.parent, outer, at).apply(Operator::Multiply, length)
    }
}
