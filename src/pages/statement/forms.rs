//! Finds the forms of a query that a statement lists, such as `1 l r x` and `2 l r`.

use super::symbol::Symbol;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    /// The word that it starts with.
    pub command: String,
    pub symbols: Vec<String>,
}

/// Each command's first form. One form alone is no choice, and gives none.
pub fn forms(text: &str) -> Vec<Form> {
    let form = regex!(
        r#"(?m)(?:^[ *>-]*|["“] ?|(?:as|form|format|either|or):? |[가-힣][은는] )([0-9]|[A-Za-z_]{2,}|[?!+*-]|[A-Z])((?: ?(?-u:\b)[A-Za-z](?:_?[0-9ijkq])?(?-u:\b)){0,6}) ?(?:$|["”:—(]| - |의? ?(?:형태|형식|꼴))"#
    );
    // They may also be listed in one sentence.
    let listed =
        |list: &regex::Captures| regex!(r": |,? (?:and|or) |, |\.$").replace_all(&list[0], "\n").into_owned();
    let text = regex!(r"(?m)form(?:at)?s: [0-9].*").replace_all(text, listed);
    let mut forms: Vec<Form> = Vec::new();
    for found in form.captures_iter(&text) {
        let symbols = found[2].split_whitespace().map(|symbol| Symbol::new(symbol).name).collect();
        if forms.iter().all(|known| known.command != found[1]) {
            forms.push(Form { command: found[1].into(), symbols });
        }
    }
    // A bare number or letter stands on a line of its own for many other reasons.
    let is_likely = forms.iter().any(|form| !form.symbols.is_empty()) && forms.len() > 1;
    if is_likely { forms } else { Vec::new() }
}
