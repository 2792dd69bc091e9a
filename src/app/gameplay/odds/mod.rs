//! The odds of one position: the intents that change it, and the clock of its explanation.

mod examination;
pub mod findings;
mod own_board;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

pub use self::examination::{Examination, SourceGame};
pub use self::own_board::OpenOddsBoard;
use crate::app::board::picking::{CellPicked, PickingSystems};
use crate::app::frame::{Go, Screen, Step};
use crate::app::services::links::Visit;
use crate::app::services::maps::Model;
use crate::app::services::notices::Notice;
use crate::app::services::preferences::Preferences;
use crate::app::services::storage::Store;
use crate::app::ui::presenter::is_screen_visible;
use crate::play::{Caveat, Link, Page, Seek, Switch};
use crate::record::Game;
use crate::rules::{Cell, HeatKind, Outcome, Rules, ShipId};
use crate::words::say;

/// Placements a second while a cell is being explained.
const SLIDE_RATE: f32 = 2.5;

pub fn plugin(app: &mut App) {
    app.add_observer(visit).add_observer(examine).add_observer(apply);
    app.add_plugins(own_board::plugin);
    let systems = (
        pick.after(PickingSystems).in_set(Step::Input),
        slide.run_if(is_screen_visible).in_set(Step::Apply),
    );
    app.add_systems(Update, systems.run_if(in_state(Screen::Odds)));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Maps,
    Convergence,
    Explain,
    Miss,
    Review,
}

impl Tab {
    pub const ALL: [Self; 5] =
        [Self::Maps, Self::Convergence, Self::Explain, Self::Miss, Self::Review];

    /// Whether it goes through the placements of one cell.
    pub fn is_explanation(self) -> bool {
        matches!(self, Self::Explain | Self::Miss)
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Maps => say!("odds-tab-maps"),
            Self::Convergence => say!("odds-tab-convergence"),
            Self::Explain => say!("odds-tab-explain"),
            Self::Miss => say!("odds-tab-miss"),
            Self::Review => say!("odds-tab-review"),
        }
    }
}

/// Opens the odds of a position.
#[derive(Event)]
pub struct Examine(Examination);

impl Examine {
    /// A position of the battle or replay that `link` leads to.
    pub fn game(game: &Game, cursor: usize, link: Link, tab: Tab) -> Self {
        Self(Examination {
            cursor: cursor.min(game.shots().len()),
            tab,
            caveat: Caveat::of(game),
            back: Some(SourceGame { link, is_loaded: true }),
            ..Examination::new(game.seen().clone())
        })
    }

    /// Shows the map of that game's player, if it has one, beside the exact odds.
    pub fn played_by(mut self, game: &Game) -> Self {
        let model = game.player.parse().ok().and_then(|bot| Model::of(&bot));
        self.0.models[0] = model.filter(|&model| model != Model::Exact).unwrap_or(Model::Markov);
        let recorded =
            game.thinking().get(self.0.cursor).and_then(|thinking| thinking.heat.clone());
        self.0.recorded =
            recorded.filter(|heat| heat.kind == HeatKind::Score).map(|heat| (self.0.cursor, heat));
        self
    }

    pub fn at(self, cell: Cell) -> Self {
        Self(Examination { cell: Some(cell), ..self.0 })
    }
}

#[derive(Event, Clone)]
pub enum OddsIntent {
    Tab(Tab),
    /// Shows that model on the first or the second board.
    Model {
        place: usize,
        model: Model,
    },
    /// Adds a second map, or takes one away.
    ToggleSideBySide,
    /// Through the game's shots.
    Seek(Seek),
    /// Through the placements of the explained cell.
    Slide(Seek),
    Explain(Cell),
    Announce(Outcome),
    Name(ShipId),
    Mark(Cell),
    Undo,
    Clear(Rules),
    Rules(Rules),
    Back,
}

fn visit(link: On<Visit>, mut commands: Commands, mut store: ResMut<Store>) {
    if link.page != Page::Odds {
        return;
    }
    let mut position = Examination::at_link(&link);
    if position.back.is_none() {
        own_board::claim(&mut position, &mut store);
    }
    commands.trigger(Examine(position));
}

fn examine(examine: On<Examine>, mut commands: Commands) {
    commands.insert_resource(examine.0.clone());
    commands.trigger(Go(Screen::Odds));
}

/// On the odds board's maps a click is a mark. Anywhere else it asks about that cell.
fn pick(mut commands: Commands, mut picks: MessageReader<CellPicked>, position: Res<Examination>) {
    for &CellPicked { cell, .. } in picks.read() {
        if position.tab == Tab::Maps && position.back.is_none() {
            commands.trigger(OddsIntent::Mark(cell));
        } else if position.seen().check(cell).is_err() {
            commands.trigger(Notice::refusal(say!("odds-already-fired")));
        } else {
            commands.trigger(OddsIntent::Explain(cell));
        }
    }
}

fn apply(
    intent: On<OddsIntent>,
    mut commands: Commands,
    position: ResMut<Examination>,
    mut store: ResMut<Store>,
) {
    let position = position.into_inner();
    match intent.event().clone() {
        OddsIntent::Slide(step) => return position.seek_placement(step),
        OddsIntent::Tab(tab) => position.tab = tab,
        OddsIntent::Model { place, model } => position.models[place] = model,
        OddsIntent::ToggleSideBySide => position.toggle_side_by_side(),
        OddsIntent::Seek(step) => {
            position.cursor = step.applied_to(position.cursor, position.log.shots().len());
        }
        OddsIntent::Explain(cell) => {
            position.cell = Some(cell);
            if position.tab == Tab::Maps {
                position.tab = Tab::Explain;
            }
        }
        OddsIntent::Announce(outcome) => position.outcome = outcome,
        OddsIntent::Name(ship) => position.ship = ship,
        OddsIntent::Mark(cell) => {
            if let Err(refusal) = position.mark(cell) {
                commands.trigger(Notice::refusal(refusal));
            }
        }
        OddsIntent::Undo => position.undo(),
        OddsIntent::Rules(rules) if rules == *position.log.rules() => {}
        OddsIntent::Clear(rules) | OddsIntent::Rules(rules) => {
            if !position.log.shots().is_empty() {
                commands.trigger(Notice::news(say!("odds-cleared")));
            }
            position.clear(&rules);
        }
        OddsIntent::Back => match &position.back {
            Some(origin) if origin.is_loaded => commands.trigger(Go(origin.screen())),
            Some(origin) => commands.trigger(Visit(origin.link.clone())),
            None => {}
        },
    }
    // Any change starts the explanation again.
    position.slid = 0.0;
    position.sliding = true;
    if position.is_own_board {
        own_board::save(position, &mut store);
    }
}

fn slide(
    mut position: ResMut<Examination>,
    time: Res<Time>,
    preferences: Res<Preferences>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if position.sliding && position.tab.is_explanation() {
        let end = position.slide_end() as f32;
        let step =
            if preferences.is_on(Switch::Still) { end } else { time.delta_secs() * SLIDE_RATE };
        position.slid = end.min(position.slid + step);
        position.sliding = position.slid < end;
        redraw.write(RequestRedraw);
    }
}
