//! Parses a typed, pasted or CSV class list into a table.

use csv::{ReaderBuilder, Trim};

use super::layout::{drop_titles, find_known_header};
use super::table::{Row, Table, is_alphabetic};
use super::{ListError, MAX_BYTES};
use crate::classroom::tidy_name;

/// The start of a web page, of JSON or rich text, and of a PDF file.
const DOCUMENT_PREFIXES: [&str; 3] = ["<", "{", "%PDF-"];

pub(super) fn parse_text(text: &str) -> Result<Table, ListError> {
    let is_document = DOCUMENT_PREFIXES.iter().any(|prefix| text.trim_start().starts_with(prefix));
    if is_document || text.contains('\0') {
        return Err(ListError::UnsupportedFormat);
    }
    if text.len() > MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    let mut tables = Vec::new();
    for delimiter in *b"\t;|," {
        tables.push((delimiter, split_rows(text, delimiter)?));
    }
    let header_sizes = tables.iter().enumerate().filter_map(|(index, (_, table))| {
        let column_count = table.rows[find_known_header(table)?].len();
        (column_count > 1).then_some((column_count, index))
    });
    if let Some((_, index)) = header_sizes.max() {
        return Ok(tables.swap_remove(index).1);
    }
    for (delimiter, table) in tables {
        let rows = drop_titles(&table.rows);
        let has_columns = rows.iter().any(|row| row.len() > 1);
        match rows[..] {
            // One line of three or more names is a list. Two may be a surname and a first name.
            [row] if row.len() > 2 && row.iter().all(|cell| is_alphabetic(cell)) => {
                return build_single_column(row);
            }
            _ if has_columns && !(delimiter == b',' && has_inverted_names(text, &rows)) => {
                return Ok(table);
            }
            _ => {}
        }
    }
    // No NUL is in `text`, so each line is one cell.
    let lines = split_rows(text, b'\0')?.rows.into_iter().flatten();
    let cells = lines.map(|line| line.trim_end_matches([',', ';', '|', ' ']).to_owned());
    build_single_column(&cells.collect::<Row>())
}

pub(super) fn build_single_column(cells: &[String]) -> Result<Table, ListError> {
    let mut table = Table::default();
    cells.iter().try_for_each(|cell| table.push_row(vec![cell.clone()]))?;
    Ok(table)
}

fn split_rows(text: &str, delimiter: u8) -> Result<Table, ListError> {
    // An unpaired quotation mark would make one cell of all the lines after it.
    let has_paired_quotes = text.matches('"').count().is_multiple_of(2);
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .quoting(has_paired_quotes)
        .delimiter(delimiter)
        .trim(Trim::All)
        .from_reader(text.as_bytes());
    let mut table = Table::default();
    for record in reader.records().flatten() {
        let mut cells = record.iter();
        let first_cell = cells.next().unwrap_or_default();
        // Excel reads a line such as `sep=;` as the delimiter.
        if !first_cell.starts_with("sep=") {
            let cells = [strip_bullet(first_cell)].into_iter().chain(cells);
            table.push_row(cells.map(tidy_name).collect())?;
        }
    }
    Ok(table)
}

/// Whether the commas of `text` are those of names such as "King, Ada", and not delimiters.
fn has_inverted_names(text: &str, rows: &[&Row]) -> bool {
    let is_name = |row: &&Row| match &row[..] {
        [_] => true,
        [surname, first_name] => is_alphabetic(surname) && is_alphabetic(first_name),
        _ => false,
    };
    rows.iter().all(is_name)
        && text
            .split(',')
            .skip(1)
            .all(|rest| rest.starts_with(char::is_whitespace) || rest.is_empty())
}

/// Removes "1." or "•" from the start of `cell`.
fn strip_bullet(cell: &str) -> &str {
    let is_bullet = |word: &str| word.chars().all(|c| c.is_ascii_digit() || ".)-–•*".contains(c));
    cell.split_once([' ', '\t'])
        .filter(|(first, _)| is_bullet(first))
        .map_or(cell, |(_, name)| name)
}
