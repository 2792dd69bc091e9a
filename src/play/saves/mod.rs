//! Saved games and other values, over whatever storage the platform has.

mod format;
mod storage;

use serde::Serialize;
use serde::de::DeserializeOwned;

use self::format::{Unreadable, VALUE_VERSION};
use self::storage::Lenient;
pub use self::storage::Storage;
use super::Battle;
use crate::record::Record;
use crate::words::say;

const GAME: &str = "game-";
const RECORD: &str = "record-";
const DAMAGED: &str = "damaged-";
/// These limits are for games with no name. A pupil's named work is never cleared away.
const KEPT_FINISHED: usize = 10;
const KEPT_UNFINISHED: usize = 20;
const KEPT_RECORDS: usize = 2;

/// When something is saved, with a random number that tells two windows apart.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    /// Since 1970.
    pub millis: u64,
    pub unique: u64,
}

impl Stamp {
    /// A key that sorts by time.
    fn key(self, prefix: &str) -> String {
        format!("{prefix}{:011x}-{:06x}", self.millis, self.unique & 0xff_ffff)
    }
}

/// Where a battle is saved, and what this window last knew to be there.
#[derive(Clone, Debug)]
pub struct SaveSlot {
    key: String,
    /// When the save that this window knows was written.
    saved_at: u64,
}

impl SaveSlot {
    /// The name under which it is stored.
    pub fn key(&self) -> &str {
        &self.key
    }
}

/// A battle as it was found in storage.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub slot: SaveSlot,
    pub battle: Battle,
    /// Milliseconds since 1970.
    pub saved_at: u64,
}

/// What was done with a save that could not be opened, and the key that it now has.
enum Fate {
    SetAside(String),
    Left(String),
}

/// Reads and writes saves. Nothing here fails: trouble becomes a message, and play goes on.
pub struct Saves {
    storage: Lenient,
    /// These are put into words later, since settings are read before a link chooses the language.
    unopened: Vec<(Unreadable, Fate)>,
    trouble_told: bool,
}

impl Saves {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let storage = Lenient::new(storage);
        Self { storage, unopened: Vec::new(), trouble_told: false }
    }

    /// The messages about storage that the user has not yet been shown.
    pub fn take_messages(&mut self) -> Vec<String> {
        let tell = |(cause, fate)| {
            let cause = match cause {
                Unreadable::Damaged => say!("saves-damaged"),
                Unreadable::Newer => say!("saves-newer"),
            };
            let fate = match fate {
                Fate::SetAside(key) => say!("saves-set-aside", name = key),
                Fate::Left(key) => say!("saves-left", name = key),
            };
            format!("{cause} {fate}")
        };
        let mut messages: Vec<_> = self.unopened.drain(..).map(tell).collect();
        if let Some(cause) = self.storage.trouble.as_ref().filter(|_| !self.trouble_told) {
            self.trouble_told = true;
            messages.push(say!("saves-unavailable", cause = cause));
        }
        messages
    }

    /// The value that was stored under that name, such as the settings.
    pub fn value<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        self.load(key, |bytes| format::read(VALUE_VERSION, bytes))
    }

    /// Replaces the value. For one that another window may have added to, use [`Saves::update`].
    pub fn save_value<T: Serialize>(&mut self, key: &str, value: &T) {
        self.write(key, &format::write(VALUE_VERSION, value));
    }

    /// Changes the value as it is stored now, so that other windows' changes stay. Gives the result.
    pub fn update<T>(&mut self, key: &str, change: impl FnOnce(&mut T)) -> T
    where
        T: Default + Serialize + DeserializeOwned,
    {
        let mut value = self.value(key).unwrap_or_default();
        change(&mut value);
        self.save_value(key, &value);
        value
    }

    /// Whether the latest value under that key will outlast this visit.
    pub fn is_stored(&self, key: &str) -> bool {
        !self.storage.is_held(key)
    }

    pub fn remove(&mut self, key: &str) {
        self.storage.remove(key);
    }

    /// Stores the battle, and says where.
    ///
    /// If another window has since written to `slot`, its game stays and this one moves to a new
    /// key.
    pub fn save_game(
        &mut self,
        battle: &Battle,
        slot: Option<&SaveSlot>,
        stamp: Stamp,
    ) -> SaveSlot {
        let is_untouched = |slot: &&SaveSlot| match self.storage.read(&slot.key) {
            Some(stored) => format::saved_at(&stored) == Some(slot.saved_at),
            None => true,
        };
        let key =
            slot.filter(is_untouched).map_or_else(|| stamp.key(GAME), |slot| slot.key.clone());
        let text = format::write_game(battle, stamp.millis);
        if !self.write_making_room(&key, &text) {
            self.storage.write(&key, &format::write_game(&battle.without_maps(), stamp.millis));
        }
        SaveSlot { key, saved_at: stamp.millis }
    }

    fn write(&mut self, key: &str, text: &str) {
        if !self.write_making_room(key, text) {
            self.storage.write(key, text);
        }
    }

    /// Says whether the text was stored. If there is no room, what can be worked out again makes
    /// way: first the replays that are kept for a reload, then the bots' maps in saved games.
    fn write_making_room(&mut self, key: &str, text: &str) -> bool {
        if self.storage.try_write(key, text).is_ok() {
            return true;
        }
        self.remove_records();
        for game_key in self.storage.keys(GAME) {
            if self.storage.try_write(key, text).is_ok() {
                return true;
            }
            if let Some(game) = self.load_game(&game_key) {
                let smaller = format::write_game(&game.battle.without_maps(), game.saved_at);
                // If this fails too, the game stays as it was.
                self.storage.try_write(&game_key, &smaller).ok();
            }
        }
        self.storage.try_write(key, text).is_ok()
    }

    /// One saved battle, if it is still there.
    pub fn game(&mut self, key: &str) -> Option<SavedGame> {
        let key = self.listed(GAME, key)?;
        self.load_game(&key)
    }

    /// Every saved battle, the latest first. The oldest of those with no name are cleared away.
    pub fn games(&mut self) -> Vec<SavedGame> {
        self.restore_games();
        let keys = self.storage.keys(GAME);
        let mut games: Vec<_> = keys.iter().filter_map(|key| self.load_game(key)).collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.saved_at));
        let mut finished = KEPT_FINISHED;
        let mut unfinished = KEPT_UNFINISHED;
        games.retain(|game| {
            if game.battle.pupil().is_some() {
                return true;
            }
            let room = if game.battle.is_over() { &mut finished } else { &mut unfinished };
            let keep = *room > 0;
            *room = room.saturating_sub(1);
            if !keep {
                self.storage.remove(&game.slot.key);
            }
            keep
        });
        games
    }

    /// Keeps a record that is being watched, so that a reload finds it, and gives its key.
    /// A large record is not kept. It gets no key, and the user is not told.
    pub fn keep_record(&mut self, record: &Record, stamp: Stamp) -> Option<String> {
        /// About a megabyte of maps, so that it leaves room for the games in a browser's storage.
        const MAX_NUMBERS: usize = 150_000;
        let shots: usize = record.games.iter().map(|game| game.shots().len() + 1).sum();
        if shots * record.rules.grid().area() > MAX_NUMBERS {
            return None;
        }
        for old in self.storage.keys(RECORD).iter().rev().skip(KEPT_RECORDS - 1) {
            self.storage.remove(old);
        }
        let key = stamp.key(RECORD);
        let text = record.to_json();
        if self.storage.try_write(&key, &text).is_err() {
            self.storage.hold(&key, &text);
        }
        Some(key)
    }

    /// Removes the records that were kept for a reload.
    pub fn remove_records(&mut self) {
        for key in self.storage.keys(RECORD).iter() {
            self.storage.remove(key);
        }
    }

    /// A record from [`Saves::keep_record`], if it is still there.
    pub fn record(&mut self, key: &str) -> Option<Record> {
        let key = self.listed(RECORD, key)?;
        self.load(&key, |bytes| Record::read(bytes).map_err(|_| Unreadable::Damaged))
    }

    /// A key from a link is used only if the storage itself lists it.
    fn listed(&mut self, prefix: &str, key: &str) -> Option<String> {
        self.storage.keys(prefix).into_iter().find(|stored| stored == key)
    }

    fn load_game(&mut self, key: &str) -> Option<SavedGame> {
        self.load(key, |bytes| {
            let (battle, saved_at) = format::read_game(bytes)?;
            let slot = SaveSlot { key: key.to_owned(), saved_at };
            Ok(SavedGame { slot, battle, saved_at })
        })
    }

    /// Earlier releases set aside the games that a newer one had saved. Those that can be read
    /// here get their keys back.
    fn restore_games(&mut self) {
        for aside in self.storage.keys(DAMAGED) {
            let Some(start) = aside.find(GAME) else { continue };
            let key = &aside[start..];
            let is_readable = |bytes: Vec<u8>| format::read_game(&bytes).is_ok();
            if self.listed(GAME, key).is_none()
                && self.storage.read(&aside).is_some_and(is_readable)
            {
                self.storage.rename(&aside, key);
            }
        }
    }

    /// Reads a value. One that a newer release wrote is left alone for that release to find. A
    /// damaged one is set aside under a name that nothing will overwrite.
    fn load<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(&[u8]) -> Result<T, Unreadable>,
    ) -> Option<T> {
        let cause = match read(&self.storage.read(key)?) {
            Ok(value) => return Some(value),
            Err(cause) => cause,
        };
        let taken = self.storage.keys(DAMAGED);
        let aside =
            (1..).map(|n| format!("{DAMAGED}{n}-{key}")).find(|name| !taken.contains(name))?;
        let fate = if cause == Unreadable::Damaged && self.storage.rename(key, &aside) {
            Fate::SetAside(aside)
        } else {
            self.storage.leave_alone(key);
            Fate::Left(key.to_owned())
        };
        self.unopened.push((cause, fate));
        None
    }
}
