//! The greeting and the help pages, made from the table of commands and the problems.

use crate::language::Topic;
use crate::language::table::{COMMANDS, Spec};
use crate::problems::{self, Problem};
use crate::styled::{Line, Tone, paragraph};

const BASICS: &str = "Each solved case is an entry: `$3` is the third and `$` the latest, wherever a CASE is \
    wanted. End a case with `=> answer` to check it. To paste the judge's text, enter the problem's name alone \
    first. Tab completes, Up and Ctrl-R recall, and Ctrl-C abandons.";

pub fn greeting(width: usize) -> Vec<Line> {
    let text = format!("{}. Try `transpose C# Db 3`, or `help`. Ctrl-D quits.", env!("CARGO_PKG_VERSION"));
    paragraph(Line::new(Tone::Strong, "kote "), Tone::Dim, &text, width)
}

pub fn page(topic: Topic, width: usize) -> Vec<Line> {
    let mut page = Page { lines: Vec::new(), width };
    match topic {
        Topic::Everything => page.overview(),
        Topic::Command(spec) => page.command(spec),
        Topic::Problem(problem) => page.problem(problem),
    }
    page.lines
}

struct Page {
    lines: Vec<Line>,
    width: usize,
}

impl Page {
    fn overview(&mut self) {
        self.lines.push(Line::new(Tone::Strong, "Problems"));
        for problem in problems::all() {
            self.row(
                Line::new(Tone::Command, problem.name),
                12,
                Tone::Plain,
                &format!("{} ({})", problem.summary, problem.source),
            );
            self.row(Line::default(), 12, Tone::Dim, problem.example);
        }
        self.lines.extend([Line::default(), Line::new(Tone::Strong, "Commands")]);
        let summary_width = COMMANDS.iter().map(|spec| spec.summary.len()).max().unwrap_or(0) + 2;
        for spec in COMMANDS {
            let name = Line::new(Tone::Command, spec.name);
            let one_line = Line::plain("  ")
                .join(name.clone())
                .padded(12)
                .and(Tone::Plain, spec.summary)
                .padded(12 + summary_width);
            if self.width >= 80 {
                self.lines.push(one_line.and(Tone::Dim, spec.example));
            } else {
                self.row(name, 12, Tone::Plain, spec.summary);
                self.row(Line::default(), 12, Tone::Dim, spec.example);
            }
        }
        self.text(BASICS);
    }

    fn command(&mut self, spec: &Spec) {
        let flags = spec.flags.iter().map(|flag| format!("[{}]", flag.usage()));
        self.usage(spec.name, &spec.slot_usage(0).chain(flags).collect::<Vec<_>>().join(" "));
        self.text(&format!("{}{}. {}", spec.summary[..1].to_uppercase(), &spec.summary[1..], spec.details));
        self.lines.push(Line::default());
        for flag in spec.flags {
            self.row(Line::new(Tone::Command, flag.usage()), 24, Tone::Plain, flag.summary);
        }
        self.row(
            Line::new(Tone::Strong, "Example"),
            if spec.flags.is_empty() { 11 } else { 24 },
            Tone::Value,
            spec.example,
        );
    }

    fn problem(&mut self, problem: &Problem) {
        self.usage(problem.name, problem.usage);
        self.text(&format!("{}: {}.", problem.source, problem.summary));
        self.lines.push(Line::default());
        for (heading, text) in problem.rules {
            self.row(Line::new(Tone::Strong, heading), 11, Tone::Plain, text);
        }
        self.row(Line::new(Tone::Strong, "Example"), 11, Tone::Value, problem.example);
        self.text(&format!("`edges {}` lists the cases that trip solutions.", problem.name));
    }

    fn usage(&mut self, name: &str, arguments: &str) {
        self.lines.extend(paragraph(
            Line::new(Tone::Command, name).and(Tone::Plain, " "),
            Tone::Plain,
            arguments,
            self.width,
        ));
    }

    fn text(&mut self, text: &str) {
        self.lines.push(Line::default());
        self.lines.extend(paragraph(Line::default(), Tone::Plain, text, self.width));
    }

    /// A label with text beside it from `column` on, or below it on a narrow screen.
    fn row(&mut self, label: Line, column: usize, tone: Tone, text: &str) {
        let mut lead = Line::plain("  ").join(label).padded(column);
        if column * 2 > self.width {
            self.lines.extend(Some(lead).filter(|lead| !lead.to_string().trim().is_empty()));
            lead = Line::plain("    ");
        }
        self.lines.extend(paragraph(lead, tone, text, self.width));
    }
}
