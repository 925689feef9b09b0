//! Reads the samples by a skeleton, and keeps which lines each step took.

use std::ops::Range;

use super::skeleton::{After, Array, End, Layout, Shape, Step};
use crate::pages::statement::Form;
use crate::pages::variable::{integer, is_a_number};

/// A line of a sample.
pub struct TextLine<'a> {
    pub text: &'a str,
    pub words: Vec<&'a str>,
    /// How many of its words are not numbers.
    pub non_numbers: usize,
    pub follows_a_blank: bool,
    /// It has the first word and the width of a form that the statement lists.
    pub is_a_told_form: bool,
}

/// Stands for the line of an empty array.
static BLANK: TextLine =
    TextLine { text: "", words: Vec::new(), non_numbers: 0, follows_a_blank: false, is_a_told_form: false };

/// The last line that each step has read, which is where counts look their values up.
pub type Scope<'a> = Vec<&'a TextLine<'a>>;

/// A place in one sample.
#[derive(Clone)]
pub struct Cursor<'a> {
    pub rest: &'a [TextLine<'a>],
    pub scope: Scope<'a>,
}

/// What a layout made of the samples.
pub struct Reading<'a> {
    /// For each step, its lines, each with the index of its scope.
    pub rows: Vec<Vec<(usize, &'a TextLine<'a>)>>,
    /// One for each run of steps that was read.
    pub scopes: Vec<Scope<'a>>,
    /// How often the block was repeated in each sample.
    pub rounds: Vec<usize>,
    pub most_rounds_of_group: usize,
}

/// Without the blank ones, which the reader of problem files passes over too.
pub fn lines<'a>(sample: &'a str, forms: &[Form]) -> Vec<TextLine<'a>> {
    let line = |(text, above): (&'a str, &str)| {
        let words: Vec<_> = str::split_whitespace(text).collect();
        let non_numbers = words.iter().filter(|word| !is_a_number(word)).count();
        let is_a_told_form = forms
            .iter()
            .any(|form| words.first() == Some(&&*form.command) && words.len() == form.symbols.len() + 1);
        TextLine { text, words, non_numbers, is_a_told_form, follows_a_blank: above.trim().is_empty() }
    };
    sample
        .lines()
        .zip(std::iter::once("start").chain(sample.lines()))
        .map(line)
        .filter(|line| !line.words.is_empty())
        .collect()
}

impl<'a> Cursor<'a> {
    /// Reads the lines of the step that follows those in its scope.
    pub fn read(&mut self, step: Step) -> Option<&'a [TextLine<'a>]> {
        let count = step.times.map_or(Some(1), |times| times.value(&self.scope))?;
        let index = self.scope.len();
        self.scope.push(&BLANK);
        let lines = match step.shape {
            Shape::Array(Array { before: 0, length: Some(length), after: After::Nothing, .. })
                if length.value(&self.scope) == Some(0) =>
            {
                std::slice::from_ref(&BLANK)
            }
            _ => self.rest.split_off(..count)?,
        };
        for (row, line) in lines.iter().enumerate() {
            self.scope[index] = line;
            let fits = match step.shape {
                Shape::Values(count) => line.words.len() == count,
                Shape::Array(array) => {
                    let elements = array.elements(line)?;
                    array.length.is_none_or(|length| length.value(&self.scope) == Some(elements))
                }
                Shape::Triangle { grows } => line.words.len() == if grows { row + 1 } else { count - row },
                Shape::Forms | Shape::Text => !line.words.is_empty(),
            };
            if !fits {
                return None;
            }
        }
        Some(lines)
    }
}

impl Layout {
    /// How many names a step needs. In a choice of forms the first word is counted too.
    pub fn width(&self, step: usize, reading: &Reading) -> usize {
        match self.steps[step].shape {
            Shape::Values(count) => count,
            Shape::Array(array) => array.before + array.columns + usize::from(array.after == After::Value),
            Shape::Forms => reading.forms(step).into_iter().flatten().map(|form| form.1).max().unwrap_or(1),
            Shape::Text | Shape::Triangle { .. } => 1,
        }
    }

    /// `None` unless it reads every line of every sample.
    pub fn read<'a>(&self, samples: &'a [Vec<TextLine<'a>>]) -> Option<Reading<'a>> {
        let mut reading = Reading::of(self);
        let start = self.block.as_ref().map_or(self.steps.len(), |block| block.start);
        for sample in samples {
            let mut cursor = Cursor { rest: sample, scope: Vec::new() };
            reading.add(self, &mut cursor, 0..start)?;
            let rounds = match &self.block {
                Some(block) => block
                    .end
                    .repeat(&mut cursor, |cursor| reading.add(self, cursor, start..self.steps.len()))
                    .filter(|&rounds| rounds > 0)?,
                None => 0,
            };
            cursor.rest.is_empty().then(|| reading.rounds.push(rounds))?;
        }
        Some(reading)
    }

    /// Where each sample stands after one pass over the steps.
    pub fn read_once<'a>(&self, samples: &'a [Vec<TextLine<'a>>]) -> Option<Vec<Cursor<'a>>> {
        let read = |sample: &'a Vec<TextLine<'a>>| {
            let mut cursor = Cursor { rest: sample, scope: Vec::new() };
            Reading::of(self).add(self, &mut cursor, 0..self.steps.len()).map(|()| cursor)
        };
        samples.iter().map(read).collect()
    }
}

impl End {
    /// Reads rounds up to this end, and gives their number.
    fn repeat<'a>(
        &self,
        cursor: &mut Cursor<'a>,
        mut round: impl FnMut(&mut Cursor<'a>) -> Option<()>,
    ) -> Option<usize> {
        let (start, mut rounds) = (cursor.scope.len(), 0);
        while self.wants_more(cursor, rounds)? {
            let before = cursor.rest.len();
            round(cursor)?;
            cursor.scope.truncate(start);
            // Every round must take a line, or a large count would never end.
            (cursor.rest.len() < before).then(|| rounds += 1)?;
        }
        Some(rounds)
    }

    fn wants_more(&self, cursor: &mut Cursor, rounds: usize) -> Option<bool> {
        Some(match self {
            Self::Count(count) => rounds < count.value(&cursor.scope)?,
            Self::Input => !cursor.rest.is_empty(),
            // The ending line is taken, and no round follows.
            Self::Line(last) if cursor.rest.first()?.text.trim() == last => {
                cursor.rest.split_off_first().is_none()
            }
            Self::Line(_) => true,
        })
    }
}

impl<'a> Reading<'a> {
    fn of(layout: &Layout) -> Self {
        let rows = vec![Vec::new(); layout.steps.len()];
        Self { rows, scopes: Vec::new(), rounds: Vec::new(), most_rounds_of_group: 0 }
    }

    /// Reads the steps once, and the group among them as often as it says.
    fn add(&mut self, layout: &Layout, cursor: &mut Cursor<'a>, steps: Range<usize>) -> Option<()> {
        let Some(group) = layout.group.as_ref().filter(|group| steps.contains(&group.steps.start)) else {
            return self.add_plain(cursor, &layout.steps[steps]);
        };
        self.add_plain(cursor, &layout.steps[steps.start..group.steps.start])?;
        let rounds =
            group.end.repeat(cursor, |cursor| self.add_plain(cursor, &layout.steps[group.steps.clone()]))?;
        self.most_rounds_of_group = self.most_rounds_of_group.max(rounds);
        cursor.scope.resize(group.steps.end, &BLANK);
        self.add_plain(cursor, &layout.steps[group.steps.end..steps.end])
    }

    fn add_plain(&mut self, cursor: &mut Cursor<'a>, steps: &[Step]) -> Option<()> {
        for &step in steps {
            let rows = &mut self.rows[cursor.scope.len()];
            rows.extend(cursor.read(step)?.iter().map(|line| (self.scopes.len(), line)));
        }
        self.scopes.push(cursor.scope.clone());
        Some(())
    }

    pub fn lines(&self, step: usize) -> Vec<&'a TextLine<'a>> {
        self.rows[step].iter().map(|row| row.1).collect()
    }

    /// Each first word of a step's lines, with the number of words on such a line, if that never varies.
    pub fn forms(&self, step: usize) -> Option<Vec<(&'a str, usize)>> {
        const MAX_FORMS: usize = 12;
        let mut forms: Vec<(&str, usize)> = Vec::new();
        for (_, line) in &self.rows[step] {
            let form = (*line.words.first()?, line.words.len());
            match forms.iter().find(|known| known.0 == form.0) {
                None if forms.len() < MAX_FORMS => forms.push(form),
                Some(&known) if known == form => {}
                _ => return None,
            }
        }
        forms.sort_by_key(|form| integer(form.0));
        Some(forms)
    }
}
