//! The rules about whole columns. Each has a file that checks it, makes it hold and mends it.

pub mod among;
mod disjoint;
pub mod distinct;
mod fixed_cells;
mod graphs;
pub mod keys;
mod meaning;
pub mod sorted;
pub mod spelling;
mod subset;
mod symmetric;

pub use self::meaning::{Arguments, Meaning};
use super::schema::{Condition, Rule, Schema, Structure};

/// In the order in which they act on an input that is being made or mended.
pub static ALL: &[Meaning] = &[
    among::RULE,
    subset::RULE,
    graphs::TREE,
    graphs::CONNECTED,
    graphs::SIMPLE,
    graphs::ACYCLIC,
    spelling::DISTINCT_LETTERS,
    spelling::PALINDROME,
    spelling::BALANCED,
    distinct::RULE,
    distinct::IN_ROW,
    disjoint::RULE,
    sorted::RULE,
    symmetric::RULE,
    fixed_cells::BORDER,
    fixed_cells::DIAGONAL,
];

pub fn named(word: &str) -> Option<&'static Meaning> {
    ALL.iter().find(|meaning| meaning.word == word)
}

pub fn of(structure: &Structure) -> &'static Meaning {
    named(structure.word).expect("a structure has the word of a rule")
}

/// Those that a schema uses, in the order in which they act.
pub fn used(schema: &Schema) -> impl Iterator<Item = (&'static Meaning, &Structure, &Rule)> {
    ALL.iter().flat_map(|meaning| {
        schema.rules.iter().filter_map(move |rule| match &rule.condition {
            Condition::Structure(own) if own.word == meaning.word => Some((meaning, own, rule)),
            _ => None,
        })
    })
}
