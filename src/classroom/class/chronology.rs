//! The order of hand-ins and tasks in time.
//!
//! A file or a link has a timestamp in seconds, a code has only a date, and a plain record has
//! neither. The order of two hand-ins is therefore not always known.

use std::cmp::Ordering;

use crate::classroom::Work;
use crate::classroom::assignment::Moment;

/// A day, and the timestamp within that day if it is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Timing {
    pub day: Option<u64>,
    pub timestamp: Option<Moment>,
}

impl Timing {
    pub fn from_work(work: &Work) -> Self {
        Self { day: work.about().at.map(Moment::day), timestamp: work.timestamp() }
    }

    /// The median day of `works`, and the median of the timestamps on that day.
    pub fn from_median(works: &[&Work]) -> Self {
        let timings = || works.iter().map(|work| Self::from_work(work));
        let day = find_median(timings().filter_map(|timing| timing.day));
        let on_day = timings().filter(|timing| timing.day == day);
        Self { day, timestamp: find_median(on_day.filter_map(|timing| timing.timestamp)) }
    }

    /// Fills in what is unknown from `fallback`, unless that is on another day.
    pub fn or(self, fallback: Self) -> Self {
        let is_compatible = self.day.is_none() || self.day == fallback.day;
        if self.timestamp.is_none() && is_compatible { fallback } else { self }
    }

    /// Whether this is known to be earlier than `other`.
    fn is_before(self, other: Self) -> bool {
        match (self.timestamp.zip(other.timestamp), self.day.zip(other.day)) {
            (Some((timestamp, other_timestamp)), _) => timestamp < other_timestamp,
            (None, days) => days.is_some_and(|(day, other_day)| day < other_day),
        }
    }
}

fn find_median<T: Ord + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}

/// A stable sort by day, with undated items first. Within a day, the items that have a timestamp
/// are sorted among themselves, and the others keep their indices.
pub(super) fn sort_by_timing<T: Clone>(items: &mut [(Timing, T)]) {
    items.sort_by_key(|(timing, _)| timing.day);
    let has_timestamp = |item: &(Timing, T)| item.0.timestamp.is_some();
    let mut timed: Vec<_> = items.iter().filter(|item| has_timestamp(item)).cloned().collect();
    timed.sort_by_key(|(timing, _)| timing.timestamp);
    for (slot, item) in items.iter_mut().filter(|item| has_timestamp(item)).zip(timed) {
        *slot = item;
    }
}

/// The hand-in that counts among a pupil's `works` for one task, whatever their order in the slice.
///
/// Finished work comes first, then the most tries. Of those, the latest counts, and where the order
/// is not known, the best.
pub(super) fn select_counting<'a>(works: &[&'a Work]) -> Option<&'a Work> {
    let get_completeness = |work: &Work| {
        let tries = work.tallies().both().tries();
        (tries > 0, if work.is_unfinished() { tries } else { usize::MAX })
    };
    let completeness = works.iter().map(|work| get_completeness(work)).max()?;
    let complete = works.iter().copied().filter(|work| get_completeness(work) == completeness);
    let timings = complete.clone().map(Timing::from_work);
    let latest = timings.max_by_key(|timing| (timing.day, timing.timestamp))?;
    complete
        .filter(|work| !Timing::from_work(work).is_before(latest))
        .max_by(|left, right| compare_scores(left, right))
}

/// By the share of right first tries. The other keys make a tie independent of the input order.
fn compare_scores(left: &Work, right: &Work) -> Ordering {
    let build_key = |work: &Work, other: &Work| {
        let right_count = work.tallies().both().right() as u64;
        (right_count * other.out_of() as u64, right_count, work.about().at, work.game_key())
    };
    build_key(left, right).cmp(&build_key(right, left))
}
