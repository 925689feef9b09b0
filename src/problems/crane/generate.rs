//! Random games. The dolls are chosen in the order they will be lifted, so that pairs and chains happen.

use super::stacks::Stacks;
use super::{LAST_KIND, MOVES, SIDE};
use crate::problems::{Dice, Size};

pub fn stacks(dice: &mut Dice, size: Size) -> Stacks {
    let side = dice.amount(size, SIDE, 6);
    let count = dice.amount(size, MOVES, 12);
    let shortest = dice.pick(&[0, 0, side / 2, side]);
    let heights: Vec<usize> = (0..side).map(|_| dice.roll(shortest..=side)).collect();
    let moves = moves(dice, &heights, count);

    let mut kinds: Vec<u32> = (1..=LAST_KIND).collect();
    if size != Size::Small || dice.one_in(4) {
        dice.shuffle(&mut kinds);
    }
    kinds.truncate(dice.pick(&[2, 2, 3, 3, 5, 9, LAST_KIND as usize]));
    // In tenths. A large game that never matches is what fills the basket.
    let match_rate = dice.pick(if size == Size::Small { &[2, 4, 6] } else { &[0, 2, 5] });

    let mut columns = vec![Vec::new(); side];
    let mut basket: Vec<u32> = Vec::new();
    for &column in &moves {
        if columns[column].len() == heights[column] {
            continue;
        }
        let twin = basket.pop_if(|_| dice.roll(1..=10) <= match_rate);
        let doll = twin.unwrap_or_else(|| {
            let index = dice.roll(0..=kinds.len() - 1);
            let other = kinds[(index + usize::from(basket.last() == Some(&kinds[index]))) % kinds.len()];
            basket.push(other);
            other
        });
        columns[column].push(doll);
    }
    for (dolls, height) in columns.iter_mut().zip(heights) {
        dolls.resize_with(height, || dice.pick(&kinds));
    }
    Stacks { columns, moves }
}

fn moves(dice: &mut Dice, heights: &[usize], count: usize) -> Vec<usize> {
    let mut columns: Vec<usize> = (0..heights.len()).collect();
    dice.shuffle(&mut columns);
    let mut moves = Vec::new();
    match dice.roll(1..=3) {
        // No move is wasted until the board is empty.
        1 => {
            moves.extend(columns.iter().flat_map(|&column| std::iter::repeat_n(column, heights[column])));
            dice.shuffle(&mut moves);
        }
        // A few columns are dug to the floor and beyond.
        2 => columns.truncate(dice.roll(1..=heights.len().div_ceil(2))),
        _ => {}
    }
    moves.resize_with(count, || dice.pick(&columns));
    moves
}
