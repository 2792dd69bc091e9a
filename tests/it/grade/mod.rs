//! `battleship grade`, through the binary. `.ci/run` installs Python and Java, and runs the tests
//! that need them.

#[cfg(target_os = "linux")]
mod confinement;
#[cfg(target_os = "linux")]
mod earlier_outputs;
#[cfg(target_os = "linux")]
mod results;
mod submissions;
#[cfg(target_os = "linux")]
mod workspace;

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::battleship;

/// A Python program that runs `prelude`, and then fires at the cells in reading order.
fn sweeper(prelude: &str) -> String {
    let program = r#"
import sys
for line in sys.stdin:
    word, *rest = line.split()
    if word == "game":
        cells = [divmod(n, int(rest[0])) for n in range(int(rest[0]) * int(rest[1]))]
        globals().get("arrange", len)(cells)
    elif word == "turn":
        print(*cells.pop(0), flush=True)
"#;
    format!("{prelude}{program}")
}

/// A new folder with these files in its folder `class`.
fn class(files: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, contents) in files {
        let path = folder.path().join("class").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    folder
}

fn zipped(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        archive.start_file(*path, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(contents.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The JSON of a short run, whose exit code must say whether any program failed.
fn grade(folder: &Path, arguments: &str) -> Value {
    let line = format!("grade --rules quick --games 12 --json {arguments}");
    let mut command = battleship(folder, &line);
    if cfg!(not(target_os = "linux")) {
        command.arg("--unconfined");
    }
    let output = command.env("TEACHERS_TOKEN", "private").output().unwrap();
    let report: Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert_eq!(output.status.success(), names(&report["failures"]).is_empty(), "{output:?}");
    report
}

/// The bots of a list in the JSON, in alphabetical order.
fn names(list: &Value) -> Vec<&str> {
    let mut names: Vec<_> =
        list.as_array().unwrap().iter().map(|row| row["bot"].as_str().unwrap()).collect();
    names.sort_unstable();
    names
}

fn feedback(folder: &Path, student: &str) -> String {
    fs::read_to_string(folder.join(format!("feedback/{student}.txt"))).unwrap()
}
