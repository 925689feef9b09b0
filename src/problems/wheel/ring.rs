//! Lays cells out on a ring, with the first at the top under the arrow.

use crate::problems::canvas::Canvas;
use crate::styled::{Line, Tone};

/// A cell to draw. Its label is three columns wide.
pub struct Slot {
    pub number: usize,
    pub label: String,
    pub tone: Tone,
}

/// The left rim's column, which leaves room for half a label.
const LEFT: usize = 1;
const TOP: usize = 1;

pub fn draw(slots: &[Slot], width: usize) -> Vec<Line> {
    let digits = slots.iter().map(|slot| slot.number.to_string().len()).max().unwrap_or(1);
    let pitch = (digits + 1).max(6);
    let ring_width = |across: usize| (across + 1) * pitch + 2 * digits.saturating_sub(2);
    // An odd number on top keeps the first cell in the middle.
    let mut on_top = slots.len() / 8 * 2 + 1;
    while on_top > 1 && LEFT + ring_width(on_top + 1) + 2 > width {
        on_top -= 2;
    }
    let on_side = slots.len().saturating_sub(2 * on_top) / 2;
    let on_bottom = slots.len() - on_top - 2 * on_side;
    let right = LEFT + ring_width(on_top.max(on_bottom).max(2));
    let bottom = TOP + 2 * on_side.max(1) + 2;
    let middle = (LEFT + right) / 2;

    let mut canvas = Canvas::default();
    canvas.put(LEFT, TOP, Tone::Dim, format_args!("╭{}╮", "─".repeat(right - LEFT - 1)));
    canvas.tray((LEFT, right), (TOP + 1, bottom));
    canvas.put(middle, 0, Tone::Warning, '▼');
    for (x, y, pointer) in
        [(LEFT + 2, TOP, '►'), (right - 2, TOP, '►'), (LEFT + 2, bottom, '◄'), (right - 2, bottom, '◄')]
    {
        canvas.put(x, y, Tone::Plain, pointer);
    }

    // Each place is where the label goes, then where the cell's number goes.
    let column = |index: usize, count: usize| middle + index * pitch - (count - 1) * pitch / 2;
    let row = |index: usize| TOP + 2 + 2 * index;
    let inset = 3 + digits / 2;
    let top = (0..on_top).map(|index| column(index, on_top)).map(|x| ((x, TOP), (x, TOP + 1)));
    let down = (0..on_side).map(row).map(|y| ((right, y), (right - inset, y)));
    let back =
        (0..on_bottom).rev().map(|index| column(index, on_bottom)).map(|x| ((x, bottom), (x, bottom - 1)));
    let up = (0..on_side).rev().map(row).map(|y| ((LEFT, y), (LEFT + inset, y)));
    let mut places: Vec<_> = top.chain(down).chain(back).chain(up).collect();
    places.rotate_left(on_top / 2);
    for (slot, (label, number)) in slots.iter().zip(places) {
        canvas.put_centred(label.0, label.1, slot.tone, &slot.label);
        canvas.put_centred(number.0, number.1, Tone::Dim, slot.number);
    }
    canvas.into_lines()
}
