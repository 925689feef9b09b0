//! Builds and runs a user's program.

mod executor;

use std::path::PathBuf;

pub use executor::{Ending, Executor, Run};

pub enum Solution {
    /// `name` is the path as the user typed it, for messages.
    File { path: PathBuf, name: String },
    /// A program and its arguments, to be run in `folder` with the judge's text on stdin.
    Command { words: Vec<String>, folder: PathBuf },
}

#[derive(Debug, thiserror::Error)]
pub enum PrepareError {
    /// The solution does not build. Holds the compiler's words.
    #[error("{0}")]
    Compile(String),
    /// Anything else: an unreadable file, an unknown extension, a missing toolchain.
    #[error("{message}")]
    Setup { message: String, help: Option<String> },
    #[error("interrupted")]
    Interrupted,
}

/// Builds `solution`. Dropping the executor ends its processes and removes its temporary files.
///
/// `drivers` holds, by file extension, the source that calls a solution which is only a function.
pub fn prepare(
    _solution: &Solution,
    _drivers: &[(&str, &str)],
    _cold: bool,
) -> Result<Box<dyn Executor>, PrepareError> {
    Err(PrepareError::Setup { message: "no language is supported yet".into(), help: None })
}
