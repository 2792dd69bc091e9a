//! The desktop: threads, dialogs and the user's data folder.

mod announcer;
mod clipboard;
mod dialogs;
mod folder;
mod fonts;
mod reader;
mod speaker;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{FileDragAndDrop, MonitorSelection, WindowFocused, WindowMode};
use bevy::winit::WINIT_WINDOWS;

use self::folder::Folder;
use self::speaker::Speaker;
use super::jobs::{Answer, Failure, Job};
use super::{Arrival, FontFile, Host, Inbox, Platform};
use crate::app::frame::Step;
use crate::play::Storage;
use crate::program::{Program, ProgramSpec};
use crate::words::Language;

/// A student's program that the command line has named. It must be in place before the plugin.
#[derive(Resource)]
pub struct OpponentProgram(pub ProgramSpec);

pub fn plugin(app: &mut App) {
    let program = app.world_mut().remove_resource::<OpponentProgram>();
    let desktop = Desktop {
        program: program.map(|spec| Arc::new(Mutex::new(Program::new(spec.0)))),
        inbox: Inbox::default(),
        speaker: Speaker::default(),
        workers: std::thread::available_parallelism().map_or(2, usize::from).max(2),
        probe: std::env::var_os("BATTLESHIP_PROBE").map(PathBuf::from),
    };
    app.insert_resource(Platform(Box::new(desktop)))
        .add_plugins((clipboard::plugin, reader::plugin));
    app.add_systems(
        Update,
        (read_dropped_files, watch_full_screen, watch_focus).before(Step::Receive),
    );
}

struct Desktop {
    program: Option<Arc<Mutex<Program>>>,
    inbox: Inbox,
    speaker: Speaker,
    workers: usize,
    probe: Option<PathBuf>,
}

/// Works on a new thread, which speaks the language of this one.
fn in_background(inbox: &Inbox, work: impl FnOnce(&Inbox) + Send + 'static) {
    let inbox = inbox.clone();
    let language = Language::current();
    std::thread::spawn(move || language.during(|| work(&inbox)));
}

impl Host for Desktop {
    fn storage(&self) -> Box<dyn Storage> {
        Box::new(Folder::of_user())
    }

    fn inbox(&self) -> &Inbox {
        &self.inbox
    }

    fn workers(&self) -> usize {
        self.workers
    }

    fn start_job(&self, ticket: u32, job: &Job) {
        let job = job.clone();
        let program = self.program.clone();
        in_background(&self.inbox, move |inbox| {
            // A job that was never answered would be waited for, and hold its worker, for ever.
            let answer = std::panic::catch_unwind(|| run(&job, program.as_deref()))
                .unwrap_or_else(|_| Answer::Failed(Failure::Internal("panic".into())));
            inbox.post(Arrival::Answer { ticket, answer });
        });
    }

    fn pick_files(&self) {
        let dialog = dialogs::over_the_window();
        in_background(&self.inbox, move |inbox| dialogs::open(dialog, inbox));
    }

    fn save_files(&self, files: Vec<(String, Vec<u8>)>) {
        let dialog = dialogs::over_the_window();
        in_background(&self.inbox, move |inbox| dialogs::save(dialog, &files, inbox));
    }

    fn set_fullscreen(&self, window: &mut Window, on: bool) {
        let fullscreen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
        window.mode = if on { fullscreen } else { WindowMode::Windowed };
    }

    fn allow_sound(&self, on: bool) {
        if !on {
            self.speaker.hush();
        }
    }

    fn play(&self, clip: &'static [f32], delay: f32) {
        self.speaker.play(clip, delay);
    }

    fn languages(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    fn font_with(&self, letter: char) -> Option<FontFile> {
        fonts::with(letter)
    }

    fn entropy(&self) -> u64 {
        RandomState::new().hash_one(self.now())
    }

    fn is_probed(&self) -> bool {
        self.probe.is_some()
    }

    fn report(&self, json: &str) {
        if let Some(path) = &self.probe
            && let Err(cause) = crate::record::write_atomically(path, json.as_bytes())
        {
            error!("cannot write {}: {cause}", path.display());
        }
    }
}

fn run(job: &Job, program: Option<&Mutex<Program>>) -> Answer {
    let (Job::AskProgram { name, seen, seed }, Some(program)) = (job, program) else {
        return job.run();
    };
    let mut program = program.lock().unwrap_or_else(PoisonError::into_inner);
    match program.spec().is_called(name).then(|| program.decide(seen, *seed)) {
        Some(Ok(decision)) => Answer::Decision(decision),
        Some(Err(cause)) => Answer::Failed(Failure::Program(cause.to_string())),
        None => job.run(),
    }
}

/// Bevy does not hear of it when the system changes this, as the green button of macOS does.
fn watch_full_screen(
    platform: Res<Platform>,
    mut was_full: Local<bool>,
    _main_thread: NonSendMarker,
) {
    let is_full = WINIT_WINDOWS
        .with_borrow(|all| all.windows.values().any(|window| window.fullscreen().is_some()));
    if std::mem::replace(&mut *was_full, is_full) != is_full {
        platform.inbox().post(Arrival::FullScreen(is_full));
    }
}

/// The user may be coming back from another window of the game.
fn watch_focus(mut changes: MessageReader<WindowFocused>, platform: Res<Platform>) {
    if changes.read().last().is_some_and(|change| change.focused) {
        platform.inbox().post(Arrival::StorageChanged);
    }
}

fn read_dropped_files(mut drops: MessageReader<FileDragAndDrop>, platform: Res<Platform>) {
    let mut paths = Vec::new();
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            paths.push(path_buf.clone());
        }
    }
    if !paths.is_empty() {
        in_background(platform.inbox(), move |inbox| dialogs::read_all(&paths, inbox));
    }
}
