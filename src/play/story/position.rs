//! One position of one game, and the turning points that are true of it.

use super::{Habit, TurningPoint};
use crate::bots::BotSpec;
use crate::record::Game;
use crate::rules::{Cell, CellSet, Grid, Heat, HeatKind, Observation, Outcome, Placement};
use crate::words::percent;

/// A position from which the game goes on.
pub(super) struct Position<'a> {
    game: &'a Game,
    pub seen: Observation,
    /// Where the next shot falls.
    pub next: Cell,
}

impl<'a> Position<'a> {
    pub fn new(game: &'a Game, shots: usize) -> Option<Self> {
        let next = game.shots().get(shots)?.cell;
        Some(Self { game, seen: game.seen().after(shots), next })
    }

    /// The map that the next shot is fired from.
    pub fn heat(&self) -> Option<&'a Heat> {
        self.game.thinking()[self.seen.shots().len()].heat.as_ref()
    }

    /// The hits on ships that are still afloat.
    pub fn open_hits(&self) -> CellSet {
        let afloat = self.afloat().fold(CellSet::EMPTY, |all, ship| all | ship.mask(self.grid()));
        afloat & *self.seen.hits()
    }

    pub fn turning_points(&self, habit: Habit) -> impl Iterator<Item = TurningPoint> {
        let is_last_ship = self.seen.sinkings() > 0 && self.afloat().count() == 1;
        let last_ship = is_last_ship.then_some(TurningPoint::LastShip);
        [self.after_shot(habit), last_ship, self.of_map()].into_iter().flatten()
    }

    fn grid(&self) -> &Grid {
        self.seen.rules().grid()
    }

    fn afloat(&self) -> impl Iterator<Item = &Placement> {
        let ships = self.game.fleet().layout().iter();
        ships.filter(|ship| !(ship.mask(self.grid()) - *self.seen.hits()).is_empty())
    }

    /// The cells that have not been fired at, and that the map gives some value.
    fn warm_cells(&self) -> Vec<Cell> {
        let Some(heat) = self.heat() else { return Vec::new() };
        let warm = self.seen.unfired().iter().filter(|&index| heat.cells[index] > 0.0);
        warm.map(|index| self.grid().cell(index)).collect()
    }

    /// What the latest shot has changed.
    fn after_shot(&self, habit: Habit) -> Option<TurningPoint> {
        let (latest, earlier) = self.seen.shots().split_last()?;
        let before = Self::new(self.game, earlier.len())?;
        match (latest.outcome, self.open_hits().len()) {
            (Outcome::Miss, 0) => self.after_miss(&before, latest.cell),
            (Outcome::Hit, 1) => self.after_first_hit(latest.cell, habit),
            (Outcome::Sunk, 0) if habit.follows_hits == Some(true) => {
                Some(TurningPoint::SearchRestarts { afloat: self.afloat().count() })
            }
            _ => None,
        }
    }

    fn after_miss(&self, before: &Self, miss: Cell) -> Option<TurningPoint> {
        let (old, new) = before.heat().zip(self.heat())?;
        let lower = self.seen.unfired().iter().filter(|&index| new.cells[index] < old.cells[index]);
        let lower = lower.map(|index| self.grid().cell(index));
        let (cooled, elsewhere): (Vec<_>, Vec<_>) = lower.partition(|&cell| in_line(cell, miss));
        let is_cross = cooled.iter().any(|cell| cell.row == miss.row)
            && cooled.iter().any(|cell| cell.col == miss.col);
        // True chances shift all over the board. In an estimate or a list of targets, a cross is chance.
        let is_from_miss = match new.kind {
            HeatKind::Score => elsewhere.is_empty(),
            HeatKind::Exact { .. } => true,
            HeatKind::Estimate { .. } | HeatKind::Targets => false,
        };
        (is_cross && is_from_miss).then_some(TurningPoint::MissCools { miss, cooled })
    }

    fn after_first_hit(&self, hit: Cell, habit: Habit) -> Option<TurningPoint> {
        let next = self.next;
        let warm = self.warm_cells();
        let is_beside = self.grid().neighbours(hit).any(|cell| cell == next);
        if !warm.is_empty() && warm.iter().all(|&cell| in_line(cell, hit)) {
            Some(TurningPoint::HitNarrows { hit, left: warm.len() })
        } else if is_beside && habit.follows_hits == Some(true) {
            Some(TurningPoint::HitFollowed { hit, next })
        } else if !in_line(next, hit) && habit.follows_hits == Some(false) {
            Some(TurningPoint::HitIgnored { hit, next })
        } else {
            None
        }
    }

    /// What would puzzle a viewer about the map itself.
    fn of_map(&self) -> Option<TurningPoint> {
        let heat = self.heat().filter(|heat| heat.kind != HeatKind::Targets)?;
        if self.warm_cells().is_empty() {
            return Some(TurningPoint::BlankMap);
        }
        let bot = self.game.player.parse::<BotSpec>();
        if bot.is_ok_and(|bot| bot.strategy().name == "exact") {
            let chances = self.seen.unfired().iter().map(|index| heat.cells[index]);
            let best_chance = chances.max_by(f64::total_cmp)?;
            let chance = heat.cells[self.grid().index(self.next)];
            // The caption must agree with the whole percentages on the cells.
            let is_not_likeliest = percent(chance, 0) != percent(best_chance, 0);
            return is_not_likeliest.then_some(TurningPoint::PlansAhead { next: self.next });
        }
        let shortest = self.afloat().map(|ship| ship.length).min()?;
        // After a sinking the room is watching the explosion, and not the map.
        let has_missed = self.seen.shots().last()?.outcome == Outcome::Miss;
        let is_search = heat.kind == HeatKind::Score && self.open_hits().is_empty() && has_missed;
        let spacing = (2..=shortest).find(|&spacing| is_search && self.favours(heat, spacing))?;
        Some(TurningPoint::Lattice { spacing })
    }

    /// Whether one diagonal in every `spacing` scores twice as much as the rest, on average.
    fn favours(&self, heat: &Heat, spacing: u8) -> bool {
        let mean = |cells: &[Cell]| {
            let scores = cells.iter().map(|&cell| heat.cells[self.grid().index(cell)]);
            scores.sum::<f64>() / cells.len() as f64
        };
        (0..spacing).any(|diagonal| {
            let is_on = |cell: &Cell| (cell.row + cell.col) % spacing == diagonal;
            let (on, off): (Vec<_>, Vec<_>) = self.warm_cells().into_iter().partition(is_on);
            // A few cells make no pattern.
            on.len().min(off.len()) >= 8 && mean(&on) > 2.0 * mean(&off)
        })
    }
}

fn in_line(one: Cell, other: Cell) -> bool {
    one.row == other.row || one.col == other.col
}
