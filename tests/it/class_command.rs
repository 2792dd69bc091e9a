//! `battleship class`, through the binary.

use std::fs;

use serde_json::{Value, json};

use crate::support::{battleship, refuses, succeeds};

#[test]
fn class_reports_on_files_and_names_the_bad_ones() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments| battleship(folder.path(), arguments);
    // Ada's file; then her link, and the codes of Bo and Cy.
    let ada = include_str!("../fixtures/hand-in-v1.json");
    let mail = include_str!("../fixtures/hand-ins-v1.txt");
    fs::write(folder.path().join("a.json"), ada).unwrap();
    fs::write(folder.path().join("mail.txt"), mail).unwrap();
    fs::write(folder.path().join("cut.json"), &ada[..90]).unwrap();

    let printed = succeeds(&mut run("class a.json mail.txt a.json --json"));
    let report: Value = serde_json::from_str(&printed).unwrap();
    let pupils = report["pupils"].as_array().unwrap().iter();
    let figures = pupils.map(|it| json!([it["name"], it["tries"], it["right_first_time"]]));
    assert_eq!(figures.collect::<Value>(), json!([["Ada", 5, 2], ["Bo", 2, 0], ["Cy", 1, 1]]));
    assert_eq!(report["class"]["naming"]["mistakes"]["swapped"], 3);

    let text = succeeds(&mut run("class a.json mail.txt --csv out.csv"));
    assert!(text.contains("x and y swapped (3 times, by 2 pupils)\nNeeds help: Ada\n"), "{text}");
    let csv = fs::read_to_string(folder.path().join("out.csv")).unwrap();
    assert_eq!(succeeds(&mut run("class a.json mail.txt --csv -")), csv);
    assert!(csv.contains("\n\"Ada\",5,2,3,1,2,"), "{csv}");
    for arguments in ["class a.json --hide-names", "class a.json --hide-names --json"] {
        let text = succeeds(&mut run(arguments));
        assert!(text.contains("Pupil ") && !text.contains("Ada") && !text.contains("a.json"));
    }

    let output = run("class cut.json a.json gone.json").output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(errors.contains("cut.json: the file is cut off") && errors.contains("gone.json: "));
    assert!(output.status.code() == Some(1) && output.stdout.starts_with(b"1 hand-in: 2 of 5"));
    refuses(&mut run("class cut.json"), "cut.json");
    refuses(&mut run("class --csv a.json mail.txt"), "not an earlier class table");
}

#[test]
fn class_takes_a_folder_standard_input_and_a_roster_and_writes_its_outputs() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments| battleship(folder.path(), arguments);
    let path = |name| folder.path().join(name);
    fs::create_dir_all(path("work/week-1")).unwrap();
    fs::write(path("work/week-1/bo.json"), include_str!("../fixtures/hand-in-v2.json")).unwrap();
    fs::write(path("work/photo.jpg"), b"\xff\xd8\xff\xe0\0\x10JFIF").unwrap();
    fs::write(path("ada.json"), include_str!("../fixtures/hand-in-v1.json")).unwrap();
    fs::write(path("names.csv"), "Name;Form\nBo Li;7B\nADA;7B\nDi;7B\n").unwrap();

    let outputs = "--markbook m.xlsx --page p.html --save class.json";
    let arguments = format!("class work - --roster names.csv --json {outputs}");
    let mut printed = String::new();
    // The second run replaces the first one's outputs.
    for _ in 0..2 {
        let input = fs::File::open(path("ada.json")).unwrap();
        printed = succeeds(battleship(folder.path(), &arguments).stdin(input));
    }
    let term = |printed: &str| {
        let report: Value = serde_json::from_str(printed).unwrap();
        let people = report["term"].as_array().unwrap().iter();
        people.map(|it| json!([it["name"], it["tasks_done"]])).collect::<Value>()
    };
    assert_eq!(term(&printed), json!([["ADA", 1], ["Bo Li", 1], ["Di", 0]]));
    assert_eq!(term(&succeeds(&mut run("class class.json --json"))), term(&printed));
    succeeds(&mut run("class ada.json --save class.json"));
    assert_eq!(term(&succeeds(&mut run("class class.json --json"))), term(&printed));
    let report: Value = serde_json::from_str(&printed).unwrap();
    let counts = report["files"].as_array().unwrap().iter().map(|file| file["hand_ins"].clone());
    assert_eq!(counts.collect::<Value>(), json!([0, 1, 1]));

    for flag in ["--markbook", "--page", "--save"] {
        refuses(
            &mut battleship(folder.path(), &format!("class ada.json {flag} ada.json")),
            "not an earlier",
        );
    }
    refuses(&mut run("class ada.json --roster p.html"), "cannot read the roster p.html");
    refuses(&mut run("class work/photo.jpg"), "no hand-in");
}
