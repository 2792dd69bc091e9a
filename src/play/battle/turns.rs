//! Whose turn it is. A game logs only single shots, so a battle also logs which were fired together.

use super::{Battle, Player, Seat};
use crate::rules::{Outcome, Shot};

/// The shots of one move: a single shot, twin shells, or a torpedo's run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Volley {
    pub seat: Seat,
    /// The places of its shots in the seat's game.
    pub start: usize,
    pub end: usize,
}

impl Battle {
    /// The seat that fires next. This is the only rule about turns.
    pub fn turn(&self) -> Seat {
        let Some(last) = self.volleys.last() else { return Seat::First };
        let has_hit = self.shots_of(last).iter().any(|shot| shot.outcome != Outcome::Miss);
        let in_a_row = self.volleys.iter().rev().take_while(|it| it.seat == last.seat).count();
        let is_alone = self.player(Seat::Second).is_none();
        let has_more = last.seat == Seat::Second && in_a_row < self.rival_shots_a_turn();
        let fires_again = is_alone || has_more || self.lesson.again_on_hit && has_hit;
        if fires_again { last.seat } else { last.seat.other() }
    }

    /// Against twin shells or a torpedo, a bot fires twice.
    pub fn rival_shots_a_turn(&self) -> usize {
        if self.lesson.weapon.is_some_and(|weapon| weapon.fires_several()) { 2 } else { 1 }
    }

    /// The seat that fired the latest shot. Before any shot it is the second.
    pub fn last_to_fire(&self) -> Seat {
        self.volleys.last().map_or(Seat::Second, |volley| volley.seat)
    }

    /// The shots of each of the seat's moves.
    pub fn volleys(&self, seat: Seat) -> impl Iterator<Item = &[Shot]> {
        self.volleys.iter().filter(move |it| it.seat == seat).map(|volley| self.shots_of(volley))
    }

    /// The shots to report as the latest of `seat`: a person's last volley, or a bot's whole last
    /// turn, since a bot fires again without waiting for its result to be read.
    pub fn get_latest_shots(&self, seat: Seat) -> &[Shot] {
        let shots = self.game(seat).shots();
        let is_bot = self.player(seat) == Some(Player::Bot);
        let mut groups = self.volleys.chunk_by(|one, next| is_bot && one.seat == next.seat);
        match groups.rfind(|group| group[0].seat == seat) {
            Some(group) if self.logged(seat) == shots.len() => &shots[group[0].start..],
            // Only part of the volley has landed, or the seat has not fired.
            _ => &shots[shots.len().saturating_sub(1)..],
        }
    }

    /// The shots of each round, by [`Seat::index`]. A seat that has not had that turn has none.
    pub fn rounds(&self) -> Vec<[&[Shot]; 2]> {
        let has_rival = self.player(Seat::Second).is_some();
        let mut rounds: Vec<[&[Shot]; 2]> = Vec::new();
        for turn in self.volleys.chunk_by(|one, next| has_rival && one.seat == next.seat) {
            let whole = Volley { end: turn[turn.len() - 1].end, ..turn[0] };
            match (whole.seat, rounds.last_mut()) {
                (Seat::Second, Some([_, answer])) => *answer = self.shots_of(&whole),
                _ => rounds.push([self.shots_of(&whole), &[]]),
            }
        }
        rounds
    }

    fn shots_of(&self, volley: &Volley) -> &[Shot] {
        &self.game(volley.seat).shots()[volley.start..volley.end]
    }

    /// How many of the seat's shots belong to a volley.
    fn logged(&self, seat: Seat) -> usize {
        self.volleys.iter().rfind(|volley| volley.seat == seat).map_or(0, |volley| volley.end)
    }

    /// Makes a volley of the shots that the seat has fired since its last one.
    pub(super) fn end_volley(&mut self, seat: Seat) {
        let end = self.game(seat).shots().len();
        self.volleys.push(Volley { seat, start: self.logged(seat), end });
    }

    /// Works the volleys out from the games, given how many shots each of the first seat's had. Those
    /// that are not given had one. Says whether the games could have been played in turn.
    pub(super) fn replay_turns(&mut self, lengths: &[usize]) -> bool {
        let mut lengths = lengths.iter().copied();
        let is_logged =
            |battle: &Self, seat| battle.logged(seat) == battle.game(seat).shots().len();
        while !Seat::BOTH.into_iter().all(|seat| is_logged(self, seat)) {
            let seat = self.turn();
            let length = if seat == Seat::First { lengths.next().unwrap_or(1) } else { 1 };
            let start = self.logged(seat);
            if !(1..=self.game(seat).shots().len() - start).contains(&length) {
                return false;
            }
            self.volleys.push(Volley { seat, start, end: start + length });
        }
        true
    }
}
