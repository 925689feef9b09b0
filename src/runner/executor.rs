//! The one interface between a user's program and whatever tests it.

use std::io;
use std::time::Duration;

/// Runs a program on an input. Several threads may use one at once.
pub trait Executor: Sync {
    /// Runs it in the quickest way, which may take shortcuts such as reusing a process.
    fn run(&self, input: &str, limit: Duration) -> io::Result<Run>;

    /// Runs it the way a judge would.
    fn run_exactly(&self, input: &str, limit: Duration) -> io::Result<Run>;

    /// Makes `run` exact from now on. Returns whether any earlier result came by a shortcut;
    /// a second call returns false.
    fn stop_shortcuts(&self) -> bool;

    /// A time limit for one run that a right solution will not meet, even on a busy machine.
    fn generous_limit(&self) -> Duration;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub ending: Ending,
    /// The program's answer: its stdout, or what its function returned.
    pub output: String,
    /// The end of its stderr, with the user's own file name. Only exact runs promise it.
    pub errors: String,
    pub elapsed: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// Holds a phrase that completes "it …", such as "exited with code 1".
    Crashed(String),
    /// It was stopped for using too much memory, which makes every such run slow.
    OutOfMemory,
    TimedOut,
    TooMuchOutput,
    /// Ctrl-C stopped it, so the run says nothing about the program.
    Interrupted,
}
