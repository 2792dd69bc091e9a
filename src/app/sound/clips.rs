//! What each sound is made of. Nothing is recorded, so there is nothing to download.

use std::sync::OnceLock;

use super::Sound;
use super::synth::{Mix, Part};

const PURE: &[f32] = &[1.0];
/// A small loudspeaker cannot play a low note, but it can play that note's harmonics.
const DRUM: &[f32] = &[1.0, 0.6, 0.3];
const BELL: &[f32] = &[1.0, 0.25, 0.0, 0.08];
const BRASS: &[f32] = &[1.0, 0.55, 0.35, 0.2, 0.1];

const C5: f32 = 523.25;
const E5: f32 = 659.26;
const G5: f32 = 783.99;
const C6: f32 = 1046.5;

impl Sound {
    /// Each is made when it is first heard.
    pub fn clip(self) -> &'static [f32] {
        static MADE: [OnceLock<Vec<f32>>; 6] = [const { OnceLock::new() }; 6];
        MADE[self as usize].get_or_init(|| match self {
            Self::Shot => shot().with_peak(0.25),
            Self::Splash => splash().with_peak(0.25),
            Self::Hit => blast().with_peak(0.5),
            Self::Sinking => sinking().with_peak(0.55),
            Self::Right => chime().with_peak(0.25),
            Self::Victory => fanfare().with_peak(0.4),
        })
    }
}

fn struck(start: f32, length: f32, gain: f32) -> Part {
    Part { start, attack: 0.004, length, gain }
}

fn swelling(start: f32, length: f32, gain: f32) -> Part {
    Part { start, attack: length / 5.0, length, gain }
}

/// A thump, and the shell's falling whistle.
fn shot() -> Mix {
    Mix::default()
        .tone(struck(0.0, 0.18, 0.9), (220.0, 70.0), DRUM)
        .noise(struck(0.0, 0.12, 1.2), (3500.0, 600.0))
        .tone(swelling(0.06, 0.6, 0.3), (1700.0, 750.0), PURE)
}

/// A plop, spray, and two drops.
fn splash() -> Mix {
    Mix::default()
        .tone(struck(0.0, 0.11, 0.9), (260.0, 900.0), PURE)
        .noise(Part { attack: 0.04, ..struck(0.01, 0.55, 1.1) }, (7000.0, 1800.0))
        .tone(struck(0.19, 0.06, 0.25), (900.0, 1700.0), PURE)
        .tone(struck(0.29, 0.06, 0.15), (1200.0, 2100.0), PURE)
}

/// A crack that dulls into a rumble.
fn blast() -> Mix {
    Mix::default()
        .noise(struck(0.0, 0.08, 0.8), (6000.0, 2000.0))
        .noise(struck(0.0, 0.8, 2.0), (1300.0, 90.0))
        .tone(struck(0.0, 0.45, 0.7), (130.0, 45.0), DRUM)
}

/// Two blasts, a groan going down, and bubbles coming up.
fn sinking() -> Mix {
    let wreck = blast().noise(struck(0.16, 1.3, 1.6), (800.0, 60.0)).tone(
        swelling(0.2, 1.5, 0.55),
        (230.0, 60.0),
        BRASS,
    );
    let bubbles =
        [(0.7, 380.0), (0.83, 520.0), (0.93, 440.0), (1.08, 660.0), (1.2, 560.0), (1.36, 780.0)];
    bubbles.into_iter().fold(wreck, |mix, (start, pitch)| {
        mix.tone(struck(start, 0.09, 0.3), (pitch, pitch * 1.9), PURE)
    })
}

/// Two notes, rising.
fn chime() -> Mix {
    Mix::default().tone(struck(0.0, 0.25, 0.8), (G5, G5), BELL).tone(
        struck(0.09, 0.45, 1.0),
        (C6, C6),
        BELL,
    )
}

/// Up a major chord, and then all of it.
fn fanfare() -> Mix {
    let run =
        [(0.0, C5), (0.13, E5), (0.26, G5), (0.39, C6), (0.62, G5)].map(|note| (note, 0.34, 1.0));
    let chord = [C5 / 2.0, C5, E5, G5, C6].map(|pitch| ((0.76, pitch), 1.4, 0.45));
    run.into_iter().chain(chord).fold(Mix::default(), |mix, ((start, pitch), length, gain)| {
        mix.tone(Part { start, attack: 0.015, length, gain }, (pitch, pitch), BRASS)
    })
}
