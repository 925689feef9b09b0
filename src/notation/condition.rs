//! What a rule may say.

use super::expr::{Expr, NameId, TermId};
use super::interval::Relation;
use super::pattern::Pattern;
use super::set::Set;

#[derive(Debug)]
pub enum Condition {
    Compare(Expr, Relation, Expr),
    CompareTexts(TextOperand, Relation, TextOperand),
    InSet(NameId, Set),
    Matches(NameId, Pattern),
    Prime(Expr),
    /// Of comparisons, and of each other.
    Any(Vec<Condition>),
    All(Vec<Condition>),
    Structure(Structure),
}

/// One use of a rule about whole columns, such as `distinct(x, y)`. `rules` has what each word means.
#[derive(Clone, Debug)]
pub struct Structure {
    pub word: &'static str,
    pub names: Vec<NameId>,
    /// The number or character that is given after a grid.
    pub value: i64,
}

#[derive(Clone, Debug)]
pub enum TextOperand {
    Literal(Vec<i64>),
    Name(NameId),
    Element(TermId),
    Previous(NameId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridPart {
    Border,
    Diagonal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphKind {
    Tree,
    Simple,
    Connected,
    Acyclic,
}

/// Two columns whose rows are edges, on the vertices from `first` to `last`.
#[derive(Clone, Debug)]
pub struct Graph {
    pub ends: [NameId; 2],
    pub first: Expr,
    pub last: Expr,
}

/// Columns whose values rise, or fall, through each row and on into the next, as in `prev(e) < s` and `s < e`.
#[derive(Clone, Debug)]
pub struct Chain {
    /// Each column in turn, with the least step that leads to it.
    pub links: Vec<(NameId, i128)>,
    pub is_falling: bool,
}

impl Condition {
    /// It, and all that it joins with `or` and `and`.
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Any(parts) | Self::All(parts) => parts.iter().flat_map(Self::parts).collect(),
            single => vec![single],
        }
    }

    /// What it reads in one row. A text is given by its length.
    pub fn expressions(&self) -> Vec<Expr> {
        let of_text = |side: &TextOperand| match *side {
            TextOperand::Literal(_) => Expr::Number(0),
            TextOperand::Name(name) => Expr::Name(name),
            TextOperand::Element(term) => Expr::Term(term),
            TextOperand::Previous(name) => Expr::Previous(name),
        };
        match self {
            Self::Compare(left, _, right) => vec![left.clone(), right.clone()],
            Self::CompareTexts(left, _, right) => vec![of_text(left), of_text(right)],
            Self::InSet(name, _) | Self::Matches(name, _) => vec![Expr::Name(*name)],
            Self::Prime(value) => vec![value.clone()],
            Self::Any(parts) | Self::All(parts) => parts.iter().flat_map(Self::expressions).collect(),
            Self::Structure(_) => Vec::new(),
        }
    }
}
