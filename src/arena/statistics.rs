//! Means and their uncertainty, from whole-number sums that add up the same in any order.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Below this many values, too little is known of their spread to give an interval.
const FEWEST_FOR_INTERVAL: u64 = 10;

/// A measured value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    /// The best guess.
    pub value: f64,
    /// Its standard error, which takes two independent measurements to know.
    pub std_error: Option<f64>,
}

impl Estimate {
    /// The mean of some numbers of shots.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn mean_of(shots: &[u16]) -> Self {
        let mut moments = Moments::default();
        shots.iter().for_each(|&shots| moments.add(shots.into()));
        moments.mean()
    }

    pub(super) fn scaled(self, factor: f64) -> Self {
        Self { value: self.value * factor, std_error: self.std_error.map(|error| error * factor) }
    }
}

impl fmt::Display for Estimate {
    /// Writes `49.42 ± 0.04`, to two decimals unless a precision is given, and to more if the
    /// error would otherwise read as zero.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fewest = f.precision().unwrap_or(2);
        let hidden = |decimals: usize| {
            let half_step = 0.5 / 10_f64.powi(decimals as i32);
            self.std_error.is_some_and(|error| error > 0.0 && error < half_step)
        };
        let decimals = (fewest..fewest + 4).find(|&decimals| !hidden(decimals)).unwrap_or(fewest);
        write!(f, "{:.decimals$}", self.value)?;
        self.std_error.map_or(Ok(()), |error| write!(f, " ± {error:.decimals$}"))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Moments {
    count: u64,
    sum: i64,
    squares: u64,
}

impl Moments {
    pub fn add(&mut self, value: i64) {
        self.merge(&Self { count: 1, sum: value, squares: value.unsigned_abs().pow(2) });
    }

    pub fn merge(&mut self, other: &Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.squares += other.squares;
    }

    /// The mean, or 0 if there are no values.
    pub fn mean(&self) -> Estimate {
        let count = self.count as f64;
        // This is computed in whole numbers, because the two terms nearly cancel.
        let spread =
            i128::from(self.count) * i128::from(self.squares) - i128::from(self.sum).pow(2);
        Estimate {
            value: self.sum as f64 / count.max(1.0),
            std_error: (self.count > 1).then(|| (spread as f64 / (count - 1.0)).sqrt() / count),
        }
    }

    /// The 95% interval of the mean, by Student's t.
    pub fn interval(&self) -> Option<(f64, f64)> {
        let Estimate { value, std_error } = self.mean();
        let error = std_error.filter(|_| self.count >= FEWEST_FOR_INTERVAL)?;
        let margin = error * t_975((self.count - 1) as f64);
        Some((value - margin, value + margin))
    }
}

/// The 95% interval of a share of `trials`: Wilson's, with the continuity correction.
pub(super) fn share_interval(share: f64, trials: f64) -> (f64, f64) {
    const Z: f64 = 1.959_964;
    let lowest = |share: f64| {
        let share = (share - 0.5 / trials).max(0.0);
        let spread = Z * (4.0 * trials * share * (1.0 - share) + Z * Z).sqrt();
        ((2.0 * trials * share + Z * Z - spread) / (2.0 * (trials + Z * Z))).max(0.0)
    };
    (lowest(share), 1.0 - lowest(1.0 - share))
}

/// The 97.5% point of Student's t, by its Cornish–Fisher series in 1/`freedom`.
fn t_975(freedom: f64) -> f64 {
    [1.589_53, 2.555_85, 2.822_50, 2.372_27, 1.959_964]
        .into_iter()
        .fold(0.0, |higher, coefficient| higher / freedom + coefficient)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_error_gets_the_decimals_that_it_needs() {
        let shown = |std_error| Estimate { value: 44.7126, std_error }.to_string();
        assert_eq!(shown(Some(0.04)), "44.71 ± 0.04");
        assert_eq!(shown(Some(0.0028)), "44.713 ± 0.003");
        assert_eq!(shown(Some(0.0)), "44.71 ± 0.00");
        assert_eq!(shown(None), "44.71");
    }

    #[test]
    fn the_interval_of_a_share_has_the_ends_that_define_it() {
        // At each end, the count less or plus a half is 1.96 standard deviations from its mean.
        let score =
            |count: f64, end: f64| (count - 263.0 * end) / (263.0 * end * (1.0 - end)).sqrt();
        let (low, high) = share_interval(81.0 / 263.0, 263.0);
        assert!((score(80.5, low) - 1.96).abs() < 1e-4 && (score(81.5, high) + 1.96).abs() < 1e-4);
        assert_eq!((share_interval(0.0, 20.0).0, share_interval(1.0, 20.0).1), (0.0, 1.0));
    }

    #[test]
    fn t_matches_the_printed_tables() {
        for (freedom, printed) in [(9.0, 2.262), (20.0, 2.086), (99.0, 1.984), (1e9, 1.960)] {
            assert!((t_975(freedom) - printed).abs() < 0.0005, "{freedom}");
        }
    }
}
