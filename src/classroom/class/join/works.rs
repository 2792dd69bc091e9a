//! Merges the hand-ins of two classes.

use std::collections::BTreeSet;

use crate::classroom::Work;
use crate::classroom::class::history::History;
use crate::classroom::class::{Admission, Class, Intake, MAX_WORKS, MOST_OTHER_NAMES, PupilId};
use crate::classroom::name::Name;
use crate::classroom::work::Filing;

impl Class {
    /// Adds `incoming`, whose owners are already this class's pupils. `copy_history` is its history,
    /// if it comes from a copy of this class. `restored` are the pupils whose merge was undone.
    ///
    /// Returns what became of `incoming`, and how many of this class's hand-ins were removed.
    pub(super) fn merge_works(
        &mut self,
        incoming: Vec<Work>,
        copy_history: Option<&History>,
        restored: &BTreeSet<PupilId>,
    ) -> (Intake, usize) {
        let mut intake = Intake::default();
        let mut paired = BTreeSet::new();
        let mut new_works = Vec::new();
        for work in incoming {
            let index =
                self.find_same_game(&work).find(|&it| !paired.contains(&self.works[it].id()));
            if let Some(index) = index {
                paired.insert(self.works[index].id());
                intake.count(self.merge_work(index, work, restored));
            } else if copy_history.is_some() && self.history.has_removed(&work) {
                intake.removed += 1;
            } else {
                new_works.push(work);
            }
        }
        let initial_count = self.works.len();
        if let Some(history) = copy_history {
            self.works.retain(|work| paired.contains(&work.id()) || !history.has_removed(work));
            self.index_works();
        }
        let removed_count = initial_count - self.works.len();
        for work in new_works {
            if self.works.len() < MAX_WORKS && (work.owner().is_some() || self.has_room_for(&work))
            {
                self.append(work);
            } else {
                intake.count(Admission::NoRoom);
            }
        }
        // Hand-ins that were not moved individually follow their task.
        for Work { filing, about, .. } in &mut self.works {
            if filing.moved_at.is_zero() || self.history.is_undone(filing.moved_at) {
                filing.moved_to = self.moved_tasks.get(&about.task).copied();
            }
        }
        (intake, removed_count)
    }

    /// Merges `incoming` into the hand-in of the same game at `index`.
    fn merge_work(
        &mut self,
        index: usize,
        incoming: Work,
        restored: &BTreeSet<PupilId>,
    ) -> Admission {
        let (own, history) = (&mut self.works[index], &self.history);
        let rank_owner = |filing: &Filing| {
            let is_restored = filing.owner.map(|owner| restored.contains(&owner));
            (history.rank(filing.given_at), filing.is_settled, is_restored)
        };
        let has_new_names = merge_names(own, &incoming);
        let (filing, other) = (&mut own.filing, incoming.filing);
        if rank_owner(&other) > rank_owner(filing) {
            (filing.owner, filing.is_settled) = (other.owner, other.is_settled);
            filing.given_at = other.given_at;
        }
        if has_new_names && !filing.is_settled {
            filing.owner = None;
        }
        if history.rank(other.moved_at) > history.rank(filing.moved_at) {
            (filing.moved_to, filing.moved_at) = (other.moved_to, other.moved_at);
        }
        filing.restored_at = filing.restored_at.max(other.restored_at);
        if own.update_from(incoming) { Admission::Replaced } else { Admission::Repeated }
    }
}

/// Gives `own` the names of both. Returns whether either had a name that the other lacked.
fn merge_names(own: &mut Work, incoming: &Work) -> bool {
    let list_names = |work: &Work| [std::slice::from_ref(&work.name), &work.other_names].concat();
    let (mut names, mut others) = (list_names(own), list_names(incoming));
    let is_missing = |name: &String, names: &[String]| {
        !names.iter().any(|known| Name::new(known).is_spelling_of(&Name::new(name)))
    };
    if names == others {
        return false;
    }
    // The copy with more names has seen a correction, so its first name is the corrected one.
    let rank_names = |names: &[String]| (!names[0].is_empty(), names.len());
    if rank_names(&others) > rank_names(&names) {
        std::mem::swap(&mut names, &mut others);
    }
    let is_different = names.iter().any(|name| is_missing(name, &others))
        || others.iter().any(|name| is_missing(name, &names));
    // The names that stood near an unnamed code are dropped once it has a name.
    if names[0].is_empty() == others[0].is_empty() {
        others.retain(|name| is_missing(name, &names));
        names.extend(others);
    }
    own.name = names.remove(0);
    names.truncate(MOST_OTHER_NAMES);
    own.other_names = names;
    is_different
}
