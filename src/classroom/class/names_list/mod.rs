//! Reads a class list as teachers have it: a name on each line, a CSV file or an Excel workbook.
//! The command and the window both read it through [`ClassList`].

mod delimited;
mod keywords;
mod layout;
mod table;
mod workbook;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use self::layout::Layout;
use self::table::{Row, Table, get_cell, iter_filled_cells};
use super::{Class, MAX_PUPILS};
use crate::classroom::{HandInError, tidy_name};
use crate::record::{TextError, decode_text};
use crate::words::{grouped, say};

/// The most bytes in a text, or in a decompressed workbook.
const MAX_BYTES: usize = 16 << 20;
const MAX_ROWS: usize = 10_000;
const MAX_CELLS: usize = 1_000_000;

/// Why a file or a text gives no class list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("{}", say!("class-list-unsupported"))]
    UnsupportedFormat,
    #[error("{}", say!("class-list-damaged"))]
    DamagedWorkbook,
    #[error("{}", say!(
        "class-list-too-large",
        rows = grouped(MAX_ROWS as u64),
        cells = grouped(MAX_CELLS as u64),
        size = MAX_BYTES >> 20
    ))]
    TooLarge,
    #[error("{}", say!("class-list-no-names"))]
    Empty,
    #[error("{}", say!("class-list-too-long", count = .0, most = grouped(MAX_PUPILS as u64)))]
    TooManyNames(usize),
    #[error("{}", say!("class-list-ambiguous-sheet"))]
    AmbiguousSheet,
    #[error("{}", say!("class-list-ambiguous-columns"))]
    AmbiguousColumns,
}

/// A row that has text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListEntry {
    pub row_index: usize,
    /// The text of the selected columns or, if those are blank, of the whole row.
    pub name: String,
    /// Whether it becomes a pupil.
    pub is_included: bool,
    pub is_header: bool,
    /// Whether its first name or its surname is blank.
    pub is_incomplete: bool,
}

/// A table, and the selection of the worksheet, columns and rows that hold its names.
#[derive(Clone, Debug)]
pub struct ClassList {
    /// At least one, and each has a row.
    sheets: Vec<Table>,
    /// `None` while several worksheets may hold the names.
    sheet_index: Option<usize>,
    layout: Layout,
    /// The rows that the teacher has included or excluded, keyed by row index.
    overrides: BTreeMap<usize, bool>,
    entries: Vec<ListEntry>,
}

impl ClassList {
    /// Reads an `.xlsx` workbook or a text file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ListError> {
        if workbook::is_workbook(bytes) {
            Self::from_sheets(workbook::read_sheets(bytes)?)
        } else {
            Self::from_text(&decode_text(bytes)?)
        }
    }

    pub fn from_text(text: &str) -> Result<Self, ListError> {
        Self::from_sheets(vec![delimited::parse_text(text)?])
    }

    /// A list of exactly `names`, even if one looks like a heading or has a delimiter in it.
    pub fn from_names(names: &[String]) -> Result<Self, ListError> {
        let mut list = Self::from_sheets(vec![delimited::build_single_column(names)?])?;
        list.layout = Layout::default();
        list.overrides = (0..list.rows().len()).map(|row_index| (row_index, true)).collect();
        list.select_columns(vec![0]);
        Ok(list)
    }

    fn from_sheets(mut sheets: Vec<Table>) -> Result<Self, ListError> {
        sheets.retain(|sheet| !sheet.rows.is_empty());
        let sheet_count = sheets.len();
        let mut list = Self {
            sheets,
            sheet_index: None,
            layout: Layout::default(),
            overrides: BTreeMap::new(),
            entries: Vec::new(),
        };
        match sheet_count {
            0 => return Err(ListError::Empty),
            1 => list.select_sheet(0),
            _ => {}
        }
        Ok(list)
    }

    pub fn sheet_index(&self) -> Option<usize> {
        self.sheet_index
    }

    pub fn list_sheet_names(&self) -> Vec<&str> {
        self.sheets.iter().map(|sheet| sheet.name.as_str()).collect()
    }

    /// Selects a worksheet, and its name columns if they are clear.
    pub fn select_sheet(&mut self, sheet_index: usize) {
        self.sheet_index = Some(sheet_index);
        self.layout = Layout::from_table(&self.sheets[sheet_index]);
        self.overrides.clear();
        self.rebuild_entries();
    }

    /// The indices of the columns that are joined into a name, in that order.
    pub fn columns(&self) -> &[usize] {
        &self.layout.columns
    }

    pub fn has_header(&self) -> bool {
        self.layout.header_index.is_some()
    }

    /// The index of each non-blank column, with its heading or else its first value.
    pub fn list_columns(&self) -> Vec<(usize, &str)> {
        let rows = self.rows();
        // A row of one cell may be a title.
        let first_index = rows.iter().position(|row| iter_filled_cells(row).count() > 1);
        let rows = &rows[self.layout.header_index.or(first_index).unwrap_or(0)..];
        let column_count = self.sheet_index.map_or(0, |index| self.sheets[index].column_count);
        let find_label = |column| {
            let label = rows.iter().map(|row| get_cell(row, column)).find(|cell| !cell.is_empty());
            Some((column, label?))
        };
        (0..column_count).filter_map(find_label).collect()
    }

    pub fn select_columns(&mut self, columns: Vec<usize>) {
        self.layout.columns = columns;
        self.rebuild_entries();
    }

    /// Makes the first row that has `heading` the header, unless the header has it already, and
    /// returns the indices of the columns under that heading.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn select_header(&mut self, heading: &str) -> Vec<usize> {
        let rows = self.rows();
        let find_columns = |row_index: usize| {
            let cells = rows[row_index].iter().enumerate();
            let matches = cells.filter(|(_, cell)| keywords::is_same_heading(cell, heading));
            let columns: Vec<_> = matches.map(|(column, _)| column).collect();
            (!columns.is_empty()).then_some((row_index, columns))
        };
        let top_indices = 0..rows.len().min(layout::HEADER_SEARCH_ROWS);
        let found = self.layout.header_index.into_iter().chain(top_indices).find_map(find_columns);
        let Some((header_index, columns)) = found else { return Vec::new() };
        self.layout.header_index = Some(header_index);
        self.rebuild_entries();
        columns
    }

    pub fn entries(&self) -> &[ListEntry] {
        &self.entries
    }

    pub fn set_row_included(&mut self, row_index: usize, is_included: bool) {
        self.overrides.insert(row_index, is_included);
        self.rebuild_entries();
    }

    /// Repeats the teacher's selection in `previous`, which is this list before its text was edited.
    pub fn copy_selection(&mut self, previous: &Self) {
        let mut overrides = BTreeMap::<_, VecDeque<_>>::new();
        for (row_index, row) in previous.rows().iter().enumerate() {
            overrides.entry(row).or_default().push_back(previous.overrides.get(&row_index));
        }
        let rows = self.rows().iter().enumerate();
        self.overrides = rows
            .filter_map(|(row_index, row)| {
                Some((row_index, *overrides.get_mut(row)?.pop_front()??))
            })
            .collect();
        // A row that is being typed may have more cells than the header, so only the selected headings count.
        let (labels, previous_labels) = (self.list_columns(), previous.list_columns());
        let mut selected =
            previous_labels.iter().filter(|(column, _)| previous.columns().contains(column));
        let has_same_headings =
            previous.has_header() && selected.all(|label| labels.contains(label));
        if !previous.columns().is_empty() && (has_same_headings || labels == previous_labels) {
            self.layout.columns = previous.layout.columns.clone();
        }
        self.rebuild_entries();
    }

    /// The included names, in their order. Two equal rows are two pupils.
    pub fn collect_names(&self) -> Result<Vec<String>, ListError> {
        let included = self.entries.iter().filter(|entry| entry.is_included);
        match included.clone().count() {
            _ if self.sheet_index.is_none() => Err(ListError::AmbiguousSheet),
            _ if self.columns().is_empty() => Err(ListError::AmbiguousColumns),
            0 => Err(ListError::Empty),
            1..=MAX_PUPILS => Ok(included.map(|entry| entry.name.clone()).collect()),
            count => Err(ListError::TooManyNames(count)),
        }
    }

    fn rows(&self) -> &[Row] {
        self.sheet_index.map_or(&[], |index| &self.sheets[index].rows)
    }

    fn rebuild_entries(&mut self) {
        self.entries = (0..self.rows().len()).filter_map(|index| self.build_entry(index)).collect();
    }

    fn build_entry(&self, row_index: usize) -> Option<ListEntry> {
        let Layout { header_index, columns, fallback_columns } = &self.layout;
        let row = &self.rows()[row_index];
        let get_part = |&column: &usize| {
            let fallback = fallback_columns.iter().find(|(primary, _)| *primary == column);
            match (get_cell(row, column), fallback) {
                ("", Some(&(_, fallback))) => get_cell(row, fallback),
                (cell, _) => cell,
            }
        };
        let parts: Vec<_> = columns.iter().map(get_part).collect();
        let selected_text = tidy_name(&parts.join(" "));
        // Such a row is listed as excluded, so that a name in the wrong column is not lost in silence.
        let has_no_name = selected_text.is_empty();
        let name = if has_no_name && !columns.is_empty() {
            tidy_name(&iter_filled_cells(row).collect::<Vec<_>>().join(" "))
        } else {
            selected_text
        };
        if name.is_empty() {
            return None;
        }
        let is_incomplete = parts.iter().take(2).any(|part| part.is_empty());
        // A printed list repeats its header on each page.
        let is_header = header_index.is_some_and(|index| self.rows()[index] == *row);
        // Such as "Autumn term" above the table, or "Printed on 3 May" below it.
        let is_caption = || {
            let is_leading = || self.rows()[..=row_index].iter().all(|row| row.len() == 1);
            !table::is_alphabetic(&name)
                || row.len() == 1 && (name.split(' ').count() > 2 || is_leading())
        };
        let is_metadata = is_header
            || has_no_name
            || header_index
                .is_some_and(|index| row_index < index || keywords::is_gradebook_label(&name))
            || keywords::is_title(&name)
            || row[0].starts_with("# ")
            || row[0].ends_with(':')
            || is_incomplete && is_caption();
        let is_included = self.overrides.get(&row_index).copied().unwrap_or(!is_metadata);
        Some(ListEntry { row_index, name, is_included, is_header, is_incomplete })
    }
}

impl Class {
    /// The names on the class list.
    pub(crate) fn collect_listed_names(&self) -> Vec<String> {
        let pupils = self.labelled_pupils(false).into_iter().map(|(pupil, _)| pupil);
        pupils.filter(|pupil| pupil.is_listed()).map(|pupil| pupil.name().to_owned()).collect()
    }
}

/// The `listed_names` that replacing the list with `new_names` takes off it.
pub fn find_dropped_names<'a>(listed_names: &'a [String], new_names: &[String]) -> Vec<&'a str> {
    let new_names: BTreeSet<_> = new_names.iter().collect();
    listed_names.iter().filter(|name| !new_names.contains(name)).map(String::as_str).collect()
}

/// Whether a pasted `text` is a class list of three or more rows, and not a message or a hand-in.
pub fn is_class_list(text: &str) -> bool {
    const MAX_NAME_WORDS: usize = 5;
    let Ok(list) = ClassList::from_text(text) else { return false };
    let is_prose = text.lines().any(|line| line.trim_end().ends_with([',', '!', '?']))
        || list.rows().iter().flatten().any(|cell| cell.split(' ').count() > MAX_NAME_WORDS);
    let has_no_work = || {
        let intake = Class::default().add_text(text);
        intake.added == 0
            && intake.problems.iter().all(|problem| problem.cause == HandInError::NothingFound)
    };
    list.rows().len() >= 3 && (list.has_header() || !is_prose) && has_no_work()
}
