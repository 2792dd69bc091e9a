//! The captain who stands for each bot, and what they make of the battle.

use super::{Battle, Rival, Seat};
use crate::bots::BotSpec;
use crate::rules::Outcome;
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animal {
    Pufferfish,
    Shark,
    Seal,
    Octopus,
    Crab,
    Walrus,
}

/// By the name of each bot.
const CREW: [(&str, Animal); 6] = [
    ("uniform", Animal::Pufferfish),
    ("hunter", Animal::Shark),
    ("tracker", Animal::Seal),
    ("markov", Animal::Octopus),
    ("montecarlo", Animal::Crab),
    ("exact", Animal::Walrus),
];

/// What has just happened, as the captain takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Greeting,
    Calm,
    /// One of their ships has been hit.
    Hurt,
    /// One of their ships has sunk.
    Aghast,
    /// They have hit one of the player's.
    Gloating,
    Beaten,
    Triumphant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Captain {
    pub animal: Animal,
    pub mood: Mood,
}

impl Captain {
    /// The bot's captain before a battle.
    pub fn of_bot(bot: BotSpec) -> Option<Self> {
        let &(_, animal) = CREW.iter().find(|(name, _)| *name == bot.strategy().name)?;
        Some(Self { animal, mood: Mood::Greeting })
    }

    /// A program, a friend or a second player has no captain.
    pub fn of(battle: &Battle) -> Option<Self> {
        let has_one = matches!(battle.rival(), Rival::Bot | Rival::Voyage(_));
        let captain = Self::of_bot(battle.lesson().opponent).filter(|_| has_one)?;
        Some(Self { mood: mood(battle), ..captain })
    }

    pub fn name(self) -> &'static str {
        match self.animal {
            Animal::Pufferfish => say!("captain-pufferfish"),
            Animal::Shark => say!("captain-shark"),
            Animal::Seal => say!("captain-seal"),
            Animal::Octopus => say!("captain-octopus"),
            Animal::Crab => say!("captain-crab"),
            Animal::Walrus => say!("captain-walrus"),
        }
    }

    /// What they say, unless nothing has happened.
    pub fn words(self) -> Option<String> {
        let mood = match self.mood {
            Mood::Calm => return None,
            Mood::Greeting => "greeting",
            Mood::Hurt => "hurt",
            Mood::Aghast => "aghast",
            Mood::Gloating => "gloating",
            Mood::Beaten => "beaten",
            Mood::Triumphant => "triumphant",
        };
        Some(match self.animal {
            Animal::Pufferfish => say!("captain-pufferfish-says", mood = mood),
            Animal::Shark => say!("captain-shark-says", mood = mood),
            Animal::Seal => say!("captain-seal-says", mood = mood),
            Animal::Octopus => say!("captain-octopus-says", mood = mood),
            Animal::Crab => say!("captain-crab-says", mood = mood),
            Animal::Walrus => say!("captain-walrus-says", mood = mood),
        })
    }
}

/// The mood follows the latest round, so that it lasts while the player thinks.
fn mood(battle: &Battle) -> Mood {
    if battle.is_over() {
        return if battle.winner() == Some(Seat::First) { Mood::Beaten } else { Mood::Triumphant };
    }
    let Some([yours, theirs]) = battle.rounds().pop() else {
        // The greeting is about how they fire, which they do not in a puzzle.
        return if battle.moves_left().is_some() { Mood::Calm } else { Mood::Greeting };
    };
    if yours.iter().any(|shot| shot.outcome == Outcome::Sunk) {
        Mood::Aghast
    } else if theirs.iter().any(|shot| shot.outcome != Outcome::Miss) {
        Mood::Gloating
    } else if yours.iter().any(|shot| shot.outcome == Outcome::Hit) {
        Mood::Hurt
    } else {
        Mood::Calm
    }
}
