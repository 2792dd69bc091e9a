//! Students' programs, good and bad, played by small shell scripts.

use std::fs;
use std::io::Read;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use battleship::record::Record;
use battleship::rules::{Fleet, Preset, Seed};
use rustix::process::{Pid, Signal, kill_process_group};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::support::{battleship, refuses, succeeds};

/// Fires at the cells in reading order. Its argument is run before each shot, with the game in
/// `$game` and the shot in `$shot`, both from 1.
const SWEEP: &str = include_str!("../fixtures/sweep.sh");

fn folder() -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("sweep.sh"), SWEEP).unwrap();
    folder
}

/// The command with a sweeping program for each name, and what it does before each shot.
fn with_programs(folder: &Path, line: &str, programs: &[(&str, &str)]) -> Command {
    let mut command = battleship(folder, line);
    for (name, quirk) in programs {
        command.arg("--program").arg(format!("{name}=sh sweep.sh '{quirk}'"));
    }
    command
}

/// What sweeping takes to sink a fleet: the place of its last cell.
fn swept(fleet: &Fleet) -> usize {
    let grid = fleet.rules().grid();
    let cells = fleet.layout().iter().flat_map(|ship| ship.cells(grid));
    cells.map(|cell| grid.index(cell) + 1).max().unwrap()
}

fn quick_fleet(game: u64) -> Fleet {
    Fleet::random(&Preset::Quick.rules(), &mut Seed(1).fleet(game).rng())
}

#[test]
fn a_program_is_told_the_rules_and_the_announcements_and_nothing_else() {
    for naming in ["on-hit", "on-sink", "never"] {
        let folder = folder();
        let line = format!(
            "record --size 4x3 --fleet 3,2 --contact corners --name-ships {naming} --fleets 2 \
            --bots mine -o a.json --program"
        );
        succeeds(battleship(folder.path(), &line).arg("mine=sh -c 'tee log | sh sweep.sh'"));
        let log = fs::read_to_string(folder.path().join("log")).unwrap();
        let seeds = log.lines().filter_map(|line| line.strip_prefix("game 4 3 corners "));
        let seeds: Vec<i32> =
            seeds.map(|s| s.strip_suffix(" 3 2").unwrap().parse().unwrap()).collect();
        // As OpenSSL's SipHash gives them for the first two games of seed 1.
        assert_eq!(seeds, [1_499_364_651, 2_019_014_041]);
        let mut expected = String::new();
        for (game, seed) in
            Record::open(folder.path().join("a.json")).unwrap().games.iter().zip(seeds)
        {
            assert_eq!((&*game.player, game.shots().len()), ("mine", swept(game.fleet())));
            expected += &format!("game 4 3 corners {seed} 3 2\n");
            for shot in game.shots() {
                let ship = shot.ship.map(|ship| format!(" {}", ship.0)).unwrap_or_default();
                expected += &format!("turn\n{}{ship}\n", shot.outcome.keyword());
            }
        }
        assert_eq!(log, expected);
        // The record is known as an earlier one, though only a program plays in it.
        succeeds(&mut battleship(folder.path(), "record -o a.json"));
    }
}

#[test]
fn its_heat_goes_into_the_record() {
    let folder = folder();
    let line = "record --size 3x1 --fleet 3 --bots mine -o -";
    let quirk = r#"[ $shot = 3 ] || printf "\r\nheat  $((2 - 2 * shot))  0,25 1e2\r\n""#;
    let printed = succeeds(&mut with_programs(folder.path(), line, &[("mine", quirk)]));
    let record = Record::read(printed.as_bytes()).unwrap();
    let heats = record.games[0].thinking().iter().map(|shot| Some(shot.heat.clone()?.cells));
    let expected = [Some(vec![0.0, 0.25, 100.0]), Some(vec![0.0, 2.25, 102.0]), None];
    assert_eq!(heats.collect::<Vec<_>>(), expected);
}

#[test]
fn it_meets_the_same_fleets_as_the_other_bots_at_any_thread_count() {
    let folder = folder();
    let run = |flags: &str| {
        let line = format!("simulate --rules quick --games 131 --seed 1 --per-game - {flags}");
        succeeds(&mut with_programs(folder.path(), &line, &[("Zoë", ":")]))
    };
    let rows = run("--bots hunter,ZOË,markov --threads 1");
    assert_eq!(rows, run("--bots hunter,zoë,markov --threads 4"));
    let column = |text: &str, column: usize| -> Vec<String> {
        text.lines().map(|row| row.split(',').nth(column).unwrap().into()).collect()
    };
    let expected = (0..131).map(|game| swept(&quick_fleet(game)).to_string());
    assert_eq!(column(&rows, 2), ["Zoë".into()].into_iter().chain(expected).collect::<Vec<_>>());
    let by_default = run("");
    assert!(by_default.starts_with("game,uniform,hunter,markov,Zoë,"));
    assert_eq!(column(&by_default, 3), column(&rows, 3));
}

#[test]
fn each_fault_is_named_with_its_place_and_the_others_finish() {
    let faults = [
        ("exit 3", "exit status: 3"),
        ("kill -9 $$", "signal: 9"),
        ("exec >&-; sleep 60", "closed its output"),
        ("sleep 60", "no shot within 1.5 seconds"),
        ("printf 1; sleep 60", "no shot within 1.5 seconds"),
        ("while sleep 1; do echo; done", "no shot within 1.5 seconds"),
        ("while :; do :; done", "no shot within 1.5 seconds"),
        ("yes \"\"", "a line of more than 64 KiB"),
        ("echo 0 0", "repeated its shot at row 0, column 0"),
        ("echo 7 0", "off the board, at row 7, column 0"),
        ("echo 0 -1", "off the board"),
        ("echo 6 6 6", "\"6 6 6\" in place of ROW COL"),
        ("yes thinking", "\"thinking\" in place of ROW COL"),
        ("yes | tr -d \"\\n\"", "a line of more than 64 KiB"),
        ("echo heat 1 2", "needs 49 numbers, one for each cell, and has 2"),
        ("echo heat NaN", "\"NaN\", which is not a finite number"),
        ("yes heat $(seq 49)", "in place of ROW COL"),
    ];
    let folder = folder();
    let quirk = |fault| format!("if [ $game.$shot = 3.2 ]; then {fault}; fi");
    let bad = faults.iter().zip(0..).map(|((fault, _), n)| (format!("bad{n}"), quirk(fault)));
    let bad: Vec<_> = bad.collect();
    let programs: Vec<_> = bad.iter().map(|(name, quirk)| (&**name, &**quirk)).collect();
    let line =
        "tournament --rules quick --games 10 --seed 1 --threads 20 --shot-seconds 1.5 --json";
    let healthy = succeeds(&mut with_programs(folder.path(), line, &[("good", ":")]));
    let mut healthy: Value = serde_json::from_str(&healthy).unwrap();

    // This returns only when every process has let go of standard error, so none is left behind.
    let mut command =
        with_programs(folder.path(), line, &[&programs[..], &[("good", ":")]].concat());
    command.args(["--program", "absent=./no-such-file", "--ranking", "grades.csv"]);
    let Output { status, stdout, stderr } = command.output().unwrap();
    let (message, report) = (String::from_utf8(stderr).unwrap(), serde_json::from_slice(&stdout));
    let mut report: Value = report.unwrap();
    assert_eq!(status.code(), Some(1));
    let grades = fs::read_to_string(folder.path().join("grades.csv")).unwrap();
    for (n, (_, cause)) in faults.iter().enumerate() {
        let start = format!("error: bad{n} failed in game 3, shot 2: ");
        let line = message.lines().find(|line| line.starts_with(&start));
        assert!(line.is_some_and(|line| line.contains(cause)), "{start}{cause}\n{message}");
        assert!(grades.contains(&format!("\nbad{n},,,,,,,,,\"game 3, shot 2: ")), "{grades}");
    }
    assert!(
        message.contains("absent failed in game 1, shot 1: \"./no-such-file\" cannot be started")
    );
    assert_eq!(report["failures"].take().as_array().unwrap().len(), faults.len() + 1);
    assert_eq!(healthy["failures"].take(), json!([]));
    assert_eq!(report, healthy);
}

#[test]
fn a_program_that_never_reads_cannot_block_the_run() {
    let line = "simulate --size 1x1 --fleet 1 --games 1000000 --bots deaf --program";
    refuses(battleship(Path::new("."), line).arg("deaf=yes 0 0"), "it does not read its input");
}

#[test]
fn a_ranking_of_programs_gets_a_fresh_seed_and_names_it() {
    let folder = folder();
    let seed = || {
        let line = "tournament --rules quick --games 2 --json";
        let output = with_programs(folder.path(), line, &[("mine", ":")]).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        let seed = report["seed"].as_str().unwrap().to_owned();
        assert!(String::from_utf8(output.stderr).unwrap().contains(&format!("--seed {seed}")));
        seed
    };
    assert_ne!(seed(), seed());
}

#[cfg(target_os = "linux")]
#[test]
fn starting_has_a_limit_of_its_own() {
    let folder = folder();
    let run = |flags: &str, program: &str| {
        let mut command =
            battleship(folder.path(), &format!("record --rules quick -o - {flags} --program"));
        command.arg(format!("mine=sh -c 'sleep {program}; exec sh sweep.sh'"));
        command
    };
    succeeds(&mut run("--shot-seconds 0.3", "0.6"));
    refuses(&mut run("--start-seconds 0.1", "60"), "did not start reading its input within 0.1");
}

#[test]
fn a_pause_of_the_run_is_not_charged_to_the_program() {
    let folder = folder();
    // In its second shot the program pauses the command, as Ctrl+Z would, for longer than a shot.
    let quirk = "if [ $shot = 2 ]; then sleep 0.05; kill -STOP $PPID; sleep 1.5; kill -CONT $PPID; sleep 0.05; fi";
    let line = "record --rules quick --bots mine --shot-seconds 1 -o -";
    let printed = succeeds(&mut with_programs(folder.path(), line, &[("mine", quirk)]));
    assert!(Record::read(printed.as_bytes()).unwrap().games[0].is_finished());
}

#[test]
fn no_process_outlives_the_command() {
    // Each of the program's processes holds our end of standard error open for as long as it lives.
    let stubborn = "trap \"\" INT TERM HUP; sleep 1000 & echo started >&2";
    for signal in [None, Some(Signal::INT), Some(Signal::TERM), Some(Signal::KILL)] {
        let folder = folder();
        let quirk = format!("{stubborn}; {}", if signal.is_some() { "wait" } else { ":" });
        let line = "simulate --size 1x1 --fleet 1 --games 2";
        let mut command = with_programs(folder.path(), line, &[("mine", &quirk)]);
        command.process_group(0).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut stderr = child.stderr.take().unwrap();
        stderr.read_exact(&mut [0; 7]).unwrap();
        signal.inspect(|&signal| kill_process_group(Pid::from_child(&child), signal).unwrap());
        assert_eq!(child.wait().unwrap().success(), signal.is_none());
        let (sender, closed) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(stderr.read_to_end(&mut Vec::new()).is_ok()));
        assert_eq!(closed.recv_timeout(std::time::Duration::from_secs(60)), Ok(true), "{signal:?}");
    }
}

#[test]
fn a_class_gives_one_ranking_and_a_file_for_the_gradebook() {
    let folder = folder();
    let names: Vec<_> = (1..30).map(|n| format!("s{n}")).chain(["+Sum".into()]).collect();
    let programs: Vec<_> = names.iter().map(|name| (name.as_str(), ":")).collect();
    let line = "tournament --rules quick --games 20 --seed 1 --ranking grades.csv --out t";
    let text = succeeds(&mut with_programs(folder.path(), line, &programs));
    assert!(text.lines().count() < 80 && text.contains("rank could be"), "{text}");
    succeeds(&mut battleship(folder.path(), "results t/tournament_pairwise.csv"));

    let mut grades = csv::Reader::from_path(folder.path().join("grades.csv")).unwrap();
    let rows: Vec<_> = grades.records().map(Result::unwrap).collect();
    assert_eq!((rows.len(), &rows[0][0], &rows[0][1], &rows[0][2]), (33, "markov", "1", "1"));
    let row = rows.iter().find(|row| &row[0] == "'+Sum").unwrap();
    let number = |column: usize| row[column].parse::<f64>().unwrap();
    // The thirty play alike, so none is clearly above another.
    assert!(number(2) <= number(1) && number(3) - number(2) >= 29.0, "{row:?}");
    let shots: Vec<_> = (0..20).map(|game| swept(&quick_fleet(game)) as f64).collect();
    let mean = shots.iter().sum::<f64>() / 20.0;
    let error = (shots.iter().map(|n| (n - mean).powi(2)).sum::<f64>() / 19.0 / 20.0).sqrt();
    for (column, expected) in [(5, mean), (6, mean - 2.093 * error), (7, mean + 2.093 * error)] {
        assert!((number(column) - expected).abs() < 1e-3, "{row:?}");
    }
}

#[test]
fn bad_flags_are_refused_and_no_shell_runs() {
    let folder = folder();
    let cases = [
        ("simulate", "mine", "write a name, = and a command"),
        ("simulate", "mine= ", "write a name, = and a command"),
        ("simulate", "a,b=true", "no comma"),
        ("simulate", "Markov=true", "the name of a built-in bot"),
        ("simulate", "mine=echo 'open", "a quote that is not closed"),
        ("simulate --program Mine=true", "mine=true", "two programs are called mine"),
        ("simulate --bots yours", "mine=true", "exact, mine"),
        ("simulate --games 1000001", "mine=true", "at most 1,000,000 games"),
        ("simulate --out . --ranking ./tournament_summary.csv", "mine=true", "two different files"),
        ("record -o a.json", "mine=echo $HOME > b; 0", "printed \"$HOME > b; 0\" in place of"),
        ("play --program other=true", "mine=true", "choose one with --opponent"),
        ("play --code 99RK-GYGF", "mine=true", "cannot be used with"),
    ];
    for (line, program, cause) in cases {
        refuses(battleship(folder.path(), line).args(["--program", program]), cause);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "nothing was written");
}
