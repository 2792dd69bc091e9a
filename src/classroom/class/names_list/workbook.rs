//! Reads the visible worksheets of an Excel workbook into tables.
//!
//! Only calamine's streaming `.xlsx` cell reader is used. Its other formats, its ranges and the
//! `Display` of its errors would all add to the browser's download.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::table::{Row, Table};
use super::{ListError, MAX_BYTES, MAX_CELLS};
use crate::classroom::tidy_name;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// Whether `bytes` start with the signature of a ZIP file, which an `.xlsx` file is.
pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub(super) fn read_sheets(bytes: &[u8]) -> Result<Vec<Table>, ListError> {
    let archive = ZipArchive::new(Cursor::new(bytes)).or(Err(ListError::DamagedWorkbook))?;
    if archive.decompressed_size().is_some_and(|size| size > MAX_BYTES as u128) {
        return Err(ListError::TooLarge);
    }
    let mut workbook = Workbook::new(Cursor::new(bytes)).or(Err(ListError::UnsupportedFormat))?;
    let mut tables = Vec::new();
    let mut cell_count = 0;
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible {
            let table = read_sheet(&mut workbook, &sheet.name)?;
            cell_count += table.count_cells();
            if cell_count > MAX_CELLS {
                return Err(ListError::TooLarge);
            }
            tables.push(table);
        }
    }
    Ok(tables)
}

fn read_sheet(workbook: &mut Workbook, name: &str) -> Result<Table, ListError> {
    let mut reader = workbook.worksheet_cells_reader(name).or(Err(ListError::DamagedWorkbook))?;
    let mut table = Table { name: tidy_name(name), ..Table::default() };
    let mut row = Row::new();
    let mut current_row_index = 0;
    while let Some(cell) = reader.next_cell().or(Err(ListError::DamagedWorkbook))? {
        let text = match cell.get_value() {
            DataRef::String(text) | DataRef::DateTimeIso(text) => tidy_name(text),
            DataRef::SharedString(text) => tidy_name(text),
            DataRef::Int(number) => number.to_string(),
            DataRef::Float(number) => number.to_string(),
            DataRef::DateTime(date) => date.as_f64().to_string(),
            _ => continue,
        };
        let (row_index, column_index) = cell.get_position();
        if std::mem::replace(&mut current_row_index, row_index) != row_index {
            table.push_row(std::mem::take(&mut row))?;
        }
        let column_index = column_index as usize;
        if column_index >= MAX_CELLS {
            return Err(ListError::TooLarge);
        }
        row.resize(row.len().max(column_index + 1), String::new());
        row[column_index] = text;
    }
    table.push_row(row)?;
    Ok(table)
}
