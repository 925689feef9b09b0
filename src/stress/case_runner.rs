//! Runs the solution on the cases of one search, and remembers what has been run.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::Settings;
use super::history::History;
use crate::judge::{Halt, Input, Judge, Legality, Trial, Wait};
use crate::runner::{Executor, Mode};

/// A run that takes longer is only suspected of hanging, until it has had the full limit alone.
const SUSPICION_LIMIT: Duration = Duration::from_millis(1500);
const SHORTEST_LIMIT: Duration = Duration::from_millis(300);
/// A longer input may rightly take seconds, and so gets the full limit at once.
pub const MAX_LIGHT_BYTES: usize = 32 << 10;

pub struct CaseRunner<'a> {
    pub judge: &'a Judge,
    pub solution: &'a dyn Executor,
    is_cancelled: &'a (dyn Fn() -> bool + Sync),
    pub full_limit: Duration,
    pub search_limit: Duration,
    runs: AtomicUsize,
    tried: HashSet<u64>,
    pub history: History,
    /// Runs that other cores happened to make past a hang. They count only once they are asked for.
    spare: HashMap<u64, Trial>,
    slowest_pass: Option<Duration>,
}

/// What came of offering an input to the solution.
pub enum Attempt {
    Ran(Box<Trial>),
    /// The validator or a rule about `answer` refuses the input, for this reason.
    Illegal(String),
    /// Only an answer could show that the input is legal, and there is none.
    LegalityUnknown,
    /// The input was of no interest.
    Skipped,
}

impl Attempt {
    pub fn is_slow(&self) -> bool {
        self.trial().is_some_and(Trial::is_slow)
    }

    pub fn trial(&self) -> Option<&Trial> {
        if let Attempt::Ran(trial) = self { Some(trial) } else { None }
    }

    pub fn into_trial(self) -> Option<Trial> {
        if let Attempt::Ran(trial) = self { Some(*trial) } else { None }
    }
}

impl<'a> CaseRunner<'a> {
    pub fn new(
        judge: &'a Judge,
        solution: &'a dyn Executor,
        settings: &Settings<'a>,
        earlier_runs: usize,
    ) -> Self {
        Self {
            judge,
            solution,
            is_cancelled: settings.is_cancelled,
            full_limit: settings.time_limit,
            search_limit: settings.time_limit.min(SUSPICION_LIMIT),
            runs: earlier_runs.into(),
            tried: HashSet::new(),
            history: History::default(),
            spare: HashMap::new(),
            slowest_pass: None,
        }
    }

    /// A warm run, if the input is legal.
    pub fn run(&self, input: Input) -> Result<Attempt, Halt> {
        let limit = if input.text.len() > MAX_LIGHT_BYTES { self.full_limit } else { self.search_limit };
        self.run_with(input, Mode::Warm, limit, Wait::WithinReach)
    }

    /// `wait` is for the reference, and `limit` for the solution.
    pub fn run_with(&self, input: Input, mode: Mode, limit: Duration, wait: Wait) -> Result<Attempt, Halt> {
        if let Some(trial) = self.spare.get(&input.fingerprint).filter(|_| mode == Mode::Warm) {
            return Ok(Attempt::Ran(Box::new(trial.clone())));
        }
        Ok(match self.judge.examine(&input, wait)? {
            (Legality::Legal, answer) => {
                Attempt::Ran(Box::new(self.execute(input, answer.into_text(), mode, limit)?))
            }
            (Legality::Illegal(why), _) => Attempt::Illegal(why),
            (Legality::Unknown, _) => Attempt::LegalityUnknown,
        })
    }

    /// The same case, with the full limit.
    pub fn run_again(&self, trial: &Trial, mode: Mode) -> Result<Trial, Halt> {
        self.execute(trial.input.clone(), trial.expected.clone(), mode, self.full_limit)
    }

    /// Turns warm runs off, and halts if any result so far came from one.
    pub fn go_cold(&self) -> Result<(), Halt> {
        if self.solution.stop_warm_runs() { Err(Halt::WarmAndColdDiffer) } else { Ok(()) }
    }

    pub fn has_checks(&self) -> bool {
        !self.solution.build().checks.is_empty()
    }

    pub fn record(&mut self, trial: &Trial) {
        self.tried.insert(trial.input.fingerprint);
        self.history.add(trial);
        if trial.verdict.is_none() {
            self.slowest_pass = self.slowest_pass.max(Some(trial.run.elapsed));
        }
    }

    pub fn set_aside(&mut self, trial: Trial) {
        self.spare.insert(trial.input.fingerprint, trial);
    }

    pub fn has_tried(&self, input: &Input) -> bool {
        self.tried.contains(&input.fingerprint)
    }

    /// A limit for runs that are likely to hang: enough to pass, and little more.
    pub fn short_limit(&self) -> Duration {
        (self.slowest_pass.unwrap_or_default() * 4).max(SHORTEST_LIMIT).min(self.search_limit)
    }

    pub fn runs(&self) -> usize {
        self.runs.load(Relaxed)
    }

    fn execute(
        &self,
        input: Input,
        expected: Option<String>,
        mode: Mode,
        limit: Duration,
    ) -> Result<Trial, Halt> {
        if (self.is_cancelled)() {
            return Err(Halt::Interrupted);
        }
        self.runs.fetch_add(1, Relaxed);
        self.judge.run(self.solution, input, expected, mode, limit)
    }
}
