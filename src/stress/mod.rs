//! Finds a smallest case on which a program fails.

mod report;

use std::io;
use std::time::Duration;

pub use report::{Confirmation, Counterexample, Evidence, Explanation, Report, Verdict};

use crate::problems::Problem;
use crate::runner::Executor;

pub struct Settings {
    pub seed: u64,
    /// How many distinct inputs to try; `None` for the default.
    pub cases: Option<usize>,
    pub time_limit: Option<Duration>,
    pub strict: bool,
}

#[derive(Clone, Copy)]
pub enum Progress {
    Searching { done: usize, total: usize },
    Shrinking { runs: usize },
}

/// `progress` is called on the caller's thread.
pub fn search(
    _problem: &'static Problem,
    _executor: &dyn Executor,
    _settings: &Settings,
    _progress: &mut dyn FnMut(Progress),
) -> io::Result<Report> {
    Err(io::ErrorKind::Unsupported.into())
}

/// The lines that count: trailing blanks, CRs and blank lines at the end do not.
pub fn significant_lines(output: &str) -> impl Iterator<Item = &str> {
    const TRAILING: [char; 4] = [' ', '\t', '\r', '\n'];
    output.trim_end_matches(TRAILING).split('\n').map(|line| line.trim_end_matches(TRAILING))
}
