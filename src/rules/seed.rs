//! Seeds that give the same games on every platform and at every thread count.

use std::fmt;
use std::str::FromStr;

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::select::nth_bit;
use crate::words::say;

/// The random generator that everything uses. `StdRng` and `SmallRng` differ between platforms and releases.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// The root of a tree of independent random streams.
///
/// JSON holds it as a string, because JavaScript would round a 64-bit number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Seed(pub u64);

impl Seed {
    /// An independent seed for each `branch`.
    #[inline]
    pub fn derive(self, branch: u64) -> Self {
        Self(mix(mix(self.0).wrapping_add(branch)))
    }

    /// The seed of the hidden fleet of a run's game, counted from 0.
    pub fn fleet(self, game: u64) -> Self {
        self.derive(0).derive(game)
    }

    /// The seed of the bot that attacks in a run's game, counted from 0.
    pub fn shots(self, game: u64) -> Self {
        self.derive(1).derive(game)
    }

    /// A generator at the start of this seed's stream.
    #[inline]
    pub fn rng(self) -> Rng {
        Rng::seed_from_u64(self.0)
    }

    /// The index of one set bit of a non-empty bitboard, each as likely as the next.
    #[inline]
    pub(crate) fn pick(self, words: &[u64]) -> usize {
        self.pick_among(words.iter().copied(), words.iter().map(|word| word.count_ones()).sum())
    }

    /// A quicker [`Seed::pick`], with the same result, for a bitboard of 128 bits.
    #[inline(always)]
    pub(crate) fn pick_of_128(self, bits: u128) -> usize {
        let words = [bits as u64, (bits >> 64) as u64];
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
            return super::select::pick_by_deposit(avx2, words, self);
        }
        self.pick(&words)
    }

    /// [`Seed::pick`] among the lowest `count` set bits.
    #[inline]
    pub(crate) fn pick_among(self, words: impl Iterator<Item = u64>, count: u32) -> usize {
        nth_bit(words, self.below(count))
    }

    /// A number below `count`. A derived seed is already well mixed, so one choice needs no generator.
    #[inline]
    pub(crate) fn below(self, count: u32) -> u32 {
        ((u128::from(self.0) * u128::from(count)) >> 64) as u32
    }
}

/// One step of SplitMix64.
#[inline]
fn mix(value: u64) -> u64 {
    let z = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = text.trim().parse();
        number.map(Self).map_err(|_| say!("rules-bad-seed", most = u64::MAX.to_string()))
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

impl TryFrom<String> for Seed {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}
