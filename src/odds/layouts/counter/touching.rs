//! The ships around one vertex of the grid, for the rules that limit contact.

use super::lanes::{Lane, Lanes};

/// How many ships touch a vertex, the sides to its north and west, and the cell between those.
#[derive(Clone, Copy)]
pub(super) struct Touching<T> {
    vertex: T,
    north: T,
    west: T,
    cell: T,
    /// Those with just a corner on the vertex, from the NW, SE, NE and SW.
    corners: [T; 4],
}

impl<T: Lane> Touching<T> {
    #[inline(always)]
    pub fn of<const CORNERS: bool>(around: &[&Lanes<T>; 8], lane: usize) -> Self {
        let at = |spot: usize| around[spot].0[lane];
        let [nw, se, ne, sw, n, w, e, s] = [at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)];
        let corners = [nw - n - w, se - s - e, ne - n - e, sw - s - w];
        Self {
            vertex: corners[0] + corners[1] + ne + sw,
            north: nw + ne - n,
            west: nw + sw - w,
            cell: nw,
            corners: if CORNERS { corners } else { [T::default(); 4] },
        }
    }

    #[inline(always)]
    pub fn doubled(self) -> Self {
        let Self { vertex, north, west, cell, corners: [nw, se, ne, sw] } = self;
        Self {
            vertex: vertex + vertex,
            north: north + north,
            west: west + west,
            cell: cell + cell,
            corners: [nw + nw, se + se, ne + ne, sw + sw],
        }
    }

    /// The first, less the pairs of a `b` and a `c` that would make a triangle of clashes here.
    #[inline(always)]
    pub fn less_triangles([ships, b, c]: [Self; 3]) -> Self {
        // Three ships at a vertex are no triangle if any two of them face each other there.
        let facing = |n: usize| b.corners[n] * c.corners[n + 1] + b.corners[n + 1] * c.corners[n];
        let facing = [facing(0), facing(2)];
        let corner = |n: usize| {
            let b_here = b.corners[n];
            let c_here = c.corners[n];
            let either = b_here * (c.vertex - c_here) + c_here * b.vertex;
            ships.corners[n] + facing[n / 2] - either
        };
        Self {
            vertex: ships.vertex - b.vertex * c.vertex + facing[0] + facing[1],
            north: ships.north - b.north * c.north,
            west: ships.west - b.west * c.west,
            cell: ships.cell - b.cell * c.cell,
            corners: [corner(0), corner(1), corner(2), corner(3)],
        }
    }

    /// The transpose of [`Self::of`], with Euler's signs and each corner set against its opposite.
    #[inline(always)]
    pub fn shares<const CORNERS: bool>(self) -> [T; 8] {
        let Self { vertex, north, west, cell, corners } = self;
        let [se, nw, sw, ne] = if CORNERS { corners } else { [T::default(); 4] };
        [
            vertex - north - west + cell - nw,
            vertex - se,
            vertex - north - ne,
            vertex - west - sw,
            north - vertex + nw + ne,
            west - vertex + nw + sw,
            ne + se - vertex,
            sw + se - vertex,
        ]
    }
}
