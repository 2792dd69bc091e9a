//! A hand-in as a file: a record, with two more keys for its identity and its task.

use serde::{Deserialize, Serialize};

use super::HandInError;
use crate::bots::BotSpec;
use crate::classroom::assignment::{About, Assignment, Progress};
use crate::classroom::work::Identity;
use crate::classroom::{Tallies, Work};
use crate::record::{Game, Record};
use crate::rules::Seed;

#[derive(Serialize, Deserialize)]
struct Extra {
    hand_in: Seed,
    /// Files of the first release have none. One that cannot be read is from a later release.
    about: Option<serde_json::Value>,
}

pub(super) fn write(record: &Record, id: Seed, about: &About) -> String {
    let json = record.to_json();
    let open = json.trim_end().strip_suffix('}').expect("a record is a JSON object");
    let extra = Extra { hand_in: id, about: serde_json::to_value(about).ok() };
    let extra = serde_json::to_string(&extra).expect("it is plain data");
    format!("{open},{}\n", &extra[1..])
}

/// The hand-ins in a record. In a plain one they are the games in which exercises were answered.
pub(in crate::classroom) fn read(text: &str) -> Result<Vec<Work>, HandInError> {
    let record = Record::read(text.as_bytes())?;
    // A battle is over when either side has won.
    let is_over = |game: &Game| {
        let is_rival = |other: &Game| other.attempts.is_empty() && other.is_finished();
        game.is_finished() || record.games.len() == 2 && record.games.iter().any(is_rival)
    };
    let task = record.seed.map(|seed| Assignment::of_battle(&record.rules, seed));
    let work = |game: &Game, identity, about: Option<About>| {
        let about = about.unwrap_or_else(|| {
            // With no shots it may be a practice of the first release, finished or not.
            let progress = (!game.shots().is_empty()).then(|| Progress::of_battle(is_over(game)));
            let progress = progress.unwrap_or_default();
            About { task: task.unwrap_or_default(), progress, ..About::default() }
        });
        Work::new(&game.player, identity, about, game.attempts.clone(), Tallies::default())
    };
    if let Ok(extra) = Extra::deserialize(&mut serde_json::Deserializer::from_str(text)) {
        let about = extra.about.map(serde_json::from_value).transpose();
        let about = about.or(Err(HandInError::Newer))?;
        return Ok(vec![work(&record.games[0], Identity::Whole(extra.hand_in), about)]);
    }
    let mut games: Vec<_> = record.games.iter().filter(|game| !game.attempts.is_empty()).collect();
    if games.is_empty() {
        games.push(record.games.first().filter(|game| !is_bot(game)).ok_or(HandInError::OnlyBots)?);
    }
    let fleets = fingerprint(&record);
    let played = |game: &Game| {
        let shots = game.shots().iter().map(|shot| record.rules.grid().index(shot.cell) as u16);
        work(game, Identity::Played { fleets, shots: shots.collect() }, None)
    };
    Ok(games.into_iter().map(played).collect())
}

/// Whether a bot played: the name is spelled exactly as a bot's (`hunter`, but not `Hunter`), or a
/// shot has a mode, which only bots give.
fn is_bot(game: &Game) -> bool {
    game.player.parse::<BotSpec>().is_ok_and(|bot| bot.to_string() == game.player)
        || game.thinking().iter().any(|thinking| thinking.mode.is_some())
}

/// A number for where every ship lies. It is stored, so it may not depend on the platform.
fn fingerprint(record: &Record) -> Seed {
    let ships = record.games.iter().flat_map(|game| game.fleet().layout());
    let numbers = ships.flat_map(|ship| {
        [ship.row as u64, ship.col as u64, ship.length.into(), ship.vertical.into()]
    });
    numbers.fold(record.seed.unwrap_or(Seed(0)), Seed::derive)
}
