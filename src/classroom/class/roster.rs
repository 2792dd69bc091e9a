//! The people of a class, and which of them a name means.

use serde::{Deserialize, Serialize};

use super::Revision;
use crate::classroom::name::Name;
use crate::rules::Seed;

/// A pupil's number in the class, which also stands for the name while names are hidden. It is
/// derived from the class's secret, and stays the same as others arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PupilId(pub(super) u32);

/// One person. This is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    id: PupilId,
    pub(super) name: Name,
    pub(super) standing: Standing,
    /// Their names before they were renamed or merged.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) aliases: Vec<Name>,
    /// When the teacher last set the name.
    #[serde(default, skip_serializing_if = "Revision::is_zero")]
    pub(super) named_at: Revision,
    /// When the teacher last added the pupil, or put them on or off the list.
    #[serde(default, skip_serializing_if = "Revision::is_zero")]
    pub(super) listed_at: Revision,
}

/// Where a pupil's name comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Standing {
    /// From a hand-in.
    Grown,
    /// The teacher typed it, though not into the class list.
    Named,
    Listed,
}

impl Pupil {
    /// The name as the class list spells it, or else as the pupil did.
    pub fn name(&self) -> &str {
        self.name.text()
    }

    pub(crate) fn id(&self) -> PupilId {
        self.id
    }

    pub(crate) fn is_listed(&self) -> bool {
        self.standing == Standing::Listed
    }

    /// Whether the pupil is known only from a name on hand-ins, which the teacher has not edited.
    pub(super) fn is_provisional(&self) -> bool {
        self.standing == Standing::Grown && self.aliases.is_empty()
    }

    /// The name, and then the aliases.
    pub(super) fn names(&self) -> impl Iterator<Item = &Name> {
        [&self.name].into_iter().chain(&self.aliases)
    }

    pub(super) fn add_alias(&mut self, alias: &Name) {
        if !self.aliases.contains(alias) {
            self.aliases.push(alias.clone());
        }
    }

    pub(super) fn may_be_called(&self, name: &Name) -> bool {
        name.is_spelling_of(&self.name)
            || self.aliases.iter().any(|alias| name.is_spelling_of(alias))
            || self.standing != Standing::Grown && name.is_short_for(&self.name)
    }
}

/// Who a name means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Match {
    One(PupilId),
    Several,
    Nobody,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Roster(Vec<Pupil>);

impl Roster {
    pub fn pupils(&self) -> &[Pupil] {
        &self.0
    }

    pub fn get(&self, id: PupilId) -> Option<&Pupil> {
        self.0.iter().find(|pupil| pupil.id == id)
    }

    pub fn get_mut(&mut self, id: PupilId) -> Option<&mut Pupil> {
        self.0.iter_mut().find(|pupil| pupil.id == id)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Pupil> {
        self.0.iter_mut()
    }

    pub fn retain(&mut self, is_kept: impl FnMut(&Pupil) -> bool) {
        self.0.retain(is_kept);
    }

    /// A whole name on the list wins. Otherwise every pupil who may be called that counts.
    pub fn find(&self, name: &Name) -> Match {
        match self.find_listed(name) {
            Match::Nobody => self.matching(|pupil| pupil.may_be_called(name)),
            found => found,
        }
    }

    /// The pupil on the list whose whole name this is. The exact spelling is tried first.
    pub fn find_listed(&self, name: &Name) -> Match {
        match self.matching(|pupil| pupil.is_listed() && name.is_exactly(&pupil.name)) {
            Match::Nobody => {
                self.matching(|pupil| pupil.is_listed() && name.has_words_of(&pupil.name))
            }
            found => found,
        }
    }

    /// The pupil on the list whose name this is, or is short for.
    pub fn find_on_list(&self, name: &Name) -> Match {
        match self.find_listed(name) {
            Match::Nobody => self.matching(|pupil| pupil.is_listed() && pupil.may_be_called(name)),
            found => found,
        }
    }

    /// Everyone whom the name may mean.
    pub fn candidates(&self, name: &Name) -> impl Iterator<Item = PupilId> {
        self.0.iter().filter(|pupil| pupil.may_be_called(name)).map(Pupil::id)
    }

    fn matching(&self, fits: impl Fn(&Pupil) -> bool) -> Match {
        let mut fitting = self.0.iter().filter(|pupil| fits(pupil));
        match (fitting.next(), fitting.next()) {
            (None, _) => Match::Nobody,
            (Some(pupil), None) => Match::One(pupil.id),
            (Some(_), Some(_)) => Match::Several,
        }
    }

    /// Adds a pupil, with a number derived from the name and the class's `secret`.
    pub fn add(&mut self, name: Name, standing: Standing, secret: u64) -> &mut Pupil {
        let id = self.generate_id(&name, secret);
        let (named_at, listed_at) = Default::default();
        self.0.push_mut(Pupil { id, name, standing, aliases: Vec::new(), named_at, listed_at })
    }

    /// Adds a pupil of another class, who keeps their number if `is_saved` and it is free.
    pub fn import(&mut self, mut pupil: Pupil, is_saved: bool, secret: u64) -> PupilId {
        if !is_saved || self.get(pupil.id).is_some() {
            pupil.id = self.generate_id(&pupil.name, secret);
        }
        self.0.push_mut(pupil).id
    }

    /// Changes a pupil's number to `new_id`, which must be free.
    pub fn renumber(&mut self, id: PupilId, new_id: PupilId) {
        if let Some(pupil) = self.get_mut(id) {
            pupil.id = new_id;
        }
    }

    /// A free number of four digits. A taken one is drawn again, because the next free number would
    /// show the order in which the pupils were added, which is often alphabetical.
    fn generate_id(&self, name: &Name, secret: u64) -> PupilId {
        // Only a class far past its limit of pupils needs five digits.
        let id_count = (2 * self.0.len() as u32).max(9000);
        let seed = Seed(secret).derive(name.fingerprint().0);
        let mut ids = (0..).map(|attempt| PupilId(1000 + seed.derive(attempt).below(id_count)));
        ids.find(|&id| self.get(id).is_none()).expect("at least half of the numbers are free")
    }

    /// A name that came from hand-ins takes the most careful of its spellings: Zoé, and not zoe.
    pub fn respell(&mut self, id: Option<PupilId>, name: Name) {
        if let Some(pupil) = id.and_then(|id| self.get_mut(id))
            && pupil.standing == Standing::Grown
            && name.is_spelling_of(&pupil.name)
            && name.care() > pupil.name.care()
        {
            pupil.name = name;
        }
    }
}
