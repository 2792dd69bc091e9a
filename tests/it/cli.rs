//! `record`, `inspect`, `play`, `replay` and `--help`, through the real binary.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use battleship::bots::BotSpec;
use battleship::record::Record;
use battleship::rules::{Fleet, Seed};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::{battleship, refuses, succeeds};

const STUDY_FORMAT: &str = include_str!("../fixtures/study-format.json");

fn inspect(file: &Path) -> Value {
    serde_json::from_str(&succeeds(battleship(Path::new("."), "inspect --json").arg(file))).unwrap()
}

#[test]
fn record_plays_each_bot_on_each_fleet_of_the_seed() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("partie de l’élève.json");
    let arguments =
        "record --x -4..4 --y -3..-1 --fleet 3,2 --bots markov,hunter --fleets 3 --seed 9";
    let said = succeeds(battleship(folder.path(), arguments).arg("-o").arg(&file));
    assert!(said.starts_with("Saved 6 games"), "{said}");
    let record = Record::open(&file).unwrap();
    assert_eq!(record.rules.grid().ranges(), Some((-4..=4, -3..=-1)));
    let expected = (0..3).flat_map(|game| {
        let fleet = Fleet::random(&record.rules, &mut Seed(9).fleet(game).rng());
        let play = |bot: &str| bot.parse::<BotSpec>().unwrap().play(&fleet, Seed(9).shots(game));
        ["markov", "hunter"].map(|bot| play(bot).unwrap())
    });
    assert_eq!(record.games, expected.collect::<Vec<_>>());

    succeeds(&mut battleship(folder.path(), &format!("{arguments} --no-heat -o bare.json")));
    let bare = folder.path().join("bare.json");
    assert_eq!(inspect(&bare), inspect(&file));
    assert!(!fs::read_to_string(bare).unwrap().contains("heat"));
}

#[test]
fn inspect_prints_every_fleet_and_shot() {
    let report = inspect(Path::new("tests/fixtures/study-format.json"));
    let expected = json!({
        "player": "Uniforme",
        "finished": false,
        "fleet": [
            {"name": "Cruiser", "row": 0, "col": 0, "length": 3, "vertical": false},
            {"name": "Destroyer", "row": 2, "col": 3, "length": 2, "vertical": true},
        ],
        "shots": [{"row": 1, "col": 1, "result": "miss", "mode": "searching"}],
    });
    assert_eq!(report["games"][1], expected);
    assert_eq!(report["games"][0]["shots"][5]["result"], "sunk");
}

#[test]
fn inspect_summarises_each_player_as_simulate_does() {
    let folder = tempdir().unwrap();
    let run = |line: &str| succeeds(&mut battleship(folder.path(), line));
    run("record --rules quick --bots markov,hunter --fleets 30 --no-heat -o a.json");
    let simulated = run("simulate --rules quick --bots markov,hunter --games 30 --json");
    let simulated: Value = serde_json::from_str(&simulated).unwrap();
    let expected = [0, 1].map(|place| {
        let bot = &simulated["bots"][place];
        json!({
            "player": bot["bot"], "games": 30, "finished": 30,
            "mean": bot["mean"], "std_error": bot["std_error"], "median": bot["median"],
            "min": bot["quantiles"]["min"], "max": bot["quantiles"]["max"],
        })
    });
    assert_eq!(inspect(&folder.path().join("a.json"))["players"], json!(expected));
    let mean = format!("{:.2} ± ", expected[1]["mean"].as_f64().unwrap());
    assert!(run("inspect a.json").lines().last().unwrap().contains(&mean));
    let unfinished = &inspect(Path::new("tests/fixtures/study-format.json"))["players"][1];
    assert_eq!((&unfinished["finished"], &unfinished["mean"]), (&json!(0), &Value::Null));
}

#[test]
fn a_label_cannot_steer_the_terminal_or_stretch_the_table() {
    let folder = tempdir().unwrap();
    let label = format!(r"\u001b[2J\n\u202e{}", "é".repeat(5000));
    fs::write(folder.path().join("a.json"), STUDY_FORMAT.replace("Uniforme", &label)).unwrap();
    let table = succeeds(&mut battleship(folder.path(), "inspect a.json"));
    assert!(
        table.contains(r"\u{1b}[2J\n\u{202e}é") && table.contains("unfinished, 2 ships afloat")
    );
    assert!(table.lines().all(|line| line.chars().count() < 120), "{table}");
    refuses(battleship(folder.path(), "inspect").arg("\u{1b}[2J"), r"\u{1b}[2J");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("cut.json"), &STUDY_FORMAT[..200]).unwrap();
    fs::File::create(folder.path().join("big.json")).unwrap().set_len(65 << 20).unwrap();
    let cases = [
        ("inspect missing.json", "cannot read missing.json"),
        ("inspect .", "a folder"),
        ("inspect big.json", "larger than the limit of 64 MiB"),
        ("replay cut.json", "cut off"),
        ("play --opponent admiral", "no bot called \"admiral\""),
        ("play --rules classic --opponent tracker", "--name-ships on-hit"),
        ("play --seed -1", "a seed is a whole number"),
        ("play --code 1234-5678", "not quite right"),
        ("play --code 1234-5678 --rules quick", "cannot be used with"),
        ("record --size 6x6 --contact none -o a.json", "cannot fit"),
        ("record --size 22x22 -o a.json", "1 to 21"),
        ("record --fleets 0 -o a.json", "--fleets"),
        ("record --fleets 30000 -o a.json", "at most 50000 games"),
        ("record --bots markov --fleets 50000 -o a.json", "limit of 64 MiB"),
        ("record -o nowhere/a.json", "cannot write nowhere/a.json"),
        ("record -o .", "a folder"),
        // Hours of play, if the path were found to be bad only after it.
        ("record --bots montecarlo:samples=1000000 --fleets 999 -o no/a.json", "cannot write"),
        ("record --bots montecarlo:samples=1000000 --fleets 999 -o new/", "a folder"),
    ];
    for (arguments, cause) in cases {
        refuses(&mut battleship(folder.path(), arguments), cause);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2, "nothing was written");
}

#[test]
fn help_lists_every_bot_and_gives_examples() {
    for arguments in ["--help", "play --help", "record -h"] {
        let help = succeeds(&mut battleship(Path::new("."), arguments));
        assert!(BotSpec::all().all(|bot| help.contains(&format!("\n  {bot} "))), "{help}");
        assert!(help.contains("Knows the true odds of every place"), "{help}");
        assert!(help.contains("Examples:\n  battleship "), "{help}");
    }
}

#[cfg(not(feature = "gui"))]
#[test]
fn without_a_window_the_other_commands_are_named() {
    for arguments in ["", "play --x -10..10 --seed 1", "replay", "open ?seed=1"] {
        refuses(&mut battleship(Path::new("."), arguments), "work without one: record, inspect");
    }
}

#[test]
fn a_reader_that_has_left_is_no_error() {
    for arguments in ["inspect --json tests/fixtures/record-v1.json", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = battleship(Path::new("."), arguments);
        let output = command.stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{FileTypeExt, symlink};
    use std::process::Command;

    use super::*;

    #[test]
    fn pipes_are_read_and_written_but_never_waited_on_for_ever() {
        let folder = tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        succeeds(Command::new("mkfifo").arg(&pipe));
        refuses(&mut battleship(folder.path(), "inspect pipe"), "nothing is writing");

        let mut writer =
            battleship(folder.path(), "record -o pipe").stdout(Stdio::null()).spawn().unwrap();
        assert_eq!(Record::read(&fs::read(&pipe).unwrap()).unwrap().games.len(), 2);
        assert!(writer.wait().unwrap().success());
        assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());

        let (endless, mut feed) = std::io::pipe().unwrap();
        std::thread::spawn(move || std::io::copy(&mut std::io::repeat(b' '), &mut feed));
        refuses(battleship(folder.path(), "inspect /dev/stdin").stdin(endless), "64 MiB");
    }

    #[test]
    fn a_record_on_standard_output_is_added_to_what_is_there() {
        let folder = tempdir().unwrap();
        let log = folder.path().join("log");
        symlink("/dev/stdout", folder.path().join("link")).unwrap();
        for target in ["-", "/dev/stdout", "/dev/fd/1", "link"] {
            let out = fs::File::options().create(true).append(true).open(&log).unwrap();
            succeeds(battleship(folder.path(), "record -o").arg(target).stdout(out));
        }
        let text = fs::read_to_string(log).unwrap();
        assert_eq!(
            text.lines().map(|line| Record::read(line.as_bytes()).is_ok()).collect::<Vec<_>>(),
            [true; 4]
        );
    }

    #[test]
    fn a_write_that_fails_halfway_leaves_the_earlier_file_whole() {
        let folder = tempdir().unwrap();
        let file = folder.path().join("a.json");
        let earlier = include_str!("../fixtures/record-v1.json");
        fs::write(&file, earlier).unwrap();
        // A cap on file size stands in for a full disk.
        let script = r#"trap '' XFSZ; ulimit -f 2; exec "$0" record -o "$1""#;
        let mut shell = Command::new("sh");
        refuses(
            shell.args(["-c", script, env!("CARGO_BIN_EXE_battleship")]).arg(&file),
            "cannot write",
        );
        assert_eq!(fs::read_to_string(&file).unwrap(), earlier);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "no draft is left");
    }
}
