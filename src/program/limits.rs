//! How much time a program may take, and the check of its clock against that.

use std::time::Duration;

use super::error::ProgramFault;

/// Limits on a program's own time, as [`Clock`](super::clock::Clock) measures it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeLimits {
    /// From its start until it first reads its input.
    pub start: Duration,
    /// For one shot. The first shot may also use what is left of the time to start.
    pub shot: Duration,
    /// A limit on all of its time together.
    pub budget: Option<Budget>,
}

/// A stock of time that grows with each game, so that a slow program is out early in a long run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Budget {
    pub initial: Duration,
    pub per_game: Duration,
}

impl Default for TimeLimits {
    fn default() -> Self {
        Self { start: Duration::from_secs(10), shot: Duration::from_secs(5), budget: None }
    }
}

/// What a program has used so far, while an answer from it is awaited.
pub(super) struct TimeSpent {
    /// Whether it has read any of its input.
    pub has_started: bool,
    /// The time that it has spent on this answer, unless this is its first.
    pub on_this_shot: Option<Duration>,
    pub in_all: Duration,
    /// The games that it has begun.
    pub games: u64,
}

impl TimeLimits {
    pub(super) fn check(&self, spent: &TimeSpent) -> Result<(), ProgramFault> {
        if !spent.has_started && spent.in_all > self.start {
            return Err(ProgramFault::SlowStart(self.start));
        }
        let is_late = match spent.on_this_shot {
            Some(spent) => spent > self.shot,
            None => spent.in_all > self.start + self.shot,
        };
        if is_late {
            return Err(ProgramFault::Silent(self.shot));
        }
        if let Some(Budget { initial, per_game }) = self.budget
            && spent.in_all > initial + per_game.mul_f64(spent.games as f64)
        {
            return Err(ProgramFault::OverBudget { initial, per_game });
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_limit_allows_its_time_and_no_more() {
        let seconds = Duration::from_secs;
        let (initial, per_game) = (seconds(30), seconds(1));
        let limits =
            TimeLimits { budget: Some(Budget { initial, per_game }), ..Default::default() };
        let check = |has_started, on_this_shot: Option<u64>, in_all, games| {
            let on_this_shot = on_this_shot.map(seconds);
            limits.check(&TimeSpent { has_started, on_this_shot, in_all: seconds(in_all), games })
        };
        assert_eq!(check(false, None, 10, 1), Ok(()));
        assert_eq!(check(false, None, 11, 1), Err(ProgramFault::SlowStart(seconds(10))));
        assert_eq!(check(true, None, 15, 1), Ok(()));
        assert_eq!(check(true, None, 16, 1), Err(ProgramFault::Silent(seconds(5))));
        assert_eq!(check(true, Some(5), 37, 7), Ok(()));
        assert_eq!(check(true, Some(6), 7, 7), Err(ProgramFault::Silent(seconds(5))));
        assert_eq!(
            check(true, Some(1), 38, 7),
            Err(ProgramFault::OverBudget { initial, per_game })
        );
    }
}
