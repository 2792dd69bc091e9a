//! Merges the pupils of two classes.

use std::collections::{BTreeMap, BTreeSet};

use super::pairing::pair_pupils;
use crate::classroom::class::history::{History, RemovedPupil};
use crate::classroom::class::roster::Standing;
use crate::classroom::class::{Class, MAX_PUPILS, Pupil, PupilId};

/// What remains to do to the pupils who were in only one class, once the hand-ins are merged.
#[derive(Default)]
pub(super) struct PupilChanges {
    /// Those whom the other copy has merged, each with the target of the merge.
    merges: Vec<(PupilId, PupilId)>,
    /// Those whom the other copy had merged, before that merge was undone.
    pub restored: BTreeSet<PupilId>,
    /// Those who are known only from hand-ins, and may be on the other class's list.
    grown: Vec<PupilId>,
    /// Those who are new to this class.
    added: BTreeSet<PupilId>,
}

impl Class {
    /// Adds the pupils of `other`, and converts the ids in its hand-ins and its history to this
    /// class's.
    pub(super) fn merge_pupils(&mut self, other: &mut Self, is_copy: bool) -> PupilChanges {
        let pairs = pair_pupils(self.pupils(), other.pupils(), is_copy);
        let paired: BTreeSet<_> = pairs.values().copied().collect();
        let own_pupils = self.pupils().to_vec();
        let incoming_pupils = other.pupils().to_vec();
        let mut changes = PupilChanges::default();
        let mut ids = BTreeMap::new();
        for pupil in &incoming_pupils {
            if let Some(&id) = pairs.get(&pupil.id()) {
                self.merge_pair(id, pupil, other, is_copy);
                ids.insert(pupil.id(), id);
            } else if self.pupils().len() < MAX_PUPILS {
                let id = self.roster.import(pupil.clone(), other.id != 0, self.secret);
                changes.added.insert(id);
                ids.insert(pupil.id(), id);
            }
        }
        let convert_id = |id: Option<PupilId>| ids.get(&id?).copied();
        for work in &mut other.works {
            work.filing.owner = convert_id(work.owner());
            work.filing.is_settled &= work.owner().is_some();
        }
        for removed in &mut other.history.removed_pupils {
            removed.merged_into = convert_id(removed.merged_into);
        }

        let own_only = own_pupils.iter().filter(|pupil| !paired.contains(&pupil.id()));
        let own_only =
            own_only.map(|pupil| (pupil.id(), find_tombstone(&other.history, pupil, &own_pupils)));
        let incoming_only = incoming_pupils.iter().filter(|it| !pairs.contains_key(&it.id()));
        let incoming_only = incoming_only.filter_map(|pupil| {
            Some((*ids.get(&pupil.id())?, find_tombstone(&self.history, pupil, &incoming_pupils)))
        });
        for (id, tombstone) in own_only.chain(incoming_only).collect::<Vec<_>>() {
            self.merge_unpaired(id, tombstone.filter(|_| is_copy), &mut changes);
        }
        changes
    }

    /// Merges `incoming`, a pupil of `other`, into the same pupil of this class.
    fn merge_pair(&mut self, id: PupilId, incoming: &Pupil, other: &mut Self, is_copy: bool) {
        let Some(own) = self.roster.get(id).cloned() else { return };
        let history = &self.history;
        let rank_name = |pupil: &Pupil, rival: &Pupil| {
            // A class of version 2 has no revisions, and shows a rename only by its alias.
            let is_renamed = pupil.aliases.iter().any(|alias| alias.is_spelling_of(&rival.name));
            (history.rank(pupil.named_at), is_renamed, pupil.standing, pupil.name.care())
        };
        let rank_listing =
            |pupil: &Pupil| (is_copy.then(|| history.rank(pupil.listed_at)), pupil.is_listed());
        let is_incoming_name = rank_name(incoming, &own) > rank_name(&own, incoming);
        let (named, unnamed) = if is_incoming_name { (incoming, &own) } else { (&own, incoming) };
        let listed = if rank_listing(incoming) > rank_listing(&own) { incoming } else { &own };

        let mut merged = own.clone();
        (merged.name, merged.named_at) = (named.name.clone(), named.named_at);
        merged.listed_at = listed.listed_at;
        merged.standing = match listed.standing {
            Standing::Listed => Standing::Listed,
            _ => own.standing.max(incoming.standing).min(Standing::Named),
        };
        incoming.aliases.iter().for_each(|alias| merged.add_alias(alias));
        if !merged.may_be_called(&unnamed.name) && !history.is_undone(unnamed.named_at) {
            merged.add_alias(&unnamed.name);
        }
        // Work that was matched with no list is matched again, since the list may have a namesake.
        if merged.is_listed() && own.is_provisional() {
            self.disown(id);
        }
        if merged.is_listed() && incoming.is_provisional() {
            other.disown(incoming.id());
        }
        if let Some(pupil) = self.roster.get_mut(id) {
            *pupil = merged;
        }
    }

    /// Applies the other class's `tombstone` to a pupil who was in only one of the two.
    fn merge_unpaired(
        &mut self,
        id: PupilId,
        tombstone: Option<RemovedPupil>,
        changes: &mut PupilChanges,
    ) {
        let Some(pupil) = self.roster.get_mut(id) else { return };
        let history = &self.history;
        let is_removed = (tombstone.as_ref())
            .is_some_and(|removed| history.rank(removed.revision) > history.rank(pupil.listed_at));
        // A pupil who is off the list stays as long as some work is theirs.
        if is_removed || history.is_undone(pupil.listed_at) {
            pupil.standing = pupil.standing.min(Standing::Named);
        }
        if pupil.standing == Standing::Grown {
            changes.grown.push(id);
        }
        let Some(RemovedPupil { revision, name, merged_into, .. }) = tombstone else { return };
        if is_removed {
            pupil.listed_at = revision;
            changes.merges.extend(merged_into.map(|target| (id, target)));
        } else if let Some(target) = merged_into.and_then(|target| self.roster.get_mut(target)) {
            target.aliases.retain(|alias| alias.fingerprint() != name);
            changes.restored.insert(id);
        }
    }

    pub(super) fn apply_pupil_changes(&mut self, changes: PupilChanges) {
        let PupilChanges { mut merges, grown, mut added, .. } = changes;
        while let Some((pupil, target)) = merges.pop() {
            self.hand_over(pupil, target);
            for (_, later_target) in merges.iter_mut().filter(|merge| merge.1 == pupil) {
                *later_target = target;
            }
        }
        for id in grown {
            if let Some(pupil) = self.roster.get(id).cloned() {
                self.match_to_list(&pupil, &mut added);
            }
        }
        self.drop_idle_pupils();
        for index in 0..self.works.len() {
            if self.works[index].owner().is_none() {
                self.find_owner(index);
            }
        }
    }
}

/// The latest tombstone in `history` for `pupil`, who is one of `classmates`.
fn find_tombstone(history: &History, pupil: &Pupil, classmates: &[Pupil]) -> Option<RemovedPupil> {
    let fingerprints: Vec<_> = pupil.names().map(|name| name.fingerprint()).collect();
    let is_for_pupil = |removed: &&RemovedPupil| {
        let is_namesake = |other: &Pupil| {
            other.id() != pupil.id() && other.names().any(|it| it.fingerprint() == removed.name)
        };
        fingerprints.contains(&removed.name)
            && (removed.id == Some(pupil.id()) || !classmates.iter().any(is_namesake))
    };
    let tombstones = history.removed_pupils.iter().filter(is_for_pupil);
    tombstones.max_by_key(|removed| history.rank(removed.revision)).cloned()
}
