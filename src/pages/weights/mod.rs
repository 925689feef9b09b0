//! Weighs a sentence by its words: does it promise something, and has the draft missed that?
//!
//! No list of phrases covers how statements word their promises. So each answer is a sum of weights, which
//! `fitting.rs` fits to labelled pages. A sum is the logarithm of the odds.

#[cfg(test)]
mod fitting;
#[cfg(test)]
mod regression;
mod terms;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

pub use self::terms::{stems, terms};

/// `weights.tsv` has whole numbers, in these parts of 1.
const SCALE: f32 = 100.0;
/// A sentence is marked from these odds on, about 1 to 13: a needless mark costs a glance, and a missed rule a
/// false counterexample.
const WORTH_A_MARK: f32 = -2.6;

pub static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| Weights::parse(include_str!("weights.tsv")));

/// What is known of a sentence once the rules are made.
#[derive(Clone)]
pub struct Evidence {
    pub sentence: usize,
    pub is_story: bool,
    /// Those of the words that no rule was made of.
    pub terms: BTreeSet<String>,
    /// What the drafter did with it, and what the draft has.
    pub facts: BTreeSet<String>,
    /// The draft has its rule, or a guess that quotes it, and no cue tells of more.
    pub is_settled: bool,
}

#[derive(Clone, Copy)]
enum Column {
    Promise,
    MissedInStory,
    MissedInRules,
}

/// A name that has weights, and how strongly a sentence has it.
type Feature = (String, f32);

pub struct Weights(FxHashMap<String, [f32; 3]>);

impl Evidence {
    fn column(&self) -> Column {
        if self.is_story { Column::MissedInStory } else { Column::MissedInRules }
    }
}

impl Weights {
    /// Each line has a name, and then its weight in each [`Column`].
    fn parse(table: &str) -> Self {
        let row = |line: &str| {
            let (name, weights) = line.split_once('\t')?;
            let weights = weights.split('\t').map(|weight| Some(weight.parse::<f32>().ok()? / SCALE));
            Some((name.to_owned(), weights.collect::<Option<Vec<f32>>>()?.try_into().ok()?))
        };
        Self(table.lines().map(|line| row(line).expect("the table is well formed")).collect())
    }

    /// The odds that these words restrict the input by more than a range or an alphabet.
    fn promise(&self, terms: &BTreeSet<String>, is_story: bool) -> f32 {
        self.sum(&promise_features(terms, is_story), Column::Promise)
    }

    pub fn is_worth_a_mark(&self, evidence: &Evidence) -> bool {
        self.missed(evidence) > WORTH_A_MARK
    }

    /// The odds that the sentence has a rule which the draft lacks or has wrong.
    fn missed(&self, evidence: &Evidence) -> f32 {
        if evidence.is_settled {
            f32::MIN
        } else {
            self.sum(&self.missed_features(evidence), evidence.column())
        }
    }

    fn missed_features(&self, Evidence { terms, facts, is_story, .. }: &Evidence) -> Vec<Feature> {
        let mut features = of_terms(terms);
        features.extend(facts.iter().map(|fact| (format!("[{fact}]"), 1.0)));
        features.push(("[promise]".into(), self.promise(terms, *is_story) / 2.0 + 2.0));
        // In a sum, one telling word of a long sentence would drown among the plain ones.
        let mut weights: Vec<f32> = terms.iter().map(|term| self.weight(term, Column::Promise)).collect();
        weights.sort_by(|one, other| other.total_cmp(one));
        let strongest = (1..=3).zip(weights);
        features.extend(strongest.map(|(rank, weight)| (format!("[telling word {rank}]"), weight.max(0.0))));
        features
    }

    fn sum(&self, features: &[Feature], column: Column) -> f32 {
        features.iter().map(|(name, value)| self.weight(name, column) * value).sum()
    }

    fn weight(&self, name: &str, column: Column) -> f32 {
        self.0.get(name).map_or(0.0, |weights| weights[column as usize])
    }
}

fn promise_features(terms: &BTreeSet<String>, is_story: bool) -> Vec<Feature> {
    let place = if is_story { "[story]" } else { "[rules]" };
    [of_terms(terms), vec![(place.into(), 1.0)]].concat()
}

/// Each term of a long sentence counts for less.
fn of_terms(terms: &BTreeSet<String>) -> Vec<Feature> {
    let value = 1.2 / (terms.len().max(4) as f32).sqrt().sqrt();
    terms.iter().map(|term| (term.clone(), value)).collect()
}
