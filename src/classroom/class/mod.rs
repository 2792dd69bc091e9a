//! A class: its pupils, and everything that they have handed in, each game once.

mod chronology;
mod classes;
mod csv;
mod edit;
mod file;
mod help;
mod history;
mod intake;
mod join;
mod markbook;
mod names_list;
mod page;
mod receive;
mod report;
mod roster;
mod stored;
mod submitter;
mod term;
mod wording;

use std::collections::{BTreeMap, HashMap, HashSet};

pub(crate) use classes::Classes;
pub(crate) use edit::{Edit, Recipient};
pub(crate) use help::Trend;
pub(super) use history::Revision;
pub use intake::{FileCount, Intake, Problem, Source};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use markbook::is_markbook;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use names_list::ListEntry;
pub(crate) use names_list::{ClassList, ListError, find_dropped_names, is_class_list};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use page::is_class_page;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use report::CommonSlip;
pub(crate) use report::Report;
pub use roster::Pupil;
pub(crate) use roster::PupilId;
use serde::{Deserialize, Serialize};
pub(crate) use term::{Term, TermRow};
pub(crate) use wording::{Finding, percentage};

use self::history::History;
use self::roster::{Match, Roster, Standing};
use super::name::Name;
use super::{Assignment, Tallies, Work, WorkId};

/// The most pupils in a class.
pub(super) const MAX_PUPILS: usize = 2000;
/// The most hand-ins in a class.
pub(super) const MAX_WORKS: usize = 20_000;
/// No more of the names that one hand-in came under are kept.
const MOST_OTHER_NAMES: usize = 50;

/// The pupils of a class and their hand-ins. Its serde form is a stored format, with a version of
/// its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "stored::StoredClass", try_from = "stored::StoredClass")]
pub struct Class {
    /// Tells it from the teacher's other classes, on any device.
    id: u64,
    /// The random key from which the pupils' numbers are derived. It is 0 until it is drawn.
    secret: u64,
    title: String,
    roster: Roster,
    /// In the order in which they first came.
    works: Vec<Work>,
    /// What the teacher has called tasks.
    task_titles: BTreeMap<Assignment, String>,
    /// Tasks that the teacher has moved whole. Hand-ins that come later follow them.
    moved_tasks: BTreeMap<Assignment, Assignment>,
    /// How many [`Edit`]s and joins it has had.
    edits: u32,
    history: History,
    /// The places in `works`, by [`Work::game_key`].
    places: HashMap<u64, Vec<usize>>,
}

/// What became of one hand-in.
#[derive(Clone, Copy)]
enum Admission {
    Added,
    Replaced,
    Repeated,
    NoRoom,
}

impl Class {
    /// The pupils, in the order of the class list and then of their first hand-ins.
    pub fn pupils(&self) -> &[Pupil] {
        self.roster.pupils()
    }

    /// The hand-ins, in the order in which they first came.
    pub fn works(&self) -> &[Work] {
        &self.works
    }

    /// The counts of the whole class.
    pub fn tallies(&self) -> Tallies {
        self.works.iter().map(|work| *work.tallies()).sum()
    }

    /// Sets the random key from which the pupils' numbers are derived, unless the class has one.
    ///
    /// Call it with random `entropy` before adding hand-ins. Without a key, the numbers that stand
    /// for hidden names can be computed from the names.
    pub fn init_secret(&mut self, entropy: u64) {
        if self.secret == 0 {
            self.secret = entropy;
        }
    }

    /// Sets the id by which its copies are recognised, unless the class has one.
    pub(crate) fn init_id(&mut self, entropy: u64) {
        if self.id == 0 {
            self.id = entropy;
        }
    }

    /// Makes it a class of its own, which is no longer a copy of any other.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn replace_id(&mut self, entropy: u64) {
        self.id = entropy;
    }

    /// It changes with every edit, and whenever a saved class is joined to this one.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn edit_count(&self) -> u32 {
        self.edits
    }

    pub(crate) fn id(&self) -> u64 {
        self.id
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.works.is_empty() && self.pupils().is_empty()
    }

    pub(crate) fn work(&self, id: WorkId) -> Option<&Work> {
        self.place_of(id).map(|place| &self.works[place])
    }

    fn place_of(&self, id: WorkId) -> Option<usize> {
        self.works.binary_search_by_key(&id, Work::id).ok()
    }

    /// The indices in `works` of the hand-ins of the same game as `work`.
    fn find_same_game(&self, work: &Work) -> impl Iterator<Item = usize> {
        let indices = self.places.get(&work.game_key()).into_iter().flatten().copied();
        indices.filter(move |&index| self.works[index].is_same_game(work))
    }

    /// Adds the hand-in. Of two for one game, it keeps the fuller.
    fn admit(&mut self, mut work: Work) -> Admission {
        let Some(index) = self.find_same_game(&work).next() else {
            return self.push(work);
        };
        self.merge_submitter(index, &mut work);
        let known = &mut self.works[index];
        let is_later = (work.extent(), work.about.at) >= (known.extent(), known.about.at);
        let name = std::mem::take(&mut work.name);
        let is_fuller = known.update_from(work);
        self.add_name(index, name, is_later);
        if is_fuller { Admission::Replaced } else { Admission::Repeated }
    }

    /// Adds a hand-in of a game that the class does not have.
    fn push(&mut self, mut work: Work) -> Admission {
        if self.works.len() >= MAX_WORKS || !self.has_room_for(&work) {
            return Admission::NoRoom;
        }
        work.filing.moved_to = self.moved_tasks.get(&work.about.task).copied();
        work.filing.restored_at = work.filing.restored_at.max(self.history.restore_work(&work));
        self.append(work);
        self.find_owner(self.works.len() - 1);
        Admission::Added
    }

    /// Whether the pupil named on `work` is in the class, or can be added within [`MAX_PUPILS`].
    fn has_room_for(&self, work: &Work) -> bool {
        self.pupils().len() < MAX_PUPILS
            || self.roster.find(&Name::new(&work.name)) != Match::Nobody
    }

    fn append(&mut self, mut work: Work) {
        work.filing.id = self.works.last().map_or(WorkId(0), |last| WorkId(last.id().0 + 1));
        self.places.entry(work.game_key()).or_default().push(self.works.len());
        self.works.push(work);
    }

    /// Notes the name under which a game has come again. The later name is taken as a correction.
    fn add_name(&mut self, place: usize, name: String, is_later: bool) {
        let work = &mut self.works[place];
        let new = Name::new(&name);
        let is_new = |known: &String| !Name::new(known).is_spelling_of(&new);
        if new.text().is_empty() || work.other_names.len() >= MOST_OTHER_NAMES {
            return;
        }
        if work.name.is_empty() {
            work.name = name;
            work.other_names.clear();
        } else if !is_new(&work.name) {
            return self.roster.respell(work.owner(), new);
        } else if !work.other_names.iter().all(is_new) {
            return;
        } else {
            let other = if is_later { std::mem::replace(&mut work.name, name) } else { name };
            work.other_names.push(other);
            // Two names of one pupil leave nothing to ask.
            let is_owner = |owner| self.roster.find(&new) == Match::One(owner);
            work.filing.is_settled = work.owner().is_some_and(is_owner);
        }
        self.find_owner(place);
        self.drop_idle_pupils();
    }

    /// Works out whose a hand-in is, unless the teacher has said. An unknown name is a new pupil.
    fn find_owner(&mut self, place: usize) {
        if self.works[place].filing.is_settled {
            return;
        }
        let name = self.resolve_owner_name(place);
        let work = &self.works[place];
        let known = if work.other_names.is_empty() { Vec::new() } else { self.known_among(work) };
        self.works[place].filing.owner = match (&known[..], self.roster.find(&name)) {
            (&[only], _) => Some(only),
            ([_, _, ..], _) | (_, Match::Several) => None,
            (_, Match::One(pupil)) => {
                self.roster.respell(Some(pupil), name);
                Some(pupil)
            }
            (_, Match::Nobody) if name.text().is_empty() => None,
            (_, Match::Nobody) => Some(self.roster.add(name, Standing::Grown, self.secret).id()),
        };
    }

    /// The pupils among a hand-in's names who are on the list or have handed in something else.
    fn known_among(&self, work: &Work) -> Vec<PupilId> {
        let has_other_work = |pupil| {
            let is_other = |other: &Work| other.owner() == Some(pupil) && other.id() != work.id();
            // A name that only stood near a code is too slight a clue, unless it is on the list.
            !work.name.is_empty() && self.works.iter().any(is_other)
        };
        let mut known = Vec::new();
        for name in [&work.name].into_iter().chain(&work.other_names) {
            if let Match::One(pupil) = self.roster.find(&Name::new(name))
                && (self.roster.get(pupil).is_some_and(Pupil::is_listed) || has_other_work(pupil))
                && !known.contains(&pupil)
            {
                known.push(pupil);
            }
        }
        known
    }

    /// A pupil who is not on the list stays only as long as some work is theirs.
    fn drop_idle_pupils(&mut self) {
        let owners: HashSet<_> = self.works.iter().filter_map(Work::owner).collect();
        self.roster.retain(|pupil| pupil.is_listed() || owners.contains(&pupil.id()));
    }

    fn index_works(&mut self) {
        self.places.clear();
        for (place, work) in self.works.iter().enumerate() {
            self.places.entry(work.game_key()).or_default().push(place);
        }
    }
}
