//! What a rule about whole columns must say of itself.

use super::keys::Key;
use crate::notation::data::At;
use crate::notation::draft::Draft;
use crate::notation::eval::Eval;
use crate::notation::expr::Expr;
use crate::notation::interval::Relation;
use crate::notation::maker::domain::Domain;
use crate::notation::maker::{Made, Maker};
use crate::notation::schema::{NameId, Schema, Structure};
use crate::notation::set::Set;

pub type Comparison = (Expr, Relation, Expr);

pub struct Meaning {
    pub word: &'static str,
    pub example: &'static str,
    pub arguments: Arguments,
    /// Notes in the schema what other parts should know, such as that a column is sorted.
    pub declare: fn(&mut Schema, &Structure),
    /// Bounds on how many values its first name has, so that sizes with no legal input are skipped.
    pub row_limits: fn(&mut Schema, &Structure) -> Vec<(Relation, Expr)>,
    /// Likewise, a comparison on the length of each of its rows or texts.
    pub length_rule: fn(&Schema, &Structure) -> Option<Comparison>,
    /// For one test.
    pub holds: fn(Eval, &Structure, At) -> bool,
    /// Changes what was drawn for its first name: positions among its numbers or words.
    pub shape: fn(&mut Maker, &Structure, &Domain, &mut [i64]),
    /// Changes a text that was drawn for its first name, which has this alphabet.
    pub respell: fn(&mut Vec<i64>, &Set),
    /// What the rows of the name that is made last must differ in.
    pub key: for<'a> fn(&Schema, &'a Structure, NameId) -> Option<Key<'a>>,
    /// Makes it hold in a new test. It is called after each column of its level, whose name is given.
    pub settle: for<'a> fn(&mut Maker<'a, '_>, &Structure, NameId) -> Made<'a>,
    /// Changes as little as it can in the tests where an edit has broken it.
    pub mend: fn(&mut Draft, &Structure, &[At]),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arguments {
    /// Any number of names that stand in the same rows.
    Columns,
    /// Two such names, of numbers.
    Edges,
    MemberAndSource,
    /// Two names of one kind, in one test.
    TwoLists,
    GridAndValue,
    /// A grid of numbers or of characters.
    Cells,
    /// Rows of numbers or of whole texts.
    Grid,
    Text,
}

impl Meaning {
    /// A rule that only checks. The generator and the edits then throw away what breaks it.
    pub const fn new(
        word: &'static str,
        example: &'static str,
        arguments: Arguments,
        holds: fn(Eval, &Structure, At) -> bool,
    ) -> Self {
        Self {
            word,
            example,
            arguments,
            holds,
            declare: |_, _| {},
            row_limits: |_, _| Vec::new(),
            length_rule: |_, _| None,
            respell: |_, _| {},
            key: |_, _, _| None,
            shape: |_, _, _, _| {},
            settle: |_, _, _| Ok(()),
            mend: |_, _, _| {},
        }
    }
}
