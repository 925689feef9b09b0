//! `distinct(A)` and `distinct(x, y)`: no value, or no row, comes twice.
//! `distinct_in_row(A)` says so of each row of a grid.

use rustc_hash::FxHashSet;

use super::keys::{Key, drop_repeats, settle};
use super::meaning::{Arguments, Meaning};
use crate::notation::bounds::{graph_of, pairs, vertex_count};
use crate::notation::data::At;
use crate::notation::draft::Draft;
use crate::notation::eval::{Eval, Memo};
use crate::notation::expr::Expr;
use crate::notation::interval::{Operator, Relation};
use crate::notation::maker::Maker;
use crate::notation::maker::domain::Domain;
use crate::notation::schema::{Condition, NameId, Rule, Schema, Structure};

/// Counting the rows of more columns than this only gives numbers that no input comes near.
const MAX_COLUMNS: usize = 4;

pub const RULE: Meaning = Meaning {
    declare,
    row_limits,
    shape,
    key: |_, own, _| Some(Key::of(&own.names)),
    settle,
    mend,
    ..Meaning::new("distinct", "distinct(x, y)", Arguments::Columns, holds)
};

pub const IN_ROW: Meaning = Meaning {
    length_rule: |schema, own| {
        let length = schema.levels[schema.names[own.names[0]].level].length.clone();
        Some((length, Relation::AtMost, value_count(schema, own.names[0])))
    },
    key: |_, own, _| Some(key_of_a_row(own)),
    settle,
    mend: |draft, own, tests| drop_repeats(draft, &key_of_a_row(own), tests),
    ..Meaning::new("distinct_in_row", "distinct_in_row(A)", Arguments::Grid, holds_in_each_row)
};

fn key_of_a_row(own: &Structure) -> Key<'_> {
    Key { is_per_row: true, ..Key::of(&own.names) }
}

fn holds_in_each_row(Eval { schema, data, .. }: Eval, own: &Structure, at: At) -> bool {
    let (name, mut seen) = (own.names[0], FxHashSet::default());
    let level = schema.names[name].level;
    data.rows_with(schema, at, name)
        .all(|row| seen.insert((data.parent_row(At { level, row }), data.value(schema, name, row))))
}

/// The columns of each `distinct`.
pub fn keys(schema: &Schema) -> impl Iterator<Item = &[NameId]> {
    schema.conditions().filter_map(|condition| match condition {
        Condition::Structure(own) if own.word == RULE.word => Some(&own.names[..]),
        _ => None,
    })
}

fn declare(schema: &mut Schema, own: &Structure) {
    own.names.iter().for_each(|&name| schema.names[name].is_in_key = true);
    schema.names[own.names[0]].is_distinct |= own.names.iter().all(|&name| name == own.names[0]);
}

fn holds(Eval { schema, data, .. }: Eval, own: &Structure, at: At) -> bool {
    let mut rows = data.rows_with_all(schema, at, &own.names);
    if let [name] = own.names[..]
        && !schema.is_text(name)
    {
        let mut values: Vec<i64> = rows.into_iter().map(|row| data.columns[name][row]).collect();
        values.sort_unstable();
        return values.is_sorted_by(|one, next| one < next);
    }
    let key = |row: usize| own.names.iter().map(move |&name| data.value(schema, name, row));
    rows.sort_unstable_by(|&a, &b| key(a).cmp(key(b)));
    rows.is_sorted_by(|&one, &next| key(one).lt(key(next)))
}

/// Moves equal positions a little apart, and keeps their order.
fn shape(maker: &mut Maker, own: &Structure, domain: &Domain, positions: &mut [i64]) {
    let rng = &mut *maker.rng;
    if own.names.iter().any(|&name| name != own.names[0]) || positions.len() as u64 > domain.size() {
        return;
    }
    let mut places: Vec<usize> = (0..positions.len()).collect();
    if positions.is_sorted_by(|a, b| a >= b) && positions.first() != positions.last() {
        places.reverse();
    } else if !positions.is_sorted() {
        rng.shuffle(&mut places);
    }
    let mut ranked: Vec<(i64, usize)> = places.iter().map(|&place| positions[place]).zip(0..).collect();
    ranked.sort_unstable();
    // Without gaps, most sets would be runs such as 4 5 6 7.
    let (mut least, widest_gap) = (domain.low, rng.pick(&[0, 1, 1, 2]));
    for (rank, (position, tie)) in ranked.into_iter().enumerate() {
        let most = domain.high - (positions.len() - 1 - rank) as i64;
        let free =
            if position < least { least.saturating_add(rng.wide_range(0..=widest_gap)) } else { position };
        positions[places[tie]] = free.min(most);
        least = positions[places[tie]].saturating_add(1);
    }
}

/// A repeated number becomes the next free one, so that a permutation stays one. A repeated row goes.
fn mend(draft: &mut Draft, own: &Structure, tests: &[At]) {
    let (schema, name) = (draft.schema, own.names[0]);
    if own.names.len() > 1 || schema.is_text(name) || schema.names[name].is_size {
        return drop_repeats(draft, &Key::of(&own.names), tests);
    }
    let last = graph_of(schema, [name, name]).last;
    for &at in tests {
        let most = Eval::new(schema, &draft.data, &Memo::default()).interval(&last, at).high;
        let mut rows = draft.data.rows_with_all(schema, at, &own.names);
        let (column, mut least) = (&mut draft.data.columns[name], i128::MIN);
        rows.sort_by_key(|&row| column[row]);
        for (rank, &row) in rows.iter().enumerate() {
            let value =
                least.max(column[row].into()).min(most.saturating_sub((rows.len() - 1 - rank) as i128));
            (column[row], least) = (schema.ranges[name].clamp(value) as i64, value + 1);
        }
    }
}

/// There are no more distinct rows than ways to fill one.
fn row_limits(schema: &mut Schema, own: &Structure) -> Vec<(Relation, Expr)> {
    let (schema, names) = (&*schema, &own.names[..]);
    let is_countable = |&name: &NameId| {
        let own = &schema.names[name];
        schema.names[schema.cells(name)].fixed_parts.is_empty()
            && own.presence == schema.names[names[0]].presence
    };
    if names.len() > MAX_COLUMNS || !names.iter().all(is_countable) {
        return Vec::new();
    }
    let related = |rule: &&Rule| match (&rule.condition, names) {
        (Condition::Compare(Expr::Name(a), _, Expr::Name(b)), &[x, y]) => {
            (*a, *b) == (x, y) || (*a, *b) == (y, x)
        }
        _ => false,
    };
    let choices = names.iter().map(|&name| value_count(schema, name));
    let mut limits = vec![choices.fold(Expr::Number(1), |all, one| all.binary(Operator::Multiply, one))];
    for rule in
        schema.rules.iter().filter(related).filter(|_| !names.iter().any(|&name| schema.is_text(name)))
    {
        let Condition::Compare(_, relation, _) = rule.condition else { continue };
        let values = vertex_count(&graph_of(schema, [names[0], names[1]]));
        let halved = |count: Expr| count.binary(Operator::Divide, Expr::Number(2));
        limits.push(match relation {
            Relation::Equal => values,
            Relation::Unequal => pairs(values, -1),
            Relation::Less | Relation::Greater => halved(pairs(values, -1)),
            Relation::AtMost | Relation::AtLeast => halved(pairs(values, 1)),
        });
    }
    limits.into_iter().map(|most| (Relation::AtMost, most)).collect()
}

/// At least as many as the different values that a name can have in one test.
fn value_count(schema: &Schema, name: NameId) -> Expr {
    let set = schema.names[schema.cells(name)].set.as_ref();
    if let Some(pattern) = schema.pattern(name) {
        let letters = set.map_or(0, |set| set.size()) as i128;
        let lengths = schema.ranges[name];
        let texts =
            (lengths.low.min(64)..=lengths.high.min(64)).map(|length| letters.saturating_pow(length as u32));
        let count = if letters == 1 { lengths.size() } else { texts.fold(0, i128::saturating_add) };
        return Expr::Number(pattern.words().map_or(count, |words| words.len() as i128).min(i64::MAX.into()));
    }
    set.map_or_else(|| vertex_count(&graph_of(schema, [name, name])), |set| Expr::Number(set.size() as i128))
}
