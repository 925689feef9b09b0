//! Makes whole rows differ from each other, even where nearly every one is needed.

use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::{FxBuildHasher, FxHashSet, FxHasher};

use crate::notation::data::{At, Data};
use crate::notation::draft::Draft;
use crate::notation::maker::domain::Domain;
use crate::notation::maker::{Made, Maker, Stuck};
use crate::notation::schema::{NameId, Rule, Schema, Structure};

const RANDOM_TRIES: usize = 4;
/// Going through all rows in order may take this many steps for each that is needed.
const SCAN_STEPS_FOR_A_ROW: usize = 16;
const SPARE_SCAN_STEPS: usize = 2000;

/// Columns in which no two rows may agree.
pub struct Key<'a> {
    pub names: &'a [NameId],
    /// The two columns are the ends of an edge: they differ, and their order does not count.
    pub is_edge: bool,
    /// Only loops, and the values that it avoids, are ruled out.
    pub may_repeat: bool,
    /// Only the values of one row of a grid must differ.
    pub is_per_row: bool,
    /// A name whose values are taken already.
    pub avoids: Option<NameId>,
}

impl<'a> Key<'a> {
    pub fn of(names: &'a [NameId]) -> Self {
        Self { names, is_edge: false, may_repeat: false, is_per_row: false, avoids: None }
    }

    pub fn of_edges(ends: &'a [NameId], may_repeat: bool) -> Self {
        Self { is_edge: true, may_repeat, ..Self::of(ends) }
    }

    /// What counts as seen before the first row of the test at `at`.
    pub fn taken(&self, schema: &Schema, data: &Data, at: At) -> FxHashSet<u64> {
        let values = |name| {
            data.rows_around(schema, at, name).into_iter().map(move |row| data.value(schema, name, row))
        };
        self.avoids.into_iter().flat_map(values).map(|value| FxBuildHasher.hash_one(value)).collect()
    }

    /// Whether the row is fit to join those that were `seen`, which it then does. Rows are known by a hash:
    /// should two share one by chance, a row is only changed needlessly.
    pub fn admits(&self, schema: &Schema, data: &Data, row: usize, seen: &mut FxHashSet<u64>) -> bool {
        let mut hasher = FxHasher::default();
        if self.is_edge {
            let [a, b] = [0, 1].map(|end| data.columns[self.names[end]][row]);
            if a == b || self.may_repeat {
                return a != b;
            }
            (a.min(b), a.max(b)).hash(&mut hasher);
        } else {
            self.names.iter().for_each(|&name| data.value(schema, name, row).hash(&mut hasher));
        }
        if self.is_per_row {
            data.parent_row(At { level: schema.names[self.names[0]].level, row }).hash(&mut hasher);
        }
        if self.may_repeat { !seen.contains(&hasher.finish()) } else { seen.insert(hasher.finish()) }
    }
}

pub fn drop_repeats(draft: &mut Draft, key: &Key, tests: &[At]) {
    let (schema, mut repeats) = (draft.schema, FxHashSet::default());
    for &at in tests {
        let (rows, mut seen) =
            (draft.data.rows_with_all(schema, at, key.names), key.taken(schema, &draft.data, at));
        repeats.extend(rows.into_iter().filter(|&row| !key.admits(schema, &draft.data, row, &mut seen)));
    }
    draft.drop_rows(schema.names[key.names[0]].level, |row| repeats.contains(&row));
}

/// The key that a rule has for the name, once all its other names are made.
pub fn due<'a>(maker: &Maker, own: &'a Structure, name: NameId) -> Option<Key<'a>> {
    let is_last =
        own.names.contains(&name) && own.names.iter().all(|&other| other == name || maker.filled[other]);
    (super::of(own).key)(maker.schema, own, name).filter(|_| is_last)
}

/// Makes a column of numbers keep its key. Texts are told apart while they are drawn.
pub fn settle<'a>(maker: &mut Maker<'a, '_>, own: &Structure, name: NameId) -> Made<'a> {
    let is_broken =
        |_: &Key| !maker.schema.is_text(name) && !(super::of(own).holds)(maker.eval(), own, maker.at);
    due(maker, own, name).filter(is_broken).map_or(Ok(()), |key| separate(maker, &key, name))
}

/// A column that may be changed to tell a row from the others.
struct Column {
    name: NameId,
    domain: Domain,
    /// How far the scan through all rows has come.
    scanned: i64,
}

/// Changes each row that repeats an earlier one: to one nearby, or else to the next that is free.
pub fn separate<'a>(maker: &mut Maker<'a, '_>, key: &Key, last: NameId) -> Made<'a> {
    let rows = maker.data.rows_with_all(maker.schema, maker.at, key.names);
    if rows.is_empty() {
        return Ok(());
    }
    let is_free = |&name: &NameId| {
        name == last
            || !(maker.is_size(name)
                || maker.schema.names[name].is_sorted
                || maker.schema.names[name].is_distinct)
    };
    let column = |name| maker.domain(name).map(|domain| Column { name, scanned: domain.low, domain });
    let mut columns = key.names.iter().copied().filter(is_free).map(column).collect::<Made<Vec<_>>>()?;
    let rules: Vec<&Rule> = columns.iter().flat_map(|column| maker.row_rules(column.name)).collect();
    let mut seen = key.taken(maker.schema, &maker.data, maker.at);
    seen.reserve(rows.len());
    let (mut reach, mut scan_steps) = (1_i64, SPARE_SCAN_STEPS + SCAN_STEPS_FOR_A_ROW * rows.len());
    for row in rows {
        for tries in 0.. {
            let is_legal = maker.row_holds(&rules, maker.row_at(last, row));
            if is_legal && key.admits(maker.schema, &maker.data, row, &mut seen) {
                break;
            }
            maker.work += 1;
            let reaches_all = columns.iter().all(|column| column.domain.size() <= reach as u64);
            if tries < RANDOM_TRIES || (!reaches_all && reach < i64::MAX) {
                reach = reach.saturating_mul(if tries < RANDOM_TRIES { 1 } else { 2 });
                move_row(maker, &columns, row, reach);
            } else {
                scan_steps = scan_steps.checked_sub(1).ok_or(Stuck(None))?;
                scan_on(maker, &mut columns, row);
            }
        }
    }
    Ok(())
}

fn move_row(maker: &mut Maker, columns: &[Column], row: usize, reach: i64) {
    for Column { name, domain, .. } in columns {
        let cell = &mut maker.data.columns[*name][row];
        let position = domain.position(*cell);
        let near =
            position.saturating_sub(reach).max(domain.low)..=position.saturating_add(reach).min(domain.high);
        *cell = domain.value(maker.rng.wide_range(near));
    }
}

/// Gives the row the scan's values, and moves the scan on as an odometer does.
fn scan_on(maker: &mut Maker, columns: &mut [Column], row: usize) {
    let mut carries = true;
    for Column { name, domain, scanned } in columns.iter_mut().rev() {
        maker.data.columns[*name][row] = domain.value(*scanned);
        if carries {
            carries = *scanned == domain.high;
            *scanned = if carries { domain.low } else { *scanned + 1 };
        }
    }
}
