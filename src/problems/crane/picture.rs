//! The board with its basket beside it, as they stand after one move.

use std::ops::Range;

use super::SIDE;
use super::solver::{Game, Play, Turn};
use crate::problems::canvas::Canvas;
use crate::styled::{Line, Tone, counted, paragraph};

/// Row 0 holds the crane and row 1 the column numbers.
const TOP: usize = 2;
/// A shallow board still gets a basket of this height, if it has the dolls for it.
const BASKET_ROWS: usize = 8;

/// Which part of the board is drawn, and how large.
struct Layout {
    rows: Range<usize>,
    columns: Range<usize>,
    digits: usize,
    /// From one column to the next.
    pitch: usize,
    floor: usize,
}

pub fn draw(game: &Game, steps: usize, width: usize) -> Vec<Line> {
    let mut play = game.play();
    let turn = play.by_ref().take(steps).last();
    let layout = Layout::new(game, &play, turn, width);
    let mut canvas = Canvas::default();
    board(&mut canvas, &layout, game, &play);
    if let Some(turn) = turn {
        crane(&mut canvas, &layout, turn);
    }
    let hidden = basket(&mut canvas, &layout, &play, turn);

    let mut lines = canvas.into_lines();
    let mut caption = |tone, text: String| lines.extend(paragraph(Line::default(), tone, &text, width));
    for (shown, total, noun) in
        [(&layout.columns, game.width, "columns"), (&layout.rows, game.height(), "rows")]
    {
        if shown.len() < total {
            caption(
                Tone::Dim,
                format!("… only {noun} {} to {} of {total} are drawn", shown.start + 1, shown.end),
            );
        }
    }
    if hidden > 0 {
        caption(Tone::Dim, format!("… +{hidden} stands for the basket's {hidden} lowest dolls"));
    }
    let event = match turn {
        None => "No move has been made".to_owned(),
        Some(Turn { lift: None, column, .. }) => {
            format!("Column {} is empty, so nothing is lifted", column + 1)
        }
        Some(Turn { lift: Some(lift), twin: None, column, .. }) => {
            format!("[{}] goes from column {} to the basket", lift.doll, column + 1)
        }
        Some(Turn { lift: Some(lift), column, .. }) => {
            format!("[{0}] from column {1} lands on its twin, and both *{0}* vanish", lift.doll, column + 1)
        }
    };
    caption(Tone::Plain, format!("{event}. Count: {}.", counted(play.vanished, "doll")));
    lines
}

impl Layout {
    fn new(game: &Game, play: &Play, turn: Option<Turn>, width: usize) -> Self {
        let largest = game.cells.iter().max().map_or(0, |&doll| doll as usize).max(game.width);
        let digits = largest.to_string().len();
        // The walls, the gap and the basket take the rest.
        let room = width.saturating_sub(digits + 14);
        let pitch = if game.width * (digits + 2) <= room { digits + 2 } else { digits + 1 };
        let columns = window(game.width, room / pitch, turn.map_or(0, |turn| turn.column));
        let rows = window(
            game.height(),
            *SIDE.end(),
            turn.and_then(|turn| turn.lift).map_or(game.height(), |lift| lift.row),
        );
        let floor = TOP + rows.len().max(pile(play, turn).len().min(BASKET_ROWS));
        Self { rows, columns, digits, pitch, floor }
    }

    /// The screen column just past a cell's last digit.
    fn x(&self, column: usize) -> usize {
        2 + (column - self.columns.start) * self.pitch + self.digits
    }

    fn y(&self, row: usize) -> usize {
        self.floor - (self.rows.end - row)
    }

    fn right_wall(&self) -> usize {
        self.x(self.columns.end - 1) + 1
    }
}

/// At most `most` of `total` places, around `focus`.
fn window(total: usize, most: usize, focus: usize) -> Range<usize> {
    let length = most.clamp(1, total);
    let start = focus.saturating_sub(length / 2).min(total - length);
    start..start + length
}

fn put_ending_at(canvas: &mut Canvas, x: usize, y: usize, tone: Tone, text: String) {
    canvas.put(x - text.chars().count(), y, tone, text);
}

fn board(canvas: &mut Canvas, layout: &Layout, game: &Game, play: &Play) {
    canvas.tray((0, layout.right_wall()), (layout.y(layout.rows.start), layout.floor));
    for column in layout.columns.clone() {
        put_ending_at(canvas, layout.x(column), 1, Tone::Dim, (column + 1).to_string());
        for row in layout.rows.clone() {
            let doll = game.doll(row, column).filter(|_| row >= play.cleared[column]);
            let (tone, text) =
                doll.map_or((Tone::Dim, "·".into()), |doll| (Tone::Kind(doll), doll.to_string()));
            put_ending_at(canvas, layout.x(column), layout.y(row), tone, text);
        }
    }
    for (x, cut) in [(0, layout.columns.start > 0), (layout.right_wall(), layout.columns.end < game.width)] {
        if cut {
            layout.rows.clone().for_each(|row| canvas.put(x, layout.y(row), Tone::Dim, '…'));
        }
    }
}

/// A rope down to where the doll was, or to the floor.
fn crane(canvas: &mut Canvas, layout: &Layout, turn: Turn) {
    let x = layout.x(turn.column);
    let end = turn.lift.map_or(layout.floor - 1, |lift| layout.y(lift.row));
    canvas.put(x - 1, 0, Tone::Warning, '▼');
    (TOP..end).for_each(|y| canvas.put(x - 1, y, Tone::Warning, '┆'));
    let (tone, claw) = turn
        .lift
        .map_or((Tone::Warning, "[ ]".into()), |lift| (Tone::Kind(lift.doll), format!("[{}]", lift.doll)));
    put_ending_at(canvas, x + 1, end, tone, claw);
}

/// The basket's dolls from the bottom, with a pair that has just vanished still on top.
fn pile(play: &Play, turn: Option<Turn>) -> Vec<u32> {
    let pair = turn.and_then(|turn| turn.twin).into_iter().flat_map(|twin| [twin.doll; 2]);
    play.basket.iter().map(|lift| lift.doll).chain(pair).collect()
}

/// Returns how many dolls there was no room for.
fn basket(canvas: &mut Canvas, layout: &Layout, play: &Play, turn: Option<Turn>) -> usize {
    let left = layout.right_wall() + 3;
    let right = left + layout.digits + 5;
    canvas.tray((left, right), (TOP, layout.floor));
    canvas.put_centred((left + right).div_ceil(2), 1, Tone::Dim, "basket");

    let pile = pile(play, turn);
    let room = layout.floor - TOP;
    let hidden = if pile.len() > room { pile.len() - room + 1 } else { 0 };
    let mut rows = (TOP..layout.floor).rev();
    if hidden > 0 {
        canvas.put_centred(
            (left + right).div_ceil(2),
            rows.next().unwrap_or(TOP),
            Tone::Dim,
            format_args!("+{hidden}"),
        );
    }
    let just_landed = turn.is_some_and(|turn| turn.lift.is_some());
    for ((index, &doll), y) in pile.iter().enumerate().skip(hidden).zip(rows) {
        let text = match index {
            _ if index >= play.basket.len() => format!("*{doll}*"),
            _ if index + 1 == pile.len() && just_landed => format!("[{doll}]"),
            _ => format!("{doll} "),
        };
        put_ending_at(canvas, right - 1, y, Tone::Kind(doll), text);
    }
    hidden
}
