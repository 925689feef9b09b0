//! Drafts of pages and samples that were written for these tests.

mod any_text;
mod cells;
mod comparisons;
mod cut_samples;
mod formulas;
mod functions;
mod layouts;
mod marks;
mod numbering;
mod pages;
mod properties;
mod rules;
mod sites;
mod stories;
mod texts;
mod values;
mod wordings;

use super::{Draft, Page, Sample};

fn read(text: &str) -> Page {
    super::read(text).unwrap()
}

fn draft(page: &Page) -> Draft {
    super::draft("test", page).unwrap()
}

fn page_with(input: &str, samples: &[&str]) -> Page {
    let samples = samples.iter().map(|text| Sample::new(format!("{text}\n"), None)).collect();
    Page { input: input.into(), samples, ..Page::default() }
}

/// A draft on one line: its layout, then its rules. A guess ends in `?`, and an unread sentence is `…`.
fn in_brief(page: &Page) -> (String, String) {
    let text = draft(page).text;
    let (mut layout, mut rules) = (Vec::new(), Vec::new());
    let (mut is_in_limits, mut is_guess) = (false, false);
    for line in text.lines().map(str::trim) {
        match line.split_once("  # guess").map_or((line, is_guess), |(rule, _)| (rule, true)) {
            ("limits", _) => is_in_limits = true,
            _ if line.starts_with("# unread") => rules.push("…".to_owned()),
            _ if line.starts_with('#') || line == "input" => {}
            (rule, is_guess) if is_in_limits => {
                rules.push(format!("{rule}{}", if is_guess { "?" } else { "" }))
            }
            (line, _) if line.starts_with("site ") => {}
            (line, _) => layout.push(line),
        }
        is_guess = line.starts_with("# guess");
    }
    (layout.join(" / "), rules.join("; "))
}

fn brief(page: &Page) -> String {
    let (layout, rules) = in_brief(page);
    format!("{layout} | {rules}")
}

fn of_input(told: &str, samples: &[&str]) -> String {
    brief(&page_with(told, samples))
}

fn of_function(story: &str, limits: &str, table: &str) -> String {
    brief(&read(&format!("문제 설명\n{story}\n제한사항\n{limits}\n입출력 예\n{table}\n")))
}

/// Compares them all before it fails, since a change of weights moves several at once.
#[track_caller]
fn assert_all_equal(pairs: impl IntoIterator<Item = (String, &'static str)>) {
    let wrong = pairs.into_iter().filter(|(actual, expected)| actual != expected);
    let wrong: Vec<String> =
        wrong.map(|(actual, expected)| format!("expected {expected}\n     got {actual}")).collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

/// Each case is an input section, its samples, and its draft in brief.
#[track_caller]
fn assert_drafts<'a>(cases: impl IntoIterator<Item = (&'a str, &'a [&'a str], &'static str)>) {
    assert_all_equal(cases.into_iter().map(|(told, samples, draft)| (of_input(told, samples), draft)));
}
