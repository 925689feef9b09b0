//! One pass from the first case to the report: find, shrink, confirm, explain.

use std::time::Duration;

use super::case_runner::{Attempt, CaseRunner, MAX_LIGHT_BYTES};
use super::explain::{Explanation, explain};
use super::finding::Finding;
use super::notes::{self, Coverage};
use super::plan::{Draw, Plan};
use super::{Confirmation, Counterexample, Progress, Report, Settings, batch};
use crate::error::Error;
use crate::judge::{Halt, Trial, Usage, Wait};
use crate::runner::{Ending, Mode};

/// With no layout nothing can be shrunk, so this many more inputs are generated in search of a shorter one.
const DRAWS_FOR_A_SHORTER_FAILURE: usize = 200;
/// After a pass, the judge's build is timed on this many of the slowest cases, and on the longest.
const SLOWEST_CASES_MEASURED: usize = 2;
/// A quicker run is near no limit of time or memory, and is not worth a new process to measure.
const MIN_TIME_MEASURED: Duration = Duration::from_millis(10);
/// A host's first runs, or one that met a garbage collection, may take this long on any input.
const MAX_CHANCE_DELAY: Duration = Duration::from_millis(200);

/// Holds all that is known so far, so that there is a report wherever Ctrl-C comes.
pub struct Search<'a> {
    settings: &'a Settings<'a>,
    runner: CaseRunner<'a>,
    plan: Plan,
    coverage: Coverage,
    slowest: Vec<Trial>,
    longest: Option<Trial>,
    usage: Usage,
    finding: Option<Finding>,
    /// A failure on an input that the judge may never send, while the search goes on for a certain one.
    uncertain: Option<Finding>,
    explanation: Option<Explanation>,
}

impl<'a> Search<'a> {
    pub fn new(settings: &'a Settings<'a>, runner: CaseRunner<'a>) -> Self {
        let (coverage, slowest, longest, usage, finding, uncertain, explanation) = Default::default();
        let plan = Plan::new(runner.judge, settings);
        Self { settings, runner, plan, coverage, slowest, longest, usage, finding, uncertain, explanation }
    }

    pub fn run(&mut self, progress: &mut dyn FnMut(Progress)) -> Result<(), Halt> {
        self.find_and_shrink(progress)?;
        if let Some(uncertain) = self.finding.take_if(|finding| finding.trial.input.case.caveat().is_some()) {
            (self.uncertain, self.plan.ordinary_only) = (Some(uncertain), true);
            self.find_and_shrink(progress)?;
        }
        if let Some(finding) = self.finding.as_ref().or(self.uncertain.as_ref()) {
            self.explanation = Some(explain(&mut self.runner, finding, self.settings)?);
        } else if self.coverage.cases == 0 && self.settings.cases != Some(0) {
            return Err(Halt::Error(self.coverage.why_nothing_ran(self.runner.judge)));
        }
        Ok(())
    }

    pub fn runs(&self) -> usize {
        self.runner.runs()
    }

    pub fn report(mut self, interrupted: bool) -> Report {
        let judge = self.runner.judge;
        let edges = judge.problem.edges().into_iter().filter(|edge| self.settings.strict || !edge.strict);
        let (covered, missed) = edges.partition(|edge| self.coverage.edges.contains(&edge.id));
        let finding = self.finding.or_else(|| self.uncertain.take());
        let explanation = self.explanation.unwrap_or_default();
        let usage = finding.as_ref().map_or(self.usage, |finding| finding.usage);
        let on_judges_build = finding.as_ref().and_then(|finding| finding.on_judges_build.clone());
        let counterexample = finding.and_then(|Finding { trial, confirmation, fully_shrunk, .. }| {
            Some(Counterexample { verdict: trial.verdict?, trial, explanation, confirmation, fully_shrunk })
        });
        let notes = match &counterexample {
            Some(found) => notes::on_failure(judge, found, on_judges_build.as_ref(), self.uncertain.as_ref()),
            None => self.coverage.notes(judge, &self.plan),
        };
        Report {
            seed: self.settings.seed,
            cases: self.coverage.cases,
            compared: self.coverage.compared,
            runs: self.runner.runs(),
            covered,
            missed,
            usage,
            interrupted,
            notes,
            counterexample,
        }
    }

    fn find_and_shrink(&mut self, progress: &mut dyn FnMut(Progress)) -> Result<(), Halt> {
        self.find(progress)?;
        if !self.runner.judge.problem.has_layout() {
            self.look_for_a_shorter_failure(progress)?;
        }
        let Some(finding) = &mut self.finding else { return Ok(()) };
        finding.shrink(&mut self.runner, self.settings.strict, progress)?;
        finding.confirm(&self.runner)
    }

    fn find(&mut self, progress: &mut dyn FnMut(Progress)) -> Result<(), Halt> {
        while self.finding.is_none() && self.plan.batch_size() > 0 {
            let mut left = self.plan.batch_size();
            // A false time-out cuts a batch short, and the rest of it must still be run.
            while left > 0 {
                let (done, total) = (self.plan.given, self.plan.total);
                progress(Progress::Searching { done, total });
                let results = batch::run_all(
                    self.plan.by_ref().take(left),
                    |draw| attempt(&self.runner, draw, Mode::Warm),
                    &mut |place| progress(Progress::Searching { done: done + place + 1, total }),
                );
                left -= results.len();
                if results.is_empty() || self.absorb(results)? {
                    break;
                }
            }
            self.check_generation()?;
        }
        if self.finding.is_none() {
            self.finish_cold()?;
            progress(Progress::Searching { done: self.plan.total, total: self.plan.total });
        }
        self.check_generation()
    }

    /// The last case, and the heaviest again, as the judge runs them. That measures time and memory, and shows
    /// up a program that only passes warm.
    fn finish_cold(&mut self) -> Result<(), Halt> {
        let mut heaviest = Vec::new();
        for trial in std::mem::take(&mut self.slowest) {
            if trial.run.elapsed > MAX_CHANCE_DELAY
                || self.runner.run_again(&trial, Mode::Warm)?.run.elapsed >= MIN_TIME_MEASURED
            {
                heaviest.push(trial);
            }
        }
        heaviest.extend(
            self.longest.take().filter(|one| heaviest.iter().all(|other| one.input.text != other.input.text)),
        );
        if let Some(draw) = self.plan.next()
            && let Attempt::Ran(trial) = attempt(&self.runner, draw, Mode::Judge)?
        {
            self.measure(&trial)?;
            self.count(*trial, Confirmation::Skipped);
        }
        for earlier in heaviest {
            if self.finding.is_some() || self.uncertain.is_some() {
                break;
            }
            let trial = self.runner.run_again(&earlier, Mode::Judge)?;
            self.measure(&trial)?;
            self.keep_if_simpler(trial, Confirmation::Skipped);
        }
        Ok(())
    }

    fn measure(&mut self, trial: &Trial) -> Result<(), Halt> {
        self.usage = self.usage.max(Usage::of(trial));
        if trial.verdict.is_some() && !trial.is_slow() { self.runner.go_cold() } else { Ok(()) }
    }

    fn look_for_a_shorter_failure(&mut self, progress: &mut dyn FnMut(Progress)) -> Result<(), Halt> {
        const BATCH_SIZE: usize = 20;
        for done in (0..DRAWS_FOR_A_SHORTER_FAILURE).step_by(BATCH_SIZE) {
            let Some(best) = self.finding.as_ref().filter(|finding| !finding.trial.is_slow()) else { break };
            let (length, runner) = (best.trial.input.text.len(), &self.runner);
            progress(Progress::Shrinking { runs: done });
            let seeds = std::iter::from_fn(|| self.plan.take_seed()).take(BATCH_SIZE);
            let if_shorter = |seed| match runner.judge.generate(seed)? {
                Some(input) if input.text.len() < length && !runner.has_tried(&input) => runner.run(input),
                _ => Ok(Attempt::Skipped),
            };
            for result in batch::run_all(seeds, if_shorter, &mut |_| {}) {
                if let Some(trial) = result?.into_trial().filter(|trial| !trial.is_slow()) {
                    self.count(trial, Confirmation::Skipped);
                }
            }
        }
        Ok(())
    }

    fn check_generation(&mut self) -> Result<(), Halt> {
        let file = self.runner.judge.problem.origin().map(|origin| origin.shown.clone());
        let error = self.plan.error.take().filter(|_| self.finding.is_none());
        error.map_or(Ok(()), |error| Err(Halt::Error(Error { file, ..error })))
    }

    /// Counts results in order, up to the first true slow failure, and returns whether there was one.
    /// Which later cases were run depends on timing, so they are set aside.
    fn absorb(&mut self, results: Vec<Result<Attempt, Halt>>) -> Result<bool, Halt> {
        let was_at_full_limit = self.runner.search_limit == self.runner.full_limit;
        let mut results = results.into_iter();
        while let Some(attempt) = results.next().transpose()? {
            let Attempt::Ran(mut trial) = attempt else {
                self.coverage.add_unrun(attempt);
                self.plan.replace_one();
                continue;
            };
            // Time and memory are judged alone, and on the judge's own build.
            let is_suspected =
                trial.run.ending == Ending::TimedOut || (trial.is_slow() && self.runner.has_checks());
            if is_suspected {
                *trial = self.runner.run_again(&trial, Mode::Judge)?;
                self.usage = self.usage.max(Usage::of(&trial));
                if !trial.is_slow() {
                    self.runner.search_limit = self.runner.full_limit;
                    // Checks, or sharing the machine on a large input, may slow a run. Otherwise the host did.
                    if was_at_full_limit
                        && !self.runner.has_checks()
                        && trial.input.text.len() <= MAX_LIGHT_BYTES
                    {
                        self.runner.go_cold()?;
                    }
                }
            }
            let is_slow = trial.is_slow();
            self.count(
                *trial,
                if is_suspected && is_slow { Confirmation::Repeated } else { Confirmation::Skipped },
            );
            if is_slow && self.finding.is_some() {
                results
                    .flatten()
                    .filter_map(Attempt::into_trial)
                    .for_each(|trial| self.runner.set_aside(trial));
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn count(&mut self, trial: Trial, confirmation: Confirmation) {
        if self.runner.has_tried(&trial.input) {
            return;
        }
        self.runner.record(&trial);
        self.coverage.add(&trial);
        self.plan.answers.add(&trial);
        if trial.verdict.is_some() {
            return self.keep_if_simpler(trial, confirmation);
        }
        if trial.mode == Mode::Judge {
            return;
        }
        if self.longest.as_ref().is_none_or(|longest| longest.input.text.len() < trial.input.text.len()) {
            self.longest = Some(trial.clone());
        }
        let place = self.slowest.partition_point(|slower| slower.run.elapsed >= trial.run.elapsed);
        self.slowest.insert(place, trial);
        self.slowest.truncate(SLOWEST_CASES_MEASURED);
        self.slowest.retain(|trial| trial.run.elapsed >= MIN_TIME_MEASURED);
    }

    fn keep_if_simpler(&mut self, trial: Trial, confirmation: Confirmation) {
        // A failure on what the judge is sure to send comes before any other.
        let rank = |trial: &Trial| (trial.input.case.caveat().is_some(), trial.input.case.complexity());
        let is_wanted = !self.plan.ordinary_only || trial.input.case.caveat().is_none();
        if trial.verdict.is_some()
            && is_wanted
            && self.finding.as_ref().is_none_or(|best| rank(&trial) < rank(&best.trial))
        {
            self.finding = Some(Finding::new(trial, confirmation));
        }
    }
}

fn attempt(runner: &CaseRunner, draw: Draw, mode: Mode) -> Result<Attempt, Halt> {
    let input = match draw {
        Draw::Input(input) => Some(input),
        Draw::Seed(seed) => runner.judge.generate(seed)?,
    };
    match (input, mode) {
        (None, _) => Ok(Attempt::Skipped),
        // Only the problem's own generator, or a search that goes on after shrinking, can repeat an input.
        (Some(input), Mode::Warm) if runner.has_tried(&input) => Ok(Attempt::Skipped),
        (Some(input), Mode::Warm) => runner.run(input),
        (Some(input), _) => runner.run_with(input, mode, runner.full_limit, Wait::WithinReach),
    }
}
