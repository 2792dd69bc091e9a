//! Numbers as the command line writes them.

use crate::words::grouped;

/// A count with its noun: "1 shot", "1,200 shots".
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as u64), if count == 1 { "" } else { "s" })
}
