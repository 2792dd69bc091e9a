//! Finds the pupils that two classes have in common.
//!
//! A number alone does not identify a pupil: two devices may give one number to different pupils,
//! or different numbers to one.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::Hash;

use crate::classroom::name::Name;
use crate::classroom::{Pupil, PupilId};

/// Maps the id of each pupil of `incoming` to that of the same pupil in `own`. It is one to one.
pub(super) fn pair_pupils(
    own: &[Pupil],
    incoming: &[Pupil],
    is_copy: bool,
) -> BTreeMap<PupilId, PupilId> {
    let mut pairing = Pairing { own, incoming, pairs: BTreeMap::new() };
    let is_related = |left: &Name, right: &Name| {
        left.is_spelling_of(right)
            || is_copy && (left.is_short_for(right) || right.is_short_for(left))
    };
    pairing
        .add_pairs(|pupil| vec![pupil.id()], |left, right| has_name_pair(left, right, is_related));
    let list_word_keys = |pupil: &Pupil| pupil.names().map(Name::word_key).collect();
    pairing.add_pairs(list_word_keys, |left, right| left.name.is_exactly(&right.name));
    pairing.add_pairs(list_word_keys, |left, right| {
        has_name_pair(left, right, Name::is_spelling_of) || is_reordered_on_list(left, right)
    });
    pairing.pairs
}

fn has_name_pair(left: &Pupil, right: &Pupil, is_match: impl Fn(&Name, &Name) -> bool) -> bool {
    left.names().any(|name| right.names().any(|other| is_match(name, other)))
}

/// Such as "King, Ada" on one list and "Ada King" on the other, but not Zoé and Zoë.
fn is_reordered_on_list(left: &Pupil, right: &Pupil) -> bool {
    left.is_listed()
        && right.is_listed()
        && left.name.has_words_of(&right.name)
        && left.name.fingerprint() != right.name.fingerprint()
}

struct Pairing<'a> {
    own: &'a [Pupil],
    incoming: &'a [Pupil],
    pairs: BTreeMap<PupilId, PupilId>,
}

impl Pairing<'_> {
    /// Pairs the unpaired pupils that share one of `list_keys` and satisfy `is_match`.
    fn add_pairs<K: Hash + Eq>(
        &mut self,
        list_keys: impl Fn(&Pupil) -> Vec<K>,
        is_match: impl Fn(&Pupil, &Pupil) -> bool,
    ) {
        let mut paired: HashSet<_> = self.pairs.values().copied().collect();
        let mut index: HashMap<K, Vec<&Pupil>> = HashMap::new();
        for pupil in self.own.iter().filter(|pupil| !paired.contains(&pupil.id())) {
            list_keys(pupil).into_iter().for_each(|key| index.entry(key).or_default().push(pupil));
        }
        for pupil in self.incoming {
            if self.pairs.contains_key(&pupil.id()) {
                continue;
            }
            let mut candidates =
                list_keys(pupil).into_iter().filter_map(|key| index.get(&key)).flatten();
            if let Some(own) =
                candidates.find(|own| !paired.contains(&own.id()) && is_match(own, pupil))
            {
                paired.insert(own.id());
                self.pairs.insert(pupil.id(), own.id());
            }
        }
    }
}
