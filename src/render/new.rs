//! What `new` shows: the draft, a case made from it, what is in doubt, and the next commands.

use serde::Serialize;

use super::hint::system_command;
use super::page::Page;
use crate::session::Drafted;
use crate::styled::{Line, Tone, paragraph};

const MAX_EXAMPLE_LINES: usize = 12;

pub fn request(or_samples_in: Option<String>) -> String {
    match or_samples_in {
        None => tr!("Paste the problem's page, then press Ctrl-D. Ctrl-C abandons."),
        Some(folder) => tr!(
            "Paste the problem's page, then press Ctrl-D. Ctrl-D alone uses the samples in {folder}/.",
            folder
        ),
    }
}

pub fn report(drafted: &Drafted, width: usize, stays_in_shell: bool) -> Vec<Line> {
    let mut page = Page::new(width);
    page.lines.extend(paragraph(Line::default(), Tone::Good, &headline(drafted), width));
    page.gap();
    page.lines.extend(drafted.draft.text.lines().flat_map(|line| file_line(line, width)));
    page.gap();
    // Under a rule about the answer, a generated case may be one that the judge never gives.
    let is_legal = drafted.problem.judging().answer_rules.is_empty();
    if let Some(example) = drafted.draft.example.as_ref().filter(|_| is_legal) {
        page.excerpt(&tr!("example"), Tone::Value, &example.judge_text(), MAX_EXAMPLE_LINES);
    }
    let mut label = tr!("check");
    for doubt in doubts(drafted) {
        page.text(&std::mem::take(&mut label), Tone::Warning, &doubt);
    }
    page.next_steps(commands(drafted, stays_in_shell));
    page.lines
}

fn headline(Drafted { file, folder, samples, saved_samples, .. }: &Drafted) -> String {
    match (samples.len(), saved_samples) {
        (0, _) => tr!("drafted {file}", file),
        (count, true) => tr!(
            "drafted {file}, and saved {n} sample in {folder}/"
                | "drafted {file}, and saved {n} samples in {folder}/" % count,
            file,
            folder
        ),
        (count, false) => tr!(
            "drafted {file} from {n} sample in {folder}/"
                | "drafted {file} from {n} samples in {folder}/" % count,
            file,
            folder
        ),
    }
}

/// A line of the file, with its comment set off. Where it is too long, each of the two is wrapped by itself.
fn file_line(line: &str, width: usize) -> Vec<Line> {
    let (indent, line) = line.split_at(line.len() - line.trim_start().len());
    let at = if line.starts_with("# ") { 0 } else { line.find("  # ").unwrap_or(line.len()) };
    let (text, comment) = line.split_at(at);
    let whole = Line::plain(format_args!("  {indent}{text}")).and(Tone::Warning, comment);
    if whole.width() <= width {
        return vec![whole];
    }
    let comment = comment.trim_start().trim_start_matches("# ");
    let parts = [(Tone::Plain, "", text), (Tone::Warning, "# ", comment)];
    let wrapped = |(tone, mark, words): (Tone, &str, &str)| {
        paragraph(Line::new(tone, format_args!("  {indent}{mark}")), tone, words, width)
    };
    parts.into_iter().filter(|part| !part.2.is_empty()).flat_map(wrapped).collect()
}

/// What the user should look at before they trust the draft.
fn doubts(Drafted { problem, draft, folder, samples, .. }: &Drafted) -> Vec<String> {
    let (has_layout, judging) = (problem.has_layout(), problem.judging());
    let (guesses, unread) = (judging.guesses.len(), judging.unread.len());
    let flaws = (1..).zip(&draft.flaws).filter_map(|(number, flaw)| Some(flaw.as_ref()?.warning(number)));
    let mut doubts: Vec<String> = flaws.collect();
    if samples.is_empty() && !doubts.is_empty() {
        doubts.push(tr!("Save a whole sample as {folder}/1.in and {folder}/1.out.", folder));
    } else if samples.is_empty() {
        doubts.push(tr!("The page has no sample. Save one as {folder}/1.in and {folder}/1.out.", folder));
    } else if !has_layout && !draft.takes_no_input {
        doubts.push(tr!(
            "No layout fits the samples. `test` needs none; for `stress`, write one as `help new` shows."
        ));
    }
    if has_layout && draft.example.is_none() {
        doubts.push(tr!("No case could be made within these limits."));
    }
    if guesses > 0 {
        doubts.push(tr!("{n} line is a guess. Compare it with the statement, then delete its mark."
            | "{n} lines are guesses. Compare each with the statement, then delete its mark." % guesses));
    }
    if unread > 0 && has_layout {
        doubts.push(tr!("{n} sentence was not understood. Add any rule that it holds, then delete it."
            | "{n} sentences were not understood. Add any rule that they hold, then delete them." % unread));
    }
    if draft.may_need_checker {
        doubts.push(tr!(
            "Several answers may be right. If so, a right solution can fail until the file has a `checker`."
        ));
    }
    doubts
}

fn commands(
    Drafted { problem, draft, samples, .. }: &Drafted,
    stays_in_shell: bool,
) -> Vec<(String, String)> {
    let command = |name: &str, rest: &[&str]| match problem.origin().filter(|_| !stays_in_shell) {
        // The system's shell has quotes of its own.
        Some(origin) => {
            let is_here = origin.shown == format!("{}.problem", problem.name());
            system_command(&[&[name, if is_here { problem.name() } else { &origin.shown }], rest].concat())
        }
        None => [&[name, problem.word()], rest].concat().join(" "),
    };
    let mut commands = Vec::new();
    if !samples.is_empty() {
        commands.push((command("test", &["main.py"]), tr!("runs your solution on the samples")));
    }
    if draft.example.is_some() {
        let stress = command("stress", &["main.py", "--reference", "brute.py"]);
        commands.push((stress, tr!("compares it with a slow, sure one")));
    } else if !draft.takes_no_input {
        let help = if stays_in_shell { "help new".into() } else { system_command(&["help", "new"]) };
        commands.push((help, tr!("shows how to describe the input")));
    }
    commands
}

/// What `--json` prints.
#[derive(Serialize)]
pub struct Object<'a> {
    problem: &'a str,
    file: &'a str,
    draft: &'a str,
    samples: &'a [String],
    has_layout: bool,
    guesses: Vec<String>,
    unread: Vec<String>,
    example: Option<String>,
    notes: Vec<String>,
}

impl<'a> From<&'a Drafted> for Object<'a> {
    fn from(drafted: &'a Drafted) -> Self {
        let Drafted { problem, draft, file, samples, .. } = drafted;
        let judging = problem.judging();
        Self {
            problem: problem.name(),
            file,
            draft: &draft.text,
            samples,
            has_layout: problem.has_layout(),
            guesses: judging.guesses,
            unread: judging.unread,
            example: draft.example.as_ref().map(|case| case.judge_text()),
            notes: doubts(drafted),
        }
    }
}

/// The notation in brief, for `help new`: each line as it is written, with its meaning.
pub fn notation() -> Vec<(&'static str, String)> {
    vec![
        ("input", tr!("then a line for each line of the judge's text:")),
        ("  N M", tr!("two values")),
        ("  A[N]", tr!("N values on one line")),
        ("  N-1 times: u v", tr!("a line repeated; indent several lines below it")),
        ("  N times: box[M]", tr!("a grid; without spaces, a `row` that `matches`")),
        ("  \"push\" X | \"pop\"", tr!("a choice of forms")),
        ("  T tests:", tr!("whole tests, after a line with T; also `tests until \"0 0\":`")),
        ("function f(n, A[K])", tr!("in place of `input`, if the judge calls a function")),
        ("limits", tr!("then a rule on each line; every name needs bounds:")),
        ("  1 <= u, v <= 10^9", tr!("bounds; also relations such as `u != v`")),
        ("  box in {0, 1}", tr!("a set of numbers, or of words in quotes")),
        ("  row matches [.#]{M}", tr!("text; `[a-z]{example}` is 1 to 50 letters", example = "{1,50}")),
        ("  count(box, 1) >= 1", tr!("also `sum(A)` and `len(row)`")),
        ("  distinct(A)", tr!("also `sorted(A)`, `tree(u, v)`, `connected(u, v)`")),
        ("reference brute.py", tr!("a solution that you trust, for `stress`")),
    ]
}
