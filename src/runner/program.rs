//! A built solution: how to start it and how to read what it says.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub struct Program {
    /// Starts one run, as a judge would.
    pub cold: Launch,
    /// Starts a process that serves many runs. See [`super::host`].
    pub host: Option<Launch>,
    /// Whether a driver calls the solution and prints its result behind a mark.
    pub has_driver: bool,
    pub generous_limit: Duration,
    /// Added to the time limit of a cold run.
    pub start_up: Duration,
    pub alias: Option<Alias>,
}

impl Program {
    pub fn new(cold: Launch) -> Self {
        Self {
            cold,
            host: None,
            has_driver: false,
            generous_limit: Duration::from_secs(5),
            start_up: Duration::ZERO,
            alias: None,
        }
    }
}

/// A command line that can be copied and hashed, which [`Command`] cannot.
#[derive(Clone, Hash)]
pub struct Launch {
    program: PathBuf,
    arguments: Vec<OsString>,
    variables: &'static [(&'static str, &'static str)],
    folder: Option<PathBuf>,
}

impl Launch {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), arguments: Vec::new(), variables: &[], folder: None }
    }

    pub fn args(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub fn variables(self, variables: &'static [(&'static str, &'static str)]) -> Self {
        Self { variables, ..self }
    }

    pub fn inside(self, folder: &Path) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }

    /// The command, to be run in `default_folder` unless it has a folder of its own.
    pub fn command(&self, default_folder: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).envs(self.variables.iter().copied());
        command.current_dir(self.folder.as_deref().unwrap_or(default_folder));
        command
    }
}

/// Tools see a copy of the user's file. This puts the user's name back into their messages.
pub struct Alias {
    pub folder: PathBuf,
    pub copy: &'static str,
    pub name: String,
}

impl Alias {
    pub fn restore(&self, message: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.display());
        let mut lines: Vec<&str> =
            message.split_inclusive('\n').filter(|line| !is_scaffolding(line)).collect();
        lines.dedup_by(|line, above| line == above && is_frame(line));
        let message = lines.concat();
        message.replace(&format!("file://{folder}"), "").replace(&folder, "").replace(self.copy, &self.name)
    }
}

/// Whether a line is a stack frame of a driver or a loader, which would crowd out the user's own.
fn is_scaffolding(line: &str) -> bool {
    const PLACES: [&str; 5] = ["kote_driver", "kote_preload", "KoteDriver", ".reflect.", "node:internal"];
    is_frame(line) && PLACES.iter().any(|place| line.contains(place))
}

fn is_frame(line: &str) -> bool {
    line.starts_with("\tat ") || line.starts_with("    at ")
}
