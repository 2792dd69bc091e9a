//! The saves as a resource.

use bevy::prelude::*;

use super::notices::Notice;
use crate::app::frame::Step;
use crate::app::platform::{Arrival, Platform};
use crate::play::Saves;

pub fn plugin(app: &mut App) {
    app.init_resource::<Store>().add_observer(pass_on);
    app.add_systems(Update, tell_trouble.in_set(Step::Publish));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Store(Saves);

impl FromWorld for Store {
    fn from_world(world: &mut World) -> Self {
        Self(Saves::new(world.resource::<Platform>().storage()))
    }
}

/// Another window or tab may have changed the saves, so whatever was read from them may be stale.
#[derive(Event)]
pub struct StorageChanged;

fn pass_on(arrival: On<Arrival>, mut commands: Commands) {
    if matches!(*arrival, Arrival::StorageChanged) {
        commands.trigger(StorageChanged);
    }
}

fn tell_trouble(mut commands: Commands, mut store: ResMut<Store>) {
    for message in store.take_messages() {
        commands.trigger(Notice::problem(message));
    }
}
