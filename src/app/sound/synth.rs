//! The few instruments that the sounds are made with.

use std::f32::consts::TAU;

use rand::RngExt;

use crate::app::platform::SAMPLE_RATE;
use crate::rules::Seed;

const RATE: f32 = SAMPLE_RATE as f32;

/// Where a part lies in its sound, in seconds, and how loud it is.
#[derive(Clone, Copy)]
pub struct Part {
    pub start: f32,
    /// The time that it takes to swell. For the rest of its length it dies away.
    pub attack: f32,
    pub length: f32,
    pub gain: f32,
}

/// A pitch or a cut-off in hertz, at the start of a part and at its end.
pub type Glide = (f32, f32);

/// Parts that sound together.
#[derive(Default)]
pub struct Mix(Vec<f32>);

impl Mix {
    /// A note, with the strength of each of its harmonics.
    pub fn tone(self, part: Part, pitch: Glide, harmonics: &[f32]) -> Self {
        let mut turn = 0.0;
        self.add(part, pitch, |hertz| {
            turn = (turn + hertz / RATE).fract();
            let waves = (1..).zip(harmonics);
            waves.map(|(nth, strength)| strength * (TAU * turn * nth as f32).sin()).sum()
        })
    }

    /// Noise with what is above the cut-off taken out: a hiss when that is high, a rumble when it is low.
    pub fn noise(self, part: Part, cut_off: Glide) -> Self {
        let mut rng = Seed(self.0.len() as u64).rng();
        let mut stages = [0.0; 2];
        self.add(part, cut_off, |hertz| {
            let pull = 1.0 - (-TAU * hertz / RATE).exp();
            stages[0] += pull * (rng.random_range(-1.0..1.0_f32) - stages[0]);
            stages[1] += pull * (stages[0] - stages[1]);
            // A narrow band has less of the noise's power, and this gives it back.
            stages[1] / pull.sqrt()
        })
    }

    fn add(mut self, part: Part, (from, to): Glide, mut wave: impl FnMut(f32) -> f32) -> Self {
        let first = (part.start * RATE) as usize;
        let count = (part.length * RATE) as usize;
        self.0.resize(self.0.len().max(first + count), 0.0);
        for (index, sample) in self.0[first..first + count].iter_mut().enumerate() {
            let progress = index as f32 / count as f32;
            // It starts and ends at nothing, or it would click.
            let level = (index as f32 / RATE / part.attack).min(1.0) * (1.0 - progress).powi(3);
            *sample += part.gain * level * wave(from * (to / from).powf(progress));
        }
        self
    }

    /// The samples, scaled so that the loudest is `peak`.
    pub fn with_peak(self, peak: f32) -> Vec<f32> {
        let loudest = self.0.iter().fold(f32::EPSILON, |loudest, sample| sample.abs().max(loudest));
        self.0.iter().map(|sample| sample * peak / loudest).collect()
    }
}
