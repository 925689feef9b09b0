//! The skeleton of an input's layout, with no names yet.

use std::ops::Range;

use super::reading::TextLine;
use crate::pages::variable::integer;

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
    /// So many times the slot's value, plus so much.
    pub fn by((factor, more): (i64, i64), slot: Slot) -> Self {
        if factor == 1 { Self::Of(slot, more) } else { Self::Times(factor, slot, more) }
    }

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

    pub fn counts_its_tests_by(&self, slot: Slot) -> bool {
        let tests = self.block.iter().filter(|block| block.is_tests);
        tests.filter_map(|block| block.end.count()).flat_map(Count::slots).any(|one| one == slot)
    }
}

impl End {
    pub fn count(&self) -> Option<Count> {
        if let Self::Count(count) = self { Some(*count) } else { None }
    }
}
