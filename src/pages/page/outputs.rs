//! Pairs the halves of samples, and finds where an output ends and its explanation begins.
//!
//! A copy has no mark between the two. So a sentence is taken for the explanation, unless the statement or
//! another sample shows that the output has such sentences.

use super::heading::SampleHeading;
use super::sample::{Flaw, Sample};
use super::sections::is_filler;
use crate::pages::text::{groups, is_hangul};

/// An explanation starts within this many lines of an output's end.
const MAX_EXPLANATION_LINES: usize = 400;

/// The lines under a sample's heading.
struct Half<'t, 'a> {
    lines: &'t [&'a str],
    is_fenced: bool,
    follows_a_blank: bool,
}

/// `told` is the statement's story and its output section, if explanations may follow an output.
pub fn samples(halves: &[(SampleHeading, Vec<&str>)], told: Option<[&str; 2]>) -> Vec<Sample> {
    let outputs = halves.iter().filter(|half| half.0 == SampleHeading::Output);
    let first_lines: Vec<&str> =
        outputs.filter_map(|half| Half::new(&half.1).lines.first().copied()).take(20).collect();
    // Firefox puts a blank line under every heading, so there it is no empty output.
    let is_spaced = halves.iter().all(|half| Half::new(&half.1).follows_a_blank) && halves.len() > 1;
    let mut samples: Vec<Sample> = Vec::new();
    for (heading, lines) in halves {
        let mut half = Half::new(lines);
        half.follows_a_blank &= !is_spaced;
        if *heading == SampleHeading::Input {
            samples.push(Sample::new(text(half.lines), None));
            continue;
        }
        // A problem may have no input.
        let mut sample = samples.pop_if(|last| last.output.is_none()).unwrap_or_default();
        let end = match told.filter(|_| !half.is_fenced) {
            Some(told) => {
                let lowered_input = sample.input.to_lowercase();
                Evidence { told, input: &sample.input, lowered_input, first_lines: &first_lines }
                    .end_of(&half)
            }
            None => Some(half.lines.len()),
        };
        sample.output = Some(text(&half.lines[..end.unwrap_or(0)]));
        sample.flaw = end.is_none().then_some(Flaw::UnclearEnd);
        samples.push(sample);
    }
    for sample in samples.iter_mut().filter(|one| one.output.is_none() || Sample::is_elided(&one.input)) {
        sample.flaw = Some(Flaw::CutShort);
    }
    samples
}

/// Without the blank lines at its end.
fn text(lines: &[&str]) -> String {
    let end = lines.iter().rposition(|line| !line.trim().is_empty()).map_or(0, |last| last + 1);
    lines[..end].iter().map(|line| format!("{line}\n")).collect()
}

impl<'t, 'a> Half<'t, 'a> {
    fn new(lines: &'t [&'a str]) -> Self {
        let (filler, lines) = lines.split_at(lines.iter().take_while(|line| is_filler(line)).count());
        let follows_a_blank = filler.last().is_some_and(|line| line.trim().is_empty());
        match lines {
            [first, rest @ ..] if first.starts_with("```") => {
                let end = rest.iter().position(|line| line.starts_with("```")).unwrap_or(rest.len());
                Self { lines: &rest[..end], is_fenced: true, follows_a_blank }
            }
            _ => Self { lines, is_fenced: false, follows_a_blank },
        }
    }
}

/// What shows how the outputs look.
struct Evidence<'a> {
    told: [&'a str; 2],
    input: &'a str,
    lowered_input: String,
    /// Of all the outputs.
    first_lines: &'a [&'a str],
}

impl Evidence<'_> {
    /// How many of the lines are the output. `None` if that cannot be told.
    fn end_of(&self, half: &Half) -> Option<usize> {
        let lines = half.lines;
        let skipped = lines.len().saturating_sub(MAX_EXPLANATION_LINES);
        // A copy ends a sentence's first words with a space where a formula follows them.
        let is_broken_off = |at: usize| {
            (1..lines.len() - 1).contains(&at)
                && !lines[0].ends_with(' ')
                && regex!("^[A-Z][a-z]*,?( [A-Za-z]+,?)* $").is_match(lines[at])
        };
        let is_words_after_figures = |at: usize| {
            !lines[0].contains(char::is_alphabetic)
                && regex!("^[A-Z][a-z]*( [a-z]+)+[-.,:]? ?$").is_match(lines[at])
        };
        let is_set_apart = |at: usize| {
            at > 1 && lines[at - 1].trim().is_empty() && !is_prose(lines[0]) && !self.tells_of_blank_lines()
        };
        let is_foreign = |&at: &usize| {
            (is_prose(lines[at]) || is_broken_off(at) || is_words_after_figures(at))
                && (is_set_apart(at) || !self.is_known(lines[at]))
                && !(at > 0 && has_the_same_frame(lines[at], lines[0]))
        };
        let Some(mut end) = (skipped..lines.len()).find(is_foreign) else {
            return self.end_without_words(lines);
        };
        // Words come out where words go in, and elsewhere a sentence explains an empty output.
        let takes_words = !half.follows_a_blank && regex!("[A-Za-z],? [A-Za-z]").is_match(self.input);
        let is_text = |line: &&str| takes_words && line.contains(char::is_alphabetic);
        let has_words =
            self.first_lines.iter().all(|line| is_prose(line)) || self.first_lines.iter().all(is_text);
        if end == 0 && has_words && !(half.follows_a_blank && self.first_lines.len() == 1) {
            let Some(next) = (1..lines.len()).find(is_foreign) else { return Some(lines.len()) };
            end = next;
        }
        // Each line of the input may have a sentence for its answer.
        let (count, given) = (text(lines).lines().count(), self.input.lines().count());
        let goes_on_in_words = (count == given || count > 2 && count + 1 == given)
            && regex!("[A-Za-z]{2} [A-Za-z]").is_match(lines[0])
            && lines[..end].iter().all(|line| line.contains(char::is_alphabetic))
            && !self.told[1].contains(lines[0]);
        // Among sentences, only another language tells the explanation apart.
        if end > 0
            && is_korean(lines[0]) == is_korean(lines[end])
            && (is_prose(lines[0]) && (!self.is_known(lines[0]) || is_korean(lines[0])) || goes_on_in_words)
        {
            return None;
        }
        while end > 1 && self.starts_the_sentence(lines[end - 1], lines[0]) {
            end -= 1;
        }
        // Where an editor has dropped the blanks at the ends of lines, any word above may start the sentence.
        let may_start_it = |line: &&str| {
            regex!("^[A-Z][a-z]*,?( [A-Za-z]+,?)*$").is_match(line) && !self.first_lines.contains(line)
        };
        if !regex!("^([A-Z][a-z]|[^ -~])").is_match(lines[end])
            && !lines.iter().any(|line| line.ends_with(' '))
            && lines[..end].last().is_some_and(|line| !line.is_empty())
            && lines[..end].iter().skip(1).any(may_start_it)
        {
            return None;
        }
        // A paragraph of formulas above the first sentence may belong to either.
        let above = lines[..end].iter().skip(1).rfind(|line| !line.trim().is_empty());
        if above.is_some_and(|line| self.starts_the_sentence(line, lines[0])) {
            return None;
        }
        self.end_without_words(&lines[..end])
    }

    /// An explanation may be only figures. Its paragraphs then follow a line that is not like them.
    fn end_without_words(&self, lines: &[&str]) -> Option<usize> {
        let (text, count) = (text(lines), lines.len());
        // Only some browsers leave a blank line above an explanation.
        let is_kept = |line: &&str| !line.trim().is_empty() || self.tells_of_blank_lines();
        let lines: Vec<&str> = lines.iter().copied().filter(is_kept).take(3).collect();
        let is_one_word = |line: &&str| !line.trim().contains(' ');
        let is_unlike =
            self.first_lines.iter().all(is_one_word) && lines.get(1).is_some_and(|line| !is_one_word(line));
        let has_paragraphs = text.contains("\n\n") && !self.tells_of_blank_lines();
        // A number is followed by lines of another kind, of which the statement says nothing.
        let is_a_number = |line: &&str| line.trim().parse::<i64>().is_ok();
        let is_of_another_kind = self.first_lines.iter().all(is_a_number)
            && lines
                .get(1)
                .is_some_and(|line| line.contains(|c: char| !c.is_ascii_digit() && !" -.".contains(c)))
            && !(self.is_of_the_input(lines[1]) && lines.get(2) != lines.get(1));
        // An explanation may show the input again, in colours that a copy loses.
        let is_a_copy =
            |line: &&str| line.split(' ').count() > 4 && self.input.lines().any(|own| own == *line);
        // Or single words are followed by a line that ends as a sentence does.
        let is_a_remark = self.first_lines.iter().all(|first| is_one_word(first) && !first.contains('.'))
            && text
                .lines()
                .skip(1)
                .any(|line| regex!(r"[0-9A-Za-z)]\.$").is_match(line) && !self.is_of_the_input(line));
        let is_untold = (is_of_another_kind
            || is_a_remark
            || lines.get(1).is_some_and(is_a_copy) && lines[0].split(' ').count() < 4)
            && !self.told[1].is_empty()
            && !regex!(
                "[둘두]|다음|각|줄[에부]?[터마] ?|씩|그리고|이어|(?i:lines|each|then|second|next|follow)"
            )
            .is_match(self.told[1]);
        (!(is_unlike && has_paragraphs || is_untold)).then_some(count)
    }

    fn tells_of_blank_lines(&self) -> bool {
        regex!("빈 ?줄|(?i:blank|empty) line").is_match(self.told[1])
    }

    /// Whether its longest run of words is in the statement or the input, or starts several outputs.
    fn is_known(&self, line: &str) -> bool {
        let runs = line
            .split(|c: char| c.is_ascii_digit())
            .map(|run| run.trim_matches(|c: char| !c.is_alphabetic()));
        let words = runs.max_by_key(|run| run.len()).unwrap_or("");
        // An explanation repeats the story's words, so those count only where outputs begin with a sentence.
        let told = &self.told[usize::from(!self.first_lines.iter().all(|first| is_prose(first)))..];
        let is_a_phrase = words.contains(' ') && !regex!("[$=]| $|^Print ").is_match(line);
        is_a_phrase && told.iter().chain([&self.input]).any(|told| told.contains(words))
            || words.len() > 3 && self.first_lines.iter().filter(|first| first.contains(words)).count() > 1
            || self.is_of_the_input(line)
    }

    fn is_of_the_input(&self, line: &str) -> bool {
        line.to_lowercase().split_whitespace().all(|word| self.lowered_input.contains(word))
    }

    /// A copy breaks the line at each formula, so a sentence may begin above its first words.
    fn starts_the_sentence(&self, line: &str, first: &str) -> bool {
        let is_new = |c: char| !first.contains(c) && !self.input.contains(c);
        let has_formula =
            line.contains(|c: char| "=_^$(,".contains(c) && is_new(c) || !c.is_ascii() && is_new(c));
        let is_a_new_word =
            line.ends_with(' ') && !first.ends_with(' ') && line.contains(char::is_alphabetic);
        has_formula || is_a_new_word
    }
}

/// As `Pairs for 2:` and `Pairs for 3: 1 2` have: they start with the same two words, end in one long word, or
/// have the same words but one.
fn has_the_same_frame(line: &str, first: &str) -> bool {
    let frame = regex!("^[A-Za-z]+ [a-z]+ ", " [a-z]{6,}[.!]$");
    let [own, others] = [line, first].map(|text| groups(regex!("([A-Za-z]+)"), text));
    let unshared = own.iter().filter(|word| !others.contains(word)).count()
        + others.iter().filter(|word| !own.contains(word)).count();
    own.len() > 2 && unshared <= 1
        || frame
            .find_iter(line)
            .any(|words| frame.find_iter(first).any(|other| other.as_str() == words.as_str()))
}

fn is_korean(line: &str) -> bool {
    line.contains(is_hangul)
}

fn is_prose(line: &str) -> bool {
    let english = regex!(
        r"(?:^|[ (])(?i:the|is|are|was|we|you|of|to|and|so|for|in|if|be|can|has|have|there|this|that|when|with|may|not|does|will)[ ,]",
        r"(?:[a-z]{2,} ){2}[^ ]*[.:]$",
        r"(?:[^ 0-9]{2,} ){6}.*\.$",
        r"^[A-Za-z]=[^ ]+\.$",
        r"^(?:If|For|When|Let|Since|From|[A-Z][a-z]+,) ?$",
    );
    let is_formula = regex!(r"\$[^$]*[0-9A-Za-z][^$]*\$|[≤≥×−→]|[_^]\{|^ ?\$\$|\\[a-z]+\{").is_match(line);
    is_formula
        || regex!("[ぁ-ん]").is_match(line)
        || english.is_match(line)
        || is_korean(line) && line.trim().contains([' ', '.'])
}
