//! Wider vector instructions, chosen when the program runs.

/// Runs `work`, compiled for AVX-512 or AVX2 if the processor has it.
///
/// Only code that is inlined into `work` gains, so mark the closure and what it calls
/// `#[inline(always)]`. The result is the same on every processor.
#[inline(always)]
pub(crate) fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        use fearless_simd::{Level, Simd};

        let level = Level::new();
        if let Some(avx512) = level.as_avx512() {
            return avx512.vectorize(work);
        }
        if let Some(avx2) = level.as_avx2() {
            return avx2.vectorize(work);
        }
    }
    work()
}
