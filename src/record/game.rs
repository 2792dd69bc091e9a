//! One attacker against one fleet: an append-only log of shots.

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Fleet, Heat, Mode, Observation, Referee, Shot, ShotError};
pub use crate::tasks::{Attempt, Exercise};

/// What the attacker could say about a shot before firing it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Thinking {
    /// Searching or finishing; a person does not say.
    pub mode: Option<Mode>,
    /// The map that the shot was fired from.
    pub heat: Option<Heat>,
}

/// A refereed game, finished or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// Who attacked: a bot's name or free text.
    pub player: String,
    /// The player's first try at each exercise and point, and any later wrong ones.
    pub attempts: Vec<Attempt>,
    /// The keyword of the placer that dealt the fleet, unless that is the uniform one.
    pub(crate) placer: Option<String>,
    /// Whether the attacker was also told something of where the ships lie.
    pub(crate) had_clues: bool,
    referee: Referee,
    thinking: Vec<Thinking>,
}

impl Game {
    /// A game in which no shot has been fired.
    pub fn new(player: impl Into<String>, fleet: &Fleet) -> Self {
        Self {
            player: player.into(),
            attempts: Vec::new(),
            placer: None,
            had_clues: false,
            referee: Referee::new(fleet),
            thinking: Vec::new(),
        }
    }

    /// Referees a shot and logs it. A refused shot changes nothing.
    pub fn fire(&mut self, cell: Cell, thinking: Thinking) -> Result<Shot, ShotError> {
        let shot = self.referee.fire(cell)?;
        self.thinking.push(thinking);
        Ok(shot)
    }

    /// The same game without the maps that its shots were fired from.
    pub(crate) fn without_maps(&self) -> Self {
        let thinking = self.thinking.iter().map(|shot| Thinking { mode: shot.mode, heat: None });
        Self { thinking: thinking.collect(), ..self.clone() }
    }

    /// The game as it was before its last `count` shots.
    pub(crate) fn without_last(&self, count: usize) -> Self {
        let kept = self.shots().len().saturating_sub(count);
        let mut earlier = Self { referee: Referee::new(self.fleet()), ..self.clone() };
        earlier.thinking.truncate(kept);
        for shot in &self.shots()[..kept] {
            earlier.referee.fire(shot.cell).expect("these shots have been refereed before");
        }
        earlier
    }

    /// Makes room for exactly this many more shots, which matters in a file of many games.
    pub(super) fn reserve(&mut self, shots: usize) {
        self.thinking.reserve_exact(shots);
    }

    /// The fleet under attack.
    pub fn fleet(&self) -> &Fleet {
        self.referee.fleet()
    }

    /// What the attacker has been told.
    pub fn seen(&self) -> &Observation {
        self.referee.seen()
    }

    /// The shots, in order.
    pub fn shots(&self) -> &[Shot] {
        self.seen().shots()
    }

    /// The thinking behind each shot, in the same order.
    pub fn thinking(&self) -> &[Thinking] {
        &self.thinking
    }

    /// The shots that the game would take if every one from now on were a hit.
    pub(crate) fn earliest_finish(&self) -> usize {
        let cells: usize = self.fleet().rules().lengths().iter().copied().map(usize::from).sum();
        self.shots().len() + cells - self.seen().hits().len()
    }

    /// Whether every ship has sunk.
    pub fn is_finished(&self) -> bool {
        self.seen().is_finished()
    }
}
