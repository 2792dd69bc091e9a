//! The `odds` command, through the real binary.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{battleship, refuses, succeeds};

const RECORD: &str = "tests/fixtures/study-format.json";

fn odds(arguments: &str) -> Command {
    battleship(Path::new("."), &format!("odds {arguments}"))
}

fn report(arguments: &str) -> Value {
    serde_json::from_str(&succeeds(odds(arguments).arg("--json"))).unwrap()
}

#[test]
fn a_paper_game_gets_its_exact_map() {
    // The Destroyer lies on A1 and B1, and the Cruiser starts on C1, D1 or E1.
    let report = report(
        "--rules classic --size 8x1 --fleet 3,2 --shot H1=miss --shot a1=hit --shot B1=sunk:destroyer",
    );
    assert_eq!((&report["exact"], &report["layouts"]), (&json!(true), &json!("3")));
    assert_eq!(report["cells"], json!([[1., 1., 1. / 3., 2. / 3., 1., 2. / 3., 1. / 3., 0.]]));
    let last = json!({"row": 0, "col": 1, "result": "sunk", "ship": "Destroyer"});
    assert_eq!(report["shots"][2], last);
}

#[test]
fn the_default_output_is_a_labelled_board() {
    let text = succeeds(&mut odds("--x -2..1 --y -4..-4 --fleet 3 --shot (0,-4)=hit:Cruiser"));
    let lines: Vec<_> = text.lines().skip(1).collect();
    let expected = [
        "exact after 1 shot: chances in %; 2 layouts fit",
        "",
        "   y\\x    -2    -1     0     1",
        "    -4  50.0 100.0     X  50.0",
        "",
        "X hit, · miss; highest: 100.0 at (−1,−4)",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn each_model_says_what_its_numbers_are() {
    let markov = report("--rules study --model markov");
    assert_eq!(markov["cells"][0], json!([19, 9, 34, 12, 38, 12, 37, 11, 28, 6]));
    assert_eq!(markov.get("exact"), None);
    let sampled = report("--rules quick --model montecarlo:samples=50");
    assert_eq!((&sampled["exact"], &sampled["samples"]), (&json!(false), &json!(50)));
    assert_eq!(report("--size 21x21 --fleet 5,4,4,3,3,2,2")["exact"], false);
}

#[test]
fn an_estimate_gives_its_errors_and_the_number_of_layouts() {
    let arguments = "--rules classic --contact none --fleet 5,4,4,3,3,3,2,2,2,2";
    let report = report(arguments);
    let number = |key: &str| report[key].as_str().unwrap().parse::<u128>().unwrap();
    let (layouts, error) = (number("layouts"), number("layouts_std_error"));
    assert!(layouts.abs_diff(26_509_655_816_984 * 288) < 3 * error && error < layouts / 100);
    assert!(report["exact"] == false && report["std_error"].as_f64().unwrap() < 0.0025);
    let text = succeeds(&mut odds(arguments));
    assert!(text.contains("at most 0.22 points\nAbout 7,"), "{text}");
}

#[test]
fn a_record_gives_the_position_after_any_shot() {
    let shots =
        |arguments| report(&format!("{RECORD} {arguments}"))["shots"].as_array().unwrap().len();
    assert_eq!((shots("--after 0"), shots("--after 2"), shots("--game 2")), (0, 2, 1));
    assert_eq!(report(RECORD)["layouts"], "1");
    assert!(report(&format!("{RECORD} --model markov"))["cells"].is_array());
}

#[test]
fn bad_positions_are_refused_with_the_cause() {
    for (arguments, cause) in [
        ("--rules classic --shot B7", "=miss, =hit or =sunk"),
        ("--rules classic --shot B7=splash", "=miss, =hit or =sunk"),
        ("--rules classic --shot Z9=miss", "--shot Z9=miss"),
        ("--rules classic --shot B7=miss --shot B7=hit", "already been fired at"),
        ("--rules classic --shot B7=sunk:Yacht", "choose from Carrier"),
        ("--rules classic --shot B7=miss:Carrier", "the miss at B7 cannot name a ship"),
        ("--rules classic --shot B7=hit:Carrier", "only when it sinks"),
        ("--rules classic --shot B7=hit --shot B8=sunk", "the sinking at B8 names no ship"),
        ("--rules study --shot B7=hit --shot B8=sunk:Destroyer", "never name one"),
        ("--shot (3,-4)=hit", "on every hit"),
        ("--rules classic --shot B8=sunk:Destroyer --shot B7=hit", "no layout"),
        ("--rules classic --shot B8=sunk:Destroyer --model markov", "no layout"),
        ("--rules study --shot A1=hit --shot A2=hit --shot B2=hit", "no layout"),
        ("--model uniform", "uniform has no map"),
        ("--game 2", "needs a FILE"),
        (&format!("{RECORD} --game 0"), "there is no game 0"),
        (&format!("{RECORD} --game 3"), "there is no game 3"),
        (&format!("{RECORD} --after 99"), "past the end"),
        (&format!("{RECORD} --rules classic"), "cannot be used with"),
    ] {
        refuses(&mut odds(arguments), cause);
    }
}

#[test]
fn no_chance_is_given_to_a_cell_that_the_contact_rule_closes() {
    let shots = "--shot C3=hit --shot C4=hit --shot C5=sunk:Cruiser";
    // B2 touches the wreck at a corner, and B3 along its side.
    for (contact, model, row) in
        [("none", "montecarlo", 1), ("none", "markov", 1), ("corners", "montecarlo", 2)]
    {
        let line =
            format!("odds --rules classic --contact {contact} {shots} --model {model} --json");
        let printed = succeeds(&mut battleship(std::path::Path::new("."), &line));
        let report: serde_json::Value = serde_json::from_str(&printed).unwrap();
        assert_eq!(report["cells"][row][1].as_f64(), Some(0.0), "{line}");
        assert_eq!(report["notes"], serde_json::json!([]), "{line}");
    }
}
