//! Handing in the battle or the practice that is on screen, and taking the pupil's work off the device.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::battle::{CurrentBattle, MoveIntent};
use super::practice::CurrentPractice;
use super::pupil::PupilName;
use super::saved_work::SavedWork;
use crate::app::frame::{Go, Screen, ViewChanged};
use crate::app::platform::Platform;
use crate::app::services::notices::Notice;
use crate::app::services::storage::Store;
use crate::classroom::{HandIn, is_same_name, tidy_name};
use crate::play::{Lesson, Move, Seat};
use crate::rules::Seed;
use crate::words::{listed, say};

pub fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(sign).add_observer(remove_work);
    app.add_observer(apply).add_observer(close_on_leaving);
}

/// Hands in what is on screen.
#[derive(Event)]
pub struct OpenHandIn;

/// Exists while the dialog is open.
#[derive(Resource)]
pub struct HandingIn {
    /// The text in the box for the name.
    pub name: String,
    pub stage: HandInStage,
}

pub enum HandInStage {
    AskingName,
    Signed(HandIn),
    /// The pupil is being asked whether the work should really leave this device.
    ConfirmingRemoval {
        work: HandIn,
        /// How many battles and practices have this name on them. A namesake's are among them.
        count: usize,
        /// The spellings of the name on them, as a list: "zoe" matches both Zoé and Zoë.
        names: String,
    },
}

#[derive(Event)]
pub enum HandInIntent {
    Rename,
    /// Asks first, and removes the work when it is sent again.
    Remove,
    Keep,
    Close,
}

/// Puts the name that is in the box on the work.
#[derive(Event)]
pub struct SignWork;

#[derive(Event)]
struct RemoveWork;

fn open(_: On<OpenHandIn>, mut commands: Commands, name: Res<PupilName>) {
    commands.insert_resource(HandingIn { name: name.0.clone(), stage: HandInStage::AskingName });
    commands.trigger(SignWork);
}

fn sign(
    _: On<SignWork>,
    screen: Res<State<Screen>>,
    battle: Option<Res<CurrentBattle>>,
    practice: Option<ResMut<CurrentPractice>>,
    platform: Res<Platform>,
    mut handing_in: ResMut<HandingIn>,
    mut pupil: ResMut<PupilName>,
    mut store: ResMut<Store>,
    mut intents: MessageWriter<MoveIntent>,
) {
    let name = tidy_name(&handing_in.name);
    if name.is_empty() {
        return;
    }
    let work = match (screen.get(), battle, practice) {
        (Screen::Battle, Some(battle), _) => {
            let id = battle.pupil().map_or_else(|| Seed(platform.entropy()), |(_, id)| id);
            intents.write(MoveIntent(Move::Sign(name.clone(), id)));
            let theirs = battle.player(Seat::Second).map(|_| battle.recorded_game(Seat::Second));
            HandIn::of_battle(&name, id, &battle.recorded_game(Seat::First), theirs.as_ref())
                .for_lesson(&lesson_as_set(*battle.lesson(), &name, &mut store, platform.now()))
        }
        (Screen::Practice, _, Some(mut current)) => {
            current.name.clone_from(&name);
            HandIn::of_practice(&name, current.id, &current.practice)
        }
        _ => return,
    };
    handing_in.stage = HandInStage::Signed(work.at(platform.now() / 1000));
    pupil.0 = name;
}

/// Play again moves on to the next seed. Such a battle still answers the lesson that was set, or the
/// class report would have a task that everyone else seems to have missed.
fn lesson_as_set(mut lesson: Lesson, name: &str, store: &mut Store, now: u64) -> Lesson {
    const ONE_SITTING_MILLIS: u64 = 90 * 60 * 1000;
    let mut games = store.games();
    games.retain(|game| {
        game.battle.is_over()
            && game.battle.pupil().is_some_and(|(pupil, _)| is_same_name(pupil, name))
            && now.abs_diff(game.saved_at) < ONE_SITTING_MILLIS
    });
    while let Some(seed) = lesson.seed {
        let before = Lesson { seed: Some(Seed(seed.0.wrapping_sub(1))), ..lesson };
        if !games.iter().any(|game| *game.battle.lesson() == before) {
            break;
        }
        lesson = before;
    }
    lesson
}

fn apply(
    intent: On<HandInIntent>,
    mut commands: Commands,
    mut handing_in: ResMut<HandingIn>,
    mut store: ResMut<Store>,
) {
    commands.trigger(ViewChanged);
    match (intent.event(), &handing_in.stage) {
        (HandInIntent::Rename, _) => handing_in.stage = HandInStage::AskingName,
        (HandInIntent::Remove, HandInStage::Signed(work)) => {
            let all = SavedWork::all(&mut store);
            let names = all.iter().map(SavedWork::name);
            let names: Vec<_> = names.filter(|name| is_same_name(name, work.name())).collect();
            let count = names.len();
            let names = listed(BTreeSet::from_iter(names));
            handing_in.stage = HandInStage::ConfirmingRemoval { work: work.clone(), count, names };
        }
        (HandInIntent::Remove, HandInStage::ConfirmingRemoval { .. }) => {
            commands.trigger(RemoveWork)
        }
        (HandInIntent::Keep, HandInStage::ConfirmingRemoval { work, .. }) => {
            handing_in.stage = HandInStage::Signed(work.clone());
        }
        (HandInIntent::Close, _) => commands.remove_resource::<HandingIn>(),
        (HandInIntent::Remove | HandInIntent::Keep, _) => {}
    }
}

fn remove_work(
    _: On<RemoveWork>,
    mut commands: Commands,
    name: Res<PupilName>,
    mut store: ResMut<Store>,
) {
    SavedWork::remove_all_of(&name.0, &mut store);
    commands.trigger(Go(Screen::Menu));
    commands.trigger(Notice::news(say!("hand-in-removed")));
}

fn close_on_leaving(_: On<Go>, mut commands: Commands) {
    commands.remove_resource::<HandingIn>();
}
