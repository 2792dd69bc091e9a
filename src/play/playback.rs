//! Watching a record: which games are side by side, and the cursor that they share.
//!
//! A race compares attacks on one fleet, shot for shot. Nobody takes turns in it.

use std::collections::HashMap;

use super::standing::same_cells;
use super::{Moment, Standing, Story};
use crate::record::{Game, Record};
use crate::rules::{Cell, Heat, Observation, Placement};

/// More boards than this are too small to follow, so a larger race is shown in parts.
const MAX_TRACKS: usize = 6;
/// How long the last position stays up before whatever follows it, in seconds.
const FINAL_REST: f32 = 3.5;
/// Someone who asks for more shots a second than this does not want to stop and read.
const FASTEST_TO_READ: f32 = 4.0;
/// The seconds in which the last player of a race, once alone in it, fires the rest of its shots.
const RUN_OUT: f32 = 4.0;

/// A request to a transport bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    To(usize),
    By(isize),
    PlayOrPause,
}

impl Seek {
    /// Where it leads from `place`, on a bar that runs from 0 to `end`.
    pub fn applied_to(self, place: usize, end: usize) -> usize {
        match self {
            Self::To(wanted) => wanted.min(end),
            Self::By(steps) => place.saturating_add_signed(steps).min(end),
            Self::PlayOrPause => place,
        }
    }
}

/// The time spent at the cursor's position. Reading time is kept apart from the interval between shots, and
/// the interval is a fraction, so that a change of speed or of captions never makes several shots due at once.
#[derive(Clone, Copy, Debug, Default)]
struct Elapsed {
    reading_seconds: f32,
    /// From 0 to 1.
    interval_fraction: f32,
}

/// A record, the games on show, and a position in them.
#[derive(Clone, Debug)]
pub struct Playback {
    record: Record,
    races: Vec<Vec<usize>>,
    shown: Vec<usize>,
    story: Story,
    cursor: usize,
    playing: bool,
    elapsed: Elapsed,
    /// Shots a second.
    pub speed: f32,
    /// Whether to start again at the end.
    pub looping: bool,
    /// Whether a player who answered exercises goes by a number, as in a class report.
    pub hides_pupils: bool,
    /// Whether it stops to explain how the players work.
    pub teaches: bool,
}

impl Playback {
    pub const USUAL_SPEED: f32 = 2.0;

    /// Opens on the first race, or on the first game if no two share a fleet.
    pub fn new(record: Record) -> Self {
        let races = find_races(&record.games);
        let shown =
            races.first().cloned().unwrap_or_else(|| (0..record.games.len().min(1)).collect());
        let mut playback = Self {
            record,
            races,
            shown: Vec::new(),
            story: Story::default(),
            cursor: 0,
            playing: false,
            elapsed: Elapsed::default(),
            speed: Self::USUAL_SPEED,
            looping: false,
            hides_pupils: false,
            teaches: true,
        };
        playback.show(&shown);
        playback
    }

    /// Everything that was loaded.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The groups of games that attack one fleet, as indices into the record.
    pub fn races(&self) -> &[Vec<usize>] {
        &self.races
    }

    /// The games on show, as indices into the record.
    pub fn shown(&self) -> &[usize] {
        &self.shown
    }

    /// The games on show.
    pub fn tracks(&self) -> impl Iterator<Item = &Game> {
        self.shown.iter().map(|&game| &self.record.games[game])
    }

    /// Whether all the games on show attack the same ships. The two sides of a battle do not.
    pub fn is_one_fleet(&self) -> bool {
        self.tracks().zip(self.tracks().skip(1)).all(|(one, other)| same_cells(one, other))
    }

    /// How the games on show stand after that many shots.
    pub fn standing(&self, shots: usize) -> Standing {
        Standing::after(&self.tracks().collect::<Vec<_>>(), shots)
    }

    pub fn story(&self) -> &Story {
        &self.story
    }

    /// The turning point to show after that many shots. Unless it is paused, it shows only what it waits for.
    pub fn moment(&self, shots: usize) -> Option<&Moment> {
        let is_readable = !self.playing || self.speed <= FASTEST_TO_READ;
        let moment = self.story.after(shots)?;
        let is_wanted = self.teaches || !moment.point.is_lesson();
        (is_wanted && is_readable).then_some(moment)
    }

    /// Shows those games from their start. Indices that the record lacks are passed over.
    pub fn show(&mut self, games: &[usize]) {
        let known = games.iter().copied().filter(|&game| game < self.record.games.len());
        let known: Vec<_> = known.take(MAX_TRACKS).collect();
        if !known.is_empty() {
            self.shown = known;
            self.story = Story::of(&self.tracks().collect::<Vec<_>>());
            self.cursor = 0;
            self.elapsed = Elapsed::default();
        }
    }

    /// How many shots have been fired on each unfinished track.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The length of the longest track.
    pub fn end(&self) -> usize {
        self.tracks().map(|game| game.shots().len()).max().unwrap_or(0)
    }

    /// Whether time moves the cursor.
    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn pause(&mut self) {
        self.playing = false;
    }

    /// Pauses at a position.
    pub fn seek(&mut self, shots: usize) {
        self.cursor = shots.min(self.end());
        self.playing = false;
    }

    /// Plays from the first shot, with time to read the opening.
    pub fn play_from_start(&mut self) {
        self.playing = true;
        self.cursor = 0;
        self.elapsed = Elapsed::default();
    }

    /// Plays on. A caption that was up during the pause has been read, and is not waited for again.
    pub fn resume(&mut self) {
        self.playing = true;
        self.elapsed = Elapsed { reading_seconds: self.reading_seconds(), interval_fraction: 0.0 };
    }

    /// Pauses or plays. Playing from the end starts again at the first shot.
    pub fn toggle(&mut self) {
        if self.playing {
            self.pause();
        } else if self.cursor == self.end() {
            self.play_from_start();
        } else {
            self.resume();
        }
    }

    /// Shots a second at the cursor. A player who is left alone in a race finishes quickly.
    pub fn pace(&self) -> f32 {
        let mut lengths: Vec<_> = self.tracks().map(|game| game.shots().len()).collect();
        lengths.sort_unstable();
        match lengths[..] {
            [.., second, last] if self.cursor >= second => {
                self.speed.max((last - second) as f32 / RUN_OUT)
            }
            _ => self.speed,
        }
    }

    /// How long the position at the cursor stays up while it plays.
    pub fn seconds_here(&self) -> f32 {
        self.reading_seconds() + self.interval_seconds()
    }

    /// While it waits for a caption to be read, the share of that wait which is over.
    pub fn reading_progress(&self) -> Option<f32> {
        let is_waiting = self.playing && self.moment(self.cursor).is_some();
        let Elapsed { reading_seconds, interval_fraction } = self.elapsed;
        let seconds = reading_seconds + interval_fraction * self.interval_seconds();
        is_waiting.then(|| (seconds / self.seconds_here()).min(1.0))
    }

    /// The pause for the caption at the cursor. The last position has [`FINAL_REST`] instead.
    fn reading_seconds(&self) -> f32 {
        let pauses = self.speed <= FASTEST_TO_READ && self.cursor < self.end();
        self.moment(self.cursor).filter(|_| pauses).map_or(0.0, |moment| moment.point.seconds())
    }

    /// The time from the end of that pause to the next position.
    fn interval_seconds(&self) -> f32 {
        if self.cursor == self.end() { FINAL_REST } else { 1.0 / self.pace() }
    }

    /// Moves the cursor on by the shots that are due in that time, if it is playing.
    pub fn advance(&mut self, mut seconds: f32) {
        while self.playing {
            let reading =
                (self.reading_seconds() - self.elapsed.reading_seconds).clamp(0.0, seconds);
            self.elapsed.reading_seconds += reading;
            self.elapsed.interval_fraction += (seconds - reading) / self.interval_seconds();
            if self.elapsed.interval_fraction < 1.0 {
                return;
            }
            seconds = (self.elapsed.interval_fraction - 1.0) * self.interval_seconds();
            self.elapsed = Elapsed::default();
            if self.cursor < self.end() {
                self.cursor += 1;
            } else if self.looping {
                return self.play_from_start();
            } else {
                self.pause();
            }
        }
    }
}

fn find_races(games: &[Game]) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    let mut group_of = HashMap::new();
    for (index, game) in games.iter().enumerate() {
        // Two ships of one length may be listed either way round.
        let mut layout = game.fleet().layout().to_vec();
        layout.sort_by_key(|&Placement { row, col, .. }| (row, col));
        let group = *group_of.entry(layout).or_insert_with(|| {
            groups.push(Vec::new());
            groups.len() - 1
        });
        groups[group].push(index);
    }
    let parts = groups.iter().flat_map(|group| group.chunks(MAX_TRACKS));
    parts.filter(|race| race.len() > 1).map(<[usize]>::to_vec).collect()
}

/// Where a guess stands among the unfired cells of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    /// 1 for the hottest cell.
    pub place: usize,
    /// How many cells have the same value, the guess among them. They share the places from `place`
    /// on.
    pub equals: usize,
    /// How many cells could have been guessed.
    pub of: usize,
}

impl Rank {
    /// The rank of `guess`, unless it has been fired at.
    pub fn of(guess: Cell, heat: &Heat, seen: &Observation) -> Option<Self> {
        seen.check(guess).ok()?;
        let value = heat.cells[seen.rules().grid().index(guess)];
        let unfired = seen.unfired();
        let hotter = unfired.iter().filter(|&index| heat.cells[index] > value).count();
        let equals = unfired.iter().filter(|&index| heat.cells[index] == value).count();
        Some(Self { place: hotter + 1, equals, of: unfired.len() })
    }
}
