//! The ways to map a position, and the words that go with a map.

use super::workers::Workers;
use crate::app::platform::jobs::{Answer, Job};
use crate::bots::BotSpec;
use crate::odds;
use crate::rules::{Heat, HeatKind, Observation};
use crate::words::{decimal, say};

const SAMPLES: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    Markov,
    /// Markov with the contact rule.
    MarkovContact,
    MonteCarlo,
    Exact,
}

/// A map, as far as it has been worked out.
#[derive(Clone, Debug, PartialEq)]
pub enum Map {
    /// Being worked out, perhaps with an estimate to show meanwhile.
    Working(Option<Heat>),
    Ready(Heat),
    /// Too large to count, with about how many layouts fit.
    Estimated(Heat, f64),
    Failed(String),
}

impl Model {
    /// Every model, with the name of its bot.
    pub const ALL: [(Self, &'static str); 4] = [
        (Self::Markov, "markov"),
        (Self::MarkovContact, "markov:contact"),
        (Self::MonteCarlo, "montecarlo"),
        (Self::Exact, "exact"),
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Markov => say!("odds-model-markov"),
            Self::MarkovContact => say!("odds-model-markov-contact"),
            Self::MonteCarlo => say!("odds-model-monte-carlo"),
            Self::Exact => say!("odds-model-exact"),
        }
    }

    pub fn of(bot: &BotSpec) -> Option<Self> {
        let named = |wanted: &str| Self::ALL.into_iter().find(|(_, name)| *name == wanted);
        named(&bot.to_string()).or_else(|| named(bot.strategy().name)).map(|(model, _)| model)
    }

    pub fn bot(self) -> Option<BotSpec> {
        Self::ALL[self as usize].1.parse().ok()
    }

    pub fn map(self, seen: &Observation, workers: &mut Workers) -> Map {
        match self {
            Self::Markov => Map::Ready(odds::markov(seen, false)),
            Self::MarkovContact => Map::Ready(odds::markov(seen, true)),
            Self::MonteCarlo => Map::sampled(seen, SAMPLES, workers),
            Self::Exact => {
                let estimate = Map::sampled(seen, SAMPLES, workers);
                match Map::counted(seen, workers) {
                    Map::Working(_) => Map::Working(estimate.heat().cloned()),
                    settled => settled,
                }
            }
        }
    }
}

impl Map {
    pub fn sampled(seen: &Observation, samples: u32, workers: &mut Workers) -> Self {
        Self::ask(Job::Sample { seen: seen.clone(), samples }, workers)
    }

    pub fn counted(seen: &Observation, workers: &mut Workers) -> Self {
        Self::ask(Job::Count { seen: seen.clone() }, workers)
    }

    fn ask(job: Job, workers: &mut Workers) -> Self {
        match workers.answer_or_request(job) {
            Some(Answer::Map(heat)) => Self::Ready(heat.clone()),
            Some(Answer::Estimate(heat, layouts)) => Self::Estimated(heat.clone(), *layouts),
            Some(Answer::Failed(cause)) => Self::Failed(cause.to_string()),
            _ => Self::Working(None),
        }
    }

    pub fn heat(&self) -> Option<&Heat> {
        match self {
            Self::Ready(heat) | Self::Estimated(heat, _) => Some(heat),
            Self::Working(estimate) => estimate.as_ref(),
            Self::Failed(_) => None,
        }
    }

    /// What the map is, in a line.
    pub fn caption(&self) -> String {
        match self {
            Self::Ready(heat) => describe(heat),
            Self::Estimated(heat, layouts) => {
                // Two standard errors.
                let points = decimal(200.0 * heat.std_error().unwrap_or_default(), 1);
                let digits = layouts.log10().floor();
                let count = format!("{} × 10^{digits}", decimal(layouts / 10_f64.powf(digits), 1));
                say!("odds-map-too-many", points = points, layouts = count)
            }
            Self::Working(Some(_)) => say!("odds-map-counting").into(),
            Self::Working(None) => say!("odds-map-working").into(),
            Self::Failed(cause) => say!("odds-map-failed", cause = cause),
        }
    }
}

pub fn describe(heat: &Heat) -> String {
    match heat.kind {
        HeatKind::Score => say!("odds-map-scores").into(),
        HeatKind::Targets if heat.cells.iter().all(|&value| value == 0.0) => {
            say!("odds-map-no-targets").into()
        }
        HeatKind::Targets => say!("odds-map-targets").into(),
        HeatKind::Estimate { samples } => {
            say!("odds-map-estimate", count = samples)
        }
        HeatKind::Exact { layouts } => say!("odds-map-layouts", count = layouts),
    }
}
