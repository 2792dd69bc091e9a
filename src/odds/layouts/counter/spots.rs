//! Clashes as sums over the spots that ships share, so that no pair of placements is ever compared.
//!
//! A ship's spots are its cells and the joints between them. Two or three ships that all overlap
//! each other share one run of cells, whose cells less its joints come to 1. So the products of how
//! many ships lie on each spot, added up with those signs, count the pairs and triples that clash.
//!
//! Where contact is limited, ships clash when their outlines meet. They then share one rectangle,
//! whose vertices less its sides plus its cells come to 1 (Euler). How many ships touch a vertex or
//! a side follows from the spots around it. Where corners may meet, ships that only face each other
//! across a vertex are taken off again.

use super::lanes::{LANES, Lane, Lanes};
use super::touching::Touching;
use crate::rules::{Contact, Grid, Placement};
use crate::simd::vectorised;

/// A plane has a row of lanes for each point of a lattice of half cells, with a margin all round.
/// Only the spots that some placement lies on are worked on.
pub(super) struct Spots {
    contact: Contact,
    stride: u8,
    used: Vec<bool>,
    /// Whether the lists below are out of date.
    changed: bool,
    /// The used cells, joints along a row, and joints down a column.
    lists: [Vec<u16>; 3],
    /// The vertices with a used spot around them, each by the cell to its north-west.
    vertices: Vec<u16>,
}

impl Spots {
    pub fn new(grid: &Grid, contact: Contact) -> Self {
        let stride = 2 * grid.width() + 3;
        let used = vec![false; usize::from(stride) * (2 * usize::from(grid.height()) + 3)];
        Self {
            contact,
            stride,
            used,
            changed: false,
            lists: Default::default(),
            vertices: Vec::new(),
        }
    }

    /// The step from a spot to the one below it.
    pub fn stride(&self) -> u8 {
        self.stride
    }

    /// Takes note of a placement's spots, and returns the first.
    pub fn add(&mut self, ship: Placement) -> u16 {
        let stride = usize::from(self.stride);
        let first = (2 * ship.row as usize + 2) * stride + 2 * ship.col as usize + 2;
        let step = if ship.vertical { stride } else { 1 };
        (0..2 * usize::from(ship.length) - 1).for_each(|nth| self.used[first + nth * step] = true);
        self.changed = true;
        first as u16
    }

    /// Brings the lists up to date with the placements that have been added.
    pub fn list(&mut self) {
        if !std::mem::take(&mut self.changed) {
            return;
        }
        let stride = usize::from(self.stride);
        let used = &self.used;
        self.lists.iter_mut().chain([&mut self.vertices]).for_each(Vec::clear);
        for row in (0..used.len() - 2 * stride).step_by(2 * stride) {
            for cell in (row..row + stride - 2).step_by(2) {
                for (list, spot) in self.lists.iter_mut().zip([cell, cell + 1, cell + stride]) {
                    if used[spot] {
                        list.push(spot as u16);
                    }
                }
                let around = [cell, cell + 2, cell + 2 * stride, cell + 2 * stride + 2];
                if self.contact != Contact::Any && around.iter().any(|&cell| used[cell]) {
                    self.vertices.push(cell as u16);
                }
            }
        }
    }

    /// Makes the vector a plane with 0 on every used spot.
    #[inline(never)]
    pub fn cleared<'a, T: Lane>(&self, plane: &'a mut Vec<Lanes<T>>) -> &'a mut [Lanes<T>] {
        let plane = self.sized(plane);
        vectorised(
            #[inline(always)]
            || {
                for list in &self.lists {
                    for &spot in list {
                        plane[usize::from(spot)] = Lanes::default();
                    }
                }
            },
        );
        plane
    }

    fn sized<'a, T: Lane>(&self, plane: &'a mut Vec<Lanes<T>>) -> &'a mut [Lanes<T>] {
        plane.resize(self.used.len(), Lanes::default());
        plane
    }

    /// From the ships on each spot, writes what adds up over a placement to those that clash with it.
    pub fn clashes<T: Lane>(&self, ships: &[Lanes<T>], terms: &mut Vec<Lanes<T>>) {
        let planes = [ships; 3];
        match self.contact {
            Contact::Any => self.at_spots(planes, terms, |[ships, ..]| ships),
            Contact::Corners => self.clashes_at_edges(ships, self.sized(terms)),
            Contact::None => self.at_vertices::<T, false>(planes, terms, |[ships, ..]| ships),
        }
    }

    /// The same, less the pairs of a `b` and a `c` that clash with the placement and with each other.
    pub fn clashes_less_triangles<T: Lane>(
        &self,
        planes: [&[Lanes<T>]; 3],
        terms: &mut Vec<Lanes<T>>,
    ) {
        self.less_triangles(planes, terms, |[ships, b, c]| ships - b * c, Touching::less_triangles);
    }

    /// The same where `b` and `c` are one class, so that `ships` holds each pair only one way round.
    pub fn clashes_less_twin_triangles<T: Lane>(
        &self,
        ships: &[Lanes<T>],
        b: &[Lanes<T>],
        terms: &mut Vec<Lanes<T>>,
    ) {
        self.less_triangles(
            [ships, b, b],
            terms,
            |[ships, b, _]| ships + ships - b * b,
            #[inline(always)]
            |[ships, b, _]| Touching::less_triangles([ships.doubled(), b, b]),
        );
    }

    #[inline(always)]
    fn less_triangles<T: Lane>(
        &self,
        planes: [&[Lanes<T>]; 3],
        terms: &mut Vec<Lanes<T>>,
        at_spot: impl Fn([T; 3]) -> T,
        at_vertex: impl Fn([Touching<T>; 3]) -> Touching<T>,
    ) {
        match self.contact {
            Contact::Any => self.at_spots(planes, terms, at_spot),
            Contact::Corners => self.at_vertices::<T, true>(planes, terms, at_vertex),
            Contact::None => self.at_vertices::<T, false>(planes, terms, at_vertex),
        }
    }

    /// Where corners may meet, a ship that clashes with a placement is on or beside one run of its
    /// cells. So each cell counts the ships on or beside it, and each joint takes off those that
    /// both its cells counted.
    #[inline(never)]
    fn clashes_at_edges<T: Lane>(&self, ships: &[Lanes<T>], terms: &mut [Lanes<T>]) {
        let [cells, across, down] = &self.lists;
        let row = usize::from(self.stride);
        vectorised(
            #[inline(always)]
            || {
                for &cell in cells {
                    let near = &ships[usize::from(cell) - 2 * row..][..4 * row + 1];
                    let at = 2 * row;
                    let beside = near[0] + near[at - 2] + near[at + 2] + near[4 * row];
                    let joints = near[row] + near[at - 1] + near[at + 1] + near[3 * row];
                    terms[usize::from(cell)] = near[at] + beside - joints;
                }
                for (joints, along, aside) in [(across, 1, 2 * row), (down, row, 2)] {
                    for &joint in joints {
                        let at = usize::from(joint);
                        let ends = ships[at - along] + ships[at + along];
                        terms[at] = ships[at] - ends - ships[at - aside] - ships[at + aside];
                    }
                }
            },
        );
    }

    /// Combines the planes spot by spot, and gives the joints a minus sign.
    #[inline(never)]
    fn at_spots<T: Lane>(
        &self,
        [a, b, c]: [&[Lanes<T>]; 3],
        terms: &mut Vec<Lanes<T>>,
        at_spot: impl Fn([T; 3]) -> T,
    ) {
        let terms = self.sized(terms);
        vectorised(
            #[inline(always)]
            || {
                for (kind, list) in self.lists.iter().enumerate() {
                    for &spot in list {
                        let spot = usize::from(spot);
                        let mut row = Lanes::default();
                        let (a, b, c) = (&a[spot], &b[spot], &c[spot]);
                        for lane in 0..LANES {
                            row.0[lane] = at_spot([a.0[lane], b.0[lane], c.0[lane]]);
                        }
                        terms[spot] = if kind == 0 { row } else { Lanes::default() - row };
                    }
                }
            },
        );
    }

    /// Combines the planes vertex by vertex, and shares each result among the spots around it.
    #[inline(never)]
    fn at_vertices<T: Lane, const CORNERS: bool>(
        &self,
        [a, b, c]: [&[Lanes<T>]; 3],
        terms: &mut Vec<Lanes<T>>,
        at_vertex: impl Fn([Touching<T>; 3]) -> Touching<T>,
    ) {
        let terms = self.sized(terms);
        let row = usize::from(self.stride);
        vectorised(
            #[inline(always)]
            || {
                // The cells NW, SE, NE and SW of a vertex, then the joints N, W, E and S.
                let steps = [0, 2 * row + 2, 2, 2 * row, 1, row, row + 2, 2 * row + 1];
                let mut shares = [Lanes::default(); 8];
                for &vertex in &self.vertices {
                    let span = usize::from(vertex)..usize::from(vertex) + 2 * row + 3;
                    let (a, b, c) = (&a[span.clone()], &b[span.clone()], &c[span.clone()]);
                    let (a, b, c) = (around(a, &steps), around(b, &steps), around(c, &steps));
                    for lane in 0..LANES {
                        let touching = at_vertex([
                            Touching::of::<CORNERS>(&a, lane),
                            Touching::of::<CORNERS>(&b, lane),
                            Touching::of::<CORNERS>(&c, lane),
                        ]);
                        // Not `zip`, which a build without link-time optimisation does not inline.
                        let lane_shares = touching.shares::<CORNERS>();
                        for (index, row) in shares.iter_mut().enumerate() {
                            row.0[lane] = lane_shares[index];
                        }
                    }
                    let terms = &mut terms[span];
                    // No earlier vertex has the spots to the SE, E and S, so those start afresh.
                    for nth in [1, 6, 7] {
                        terms[steps[nth]] = shares[nth];
                    }
                    for nth in [0, 2, 3, 4, 5] {
                        terms[steps[nth]] += shares[nth];
                    }
                }
            },
        );
    }
}

/// The rows at these places. `array::map` would not be inlined.
#[inline(always)]
fn around<'a, T>(plane: &'a [Lanes<T>], places: &[usize; 8]) -> [&'a Lanes<T>; 8] {
    let row = |nth: usize| &plane[places[nth]];
    [row(0), row(1), row(2), row(3), row(4), row(5), row(6), row(7)]
}
