//! A finished run of `simulate` or `tournament`, and the parts of the output that both have.

use serde_json::{Value, json};

use super::tables::{differences, ranking, verdicts};
use crate::arena::{ContestResults, Plan, RankingRow, Report, Results, Scores};
use crate::program::ProgramError;

/// With more bots than this, there are too many pairs to read about each.
const MOST_FOR_PAIRS: usize = 8;

pub(super) struct FinishedRun {
    pub plan: Plan,
    pub report: Report,
    pub results: Results,
    pub ranking: Vec<RankingRow>,
    /// Empty unless the run kept them.
    pub scores: Scores,
    pub failures: Vec<ProgramError>,
}

impl FinishedRun {
    pub fn new(plan: Plan, ContestResults { report, scores, failures }: ContestResults) -> Self {
        let results = Results::new(&plan, &report);
        let ranking = report.ranking();
        Self { plan, report, results, ranking, scores, failures }
    }

    pub fn shows_pairs(&self) -> bool {
        self.report.bots.len() <= MOST_FOR_PAIRS
    }

    /// A command's own JSON object, with the keys that both commands have.
    pub fn json(&self, mut own: Value) -> Value {
        own["rules"] = json!(self.plan.rules);
        own["seed"] = json!(self.plan.seed);
        own["placer"] = json!(self.plan.placer);
        own["differences"] = differences(&self.report).into();
        own["ranking"] = json!(self.ranking);
        own["failures"] = self.failures.iter().map(failure_json).collect();
        own["notes"] = self.plan.notes().into();
        own
    }

    /// The end of the text: the ranking of a class, a verdict on each pair, and any notes.
    pub fn conclusions(&self) -> String {
        let has_programs = self.report.bots.len() > self.plan.bots.len();
        let notes = self.plan.notes().into_iter().map(|note| format!("Note: {note}"));
        let parts = [
            (has_programs || !self.shows_pairs()).then(|| ranking(&self.ranking)),
            self.shows_pairs().then(|| verdicts(&self.report)),
            Some(notes.collect::<Vec<_>>().join("\n")),
        ];
        parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
    }
}

pub(super) fn failure_json(ProgramError { bot, game, shot, fault }: &ProgramError) -> Value {
    json!({ "bot": bot, "game": game, "shot": shot, "cause": fault.to_string() })
}
