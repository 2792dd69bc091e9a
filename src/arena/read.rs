//! Reads any one of the three CSV files, ours or the Java study's.

use super::cells::{cell_label, excerpt, names_a_total};
use super::origin::Origin;

use super::csv_table::{CsvError, CsvRow, CsvTable};
use super::results::{HeadToHead, MeanShots, Results, WinRate};
use super::statistics::Estimate;
use crate::record::decode_text;
use crate::rules::MAX_SIDE;
use crate::words::say;

const MOST_SHOTS: f64 = MAX_SIDE as f64 * MAX_SIDE as f64;
/// A rate shown to two decimals may be this far from the wins over the duels.
const ROUNDING: f64 = 0.005_001;

/// The size of the largest file of results that is read, in bytes.
const MAX_CSV_BYTES: usize = 1 << 20;

impl Results {
    /// Reads one file, and tells by its header which of the three tables it holds.
    pub fn from_csv(bytes: &[u8]) -> Result<Self, CsvError> {
        if bytes.len() > MAX_CSV_BYTES {
            return Err(CsvError::TooLarge(MAX_CSV_BYTES >> 20));
        }
        let text = decode_text(bytes)?;
        let table = CsvTable::find(&text)?;
        let has_any = |names: [&str; 2]| names.iter().any(|name| table.column(name).is_some());
        let mut results = Self { origin: origin(&table)?, ..Self::default() };
        if has_any(["mean_moves", "trials"]) {
            results.means =
                table.rows.iter().map(|row| mean(&table, row)).collect::<Result<_, _>>()?;
        } else if has_any(["win_rate", "games_played"]) {
            let rows = table.rows.iter().map(|row| win_rate(&table, row));
            results.win_rates = rows.collect::<Result<_, _>>()?;
        } else {
            results.head_to_head = head_to_head(&table)?;
        }
        Ok(results)
    }
}

/// The origin that the rows give. Rows pasted together from two experiments are refused.
fn origin(table: &CsvTable) -> Result<Option<Origin>, CsvError> {
    let mut cells = table.rows.iter().filter_map(|row| Some((row, table.origin_cell(row)?)));
    let Some((_, first)) = cells.next() else { return Ok(None) };
    let Some(origin) = Origin::from_cell(first) else { return Ok(None) };
    let bare = |cell: &str| cell.replace(char::is_whitespace, "").to_lowercase();
    let wanted = bare(first);
    match cells.find(|(_, cell)| bare(cell) != wanted) {
        Some((row, _)) => Err(row.error(say!("table-other-experiment"))),
        None => Ok(Some(origin)),
    }
}

fn mean(table: &CsvTable, row: &CsvRow) -> Result<MeanShots, CsvError> {
    let optional = |column| table.optional(row, column, MOST_SHOTS);
    Ok(MeanShots {
        label: table.label(row)?.to_owned(),
        games: table.count(row, table.required("trials")?)?,
        mean: Estimate {
            value: table.decimal(row, table.required("mean_moves")?, MOST_SHOTS)?,
            std_error: optional(table.required("std_error")?)?,
        },
        self_play_mean: table.column("self_play_mean").map_or(Ok(None), optional)?,
    })
}

fn win_rate(table: &CsvTable, row: &CsvRow) -> Result<WinRate, CsvError> {
    let duels = table.count(row, table.required("games_played")?)?;
    let wins = table.count(row, table.required("wins")?)?;
    let rate_column = table.required("win_rate")?;
    let value = table.decimal(row, rate_column, 1.0)?;
    let std_error = table.optional(row, table.required("standard_error")?, 1.0)?;
    if wins > duels || (value - wins as f64 / duels.max(1) as f64).abs() > ROUNDING {
        let [wins, games, rate] = [wins.to_string(), duels.to_string(), value.to_string()];
        let problem = say!("table-wrong-rate", wins = wins, games = games, rate = rate);
        return Err(table.error(row, rate_column, problem));
    }
    // The rank is worked out again. It is read only to catch a row that is cut off before it.
    table.column("rank").map(|rank| table.optional(row, rank, f64::MAX)).transpose()?;
    let label = table.label(row)?.to_owned();
    Ok(WinRate { label, duels, wins, rate: Estimate { value, std_error } })
}

fn head_to_head(table: &CsvTable) -> Result<HeadToHead, CsvError> {
    let headings = || {
        let all = table.header.cells.iter().map(|cell| cell_label(cell)).enumerate();
        all.filter(|&(column, _)| column != table.bot_column)
    };
    let column_of = |row| {
        let label = table.label(row)?;
        let found = headings()
            .find(|&(_, heading)| heading == label)
            .or_else(|| headings().find(|(_, name)| name.to_lowercase() == label.to_lowercase()));
        found
            .map(|(column, _)| column)
            .ok_or_else(|| row.error(say!("table-no-bot-column", name = excerpt(label))))
    };
    let columns = table.rows.iter().map(column_of).collect::<Result<Vec<_>, _>>()?;
    // Other columns are notes or totals, unless they look like the wins of a bot with no row.
    let rowless = headings().find(|&(column, heading)| {
        column > table.bot_column
            && !columns.contains(&column)
            && !(heading.is_empty() || names_a_total(heading))
            && table.rows.iter().all(|row| table.count(row, column).is_ok())
    });
    if let Some((_, heading)) = rowless {
        let problem = say!("table-no-bot-row", name = excerpt(heading));
        return Err(table.header.error(problem));
    }
    let mut pairs = HeadToHead::default();
    for (row, &own) in table.rows.iter().zip(&columns) {
        let wins = |&column: &usize| match row.cells.get(column).map(String::as_str) {
            Some("" | "-" | "–" | "—") if column == own => Ok(0),
            _ => table.count(row, column),
        };
        pairs.wins.push(columns.iter().map(wins).collect::<Result<_, _>>()?);
        pairs.labels.push(table.label(row)?.to_owned());
    }
    Ok(pairs)
}
