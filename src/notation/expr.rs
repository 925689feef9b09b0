//! Expressions, with their names resolved.

use super::interval::{Interval, Operator};

/// Places in the schema's lists.
pub type NameId = usize;
pub type LevelId = usize;
pub type TermId = usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    Number(i128),
    /// A number, or the length of a text.
    Name(NameId),
    Term(TermId),
    /// The place of a name's row in its array or repeat, from 1.
    Index(NameId),
    /// What `Name` is one place earlier.
    Previous(NameId),
    Abs(Box<Expr>),
    Factorial(Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
    /// One expression for each form of a choice.
    ByForm(NameId, Vec<Expr>),
}

/// A value that is drawn from the rows of `level` within one row of `scope`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    pub kind: TermKind,
    pub level: LevelId,
    pub scope: LevelId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TermKind {
    Sum(Expr),
    /// The rows that have the name.
    Rows(NameId),
    /// The rows where the name has this value.
    Count(NameId, Expr),
    CountText(NameId, Vec<i64>),
    /// With an index for each level, from 1.
    Element(NameId, Vec<Expr>),
}

impl Expr {
    /// Works out at once what needs no input.
    pub fn binary(self, operator: Operator, right: Self) -> Self {
        let value = match (&self, operator, &right) {
            (Self::Number(a), _, Self::Number(b)) => {
                Interval::point(*a).apply(operator, Interval::point(*b)).value()
            }
            (_, Operator::Add | Operator::Subtract, Self::Number(0))
            | (_, Operator::Multiply, Self::Number(1)) => return self,
            (Self::Number(0), Operator::Add, _) | (Self::Number(1), Operator::Multiply, _) => return right,
            (Self::Number(0), Operator::Multiply, _) | (_, Operator::Multiply, Self::Number(0)) => Some(0),
            (_, Operator::Min | Operator::Max, _) if self == right => return self,
            _ => None,
        };
        value.map_or_else(|| Self::Binary(operator, Box::new([self, right])), Self::Number)
    }

    pub fn plus(self, number: i128) -> Self {
        self.binary(Operator::Add, Self::Number(number))
    }

    pub fn visit(&self, visitor: &mut impl FnMut(&Self)) {
        visitor(self);
        match self {
            Self::Number(_) | Self::Name(_) | Self::Term(_) | Self::Index(_) | Self::Previous(_) => {}
            Self::Abs(inner) | Self::Factorial(inner) => inner.visit(visitor),
            Self::Binary(_, sides) => sides.iter().for_each(|side| side.visit(visitor)),
            Self::ByForm(_, forms) => forms.iter().for_each(|form| form.visit(visitor)),
        }
    }

    /// Those outside its terms.
    pub fn names(&self) -> Vec<NameId> {
        let mut names = Vec::new();
        self.visit(&mut |part| match part {
            Self::Name(name) | Self::Index(name) | Self::Previous(name) | Self::ByForm(name, _)
                if !names.contains(name) =>
            {
                names.push(*name)
            }
            _ => {}
        });
        names
    }

    pub fn terms(&self) -> Vec<TermId> {
        let mut terms = Vec::new();
        self.visit(&mut |part| match part {
            Self::Term(term) if !terms.contains(term) => terms.push(*term),
            _ => {}
        });
        terms
    }

    pub fn mentions(&self, name: NameId) -> bool {
        self.has(|part| *part == Self::Name(name))
    }

    pub fn is_by_place(&self) -> bool {
        self.has(|part| matches!(part, Self::Index(_) | Self::Previous(_)))
    }

    pub fn has(&self, is_wanted: impl Fn(&Self) -> bool) -> bool {
        let mut found = false;
        self.visit(&mut |part| found |= is_wanted(part));
        found
    }
}

impl Term {
    /// The names whose values it draws on.
    pub fn columns(&self) -> Vec<NameId> {
        match &self.kind {
            TermKind::Sum(value) => value.names(),
            TermKind::Rows(name)
            | TermKind::Count(name, _)
            | TermKind::CountText(name, _)
            | TermKind::Element(name, _) => vec![*name],
        }
    }

    /// The expressions that are worked out once for the term, not for each of its rows.
    pub fn arguments(&self) -> &[Expr] {
        match &self.kind {
            TermKind::Count(_, value) => std::slice::from_ref(value),
            TermKind::Element(_, indexes) => indexes,
            _ => &[],
        }
    }
}
