//! All that is settled about a battle before its fleets are placed.

use super::{Lesson, Link, Page, Rival};
use crate::bots::Placer;
use crate::play::voyage::Level;
use crate::rules::{Fleet, Seed};

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub lesson: Lesson,
    pub rival: Rival,
    /// How a bot's fleet is dealt.
    pub placer: Placer,
}

impl Setup {
    pub fn new(lesson: Lesson, rival: Rival) -> Self {
        Self { lesson, rival, placer: Placer::Uniform }
    }

    pub fn level(level: Level) -> Self {
        Self::new(level.lesson(), Rival::Voyage(level))
    }

    /// The fleet that a bot defends, or that a puzzle is set on.
    pub fn deal(&self, seed: Seed) -> Fleet {
        let puzzle = self.rival.level().and_then(Level::puzzle);
        let rafts = puzzle.and_then(|puzzle| puzzle.deal(&self.lesson, seed));
        rafts.unwrap_or_else(|| self.placer.deal(&self.lesson.rules, seed.fleet(0)))
    }

    /// The battle that a link leads to, unless that is a challenge. No link leads to a program.
    pub fn of_link(link: &Link) -> Self {
        let rival = if link.two_players { Rival::Person } else { Rival::Bot };
        Self {
            lesson: link.lesson,
            rival: link.level.map_or(rival, Rival::Voyage),
            placer: link.placer,
        }
    }

    pub fn link(&self) -> Link {
        let mut link = Link::new(Page::Play, self.lesson);
        link.level = self.rival.level();
        (link.two_players, link.placer) = (self.rival == Rival::Person, self.placer);
        link
    }
}
