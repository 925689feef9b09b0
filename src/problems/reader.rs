//! Reading a case a line at a time, so that long input takes linear time and can be streamed.

use super::{AnyCase, AnyProblem};
use crate::error::{Error, Place, SourceLine};
use crate::syntax::NomError;

/// Lines come raw: blank ones too, with their leading blanks, and with any `#` in them.
pub trait Reader {
    /// Reads what belongs to the case from the start of `line`, and returns the rest of the line.
    ///
    /// A line of a statement has a `tail`, and its rest is whatever follows the case there.
    /// A line from a file of judge's text has none: all of it must be read, or refused.
    fn read<'a>(
        &mut self,
        line: &'a str,
        tail: Option<&dyn Tail>,
    ) -> Result<(&'a str, Progress), NomError<'a>>;

    /// Whether `line` could be this case's next line. If so it is data, even where it looks like a command.
    /// If not, a command on it ends the case, and anything else goes to `read` for its error.
    fn accepts(&self, line: &str) -> bool;

    /// What the next line should hold, such as "spin 2 of 3".
    fn wanted(&self) -> String;

    /// Whether stopping here would leave something half read. False before the first line.
    fn is_midway(&self) -> bool;

    /// Hands over what has been read whole, and starts again.
    /// It is called after [`Progress::Whole`], or where the text ends and the reader is not midway.
    fn take(&mut self) -> Option<AnyCase>;

    /// The case of a text with no lines, where that is one.
    fn empty_case(&self) -> Option<AnyCase> {
        None
    }

    /// Like `take`, after any line, for a case whose parts can be answered as they arrive.
    fn take_early(&mut self) -> Option<AnyCase> {
        None
    }

    /// The last column of a pasted table row, which holds the expected answer. Asked before `take`.
    fn pasted_answer(&self) -> Option<String> {
        None
    }
}

/// What may follow a case on its line. A reader asks where its layout does not say that the case is over.
pub trait Tail {
    /// Whether `rest`, which starts at a word, is the end of the line, a comment, `=>` or a flag.
    fn starts_at(&self, rest: &str) -> bool;

    /// If the statement takes a FILE after its case, and `rest` is one word and then the tail: that word.
    fn file_at<'a>(&self, rest: &'a str) -> Option<&'a str>;
}

/// Where a case's first line stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Right after the problem's name.
    Typed,
    /// On a line of its own, as the judge writes it.
    JudgeText,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// More lines may belong to this case.
    Open,
    Whole,
    /// The judge's text says that it ends here, and that whatever follows is to be ignored.
    EndOfInput,
}

/// The one case in a whole judge's text, such as a sample or a generator's output.
pub fn read_whole(problem: &AnyProblem, text: &str) -> Result<AnyCase, Error> {
    let mut reader = problem.clone().reader(Form::JudgeText);
    let mut lines = (1..).zip(text.lines()).map(|(number, text)| SourceLine { text, number });
    let mut progress = Progress::Open;
    while progress == Progress::Open
        && let Some(line) = lines.next()
    {
        progress = reader.read(line.text, None).map_err(|error| line.error(error))?.1;
    }
    if progress == Progress::Whole
        && let Some(line) = lines.find(|line| !line.text.trim().is_empty())
    {
        return Err(Error::new(tr!("the text goes on after a whole case")).at(&line.place(line.text)));
    }
    let case = if reader.is_midway() { None } else { reader.take().or_else(|| reader.empty_case()) };
    case.ok_or_else(|| ends_too_soon(&*reader, text.lines().count().max(1)))
}

pub fn ends_too_soon(reader: &dyn Reader, last_line: usize) -> Error {
    Error::new(tr!("the text ends too soon: expected {wanted} after this line", wanted = reader.wanted()))
        .at(&Place::line_start(last_line))
}
