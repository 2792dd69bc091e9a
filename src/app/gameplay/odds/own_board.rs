//! The paper game on the user's own odds board, which is kept between visits. The position of a link
//! is not that board, and never replaces it.

use bevy::prelude::*;

use super::{Examination, Examine};
use crate::app::services::preferences::Preferences;
use crate::app::services::storage::{StorageChanged, Store};
use crate::play::{Lesson, Link, Page};

/// The board, and its marks before they were last cleared. Each is stored as a link.
const KEY: &str = "odds-board";
const CLEARED_KEY: &str = "odds-board-cleared";

pub fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(follow_storage);
}

/// Opens the odds board as it was left.
#[derive(Event)]
pub struct OpenOddsBoard;

fn stored(store: &mut Store, key: &str) -> Option<Examination> {
    let (link, _) = Link::read(&store.value::<String>(key)?);
    Some(Examination::at_link(&link))
}

/// Makes a link's position the user's own board if that loses no marks, as after a reload.
pub(super) fn claim(position: &mut Examination, store: &mut Store) {
    let loses_nothing = |own: Examination| own.log.shots().is_empty() || own.log == position.log;
    if stored(store, KEY).is_none_or(loses_nothing) {
        position.is_own_board = true;
        position.cleared = stored(store, CLEARED_KEY).map(|cleared| cleared.log);
    }
}

pub(super) fn save(position: &Examination, store: &mut Store) {
    store.save_value(KEY, &position.link().query());
    match &position.cleared {
        Some(log) => store.save_value(CLEARED_KEY, &Examination::new(log.clone()).link().query()),
        None => store.remove(CLEARED_KEY),
    }
}

fn open(
    _: On<OpenOddsBoard>,
    mut commands: Commands,
    mut store: ResMut<Store>,
    preferences: Res<Preferences>,
) {
    let mut position = stored(&mut store, KEY).unwrap_or_else(|| {
        Examination::at_link(&Link::new(Page::Odds, Lesson::new(preferences.lesson().rules)))
    });
    claim(&mut position, &mut store);
    commands.trigger(Examine(position));
}

/// Shows the marks that were made in another tab, so that the next one here adds to them.
fn follow_storage(
    _: On<StorageChanged>,
    If(mut position): If<ResMut<Examination>>,
    mut store: ResMut<Store>,
) {
    if position.is_own_board
        && let Some(mut own) = stored(&mut store, KEY)
        && own.log != position.log
    {
        claim(&mut own, &mut store);
        *position = own;
    }
}
