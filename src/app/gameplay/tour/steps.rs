//! The steps of the tour, and what each of them puts on the stage.

use crate::app::gameplay::lab::{LabRun, bots};
use crate::app::gameplay::odds::{Examination, Tab};
use crate::app::gameplay::race::Race;
use crate::arena::Plan;
use crate::bots::Placer;
use crate::rules::{Observation, Preset, Seed};

/// The seed of the bundled race, so that the tour's three races are on the fleet that Watch shows.
const RACE_SEED: Seed = Seed(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TourStep {
    RandomFire,
    Hunting,
    Counting,
    Miss,
    Lattice,
    Duel,
    Spread,
    Tournament,
    Sampling,
    Cost,
    Exact,
    Closing,
}

/// What a step's demonstration works on.
pub enum Stage {
    /// A race at this many shots a second. Once it has been played, it is the `Replay` resource.
    Race {
        race: Race,
        speed: f32,
    },
    Board(Box<Examination>),
    /// The games are played from the question on, so that they are ready to be shown.
    Games(Box<LabRun>),
}

impl TourStep {
    pub const ALL: [Self; 12] = [
        Self::RandomFire,
        Self::Hunting,
        Self::Counting,
        Self::Miss,
        Self::Lattice,
        Self::Duel,
        Self::Spread,
        Self::Tournament,
        Self::Sampling,
        Self::Cost,
        Self::Exact,
        Self::Closing,
    ];

    /// From 1, as in links.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub(super) fn with_number(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    pub(super) fn stage(self) -> Stage {
        match self {
            Self::RandomFire => race("uniform", 8.0),
            Self::Hunting => race("hunter", 4.0),
            Self::Duel => race("markov,uniform", 3.0),
            Self::Counting | Self::Lattice => board(Preset::Study, Tab::Explain),
            Self::Miss => board(Preset::Study, Tab::Miss),
            Self::Sampling | Self::Exact => board(Preset::Classic, Tab::Maps),
            Self::Spread | Self::Tournament => games(Preset::Study, "uniform,hunter,markov", 5000),
            Self::Cost => games(Preset::Classic, "uniform,hunter,markov,montecarlo", 400),
            Self::Closing => games(Preset::Classic, "uniform,hunter,markov,montecarlo,exact", 500),
        }
    }

    /// How long its demonstration takes. A race takes as long as its shots do.
    pub(super) fn seconds(self) -> f32 {
        match self {
            Self::Counting | Self::Lattice | Self::Sampling => 10.0,
            Self::Exact => 1.0,
            _ => 6.0,
        }
    }
}

fn race(names: &str, speed: f32) -> Stage {
    let race = Race::seeded(&Preset::Study.rules(), bots(names), RACE_SEED, 0, Placer::Uniform);
    Stage::Race { race, speed }
}

fn board(preset: Preset, tab: Tab) -> Stage {
    let mut position = Examination::new(Observation::new(&preset.rules()));
    position.tab = tab;
    position.parity = false;
    Stage::Board(Box::new(position))
}

fn games(preset: Preset, names: &str, games: u64) -> Stage {
    let run = LabRun::new(Plan::new(preset.rules(), bots(names), Seed(1)), games);
    Stage::Games(Box::new(run))
}
