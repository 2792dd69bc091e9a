//! Rearranges a fleet so that it is hard to find.
//!
//! Every bot that counts placements looks in the middle first, so ships are drawn toward the edges.
//! That alone would always use the same cells, so the pull is weak, and the choice among the
//! arrangements is left to a few games against Markov.
//!
//! Markov's diagonals start at the top left, so those games alone would favour some corners. Each
//! arrangement is therefore played in its mirror images too, and the fleet that is dealt is turned
//! or mirrored at random, which makes every side and corner exactly as likely as the others.

use rand::RngExt;

use super::markov::Markov;
use crate::rules::{Contact, Fault, Fleet, Placement, Rng, Seed, ShipId, Symmetry};

// Seeds stand for fleets in links and records. Changing any of these changes those fleets.
/// Arrangements tried on a board of up to `SMALL_AREA` cells, and on a larger one.
const ARRANGEMENTS: [u32; 2] = [32, 8];
const SMALL_AREA: usize = 128;
/// The symmetries under which an arrangement is played. The others only swap rows with columns,
/// which makes no difference to Markov.
const MIRROR_IMAGES: usize = 4;
/// Random places tried for a ship before it is left where it is.
const TRIES_A_MOVE: u32 = 30;

pub(super) fn hide(mut fleet: Fleet, rng: &mut Rng) -> Fleet {
    let rules = *fleet.rules();
    let mut markov = Markov::new(&rules, true);
    let symmetries: Vec<_> = Symmetry::all(rules.grid()).collect();
    let mut most_shots = 0;
    let mut best = fleet;
    for _ in 0..ARRANGEMENTS[usize::from(rules.grid().area() > SMALL_AREA)] {
        fleet = rules.ships().fold(fleet, |fleet, ship| with_ship_moved(fleet, ship, rng));
        let images = symmetries[..MIRROR_IMAGES].iter().map(|&symmetry| fleet.image(symmetry));
        let shots = images.map(|image| markov.shots_to_sink(&image, Seed(rng.random()))).sum();
        if shots > most_shots {
            most_shots = shots;
            best = fleet;
        }
    }
    // Drawn as a `u32`, because a `usize` would give other fleets in a browser.
    best.image(symmetries[rng.random_range(0..symmetries.len() as u32) as usize])
}

/// Moves a ship to the best of a few random places where it fits.
fn with_ship_moved(fleet: Fleet, ship: ShipId, rng: &mut Rng) -> Fleet {
    let rules = fleet.rules();
    let mut layout = fleet.layout().to_vec();
    let grid = rules.grid();
    let length = rules.lengths()[ship.index()];
    // A fleet that covers over a fifth of the board is pressed against the edges already, and would
    // use some cells there most of the time. Its ships are drawn inward instead.
    let covered: usize = rules.lengths().iter().map(|&length| usize::from(length)).sum();
    let outward = if 5 * covered > grid.area() { -1 } else { 1 };
    let cost = |place: &Placement| {
        outward
            * place.cells(grid).flat_map(|cell| Placement::through(grid, 3, cell)).count() as i32
    };
    // A contact rule pushes ships outward too, so with one a weaker pull is enough.
    let choices = if outward == 1 && rules.contact() == Contact::Any { 3 } else { 2 };
    let places = (0..TRIES_A_MOVE).filter_map(|_| {
        layout[ship.index()] = Placement::random(grid, length, rng);
        Fault::find(rules, &layout, ship).is_none().then_some(layout[ship.index()])
    });
    let Some(place) = places.take(choices).min_by_key(cost) else { return fleet };
    layout[ship.index()] = place;
    Fleet::new(rules, &layout).expect("the ship was moved to a legal place")
}
