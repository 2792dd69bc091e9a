//! Numbers as the current language writes them.

use super::say;

/// Rewrites a number as Rust prints it, such as `-1234.5`, as `−1,234.5` or `−1 234,5`.
pub(crate) fn localised(number: &str) -> String {
    let (sign, size) = number.strip_prefix('-').map_or(("", number), |size| ("−", size));
    let (whole, fraction) = size.split_once('.').map_or((size, None), |(a, b)| (a, Some(b)));
    let groups = whole.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    let whole = groups.collect::<Vec<_>>().join(say!("number-thousands-separator"));
    match fraction {
        Some(fraction) => [sign, &whole, say!("number-decimal-separator"), fraction].concat(),
        None => [sign, &whole].concat(),
    }
}

/// A whole number with its thousands set apart: 30,093,975,536.
pub(crate) fn grouped(number: impl Into<u128>) -> String {
    localised(&number.into().to_string())
}

/// A coordinate or another whole number that may be negative, with a true minus sign.
pub(crate) fn signed(number: impl Into<i64>) -> String {
    localised(&number.into().to_string())
}

/// A number with that many decimal places.
pub(crate) fn decimal(number: impl Into<f64>, places: usize) -> String {
    localised(&format!("{:.places$}", number.into()))
}

/// A share of 1 as a percentage, with that many decimal places.
pub(crate) fn percent(share: impl Into<f64>, places: usize) -> String {
    say!("number-percent", number = decimal(100.0 * share.into(), places))
}
