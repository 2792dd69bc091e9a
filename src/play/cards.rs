//! Ready-made lessons. A short code stores a card's place, so a card never changes, and a new one goes
//! at the end.

use std::ops::RangeInclusive;

use super::Lesson;
use crate::tasks::Weapon;
use crate::words::{Noun, noun};

/// A lesson to start from.
#[derive(Debug, PartialEq, Eq)]
pub struct Card {
    title: Noun,
    line: Noun,
    terms: Terms,
}

#[derive(Debug, PartialEq, Eq)]
enum Terms {
    Points {
        board: [RangeInclusive<i32>; 2],
        fleet: &'static [u8],
        opponent: &'static str,
        plot_it: bool,
    },
    Aiming(Weapon),
}

const fn aiming(weapon: Weapon, title: Noun, line: Noun) -> Card {
    Card { title, line, terms: Terms::Aiming(weapon) }
}

/// Every card, the easiest first.
#[rustfmt::skip]
pub const CARDS: &[Card] = &[
    Card { title: noun!("card-first-quadrant"), line: noun!("card-first-quadrant-line"),
        terms: Terms::Points { board: [0..=6, 0..=6], fleet: &[4, 3, 2], opponent: "uniform", plot_it: true } },
    Card { title: noun!("card-left-of-zero"), line: noun!("card-left-of-zero-line"),
        terms: Terms::Points { board: [-4..=4, 0..=4], fleet: &[4, 3, 2], opponent: "uniform", plot_it: true } },
    Card { title: noun!("card-four-quadrants"), line: noun!("card-four-quadrants-line"),
        terms: Terms::Points { board: [-3..=3, -3..=3], fleet: &[4, 3, 2], opponent: "uniform", plot_it: true } },
    Card { title: noun!("card-full-plane"), line: noun!("card-full-plane-line"),
        terms: Terms::Points { board: [-5..=5, -5..=5], fleet: &[5, 4, 3, 3, 2], opponent: "hunter", plot_it: false } },
    Card { title: noun!("card-challenge"), line: noun!("card-challenge-line"),
        terms: Terms::Points { board: [-5..=5, -5..=5], fleet: &[5, 4, 3, 3, 2], opponent: "markov", plot_it: true } },
    aiming(Weapon::Submarine, noun!("card-submarine"), noun!("card-submarine-line")),
    aiming(Weapon::Current, noun!("card-current"), noun!("card-current-line")),
    aiming(Weapon::Range, noun!("card-range"), noun!("card-range-line")),
    aiming(Weapon::Mirror, noun!("card-mirror"), noun!("card-mirror-line")),
    aiming(Weapon::MirrorLines, noun!("card-mirror-lines"), noun!("card-mirror-lines-line")),
    aiming(Weapon::HalfTurn, noun!("card-half-turn"), noun!("card-half-turn-line")),
    aiming(Weapon::QuarterTurn, noun!("card-quarter-turn"), noun!("card-quarter-turn-line")),
    aiming(Weapon::Torpedo, noun!("card-torpedo"), noun!("card-torpedo-line")),
    aiming(Weapon::TorpedoDiagonal, noun!("card-diagonal"), noun!("card-diagonal-line")),
    aiming(Weapon::TorpedoSloped, noun!("card-sloped"), noun!("card-sloped-line")),
];

impl Card {
    /// Its name.
    pub fn title(&self) -> &'static str {
        self.title.text()
    }

    /// Who or what it is for, in one line.
    pub fn line(&self) -> &'static str {
        self.line.text()
    }

    /// Its terms. Pupils answer for every shot, with no aids. There is no seed yet.
    pub fn lesson(&self) -> Lesson {
        match self.terms {
            Terms::Points { ref board, fleet, opponent, plot_it } => {
                Lesson { plot_it, ..Lesson::coached(board.clone(), fleet, opponent, None) }
            }
            Terms::Aiming(weapon) => {
                let board = weapon.usual_grid().ranges().expect("it is a board of points").into();
                Lesson {
                    plot_it: false,
                    ..Lesson::coached(board, &[4, 3, 2], "uniform", Some(weapon))
                }
            }
        }
    }
}
