//! The records that are built into the game. `docs/formats.md` has the commands that made them.

use crate::record::Record;
use crate::words::{Noun, noun};

const RECORDS: [&[u8]; 2] = [
    include_bytes!("../../../assets/replays/markov-uniform.json"),
    include_bytes!("../../../assets/replays/markov-tracker.json"),
];

pub const TITLES: [Noun; 2] = [noun!("replay-bundled-uniform"), noun!("replay-bundled-tracker")];

pub fn record(index: usize) -> Option<Record> {
    Record::read(RECORDS.get(index)?).ok()
}
