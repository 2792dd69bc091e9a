//! Free play: any board against any opponent, or against another person.

use bevy::prelude::*;
use bevy_egui::egui::{Button, Key, Rect, Shape, Ui, Vec2, vec2};

use crate::app::board::art::plane;
use crate::app::board::{Geometry, Scene};
use crate::app::frame::Screen;
use crate::app::gameplay::placement::OpenPlacement;
use crate::app::services::links::Address;
use crate::app::services::preferences::{Prefer, Preferences};
use crate::app::services::status::Status;
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::layout::{self, Cut};
use crate::app::ui::theme::Palette;
use crate::app::ui::{caption, icons, keys, pickers, portraits, widgets};
use crate::bots::{BotSpec, Placer};
use crate::play::{Captain, Lesson, Link, Page, Rival, Setup};
use crate::rules::{Cell, Preset, Rules};
use crate::words::{Noun, noun, say};

/// How hard each bot is, in the order of their table. It follows their mean shots in docs/bots.md.
const HARDNESS: [(Noun, usize); 6] = [
    (noun!("free-very-easy"), 1),
    (noun!("free-easy"), 2),
    (noun!("free-medium"), 3),
    (noun!("free-hard"), 4),
    (noun!("free-hard"), 4),
    (noun!("free-hardest"), 5),
];

pub fn plugin(app: &mut App) {
    Screen::FreePlay.draw_with(app, view);
}

fn view(
    mut commands: Commands,
    gui: Res<Gui>,
    preferences: Res<Preferences>,
    mut status: ResMut<Status>,
    mut address: ResMut<Address>,
    mut hides: Local<bool>,
) {
    let mut ui = gui.ui("free play");
    // A first visit starts on a small board.
    let lesson = preferences.current.lesson.unwrap_or(Lesson::new(Preset::Quick.rules()));
    status.0 =
        say!("free-status", name = lesson.opponent.title(), rules = lesson.rules.to_string());
    address.set(Link::new(Page::FreePlay, lesson));
    let mut room =
        layout::centred(gui.room, vec2(860.0, if ui.is_portrait() { 820.0 } else { 640.0 }));
    let starts: Vec<_> = layout::tiles(room.cut_bottom(76.0), 2, 2).collect();
    room.gap_bottom();
    let is_hardest = BotSpec::all().last() == Some(lesson.opponent);
    let inside = widgets::card(&ui, room);
    widgets::scrolling(&mut ui, inside, "free play", |ui| {
        if let Some(chosen) = choices(ui, lesson) {
            commands.trigger(Prefer::Lesson(chosen));
        }
        *hides ^= is_hardest && widgets::toggle(ui, *hides, say!("free-hides")).clicked();
    });
    let placer = if is_hardest && *hides { Placer::Hiding } else { Placer::Uniform };
    let against = say!("free-play-line", name = lesson.opponent.title());
    if widgets::tile(&mut ui, starts[0], true, say!("free-play"), &against)
        || keys::pressed(&ui, Key::Enter)
    {
        commands.trigger(OpenPlacement::Battle(Setup { placer, ..Setup::new(lesson, Rival::Bot) }));
    }
    if widgets::tile(
        &mut ui,
        starts[1],
        false,
        say!("free-two-players"),
        say!("free-two-players-line"),
    ) {
        commands.trigger(OpenPlacement::Battle(Setup::new(lesson, Rival::Person)));
    }
}

/// Where ships never touch, it is the weakest bot that knows so.
fn usual_opponent(rules: &Rules) -> BotSpec {
    Lesson::opponents(rules)
        .find(BotSpec::contact)
        .unwrap_or_else(|| Lesson::default_opponent(rules))
}

/// The lesson that a click has changed this one into.
fn choices(ui: &mut Ui, lesson: Lesson) -> Option<Lesson> {
    let mut chosen = None;
    let plain = Lesson {
        opponent: lesson.opponent,
        name_it: lesson.name_it,
        plot_it: lesson.plot_it,
        again_on_hit: lesson.again_on_hit,
        ..Lesson::new(lesson.rules)
    };
    widgets::section(ui, say!("free-board"));
    if let Some(rules) = boards(ui, &lesson.rules) {
        let is_same = |bot: &BotSpec| {
            bot.strategy().name == lesson.opponent.strategy().name && bot.check(&rules).is_ok()
        };
        let kept = Lesson::opponents(&rules)
            .find(is_same)
            .filter(|_| lesson.opponent != usual_opponent(&lesson.rules));
        let opponent = kept.unwrap_or_else(|| usual_opponent(&rules));
        chosen = Some(Lesson { rules, opponent, ..plain });
    }
    widgets::note(ui, lesson.rules.to_string());
    widgets::section(ui, say!("free-opponent"));
    let columns = if ui.available_width() < 560.0 { 2 } else { 3 };
    let (_, block) = ui
        .allocate_space(vec2(ui.available_width(), 74.0 * HARDNESS.len().div_ceil(columns) as f32));
    for ((tile, bot), hardness) in layout::tiles(block, columns, HARDNESS.len())
        .zip(Lesson::opponents(&lesson.rules))
        .zip(HARDNESS)
    {
        if opponent(ui, tile, bot, hardness, &lesson) {
            chosen = Some(Lesson { opponent: bot, ..plain });
        }
    }
    widgets::note(ui, lesson.opponent.strategy().summary());
    if lesson.opponent.contact() {
        widgets::note(ui, say!("free-contact"));
    }
    pickers::contact_note(ui, &lesson.rules, [lesson.opponent].into_iter());
    let is_coached = lesson.name_it || lesson.plot_it;
    if lesson.rules.grid().has_points()
        && widgets::toggle(ui, is_coached, say!("free-coach")).clicked()
    {
        chosen = Some(Lesson { name_it: !is_coached, plot_it: !is_coached, ..plain });
    }
    if widgets::toggle(ui, lesson.again_on_hit, say!("free-again")).clicked() {
        chosen = Some(Lesson { again_on_hit: !lesson.again_on_hit, ..plain });
    }
    let leave = match lesson.seed {
        Some(seed) if lesson == (Lesson { seed: lesson.seed, ..plain }) => {
            say!("free-leave-seed", seed = seed.to_string())
        }
        _ => say!("free-leave-lesson", code = lesson.code()),
    };
    if lesson != plain && ui.button(leave).clicked() {
        chosen = Some(plain);
    }
    chosen
}

/// A picture of each board, to scale. Gives the one that was clicked.
fn boards(ui: &mut Ui, current: &Rules) -> Option<Rules> {
    let palette = ui.palette();
    let boards: Vec<_> = pickers::boards().collect();
    let columns = if ui.available_width() < 560.0 { 4 } else { boards.len() };
    let (_, block) = ui
        .allocate_space(vec2(ui.available_width(), 104.0 * boards.len().div_ceil(columns) as f32));
    let mut clicked = None;
    for (tile, (rules, name)) in layout::tiles(block, columns, boards.len()).zip(boards) {
        let is_chosen = rules == *current;
        if ui.place(tile, Button::new("").selected(is_chosen).corner_radius(12)).clicked() {
            clicked = Some(rules);
        }
        let mut picture = tile.shrink(4.0);
        let ink = if is_chosen { palette.on_accent } else { palette.text };
        caption::bold(&name, 14.0).centred().colour(ink).paint(ui, picture.cut_bottom(28.0));
        let grid = rules.grid();
        let side = picture.size().min_elem() * (f32::from(grid.width() + 3) / 14.0).min(1.0);
        ui.painter().extend(thumbnail(
            &rules,
            layout::centred(picture, Vec2::splat(side)),
            palette,
        ));
    }
    clicked
}

/// The board in a few strokes: its squares or its points, and its fleet in rows.
fn thumbnail(rules: &Rules, rect: Rect, palette: &Palette) -> Vec<Shape> {
    let geometry = Geometry::fit(&Scene { lettered: false, ..Scene::empty(rules.grid()) }, rect);
    let mut shapes = vec![Shape::rect_filled(geometry.paper, 5.0, palette.sea)];
    let size = if rules.grid().has_points() { 0.3 } else { 0.75 } * geometry.pitch;
    shapes.extend(rules.grid().cells().map(|cell| {
        Shape::rect_filled(
            Rect::from_center_size(geometry.centre(cell), Vec2::splat(size)),
            0.0,
            palette.grid_line,
        )
    }));
    shapes.extend(plane::axes(&geometry, palette));
    let mut bow = Cell { row: 0, col: 0 };
    for &length in rules.lengths() {
        if bow.col + length > rules.grid().width() {
            bow = Cell { row: bow.row + 2, col: 0 };
        }
        let ends =
            [bow, Cell { col: bow.col + length - 1, ..bow }].map(|cell| geometry.centre(cell));
        shapes.push(Shape::rect_filled(
            Rect::from_points(&ends).expand(geometry.pitch * 0.5),
            2.0,
            palette.text,
        ));
        bow.col += length + 1;
    }
    shapes
}

fn opponent(
    ui: &mut Ui,
    tile: Rect,
    bot: BotSpec,
    (word, level): (Noun, usize),
    lesson: &Lesson,
) -> bool {
    let palette = ui.palette();
    let is_chosen = bot.strategy().name == lesson.opponent.strategy().name;
    let can_play = pickers::can_play(ui, bot, &lesson.rules);
    let clicked = ui.place(tile, Button::new("").selected(is_chosen).corner_radius(12)).clicked();
    let ink = if is_chosen {
        palette.on_accent
    } else if can_play {
        palette.text
    } else {
        palette.muted
    };
    let mut inside = tile.shrink2(vec2(8.0, 5.0));
    if let Some(captain) = Captain::of_bot(bot) {
        portraits::paint(ui, inside.cut_left(inside.height().min(inside.width() * 0.28)), captain);
    }
    let (upper, mut lower) = inside.split_top_bottom_at_fraction(0.55);
    caption::bold(bot.strategy().title(), 20.0).colour(ink).paint(ui, upper);
    if can_play && lower.width() > 140.0 {
        icons::strength(ui, lower.cut_right(55.0).shrink2(vec2(0.0, 1.0)), level, 5, ink);
    }
    caption::plain(if can_play { word.text() } else { say!("free-cannot-play") }, 16.0)
        .colour(ink)
        .paint(ui, lower);
    clicked && can_play
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_bot_has_a_hardness() {
        assert_eq!(super::HARDNESS.len(), crate::bots::STRATEGIES.len());
    }
}
