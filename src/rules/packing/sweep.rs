//! Counts layouts by sweeping the board cell by cell (a transfer matrix).
//!
//! The first free cell is either water or the first cell of a ship. What can follow depends only on
//! the free cells and the ships that are left, so the choices form a graph whose paths are the
//! layouts. The graph is small when the board is narrow, nearly full or well shot at, which is just
//! where drawing layouts at random fails.

use std::collections::HashMap;
use std::ops::Range;

use foldhash::fast::FixedState;
use rand::RngExt;

use super::bitboard::Bitboard;
use super::bits::Bits;
use crate::rules::{Contact, MAX_SHIPS, Rng};
use crate::simd::vectorised;

/// The node from which no layout can be completed, and the one at which every layout ends.
const DEAD_END: u32 = 0;
const COMPLETE: u32 = 1;

/// Every layout of a problem, with the ships of a class not told apart.
pub(crate) struct LayoutGraph {
    /// Each comes after all that it leads to.
    nodes: Vec<SweepNode>,
    edges: Vec<SweepEdge>,
    root: u32,
}

struct SweepNode {
    edges: Range<u32>,
    completions: u128,
}

#[derive(Clone, Copy)]
struct SweepEdge {
    /// `None` leaves the cell as water.
    candidate: Option<u16>,
    next: u32,
}

impl LayoutGraph {
    pub fn layouts(&self) -> u128 {
        self.completions(self.root)
    }

    /// How many layouts use each of the problem's candidates.
    pub fn uses(&self, candidates: usize) -> Vec<u128> {
        let mut uses = vec![0; candidates];
        let mut paths_to = vec![0; self.nodes.len()];
        paths_to[self.root as usize] = 1;
        for node in (0..=self.root).rev() {
            let paths: u128 = paths_to[node as usize];
            for edge in self.edges(node) {
                paths_to[edge.next as usize] += paths;
                if let Some(id) = edge.candidate {
                    uses[usize::from(id)] += paths * self.completions(edge.next);
                }
            }
        }
        uses
    }

    /// One layout, each as likely as the next. There must be one.
    pub fn draw(&self, rng: &mut Rng) -> Vec<u16> {
        let mut rank = rng.random_range(0..self.layouts());
        let mut layout = Vec::new();
        let mut edges = self.edges(self.root);
        while let Some((edge, later)) = edges.split_first() {
            match rank.checked_sub(self.completions(edge.next)) {
                Some(rest) => (rank, edges) = (rest, later),
                None => {
                    layout.extend(edge.candidate);
                    edges = self.edges(edge.next);
                }
            }
        }
        layout
    }

    fn completions(&self, node: u32) -> u128 {
        self.nodes[node as usize].completions
    }

    fn edges(&self, node: u32) -> &[SweepEdge] {
        let Range { start, end } = self.nodes[node as usize].edges;
        &self.edges[start as usize..end as usize]
    }
}

pub(super) fn sweep<const N: usize>(board: &Bitboard<N>, steps: u64) -> Option<LayoutGraph> {
    let nodes = [0, 1].map(|completions| SweepNode { edges: 0..0, completions }).into();
    let graph = LayoutGraph { nodes, edges: Vec::new(), root: DEAD_END };
    // The limit is for bitboards of two words. Larger ones get fewer steps, so that time and memory
    // are bounded on any board.
    let steps = steps * 2 / N as u64;
    let mut sweep = Sweep { board, known: HashMap::default(), pending: Vec::new(), graph, steps };
    let ships = std::array::from_fn(|class| board.classes.get(class).map_or(0, |one| one.ships));
    let root = sweep.node(board.cells, ships)?;
    Some(LayoutGraph { root, ..sweep.graph })
}

/// By class, how many ships are still to be placed.
type Ships = [u8; MAX_SHIPS];

struct Sweep<'a, const N: usize> {
    board: &'a Bitboard<N>,
    known: HashMap<(Bits<N>, Ships), u32, FixedState>,
    /// The edges of the nodes that are being built, innermost last.
    pending: Vec<SweepEdge>,
    graph: LayoutGraph,
    steps: u64,
}

impl<const N: usize> Sweep<'_, N> {
    /// The node for these free cells and ships, or `None` if the steps have run out.
    fn node(&mut self, free: Bits<N>, ships: Ships) -> Option<u32> {
        self.steps = self.steps.checked_sub(1)?;
        let board = self.board;
        let Some(free) = vectorised(
            #[inline(always)]
            || self.usable(free, &ships),
        ) else {
            return Some(DEAD_END);
        };
        let Some(cell) = free.first() else { return Some(COMPLETE) };
        if let Some(&node) = self.known.get(&(free, ships)) {
            return Some(node);
        }
        let first_pending = self.pending.len();
        for (index, class) in board.classes.iter().enumerate().filter(|&(at, _)| ships[at] > 0) {
            for (direction, starts) in board.starts(class, free).into_iter().enumerate() {
                if starts.contains(cell) {
                    let id = class.candidate(direction, cell);
                    let mut rest = ships;
                    rest[index] -= 1;
                    self.branch(Some(id), free - board.candidates[usize::from(id)].0, rest)?;
                }
            }
        }
        if !board.hits.contains(cell) {
            self.branch(None, free - Bits::of([cell]), ships)?;
        }
        let node = self.close(first_pending);
        self.known.insert((free, ships), node);
        Some(node)
    }

    fn branch(&mut self, candidate: Option<u16>, free: Bits<N>, ships: Ships) -> Option<()> {
        let next = self.node(free, ships)?;
        if next != DEAD_END {
            self.pending.push(SweepEdge { candidate, next });
        }
        Some(())
    }

    /// Makes a node of the pending edges from this one on.
    fn close(&mut self, first_pending: usize) -> u32 {
        let graph = &mut self.graph;
        let edges = &self.pending[first_pending..];
        if edges.is_empty() {
            return DEAD_END;
        }
        let completions = edges.iter().map(|edge| graph.completions(edge.next)).sum();
        let start = graph.edges.len() as u32;
        graph.edges.extend(self.pending.drain(first_pending..));
        graph.nodes.push(SweepNode { edges: start..graph.edges.len() as u32, completions });
        graph.nodes.len() as u32 - 1
    }

    /// The free cells that one of the ships could cover, or `None` if they plainly cannot all be
    /// placed. Dropping the other cells lets more paths meet.
    #[inline(always)]
    fn usable(&self, free: Bits<N>, ships: &Ships) -> Option<Bits<N>> {
        let board = self.board;
        let mut usable = Bits::EMPTY;
        let mut needed = 0;
        for (class, &ships) in board.classes.iter().zip(ships).filter(|&(_, &ships)| ships > 0) {
            let [mut across, mut down] = board.starts(class, free);
            if (across | down).is_empty() {
                return None;
            }
            for _ in 1..class.length {
                (across, down) = (across | across.forward(1), down | down.forward(board.stride));
            }
            usable = usable | across | down;
            // Ships that are padded as the contact rule requires cannot overlap, so their area must fit.
            let wider = usable | usable.forward(1);
            let length = u32::from(class.length);
            let (room, area) = match board.contact {
                Contact::Any => (usable.len(), length),
                Contact::Corners => {
                    (wider.len() + (usable | usable.forward(board.stride)).len(), 3 * length + 1)
                }
                Contact::None => ((wider | wider.forward(board.stride)).len(), 2 * length + 2),
            };
            needed += u32::from(ships) * area;
            if needed > room {
                return None;
            }
        }
        ((free & board.hits) - usable).is_empty().then_some(usable)
    }
}
