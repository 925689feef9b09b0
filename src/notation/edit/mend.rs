//! Changes the values of an edited input as little as it takes to keep the rules again.

use crate::notation::data::{At, WHOLE};
use crate::notation::draft::fit::lowered_size;
use crate::notation::draft::order::{plain_values, rank};
use crate::notation::draft::{Draft, Slot};
use crate::notation::eval::{Eval, Memo, Unknown};
use crate::notation::expr::{Expr, TermKind};
use crate::notation::interval::Interval;
use crate::notation::schema::{Chain, Condition, NameId, Role, Rule, TermId};
use crate::notation::{check, rules};

/// Mending one rule may break another.
const MAX_PASSES: usize = 4;
/// Holds every sum that an input can have.
const SUMS: Interval = Interval::new(-(1 << 90), 1 << 90);

type Changes = Vec<(Slot, i64)>;

/// It may fail, and leave a rule broken.
pub fn mend(draft: &mut Draft) {
    draft.fit();
    for _ in 0..MAX_PASSES {
        draft.schema.chains.iter().for_each(|chain| mend_chain(draft, chain));
        let is_about_rows =
            |rule: &&Rule| !rule.is_implied && !matches!(rule.condition, Condition::Structure(_));
        let rules = draft
            .schema
            .rules
            .iter()
            .filter(is_about_rows)
            .chain(rules::used(draft.schema).map(|used| used.2));
        if rules.filter(|rule| mend_rule(draft, rule)).count() == 0 {
            return;
        }
        draft.fit();
    }
}

/// Puts a chain's values in order, and moves those apart that are too close.
fn mend_chain(draft: &mut Draft, chain: &Chain) {
    let (schema, first) = (draft.schema, chain.links[0].0);
    let (level, sign) = (schema.names[first].level, if chain.is_falling { -1 } else { 1 });
    let has_sizes = chain.links.iter().any(|link| schema.names[link.0].is_size);
    for parent in (0..draft.data.row_count(schema.levels[level].parent)).filter(|_| !has_sizes) {
        let rows = draft.data.group(level, parent).filter(|&row| draft.data.has(schema, first, row));
        let links: Vec<(Slot, i128)> = rows
            .flat_map(|row| chain.links.iter().map(move |&(name, step)| (Slot { name, row }, step)))
            .collect();
        let mut values: Vec<i128> =
            links.iter().filter_map(|link| Some(sign * i128::from(draft.get(link.0)?))).collect();
        values.sort_unstable();
        (1..values.len())
            .for_each(|place| values[place] = values[place].max(values[place - 1] + links[place].1));
        let mut most = i128::MAX;
        for (&(slot, step), value) in links.iter().zip(values).rev() {
            let value = schema.ranges[slot.name].clamp(sign * value.min(most));
            draft.set(slot, value as i64);
            most = sign * value - step;
        }
    }
}

/// Returns whether anything may have been changed.
fn mend_rule(draft: &mut Draft, rule: &Rule) -> bool {
    let memo = Memo::default();
    let eval = Eval::new(draft.schema, &draft.data, &memo);
    let breaches: Vec<At> = check::breaches(eval, rule, WHOLE).collect();
    match &rule.condition {
        _ if breaches.is_empty() => false,
        Condition::CompareTexts(..) | Condition::Matches(..) => false,
        Condition::Structure(own) => {
            (rules::of(own).mend)(draft, own, &breaches);
            true
        }
        _ => {
            let changes: Changes =
                breaches.into_iter().filter_map(|at| compared(eval, rule, at)).flatten().collect();
            changes.iter().for_each(|&(slot, value)| draft.set(slot, value));
            !changes.is_empty()
        }
    }
}

/// A change that makes the input simpler comes before one that may undo the edit.
fn compared(eval: Eval, rule: &Rule, at: At) -> Option<Changes> {
    let names = rule.names.iter().rev().copied().filter(|&name| !eval.schema.names[name].is_size);
    let terms = || rule.terms.iter().copied();
    let one = terms()
        .find_map(|term| moved_element(eval, rule, at, term))
        .or_else(|| names.clone().find_map(|name| moved_name(eval, rule, at, name, true)))
        .or_else(|| {
            lowered_size(eval, &rule.names, at, |eval| eval.may_hold(rule, at))
                .filter(|_| rule.terms.is_empty())
        });
    one.map(|change| vec![change])
        .or_else(|| terms().find_map(|term| moved_total(eval, rule, at, term)))
        .or_else(|| names.clone().find_map(|name| Some(vec![moved_name(eval, rule, at, name, false)?])))
}

fn moved_name(eval: Eval, rule: &Rule, at: At, name: NameId, is_towards_zero: bool) -> Option<(Slot, i64)> {
    let row = eval.data.outer_row(eval.schema, at, eval.schema.names[name].level)?;
    let (value, mut range) = (eval.data.columns[name][row], eval.schema.ranges[name]);
    if is_towards_zero {
        range = range.intersect(Interval::point(0).join(Interval::point(value)));
    }
    let range = eval.narrowed(name, range, rule, at);
    let moved = nearest_cell(eval, name, range, value, |part| {
        eval.assuming(Unknown::Name(name), part).may_hold(rule, at)
    })?;
    Some((Slot { name, row }, moved))
}

fn moved_element(eval: Eval, rule: &Rule, at: At, term: TermId) -> Option<(Slot, i64)> {
    let TermKind::Element(name, _) = eval.schema.terms[term].kind else { return None };
    let row = eval.element_row(term, at).ok().filter(|_| !eval.schema.names[name].is_size)?;
    let may_hold = |part| eval.assuming(Unknown::Term(term), part).may_hold(rule, at);
    let moved = nearest_cell(eval, name, eval.schema.ranges[name], eval.data.columns[name][row], may_hold)?;
    Some((Slot { name, row }, moved))
}

fn nearest_cell(
    eval: Eval,
    name: NameId,
    range: Interval,
    value: i64,
    may_hold: impl Fn(Interval) -> bool,
) -> Option<i64> {
    let set = eval.schema.names[name].set.as_ref();
    let nearest =
        range.nearest(value.into(), |part| set.is_none_or(|set| set.meets(part)) && may_hold(part))?;
    i64::try_from(nearest).ok().filter(|&nearest| nearest != value)
}

/// Changes as few values as it takes to bring a sum or a count to the nearest one that is allowed.
fn moved_total(eval: Eval, rule: &Rule, at: At, id: TermId) -> Option<Changes> {
    let (schema, term) = (eval.schema, &eval.schema.terms[id]);
    let (TermKind::Sum(Expr::Name(name)) | TermKind::Count(name, _)) = term.kind else { return None };
    // A line's other values would have to follow its form.
    if term.scope != at.level || schema.names[name].is_size || schema.names[name].role == Role::Form {
        return None;
    }
    let total = eval.term(id, at).value()?;
    let mut lack =
        SUMS.nearest(total, |part| eval.assuming(Unknown::Term(id), part).may_hold(rule, at))? - total;
    let (parts, level) = (&schema.names[name].fixed_parts, term.level);
    let rows = eval.data.rows_with(schema, at, name);
    let mut free: Changes = rows.map(|row| (Slot { name, row }, eval.data.columns[name][row])).collect();
    free.retain(|(slot, _)| eval.data.fixed_value(schema, parts, At { level, row: slot.row }).is_none());
    let TermKind::Count(_, counted) = &term.kind else {
        for (_, value) in free.iter_mut().rev() {
            let moved = schema.ranges[name].clamp(i128::from(*value) + lack);
            lack -= moved - i128::from(*value);
            *value = moved as i64;
        }
        return Some(free);
    };
    let counted = i64::try_from(eval.number(counted, at)?).ok()?;
    let new = if lack > 0 {
        counted
    } else {
        plain_values(schema, name).into_iter().find(|&plain| plain != counted)?
    };
    free.retain(|&(_, value)| (value == counted) == (lack < 0));
    free.sort_by_key(|&(_, value)| rank(schema, name, value));
    Some(free.into_iter().take(lack.unsigned_abs() as usize).map(|(slot, _)| (slot, new)).collect())
}
