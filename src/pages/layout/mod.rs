//! Chooses the layout of the input, and names its values.
//!
//! `search` finds every skeleton that reads the samples, at the price that `costs` sets. `naming` lays each
//! beside the statement, and agreement lowers its price. `columns` and `written` make the best an `input`.

mod columns;
mod costs;
mod digits;
mod fields;
mod function;
mod lengths;
mod mentions;
mod naming;
mod parameter;
mod queries;
mod reading;
mod retries;
mod search;
mod skeleton;
mod told;
mod wording;
mod written;

use self::mentions::Mentions;
use self::naming::{Namer, Naming};
use self::reading::{Reading, TextLine};
pub use self::retries::retry;
use self::skeleton::{Count, Layout, Shape, Step};
use self::wording::{SaidCounts, Wording};
use super::page::{Page, Sample};
use super::statement::{Statement, was_it};
use super::variable::{Input, Variable};
use crate::styled::is_control;

/// Bounds the time spent on weighing layouts, in lines read.
const MAX_WORK: usize = 1_000_000;
const MAX_INPUTS: usize = 3;
/// The layout that the statement tells of costs at most this much more than the simplest.
const TOLD_LAYOUT: i32 = 10;
/// A layout that beats the next by less than this is marked as a guess.
const CLEAR_LEAD: i32 = 4;
/// So is one that agrees less than this with the statement.
const LEAST_AGREEMENT: i32 = -20;
/// A row of up to this many values may be as wide as some count by chance.
const SHORT_ROW: usize = 4;

struct Candidate {
    cost: i32,
    layout: Layout,
    naming: Naming,
}

/// The few best ways to read the samples, the best first.
pub fn inputs(page: &Page, samples: &[Sample], statement: &Statement) -> Vec<Input> {
    // A problem file that quoted such a character would act on the terminal that shows it.
    if samples.iter().any(|sample| sample.input.contains(|c| is_control(c) && !"\n\t".contains(c))) {
        return Vec::new();
    }
    let calls = function::calls(samples);
    let has_json = |sample: &Sample| sample.input.lines().any(|line| line.starts_with(['[', '"']));
    let looks_like_calls = calls.is_some() && page.input.is_empty() && samples.iter().all(has_json);
    if looks_like_calls || !page.parameters.is_empty() {
        return calls.map(|calls| function::inputs(page, &calls, statement)).unwrap_or_default();
    }
    match samples {
        [] => told::input(statement).into_iter().collect(),
        _ => inputs_as_lines(samples, statement),
    }
}

fn lines_of<'a>(samples: &'a [Sample], statement: &Statement) -> Vec<Vec<TextLine<'a>>> {
    samples.iter().map(|sample| reading::lines(&sample.input, &statement.forms)).collect()
}

/// How many layouts there is time to read these lines by.
fn affordable(texts: &[Vec<TextLine>]) -> usize {
    (MAX_WORK / texts.iter().map(Vec::len).sum::<usize>().max(1)).max(1)
}

/// The layouts that read the samples, the best first. This is one of so many `searches`.
fn candidates(samples: &[Sample], statement: &Statement, searches: usize) -> Vec<Candidate> {
    let texts = lines_of(samples, statement);
    let (mentions, wording) = (Mentions::new(statement), Wording::new(statement));
    let namer = Namer::new(statement, &mentions, &wording);
    let said = SaidCounts::new(statement, &wording);

    let mut candidates = Vec::new();
    let mut layouts = search::layouts(&texts, &said, searches);
    layouts.truncate(affordable(&texts));
    // The search gives up on costly layouts, which a statement may spell out line by line.
    if let Some(told) = told::layout(statement, &mentions, &wording, &said) {
        let cost = layouts.first().map_or(0, |simplest| simplest.0) + TOLD_LAYOUT;
        let found = layouts.extract_if(.., |found| found.1 == told).map(|found| found.0).min();
        layouts.push((found.map_or(cost, |found| found.min(cost)), told));
    }
    for (cost, layout) in layouts {
        let Some(reading) = layout.read(&texts) else { continue };
        let naming = namer.name(&layout, &reading);
        let evidence = match statement.parts.is_empty() {
            true => costs::evidence_of_outputs(&layout, &reading, samples),
            false => {
                naming.agreement
                    - 16 * arrays_by_chance(&layout, &reading, &naming)
                        .filter(|step| step.times.is_some())
                        .count() as i32
            }
        };
        let cost = cost + costs::when(wording.has_spaces && parts_a_text(&layout, &reading), 22);
        let cost =
            cost + costs::when(!wording.speaks_of_tests && lacks_answers(&layout, &reading, samples), 80);
        candidates.push(Candidate { cost: cost - evidence, layout, naming });
    }
    candidates.sort_by_key(|candidate| candidate.cost);
    candidates
}

fn inputs_as_lines(samples: &[Sample], statement: &Statement) -> Vec<Input> {
    let (texts, candidates) = (lines_of(samples, statement), candidates(samples, statement, 1));
    let mentions = Mentions::new(statement);
    let said = SaidCounts::new(statement, &Wording::new(statement));
    let input = |(rank, Candidate { cost, layout, naming }): (usize, &Candidate)| {
        let reading = layout.read(&texts)?;
        let leads = rank == 0 && candidates.get(1).is_none_or(|next| next.cost - cost >= CLEAR_LEAD);
        let agrees = naming.agreement >= LEAST_AGREEMENT && !naming.is_contradicted;
        let is_confirmed = leads && agrees && !statement.parts.is_empty();
        let columns = columns::columns(layout, &reading, naming, &mentions, statement);
        let mut input = written::input(layout, &reading, naming, columns, statement);
        let has_fixed_count =
            layout.counts().any(|count| matches!(count, Count::Fixed(count) if !said.lines.contains(&count)));
        if !is_confirmed || has_fixed_count && reading.rounds.len() == 1 {
            input.doubts.insert(0, tr!("this is the simplest layout that reads the samples"));
        }
        let has_blank_line = |sample: &Sample| sample.input.trim().lines().any(|line| line.trim().is_empty());
        if samples.iter().any(has_blank_line) && !input.lines.iter().any(|line| line.trim() == "\"\"") {
            input.doubts.push(tr!("the samples have blank lines, which a generated case may lack"));
        }
        input.doubts.extend(doubt_of_a_power(&input, statement));
        if is_confirmed && arrays_by_chance(layout, &reading, naming).next().is_some() {
            input.doubts.push(tr!("a short row was taken for an array; it may be a few separate values"));
        }
        Some(input)
    };
    candidates.iter().enumerate().take(affordable(&texts).min(MAX_INPUTS)).filter_map(input).collect()
}

/// A copy flattens 2^n to 2n, and for an n of 1 or 2 the samples fit both.
fn doubt_of_a_power(input: &Input, statement: &Statement) -> Option<String> {
    let is_used = |count: &String| {
        input.variables.iter().flat_map(Variable::lengths).any(|length| length.starts_with(count))
    };
    let small = input.variables.iter().filter(|one| one.is_size && one.seen.range().1 <= 2);
    let text = small.map(|one| format!("2*{}", one.name)).find(is_used)?;
    let power = statement.as_a_power(&text)?;
    Some(was_it(&text, &power))
}

/// Whether it reads more tests in a sample than the output has words.
fn lacks_answers(layout: &Layout, reading: &Reading, samples: &[Sample]) -> bool {
    let lacks_some = |(sample, &rounds): (&Sample, &usize)| {
        let output = sample.output.as_deref().filter(|_| sample.flaw.is_none());
        output.is_some_and(|output| (1..rounds).contains(&output.split_whitespace().count()))
    };
    layout.block.iter().any(|block| block.is_tests) && samples.iter().zip(&reading.rounds).any(lacks_some)
}

/// Whether it has no text with spaces, and takes some line of words for several values.
fn parts_a_text(layout: &Layout, reading: &Reading) -> bool {
    let has_words = |(_, line): &(usize, &TextLine)| line.non_numbers > 1;
    layout.steps.iter().all(|step| step.shape != Shape::Text) && reading.rows.iter().flatten().any(has_words)
}

/// The arrays that are short, always as long, and not described as arrays by the statement.
fn arrays_by_chance(layout: &Layout, reading: &Reading, naming: &Naming) -> impl Iterator<Item = Step> {
    layout.steps.iter().zip(&naming.steps).enumerate().filter_map(|(index, (&step, named))| {
        let lines = reading.lines(index);
        let is_short = lines.iter().all(|line| line.words.len() <= SHORT_ROW);
        (step.array().is_some() && is_short && costs::has_one_width(&lines) && !named.is_told_as_array)
            .then_some(step)
    })
}
