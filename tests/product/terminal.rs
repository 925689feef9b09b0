//! The program in a pseudo-terminal, and the screen that it draws.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

use crate::place::{KOTE, Place};

/// Only a test that is about to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const ROWS: u16 = 120;

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Terminal {
    /// A shell at its first prompt.
    pub fn shell(place: &Place) -> Self {
        let mut terminal = Self::open(place, 80, &[], &[]);
        terminal.await_line("kote>");
        terminal
    }

    pub fn open(place: &Place, cols: u16, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        let pair = native_pty_system().openpty(PtySize { rows: ROWS, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(KOTE);
        command.args(arguments);
        command.cwd(place.path(""));
        command.env("KOTE_HOME", place.path("home"));
        command.env("TERM", "xterm");
        command.env("KOTE_LANG", "en");
        command.env_remove("NO_COLOR");
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        Self {
            child,
            keyboard: pair.master.take_writer().unwrap(),
            output,
            parser: vt100::Parser::new(ROWS.try_into().unwrap(), cols.try_into().unwrap(), 0),
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Pastes as a terminal with bracketed paste does, then presses Enter.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.press(&format!("\x1b[200~{text}\x1b[201~\r"))
    }

    /// Enters a line, and waits for the next prompt.
    #[track_caller]
    pub fn enter(&mut self, line: &str) -> &mut Self {
        let row = self.screen().cursor_position().0;
        self.press(line).press("\r").wait("a new prompt", |terminal| {
            let (now, column) = terminal.screen().cursor_position();
            now > row
                && column == 6
                && ["kote>", "  ..."].iter().any(|prompt| terminal.cursor_line().starts_with(prompt))
        })
    }

    pub fn clear(&mut self) {
        self.press("\x0c").wait("an empty screen", |terminal| terminal.text() == "kote>");
    }

    #[track_caller]
    pub fn await_line(&mut self, line: &str) -> &mut Self {
        self.wait(line, |terminal| terminal.cursor_line() == line)
    }

    /// With the cursor after its space, since a `kote>…` that is half drawn reads the same.
    #[track_caller]
    pub fn await_empty_prompt(&mut self) -> &mut Self {
        self.wait("an empty prompt", |terminal| {
            terminal.cursor_line() == "kote>" && terminal.screen().cursor_position().1 == 6
        })
    }

    #[track_caller]
    pub fn await_text(&mut self, text: &str) -> &mut Self {
        self.wait(text, |terminal| terminal.text().contains(text))
    }

    #[track_caller]
    pub fn await_paste_mode(&mut self) -> &mut Self {
        self.wait("bracketed paste", |terminal| terminal.screen().bracketed_paste())
    }

    #[track_caller]
    fn wait(&mut self, what: &str, is_there: impl Fn(&Self) -> bool) -> &mut Self {
        while !is_there(self) {
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("no {what:?} on:\n{}", self.text())
            };
            self.parser.process(&bytes);
        }
        self
    }

    /// Waits for the program to end, and gives its exit code.
    pub fn exit_code(&mut self) -> u32 {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
        }
        self.child.wait().unwrap().exit_code()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// The screen's rows, so that a line which runs over the edge shows as two.
    pub fn text(&self) -> String {
        self.rows().collect::<Vec<_>>().join("\n").trim_end().into()
    }

    fn cursor_line(&self) -> String {
        self.rows().nth(self.screen().cursor_position().0.into()).unwrap()
    }

    fn rows(&self) -> impl Iterator<Item = String> {
        self.screen().rows(0, self.screen().size().1.get()).map(|row| row.trim_end().into())
    }
}

impl Drop for Terminal {
    /// `kill -9`, which gives the program no chance to tidy up.
    fn drop(&mut self) {
        if let (Ok(None), Some(id)) = (self.child.try_wait(), self.child.process_id()) {
            let _ = std::process::Command::new("sh").args(["-c", &format!("kill -9 {id}")]).status();
            let _ = self.child.wait();
        }
    }
}
