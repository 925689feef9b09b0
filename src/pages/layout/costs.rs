//! What a layout can be made of, and what each piece costs: the rarer it is in real problems, the more.
//!
//! For scale, a line with one value costs 20. The numbers were tuned on real pages (docs/new.md).

use super::reading::{Cursor, Reading, TextLine};
use super::skeleton::{
    After, Array, Block, Count, End, Group, Layout, Shape, Slot, Step, is_counted_by, slots,
};
use super::wording::SaidCounts;
use crate::pages::page::Sample;
use crate::pages::variable::integer;

pub const MAX_VALUES_ON_A_LINE: usize = 10;
/// Forms that the statement lists cost this much less, so the search meets them early.
const TOLD_FORMS: i32 = 30;

/// `points` if the condition holds.
pub fn when(condition: bool, points: i32) -> i32 {
    if condition { points } else { 0 }
}

/// The counts that can be made of the slots. `steps` are those that come before.
pub fn counts(slots: &[Slot], steps: &[Step], said: &SaidCounts) -> Vec<(i32, Count)> {
    let mut counts = Vec::new();
    for (index, &slot) in slots.iter().enumerate() {
        // A count mostly stands just before what it counts, and counts one thing.
        let base = when(is_counted_by(steps, slot), 6) + when(slot.step + 1 < steps.len(), 1);
        counts.extend([
            (base, Count::Of(slot, 0)),
            (base + 12, Count::Of(slot, -1)),
            (base + 32, Count::Times(2, slot, 0)),
            (base + 34, Count::Of(slot, 1)),
            (base + 42, Count::Times(3, slot, 0)),
            (base + 44, Count::Of(slot, 2)),
            (base + 44, Count::Of(slot, -2)),
            (base + 38, Count::Product(slot, slot, 0)),
            (base + 44, Count::Half(slot)),
            (base + 46, Count::Power(slot, 0)),
            (base + 46, Count::Power(slot, -1)),
        ]);
        for &other in &slots[..index] {
            counts.extend([(34, Count::Sum(other, slot)), (34, Count::Product(other, slot, 0))]);
            counts.push((52, Count::Product(other, slot, -1)));
        }
        for count in said.formulas.iter().map(|&formula| Count::by(formula, slot)) {
            counts.retain(|known| known.1 != count);
            counts.push((base + 12, count));
        }
    }
    counts
}

/// How often the next line could be repeated. `None` is once.
pub fn repeats(
    cursor: &Cursor,
    slots: &[Slot],
    steps: &[Step],
    said: &SaidCounts,
) -> Vec<(i32, Option<Count>)> {
    let mut repeats = vec![(0, None)];
    repeats.extend(counts(slots, steps, said).into_iter().map(|(cost, count)| (cost + 8, Some(count))));
    let width = cursor.rest[0].words.len();
    let alike = cursor.rest.iter().take_while(|line| line.words.len() == width).count();
    // A board of a fixed size is mostly square, and needs no values before it.
    let is_square = alike >= 5 && (alike == width || alike == cursor.rest[0].text.len());
    let cost = 52 - when(is_square, 12)
        + when(!steps.is_empty(), 16)
        + when(said.tells_of_each_line && !said.numbers.contains(&alike) && !is_square, 30);
    let is_unsaid = alike > 2 && !said.lines.contains(&alike);
    repeats.extend(is_unsaid.then_some((cost, Some(Count::Fixed(alike)))));
    repeats.extend(said.lines.iter().map(|&count| (30, Some(Count::Fixed(count)))));
    repeats
}

/// The shapes that the next line of one sample could have, given the [`arrays`] that it could be.
pub fn shapes(
    cursor: &Cursor,
    times: Option<Count>,
    arrays: &[(i32, Array)],
    said: &SaidCounts,
) -> Vec<(i32, Shape)> {
    let line = &cursor.rest[0];
    let width = line.words.len();
    let is_square = |array: Array| {
        times.zip(array.length).is_some_and(|(times, length)| times.slots().eq(length.slots()))
    };
    let mut shapes: Vec<(i32, Shape)> =
        arrays.iter().map(|&(cost, array)| (cost + when(is_square(array), 7), Shape::Array(array))).collect();
    // A statement gives the width of a wide line, unless some value counts it.
    let is_unsaid =
        width >= 5 && times.is_none() && !said.numbers.is_empty() && !said.numbers.contains(&width);
    if width <= MAX_VALUES_ON_A_LINE {
        let cost = 10 + 10 * width.min(3) + 6 * width.saturating_sub(3);
        shapes.push((cost as i32 + when(is_unsaid, 10), Shape::Values(width)));
    }
    if width >= 5 || width > 1 && said.widths.contains(&width) {
        shapes.push((51 + when(is_unsaid, 10), Shape::Array(Array::of(Some(Count::Fixed(width))))));
    }
    let count = times.and_then(|times| times.value(&cursor.scope)).unwrap_or(1);
    if times.is_some() && count > 1 && [1, count].contains(&width) {
        shapes.push((40, Shape::Triangle { grows: width == 1 }));
    }
    if cursor.rest.iter().take(count.max(5)).any(|line| line.non_numbers > 0) {
        shapes.push((47, Shape::Text));
    }
    let widths_vary = cursor.rest.iter().take(50).any(|line| line.words.len() != width);
    if line.non_numbers > 0 || width <= MAX_VALUES_ON_A_LINE && (widths_vary || line.is_a_told_form) {
        shapes.push((44 - when(line.is_a_told_form, TOLD_FORMS), Shape::Forms));
    }
    shapes
}

/// The next line as an array, perhaps after a value or two, of which one may be its length.
pub fn arrays(cursor: &Cursor, slots: &[Slot], steps: &[Step], said: &SaidCounts) -> Vec<(i32, Array)> {
    let line = &cursor.rest[0];
    let scope = [&cursor.scope[..], &[line]].concat();
    let mut arrays = Vec::new();
    for before in 0..=line.words.len().min(2) {
        let own: Vec<Slot> = (0..before).map(|column| Slot { step: steps.len(), column }).collect();
        let plain = Array { before, ..Array::of(None) };
        // Only the plain kind is ever counted by a formula.
        let kinds = [
            (0, plain),
            (36, Array { columns: 2, ..plain }),
            (56, Array { columns: 3, ..plain }),
            (40, Array { after: After::Value, ..plain }),
        ];
        let kinds = kinds.map(|(more, array)| (more, array, array.elements(line)));
        for (cost, length) in counts(&[slots, &own].concat(), steps, said) {
            let Some(value) = length.value(&scope) else { continue };
            for &(more, array, _) in kinds.iter().filter(|kind| kind.2 == Some(value)) {
                let is_on_its_line = length.slots().any(|slot| own.contains(&slot));
                let lead = before as i32 * if is_on_its_line { 16 } else { 44 };
                let counted = Array { length: Some(length), ..array };
                let is_likely = array == plain || matches!(length, Count::Of(_, 0));
                arrays.extend(is_likely.then_some((24 + cost + lead + more, counted)));
            }
        }
        let marks = ["-1", "0"].map(|mark| (-10, After::Mark(mark)));
        for (more, after) in marks.into_iter().chain((before == 0).then_some((0, After::Nothing))) {
            let kinds = [(0, 1), (20, 2)].map(|(more, columns)| (more, Array { after, columns, ..plain }));
            let fitting = kinds.into_iter().filter(|(_, array)| array.elements(line).is_some());
            arrays.extend(fitting.map(|(wide, array)| (80 + more + wide + 12 * before as i32, array)));
        }
    }
    arrays
}

/// Where two counts are equal in the samples: a grid's rows come first, and a list's count last.
pub fn of_order(step: Step) -> i32 {
    let Some(Count::Of(slot, _)) = step.times.or(step.length()) else { return 0 };
    let is_list = step.times.is_some() && matches!(step.shape, Shape::Values(2..) | Shape::Forms);
    when((slot.column == 0) == is_list, 1)
}

/// The ways to repeat the last of the steps within a test. Their count stands on the line before them.
pub fn groups(layout: &Layout, ending_line: Option<&str>) -> Vec<(i32, Group)> {
    let steps = &layout.steps;
    let mut groups = Vec::new();
    for start in (1..steps.len()).filter(|_| layout.group.is_none()) {
        let mut add = |cost, end| groups.push((cost, Group { steps: start..steps.len(), end }));
        // One line is repeated as a step.
        let is_several_lines = steps.len() > start + 1 || steps[start].times.is_some();
        for slot in slots(&steps[..start]) {
            if slot.step + 1 == start && is_several_lines && !is_counted_by(steps, slot) {
                add(40, End::Count(Count::Of(slot, 0)));
                add(60, End::Count(Count::Of(slot, -1)));
            }
        }
        ending_line.into_iter().for_each(|line| add(16, End::Line(line.into())));
    }
    groups
}

/// The ways to repeat all the steps, or all but the count of the tests.
pub fn blocks(layout: &Layout, ending_line: Option<&str>, said: &SaidCounts) -> Vec<(i32, Block)> {
    let mut blocks = Vec::new();
    let mut add = |cost, start, end, is_tests| blocks.push((cost, Block { start, end, is_tests }));
    let count = Slot { step: 0, column: 0 };
    let Some((first, others)) = layout.steps.split_first() else { return blocks };
    if *first == (Step { times: None, shape: Shape::Values(1) })
        && !others.is_empty()
        && !layout.counts_by(count)
        && layout.group_of(1).is_none()
    {
        add(14, 1, End::Count(Count::Of(count, 0)), true);
    }
    if let Some(line) = ending_line {
        add(6, 0, End::Line(line.into()), true);
        add(24, 0, End::Line(line.into()), false);
    }
    if let Some(tests) = said.tests {
        add(14, 0, End::Count(Count::Fixed(tests)), true);
    }
    add(50, 0, End::Input, true);
    add(54, 0, End::Input, false);
    blocks
}

/// What speaks against a layout, once it is known what it read. `None` rules it out.
pub fn oddness(layout: &Layout, reading: &Reading) -> Option<i32> {
    let never_repeats = layout.block.is_some() && reading.rounds.iter().all(|&rounds| rounds == 1);
    let mut cost =
        when(never_repeats, 20) + when(layout.group.is_some() && reading.most_rounds_of_group < 2, 20);
    for (index, step) in layout.steps.iter().enumerate() {
        let lines = reading.lines(index);
        let non_numbers = lines.iter().map(|line| line.non_numbers).max()?;
        let is_mixed = lines.iter().any(|line| line.non_numbers < non_numbers);
        let is_digits = || lines.iter().all(|line| line.text.bytes().all(|byte| byte.is_ascii_digit()));
        cost += match step.shape {
            Shape::Text => oddness_as_text(&lines)?,
            Shape::Forms if !layout.is_repeated(index) && layout.block.is_none() => return None,
            Shape::Forms if lines.iter().all(|line| line.is_a_told_form) => {
                reading.forms(index).map(|_| 0)?
            }
            // Almost any short input can be read as nothing but forms.
            Shape::Forms => {
                when(index == 0, 40)
                    + when(lines[0].is_a_told_form, TOLD_FORMS)
                    + oddness_as_forms(&reading.forms(index)?, lines.len(), non_numbers)?
            }
            // A row such as `0110` is no number, and yet belongs with `1001`.
            Shape::Values(1) => when(is_mixed && !is_digits(), if layout.block.is_some() { 24 } else { 18 }),
            Shape::Values(_) => when(is_mixed, 12) + 10 * non_numbers.saturating_sub(2) as i32,
            Shape::Array(Array { length: Some(Count::Fixed(_)), .. }) => when(non_numbers > 0, 20),
            Shape::Triangle { .. } => when(non_numbers > 0, 20),
            // Words that nothing counts are a text.
            Shape::Array(Array { length: None, .. }) if non_numbers > 0 => return None,
            // Any numbers at all could be read so.
            Shape::Array(Array { length: None, after: After::Nothing, .. })
                if layout.ends().any(|end| end.count().is_none()) && layout.steps.len() == 1 =>
            {
                90
            }
            Shape::Array(Array { length: None, after, .. }) => match has_one_width(&lines) {
                true if lines.len() > 1 || lines[0].words.len() < 3 => return None,
                is_alone => when(is_alone && after == After::Nothing, 10),
            },
            Shape::Array(Array { after: After::Value, .. }) if has_one_width(&lines) => return None,
            Shape::Array(Array { length: Some(length), columns: 1, after: After::Nothing, .. }) => {
                oddness_as_array(step.times, length, &lines)
            }
            Shape::Array(_) => when(has_one_width(&lines) && lines[0].words.len() <= 4, 22),
        };
    }
    Some(cost)
}

pub fn has_one_width(lines: &[&TextLine]) -> bool {
    lines.iter().all(|line| line.words.len() == lines[0].words.len())
}

fn oddness_as_text(lines: &[&TextLine]) -> Option<i32> {
    let numbers_only = lines.iter().filter(|line| line.non_numbers == 0).count();
    let is_one_word = has_one_width(lines) && lines[0].words.len() == 1;
    if numbers_only == lines.len() || is_one_word {
        return None;
    }
    let is_a_table = lines.len() > 3 && has_one_width(lines);
    Some(when(is_a_table, 25) + 15 * numbers_only.min(4) as i32)
}

fn oddness_as_forms(forms: &[(&str, usize)], line_count: usize, non_numbers: usize) -> Option<i32> {
    let is_command =
        |word: &str| integer(word).map_or(!word.contains('"'), |number| (0..10).contains(&number));
    let is_possible = forms.iter().all(|&(word, width)| is_command(word) && width <= MAX_VALUES_ON_A_LINE);
    // Numbers that each start only one line are its number or its length.
    let never_repeats = non_numbers == 0 && forms.len() == line_count && line_count > 3;
    if !is_possible || never_repeats || forms.iter().all(|form| form.1 == forms[0].1) {
        return None;
    }
    // Sentences, too, differ in their first word and their length.
    let is_like_prose = non_numbers > 1 && forms.len() * 3 > line_count * 2;
    Some(when(is_like_prose, 20) + when(non_numbers == 0, 12) + when(forms.len() == line_count, 8))
}

fn oddness_as_array(times: Option<Count>, length: Count, lines: &[&TextLine]) -> i32 {
    let mixes_kinds =
        lines.iter().any(|line| line.non_numbers > 0 && line.non_numbers + 1 < line.words.len())
            || lines.iter().all(|line| (1..line.words.len()).contains(&line.non_numbers));
    // Two or three values on each line are mostly a pair or an edge, whose width equals a count by chance.
    let is_short = has_one_width(lines) && lines[0].words.len() <= 3;
    let is_usual = match (times, length) {
        (Some(Count::Of(rows, 0)), Count::Of(columns, 0)) => {
            rows.step != columns.step || (0..=1).contains(&(columns.column as i32 - rows.column as i32))
        }
        (None, Count::Of(_, 0)) => true,
        _ => false,
    };
    when(mixes_kinds, 12) + when(!is_usual, if is_short { 22 } else { 4 })
}

/// What the outputs say for a layout: rounds that each have a line of output are most likely tests.
pub fn evidence_of_outputs(layout: &Layout, reading: &Reading, samples: &[Sample]) -> i32 {
    let is_answered = |(sample, &rounds): (&Sample, &usize)| {
        let output: Vec<&str> = sample.output.iter().flat_map(|output| output.lines()).collect();
        // Lines that only come back in another order were sorted, and not answered one by one.
        let is_echo =
            output.iter().take(20).all(|line| sample.input.lines().any(|given| given.trim() == line.trim()));
        output.len() == rounds && (rounds == 1 || !is_echo)
    };
    let is_tests = layout.block.as_ref().is_some_and(|block| block.is_tests);
    let repeats = reading.rounds.iter().any(|&rounds| rounds > 1);
    when(is_tests && repeats && samples.iter().zip(&reading.rounds).all(is_answered), 10)
}
