//! The text of a drafted problem file.

use std::collections::BTreeSet;

use unicode_width::UnicodeWidthStr;

use super::comparison::Comparison;
use super::limits::Limits;
use super::page::Page;
use super::rule::Rule;
use super::statement::Statement;
use super::trial::problem_that_reads;
use super::variable::Input;
use crate::notation::written::WrittenKind;
use crate::problems::Site;
use crate::styled::escaped;

const MAX_COMMENT_CHARACTERS: usize = 300;
const MAX_UNREAD: usize = 30;
/// A mark that would make its rule's line wider than this stands above the rule.
const MAX_WIDTH: usize = 76;

/// The lines that stand above the layout, whatever it is.
pub struct File {
    top: Vec<String>,
    /// The mark on all that is read from the statement.
    doubt: Option<String>,
}

impl File {
    pub fn of_page(page: &Page, statement: &Statement, comparison: &Comparison) -> Self {
        let title = page.title.as_ref().map(|title| escaped(&title.replace(['#', '"'], "")).into_owned());
        let site =
            Site::ALL.iter().find(|site| Some(site.1) == page.site).map(|site| format!("site {}", site.0));
        let settings = (title.map(|title| format!("title {title}")).into_iter().chain(site))
            .chain(page.allowance.lines.iter().cloned())
            .chain((!comparison.modes.is_empty()).then(|| format!("compare {}", comparison.modes.join(" "))));
        let is_valid = |setting: &String| problem_that_reads("trial", setting, &[]).is_some();
        let mut top: Vec<String> = settings.filter(is_valid).collect();
        if comparison.may_have_several_answers {
            top.push(comment(&tr!(
                "If several answers are right, name a program that judges them: checker FILE"
            )));
        }
        let doubt = statement.is_foreign().then(|| guess(&tr!("the page is in neither Korean nor English, so only its formulas were read; add the rules and the `compare` that its words give")));
        Self { top, doubt }
    }

    pub fn without_input(&self) -> String {
        let note = comment(&tr!("This problem has no input, so `test` is all that it needs."));
        self.top.iter().chain([&note]).map(|line| format!("{line}\n")).collect()
    }

    pub fn text(&self, input: &Input, limits: &Limits, statement: &Statement) -> String {
        let mut lines = self.top.clone();
        lines.extend(self.doubt.clone());
        lines.extend(input.doubts.iter().map(|doubt| guess(doubt)));
        lines.extend(input.lines.iter().cloned());
        lines.push(match input.lines.is_empty() {
            true => comment(&tr!(
                "No layout was found. For `stress`, write `input` and `limits`, or name a `generator`."
            )),
            false => "limits".into(),
        });
        lines.extend(limits.rules.iter().flat_map(rule_lines));
        let mut unread: Vec<&String> =
            limits.unread().into_iter().take(MAX_UNREAD).map(|index| &statement.sentences[index]).collect();
        let mut shown = BTreeSet::new();
        unread.retain(|sentence| shown.insert(*sentence));
        lines.extend(unread.iter().map(|sentence| comment(&format!("unread: {sentence}"))));
        lines.into_iter().map(|line| line + "\n").collect()
    }
}

fn rule_lines(rule: &Rule) -> Vec<String> {
    let is_pattern = matches!(rule.kind(), Some(WrittenKind::Matches(..)));
    let (doubt, rule) = (&rule.doubt, format!("  {}", rule.text));
    let Some(mark) = doubt.as_deref().map(guess) else { return vec![rule] };
    let one_line = format!("{rule}  {mark}");
    // A pattern runs to the end of its line, so no comment can follow it.
    match is_pattern || one_line.width() > MAX_WIDTH {
        true => vec![format!("  {mark}"), rule],
        false => vec![one_line],
    }
}

/// The reader of problem files knows `guess` and `unread`, so they are never translated.
fn guess(doubt: &str) -> String {
    comment(&format!("guess: {doubt}"))
}

fn comment(text: &str) -> String {
    let kept: String = text.chars().take(MAX_COMMENT_CHARACTERS).collect();
    format!("# {}{}", escaped(&kept), if kept.len() < text.len() { "…" } else { "" })
}
