//! What the player is doing, with no Bevy in it.
//!
//! The parts that serve only the window are private to the crate. They are built and tested without
//! it too.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod accuracy;
pub(crate) mod base32;
mod battle;
mod captains;
mod cards;
mod caveat;
mod challenge;
mod code;
mod code_kind;
mod launch;
mod lesson;
mod link;
mod pad;
mod playback;
mod review;
mod saves;
mod settings;
mod setup;
pub(crate) mod ship_moves;
mod standing;
mod story;
pub mod voyage;

pub(crate) use accuracy::{Accuracy, Region};
pub(crate) use base32::ALPHABET as CODE_ALPHABET;
pub(crate) use battle::{Battle, BattleEvent, Move, Phase, Player, Refusal, Rival, Seat};
pub(crate) use captains::{Animal, Captain, Mood};
pub(crate) use cards::CARDS;
pub(crate) use caveat::{Caveat, PLACED_BY_PERSON};
pub(crate) use challenge::Challenge;
pub use code::CodeError;
pub(crate) use code::read_weapon;
pub(crate) use code_kind::CodeKind;
pub use launch::Launch;
pub use lesson::Lesson;
pub use link::{Link, Page};
pub(crate) use pad::{Pad, PadKey};
pub(crate) use playback::{Playback, Rank, Seek};
pub(crate) use review::{Grade, Review};
pub(crate) use saves::{SaveSlot, SavedGame, Saves, Stamp, Storage};
pub(crate) use settings::{Settings, Switch, Theme};
pub(crate) use setup::Setup;
pub(crate) use ship_moves::Spot;
pub(crate) use standing::Standing;
pub(crate) use story::{Habit, Moment, Story, TurningPoint};

pub use crate::tasks::{Mistake, Weapon};
