//! The meter that says how well the fleet that is being placed is hidden.

use bevy::prelude::*;

use super::placement::PlacementSession;
use super::placement_drag::PlacedFleet;
use crate::app::frame::{Screen, Step};
use crate::app::platform::jobs::{Answer, Job};
use crate::app::services::preferences::Preferences;
use crate::app::services::workers::Workers;
use crate::bots::Concealment;
use crate::play::Switch;

pub fn plugin(app: &mut App) {
    app.init_resource::<Meter>();
    app.add_systems(Update, measure.in_set(Step::Sync).run_if(in_state(Screen::Placement)));
}

/// How many shots Markov needs on the fleet. Those games are played in the background.
#[derive(Resource, Clone, Copy, Default)]
pub enum Meter {
    #[default]
    Unmeasured,
    Fresh(Concealment),
    /// A ship has moved since this reading.
    Stale(Concealment),
}

impl PlacementSession {
    /// The meter counts as a hint, which a lesson may forbid.
    pub fn allows_meter(&self) -> bool {
        self.setup().is_none_or(|setup| setup.lesson.allow_hints)
    }
}

fn measure(
    mut meter: ResMut<Meter>,
    session: Res<PlacementSession>,
    fleet: PlacedFleet,
    preferences: Res<Preferences>,
    mut workers: ResMut<Workers>,
) {
    if !preferences.is_on(Switch::Meter) || !session.allows_meter() {
        return;
    }
    let answer = fleet.legal().and_then(|fleet| workers.answer_or_request(Job::Conceal { fleet }));
    *meter = match (answer, *meter) {
        (Some(&Answer::Concealment(reading)), _) => Meter::Fresh(reading),
        (_, Meter::Fresh(reading)) => Meter::Stale(reading),
        (_, unchanged) => unchanged,
    };
}
