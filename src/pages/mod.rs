//! Drafts a problem file from a judge's page, or from samples alone. Nothing here does I/O.
//!
//! ```text
//! sites ─▶ page ─┬▶ samples ───┬▶ layout ─▶ limits ─▶ file
//!                └▶ statement ─┘
//! ```
//!
//! Every rule is tried on the samples by the reader of problem files, so no draft contradicts them.

/// A pattern that is compiled at its first use, and so must always be the same.
/// Several patterns are alternatives.
macro_rules! regex {
    ($($pattern:expr),+ $(,)?) => {{
        static REGEX: std::sync::OnceLock<regex::Regex> = std::sync::OnceLock::new();
        REGEX.get_or_init(|| regex::Regex::new(&[$($pattern.to_string()),+].join("|")).expect("it is valid"))
    }};
}

mod comparison;
mod file;
mod layout;
mod limits;
mod page;
mod refusal;
mod rule;
mod sites;
mod statement;
#[cfg(test)]
mod tests;
mod text;
mod trial;
mod variable;
mod weights;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use self::comparison::Comparison;
use self::file::File;
use self::limits::Limits;
pub use self::page::{Flaw, Heading, Page, Sample, SampleHeading, heading};
pub use self::refusal::Refusal;
pub use self::sites::read;
use self::statement::Statement;
use self::trial::{Trials, problem_that_reads};
use self::variable::Input;
use crate::problems::{AnyCase, AnyProblem, GenOptions, Rng, Size};

/// An example of about this length is neither a bare line nor a screenful.
const EXAMPLE_BYTES: usize = 30;
/// With this many different values, it shows which value goes where.
const EXAMPLE_VALUES: usize = 5;

pub struct Draft {
    /// The problem file.
    pub text: String,
    pub takes_no_input: bool,
    /// Whether the page suggests that several answers are right.
    pub may_need_checker: bool,
    /// A small generated case.
    pub example: Option<AnyCase>,
    /// For each of the page's samples, why it is not to be saved.
    pub flaws: Vec<Option<Flaw>>,
}

/// A problem file, and what it was written from.
struct Written {
    text: String,
    example: Option<AnyCase>,
    limits: Limits,
}

/// The fullest draft that reads the page's samples, and from which a case can be made.
pub fn draft(name: &str, page: &Page) -> Result<Draft, Refusal> {
    draft_and_limits(name, page).map(|(draft, _)| draft)
}

fn draft_and_limits(name: &str, page: &Page) -> Result<(Draft, Limits), Refusal> {
    let statement = Statement::read(page);
    let comparison = Comparison::of(page);
    let may_need_checker = comparison.may_have_several_answers;
    let file = File::of_page(page, &statement, &comparison);
    let mut flaws: Vec<Option<Flaw>> = page.samples.iter().map(|sample| sample.flaw).collect();
    let mut samples = usable(&page.samples, &flaws);
    let mut inputs = layout::inputs(page, &samples, &statement);
    if let Some(retry) = layout::retry(page, &samples, &statement, &inputs) {
        let odd_ones = page.samples.iter().zip(&mut flaws).filter(|(one, _)| **one == retry.odd);
        odd_ones.for_each(|(_, flaw)| *flaw = flaw.or(Some(Flaw::Unreadable)));
        (samples, inputs) = (retry.samples, retry.inputs);
    }

    if page.takes_no_input() {
        let text = file.without_input();
        let draft = Draft { text, takes_no_input: true, may_need_checker, example: None, flaws };
        return Ok((draft, Limits::default()));
    }
    let found = inputs.iter().find_map(|input| fullest(name, &file, input, &statement, &samples));
    let Written { text, example, limits } = match found {
        Some(found) => found,
        // Without a `function` line the solution would never be called.
        None if !page.parameters.is_empty() => {
            let mut seen =
                inputs.iter().flat_map(|input| &input.variables).flat_map(|one| &one.seen.characters);
            return Err(if seen.any(|c| c.is_control()) {
                Refusal::ControlCharacters
            } else {
                Refusal::Arguments
            });
        }
        None => {
            let limits = Limits::none(&statement);
            Written { text: file.text(&Input::default(), &limits, &statement), example: None, limits }
        }
    };
    Ok((Draft { text, takes_no_input: false, may_need_checker, example, flaws }, limits))
}

/// The whole samples or, if there is none, what the page shows of the others.
fn usable(samples: &[Sample], flaws: &[Option<Flaw>]) -> Vec<Sample> {
    let has_whole_input = |flaw: &Option<Flaw>| *flaw != Some(Flaw::CutShort);
    let has_whole = flaws.iter().any(has_whole_input);
    let is_usable = |(sample, flaw): &(&Sample, &Option<Flaw>)| {
        !sample.input.trim().is_empty()
            && (has_whole_input(flaw) || !has_whole && !Sample::is_elided(&sample.input))
    };
    samples.iter().zip(flaws).filter(is_usable).map(|(sample, _)| sample.clone()).collect()
}

/// The file with the most rules that this input allows, and a case made from it.
fn fullest(
    name: &str,
    file: &File,
    input: &Input,
    statement: &Statement,
    samples: &[Sample],
) -> Option<Written> {
    let mut without_example = None;
    for limits in limits::attempts(input, statement, &Trials::new(input, samples)) {
        let text = file.text(input, &limits, statement);
        let Some(problem) = problem_that_reads(name, &text, samples) else { continue };
        let written = Written { text, example: example(&problem), limits };
        if written.example.is_some() {
            return Some(written);
        }
        without_example.get_or_insert(written);
    }
    without_example
}

fn example(problem: &AnyProblem) -> Option<AnyCase> {
    let small = |seed| problem.clone().generate(&mut Rng::new(seed), GenOptions::of_size(Size::Small)).ok();
    (1..=6).map_while(small).min_by_key(|case| {
        let text = case.judge_text();
        let values: BTreeSet<&str> =
            regex!(r"[^\s\[\],]+").find_iter(&text).map(|one| one.as_str()).collect();
        (Reverse(values.len().min(EXAMPLE_VALUES)), text.len().abs_diff(EXAMPLE_BYTES))
    })
}
