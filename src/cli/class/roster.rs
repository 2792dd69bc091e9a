//! The `--roster` flags of `battleship class`.

use std::error::Error;
use std::path::{Path, PathBuf};

use super::read_input;
use crate::classroom::{Class, ClassList, ListEntry, ListError, find_dropped_names};
use crate::cli::CliError;
use crate::cli::numbers::counted;
use crate::cli::output::{harmless, note};

/// The most columns, worksheets or rows that one message quotes.
const MAX_QUOTED: usize = 12;

#[derive(clap::Args)]
pub(super) struct RosterArgs {
    /// The class list: a file with a name on each line, a CSV file or an Excel workbook (.xlsx)
    #[arg(long, value_name = "NAMES")]
    roster: Option<PathBuf>,
    /// The roster's columns to join into a name, by heading or by number from 1, as in
    /// Forename,Surname or 3,2
    #[arg(long, value_name = "COLUMNS", value_delimiter = ',', requires = "roster")]
    roster_columns: Vec<String>,
    /// The roster's worksheet, by name or by number from 1, if the workbook has several
    #[arg(long, value_name = "SHEET", requires = "roster")]
    roster_sheet: Option<String>,
}

impl RosterArgs {
    pub fn path(&self) -> Option<&Path> {
        self.roster.as_deref()
    }

    /// The roster's names, or `None` without `--roster`. With `hide_names`, no cell is quoted.
    pub fn read_names(&self, hide_names: bool) -> Result<Option<Vec<String>>, CliError> {
        let Some(path) = &self.roster else { return Ok(None) };
        let names = self.read_file(path, hide_names);
        names.map(Some).map_err(|source| CliError::Roster { path: path.clone(), source })
    }

    fn read_file(
        &self,
        path: &Path,
        hide_names: bool,
    ) -> Result<Vec<String>, Box<dyn Error + Send + Sync>> {
        let mut list = ClassList::from_bytes(&read_input(path)?)?;
        if let Some(sheet) = &self.roster_sheet {
            let sheet_index = find_sheet(&list, sheet).ok_or_else(|| {
                let sheets = describe_sheets(&list, hide_names);
                format!("--roster-sheet {sheet} matches no worksheet; {sheets}")
            })?;
            list.select_sheet(sheet_index);
        }
        if list.sheet_index().is_some() && !self.roster_columns.is_empty() {
            let columns = self.roster_columns.iter();
            let columns = columns.map(|column| find_column(&mut list, column.trim(), hide_names));
            let columns = columns.collect::<Result<_, _>>()?;
            list.select_columns(columns);
        }
        let names = list.collect_names().map_err(|cause| match cause {
            ListError::AmbiguousSheet => {
                let sheets = describe_sheets(&list, hide_names);
                format!("{cause}; {sheets}. Choose one with --roster-sheet")
            }
            ListError::AmbiguousColumns => format!(
                "{cause}; {}. Choose them with --roster-columns: their headings, or their numbers \
                 if there is no header row, separated by commas",
                describe_columns(&list, hide_names)
            ),
            _ => cause.to_string(),
        })?;
        for line in describe_assumptions(&list, hide_names) {
            note(harmless(&format!("{}: {line}", path.display())));
        }
        Ok(names)
    }
}

/// Names on standard error the pupils whom `roster_names` takes off the list of `saved_class`.
pub(super) fn note_dropped_names(saved_class: &Class, roster_names: &[String], hide_names: bool) {
    let listed_names = saved_class.collect_listed_names();
    let dropped_names = find_dropped_names(&listed_names, roster_names);
    if !dropped_names.is_empty() {
        let count = counted(dropped_names.len(), "name");
        let quoted = quote_names(dropped_names, hide_names);
        note(harmless(&format!("--roster takes {count} off the saved class's list{quoted}")));
    }
}

/// A colon and the quoted `names`, or nothing with `hide_names`.
fn quote_names<'a>(names: impl IntoIterator<Item = &'a str>, hide_names: bool) -> String {
    let quoted = names.into_iter().map(|name| format!("{name:?}")).collect();
    if hide_names { String::new() } else { format!(": {}", join_limited(quoted)) }
}

/// Converts a number from 1 to an index.
fn parse_index(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}

fn find_sheet(list: &ClassList, sheet: &str) -> Option<usize> {
    let names = list.list_sheet_names();
    let by_name = names.iter().position(|name| name.to_lowercase() == sheet.to_lowercase());
    by_name.or(parse_index(sheet).filter(|&index| index < names.len()))
}

fn find_column(list: &mut ClassList, column: &str, hide_names: bool) -> Result<usize, String> {
    let matches = match parse_index(column) {
        Some(index) => {
            let indices = list.list_columns().into_iter().map(|(index, _)| index);
            indices.filter(|&existing| existing == index).collect()
        }
        None if column.is_empty() => Vec::new(),
        None => list.select_header(column),
    };
    let problem = match matches[..] {
        [index] => return Ok(index),
        [] => "no column",
        _ => "several columns, so give its number",
    };
    let columns = describe_columns(list, hide_names);
    Err(format!("{column:?} in --roster-columns matches {problem}; {columns}"))
}

fn describe_sheets(list: &ClassList, hide_names: bool) -> String {
    let sheets: Vec<_> = list.list_sheet_names().into_iter().enumerate().collect();
    format!("the worksheets are {}", format_numbered(&sheets, hide_names))
}

fn describe_columns(list: &ClassList, hide_names: bool) -> String {
    format!("the columns are {}", format_numbered(&list.list_columns(), hide_names))
}

fn format_numbered(labels: &[(usize, &str)], hide_names: bool) -> String {
    let format_label = |(index, label): &(usize, &str)| match index + 1 {
        number if hide_names => number.to_string(),
        number => format!("{number} {label:?}"),
    };
    join_limited(labels.iter().map(format_label).collect())
}

fn join_limited(mut items: Vec<String>) -> String {
    if items.len() > MAX_QUOTED {
        let omitted_count = items.drain(MAX_QUOTED..).count();
        items.push(format!("and {omitted_count} more"));
    }
    items.join(", ")
}

/// What the teacher would see in the window's preview, and may need to correct.
fn describe_assumptions(list: &ClassList, hide_names: bool) -> Vec<String> {
    let describe_rows = |description: &str, entries: Vec<&ListEntry>| {
        let quoted = quote_names(entries.iter().map(|entry| entry.name.as_str()), hide_names);
        (!entries.is_empty())
            .then(|| format!("{} {description}{quoted}", counted(entries.len(), "row")))
    };
    let (included, mut excluded): (Vec<_>, Vec<_>) =
        list.entries().iter().partition(|entry| entry.is_included);
    excluded.retain(|entry| !entry.is_header);
    let is_headerless_table = !list.has_header() && list.list_columns().len() > 1;
    let first_row = included.iter().copied().take(usize::from(is_headerless_table)).collect();
    let incomplete = included.into_iter().filter(|entry| entry.is_incomplete).collect();
    let lines = [
        describe_rows("at the top read as a pupil, since it has no known heading", first_row)
            .map(|line| line + ". If it is the header, give its headings to --roster-columns"),
        describe_rows("skipped as not a pupil", excluded),
        describe_rows("read as a pupil with a blank first name or surname", incomplete),
    ];
    lines.into_iter().flatten().collect()
}
