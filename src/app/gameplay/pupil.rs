//! Who is at the device. A name is kept with that pupil's work only, so the next pupil starts with none.

use bevy::prelude::*;

use super::battle::OpenBattle;
use crate::app::frame::Screen;
use crate::classroom::is_same_name;

pub fn plugin(app: &mut App) {
    app.init_resource::<PupilName>();
    app.add_systems(OnEnter(Screen::Menu), |mut name: ResMut<PupilName>| name.0.clear());
    app.add_observer(|opened: On<OpenBattle>, mut name: ResMut<PupilName>| {
        name.0 = opened.battle.pupil().map(|(name, _)| name.to_owned()).unwrap_or_default();
    });
}

/// Empty until one has been given.
#[derive(Resource, Default)]
pub struct PupilName(pub String);

impl PupilName {
    pub fn is(&self, name: &str) -> bool {
        is_same_name(&self.0, name)
    }
}

/// A pupil has joined a lesson, and is to be asked for a name.
#[derive(Event)]
pub struct AskName;

/// The question has been answered, or waved away.
#[derive(Event)]
pub struct NameSettled;
