//! Visits every legal placing of all but the last few ships.

use super::super::covers::Covers;
use super::super::partial::Partial;
use super::super::puzzle::{Puzzle, Stock};
use super::last_ships::MOST_LAST_SHIPS;

/// How the free ships are counted once a path has covered every hit.
#[derive(Default)]
pub(super) struct FreeShipPlan {
    /// The classes of the ships that are placed one by one.
    placed: Vec<usize>,
    /// The classes of the ships that are counted in closed form.
    pub last: Vec<usize>,
    /// Ships of one class are visited in one order only; each visit stands for this many.
    pub namings: u64,
    /// What the closed form costs for one partial layout.
    work: u64,
}

impl FreeShipPlan {
    /// One for each node of the graph; those of inner nodes are empty.
    pub fn all(puzzle: &Puzzle, covers: &Covers, symmetries: usize) -> Vec<Self> {
        let plan = |node| match covers.edges(node) {
            [] if covers.nodes[node].weight > 0.0 => {
                Self::new(puzzle, covers.nodes[node].stock, symmetries)
            }
            _ => Self::default(),
        };
        Vec::from_fn(covers.nodes.len(), plan)
    }

    /// Counts the shortest ships in closed form, unless another split is cheaper: placing two ships
    /// of one class halves the visits.
    fn new(puzzle: &Puzzle, left: Stock, symmetries: usize) -> Self {
        let ships: Vec<_> = left.ships().collect();
        let at = ships.len().saturating_sub(MOST_LAST_SHIPS);
        let swaps = (0..at).flat_map(|placed| (at..ships.len()).map(move |last| (placed, last)));
        swaps.fold(Self::split(puzzle, left, &ships, at), |best, (placed, last)| {
            let mut ships = ships.clone();
            ships.swap(placed, last);
            let other = Self::split(puzzle, left, &ships, at);
            if other.cost(puzzle, symmetries) < best.cost(puzzle, symmetries) {
                other
            } else {
                best
            }
        })
    }

    fn split(puzzle: &Puzzle, left: Stock, ships: &[usize], at: usize) -> Self {
        let mut placed = ships[..at].to_vec();
        let mut last = ships[at..].to_vec();
        placed.sort_unstable();
        last.sort_unstable();
        let over_hits = (0..puzzle.free.len())
            .flat_map(|class| left.count(class) + 1..=puzzle.stock.count(class));
        let reordered = placed.chunk_by(PartialEq::eq).flat_map(|twins| 1..=twins.len() as u64);
        let namings = puzzle.namings * over_hits.chain(reordered).product::<u64>();
        let cells = |twins: &[usize]| {
            let free = &puzzle.candidates[puzzle.free[twins[0]].clone()];
            free.len()
                * free.first().map_or(0, |first| 2 + first.footprint.placement.length as usize)
        };
        let cells: usize = last.chunk_by(PartialEq::eq).map(cells).sum();
        Self { work: 20 + (cells * last.len()) as u64 / 12, placed, last, namings }
    }

    /// The work for each path that ends here, were clashes allowed, up to a common factor.
    fn cost(&self, puzzle: &Puzzle, symmetries: usize) -> f64 {
        let spared = if self.can_mirror() { symmetries } else { 1 };
        let choices = self.placed.iter().map(|&class| puzzle.free[class].len() as f64);
        choices.product::<f64>() * self.work as f64 / (self.namings as f64 * spared as f64)
    }

    /// Whether the first ship's mirror images can be skipped. Visiting the ships of one class in
    /// order rules that out.
    pub fn can_mirror(&self) -> bool {
        !self.placed.is_empty() && self.placed.first() != self.placed.get(1)
    }
}

/// A depth-first walk that stops when its budget of work runs out.
pub(super) struct LayoutWalk<'a, F> {
    puzzle: &'a Puzzle<'a>,
    covers: &'a Covers,
    plans: &'a [FreeShipPlan],
    /// Which candidates a layout may begin with, if it covers no hit.
    begins: &'a dyn Fn(usize) -> bool,
    budget: u64,
    visit: F,
}

impl<'a, F: FnMut(usize, Partial)> LayoutWalk<'a, F> {
    /// `visit` is given each partial layout with the node at which its path ended.
    pub fn new(
        puzzle: &'a Puzzle<'a>,
        covers: &'a Covers,
        plans: &'a [FreeShipPlan],
        begins: &'a dyn Fn(usize) -> bool,
        budget: u64,
        visit: F,
    ) -> Self {
        Self { puzzle, covers, plans, begins, budget, visit }
    }

    pub fn run(mut self) -> Option<()> {
        self.cover(self.covers.root, Partial::default())
    }

    fn cover(&mut self, node: usize, partial: Partial) -> Option<()> {
        let edges = self.covers.edges(node);
        if edges.is_empty() {
            return self.place(node, &self.plans[node].placed, 0, partial);
        }
        self.spend(4 * edges.len() as u64)?;
        for edge in edges {
            let id = edge.candidate as usize;
            if partial.admits(self.puzzle, id) {
                self.cover(edge.next as usize, partial.with(self.puzzle, id))?;
            }
        }
        Some(())
    }

    /// Classes have rising candidates, so taking only those from `first` on keeps twins in order.
    fn place(
        &mut self,
        node: usize,
        ships: &[usize],
        first: usize,
        partial: Partial,
    ) -> Option<()> {
        let Some((&class, rest)) = ships.split_first() else {
            self.spend(self.plans[node].work)?;
            (self.visit)(node, partial);
            return Some(());
        };
        let ids = &self.puzzle.free[class];
        self.spend(4 * ids.len() as u64)?;
        for id in ids.start.max(first)..ids.end {
            if partial.admits(self.puzzle, id) && (partial.ids().len() > 0 || (self.begins)(id)) {
                self.place(node, rest, id + 1, partial.with(self.puzzle, id))?;
            }
        }
        Some(())
    }

    fn spend(&mut self, work: u64) -> Option<()> {
        self.budget = self.budget.checked_sub(work)?;
        Some(())
    }
}
