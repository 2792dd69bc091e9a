//! What `--out` and `-o` do to the files that are already there.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use tempfile::tempdir;

use crate::support::{battleship, refuses, succeeds};

const TOURNAMENT: &str = "tournament --rules quick --games 20 --out t";

/// The name of everything in the folder, with each file's text.
fn contents(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let entry = |entry: fs::DirEntry| {
        let text = fs::read_to_string(entry.path()).unwrap_or_default();
        (entry.file_name().into_string().unwrap(), text)
    };
    entries.map(entry).collect()
}

#[test]
fn earlier_results_are_never_lost() {
    let folder = tempdir().unwrap();
    let (here, out) = (folder.path(), folder.path().join("t"));
    succeeds(&mut battleship(here, TOURNAMENT));
    let first = contents(&out);
    refuses(&mut battleship(here, "simulate --bots markov --out t"), "t holds a tournament");
    succeeds(&mut battleship(here, TOURNAMENT));
    assert_eq!(contents(&out), first);

    let output = battleship(here, &format!("{TOURNAMENT} --seed 2")).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("earlier-1"));
    succeeds(&mut battleship(here, &format!("{TOURNAMENT} --seed 3")));
    assert_eq!(contents(&out.join("earlier-1")), first);
    for name in first.keys() {
        assert!(contents(&out.join("earlier-2"))[name].contains("seed=2"));
        assert!(contents(&out)[name].contains("seed=3"));
    }
}

#[test]
fn an_output_replaces_only_an_earlier_one_of_its_own_kind() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    fs::write(here.join("pupil.json"), include_str!("../fixtures/hand-in-v1.json")).unwrap();
    let commands = [
        "record --rules quick -o",
        "simulate --games 2 --ranking",
        "simulate --games 2 --per-game",
        "class pupil.json --csv",
    ];
    let mut kept = vec![
        fs::read(here.join("pupil.json")).unwrap(),
        include_bytes!("../fixtures/practice-v1.json").to_vec(),
        include_bytes!("../fixtures/study-format.json").to_vec(),
        b"name,mark\nAda,1\n".to_vec(),
    ];
    let mut outputs = Vec::new();
    for command in commands {
        // An empty file, as `mktemp` makes one, has nothing to lose.
        fs::write(here.join("out"), "").unwrap();
        succeeds(battleship(here, command).arg("out"));
        succeeds(battleship(here, command).arg("out"));
        outputs.push(fs::read(here.join("out")).unwrap());
    }
    kept.extend(outputs.clone());
    for (command, own) in commands.iter().zip(&outputs) {
        for other in kept.iter().filter(|&other| other != own) {
            fs::write(here.join("out"), other).unwrap();
            refuses(battleship(here, command).arg("out"), "out is not an earlier");
            assert_eq!(&fs::read(here.join("out")).unwrap(), other);
        }
    }
    fs::copy(here.join("pupil.json"), here.join("tournament_summary.csv")).unwrap();
    refuses(&mut battleship(here, "tournament --out ."), "not an earlier table of results");
}

/// The two commands of each pair write different contents of the same kind.
const REPLACING_COMMANDS: [[&str; 2]; 6] = [
    ["record --rules quick -o", "record --rules quick --seed 2 -o"],
    ["simulate --games 2 --ranking", "simulate --games 3 --ranking"],
    ["simulate --games 2 --per-game", "simulate --games 3 --per-game"],
    ["class 1.json --csv", "class 2.json --csv"],
    ["class 1.json --page", "class 2.json --page"],
    ["class 1.json --markbook", "class 2.json --markbook"],
];

fn create_hand_in_directory() -> tempfile::TempDir {
    let directory = tempdir().unwrap();
    fs::write(directory.path().join("1.json"), include_str!("../fixtures/hand-in-v1.json"))
        .unwrap();
    fs::write(directory.path().join("2.json"), include_str!("../fixtures/hand-in-v2.json"))
        .unwrap();
    directory
}

#[test]
fn unedited_output_is_replaced_and_edited_output_is_kept() {
    for [first, second] in REPLACING_COMMANDS {
        let directory = create_hand_in_directory();
        let (root, output) = (directory.path(), directory.path().join("out"));
        succeeds(battleship(root, first).arg("out"));
        let first_bytes = fs::read(&output).unwrap();
        succeeds(battleship(root, second).arg("out"));
        assert_ne!(fs::read(&output).unwrap(), first_bytes);
        assert!(!root.join("earlier-1").exists());

        let edited = [fs::read(&output).unwrap(), b"\n".into()].concat();
        fs::write(&output, &edited).unwrap();
        refuses(battleship(root, first).arg("out"), "out has been edited");
        assert_eq!(fs::read(&output).unwrap(), edited);

        // A copy has no checksum, like an output of an earlier release.
        fs::rename(&output, root.join("copy")).unwrap();
        succeeds(battleship(root, first).arg("copy"));
        assert_eq!(fs::read(root.join("earlier-1/copy")).unwrap(), edited);
    }
}

#[test]
fn class_skips_its_own_outputs_in_an_input_directory() {
    let directory = create_hand_in_directory();
    let arguments = "class . --markbook m.xlsx --csv c.csv --page p.html --json";
    let first_report = succeeds(&mut battleship(directory.path(), arguments));
    assert_eq!(succeeds(&mut battleship(directory.path(), arguments)), first_report);
    assert_eq!(succeeds(&mut battleship(directory.path(), "class . --json")), first_report);
    fs::write(directory.path().join("names.txt"), "Ada\nBo Li\n").unwrap();
    let report = succeeds(&mut battleship(directory.path(), "class . --roster names.txt --json"));
    assert!(!report.contains("names.txt"), "{report}");
}

#[test]
fn a_file_that_cannot_be_replaced_is_found_before_the_run() {
    let folder = tempdir().unwrap();
    fs::create_dir_all(folder.path().join("t/tournament_pairwise.csv")).unwrap();
    let endless = "tournament --games 1000000000000 --out t";
    refuses(&mut battleship(folder.path(), endless), "tournament_pairwise.csv: this is a folder");
    assert_eq!(contents(&folder.path().join("t")).len(), 1);
}

#[cfg(unix)]
mod unix {
    use std::process::{Command, Stdio};

    use battleship::record::Record;
    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    fn shell(folder: &Path, script: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.current_dir(folder).args(["-c", script, env!("CARGO_BIN_EXE_battleship")]);
        shell
    }

    #[test]
    fn a_failed_write_changes_none_of_the_files() {
        let folder = tempdir().unwrap();
        succeeds(&mut battleship(folder.path(), TOURNAMENT));
        let before = contents(&folder.path().join("t"));
        // A cap on file size stands in for a full disk. Only the table of wins passes it.
        let bots = ["markov"; 40].join(",");
        let script = format!(r#"trap '' XFSZ; ulimit -f 10; exec "$0" {TOURNAMENT} --bots {bots}"#);
        let output = shell(folder.path(), &script).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains("cannot write t/tournament_pairwise.csv"), "{message}");
        assert_eq!(contents(&folder.path().join("t")), before);
    }

    #[test]
    fn a_record_on_any_descriptor_is_added_to_what_is_there() {
        let folder = tempdir().unwrap();
        let script = r#"echo first > log
            "$0" record -o /dev/fd/3 3>> log && "$0" record -o /dev/stderr 2>> log"#;
        succeeds(&mut shell(folder.path(), script));
        let log = &contents(folder.path())["log"];
        let lines = log.lines().map(|line| Record::read(line.as_bytes()).is_ok());
        assert_eq!(lines.collect::<Vec<_>>(), [false, true, true]);
    }

    #[test]
    fn an_interrupt_during_a_save_leaves_no_draft() {
        let has_draft = |folder: &Path| {
            let mut names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
            names.any(|name| name.to_string_lossy().starts_with(".battleship-"))
        };
        // The draft is there only briefly, so it may take a few runs to catch one.
        let interrupted = (0..50).any(|_| {
            let folder = tempdir().unwrap();
            let mut command = battleship(folder.path(), "record --bots markov --fleets 200 -o a");
            let mut child = command.stdout(Stdio::null()).spawn().unwrap();
            let mut caught = false;
            while !caught && child.try_wait().unwrap().is_none() {
                caught = has_draft(folder.path());
            }
            if caught {
                kill_process(Pid::from_child(&child), Signal::INT).unwrap();
            }
            child.wait().unwrap();
            assert!(!has_draft(folder.path()));
            assert_eq!(Record::open(folder.path().join("a")).unwrap().games.len(), 200);
            caught
        });
        assert!(interrupted);
    }
}

#[test]
fn version_1_checksums_identify_an_unedited_output() {
    let directory = tempfile::tempdir().unwrap();
    let record_path = directory.path().join("game.json");
    let earlier_record = include_bytes!("../fixtures/checksums-v1/game.json");
    let checksums = include_bytes!("../fixtures/checksums-v1/checksums.json");
    std::fs::write(&record_path, earlier_record).unwrap();
    std::fs::write(directory.path().join(".battleship.checksums"), checksums).unwrap();

    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_battleship"));
    command.args(["record", "--bots", "uniform", "-o"]).arg(&record_path);
    assert!(command.output().unwrap().status.success());
    assert_ne!(std::fs::read(&record_path).unwrap(), earlier_record);
    assert!(!directory.path().join("earlier-1").exists());
}
