//! One hand-in as the teacher has it.

use serde::{Deserialize, Serialize};

use super::assignment::{About, Assignment, Moment, Progress};
use super::class::Revision;
use super::name::Name;
use super::{PupilId, Tallies};
use crate::rules::Seed;
use crate::tasks::Attempt;

/// The bits of a game's identity that a short code carries.
pub(super) const SHORT_ID_BITS: u32 = 20;

/// Which game or practice a hand-in comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Identity {
    /// From a file or a link.
    Whole(Seed),
    /// The lowest [`SHORT_ID_BITS`], from a code.
    Short(u32),
    /// A plain record has no identity, so its game is known by its fleets and by how it began.
    Played { fleets: Seed, shots: Vec<u16> },
}

impl Identity {
    pub fn shorten(whole: Seed) -> u32 {
        (whole.0 % (1 << SHORT_ID_BITS)) as u32
    }

    pub fn short(&self) -> u32 {
        match *self {
            Self::Whole(whole) | Self::Played { fleets: whole, .. } => Self::shorten(whole),
            Self::Short(short) => short,
        }
    }
}

/// A hand-in's number in its class. A later one has a greater number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct WorkId(pub(super) u32);

/// What one pupil handed in for one game or practice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    pub(super) name: String,
    /// Other names that the same work came under. With no name, those that stood near its code.
    pub(super) other_names: Vec<String>,
    pub(super) identity: Identity,
    pub(super) about: About,
    pub(super) file: Option<String>,
    pub(super) filing: Filing,
    answers: Vec<Attempt>,
    /// The first tries that a code only counted.
    unlisted: Tallies,
    tallies: Tallies,
}

/// Where a class has put a hand-in. This is a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Filing {
    pub id: WorkId,
    /// It has none while it is unclear whose it is.
    pub owner: Option<PupilId>,
    /// Whether the teacher has said whose it is, so that its names no longer matter.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_settled: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moved_to: Option<Assignment>,
    /// When the teacher last gave it to a pupil.
    #[serde(skip_serializing_if = "Revision::is_zero")]
    pub given_at: Revision,
    /// When the teacher last moved it. It is 0 if `moved_to` only follows a moved task.
    #[serde(skip_serializing_if = "Revision::is_zero")]
    pub moved_at: Revision,
    /// When it was added again after a removal.
    #[serde(skip_serializing_if = "Revision::is_zero")]
    pub restored_at: Revision,
}

impl Work {
    pub(super) fn new(
        name: &str,
        identity: Identity,
        about: About,
        answers: Vec<Attempt>,
        unlisted: Tallies,
    ) -> Self {
        const KEPT: usize = 200;
        Self {
            name: name.chars().take(KEPT).collect(),
            other_names: Vec::new(),
            identity,
            about,
            file: None,
            filing: Filing::default(),
            tallies: [Tallies::of(&answers), unlisted].into_iter().sum(),
            answers,
            unlisted,
        }
    }

    /// The name as it was handed in, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name of the file that it came in, if it did.
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// The counts of all first tries, however they were handed in.
    pub fn tallies(&self) -> &Tallies {
        &self.tallies
    }

    /// The answers that are known exactly, in order, with later slips among them.
    pub fn answers(&self) -> &[Attempt] {
        &self.answers
    }

    /// Whether this one hand-in has three or more slips, and is under 70% in all or in any one
    /// exercise.
    pub fn needs_help(&self) -> bool {
        self.tallies.needs_help()
    }

    /// When it was handed in, to the second. A code has only the date.
    pub(super) fn timestamp(&self) -> Option<Moment> {
        self.about.at.filter(|_| !matches!(self.identity, Identity::Short(_)))
    }

    pub(crate) fn id(&self) -> WorkId {
        self.filing.id
    }

    pub(crate) fn owner(&self) -> Option<PupilId> {
        self.filing.owner
    }

    pub(crate) fn about(&self) -> &About {
        &self.about
    }

    /// The task that it counts for.
    pub(crate) fn task(&self) -> Assignment {
        self.filing.moved_to.unwrap_or(self.about.task)
    }

    pub(crate) fn is_unfinished(&self) -> bool {
        matches!(self.about.progress, Progress::Unfinished(_))
    }

    /// What its right answers are marked out of. The points of a practice that were never reached
    /// count too.
    pub(crate) fn out_of(&self) -> usize {
        let tries = self.tallies.both().tries();
        match self.about.progress {
            Progress::Unfinished(points) => tries.max(points.into()),
            Progress::Unknown | Progress::Finished => tries,
        }
    }

    /// The first tries that a code counted but had no room to list among the answers.
    pub(crate) fn unlisted(&self) -> &Tallies {
        &self.unlisted
    }

    /// Whether it comes from the battle or the practice that has this number.
    pub(crate) fn is_from(&self, hand_in_id: Seed) -> bool {
        self.identity.short() == Identity::shorten(hand_in_id)
    }

    /// A number that all hand-ins of one game share, and few others do.
    pub(super) fn game_key(&self) -> u64 {
        match self.identity {
            // A whole class has the same fleets, so only the name tells their games apart.
            Identity::Played { fleets, .. } => fleets.0 ^ Name::new(&self.name).fingerprint().0,
            _ => self.identity.short().into(),
        }
    }

    /// Whether both come from one game or practice, whatever names they have.
    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        use Identity::{Played, Whole};

        if !self.has_identity(&other.identity, other.about.task) {
            return false;
        }
        let has_same_name = || Name::new(&self.name).is_spelling_of(&Name::new(&other.name));
        match (&self.identity, &other.identity) {
            (Played { .. }, _) => begin_alike(&self.answers, &other.answers) && has_same_name(),
            (Whole(_), Whole(_)) => true,
            // In a whole term two games may well share a short identity, so more must agree.
            _ if [self.about.task, other.about.task].contains(&Assignment::Unknown) => {
                let is_unnamed = self.name.is_empty() || other.name.is_empty();
                is_unnamed || self.tallies == other.tallies || has_same_name()
            }
            _ => true,
        }
    }

    /// Whether `identity` and `task` may be those of this game.
    pub(super) fn has_identity(&self, identity: &Identity, task: Assignment) -> bool {
        use Identity::{Played, Whole};

        let tasks = [self.about.task, task];
        let is_same_task = tasks[0] == tasks[1] || tasks.contains(&Assignment::Unknown);
        match (&self.identity, identity) {
            (Played { fleets, shots }, Played { fleets: other_fleets, shots: other_shots }) => {
                fleets == other_fleets && is_same_task && begin_alike(shots, other_shots)
            }
            (Played { .. }, _) | (_, Played { .. }) => false,
            (Whole(own), Whole(other)) => own == other,
            (own, other) => own.short() == other.short() && is_same_task,
        }
    }

    /// Takes the contents of `other`, a hand-in of the same game, if it has a greater
    /// [`extent`](Self::extent). Returns whether it has. The names and the filing do not change.
    pub(super) fn update_from(&mut self, mut other: Self) -> bool {
        // The same answers were handed in again: the later time counts, whichever came first.
        if other.completeness() == self.completeness() {
            self.about.at = self.about.at.max(other.about.at);
            other.about.at = self.about.at;
        }
        let is_fuller = other.extent() > self.extent();
        if is_fuller {
            other.name = std::mem::take(&mut self.name);
            other.other_names = std::mem::take(&mut self.other_names);
            other.filing = self.filing;
            *self = other;
        }
        is_fuller
    }

    /// Ranks hand-ins of one game: a later one is greater, and a file or a link beats an equal
    /// code.
    pub(super) fn extent(&self) -> impl Ord + use<> {
        let shots = match &self.identity {
            Identity::Played { shots, .. } => shots.len(),
            _ => 0,
        };
        let is_whole = !matches!(self.identity, Identity::Short(_));
        (self.completeness(), is_whole, self.answers.len(), shots)
    }

    /// The number of first tries, and whether it is finished. Both grow as a game goes on.
    pub(super) fn completeness(&self) -> (usize, Option<bool>) {
        (self.tallies.both().tries(), self.about.progress.is_finished())
    }
}

fn begin_alike<T: PartialEq>(a: &[T], b: &[T]) -> bool {
    a.starts_with(b) || b.starts_with(a)
}
