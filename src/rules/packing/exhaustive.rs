//! A search that misses no layout.
//!
//! Any layout stays legal when its ships slide toward one edge until they stop. So it is enough to
//! drop ships down a column as in Tetris, each landing later in reading order than the one before.

use std::collections::HashMap;

use super::{Layout, Size, bound, paddings, shapes};
use crate::rules::{Contact, Grid, MAX_SIDE, Placement};

const GLANCE_DROPS: u32 = 20_000;
const FULL_DROPS: u32 = 3_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    Fits(Layout),
    Impossible,
    /// The budget ran out.
    Undecided,
}

/// How hard to look.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SearchEffort {
    /// Enough for ordinary rules, and over in a millisecond.
    Glance,
    /// With the help of the bound, for a fraction of a second.
    Full,
    /// As `Full`, with ships falling along the shorter side.
    Sideways,
}

pub(super) fn search(
    grid: &Grid,
    lengths: &[u8],
    contact: Contact,
    effort: SearchEffort,
) -> Verdict {
    // Falling along the longer side leaves fewer columns to choose from, so it is tried first.
    let (width, height) = (grid.width(), grid.height());
    let transposed = (width > height) != (effort == SearchEffort::Sideways);
    let board =
        if transposed { Size { width: height, height: width } } else { Size { width, height } };
    let mut ships: Vec<_> = lengths.iter().copied().enumerate().collect();
    ships.sort_by_key(|&(_, length)| std::cmp::Reverse(length));
    let sorted: Vec<_> = ships.iter().map(|&(_, length)| length).collect();
    let (budget, orientations) = match effort {
        SearchEffort::Glance => (GLANCE_DROPS, None),
        SearchEffort::Full | SearchEffort::Sideways => {
            (FULL_DROPS, Some(bound::orientations(board, &sorted, contact)))
        }
    };
    let start = Pile { depths: Default::default(), next: (0, 0), waiting: (1 << ships.len()) - 1 };
    let mut search = Search { board, contact, ships, tried: HashMap::new(), budget };
    match search.complete(&start, orientations.as_deref()) {
        Some(layout) if transposed => Verdict::Fits(layout.map(Placement::transposed)),
        Some(layout) => Verdict::Fits(layout),
        None if search.budget == 0 => Verdict::Undecided,
        None => Verdict::Impossible,
    }
}

/// For each padding and column, the row after the last ship.
type Depths = [[u8; MAX_SIDE as usize + 1]; 2];

/// The part of the ships dropped so far that decides where later ships can land.
struct Pile {
    depths: Depths,
    /// The first row and column at which a ship may still land.
    next: (u8, u8),
    /// A bit for each of [`Search::ships`] that is yet to be dropped.
    waiting: u16,
}

impl Pile {
    /// The depths as seen from the next landing, with 0 where no ship can come to rest any more.
    fn outline(&self) -> Depths {
        let (row, col) = self.next;
        self.depths.map(|depths| {
            std::array::from_fn(|at| match (depths[at] + 1).saturating_sub(row) {
                1 if at < col.into() => 0,
                depth => depth,
            })
        })
    }
}

struct Search {
    board: Size,
    contact: Contact,
    /// Each ship's place in the fleet and its length, longest first.
    ships: Vec<(usize, u8)>,
    /// The earliest landing from which each outline, with its waiting ships, has led nowhere.
    tried: HashMap<(Depths, u16), (u8, u8)>,
    budget: u32,
}

impl Search {
    /// Places the ships that are waiting, in one of these orientations if any are given.
    fn complete(&mut self, pile: &Pile, orientations: Option<&[u16]>) -> Option<Layout> {
        if pile.waiting == 0 {
            return Some(Layout::default());
        }
        let mut landings = self.landings(pile);
        landings.sort_by_key(|&(_, place, _)| place);
        for (ship, (row, col), shape) in landings {
            self.budget = self.budget.checked_sub(1)?;
            let vertical = shape.height > 1;
            let higher = self.with_ship(pile, ship, (row, col), shape);
            if !self.has_room(&higher) {
                continue;
            }
            let agrees = |choice: &u16| (choice >> ship & 1 == 1) == vertical;
            let left: Option<Vec<_>> =
                orientations.map(|choices| choices.iter().copied().filter(agrees).collect());
            if left.as_ref().is_some_and(Vec::is_empty) || !self.is_new(&higher) {
                continue;
            }
            if let Some(mut layout) = self.complete(&higher, left.as_deref()) {
                let (place, length) = self.ships[ship];
                layout[place] = Placement { row: row as i8, col: col as i8, length, vertical };
                return Some(layout);
            }
        }
        None
    }

    /// Whether this outline has not yet failed at this landing or an earlier one. One that failed
    /// would also fail further down the board, where there is less room.
    fn is_new(&mut self, pile: &Pile) -> bool {
        let earliest = self.tried.entry((pile.outline(), pile.waiting)).or_insert((u8::MAX, 0));
        let is_new = pile.next < *earliest;
        *earliest = pile.next.min(*earliest);
        is_new
    }

    fn waiting(&self, pile: &Pile) -> impl Iterator<Item = (usize, u8)> {
        let ships = self.ships.iter().enumerate();
        let waiting = pile.waiting;
        ships
            .filter(move |(ship, _)| waiting >> ship & 1 == 1)
            .map(|(ship, &(_, length))| (ship, length))
    }

    /// Each ship that may land next, with its row and column and its shape.
    fn landings(&mut self, pile: &Pile) -> Vec<(usize, (u8, u8), Size)> {
        let mut landings = Vec::new();
        let mut previous = 0;
        let mut drops = 0;
        // The last row in which every waiting ship could still start.
        let mut last_row = u8::MAX;
        for (ship, length) in self.waiting(pile) {
            if std::mem::replace(&mut previous, length) == length {
                continue;
            }
            let mut latest = 0;
            for Size { width, height } in shapes(length, self.board) {
                latest = latest.max(self.board.height - height);
                for col in 0..=self.board.width - width {
                    drops += 1;
                    let row = self.landing_row(pile, col, width);
                    if (row, col) >= pile.next && row + height <= self.board.height {
                        landings.push((ship, (row, col), Size { width, height }));
                    }
                }
            }
            last_row = last_row.min(latest);
        }
        self.budget = self.budget.saturating_sub(drops);
        landings.retain(|&(_, (row, _), _)| row <= last_row);
        landings
    }

    fn landing_row(&self, pile: &Pile, col: u8, width: u8) -> u8 {
        let under =
            (paddings(self.contact).iter().zip(&pile.depths)).flat_map(|(padding, depths)| {
                &depths[col.into()..(col + width + padding.width).into()]
            });
        under.copied().max().unwrap_or(0)
    }

    fn with_ship(&self, pile: &Pile, ship: usize, (row, col): (u8, u8), shape: Size) -> Pile {
        let mut depths = pile.depths;
        for (padding, depths) in paddings(self.contact).iter().zip(&mut depths) {
            depths[col.into()..(col + shape.width + padding.width).into()]
                .fill(row + shape.height + padding.height);
        }
        Pile { depths, next: (row, col + shape.width), waiting: pile.waiting & !(1 << ship) }
    }

    /// Whether the area that is still within reach is as large as the waiting ships.
    fn has_room(&self, pile: &Pile) -> bool {
        let (row, next_col) = pile.next;
        let mut free = 0;
        let mut needed = 0;
        for (&Size { width: right, height: below }, depths) in
            paddings(self.contact).iter().zip(&pile.depths)
        {
            for (col, &depth) in (0..self.board.width + right).zip(depths) {
                let lost = depth.max(row + u8::from(col < next_col));
                free += u32::from(self.board.height + below - lost);
            }
            // Summed over the paddings, a ship's area is the same either way round.
            let area = |(_, length): (usize, u8)| u32::from((length + right) * (1 + below));
            needed += self.waiting(pile).map(area).sum::<u32>();
        }
        needed <= free && (self.contact != Contact::Corners || self.has_crossings(pile))
    }

    /// The test of [`Search::has_room`] for the crossings of the grid lines, which are scarcer when ships meet only at
    /// corners. A ship takes the whole of each one along its sides, and half of each at a corner.
    fn has_crossings(&self, pile: &Pile) -> bool {
        let [lines, columns] = &pile.depths;
        let (row, next_col) = pile.next;
        let free_halves = (0..=self.board.width).map(|line| {
            let at = usize::from(line);
            let depth = lines[usize::from(line)];
            let along_side = at > 0 && columns[at - 1] > depth && columns[at] > depth;
            let taken = 2 * depth + u8::from(depth > 0) + u8::from(along_side);
            let passed = 2 * (row + u8::from(line < next_col));
            u32::from(2 * (self.board.height + 1) - taken.max(passed))
        });
        self.waiting(pile).map(|(_, length)| 4 * u32::from(length)).sum::<u32>()
            <= free_halves.sum()
    }
}
