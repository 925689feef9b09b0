//! Builds and runs a user's program.

mod cache;
mod executor;
mod host;
mod languages;
mod pool;
mod process;
mod program;
mod source;
mod streams;
#[cfg_attr(target_os = "linux", path = "system/linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "system/portable.rs")]
mod system;
mod tool;
mod watch;
mod workshop;

use std::io;
use std::path::PathBuf;

pub use executor::{Ending, Executor, Run};

pub enum Solution {
    /// `name` is the path as the user typed it, for messages.
    File { path: PathBuf, name: String },
    /// A program and its arguments, to be run in `folder` with the judge's text on stdin.
    Command { words: Vec<String>, folder: PathBuf },
}

#[derive(Debug)]
pub enum PrepareError {
    /// The solution does not build. Holds the compiler's words.
    Compile(String),
    /// Anything else: an unreadable file, an unknown extension, a missing toolchain.
    Setup {
        message: String,
        help: Option<String>,
    },
    Interrupted,
}

/// Builds `solution`. Dropping the executor ends its processes and removes its temporary files.
///
/// `drivers` holds, by file extension, the source that calls a solution which is only a function.
pub fn prepare(
    solution: &Solution,
    drivers: &[(&str, &str)],
    cold: bool,
) -> Result<Box<dyn Executor>, PrepareError> {
    let workshop = workshop::Workshop::open()?;
    let mut program = match solution {
        Solution::File { path, name } => languages::build(&workshop, path, name, drivers)?,
        Solution::Command { words, folder } => languages::command(words, folder)?,
    };
    if cold {
        program.host = None;
    }
    Ok(Box::new(pool::Pool::new(program, workshop)))
}

impl PrepareError {
    fn setup(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self::Setup { message: message.into(), help: Some(help.into()) }
    }
}

impl From<io::Error> for PrepareError {
    fn from(error: io::Error) -> Self {
        Self::Setup {
            message: format!("cannot prepare the solution: {}", crate::error::reason(&error)),
            help: None,
        }
    }
}
