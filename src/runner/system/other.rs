//! Watching processes on systems other than Linux.

use std::convert::Infallible;
use std::fs::File;
use std::io;
use std::process::Command;
use std::time::Duration;

/// Sleeps briefly at first, since most runs are short, and longer as a run goes on.
pub struct Monitor {
    slept: Duration,
}

impl Monitor {
    pub fn new(_id: u32) -> Self {
        Self { slept: Duration::ZERO }
    }

    pub fn pause(&mut self, longest: Duration) {
        let pause = (self.slept / 16).max(Duration::from_micros(200)).min(longest);
        std::thread::sleep(pause);
        self.slept += pause;
    }

    pub fn note_memory(&mut self) {}

    /// What the system `reported` is the program's own here, and 0 if it is unknown.
    pub fn peak_bytes(&self, reported: u64) -> Option<u64> {
        (reported > 0).then_some(reported)
    }
}

/// Left to the system's scheduler here.
pub fn bring_to_this_core(_id: u32) {}

/// Never needed: only Linux empties a file that is opened anew as /dev/stdout.
pub struct OutputPipe(Infallible);

impl OutputPipe {
    pub fn attach(_command: &mut Command) -> io::Result<Option<Self>> {
        Ok(None)
    }

    pub fn drain(&self, _file: &File) -> io::Result<()> {
        match self.0 {}
    }
}

/// Unknown here, so time is the clock's, and only its limit stops a program that allocates without end.
pub fn usage_of_group(_leader: u32) -> Option<super::GroupUsage> {
    None
}

/// Holds nobody: a Windows job cannot be left, and other systems cannot adopt.
pub struct ChildReaper;

impl ChildReaper {
    pub fn open() -> Self {
        Self
    }
}
