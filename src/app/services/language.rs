//! The language that the game speaks: a link's, the user's own choice, or the device's.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::app::frame::Step;
use crate::app::platform::Platform;
use crate::words::{Language, say};

/// A bare tag, and no part of the settings, since the web page reads it before the game has loaded.
const KEY: &str = "language";

pub fn plugin(app: &mut App) {
    app.init_resource::<Languages>().add_observer(choose);
    app.add_systems(Update, follow.in_set(Step::Publish).run_if(resource_changed::<Languages>));
}

#[derive(Resource)]
pub struct Languages {
    /// It lasts for the visit.
    of_link: Option<Language>,
    chosen: Option<Language>,
    of_device: Language,
}

impl FromWorld for Languages {
    fn from_world(world: &mut World) -> Self {
        let platform = world.resource::<Platform>();
        let stored = platform.storage().read(KEY).ok().flatten().unwrap_or_default();
        let languages = Self {
            of_link: None,
            chosen: Language::best_of([String::from_utf8_lossy(&stored)]),
            of_device: Language::best_of(platform.languages()).unwrap_or_default(),
        };
        languages.speak();
        languages
    }
}

impl Languages {
    /// The one that a person asked for, if any did.
    pub fn asked_for(&self) -> Option<Language> {
        self.of_link.or(self.chosen)
    }

    /// The one that the address must carry to outlast a reload.
    pub fn of_link(&self) -> Option<Language> {
        self.of_link
    }

    pub fn follow_link(&mut self, language: Language) {
        self.of_link = Some(language);
        self.speak();
    }

    /// Every system runs on the main thread, so this sets the language of them all.
    fn speak(&self) {
        self.asked_for().unwrap_or(self.of_device).speak();
    }
}

/// The user picks a language, or `None` for the device's.
#[derive(Event)]
pub struct ChooseLanguage(pub Option<Language>);

fn choose(choice: On<ChooseLanguage>, mut languages: ResMut<Languages>, platform: Res<Platform>) {
    // Where storage is denied, which the user has been told, the address keeps the choice.
    let is_stored = platform.storage().write(KEY, choice.0.map_or("", Language::tag)).is_ok();
    languages.chosen = choice.0;
    languages.of_link = choice.0.filter(|_| !is_stored);
    languages.speak();
}

fn follow(
    platform: Res<Platform>,
    mut window: Single<&mut Window>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    window.title = say!("game-title").into();
    platform.set_language(Language::current().tag());
    redraw.write(RequestRedraw);
}
