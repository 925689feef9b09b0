//! `distinct_letters`, `palindrome` and `balanced`: what no pattern can say of a text.
//!
//! Each is one function that respells a text to keep it. The rule holds where that changes nothing.

use rustc_hash::FxHashSet;

use super::meaning::{Arguments, Comparison, Meaning};
use crate::notation::data::At;
use crate::notation::draft::Draft;
use crate::notation::eval::Eval;
use crate::notation::expr::Expr;
use crate::notation::interval::{Operator, Relation};
use crate::notation::schema::{Schema, Structure};
use crate::notation::set::Set;

const BRACKETS: [[i64; 2]; 3] =
    [['(' as i64, ')' as i64], ['[' as i64, ']' as i64], ['{' as i64, '}' as i64]];

pub const DISTINCT_LETTERS: Meaning = Meaning {
    length_rule: |schema, own| {
        Some((
            Expr::Name(own.names[0]),
            Relation::AtMost,
            Expr::Number(alphabet(schema, own)?.size() as i128),
        ))
    },
    ..rule("distinct_letters", "distinct_letters(S)", without_repeats)
};
pub const PALINDROME: Meaning = rule("palindrome", "palindrome(S)", mirror);
pub const BALANCED: Meaning =
    Meaning { length_rule: even_length, ..rule("balanced", "balanced(S)", balance) };

const fn rule(word: &'static str, example: &'static str, respell: fn(&mut Vec<i64>, &Set)) -> Meaning {
    Meaning { respell, mend, ..Meaning::new(word, example, Arguments::Text, holds) }
}

fn alphabet<'s>(schema: &'s Schema, own: &Structure) -> Option<&'s Set> {
    schema.names[schema.cells(own.names[0])].set.as_ref()
}

pub fn respelled(schema: &Schema, own: &Structure, mut text: Vec<i64>) -> Vec<i64> {
    (super::of(own).respell)(&mut text, alphabet(schema, own).unwrap_or(&Set::of([])));
    text
}

fn holds(Eval { schema, data, .. }: Eval, own: &Structure, at: At) -> bool {
    let mut texts = data.rows_with(schema, at, own.names[0]).map(|row| data.value(schema, own.names[0], row));
    texts.all(|text| respelled(schema, own, text.to_vec()) == text)
}

fn mend(draft: &mut Draft, own: &Structure, _: &[At]) {
    let schema = draft.schema;
    draft.replace(own.names[0], |_, text| Some(respelled(schema, own, text.to_vec())));
}

/// A repeated letter becomes the first that the text lacks, or else goes.
fn without_repeats(text: &mut Vec<i64>, alphabet: &Set) {
    let (used, mut seen): (FxHashSet<i64>, _) = (text.iter().copied().collect(), FxHashSet::default());
    let mut spare = alphabet.members().filter(|letter| !used.contains(letter));
    *text = text
        .iter()
        .filter_map(|&letter| if seen.insert(letter) { Some(letter) } else { spare.next() })
        .collect();
}

fn mirror(text: &mut Vec<i64>, _: &Set) {
    let half = text.len() / 2;
    text.truncate(text.len() - half);
    let image: Vec<i64> = text[..half].iter().rev().copied().collect();
    text.extend(image);
}

fn pair_of(letter: i64) -> Option<[i64; 2]> {
    BRACKETS.into_iter().find(|pair| pair.contains(&letter))
}

/// Turns the brackets that cannot stay. Of an odd number, the last becomes another letter, or else goes.
fn balance(text: &mut Vec<i64>, alphabet: &Set) {
    let mut places: Vec<usize> = (0..text.len()).filter(|&place| pair_of(text[place]).is_some()).collect();
    if let Some(&odd) = places.last().filter(|_| places.len() % 2 == 1) {
        places.pop();
        text.splice(odd..=odd, alphabet.members().find(|&letter| pair_of(letter).is_none()));
    }
    let mut open: Vec<i64> = Vec::new();
    for (done, &place) in places.iter().enumerate() {
        let [opening, closing] = pair_of(text[place]).unwrap_or_default();
        let opens = text[place] == opening && open.len() < places.len() - done;
        text[place] = open.pop_if(|_| !opens).unwrap_or_else(|| {
            open.push(closing);
            opening
        });
    }
}

/// Brackets alone come in pairs.
fn even_length(schema: &Schema, own: &Structure) -> Option<Comparison> {
    let [least, most] = schema.pattern(own.names[0])?.lengths();
    let length = if least == most { most } else { Expr::Name(own.names[0]) };
    let has_only_brackets = alphabet(schema, own)?.members().all(|letter| pair_of(letter).is_some());
    has_only_brackets
        .then(|| (length.binary(Operator::Remainder, Expr::Number(2)), Relation::Equal, Expr::Number(0)))
}
