//! Opening a link, and keeping the address in step with the screen.

use bevy::prelude::*;

use super::language::Languages;
use super::notices::Notice;
use super::preferences::Preferences;
use crate::app::frame::{Screen, Step};
use crate::app::platform::{Arrival, Platform};
use crate::classroom::ShareCode;
use crate::play::{Lesson, Link, Page, Switch};
use crate::rules::Seed;
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.init_resource::<Address>().add_observer(open).add_observer(go_back);
    app.add_systems(Startup, start.run_if(resource_exists::<Opening>));
    app.add_systems(Update, publish.in_set(Step::Publish));
}

/// What the game starts on.
#[derive(Resource)]
pub struct Opening(pub Open);

/// Opens an address from outside, with the settings in it.
#[derive(Event, Clone)]
pub struct Open {
    /// The address, or its query.
    pub address: String,
    /// The page was already showing this address.
    pub is_reload: bool,
}

impl Open {
    pub fn link(address: impl Into<String>) -> Self {
        Self { address: address.into(), is_reload: false }
    }
}

/// The address that was opened is a pupil's hand-in.
#[derive(Event)]
pub struct HandInLink(pub String);

/// Goes where a link leads. Each screen answers for its own page.
#[derive(Event, Deref)]
pub struct Visit(pub Link);

/// This link has come from outside, perhaps from the browser's history. It becomes a [`Visit`] once it is
/// known not to open another pupil's work.
#[derive(Event)]
pub struct CheckThenVisit(pub Link);

/// The link that leads back to what is on screen. Each screen sets it on every frame.
#[derive(Resource, Default)]
pub struct Address {
    link: Option<Link>,
    /// The seed that was drawn for this game. A copied link carries it; the address does not, or a
    /// reload would deal the same fleet for ever.
    drawn_seed: Option<Seed>,
    /// What the address bar holds. After Back it holds a page that must not be added again.
    published: Option<Link>,
}

impl Address {
    pub fn set(&mut self, link: Link) {
        self.link = Some(link);
        self.drawn_seed = None;
    }

    pub fn set_with_seed(&mut self, link: Link, drawn: Seed) {
        self.link = Some(link);
        self.drawn_seed = Some(drawn);
    }

    pub fn link(&self) -> Option<&Link> {
        self.link.as_ref()
    }

    /// The link to give to someone else.
    pub fn to_share(&self) -> Option<Link> {
        let mut link = self.link.clone()?;
        link.lesson.seed = link.lesson.seed.or(self.drawn_seed);
        Some(link)
    }
}

fn start(mut commands: Commands, opening: Res<Opening>) {
    commands.trigger(opening.0.clone());
}

fn is_hand_in(address: &str) -> bool {
    address.contains('#') && ShareCode::read(address) == Ok(ShareCode::HandIn)
}

fn go_back(arrival: On<Arrival>, mut commands: Commands, mut address: ResMut<Address>) {
    if let Arrival::Address(query) = arrival.event() {
        // Back changes the screen, and leaves the settings as they are now.
        address.link = None;
        address.published = None;
        if is_hand_in(query) {
            commands.trigger(HandInLink(query.clone()))
        } else {
            commands.trigger(CheckThenVisit(Link::read(query).0))
        }
    }
}

fn open(
    opened: On<Open>,
    mut commands: Commands,
    mut preferences: ResMut<Preferences>,
    mut languages: ResMut<Languages>,
) {
    let Open { address, is_reload } = opened.event();
    // This is first, so that what is wrong with the rest is said in that language.
    if let Some(language) = Link::read(address).0.language {
        languages.follow_link(language);
    }
    if is_hand_in(address) {
        return commands.trigger(HandInLink(address.clone()));
    }
    let (mut link, problems) = Link::read(address);
    let names_a_lesson = link.lesson != Lesson::default();
    if link.page == Page::Menu && names_a_lesson {
        link.page = Page::FreePlay;
    }
    let settings = &mut preferences.current;
    settings.theme = link.theme.unwrap_or(settings.theme);
    settings.switches.extend(&link.switches);
    if link.page == Page::Play && link.is_free_play()
        || link.page == Page::FreePlay && names_a_lesson
    {
        settings.lesson = Some(link.lesson);
    }
    if starts_silent(&link) {
        settings.switches.insert(Switch::Sound, link.switches.get(&Switch::Sound) == Some(&true));
    }
    problems.into_iter().for_each(|problem| commands.trigger(Notice::problem(problem)));
    if *is_reload { commands.trigger(Visit(link)) } else { commands.trigger(CheckThenVisit(link)) }
}

/// The link with each setting that a fresh copy, or a reload of this one, would have otherwise.
/// Settings that depend on the device, such as the keypad, are left out.
fn with_settings(mut link: Link, preferences: &Preferences) -> Link {
    let settings = &preferences.current;
    link.theme =
        Some(settings.theme).filter(|&theme| theme != default() || !preferences.remembers_theme());
    link.switches.clone_from(&settings.switches);
    link.switches
        .retain(|&switch, &mut on| on != switch.is_on_at_first() || !preferences.remembers(switch));
    if starts_silent(&link) {
        link.switches.insert(Switch::Sound, preferences.is_on(Switch::Sound));
    }
    link
}

/// Lessons and homework start with the sound off, because a whole class opens them in one room.
fn starts_silent(link: &Link) -> bool {
    link.page == Page::Practice
        || link.page == Page::Play && link.is_free_play() && link.lesson.is_for_a_class()
}

/// The whole address to give to someone else.
pub fn shareable(link: &Link, preferences: &Preferences, platform: &Platform) -> String {
    let mut link = with_settings(link.clone(), preferences);
    // Whoever follows it keeps their own language.
    link.saved = None;
    link.back = None;
    link.language = None;
    // What the boards show must not depend on what the reader last switched on.
    let shown: &[Switch] = match link.page {
        Page::Play => &[Switch::Thinking, Switch::Hint, Switch::Hover, Switch::Click],
        Page::Replay => &[Switch::Heat, Switch::Numbers],
        _ => &[],
    };
    link.switches.extend(shown.iter().map(|&switch| (switch, preferences.is_on(switch))));
    if link.page == Page::Play {
        // A class that follows the teacher's link is not presenting.
        link.switches.remove(&Switch::Present);
        // The sender's sound setting and the sender's own fleet are left out too.
        link.switches.remove(&Switch::Sound);
        link.ships.clear();
    }
    format!("{}?{}", site(preferences, platform), link.query())
}

/// What to tell the user who has copied a link: the `usual` news, unless it has no address to open.
pub fn copied(link: &str, usual: impl Into<String>) -> Notice {
    if link.starts_with(['?', '#']) {
        Notice::news(say!("link-no-address"))
    } else {
        Notice::news(usual)
    }
}

/// Where the game is hosted. It is empty if that is not known.
pub fn site(preferences: &Preferences, platform: &Platform) -> String {
    platform.site().unwrap_or_else(|| preferences.current.site.trim().to_owned())
}

fn publish(
    mut address: ResMut<Address>,
    preferences: Res<Preferences>,
    languages: Res<Languages>,
    platform: Res<Platform>,
    next_screen: Res<NextState<Screen>>,
) {
    // The screen that is being left has still written its link in this frame.
    let is_settled = matches!(*next_screen, NextState::Unchanged);
    let Some(link) = address.link.clone().filter(|_| is_settled) else { return };
    let link = Link { language: languages.of_link(), ..with_settings(link, &preferences) };
    if address.published.as_ref() != Some(&link) {
        let is_new_page = address.published.as_ref().is_some_and(|old| old.page != link.page);
        platform.set_address(&link.query(), is_new_page);
        address.published = Some(link);
    }
}
