//! Which edge of a counterexample explains it.

use std::collections::{HashMap, HashSet};

use super::lab::{Input, Lab, Trial};
use super::{Evidence, Explanation, Settings};
use crate::problems::{Dice, Edge, Problem, Recipe, Size};

/// Probes aim at this many cases with each edge, and half as many without it.
const PROBES_PER_EDGE: usize = 16;
const MOST_PROBES: usize = 32;
/// Some edges never occur in a small case.
const MOST_DRAWS: usize = 1000;
/// In standard errors. Chance alone passes it about once in two hundred times.
const CLEAR_DIFFERENCE: f64 = 2.6;

/// How the program did, by edge. Shrinking adds nothing, because its cases are chosen to fail.
#[derive(Default)]
pub struct Tally {
    all: Count,
    by_edge: HashMap<&'static str, Count>,
    failures: HashSet<u64>,
}

#[derive(Clone, Copy, Default)]
struct Count {
    right: usize,
    wrong: usize,
}

impl Tally {
    pub fn add(&mut self, trial: &Trial) {
        let failed = trial.verdict.is_some();
        if failed {
            self.failures.insert(trial.input.fingerprint);
        }
        self.all.add(failed);
        for edge in &trial.edges {
            self.by_edge.entry(edge.id).or_default().add(failed);
        }
    }

    pub fn covers(&self, edge: &Edge) -> bool {
        self.by_edge.contains_key(edge.id)
    }

    /// The edges of `failure`, those that were least often right first.
    pub fn rank(&self, failure: &Trial) -> Vec<Evidence> {
        let evidence = |&edge: &&'static Edge| {
            let Count { right, wrong } = self.with(edge);
            Evidence { edge, right, wrong: wrong - self.times_counted(failure) }
        };
        let rate =
            |evidence: &Evidence| evidence.right as f64 / (evidence.right + evidence.wrong).max(1) as f64;
        let mut ranking: Vec<Evidence> = failure.edges.iter().map(evidence).collect();
        ranking.sort_by(|one, other| rate(one).total_cmp(&rate(other)));
        ranking
    }

    pub fn explain(&self, failure: &Trial, something_passed: bool) -> Explanation {
        let tells = |first: &Evidence| {
            let with = Count { right: first.right, wrong: first.wrong };
            with.right == 0 || with.fails_clearly_more_than(self.without(first.edge))
        };
        match self.rank(failure).first() {
            _ if !something_passed => Explanation::NothingPassed,
            Some(first) if tells(first) => Explanation::FirstEdge,
            _ => Explanation::NoEdge,
        }
    }

    /// Small new cases that would tell the edges of `failure` apart; none if one edge stands out already.
    pub fn probes(&self, failure: &Trial, problem: &Problem, settings: &Settings, lab: &Lab) -> Vec<Input> {
        let never_right = failure.edges.iter().filter(|edge| self.with(edge).right == 0).count();
        if never_right == 1 && self.all.right > 0 {
            return Vec::new();
        }
        // For each edge: whether a probe should have it, and how many such probes are still wanted.
        let quotas =
            |&edge: &&'static Edge| [(edge, true, PROBES_PER_EDGE), (edge, false, PROBES_PER_EDGE / 2)];
        let mut quotas: Vec<_> = failure.edges.iter().flat_map(quotas).collect();
        let mut fills_a_quota = |input: &Input| {
            let edges = input.case.edges();
            let matches = |edge, has| edges.contains(&edge) == has;
            let wanted = quotas.iter().any(|&(edge, has, left)| left > 0 && matches(edge, has));
            for (_, _, left) in quotas.iter_mut().filter(|(edge, has, _)| wanted && matches(edge, *has)) {
                *left = left.saturating_sub(1);
            }
            wanted
        };
        let mut dice = Dice::new(!settings.seed);
        let mut drawn = HashSet::new();
        let recipe = Recipe { size: Size::Small, strict: settings.strict };
        (0..MOST_DRAWS)
            .map(|_| Input::new((problem.generate)(&mut dice, recipe)))
            .filter(|input| !lab.has_tried(input) && drawn.insert(input.fingerprint) && fills_a_quota(input))
            .take(MOST_PROBES)
            .collect()
    }

    fn with(&self, edge: &Edge) -> Count {
        self.by_edge.get(edge.id).copied().unwrap_or_default()
    }

    fn without(&self, edge: &Edge) -> Count {
        let with = self.with(edge);
        Count { right: self.all.right - with.right, wrong: self.all.wrong - with.wrong }
    }

    fn times_counted(&self, failure: &Trial) -> usize {
        self.failures.contains(&failure.input.fingerprint).into()
    }
}

impl Count {
    fn add(&mut self, failed: bool) {
        *(if failed { &mut self.wrong } else { &mut self.right }) += 1;
    }

    /// The two-proportion z-test.
    fn fails_clearly_more_than(self, other: Self) -> bool {
        let size = |count: Self| (count.right + count.wrong) as f64;
        let pooled = (self.wrong + other.wrong) as f64 / (size(self) + size(other));
        let error = (pooled * (1.0 - pooled) * (size(self).recip() + size(other).recip())).sqrt();
        self.wrong as f64 / size(self) - other.wrong as f64 / size(other) > CLEAR_DIFFERENCE * error
    }
}
