//! What a search did and did not establish, in sentences for its report.

use std::collections::HashSet;

use super::case_runner::Attempt;
use super::finding::Finding;
use super::plan::Plan;
use super::{Confirmation, Counterexample};
use crate::error::Error;
use crate::judge::{Judge, Trial, none_was_legal, note_on_judges_build};
use crate::problems::AnyCase;
use crate::styled::{Line, quoted};

/// With fewer answers than this, it means little that they are alike.
const MIN_ANSWERS_TO_JUDGE_VARIETY: usize = 20;
const MAX_QUOTED_CASE_WIDTH: usize = 70;

/// What became of the inputs that a search drew.
#[derive(Default)]
pub struct Coverage {
    pub cases: usize,
    pub compared: usize,
    pub edges: HashSet<String>,
    /// The shortest input that was run with no answer to compare, and its length.
    shortest_uncompared: Option<(usize, AnyCase)>,
    illegal: usize,
    last_objection: Option<String>,
    legality_unknown: usize,
}

impl Coverage {
    pub fn add(&mut self, trial: &Trial) {
        self.cases += 1;
        for edge in trial.edges.iter() {
            if !self.edges.contains(&edge.id) {
                self.edges.insert(edge.id.clone());
            }
        }
        let length = trial.input.text.len();
        if trial.expected.is_some() {
            self.compared += 1;
        } else if self.shortest_uncompared.as_ref().is_none_or(|(shortest, _)| length < *shortest) {
            self.shortest_uncompared = Some((length, trial.input.case.clone()));
        }
    }

    pub fn add_unrun(&mut self, attempt: Attempt) {
        match attempt {
            Attempt::Illegal(why) => (self.illegal, self.last_objection) = (self.illegal + 1, Some(why)),
            Attempt::LegalityUnknown => self.legality_unknown += 1,
            Attempt::Ran(_) | Attempt::Skipped => {}
        }
    }

    pub fn why_nothing_ran(&self, judge: &Judge) -> Error {
        match (&self.last_objection, judge.judging.answer_rules.first()) {
            (Some(why), _) => none_was_legal(self.illegal as u64, why),
            (None, Some(rule)) => Error::new(tr!(
                "nothing was run: only a reference's answer can show that an input meets `{rule}`",
                rule
            ))
            .help(tr!("give the problem a `reference` that answers small inputs quickly")),
            (None, None) => Error::new(tr!("nothing was run, as no input could be made")),
        }
    }

    /// For a search that found no failure.
    pub fn notes(&self, judge: &Judge, plan: &Plan) -> Vec<String> {
        let (cases, compared) = (self.cases, self.compared);
        let mut notes = Vec::new();
        notes.extend(self.shortest_uncompared.as_ref().map(|(_, case)| match (judge.can_answer(), compared) {
            (true, _) => tr!(
                "answers were compared on {compared} of {cases} cases. The others were too large for the reference, \
                 and were checked only for crashes, time and memory. The shortest of them: {case}",
                compared, cases, case = briefly(case)
            ),
            (false, 0) => tr!("no answer was compared, as there is no reference: only crashes, time and memory were checked"),
            (false, _) => tr!(
                "there is no reference, so answers were compared only on the {compared} of {cases} cases that came \
                 with one. The others were checked only for crashes, time and memory",
                compared, cases
            ),
        }));
        if let Some(rule) = judge.judging.answer_rules.first().filter(|_| self.legality_unknown > 0) {
            notes.push(tr!("inputs that no reference answered were not run, as nothing else shows that they meet `{rule}`", rule));
        }
        if self.illegal > 5 * cases {
            let count = self.illegal;
            notes.push(tr!("{count} generated inputs were not legal and were left out; more rules in `limits` would help", count));
        }
        let (answer, times) = &plan.answers.commonest;
        if compared >= MIN_ANSWERS_TO_JUDGE_VARIETY && times * 10 >= compared * 9 {
            notes.push(tr!(
                "nearly all answers were the same ({answer}, in {times} of {compared} cases), so this pass says little; \
                 tighter `limits` or a `generator` would give more telling inputs",
                answer = quoted(answer), times, compared
            ));
        }
        if plan.ran_out_of_time {
            notes.push(tr!("runs were slow, so fewer cases were tried than usual; `--cases N` tries N however long it takes"));
        }
        notes
    }
}

pub fn on_failure(
    judge: &Judge,
    found: &Counterexample,
    on_judges_build: Option<&Trial>,
    uncertain: Option<&Finding>,
) -> Vec<String> {
    let explanation = &found.explanation;
    let mut notes = explanation.notes.clone();
    notes.extend(on_judges_build.map(|as_judge| note_on_judges_build(&found.trial, as_judge)));
    notes.extend(match found.confirmation {
        Confirmation::Repeated => None,
        Confirmation::NotDeterministic => {
            Some(tr!("your program is not deterministic: a second run on this input went differently"))
        }
        Confirmation::Skipped => Some(tr!("interrupted before a second run could confirm this")),
    });
    if !judge.problem.has_layout() {
        notes.push(tr!(
            "this is the shortest failure that was met. With the input's layout in a problem file, kote would also \
             shrink it; `help new` shows how to make one"
        ));
    } else if !found.fully_shrunk {
        notes.push(tr!("shrinking stopped early, so a smaller input may fail too"));
    }
    notes.extend(notes_on_case(judge, &found.trial));
    // The next note says as much of a case that the judge may not test.
    let unexplained =
        explanation.unexplained.iter().filter(|case| uncertain.is_none() || case.caveat().is_none());
    notes.extend(unexplained.map(|case| {
        tr!(
            "this mistake does not explain the failure on {case}, so there may be another",
            case = briefly(case)
        )
    }));
    notes.extend(uncertain.map(|other| {
        let case = briefly(&other.trial.input.case);
        tr!("your program also fails on {case}, which the judge may not test", case)
    }));
    notes
}

/// Whatever casts doubt on whether the judge would send a case that failed.
pub fn notes_on_case(judge: &Judge, trial: &Trial) -> Vec<String> {
    if trial.input.is_sample() {
        return Vec::new();
    }
    let guesses = &judge.judging.guesses;
    let guess = (!guesses.is_empty()).then(|| {
        let rules = guesses.iter().map(|rule| format!("`{rule}`")).collect::<Vec<_>>().join(", ");
        tr!("whether this case is legal rests on a guess in the problem file: {rules}. Check it against the statement", rules)
    });
    let unread = judge.judging.unread.iter().map(|sentence| {
        tr!(
            "the problem file has no rule for this sentence, so check that the case obeys it: {sentence}",
            sentence
        )
    });
    let case = &trial.input.case;
    case.caveat().into_iter().chain(case.notes()).chain(guess).chain(unread).collect()
}

fn briefly(case: &AnyCase) -> String {
    let line = Line::plain(case.line());
    let shape = (line.width() > MAX_QUOTED_CASE_WIDTH).then(|| case.shape()).flatten();
    shape.unwrap_or_else(|| format!("`{}`", line.clipped(MAX_QUOTED_CASE_WIDTH)))
}
