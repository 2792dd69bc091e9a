//! The battles and practices on this device, and who may open them.
//!
//! Devices are shared, so work that has a name on it is offered only to someone who gives that name.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::battle::OpenBattle;
use super::practice::{self, CurrentPractice};
use super::pupil::PupilName;
use crate::app::frame::Screen;
use crate::app::services::links::{CheckThenVisit, Visit};
use crate::app::services::preferences::Preferences;
use crate::app::services::storage::{StorageChanged, Store};
use crate::classroom::is_same_name;
use crate::play::{Link, SavedGame, Seat, Switch};
use crate::rules::Seed;

pub fn plugin(app: &mut App) {
    app.init_resource::<RecentWork>().add_systems(OnEnter(Screen::Menu), load);
    app.add_observer(open).add_observer(keep_out_of_others_work).add_observer(load_again);
}

/// A battle or a practice as it was found in storage. Triggering it opens it.
#[derive(Event, Clone)]
pub enum SavedWork {
    Battle(Box<SavedGame>),
    Practice(Box<CurrentPractice>),
}

impl SavedWork {
    /// The latest first.
    pub fn all(store: &mut Store) -> Vec<Self> {
        let battles = store.games().into_iter().map(|game| Self::Battle(game.into()));
        let practices = practice::kept(store).into_iter().map(Box::new).map(Self::Practice);
        let mut all: Vec<_> = battles.chain(practices).collect();
        all.sort_by_key(|work| Reverse(work.saved_at()));
        all
    }

    /// Takes all that has this name on it off the device.
    pub fn remove_all_of(name: &str, store: &mut Store) {
        for game in store.games() {
            if game.battle.pupil().is_some_and(|(pupil, _)| is_same_name(pupil, name)) {
                store.remove(game.slot.key());
            }
        }
        practice::remove_all_of(name, store);
        // The replays that are kept for a reload hold names and answers too.
        store.remove_records();
    }

    /// Empty if the pupil gave none.
    pub fn name(&self) -> &str {
        match self {
            Self::Battle(game) => game.battle.pupil().map_or("", |(name, _)| name),
            Self::Practice(current) => &current.name,
        }
    }

    pub fn is_open_to(&self, name: &str) -> bool {
        self.name().is_empty() || is_same_name(name, self.name())
    }

    /// The number that its hand-ins go by.
    pub fn hand_in_id(&self) -> Option<Seed> {
        match self {
            Self::Battle(game) => game.battle.pupil().map(|(_, id)| id),
            Self::Practice(current) => Some(current.id),
        }
    }

    /// Milliseconds since 1970.
    pub fn saved_at(&self) -> u64 {
        match self {
            Self::Battle(game) => game.saved_at,
            Self::Practice(current) => current.saved_at,
        }
    }

    pub fn is_half_done(&self) -> bool {
        !self.is_untouched() && !self.is_finished()
    }

    fn is_finished(&self) -> bool {
        match self {
            Self::Battle(game) => game.battle.is_over(),
            Self::Practice(current) => current.practice.is_finished(),
        }
    }

    fn is_untouched(&self) -> bool {
        match self {
            Self::Battle(game) => game.battle.game(Seat::First).shots().is_empty(),
            Self::Practice(current) => current.practice.attempts().is_empty(),
        }
    }

    /// What the `saved` of a link to it holds.
    fn key(&self) -> String {
        match self {
            Self::Battle(game) => game.slot.key().to_owned(),
            Self::Practice(current) => current.id.to_string(),
        }
    }
}

/// All saved work, the latest first. It is up to date while the menu is on screen.
#[derive(Resource, Default, Deref)]
pub struct RecentWork(Vec<SavedWork>);

/// The latest that is unfinished. Work that has been begun comes before work that has not.
pub fn to_resume<'a>(latest_first: impl Iterator<Item = &'a SavedWork>) -> Option<&'a SavedWork> {
    latest_first.filter(|work| !work.is_finished()).min_by_key(|work| work.is_untouched())
}

fn load(mut recent: ResMut<RecentWork>, mut store: ResMut<Store>) {
    recent.0 = SavedWork::all(&mut store);
}

fn load_again(_: On<StorageChanged>, mut commands: Commands, screen: Res<State<Screen>>) {
    if *screen == Screen::Menu {
        commands.run_system_cached(load);
    }
}

fn open(work: On<SavedWork>, mut commands: Commands, mut preferences: ResMut<Preferences>) {
    // Work with a name on it is done in class, where it is resumed as silently as it began.
    if !work.name().is_empty() {
        preferences.current.switches.insert(Switch::Sound, false);
    }
    match work.event().clone() {
        SavedWork::Battle(game) => commands.trigger(OpenBattle::resumed(*game)),
        SavedWork::Practice(practice) => practice::open(&mut commands, *practice),
    }
}

/// The browser's history must not lead the next pupil into the last one's work. They get the same
/// lesson afresh, which asks for their name.
fn keep_out_of_others_work(
    link: On<CheckThenVisit>,
    mut commands: Commands,
    name: Res<PupilName>,
    mut store: ResMut<Store>,
) {
    let CheckThenVisit(link) = link.event();
    // A replay and the odds name the battle that they were opened from.
    let source = link.back.as_deref().unwrap_or(link);
    let is_anothers =
        |work: &SavedWork| source.saved == Some(work.key()) && !work.is_open_to(&name.0);
    let is_forbidden = source.saved.is_some() && SavedWork::all(&mut store).iter().any(is_anothers);
    commands.trigger(Visit(if is_forbidden {
        Link { saved: None, ..source.clone() }
    } else {
        link.clone()
    }));
}
