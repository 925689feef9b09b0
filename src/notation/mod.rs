//! Problems that a file describes. One schema serves reading, checking, generating and shrinking.

mod answer;
mod bounds;
mod breach;
mod check;
mod condition;
mod data;
mod described;
mod draft;
mod edges;
mod edit;
mod eval;
mod expr;
mod file;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod generate;
mod graph;
mod interval;
mod layout;
mod maker;
mod measures;
mod number;
mod pattern;
mod picture;
mod plain;
mod print;
mod read;
mod rules;
mod schema;
mod set;
mod shapes;
mod shrink;
mod summary;
#[cfg(test)]
mod tests;
mod usage;

use std::sync::Arc;

use self::described::Described;
pub use self::file::written;
use self::plain::Plain;
pub use self::schema::MAX_VALUES;
use crate::error::Error;
use crate::problems::{AnyProblem, Judging, Origin};

/// The problem that `text` describes. An error has its place in the text, and the caller adds the file.
pub fn parse(name: &str, text: &str, origin: Origin) -> Result<AnyProblem, Error> {
    let (mut file, name) = (file::parse(text)?, name.to_owned());
    if let Some(schema) = file.schema.take() {
        return Ok(Arc::new(Described::new(name, origin, file, schema)));
    }
    let file::ProblemFile { title, judging, answer_rules, .. } = file;
    Ok(Arc::new(Plain { name, origin: Some(origin), title, judging, answer_rules }))
}

/// A problem whose cases are any text.
pub fn without_layout(name: &str, judging: Judging) -> AnyProblem {
    Arc::new(Plain { name: name.into(), judging, ..Plain::default() })
}
