//! Finds a table's header row and its name columns. Where two readings are plausible, it selects
//! no column, and the teacher chooses.

use std::collections::BTreeSet;

use super::keywords::{NamePart, is_surname_heading, is_title, parse_heading};
use super::table::{Row, Table, get_cell, is_alphabetic, is_name_like, iter_filled_cells};
use crate::classroom::name::Name;

/// A header is searched for in this many rows.
pub(super) const HEADER_SEARCH_ROWS: usize = 20;

/// Where the names are in a table.
#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    pub header_index: Option<usize>,
    /// The indices of the columns that are joined into a name. Empty if they are ambiguous.
    pub columns: Vec<usize>,
    /// Pairs of a column and the column that fills its blank cells, as the legal forename does for
    /// the preferred forename.
    pub fallback_columns: Vec<(usize, usize)>,
}

impl Layout {
    pub fn from_table(table: &Table) -> Self {
        if let Some(header_index) = find_known_header(table) {
            return Self::from_header(table, header_index);
        }
        let header_index = find_unknown_header(table);
        let columns = match header_index {
            Some(_) => None,
            None => select_without_header(&Body::new(table, 0)),
        };
        Self { header_index, columns: columns.unwrap_or_default(), ..Self::default() }
    }

    fn from_header(table: &Table, header_index: usize) -> Self {
        use NamePart::{First, Full, SecondSurname, Surname, Unspecified};
        let body = Body::new(table, header_index + 1);
        let mut layout = Self { header_index: Some(header_index), ..Self::default() };
        let mut has_duplicate_heading = false;
        let mut find_column = |part| {
            let ranked = rank_columns(&table.rows[header_index], part, &body);
            if let [(best_rank, best), (next_rank, next), ..] = ranked[..] {
                has_duplicate_heading |= best_rank == next_rank;
                if matches!(part, First | Surname) {
                    layout.fallback_columns.push((best, next));
                }
            }
            ranked.first().map(|&(_, column)| column)
        };
        let columns = match (find_column(First), find_column(Surname)) {
            (Some(first), Some(surname)) if body.contains_column(first, surname) => {
                Some(vec![first])
            }
            (Some(first), Some(surname)) => {
                Some([first, surname].into_iter().chain(find_column(SecondSurname)).collect())
            }
            (first, surname) => {
                let full = find_column(Full);
                let unspecified = find_column(Unspecified);
                // "Student" may head an ID, beside "Name".
                let full = full.filter(|&full| unspecified.is_none() || body.has_names(full));
                select_with_header(&body, first, surname, full, unspecified)
            }
        };
        layout.columns = columns.filter(|_| !has_duplicate_heading).unwrap_or_default();
        layout
    }
}

/// The index of the first of the rows that have the most recognised headings.
pub(super) fn find_known_header(table: &Table) -> Option<usize> {
    let count_headings = |(index, row): (usize, &Row)| {
        let headings: Vec<_> = row.iter().filter(|cell| parse_heading(cell).is_some()).collect();
        match headings[..] {
            [] => None,
            // "James,Last" is a pupil.
            [only] if is_surname_heading(only) && (index > 0 || row.len() > 1) => None,
            _ => Some((std::cmp::Reverse(headings.len()), index)),
        }
    };
    let rows = table.rows.iter().take(HEADER_SEARCH_ROWS).enumerate();
    rows.filter_map(count_headings).min().map(|(_, index)| index)
}

/// The index of the first row of several cells, if it has a word above a column of numbers or codes.
fn find_unknown_header(table: &Table) -> Option<usize> {
    let header_index = table.rows.iter().position(|row| {
        iter_filled_cells(row).count() > 1
            && !iter_filled_cells(row).any(|cell| cell.ends_with(':'))
    })?;
    let body = Body::new(table, header_index + 1);
    let is_heading = |(column, cell): (usize, &String)| {
        is_name_like(cell)
            && body.iter_cells(column).count() > 1
            && !body.iter_cells(column).any(is_name_like)
    };
    table.rows[header_index].iter().enumerate().any(is_heading).then_some(header_index)
}

/// The rows that do not start with a title. If most do, "Year 7" is a value, and all are returned.
pub(super) fn drop_titles(rows: &[Row]) -> Vec<&Row> {
    let has_no_title = |row: &&Row| !iter_filled_cells(row).next().is_some_and(is_title);
    let untitled: Vec<_> = rows.iter().filter(has_no_title).collect();
    if untitled.len() * 2 < rows.len() { rows.iter().collect() } else { untitled }
}

/// The columns whose heading is for `part`, each after its sort key, best first.
fn rank_columns(header: &Row, part: NamePart, body: &Body) -> Vec<((bool, usize), usize)> {
    let rank_column = |(column, cell): (usize, &String)| {
        let heading = parse_heading(cell).filter(|heading| heading.part == part)?;
        Some(((!body.has_names(column), heading.rank), column))
    };
    let mut ranked: Vec<_> = header.iter().enumerate().filter_map(rank_column).collect();
    ranked.sort_unstable();
    ranked
}

/// The name columns under a header that lacks a first name or a surname.
fn select_with_header(
    body: &Body,
    first: Option<usize>,
    surname: Option<usize>,
    full: Option<usize>,
    unspecified: Option<usize>,
) -> Option<Vec<usize>> {
    match (first.or(surname), full.or(unspecified)) {
        (Some(part), Some(name)) if body.contains_column(name, part) => Some(vec![name]),
        (Some(_), Some(name)) if full.is_some() || body.has_several_words(name) => None,
        (Some(part), Some(name)) if first.is_some() => Some(vec![part, name]),
        (Some(part), Some(name)) => Some(vec![name, part]),
        (Some(only), None) | (None, Some(only)) => {
            // The rest of a one-word name may be under a heading that is not recognised.
            let is_complete = surname.is_none() && body.has_several_words(only);
            let has_other_names = body.find_columns(Body::has_names).iter().any(|&it| it != only);
            (is_complete || !has_other_names).then(|| vec![only])
        }
        (None, None) => None,
    }
}

/// Without a header, only one column of names, or one each of first names and surnames, is clear.
fn select_without_header(body: &Body) -> Option<Vec<usize>> {
    let filled = body.find_columns(|body, column| body.iter_cells(column).next().is_some());
    if filled.len() == 1 {
        return Some(filled);
    }
    let alphabetic = body.find_columns(|body, column| body.iter_cells(column).any(is_alphabetic));
    let names = body.find_columns(Body::has_names);
    let is_name_part = |&column: &usize| !body.has_several_words(column) && body.is_varied(column);
    let is_clear = match names[..] {
        [only] => body.is_varied(only) && (alphabetic == names || body.has_several_words(only)),
        [_, _] => alphabetic == names && names.iter().all(is_name_part),
        _ => false,
    };
    is_clear.then_some(names)
}

/// The data rows of a table, for statistics of its columns.
struct Body<'a> {
    rows: Vec<&'a Row>,
    column_count: usize,
}

impl<'a> Body<'a> {
    fn new(table: &'a Table, start_index: usize) -> Self {
        Self { rows: drop_titles(&table.rows[start_index..]), column_count: table.column_count }
    }

    /// The non-blank cells of `column`.
    fn iter_cells(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.rows.iter().map(move |row| get_cell(row, column)).filter(|cell| !cell.is_empty())
    }

    fn find_columns(&self, predicate: fn(&Self, usize) -> bool) -> Vec<usize> {
        (0..self.column_count).filter(|&column| predicate(self, column)).collect()
    }

    fn has_names(&self, column: usize) -> bool {
        is_mostly_true(self.iter_cells(column).map(is_name_like))
    }

    fn has_several_words(&self, column: usize) -> bool {
        is_mostly_true(self.iter_cells(column).map(|cell| cell.contains([' ', ','])))
    }

    /// Whether most cells of `column` are distinct, unlike those of a house or a tutor.
    fn is_varied(&self, column: usize) -> bool {
        let mut distinct = BTreeSet::new();
        is_mostly_true(self.iter_cells(column).map(|cell| distinct.insert(cell)))
    }

    /// Whether the name in `full_column` includes the one in `part_column`, in most rows.
    fn contains_column(&self, full_column: usize, part_column: usize) -> bool {
        let pairs =
            self.rows.iter().map(|row| (get_cell(row, full_column), get_cell(row, part_column)));
        let filled = pairs.filter(|(_, part)| !part.is_empty());
        is_mostly_true(
            filled
                .map(|(full, part)| full != part && Name::new(part).is_short_for(&Name::new(full))),
        )
    }
}

/// Whether more than half of `values` are true.
fn is_mostly_true(values: impl Iterator<Item = bool>) -> bool {
    values.map(|value| if value { 1 } else { -1 }).sum::<i32>() > 0
}
