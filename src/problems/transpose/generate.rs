//! Random scores.

use super::Note;
use super::score::{Melody, Score, Written};
use crate::problems::{Dice, Recipe, Size};

const MOST_NOTES: usize = 1000;
const WIDEST_SHIFT: usize = 1000;

pub fn score(dice: &mut Dice, recipe: Recipe) -> Score {
    let (count, recipe) = match recipe.size {
        Size::Free if dice.one_in(10) => (dice.roll(4..=150), Recipe { size: Size::Small, ..recipe }),
        _ => (dice.pick(&[1, 1, 1, 2, 3]), recipe),
    };
    let spellings: Vec<Note> = Note::spellings().collect();
    (0..count).map(|_| melody(dice, recipe, &spellings)).collect()
}

fn melody(dice: &mut Dice, recipe: Recipe, spellings: &[Note]) -> Melody {
    let length = dice.amount(recipe.size, 1..=MOST_NOTES, 6);
    let most_extra_spaces = dice.pick(&[0, 0, 0, 0, 0, 0, 1, 3]);
    let written =
        |_| Written { note: dice.pick(spellings), extra_spaces: dice.roll(0..=most_extra_spaces) as u8 };
    let mut melody: Melody =
        Melody { notes: (0..length).map(written).collect(), shift: shift(dice, recipe.size), padded: false };
    if recipe.strict {
        match dice.roll(1..=12) {
            1 => melody.notes.clear(),
            2 => melody.padded = true,
            3 => melody.shift = dice.pick(&[i32::MAX, -i32::MAX, i32::MIN]).into(),
            _ => {}
        }
    }
    melody
}

fn shift(dice: &mut Dice, size: Size) -> i64 {
    let distance = match (size, dice.roll(1..=8)) {
        (Size::Small, 1) => dice.roll(13..=36),
        (Size::Small, _) | (Size::Free, 1..=3) => dice.roll(0..=12),
        (Size::Free, 4) => 12 * dice.roll(1..=WIDEST_SHIFT / 12),
        (Size::Max, 1..=4) => WIDEST_SHIFT,
        _ => dice.roll(13..=WIDEST_SHIFT),
    };
    distance as i64 * dice.pick(&[1, -1])
}
