//! Work that is too long for a frame. It crosses to a Web Worker as JSON, so it is plain data.

use std::ops::Range;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::arena::{Plan, PlanError, Report, Scores};
use crate::bots::{BotError, BotSpec, Concealment, Decision};
use crate::odds::{self, OddsError};
use crate::play::Grade;
use crate::rules::{Fleet, Heat, Observation, Seed};
use crate::words::say;

/// Maps are drawn from one seed, so that a position looks the same each time that it is shown.
const MAP_SEED: Seed = Seed(0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// A bot's next shot.
    Decide { bot: BotSpec, seen: Observation, seed: Seed },
    /// The next shot of a student's program. Only a host that was told to start it can answer.
    AskProgram { name: String, seen: Observation, seed: Seed },
    /// How well a fleet is hidden.
    Conceal { fleet: Fleet },
    /// A bot's whole game.
    Play { bot: BotSpec, fleet: Fleet, seed: Seed },
    /// A Monte Carlo map that honours the contact rule.
    Sample { seen: Observation, samples: u32 },
    /// The exact odds.
    Count { seen: Observation },
    /// How good the last of these shots was.
    Grade { seen: Observation },
    /// A batch of the lab's games.
    Lab { plan: Plan, games: Range<u64> },
    /// The time that the plan's one bot takes for a shot.
    Time { plan: Plan },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    Decision(Decision),
    Game(Vec<Decision>),
    Map(Heat),
    /// A map that could not be counted, with about how many layouts fit.
    Estimate(Heat, f64),
    Concealment(Concealment),
    Grade(Grade),
    Batch {
        scores: Scores,
        seconds: f64,
    },
    SecondsPerShot(f64),
    Failed(Failure),
}

/// Why a job has no answer. A Web Worker has no messages, so this is put into words where it is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Odds(#[from] OddsError),
    #[error("{}", say!("bot-needs-names", name = .0))]
    NeedsNames(String),
    #[error("{}", say!("job-no-program", name = .0))]
    NoProgram(String),
    /// What a student's program did wrong, in the language of the thread that asked it.
    #[cfg(not(target_arch = "wasm32"))]
    #[error("{0}")]
    Program(String),
    /// A panic, or a job that should never have been asked for.
    #[error("{}", say!("job-internal-error", detail = .0))]
    Internal(String),
}

impl From<BotError> for Failure {
    fn from(error: BotError) -> Self {
        match error {
            BotError::Odds(error) => error.into(),
            BotError::NeedsNames(bot) => Self::NeedsNames(bot.into()),
            other => Self::Internal(format!("{other:?}")),
        }
    }
}

impl From<PlanError> for Failure {
    fn from(error: PlanError) -> Self {
        match error {
            PlanError::Bot(error) => error.into(),
            other => Self::Internal(format!("{other:?}")),
        }
    }
}

impl Job {
    pub fn run(&self) -> Answer {
        self.attempt().unwrap_or_else(Answer::Failed)
    }

    fn attempt(&self) -> Result<Answer, Failure> {
        Ok(match self {
            Self::Decide { bot, seen, seed } => Answer::Decision(bot.decide(seen, *seed)?),
            Self::AskProgram { name, .. } => return Err(Failure::NoProgram(name.clone())),
            Self::Conceal { fleet } => Answer::Concealment(Concealment::of(fleet)),
            Self::Play { bot, fleet, seed } => {
                let game = bot.play(fleet, *seed)?;
                let turns = game.shots().iter().zip(game.thinking().iter().cloned());
                Answer::Game(
                    turns.map(|(shot, thinking)| Decision { cell: shot.cell, thinking }).collect(),
                )
            }
            Self::Sample { seen, samples } => {
                Answer::Map(odds::sample(seen, *samples, true, MAP_SEED)?)
            }
            Self::Count { seen } => {
                let analysis = odds::analyse(seen, MAP_SEED)?;
                if analysis.heat.std_error().is_some() {
                    Answer::Estimate(analysis.heat, analysis.layouts)
                } else {
                    Answer::Map(analysis.heat)
                }
            }
            Self::Grade { seen } => {
                Answer::Grade(Grade::of(seen, seen.shots().len().saturating_sub(1))?)
            }
            Self::Time { plan } => Answer::SecondsPerShot(seconds_per_shot(plan)?),
            Self::Lab { plan, games } => {
                let started = clock();
                let scores = plan.scores(games.clone(), clock)?;
                Answer::Batch { scores, seconds: clock() - started }
            }
        })
    }
}

/// The least of several timings. Each is long enough for a browser's coarse clock, and the least is
/// the one that other work on the machine disturbed least. The lab's own batches are neither.
fn seconds_per_shot(plan: &Plan) -> Result<f64, PlanError> {
    const LONG_ENOUGH: f64 = 0.02;
    const TIMINGS: usize = 5;
    let mut games = 2;
    let mut timings = Vec::new();
    while timings.len() < TIMINGS {
        let report = Report::new(plan, &plan.run(0..games, clock)?);
        let bot = &report.bots[0];
        if bot.seconds_per_shot * bot.mean.value * games as f64 >= LONG_ENOUGH {
            timings.push(bot.seconds_per_shot);
        } else {
            games *= 2;
        }
    }
    Ok(timings.into_iter().fold(f64::INFINITY, f64::min))
}

fn clock() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

/// The way into a Web Worker's module, be it the game's own or the small one that has only the jobs.
#[cfg(target_arch = "wasm32")]
mod exports {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = reportPanic)]
        fn report_panic(message: &str);
    }

    /// Takes a job and gives its answer, both as JSON.
    #[wasm_bindgen(js_name = runJob)]
    pub fn run_job(job: &str) -> Result<String, JsError> {
        std::panic::set_hook(Box::new(|panic| report_panic(&panic.to_string())));
        Ok(serde_json::to_string(&serde_json::from_str::<super::Job>(job)?.run())?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Cell, Outcome, Preset, Shot};
    use crate::words::Language;

    #[test]
    fn a_failure_crosses_as_data_and_is_worded_on_arrival() {
        let mut seen = Observation::new(&Preset::Quick.rules());
        seen.push(Shot { cell: Cell { row: 0, col: 0 }, outcome: Outcome::Hit, ship: None })
            .unwrap();
        let sent = || serde_json::to_string(&Job::Count { seen: seen.clone() }.run()).unwrap();
        assert!(Language::all().all(|language| language.during(sent) == sent()));
        let Ok(Answer::Failed(failure)) = serde_json::from_str(&sent()) else { panic!() };
        let expected = "the hit at (−3,3) names no ship, but these rules name one on every hit";
        assert_eq!(failure.to_string(), expected);
    }
}
