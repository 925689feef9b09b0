//! Gives a symbol to each name that a statement puts in Korean words, as in `[공격 시간, 피해량]`.
//!
//! Such a name can then be bounded, compared and sorted like any letter.

use crate::pages::text::{groups, is_hangul};

/// No statement has a symbol that starts so.
const PREFIX: &str = "ZQ";

/// Each name's words, with its symbol. The longest come first, since one may be a part of another.
#[derive(Default)]
pub struct Names(Vec<(String, String)>);

impl Names {
    pub fn listed_in(text: &str) -> Self {
        let mut names: Vec<(String, String)> = Vec::new();
        let mut letters = 'A'..='Z';
        for line in text.lines().filter(|line| !regex!("return|정답|예를").is_match(line)) {
            let line = without_remarks(line);
            let lists = groups(regex!(r"\[([^\[\]]*,[^\[\]]*)\]"), &line);
            for words in lists.iter().flat_map(|list| list.split(',')) {
                let words = words.trim().trim_matches(['"', '“', '”']);
                let is_a_name =
                    regex!("^[A-Za-z가-힣][A-Za-z가-힣 ]{1,20}$").is_match(words) && !words.is_ascii();
                if is_a_name && names.iter().all(|known| known.0 != words) {
                    // `x축 좌표` has a letter of its own.
                    let own = regex!("^([A-Za-z])축? ").captures(words).map(|found| found[1].to_owned());
                    let symbol = own.or_else(|| Some(format!("{PREFIX}{}", letters.next()?)));
                    names.extend(symbol.map(|symbol| (words.into(), symbol)));
                }
            }
        }
        names.sort_by_key(|(words, _)| std::cmp::Reverse(words.len()));
        Self(names)
    }

    /// What the statement calls a symbol that was made up here.
    pub fn words(&self, symbol: &str) -> Option<&str> {
        self.0.iter().find(|name| name.1 == symbol && symbol.starts_with(PREFIX)).map(|name| name.0.as_str())
    }

    pub fn with_symbols(&self, sentence: &str) -> String {
        let mut text = sentence.to_owned();
        for (words, symbol) in &self.0 {
            let mut from = 0;
            while let Some(at) = text[from..].find(words).map(|at| from + at) {
                let (before, after) = (&text[..at], &text[at + words.len()..]);
                let ends_here =
                    regex!("^(?:$|[^가-힣]|(?:[은는이가과와을를의]|보다)(?:$|[^가-힣]))").is_match(after);
                from = at + words.len();
                if ends_here && !before.ends_with(is_hangul) {
                    text.replace_range(at..from, symbol);
                    from = at + symbol.len();
                }
            }
        }
        let decorated = regex!(format!(r#"["“]({PREFIX}.)["”]|({PREFIX}.)\([A-Za-z_]+\)"#));
        decorated.replace_all(&text, "$1$2").into()
    }
}

/// `코드 번호(code)` as `코드 번호`.
fn without_remarks(line: &str) -> String {
    regex!(r"([가-힣])\([A-Za-z_]+\)").replace_all(line, "$1").into()
}
