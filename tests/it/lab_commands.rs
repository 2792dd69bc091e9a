//! `simulate`, `tournament` and `results`, run as a user runs them.

use battleship::bots::Placer;
use battleship::record::Record;
use battleship::rules::{Preset, Seed};
use serde_json::{Value, json};

use crate::support::{battleship, refuses, succeeds};

#[test]
fn json_and_files_are_the_same_bytes_at_any_thread_count() {
    let folder = tempfile::tempdir().unwrap();
    let output = |command: &str, threads: u8| {
        let flags =
            format!("--rules quick --games 777 --json --threads {threads} --out a/{threads}");
        let printed = succeeds(&mut battleship(folder.path(), &format!("{command} {flags}")));
        let names = ["performance_summary", "tournament_summary", "tournament_pairwise"];
        let file = |name| std::fs::read(folder.path().join(format!("a/{threads}/{name}.csv")));
        (printed, names.map(|name| file(name).unwrap()))
    };
    for command in ["simulate", "tournament"] {
        assert_eq!(output(command, 1), output(command, 5));
    }
}

#[test]
fn a_game_of_one_cell_gives_the_obvious_numbers() {
    let folder = tempfile::tempdir().unwrap();
    let json = |command: &str| -> Value {
        let line = format!("{command} --size 1x1 --fleet 1 --bots hunter,markov --games 10 --json");
        serde_json::from_str(&succeeds(&mut battleship(folder.path(), &line))).unwrap()
    };
    let markov = &json("simulate --timing")["bots"][1];
    let fields = ["bot", "games", "mean", "std_error", "median", "self_play_mean"];
    assert_eq!(json!(fields.map(|key| &markov[key])), json!(["markov", 10, 1.0, 0.0, 1.0, 1.0]));
    assert!(markov["seconds_per_shot"].as_f64().unwrap() > 0.0);
    let fair = json("tournament");
    assert_eq!(
        json!([fair["bots"], fair["wins"]]),
        json!([["hunter", "markov"], [[0, 5], [5, 0]]])
    );
    assert_eq!(json("tournament --first-move listed")["wins"], json!([[0, 10], [0, 0]]));
}

#[test]
fn saved_results_are_shown_as_the_tournament_showed_them() {
    let folder = tempfile::tempdir().unwrap();
    let live =
        succeeds(&mut battleship(folder.path(), "tournament --rules quick --games 60 --out ."));
    let saved = succeeds(&mut battleship(
        folder.path(),
        "results tournament_summary.csv tournament_pairwise.csv",
    ));
    let tables = saved.strip_prefix("Experiment: quick rules, seed 1, 60 games\n").unwrap();
    assert!(live.contains(tables), "{live}");
    let table = succeeds(&mut battleship(folder.path(), "simulate --rules quick --games 60"));
    assert!(table.contains("self-play winner") && table.contains("Markov is better than Uniform"));
}

#[test]
fn a_bot_with_no_wins_still_has_an_interval() {
    let folder = tempfile::tempdir().unwrap();
    let line = "tournament --rules classic --games 100 --seed 4";
    let text = succeeds(&mut battleship(folder.path(), line));
    let row = text.lines().find(|line| line.starts_with("uniform")).unwrap();
    let words: Vec<_> = row.split_whitespace().collect();
    assert_eq!(words, ["uniform", "200", "0", "0.0", "0.0", "to", "4.6", "3"]);
}

#[test]
fn the_output_says_when_a_bot_ignores_the_contact_rule() {
    let folder = tempfile::tempdir().unwrap();
    let says = |line: String| {
        let output = battleship(folder.path(), &line).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8([output.stdout, output.stderr].concat())
            .unwrap()
            .contains("ignores the rule")
    };
    let commands = [
        "simulate --games 2 --bots",
        "simulate --games 2 --json --bots",
        "tournament --games 2 --bots hunter --bots",
        "tournament --games 2 --json --bots hunter --bots",
        "record -o a.json --bots",
        "odds --model",
        "odds --json --model",
    ];
    for command in commands {
        assert!(says(format!("{command} markov --rules study")), "{command}");
        assert!(!says(format!("{command} markov:contact --rules study")), "{command}");
    }
}

#[test]
fn every_command_deals_the_placers_fleets_and_says_that_the_odds_do_not_hold() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: String| succeeds(&mut battleship(folder.path(), &line));
    for &placer in Placer::ALL {
        let flags = format!("--rules quick --seed 5 --bots markov,hunter --placer {placer}");
        run(format!("record {flags} --fleets 4 --no-heat -o a.json"));
        let games = Record::open(folder.path().join("a.json")).unwrap().games;
        let rows = run(format!("simulate {flags} --games 4 --per-game -"));
        assert_eq!((games.len(), rows.lines().count()), (8, 5));
        for ((pair, row), game) in games.chunks(2).zip(rows.lines().skip(1)).zip(0..) {
            assert_eq!(*pair[0].fleet(), placer.deal(&Preset::Quick.rules(), Seed(5).fleet(game)));
            let (markov, hunter) = (pair[0].shots().len(), pair[1].shots().len());
            assert!(row.starts_with(&format!("{},{markov},{hunter},", game + 1)), "{row}");
        }
        let lines = [
            (format!("simulate {flags} --games 4 --json"), "assume uniformly random"),
            (format!("tournament {flags} --games 4 --out ."), "assume uniformly random"),
            ("results tournament_summary.csv".into(), "4 games, hiding fleets"),
            ("odds a.json --after 3".into(), "hidden on purpose"),
        ];
        for (line, words) in lines {
            assert_eq!(run(line.clone()).contains(words), placer == Placer::Hiding, "{line}");
        }
    }
}

#[test]
fn simulate_writes_a_row_for_each_game() {
    let folder = tempfile::tempdir().unwrap();
    let run = |flags: &str| {
        let line =
            format!("simulate --rules quick --bots hunter,markov --games 999 --json {flags}");
        succeeds(&mut battleship(folder.path(), &line))
    };
    let printed = run("--per-game games.csv --threads 3");
    assert_eq!(printed, run(""));
    let file = std::fs::read_to_string(folder.path().join("games.csv")).unwrap();
    assert_eq!(file, run("--per-game - --threads 1"));
    let shots = file.lines().skip(1).map(|row| row.split(',').nth(2).unwrap().parse::<f64>());
    let mean = shots.map(Result::unwrap).sum::<f64>() / 999.0;
    assert_eq!(serde_json::from_str::<Value>(&printed).unwrap()["bots"][1]["mean"], mean);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("notes"), "hello").unwrap();
    let cases = [
        ("simulate --games 0", "--games"),
        ("simulate --threads -1", "--threads"),
        ("simulate --bots markov,nobody", "no bot called \"nobody\""),
        ("simulate --rules study --bots tracker", "--name-ships on-hit"),
        ("simulate --games 1000000000 --out notes", "cannot write notes: it is a file, not a"),
        ("simulate --games 1000000 --bots exact --per-game no/a.csv", "cannot write no/a.csv"),
        ("simulate --games 1000001 --per-game a.csv", "at most 1,000,000 games"),
        ("simulate --placer corners", "uniform or hiding"),
        ("tournament --bots markov", "at least two bots"),
        ("tournament --first-move random", "alternate, listed"),
        ("results notes", "cannot read notes: this is not a table of results"),
        ("results missing.csv", "cannot read missing.csv"),
    ];
    for (line, cause) in cases {
        refuses(&mut battleship(folder.path(), line), cause);
    }
}
