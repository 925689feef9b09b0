//! The order in which the columns of an input are filled, and the steps that each goes through.

use super::{edges, numbers, sizes, succession, terms, test_cases, texts};
use crate::notation::data::WHOLE;
use crate::notation::maker::{Made, Maker, Stuck};
use crate::notation::rules::sorted;
use crate::notation::schema::{Graph, LevelId, MAX_VALUES, NameId, ROOT, Role};
use crate::notation::shapes::patterns::count_names;
use crate::notation::{check, rules};
use crate::problems::Size;

/// Leaves a legal input in `data`, or fails.
pub fn make<'a>(maker: &mut Maker<'a, '_>) -> Made<'a> {
    sizes::set_whole_budget(maker)?;
    fill_unit(maker)?;
    if check::is_legal(maker.schema, &maker.data) {
        return Ok(());
    }
    Err(Stuck(check::broken_rule(maker.schema, &maker.data, WHOLE, |_| true)))
}

/// Fills everything within `at`.
pub fn fill_unit<'a>(maker: &mut Maker<'a, '_>) -> Made<'a> {
    for name in filling_order(maker) {
        fill(maker, name)?;
    }
    numbers::avoid_endings(maker);
    for level in 1..maker.schema.levels.len() {
        if maker.units[maker.schema.levels[level].parent] == maker.at.level {
            open(maker, level)?;
            if maker.units[level] == level {
                test_cases::fill_tests(maker, level, fill_unit)?;
            }
        }
    }
    Ok(())
}

/// Outer values come before inner ones, except single values that bound nothing. Those come last, so
/// that they can be made from the others, as a target is from an array.
fn filling_order(maker: &mut Maker) -> Vec<NameId> {
    let schema = maker.schema;
    let mut names: Vec<NameId> = (0..schema.names.len())
        .filter(|&name| maker.is_in_unit(name) && schema.names[name].role != Role::Characters)
        .collect();
    if maker.rng.one_in(if maker.size == Size::Max { 2 } else { 4 }) {
        maker.rng.shuffle(&mut names);
    }
    names.sort_by_cached_key(|&name| {
        let is_wished = maker.request.wish(name).is_some();
        let is_last =
            maker.is_single(name) && !is_wished && !maker.is_size(name) && !guides_rows(maker, name);
        let depth = schema.path(maker.at.level, schema.names[name].level).len();
        let info = &schema.names[name];
        let is_hard = info.is_distinct || sorted::keys_with(schema, name).is_some();
        // A word such as `IN` or `OUT` may follow from the rest of its row.
        let is_word = depth > 0 && schema.words(name).is_some();
        (is_last, depth, !is_wished, is_word && !is_hard, !info.is_size, !is_hard)
    });
    names
}

/// Whether repeated values must heed a single one.
fn guides_rows(maker: &Maker, name: NameId) -> bool {
    let schema = maker.schema;
    let mut arguments = schema.terms.iter().flat_map(|term| term.arguments());
    arguments.any(|argument| argument.mentions(name))
        || schema.rules.iter().any(|rule| rule.level != maker.at.level && rule.names.contains(&name))
}

/// Fills a column, after those that it needs.
pub fn fill<'a>(maker: &mut Maker<'a, '_>, name: NameId) -> Made<'a> {
    let (schema, info) = (maker.schema, &maker.schema.names[name]);
    if maker.filled[name] || !maker.is_in_unit(name) || maker.waiting.contains(&name) {
        return Ok(());
    }
    open(maker, info.level)?;
    let linked = succession::linked(maker, name);
    let is_wanted = |graph: &&Graph| linked.is_empty() || !schema.graph_kinds(graph).is_empty();
    let graph = edges::graph_to_make(maker, name).filter(is_wanted);
    let columns = match graph {
        Some(graph) => graph.ends.to_vec(),
        None if linked.is_empty() => vec![name],
        None => linked.clone(),
    };
    let mut needed: Vec<NameId> =
        graph.iter().flat_map(|graph| [graph.first.names(), graph.last.names()]).flatten().collect();
    for &column in &columns {
        needed.extend(schema.names[column].presence.map(|presence| presence.choice));
        // In `a == prev(b)`, a text can only follow the one that it is taken from.
        let following =
            schema.rules_of(column).filter(|rule| schema.is_text(column) && !rule.earlier.contains(&column));
        needed.extend(following.flat_map(|rule| &rule.earlier));
        needed.extend(schema.pattern(column).into_iter().flat_map(count_names));
        needed.extend(schema.names[column].source.filter(|source| !columns.contains(source)));
    }
    let waited = maker.waiting.len();
    maker.waiting.extend(&columns);
    let result = needed.into_iter().try_for_each(|other| fill(maker, other));
    maker.waiting.truncate(waited);
    result?;
    if maker.data.columns[name].len() < maker.data.rows_of(schema, maker.at, name).end {
        maker.narrow_ranges();
        maker.work += 20 + maker.data.rows_of(schema, maker.at, name).len();
        match graph {
            Some(graph) => edges::fill_graph(maker, graph)?,
            None if !linked.is_empty() => succession::fill(maker, &columns)?,
            None if schema.is_text(name) => texts::fill_texts(maker, name)?,
            None => numbers::draw_numbers(maker, name)?,
        }
        settle(maker, &columns)?;
    }
    maker.filled[name] = true;
    maker.memo.forget();
    Ok(())
}

/// Makes new columns keep the rules that are about more than one row.
fn settle<'a>(maker: &mut Maker<'a, '_>, columns: &[NameId]) -> Made<'a> {
    let schema = maker.schema;
    columns.iter().for_each(|&name| maker.filled[name] = true);
    for (meaning, own, rule) in rules::used(schema) {
        let level = schema.names[own.names[0]].level;
        let is_beside =
            |&name: &NameId| [name, schema.cells(name)].iter().any(|&one| schema.names[one].level == level);
        let named = columns.iter().rev().find(|name| own.names.contains(name));
        if let Some(name) = named.or(columns.first().filter(|name| is_beside(name))).copied() {
            (meaning.settle)(maker, own, name).map_err(|Stuck(other)| Stuck(other.or(Some(rule))))?;
        }
    }
    columns.iter().try_for_each(|&name| terms::settle_terms(maker, schema.cells(name)))
}

/// Gives a level its rows within `at`, if it has none yet.
fn open<'a>(maker: &mut Maker<'a, '_>, level: LevelId) -> Made<'a> {
    let (schema, info) = (maker.schema, &maker.schema.levels[level]);
    if level == ROOT || level == maker.at.level {
        return Ok(());
    }
    open(maker, info.parent)?;
    for name in info.length.names() {
        fill(maker, name)?;
    }
    let parents = maker.data.rows_in(schema, maker.at, info.parent).ok_or(Stuck(None))?;
    for parent in maker.data.starts[level].len() - 1..parents.end {
        let room = MAX_VALUES.saturating_sub(maker.data.row_count(level));
        let length = maker.eval().length(level, parent).filter(|&length| length <= room);
        maker.data.open(level, length.ok_or(Stuck(None))?);
    }
    Ok(())
}
