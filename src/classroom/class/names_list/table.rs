//! The cells of a class list, whichever file format they came from.

use super::{ListError, MAX_CELLS, MAX_ROWS};

/// The cells of one row. Rows may differ in length.
pub(super) type Row = Vec<String>;

/// The non-blank rows of a text or of one worksheet.
#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    /// The worksheet's name, which is empty for a text.
    pub name: String,
    pub rows: Vec<Row>,
    pub column_count: usize,
}

impl Table {
    /// Appends `row`, unless it has no letter or digit.
    pub fn push_row(&mut self, mut row: Row) -> Result<(), ListError> {
        if !row.iter().any(|cell| cell.contains(char::is_alphanumeric)) {
            return Ok(());
        }
        while row.pop_if(|cell| cell.is_empty()).is_some() {}
        self.column_count = self.column_count.max(row.len());
        self.rows.push(row);
        if self.rows.len() > MAX_ROWS || self.count_cells() > MAX_CELLS {
            return Err(ListError::TooLarge);
        }
        Ok(())
    }

    /// The number of cells, blank ones included.
    pub fn count_cells(&self) -> usize {
        self.rows.len().saturating_mul(self.column_count)
    }
}

/// The cell at `column_index`, which is blank past the end of `row`.
pub(super) fn get_cell(row: &Row, column_index: usize) -> &str {
    row.get(column_index).map_or("", String::as_str)
}

pub(super) fn iter_filled_cells(row: &Row) -> impl Iterator<Item = &str> {
    row.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}

/// Whether `cell` has letters, and is not an ID, a date or an e-mail address.
pub(super) fn is_alphabetic(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !cell.contains(|c: char| c.is_numeric() || c == '@')
}

/// Whether `cell` is alphabetic, and more than a one-letter code such as a gender.
pub(super) fn is_name_like(cell: &str) -> bool {
    is_alphabetic(cell) && cell.len() > 1
}
