//! A level's three star goals: before it, as it goes, and at its end.

use bevy_egui::egui::{Rect, Ui};

use super::gui::Display;
use super::icons::StarLook;
use super::layout::{self, Cut};
use super::{caption, icons};
use crate::play::voyage::{Award, Star};
use crate::words::say;

/// The height of [`list`] with a line for each goal.
pub const HEIGHT: f32 = 76.0;

/// A row for each goal. Once the level `is_over`, a missed one says by how much.
pub fn list(ui: &Ui, room: Rect, stars: [Star; 3], is_over: bool) {
    for (row, star) in layout::tiles(room, 1, 3).zip(stars) {
        let mut row = row.expand2([0.0, 4.0].into());
        icons::star(ui, row.cut_left(20.0).center(), 10.0, look(star, is_over));
        let ink = if star.is_earned || !is_over { ui.palette().text } else { ui.palette().muted };
        caption::plain(&in_words(star, is_over), 16.0).colour(ink).paint(ui, row);
    }
}

/// The three stars in a row, with no words, while the level goes on.
pub fn so_far(ui: &Ui, room: Rect, stars: [Star; 3]) {
    for (tile, star) in layout::tiles(room, 3, 3).zip(stars) {
        icons::star(ui, tile.center(), 10.0, look(star, false));
    }
}

fn look(star: Star, is_over: bool) -> StarLook {
    match (star.is_earned, is_over) {
        (false, _) => StarLook::Empty,
        (true, false) => StarLook::OnCourse,
        (true, true) => StarLook::Earned,
    }
}

/// The stars large, over the list or, where the room is wide, beside it.
pub fn result(ui: &Ui, mut room: Rect, award: &Award) {
    let stars = if room.aspect_ratio() > 2.0 {
        room.cut_left(room.width() * 0.38)
    } else {
        room.cut_top((room.height() * 0.4).min(70.0))
    };
    icons::stars(ui, stars, award.count());
    list(ui, room, award.stars, true);
}

pub fn in_words(star: Star, is_over: bool) -> String {
    match star.shortfall().filter(|_| is_over) {
        Some(shortfall) => say!("class-labelled", label = star.goal(), text = shortfall),
        None => star.goal(),
    }
}
