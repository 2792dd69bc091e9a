//! What a teacher can change in a class, and how a change is undone.

use std::collections::{BTreeSet, HashSet};

use super::history::Setting;
use super::roster::{Match, Standing};
use super::submitter::parse_submitter;
use super::{Class, MAX_PUPILS, Pupil, PupilId};
use crate::classroom::name::Name;
use crate::classroom::work::Filing;
use crate::classroom::{Assignment, Work, WorkId, tidy_name};

/// One change. It does nothing if what it names has gone, as it may have in another tab.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    TitleClass(String),
    /// Replaces the class list. Pupils who are left off it keep their work.
    SetList(Vec<String>),
    Rename {
        pupil: PupilId,
        name: String,
    },
    Merge {
        pupil: PupilId,
        into: PupilId,
    },
    /// Takes out the pupil and all their work.
    RemovePupil(PupilId),
    Give {
        work: WorkId,
        to: Recipient,
    },
    RemoveWork(WorkId),
    TitleTask {
        task: Assignment,
        title: String,
    },
    Move {
        works: BTreeSet<WorkId>,
        to: Assignment,
    },
    MoveToNewTask {
        works: BTreeSet<WorkId>,
        title: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Recipient {
    Known(PupilId),
    /// A new pupil, even if another has this name.
    New(String),
}

impl Class {
    /// [`Class::edit_at`] with no clock.
    #[cfg(test)]
    pub(crate) fn edit(&mut self, edit: &Edit) {
        self.edit_at(edit, 0);
    }

    /// Applies `edit`. `now_millis`, the time since 1970, orders it among edits on other devices.
    pub(crate) fn edit_at(&mut self, edit: &Edit, now_millis: u64) {
        self.edits = self.edits.saturating_add(1);
        self.history.begin_edit(now_millis);
        match edit {
            Edit::TitleClass(title) => {
                self.title = tidy_name(title);
                self.history.record_setting(Setting::Title);
            }
            Edit::SetList(names) => self.set_list(names),
            Edit::Rename { pupil, name } => self.rename(*pupil, Name::new(name)),
            Edit::Merge { pupil, into } => self.merge(*pupil, *into),
            Edit::RemovePupil(pupil) => self.remove_pupil(*pupil),
            Edit::Give { work, to } => self.give(*work, to),
            Edit::RemoveWork(id) => {
                for work in self.works.extract_if(.., |work| work.id() == *id) {
                    self.history.record_work_removal(&work, self.history.latest);
                }
            }
            Edit::TitleTask { task, title } => self.set_task_title(*task, title),
            Edit::Move { works, to } => self.move_works(works, *to),
            Edit::MoveToNewTask { works, title } => {
                let task = Assignment::custom(title, self.edits);
                self.set_task_title(task, title);
                self.move_works(works, task);
            }
        }
        self.index_works();
        self.drop_idle_pupils();
    }

    /// Whether the latest edit was made to `before`, so that going back to it undoes only that one.
    pub(crate) fn follows(&self, before: &Self) -> bool {
        self.id == before.id && self.edits == before.edits.saturating_add(1)
    }

    /// Goes back to how it was before the latest edit. Work that has come in since then stays.
    pub(crate) fn undo(&mut self, before: Self) {
        let edited = std::mem::replace(self, before);
        self.history.record_undo(&edited.history);
        for mut work in edited.works {
            // An owner that is settled stays, if that pupil was in the class before the edit.
            let owner = work.owner().and_then(|owner| edited.roster.get(owner));
            let found =
                owner.filter(|_| work.filing.is_settled).map(|it| self.roster.find(&it.name));
            let owner = if let Some(Match::One(owner)) = found { Some(owner) } else { None };
            work.filing = Filing { owner, is_settled: owner.is_some(), ..work.filing };
            self.admit(work);
        }
    }

    fn set_list(&mut self, names: &[String]) {
        let revision = self.history.latest;
        let mut others: Vec<_> = self.pupils().to_vec();
        let mut new_names = Vec::new();
        for name in names.iter().take(MAX_PUPILS).map(|name| Name::new(name)) {
            let is_same = |pupil: &Pupil| pupil.is_listed() && pupil.name.is_exactly(&name);
            let kept = others.iter().position(is_same).map(|index| others.remove(index).id());
            match kept.and_then(|id| self.roster.get_mut(id)) {
                Some(pupil) if pupil.name == name => {}
                Some(pupil) => (pupil.name, pupil.named_at) = (name, revision),
                None => new_names.push(name),
            }
        }
        for other in others.iter().filter(|other| other.is_listed()) {
            if let Some(pupil) = self.roster.get_mut(other.id()) {
                (pupil.standing, pupil.listed_at) = (Standing::Named, revision);
            }
        }
        let mut added = BTreeSet::new();
        for name in new_names {
            let pupil = self.roster.add(name, Standing::Listed, self.secret);
            (pupil.named_at, pupil.listed_at) = (revision, revision);
            added.insert(pupil.id());
        }
        for other in others {
            let heir = self.match_to_list(&other, &mut added);
            if heir != Some(other.id()) && (heir.is_some() || other.is_listed()) {
                self.history.record_pupil_removal(&other, heir);
            }
        }
        self.drop_idle_pupils();
        for place in 0..self.works.len() {
            let work = &self.works[place];
            if work.owner().is_none()
                || !work.other_names.is_empty()
                || parse_submitter(work).is_some()
            {
                self.find_owner(place);
            }
        }
    }

    /// Merges `pupil`, who is not on the list now, into the listed pupil that their name means, and
    /// returns that pupil's id. A listed pupil in `added` is new, and takes over `pupil`'s number.
    pub(super) fn match_to_list(
        &mut self,
        pupil: &Pupil,
        added: &mut BTreeSet<PupilId>,
    ) -> Option<PupilId> {
        // Sam, who has left the list, is not the Sam Kim who is still on it.
        let found = if pupil.is_listed() {
            self.roster.find_listed(&pupil.name)
        } else {
            self.roster.find_on_list(&pupil.name)
        };
        // Zoé and Zoe may have grown into one pupil, so each hand-in is matched again.
        if found == Match::Several || found != Match::Nobody && pupil.is_provisional() {
            self.disown(pupil.id());
        }
        let Match::One(heir) = found else { return None };
        self.hand_over(pupil.id(), heir);
        if added.contains(&pupil.id()) || !added.remove(&heir) {
            return Some(heir);
        }
        self.roster.renumber(heir, pupil.id());
        self.replace_references(heir, pupil.id());
        Some(pupil.id())
    }

    fn remove_pupil(&mut self, id: PupilId) {
        let Some(pupil) = self.roster.get(id) else { return };
        self.history.record_pupil_removal(pupil, None);
        for work in self.works.extract_if(.., |work| work.owner() == Some(id)) {
            // Another device may have given it to another pupil, and there it must stay.
            let Filing { given_at, restored_at, .. } = work.filing;
            self.history.record_work_removal(&work, given_at.max(restored_at));
        }
        self.roster.retain(|known| known.id() != id);
    }

    fn set_task_title(&mut self, task: Assignment, title: &str) {
        self.task_titles.insert(task, tidy_name(title));
        self.history.record_setting(Setting::TaskTitle(task));
    }

    fn works_of(&mut self, pupil: PupilId) -> impl Iterator<Item = &mut Work> {
        self.works.iter_mut().filter(move |work| work.owner() == Some(pupil))
    }

    /// Gives one pupil's work and earlier names to another, and takes the first out.
    pub(super) fn hand_over(&mut self, pupil: PupilId, into: PupilId) {
        let Some(gone) = self.roster.get(pupil).filter(|_| pupil != into).cloned() else { return };
        let Some(heir) = self.roster.get_mut(into) else { return };
        gone.aliases.iter().for_each(|alias| heir.add_alias(alias));
        if gone.is_listed() && !heir.is_listed() {
            heir.listed_at = self.history.latest;
        }
        heir.standing = heir.standing.max(gone.standing);
        self.roster.retain(|known| known.id() != pupil);
        self.replace_references(pupil, into);
    }

    fn replace_references(&mut self, pupil: PupilId, successor: PupilId) {
        self.works_of(pupil).for_each(|work| work.filing.owner = Some(successor));
        self.history.redirect_merges(pupil, successor);
    }

    pub(super) fn disown(&mut self, pupil: PupilId) {
        let unsettled = self.works_of(pupil).filter(|work| !work.filing.is_settled);
        unsettled.for_each(|work| work.filing.owner = None);
    }

    fn rename(&mut self, id: PupilId, name: Name) {
        let Some(pupil) = self.roster.get_mut(id).filter(|_| !name.text().is_empty()) else {
            return;
        };
        pupil.standing = pupil.standing.max(Standing::Named);
        let earlier = std::mem::replace(&mut pupil.name, name);
        pupil.add_alias(&earlier);
        pupil.named_at = self.history.latest;
    }

    fn merge(&mut self, pupil: PupilId, into: PupilId) {
        if pupil == into || self.roster.get(into).is_none() {
            return;
        }
        if let Some(merged) = self.roster.get_mut(pupil) {
            merged.add_alias(&merged.name.clone());
            self.history.record_pupil_removal(merged, Some(into));
        }
        self.hand_over(pupil, into);
    }

    fn give(&mut self, work: WorkId, to: &Recipient) {
        let Some(place) = self.place_of(work) else { return };
        let owner = match to {
            Recipient::Known(pupil) if self.roster.get(*pupil).is_some() => *pupil,
            Recipient::New(name) if !tidy_name(name).is_empty() => {
                let pupil = self.roster.add(Name::new(name), Standing::Named, self.secret);
                (pupil.named_at, pupil.listed_at) = (self.history.latest, self.history.latest);
                pupil.id()
            }
            Recipient::Known(_) | Recipient::New(_) => return,
        };
        self.works[place].filing.owner = Some(owner);
        self.works[place].filing.is_settled = true;
        self.works[place].filing.given_at = self.history.latest;
    }

    fn move_works(&mut self, works: &BTreeSet<WorkId>, to: Assignment) {
        let mut left_tasks = BTreeSet::new();
        for work in self.works.iter_mut().filter(|work| works.contains(&work.id())) {
            left_tasks.insert(work.task());
            (work.filing.moved_to, work.filing.moved_at) = (Some(to), self.history.latest);
        }
        let in_use: HashSet<_> = self.works.iter().map(Work::task).collect();
        for emptied in left_tasks.into_iter().filter(|task| task.is_set() && !in_use.contains(task))
        {
            let earlier = self.moved_tasks.iter().filter(|&(_, &target)| target == emptied);
            let tasks: Vec<_> = earlier.map(|(&task, _)| task).chain([emptied]).collect();
            for task in tasks {
                self.moved_tasks.insert(task, to);
                self.history.record_setting(Setting::TaskMove(task));
            }
        }
    }
}
