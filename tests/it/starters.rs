//! The starters that students are given. `.ci/run` installs their languages and runs these.

use std::path::Path;

use serde_json::Value;

use crate::support::{battleship, succeeds};

fn plays_well_and_repeats(command: &str) {
    let simulate = |flags: &str| {
        let line = format!("simulate --bots mine,uniform --seed 1 --json {flags} --program");
        let mut simulate = battleship(Path::new("starters"), &line);
        let printed = succeeds(simulate.arg(format!("mine={command}")));
        serde_json::from_str::<Value>(&printed).unwrap()
    };
    let classic = simulate("--rules classic --games 100");
    assert_eq!(classic["differences"][0]["better"], "mine");
    assert!(classic["bots"][0]["mean"].as_f64().unwrap() < 72.0, "{}", classic["bots"][0]);
    // An oblong board shows up swapped sides, and these rules name a ship on every hit.
    let oblong = "--x -6..6 --y 0..2 --fleet 4,3,1 --games 20";
    assert_eq!(simulate(oblong), simulate(oblong));
}

#[test]
#[ignore = "needs Python 3.10 or later"]
fn the_python_starter_plays() {
    plays_well_and_repeats("python3 starter.py");
}

#[test]
#[ignore = "needs a JDK, 11 or later"]
fn the_java_starter_plays() {
    plays_well_and_repeats("java Starter.java");
}
