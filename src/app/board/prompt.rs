//! The prompt at the board to act on, which is lit in the same colour.

use bevy_egui::egui::{Rect, StrokeKind, Ui, vec2};

use crate::app::ui::caption;
use crate::app::ui::gui::Display;
use crate::app::ui::layout::Cut;
use crate::rules::Point;
use crate::words::say;

pub struct Prompt {
    pub text: String,
    is_error: bool,
    /// The text needs both lines, so the latest shot is not written above it.
    is_long: bool,
}

impl Prompt {
    pub fn plain(text: String) -> Self {
        Self { text, is_error: false, is_long: false }
    }

    /// What to say instead of the usual prompt, if anything. A refusal comes with whether it was an
    /// error. A pupil who is plotting must see the `call` whatever else is said.
    pub fn coaching(
        call: Option<Point>,
        has_tap: bool,
        refusal: Option<(String, bool)>,
    ) -> Option<Self> {
        let (text, is_error) =
            if has_tap { (say!("battle-prompt-confirm").into(), false) } else { refusal? };
        let text = match call {
            Some(point) => say!("battle-prompt-call", point = point, advice = text),
            None => text,
        };
        Some(Self { text, is_error, is_long: true })
    }
}

/// Paints the prompt in `rect`, under a line about the `latest` shot, and lights the board's `paper`.
pub fn show(ui: &Ui, rect: Rect, paper: Rect, latest: Option<&str>, prompt: &Prompt) {
    let palette = ui.palette();
    let (light, ink, cross) = if prompt.is_error {
        (palette.bad, palette.bad, "✗ ")
    } else {
        (palette.accent, palette.text, "")
    };
    ui.painter().rect_stroke(paper, 12.0, (3.5, light), StrokeKind::Inside);
    ui.painter().rect(rect, 12.0, palette.card, (2.0, light), StrokeKind::Inside);
    let mut inside = rect.shrink2(vec2(12.0, 3.0));
    if let Some(latest) = latest.filter(|_| !prompt.is_long) {
        caption::plain(latest, 16.0).points().colour(palette.muted).paint(ui, inside.cut_top(20.0));
        inside.min.y -= 5.0;
    }
    let size =
        if prompt.is_long { 18.0 } else { 22.0 } + if rect.height() > 80.0 { 4.0 } else { 0.0 };
    caption::bold(&format!("{cross}{}", prompt.text), size).points().colour(ink).paint(ui, inside);
}
