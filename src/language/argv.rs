//! Turns the program's arguments back into the lines that a user would have typed.

use super::draft::opening;
use super::table::Slot;
use super::words::{ARROW, quote, skip_blanks};

/// The system shell has taken off the quotes. A path needs them back, and a case does not.
pub fn lines_from_arguments(arguments: &[String]) -> Vec<String> {
    let slots = match arguments {
        [first, _, ..] => opening(skip_blanks(first)).map_or(&[][..], |(spec, _)| spec.slots),
        _ => &[Slot::Case],
    };
    let holds_case = slots.first().is_none_or(|&slot| slot == Slot::Case);
    let last_word = arguments.iter().rposition(|argument| !argument.starts_with("--"));
    let is_path = |index: usize, argument: &str| {
        let is_wordy = argument.contains(['.', '/', '\\'])
            || argument.split(|c: char| !c.is_alphabetic()).any(|letters| letters.len() > 2);
        index > 0
            && (!holds_case
                || (slots.contains(&Slot::File) && index > 1 && Some(index) == last_word && is_wordy))
    };
    let words = arguments.iter().enumerate().map(|(index, argument)| {
        match is_path(index, argument) && (argument != ARROW || slots.contains(&Slot::Program)) {
            true => quote(argument),
            false => argument.into(),
        }
    });
    let line = words.collect::<Vec<_>>().join(" ");
    if holds_case { line.lines().map(String::from).collect() } else { vec![line] }
}
