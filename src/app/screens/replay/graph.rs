//! The graph of the race: hits against shots, with each sinking marked. It is also the scrubber.

use bevy_egui::egui::style::HandleShape;
use bevy_egui::egui::{Align2, Color32, CursorIcon, Pos2, Rect, Slider, Ui, Vec2, pos2, vec2};

use super::stadium::Stadium;
use crate::app::ui::gui::Display;
use crate::app::ui::spoken::{self, Spoken};
use crate::app::ui::{layout, theme, widgets};
use crate::record::Game;
use crate::rules::Outcome;
use crate::words::{grouped, say};

/// Where shots and hits fall on the screen.
#[derive(Clone, Copy)]
struct Axes {
    area: Rect,
    /// The number of cells. An axis as long as the game would give away how it ends.
    most_shots: usize,
    most_hits: usize,
}

impl Axes {
    fn new(rect: Rect, race: &Stadium) -> Self {
        let rules = &race.playback().record().rules;
        let area = Rect::from_min_max(rect.min + vec2(14.0, 10.0), rect.max - vec2(18.0, 18.0));
        let most_hits = rules.lengths().iter().copied().map(usize::from).sum();
        Self { area, most_shots: rules.grid().area(), most_hits }
    }

    fn at(self, shots: usize, hits: usize) -> Pos2 {
        let across = shots as f32 / self.most_shots as f32;
        self.area.lerp_inside(vec2(across, 1.0 - hits as f32 / self.most_hits as f32))
    }
}

pub fn show(ui: &Ui, rect: Rect, race: &Stadium, inks: &[Color32]) {
    let axes = Axes::new(rect, race);
    spoken::table(ui, rect, say!("replay-chart-title"), || rows(race));
    widgets::card(ui, rect);
    let mut taken = vec![scale(ui, axes, race.shots)];
    let games = race.playback().tracks().zip(inks);
    let heads: Vec<_> = games.map(|(game, &ink)| line(ui, axes, game, race.shots, ink)).collect();
    let heads: Vec<_> =
        heads.into_iter().map(|head| Rect::from_center_size(head, Vec2::splat(12.0))).collect();
    taken.extend(&heads);
    // At the start, or with more than two, names would hide the lines of a low graph.
    if axes.at(race.shots, 0).x > rect.left() + 150.0 && (heads.len() == 2 || rect.height() > 200.0)
    {
        for ((name, &ink), head) in race.names.iter().zip(inks).zip(heads) {
            let label = ui.painter().layout_no_wrap(
                name.chars().take(20).collect(),
                theme::bold(16.0),
                ink,
            );
            // The lines all lie to the left of their heads.
            taken.push(
                head.with_min_x(rect.left()).expand2(vec2(0.0, 30.0)).with_max_x(head.left()),
            );
            // The numbers of shots stand below the area.
            let room = axes.area.expand(8.0).with_max_y(axes.area.bottom() + 2.0);
            let place = layout::beside(head, label.size(), &taken, room);
            taken.pop();
            taken.push(place);
            ui.painter().galley(place.min, label, ink);
        }
    }
}

/// Paints the finish line, the numbers of shots and the cursor. Gives the place of the finish line's label.
fn scale(ui: &Ui, axes: Axes, shots: usize) -> Rect {
    let Axes { area, most_shots, most_hits } = axes;
    let palette = ui.palette();
    let painter = ui.painter();
    let font = theme::regular(13.0);
    painter.hline(area.x_range(), area.top(), (1.5, palette.border));
    let goal = say!("replay-chart-goal", count = most_hits);
    let goal = painter.text(
        area.left_top() + vec2(10.0, 2.0),
        Align2::LEFT_TOP,
        goal,
        font.clone(),
        palette.muted,
    );

    let cursor = axes.at(shots, 0).x;
    painter.rect_filled(area.with_max_x(cursor), 0.0, palette.text.gamma_multiply(0.03));
    painter.vline(cursor, area.y_range().expand(4.0), (2.0, palette.text));
    let count =
        painter.layout_no_wrap(say!("shots", count = shots), theme::bold(14.0), palette.text);
    let left = (cursor - count.size().x / 2.0).min(area.right() + 10.0 - count.size().x);
    let counter =
        Rect::from_min_size(pos2(left.max(area.left() - 6.0), area.bottom() + 1.0), count.size());
    painter.galley(counter.min, count, palette.text);

    let is_roomy = |&step: &usize| axes.at(step, 0).x - area.left() > 70.0;
    let step = [1, 2, 5, 10, 20, 50, 100].into_iter().find(is_roomy).unwrap_or(200);
    for tick in (step..=most_shots).step_by(step) {
        let at = axes.at(tick, 0) + vec2(0.0, 2.0);
        painter.vline(at.x, area.y_range(), (1.0, palette.border.gamma_multiply(0.5)));
        if !counter.x_range().expand(18.0).contains(at.x) {
            painter.text(at, Align2::CENTER_TOP, tick, font.clone(), palette.muted);
        }
    }
    goal
}

/// Paints one game up to that many shots, and gives the end of its line.
fn line(ui: &Ui, axes: Axes, game: &Game, shots: usize, ink: Color32) -> Pos2 {
    let fired = &game.shots()[..shots.min(game.shots().len())];
    let mut points = vec![axes.at(0, 0)];
    let mut sinkings = Vec::new();
    let mut hits = 0;
    for (before, shot) in fired.iter().enumerate().filter(|(_, shot)| shot.outcome != Outcome::Miss)
    {
        points.extend([axes.at(before, hits), axes.at(before + 1, hits + 1)]);
        hits += 1;
        sinkings.extend((shot.outcome == Outcome::Sunk).then(|| axes.at(before + 1, hits)));
    }
    let head = axes.at(fired.len(), hits);
    points.push(head);
    points.dedup();
    let painter = ui.painter();
    painter.line(points, (3.0, ink));
    painter.circle_filled(head, 4.0, ink);
    for at in sinkings {
        painter.circle(at, 6.5, theme::HIT, (2.0, ink));
        painter.circle_filled(at, 2.0, theme::INK);
    }
    head
}

/// Lays an unseen slider over the graph, so that the pointer, the keys and a screen reader can all move
/// through the race. Gives the number of shots that was chosen.
pub fn scrubber(ui: &mut Ui, rect: Rect, race: &Stadium) -> Option<usize> {
    let Axes { area, most_shots, .. } = Axes::new(rect, race);
    let mut ui = layout::row(ui, Rect::from_x_y_ranges(area.x_range(), rect.y_range()));
    ui.set_opacity(0.0);
    ui.spacing_mut().slider_width = area.width();
    ui.spacing_mut().interact_size.y = rect.height();
    ui.visuals_mut().handle_shape = HandleShape::Rect { aspect_ratio: 0.0 };
    let mut shots = race.playback().cursor();
    let slider = Slider::new(&mut shots, 0..=most_shots).show_value(false).smart_aim(false);
    let slider = ui.add(slider).named(say!("reader-shots-fired"));
    let slider = slider.on_hover_cursor(CursorIcon::PointingHand);
    (slider.changed() || slider.is_pointer_button_down_on()).then_some(shots)
}

/// Each game's hits after each shot so far.
fn rows(race: &Stadium) -> Vec<Vec<String>> {
    let heads = [say!("reader-column-shot").into()].into_iter().chain(race.names.clone()).collect();
    let rows = (1..=race.shots).map(|shot| {
        let hits = race.playback().tracks().map(|game| {
            game.shots().iter().take(shot).filter(|shot| shot.outcome != Outcome::Miss).count()
        });
        [shot].into_iter().chain(hits).map(|count| grouped(count as u64)).collect()
    });
    [heads].into_iter().chain(rows).collect()
}
