//! `symmetric(W)`: a square grid reads the same along its rows as down its columns.

use super::meaning::{Arguments, Meaning};
use crate::notation::data::{At, Data};
use crate::notation::schema::{Schema, Structure};

pub const RULE: Meaning = Meaning {
    settle: |maker, own, _| {
        mirror(maker.schema, &mut maker.data, own, maker.at);
        Ok(())
    },
    mend: |draft, own, tests| tests.iter().for_each(|&at| mirror(draft.schema, &mut draft.data, own, at)),
    ..Meaning::new("symmetric", "symmetric(W)", Arguments::Cells, |eval, own, at| {
        let cells = &eval.data.columns[own.names[0]];
        twins(eval.schema, eval.data, own, at)
            .is_some_and(|twins| twins.into_iter().all(|(above, below)| cells[above] == cells[below]))
    })
};

/// Each cell above the diagonal, with its image below. `None` unless the grids are square.
fn twins(schema: &Schema, data: &Data, own: &Structure, at: At) -> Option<Vec<(usize, usize)>> {
    let level = schema.names[own.names[0]].level;
    let (lines, mut twins) = (schema.levels[level].parent, Vec::new());
    for grid in data.rows_in(schema, at, schema.levels[lines].parent)? {
        let rows: Vec<_> = data.group(lines, grid).map(|line| data.group(level, line)).collect();
        for (number, row) in rows.iter().enumerate() {
            (row.len() == rows.len()).then_some(())?;
            twins.extend((0..number).map(|other| (rows[other].start + number, row.start + other)));
        }
    }
    Some(twins)
}

fn mirror(schema: &Schema, data: &mut Data, own: &Structure, at: At) {
    for (above, below) in twins(schema, data, own, at).unwrap_or_default() {
        data.columns[own.names[0]][below] = data.columns[own.names[0]][above];
    }
}
