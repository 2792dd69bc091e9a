//! Sound. It listens to the outcomes of battles and replays, and knows no screen.

mod clips;
mod synth;

use bevy::prelude::*;

use super::frame::Step;
use super::outcomes::{RightAnswer, ShellLanded, ShellLaunched, ShipSunk, Victory};
use super::platform::Platform;
use super::services::preferences::Preferences;
use crate::play::Switch;
use crate::rules::Outcome;

/// The fanfare waits for the last ship's blast to pass.
const BEFORE_VICTORY: f32 = 0.5;
/// After a shorter flight, the shot and its landing would be heard as one.
const SHORTEST_FLIGHT: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Cues>();
    app.add_observer(on_launch).add_observer(on_landing).add_observer(on_sunk);
    app.add_observer(on_right).add_observer(on_victory);
    app.add_systems(Update, (follow_switch, play).chain().in_set(Step::Publish));
}

/// The clips are listed with the most important first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Victory,
    Right,
    Sinking,
    Hit,
    Splash,
    Shot,
}

impl Sound {
    /// Whether this is left out if `other` starts so many seconds before or after it. That keeps a
    /// fast race from becoming noise, and what is left of it is the news.
    fn yields_to(self, other: Self, apart: f32) -> bool {
        use Sound::*;
        let (room, rivals): (f32, &[Self]) = match self {
            Victory => (2.0, &[Victory]),
            Right => (0.1, &[Right]),
            Sinking => (0.75, &[Sinking]),
            Hit => (0.45, &[Sinking, Hit]),
            Splash => (0.6, &[Sinking, Hit, Splash]),
            Shot => (0.6, &[Shot]),
        };
        apart < room && rivals.contains(&other)
    }
}

/// The sounds that this frame's outcomes call for, each with the seconds until it is due.
#[derive(Resource, Default)]
struct Cues(Vec<(Sound, f32)>);

fn on_launch(launched: On<ShellLaunched>, mut cues: ResMut<Cues>) {
    if launched.flight >= SHORTEST_FLIGHT {
        cues.0.push((Sound::Shot, 0.0));
    }
}

fn on_landing(landed: On<ShellLanded>, mut cues: ResMut<Cues>) {
    let sound = if landed.shot.outcome == Outcome::Miss { Sound::Splash } else { Sound::Hit };
    cues.0.push((sound, 0.0));
}

fn on_sunk(_: On<ShipSunk>, mut cues: ResMut<Cues>) {
    cues.0.push((Sound::Sinking, 0.0));
}

fn on_right(_: On<RightAnswer>, mut cues: ResMut<Cues>) {
    cues.0.push((Sound::Right, 0.0));
}

fn on_victory(_: On<Victory>, mut cues: ResMut<Cues>) {
    cues.0.push((Sound::Victory, BEFORE_VICTORY));
}

fn follow_switch(preferences: Res<Preferences>, platform: Res<Platform>, mut was_on: Local<bool>) {
    let is_on = preferences.is_on(Switch::Sound);
    if std::mem::replace(&mut *was_on, is_on) != is_on {
        platform.allow_sound(is_on);
    }
}

/// The host keeps the time, so that the window need not stay awake for a sound.
fn play(
    mut cues: ResMut<Cues>,
    preferences: Res<Preferences>,
    platform: Res<Platform>,
    time: Res<Time<Real>>,
    mut recent: Local<Vec<(Sound, f64)>>,
) {
    let now = time.elapsed_secs_f64();
    recent.retain(|&(_, start)| start > now - 5.0);
    cues.0.sort_by_key(|&(sound, _)| sound);
    for (sound, delay) in cues.0.drain(..).filter(|_| preferences.is_on(Switch::Sound)) {
        let start = now + f64::from(delay);
        let crowds =
            |&(other, then): &(Sound, f64)| sound.yields_to(other, (start - then).abs() as f32);
        if !recent.iter().any(crowds) {
            recent.push((sound, start));
            platform.play(sound.clip(), delay);
        }
    }
}
