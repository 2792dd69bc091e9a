//! Rules out orientations of a fleet, often all of them, without placing a ship.
//!
//! A dual feasible function rescales sizes so that any that fitted side by side still do. With one
//! on each axis, the ships' rescaled area can never exceed the board's (Fekete and Schepers). That
//! sees, for example, that the room beside a ship longer than half the board is of little use.

use super::{Size, paddings, shapes};
use crate::rules::Contact;

/// Every choice of orientations that stays within all the rescaled areas, with a bit set for each
/// upright ship. If there is none, the fleet cannot fit.
pub(super) fn orientations(board: Size, lengths: &[u8], contact: Contact) -> Vec<u16> {
    let areas = |size| rescaled_areas(size, board, contact);
    let ways =
        |length| shapes(length, board).map(|shape| (shape.height > 1, areas(shape))).collect();
    within(&lengths.iter().copied().map(ways).collect::<Vec<_>>(), &areas(board))
}

fn within(ships: &[Vec<(bool, Vec<i16>)>], room: &[i16]) -> Vec<u16> {
    let Some((ways, rest)) = ships.split_first() else { return vec![0] };
    let mut choices = Vec::new();
    for (upright, areas) in ways {
        let room: Vec<_> = room.iter().zip(areas).map(|(room, area)| room - area).collect();
        if room.iter().copied().min() >= Some(0) {
            choices.extend(within(rest, &room).iter().map(|rest| rest << 1 | u16::from(*upright)));
        }
    }
    choices
}

fn rescaled_areas(Size { width, height }: Size, board: Size, contact: Contact) -> Vec<i16> {
    let areas = paddings(contact).iter().flat_map(|&Size { width: right, height: below }| {
        rescaled(width + right, board.width + right).flat_map(move |width| {
            rescaled(height + below, board.height + below).map(move |height| width * height)
        })
    });
    areas.collect()
}

/// The size under two families of functions, as given by Carlier, Clautiaux and Moukrim.
fn rescaled(size: u8, side: u8) -> impl Iterator<Item = i16> {
    let size = i16::from(size);
    let side = i16::from(side);
    (1..=(side + 1) / 2).flat_map(move |unit| {
        let without_small = if size < unit {
            0
        } else if size > side - unit {
            side
        } else {
            size
        };
        let in_half_units = match (2 * size).cmp(&side) {
            std::cmp::Ordering::Less => 2 * (size / unit),
            std::cmp::Ordering::Equal => side / unit,
            std::cmp::Ordering::Greater => 2 * (side / unit - (side - size) / unit),
        };
        [without_small, in_half_units]
    })
}
