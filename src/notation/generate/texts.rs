//! Fills a column of texts, drawing each again until it keeps the rules of its row.

use rustc_hash::FxHashSet;

use super::text_plan::{self, PATIENCE};
use crate::notation::breach;
use crate::notation::data::encode;
use crate::notation::interval::Relation;
use crate::notation::maker::{Made, Maker, Stuck};
use crate::notation::rules::keys::{self, Key};
use crate::notation::rules::{self, Arguments, spelling};
use crate::notation::schema::{Condition, End, Item, NameId, Rule, Schema, Step, Structure, TextOperand};

/// Enough to find the last free word of a few thousand.
const MAX_TRIES: usize = 20_000;
const SPARE_TRIES: usize = 300;
const TRIES_FOR_A_ROW: usize = 30;

/// One of a name's texts, what it equals, and whether that is certain.
type Demand<'a> = (&'a TextOperand, &'a TextOperand, bool);

pub fn fill_texts<'a>(maker: &mut Maker<'a, '_>, name: NameId) -> Made<'a> {
    let (schema, all) = (maker.schema, maker.data.rows_of(maker.schema, maker.at, name));
    let plan = text_plan::plan_texts(maker, name)?;
    let keeps_its_length =
        plan.words.is_empty() && plan.pattern.is_flat() && maker.row_rules(name).is_empty();
    let is_open = |rule: &&Rule| match rule.condition {
        // What a pattern says of its length holds for each of its own words.
        Condition::Compare(..)
            if rule.is_implied && !plan.words.is_empty() && schema.ranges[name].low > 0 =>
        {
            false
        }
        Condition::Compare(..) => !keeps_its_length && (maker.is_single(name) || rule.names.contains(&name)),
        Condition::Matches(..) | Condition::Structure(_) => false,
        _ => true,
    };
    let rules: Vec<&Rule> = schema.rules_of(name).filter(is_open).collect();
    let cost_of_a_letter = plan.pattern.nesting().max(1).pow(2) as usize;
    let demands = demands(schema, name);
    // The first pattern is kept by the way that a text is made, unless it comes from another name.
    let patterns = schema
        .rules
        .iter()
        .filter(|rule| matches!(rule.condition, Condition::Matches(own, _) if own == name));
    let patterns: Vec<&Rule> = patterns.skip(usize::from(schema.names[name].source.is_none())).collect();

    let keys = rules::used(schema).filter_map(|(_, own, rule)| Some((keys::due(maker, own, name)?, rule)));
    let keys: Vec<(Key, &Rule)> = keys.collect();
    let spellings = rules::used(schema)
        .filter(|(meaning, own, _)| meaning.arguments == Arguments::Text && own.names == [name]);
    let spellings: Vec<&Structure> = spellings.map(|(_, own, _)| own).collect();
    let ending = ending_of(maker, name);
    let is_free = rules.is_empty()
        && patterns.is_empty()
        && keys.is_empty()
        && spellings.is_empty()
        && ending.is_none();
    let mut seen = keys.iter().map(|(key, _)| key.taken(schema, &maker.data, maker.at)).collect::<Vec<_>>();
    let (mut number, mut failures, mut tries_left) = (0, 0, SPARE_TRIES + TRIES_FOR_A_ROW * all.len());
    for row in all {
        if !maker.data.has(schema, name, row) {
            maker.data.push_text(schema, name, []);
            continue;
        }
        if let Some(word) = plan.word(number).filter(|_| is_free && demands.is_empty()) {
            maker.data.push_text(schema, name, word.iter().copied());
            (number, maker.work) = (number + 1, maker.work + word.len());
            continue;
        }
        // Where the usual shapes keep giving texts that are taken, they are seldom tried first.
        let is_crowded = failures > SPARE_TRIES + number / 8 && !maker.rng.one_in(16);
        for tries in if is_crowded { PATIENCE } else { 0 }.. {
            // A text that is only one of the alternatives has its turn when others have failed.
            let is_due = |&&(_, _, is_sure): &&Demand| is_sure || tries > 0 && maker.rng.one_in(2);
            let due: Vec<&Demand> = demands.iter().filter(is_due).collect();
            let demanded = due.into_iter().find_map(|demand| demanded_text(maker, name, demand, row));
            let text = demanded.unwrap_or_else(|| text_plan::draw_text(maker, &plan, number, row, tries));
            let text = spellings.iter().fold(text, |text, own| spelling::respelled(schema, own, text));
            let is_unfit =
                ending.as_ref() == Some(&text) || tries == 0 && plan.miscounts(schema, number, &text);
            maker.work += text.len() * cost_of_a_letter + tries.min(1);
            maker.data.push_text(schema, name, text);
            let at = maker.row_at(name, row);
            let broken = (rules.iter().find(|rule| !maker.eval().may_hold(rule, at)).copied())
                .or_else(|| {
                    patterns.iter().find(|rule| !breach::holds(maker.eval(), &rule.condition, at)).copied()
                })
                .or_else(|| repeated_key(maker, &keys, &mut seen, row));
            if broken.is_none() && !is_unfit {
                break;
            }
            failures += 1;
            let cost = 1 + maker.data.columns[name][row] as usize / 1000;
            tries_left = tries_left.checked_sub(cost).filter(|_| tries < MAX_TRIES).ok_or(Stuck(broken))?;
            maker.data.truncate_texts(schema, name, row);
        }
        number += 1;
    }
    Ok(())
}

/// The comparisons that say what one of a name's texts is, as `name[1] == "ICN"` does.
fn demands(schema: &Schema, name: NameId) -> Vec<Demand<'_>> {
    let is_own = |operand: &TextOperand| match *operand {
        TextOperand::Name(own) => own == name,
        TextOperand::Element(term) => schema.terms[term].columns() == [name],
        _ => false,
    };
    let mut demands = Vec::new();
    for whole in schema.conditions() {
        for part in whole.parts() {
            if let Condition::CompareTexts(one, Relation::Equal, other) = part {
                let sides = [(one, other), (other, one)].into_iter().filter(|sides| is_own(sides.0));
                demands.extend(sides.map(|(own, text)| (own, text, std::ptr::eq(part, whole))));
            }
        }
    }
    demands
}

fn demanded_text(maker: &Maker, name: NameId, &(own, text, _): &Demand, row: usize) -> Option<Vec<i64>> {
    let (eval, at) = (maker.eval(), maker.row_at(name, row));
    let is_here = !matches!(*own, TextOperand::Element(term) if eval.element_row(term, at) != Ok(row));
    eval.text(text, at).filter(|_| is_here).map(<[i64]>::to_vec)
}

/// The line that ends a repeat, if the name stands alone on that repeat's first line.
fn ending_of(maker: &Maker, name: NameId) -> Option<Vec<i64>> {
    maker.schema.steps.windows(2).find_map(|steps| match steps {
        [Step::Repeat { end: End::Line(ending), .. }, Step::Line(line)] => {
            line.forms.iter().any(|form| form[..] == [Item::Value(name)]).then(|| encode(ending).collect())
        }
        _ => None,
    })
}

fn repeated_key<'a>(
    maker: &Maker<'a, '_>,
    keys: &[(Key, &'a Rule)],
    seen: &mut [FxHashSet<u64>],
    row: usize,
) -> Option<&'a Rule> {
    let mut keys = keys.iter().zip(seen);
    keys.find_map(|((key, rule), seen)| (!key.admits(maker.schema, &maker.data, row, seen)).then_some(*rule))
}
