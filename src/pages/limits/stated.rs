//! The bounds that a statement gives.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::arithmetic::with_commas;
use crate::pages::rule::Rule;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Limit {
    #[default]
    Missing,
    /// A chain among the relations gives it.
    InChain,
    Found {
        term: Rule,
        is_strict: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Low,
    High,
}

/// What the statement gave for one variable. A text's limits are those of its length.
#[derive(Clone, Default)]
pub struct Stated {
    pub low: Limit,
    pub high: Limit,
    /// From a word such as 자연수.
    pub floor: Option<i64>,
    /// For a row of digits, the least and greatest digit.
    pub digits: Option<(char, char)>,
    /// For a text such as `12+7-30`, the range of its numbers.
    pub numbers: Option<RangeInclusive<i128>>,
}

pub struct Bounds {
    /// One for each variable.
    pub stated: Vec<Stated>,
    pub relations: Vec<Rule>,
    /// The sentences with a claim that could not be used.
    pub unused: BTreeSet<usize>,
}

pub fn comparison(measure: &str, side: Side, value: &str, is_strict: bool) -> String {
    // `P < index(P)+1` reads better without its 1.
    let shorter = value.strip_suffix(")+1").filter(|_| is_strict && side == Side::High);
    if let Some(value) = shorter {
        return format!("{measure} <= {value})");
    }
    let (sign, value) = (if is_strict { "<" } else { "<=" }, with_commas(value));
    match side {
        Side::Low => format!("{value} {sign} {measure}"),
        Side::High => format!("{measure} {sign} {value}"),
    }
}

impl Stated {
    pub fn side(&mut self, side: Side) -> &mut Limit {
        if side == Side::Low { &mut self.low } else { &mut self.high }
    }
}

impl Bounds {
    pub fn without_relations(mut self) -> Self {
        self.relations.clear();
        let limits = self.stated.iter_mut().flat_map(|stated| [&mut stated.low, &mut stated.high]);
        limits.filter(|limit| **limit == Limit::InChain).for_each(|limit| *limit = Limit::Missing);
        self
    }
}
