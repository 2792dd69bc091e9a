//! The `--roster` flags of `battleship class`, through the binary.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{battleship, refuses, succeeds};

/// A directory with Ada's hand-in, and with `roster` as the file `list`.
fn create_directory(roster: impl AsRef<[u8]>) -> TempDir {
    let directory = tempfile::tempdir().unwrap();
    let hand_in = include_str!("../fixtures/hand-in-v1.json");
    fs::write(directory.path().join("ada.json"), hand_in).unwrap();
    fs::write(directory.path().join("list"), roster).unwrap();
    directory
}

fn build_command(directory: &TempDir, flags: &str) -> Command {
    battleship(directory.path(), &format!("class ada.json --json --roster list {flags}"))
}

fn read_term_names(directory: &TempDir, flags: &str) -> Vec<Value> {
    let report: Value =
        serde_json::from_str(&succeeds(&mut build_command(directory, flags))).unwrap();
    report["term"].as_array().unwrap().iter().map(|row| row["name"].clone()).collect()
}

fn read_stderr(directory: &TempDir, flags: &str) -> String {
    String::from_utf8(build_command(directory, flags).output().unwrap().stderr).unwrap()
}

#[test]
fn ambiguous_columns_are_listed_and_chosen_by_heading_or_number() {
    let directory = create_directory("Nr;Cognome;Nome\n1;King;Ada\n2;Li;Bo\n");
    let expected = r#"1 "Nr", 2 "Cognome", 3 "Nome". Choose them with --roster-columns"#;
    refuses(&mut build_command(&directory, ""), expected);
    for flags in ["--roster-columns nome,Cognome", "--roster-columns 3,2"] {
        assert_eq!(read_term_names(&directory, flags), ["Ada King", "Bo Li"]);
    }
    for flags in ["--roster-columns 4", "--roster-columns 0", "--roster-columns Name"] {
        refuses(&mut build_command(&directory, flags), "matches no column");
    }
}

#[test]
fn a_worksheet_is_chosen_by_name_or_number() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for (sheet, name) in [("7A", "Cy Dunn"), ("7B", "Ada King")] {
        workbook.add_worksheet().set_name(sheet).unwrap().write(0, 0, name).unwrap();
    }
    let directory = create_directory(workbook.save_to_buffer().unwrap());
    refuses(
        &mut build_command(&directory, ""),
        r#"1 "7A", 2 "7B". Choose one with --roster-sheet"#,
    );
    refuses(&mut build_command(&directory, "--roster-sheet 3"), "matches no worksheet");
    for flags in ["--roster-sheet 7b", "--roster-sheet 2"] {
        assert_eq!(read_term_names(&directory, flags), ["Ada King"]);
    }
}

#[test]
fn skipped_rows_are_reported_and_hidden_names_are_not_quoted() {
    let directory = create_directory("Surname,Forename\nPoints,\nKing,Ada\nQuillon,\n");
    let stderr = read_stderr(&directory, "");
    assert!(stderr.contains(r#"1 row skipped as not a pupil: "Points""#), "{stderr}");
    assert!(stderr.contains(r#"blank first name or surname: "Quillon""#), "{stderr}");
    let ambiguous = create_directory("Quillon,Ada,Red\nLi,Bo,Blue\n");
    for directory in [directory, ambiguous] {
        let stderr = read_stderr(&directory, "--hide-names");
        assert!(stderr.contains("list") && !stderr.contains("Quillon"), "{stderr}");
    }
}
