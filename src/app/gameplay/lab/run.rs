//! A tournament in progress: batches go to the workers, and their scores come back into the totals.

use std::collections::VecDeque;
use std::ops::Range;

use crate::app::platform::jobs::{Answer, Job};
use crate::app::services::workers::Workers;
use crate::arena::{Plan, RaceWins, Report, Scores, Totals};
use crate::words::Language;

/// Short enough for the charts to move and for Stop to act at once, and long enough to keep the
/// workers busy.
const BATCH_SECONDS: f64 = 0.2;

pub struct LabRun {
    pub plan: Plan,
    pub report: Report,
    /// The language of the titles in the report.
    language: Language,
    totals: Totals,
    /// Every game, unless there are too many to keep.
    pub scores: Option<Scores>,
    /// The games wanted in all.
    pub target: u64,
    /// The batches that are out, in order. Merging them in order keeps the totals those of the first games, with no gap.
    batches: VecDeque<Range<u64>>,
    batch_size: u64,
}

impl LabRun {
    pub fn new(plan: Plan, target: u64) -> Self {
        let totals = Totals::default();
        Self {
            report: Report::new(&plan, &totals),
            language: Language::current(),
            plan,
            scores: (target <= Scores::MAX_GAMES).then(Scores::default),
            totals,
            target,
            batches: VecDeque::new(),
            batch_size: 2,
        }
    }

    pub fn games(&self) -> u64 {
        self.totals.games()
    }

    pub fn is_running(&self) -> bool {
        self.games() < self.target
    }

    /// The games so far as races. There are none if the games are too many to keep.
    pub fn race_wins(&self) -> RaceWins {
        self.scores.as_ref().map(RaceWins::of).unwrap_or_default()
    }

    /// The report as it was after that many games, if they have been played and kept.
    pub fn report_after(&self, games: u64) -> Report {
        match self.scores.as_ref().filter(|_| games < self.games()) {
            Some(scores) => {
                Report::new(&self.plan, &scores.first(games).totals(self.plan.first_move))
            }
            None => self.report.clone(),
        }
    }

    pub fn stop(&mut self) {
        self.target = self.games();
        self.batches.clear();
    }

    /// Takes in the batches that are done, and asks for more.
    pub fn advance(&mut self, workers: &mut Workers, at_once: usize) -> Result<(), String> {
        let before = self.games();
        while let Some(games) = self.batches.front().cloned() {
            match workers.take_answer(&self.job(&games)) {
                Some(Answer::Batch { scores, seconds }) => {
                    self.totals.merge(&scores.totals(self.plan.first_move));
                    if let Some(all) = &mut self.scores {
                        all.append(scores);
                    }
                    self.batches.pop_front();
                    let growth = (BATCH_SECONDS / seconds.max(1e-4)).min(8.0);
                    let wanted = ((games.end - games.start) as f64 * growth) as u64;
                    // Games are played in pairs, so the size is even.
                    self.batch_size = (wanted / 2).max(1) * 2;
                }
                Some(Answer::Failed(cause)) => return Err(cause.to_string()),
                _ => break,
            }
        }
        while self.batches.len() < 2 * at_once {
            let start = self.batches.back().map_or(self.games(), |last| last.end);
            if start >= self.target {
                break;
            }
            self.batches.push_back(start..self.target.min(start + self.batch_size));
        }
        for games in &self.batches {
            workers.request(self.job(games));
        }
        if self.games() != before || self.language != Language::current() {
            self.language = Language::current();
            self.report = Report::new(&self.plan, &self.totals);
        }
        Ok(())
    }

    /// Times each bot again on its own, for the chart of cost. The batches' times are too rough for
    /// the quickest bots.
    pub fn refine_costs(&mut self, workers: &mut Workers) {
        for (&bot, report) in self.plan.bots.iter().zip(&mut self.report.bots) {
            let plan = Plan { bots: vec![bot], ..self.plan.clone() };
            match workers.answer_or_request(Job::Time { plan }) {
                Some(&Answer::SecondsPerShot(seconds)) => report.seconds_per_shot = seconds,
                Some(_) => {}
                // One at a time, so that they do not slow each other down.
                None => break,
            }
        }
    }

    fn job(&self, games: &Range<u64>) -> Job {
        Job::Lab { plan: self.plan.clone(), games: games.clone() }
    }
}
