//! A ranking as a file: a workbook for a spreadsheet, or CSV for a gradebook or a script.

use std::io::{Cursor, Read};

use rust_xlsxwriter::{DocProperties, Format, Workbook, XlsxError};

use super::cells::label_cell;
use super::origin::Origin;
use super::ranking::RankingRow;
use super::report::BotReport;
use super::write::{decimal, text};
use crate::program::ProgramError;

const COLUMNS: &str = "bot,rank,best_rank,worst_rank,games,mean_shots,mean_low,mean_high,win_rate,\
    failure,experiment,remark";
/// A spreadsheet puts its user's name in place of this one, so an edited workbook is told from ours.
const AUTHOR: &str = "battleship ranking";

#[derive(Clone)]
enum Field {
    Text(String),
    Whole(u64),
    Decimal(f64),
    Empty,
}

impl From<Option<f64>> for Field {
    fn from(number: Option<f64>) -> Self {
        number.map_or(Self::Empty, Self::Decimal)
    }
}

/// The rows of the file, in the order in which they are added.
pub(crate) struct RankingTable {
    experiment: String,
    rows: Vec<Vec<Field>>,
}

impl RankingTable {
    pub fn new(origin: &Origin) -> Self {
        let header = COLUMNS.split(',').map(|name| Field::Text(name.into())).collect();
        Self { experiment: origin.cell(), rows: vec![header] }
    }

    pub fn add_ranked(&mut self, row: &RankingRow, remark: &str) {
        let ranks = [row.rank, row.best_rank, row.worst_rank].map(|rank| Field::Whole(rank as u64));
        let figures = figures(row.games, row.mean, row.interval, row.win_rate);
        self.add(&row.bot, ranks.into_iter().chain(figures), "", remark);
    }

    /// A built-in bot that is shown for comparison, with no rank.
    pub fn add_unranked(&mut self, name: &str, bot: &BotReport) {
        let figures = figures(bot.games, bot.mean.value, bot.mean_interval, None);
        self.add(name, [const { Field::Empty }; 3].into_iter().chain(figures), "", "");
    }

    pub fn add_failed(&mut self, failure: &ProgramError) {
        self.add(&failure.bot, [const { Field::Empty }; 8], &failure.place_and_cause(), "");
    }

    fn add(
        &mut self,
        name: &str,
        numbers: impl IntoIterator<Item = Field>,
        failure: &str,
        remark: &str,
    ) {
        let mut row = vec![Field::Text(name.into())];
        row.extend(numbers);
        row.extend([failure, &self.experiment, remark].map(|text| Field::Text(text.into())));
        self.rows.push(row);
    }

    pub fn csv(&self) -> String {
        let cell = |field: &Field| match field {
            Field::Text(text) => label_cell(text),
            Field::Whole(number) => number.to_string(),
            Field::Decimal(number) => decimal(Some(*number)),
            Field::Empty => String::new(),
        };
        text(self.rows.iter().map(|row| row.iter().map(cell).collect()), None)
    }

    /// In a workbook each cell has a type, so no country's settings can misread it.
    pub fn workbook(&self) -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        workbook.set_properties(&DocProperties::new().set_author(AUTHOR));
        let two_decimals = Format::new().set_num_format("0.00");
        let sheet = workbook.add_worksheet().set_name("Ranking")?;
        for (row, fields) in (0..).zip(&self.rows) {
            for (column, field) in (0..).zip(fields) {
                match field {
                    Field::Text(text) => sheet.write_string(row, column, text)?,
                    Field::Whole(number) => sheet.write_number(row, column, *number as f64)?,
                    Field::Decimal(number) => {
                        sheet.write_number_with_format(row, column, *number, &two_decimals)?
                    }
                    Field::Empty => continue,
                };
            }
        }
        sheet.set_row_format(0, &Format::new().set_bold())?.set_freeze_panes(1, 1)?;
        sheet.set_autofit_max_width(400).autofit();
        workbook.save_to_buffer()
    }

    /// Whether these are the contents of a ranking, to which nobody has added a column.
    pub fn is_one(bytes: &[u8]) -> bool {
        let text = bytes.trim_prefix("\u{feff}".as_bytes());
        let header = text.split(|&byte| byte == b'\n').next().unwrap_or_default();
        // Earlier releases wrote no `remark`.
        let is_csv =
            [COLUMNS, COLUMNS.trim_end_matches(",remark")].map(str::as_bytes).contains(&header);
        let last_saved_by_us = format!("<cp:lastModifiedBy>{AUTHOR}<");
        is_csv || workbook_properties(bytes).is_some_and(|text| text.contains(&last_saved_by_us))
    }
}

fn figures(
    games: u64,
    mean: f64,
    interval: Option<(f64, f64)>,
    win_rate: Option<f64>,
) -> [Field; 5] {
    let (low, high) = interval.unzip();
    [Field::Whole(games), Field::Decimal(mean), low.into(), high.into(), win_rate.into()]
}

fn workbook_properties(bytes: &[u8]) -> Option<String> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).ok()?;
    let mut text = String::new();
    archive.by_name("docProps/core.xml").ok()?.take(1 << 16).read_to_string(&mut text).ok()?;
    Some(text)
}
