//! What some of a class's hand-ins add up to: those of one task, or all of them.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use super::{Class, Pupil};
use crate::classroom::name::sort_key;
use crate::classroom::{Assignment, Tallies, Work, tidy_name};
use crate::rules::{Grid, MAX_SIDE, Point};
use crate::tasks::{Attempt, Slip, first_tries};
use crate::words::say;

/// Hand-ins, by pupil and then in the order in which they came. Those with no owner are last.
pub struct Report<'a> {
    pub rows: Vec<WorkRow<'a>>,
}

/// A line of the table of hand-ins.
pub struct WorkRow<'a> {
    /// What to call the pupil: "Ada", "Ada (2)" for a namesake, or "Pupil 4071" with names hidden.
    pub label: String,
    /// Whether the row above is the same pupil's.
    pub is_again: bool,
    pub work: &'a Work,
}

/// The slip that a class made most often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CommonSlip {
    /// Its kind.
    pub slip: Slip,
    /// How many first tries had it.
    pub times: usize,
    /// How many pupils made it.
    pub pupils: usize,
}

/// One wrong answer, and how many gave it at the first try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongAnswer {
    /// The exercise, the right point and the answer.
    pub attempt: Attempt,
    /// Its kind.
    pub slip: Slip,
    /// How many gave it.
    pub times: usize,
}

impl Class {
    /// Each pupil with what to call them, by name. With names hidden they are in the order of their
    /// numbers, so the order hides them too.
    pub(crate) fn labelled_pupils(&self, hide_names: bool) -> Vec<(&Pupil, String)> {
        let mut pupils: Vec<_> = self.pupils().iter().collect();
        if hide_names {
            pupils.sort_by_key(|pupil| pupil.id());
            let label =
                |pupil: &Pupil| say!("class-hidden-name", number = pupil.id().0.to_string());
            return pupils.into_iter().map(|pupil| (pupil, label(pupil))).collect();
        }
        pupils.sort_by_cached_key(|pupil| sort_key(pupil.name()));
        let mut labelled = Vec::new();
        for namesakes in pupils.chunk_by(|a, b| a.name.is_exactly(&b.name)) {
            labelled.push((namesakes[0], namesakes[0].name().to_owned()));
            let later = (2..).zip(&namesakes[1..]);
            labelled.extend(later.map(|(n, &pupil)| (pupil, format!("{} ({n})", pupil.name()))));
        }
        labelled
    }

    /// The hand-ins of that task, or of all tasks.
    pub(crate) fn report(&self, task: Option<Assignment>, hide_names: bool) -> Report<'_> {
        let pupils = self.labelled_pupils(hide_names);
        let places: HashMap<_, _> =
            pupils.iter().enumerate().map(|(place, (pupil, _))| (pupil.id(), place)).collect();
        let place = |work: &Work| work.owner().map(|owner| places[&owner]);
        let is_wanted = |work: &&Work| task.is_none_or(|task| work.task() == task);
        let mut works: Vec<_> = self.works.iter().filter(is_wanted).collect();
        works.sort_by_cached_key(|work| place(work).unwrap_or(usize::MAX));
        let mut above = None;
        let row = |work| {
            let place = place(work);
            let is_again = std::mem::replace(&mut above, place) == place && place.is_some();
            let label =
                place.map_or_else(|| unowned_label(work, hide_names), |at| pupils[at].1.clone());
            WorkRow { label, is_again, work }
        };
        Report { rows: works.into_iter().map(row).collect() }
    }
}

/// What to call a hand-in while it is unclear whose it is.
fn unowned_label(work: &Work, hide_names: bool) -> String {
    let name = tidy_name(work.name());
    if hide_names || name.is_empty() { say!("class-no-name").into() } else { format!("{name} (?)") }
}

impl Report<'_> {
    fn works(&self) -> impl Iterator<Item = &Work> {
        self.rows.iter().map(|row| row.work)
    }

    pub fn tallies(&self) -> Tallies {
        self.works().map(|work| *work.tallies()).sum()
    }

    /// The labels of the pupils who have a weak hand-in among these, the weakest first.
    pub fn weakest(&self) -> Vec<&str> {
        let mut rows: Vec<_> = self.rows.iter().filter(|row| row.work.needs_help()).collect();
        rows.sort_by_key(|row| row.work.tallies().both().percent());
        let mut seen = HashSet::new();
        rows.into_iter().map(|row| row.label.as_str()).filter(|&label| seen.insert(label)).collect()
    }

    /// The commonest slip, unless every first try was right.
    pub fn commonest_slip(&self) -> Option<CommonSlip> {
        let all = self.tallies().both();
        let slip = all.commonest()?;
        let made_it = self.works().filter(|work| work.tallies().both().times(slip) > 0);
        // A hand-in with no owner counts as a pupil of its own.
        let pupils: HashSet<_> = made_it.map(|work| work.owner().ok_or(work.id().0)).collect();
        Some(CommonSlip { slip, times: all.times(slip), pupils: pupils.len() })
    }

    /// Every wrong first try that is known exactly, the commonest first.
    pub fn wrong_answers(&self) -> Vec<WrongAnswer> {
        let mut answers = Vec::new();
        let mut places = HashMap::new();
        for attempt in self.works().flat_map(|work| first_tries(work.answers())) {
            let Some(slip) = attempt.slip() else { continue };
            let place = *places.entry(attempt).or_insert(answers.len());
            if place == answers.len() {
                answers.push(WrongAnswer { attempt, slip, times: 0 });
            }
            answers[place].times += 1;
        }
        answers.sort_by_key(|answer| Reverse(answer.times));
        answers
    }

    /// A plane to draw the wrong answers on. A wild answer may lie off it.
    pub fn plane(&self) -> Grid {
        let answers = || self.works().flat_map(Work::answers);
        let near = answers().filter(|answer| answer.slip() != Some(Slip::Unclear));
        let frame = [0, 3].map(|both| Point { x: both, y: both });
        let points: Vec<_> = (answers().map(|answer| answer.wanted))
            .chain(near.map(|answer| answer.given))
            .chain(frame)
            .collect();
        let (x, y) = (points.iter().map(|point| point.x), points.iter().map(|point| point.y));
        Grid::points(span(x), span(y)).expect("the spans are short and near the origin")
    }
}

/// A range for one side of a board. It grows to take in each value in turn, unless it would be too
/// long.
fn span(values: impl Iterator<Item = i32>) -> RangeInclusive<i32> {
    let mut values = values.filter(|value| (-999..=999).contains(value));
    let first = values.next().unwrap_or(0);
    let (low, high) = values.fold((first, first), |(low, high), value| {
        let wider_low = low.min(value);
        let wider_high = high.max(value);
        if wider_high - wider_low < MAX_SIDE.into() { (wider_low, wider_high) } else { (low, high) }
    });
    low..=high
}
