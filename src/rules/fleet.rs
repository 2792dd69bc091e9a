//! Where ships lie: raw placements, and the checked fleet that they become.

use std::hint::select_unpredictable;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::packing::{Dealer, Layout};
use super::{Cell, CellSet, Contact, Grid, MAX_SHIPS, Rng, Rules, ShipId, Symmetry};
use crate::words::say;

/// Tries at dropping every ship at random before the [`Dealer`] takes over.
const TRIES: u32 = 200_000;
/// This many of those tries are always made, even where the board is too crowded for the rest.
const FIRST_TRIES: u32 = 1_000;

/// One ship's position. It may hang off the board, as it can while a player drags it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Placement {
    /// The row of the top or left end.
    pub row: i8,
    /// The column of the top or left end.
    pub col: i8,
    /// The number of cells.
    pub length: u8,
    /// Whether it runs down a column.
    pub vertical: bool,
}

impl Placement {
    /// Every position of a ship of this length on the board. A one-cell ship has one orientation.
    pub fn all(grid: &Grid, length: u8) -> impl Iterator<Item = Self> + use<> {
        let grid = *grid;
        let (across, down) = Self::counts(&grid, length);
        (0..across + down).map(move |n| Self::nth(&grid, length, n))
    }

    /// One of [`Placement::all`], at random.
    #[inline]
    pub(crate) fn random(grid: &Grid, length: u8, rng: &mut Rng) -> Self {
        let (across, down) = Self::counts(grid, length);
        Self::nth(grid, length, rng.random_range(0..across + down))
    }

    /// The positions that cover a cell: sliding to the right, then sliding down.
    pub(crate) fn through(
        grid: &Grid,
        length: u8,
        cell: Cell,
    ) -> impl Iterator<Item = Self> + use<> {
        let starts = |at: u8, side: u8| {
            (at + 1).saturating_sub(length) as i8
                ..(at + 1).min((side + 1).saturating_sub(length)) as i8
        };
        let here = Self { length, ..Self::on(cell) };
        let across = starts(cell.col, grid.width()).map(move |col| Self { col, ..here });
        let rows = if length > 1 { starts(cell.row, grid.height()) } else { 0..0 };
        across.chain(rows.map(move |row| Self { row, vertical: true, ..here }))
    }

    /// The row and column just past the ship's last cell.
    pub(super) fn end(&self) -> (i32, i32) {
        let (rows, cols) = if self.vertical { (self.length, 1) } else { (1, self.length) };
        (i32::from(self.row) + i32::from(rows), i32::from(self.col) + i32::from(cols))
    }

    /// Whether the whole ship is on the board.
    pub fn fits(&self, grid: &Grid) -> bool {
        let (bottom, right) = self.end();
        self.row >= 0
            && self.col >= 0
            && bottom <= grid.height().into()
            && right <= grid.width().into()
    }

    /// The ship's cells that are on the board, from the top or left end.
    pub fn cells(&self, grid: &Grid) -> impl Iterator<Item = Cell> + use<> {
        let ship = *self;
        let grid = *grid;
        (0..i32::from(ship.length)).filter_map(move |step| {
            let (down, across) = if ship.vertical { (step, 0) } else { (0, step) };
            grid.cell_at(i32::from(ship.row) + down, i32::from(ship.col) + across)
        })
    }

    /// The ship's cells as a set.
    pub fn mask(&self, grid: &Grid) -> CellSet {
        self.cells(grid).map(|cell| grid.index(cell)).collect()
    }

    /// The cells that no other ship may use: the ship's own and those that contact forbids.
    pub(crate) fn reach(&self, grid: &Grid, contact: Contact) -> CellSet {
        let (bottom, right) = self.end();
        (i32::from(self.row) - 1..=bottom)
            .flat_map(|row| (i32::from(self.col) - 1..=right).map(move |col| (row, col)))
            .filter_map(|(row, col)| grid.cell_at(row, col))
            .filter(|&cell| self.clashes(&Self::on(cell), contact))
            .map(|cell| grid.index(cell))
            .collect()
    }

    /// Whether the ship lies on the cell.
    pub fn covers(&self, cell: Cell) -> bool {
        self.clashes(&Self::on(cell), Contact::Any)
    }

    /// Whether the two ships overlap, or lie closer than `contact` allows.
    #[inline]
    pub fn clashes(&self, other: &Self, contact: Contact) -> bool {
        let (bottom, right) = self.end();
        let (other_bottom, other_right) = other.end();
        // The water between the ships along each axis: 0 when adjacent, negative when level.
        let rows = i32::from(self.row.max(other.row)) - bottom.min(other_bottom);
        let cols = i32::from(self.col.max(other.col)) - right.min(other_right);
        match contact {
            Contact::Any => rows.max(cols) < 0,
            Contact::Corners => rows <= 0 && cols <= 0 && rows + cols < 0,
            Contact::None => rows <= 0 && cols <= 0,
        }
    }

    /// The mirror image in the board's main diagonal.
    pub(super) fn transposed(self) -> Self {
        Self { row: self.col, col: self.row, vertical: !self.vertical && self.length > 1, ..self }
    }

    fn on(cell: Cell) -> Self {
        Self { row: cell.row as i8, col: cell.col as i8, length: 1, vertical: false }
    }

    /// How many horizontal and vertical positions a ship has.
    fn counts(grid: &Grid, length: u8) -> (u32, u32) {
        let starts = |side: u8| (u32::from(side) + 1).saturating_sub(length.into());
        let down = if length > 1 { starts(grid.height()) * u32::from(grid.width()) } else { 0 };
        (starts(grid.width()) * u32::from(grid.height()), down)
    }

    fn nth(grid: &Grid, length: u8, n: u32) -> Self {
        let (across, _) = Self::counts(grid, length);
        let vertical = n >= across;
        let width = u32::from(grid.width());
        let (n, per_row) = select_unpredictable(
            vertical,
            (n.wrapping_sub(across), width),
            (n, (width + 1).wrapping_sub(length.into())),
        );
        Self { row: (n / per_row) as i8, col: (n % per_row) as i8, length, vertical }
    }
}

/// What is wrong with one ship of a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// Part of it is off the board.
    OffGrid,
    /// It shares a cell with that ship.
    Overlaps(ShipId),
    /// It lies closer to that ship than the rules allow.
    Touches(ShipId),
}

impl Fault {
    /// The first thing wrong with `ship` in a layout that has one placement for each ship.
    pub fn find(rules: &Rules, layout: &[Placement], ship: ShipId) -> Option<Self> {
        let placement = layout[ship.index()];
        let clash = |contact| {
            rules
                .ships()
                .find(|&other| other != ship && placement.clashes(&layout[other.index()], contact))
        };
        (!placement.fits(rules.grid()))
            .then_some(Self::OffGrid)
            .or_else(|| clash(Contact::Any).map(Self::Overlaps))
            .or_else(|| clash(rules.contact()).map(Self::Touches))
    }

    /// The fault in words, such as "the Cruiser overlaps the Carrier".
    pub fn describe(self, rules: &Rules, ship: ShipId) -> String {
        let ship = rules.noun(ship);
        match self {
            Self::OffGrid => say!("fleet-off-grid", ship = ship),
            Self::Overlaps(other) => say!("fleet-overlaps", ship = ship, other = rules.noun(other)),
            Self::Touches(other) => say!("fleet-touches", ship = ship, other = rules.noun(other)),
        }
    }
}

/// Why a layout is not a legal fleet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum FleetError {
    #[error("{}", say!(
        "fleet-wrong-ships", found = format!("{found:?}"), expected = format!("{expected:?}")
    ))]
    WrongShips { expected: Vec<u8>, found: Vec<u8> },
    #[error("{0}")]
    Illegal(String),
}

/// A legal layout, with the rules that it obeys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "(Rules, Vec<Placement>)", try_from = "(Rules, Vec<Placement>)")]
pub struct Fleet {
    rules: Rules,
    layout: [Placement; MAX_SHIPS],
}

impl Fleet {
    /// Checks a layout that lists the ships in the order of [`Rules::lengths`].
    pub fn new(rules: &Rules, layout: &[Placement]) -> Result<Self, FleetError> {
        let found: Vec<u8> = layout.iter().map(|ship| ship.length).collect();
        if found != rules.lengths() {
            return Err(FleetError::WrongShips { expected: rules.lengths().to_vec(), found });
        }
        for ship in rules.ships() {
            if let Some(fault) = Fault::find(rules, layout, ship) {
                return Err(FleetError::Illegal(fault.describe(rules, ship)));
            }
        }
        let layout = std::array::from_fn(|ship| {
            let ship = layout.get(ship).copied().unwrap_or_default();
            Placement { vertical: ship.vertical && ship.length > 1, ..ship }
        });
        Ok(Self { rules: *rules, layout })
    }

    /// Draws uniformly from all legal layouts, on crowded boards too.
    ///
    /// Only where layouts are too rare to count or to sample does a search take over, whose result
    /// is legal but not uniform.
    pub fn random(rules: &Rules, rng: &mut Rng) -> Self {
        let layout = drop_ships(rules, FIRST_TRIES, rng).unwrap_or_else(|| {
            let dealer = Dealer::shared(rules);
            // The dealer is quicker, but where the remaining tries are likely to succeed they are
            // made first, because a seed must deal the same fleet in every release.
            let promising = dealer.legal_share() * f64::from(TRIES) > 0.5;
            let tries = if promising { TRIES - FIRST_TRIES } else { 0 };
            drop_ships(rules, tries, rng).unwrap_or_else(|| dealer.deal(rng))
        });
        Self { rules: *rules, layout }
    }

    /// The fleet turned or mirrored, which is as legal as it was.
    pub(crate) fn image(mut self, symmetry: Symmetry) -> Self {
        for ship in &mut self.layout[..self.rules.lengths().len()] {
            *ship = symmetry.apply_to_ship(self.rules.grid(), *ship);
        }
        self
    }

    /// The rules that the fleet obeys.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Each ship's position, by [`ShipId`].
    pub fn layout(&self) -> &[Placement] {
        &self.layout[..self.rules.lengths().len()]
    }
}

/// Drops every ship at random, and starts over at a clash. Redrawing only the ship that clashes
/// would favour layouts with little room for it.
fn drop_ships(rules: &Rules, tries: u32, rng: &mut Rng) -> Option<Layout> {
    let mut layout = Layout::default();
    'layouts: for _ in 0..tries {
        for (ship, &length) in rules.lengths().iter().enumerate() {
            let drawn = Placement::random(rules.grid(), length, rng);
            if layout[..ship]
                .iter()
                .filter(|earlier| earlier.clashes(&drawn, rules.contact()))
                .count()
                > 0
            {
                continue 'layouts;
            }
            layout[ship] = drawn;
        }
        return Some(layout);
    }
    None
}

impl From<Fleet> for (Rules, Vec<Placement>) {
    fn from(fleet: Fleet) -> Self {
        (fleet.rules, fleet.layout().to_vec())
    }
}

impl TryFrom<(Rules, Vec<Placement>)> for Fleet {
    type Error = FleetError;

    fn try_from((rules, layout): (Rules, Vec<Placement>)) -> Result<Self, FleetError> {
        Self::new(&rules, &layout)
    }
}
