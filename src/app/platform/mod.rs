//! Files, storage, clocks and threads: everything that differs between the desktop and the browser.

pub mod access;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
#[cfg(target_arch = "wasm32")]
pub mod web;

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use bevy_egui::egui::accesskit::ActionRequest;

use self::jobs::{Answer, Job};
use super::frame::Step;
pub(crate) use crate::jobs;
use crate::play::{Stamp, Storage};
use crate::rules::Seed;

/// The samples in a second of sound.
pub const SAMPLE_RATE: u32 = 24_000;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, connect_inbox).add_systems(Update, deliver.in_set(Step::Receive));
}

/// What the game asks of the machine that it runs on. Nothing here waits: whatever takes time
/// comes back as an [`Arrival`].
pub trait Host: Send + Sync {
    /// Where saves live.
    fn storage(&self) -> Box<dyn Storage>;
    /// Where arrivals are posted.
    fn inbox(&self) -> &Inbox;
    /// How many jobs can run at once.
    fn workers(&self) -> usize;
    /// Starts a job, which is answered with [`Arrival::Answer`] under the same ticket.
    fn start_job(&self, ticket: u32, job: &Job);
    /// Asks the user for files, each of which comes as [`Arrival::File`].
    fn pick_files(&self);
    /// Hands files to the user, as (name, contents). The outcome comes as a notice.
    fn save_files(&self, files: Vec<(String, Vec<u8>)>);
    /// Says which web page stands for the screen when the user prints it. With none, it is empty.
    fn set_printable(&self, _page: &str) {}
    /// Prints that page, or hands it over as a file to print from a browser.
    fn print(&self, name: String, page: String) {
        self.save_files(vec![(name, page.into_bytes())]);
    }
    /// Enters or leaves full screen.
    fn set_fullscreen(&self, window: &mut Window, on: bool);
    /// Says whether there may be sound. Forbidding it stops what is playing or waiting to.
    fn allow_sound(&self, on: bool);
    /// Plays mono samples after that many seconds. With no device, nothing happens.
    fn play(&self, clip: &'static [f32], delay: f32);
    /// Milliseconds since 1970.
    fn now(&self) -> u64 {
        let elapsed = web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH);
        elapsed.map_or(0, |elapsed| elapsed.as_millis() as u64)
    }
    /// A number that differs from call to call and from run to run.
    fn entropy(&self) -> u64;
    /// Whether the system asks for reduced motion.
    fn prefers_stillness(&self) -> bool {
        false
    }
    /// Whether the main pointer is a finger.
    fn prefers_touch(&self) -> bool {
        false
    }
    /// The user's languages as tags such as `fr-CA`, the favourite first.
    fn languages(&self) -> Vec<String>;
    /// One of the device's font files that has this letter, where those can be read.
    fn font_with(&self, _letter: char) -> Option<FontFile> {
        None
    }
    /// A letter as the device draws it, where its font files cannot be read.
    fn draw_text(&self, _text: &str) -> Option<Drawing> {
        None
    }
    /// Tells whatever surrounds the game which language it is speaking.
    fn set_language(&self, _tag: &str) {}
    /// The page's own address without its query, if others can open it.
    fn site(&self) -> Option<String> {
        None
    }
    /// Writes the query into the address bar, so that a reload returns to the same place. A new
    /// page goes on top of the last, so that the browser's Back returns to that.
    fn set_address(&self, _query: &str, _is_new_page: bool) {}
    /// Whether a test driver wants [`Host::report`] after each frame.
    fn is_probed(&self) -> bool {
        false
    }
    /// Gives a test driver the frame's text and boards with their positions, as JSON.
    fn report(&self, _json: &str) {}
}

#[derive(Clone)]
pub struct FontFile {
    pub name: String,
    pub bytes: &'static [u8],
    /// Which of the file's faces it is.
    pub index: u32,
}

/// A letter on a square of pixels.
pub struct Drawing {
    /// Row by row.
    pub ink: Vec<bool>,
    /// How many pixels further on the next letter starts.
    pub advance: usize,
}

impl Drawing {
    /// The size of the type, the side of the square, and the column and the row at which the letter
    /// starts. An accent is drawn to the left of that.
    pub const EM: usize = 64;
    pub const SIDE: usize = 128;
    pub const ORIGIN: usize = 40;
    pub const BASELINE: usize = 88;

    pub fn blank(advance: usize) -> Self {
        Self { ink: vec![false; Self::SIDE * Self::SIDE], advance }
    }
}

/// The machine that the game runs on.
#[derive(Resource, Deref)]
pub struct Platform(pub Box<dyn Host>);

impl Platform {
    pub fn stamp(&self) -> Stamp {
        Stamp { millis: self.now(), unique: self.entropy() }
    }

    /// A seed for a new game, short enough to read out.
    pub fn fresh_seed(&self) -> Seed {
        Seed(self.entropy() % 1_000_000)
    }
}

/// Something that has come in from outside the frame.
#[derive(Event, Clone, Debug)]
pub enum Arrival {
    /// A job is done.
    Answer { ticket: u32, answer: Answer },
    /// A file was picked or dropped. One from a folder is named by its path from there, with slashes.
    File { name: String, bytes: Vec<u8> },
    /// The browser's Back or Forward has led to this address.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
    Address(String),
    /// The window has entered or left full screen, perhaps by the user's own doing.
    FullScreen(bool),
    /// Another window or tab may have changed the saves.
    StorageChanged,
    /// Something went well, and the user should know.
    Notice(String),
    /// A file was picked or dropped, but could not be read.
    UnreadableFile { name: String, cause: String },
    /// Something went wrong, and the user must know.
    #[cfg(not(target_arch = "wasm32"))]
    Problem(String),
}

/// Collects arrivals from any thread or callback, and wakes the sleeping window for them.
#[derive(Clone, Default)]
pub struct Inbox {
    arrivals: Arc<Mutex<Vec<Arrival>>>,
    requests: Arc<Mutex<Vec<ActionRequest>>>,
    waker: Arc<OnceLock<EventLoopProxy<WinitUserEvent>>>,
}

impl Inbox {
    pub fn post(&self, arrival: Arrival) {
        self.post_all(vec![arrival]);
    }

    /// They arrive in one frame, so a class is stored once for all of its new files.
    pub fn post_all(&self, arrivals: Vec<Arrival>) {
        self.arrivals.lock().unwrap_or_else(PoisonError::into_inner).extend(arrivals);
        self.wake();
    }

    /// A screen reader wants a control pressed, focused or filled in. This is input, so it is
    /// taken with the keys, earlier in the frame than an [`Arrival`].
    pub fn post_request(&self, request: ActionRequest) {
        self.requests.lock().unwrap_or_else(PoisonError::into_inner).push(request);
        self.wake();
    }

    pub fn take_requests(&self) -> Vec<ActionRequest> {
        std::mem::take(&mut self.requests.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Makes the window draw a frame.
    pub fn wake(&self) {
        if let Some(waker) = self.waker.get() {
            // This fails only once the window has closed.
            waker.send_event(WinitUserEvent::WakeUp).ok();
        }
    }
}

fn connect_inbox(platform: Res<Platform>, proxy: Option<Res<EventLoopProxyWrapper>>) {
    if let Some(proxy) = proxy {
        platform.inbox().waker.get_or_init(|| (**proxy).clone());
    }
}

fn deliver(
    mut commands: Commands,
    platform: Res<Platform>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let mut arrivals = platform.inbox().arrivals.lock().unwrap_or_else(PoisonError::into_inner);
    // What arrives is applied after this frame's layout, so it takes one more frame to be seen.
    redraw.write_batch(arrivals.first().map(|_| RequestRedraw));
    arrivals.drain(..).for_each(|arrival| commands.trigger(arrival));
}
