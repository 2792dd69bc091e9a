//! Records: what is written comes back, and what is false is refused with its place.

use crate::bots::BotSpec;
use crate::record::{
    Exercise, Game, MAX_FILE_BYTES, MAX_GAMES, Record, RecordError, TextError, Thinking,
    decode_text,
};
use crate::rules::{Cell, Fleet, Heat, HeatKind, Mode, Outcome, Point, Preset, Seed};
use serde_json::{Value, json};

/// `battleship record --rules quick --fleet 3,3,2 --bots markov,tracker --seed 3`, by version 1.
const VERSION_1: &str = include_str!("../../tests/fixtures/record-v1.json");
/// In the study's format: a 4×4 board, its ships out of order, and a blank frame of heat.
const STUDY: &str = include_str!("../../tests/fixtures/study-format.json");

fn read(text: &str) -> Result<Record, RecordError> {
    Record::read(text.as_bytes())
}

/// The text with the value at a JSON pointer replaced.
fn edited(text: &str, pointer: &str, value: Value) -> String {
    let mut document: Value = serde_json::from_str(text).unwrap();
    *document.pointer_mut(pointer).unwrap() = value;
    document.to_string()
}

fn value_at(text: &str, pointer: &str) -> Value {
    serde_json::from_str::<Value>(text).unwrap().pointer(pointer).unwrap().clone()
}

#[track_caller]
fn assert_refused(text: &str, expected: &str) {
    let message = read(text).map(drop).expect_err(expected).to_string();
    assert!(message.contains(expected) && message.len() < 400, "{message}");
}

#[test]
fn a_version_1_file_opens_whole() {
    let record = read(VERSION_1).unwrap();
    assert_eq!((record.rules.lengths(), record.seed), (&[3, 3, 2][..], Some(Seed(3))));
    let games = record.games.iter().map(|game| (&*game.player, game.shots().len()));
    assert_eq!(games.collect::<Vec<_>>(), [("markov", 20), ("tracker", 23)]);
    assert!(record.games.iter().all(Game::is_finished));
    assert_eq!(record.to_json().trim(), VERSION_1.trim());
}

#[test]
fn games_come_back_as_they_were_written() {
    for rules in Preset::ALL.map(Preset::rules) {
        let fleet = Fleet::random(&rules, &mut Seed(1).rng());
        let bots = ["uniform", "markov"].map(|name| name.parse::<BotSpec>().unwrap());
        let mut games = bots.map(|bot| bot.play(&fleet, Seed(2)).unwrap()).to_vec();
        let mut unfinished = Game::new("Zoë \"<b>\"\n", &fleet);
        let wanted = Point { x: 1, y: -2 };
        let given = Point { x: -2, y: 100 };
        unfinished
            .attempts
            .push(crate::tasks::Task::plain(Exercise::Plot, wanted).attempt(given.into()));
        games.push(unfinished);
        let record = Record { rules, seed: Some(Seed(u64::MAX)), games };
        assert_eq!(read(&record.to_json()), Ok(record));
    }
}

#[test]
fn probabilities_are_rounded_but_never_to_certainty() {
    let rules = Preset::Quick.rules();
    let heat = |kind, start: [f64; 5]| Heat { kind, cells: [&start[..], &[0.0; 44]].concat() };
    for kind in [HeatKind::Exact { layouts: u128::MAX }, HeatKind::Estimate { samples: 7 }] {
        let mut game = Game::new("", &Fleet::random(&rules, &mut Seed(1).rng()));
        let fired_from = heat(kind, [0.0, 1e-9, 2.0 / 3.0, 1.0 - 1e-9, 1.0]);
        game.fire(Cell { row: 0, col: 0 }, Thinking { mode: None, heat: Some(fired_from) })
            .unwrap();
        let back = read(&Record { rules, seed: None, games: vec![game] }.to_json()).unwrap();
        let expected = heat(kind, [0.0, 0.00001, 0.66667, 0.99999, 1.0]);
        assert_eq!(back.games[0].thinking()[0].heat, Some(expected));
    }
}

#[test]
fn the_studys_format_is_read_as_recorded() {
    let record = read(STUDY).unwrap();
    assert_eq!(
        record.rules.to_string(),
        "4×4 squares; fleet 3, 2; ships touch only at corners; never named"
    );
    let [first, second] = &record.games[..] else { panic!("two games") };
    assert_eq!((&*first.player, &*second.player), ("Intelligent", "Uniforme"));
    assert_eq!(first.fleet(), second.fleet());
    assert_eq!((first.is_finished(), second.is_finished()), (true, false));
    assert_eq!(first.shots()[2].outcome, Outcome::Sunk);
    let blank = Heat { kind: HeatKind::Score, cells: vec![0.0; 16] };
    assert_eq!(first.thinking()[3], Thinking { mode: Some(Mode::Searching), heat: Some(blank) });
    assert_eq!(read(&record.to_json()), Ok(record));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    for (text, label) in [(VERSION_1, "/games/0/player"), (STUDY, "/games/0/bot")] {
        // A `Value` also puts the keys in another order, with the games before the rules.
        let mut document: Value =
            serde_json::from_str(&edited(text, label, json!("Zoë €"))).unwrap();
        let expected = read(&document.to_string()).unwrap();
        document["extra"] = json!({"games": [[["]"]]], "quote": "\\\""});
        document["games"][0]["shots"][0]["extra"] = json!(null);
        let pretty = format!("{document:#}\n").replace('\n', "\r\n");
        let marked = format!("\u{feff}{pretty}");
        let utf16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let files: [Vec<u8>; 5] = [
            pretty.clone().into(),
            marked.clone().into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            pretty.chars().map(|c| if c == '€' { 0x80 } else { c as u8 }).collect(),
        ];
        for (n, file) in files.iter().enumerate() {
            assert_eq!(Record::read(file).as_ref(), Ok(&expected), "encoding {n}");
        }
    }
}

#[test]
fn names_keep_equal_ships_apart_in_any_order() {
    let Value::Array(mut ships) = value_at(VERSION_1, "/games/0/fleet") else { panic!("a list") };
    ships.reverse();
    assert_eq!(read(&edited(VERSION_1, "/games/0/fleet", ships.into())), read(VERSION_1));
}

#[test]
fn playback_does_not_depend_on_the_seed() {
    let games = read(VERSION_1).unwrap().games;
    for (seed, kept) in [(json!("9"), Some(Seed(9))), (json!(9), Some(Seed(9))), (json!([]), None)]
    {
        let record = read(&edited(VERSION_1, "/seed", seed)).unwrap();
        assert_eq!((&record.games, record.seed), (&games, kept));
    }
}

#[test]
fn a_false_record_is_refused_with_the_place_and_the_cause() {
    let first_shot = value_at(VERSION_1, "/games/1/shots/0");
    let first_ship = value_at(VERSION_1, "/games/1/fleet/0");
    let mut one_more = value_at(VERSION_1, "/games/0/shots");
    one_more.as_array_mut().unwrap().push(first_shot.clone());
    let chances = json!({"kind": "estimate", "samples": 5, "cells": vec![1.5; 49]});
    let cases = [
        ("/version", json!(2), "format version 2, which is newer"),
        ("/format", json!("chess"), "not a Battleship record"),
        ("/rules/x", json!("-30..30"), "\"rules\": a side of the board must be 1 to 21"),
        ("/rules", json!(null), "\"rules\": it is missing"),
        ("/games", json!([]), "no games"),
        ("/games", json!(7), "\"games\": invalid type: integer `7`, expected a list"),
        ("/games/1", json!(null), "game 2: invalid type: null, expected an object"),
        ("/games/1/fleet/1", first_ship, "game 2: the fleet is illegal: the Cruiser overlaps"),
        ("/games/0/fleet/2/row", json!(-1), "game 1: the fleet is illegal: the Destroyer hangs"),
        ("/games/0/fleet/2/length", json!(4), "game 1: the fleet has ships of lengths [3, 3, 4]"),
        ("/games/1/shots/4", first_shot, "has already been fired at"),
        ("/games/1/shots/4/row", json!(7), "game 2, shot 5: row 7, column"),
        ("/games/1/shots/0/result", json!("sunk"), "game 2, shot 1: the result at"),
        ("/games/1/shots/2/result", json!("boom"), "game 2, shot 3: \"result\": unknown word"),
        ("/games/1/shots/2/col", json!("x".repeat(9999)), "expected a whole number"),
        ("/games/1/fleet/2/row", json!(0.5), "game 2: \"fleet\": item 3: \"row\": invalid type"),
        ("/games/0/shots", one_more, "the game is over"),
        ("/games/0/shots/1/heat/cells", json!([1, 2]), "game 1, shot 2: the heat has 2 values"),
        ("/games/0/shots/1/heat/cells/0", json!(-1), "shot 2: the heat at (−3,3) is -1.0"),
        ("/games/0/shots/1/heat/kind", json!("exact"), "shot 2: exact heat needs"),
        ("/games/0/shots/1/heat", chances, "is 1.5, which is not a probability"),
    ];
    for (pointer, value, expected) in cases {
        assert_refused(&edited(VERSION_1, pointer, value), expected);
    }
    assert_refused(r#"{"format":"battleship-record","version":3,"games":{"a":1}}"#, "version 3");
}

#[test]
fn a_false_recording_of_the_study_is_refused_too() {
    let cases = [
        ("/board", json!(1_000_000_000), "\"board\": a side of the board must be 1 to 21"),
        ("/fleet", json!(vec![1; 13]), "\"fleet\": more than the limit of 12 items"),
        ("/fleet", json!([4, 4, 4]), "cannot fit"),
        (
            "/games/1/fleet/1",
            json!({"r": 1, "c": 2, "len": 2, "v": true}),
            "game 2: the fleet is illegal: the Cruiser touches",
        ),
        (
            "/games/0/shots/0/res",
            json!(1),
            "game 1, shot 1: the result at D1 is recorded as \"hit\"",
        ),
        ("/games/0/shots/0/res", json!(0), "game 1, shot 1: the result \"res\" should be"),
        ("/games/0/shots/2/res", json!(4), "game 1, shot 3: the result says that the game is over"),
        ("/games/0/shots/5/res", json!(2), "game 1, shot 6: the last ship sinks"),
        ("/games/0/shots/1/t", json!(2), "game 1, shot 2: \"t\" should be 0 or 1"),
        ("/games/0/shots_to_sink", json!(5), "game 1: \"shots_to_sink\" is 5"),
        ("/games/0/heat/4", json!(vec![0; 15]), "game 1, shot 5: the heat has 15 values"),
        ("/games/0/heat", json!([vec![0; 16]]), "game 1: the heat needs one frame for each shot"),
    ];
    for (pointer, value, expected) in cases {
        assert_refused(&edited(STUDY, pointer, value), expected);
    }
}

#[test]
fn a_file_cut_off_anywhere_says_so() {
    for end in 1..STUDY.trim_end().len() {
        assert_refused(&STUDY[..end], "cut off");
    }
    for bytes in [&"{\"é".as_bytes()[..3], b"\xff\xfe{\0\""] {
        assert!(Record::read(bytes).unwrap_err().to_string().contains("cut off"));
    }
}

#[test]
fn a_name_survives_the_code_page_that_a_spreadsheet_saves() {
    let western = [
        "Écho",
        "Zoë",
        "José",
        "Müller",
        "Søren",
        "Åsa",
        "Çelik",
        "Nuñez",
        "João",
        "Weiß",
        "Œil",
        "Niccolò",
        "Anaïs",
        "Þór",
        "O’Neil",
        "À",
        "élève 3",
        "5 €",
        "Hélène",
        "Jürgen Ærø",
    ];
    for name in western {
        let text = format!("bot;trials;mean_moves;std_error\r\n{name};100;54,77;1,2\r\n");
        let (saved, ..) = encoding_rs::WINDOWS_1252.encode(&text);
        assert_eq!(decode_text(&saved).as_deref(), Ok(&*text));
        assert_eq!(decode_text(text.as_bytes()).as_deref(), Ok(&*text));
    }
}

#[test]
fn another_kind_of_file_is_refused() {
    let cases: [(&[u8], &str); 9] = [
        (b" \n", "the file is empty"),
        (b"bot,mean\nMarkov,54\n", "not a JSON object"),
        (b"{\"name\":\"left-pad\",\"version\":\"1.3.0\"}", "not a Battleship record"),
        (b"{\n\"board\": 10,,", "damaged at line 2, column 13"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a Battleship record"),
        (b"PK\x03\x04\0", "not a Battleship record"),
        (&[0; 100], "not a Battleship record"),
        (b"\xff\xfe\0\0{\0\0\0", "not a Battleship record"),
        (b"\xff\xfe{\0\0\xd8}\0", "its text is damaged"),
    ];
    for (bytes, expected) in cases {
        let message = Record::read(bytes).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_file_past_a_limit_is_refused() {
    assert_eq!(Record::read(&vec![b' '; MAX_FILE_BYTES + 1]), Err(TextError::TooLarge.into()));
    assert_refused(&format!("{{\"extra\":{}", "[".repeat(1_000_000)), "nested more than 128 deep");
    let endless = edited(STUDY, "/games/0/heat/2", json!(vec![0; 10_000]));
    assert_refused(&endless, "game 1: \"heat\": item 3: more than the limit of 441 items");
    let game = r#"{"bot":"","fleet":[{"r":0,"c":0,"len":1,"v":false}],"shots":[]}"#;
    let games =
        |count| format!(r#"{{"board":1,"fleet":[1],"games":[{}]}}"#, vec![game; count].join(","));
    assert_eq!(read(&games(MAX_GAMES)).map(|record| record.games.len()), Ok(MAX_GAMES));
    assert_eq!(read(&games(MAX_GAMES + 1)).err(), Some(RecordError::TooManyGames));
}
