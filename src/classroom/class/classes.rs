//! All the classes on a teacher's device.

use serde::{Deserialize, Serialize};

use super::roster::Match;
use super::stored::{StoredClass, StoredWork, VERSION, unknown_version};
use super::{Class, Intake};
use crate::classroom::name::Name;
use crate::classroom::{Work, tidy_name};
use crate::rules::Seed;
use crate::words::say;

/// There is always at least one. Its serde form is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredClasses")]
pub struct Classes {
    version: u64,
    classes: Vec<Class>,
}

#[derive(Deserialize)]
struct StoredClasses {
    version: u64,
    #[serde(default)]
    classes: Vec<Class>,
    /// Version 1 is the hand-ins of a single class.
    #[serde(default)]
    pupils: Vec<StoredWork>,
}

impl TryFrom<StoredClasses> for Classes {
    type Error = String;

    fn try_from(stored: StoredClasses) -> Result<Self, String> {
        let classes = match stored.version {
            1 => vec![StoredClass::of_first_version(stored.pupils).try_into()?],
            2..=VERSION if stored.classes.is_empty() => vec![Class::default()],
            2..=VERSION => stored.classes,
            other => return Err(unknown_version(other)),
        };
        Ok(Self { version: VERSION, classes })
    }
}

impl Default for Classes {
    fn default() -> Self {
        Self { version: VERSION, classes: vec![Class::default()] }
    }
}

impl Classes {
    pub fn all(&self) -> &[Class] {
        &self.classes
    }

    /// The class with that number, or the first if it has gone.
    pub fn get(&self, id: u64) -> &Class {
        &self.classes[self.place_of(id).unwrap_or(0)]
    }

    pub fn get_mut(&mut self, id: u64) -> &mut Class {
        let place = self.place_of(id).unwrap_or(0);
        &mut self.classes[place]
    }

    /// The class that a pupil's work goes to without a question: the only one that there is, or the
    /// only one that has this pupil.
    pub fn home_of(&self, work: &Work) -> Option<u64> {
        let name = Name::new(work.name());
        let is_home =
            |class: &&Class| self.classes.len() == 1 || class.roster.find(&name) != Match::Nobody;
        let mut homes = self.classes.iter().filter(is_home);
        homes.next().filter(|_| homes.next().is_none()).map(Class::id)
    }

    fn place_of(&self, id: u64) -> Option<usize> {
        self.classes.iter().position(|class| class.id == id)
    }

    /// Derives an id and a secret from random `entropy` for each class that lacks one. Returns
    /// whether any did.
    pub fn init_keys(&mut self, entropy: u64) -> bool {
        let has_changed = self.classes.iter().any(|class| class.id == 0 || class.secret == 0);
        for (class, index) in self.classes.iter_mut().zip(0..) {
            class.init_id(Seed(entropy).derive(index).derive(0).0);
            class.init_secret(Seed(entropy).derive(index).derive(1).0);
        }
        has_changed
    }

    pub fn add(&mut self, id: u64, title: &str) {
        self.drop_blank();
        self.classes.push(Class { id, title: tidy_name(title), ..Class::default() });
    }

    /// Opens a class from a file: into its own earlier copy, or else as one more class. Gives its
    /// number.
    pub fn open(&mut self, saved: Class) -> (u64, Intake) {
        let id = saved.id;
        if let Some(index) = self.place_of(id) {
            return (id, self.classes[index].join(saved));
        }
        let intake = Intake { added: saved.works.len(), ..Intake::default() };
        self.drop_blank();
        self.classes.push(saved);
        (id, intake)
    }

    pub fn delete(&mut self, id: u64) {
        self.classes.retain(|class| class.id != id);
        if self.classes.is_empty() {
            *self = Self::default();
        }
    }

    /// The class that a device starts with makes way, if it was never used.
    fn drop_blank(&mut self) {
        self.classes.retain(|class| !class.is_empty() || !class.title.is_empty());
    }
}

impl Class {
    /// What the teacher has called it, which may be nothing.
    pub(crate) fn own_title(&self) -> &str {
        &self.title
    }

    pub(crate) fn title(&self) -> &str {
        if self.title.is_empty() { say!("class-untitled") } else { &self.title }
    }
}
