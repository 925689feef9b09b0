//! Tells which value of a line each of a part's symbols names.

use crate::pages::layout::mentions::{Mention, counts_something};
use crate::pages::layout::skeleton::Step;
use crate::pages::statement::{SYMBOL, Symbol};

pub fn points_for_symbols(symbols: &[&Mention], width: usize) -> i32 {
    let bounded = symbols.iter().filter(|mention| mention.is_bounded).count();
    match symbols.len() {
        0 => 0,
        count if count == width || bounded == width => 6 + 7 * width as i32,
        count if count > width => -6 * bounded.saturating_sub(width) as i32,
        _ => -6,
    }
}

/// Where only some of the `listed` things have a symbol, as in `시작점, 끝점, 시간 T`: that of each.
pub fn in_their_places(symbols: &[&Mention], listed: &[String]) -> Option<Vec<Option<Mention>>> {
    let mut places = vec![None; listed.len()];
    for &mention in symbols {
        let has_it = |thing: &String| {
            let mut words =
                regex!(SYMBOL).find_iter(thing).filter(|word| !counts_something(&thing[word.end()..]));
            words.any(|word| Symbol::new(word.as_str()).name == mention.symbol)
        };
        match listed.iter().position(has_it) {
            Some(at) if places[at].is_none() => places[at] = Some(mention.clone()),
            None if !mention.is_bounded => {}
            _ => return None,
        }
    }
    (places.iter().any(Option::is_some) && places.iter().any(Option::is_none)).then_some(places)
}

/// Where a line has words and numbers, and only the numbers have symbols: that of each value.
pub fn on_the_numbers(symbols: &[&Mention], words: &[bool]) -> Option<Vec<Option<Mention>>> {
    let mut bounded = symbols.iter().filter(|one| one.is_bounded);
    let numbers = words.iter().filter(|&&is_a_word| !is_a_word).count();
    let fits = (1..words.len()).contains(&numbers)
        && bounded.clone().count() == numbers
        && bounded.clone().all(|one| one.is_a_number)
        && (symbols.len() != words.len()
            || symbols.iter().zip(words).any(|(one, &is_a_word)| one.is_bounded && is_a_word));
    fits.then(|| {
        words
            .iter()
            .map(|&is_a_word| if is_a_word { None } else { bounded.next().map(|&one| one.clone()) })
            .collect()
    })
}

/// Where a part has more symbols than the line has values, drops the least likely.
pub fn keep_likeliest(symbols: &mut Vec<&Mention>, step: Step, width: usize) {
    if symbols.iter().filter(|mention| mention.is_bounded).count() >= width {
        symbols.retain(|mention| mention.is_bounded);
    }
    if step.array().is_some() && width == 1 && symbols.iter().any(|mention| mention.is_indexed) {
        symbols.retain(|mention| mention.is_indexed);
    }
}
