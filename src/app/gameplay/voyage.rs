//! The voyage's stars and personal bests, which follow the end of each level.

use bevy::prelude::*;

use super::battle::{CurrentBattle, OpenBattle};
use super::pupil::PupilName;
use crate::app::outcomes::GameOver;
use crate::app::services::storage::{StorageChanged, Store};
use crate::play::voyage::{Award, Progress};
use crate::play::{SavedGame, Setup};

const KEY: &str = "voyage";

pub fn plugin(app: &mut App) {
    app.init_resource::<Voyage>()
        .add_observer(record)
        .add_observer(hoist)
        .add_observer(follow_storage);
    app.add_observer(|_: On<OpenBattle>, mut voyage: ResMut<Voyage>| voyage.news = None);
}

#[derive(Resource)]
pub struct Voyage {
    pub progress: Progress,
    /// What the current battle has brought.
    pub news: Option<News>,
}

#[derive(Clone, Copy)]
pub enum News {
    Best,
    Flag,
}

/// The player has chosen the flag with that place among the flags.
#[derive(Event)]
pub struct Hoist(pub usize);

impl FromWorld for Voyage {
    fn from_world(world: &mut World) -> Self {
        let progress = world.resource_mut::<Store>().value(KEY).unwrap_or_default();
        Self { progress, news: None }
    }
}

/// The latest save of the level in `setup` that `name` may open, unless that battle is over. If
/// `setup` has a seed, only a battle with that seed matches.
pub(super) fn find_unfinished_level(
    setup: &Setup,
    name: &PupilName,
    store: &mut Store,
) -> Option<SavedGame> {
    let level = setup.rival.level()?;
    let is_match = |SavedGame { battle, .. }: &SavedGame| {
        battle.level() == Some(level)
            && setup.lesson.seed.is_none_or(|seed| seed == battle.seed())
            && battle.pupil().is_none_or(|(pupil, _)| name.is(pupil))
    };
    store.games().into_iter().find(is_match).filter(|game| !game.battle.is_over())
}

/// Stars are stored before the last shell has landed, so that leaving at that moment loses none.
fn record(
    _: On<GameOver>,
    battle: Res<CurrentBattle>,
    mut voyage: ResMut<Voyage>,
    mut store: ResMut<Store>,
) {
    let Some((level, award)) = battle.level().zip(Award::of(&battle)) else { return };
    // Another window may have earned stars meanwhile.
    voyage.progress.merge(&store.value(KEY).unwrap_or_default());
    let flags = voyage.progress.flags();
    let is_best = voyage.progress.record(level, award);
    let has_new_flag = voyage.progress.flags() > flags;
    voyage.news = has_new_flag.then_some(News::Flag).or(is_best.then_some(News::Best));
    store.save_value(KEY, &voyage.progress);
}

fn hoist(flag: On<Hoist>, mut voyage: ResMut<Voyage>, mut store: ResMut<Store>) {
    voyage.progress.merge(&store.value(KEY).unwrap_or_default());
    voyage.progress.flag = Some(flag.0);
    store.save_value(KEY, &voyage.progress);
}

fn follow_storage(_: On<StorageChanged>, mut voyage: ResMut<Voyage>, mut store: ResMut<Store>) {
    voyage.progress.merge(&store.value(KEY).unwrap_or_default());
}
