//! The ships of a fleet in a row, with the sunk ones struck out.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::art::ships::{self, Figure};
use super::{Hull, Look, Scene};
use crate::app::ui::theme::{self, Palette};
use crate::app::ui::{caption, layout, spoken};
use crate::odds;
use crate::rules::{Observation, Rules, ShipId};

/// The ships that the attacker knows to have sunk.
pub fn known_sunk(seen: &Observation) -> Vec<ShipId> {
    odds::wrecks(seen).into_iter().map(|wreck| wreck.ship).collect()
}

/// The ships that lie sunk in a scene that shows the whole fleet.
pub fn seen_sunk(scene: &Scene) -> Vec<ShipId> {
    scene
        .ships
        .iter()
        .filter(|ship| ship.look == Look::Sunk)
        .map(|ship| ShipId(ship.key as u8))
        .collect()
}

/// A large fleet gets two rows.
pub fn show(ui: &Ui, rect: Rect, rules: &Rules, sunk: &[ShipId]) {
    // The row is not read aloud, because a screen reader can ask the board what is afloat.
    let ui = &spoken::unread(ui);
    let ships: Vec<_> = rules.ships().zip(rules.lengths().iter().copied()).collect();
    if ships.len() <= 6 {
        return row(ui, rect, rules, &ships, sunk);
    }
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);
    for (first, rect) in [upper, lower].into_iter().enumerate() {
        row(
            ui,
            rect,
            rules,
            &ships.iter().copied().skip(first).step_by(2).collect::<Vec<_>>(),
            sunk,
        );
    }
}

fn row(ui: &Ui, rect: Rect, rules: &Rules, ships: &[(ShipId, u8)], sunk: &[ShipId]) {
    let palette = Palette::current(ui.ctx());
    let count = ships.len();
    let rect = rect.shrink2(vec2(5.0, 0.0));
    let needed = |&(ship, _): &(ShipId, u8)| {
        layout::text_width(ui, rules.noun(ship).text(), theme::regular(caption::SMALLEST))
    };
    let widest = ships.iter().map(needed).fold(60.0, f32::max);
    let named = rect.width() / count as f32 > widest && rect.height() > 30.0;
    // With names, each ship has an equal share of the row. Without, its share goes by its length.
    let longest = rules.lengths().iter().copied().max().unwrap_or(1);
    let share = |length: u8| f32::from(if named { longest } else { length }) + 0.4;
    let unit = rect.width() / ships.iter().map(|&(_, length)| share(length)).sum::<f32>();
    let pitch = unit.clamp(1.0, 16.0);
    let mut left = rect.left();
    for &(ship, length) in ships {
        let tile = rect.with_min_x(left).with_max_x(left + unit * share(length));
        left = tile.right();
        let is_sunk = sunk.contains(&ship);
        let centre = if named { tile.center_top() + vec2(0.0, 9.0) } else { tile.center() };
        let look = if is_sunk { Look::Sunk } else { Look::Afloat };
        ui.painter().extend(ships::draw(
            Figure::plain(Hull::of(rules, ship), length, look),
            centre,
            pitch,
            palette,
        ));
        if is_sunk {
            let slash = vec2(pitch * f32::from(length) / 2.0, -6.0);
            ui.painter().line_segment([centre - slash, centre + slash], (2.5, theme::HIT));
        }
        if named {
            let colour = if is_sunk { palette.bad } else { palette.text };
            let below = tile.with_min_y(tile.top() + 18.0).expand2(vec2(2.0, 0.0));
            caption::plain(rules.noun(ship).text(), 13.0).centred().colour(colour).paint(ui, below);
        }
    }
}
