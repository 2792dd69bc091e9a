//! Bevy reports a missing display or graphics adapter by panicking. How far it had got tells which.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;

use crate::words::{Language, Noun, noun};

/// What a panic would mean now. Once a frame has been drawn, it is only a panic.
static SUSPECT: Mutex<Option<Noun>> = Mutex::new(None);

/// Why the window could not open. It displays in English, as part of the command line's complaint.
#[derive(Debug, thiserror::Error)]
#[error("{}", Language::ENGLISH.during(|| cause.text()))]
pub struct StartError {
    pub(super) cause: Noun,
    detail: String,
}

impl StartError {
    /// What the window's or the renderer's library said about it.
    pub fn detail(&self) -> &str {
        &self.detail
    }
}

fn suspect() -> MutexGuard<'static, Option<Noun>> {
    SUSPECT.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn catch<T>(start: impl FnOnce() -> T) -> Result<T, StartError> {
    *suspect() = Some(noun!("start-no-display"));
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if suspect().is_none() {
            usual(panic);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(start)).map_err(|panic| {
        let Some(cause) = suspect().take() else { panic::resume_unwind(panic) };
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let detail = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
        StartError { cause, detail: detail.to_owned() }
    })
}

/// From here until the first frame has been drawn, a panic is the renderer's.
pub(super) fn window_opened(app: &mut App) {
    *suspect() = Some(noun!("start-no-graphics"));
    let has_drawn = |frames: Res<FrameCount>| frames.0 == 1;
    app.add_systems(First, (|| *suspect() = None).run_if(has_drawn));
}
