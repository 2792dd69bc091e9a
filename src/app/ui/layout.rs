//! Cutting the screen into rectangles. Boards need their room before anything is drawn in it.

use bevy_egui::egui::{Align, Color32, FontId, Id, Layout, Rect, Ui, UiBuilder, Vec2, vec2};

pub const GAP: f32 = 10.0;
/// What a small board's caption is given, if there is room.
const CAPTION_WIDTH: f32 = 300.0;

/// Takes a strip off one side of a rectangle, with a gap after it.
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;

    /// Doubles the gap under the last strip from the top. Lines of text need less than cards do.
    fn gap_top(&mut self) {
        self.cut_top(0.0);
    }

    fn gap_bottom(&mut self) {
        self.cut_bottom(0.0);
    }
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = self.with_max_y((self.min.y + height).min(self.max.y));
        self.min.y = (strip.max.y + GAP / 2.0).min(self.max.y);
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip = self.with_min_y((self.max.y - height).max(self.min.y));
        self.max.y = (strip.min.y - GAP / 2.0).max(self.min.y);
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = self.with_max_x((self.min.x + width).min(self.max.x));
        self.min.x = (strip.max.x + GAP).min(self.max.x);
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip = self.with_min_x((self.max.x - width).max(self.min.x));
        self.max.x = (strip.min.x - GAP).max(self.min.x);
        strip
    }
}

/// How wide the text is on one line.
pub fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.into(), font, Color32::PLACEHOLDER).size().x
}

/// The middle of `rect`, no larger than `size`.
pub fn centred(rect: Rect, size: Vec2) -> Rect {
    Rect::from_center_size(rect.center(), size.min(rect.size()).max(Vec2::ZERO))
}

/// The place for a label next to `mark` that covers least of what is `taken` or outside `room`.
pub fn beside(mark: Rect, size: Vec2, taken: &[Rect], room: Rect) -> Rect {
    // Above, below, right and left: first squarely, then slid further and further along each side.
    let sides = [0.0, 0.25, -0.25, 0.5, -0.5, 1.0, -1.0]
        .into_iter()
        .flat_map(|slid| [vec2(slid, -1.0), vec2(slid, 1.0), vec2(1.0, slid), vec2(-1.0, slid)]);
    let reach = (mark.size() + size) / 2.0 + vec2(3.0, 0.0);
    let places = sides.map(|side| Rect::from_center_size(mark.center() + reach * side, size));
    let covered = |place: &Rect| {
        let shared = |other: &Rect| {
            let size = place.intersect(*other).size().max(Vec2::ZERO);
            size.x * size.y
        };
        (taken.iter().map(shared).sum::<f32>() + place.area() - shared(&room)).round() as u32
    };
    places.min_by_key(covered).unwrap_or(mark)
}

/// A `Ui` that fills the rectangle from the top.
pub fn column(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min)))
}

/// A `Ui` that fills the rectangle from the left.
pub fn row(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)))
}

/// A `Ui` that fills the rectangle from the right.
pub fn row_from_right(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)))
}

/// Draws along the top of `room`, and takes as much of it as that needed.
pub fn top(ui: &mut Ui, room: &mut Rect, contents: impl FnOnce(&mut Ui)) {
    let mut strip = column(ui, *room);
    contents(&mut strip);
    room.cut_top(strip.min_rect().height());
}

/// Draws along the bottom of `room`, and takes as much of it as that needed on the last frame.
pub fn bottom(ui: &mut Ui, room: &mut Rect, name: &str, contents: impl FnOnce(&mut Ui)) {
    let id = Id::new(("height", name));
    let height = ui.data(|data| data.get_temp(id)).unwrap_or(0.0_f32);
    let mut strip = column(ui, room.cut_bottom(height));
    contents(&mut strip);
    let needed = strip.min_rect().height();
    if (needed - height).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, needed));
        ui.ctx().request_repaint();
    }
}

/// Equal tiles, row by row.
pub fn tiles(room: Rect, columns: usize, count: usize) -> impl Iterator<Item = Rect> {
    let pitch =
        (room.size() + Vec2::splat(GAP)) / vec2(columns as f32, count.div_ceil(columns) as f32);
    let size = (pitch - Vec2::splat(GAP)).max(Vec2::ZERO);
    let corner = move |tile: usize| {
        room.min + pitch * vec2((tile % columns) as f32, (tile / columns) as f32)
    };
    (0..count).map(move |tile| Rect::from_min_size(corner(tile), size))
}

/// Tiles for boards, each a square with `caption` of height over it, as large as they can be.
pub fn board_tiles(room: Rect, count: usize, caption: f32) -> Vec<Rect> {
    let side = |columns| {
        tiles(room, columns, count)
            .next()
            .map_or(0.0, |tile| tile.width().min(tile.height() - caption))
    };
    // Of equally good arrangements, the one with the fewest columns leaves no row half empty.
    let columns = (1..=count).rev().max_by(|&a, &b| side(a).total_cmp(&side(b))).unwrap_or(1);
    let side = side(columns).max(0.0);
    let tile = vec2((side + 2.0 * GAP).max(CAPTION_WIDTH), side + caption) + Vec2::splat(GAP);
    let block = tile * vec2(columns as f32, count.div_ceil(columns) as f32) - Vec2::splat(GAP);
    tiles(centred(room, block), columns, count).collect()
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::pos2;

    use super::*;

    #[test]
    fn six_boards_make_two_full_rows() {
        let tiles = board_tiles(Rect::from_min_max(pos2(0.0, 0.0), pos2(1010.0, 500.0)), 6, 58.0);
        assert_eq!(tiles.iter().filter(|tile| tile.top() == tiles[0].top()).count(), 3);
    }

    #[test]
    fn the_labels_of_a_cluster_in_a_corner_stay_inside_and_apart() {
        let room = Rect::from_min_max(pos2(0.0, 0.0), pos2(400.0, 200.0));
        let marks = [pos2(50.0, 170.0), pos2(54.0, 171.0), pos2(70.0, 190.0)]
            .map(|at| Rect::from_center_size(at, Vec2::splat(10.0)));
        let mut taken = marks.to_vec();
        for mark in marks {
            let label = beside(mark, vec2(60.0, 16.0), &taken, room);
            assert!(room.contains_rect(label) && label.expand(4.0).intersects(mark));
            assert!(taken.iter().all(|other| !other.intersects(label.shrink(0.1))), "{label:?}");
            taken.push(label);
        }
    }
}
