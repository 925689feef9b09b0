//! Gathers what tells whether a sentence was understood: its unread words, and what became of the others.

use std::collections::BTreeSet;

use super::context::Context;
use super::cued::Outcome;
use super::structure::about_the_input;
use crate::pages::rule::Rule;
use crate::pages::statement::{Clause, Section, blank, without_permissions};
use crate::pages::text::{groups, is_hangul};
use crate::pages::weights::{Evidence, stems, terms};

/// Its name in `weights.tsv`, and whether it holds.
type Fact = (&'static str, bool);

/// A sentence with no more words than this beside its ranges says nothing else.
const WORDS_OF_A_BARE_RANGE: usize = 2;

/// What the drafter has made of a statement.
pub struct Reading<'a> {
    pub context: Context<'a>,
    /// One for each clause.
    pub outcomes: &'a [Outcome],
    /// The sentences with a cue that no rule accounts for.
    pub cued: &'a BTreeSet<usize>,
    /// The sentences with such a range.
    pub unused: &'a BTreeSet<usize>,
    pub rules: &'a [Rule],
}

impl Reading<'_> {
    /// One for each sentence.
    pub fn evidence(&self) -> Vec<Evidence> {
        let Context { input, statement, .. } = self.context;
        let lines = input.lines.iter().chain(self.rules.iter().map(|rule| &rule.text));
        let draft: String = lines.map(|line| line.replace(',', "") + "\n").collect();
        let mut of_page: BTreeSet<String> =
            kinds_of_rule(&draft).map(|kind| format!("draft has {kind}")).collect();
        of_page.insert(format!("{} sentences", statement.sentences.len().max(1).ilog2().clamp(3, 5)));
        let told: BTreeSet<String> = statement.rules().flat_map(|clause| long_stems(&clause.text)).collect();

        let of_sentence = |own: &[(&Clause, &Outcome)]| {
            let (first, is_story) = (own[0].0, own[0].0.section == Section::Story);
            let unread: Vec<String> =
                own.iter().map(|(clause, outcome)| unread_words(clause, outcome)).collect();
            let unread = unread.join(" ");
            let words: BTreeSet<String> = long_stems(&unread).collect();
            let of_clauses =
                own.iter().flat_map(|(clause, outcome)| of_clause(self.context, clause, outcome));
            let all = self.of_whole_sentence(first, &unread, &draft).into_iter().chain(of_clauses);
            let mut facts = of_page.clone();
            facts.extend(all.filter(|(_, holds)| *holds).map(|(fact, _)| fact.into()));
            facts.insert(format!("{} words", (words.len() + 1).ilog2().min(4)));
            // A story that speaks of the input has the input section's words.
            let quarters = 4 * words.intersection(&told).count() / (words.len() + 1);
            facts.extend(is_story.then(|| format!("{quarters} quarters told")));
            let is_a_bare_range = facts.contains("range") && words.len() <= WORDS_OF_A_BARE_RANGE;
            let is_settled = !facts.contains("cued")
                && (facts.contains("read") || facts.contains("quoted") || is_a_bare_range);
            Evidence { sentence: first.sentence, is_story, terms: terms(&unread), facts, is_settled }
        };
        let clauses: Vec<(&Clause, &Outcome)> = statement.clauses.iter().zip(self.outcomes).collect();
        clauses.chunk_by(|one, next| one.0.sentence == next.0.sentence).map(of_sentence).collect()
    }

    /// `first` is its first clause.
    fn of_whole_sentence(&self, first: &Clause, unread: &str, draft: &str) -> [Fact; 9] {
        let (statement, sentence) = (self.context.statement, first.sentence);
        let is_beside =
            |other: &&Clause| (other.section, other.is_of_output) == (first.section, first.is_of_output);
        let mut section = statement.clauses.iter().filter(is_beside).map(|other| other.sentence);
        [
            ("always", true),
            ("cued", self.cued.contains(&sentence)),
            ("unused range", self.unused.contains(&sentence)),
            ("quoted", self.rules.iter().any(|rule| rule.quotes(&statement.sentences[sentence]))),
            ("first", section.next() == Some(sentence)),
            ("last", section.next_back().is_none_or(|last| last == sentence)),
            ("new number", has_a_new_number(unread, draft)),
            ("new character", has_a_new_character(unread, draft)),
            ("Korean", first.text.contains(is_hangul)),
        ]
    }
}

fn of_clause(context: Context, clause: &Clause, outcome: &Outcome) -> [Fact; 12] {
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
