//! Opens the replay: on a link, a file, a finished battle, or a race that has yet to be played.

use bevy::prelude::*;

use super::bundled;
use super::playback::{Replay, ReplayIntent};
use super::race::Race;
use crate::app::frame::{Go, Screen, Step};
use crate::app::platform::Platform;
use crate::app::services::links::{Address, Visit};
use crate::app::services::notices::Notice;
use crate::app::services::preferences::Preferences;
use crate::app::services::storage::Store;
use crate::app::services::workers::Workers;
use crate::play::{Lesson, Link, Page, Switch};
use crate::record::Record;
use crate::rules::Fleet;
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.add_observer(visit).add_observer(watch);
    app.add_systems(Startup, |world: &mut World| {
        if let Some(OpeningRecord(name, record)) = world.remove_resource() {
            watch_file(&mut world.commands(), &name, record);
            world.flush();
        }
    });
    let is_waiting = in_state(Screen::Replay).and_then(resource_exists::<PendingRace>);
    app.add_systems(Update, finish_race.in_set(Step::Apply).run_if(is_waiting));
}

/// A record from the command line, with its file's name.
#[derive(Resource)]
pub struct OpeningRecord(pub String, pub Record);

/// Opens the replay.
#[derive(Event, Clone)]
pub enum Watch {
    /// Both sides of a battle.
    Battle(Record),
    Bundled(usize),
    Race(Race),
    /// Another race of the bots that have just been watched, and explained.
    Rematch(Race),
}

/// A race whose games are being played.
#[derive(Resource)]
struct PendingRace {
    race: Race,
    cue: Link,
    is_rematch: bool,
}

/// A cue is a link that says only how a record starts. This one plays its first race from the first shot.
fn plain_cue() -> Link {
    Link::new(Page::Replay, Lesson::default())
}

fn visit(
    link: On<Visit>,
    mut commands: Commands,
    mut store: ResMut<Store>,
    platform: Res<Platform>,
) {
    if link.page != Page::Replay {
        return;
    }
    let cue = link.0.clone();
    let rules = link.lesson.rules;
    let bots = link.bots.clone();
    let seed = link.lesson.seed.unwrap_or_else(|| platform.fresh_seed());
    let problem = if let Some(key) = &link.saved {
        match store.record(key) {
            Some(record) => return show(&mut commands, record, Some(cue.clone()), cue),
            None => say!("replay-not-kept").into(),
        }
    } else if bots.is_empty() {
        let index = link.tab.unwrap_or(1).clamp(1, bundled::TITLES.len()) - 1;
        return open(&mut commands, Watch::Bundled(index), cue);
    } else if link.ships.is_empty() {
        let race = Race::seeded(&rules, bots, seed, link.game.unwrap_or(0), link.placer);
        return open(&mut commands, Watch::Race(race), cue);
    } else {
        match Fleet::new(&rules, &link.ships) {
            Ok(fleet) => return open(&mut commands, Watch::Race(Race::on(fleet, bots, seed)), cue),
            Err(cause) => say!("replay-bad-fleet", cause = cause.to_string()),
        }
    };
    commands.trigger(Notice::problem(problem));
    commands.trigger(Go(Screen::Menu));
}

fn watch(
    watch: On<Watch>,
    mut commands: Commands,
    address: Res<Address>,
    screen: Res<State<Screen>>,
) {
    let has_way_back = matches!(screen.get(), Screen::Battle | Screen::Tour);
    let back = address.link().filter(|_| has_way_back).map(|link| link.clone().into());
    open(&mut commands, watch.event().clone(), Link { back, ..plain_cue() });
}

/// Opens a record from a file of that name. It may be large, so it is moved and never cloned.
pub fn watch_file(commands: &mut Commands, name: &str, record: Record) {
    if record.games.is_empty() {
        commands.trigger(Notice::problem(say!("replay-no-games", file = name)))
    } else {
        show(commands, record, None, plain_cue())
    }
}

fn open(commands: &mut Commands, watch: Watch, cue: Link) {
    match watch {
        // As in the battle, the player's own fleet is on the left.
        Watch::Battle(record) => show(commands, record, None, Link { tracks: vec![1, 0], ..cue }),
        Watch::Bundled(index) => {
            if let Some(record) = bundled::record(index) {
                let source = Link {
                    tab: Some(index + 1),
                    ..Link::new(Page::Replay, Lesson::new(record.rules))
                };
                show(commands, record, Some(source), cue);
            }
        }
        Watch::Race(race) => await_race(commands, PendingRace { race, cue, is_rematch: false }),
        Watch::Rematch(race) => await_race(commands, PendingRace { race, cue, is_rematch: true }),
    }
}

fn await_race(commands: &mut Commands, pending: PendingRace) {
    commands.remove_resource::<Replay>();
    commands.insert_resource(pending);
    commands.trigger(Go(Screen::Replay));
}

/// With no `source`, the record is kept on this device.
fn show(commands: &mut Commands, record: Record, source: Option<Link>, cue: Link) {
    commands.run_system_cached_with(load, (record, source, cue));
    commands.trigger(Go(Screen::Replay));
}

fn load(
    In((record, source, cue)): In<(Record, Option<Link>, Link)>,
    mut commands: Commands,
    mut store: ResMut<Store>,
    platform: Res<Platform>,
    preferences: Res<Preferences>,
) {
    let source = source.unwrap_or_else(|| Link {
        // If it could not be stored, the key is empty, and a reload then says that the record was
        // not kept.
        saved: Some(store.keep_record(&record, platform.stamp()).unwrap_or_default()),
        ..Link::new(Page::Replay, Lesson::new(record.rules))
    });
    let mut replay = Replay::new(record, Link { back: cue.back, ..source });
    let playback = &mut replay.playback;
    playback.show(&cue.tracks);
    playback.speed = cue.speed.unwrap_or(playback.speed);
    playback.looping = cue.looping;
    match cue.shot {
        Some(shot) => playback.seek(shot),
        None if preferences.is_on(Switch::Predict) || preferences.is_on(Switch::Still) => {}
        None => playback.play_from_start(),
    }
    commands.remove_resource::<PendingRace>();
    commands.insert_resource(replay);
    if cue.luck {
        commands.trigger(ReplayIntent::AskAboutLuck);
    }
}

fn finish_race(mut commands: Commands, pending: Res<PendingRace>, mut workers: ResMut<Workers>) {
    let PendingRace { race, cue, is_rematch } = &*pending;
    match race.record(&mut workers) {
        Some(Ok(record)) => {
            show(&mut commands, record, race.link(), cue.clone());
            if *is_rematch {
                commands.trigger(ReplayIntent::SkipLessons);
            }
        }
        Some(Err(cause)) => {
            commands.trigger(Notice::problem(say!("replay-race-failed", cause = cause)));
            commands.trigger(Go(Screen::Menu));
        }
        None => {}
    }
}
