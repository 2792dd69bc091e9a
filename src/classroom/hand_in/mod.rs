//! A pupil's work on its way to the teacher: as a file, a link or a code.

mod about;
mod bits;
mod code;
mod file;
mod heap;
mod link;
mod owner;
mod sections;

pub(super) use file::read as read_file;
pub(super) use heap::{Found, has_link, search};
pub(super) use sections::FIRST_SECTION;

use super::assignment::{About, Assignment, Moment, Progress};
use super::class::{MAX_PUPILS, MAX_WORKS};
use super::unpack::{MAX_DEPTH, MAX_FILES, MAX_UNPACKED_BYTES};
use super::work::Identity;
use super::{Practice, name, tidy_name};
use crate::play::Lesson;
use crate::record::{Game, Record, RecordError, Thinking};
use crate::rules::{Contact, Fleet, Grid, Naming, Rules, Seed};
use crate::tasks::{Attempt, first_tries, later_slips};
use crate::words::{grouped, say};

/// The most wrong tries after the first that are handed in, so that a link stays short.
const MAX_LATER_SLIPS: usize = 200;

/// Why something was not taken into the class.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum HandInError {
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error("{}", say!("hand-in-only-bots"))]
    OnlyBots,
    #[error("{}", say!("hand-in-mistyped"))]
    Mistyped,
    #[error("{}", say!("hand-in-damaged-link"))]
    DamagedLink,
    #[error("{}", say!("hand-in-newer"))]
    Newer,
    #[error("{}", say!("hand-in-nothing-found"))]
    NothingFound,
    #[error("{}", say!("hand-in-too-much-text"))]
    TooMuchText,
    /// This many hand-ins found no room.
    #[error("{}", say!(
        "hand-in-class-full", count = .0, most = grouped(MAX_WORKS as u64), pupils = grouped(MAX_PUPILS as u64)
    ))]
    Full(usize),
    /// An archive, a folder or a mailbox with this many files was refused whole.
    #[error("{}", say!(
        "hand-in-too-many-files", count = .0, most = grouped(MAX_FILES as u64), size = MAX_UNPACKED_BYTES >> 20
    ))]
    TooLarge(usize),
    /// An archive or a mail with this many files lay inside too many others.
    #[error("{}", say!("hand-in-too-deep", count = .0, most = MAX_DEPTH))]
    TooDeep(usize),
    #[error("{}", say!("hand-in-damaged-archive", detail = .0))]
    DamagedArchive(String),
    #[error("{}", say!("hand-in-damaged-mail", detail = .0))]
    DamagedMail(String),
    #[error("{}", say!("hand-in-document"))]
    Document,
    #[error("{}", say!("hand-in-bad-class", detail = .0))]
    BadClass(String),
}

impl HandInError {
    /// How many hand-ins or files it kept out.
    pub(crate) fn left_out(&self) -> usize {
        match *self {
            Self::Full(count) | Self::TooLarge(count) | Self::TooDeep(count) => count,
            _ => 1,
        }
    }
}

/// What a pupil hands in.
#[derive(Clone, Debug, PartialEq)]
pub struct HandIn {
    id: Seed,
    about: About,
    /// The pupil's game comes first.
    record: Record,
}

impl HandIn {
    /// The pupil's attack with its attempts, and the other side's if there is one.
    ///
    /// `id` is drawn at random when the game starts, and kept with it. Until the battle is over,
    /// only the answers are handed in: a record would hold the fleet that the whole class is hunting.
    pub(crate) fn of_battle(name: &str, id: Seed, yours: &Game, theirs: Option<&Game>) -> Self {
        let is_over = yours.is_finished() || theirs.is_some_and(Game::is_finished);
        let mut hand_in = if is_over {
            Self::of_games(name, id, yours, theirs)
        } else {
            Self::of_answers(name, id, *yours.fleet().rules().grid(), &yours.attempts)
        };
        hand_in.about.progress = Progress::of_battle(is_over);
        hand_in
    }

    /// Says which lesson the battle was. One that does not fix the fleet is extra work.
    pub(crate) fn for_lesson(mut self, lesson: &Lesson) -> Self {
        if let Some(task) = Assignment::of_lesson(lesson) {
            self.about.task = task;
            self.about.code = Some(lesson.code());
        }
        self
    }

    /// Says when it is handed in, in seconds since 1970.
    pub fn at(mut self, seconds: u64) -> Self {
        self.about.at = Some(Moment(seconds));
        self
    }

    fn of_games(name: &str, id: Seed, yours: &Game, theirs: Option<&Game>) -> Self {
        let rules = *yours.fleet().rules();
        let theirs = theirs.filter(|theirs| *theirs.fleet().rules() == rules);
        let mut games: Vec<_> = [yours].into_iter().chain(theirs).map(shots_only).collect();
        games[0].player = tidy_name(name);
        games[0].attempts = yours.attempts.clone();
        if later_slips(&yours.attempts).count() > MAX_LATER_SLIPS {
            let later = later_slips(&yours.attempts).take(MAX_LATER_SLIPS);
            games[0].attempts = first_tries(&yours.attempts).chain(later).collect();
        }
        let about = About { task: Assignment::Extra, ..About::default() };
        Self { id, about, record: Record { rules, seed: None, games } }
    }

    /// A practice, finished or not.
    pub fn of_practice(name: &str, id: Seed, practice: &Practice) -> Self {
        let homework = practice.homework();
        let mut hand_in = Self::of_answers(name, id, homework.grid(), practice.attempts());
        hand_in.about.progress = if practice.is_finished() {
            Progress::Finished
        } else {
            Progress::Unfinished(homework.length().points() as u8)
        };
        if !practice.is_extra() {
            hand_in.about.task = Assignment::of_homework(homework);
            hand_in.about.code = Some(homework.code());
        }
        hand_in
    }

    /// Its file is a record of a game with one boat and no shots.
    fn of_answers(name: &str, id: Seed, grid: Grid, attempts: &[Attempt]) -> Self {
        let rules = Rules::new(grid, &[1], Contact::Any, Naming::OnHit)
            .expect("one boat fits on any board");
        let mut game = Game::new("", &Fleet::random(&rules, &mut Seed(0).rng()));
        game.attempts = attempts.to_vec();
        Self::of_games(name, id, &game, None)
    }

    /// The pupil's name, tidied.
    pub fn name(&self) -> &str {
        &self.record.games[0].player
    }

    /// A name for [`HandIn::file`] that is safe anywhere, and differs between namesakes.
    pub fn file_name(&self) -> String {
        format!("{}-{:05x}.json", name::for_file(self.name()), Identity::shorten(self.id))
    }

    /// A record whose first player is the pupil.
    pub fn file(&self) -> String {
        file::write(&self.record, self.id, &self.about)
    }

    /// The page's address with the name and every answer in its fragment, which no host is sent.
    pub fn link(&self, page: &str) -> String {
        let page = page.split(['?', '#']).next().unwrap_or(page);
        let value = link::write(self.name(), self.id, &self.about, self.attempts());
        format!("{page}#{}={value}", link::KEY)
    }

    /// A code to copy by hand, then the name in brackets. It has every count, and as many of the
    /// wrong answers as fit in 40 characters.
    pub fn code(&self) -> String {
        let code = code::write(self.id, &self.about, self.attempts());
        match self.name() {
            "" => code,
            name => format!("{code} ({})", name::bracketable(name)),
        }
    }

    fn attempts(&self) -> &[Attempt] {
        &self.record.games[0].attempts
    }
}

/// The game without its attempts, and without the heatmaps that would be most of a file.
fn shots_only(game: &Game) -> Game {
    let mut bare = Game::new(&game.player, game.fleet());
    bare.placer.clone_from(&game.placer);
    bare.had_clues = game.had_clues;
    for shot in game.shots() {
        bare.fire(shot.cell, Thinking::default()).expect("the shot was legal the first time");
    }
    bare
}
