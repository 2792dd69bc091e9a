//! CSV as spreadsheets save it: a table with a `bot` column, somewhere in the text.

use super::cells::{self, ORIGIN_COLUMN, cell_label, excerpt, is_digits, key, names_a_total};
use super::plan::MAX_BOTS;
use crate::record::TextError;
use crate::words::say;

const DELIMITERS: [u8; 4] = *b",;\t|";
/// How far down the header may be, below titles and empty rows.
const HEADER_LINES: usize = 100;
/// The most rows that are read: one for each bot, and a few for sums that a spreadsheet added.
const MAX_ROWS: usize = MAX_BOTS + 4;
/// The study's columns that hold decimals, as keys.
const STUDY_DECIMALS: [&str; 4] = ["meanmoves", "stderror", "winrate", "standarderror"];

/// Why a file is not a table of results.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum CsvError {
    #[error(transparent)]
    NotText(#[from] TextError),
    #[error("{}", say!("table-too-large", size = .0))]
    TooLarge(usize),
    #[error("{}", say!("file-empty"))]
    Empty,
    #[error("{}", say!("table-no-header"))]
    NoHeader,
    #[error("{}", say!("table-in-line", line = line.to_string(), cause = problem))]
    CsvRow { line: usize, problem: String },
    #[error("{}", say!("table-in-cell", line = line.to_string(), column = column, cause = problem))]
    Cell { line: usize, column: String, problem: String },
}

/// A header and the rows below it that are not empty.
pub(super) struct CsvTable {
    pub header: CsvRow,
    pub rows: Vec<CsvRow>,
    pub bot_column: usize,
    /// The headings, as [`key`] gives them.
    keys: Vec<String>,
    decimal_mark: Option<char>,
}

pub(super) struct CsvRow {
    line: usize,
    pub cells: Vec<String>,
}

impl CsvRow {
    pub fn error(&self, problem: impl Into<String>) -> CsvError {
        CsvError::CsvRow { line: self.line, problem: problem.into() }
    }
}

impl CsvTable {
    /// Finds the header, which also shows the delimiter, and reads the rows below it.
    pub fn find(text: &str) -> Result<Self, CsvError> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut start = 0;
        for (above, line) in text.split_inclusive('\n').take(HEADER_LINES).enumerate() {
            for delimiter in DELIMITERS {
                let Some(first) = rows(line, delimiter, above).next() else { continue };
                let named = first.cells.iter().filter(|cell| !cell.is_empty()).count();
                let bot_column = first.cells.iter().position(|cell| key(cell) == "bot");
                if let Some(bot_column) = bot_column.filter(|_| named > 1) {
                    let mut rows = rows(&text[start..], delimiter, above);
                    let header = rows.next().unwrap_or(first);
                    return Self::new(header, rows.take(MAX_ROWS + 1).collect(), bot_column);
                }
            }
            start += line.len();
        }
        Err(if text.trim().is_empty() { CsvError::Empty } else { CsvError::NoHeader })
    }

    fn new(header: CsvRow, mut rows: Vec<CsvRow>, bot_column: usize) -> Result<Self, CsvError> {
        let keys: Vec<_> = header.cells.iter().map(|cell| key(cell)).collect();
        rows.iter_mut().for_each(|row| join_decimal_commas(row, &keys));
        let decimal_mark = cells::decimal_mark(rows.iter().flat_map(|row| &row.cells));
        let mut table = Self { header, rows, bot_column, keys, decimal_mark };
        if table.rows.len() <= MAX_ROWS {
            let totals: Vec<_> =
                table.rows.iter().filter(|row| table.is_total(row)).map(|row| row.line).collect();
            table.rows.retain(|row| !totals.contains(&row.line));
        }
        table.checked()
    }

    /// Whether the row is a spreadsheet's sum. A bot may have such a name, so the numbers decide.
    fn is_total(&self, row: &CsvRow) -> bool {
        let has_the_name = |row: &CsvRow| self.label(row).is_ok_and(names_a_total);
        if !has_the_name(row) || self.origin_cell(row).is_some() {
            return false;
        }
        let others: Vec<_> = self.rows.iter().filter(|other| other.line != row.line).collect();
        let plain: Vec<_> = others.iter().copied().filter(|row| !has_the_name(row)).collect();
        self.is_sum_of(row, &others) || self.is_sum_of(row, &plain)
    }

    fn is_sum_of(&self, row: &CsvRow, others: &[&CsvRow]) -> bool {
        let number = |row: &CsvRow, column: usize| {
            let text = row.cells.get(column)?;
            let count = cells::count(text, self.decimal_mark).ok().map(|count| count as f64);
            // A table of wins may leave a bot's own column blank.
            let is_own = self.label(row).is_ok_and(|label| label == self.header.cells[column]);
            count.or_else(|| cells::decimal(text.trim_end_matches('%'))).or(is_own.then_some(0.0))
        };
        // When there are several bots, a row of totals may hold averages in these columns.
        let may_be_average = |key: &str| {
            let ours = ["rank", "selfplaymean", "winratelow", "winratehigh"];
            others.len() > 1 && (STUDY_DECIMALS.contains(&key) || ours.contains(&key))
        };
        let mut agrees = !others.is_empty();
        for (column, key) in self.keys.iter().enumerate().skip(self.bot_column + 1) {
            let sum: Option<f64> = others.iter().map(|other| number(other, column)).sum();
            match (sum.filter(|_| !others.is_empty()), number(row, column)) {
                // The other rows all have a number here and this one has none, so it is not a bot's.
                (Some(_), None) => return true,
                (Some(sum), Some(own)) if !may_be_average(key) => {
                    agrees &= (sum - own).abs() < 1e-3
                }
                _ => {}
            }
        }
        agrees
    }

    /// The row's text in the column of origins, if it has the look of one.
    pub fn origin_cell<'a>(&self, row: &'a CsvRow) -> Option<&'a str> {
        let cells = self.keys.iter().zip(&row.cells).filter(|(key, _)| *key == ORIGIN_COLUMN);
        cells.map(|(_, cell)| cell.as_str()).find(|cell| cell.to_lowercase().contains("seed="))
    }

    fn checked(self) -> Result<Self, CsvError> {
        if self.rows.is_empty() {
            return Err(self.header.error(say!("table-no-rows")));
        }
        if let Some(row) = self.rows.get(MAX_BOTS) {
            return Err(row.error(say!("table-too-many-bots", most = MAX_BOTS)));
        }
        for (place, row) in self.rows.iter().enumerate() {
            if row.cells.iter().skip(self.header.cells.len()).any(|cell| !cell.is_empty()) {
                return Err(row.error(say!("table-too-many-values")));
            }
            let label = self.label(row)?;
            if self.rows[..place].iter().any(|above| self.label(above).as_ref() == Ok(&label)) {
                return Err(row.error(say!("table-listed-twice", name = excerpt(label))));
            }
        }
        Ok(self)
    }

    /// The column of that name, whatever its letter case and spacing.
    pub fn column(&self, name: &str) -> Option<usize> {
        let wanted = key(name);
        self.keys.iter().position(|key| *key == wanted)
    }

    pub fn required(&self, name: &str) -> Result<usize, CsvError> {
        let wanted = key(name);
        let mut found = (0..).zip(&self.keys).filter(|(_, key)| **key == wanted);
        match (found.next(), found.next()) {
            (Some((column, _)), None) => Ok(column),
            (None, _) => Err(self.header.error(say!("table-no-column", name = name))),
            _ => Err(self.header.error(say!("table-two-columns", name = name))),
        }
    }

    pub fn label<'a>(&self, row: &'a CsvRow) -> Result<&'a str, CsvError> {
        let label = cell_label(self.cell(row, self.bot_column)?);
        if label.is_empty() {
            return Err(self.error(row, self.bot_column, say!("table-no-name").into()));
        }
        Ok(label)
    }

    /// A number from 0 to `most`, or `None` for an empty cell.
    pub fn optional(
        &self,
        row: &CsvRow,
        column: usize,
        most: f64,
    ) -> Result<Option<f64>, CsvError> {
        let empty = self.cell(row, column)?.is_empty();
        (!empty).then(|| self.decimal(row, column, most)).transpose()
    }

    /// A number from 0 to `most`, which must be below 1000.
    pub fn decimal(&self, row: &CsvRow, column: usize, most: f64) -> Result<f64, CsvError> {
        let text = self.cell(row, column)?;
        let (digits, unit) = match text.strip_suffix('%') {
            Some(digits) if most <= 1.0 => (digits.trim_end(), 100.0),
            _ => (text, 1.0),
        };
        let number = cells::decimal(digits).map(|number| number / unit);
        let number = number.filter(|number| (0.0..=most).contains(number));
        let problem = || say!("table-bad-number", most = most.to_string(), given = excerpt(text));
        number.ok_or_else(|| self.error(row, column, problem()))
    }

    pub fn count(&self, row: &CsvRow, column: usize) -> Result<u64, CsvError> {
        cells::count(self.cell(row, column)?, self.decimal_mark)
            .map_err(|problem| self.error(row, column, problem))
    }

    fn cell<'a>(&self, row: &'a CsvRow, column: usize) -> Result<&'a str, CsvError> {
        let problem = say!("table-short-row");
        let cell = row.cells.get(column).map(String::as_str);
        cell.ok_or_else(|| self.error(row, column, problem.into()))
    }

    pub fn error(&self, row: &CsvRow, column: usize, problem: String) -> CsvError {
        CsvError::Cell { line: row.line, column: excerpt(&self.header.cells[column]), problem }
    }
}

/// The rows that are not empty, of a text that has `above` lines above it.
fn rows(text: &str, delimiter: u8, above: usize) -> impl Iterator<Item = CsvRow> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true);
    // A flexible reader of valid text in memory has no errors to report.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let filled = records.filter(|record| record.iter().any(|cell| !cell.trim().is_empty()));
    filled.map(move |record| {
        // A record's position is that of any blank lines before it.
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line(), at.byte()));
        let blank = text.bytes().skip(byte as usize).take_while(|&byte| byte == b'\n').count();
        let cells = record.iter().map(|cell| cell.trim().to_owned()).collect();
        CsvRow { line: above + line as usize + blank, cells }
    })
}

/// Mends `Markov,100,54,770000,1,218449`, which the study writes where the decimal mark is a comma.
/// It always writes six decimals, so a row of exactly that shape has one reading.
fn join_decimal_commas(row: &mut CsvRow, keys: &[String]) {
    let mut cells = row.cells.iter();
    let mut next = |key: &String| {
        let whole = cells.next()?;
        if !STUDY_DECIMALS.contains(&key.as_str()) {
            return Some(whole.clone());
        }
        let part = cells.next().filter(|part| is_digits(whole) && is_digits(part))?;
        (part.len() == 6).then(|| format!("{whole}.{part}"))
    };
    let joined: Option<Vec<_>> = keys.iter().map(&mut next).collect();
    if let Some(joined) = joined.filter(|_| cells.all(String::is_empty)) {
        row.cells = joined;
    }
}
