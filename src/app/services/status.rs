//! Where things stand, and what of that a screen reader has yet to be told.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::app::frame::Step;

/// How many of the latest remarks can be read again, and are known to have been made.
const REMEMBERED: usize = 8;
const STOPS: [char; 4] = ['.', '!', '?', '…'];

pub fn plugin(app: &mut App) {
    app.init_resource::<Status>().init_resource::<Speech>();
    app.add_systems(Update, tell_what_is_new.in_set(Step::Publish));
}

/// Where things stand, in sentences. Each screen writes it on every frame.
#[derive(Resource, Default)]
pub struct Status(pub String);

impl Status {
    /// Adds a sentence to the end.
    pub fn add(&mut self, sentence: &str) {
        let is_closed = self.0.is_empty() || self.0.ends_with(STOPS);
        self.0 = format!("{}{} {sentence}", self.0, if is_closed { "" } else { "." });
    }
}

/// What is said aloud. A sentence of the status is said when it appears, and not while it stays.
#[derive(Resource, Default)]
pub struct Speech {
    /// The remarks since the user last acted, each with a number of its own.
    log: VecDeque<(u64, String)>,
    count: u64,
    last_status: String,
    /// The latest of what [`Speech::say`] was given, which the status may come to repeat.
    told: VecDeque<String>,
    is_hushed: bool,
}

impl Speech {
    /// Says it now, even if it has been said before. The status will not repeat it.
    pub fn say(&mut self, text: String) {
        self.told.push_front(text.clone());
        self.told.truncate(REMEMBERED);
        self.answer(text);
    }

    /// Passes over this frame's status, which is changing faster than it could be read out.
    pub fn hush(&mut self) {
        self.is_hushed = true;
    }

    /// Empties the log, so that the next player cannot read it.
    pub fn move_on(&mut self) {
        self.log.clear();
    }

    /// Forgets what was said, because the device has been passed to the other player.
    pub fn change_listener(&mut self) {
        self.told.clear();
    }

    pub fn log(&self) -> impl Iterator<Item = &(u64, String)> {
        self.log.iter()
    }

    /// Says it, and leaves the status free to say the same.
    pub fn answer(&mut self, text: String) {
        self.count += 1;
        self.log.push_back((self.count, text));
        self.log.drain(..self.log.len().saturating_sub(REMEMBERED));
    }
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let mut last = ' ';
    let ends = move |next| STOPS.contains(&std::mem::replace(&mut last, next)) && next == ' ';
    text.split(ends).map(str::trim).filter(|sentence| !sentence.is_empty())
}

fn tell_what_is_new(status: Res<Status>, mut speech: ResMut<Speech>) {
    if std::mem::take(&mut speech.is_hushed) || speech.last_status == status.0 {
        return;
    }
    let last = std::mem::replace(&mut speech.last_status, status.0.clone());
    let is_old = |sentence: &str| {
        let mut said = speech.told.iter().chain([&last]).flat_map(|text| sentences(text));
        said.any(|said| said.trim_end_matches('.') == sentence.trim_end_matches('.'))
    };
    let new: Vec<_> = sentences(&status.0).filter(|sentence| !is_old(sentence)).collect();
    if !new.is_empty() {
        speech.answer(new.join(" "));
    }
}
