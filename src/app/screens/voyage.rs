//! The voyage's chart: six seas of four islands, the stars earned at each, and the flags that those unlock.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Key, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::app::board::art::{flags, plane, seas, tasks};
use crate::app::frame::Screen;
use crate::app::gameplay::placement::OpenPlacement;
use crate::app::gameplay::voyage::{Hoist, Voyage};
use crate::app::services::links::Address;
use crate::app::services::notices::Notice;
use crate::app::services::status::Status;
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::layout::{self, Cut};
use crate::app::ui::spoken::{self, Spoken};
use crate::app::ui::theme::{INK, YELLOW};
use crate::app::ui::{caption, icons, keys, widgets};
use crate::play::voyage::{FLAG_STARS, Level, Progress, Sea};
use crate::play::{Lesson, Link, Page, Setup};
use crate::tasks::{Exercise, Turn, Weapon};
use crate::words::{grouped, say};

pub fn plugin(app: &mut App) {
    app.add_observer(sail);
    Screen::Voyage.draw_with(app, view);
}

#[derive(Event)]
struct Sail(Level);

fn sail(level: On<Sail>, mut commands: Commands, voyage: Res<Voyage>) {
    let Sail(level) = *level;
    if voyage.progress.is_open(level) {
        commands.trigger(OpenPlacement::Battle(Setup::level(level)))
    } else {
        let before = level.previous().unwrap_or(Level::FIRST);
        commands.trigger(Notice::refusal(say!("chart-locked", title = before.title())))
    }
}

fn view(
    mut commands: Commands,
    gui: Res<Gui>,
    voyage: Res<Voyage>,
    mut status: ResMut<Status>,
    mut address: ResMut<Address>,
) {
    let mut ui = gui.ui("voyage");
    let progress = &voyage.progress;
    let next = progress.suggested();
    let mut room = layout::centred(gui.room, vec2(1200.0, 1200.0));
    let stars =
        say!("chart-stars", earned = progress.total_stars(), total = 3 * Level::all().len());
    status.0 = say!("chart-status", stars = stars, title = next.title());
    address.set(Link::new(Page::Voyage, Lesson::default()));

    let mut bar = room.cut_bottom(if ui.is_portrait() { 60.0 } else { 76.0 });
    room.gap_bottom();
    let mut locker =
        if ui.is_portrait() { room.cut_bottom(46.0) } else { bar.cut_right(bar.width() * 0.5) };
    let line = say!("class-labelled", label = next.sea().title(), text = next.title());
    if widgets::tile(&mut ui, bar, true, say!("chart-sail"), &line)
        || keys::pressed(&ui, Key::Enter)
    {
        commands.trigger(Sail(next));
    }
    caption::bold(&stars, 18.0).centred().paint(&ui, locker.cut_left(locker.width() * 0.22));
    for (place, tile) in layout::tiles(locker, FLAG_STARS.len(), FLAG_STARS.len()).enumerate() {
        if flag(&ui, tile.expand2(vec2(3.0, 0.0)), place, progress) {
            commands.trigger(Hoist(place));
        }
    }

    let columns = if ui.is_portrait() { 1 } else { 2 };
    for (tile, sea) in layout::tiles(room, columns, Sea::ALL.len()).zip(Sea::ALL) {
        if let Some(level) = self::sea(&ui, tile.expand(2.0), sea, progress) {
            commands.trigger(Sail(level));
        }
    }
}

/// A flag to choose, or the stars that it takes. Says whether it was chosen.
fn flag(ui: &Ui, tile: Rect, place: usize, progress: &Progress) -> bool {
    let palette = ui.palette();
    let tile = layout::centred(tile, vec2(tile.width(), 56.0));
    if place >= progress.flags() {
        spoken::text(ui, tile, &say!("chart-flag-locked", count = FLAG_STARS[place]));
        ui.painter().rect_filled(tile, 8.0, palette.card);
        let (upper, lower) = tile.shrink(4.0).split_top_bottom_at_fraction(0.5);
        icons::star(ui, upper.center(), 9.0, icons::StarLook::Empty);
        let needed = grouped(FLAG_STARS[place] as u64);
        caption::plain(&needed, 15.0)
            .centred()
            .colour(palette.muted)
            .paint(&spoken::unread(ui), lower);
        return false;
    }
    let name = say!("chart-flag", number = place + 1);
    let response = widgets::area_button(ui, tile, &name).named(&name);
    let is_flown = place == progress.flown_flag();
    spoken::edit(ui, response.id, |node| node.set_toggled(is_flown.into()));
    let edge = if is_flown { (3.0, palette.accent) } else { (1.0, palette.border) };
    ui.painter().rect(tile, 8.0, palette.control, edge, StrokeKind::Inside);
    ui.painter().extend(flags::flag(place, tile.center(), (tile.width() * 0.48).min(32.0)));
    response.clicked()
}

/// A sea with its islands along the route. Gives the level that was chosen.
fn sea(ui: &Ui, tile: Rect, sea: Sea, progress: &Progress) -> Option<Level> {
    let palette = ui.palette();
    ui.painter().add(seas::sheet(Some(sea), tile, palette));
    let mut inside = tile.shrink2(vec2(4.0, 2.0));
    let size = if inside.height() > 130.0 { 19.0 } else { 13.0 };
    let title = inside.cut_top(size * 1.25).shrink2(vec2(6.0, 0.0));
    inside.min.y -= 6.0;
    caption::bold(sea.title(), size).colour(palette.muted).paint(ui, title);
    let levels = sea.levels();
    let tiles: Vec<_> = layout::tiles(inside, levels.len(), levels.len())
        .map(|it| it.expand2(vec2(4.0, 0.0)))
        .collect();
    for (leg, &level) in tiles.windows(2).zip(&levels[1..]) {
        let [(from, radius), (to, _)] = [leg[0], leg[1]].map(island_at);
        let ink = if progress.is_open(level) { palette.accent } else { palette.grid_line };
        ui.painter().extend(Shape::dashed_line(&[from, to], (2.5, ink), 7.0, 6.0));
        for rise in [-0.75, 0.7] {
            let at = from.lerp(to, 0.5 + rise * 0.08) + vec2(0.0, rise * radius);
            ui.painter().extend(seas::weather(Some(sea), at, radius * 1.7, palette));
        }
    }
    let mut chosen = None;
    for (tile, level) in tiles.into_iter().zip(levels) {
        chosen = island(ui, tile, level, progress).then_some(level).or(chosen);
    }
    chosen
}

/// The middle of a level's island, and its radius.
fn island_at(tile: Rect) -> (Pos2, f32) {
    let radius = (tile.height() * 0.24).min(tile.width() * 0.3).max(8.0);
    (tile.center_top() + vec2(0.0, radius * 1.2), radius)
}

fn island(ui: &Ui, tile: Rect, level: Level, progress: &Progress) -> bool {
    let palette = ui.palette();
    let (centre, radius) = island_at(tile);
    let is_open = progress.is_open(level);
    let mut response = widgets::area_button(ui, tile, level.title());
    if let Some(shots) = progress.best(level).and_then(|best| best.shots) {
        response = response.on_hover_text(say!("chart-best", count = shots));
    }
    let (sand, grass) = if is_open {
        (YELLOW.lerp_to_gamma(Color32::WHITE, 0.35), palette.land)
    } else {
        (palette.grid_line, palette.control)
    };
    if level == progress.suggested() || response.hovered() && is_open {
        ui.painter().circle_stroke(centre, radius * 1.14, (radius * 0.12, palette.accent));
    }
    for (size, fill) in [(1.0, sand), (0.84, grass)] {
        let coast = (0..24_u8).map(|step| {
            let angle = f32::from(step) * TAU / 24.0;
            let wobble = 1.0 + 0.05 * (3.0 * angle + f32::from(level.number())).sin();
            centre + Vec2::angled(angle) * radius * size * wobble
        });
        ui.painter().add(Shape::convex_polygon(coast.collect(), fill, (0.0, fill)));
    }
    ui.painter().extend(emblem(level, centre, radius, if is_open { INK } else { palette.muted }));
    let mut below = tile.with_min_y(centre.y + radius * 1.15);
    let stars = below.cut_bottom(below.height() * 0.42);
    let ink = if is_open { palette.text } else { palette.muted };
    let size = if radius > 26.0 { 16.0 } else { 12.0 };
    caption::bold(level.title(), size)
        .centred()
        .shrinking_to(9.0)
        .colour(ink)
        .paint(ui, below.with_max_y(stars.top()));
    if is_open {
        icons::stars(ui, stars, progress.stars(level));
    } else {
        spoken::text(ui, stars, say!("reader-locked"));
        icons::padlock(ui, stars.center(), stars.height() * 0.8);
    }
    response.clicked()
}

/// A picture of how the level's shots are aimed.
fn emblem(level: Level, centre: Pos2, radius: f32, ink: Color32) -> Vec<Shape> {
    let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
    let stroke = Stroke::new(radius * 0.1, ink);
    let dot = |x, y| Shape::circle_filled(at(x, y), radius * 0.14, ink);
    let line = |from, to| Shape::line_segment([from, to], stroke);
    match level.weapon().map_or(Exercise::Name, Weapon::exercise) {
        Exercise::Name | Exercise::Plot => {
            vec![
                line(at(-0.55, 0.2), at(0.55, 0.2)),
                line(at(-0.2, -0.55), at(-0.2, 0.55)),
                dot(0.25, -0.25),
            ]
        }
        Exercise::Move => tasks::submarine(at(0.03, 0.05), radius * 1.4),
        Exercise::Distance => {
            [tasks::gunboat(at(-0.3, 0.0), Vec2::X, radius), vec![dot(0.55, 0.0)]].concat()
        }
        Exercise::Reflect => {
            vec![line(at(0.0, -0.55), at(0.0, 0.55)), dot(-0.38, 0.0), dot(0.38, 0.0)]
        }
        Exercise::Turn => {
            let arc = tasks::arc(centre, at(0.42, 0.2), Turn::Half);
            let head = plane::arrow(arc[12], arc[16], radius * 0.34, stroke);
            [vec![Shape::line(arc[..13].to_vec(), stroke), dot(0.0, 0.0)], head.into()].concat()
        }
        Exercise::Line => {
            plane::arrow(at(-0.45, 0.45), at(0.5, -0.5), radius * 0.42, stroke).into()
        }
    }
}
