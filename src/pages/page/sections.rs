//! Cuts a page at its headings.

use super::heading::{Heading, SampleHeading, heading};

#[derive(Default)]
pub struct Section<'a> {
    /// `None` for what stands before the first heading.
    pub heading: Option<Heading>,
    /// The line that has the heading.
    pub title: Option<&'a str>,
    pub lines: Vec<&'a str>,
}

pub fn sections(text: &str) -> Vec<Section<'_>> {
    let mut sections = Vec::new();
    let mut current = Section::default();
    let (mut is_fenced, mut is_past_examples, mut has_text) = (false, false, false);
    for line in text.lines() {
        let found = match heading(line) {
            _ if is_fenced => None,
            Some(Heading::Input) if is_past_examples => Some(Heading::Sample(SampleHeading::Input)),
            Some(Heading::Output) if is_past_examples => Some(Heading::Sample(SampleHeading::Output)),
            other => other,
        };
        if let Some(heading) = found.filter(|&found| ends_section(current.heading, has_text, found, line)) {
            is_past_examples |= heading == Heading::Examples;
            let ended = std::mem::replace(
                &mut current,
                Section { heading: Some(heading), title: Some(line), lines: Vec::new() },
            );
            sections.extend((std::mem::take(&mut has_text) || heading != Heading::Examples).then_some(ended));
            continue;
        }
        let starts_a_sample = !has_text && matches!(current.heading, Some(Heading::Sample(_)));
        is_fenced = if line.starts_with("```") { starts_a_sample } else { is_fenced };
        has_text |= !is_filler(line);
        current.lines.push(line);
    }
    sections.push(current);
    sections
}

/// Whether `line` ends the current section. A sample may hold a word such as "note" that is no heading.
fn ends_section(current: Option<Heading>, has_text: bool, found: Heading, line: &str) -> bool {
    let is_capitalised = line.contains(char::is_uppercase) && line.contains(char::is_lowercase);
    match (current, found) {
        (Some(Heading::Sample(_)), Heading::Sample(_)) => true,
        // One heading may stand over all the samples, which have their own.
        (Some(Heading::Sample(SampleHeading::Input)), Heading::Examples) if !has_text => true,
        (Some(Heading::Sample(SampleHeading::Input)), _) => line.starts_with("## "),
        (Some(Heading::Sample(SampleHeading::Output)), _) => !line.is_ascii() || is_capitalised,
        // A note in the middle of a story is a part of it.
        (Some(Heading::Story), Heading::Other) => !regex!("^[# *]*Notes?:").is_match(line),
        // A row of a table may start with 출력.
        (Some(Heading::Examples), _) => !line.trim().contains('\t'),
        _ => true,
    }
}

/// A blank line, or the label of the button that copies a sample.
pub fn is_filler(line: &str) -> bool {
    matches!(line.trim(), "" | "복사" | "Copy" | "CopyCopy")
}
