//! A statement as sentences, each with what it claims about values. Nothing here knows the layout.

mod claims;
mod cues;
mod forms;
mod guarantees;
mod homonyms;
mod lists;
mod names;
mod parts;
mod phrases;
mod pieces;
mod powers;
mod respellings;
mod spelling;
mod symbol;
mod vocabulary;

pub use self::claims::Claim;
pub use self::cues::{
    first_letters_cue, has_a_telling_word, lists_characters, may_restrict, restricts_what_is_given,
};
pub use self::forms::Form;
use self::guarantees::{is_a_fact_of_the_answer, is_guarantee};
use self::homonyms::Homonyms;
pub use self::lists::{given, items};
use self::names::Names;
pub use self::parts::Part;
pub use self::phrases::{Bound, Span, blank, symbols_before};
pub use self::pieces::{is_conditional, statements, without_permissions, without_the_task};
pub use self::powers::{MAX_INTEGER_DIGITS, was_it};
pub use self::symbol::{SYMBOL, Symbol, as_a_length, expressions, symbols_in, with_usual_indices};
use self::vocabulary::WordList;
use super::page::{Page, Powers};
use super::text::{first_group, number};

const MAX_SENTENCES_OF_A_SECTION: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Input,
    Limits,
    /// The task and its output, where few sentences are about the input.
    Story,
}

/// A sentence, or the piece of it that lies in one part.
pub struct Clause {
    pub sentence: usize,
    pub section: Section,
    /// Set in the input section.
    pub part: Option<usize>,
    /// Whether it stands in the output section, which counts as a part of the story.
    pub is_of_output: bool,
    /// As [`spelling::respelled`] writes it.
    pub text: String,
    pub claims: Vec<Claim>,
    /// The text with its claims blanked out.
    pub rest: String,
}

impl Clause {
    /// Whether it tells what the input is like, and not what the task is.
    pub fn is_promised(&self) -> bool {
        self.section != Section::Story
            || is_guarantee(&self.text)
            || self.is_of_output && is_a_fact_of_the_answer(&self.text)
    }
}

#[derive(Default)]
pub struct Statement {
    /// As the page words them.
    pub sentences: Vec<String>,
    pub clauses: Vec<Clause>,
    pub parts: Vec<Part>,
    pub forms: Vec<Form>,
    pub names: Names,
    /// Each may be all the values that some text can have, or all its pieces.
    pub word_lists: Vec<WordList>,
    pub powers: Powers,
    /// What a reference can answer where there is no answer, since no real answer looks like it.
    pub unused_answer: Option<&'static str>,
}

impl Statement {
    pub fn read(page: &Page) -> Self {
        let statement = Self::with_renamed(page, &Homonyms::default());
        let homonyms = Homonyms::of(&statement);
        if homonyms == Homonyms::default() { statement } else { Self::with_renamed(page, &homonyms) }
    }

    fn with_renamed(page: &Page, homonyms: &Homonyms) -> Self {
        let mut statement = Self {
            forms: forms::forms(&format!("{}\n{}", page.input, page.story)),
            names: Names::listed_in(if page.parameters.is_empty() { "" } else { &page.limits }),
            powers: page.powers,
            unused_answer: unused_answer(page),
            ..Self::default()
        };
        let sections = [
            (Section::Input, false, &page.input),
            (Section::Limits, false, &page.limits),
            (Section::Story, false, &page.story),
            (Section::Story, true, &page.output),
        ];
        for (section, is_of_output, text) in sections {
            for sentence in spelling::sentences(text).into_iter().take(MAX_SENTENCES_OF_A_SECTION) {
                statement.add(section, is_of_output, sentence, homonyms);
            }
        }
        statement.word_lists = vocabulary::word_lists(page, &statement.sentences);
        statement
    }

    /// The clauses of the input and limits sections.
    pub fn rules(&self) -> impl Iterator<Item = &Clause> {
        self.clauses.iter().filter(|clause| clause.section != Section::Story)
    }

    /// Whether it is in a language whose words kote cannot read.
    /// Japanese does not count, since AtCoder states its limits as formulas.
    pub fn is_foreign(&self) -> bool {
        let text = self.sentences.join(" ");
        let words = regex!(r"[^\W\d_]{2,}").find_iter(&text).count();
        let english =
            regex!(r"(?i:\b(?:the|of|and|is|are|in|for|that|with|you|each|will)\b)").find_iter(&text).count();
        words > 30 && english * 15 < words && !regex!("[가-힣ぁ-ん]").is_match(&text)
    }

    pub fn says(&self, words: &regex::Regex) -> bool {
        self.clauses.iter().any(|clause| words.is_match(&clause.text))
    }

    /// How many tests every input has, if the statement says so and no line counts them.
    pub fn fixed_tests(&self) -> Option<usize> {
        let fixed = regex!("(?:^|총 |항상 )([0-9]{1,2}|[두세네]) ?개의 (?:테스트|입력)");
        let is_counted = self.says(regex!("케이스의? (총 )?(개수|수|갯수)[ 가는이T]"));
        let said = self.rules().find_map(|clause| number(first_group(&fixed.captures(&clause.text)?)?));
        said.filter(|&tests| tests > 1 && !is_counted)
    }

    /// The symbols that some claim is about, as they are written.
    pub fn subjects(&self) -> impl Iterator<Item = &str> {
        self.clauses.iter().flat_map(|clause| &clause.claims).flat_map(Claim::subjects)
    }

    /// The ranges that the input and limits sections give for the value of this name, or for its length.
    pub fn spans_of(&self, name: &str) -> impl Iterator<Item = &Span> {
        let spans = self.rules().flat_map(|clause| &clause.claims).filter_map(Claim::span);
        spans.filter(move |span| span.is_about(name))
    }

    /// The upper bounds of that value, with those that a chain passes on, as `1 ≤ k ≤ n ≤ 20` does to k.
    pub fn highs_of(&self, name: &str) -> impl Iterator<Item = Bound> {
        let spans = self.rules().flat_map(|clause| &clause.claims);
        let spans = spans.filter_map(|claim| claim.span().cloned().or_else(|| claim.outer_span()));
        let is_below = move |span: &Span| span.low.as_ref().is_some_and(|low| low.value == name);
        let is_of_values =
            |span: &Span| !span.has_bars && span.symbols.iter().all(|one| Symbol::new(one).is_plain());
        spans
            .filter(move |span| (span.is_about(name) || is_below(span)) && is_of_values(span))
            .filter_map(|span| span.high)
    }

    /// Whether the symbol stands in some equation of the limits, as n does in `len(A) = n+2`.
    pub fn equates(&self, symbol: &str) -> bool {
        let mut sides = self.rules().flat_map(|clause| &clause.claims).flat_map(Claim::equalities).flatten();
        sides.any(|side| symbols_in(&side).any(|one| one == symbol))
    }

    /// All that the limits say is equal to `symbol`, directly or through others.
    pub fn equals(&self, symbol: &str) -> Vec<String> {
        let claims =
            self.rules().filter(|clause| !is_conditional(&clause.rest)).flat_map(|clause| &clause.claims);
        let pairs: Vec<[String; 2]> =
            claims.flat_map(Claim::equalities).map(|two| two.map(|side| with_usual_indices(&side))).collect();
        let mut equals = vec![with_usual_indices(symbol)];
        while let Some(two) = pairs.iter().find(|two| equals.contains(&two[0]) != equals.contains(&two[1])) {
            equals.push(two[usize::from(equals.contains(&two[0]))].clone());
        }
        equals.split_off(1)
    }

    fn add(&mut self, section: Section, is_of_output: bool, sentence: String, homonyms: &Homonyms) {
        let text = match section {
            Section::Story => spelling::respelled(&sentence),
            _ => spelling::respelled(&self.names.with_symbols(&sentence)),
        };
        let text = homonyms.renamed(&text);
        let pieces = match section {
            Section::Input => parts::add_sentence(&mut self.parts, &text),
            _ => vec![(None, text.as_str())],
        };
        for (part, text) in pieces {
            // The figures of an example or of the result are no limits.
            let is_an_example = regex!(
                "^(예를 ?들|For example)|^(Note that in|In|For) hacks|return ?할 ",
                "(경우에?는?|면|경우) [^만]*return ?(합니다|하면 됩니다)[.]?$"
            )
            .is_match(text);
            let (claims, rest) =
                if is_an_example { (Vec::new(), " ".repeat(text.len())) } else { claims::claims(text) };
            self.clauses.push(Clause {
                sentence: self.sentences.len(),
                section,
                part,
                is_of_output,
                text: text.into(),
                claims,
                rest,
            });
        }
        self.sentences.push(sentence);
    }
}

fn unused_answer(page: &Page) -> Option<&'static str> {
    let outputs: String = page.samples.iter().filter_map(|sample| sample.output.as_deref()).collect();
    let is_function = !page.parameters.is_empty();
    match outputs.trim_start() {
        // Such a task has no promise of an answer.
        _ if regex!("(?i:print|output|return)[^.]{0,12}-1|-1.{0,6}(출력|return)")
            .is_match(&format!("{}\n{}", page.output, page.story)) =>
        {
            None
        }
        first if is_function && first.starts_with('[') && !regex!(r"(?m)^\[\]").is_match(&outputs) => {
            Some("[]")
        }
        _ if regex!("-[0-9]").is_match(&outputs) => (!is_function).then_some("none"),
        // No typed function can return -1 for these.
        _ if is_function && regex!(r#"(?m)^(true|false|\[[\["])"#).is_match(&outputs) => None,
        first if is_function && first.starts_with('[') => Some("[-1]"),
        _ => Some("-1"),
    }
}
