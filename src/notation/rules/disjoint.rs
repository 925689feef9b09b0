//! `disjoint(A, B)`: no value of one name is a value of the other.

use rustc_hash::FxHashSet;

use super::keys::{self, Key};
use super::meaning::{Arguments, Meaning};
use crate::notation::data::At;
use crate::notation::draft::Draft;
use crate::notation::eval::Eval;
use crate::notation::schema::{NameId, Schema, Structure};

pub const RULE: Meaning = Meaning {
    key: |schema, own, name| Some(key(schema, own, name)),
    settle: keys::settle,
    mend,
    ..Meaning::new("disjoint", "disjoint(A, B)", Arguments::TwoLists, holds)
};

fn key<'a>(schema: &Schema, own: &'a Structure, name: NameId) -> Key<'a> {
    let place = usize::from(own.names[1] == name);
    Key {
        may_repeat: !schema.names[name].is_distinct,
        avoids: Some(own.names[1 - place]),
        ..Key::of(&own.names[place..=place])
    }
}

fn holds(Eval { schema, data, .. }: Eval, own: &Structure, at: At) -> bool {
    let values = |name| data.rows_with(schema, at, name).map(move |row| data.value(schema, name, row));
    let taken: FxHashSet<&[i64]> = values(own.names[0]).collect();
    !values(own.names[1]).any(|value| taken.contains(value))
}

/// A shared value loses its row in a name that has several.
fn mend(draft: &mut Draft, own: &Structure, tests: &[At]) {
    if let Some(&name) = own.names.iter().rfind(|&&name| draft.schema.depth(name) > 0) {
        keys::drop_repeats(draft, &key(draft.schema, own, name), tests);
    }
}
