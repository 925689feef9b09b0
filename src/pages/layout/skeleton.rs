//! The skeleton of an input's layout, with no names yet, and how it reads the samples.

use std::ops::Range;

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
    Half(Slot),
    Sum(Slot, Slot),
    Product(Slot, Slot, i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Values(usize),
    Array(Array),
    /// Rows that each have one value more than the last or, if they do not grow, one fewer.
    Triangle {
        grows: bool,
    },
    /// The first word tells how many follow.
    Forms,
    /// Text with spaces.
    Text,
}

/// A line that has a list on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Array {
    /// How many single values stand before it.
    pub before: usize,
    /// `None` where only the end of the line tells.
    pub length: Option<Count>,
    /// How many values each element has.
    pub columns: usize,
    pub after: After,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum After {
    Nothing,
    Value,
    /// A fixed word, such as the `-1` that ends a list.
    Mark(&'static str),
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

/// Steps that are repeated together within one test, wherever they stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub steps: Range<usize>,
    pub end: End,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub steps: Vec<Step>,
    pub group: Option<Group>,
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
        if let (None, Shape::Values(count) | Shape::Array(Array { before: count, .. })) =
            (step.times, step.shape)
        {
            slots.extend((0..count).map(|column| Slot { step: index, column }));
        }
    }
    slots
}

pub fn is_counted_by(steps: &[Step], slot: Slot) -> bool {
    steps.iter().flat_map(|step| step.counts()).flat_map(Count::slots).any(|one| one == slot)
}

impl Count {
    pub fn value(self, scope: &[&TextLine]) -> Option<usize> {
        let at = |slot: Slot| integer(scope.get(slot.step)?.words.get(slot.column)?);
        let value = match self {
            Self::Fixed(count) => return Some(count),
            Self::Of(slot, more) => at(slot)?.checked_add(more),
            Self::Times(factor, slot, more) => at(slot)?.checked_mul(factor)?.checked_add(more),
            Self::Power(slot, more) => Some(2_i64.checked_pow(at(slot)?.try_into().ok()?)? + more),
            Self::Half(slot) => at(slot).filter(|whole| whole % 2 == 0).map(|whole| whole / 2),
            Self::Sum(one, other) => at(one)?.checked_add(at(other)?),
            Self::Product(one, other, more) => at(one)?.checked_mul(at(other)?)?.checked_add(more),
        };
        value?.try_into().ok()
    }

    pub fn slots(self) -> impl Iterator<Item = Slot> {
        let slots = match self {
            Self::Fixed(_) => [None, None],
            Self::Of(slot, _) | Self::Times(_, slot, _) | Self::Power(slot, _) | Self::Half(slot) => {
                [Some(slot), None]
            }
            Self::Sum(one, other) | Self::Product(one, other, _) => [Some(one), Some(other)],
        };
        slots.into_iter().flatten()
    }

    pub fn text(self, name: impl Fn(Slot) -> String) -> String {
        let (start, more) = match self {
            Self::Fixed(count) => (count.to_string(), 0),
            Self::Of(slot, more) => (name(slot), more),
            Self::Times(factor, slot, more) => (format!("{factor}*{}", name(slot)), more),
            Self::Power(slot, more) => (format!("2^{}", name(slot)), more),
            Self::Half(slot) => (format!("{}/2", name(slot)), 0),
            Self::Sum(one, other) => (format!("{}+{}", name(one), name(other)), 0),
            Self::Product(one, other, more) => (format!("{}*{}", name(one), name(other)), more),
        };
        if more == 0 { start } else { format!("{start}{more:+}") }
    }
}

impl Array {
    pub fn of(length: Option<Count>) -> Self {
        Self { before: 0, length, columns: 1, after: After::Nothing }
    }

    pub fn has_column(self, column: usize) -> bool {
        (self.before..self.before + self.columns).contains(&column)
    }

    /// How many elements the line has room for, if it has what stands around them.
    pub fn elements(self, line: &TextLine) -> Option<usize> {
        let words = line.words.len().checked_sub(self.before + usize::from(self.after != After::Nothing))?;
        let lacks_its_mark = matches!(self.after, After::Mark(mark) if line.words.last() != Some(&mark));
        (words % self.columns == 0 && !lacks_its_mark).then_some(words / self.columns)
    }
}

impl Shape {
    /// The values that a line has in one column.
    pub fn values<'a>(self, line: &TextLine<'a>, column: usize) -> Vec<&'a str> {
        let from_there = line.words.iter().copied().skip(column);
        match self {
            Self::Text => vec![line.text],
            Self::Triangle { .. } => from_there.collect(),
            Self::Array(array) if array.has_column(column) => {
                from_there.step_by(array.columns).take(array.elements(line).unwrap_or(0)).collect()
            }
            Self::Array(array) if column > array.before => line.words.last().into_iter().copied().collect(),
            _ => from_there.take(1).collect(),
        }
    }
}

impl Step {
    pub fn array(self) -> Option<Array> {
        if let Shape::Array(array) = self.shape { Some(array) } else { None }
    }

    pub fn length(self) -> Option<Count> {
        self.array()?.length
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
    pub fn is_in_block(&self, step: usize) -> bool {
        self.block.as_ref().is_some_and(|block| step >= block.start)
    }

    pub fn group_of(&self, step: usize) -> Option<&Group> {
        self.group.as_ref().filter(|group| group.steps.contains(&step))
    }

    /// Whether the step's line stands more than once in a test.
    pub fn is_repeated(&self, step: usize) -> bool {
        let is_tests = self.block.as_ref().is_some_and(|block| block.is_tests);
        self.steps[step].times.is_some()
            || self.is_in_block(step) && !is_tests
            || self.group_of(step).is_some()
    }

    /// How the group ends, and how the block does.
    pub fn ends(&self) -> impl Iterator<Item = &End> {
        self.group.iter().map(|group| &group.end).chain(self.block.iter().map(|block| &block.end))
    }

    pub fn counts(&self) -> impl Iterator<Item = Count> {
        self.steps.iter().flat_map(|step| step.counts()).chain(self.ends().filter_map(End::count))
    }

    /// The single values that a further step could count by.
    pub fn slots(&self) -> Vec<Slot> {
        slots(&self.steps).into_iter().filter(|slot| self.group_of(slot.step).is_none()).collect()
    }

    /// Whether something is counted by the slot's value.
    pub fn counts_by(&self, slot: Slot) -> bool {
        self.counts().flat_map(Count::slots).any(|one| one == slot)
    }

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
    pub fn count(&self) -> Option<Count> {
        if let Self::Count(count) = self { Some(*count) } else { None }
    }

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
