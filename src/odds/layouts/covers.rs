//! The ways of covering every open hit exactly once, as paths through a graph.
//!
//! A node stands for the hits and the ships that are left, so paths that explain the same hits with
//! the same ships meet again, and millions of them fit in a few hundred nodes. Ships may still
//! clash away from the hits: whoever walks a path checks that.

use std::collections::HashMap;
use std::ops::Range;

use rand::RngExt;

use super::puzzle::{Puzzle, Stock};
use crate::odds::OddsError;
use crate::rules::{CellSet, Rng};

/// Nodes and edges made before giving up, which bounds time and memory.
const MAX_NODES: usize = 400_000;
const MAX_EDGES: usize = 4_000_000;

/// Placing one candidate over the next open hit.
#[derive(Clone, Copy)]
pub(super) struct CoverEdge {
    pub candidate: u32,
    pub next: u32,
    /// The weight of this edge and of the node's earlier ones.
    cumulative: f64,
}

pub(super) struct CoverNode {
    /// Empty once every hit is covered.
    edges: Range<usize>,
    pub stock: Stock,
    /// The ways to go on from here and then to place the free ships, were clashes allowed.
    pub weight: f64,
}

pub(super) struct Covers {
    pub nodes: Vec<CoverNode>,
    pub root: usize,
    edges: Vec<CoverEdge>,
}

impl Covers {
    pub fn new(puzzle: &Puzzle) -> Result<Self, OddsError> {
        let mut builder = Builder {
            puzzle,
            hits: hits_in_clusters(puzzle),
            known: HashMap::new(),
            pending: Vec::new(),
            covers: Self { nodes: Vec::new(), root: 0, edges: Vec::new() },
        };
        let root = builder.node(puzzle.open, puzzle.stock, 0)?;
        if builder.covers.nodes[root].weight == 0.0 {
            return Err(OddsError::NoLayout);
        }
        Ok(Self { root, ..builder.covers })
    }

    /// The edges out of a node. Each leads on to a complete cover.
    #[inline]
    pub fn edges(&self, node: usize) -> &[CoverEdge] {
        &self.edges[self.nodes[node].edges.clone()]
    }

    /// One of them at random, by weight.
    #[inline(always)]
    pub fn draw_edge(&self, node: usize, rng: &mut Rng) -> Option<&CoverEdge> {
        let (last, earlier) = self.edges(node).split_last()?;
        let mark = rng.random::<f64>() * last.cumulative;
        Some(earlier.get(earlier.partition_point(|edge| edge.cumulative <= mark)).unwrap_or(last))
    }
}

/// Each open hit, with the candidates that cover it and no earlier one.
///
/// Hits that one ship could join are kept together, so that few clusters are half done at a time.
fn hits_in_clusters(puzzle: &Puzzle) -> Vec<(usize, Vec<u32>)> {
    let mut hits = Vec::new();
    let mut listed = CellSet::EMPTY;
    let mut linked = CellSet::EMPTY;
    let first = |cells: CellSet| (cells & puzzle.open).iter().next();
    while let Some(hit) = first(linked - listed).or_else(|| first(puzzle.open - listed)) {
        let mut options = Vec::new();
        for (id, candidate) in (0..).zip(puzzle.covering()) {
            let cells = candidate.footprint.cells;
            if cells.contains(hit) && !cells.intersects(&listed) {
                linked |= cells;
                options.push(id);
            }
        }
        listed.insert(hit);
        hits.push((hit, options));
    }
    hits
}

struct Builder<'a> {
    puzzle: &'a Puzzle<'a>,
    hits: Vec<(usize, Vec<u32>)>,
    known: HashMap<(CellSet, Stock), usize>,
    /// The edges of the nodes that are being built, innermost last.
    pending: Vec<CoverEdge>,
    covers: Covers,
}

impl Builder<'_> {
    /// The node for these hits and ships. The first `done` of `self.hits` are known to be covered.
    fn node(&mut self, open: CellSet, stock: Stock, done: usize) -> Result<usize, OddsError> {
        if let Some(&node) = self.known.get(&(open, stock)) {
            return Ok(node);
        }
        if self.known.len() > MAX_NODES || self.covers.edges.len() > MAX_EDGES {
            return Err(OddsError::TooHard);
        }
        let first_pending = self.pending.len();
        let weight = match (done..self.hits.len()).find(|&rank| open.contains(self.hits[rank].0)) {
            Some(rank) => self.branch(open, stock, rank)?,
            None => stock.ships().map(|class| self.puzzle.free[class].len() as f64).product(),
        };
        let Covers { nodes, edges, .. } = &mut self.covers;
        let start = edges.len();
        edges.extend(self.pending.drain(first_pending..));
        nodes.push(CoverNode { edges: start..edges.len(), stock, weight });
        self.known.insert((open, stock), nodes.len() - 1);
        Ok(nodes.len() - 1)
    }

    /// Adds a pending edge for each way to cover one hit, and returns their weight.
    fn branch(&mut self, open: CellSet, stock: Stock, rank: usize) -> Result<f64, OddsError> {
        let covered = self.puzzle.open - open;
        let mut cumulative = 0.0;
        for option in 0..self.hits[rank].1.len() {
            let id = self.hits[rank].1[option];
            let candidate = self.puzzle.candidates[id as usize];
            let cells = candidate.footprint.cells;
            let twins = stock.count(candidate.class);
            if twins == 0 || cells.intersects(&covered) {
                continue;
            }
            let next = self.node(open - cells, stock.without(candidate.class), rank + 1)?;
            let weight = self.covers.nodes[next].weight;
            if weight > 0.0 {
                cumulative += twins as f64 * weight;
                self.pending.push(CoverEdge { candidate: id, next: next as u32, cumulative });
            }
        }
        Ok(cumulative)
    }
}
