//! Uses the name that Moodle puts in a download's paths to find the owner of a hand-in.

use super::roster::{Match, Standing};
use super::{Class, MOST_OTHER_NAMES, PupilId};
use crate::classroom::Work;
use crate::classroom::name::Name;

/// The name of the account that uploaded `work`, from a path such as
/// `Ada King_7001_assignsubmission_file/ada.json`.
pub(super) fn parse_submitter(work: &Work) -> Option<Name> {
    let parse_component = |component: &str| {
        let (prefix, _) = component.split_once("_assignsubmission_")?;
        let (name, _participant_id) = prefix.rsplit_once('_')?;
        // Under anonymous marking, every name is one word such as "Participant".
        name.contains(' ').then(|| Name::new(name))
    };
    work.file.as_deref()?.rsplit(['/', '\\']).find_map(parse_component)
}

impl Class {
    /// The name that decides the owner of the hand-in at `index`. It is the submitter's, unless only
    /// the typed name is one that the teacher has entered. If the two are different pupils, the
    /// submitter is added to the hand-in's other names, so that the teacher is asked.
    pub(super) fn resolve_owner_name(&mut self, index: usize) -> Name {
        let typed = Name::new(&self.works[index].name);
        let Some(submitter) = parse_submitter(&self.works[index]) else { return typed };
        match (self.find_entered_pupil(&submitter), self.find_entered_pupil(&typed)) {
            (Some(uploader), Some(author)) if uploader != author => {
                self.add_other_name(index, &submitter);
                typed
            }
            (None, Some(_)) => typed,
            _ => submitter,
        }
    }

    /// Keeps the submitter of `incoming`, which is another copy of the hand-in at `index`.
    pub(super) fn merge_submitter(&mut self, index: usize, incoming: &mut Work) {
        let existing = &mut self.works[index];
        match (parse_submitter(existing), parse_submitter(incoming)) {
            (None, Some(_)) => existing.file.clone_from(&incoming.file),
            (Some(_), None) => incoming.file.clone_from(&existing.file),
            (Some(first), Some(second)) if !first.is_spelling_of(&second) => {
                self.add_other_name(index, &first);
                self.add_other_name(index, &second);
            }
            _ => return,
        }
        self.find_owner(index);
        self.drop_idle_pupils();
    }

    /// The one pupil whom `name` means, if the teacher has listed or named them.
    fn find_entered_pupil(&self, name: &Name) -> Option<PupilId> {
        let Match::One(id) = self.roster.find(name) else { return None };
        self.roster.get(id).is_some_and(|pupil| pupil.standing != Standing::Grown).then_some(id)
    }

    fn add_other_name(&mut self, index: usize, name: &Name) {
        let work = &mut self.works[index];
        let is_same = |known: &String| Name::new(known).is_spelling_of(name);
        let is_known = is_same(&work.name) || work.other_names.iter().any(is_same);
        if !is_known && work.other_names.len() < MOST_OTHER_NAMES {
            work.other_names.push(name.text().into());
        }
    }
}
