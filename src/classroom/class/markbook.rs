//! The markbook: a workbook with one row for each pupil.
//!
//! Excel reads a CSV file by its country's separators, but a workbook alike everywhere. A library
//! for workbooks is too large for the browser's download, so the few parts needed are written here.

use std::io::{Cursor, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{Class, Term, TermRow, Trend};
use crate::classroom::markup::escaped;
use crate::words::say;

const SCHEMAS: &str = "http://schemas.openxmlformats.org";
/// No spreadsheet keeps this name for the sheet's part, so a markbook that was edited lacks it.
const SHEET_PART: &str = "xl/worksheets/battleship-markbook.xml";

/// The places of the formats in [`STYLES`].
#[derive(Clone, Copy)]
enum Style {
    Plain,
    Heading,
}

const STYLES: &str = "<fonts count=\"2\"><font><sz val=\"11\"/><name val=\"Calibri\"/></font>\
    <font><b/><sz val=\"11\"/><name val=\"Calibri\"/></font></fonts>\
    <fills count=\"2\"><fill><patternFill patternType=\"none\"/></fill>\
    <fill><patternFill patternType=\"gray125\"/></fill></fills>\
    <borders count=\"1\"><border/></borders><cellStyleXfs count=\"1\"><xf/></cellStyleXfs>\
    <cellXfs count=\"2\"><xf/>\
    <xf fontId=\"1\" applyFont=\"1\" applyAlignment=\"1\"><alignment wrapText=\"1\"/></xf></cellXfs>\
    <cellStyles count=\"1\"><cellStyle name=\"Normal\" xfId=\"0\" builtinId=\"0\"/></cellStyles>";

enum Cell {
    /// It is never taken for a formula, a number or a date.
    Text(String, Style),
    Number(Option<usize>),
}

/// Whether these are the contents of a markbook that no spreadsheet has saved since.
#[cfg(not(target_arch = "wasm32"))]
pub fn is_markbook(bytes: &[u8]) -> bool {
    zip::ZipArchive::new(Cursor::new(bytes))
        .is_ok_and(|parts| parts.index_for_name(SHEET_PART).is_some())
}

impl Class {
    /// An .xlsx file with a row for each pupil and a percentage for each task.
    pub fn markbook(&self, hide_names: bool) -> Vec<u8> {
        self.term(hide_names).markbook()
    }
}

impl Term {
    /// Missing work is an empty cell. Unfinished work is text, which a spreadsheet's averages pass over.
    fn markbook(&self) -> Vec<u8> {
        let in_percent = |title: &str| say!("class-in-percent", title = title);
        let heads = [say!("reader-column-pupil").into()]
            .into_iter()
            .chain(self.columns.iter().map(|column| in_percent(&column.name())))
            .chain([in_percent(say!("class-average"))])
            .chain(
                [
                    say!("class-missing"),
                    say!("class-unfinished"),
                    say!("class-trend"),
                    say!("class-needs-help"),
                ]
                .map(String::from),
            );
        let heads = heads.map(|head| Cell::Text(head, Style::Heading)).collect();
        let rows = [heads].into_iter().chain(self.rows.iter().map(|row| self.markbook_row(row)));
        let rows = rows.chain(self.unowned().map(|note| vec![Cell::Text(note, Style::Plain)]));
        workbook(&sheet(&rows.collect::<Vec<_>>())).expect("memory takes it")
    }

    fn markbook_row(&self, row: &TermRow) -> Vec<Cell> {
        let mut cells = vec![Cell::Text(row.label.clone(), Style::Plain)];
        for mark in &row.marks {
            cells.push(match mark {
                Some(mark) if mark.is_unfinished => Cell::Text(mark.text(), Style::Plain),
                _ => Cell::Number(mark.and_then(|mark| mark.percent())),
            });
        }
        let unfinished = self.set_marks(row).flatten().filter(|mark| mark.is_unfinished).count();
        let numbers = [self.average(row), Some(self.missing(row)), Some(unfinished)];
        cells.extend(numbers.map(Cell::Number));
        let texts = [
            row.trend.map(Trend::title).map(String::from),
            row.help.as_ref().map(|help| help.topic()),
        ];
        cells.extend(texts.map(|text| Cell::Text(text.unwrap_or_default(), Style::Plain)));
        cells
    }
}

/// A, B … Z, AA and so on.
fn column_letters(column: usize) -> String {
    let earlier = (column / 26).checked_sub(1).map(column_letters).unwrap_or_default();
    format!("{earlier}{}", char::from(b'A' + (column % 26) as u8))
}

/// The names and the headings stay in view.
fn sheet(rows: &[Vec<Cell>]) -> String {
    let columns = rows[0].len();
    let mut xml = String::from(
        "<sheetViews><sheetView workbookViewId=\"0\"><pane xSplit=\"1\" ySplit=\"1\" \
         topLeftCell=\"B2\" activePane=\"bottomRight\" state=\"frozen\"/></sheetView></sheetViews><cols>",
    );
    for (first, last, width) in [(1, 1, 28), (2, columns - 1, 16), (columns, columns, 50)] {
        xml +=
            &format!("<col min=\"{first}\" max=\"{last}\" width=\"{width}\" customWidth=\"1\"/>");
    }
    xml += "</cols><sheetData>";
    for (row, cells) in (1..).zip(rows) {
        xml += &format!("<row r=\"{row}\">");
        for (column, cell) in cells.iter().enumerate() {
            let (style, rest) = match cell {
                Cell::Text(text, style) if !text.is_empty() => {
                    (style, format!(" t=\"inlineStr\"><is><t>{}</t></is>", escaped(text)))
                }
                Cell::Number(Some(number)) => (&Style::Plain, format!("><v>{number}</v>")),
                Cell::Text(..) | Cell::Number(None) => continue,
            };
            xml += &format!(
                "<c r=\"{}{row}\" s=\"{}\"{rest}</c>",
                column_letters(column),
                *style as u8
            );
        }
        xml += "</row>";
    }
    xml + "</sheetData>"
}

fn workbook(sheet: &str) -> ZipResult<Vec<u8>> {
    let main = format!("{SCHEMAS}/spreadsheetml/2006/main");
    let relations = format!("{SCHEMAS}/officeDocument/2006/relationships");
    let links = |targets: &[(&str, &str)]| {
        let link = |(kind, target): &(&str, &str)| {
            format!("<Relationship Id=\"{kind}\" Type=\"{relations}/{kind}\" Target=\"{target}\"/>")
        };
        let links: String = targets.iter().map(link).collect();
        format!(
            "<Relationships xmlns=\"{SCHEMAS}/package/2006/relationships\">{links}</Relationships>"
        )
    };
    let typed =
        [("xl/workbook.xml", "sheet.main"), (SHEET_PART, "worksheet"), ("xl/styles.xml", "styles")];
    let types = typed.map(|(part, kind)| {
        format!(
            "<Override PartName=\"/{part}\" \
             ContentType=\"application/vnd.openxmlformats-officedocument.spreadsheetml.{kind}+xml\"/>"
        )
    });
    let types = format!(
        "<Types xmlns=\"{SCHEMAS}/package/2006/content-types\"><Default Extension=\"rels\" \
         ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>\
         <Default Extension=\"xml\" ContentType=\"application/xml\"/>{}</Types>",
        types.concat()
    );
    let book = format!(
        "<workbook xmlns=\"{main}\" xmlns:r=\"{relations}\"><bookViews><workbookView/></bookViews>\
         <sheets><sheet name=\"{}\" sheetId=\"1\" r:id=\"worksheet\"/></sheets></workbook>",
        escaped(say!("class-markbook-sheet"))
    );
    let sheet_target = SHEET_PART.trim_start_matches("xl/");
    let parts = [
        ("[Content_Types].xml", types),
        ("_rels/.rels", links(&[("officeDocument", "xl/workbook.xml")])),
        ("xl/workbook.xml", book),
        (
            "xl/_rels/workbook.xml.rels",
            links(&[("worksheet", sheet_target), ("styles", "styles.xml")]),
        ),
        ("xl/styles.xml", format!("<styleSheet xmlns=\"{main}\">{STYLES}</styleSheet>")),
        (SHEET_PART, format!("<worksheet xmlns=\"{main}\">{sheet}</worksheet>")),
    ];
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    for (name, xml) in parts {
        archive.start_file(name, options)?;
        write!(archive, "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n{xml}")?;
    }
    Ok(archive.finish()?.into_inner())
}
