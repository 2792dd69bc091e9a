//! Runs the game with no window, and uses it as a person would.

use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::egui::epaint::{ClippedShape, TextShape};
use bevy_egui::egui::{self, Event, Key, Modifiers, PointerButton, Pos2, Rect, TouchPhase};
use bevy_egui::{EguiFullOutput, EguiInput, EguiPostUpdateSet, EguiPreUpdateSet};

use super::host::{Disk, Machine};
use crate::app::board::shells::Shells;
use crate::app::board::{Boards, Geometry, Scene, SceneShip, ShipsOnBoards};
use crate::app::frame::Screen;
use crate::app::gameplay::battle::CurrentBattle;
use crate::app::gameplay::playback::Replay;
use crate::app::launch::{self, probe};
use crate::app::platform::jobs::Job;
use crate::app::platform::{Arrival, Platform};
use crate::app::services::links::{Open, Opening, Visit};
use crate::app::services::status::Status;
use crate::app::ui::gui::Gui;
use crate::app::ui::pacing::InputQueue;
use crate::play::{Battle, Link, Seat};
use crate::rules::{Cell, Point};

/// The boards of a battle, in the order that they are drawn.
pub const ENEMY: usize = 0;
pub const OWN: usize = 1;
const FRAME: Duration = Duration::from_millis(100);

/// What has come out of the frames: the last one's text, and whatever was last copied.
#[derive(Resource, Default)]
struct LastFrame {
    texts: Vec<(String, Rect)>,
    shapes: Vec<ClippedShape>,
    copied: String,
}

fn begin_pass(
    gui: Res<Gui>,
    window: Single<&Window>,
    mut input: Single<&mut EguiInput>,
    time: Res<Time<Real>>,
) {
    let size = egui::vec2(window.width(), window.height()) / gui.ctx.zoom_factor();
    let (screen_rect, time) =
        (Some(Rect::from_min_size(Pos2::ZERO, size)), Some(time.elapsed_secs_f64()));
    gui.ctx.begin_pass(egui::RawInput { screen_rect, time, ..input.take() });
}

fn end_pass(gui: Res<Gui>, mut kept: ResMut<LastFrame>, mut full: Single<&mut EguiFullOutput>) {
    let mut output = gui.ctx.end_pass();
    output.textures_delta.clear();
    kept.texts = probe::texts(&output.shapes);
    for command in output.platform_output.commands.drain(..) {
        if let egui::OutputCommand::CopyText(text) = command {
            kept.copied = text;
        }
    }
    kept.shapes = output.shapes.clone();
    full.0 = Some(output);
}

pub struct Driver {
    pub app: App,
    pub machine: Machine,
    /// While set, jobs start and never finish.
    pub stalled: bool,
    /// While set, shells take their time. Otherwise they have landed by the end of each action.
    pub watches_shells: bool,
}

impl Driver {
    pub fn open(query: &str) -> Self {
        Self::open_on(&Disk::default(), query)
    }

    pub fn open_on(disk: &Disk, query: &str) -> Self {
        Self::start(disk, Open::link(query))
    }

    pub fn reload_on(disk: &Disk, query: &str) -> Self {
        Self::start(disk, Open { address: query.into(), is_reload: true })
    }

    fn start(disk: &Disk, open: Open) -> Self {
        let (mut app, machine) = (App::new(), Machine::with(disk));
        app.add_plugins((
            TaskPoolPlugin::default(),
            bevy::time::TimePlugin,
            AssetPlugin::default(),
            bevy::state::app::StatesPlugin,
        ))
        .init_asset::<Mesh>()
        .init_asset::<ColorMaterial>()
        .add_message::<bevy::window::RequestRedraw>()
        .init_resource::<LastFrame>()
        .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
        .insert_resource(Platform(Box::new(machine.clone())))
        .insert_resource(Opening(open))
        .add_plugins(launch::game)
        .add_systems(PreUpdate, begin_pass.in_set(EguiPreUpdateSet::BeginPass))
        .add_systems(PostUpdate, end_pass.in_set(EguiPostUpdateSet::EndPass));
        app.world_mut().spawn((
            Window { resolution: (1280, 720).into(), ..default() },
            EguiInput::default(),
            EguiFullOutput::default(),
        ));
        let mut driver = Self { app, machine, stalled: false, watches_shells: false };
        driver.settle();
        driver
    }

    /// Opens a link to a battle, and starts it from the first layout.
    pub fn battle_of(query: &str) -> Self {
        let mut driver = Self::open(query);
        if driver.shows("Who is playing?") {
            driver.click("OK");
        }
        driver.click("Start");
        driver
    }

    /// Runs frames until the input has been used, the jobs are done and the layout has come to rest.
    pub fn settle(&mut self) {
        let mut quiet = 0;
        while quiet < 3 {
            self.app.update();
            let worked = !self.stalled && self.machine.finish_jobs(Job::run);
            let hurried = !self.watches_shells && self.hurry_shells();
            quiet = if worked || hurried || self.has_input() { 0 } else { quiet + 1 };
        }
    }

    /// Says whether there were any. A race that is playing fires more for as long as frames run.
    fn hurry_shells(&mut self) -> bool {
        let world = self.app.world_mut();
        let is_playing =
            world.get_resource::<Replay>().is_some_and(|replay| replay.playback.is_playing());
        let is_racing = is_playing && *world.resource::<State<Screen>>() != Screen::Battle;
        if is_racing || world.resource::<Shells>().board_to_watch().is_none() {
            return false;
        }
        world.resource_mut::<Shells>().hurry();
        true
    }

    pub fn has_input(&self) -> bool {
        self.app.world().resource::<InputQueue>().has_more()
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds / FRAME.as_secs_f32()).round() as u32).for_each(|_| self.app.update());
    }

    pub fn post(&mut self, events: impl IntoIterator<Item = Event>) {
        let world = self.app.world_mut();
        world.query::<&mut EguiInput>().single_mut(world).unwrap().events.extend(events);
    }

    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.post(events);
        self.settle();
    }

    /// Goes where the link leads, as a button of the game would.
    pub fn visit(&mut self, query: &str) {
        self.app.world_mut().trigger(Visit(Link::read(query).0));
        self.settle();
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let world = self.app.world_mut();
        world.query::<&mut Window>().single_mut(world).unwrap().resolution.set(width, height);
        self.settle();
    }

    pub fn drop_file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.machine.inbox.post(Arrival::File { name: name.into(), bytes: bytes.into() });
        self.settle();
    }

    pub fn tap(&mut self, at: Pos2) {
        self.send([Event::PointerMoved(at), button(at, true), button(at, false)]);
    }

    /// Clicks the topmost text that is exactly `label`.
    pub fn click(&mut self, label: &str) {
        self.tap(self.find(label));
    }

    /// Clicks each in turn, slowly enough that no two make a double click.
    pub fn clicks(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
            self.wait(0.3);
        }
    }

    /// A tap of a finger, as the window reports one.
    pub fn finger(&mut self, at: Pos2) {
        self.send([touch(at, TouchPhase::Start), Event::PointerMoved(at), button(at, true)]);
        self.send([touch(at, TouchPhase::End), button(at, false), Event::PointerGone]);
    }

    /// Presses the keypad's keys, and not the numbers on an axis.
    pub fn tap_keys(&mut self, keys: &str) {
        for key in keys.chars().map(String::from) {
            let is_key = |(text, rect): &&(String, Rect)| {
                *text == key
                    && self.boards().all(|(_, board)| !board.paper.contains(rect.center()))
                    && rect.top() < self.find("⌫").y + 30.0
            };
            self.tap(self.texts().iter().find(is_key).unwrap().1.center());
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.send([Event::Paste(text.into())]);
    }

    pub fn copied(&self) -> String {
        self.app.world().resource::<LastFrame>().copied.clone()
    }

    pub fn address(&self) -> String {
        self.machine.log().address.clone()
    }

    pub fn reloaded(&self) -> Self {
        Self::reload_on(&self.machine.disk, &self.address())
    }

    /// The ships that are entities on that board.
    pub fn ships(&mut self, board: usize) -> Vec<SceneShip> {
        let id = self.app.world().resource::<Boards>().iter().nth(board).unwrap().id;
        self.app.world_mut().run_system_once(move |ships: ShipsOnBoards| ships.on(id)).unwrap()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&C>().iter(self.app.world()).count()
    }

    pub fn at_point(&self, board: usize, point: Point) -> Pos2 {
        self.at(board, self.scene(board).grid.cell_at_point(point).unwrap())
    }

    /// Presses Tab until the control with that label has the focus.
    pub fn tab_to(&mut self, label: &str) {
        for _ in 0..60 {
            let ctx = &self.app.world().resource::<Gui>().ctx;
            let focused =
                ctx.memory(|memory| memory.focused()).and_then(|id| ctx.read_response(id));
            if focused.is_some_and(|focused| focused.rect.contains(self.find(label))) {
                return;
            }
            self.key(Key::Tab);
        }
        panic!("Tab never reaches {label}");
    }

    pub fn key(&mut self, key: Key) {
        self.send(keystroke(key));
    }

    pub fn write(&mut self, text: &str) {
        self.send(text.chars().map(|letter| Event::Text(letter.into())));
    }

    pub fn enter(&mut self, text: &str) {
        self.write(text);
        self.key(Key::Enter);
    }

    /// Fires at the cell, and does whatever exercises go with the turn.
    pub fn take_turn(&mut self, cell: Cell) {
        if self.battle().lesson().name_it {
            self.tap(self.at(ENEMY, cell));
        }
        self.enter(&self.scene(ENEMY).grid.label(cell));
        if let crate::play::Phase::Plot(called) = self.battle().phase() {
            self.tap(self.at(OWN, called));
        }
    }

    /// Fires at each cell of the hidden fleet.
    pub fn win(&mut self) {
        let fleet = *self.battle().yours().fleet();
        let grid = fleet.rules().grid();
        for cell in fleet.layout().iter().flat_map(|ship| ship.cells(grid)) {
            if self.battle().yours().seen().check(cell).is_ok() {
                self.take_turn(cell);
            }
        }
    }

    pub fn texts(&self) -> &[(String, Rect)] {
        &self.app.world().resource::<LastFrame>().texts
    }

    /// Each piece of text, and what it is clipped to.
    pub fn text_shapes(&self) -> Vec<(&TextShape, Rect)> {
        probe::text_shapes(&self.app.world().resource::<LastFrame>().shapes)
    }

    pub fn find(&self, label: &str) -> Pos2 {
        let found = self.texts().iter().rfind(|(text, _)| text == label);
        found.unwrap_or_else(|| panic!("{label:?} is not among {:?}", self.texts())).1.center()
    }

    pub fn shows(&self, part: &str) -> bool {
        self.texts().iter().any(|(text, _)| text.contains(part))
    }

    pub fn status(&self) -> &str {
        &self.app.world().resource::<Status>().0
    }

    pub fn screen(&self) -> Screen {
        *self.app.world().resource::<State<Screen>>().get()
    }

    pub fn boards(&self) -> impl Iterator<Item = (&Scene, &Geometry)> {
        self.app.world().resource::<Boards>().iter().map(|board| (&board.scene, &board.geometry))
    }

    pub fn scene(&self, board: usize) -> &Scene {
        self.boards().nth(board).unwrap().0
    }

    pub fn at(&self, board: usize, cell: Cell) -> Pos2 {
        self.boards().nth(board).unwrap().1.centre(cell)
    }

    pub fn battle(&self) -> &Battle {
        self.app.world().resource::<CurrentBattle>()
    }

    /// How many shots each side has fired, the player first.
    pub fn turns(&self) -> (usize, usize) {
        Seat::BOTH.map(|seat| self.battle().game(seat).shots().len()).into()
    }
}

pub fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

pub fn key_event(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE }
}

pub fn keystroke(key: Key) -> [Event; 2] {
    [key_event(key, true), key_event(key, false)]
}

pub fn touch(pos: Pos2, phase: TouchPhase) -> Event {
    Event::Touch {
        device_id: egui::TouchDeviceId(0),
        id: egui::TouchId(0),
        phase,
        pos,
        force: None,
    }
}
