//! When each part of a class was last edited, and what was removed or undone. Two copies of a class
//! are merged by these records. This is a stored format.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Pupil, PupilId};
use crate::classroom::name::Name;
use crate::classroom::work::Identity;
use crate::classroom::{Assignment, Work};
use crate::rules::Seed;

/// Identifies an edit, and orders it among others. It is the edit's time in milliseconds since 1970,
/// raised where needed to exceed every revision that its class has seen. 0 means never edited.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(in crate::classroom) struct Revision(pub(super) u64);

impl Revision {
    pub fn is_zero(&self) -> bool {
        self.0 == 0
    }

    fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

/// An editable value that belongs to no pupil or hand-in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Setting {
    Title,
    TaskTitle(Assignment),
    TaskMove(Assignment),
}

/// The tombstone of a hand-in. It has no name and no answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct RemovedWork {
    revision: Revision,
    /// A copy that was given to a pupil, or added again, after this revision is not removed.
    applies_until: Revision,
    /// Its [`Work::game_key`].
    key: Seed,
    game: Identity,
    task: Assignment,
    /// A more complete copy is new work, and is not removed.
    completeness: (usize, Option<bool>),
}

impl RemovedWork {
    fn is_for(&self, key: u64, work: &Work) -> bool {
        self.key.0 == key && work.has_identity(&self.game, self.task)
    }
}

/// The tombstone of a pupil who was removed, left off the list, or merged into another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct RemovedPupil {
    pub revision: Revision,
    /// `None` for a merge in a class of version 2, which kept only the name.
    pub id: Option<PupilId>,
    /// The [`Name::fingerprint`] of the name.
    pub name: Seed,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub merged_into: Option<PupilId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct History {
    /// The revision of the edit in progress, or else of the latest one.
    pub latest: Revision,
    undone: BTreeSet<Revision>,
    #[serde(with = "as_pairs")]
    pub settings: BTreeMap<Setting, Revision>,
    removed_works: Vec<RemovedWork>,
    pub removed_pupils: Vec<RemovedPupil>,
}

impl History {
    /// Gives the next edit its revision.
    pub fn begin_edit(&mut self, now_millis: u64) {
        let seen = self.latest.max(self.undone.last().copied().unwrap_or_default());
        self.latest = seen.next().max(Revision(now_millis));
    }

    /// Records that the latest edit of `edited` is undone, for copies that already have that edit.
    pub fn record_undo(&mut self, edited: &Self) {
        self.undone.extend(edited.undone.iter().chain([&edited.latest]));
    }

    pub fn is_undone(&self, revision: Revision) -> bool {
        self.undone.contains(&revision)
    }

    /// Orders revisions for a merge. An undone edit ranks below a value that was never edited.
    pub fn rank(&self, revision: Revision) -> Option<Revision> {
        (!self.is_undone(revision)).then_some(revision)
    }

    pub fn get_setting_revision(&self, setting: Setting) -> Revision {
        self.settings.get(&setting).copied().unwrap_or_default()
    }

    pub fn record_setting(&mut self, setting: Setting) {
        self.settings.insert(setting, self.latest);
    }

    pub fn record_work_removal(&mut self, work: &Work, applies_until: Revision) {
        self.removed_works.push(RemovedWork {
            revision: self.latest,
            applies_until,
            key: Seed(work.game_key()),
            game: work.identity.clone(),
            task: work.about.task,
            completeness: work.completeness(),
        });
    }

    /// Whether another copy's `work` has been removed from this one.
    pub fn has_removed(&self, work: &Work) -> bool {
        let key = work.game_key();
        let given_at = self.rank(work.filing.given_at).unwrap_or_default();
        self.removed_works.iter().any(|removed| {
            removed.is_for(key, work)
                && !self.is_undone(removed.revision)
                && work.completeness() <= removed.completeness
                && given_at.max(work.filing.restored_at) <= removed.applies_until
        })
    }

    /// Deletes the tombstones of `work`, which is being added again. Returns a revision that
    /// outranks them in other copies, or 0 if it had none.
    pub fn restore_work(&mut self, work: &Work) -> Revision {
        let key = work.game_key();
        let tombstones = self.removed_works.extract_if(.., |removed| removed.is_for(key, work));
        tombstones.map(|removed| removed.revision.next()).max().unwrap_or_default()
    }

    pub fn record_pupil_removal(&mut self, pupil: &Pupil, merged_into: Option<PupilId>) {
        let (id, name) = (Some(pupil.id()), pupil.name.fingerprint());
        self.removed_pupils.retain(|removed| (removed.id, removed.name) != (id, name));
        self.removed_pupils.push(RemovedPupil { revision: self.latest, id, name, merged_into });
    }

    /// Records an alias of a class of version 2, which stands for a merge or a rename.
    pub fn record_alias(&mut self, alias: &Name, pupil: PupilId) {
        let (revision, name) = (self.latest, alias.fingerprint());
        self.removed_pupils.push(RemovedPupil {
            revision,
            id: None,
            name,
            merged_into: Some(pupil),
        });
    }

    /// Points the merges into `pupil` at `successor`.
    pub fn redirect_merges(&mut self, pupil: PupilId, successor: PupilId) {
        for removed in self.removed_pupils.iter_mut().filter(|it| it.merged_into == Some(pupil)) {
            removed.merged_into = Some(successor);
        }
    }

    /// Gives both histories the undone revisions of either, so that they rank revisions alike.
    pub fn share_undone(&mut self, other: &mut Self) {
        self.undone.extend(&other.undone);
        other.undone.clone_from(&self.undone);
    }

    /// Adds the tombstones of `other`, and deletes those that are undone.
    pub fn merge_tombstones(&mut self, other: Self) {
        let undone = &self.undone;
        self.removed_works.extend(other.removed_works);
        self.removed_works.retain(|removed| !undone.contains(&removed.revision));
        self.removed_works.sort_by_key(|it| (it.revision, it.key.0, it.task, it.completeness));
        self.removed_works.dedup();
        self.removed_pupils.extend(other.removed_pupils);
        self.removed_pupils.retain(|removed| !undone.contains(&removed.revision));
        self.removed_pupils.sort_by_key(|it| (it.revision, it.id, it.name.0));
        self.removed_pupils.dedup_by_key(|it| (it.revision, it.id, it.name));
    }
}

/// A map as a list of pairs, because a key in JSON must be a string.
mod as_pairs {
    use serde::{Deserializer, Serializer};

    use super::{BTreeMap, Deserialize, Revision, Setting};

    type Settings = BTreeMap<Setting, Revision>;

    pub fn serialize<S: Serializer>(settings: &Settings, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(settings)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Settings, D::Error> {
        Vec::deserialize(deserializer).map(Settings::from_iter)
    }
}
