//! The skeleton of an input's layout, with no names yet, and how it reads the samples.

use crate::pages::statement::Form;
use crate::pages::variable::{decimal, integer};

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

/// A value's place: which step's line, and which word there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub step: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Fixed(usize),
    /// The slot's value plus this much.
    Of(Slot, i64),
    /// So many times the slot's value, plus this much.
    Times(i64, Slot, i64),
    /// Two to the power of the slot's value, plus this much.
    Power(Slot, i64),
    Sum(Slot, Slot),
    Product(Slot, Slot, i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Values(usize),
    /// An array after `before` single values.
    Array {
        before: usize,
        length: Count,
    },
    /// Rows that each have one value more than the last or, if they do not grow, one fewer.
    Triangle {
        grows: bool,
    },
    /// The first word tells how many follow.
    Forms,
    /// Text with spaces.
    Text,
}

/// A line, perhaps repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub times: Option<Count>,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    Count(Count),
    Line(String),
    Input,
}

/// The steps from `start` to the last, repeated together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub start: usize,
    pub end: End,
    pub is_tests: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub steps: Vec<Step>,
    pub block: Option<Block>,
}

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
    /// One for each sample, and one more for each round of the block.
    pub scopes: Vec<Scope<'a>>,
    /// How often the block was repeated in each sample.
    pub rounds: Vec<usize>,
}

/// Without the blank ones, which the reader of problem files passes over too.
pub fn lines<'a>(sample: &'a str, forms: &[Form]) -> Vec<TextLine<'a>> {
    let line = |(text, above): (&'a str, &str)| {
        let words: Vec<_> = str::split_whitespace(text).collect();
        let non_numbers =
            words.iter().filter(|word| integer(word).is_none() && decimal(word).is_none()).count();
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

/// The single values that the steps have read.
pub fn slots(steps: &[Step]) -> Vec<Slot> {
    let mut slots = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        if let (None, Shape::Values(count) | Shape::Array { before: count, .. }) = (step.times, step.shape) {
            slots.extend((0..count).map(|column| Slot { step: index, column }));
        }
    }
    slots
}

pub fn is_counted_by(steps: &[Step], slot: Slot) -> bool {
    steps.iter().flat_map(|step| step.counts()).any(|count| count.slots().contains(&slot))
}

impl Count {
    pub fn value(self, scope: &[&TextLine]) -> Option<usize> {
        let at = |slot: Slot| integer(scope.get(slot.step)?.words.get(slot.column)?);
        let value = match self {
            Self::Fixed(count) => return Some(count),
            Self::Of(slot, more) => at(slot)?.checked_add(more),
            Self::Times(factor, slot, more) => at(slot)?.checked_mul(factor)?.checked_add(more),
            Self::Power(slot, more) => Some(2_i64.checked_pow(at(slot)?.try_into().ok()?)? + more),
            Self::Sum(one, other) => at(one)?.checked_add(at(other)?),
            Self::Product(one, other, more) => at(one)?.checked_mul(at(other)?)?.checked_add(more),
        };
        value?.try_into().ok()
    }

    pub fn slots(self) -> Vec<Slot> {
        match self {
            Self::Fixed(_) => Vec::new(),
            Self::Of(slot, _) | Self::Times(_, slot, _) | Self::Power(slot, _) => vec![slot],
            Self::Sum(one, other) | Self::Product(one, other, _) => vec![one, other],
        }
    }

    pub fn text(self, name: impl Fn(Slot) -> String) -> String {
        let (start, more) = match self {
            Self::Fixed(count) => (count.to_string(), 0),
            Self::Of(slot, more) => (name(slot), more),
            Self::Times(factor, slot, more) => (format!("{factor}*{}", name(slot)), more),
            Self::Power(slot, more) => (format!("2^{}", name(slot)), more),
            Self::Sum(one, other) => (format!("{}+{}", name(one), name(other)), 0),
            Self::Product(one, other, more) => (format!("{}*{}", name(one), name(other)), more),
        };
        if more == 0 { start } else { format!("{start}{more:+}") }
    }
}

impl Step {
    pub fn length(self) -> Option<Count> {
        match self.shape {
            Shape::Array { length, .. } => Some(length),
            _ => None,
        }
    }

    pub fn counts(self) -> impl Iterator<Item = Count> {
        self.times.into_iter().chain(self.length())
    }
}

impl<'a> Cursor<'a> {
    /// Reads the lines of the step that follows those in its scope.
    pub fn read(&mut self, step: Step) -> Option<&'a [TextLine<'a>]> {
        let count = step.times.map_or(Some(1), |times| times.value(&self.scope))?;
        let index = self.scope.len();
        self.scope.push(&BLANK);
        let lines = match step.shape {
            Shape::Array { before: 0, length } if length.value(&self.scope) == Some(0) => {
                std::slice::from_ref(&BLANK)
            }
            _ => self.rest.split_off(..count)?,
        };
        for (row, line) in lines.iter().enumerate() {
            self.scope[index] = line;
            let fits = match step.shape {
                Shape::Values(count) => line.words.len() == count,
                Shape::Array { before, length } => line.words.len() == before + length.value(&self.scope)?,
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
    pub fn is_in_block(&self, step: usize) -> bool {
        self.block.as_ref().is_some_and(|block| step >= block.start)
    }

    /// Whether the step's line stands more than once in a test.
    pub fn is_repeated(&self, step: usize) -> bool {
        let is_tests = self.block.as_ref().is_some_and(|block| block.is_tests);
        self.steps[step].times.is_some() || self.is_in_block(step) && !is_tests
    }

    pub fn counts(&self) -> impl Iterator<Item = Count> {
        let rounds = match self.block {
            Some(Block { end: End::Count(count), .. }) => Some(count),
            _ => None,
        };
        self.steps.iter().flat_map(|step| step.counts()).chain(rounds)
    }

    /// Whether something is counted by the slot's value.
    pub fn counts_by(&self, slot: Slot) -> bool {
        self.counts().any(|count| count.slots().contains(&slot))
    }

    /// How many names a step needs. In a choice of forms the first word is counted too.
    pub fn width(&self, step: usize, reading: &Reading) -> usize {
        match self.steps[step].shape {
            Shape::Values(count) => count,
            Shape::Array { before, .. } => before + 1,
            Shape::Forms => reading.forms(step).into_iter().flatten().map(|form| form.1).max().unwrap_or(1),
            Shape::Text | Shape::Triangle { .. } => 1,
        }
    }

    /// `None` unless it reads every line of every sample.
    pub fn read<'a>(&self, samples: &'a [Vec<TextLine<'a>>]) -> Option<Reading<'a>> {
        let mut reading =
            Reading { rows: vec![Vec::new(); self.steps.len()], scopes: Vec::new(), rounds: Vec::new() };
        let start = self.block.as_ref().map_or(self.steps.len(), |block| block.start);
        for sample in samples {
            let mut cursor = Cursor { rest: sample, scope: Vec::new() };
            reading.add(&mut cursor, &self.steps[..start])?;
            let mut rounds = 0;
            while let Some(block) = &self.block
                && block.end.wants_more(&mut cursor, rounds)?
            {
                // Every round must take a line, or a large count would never end.
                cursor.rest.first()?;
                let before = cursor.rest.len();
                reading.add(&mut cursor, &self.steps[start..])?;
                cursor.scope.truncate(start);
                rounds += 1;
                if cursor.rest.len() == before {
                    return None;
                }
            }
            if !cursor.rest.is_empty() || self.block.is_some() && rounds == 0 {
                return None;
            }
            reading.rounds.push(rounds);
        }
        Some(reading)
    }
}

impl End {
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
    fn add(&mut self, cursor: &mut Cursor<'a>, steps: &[Step]) -> Option<()> {
        for &step in steps {
            let rows = &mut self.rows[cursor.scope.len()];
            rows.extend(cursor.read(step)?.iter().map(|line| (self.scopes.len(), line)));
        }
        self.scopes.push(cursor.scope.clone());
        Some(())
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
