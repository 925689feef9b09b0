//! Reads a script or judge's text a line at a time, in bounded memory.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::{Error, Place, SourceLine, reason};
use crate::syntax::MAX_COMMAND_BYTES;

const CHUNK_BYTES: usize = 64 << 10;

pub struct Lines<'a> {
    /// Gives valid UTF-8 only, though a read may end inside a character.
    decoded: Box<dyn Read + 'a>,
    chunk: Vec<u8>,
    /// The start of a character that the last read cut in two.
    carried: usize,
    text: String,
    /// Where the next line starts in `text`, and how far its end has been looked for.
    start: usize,
    searched: usize,
    number: usize,
    after_cr: bool,
    in_refused_line: bool,
    at_end: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        let (carried, text, start, searched, number, after_cr, in_refused_line, at_end) = Default::default();
        Self {
            decoded: Box::new(decoded(source)),
            chunk: vec![0; CHUNK_BYTES],
            carried,
            text,
            start,
            searched,
            number,
            after_cr,
            in_refused_line,
            at_end,
        }
    }

    /// The next line, reading more if need be.
    pub fn next(&mut self) -> Option<Result<SourceLine<'_>, Error>> {
        loop {
            let end = match self.line_end() {
                Some(end) => end,
                None if self.at_end && self.start == self.text.len() => return None,
                None if self.at_end => self.text.len(),
                None => match self.refill() {
                    Ok(()) => continue,
                    Err(error) => return Some(Err(error)),
                },
            };
            let (start, ending) = (self.start, self.text.as_bytes().get(end).copied());
            self.start = (end + 1).min(self.text.len());
            self.searched = self.start;
            self.after_cr = ending == Some(b'\r');
            if ending == Some(0) {
                let help = "save it as UTF-8, or as UTF-16 with a byte-order mark";
                return Some(Err(self
                    .give_up("this is not a text file: it holds a NUL byte".into())
                    .help(help.to_owned())));
            }
            if std::mem::take(&mut self.in_refused_line) {
                continue;
            }
            self.number += 1;
            return Some(Ok(SourceLine { text: &self.text[start..end], number: self.number }));
        }
    }

    /// Whether `next` would have to wait for the source.
    pub fn is_drained(&mut self) -> bool {
        self.line_end().is_none()
    }

    fn line_end(&mut self) -> Option<usize> {
        if self.after_cr && self.start < self.text.len() {
            self.after_cr = false;
            self.start += usize::from(self.text.as_bytes()[self.start] == b'\n');
            self.searched = self.start;
        }
        let found = memchr::memchr3(b'\n', b'\r', 0, &self.text.as_bytes()[self.searched..]);
        self.searched = found.map_or(self.text.len(), |offset| self.searched + offset);
        found.map(|_| self.searched)
    }

    fn refill(&mut self) -> Result<(), Error> {
        let is_too_long = self.text.len() - self.start > MAX_COMMAND_BYTES;
        let done = if is_too_long || self.in_refused_line { self.text.len() } else { self.start };
        self.text.drain(..done);
        (self.start, self.searched) = (0, self.text.len());
        if is_too_long {
            self.in_refused_line = true;
            return Err(self.error("this line is longer than 64 MiB".into()));
        }
        let count = match self.decoded.read(&mut self.chunk[self.carried..]) {
            Ok(count) => count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            Err(error) => return Err(self.give_up(format!("cannot read on: {}", reason(&error)))),
        };
        self.at_end = count == 0;
        let filled = self.carried + count;
        let whole = encoding_rs::Encoding::utf8_valid_up_to(&self.chunk[..filled]);
        self.text.push_str(str::from_utf8(&self.chunk[..whole]).unwrap_or_default());
        self.chunk.copy_within(whole..filled, 0);
        self.carried = filled - whole;
        Ok(())
    }

    fn give_up(&mut self, message: String) -> Error {
        self.text.clear();
        (self.start, self.searched, self.at_end) = (0, 0, true);
        self.error(message)
    }

    fn error(&mut self, message: String) -> Error {
        self.number += 1;
        Error::new(message).at(&Place::line_start(self.number))
    }
}

/// UTF-16 is known by its BOM. Bytes of another encoding become U+FFFD, harmless in a comment.
pub fn decoded(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .strip_bom(true)
        .build(source)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives its bytes one at a time, as a slow pipe might.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let length = buffer.len().min(1);
            self.0.read(&mut buffer[..length])
        }
    }

    fn lines(source: impl Read) -> Vec<String> {
        let (mut lines, mut all) = (Lines::new(source), Vec::new());
        while let Some(line) = lines.next() {
            all.push(
                line.map_or_else(|error| error.message, |line| format!("{}:{}", line.number, line.text)),
            );
        }
        all
    }

    #[test]
    fn every_line_ending_counts_once_however_the_bytes_arrive() {
        let text = "\u{feff}가\r\n\r\nb\rc\n\nd".as_bytes();
        let expected = ["1:가", "2:", "3:b", "4:c", "5:", "6:d"];
        assert_eq!(lines(text), expected);
        assert_eq!(lines(Trickle(text)), expected);
    }

    #[test]
    fn characters_survive_the_end_of_a_chunk() {
        let long = "가".repeat(CHUNK_BYTES);
        assert_eq!(lines(long.as_bytes()), [format!("1:{long}")]);
    }

    #[test]
    fn a_nul_byte_ends_the_reading() {
        assert_eq!(lines(&b"a\nb\0c\nd"[..]), ["1:a", "this is not a text file: it holds a NUL byte"]);
    }
}
