//! The clock of all animation. It asks for frames only while something moves.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::app::services::preferences::Preferences;
use crate::play::Switch;

/// A stretch of time that may start after a delay.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tween {
    /// Negative while it waits.
    elapsed: f32,
    duration: f32,
    has_ticked: bool,
}

impl Tween {
    pub fn new(duration: f32) -> Self {
        Self::after(0.0, duration)
    }

    pub fn after(delay: f32, duration: f32) -> Self {
        Self { elapsed: -delay, duration, has_ticked: false }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.is_done() { 1.0 } else { (self.elapsed / self.duration).max(0.0) }
    }

    pub fn time_left(&self) -> f32 {
        self.duration - self.elapsed
    }

    pub fn is_waiting(&self) -> bool {
        self.elapsed < 0.0
    }

    pub fn is_done(&self) -> bool {
        self.elapsed >= self.duration
    }
}

#[derive(SystemParam)]
pub struct Motion<'w> {
    time: Res<'w, Time>,
    preferences: Res<'w, Preferences>,
    redraw: MessageWriter<'w, RequestRedraw>,
}

impl Motion<'_> {
    /// Whether the user has asked for reduced motion.
    pub fn is_still(&self) -> bool {
        self.preferences.is_on(Switch::Still)
    }

    /// Moves an animation on. With reduced motion it ends at once.
    pub fn advance(&mut self, tween: &mut Tween) {
        self.wait(tween);
        if self.is_still() {
            tween.elapsed = tween.duration;
        }
    }

    /// Lets time pass even with reduced motion, for something that must stay on screen for a while.
    pub fn wait(&mut self, tween: &mut Tween) {
        // The frame after a sleep is long, and must not use up a whole animation.
        let has_ticked = std::mem::replace(&mut tween.has_ticked, true);
        tween.elapsed += if has_ticked { self.time.delta_secs() } else { 1.0 / 60.0 };
        self.redraw.write(RequestRedraw);
    }
}
