//! Finding the nth set bit without a branch, since a random choice defeats branch prediction.

use std::hint::select_unpredictable;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const TOP_BITS: u64 = 0x80 * EACH_BYTE;

/// For each byte, the places of its set bits.
static PLACES: [[u8; 8]; 256] = {
    let mut places = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let byte = entry / 8;
        let bit = entry % 8;
        if byte >> bit & 1 == 1 {
            places[byte][(byte & ((1_usize << bit) - 1)).count_ones() as usize] = bit as u8;
        }
        entry += 1;
    }
    places
};

/// The index of the set bit that has `rank` set bits below it, or 0 if there is none.
#[inline]
pub(super) fn nth_bit(words: impl Iterator<Item = u64>, rank: u32) -> usize {
    let mut start = 0;
    let mut chosen = 1;
    let mut rest = 0;
    let mut below = 0;
    for (place, word) in words.enumerate() {
        let here = rank.wrapping_sub(below) < word.count_ones();
        start = select_unpredictable(here, place * 64, start);
        chosen = select_unpredictable(here, word, chosen);
        rest = select_unpredictable(here, rank.wrapping_sub(below), rest);
        below += word.count_ones();
    }
    start + nth_in_word(chosen, rest.into())
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    /// [`Seed::pick`](super::Seed::pick) by an instruction that every processor with AVX2 has.
    #[inline(always)]
    pub(super) fn pick_by_deposit(_avx2: Avx2, words: [u64; 2], seed: super::Seed) -> usize {
        let [low, high] = words;
        let rank = seed.below(low.count_ones() + high.count_ones());
        let in_low = low.count_ones();
        let (word, rest, start) = select_unpredictable(
            rank < in_low,
            (low, rank, 0),
            (high, rank.wrapping_sub(in_low), 64),
        );
        start + std::arch::x86_64::_pdep_u64(1 << rest, word).trailing_zeros() as usize
    }
);

/// Keeps a running total of the set bits in each byte, and compares all eight with `rank` at once.
#[inline]
fn nth_in_word(word: u64, rank: u64) -> usize {
    let pairs = word - (word >> 1 & (0x55 * EACH_BYTE));
    let nibbles = (pairs & (0x33 * EACH_BYTE)) + (pairs >> 2 & (0x33 * EACH_BYTE));
    let totals = ((nibbles + (nibbles >> 4)) & (0x0f * EACH_BYTE)).wrapping_mul(EACH_BYTE);
    let passed = (((rank * EACH_BYTE) | TOP_BITS) - totals) & TOP_BITS;
    let start = (!passed & TOP_BITS).trailing_zeros() - 7;
    let rest = rank - (totals << 8 >> start & 0xff);
    start as usize + usize::from(PLACES[usize::from((word >> start) as u8)][rest as usize % 8])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Seed;

    #[test]
    fn agrees_with_walking_the_bits() {
        for case in 0..200 {
            let random = |branch| Seed(case).derive(branch).0;
            let words = [random(0) & random(1) & random(2), 0, u64::MAX, random(3), 1 << 63];
            let set = (0..320).filter(|index| words[index / 64] >> (index % 64) & 1 == 1);
            for (rank, index) in (0..).zip(set) {
                assert_eq!(nth_bit(words.into_iter(), rank), index);
            }
        }
    }

    #[test]
    fn the_quick_choice_is_the_same_choice() {
        for case in 0..2000 {
            let random = |branch| Seed(case).derive(branch).0;
            let words = [random(0) & random(1), random(2) << (case % 64) | 1 << 63];
            let bits = u128::from(words[1]) << 64 | u128::from(words[0]);
            let seed = Seed(random(3));
            assert_eq!(seed.pick_of_128(bits), seed.pick(&words));
        }
    }
}
