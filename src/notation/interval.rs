//! Exact arithmetic on ranges of integers, so that a rule can be judged before all its values are known.

/// Stands for "no end". Anything beyond [`HUGE`] is widened to it, so nothing overflows.
const INFINITY: i128 = i128::MAX;
const HUGE: i128 = i128::MAX / 2;
/// How many parts of a range a search looks at before it gives up.
const MAX_SEARCH_STEPS: usize = 600;

/// Both ends are included. It is empty when `low > high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub low: i128,
    pub high: i128,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Gcd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

impl Interval {
    pub const ALL: Self = Self::new(-INFINITY, INFINITY);
    pub const EMPTY: Self = Self::new(1, 0);

    pub const fn new(low: i128, high: i128) -> Self {
        Self { low, high }
    }

    pub fn point(value: impl Into<i128>) -> Self {
        let value = value.into();
        Self::new(value, value)
    }

    pub fn at_least(low: i128) -> Self {
        Self::new(low, INFINITY)
    }

    pub fn at_most(high: i128) -> Self {
        Self::new(-INFINITY, high)
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn value(self) -> Option<i128> {
        (self.low == self.high).then_some(self.low)
    }

    pub fn size(self) -> i128 {
        self.high.saturating_sub(self.low).saturating_add(1).max(0)
    }

    pub fn contains(self, value: impl Into<i128>) -> bool {
        (self.low..=self.high).contains(&value.into())
    }

    /// The nearest member to `value`.
    pub fn clamp(self, value: impl Into<i128>) -> i128 {
        value.into().min(self.high).max(self.low)
    }

    pub fn intersect(self, other: Self) -> Self {
        Self::new(self.low.max(other.low), self.high.min(other.high))
    }

    /// The least interval that holds both.
    pub fn join(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self::new(self.low.min(other.low), self.high.max(other.high)),
        }
    }

    pub fn abs(self) -> Self {
        self.join(self.negated()).intersect(Self::at_least(self.low.max(-self.high).max(0)))
    }

    /// Of its members from 0 up.
    pub fn factorial(self) -> Self {
        let of = |number: i128| (2..=number).try_fold(1, i128::checked_mul).filter(|&product| product < HUGE);
        match self.intersect(Self::at_least(0)) {
            range if range.is_empty() => Self::EMPTY,
            Self { low, high } => Self::new(of(low).unwrap_or(HUGE), of(high).unwrap_or(INFINITY)),
        }
    }

    fn negated(self) -> Self {
        Self::new(-self.high, -self.low)
    }

    /// Every result of the operator; empty if it has none, as for a division by zero.
    pub fn apply(self, operator: Operator, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return Self::EMPTY;
        }
        let Self { low, high } = match operator {
            Operator::Add => {
                Self::new(self.low.saturating_add(other.low), self.high.saturating_add(other.high))
            }
            Operator::Subtract => return self.apply(Operator::Add, other.negated()),
            Operator::Multiply => self.corners(other, i128::saturating_mul),
            Operator::Divide => {
                other.by_sign(|divisor| self.quotient(divisor), |by| self.negated().quotient(by))
            }
            Operator::Remainder => {
                other.by_sign(|divisor| self.remainder(divisor), |by| self.negated().remainder(by).negated())
            }
            Operator::Power => self.power(other.intersect(Self::at_least(0))),
            Operator::Min => Self::new(self.low.min(other.low), self.high.min(other.high)),
            Operator::Max => Self::new(self.low.max(other.low), self.high.max(other.high)),
            Operator::Gcd => self.abs().common_divisors(other.abs()),
        };
        let low = if low <= -HUGE { -INFINITY } else { low.min(HUGE) };
        Self::new(low, if high >= HUGE { INFINITY } else { high.max(-HUGE) })
    }

    /// The greatest of each two members, none of which is negative.
    fn common_divisors(self, other: Self) -> Self {
        match (self.value(), other.value()) {
            (Some(mut one), Some(mut rest)) if one.max(rest) < HUGE => {
                while rest != 0 {
                    (one, rest) = (rest, one % rest);
                }
                Self::point(one)
            }
            _ if self.low == 0 || other.low == 0 => Self::new(0, self.high.max(other.high)),
            _ => Self::new(1, self.high.min(other.high)),
        }
    }

    fn corners(self, other: Self, f: impl Fn(i128, i128) -> i128) -> Self {
        let rest = [f(self.low, other.high), f(self.high, other.low), f(self.high, other.high)];
        rest.into_iter().fold(Self::point(f(self.low, other.low)), |all, one| all.join(Self::point(one)))
    }

    /// Joins the results for the positive members and for the magnitudes of the negative ones.
    fn by_sign(self, positive: impl Fn(Self) -> Self, negative: impl Fn(Self) -> Self) -> Self {
        let part = |side: Self| Some(side.intersect(Self::at_least(1))).filter(|side| !side.is_empty());
        part(self).map_or(Self::EMPTY, positive).join(part(self.negated()).map_or(Self::EMPTY, negative))
    }

    fn quotient(self, divisor: Self) -> Self {
        self.corners(divisor, |a, b| if a.abs() == INFINITY { a } else { a.div_euclid(b) })
    }

    fn remainder(self, divisor: Self) -> Self {
        match divisor.value() {
            Some(by) if self.low.div_euclid(by) == self.high.div_euclid(by) => {
                Self::new(self.low.rem_euclid(by), self.high.rem_euclid(by))
            }
            _ => Self::new(0, divisor.high - 1),
        }
    }

    fn power(self, exponent: Self) -> Self {
        // Beyond 128 only the parity of an exponent matters.
        let raise = |base: i128, by: i128| base.saturating_pow(by.min(128 + by % 2) as u32).max(-INFINITY);
        if exponent.is_empty() {
            return Self::EMPTY;
        }
        let magnitude = self.abs().corners(exponent, raise);
        match exponent.value() {
            _ if self.low >= 0 => magnitude,
            Some(by) if by % 2 == 0 => magnitude,
            Some(_) => self.corners(exponent, raise),
            None => magnitude.join(magnitude.negated()),
        }
    }

    /// The least member that `may_hold` accepts. It must accept any part that holds an accepted member.
    pub fn first(self, may_hold: impl Fn(Self) -> bool) -> Option<i128> {
        if self.is_empty() {
            return None;
        }
        if may_hold(Self::point(self.low)) {
            return Some(self.low);
        }
        let mut parts = vec![self];
        for _ in 0..MAX_SEARCH_STEPS {
            let part = parts.pop()?;
            if !may_hold(part) {
                continue;
            }
            if part.low == part.high {
                return Some(part.low);
            }
            let middle = (part.low >> 1) + (part.high >> 1) + (part.low & part.high & 1);
            parts.extend([Self::new(middle + 1, part.high), Self::new(part.low, middle)]);
        }
        // Nothing less is accepted, which is all that is known.
        parts.pop().map(|part| part.low)
    }

    pub fn last(self, may_hold: impl Fn(Self) -> bool) -> Option<i128> {
        self.negated().first(|part| may_hold(part.negated())).map(|value| -value)
    }

    /// The accepted member nearest to `wish`.
    pub fn nearest(self, wish: i128, may_hold: impl Fn(Self) -> bool) -> Option<i128> {
        let wish = self.clamp(wish);
        let is_accepted = |&value: &i128| may_hold(Self::point(value));
        let above = self.intersect(Self::at_least(wish)).first(&may_hold);
        if above == Some(wish) {
            return above;
        }
        let below = self.intersect(Self::at_most(wish)).last(&may_hold);
        below.into_iter().chain(above).filter(is_accepted).min_by_key(|value| value.abs_diff(wish))
    }

    /// Without the members at both ends that `may_hold` refuses.
    pub fn trimmed(self, may_hold: impl Fn(Self) -> bool) -> Self {
        match (self.first(&may_hold), self.last(&may_hold)) {
            (Some(low), Some(high)) => Self::new(low, high),
            _ => Self::EMPTY,
        }
    }
}

impl Relation {
    pub fn sign(self) -> &'static str {
        match self {
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Equal => "==",
            Self::Unequal => "!=",
            Self::AtLeast => ">=",
            Self::Greater => ">",
        }
    }

    /// The same relation, read from right to left.
    pub fn flipped(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::AtLeast => Self::AtMost,
            Self::Greater => Self::Less,
            same => same,
        }
    }

    pub fn holds<T: Ord>(self, left: T, right: T) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::AtLeast => left >= right,
            Self::Greater => left > right,
        }
    }

    /// The values that may stand to the left of some member of `right`.
    pub fn allowed(self, right: Interval) -> Interval {
        match self {
            _ if right.is_empty() => Interval::EMPTY,
            Self::Less => Interval::at_most(right.high - 1),
            Self::AtMost => Interval::at_most(right.high),
            Self::Equal => right,
            Self::Unequal => Interval::ALL,
            Self::AtLeast => Interval::at_least(right.low),
            Self::Greater => Interval::at_least(right.low + 1),
        }
    }

    pub fn may_hold(self, left: Interval, right: Interval) -> bool {
        let is_one_value = left == right && left.value().is_some();
        !(left.intersect(self.allowed(right)).is_empty() || self == Self::Unequal && is_one_value)
    }

    pub fn must_hold(self, left: Interval, right: Interval) -> bool {
        let opposite = match self {
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::AtLeast => Self::Less,
            Self::Greater => Self::AtMost,
        };
        !left.is_empty() && !right.is_empty() && !opposite.may_hold(left, right)
    }
}

#[cfg(test)]
mod tests {
    use super::Operator::*;
    use super::*;

    #[test]
    fn a_result_holds_the_result_of_every_pair_of_members() {
        let intervals = || (-4..=4).flat_map(|low| (low..=4).map(move |high| Interval::new(low, high)));
        let floor = |a: i128, b: i128| (b != 0).then(|| (a as f64 / b as f64).floor() as i128);
        for (left, right) in intervals().flat_map(|left| intervals().map(move |right| (left, right))) {
            for (a, b) in (left.low..=left.high).flat_map(|a| (right.low..=right.high).map(move |b| (a, b))) {
                let power = u32::try_from(b).ok().map(|b| a.pow(b));
                let remainder = floor(a, b).map(|q| a - q * b);
                let all =
                    [(Multiply, Some(a * b)), (Divide, floor(a, b)), (Remainder, remainder), (Power, power)];
                for (operator, exact) in all {
                    assert_eq!(Interval::point(a).apply(operator, Interval::point(b)).value(), exact);
                    assert!(exact.is_none_or(|exact| left.apply(operator, right).contains(exact)));
                }
            }
        }
    }
}
