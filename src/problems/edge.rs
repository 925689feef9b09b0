//! Edges: named properties of a case that trip real solutions.

use std::sync::Arc;

use super::{AnyCase, Case};

#[derive(Debug, PartialEq, Eq)]
pub struct Edge {
    pub id: &'static str,
    pub lesson: &'static str,
    /// The statement leaves open whether the judge sends such cases.
    pub strict: bool,
}

pub struct Example {
    pub edge: &'static Edge,
    pub case: AnyCase,
}

/// A row of a problem's catalogue.
pub struct Listing<C> {
    pub edge: Edge,
    pub example: fn() -> C,
    pub has: fn(&C) -> bool,
}

impl Edge {
    pub const fn new(id: &'static str, lesson: &'static str) -> Self {
        Self { id, lesson, strict: false }
    }

    pub const fn strict(id: &'static str, lesson: &'static str) -> Self {
        Self { id, lesson, strict: true }
    }
}

pub fn examples<C: Case + 'static>(catalogue: &'static [Listing<C>]) -> Vec<Example> {
    let example =
        |listing: &'static Listing<C>| Example { edge: &listing.edge, case: Arc::new((listing.example)()) };
    catalogue.iter().map(example).collect()
}

pub fn found_in<C>(
    catalogue: &'static [Listing<C>],
    case: &C,
    wanted: fn(&Edge) -> bool,
) -> Vec<&'static Edge> {
    catalogue
        .iter()
        .filter(|listing| wanted(&listing.edge) && (listing.has)(case))
        .map(|listing| &listing.edge)
        .collect()
}
