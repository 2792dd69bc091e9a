//! The class report as a resource: the teacher's classes, kept across visits.
//!
//! Another tab may have changed the stored classes, so each change starts from what is stored now.

use bevy::prelude::*;

use super::list_draft::ListDraft;
use super::saved_work::SavedWork;
use crate::app::frame::{Go, Screen, Step, ViewChanged};
use crate::app::platform::Platform;
use crate::app::services::files::TOGETHER;
use crate::app::services::links::HandInLink;
use crate::app::services::preferences::Preferences;
use crate::app::services::status::Speech;
use crate::app::services::storage::{StorageChanged, Store};
use crate::classroom::{Class, Classes, Edit, Intake, Term, Work};
use crate::play::Switch;
use crate::words::Language;

const KEY: &str = "class";
const OPEN_KEY: &str = "open-class";
const HIDE_KEY: &str = "hide-names";
/// How many edits can be undone. Each keeps a copy of the class.
const MOST_UNDONE: usize = 10;

pub fn plugin(app: &mut App) {
    app.init_resource::<ClassReport>();
    app.add_observer(receive_link).add_observer(apply).add_observer(toggle_names);
    app.add_observer(follow_storage);
    app.add_systems(OnEnter(Screen::Class), begin_a_class);
    app.add_systems(OnExit(Screen::Class), leave);
    app.add_systems(OnExit(Screen::Menu), drop_offered_hand_in);
    app.add_systems(
        Update,
        (hide_names_to_present.in_set(Step::Receive), save.in_set(Step::Publish)),
    );
}

#[derive(Resource)]
pub struct ClassReport {
    pub classes: Classes,
    /// The open class at a glance. [`refresh_term`] keeps it up to date.
    pub term: Term,
    /// Whether names are hidden now. Presenting hides them, until the teacher shows them.
    pub hide_names: bool,
    /// Whether the classes are in memory only, because storage is full or denied.
    pub is_unstored: bool,
    pub news: News,
    open: u64,
    /// The open class as it was before each edit, and that edit, the latest last.
    history: Vec<(Class, Edit)>,
    /// The language that the term is worded in, unless it is out of date.
    term_language: Option<Language>,
    has_changed: bool,
}

/// What happened last.
#[derive(Default)]
pub enum News {
    #[default]
    Nothing,
    /// Hand-ins came together, the last of them at this time in seconds.
    Received {
        intake: Intake,
        at: f32,
    },
    Undone,
}

impl ClassReport {
    /// The class that is on screen.
    pub fn class(&self) -> &Class {
        self.classes.get(self.open)
    }

    /// What became of the latest hand-ins.
    pub fn intake(&self) -> Option<&Intake> {
        if let News::Received { intake, .. } = &self.news { Some(intake) } else { None }
    }

    /// The latest edit, unless another tab has made a later one.
    pub fn undoable(&self) -> Option<&Edit> {
        let (before, edit) = self.history.last()?;
        self.class().follows(before).then_some(edit)
    }

    fn class_mut(&mut self) -> &mut Class {
        self.classes.get_mut(self.open)
    }

    /// Says whether any class is stored, or is about to be. Changes that have yet to be stored are
    /// kept.
    fn reload(&mut self, store: &mut Store) -> bool {
        self.term_language = None;
        if self.has_changed {
            return true;
        }
        let stored = store.value(KEY);
        let is_stored = stored.is_some();
        self.classes = stored.unwrap_or_default();
        is_stored
    }

    fn switch_to(&mut self, class: u64, store: &mut Store) {
        if self.class().id() != class {
            self.history.clear();
        }
        self.open = class;
        store.save_value(OPEN_KEY, &class);
    }

    fn add_file(&mut self, name: &str, bytes: &[u8], store: &mut Store) -> Intake {
        if let Some(saved) = Class::from_bytes(bytes) {
            let (class, intake) = self.classes.open(saved);
            self.switch_to(class, store);
            intake
        } else if name.contains('/') {
            self.class_mut().add_file_of_folder(name, bytes)
        } else {
            self.class_mut().add_file(name, bytes)
        }
    }

    fn edit(&mut self, edit: &Edit, now_millis: u64) {
        if self.history.len() == MOST_UNDONE {
            self.history.remove(0);
        }
        self.history.push((self.class().clone(), edit.clone()));
        self.class_mut().edit_at(edit, now_millis);
    }

    fn undo(&mut self) {
        if self.undoable().is_some()
            && let Some((before, _)) = self.history.pop()
        {
            self.class_mut().undo(before);
            self.news = News::Undone;
        }
    }
}

impl FromWorld for ClassReport {
    /// The classes are read when they are first needed, since most visits are a pupil's.
    fn from_world(world: &mut World) -> Self {
        let mut store = world.resource_mut::<Store>();
        Self {
            classes: Classes::default(),
            term: Term::default(),
            hide_names: store.value(HIDE_KEY).unwrap_or_default(),
            is_unstored: false,
            news: News::Nothing,
            open: store.value(OPEN_KEY).unwrap_or_default(),
            history: Vec::new(),
            term_language: None,
            has_changed: false,
        }
    }
}

#[derive(Event)]
pub enum ClassIntent {
    /// A file of a folder has the folder in its name, before a slash.
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// Links and codes, with anything between them.
    Text(String),
    Code {
        code: String,
        name: String,
    },
    Edit(Edit),
    Undo,
    Open(u64),
    New(String),
    Delete,
}

#[derive(Event)]
pub struct ToggleNames;

/// A hand-in link has been opened on what may be a pupil's device, or for one of several classes.
/// It is filed only if the user asks.
#[derive(Resource)]
pub struct OfferedHandIn {
    pub link: String,
    pub work: Work,
}

/// A stored class, even an empty one, marks the device as a teacher's.
fn begin_a_class(
    mut report: ResMut<ClassReport>,
    mut store: ResMut<Store>,
    platform: Res<Platform>,
) {
    report.reload(&mut store);
    report.has_changed |= report.classes.init_keys(platform.entropy());
}

fn leave(mut commands: Commands, platform: Res<Platform>) {
    commands.remove_resource::<ListDraft>();
    platform.set_printable("");
}

/// Works the term out again if the class, the language or the hiding of names has changed.
pub fn refresh_term(mut report: ResMut<ClassReport>, platform: Res<Platform>) {
    if report.term_language != Some(Language::current()) {
        report.term_language = Some(Language::current());
        report.term = report.class().term(report.hide_names);
        platform.set_printable(&report.term.page());
    }
}

fn receive_link(
    link: On<HandInLink>,
    mut commands: Commands,
    mut report: ResMut<ClassReport>,
    mut store: ResMut<Store>,
) {
    let HandInLink(link) = link.event();
    let mut alone = Class::default();
    alone.add_text(link);
    if let Some(work) = alone.works().first() {
        let is_teachers = report.reload(&mut store);
        let mut saved = SavedWork::all(&mut store).into_iter().filter_map(|it| it.hand_in_id());
        let is_own = saved.any(|id| work.is_from(id));
        let Some(class) = report.classes.home_of(work).filter(|_| is_teachers && !is_own) else {
            commands.insert_resource(OfferedHandIn { link: link.clone(), work: work.clone() });
            return commands.trigger(Go(Screen::Menu));
        };
        commands.trigger(ClassIntent::Open(class));
    }
    commands.trigger(ClassIntent::Text(link.clone()));
    commands.trigger(Go(Screen::Class));
}

fn drop_offered_hand_in(mut commands: Commands, screen: Res<State<Screen>>) {
    // Going from the menu to the menu, as an opened link does, keeps the offer.
    if *screen != Screen::Menu {
        commands.remove_resource::<OfferedHandIn>();
    }
}

fn apply(
    intent: On<ClassIntent>,
    mut commands: Commands,
    mut report: ResMut<ClassReport>,
    mut store: ResMut<Store>,
    platform: Res<Platform>,
    time: Res<Time<Real>>,
    mut speech: ResMut<Speech>,
) {
    report.reload(&mut store);
    report.has_changed = true;
    report.classes.init_keys(platform.entropy());
    // Buttons and rows come and go with the hand-ins, so a second click would land on another.
    commands.trigger(ViewChanged);
    let now = time.elapsed_secs();
    let earlier = std::mem::take(&mut report.news);
    let mut all = Intake::default();
    let intake = match intent.event() {
        ClassIntent::File { name, bytes } => {
            // Files that were dropped together are told of in one line.
            if let News::Received { intake, at } = earlier
                && now - at < TOGETHER
            {
                all = intake;
            }
            report.add_file(name, bytes, &mut store)
        }
        ClassIntent::Text(text) => report.class_mut().add_text(text),
        ClassIntent::Code { code, name } => report.class_mut().add_code(code, name),
        ClassIntent::Edit(edit) => return report.edit(edit, platform.now()),
        ClassIntent::Undo => return report.undo(),
        ClassIntent::Open(class) => return report.switch_to(*class, &mut store),
        ClassIntent::New(title) => {
            let class = platform.entropy();
            report.classes.add(class, title);
            return report.switch_to(class, &mut store);
        }
        ClassIntent::Delete => {
            let class = report.class().id();
            report.classes.delete(class);
            return report.history.clear();
        }
    };
    if let Some(problem) = intake.problems.first() {
        speech.say(problem.shown(report.hide_names));
    }
    all.absorb(intake);
    report.news = News::Received { intake: all, at: now };
}

/// The choice is stored, or a reload or a hand-in link would put the names on the projector.
fn toggle_names(_: On<ToggleNames>, mut report: ResMut<ClassReport>, mut store: ResMut<Store>) {
    report.hide_names = !report.hide_names;
    report.term_language = None;
    store.save_value(HIDE_KEY, &report.hide_names);
}

/// The names stay hidden afterwards, since the projector is still on when the full screen is left.
fn hide_names_to_present(
    mut commands: Commands,
    report: Res<ClassReport>,
    preferences: Res<Preferences>,
    mut was_presenting: Local<bool>,
) {
    let is_presenting = preferences.is_on(Switch::Present);
    if is_presenting && !*was_presenting && !report.hide_names {
        commands.trigger(ToggleNames);
    }
    *was_presenting = is_presenting;
}

/// Another tab can hide the names here, but never show them.
fn follow_storage(
    _: On<StorageChanged>,
    screen: Res<State<Screen>>,
    mut report: ResMut<ClassReport>,
    mut store: ResMut<Store>,
) {
    if *screen == Screen::Class {
        report.reload(&mut store);
    }
    report.hide_names |= store.value::<bool>(HIDE_KEY).unwrap_or_default();
}

/// Once a frame, however many files came in it.
fn save(mut report: ResMut<ClassReport>, mut store: ResMut<Store>) {
    if report.has_changed {
        report.has_changed = false;
        store.save_value(KEY, &report.classes);
        report.is_unstored = !store.is_stored(KEY);
    }
}
