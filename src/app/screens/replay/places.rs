//! Where the parts of a race go. The boards get all the room that the rest can spare.

use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use crate::app::ui::gui::Display;
use crate::app::ui::layout::{self, Cut, GAP};
use crate::app::ui::transport;

/// A track's name and lane on one line, and what it does on another.
const HEADER: f32 = 66.0;
/// The same on three short lines, over a narrow board.
const NARROW_HEADER: f32 = 78.0;
/// The least width for a header of two lines.
pub const WIDE_HEADER: f32 = 380.0;
const KEY_COLUMN: f32 = 150.0;

#[derive(Clone, Copy)]
pub struct TrackPlace {
    /// Over the board, or beside it.
    pub header: Rect,
    pub board: Rect,
}

pub struct Places {
    pub tracks: Vec<TrackPlace>,
    pub key: Rect,
    pub transport: Rect,
    pub options: Rect,
    pub graph: Rect,
}

/// The controls that the layout has to make room for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Controls {
    /// For a picture, and for the tour, which has its own.
    None,
    TransportAndOptions,
}

/// The height of the headline: two lines that the back row can read.
pub fn headline_height(ui: &Ui) -> f32 {
    if ui.is_portrait() { 78.0 } else { 68.0 }
}

pub fn arrange(ui: &Ui, mut room: Rect, count: usize, controls: Controls) -> Places {
    let graph = room.cut_bottom((room.height() * 0.14).clamp(60.0, 120.0));
    let with_strip = with_strip(ui, room, graph, count, controls);
    let with_column = with_column(ui, room, graph, count, controls);
    let side = |places: &Places| places.tracks[0].board.height();
    if !ui.is_portrait() && side(&with_column) >= side(&with_strip) {
        with_column
    } else {
        with_strip
    }
}

/// The key and the controls stand in a column: between two boards, or else to the right of them all.
fn with_column(ui: &Ui, mut room: Rect, graph: Rect, count: usize, controls: Controls) -> Places {
    let width = KEY_COLUMN.max(transport::buttons_width(ui));
    let (tracks, mut key) = if count == 2 {
        let half = (room.width() - GAP) / 2.0;
        let side = (room.height() - HEADER).min(half - width / 2.0 - GAP).max(0.0);
        // A board stands in the middle of its half, unless the column needs it further out.
        let gap = (half - side + GAP).max(width + 2.0 * GAP);
        let row = layout::centred(room, vec2(2.0 * side + gap, side + HEADER));
        let overhang = ((gap - GAP) / 2.0 - GAP).min(row.left() - room.left());
        let mut boards = row.with_min_y(row.top() + HEADER);
        let tracks = [boards.cut_left(side), boards.cut_right(side)].map(|board| {
            let header = board.with_min_y(row.top()).with_max_y(board.top());
            TrackPlace { header: header.expand2(vec2(overhang, 0.0)), board }
        });
        (tracks.into(), layout::centred(boards, vec2(width, side)))
    } else {
        let column = room.cut_right(width);
        (tracks(ui, room, count), layout::centred(column, vec2(width, 440.0)))
    };
    let [options, transport] = [(); 2].map(|()| match controls {
        Controls::None => Rect::NOTHING,
        Controls::TransportAndOptions => key.cut_bottom(ui.spacing().interact_size.y),
    });
    let transport = layout::centred(transport, vec2(transport::buttons_width(ui), f32::MAX));
    Places { tracks, key, transport, options, graph }
}

/// The key and the controls run along under the boards. A phone gives each a line of its own.
fn with_strip(ui: &Ui, mut room: Rect, graph: Rect, count: usize, controls: Controls) -> Places {
    let mut strip = room.cut_bottom(ui.spacing().interact_size.y);
    let (transport, options) = match controls {
        Controls::None => (Rect::NOTHING, Rect::NOTHING),
        Controls::TransportAndOptions => {
            (strip.cut_left(transport::buttons_width(ui)), strip.cut_right(104.0))
        }
    };
    let key = if strip.width() < 380.0 { room.cut_bottom(24.0) } else { strip };
    Places { tracks: tracks(ui, room, count), key, transport, options, graph }
}

/// Tries every number of columns, with each header over its board and beside it.
fn tracks(ui: &Ui, room: Rect, count: usize) -> Vec<TrackPlace> {
    // On a projector, the headers of one or two players must be large enough for the back row.
    let beside = if count <= 2 && !ui.is_portrait() { WIDE_HEADER } else { 130.0 };
    let arrangements = (1..=count).rev().flat_map(|columns| {
        let tiles = || layout::tiles(room, columns, count);
        [
            tiles().map(|tile| header_beside(tile, beside)).collect(),
            tiles().map(header_over).collect(),
        ]
    });
    let side = |tracks: &Vec<TrackPlace>| tracks[0].board.height();
    arrangements.max_by(|a, b| side(a).total_cmp(&side(b))).unwrap_or_default()
}

fn header_over(tile: Rect) -> TrackPlace {
    let height = if tile.width() < WIDE_HEADER { NARROW_HEADER } else { HEADER };
    let side = tile.width().min(tile.height() - height).max(0.0);
    let whole = layout::centred(tile, vec2(side.max(WIDE_HEADER + 50.0), side + height));
    let (header, below) = whole.split_top_bottom_at_y(whole.top() + height);
    TrackPlace { header, board: layout::centred(below, Vec2::splat(side)) }
}

fn header_beside(tile: Rect, least_width: f32) -> TrackPlace {
    let side = (tile.width() - least_width - GAP).min(tile.height()).max(0.0);
    let mut whole = layout::centred(tile, vec2(side + least_width + 60.0, side));
    let board = whole.cut_right(side);
    whole.cut_left(0.0);
    TrackPlace { header: layout::centred(whole, vec2(whole.width(), 200.0)), board }
}
