//! A pupil who joins again under the same name is asked whether to go on. A namesake says no.

use bevy::prelude::*;

use super::placement::PlacementSession;
use super::practice::{BeginHomework, SetHomework};
use super::pupil::{NameSettled, PupilName};
use super::saved_work::SavedWork;
use crate::app::frame::{Go, Screen};
use crate::app::services::storage::Store;

pub fn plugin(app: &mut App) {
    app.add_observer(look).add_observer(decide).add_observer(drop_the_question);
}

/// What that name has already done of this very lesson or homework.
#[derive(Resource)]
pub struct EarlierWork(pub SavedWork);

/// The pupil's answer.
#[derive(Event)]
pub enum Rejoin {
    GoOn,
    StartAfresh,
}

fn look(
    _: On<NameSettled>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    name: Res<PupilName>,
    homework: Option<Res<SetHomework>>,
    session: Option<Res<PlacementSession>>,
    mut store: ResMut<Store>,
) {
    let homework = homework.filter(|_| *screen == Screen::Practice).map(|set| set.0);
    let session = session.filter(|_| *screen == Screen::Placement);
    let setup = session.as_deref().and_then(PlacementSession::setup);
    let is_this_task = |work: &SavedWork| match work {
        SavedWork::Practice(current) => Some(current.practice.linked_homework()) == homework,
        SavedWork::Battle(game) => Some(&game.battle.setup()) == setup,
    };
    // A pupil who gives no name is offered only work with no name that is half done.
    let is_theirs = |work: &SavedWork| {
        if name.0.is_empty() {
            work.name().is_empty() && work.is_half_done()
        } else {
            name.is(work.name())
        }
    };
    match SavedWork::all(&mut store).into_iter().find(|work| is_this_task(work) && is_theirs(work))
    {
        Some(work) => commands.insert_resource(EarlierWork(work)),
        None => commands.trigger(BeginHomework),
    }
}

fn decide(answer: On<Rejoin>, mut commands: Commands, earlier: Res<EarlierWork>) {
    commands.remove_resource::<EarlierWork>();
    match *answer {
        Rejoin::GoOn => commands.trigger(earlier.0.clone()),
        Rejoin::StartAfresh => commands.trigger(BeginHomework),
    }
}

fn drop_the_question(_: On<Go>, mut commands: Commands) {
    commands.remove_resource::<EarlierWork>();
}
