//! Setting up a lesson or homework: a form, and the code, link and sheets that come of it.

mod custom;
mod form;
mod projector;
mod seeds;

use bevy::prelude::*;
use bevy_egui::egui::{Button, Rect, Ui, vec2};

use self::custom::Custom;
use self::seeds::{SeedHistory, generate_seed};
use crate::app::frame::Step;
use crate::app::frame::{Go, Screen};
use crate::app::gameplay::placement::OpenPlacement;
use crate::app::gameplay::practice::SetHomework;
use crate::app::platform::Platform;
use crate::app::services::files::SaveFiles;
use crate::app::services::links;
use crate::app::services::links::{Address, Visit};
use crate::app::services::notices::Notice;
use crate::app::services::preferences::{Prefer, Preferences};
use crate::app::services::status::Status;
use crate::app::services::storage::{StorageChanged, Store};
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::layout::Cut;
use crate::app::ui::{caption, layout, pickers, widgets};
use crate::classroom::{Homework, Length, Sheet};
use crate::play::{CARDS, Lesson, Link, Page, Rival, Setup};
use crate::rules::{Rules, RulesError, Seed};
use crate::words::say;

/// Where the last lesson is kept, as a link.
const KEY: &str = "lesson";
/// "Four quadrants", which a new lesson starts as.
const FIRST_CARD: usize = 2;
/// What can be set, in the order of the link's `tab`. With no length, it is a battle.
const TASKS: [Option<Length>; 3] = [None, Some(Length::Ten), Some(Length::Twenty)];

pub fn plugin(app: &mut App) {
    app.init_resource::<LessonDraft>().add_observer(visit).add_observer(follow_storage);
    app.add_systems(Update, keep.in_set(Step::Publish).run_if(in_state(Screen::Lesson)));
    app.add_systems(OnExit(Screen::Lesson), |mut draft: ResMut<LessonDraft>| {
        draft.seeds = SeedHistory::default();
    });
    Screen::Lesson.draw_with(app, view);
}

#[derive(Resource)]
struct LessonDraft {
    /// Squares have no exercises, but this keeps them for when the board changes back.
    lesson: Lesson,
    practice: Option<Length>,
    /// The custom board as it stands, legal or not, and what is wrong with it.
    custom: Option<Custom>,
    problem: Option<RulesError>,
    is_projected: bool,
    seeds: SeedHistory,
}

fn visit(link: On<Visit>, mut commands: Commands, platform: Res<Platform>) {
    if link.page == Page::Lesson {
        commands.insert_resource(LessonDraft::at_link(&link, &platform));
        commands.trigger(Go(Screen::Lesson));
    }
}

impl FromWorld for LessonDraft {
    fn from_world(world: &mut World) -> Self {
        let kept = world.resource_mut::<Store>().value::<String>(KEY).unwrap_or_default();
        Self { is_projected: false, ..Self::at_link(&Link::read(&kept).0, world.resource()) }
    }
}

/// Stores the lesson, so that the teacher can show the same code again to a pupil who comes late.
fn keep(draft: Res<LessonDraft>, mut store: ResMut<Store>, mut kept: Local<String>) {
    let query = draft.link().query();
    if *kept != query {
        store.save_value(KEY, &query);
        *kept = query;
    }
}

/// A lesson that was set in another tab is the one to come back to. One that is on screen stays.
fn follow_storage(_: On<StorageChanged>, mut commands: Commands, screen: Res<State<Screen>>) {
    if *screen != Screen::Lesson {
        commands.remove_resource::<LessonDraft>();
        commands.init_resource::<LessonDraft>();
    }
}

impl LessonDraft {
    fn at_link(link: &Link, platform: &Platform) -> Self {
        let lesson =
            if link.lesson == Lesson::default() { CARDS[FIRST_CARD].lesson() } else { link.lesson };
        let seed = lesson.seed.unwrap_or_else(|| generate_seed(None, platform.entropy()));
        Self {
            lesson: Lesson { seed: Some(seed), ..lesson },
            practice: link.tab.and_then(|tab| *TASKS.get(tab.checked_sub(1)?)?),
            custom: None,
            problem: None,
            is_projected: link.step == Some(2),
            seeds: SeedHistory::default(),
        }
    }

    fn set_rules(&mut self, rules: Result<Rules, RulesError>) {
        self.problem = rules.as_ref().err().cloned();
        let Ok(rules) = rules else { return };
        if self.lesson.opponent.check(&rules).is_err() {
            self.lesson.opponent = Lesson::default_opponent(&rules);
        }
        self.lesson.rules = rules;
    }

    fn lesson(&self) -> Lesson {
        let Lesson { rules, name_it, plot_it, .. } = self.lesson;
        let on_points = rules.grid().has_points();
        Lesson { name_it: name_it && on_points, plot_it: plot_it && on_points, ..self.lesson }
    }

    /// Why pupils will have nothing to hand in, if they will not.
    fn hand_in_warning(&self) -> Option<&'static str> {
        if self.practice.is_some() || self.lesson().is_handed_in() {
            None
        } else if self.lesson.rules.grid().has_points() {
            Some(say!("lesson-no-hand-in"))
        } else {
            Some(say!("lesson-no-hand-in-squares"))
        }
    }

    /// The practice that is set, or the one that goes on a battle's sheet.
    fn homework(&self) -> Result<Homework, String> {
        let grid = *self.lesson.rules.grid();
        let seed = self.lesson.seed.unwrap_or(Seed(0));
        Homework::new(grid, self.practice.unwrap_or(Length::Ten), seed)
            .and_then(|points| {
                self.lesson.weapon.map_or(Ok(points), |weapon| points.aiming(weapon))
            })
            .map_err(|cause| cause.to_string())
    }

    /// The code, and the link that does the same.
    fn for_class(&self) -> Result<(String, Link), String> {
        match (&self.problem, self.practice) {
            (Some(problem), _) => Err(say!("lesson-unplayable", cause = problem.to_string())),
            (None, _) if self.lesson.weapon != self.lesson.playable().weapon => {
                Err(say!("aim-unsuited").into())
            }
            (None, Some(_)) => self.homework().map(|homework| (homework.code(), homework.link())),
            (None, None) => Ok((self.lesson().code(), Link::new(Page::Play, self.lesson()))),
        }
    }

    fn link(&self) -> Link {
        let tab = TASKS
            .iter()
            .position(|&task| task == self.practice)
            .filter(|&tab| tab > 0)
            .map(|tab| tab + 1);
        Link { tab, step: self.is_projected.then_some(2), ..Link::new(Page::Lesson, self.lesson) }
    }
}

fn view(
    mut commands: Commands,
    gui: Res<Gui>,
    preferences: Res<Preferences>,
    platform: Res<Platform>,
    mut draft: ResMut<LessonDraft>,
    mut status: ResMut<Status>,
    mut address: ResMut<Address>,
) {
    let mut ui = gui.ui("lesson");
    let site = links::site(&preferences, &platform);
    address.set(draft.link());
    status.0 = draft
        .for_class()
        .map_or_else(|problem| problem, |(code, _)| say!("lesson-status", code = code));
    if draft.is_projected
        && let Ok((code, link)) = draft.for_class()
    {
        draft.is_projected = projector::show(&mut ui, &site, &code, &link);
        return;
    }
    let mut room = layout::centred(gui.room, vec2(1260.0, 2000.0));
    let result =
        if ui.is_portrait() { room.cut_bottom(290.0) } else { room.cut_right(room.width() * 0.4) };
    let form = widgets::card(&ui, room);
    widgets::scrolling(&mut ui, form, "lesson", |ui| {
        form::show(ui, &mut draft, platform.entropy())
    });

    let mut inside = widgets::card(&ui, result);
    let (code, link) = match draft.for_class() {
        Ok(for_class) => for_class,
        Err(problem) => {
            return caption::bold(&problem, 24.0)
                .centred()
                .colour(ui.palette().bad)
                .paint(&ui, inside);
        }
    };
    let row = ui.spacing().interact_size.y;
    let link = format!("{site}?{}", link.query());
    actions(
        &mut ui,
        &mut commands,
        inside.cut_bottom(2.0 * row.max(44.0) + layout::GAP),
        &mut draft,
        &code,
        &link,
    );
    if platform.site().is_none()
        && let Some(site) =
            pickers::site(&mut ui, inside.cut_bottom(row), &preferences.current.site)
    {
        commands.trigger(Prefer::Site(site));
    }
    let mut middle = layout::centred(inside, vec2(inside.width(), 220.0));
    let line = (middle.height() * 0.2).max(22.0);
    let palette = ui.palette();
    caption::plain(say!("lesson-how-to-join"), 22.0).centred().paint(&ui, middle.cut_top(line));
    let promise = if draft.practice.is_some() {
        say!("lesson-ends-in-hand-in")
    } else {
        say!("lesson-same-fleet")
    };
    caption::plain(promise, 18.0)
        .centred()
        .colour(palette.muted)
        .paint(&ui, middle.cut_bottom(line));
    caption::bold(&code, 68.0).centred().colour(palette.accent).paint(&ui, middle);
}

fn actions(
    ui: &mut Ui,
    commands: &mut Commands,
    room: Rect,
    draft: &mut LessonDraft,
    code: &str,
    link: &str,
) {
    let tiles: Vec<_> = layout::tiles(room, 2, 4).collect();
    draft.is_projected = ui.place(tiles[0], widgets::primary(ui, say!("lesson-project"))).clicked();
    if ui.place(tiles[1], Button::new(say!("lesson-copy-link"))).clicked() {
        ui.copy_text(link.to_owned());
        commands.trigger(links::copied(link, say!("lesson-link-copied", link = link)));
    }
    if ui.place(tiles[2], Button::new(say!("lesson-print"))).clicked() {
        print(commands, draft, code);
    }
    if ui.place(tiles[3], Button::new(say!("lesson-try"))).clicked() {
        if draft.practice.is_none() {
            commands.trigger(OpenPlacement::Battle(Setup::new(draft.lesson(), Rival::Bot)));
        } else if let Ok(homework) = draft.homework() {
            commands.trigger(SetHomework(homework));
        }
    }
}

/// Saves the pupils' sheet and its key.
fn print(commands: &mut Commands, draft: &LessonDraft, code: &str) {
    let sheet = match draft.homework() {
        Ok(homework) => Sheet::new(&draft.lesson.rules, &homework),
        Err(cause) => return commands.trigger(Notice::refusal(cause)),
    };
    let file = |name, page: String| (format!("battleship-{name}-{code}.html"), page.into_bytes());
    commands.trigger(SaveFiles(vec![
        file(say!("lesson-file-sheet"), sheet.html()),
        file(say!("lesson-file-key"), sheet.key_html()),
    ]));
}
