//! Names the values of a line that has the forms which the statement lists. Each form has its own names.

use super::reading::TextLine;
use crate::pages::statement::Form;
use crate::pages::variable::{Variable, free_name, quoted};

/// The line as it is written, and its variables, which are otherwise `like` this one.
/// `None` unless the forms account for all the `lines`.
pub fn told(
    forms: &[Form],
    lines: &[&TextLine],
    like: &Variable,
    taken: &mut Vec<String>,
) -> Option<(String, Vec<Variable>)> {
    if !lines.iter().all(|line| line.is_a_told_form) {
        return None;
    }
    // A form that no sample has must at least be of the same kind as those that they have.
    let is_numbered = lines.first()?.non_numbers == 0 || lines[0].words[0].starts_with(char::is_numeric);
    let is_shown = |form: &Form| lines.iter().any(|line| line.words[0] == form.command);
    let is_alike =
        |form: &Form| is_numbered && form.command.starts_with(char::is_numeric) && !form.symbols.is_empty();
    let mut variables: Vec<Variable> = Vec::new();
    let mut written = Vec::new();
    for form in forms.iter().filter(|form| is_shown(form) || is_alike(form)) {
        let mut words = vec![quoted(&form.command)];
        for (place, symbol) in (1..).zip(&form.symbols) {
            if variables.iter().all(|known| known.symbols[0] != *symbol) {
                let name = free_name(Some(symbol), &[symbol], taken);
                taken.push(name.clone());
                variables.push(Variable { name, symbols: vec![symbol.clone()], ..like.clone() });
            }
            let variable = variables.iter_mut().find(|known| known.symbols[0] == *symbol)?;
            lines
                .iter()
                .filter(|line| line.words[0] == form.command)
                .for_each(|line| variable.seen.add(line.words[place]));
            words.push(variable.name.clone());
        }
        written.push(words.join(" "));
    }
    Some((written.join(" | "), variables))
}
