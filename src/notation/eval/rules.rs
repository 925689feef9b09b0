//! What a rule about one row comes to, while some of its values may be unknown.

use super::{Eval, Unknown};
use crate::notation::data::At;
use crate::notation::interval::Interval;
use crate::notation::schema::{Condition, NameId, Rule};

/// No two neighbouring primes of 64 bits are further apart.
const WIDEST_PRIME_GAP: i128 = 1550;

impl Eval<'_> {
    /// Whether the line at `at` has all the names.
    pub fn has_all(&self, names: &[NameId], at: At) -> bool {
        names.iter().all(|&name| {
            let info = &self.schema.names[name];
            info.presence.is_none()
                || self
                    .data
                    .outer_row(self.schema, at, info.level)
                    .is_none_or(|row| self.data.has(self.schema, name, row))
        })
    }

    /// A rule skips a line that lacks one of its names, and the first row if it uses `prev`.
    pub fn applies(&self, rule: &Rule, at: At) -> bool {
        let has_previous = |&name: &NameId| {
            !self.schema.encloses(self.schema.names[name].level, at.level)
                || self.previous_row(name, at).is_some()
        };
        self.has_all(&rule.names, at) && rule.earlier.iter().all(has_previous)
    }

    /// Whether a comparison can still come true. Other rules always can.
    pub fn may_hold(&self, rule: &Rule, at: At) -> bool {
        !self.applies(rule, at) || self.may_be_true(&rule.condition, at)
    }

    fn may_be_true(&self, condition: &Condition, at: At) -> bool {
        match condition {
            Condition::Compare(left, relation, right) => {
                relation.may_hold(self.interval(left, at), self.interval(right, at))
            }
            Condition::CompareTexts(left, relation, right) => {
                self.text(left, at).zip(self.text(right, at)).is_none_or(|(a, b)| relation.holds(a, b))
            }
            Condition::InSet(name, set) => set.meets(self.name(*name, at)),
            Condition::Prime(value) => has_a_prime(self.interval(value, at)),
            Condition::Any(parts) => parts.iter().any(|part| self.may_be_true(part, at)),
            Condition::All(parts) => parts.iter().all(|part| self.may_be_true(part, at)),
            Condition::Matches(..) | Condition::Structure(_) => true,
        }
    }

    /// Whether a comparison is true whatever is still to come. Other rules never are.
    pub fn must_be_true(&self, condition: &Condition, at: At) -> bool {
        match condition {
            Condition::Compare(left, relation, right) => {
                relation.must_hold(self.interval(left, at), self.interval(right, at))
            }
            Condition::CompareTexts(left, relation, right) => {
                self.text(left, at).zip(self.text(right, at)).is_some_and(|(a, b)| relation.holds(a, b))
            }
            Condition::Prime(value) => {
                let values = self.interval(value, at);
                values.value().is_some() && has_a_prime(values)
            }
            Condition::Any(parts) => parts.iter().any(|part| self.must_be_true(part, at)),
            Condition::All(parts) => parts.iter().all(|part| self.must_be_true(part, at)),
            Condition::InSet(..) | Condition::Matches(..) | Condition::Structure(_) => false,
        }
    }

    /// The part of `range` that a rule leaves to a name.
    pub fn narrowed(&self, name: NameId, range: Interval, rule: &Rule, at: At) -> Interval {
        match rule.bound_on(name) {
            _ if !self.applies(rule, at) => range,
            Some((relation, bound)) => range.intersect(relation.allowed(self.interval(bound, at))),
            None => range.trimmed(|part| self.assuming(Unknown::Name(name), part).may_hold(rule, at)),
        }
    }
}

fn has_a_prime(values: Interval) -> bool {
    let Interval { low, high } = values.intersect(Interval::new(2, u64::MAX.into()));
    high.saturating_sub(low) >= WIDEST_PRIME_GAP
        || (low..=high).any(|value| machine_prime::is_prime(value as u64))
}
