//! The settings as a resource: loaded at the start, stored whenever they change.

use bevy::prelude::*;

use super::storage::{StorageChanged, Store};
use crate::app::frame::Step;
use crate::app::platform::{Arrival, Platform};
use crate::play::{Lesson, Settings, Switch, Theme};

const KEY: &str = "settings";

pub fn plugin(app: &mut App) {
    app.init_resource::<Preferences>().add_observer(apply).add_observer(follow_full_screen);
    app.add_observer(follow_storage);
    app.add_systems(Update, follow_presenting.in_set(Step::Publish));
}

/// The settings in force: the user's own, then a link's, over the device's defaults.
#[derive(Resource)]
pub struct Preferences {
    /// What is stored. A link's settings last for the visit and are not among these.
    chosen: Settings,
    pub current: Settings,
    prefers_stillness: bool,
    /// Whether a finger has been seen, or is expected.
    pub touch: bool,
}

impl FromWorld for Preferences {
    fn from_world(world: &mut World) -> Self {
        let chosen: Settings = world.resource_mut::<Store>().value(KEY).unwrap_or_default();
        let platform = world.resource::<Platform>();
        let prefers_stillness = platform.prefers_stillness();
        let touch = platform.prefers_touch();
        Self { current: chosen.clone(), chosen, prefers_stillness, touch }
    }
}

impl Preferences {
    pub fn is_on(&self, switch: Switch) -> bool {
        self.is_on_under(&self.current, switch)
    }

    /// Whether this device would open the game with the switch as it is now.
    pub fn remembers(&self, switch: Switch) -> bool {
        self.is_on_under(&self.chosen, switch) == self.is_on(switch)
    }

    /// The same for the theme.
    pub fn remembers_theme(&self) -> bool {
        self.chosen.theme == self.current.theme
    }

    fn is_on_under(&self, settings: &Settings, switch: Switch) -> bool {
        settings.switches.get(&switch).copied().unwrap_or(match switch {
            Switch::Still => self.prefers_stillness,
            Switch::Keypad => self.touch,
            _ => switch.is_on_at_first(),
        })
    }

    /// Takes up whatever differs between the stored settings and those that this window knew.
    fn follow(&mut self, stored: Settings) {
        let known = std::mem::replace(&mut self.chosen, stored.clone());
        if stored.theme != known.theme {
            self.current.theme = stored.theme;
        }
        if stored.lesson != known.lesson {
            self.current.lesson = stored.lesson;
        }
        self.current.site = stored.site;
        for (switch, on) in stored.switches {
            if known.switches.get(&switch) != Some(&on) {
                self.current.switches.insert(switch, on);
            }
        }
    }

    /// What free play starts.
    pub fn lesson(&self) -> Lesson {
        self.current.lesson.unwrap_or_default()
    }
}

/// A change that the user makes to the settings.
#[derive(Event, Clone, Debug)]
pub enum Prefer {
    /// Sets a switch the other way.
    Flip(Switch),
    Theme(Theme),
    Lesson(Lesson),
    Site(String),
}

fn apply(change: On<Prefer>, mut preferences: ResMut<Preferences>, mut store: ResMut<Store>) {
    let was_on = matches!(*change.event(), Prefer::Flip(switch) if preferences.is_on(switch));
    let make_change = |settings: &mut Settings| match change.event() {
        Prefer::Flip(switch) => {
            settings.switches.insert(*switch, !was_on);
        }
        Prefer::Theme(theme) => settings.theme = *theme,
        Prefer::Lesson(lesson) => settings.lesson = Some(*lesson),
        Prefer::Site(site) => settings.site.clone_from(site),
    };
    let stored = store.update(KEY, |stored: &mut Settings| {
        make_change(stored);
        // These switches last only for the visit, so the next one starts in a window, with an
        // ordinary replay.
        for switch in [Switch::Present, Switch::Reveal, Switch::Predict] {
            stored.switches.remove(&switch);
        }
    });
    preferences.follow(stored);
    make_change(&mut preferences.current);
}

fn follow_storage(
    _: On<StorageChanged>,
    mut preferences: ResMut<Preferences>,
    mut store: ResMut<Store>,
) {
    preferences.follow(store.value(KEY).unwrap_or_default());
}

fn follow_full_screen(arrival: On<Arrival>, mut preferences: ResMut<Preferences>) {
    if let Arrival::FullScreen(on) = *arrival.event() {
        preferences.current.switches.insert(Switch::Present, on);
    }
}

fn follow_presenting(
    preferences: Res<Preferences>,
    platform: Res<Platform>,
    mut window: Single<&mut Window>,
    mut was_presenting: Local<bool>,
) {
    let presenting = preferences.is_on(Switch::Present);
    if std::mem::replace(&mut *was_presenting, presenting) != presenting {
        platform.set_fullscreen(&mut window, presenting);
    }
}
