//! What a record holds.

use super::game::Game;
use crate::rules::{Rules, Seed};

/// One or more games under the same rules.
///
/// ```
/// use battleship::record::{Game, Record, Thinking};
/// use battleship::rules::{Fleet, Preset, Seed};
///
/// let rules = Preset::Classic.rules();
/// let mut game = Game::new("Ada", &Fleet::random(&rules, &mut Seed(1).rng()));
/// game.fire(rules.grid().read("B7")?, Thinking::default())?;
/// let record = Record { rules, seed: None, games: vec![game] };
/// assert_eq!(Record::read(record.to_json().as_bytes())?, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The rules of every game.
    pub rules: Rules,
    /// Where the games came from. Playback never depends on it.
    pub seed: Option<Seed>,
    /// The games, each one attacker against one fleet.
    pub games: Vec<Game>,
}
