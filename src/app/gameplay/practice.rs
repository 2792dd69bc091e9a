//! A practice as a resource: points to name and plot, with no battle. It is saved after every answer.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use serde::{Deserialize, Serialize};

use super::pupil::{AskName, PupilName};
use super::shot_input::{ShotBox, Submit};
use crate::app::board::picking::{CellPicked, PickingSystems, UnconfirmedTap};
use crate::app::frame::{Go, Screen, Step, ViewChanged};
use crate::app::outcomes::{BoardId, RightAnswer, Victory};
use crate::app::platform::Platform;
use crate::app::services::links::Visit;
use crate::app::services::notices::Notice;
use crate::app::services::status::Speech;
use crate::app::services::storage::Store;
use crate::classroom::{AnswerError, Homework, Practice, is_same_name};
use crate::play::{Link, Page};
use crate::record::Attempt;
use crate::rules::{Cell, Grid, Seed};
use crate::words::say;

pub const BOARD: BoardId = BoardId::Map(0);
const KEY: &str = "practice";
/// How many practices with no name are kept. Those with a name are never cleared away.
const KEPT_UNNAMED: usize = 40;

pub fn plugin(app: &mut App) {
    app.add_observer(visit).add_observer(set).add_observer(begin).add_observer(practise_slips);
    app.add_observer(back_to_homework);
    let is_on_show = || in_state(Screen::Practice).and_then(resource_exists::<CurrentPractice>);
    app.add_systems(Update, answer.after(PickingSystems).in_set(Step::Input).run_if(is_on_show()));
    app.add_systems(
        Update,
        save.in_set(Step::Publish).run_if(resource_exists_and_changed::<CurrentPractice>),
    );
}

/// Its serde form is a stored format.
#[derive(Resource, Clone, Serialize, Deserialize)]
pub struct CurrentPractice {
    pub name: String,
    /// Tells it from any other pupil's in a class report.
    pub id: Seed,
    pub practice: Practice,
    /// Milliseconds since 1970, or 0 if that is not known.
    #[serde(default)]
    pub saved_at: u64,
    /// For extra practice, the homework that it was begun from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub homework_id: Option<Seed>,
    /// Why the last answer was not taken.
    #[serde(skip)]
    pub refusal: Option<AnswerError>,
}

/// Homework has been set. It begins once the pupil has given a name.
#[derive(Event, Resource, Clone, Copy)]
pub struct SetHomework(pub Homework);

/// Begins the homework that has been set, if any has.
#[derive(Event)]
pub struct BeginHomework;

/// Starts a practice on the points that these attempts got wrong.
#[derive(Event)]
pub struct PractiseSlips(pub Grid, pub Vec<Attempt>);

/// Leaves extra practice for the homework that it was begun from.
#[derive(Event)]
pub struct BackToHomework;

impl CurrentPractice {
    fn new(name: &PupilName, id: Seed, practice: Practice) -> Self {
        Self { name: name.0.clone(), id, practice, saved_at: 0, homework_id: None, refusal: None }
    }

    /// What to say of the last answer, and whether it was an error.
    pub fn coaching(&self) -> Option<(String, bool)> {
        Some(match self.refusal.as_ref()? {
            AnswerError::Unreadable(cause) => (cause.on(&self.practice.homework().grid()), true),
            AnswerError::Slip(attempt) => (attempt.advice(self.practice.needs_help()), true),
            other => (other.to_string(), false),
        })
    }

    pub fn link(&self) -> Link {
        Link { saved: Some(self.id.to_string()), ..self.practice.linked_homework().link() }
    }
}

/// The latest first.
pub(super) fn kept(store: &mut Store) -> Vec<CurrentPractice> {
    store.value(KEY).unwrap_or_default()
}

pub(super) fn remove_all_of(name: &str, store: &mut Store) {
    store.update(KEY, |all: &mut Vec<CurrentPractice>| {
        all.retain(|practice| !is_same_name(&practice.name, name));
    });
}

fn save(mut current: ResMut<CurrentPractice>, mut store: ResMut<Store>, platform: Res<Platform>) {
    // Noting the time is no change that would have to be saved again.
    let current = current.bypass_change_detection();
    store.update(KEY, |all: &mut Vec<CurrentPractice>| {
        if let Some(place) = all.iter().position(|stored| stored.id == current.id) {
            let stored = &all[place];
            if stored.name == current.name && stored.practice == current.practice {
                return;
            }
            if stored.saved_at == current.saved_at {
                all.remove(place);
            } else {
                // Another window has gone on with it. That one's answers stay, beside these.
                current.id = Seed(platform.entropy());
            }
        }
        current.saved_at = platform.now();
        all.insert(0, current.clone());
        let mut unnamed = 0;
        all.retain(|practice| {
            unnamed += usize::from(practice.name.is_empty());
            !practice.name.is_empty() || unnamed <= KEPT_UNNAMED
        });
    });
}

pub(super) fn open(commands: &mut Commands, practice: CurrentPractice) {
    commands.remove_resource::<SetHomework>();
    commands.insert_resource(PupilName(practice.name.clone()));
    commands.insert_resource(ShotBox::default());
    commands.insert_resource(practice);
    commands.trigger(Go(Screen::Practice));
}

fn visit(link: On<Visit>, mut commands: Commands, mut store: ResMut<Store>) {
    if link.page != Page::Practice {
        return;
    }
    let saved = kept(&mut store).into_iter().find(|kept| link.saved == Some(kept.id.to_string()));
    match (saved, Homework::from_code(link.homework.as_deref().unwrap_or_default())) {
        (Some(saved), _) => open(&mut commands, saved),
        (None, Ok(homework)) => commands.trigger(SetHomework(homework)),
        (None, Err(cause)) => {
            commands.trigger(Notice::problem(say!("homework-bad-link", cause = cause.to_string())));
            commands.trigger(Go(Screen::Menu));
        }
    }
}

fn set(homework: On<SetHomework>, mut commands: Commands) {
    commands.remove_resource::<CurrentPractice>();
    commands.insert_resource(*homework);
    commands.trigger(Go(Screen::Practice));
    commands.trigger(AskName);
}

/// Everyone gets the same points, which are those of the printed key.
fn begin(
    _: On<BeginHomework>,
    mut commands: Commands,
    homework: Option<Res<SetHomework>>,
    name: Res<PupilName>,
    platform: Res<Platform>,
) {
    let Some(&SetHomework(homework)) = homework.as_deref() else { return };
    let practice = Practice::new(&homework, &[]);
    open(&mut commands, CurrentPractice::new(&name, Seed(platform.entropy()), practice));
}

fn practise_slips(
    slips: On<PractiseSlips>,
    mut commands: Commands,
    name: Res<PupilName>,
    screen: Res<State<Screen>>,
    current: Option<Res<CurrentPractice>>,
    platform: Res<Platform>,
) {
    let id = Seed(platform.entropy());
    let PractiseSlips(grid, attempts) = slips.event();
    let homework_id = current.filter(|_| *screen == Screen::Practice).and_then(|current| {
        if current.practice.is_extra() { current.homework_id } else { Some(current.id) }
    });
    match Practice::of_slips(*grid, attempts, id) {
        Ok(practice) => {
            let extra =
                CurrentPractice { homework_id, ..CurrentPractice::new(&name, id, practice) };
            open(&mut commands, extra);
        }
        Err(cause) => commands.trigger(Notice::refusal(cause.to_string())),
    }
}

fn back_to_homework(
    _: On<BackToHomework>,
    mut commands: Commands,
    current: Res<CurrentPractice>,
    mut store: ResMut<Store>,
) {
    match kept(&mut store).into_iter().find(|kept| Some(kept.id) == current.homework_id) {
        Some(homework) => open(&mut commands, homework),
        None => commands.trigger(Go(Screen::Menu)),
    }
}

fn answer(
    mut commands: Commands,
    mut submits: MessageReader<Submit>,
    mut picks: MessageReader<CellPicked>,
    mut tap: UnconfirmedTap,
    mut shot_box: ResMut<ShotBox>,
    mut current: ResMut<CurrentPractice>,
    mut speech: ResMut<Speech>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let grid = current.practice.homework().grid();
    let is_submitted = submits.read().count() > 0;
    let confirmed = if is_submitted { tap.confirm() } else { None };
    let pick = picks.read().last().copied().or(confirmed);
    let picked = pick.and_then(|pick| grid.point(pick.cell));
    let result = match picked {
        Some(point) => current.practice.answer_point(point),
        None if is_submitted && shot_box.has_unsent_text() => {
            shot_box.text_was_refused = true;
            current.practice.answer_typed(&shot_box.text)
        }
        None => return,
    };
    if let Ok(attempt) = &result {
        *shot_box = default();
        let cell = grid.cell_at_point(attempt.wanted).unwrap_or(Cell { row: 0, col: 0 });
        commands.trigger(RightAnswer { board: BOARD, cell });
        commands.trigger(ViewChanged);
        if current.practice.is_finished() {
            commands.trigger(Victory { board: BOARD });
        }
    }
    current.refusal = result.err();
    if let Some((coaching, _)) = current.coaching() {
        speech.say(coaching);
    }
    redraw.write(RequestRedraw);
}
