//! "Was that luck?": the bots of a finished race, run again on a thousand fleets.

use super::lab::LabRun;
use super::race::Race;
use crate::app::services::workers::Workers;
use crate::arena::{Plan, RaceWins};
use crate::bots::{BotSpec, Placer};
use crate::play::{Caveat, Playback};
use crate::record::Game;
use crate::rules::Seed;

const RACES: u64 = 1000;
/// The Java study's names for two of our bots. It calls the others as we do.
const STUDY_NAMES: [(&str, &str); 2] = [("Uniforme", "uniform"), ("Intelligent", "hunter")];

pub struct Luck {
    pub run: LabRun,
    pub tally: RaceWins,
}

impl Luck {
    /// `None` unless the race was finished, on one fleet, by different bots that this game has.
    pub fn plan_for(playback: &Playback) -> Option<Plan> {
        let bots = playback.tracks().map(|game| our_bot(&game.player));
        let bots: Vec<BotSpec> = bots.collect::<Option<_>>()?;
        // A plan gives every bot the same dice, so two of one kind would always tie.
        let are_different = (1..bots.len()).all(|place| !bots[..place].contains(&bots[place]));
        let is_race = bots.len() > 1 && playback.is_one_fleet();
        let record = playback.record();
        // A person's way of placing ships cannot be repeated, so those races use uniform fleets.
        let placer = match Caveat::of(playback.tracks().next()?) {
            Some(Caveat::Hiding) => Placer::Hiding,
            _ => Placer::Uniform,
        };
        let plan = Plan { placer, ..Plan::new(record.rules, bots, record.seed.unwrap_or(Seed(0))) };
        let is_finished = playback.tracks().all(Game::is_finished);
        (are_different && is_race && is_finished && plan.check().is_ok()).then_some(plan)
    }

    pub fn new(plan: Plan) -> Self {
        Self { run: LabRun::new(plan, RACES), tally: RaceWins::default() }
    }

    pub fn advance(&mut self, workers: &mut Workers, at_once: usize) -> Result<(), String> {
        self.run.advance(workers, at_once)?;
        if self.tally.races != self.run.games() {
            self.tally = self.run.race_wins();
        }
        Ok(())
    }

    /// The same bots on that game's fleet, of that seed.
    pub fn race(&self, seed: Seed, game: u64) -> Race {
        let Plan { rules, bots, placer, .. } = &self.run.plan;
        Race::seeded(rules, bots.clone(), seed, game, *placer)
    }
}

fn our_bot(player: &str) -> Option<BotSpec> {
    let renamed = STUDY_NAMES.iter().find(|&&(theirs, _)| theirs == player);
    renamed.map_or(player, |&(_, ours)| ours).parse().ok()
}
