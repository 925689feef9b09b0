//! Gathers what tells whether a sentence was understood: its unread words, and what became of the others.

use std::collections::BTreeSet;

use super::context::Context;
use super::cued::Outcome;
use super::structure::about_the_input;
use crate::pages::rule::Rule;
use crate::pages::statement::{Clause, Section, blank, without_permissions};
use crate::pages::text::groups;
use crate::pages::weights::{Evidence, stems, terms};

/// `outcomes` has one for each clause. `cued` are the sentences with a cue that no rule accounts for, and
/// `unused` those with such a range.
pub fn of_sentences(
    context: Context,
    outcomes: &[Outcome],
    cued: &BTreeSet<usize>,
    unused: &BTreeSet<usize>,
    rules: &[Rule],
) -> Vec<Evidence> {
    let Context { input, statement, .. } = context;
    let draft: Vec<&str> =
        input.lines.iter().chain(rules.iter().map(|rule| &rule.text)).map(|line| &**line).collect();
    let draft = draft.join("\n").replace(',', "");
    let told: BTreeSet<String> = statement.rules().flat_map(|clause| long_stems(&clause.text)).collect();
    let clauses: Vec<(&Clause, &Outcome)> = statement.clauses.iter().zip(outcomes).collect();
    let of_sentence = |own: &[(&Clause, &Outcome)]| {
        let (first, sentence) = (own[0].0, own[0].0.sentence);
        let unread: Vec<String> = own.iter().map(|(clause, outcome)| unread_words(clause, outcome)).collect();
        let unread = unread.join(" ");
        let is_story = first.section == Section::Story;
        let mut facts: BTreeSet<String> =
            kinds_of_rule(&draft).map(|kind| format!("draft has {kind}")).collect();
        let is_beside =
            |other: &Clause| (other.section, other.is_of_output) == (first.section, first.is_of_output);
        let mut section =
            statement.clauses.iter().filter(|other| is_beside(other)).map(|other| other.sentence);
        let quotes = |rule: &Rule| {
            rule.doubt.as_ref().is_some_and(|doubt| doubt.contains(&statement.sentences[sentence]))
        };
        let general = [
            ("always", true),
            ("cued", cued.contains(&sentence)),
            ("unused range", unused.contains(&sentence)),
            ("quoted", rules.iter().any(quotes)),
            ("first", section.next() == Some(sentence)),
            ("last", section.next_back().is_none_or(|last| last == sentence)),
            ("new number", has_a_new_number(&unread, &draft)),
            ("new character", has_a_new_character(&unread, &draft)),
            ("Korean", regex!("[가-힣]").is_match(&first.text)),
        ];
        let of_clauses = own.iter().flat_map(|(clause, outcome)| of_clause(context, clause, outcome));
        facts.extend(general.into_iter().chain(of_clauses).filter(|fact| fact.1).map(|fact| fact.0.into()));
        let words: BTreeSet<String> = long_stems(&unread).collect();
        facts.insert(format!("{} words", (words.len() + 1).ilog2().min(4)));
        facts.insert(format!("{} sentences", statement.sentences.len().ilog2().clamp(3, 5)));
        // A story that speaks of the input has the input section's words.
        facts.extend(
            is_story.then(|| format!("{} quarters told", 4 * (&words & &told).len() / (words.len() + 1))),
        );
        let is_a_bare_range = facts.contains("range") && words.len() <= 2;
        let is_settled = !facts.contains("cued")
            && (facts.contains("read") || facts.contains("quoted") || is_a_bare_range);
        Evidence { sentence, is_story, terms: terms(&unread), facts, is_settled }
    };
    clauses.chunk_by(|one, next| one.0.sentence == next.0.sentence).map(of_sentence).collect()
}

fn of_clause(context: Context, clause: &Clause, outcome: &Outcome) -> [(&'static str, bool); 12] {
    let named = context.named_in(&clause.text);
    let named = || named.iter().map(|&index| &context.input.variables[index]);
    let is_story = clause.section == Section::Story;
    [
        ("limits", clause.section == Section::Limits),
        ("output", clause.is_of_output),
        ("range", !clause.claims.is_empty()),
        ("read", !outcome.read.is_empty()),
        ("refuted", !outcome.refuted.is_empty()),
        ("gave a rule", outcome.new_rules > 0),
        ("names a number", named().any(|one| one.is_single_number())),
        ("names a text", named().any(|one| one.seen.is_text)),
        ("names a list", named().any(|one| one.is_repeated() && !one.seen.is_text)),
        ("promised", is_story && clause.is_promised()),
        ("of the input", is_story && !about_the_input(context, clause).trim().is_empty()),
        ("permits", without_permissions(&clause.text) != clause.text),
    ]
}

fn unread_words(clause: &Clause, outcome: &Outcome) -> String {
    let mut rest = clause.rest.clone();
    outcome.read.iter().for_each(|words| blank(&mut rest, words.clone()));
    rest
}

fn long_stems(text: &str) -> impl Iterator<Item = String> {
    stems(text).into_iter().filter(|stem| stem.len() > 3)
}

/// Such as `distinct`, `%` and `until`. A tree is also what it implies.
fn kinds_of_rule(draft: &str) -> impl Iterator<Item = &str> {
    let kinds = groups(
        regex!(r#"(?m)^([a-z_]+)\("#, r#"(answer|%|!=|matches|\[1\]|until|tests|f"|function)| (or|in|\|) "#),
        draft,
    );
    let implied = kinds.contains(&"tree").then_some(["connected", "simple", "acyclic"]);
    kinds.into_iter().chain(implied.into_iter().flatten())
}

fn has_a_new_number(unread: &str, draft: &str) -> bool {
    let known = groups(regex!("([0-9]+)"), draft);
    let mut numbers = groups(regex!("(?:^|[^A-Za-z_0-9])([0-9]+)"), unread).into_iter();
    numbers.any(|number| !["0", "1"].contains(&number) && !known.contains(&number))
}

fn has_a_new_character(unread: &str, draft: &str) -> bool {
    let quoted = groups(regex!(r#"["']([^"']{1,10})["']"#), unread);
    quoted.concat().chars().any(|c| c != ',' && !draft.contains(c))
}
