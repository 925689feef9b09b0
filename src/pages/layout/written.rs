//! Writes a layout and its named columns as the lines of `input`.

use super::columns::Column;
use super::skeleton::{Block, Count, End, Layout, Reading, Shape, Slot, Step, TextLine};
use super::{fields, queries};
use crate::pages::rule::Rule;
use crate::pages::statement::Statement;
use crate::pages::variable::{Input, Seen, Variable, free_name, quoted};

struct Writer<'a> {
    layout: &'a Layout,
    reading: &'a Reading<'a>,
    names: Vec<(Slot, String)>,
    /// Of a triangle's rows.
    row_length: String,
    /// The steps whose forms the statement lists, each with its line.
    told_forms: Vec<(usize, String)>,
}

pub fn input(layout: &Layout, reading: &Reading, columns: Vec<Column>, statement: &Statement) -> Input {
    let names = columns.iter().map(|column| (column.slot, column.variable.name.clone())).collect();
    let is_in_forms = |column: &Column| layout.steps[column.slot.step].shape == Shape::Forms;
    let mut taken: Vec<String> = columns.iter().map(|column| column.variable.name.clone()).collect();
    let mut outside_forms =
        columns.iter().filter(|one| !is_in_forms(one)).map(|one| one.variable.name.clone()).collect();
    let row_length = free_name(None, &["K", "L", "W"], &taken);
    let mut writer = Writer { layout, reading, names, row_length, told_forms: Vec::new() };
    let mut input = Input::default();
    for Column { mut variable, slot, exact_length, .. } in columns {
        variable.is_in_tests = writer.block_of(slot.step).is_some_and(|block| block.is_tests);
        variable.dimensions = writer.dimensions(slot.step, variable.is_array);
        variable.exact_length = exact_length.map(|length| writer.count(length));
        let lines: Vec<&TextLine> = reading.rows[slot.step].iter().map(|row| row.1).collect();
        let variables = match layout.steps[slot.step] {
            Step { shape: Shape::Forms, .. } if writer.told_forms.iter().any(|told| told.0 == slot.step) => {
                Some(Vec::new())
            }
            Step { shape: Shape::Forms, .. } => {
                let like = Variable {
                    seen: Seen::default(),
                    is_doubtful: false,
                    noun: String::new(),
                    ..variable.clone()
                };
                queries::told(&statement.forms, &lines, &like, &mut outside_forms).map(|(line, variables)| {
                    writer.told_forms.push((slot.step, line));
                    variables
                })
            }
            Step { shape: Shape::Values(_), .. } if variable.seen.is_text => {
                let words: Vec<&str> = lines.iter().map(|line| line.words[slot.column]).collect();
                // A field may have the name that the whole was given.
                taken.retain(|name| *name != variable.name);
                let found = fields::find(&words, &variable, &[], statement, &mut taken);
                taken.push(variable.name.clone());
                found.map(|fields| {
                    writer.names.insert(0, (slot, fields.written));
                    fields.variables
                })
            }
            Step { times: Some(rows), shape: Shape::Triangle { grows } } => {
                let (rule, length) = writer.triangle(&variable, (!grows).then_some(rows), &lines);
                input.rules.push(rule);
                variable.dimensions.push(length.name.clone());
                Some(vec![length, variable.clone()])
            }
            _ => None,
        };
        input.variables.extend(variables.unwrap_or(vec![variable]));
    }
    let has_untold_forms = |step: usize| {
        layout.steps[step].shape == Shape::Forms && writer.told_forms.iter().all(|told| told.0 != step)
    };
    if (0..layout.steps.len()).any(has_untold_forms) {
        input.doubts.push(tr!("only the forms that the samples have are listed"));
    }
    Input { lines: writer.lines(), ..input }
}

/// For each time that the step was read, whether a blank line stood before it.
fn blank_lines(reading: &Reading, step: usize) -> Vec<bool> {
    reading.rows[step].chunk_by(|one, next| one.0 == next.0).map(|rows| rows[0].1.follows_a_blank).collect()
}

impl Writer<'_> {
    fn name(&self, slot: Slot) -> String {
        self.names.iter().find(|named| named.0 == slot).map(|named| named.1.clone()).unwrap_or_default()
    }

    fn count(&self, count: Count) -> String {
        count.text(|slot| self.name(slot))
    }

    /// The length of a triangle's rows, with its rule. They grow, unless they shrink `from` some count.
    fn triangle(&self, values: &Variable, from: Option<Count>, lines: &[&TextLine]) -> (Rule, Variable) {
        let name = self.row_length.clone();
        let start =
            from.map(|count| format!("{}+1-", self.count(count)).replace("-1+1", "")).unwrap_or_default();
        let rule = Rule::sure(format!("{name} == {start}index({name})"));
        let mut length =
            Variable { name, is_size: true, symbols: Vec::new(), seen: Seen::default(), ..values.clone() };
        lines.iter().for_each(|line| length.seen.add(&line.words.len().to_string()));
        (rule, length)
    }

    fn block_of(&self, step: usize) -> Option<&Block> {
        self.layout.block.as_ref().filter(|block| step >= block.start)
    }

    /// A repeat that has no count gives an empty one.
    fn dimensions(&self, index: usize, is_array: bool) -> Vec<String> {
        let rounds = self.block_of(index).filter(|block| !block.is_tests).map(|block| match block.end {
            End::Count(count) => self.count(count),
            End::Line(_) | End::Input => String::new(),
        });
        let step = self.layout.steps[index];
        let counts = step.times.into_iter().chain(step.length().filter(|_| is_array));
        rounds.into_iter().chain(counts.map(|count| self.count(count))).collect()
    }

    fn lines(&self) -> Vec<String> {
        let steps = &self.layout.steps;
        let start = self.layout.block.as_ref().map_or(steps.len(), |block| block.start);
        let mut lines = vec!["input".to_owned()];
        let written = |steps: std::ops::Range<usize>| steps.flat_map(|step| self.with_blank_lines(step));
        lines.extend(written(0..start).map(|line| format!("  {line}")));
        match (&self.layout.block, &written(start..steps.len()).collect::<Vec<_>>()[..]) {
            (None, _) => {}
            (Some(block), [only]) if steps[start].times.is_none() => {
                lines.push(format!("  {} {only}", self.header(block)))
            }
            (Some(block), body) => {
                lines.push(format!("  {}", self.header(block)));
                lines.extend(body.iter().map(|line| format!("    {line}")));
            }
        }
        lines
    }

    /// A blank line stands before the step if it always does, and at a block's end if it parts the rounds.
    fn with_blank_lines(&self, step: usize) -> Vec<String> {
        let mut lines = vec![self.line(step)];
        if blank_lines(self.reading, step).iter().all(|&has_one| has_one) {
            lines.insert(0, quoted(""));
        }
        let rounds = self.layout.block.as_ref().filter(|_| step + 1 == self.layout.steps.len());
        let before_rounds = rounds.map_or(Vec::new(), |block| blank_lines(self.reading, block.start));
        let first_rounds = before_rounds.iter().filter(|&&has_one| !has_one).count();
        if first_rounds == self.reading.rounds.len() && first_rounds < before_rounds.len() {
            lines.push(quoted(""));
        }
        lines
    }

    fn header(&self, block: &Block) -> String {
        let tests = if block.is_tests { "tests " } else { "" };
        match &block.end {
            End::Count(count) if block.is_tests => format!("{} tests:", self.count(*count)),
            End::Count(count) => format!("{} times:", self.count(*count)),
            End::Line(last) => format!("{tests}until {}:", quoted(last)),
            End::Input => format!("{tests}until end:"),
        }
    }

    fn line(&self, index: usize) -> String {
        let step = self.layout.steps[index];
        let name = |column| self.name(Slot { step: index, column });
        let names: Vec<String> = (0..self.layout.width(index, self.reading)).map(name).collect();
        let told = self.told_forms.iter().find(|told| told.0 == index).map(|told| told.1.clone());
        let items = match step.shape {
            _ if told.is_some() => told.unwrap_or_default(),
            Shape::Values(_) | Shape::Text => names.join(" "),
            Shape::Array { length, .. } => format!("{}[{}]", names.join(" "), self.count(length)),
            Shape::Triangle { .. } => format!("{}[each {}]", names[0], self.row_length),
            Shape::Forms => {
                let form = |(word, width)| [&[quoted(word)], &names[1..width]].concat().join(" ");
                self.reading.forms(index).into_iter().flatten().map(form).collect::<Vec<_>>().join(" | ")
            }
        };
        match step.times {
            Some(times) => format!("{} times: {items}", self.count(times)),
            None => items,
        }
    }
}
