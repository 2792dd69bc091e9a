//! The two boards: what each shows, and its title, its fleet and its prompt.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::places::Side;
use crate::app::board::prompt::{self, Prompt};
use crate::app::board::{Geometry, Picking, Pin, Scene, fleet_row};
use crate::app::services::maps::{self, Map, Model};
use crate::app::services::workers::Workers;
use crate::app::ui::gui::Display;
use crate::app::ui::layout::{self, Cut};
use crate::app::ui::{caption, goals, theme, widgets};
use crate::play::voyage::{Award, Level, soundings};
use crate::play::{Battle, Phase, Refusal, Seat};
use crate::record::{Exercise, Game, Thinking};
use crate::rules::Cell;
use crate::words::say;

/// A board as it is to be shown.
pub struct View {
    pub scene: Scene,
    pub picking: Picking,
    /// What its heatmap is.
    pub overlay: Option<String>,
}

/// Gives the board its sea, and its task if the seat that fires at it has one.
fn add_task(scene: &mut Scene, battle: &Battle, refusal: Option<&Refusal>, attacker: Seat) {
    scene.sea = battle.level().map(Level::sea);
    scene.is_quiz = (battle.lesson().name_it || battle.lesson().plot_it) && !battle.is_over();
    if let Some(task) = battle.task().filter(|_| battle.turn() == attacker) {
        let slip = if let Some(&Refusal::Slip(attempt)) = refusal { Some(attempt) } else { None };
        scene.ask(task, slip, battle.needs_help());
    }
}

/// With `thinking`, the board shows the map that the opponent will fire from.
pub fn own(battle: &Battle, refusal: Option<&Refusal>, thinking: Option<&Thinking>) -> View {
    let game = battle.theirs();
    let mut scene = Scene::revealed(game.seen(), game.fleet());
    add_task(&mut scene, battle, refusal, battle.viewer().other());
    let overlay = thinking.map(|thinking| {
        scene.heat = thinking.heat.clone().filter(|heat| heat.cells.len() == scene.grid.area());
        scene.heat.as_ref().map_or_else(|| say!("battle-no-map").into(), maps::describe)
    });
    let picking = match battle.phase() {
        Phase::Plot(_) => Picking::Confirmed,
        Phase::Over | Phase::Pass => Picking::Nothing,
        _ => Picking::Unlit,
    };
    View { scene, picking, overlay }
}

/// With `workers`, the board shows the hint.
pub fn enemy(
    battle: &Battle,
    refusal: Option<&Refusal>,
    click_fires: bool,
    workers: Option<&mut Workers>,
) -> View {
    let game = battle.yours();
    let is_in_sight =
        battle.level().and_then(Level::puzzle).is_some_and(|puzzle| puzzle.shows_fleet);
    let mut scene = if battle.is_over() || is_in_sight {
        Scene::revealed(game.seen(), game.fleet())
    } else {
        Scene::attacker(game.seen())
    };
    scene.task = battle.task_on_show();
    add_task(&mut scene, battle, refusal, battle.viewer());
    if scene.task.is_some_and(|task| task.exercise == Exercise::Move) {
        // The submarine lies on the latest shot.
        scene.pins.retain(|&(_, pin)| pin != Pin::Latest);
    }
    if battle.is_foggy() {
        scene.soundings = soundings(game);
    }
    let clue = battle.clues().shaded().filter(|_| !battle.is_over());
    let grid = scene.grid;
    let is_clued =
        |&cell: &Cell| clue.zip(grid.point(cell)).is_some_and(|(clue, point)| clue.contains(point));
    scene.clue = grid.cells().filter(is_clued).collect();
    let overlay = workers.map(|workers| {
        let map = Model::Exact.map(game.seen(), workers);
        scene.heat = map.heat().cloned();
        scene.shows_numbers = true;
        if matches!(map, Map::Failed(_)) {
            say!("odds-map-none").into()
        } else if battle.caveat(battle.viewer()).is_none() {
            map.caption()
        } else {
            say!("battle-hint-shares").into()
        }
    });
    let picking = match battle.phase() {
        Phase::Over | Phase::Pass => Picking::Nothing,
        Phase::Plot(_) => Picking::Unlit,
        Phase::Aim | Phase::Fire | Phase::OpponentToFire | Phase::Covered => {
            if battle.awaits_image() {
                Picking::Confirmed
            } else if battle.lesson().name_it {
                Picking::Cells
            } else if click_fires {
                Picking::Confirmed
            } else {
                Picking::Unlit
            }
        }
    };
    View { scene, picking, overlay }
}

/// The title and the fleet of one side.
pub fn heading(
    ui: &Ui,
    side: &Side,
    owner: &str,
    game: &Game,
    moves_left: Option<usize>,
    view: &View,
) {
    let ships = game.fleet().layout().len();
    let afloat = ships - game.seen().sinkings();
    let title = if let Some(count) = moves_left {
        say!("battle-moves-left", count = count)
    } else if ui.is_portrait() {
        owner.to_owned()
    } else {
        say!("battle-afloat", fleet = owner, afloat = afloat, ships = ships)
    };
    caption::bold(&title, 16.0).colour(ui.palette().muted).paint(ui, side.title);
    let sunk = if view.scene.fleet_in_view {
        fleet_row::seen_sunk(&view.scene)
    } else {
        fleet_row::known_sunk(game.seen())
    };
    // At this height the row has no names, which would crowd a phone.
    fleet_row::show(
        ui,
        layout::centred(side.fleet, vec2(side.fleet.width(), 30.0)),
        game.fleet().rules(),
        &sunk,
    );
    if let Some(overlay) = &view.overlay
        && !side.is_small
    {
        caption::plain(overlay, 15.0).centred().paint(ui, side.caption);
    }
}

/// The latest shot on a board. The board to act on is lit, and has the prompt under that.
pub fn message(
    ui: &Ui,
    side: &Side,
    geometry: &Geometry,
    latest: Option<&str>,
    prompt: Option<&Prompt>,
) {
    let size = if side.is_small { 15.0 } else { 22.0 };
    match (prompt, latest) {
        (Some(prompt), _) if side.is_small => {
            caption::bold(&prompt.text, size).points().paint(ui, side.prompt)
        }
        (Some(prompt), _) => prompt::show(ui, side.prompt, geometry.paper, latest, prompt),
        (None, Some(latest)) => caption::bold(latest, size).points().paint(ui, side.prompt),
        (None, None) => caption::plain(say!("battle-no-shots"), size - 2.0)
            .colour(ui.palette().muted)
            .paint(ui, side.prompt),
    }
}

/// The coordinates of the point under the pointer.
pub fn hover_label(ui: &Ui, geometry: &Geometry, cell: Cell) {
    let palette = ui.palette();
    let centre = geometry.centre(cell);
    let label = ui.painter().layout_no_wrap(
        geometry.grid.shown(cell),
        theme::bold(18.0),
        palette.on_accent,
    );
    let tag: Rect = Align2::CENTER_BOTTOM.anchor_size(centre - vec2(0.0, 14.0), label.size());
    ui.painter().circle_stroke(centre, 6.0, (2.5, palette.accent));
    ui.painter().rect_filled(tag.expand(4.0), 6.0, palette.accent);
    ui.painter().galley(tag.min, label, palette.on_accent);
}

/// In the place of the player's own board, which a puzzle does not have: what the puzzle is.
pub fn puzzle_card(ui: &Ui, side: &Side, battle: &Battle) {
    let puzzle = battle.level().filter(|level| level.puzzle().is_some());
    let Some((level, award)) = puzzle.zip(Award::of(battle)) else { return };
    if side.is_small {
        if !battle.is_over() {
            goals::list(
                ui,
                side.board
                    .with_max_x(side.prompt.right())
                    .with_max_y(side.title.bottom())
                    .shrink2(vec2(0.0, 4.0)),
                award.stars,
                false,
            );
        }
        return;
    }
    let mut inside = layout::centred(widgets::card(ui, side.board), vec2(400.0, 240.0));
    caption::bold(level.title(), 36.0)
        .centred()
        .colour(ui.palette().accent)
        .paint(ui, inside.cut_top(70.0));
    caption::plain(level.goal(), 26.0).centred().paint(ui, inside);
}
