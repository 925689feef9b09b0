//! Fits `weights.tsv` to labelled pages. docs/architecture.md tells how to run it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::regression::{Example, fitted};
use super::{Column, Evidence, Feature, SCALE, WORTH_A_MARK, Weights, promise_features, terms};
use crate::pages::statement::{Section, Statement};
use crate::pages::{Page, draft_and_limits, read};

/// The inverse of how hard each sum's weights are pulled to zero.
const PROMISE_FREEDOM: f32 = 2.0;
const MISSED_FREEDOM: f32 = 0.3;
/// A term keeps its place in the table if it has a weight this large.
const LEAST_PROMISE_WEIGHT: f32 = 0.3;
const LEAST_MISSED_WEIGHT: f32 = 0.12;
const FOLDS: usize = 5;

/// A page's sentences, and what its draft missed.
struct Labelled {
    name: String,
    evidence: Vec<Evidence>,
    /// For each missed rule, the sentences that state it.
    faults: Vec<Vec<usize>>,
    /// The sentences whose fault a guess points at. A mark on them is neither needed nor needless.
    guessed: BTreeSet<usize>,
}

#[test]
#[ignore = "rewrites weights.tsv, from the pages in the folder KOTE_PAGES"]
fn the_weights_find_more_than_the_cues_alone() {
    let promises = promise_weights();
    let pages: Vec<Labelled> = labelled_pages(include_str!("missed.tsv"), labelled);
    let mut odds = vec![Vec::new(); pages.len()];
    for fold in 0..FOLDS {
        let others = pages.iter().enumerate().filter(|(at, _)| at % FOLDS != fold);
        let weights = with_missed_weights(&promises, others.map(|(_, page)| page));
        for at in (fold..pages.len()).step_by(FOLDS) {
            odds[at] = pages[at].evidence.iter().map(|one| weights.missed(one)).collect();
        }
    }
    let by_cues = report("cues alone", &pages, |page, at| pages[page].evidence[at].facts.contains("cued"));
    let from =
        |least: f32| report(&format!("odds over {least:.1}"), &pages, |page, at| odds[page][at] > least);
    let [_, _, by_weights, _] = [1.0, 0.5, 0.0, -0.5].map(|step| from(WORTH_A_MARK + step));
    assert!(by_weights < by_cues);
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/pages/weights/weights.tsv");
    std::fs::write(path, table(&with_missed_weights(&promises, pages.iter()))).unwrap();
}

/// Each line has a page's name and then its labels, which name sentences by their [`key`].
fn labelled_pages<T: Send>(lines: &str, each: fn(&str, &Page, &str) -> Option<T>) -> Vec<T> {
    let folder = PathBuf::from(std::env::var_os("KOTE_PAGES").expect("KOTE_PAGES names a folder"));
    let one = |line: &&str| {
        let (name, labels) = line.split_once('\t').unwrap_or((line, ""));
        each(name, &read(&std::fs::read_to_string(folder.join(name)).ok()?).ok()?, labels)
    };
    let lines: Vec<&str> = lines.lines().collect();
    let share = lines.len().div_ceil(std::thread::available_parallelism().map_or(1, usize::from));
    std::thread::scope(|scope| {
        let spawn = |lines| scope.spawn(move || <[&str]>::iter(lines).filter_map(one).collect::<Vec<T>>());
        let threads: Vec<_> = lines.chunks(share).map(spawn).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}

/// A hash of its letters, so that the labels hold nothing of a page's text.
fn key(sentence: &str) -> String {
    let letters = sentence.chars().filter(|c| c.is_alphanumeric());
    format!("{:04x}", letters.fold(0, |hash, c| (hash * 257 + c as u32) % 65_521))
}

/// A label is `+` between the keys of one missed rule, or `?` before a key whose fault has a guess.
fn labelled(name: &str, page: &Page, labels: &str) -> Option<Labelled> {
    let keys: Vec<String> = Statement::read(page).sentences.iter().map(|sentence| key(sentence)).collect();
    let find = |key: &str| keys.iter().position(|own| own == key);
    let (guessed, missed): (Vec<&str>, Vec<&str>) =
        labels.split_whitespace().partition(|one| one.starts_with('?'));
    let evidence = draft_and_limits("page", page).ok()?.1.evidence;
    (!evidence.is_empty()).then_some(Labelled {
        name: name.into(),
        evidence,
        faults: missed.iter().map(|label| label.split('+').map(find).collect()).collect::<Option<_>>()?,
        guessed: guessed.iter().filter_map(|label| find(&label[1..])).collect(),
    })
}

fn promise_weights() -> Weights {
    let of_page = |_: &str, page: &Page, labels: &str| {
        let Statement { sentences, clauses, .. } = Statement::read(page);
        let examples = clauses.chunk_by(|one, next| one.sentence == next.sentence).map(|own| {
            let rest: Vec<&str> = own.iter().map(|clause| clause.rest.as_str()).collect();
            let features = promise_features(&terms(&rest.join(" ")), own[0].section == Section::Story);
            Example { features, is_so: labels.contains(&key(&sentences[own[0].sentence])), weight: 1.0 }
        });
        Some(examples.collect::<Vec<_>>())
    };
    let examples: Vec<Example> =
        labelled_pages(include_str!("promises.tsv"), of_page).into_iter().flatten().collect();
    let weights = fitted(&examples, PROMISE_FREEDOM, LEAST_PROMISE_WEIGHT);
    Weights(weights.into_iter().map(|(name, weight)| (name, [weight, 0.0, 0.0])).collect())
}

/// The story and the rules share most of a weight, so that each learns from the other.
fn with_missed_weights<'a>(promises: &Weights, pages: impl Iterator<Item = &'a Labelled>) -> Weights {
    const OWN_SHARE: f32 = 0.7;
    let own = |name: &str, column: Column| format!("{name}\t{}", column as usize);
    let mut examples = Vec::new();
    for page in pages {
        for evidence in &page.evidence {
            let place =
                page.faults.iter().find_map(|fault| fault.iter().position(|&one| one == evidence.sentence));
            // A page with many faults counts little more than one with a single fault.
            let weight = match place {
                None if page.guessed.contains(&evidence.sentence) => continue,
                None => 1.0,
                Some(place) => (if place == 0 { 1.5 } else { 0.6 }) / (page.faults.len() as f32).powf(0.7),
            };
            let shared = promises.missed_features(evidence);
            let apart = shared.iter().map(|(name, value)| (own(name, evidence.column()), value * OWN_SHARE));
            let features: Vec<Feature> = apart.chain(shared.clone()).collect();
            examples.push(Example { features, is_so: place.is_some(), weight });
        }
    }
    let mut weights = promises.0.clone();
    for (name, weight) in fitted(&examples, MISSED_FREEDOM, LEAST_MISSED_WEIGHT) {
        let (name, column) =
            name.split_once('\t').map_or((&*name, None), |(name, at)| (name, at.parse::<usize>().ok()));
        let row = weights.entry(name.into()).or_default();
        match column {
            Some(column) => row[column] += weight * OWN_SHARE,
            None => row[1..].iter_mut().for_each(|own| *own += weight),
        }
    }
    Weights(weights)
}

/// Prints how the marks do on each site, and gives the number of pages with a fault that none points at.
fn report(title: &str, pages: &[Labelled], is_marked: impl Fn(usize, usize) -> bool) -> usize {
    let mut sites: BTreeMap<&str, [usize; 3]> = BTreeMap::new();
    for (index, page) in pages.iter().enumerate() {
        let is_shown = |&at: &usize| is_marked(index, at) || page.evidence[at].facts.contains("quoted");
        let is_needed =
            |at: &usize| page.guessed.contains(at) || page.faults.iter().any(|fault| fault.contains(at));
        let needless = (0..page.evidence.len()).filter(|at| is_marked(index, *at) && !is_needed(at)).count();
        let is_silent = page.faults.iter().any(|fault| !fault.iter().any(is_shown));
        for site in [page.name.split('-').next().unwrap_or(""), "all"] {
            let [count, silent, marks] = sites.entry(site).or_default();
            (*count, *silent, *marks) = (*count + 1, *silent + usize::from(is_silent), *marks + needless);
        }
    }
    println!("{title}: unmarked faults, and needless marks, in 100 pages");
    for (site, [count, silent, marks]) in &sites {
        let share = |part: &usize| 100.0 * *part as f32 / *count as f32;
        println!("  {site:12} {:4.1} {:3.0}  of {count}", share(silent), share(marks));
    }
    sites["all"][1]
}

fn table(weights: &Weights) -> String {
    let rows: BTreeMap<_, _> = weights.0.iter().collect();
    let line = |(name, row): (&String, &[f32; 3])| {
        format!("{name}\t{}\n", row.map(|weight| ((weight * SCALE).round() as i32).to_string()).join("\t"))
    };
    rows.into_iter().map(line).collect()
}
