//! Merges a saved class into another: a copy of it from another device, or a different class.
//!
//! Each value is merged separately, and the one with the later [`Revision`](super::Revision) wins.
//! Removals and the class list apply only between copies of one class. Different classes are a union.

mod pairing;
mod pupils;
mod works;

use std::collections::{BTreeMap, BTreeSet};

use super::history::Setting;
use super::{Class, Intake};
use crate::classroom::Assignment;

impl Class {
    pub(super) fn join(&mut self, mut other: Self) -> Intake {
        let (initial_count, offered_count) = (self.works.len(), other.works.len());
        // A class with no id was never saved. The saved one keeps its id and its pupils' numbers.
        if self.id == 0 {
            std::mem::swap(self, &mut other);
        }
        let is_copy = self.id == other.id;
        self.init_secret(other.secret);
        self.history.share_undone(&mut other.history);
        self.history.latest = self.history.latest.max(other.history.latest);
        self.edits = self.edits.max(other.edits).saturating_add(1);
        if !is_copy {
            self.mark_as_added(&mut other);
        }

        self.merge_settings(&other, is_copy);
        let changes = self.merge_pupils(&mut other, is_copy);
        let incoming = std::mem::take(&mut other.works);
        let (mut intake, removed_here_count) =
            self.merge_works(incoming, is_copy.then_some(&other.history), &changes.restored);
        if is_copy {
            self.history.merge_tombstones(other.history);
        }
        self.apply_pupil_changes(changes);

        intake.added = (self.works.len() + removed_here_count).saturating_sub(initial_count);
        let counted = intake.added + intake.replaced + intake.removed + intake.left_out();
        intake.repeated = offered_count.saturating_sub(counted);
        intake.removed += removed_here_count;
        intake.other_class_count = (!is_copy && other.id != 0).into();
        intake
    }

    fn merge_settings(&mut self, other: &Self, is_copy: bool) {
        let settings = self.history.settings.keys().chain(other.history.settings.keys());
        for setting in settings.copied().chain([Setting::Title]).collect::<BTreeSet<_>>() {
            let revision = other.history.get_setting_revision(setting);
            let own_revision = self.history.get_setting_revision(setting);
            let is_later = self.history.rank(revision) > self.history.rank(own_revision);
            match setting {
                Setting::Title if is_later && is_copy || !is_copy && self.title.is_empty() => {
                    self.title.clone_from(&other.title);
                }
                Setting::TaskTitle(task) if is_later => {
                    copy_entry(&other.task_titles, &mut self.task_titles, task);
                }
                Setting::TaskMove(task) if is_later => {
                    copy_entry(&other.moved_tasks, &mut self.moved_tasks, task);
                }
                _ => continue,
            }
            if revision.is_zero() {
                self.history.settings.remove(&setting);
            } else {
                self.history.settings.insert(setting, revision);
            }
        }
    }

    /// Makes the contents of `other`, a different class, outrank this class's earlier removals.
    fn mark_as_added(&mut self, other: &mut Self) {
        self.history.begin_edit(0);
        for pupil in other.roster.iter_mut().filter(|pupil| pupil.is_listed()) {
            pupil.listed_at = self.history.latest;
        }
        for work in &mut other.works {
            work.filing.restored_at = self.history.restore_work(work);
        }
    }
}

fn copy_entry<T: Clone>(
    source: &BTreeMap<Assignment, T>,
    target: &mut BTreeMap<Assignment, T>,
    task: Assignment,
) {
    match source.get(&task) {
        Some(value) => target.insert(task, value.clone()),
        None => target.remove(&task),
    };
}
