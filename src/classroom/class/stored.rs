//! The class as it is kept between visits and in a file. A change that would be misread needs a new
//! version.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::history::{History, Setting};
use super::roster::Roster;
use super::{Class, MAX_WORKS, Pupil, Revision};
use crate::classroom::assignment::About;
use crate::classroom::hand_in::FIRST_SECTION;
use crate::classroom::work::{Filing, Identity};
use crate::classroom::{Assignment, Tallies, Work, tidy_name};
use crate::rules::{Axis, Line, Point};
use crate::tasks::{Attempt, Diagram, Exercise, Task, Turn};
use crate::words::say;

/// Version 1 has only hand-ins, under the key `pupils`. Version 2 has no secret and no history.
pub(super) const VERSION: u64 = 3;
pub(super) const FORMAT: &str = "battleship-class";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct StoredClass {
    format: String,
    version: u64,
    /// The command that wrote the file, if one did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub made_by: Option<String>,
    /// In decimal, as `secret` is, because JavaScript would round a number this large.
    id: String,
    secret: String,
    title: String,
    edits: u32,
    history: History,
    roster: Roster,
    task_titles: Vec<(Assignment, String)>,
    moved_tasks: Vec<(Assignment, Assignment)>,
    #[serde(alias = "pupils")]
    works: Vec<StoredWork>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredWork {
    name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_names: Vec<String>,
    game: Identity,
    #[serde(default)]
    about: About,
    #[serde(default)]
    filing: Filing,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    answers: Vec<StoredAnswer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unlisted: Option<StoredTallies>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredAnswer {
    /// The exercise, the wanted x and y, and the given x and y. Tuples save room in a browser.
    Point(Exercise, i32, i32, i32, i32),
    /// The exercise; the x and y of the wanted point, the given point, the diagram's start and its
    /// current; the diagram's turn and line; and the wrong line.
    Diagram(Exercise, [i32; 8], Turn, StoredLine, Option<StoredLine>),
    /// As version 2 wrote an answer with a diagram.
    Attempt(Attempt),
}

/// The subject, the slope and the intercept.
type StoredLine = (Axis, i32, i32);

impl From<Attempt> for StoredAnswer {
    fn from(Attempt { exercise, wanted, given, diagram, wrong_line }: Attempt) -> Self {
        if !exercise.has_diagram() {
            return Self::Point(exercise, wanted.x, wanted.y, given.x, given.y);
        }
        let Diagram { from, current, line, turn } = diagram;
        let store_line = |line: Line| (line.subject, line.slope, line.intercept);
        let points = [wanted.x, wanted.y, given.x, given.y, from.x, from.y, current.x, current.y];
        Self::Diagram(exercise, points, turn, store_line(line), wrong_line.map(store_line))
    }
}

impl From<StoredAnswer> for Attempt {
    fn from(answer: StoredAnswer) -> Self {
        match answer {
            StoredAnswer::Point(exercise, x, y, given_x, given_y) => {
                Task::plain(exercise, Point { x, y })
                    .attempt(Point { x: given_x, y: given_y }.into())
            }
            StoredAnswer::Diagram(exercise, points, turn, line, wrong_line) => {
                let load_line = |(subject, slope, intercept)| Line { subject, slope, intercept };
                let [wanted, given, from, current] =
                    [0, 2, 4, 6].map(|index| Point { x: points[index], y: points[index + 1] });
                let diagram = Diagram { from, current, line: load_line(line), turn };
                Self { exercise, wanted, given, diagram, wrong_line: wrong_line.map(load_line) }
            }
            StoredAnswer::Attempt(attempt) => attempt,
        }
    }
}

/// By the keyword of each kind of task.
type StoredTallies = BTreeMap<String, StoredTally>;

#[derive(Serialize, Deserialize)]
struct StoredTally {
    right: [u32; 5],
    wrong: [u32; 5],
    /// A count for each of the kind's slips, in its own order.
    mistakes: Vec<u32>,
}

/// The first two kinds are always written, since the first release requires both.
fn store_tallies(tallies: &Tallies) -> StoredTallies {
    let mut stored = StoredTallies::new();
    for (exercise, tally) in tallies.each() {
        if tally.tries() > 0 || FIRST_SECTION.contains(&exercise) {
            let mistakes = tally.slip_counts(exercise);
            let counts = StoredTally { right: tally.right, wrong: tally.wrong, mistakes };
            stored.insert(exercise.kind().keyword.into(), counts);
        }
    }
    stored
}

/// Gives `None` for an unknown kind of task, or for counts that do not add up.
fn load_tallies(stored: StoredTallies) -> Option<Tallies> {
    let mut tallies = Tallies::default();
    for (keyword, StoredTally { right, wrong, mistakes }) in stored {
        let exercise = Exercise::all().find(|exercise| exercise.kind().keyword == keyword)?;
        let slips = exercise.kind().slips;
        // A slip that was added later has no count in an earlier class.
        if mistakes.len() > slips.len() {
            return None;
        }
        let tally = &mut tallies[exercise];
        tally.right = right;
        tally.wrong = wrong;
        for (&slip, times) in slips.iter().zip(mistakes) {
            tally.set_times(slip, times);
        }
    }
    tallies.is_sound().then_some(tallies)
}

impl From<Work> for StoredWork {
    fn from(work: Work) -> Self {
        let has_unlisted = *work.unlisted() != Tallies::default();
        Self {
            answers: work.answers().iter().copied().map(StoredAnswer::from).collect(),
            unlisted: has_unlisted.then(|| store_tallies(work.unlisted())),
            name: work.name,
            other_names: work.other_names,
            game: work.identity,
            about: work.about,
            filing: work.filing,
            file: work.file,
        }
    }
}

impl TryFrom<StoredWork> for Work {
    type Error = String;

    fn try_from(stored: StoredWork) -> Result<Self, String> {
        let unlisted = load_tallies(stored.unlisted.unwrap_or_default());
        let unlisted = unlisted.ok_or(say!("class-file-inconsistent"))?;
        let answers = stored.answers.into_iter().map(Attempt::from).collect();
        let mut work = Self::new(&stored.name, stored.game, stored.about, answers, unlisted);
        work.other_names = stored.other_names;
        work.filing = stored.filing;
        work.file = stored.file;
        Ok(work)
    }
}

impl From<Class> for StoredClass {
    fn from(class: Class) -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
            made_by: None,
            id: class.id.to_string(),
            secret: class.secret.to_string(),
            title: class.title,
            edits: class.edits,
            history: class.history,
            roster: class.roster,
            task_titles: class.task_titles.into_iter().collect(),
            moved_tasks: class.moved_tasks.into_iter().collect(),
            works: class.works.into_iter().map(StoredWork::from).collect(),
        }
    }
}

impl StoredClass {
    pub fn of_first_version(works: Vec<StoredWork>) -> Self {
        Self { version: 1, works, ..Self::default() }
    }
}

pub(super) fn unknown_version(version: u64) -> String {
    say!("class-file-version", version = version.to_string(), known = VERSION)
}

impl TryFrom<StoredClass> for Class {
    type Error = String;

    fn try_from(stored: StoredClass) -> Result<Self, String> {
        if !(1..=VERSION).contains(&stored.version) {
            return Err(unknown_version(stored.version));
        }
        let works = stored.works.into_iter().map(Work::try_from).collect::<Result<Vec<_>, _>>()?;
        let mut class = Self::default();
        let count = works.len();
        if stored.version == 1 {
            // Every row stays, even where two would now be taken for one game.
            for work in works {
                class.push(work);
            }
        } else {
            class = Self {
                id: stored.id.parse().unwrap_or_default(),
                secret: stored.secret.parse().unwrap_or_default(),
                title: tidy_name(&stored.title),
                roster: stored.roster,
                works,
                task_titles: stored.task_titles.into_iter().collect(),
                moved_tasks: stored.moved_tasks.into_iter().collect(),
                edits: stored.edits,
                history: stored.history,
                ..class
            };
            class.index_works();
        }
        if stored.version == 2 {
            class.infer_history();
        }
        if class.works.len() == count && class.is_consistent() {
            Ok(class)
        } else {
            Err(say!("class-file-inconsistent").into())
        }
    }
}

impl Class {
    /// Builds the history of a class of version 2 from the traces of its edits. Their revision is
    /// the edit count, which is earlier than that of any edit with a time.
    fn infer_history(&mut self) {
        let history = &mut self.history;
        history.latest = Revision(self.edits.max(1).into());
        let title = (!self.title.is_empty()).then_some(Setting::Title);
        let task_titles = self.task_titles.keys().copied().map(Setting::TaskTitle);
        let task_moves = self.moved_tasks.keys().copied().map(Setting::TaskMove);
        for setting in title.into_iter().chain(task_titles).chain(task_moves) {
            history.record_setting(setting);
        }
        for work in self.works.iter_mut().filter(|work| work.filing.moved_to.is_some()) {
            work.filing.moved_at = history.latest;
        }
        for pupil in self.roster.pupils() {
            pupil.aliases.iter().for_each(|alias| history.record_alias(alias, pupil.id()));
        }
    }

    /// A file may have been edited, and the rest of the class relies on these.
    fn is_consistent(&self) -> bool {
        let ids: HashSet<_> = self.pupils().iter().map(Pupil::id).collect();
        self.works.len() <= MAX_WORKS
            && ids.len() == self.pupils().len()
            && ids.len() <= MAX_WORKS
            && self.works.is_sorted_by(|earlier, later| earlier.id() < later.id())
            && self.works.last().is_none_or(|last| last.id().0 < u32::MAX / 2)
            && self.works.iter().filter_map(Work::owner).all(|owner| ids.contains(&owner))
    }
}
