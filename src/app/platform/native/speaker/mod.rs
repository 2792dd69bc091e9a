//! The loudspeaker. Its device is open only while there is something to hear, and on a thread of its
//! own, so one that is missing or slow holds nothing up.

mod device;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::app::platform::SAMPLE_RATE;

/// How long the device stays open after the last sound, in case of another.
const LINGER: Duration = Duration::from_secs(5);

#[derive(Clone, Default)]
pub struct Speaker(Arc<Mutex<Mixer>>);

#[derive(Default)]
struct Mixer {
    voices: Vec<Voice>,
    has_thread: bool,
}

struct Voice {
    clip: &'static [f32],
    /// The next sample, which is negative while the voice waits.
    next: isize,
    /// By the clock, since with no device nothing moves `next` on.
    expires: Instant,
}

impl Speaker {
    pub fn play(&self, clip: &'static [f32], delay: f32) {
        let mut mixer = self.mixer();
        mixer.add(clip, delay);
        if !std::mem::replace(&mut mixer.has_thread, true) {
            let speaker = self.clone();
            std::thread::spawn(move || speaker.keep_open());
        }
    }

    pub fn hush(&self) {
        self.mixer().voices.clear();
    }

    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn keep_open(&self) {
        let source = self.clone();
        let _device = device::open(move |samples| source.mixer().fill(samples));
        loop {
            std::thread::sleep(LINGER / 2);
            let mut mixer = self.mixer();
            mixer.drop_expired();
            if mixer.voices.is_empty() {
                mixer.has_thread = false;
                return;
            }
        }
    }
}

impl Mixer {
    fn add(&mut self, clip: &'static [f32], delay: f32) {
        let rate = SAMPLE_RATE as f32;
        let expires =
            Instant::now() + Duration::from_secs_f32(delay + clip.len() as f32 / rate) + LINGER;
        self.drop_expired();
        self.voices.push(Voice { clip, next: -(delay * rate) as isize, expires });
    }

    fn drop_expired(&mut self) {
        let now = Instant::now();
        self.voices.retain(|voice| voice.expires > now);
    }

    fn fill(&mut self, samples: &mut [f32]) {
        for sample in samples {
            let heard = self.voices.iter_mut().filter_map(|voice| {
                voice.next += 1;
                voice.clip.get(usize::try_from(voice.next - 1).ok()?)
            });
            *sample = heard.sum::<f32>().clamp(-1.0, 1.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn voices_start_on_time_add_up_and_go_on_from_one_buffer_to_the_next() {
        let mut mixer = Mixer::default();
        let mut heard = [9.0; 6];
        mixer.add(&[0.25, 0.5, 0.25, 0.75], 0.0);
        mixer.add(&[0.5, 0.5, -0.5], 2.5 / SAMPLE_RATE as f32);
        heard.chunks_mut(3).for_each(|buffer| mixer.fill(buffer));
        assert_eq!(heard, [0.25, 0.5, 0.75, 1.0, -0.5, 0.0]);
    }
}
