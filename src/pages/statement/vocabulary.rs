//! Finds the lists of words that a page gives, such as the commands of a machine or the colours of a table.

use std::collections::BTreeSet;

use crate::pages::page::Page;

/// Fewer words are together by chance.
const LEAST_WORDS: usize = 3;
const WORD: &str = "[A-Za-z0-9_+#-]+";
/// A statement takes these for known, in either case.
const MONTHS: [&str; 2] = [
    "January February March April May June July August September October November December",
    "january february march april may june july august september october november december",
];
const WEEKDAYS: [&str; 2] = [
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    "monday tuesday wednesday thursday friday saturday sunday",
];

pub struct WordList {
    pub words: BTreeSet<String>,
    /// A function's story is full of examples, whose words are not all that there can be.
    pub may_be_examples: bool,
}

pub fn word_lists(page: &Page, sentences: &[String]) -> Vec<WordList> {
    let texts = [&page.story, &page.input].into_iter();
    let run = regex!(format!("{WORD}(?:, {WORD}){{4,}}"));
    let lines = texts.clone().flat_map(|text| text.lines());
    let lines = lines.filter(|one| !regex!("예[를시로]|(?i:example|e[.]g)|[.][.]|…").is_match(one));
    let runs = lines.flat_map(|one| run.find_iter(one)).map(|run| run.as_str().split(", ").collect());
    let shown =
        texts.flat_map(|text| columns(text)).chain(runs).map(|words| (words, !page.parameters.is_empty()));
    let list = |(words, may_be_examples): (Vec<&str>, bool)| WordList {
        words: words.into_iter().map(String::from).collect(),
        may_be_examples,
    };
    let calendar = [("month", MONTHS), ("week", WEEKDAYS)].into_iter();
    let calendar = calendar.filter(|(cue, _)| page.input.contains(cue)).flat_map(|(_, names)| names);
    let known = keys(sentences).into_iter().chain(calendar.map(|names| names.split(' ').collect()));
    let lists = known.map(|words| (words, false)).chain(shown).map(list);
    lists.filter(|list| list.words.len() >= LEAST_WORDS).collect()
}

/// The keys of sentences in a row that start alike, as `ADD: …` and `명령 ADD는 …` do.
fn keys(sentences: &[String]) -> Vec<Vec<&str>> {
    let key = regex!(format!(r#"^([가-힣 ]*"?)({WORD})"? ?(:|[가-힣])"#));
    let keys: Vec<_> = sentences.iter().map(|sentence| key.captures(sentence)).collect();
    let runs = keys
        .chunk_by(|one, next| one.as_ref().zip(next.as_ref()).is_some_and(|(one, next)| one[1] == next[1]));
    runs.map(|run| run.iter().flatten().filter_map(|found| Some(found.get(2)?.as_str())).collect()).collect()
}

/// Those of a table's columns that hold single words, each without its heading.
fn columns(text: &str) -> Vec<Vec<&str>> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let rows: Vec<Vec<&str>> = lines.map(|line| line.split_whitespace().collect()).collect();
    let tables = rows.chunk_by(|one, next| one.len() == next.len()).filter(|table| table[0].len() > 1);
    let is_a_word = |cell: &&str| regex!(format!("^{WORD}$")).is_match(cell);
    let mut columns = Vec::new();
    for table in tables {
        let has_a_heading = table[0].iter().all(|cell| regex!("^[가-힣]|^[A-Z][a-z]").is_match(cell));
        let column = |at: usize| table[usize::from(has_a_heading)..].iter().map(|row| row[at]).collect();
        columns
            .extend((0..table[0].len()).map(column).filter(|cells: &Vec<&str>| cells.iter().all(is_a_word)));
    }
    columns
}
