//! Saves the battle whenever a move has changed it.

use bevy::prelude::*;

use super::battle::{CurrentBattle, MoveDecided, OpenBattle};
use crate::app::platform::Platform;
use crate::app::services::storage::Store;
use crate::play::{Battle, Challenge, Link, SaveSlot};

pub fn plugin(app: &mut App) {
    app.add_observer(on_open).add_observer(on_move);
}

/// Where the current battle is saved.
#[derive(Resource)]
pub struct Autosave {
    slot: SaveSlot,
    /// What is in the slot, so that a refused move causes no write.
    stored: Battle,
}

impl Autosave {
    /// The link that leads back to the battle.
    pub fn link(&self) -> Link {
        let mut link = self.stored.setup().link();
        link.challenge = Challenge::behind(&self.stored);
        link.saved = Some(self.slot.key().to_owned());
        link
    }
}

fn on_open(
    opened: On<OpenBattle>,
    mut commands: Commands,
    mut store: ResMut<Store>,
    platform: Res<Platform>,
) {
    let OpenBattle { battle: stored, slot } = opened.event().clone();
    let slot = slot.unwrap_or_else(|| store.save_game(&stored, None, platform.stamp()));
    commands.insert_resource(Autosave { slot, stored });
}

fn on_move(
    _: On<MoveDecided>,
    battle: Res<CurrentBattle>,
    mut autosave: ResMut<Autosave>,
    mut store: ResMut<Store>,
    platform: Res<Platform>,
) {
    if autosave.stored != **battle {
        let slot = store.save_game(&battle, Some(&autosave.slot), platform.stamp());
        *autosave = Autosave { slot, stored: battle.clone() };
    }
}
