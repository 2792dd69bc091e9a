//! Messages for the user. News goes at the next click or key; a problem stays until dismissed.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::app::platform::Arrival;

const MOST: usize = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_observer(post).add_observer(pass_on);
}

#[derive(Event, Clone, PartialEq)]
pub struct Notice {
    pub text: String,
    pub kind: NoticeKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NoticeKind {
    News,
    /// Why something was not done. Like news, it disappears at the next click or key.
    Refusal,
    Problem,
    /// A file could not be opened. The notice disappears when a later file does open.
    BadFile,
}

impl Notice {
    pub fn new(kind: NoticeKind, text: impl Into<String>) -> Self {
        Self { text: text.into().chars().take(400).collect(), kind }
    }

    pub fn news(text: impl Into<String>) -> Self {
        Self::new(NoticeKind::News, text)
    }

    pub fn refusal(text: impl Into<String>) -> Self {
        Self::new(NoticeKind::Refusal, text)
    }

    pub fn problem(text: impl Into<String>) -> Self {
        Self::new(NoticeKind::Problem, text)
    }

    pub fn stays(&self) -> bool {
        matches!(self.kind, NoticeKind::Problem | NoticeKind::BadFile)
    }
}

/// The notices on show, oldest first.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Notices(Vec<Notice>);

fn post(
    notice: On<Notice>,
    mut notices: ResMut<Notices>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    notices.retain(|old| old != notice.event());
    notices.push(notice.event().clone());
    let extra = notices.len().saturating_sub(MOST);
    notices.drain(..extra);
    redraw.write(RequestRedraw);
}

fn pass_on(arrival: On<Arrival>, mut commands: Commands) {
    match arrival.event() {
        Arrival::Notice(text) => commands.trigger(Notice::news(text)),
        #[cfg(not(target_arch = "wasm32"))]
        Arrival::Problem(text) => commands.trigger(Notice::problem(text)),
        _ => {}
    }
}
