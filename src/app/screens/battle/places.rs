//! Where the battle's parts go. The boards get all the room that the rest can spare.

use bevy_egui::egui::{Rect, Ui, vec2};

use crate::app::screens::answer_pad;
use crate::app::ui::gui::Display;
use crate::app::ui::layout::{self, Cut, GAP};
use crate::app::ui::{goals, keypad};
use crate::rules::Grid;

const COLUMN: f32 = 216.0;
/// The voyage has more to show between its boards, which have fewer points.
const WIDE_COLUMN: f32 = 260.0;
const NOTE: f32 = 40.0;
const TITLE: f32 = 26.0;
const CAPTION: f32 = 18.0;
const PROMPT: f32 = 56.0;
/// The least height of the small board on a phone.
const THUMBNAIL: f32 = 84.0;

/// The places of one side's parts.
#[derive(Clone, Copy)]
pub struct Side {
    pub title: Rect,
    pub fleet: Rect,
    /// What the heatmap is, if there is one.
    pub caption: Rect,
    /// The latest shot here, and the prompt if this is the board to act on.
    pub prompt: Rect,
    pub board: Rect,
    pub is_small: bool,
}

pub struct Places {
    pub own: Side,
    pub enemy: Side,
    /// Over both boards, for the result.
    pub headline: Rect,
    pub entry: Rect,
    pub keys: Option<(Rect, Keys)>,
    /// A clue, or what the level is about. At the end, the stars, if there is no column.
    pub note: Rect,
    /// Between the boards, if they can spare the width: the captain, with the goals or the aids and the shots.
    pub column: Option<Rect>,
    /// The button that opens the aids and the shots, if they are not in sight.
    pub more: Rect,
    /// What to do once the game is over.
    pub endings: Rect,
}

/// The on-screen keys.
pub enum Keys {
    Characters(String),
    /// The pad on which an answer takes two presses.
    Answers,
}

impl Keys {
    fn height(&self, ui: &Ui, width: f32) -> f32 {
        match self {
            Self::Characters(keys) => keypad::height(ui, keys, width),
            Self::Answers if width <= WIDE_COLUMN => 1.8 * answer_pad::HEIGHT,
            Self::Answers => answer_pad::HEIGHT,
        }
    }
}

/// What the layout has to make room for.
pub struct Needs {
    pub grid: Grid,
    pub is_voyage: bool,
    pub has_captain: bool,
    /// Whether answers are given on the pad, with a mouse too.
    pub has_pad: bool,
    /// Whether that pad always fits in one row across a phone.
    pub has_few_keys: bool,
    pub has_captions: bool,
    pub is_over: bool,
    /// On a phone, the player's own board is the large one.
    pub own_is_large: bool,
}

pub fn arrange(ui: &Ui, room: Rect, needs: &Needs) -> Places {
    let row = ui.spacing().interact_size.y.max(46.0);
    if ui.is_portrait() {
        stacked(ui, room, row, needs)
    } else {
        side_by_side(ui, room, row, needs)
    }
}

impl Needs {
    fn keys(&self, ui: &Ui, sparing: bool) -> Option<Keys> {
        let characters =
            ui.has_keypad().then(|| Keys::Characters(keypad::keys_for(&self.grid, sparing)));
        self.has_pad.then_some(Keys::Answers).or(characters).filter(|_| !self.is_over)
    }

    /// The height of a heatmap's caption, with the gap after it.
    fn caption_height(&self) -> f32 {
        if self.has_captions { CAPTION + GAP / 2.0 } else { 0.0 }
    }

    fn cut_caption(&self, room: &mut Rect) -> Rect {
        if self.has_captions { room.cut_top(CAPTION) } else { Rect::NOTHING }
    }
}

fn large_side(mut column: Rect, needs: &Needs) -> Side {
    let mut title = column.cut_top(TITLE);
    let fleet = title.cut_right(title.width() * 0.45);
    let prompt = column.cut_top(PROMPT);
    let caption = needs.cut_caption(&mut column);
    Side { title, fleet, caption, prompt, board: column, is_small: false }
}

fn side_by_side(ui: &Ui, room: Rect, row: f32, needs: &Needs) -> Places {
    let keys = needs.keys(ui, false);
    let column_width = if needs.has_pad { WIDE_COLUMN } else { COLUMN };
    let above = TITLE + PROMPT + needs.caption_height() + row + 3.0 * GAP / 2.0;
    let with_column = ((room.width() - column_width) / 2.0 - GAP).min(room.height() - above);
    let half = room.width() / 2.0 - GAP;
    let under = match &keys {
        Some(keys) => keys.height(ui, half) + GAP / 2.0,
        None if needs.is_voyage => goals::HEIGHT + GAP / 2.0,
        None => 0.0,
    };
    let without = half.min(room.height() - above - under);
    let has_column = with_column * 1.08 > without
        && !(ui.is_presenting() && keys.is_none() && without > with_column);
    let (board, gap, below) =
        if has_column { (with_column, column_width, 0.0) } else { (without, 0.0, under) };
    let width = if has_column { board } else { half.min(board + 80.0) };
    let mut room = layout::centred(room, vec2(2.0 * (width + GAP) + gap, above + board + below));
    let headline =
        Rect::from_min_size(room.min + vec2(0.0, TITLE + GAP / 2.0), vec2(room.width(), PROMPT));
    let mut foot = room.cut_bottom(row + below);
    let mut result = foot;
    let endings = result.cut_bottom(row);
    let own = large_side(room.cut_left(width), needs);
    let enemy = large_side(room.cut_right(width), needs);
    let mut note = foot.cut_left(width);
    let mut right = foot.cut_right(width);
    let entry = right.cut_top(row);
    let mut column = has_column.then_some(room);
    if let Some(column) = &mut column {
        // At the end, the headline lies over the column and the endings under it.
        column.min.y = if needs.is_over { own.board.top() } else { own.prompt.top() };
        column.max.y = if needs.is_over { own.board.bottom() } else { entry.bottom() };
    }
    let shows_aids = has_column && !needs.is_voyage;
    let more =
        if shows_aids { Rect::NOTHING } else { note.cut_left(84.0).with_max_y(entry.bottom()) };
    let keys = keys.map(|keys| match &mut column {
        // The pad stands beside the box that it fills.
        Some(column) if needs.has_pad => (column.cut_bottom(keys.height(ui, column.width())), keys),
        Some(column) => (column.cut_top(keys.height(ui, column.width())), keys),
        None => (right, keys),
    });
    let note =
        if needs.is_over { layout::centred(result, vec2(620.0, result.height())) } else { note };
    Places { own, enemy, headline, entry, keys, note, column, more, endings }
}

/// The board in play takes the width, and the other is small above it.
fn stacked(ui: &Ui, mut room: Rect, row: f32, needs: &Needs) -> Places {
    let free = room.height()
        - room.width()
        - PROMPT
        - needs.caption_height()
        - THUMBNAIL
        - row
        - 2.5 * GAP;
    let width = room.width();
    let height = |keys: &Keys| keys.height(ui, width) + GAP / 2.0;
    // A board of squares gets no keypad if it does not fit, because its cells can be tapped
    // instead.
    let keys = needs.keys(ui, false).filter(|keys| height(keys) <= free);
    let keys = keys.or_else(|| needs.keys(ui, true).filter(|_| needs.grid.has_points()));
    let below = match &keys {
        Some(Keys::Answers) if needs.has_few_keys => answer_pad::KEY_HEIGHT + GAP / 2.0,
        keys => keys.as_ref().map_or(0.0, height),
    };
    // Off the voyage, the captain appears only if that takes nothing from the board.
    let note = match (needs.is_voyage, needs.is_over) {
        (true, true) => (free - below).clamp(goals::HEIGHT, 200.0),
        (true, false) => NOTE,
        (false, false) if needs.has_captain && free - below >= NOTE => NOTE,
        (false, _) => 0.0,
    };
    let mut upper = room.cut_top(
        (THUMBNAIL + (free - below - note).max(0.0))
            .max(if room.width() > 600.0 { 200.0 } else { 0.0 })
            .min(room.width() * 0.5),
    );
    let mut foot = room.cut_bottom(row + below);
    let entry = foot.cut_top(row);

    let board = upper.cut_left(upper.height().min(upper.width() * 0.3));
    let more = upper.cut_right(row + 12.0).with_max_y(board.top() + row);
    let upper = layout::centred(upper, vec2(upper.width(), 110.0));
    let mut lines =
        layout::tiles(upper.expand2(vec2(0.0, 2.0)), 1, 3).map(|line| line.expand2(vec2(0.0, 4.0)));
    let mut line = || lines.next().unwrap_or(Rect::NOTHING);
    let prompt = line();
    let mut small_title = line();
    let mut large_title = line();
    let small = Side {
        fleet: small_title.cut_right(upper.width() * 0.6),
        title: small_title,
        caption: Rect::NOTHING,
        prompt,
        board,
        is_small: true,
    };
    let fleet = large_title.cut_right(upper.width() * 0.6);
    let prompt = room.cut_top(PROMPT);
    let note = if note > 0.0 { room.cut_bottom(note) } else { Rect::NOTHING };
    let caption = needs.cut_caption(&mut room);
    let large = Side { title: large_title, fleet, caption, prompt, board: room, is_small: false };
    let (own, enemy) = if needs.own_is_large { (large, small) } else { (small, large) };
    let keys = keys.map(|keys| (foot, keys));
    Places { own, enemy, headline: prompt, entry, keys, note, column: None, more, endings: entry }
}
