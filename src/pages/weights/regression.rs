//! Logistic regression, by Newton steps on one weight at a time.

use rustc_hash::FxHashMap;

use super::Feature;

/// A feature that fewer examples have would only learn those by heart.
const LEAST_EXAMPLES: usize = 8;
const SWEEPS: usize = 40;

pub struct Example {
    pub features: Vec<Feature>,
    pub is_so: bool,
    pub weight: f32,
}

/// A feature's name, and its value in each example that has it.
type Column<'a> = (&'a str, Vec<(usize, f32)>);

/// Fits all the features, and then again those whose weight came to `least`.
pub fn fitted(examples: &[Example], freedom: f32, least: f32) -> Vec<(String, f32)> {
    let mut columns: FxHashMap<&str, Vec<(usize, f32)>> = FxHashMap::default();
    for (at, example) in examples.iter().enumerate() {
        example.features.iter().for_each(|(name, value)| columns.entry(name).or_default().push((at, *value)));
    }
    let mut columns: Vec<Column> =
        columns.into_iter().filter(|(_, all)| all.len() >= LEAST_EXAMPLES).collect();
    columns.sort_by_key(|(name, all)| (std::cmp::Reverse(all.len()), *name));
    let mut first = weights(examples, &columns, freedom).into_iter();
    columns.retain(|_| first.next().is_some_and(|weight| weight.abs() >= least));
    columns.iter().map(|(name, _)| name.to_string()).zip(weights(examples, &columns, freedom)).collect()
}

fn weights(examples: &[Example], columns: &[Column], freedom: f32) -> Vec<f32> {
    let (mut weights, mut sums) = (vec![0.0; columns.len()], vec![0.0_f32; examples.len()]);
    for _ in 0..SWEEPS {
        for (weight, (_, values)) in weights.iter_mut().zip(columns) {
            let (mut slope, mut bend) = (*weight / freedom, 1.0 / freedom);
            for &(at, value) in values {
                let (example, chance) = (&examples[at], 1.0 / (1.0 + (-sums[at]).exp()));
                slope += example.weight * value * (chance - f32::from(example.is_so));
                bend += example.weight * value * value * chance * (1.0 - chance);
            }
            let step = (-slope / bend).clamp(-1.0, 1.0);
            *weight += step;
            values.iter().for_each(|&(at, value)| sums[at] += step * value);
        }
    }
    weights
}

#[test]
fn a_feature_gets_the_odds_of_its_examples() {
    let example = |name: &str, is_so| Example { features: vec![(name.into(), 1.0)], is_so, weight: 1.0 };
    let examples: Vec<Example> =
        (0..100).flat_map(|at| [example("mostly", at < 80), example("half", at < 50)]).collect();
    let [(name, weight)] = &fitted(&examples, 1e6, 0.1)[..] else { panic!("one feature tells nothing") };
    assert_eq!(name, "mostly");
    assert!((weight - 4_f32.ln()).abs() < 0.01, "{weight}");
}
