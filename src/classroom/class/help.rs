//! What one pupil's work shows over time: a trend, and whether they need help now.

use crate::classroom::tally::ENOUGH_TRIES;
use crate::classroom::{Homework, Length, Tallies, Tally, Work};
use crate::play::Region;
use crate::rules::{Grid, Seed};
use crate::tasks::{Attempt, Exercise, Slip, Weapon};

/// Help is judged on this many of the latest hand-ins, or on more if they have too few tries.
const RECENT: usize = 2;
/// A pupil whose latest hand-in is this good has got over whatever went before.
const RECOVERED_PERCENT: u8 = 90;
/// A trend compares the two halves of this many of the latest hand-ins.
const TREND_SPAN: usize = 6;
/// A smaller change than this many points of percentage is easily chance.
const CLEAR_CHANGE: i128 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Rising,
    Steady,
    Falling,
}

impl Trend {
    /// The hand-ins are the earliest first. There is none until both halves have enough tries.
    pub(super) fn of(works: &[&Work]) -> Option<Self> {
        let works = &works[works.len().saturating_sub(TREND_SPAN)..];
        let (earlier, later) = works.split_at(works.len().div_ceil(2));
        let count_tries = |works| {
            let tally = sum(works).both();
            (tally.tries() >= ENOUGH_TRIES).then(|| (tally.right() as i128, tally.tries() as i128))
        };
        let (earlier_right, earlier_tries) = count_tries(earlier)?;
        let (later_right, later_tries) = count_tries(later)?;
        // Both sides are multiplied by the two denominators, so nothing is rounded.
        let change = 100 * (later_right * earlier_tries - earlier_right * later_tries);
        let threshold = CLEAR_CHANGE * earlier_tries * later_tries;
        Some(match change {
            _ if change >= threshold => Self::Rising,
            _ if change <= -threshold => Self::Falling,
            _ => Self::Steady,
        })
    }

    /// The word used in JSON.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Rising => "improving",
            Self::Steady => "steady",
            Self::Falling => "slipping",
        }
    }
}

/// What a pupil has been getting wrong lately.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Help {
    pub exercises: Vec<Exercise>,
    /// The recent first tries at those exercises.
    pub tally: Tally,
    /// The commonest slip among them, if any can be named.
    pub slip: Option<Slip>,
    /// Ten points of those exercises, in the regions where the slips were made.
    pub practice: Homework,
}

impl Help {
    /// The hand-ins are the earliest first.
    pub(super) fn of(works: &[&Work]) -> Option<Self> {
        let recent = select_recent(works)?;
        let tallies = Some(sum(recent)).filter(Tallies::needs_help)?;
        let kinds = |is_wanted: fn(&Tally) -> bool| -> Vec<_> {
            tallies.each().filter(|(_, tally)| is_wanted(tally)).map(|(kind, _)| kind).collect()
        };
        let mut exercises = kinds(Tally::is_weak);
        if exercises.is_empty() {
            exercises = kinds(|tally| tally.right() < tally.tries());
        }
        let tally = exercises.iter().fold(Tally::default(), |sum, &kind| sum + tallies[kind]);
        let slip = tally.commonest().filter(|&slip| slip != Slip::Unclear);
        // The practice is for the exercise in which the reported slip was made most often.
        let count_slips = |exercise: Exercise| {
            let tally = tallies[exercise];
            slip.map_or(tally.tries() - tally.right(), |slip| tally.times(slip))
        };
        let exercise = *exercises.iter().max_by_key(|&&exercise| count_slips(exercise))?;
        // Pupils with the same need get the same code, and new points as their work grows.
        let seed = Seed(works.len() as u64).derive(0);
        let practice = if exercise.has_diagram() {
            Homework::remedial(select_weapon(exercise, slip, recent)?, seed).ok()?
        } else {
            build_point_practice(&exercises, &tallies, seed)?
        };
        Some(Self { exercises, tally, slip, practice })
    }
}

/// The last of `works` on which help is judged, or `None` if the pupil has recovered.
fn select_recent<'a, 'b>(works: &'a [&'b Work]) -> Option<&'a [&'b Work]> {
    let take_last = |count| &works[works.len().saturating_sub(count)..];
    let latest = works.last()?;
    // A weak hand-in is judged alone, because an earlier good one would raise its percentage.
    if latest.needs_help() {
        return Some(take_last(1));
    }
    let total = latest.tallies().both();
    if total.tries() >= ENOUGH_TRIES && total.percent() >= Some(RECOVERED_PERCENT) {
        return None;
    }
    let has_enough_tries = |recent: &&[&Work]| sum(recent).both().tries() >= ENOUGH_TRIES;
    Some((RECENT..works.len()).map(take_last).find(has_enough_tries).unwrap_or(works))
}

/// Naming or plotting, whichever are among `exercises`, in the regions where they went wrong.
fn build_point_practice(exercises: &[Exercise], tallies: &Tallies, seed: Seed) -> Option<Homework> {
    let exercises: Vec<_> = exercises.iter().copied().filter(|kind| !kind.has_diagram()).collect();
    let tally = exercises.iter().fold(Tally::default(), |sum, &kind| sum + tallies[kind]);
    let has_slips = |&region: &Region| tally.region(region).0 < tally.region(region).1;
    let regions: Vec<_> = Region::ALL.into_iter().filter(has_slips).collect();
    let homework = Homework::new(board_for(&tallies.both()), Length::Ten, seed).ok()?;
    Some(homework.focused(&exercises, &regions))
}

fn sum(works: &[&Work]) -> Tallies {
    works.iter().map(|work| *work.tallies()).sum()
}

/// The way to aim that practises `slip`, or any slip in `exercise` if `slip` is `None`.
///
/// It is that of the latest such answer. A code has only counts, so there it is the hardest way to
/// aim that one of the counted slips implies.
fn select_weapon(exercise: Exercise, slip: Option<Slip>, works: &[&Work]) -> Option<Weapon> {
    let is_example = |answer: &&Attempt| {
        answer.exercise == exercise
            && !answer.is_right()
            && (slip.is_none() || answer.slip() == slip)
    };
    let example = works.iter().flat_map(|work| work.answers()).rfind(is_example);
    let tally = sum(works)[exercise];
    let mut weapons = Weapon::ALL.into_iter().map(|(weapon, _)| weapon);
    let counted = exercise.kind().slips.iter().filter(|&&slip| tally.times(slip) > 0);
    let implied = counted.filter_map(|&slip| get_implied_weapon(slip));
    (example.and_then(|answer| Weapon::behind(answer.task())))
        .or_else(|| implied.max_by_key(|&weapon| weapon as usize))
        .or_else(|| weapons.find(|weapon| weapon.exercise() == exercise))
}

/// The way to aim that practises `slip`, where that is not the easiest one of its exercise.
fn get_implied_weapon(slip: Slip) -> Option<Weapon> {
    match slip {
        Slip::ForgotCurrent => Some(Weapon::Current),
        Slip::MirrorDistance => Some(Weapon::MirrorLines),
        Slip::OtherWayRound => Some(Weapon::QuarterTurn),
        Slip::SlopeSign => Some(Weapon::TorpedoDiagonal),
        Slip::SlopeAndIntercept => Some(Weapon::TorpedoSloped),
        _ => None,
    }
}

/// A board with no quadrant that the pupil has yet to meet.
fn board_for(tally: &Tally) -> Grid {
    let was_met = |region| tally.region(region).1 > 0;
    let (x, y) = if was_met(Region::Third) || was_met(Region::Fourth) {
        (-5..=5, -5..=5)
    } else if was_met(Region::Second) {
        (-4..=4, 0..=4)
    } else {
        (0..=6, 0..=6)
    };
    Grid::points(x, y).expect("these are usual boards")
}
