//! The text of single cells: names, and numbers as spreadsheets in any country write them.

use crate::words::say;

/// The heading of the column that says which experiment a row is from.
pub(super) const ORIGIN_COLUMN: &str = "experiment";
/// Charts and spreadsheets use `f64`, which holds whole numbers exactly up to this one.
const MAX_COUNT: u64 = 1 << 53;
/// A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
const FORMULA_STARTS: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\''];

/// The label as a cell that a spreadsheet shows as text.
pub(super) fn label_cell(label: &str) -> String {
    if label.starts_with(FORMULA_STARTS) { format!("'{label}") } else { label.to_owned() }
}

/// The inverse of [`label_cell`].
pub(super) fn cell_label(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|label| label.starts_with(FORMULA_STARTS)).unwrap_or(cell)
}

/// A heading without its letter case, spaces and punctuation.
pub(super) fn key(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether this is a name that a spreadsheet gives to a row of sums. A bot may have such a name too.
pub(super) fn names_a_total(name: &str) -> bool {
    ["total", "totals", "grandtotal", "sum"].contains(&key(name).as_str())
}

/// The start of a cell, to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(40).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The table's decimal mark, if some cell has a point or a comma that cannot be marking thousands.
pub(super) fn decimal_mark<'a>(cells: impl Iterator<Item = &'a String> + Clone) -> Option<char> {
    let is_decimal = |(whole, part)| is_digits(whole) && is_digits(part) && str::len(part) != 3;
    let shows = |&mark: &char| cells.clone().any(|c| c.split_once(mark).is_some_and(is_decimal));
    ['.', ','].into_iter().find(shows)
}

/// A number below 1000, in which a comma can only be a decimal one.
pub(super) fn decimal(text: &str) -> Option<f64> {
    text.replace(',', ".").parse().ok()
}

/// A whole number, perhaps with its thousands marked, zeros for decimals, or an exponent.
/// The error is the problem in words.
pub(super) fn count(text: &str, decimal_mark: Option<char>) -> Result<u64, String> {
    let refusal = || say!("table-bad-count", given = excerpt(text));
    if text.contains(['e', 'E']) {
        let fits = |n: &f64| n.fract() == 0.0 && (0.0..MAX_COUNT as f64).contains(n);
        return decimal(text).filter(fits).map(|n| n as u64).ok_or_else(refusal);
    }
    let whole = match text.rsplit_once(['.', ',']) {
        Some((whole, "000")) if !whole.contains(['.', ',']) && whole.len() <= 3 => {
            match decimal_mark {
                Some(mark) if text.contains(mark) => whole,
                Some(_) => text,
                None => {
                    return Err(say!("table-ambiguous-count", given = text, whole = whole));
                }
            }
        }
        Some((whole, zeros)) if zeros != "000" && zeros.bytes().all(|b| b == b'0') => whole,
        _ => text,
    };
    let groups: Vec<_> = whole.split(|c: char| ".,'’".contains(c) || c.is_whitespace()).collect();
    let in_thousands = groups[1..].iter().all(|group| group.len() == 3)
        && (groups.len() == 1 || groups[0].len() <= 3 && !groups[0].starts_with('0'))
        && decimal_mark.is_none_or(|mark| !whole.contains(mark));
    let count = groups.concat().parse::<u64>().ok().filter(|&n| in_thousands && n < MAX_COUNT);
    count.ok_or_else(refusal)
}
