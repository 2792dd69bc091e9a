//! The class's table for a spreadsheet.

use ::csv::{QuoteStyle, WriterBuilder};

use super::Class;
use super::report::WorkRow;
use crate::classroom::hand_in::FIRST_SECTION;
use crate::classroom::{Tallies, Tally};
use crate::play::Region;
use crate::tasks::Exercise;
use crate::words::Language;

impl Class {
    /// A row for each hand-in, by name and in English. It starts with a byte-order mark, which
    /// tells Excel that the file is UTF-8.
    pub fn to_csv(&self, hide_names: bool) -> String {
        // The columns that every class has come first, so that a spreadsheet's formulas keep working.
        let later: Vec<_> =
            self.tallies().kinds().into_iter().filter(|it| it.has_diagram()).collect();
        let cells = |tallies: &Tallies, help: &str| -> Vec<(String, String)> {
            let first = totals("", tallies.both()).into_iter();
            let first =
                first.chain(FIRST_SECTION.into_iter().flat_map(|kind| figures(kind, tallies)));
            let later = later.iter().flat_map(|&kind| figures(kind, tallies));
            first.chain([("needs_help".into(), help.into())]).chain(later).collect()
        };
        let titles: Vec<_> =
            cells(&Tallies::default(), "").into_iter().map(|(title, _)| title).collect();
        let header = format!("\u{feff}name,{}\n", titles.join(","));
        // All text is quoted, since a spreadsheet may also split on a semicolon.
        let mut writer = WriterBuilder::new()
            .quote_style(QuoteStyle::NonNumeric)
            .from_writer(header.into_bytes());
        let report = Language::ENGLISH.during(|| self.report(None, hide_names));
        for WorkRow { label, work, .. } in report.rows {
            let help = if work.needs_help() { "yes" } else { "no" };
            let counts = cells(work.tallies(), help).into_iter().map(|(_, count)| count);
            let cells = [as_text(label)].into_iter().chain(counts);
            writer.write_record(cells).expect("rows are alike, and memory takes them");
        }
        String::from_utf8_lossy(&writer.into_inner().expect("memory takes them")).into_owned()
    }
}

/// Keeps a spreadsheet from running a name as a formula, or reading it as a number or a date.
fn as_text(name: String) -> String {
    let is_truth = ["true", "false"].contains(&name.to_lowercase().as_str());
    let is_plain = name.starts_with(char::is_alphabetic) && !is_truth;
    if is_plain && !starts_like_date(&name) { name } else { format!("'{name}") }
}

/// Such as "Jan 2" and "April-7".
fn starts_like_date(name: &str) -> bool {
    const MONTHS: &str =
        "january february march april may june july august september october november december";
    let word = name.trim_end_matches(|c: char| c.is_ascii_digit() || " -/,.".contains(c));
    let is_month = |month: &str| word.len() >= 3 && month.starts_with(&word.to_lowercase());
    name.ends_with(|c: char| c.is_ascii_digit()) && MONTHS.split(' ').any(is_month)
}

fn totals(prefix: &str, tally: Tally) -> [(String, String); 2] {
    [
        (format!("{prefix}tries"), tally.tries().to_string()),
        (format!("{prefix}right_first_time"), tally.right().to_string()),
    ]
}

/// The title and the count of each of that kind's columns.
fn figures(exercise: Exercise, tallies: &Tallies) -> Vec<(String, String)> {
    let keyword = exercise.kind().keyword;
    let tally = tallies[exercise];
    let mut columns = totals(&format!("{keyword}_"), tally).to_vec();
    for (slip, times) in tally.first_release_slips(exercise) {
        columns.push((format!("{keyword}_{}", slip.keyword()), times.to_string()));
    }
    for region in Region::ALL {
        let (right, tries) = tally.region(region);
        let prefix = format!("{keyword}_{}", region.keyword());
        columns.push((format!("{prefix}_tries"), tries.to_string()));
        columns.push((format!("{prefix}_right"), right.to_string()));
    }
    columns
}
