//! Both sides' shots, the latest on top, so that the list never has to be scrolled to follow the game.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::app::board::art::marks;
use crate::app::gameplay::commentary::name;
use crate::app::ui::gui::Display;
use crate::app::ui::layout::Cut;
use crate::app::ui::{caption, spoken, theme, widgets};
use crate::play::{Battle, Seat};
use crate::rules::Shot;
use crate::words::{grouped, say};

pub fn card(ui: &mut Ui, room: Rect, battle: &Battle) {
    if room.height() > 80.0 {
        let inside = widgets::card(ui, room).expand2(vec2(4.0, 2.0));
        widgets::scrolling(ui, inside, "shots", |ui| list(ui, battle));
    }
}

/// One row of the list: a place for the round's number, and a column for each seat, as the boards stand.
struct ListLine {
    number: Rect,
    seats: [(Rect, Seat); 2],
}

fn add_line(ui: &mut Ui, battle: &Battle) -> ListLine {
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), 23.0));
    let number = row.cut_left(18.0);
    let (theirs, yours) = row.expand2(vec2(4.0, 0.0)).split_left_right_at_fraction(0.5);
    ListLine { number, seats: [(theirs, battle.viewer().other()), (yours, battle.viewer())] }
}

/// The shots of one line, by seat.
struct ListedShots {
    round: usize,
    shots: [Option<Shot>; 2],
}

/// The latest first. A round takes as many lines as its longer turn has shots.
fn entries(battle: &Battle) -> Vec<ListedShots> {
    let mut entries = Vec::new();
    for (round, turns) in (1..).zip(battle.rounds()) {
        let [first, second] = turns;
        for shot in 0..first.len().max(second.len()) {
            entries.push(ListedShots { round, shots: turns.map(|turn| turn.get(shot).copied()) });
        }
    }
    entries.reverse();
    entries
}

/// The same list as a table, for a screen reader.
fn rows(battle: &Battle) -> Vec<Vec<String>> {
    let rules = &battle.lesson().rules;
    let seats = Seat::BOTH.into_iter().filter(|&seat| battle.player(seat).is_some());
    let mut heads = vec![say!("reader-column-shot").to_owned()];
    heads.extend(seats.clone().map(|seat| name(battle, seat)));
    let mut rows = vec![heads];
    for entry in entries(battle) {
        let mut row = vec![grouped(entry.round as u64)];
        // A seat with no shot on this line gets an empty cell, so that the columns stay aligned.
        row.extend(seats.clone().map(|seat| {
            let Some(shot) = entry.shots[seat.index()] else { return String::new() };
            say!("reader-cell", place = rules.grid().shown(shot.cell), contents = shot.shown(rules))
        }));
        rows.push(row);
    }
    rows
}

pub fn list(ui: &mut Ui, battle: &Battle) {
    let palette = ui.palette();
    ui.spacing_mut().item_spacing.y = 0.0;
    spoken::table(ui, ui.clip_rect(), say!("reader-shots"), || rows(battle));
    let painted = &spoken::unread(ui);
    for (rect, seat) in add_line(ui, battle).seats {
        if battle.player(seat).is_some() {
            let name = name(battle, seat);
            caption::bold(&name, theme::SMALL).colour(palette.muted).paint(painted, rect);
        }
    }
    for entry in entries(battle) {
        let line = add_line(ui, battle);
        if !ui.is_rect_visible(line.number) {
            continue;
        }
        let at = line.number.right_center();
        let font = theme::regular(13.0);
        ui.painter().text(at, Align2::RIGHT_CENTER, entry.round, font, palette.muted);
        for (rect, seat) in line.seats {
            let Some(shot) = entry.shots[seat.index()] else { continue };
            let mark = marks::shot(rect.left_center() + vec2(8.0, 0.0), shot.outcome, 22.0);
            ui.painter().extend(mark);
            let label = battle.lesson().rules.grid().shown(shot.cell);
            caption::plain(&label, 15.0)
                .points()
                .shrinking_to(11.0)
                .paint(painted, rect.with_min_x(rect.left() + 19.0));
        }
    }
}
