//! What keeps the player company: the captain, the level's goals, and its clue.

use bevy_egui::egui::{Rect, StrokeKind, Ui, vec2};

use super::words;
use crate::app::gameplay::commentary::name;
use crate::app::ui::gui::Display;
use crate::app::ui::layout::{self, Cut};
use crate::app::ui::{caption, goals, portraits, widgets};
use crate::play::voyage::Award;
use crate::play::{Battle, Captain, Mood, Seat};
use crate::words::say;

/// The captain and the goals, from the top of a column. Gives the room that is left.
pub fn column(ui: &Ui, mut room: Rect, battle: &Battle) -> Rect {
    let award = Award::of(battle);
    let goals_height = match award {
        Some(_) if battle.is_over() => 220.0_f32.min(room.height()),
        Some(_) => goals::HEIGHT + 16.0,
        None => 0.0,
    };
    let spare = room.height() - goals_height;
    if let Some(captain) = Captain::of(battle).filter(|_| spare > 60.0) {
        let height = if award.is_some() { spare.min(190.0) } else { spare.min(96.0) };
        card(ui, room.cut_top(height), captain, battle);
    }
    match award {
        Some(award) if battle.is_over() => {
            goals::result(ui, widgets::card(ui, room.cut_top(goals_height)), &award)
        }
        Some(award) => goals::list(ui, room.cut_top(goals_height).shrink(4.0), award.stars, false),
        None => {}
    }
    room
}

/// The face and the name, with the bot's own name under it, over what the captain says.
fn card(ui: &Ui, rect: Rect, captain: Captain, battle: &Battle) {
    let mut inside = widgets::card(ui, rect).expand2(vec2(4.0, 6.0));
    let mut upper = inside.cut_top(if inside.height() < 80.0 {
        inside.height()
    } else {
        inside.height() * 0.54
    });
    portraits::paint(ui, upper.cut_left(upper.height().min(84.0)), captain);
    let (title, bot) =
        layout::centred(upper, vec2(upper.width(), 60.0)).split_top_bottom_at_fraction(0.6);
    caption::bold(captain.name(), 17.0).paint(ui, title);
    if battle.player(Seat::Second).is_some() {
        caption::plain(&say!("captain-bot", name = name(battle, Seat::Second)), 14.0)
            .colour(ui.palette().muted)
            .paint(ui, bot);
    }
    if let Some(words) = captain.words().filter(|_| inside.height() > 14.0) {
        caption::plain(&words, 17.0).centred().colour(ui.palette().accent).paint(ui, inside);
    }
}

/// One line: the clue in force, or else what the level is about. Where there is no column, it also has
/// the captain's face and words, and the stars so far.
pub fn note(ui: &Ui, mut rect: Rect, battle: &Battle, has_column: bool) {
    let palette = ui.palette();
    let captain = Captain::of(battle).filter(|_| !has_column);
    if let Some(captain) = captain {
        let mut face = rect.cut_left(if ui.is_portrait() { 52.0 } else { 70.0 });
        if battle.player(Seat::Second).is_some() {
            let label = face.with_min_y(face.bottom() - 13.0).expand2(vec2(6.0, 0.0));
            let bot = name(battle, Seat::Second);
            caption::plain(&bot, 11.0)
                .centred()
                .shrinking_to(8.0)
                .colour(palette.muted)
                .paint(ui, label);
            face.max.y = label.top();
        }
        portraits::paint(ui, face, captain);
    }
    if let Some(clue) = words::clue(battle) {
        ui.painter().rect(rect, 10.0, palette.card, (2.0, palette.focus), StrokeKind::Inside);
        let inside = rect.shrink2(vec2(8.0, 2.0));
        return caption::bold(&clue, 20.0).centred().colour(palette.focus).paint(ui, inside);
    }
    if let Some(award) = Award::of(battle).filter(|_| !has_column) {
        goals::so_far(ui, rect.cut_right(62.0), award.stars);
    }
    // Beside its board, a puzzle has a card for this.
    let level = battle.level().filter(|level| level.puzzle().is_none() || ui.is_portrait());
    let goal = level.map(|level| level.goal());
    // The level's idea comes before a greeting.
    let speaker = captain.filter(|captain| captain.mood != Mood::Greeting || goal.is_none());
    match (speaker.and_then(Captain::words), goal) {
        (Some(words), _) => caption::plain(&words, 17.0).colour(palette.accent).paint(ui, rect),
        (None, Some(goal)) => {
            caption::plain(goal, 18.0).points().centred().colour(palette.muted).paint(ui, rect)
        }
        (None, None) => {}
    }
}
