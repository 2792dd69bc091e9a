//! The ranking and the feedback.

use std::fs;
use std::io::Read;

use battleship::record::Record;
use serde_json::json;

use super::{class, feedback, grade, names, sweeper};
use crate::support::{battleship, refuses};

const STARTER: &str = include_str!("../../../starters/starter.py");

#[test]
#[ignore = "needs Python 3.10 or later"]
fn students_are_ranked_among_students_and_told_all_but_the_seed() {
    let folder = class(&[
        ("007.py", STARTER.into()),
        ("=Zoë.py", sweeper("import sys; print('my own words', file=sys.stderr)")),
        ("Dice.py", sweeper("from random import shuffle as arrange")),
        ("Repeats.py", sweeper("def arrange(cells): cells[2] = cells[0]")),
    ]);
    let here = folder.path();
    let report = grade(here, "class");
    let seed = report["seed"].as_str().unwrap();
    assert_eq!(names(&report["ranking"]), ["007", "=Zoë", "Dice"]);
    assert_eq!(report["ranking"][0]["rank"], 1);
    assert_eq!(names(&report["built_in"]), ["hunter", "markov", "uniform"]);
    assert_eq!(report["not_repeatable"], json!(["Dice"]));
    assert!(feedback(here, "Dice").contains("did not repeat"));
    assert!(feedback(here, "=Zoë").ends_with("Its error output:\nmy own words\n"));
    assert!(feedback(here, "Repeats").contains("game 1, shot 3: it repeated its shot"));
    for file in fs::read_dir(here.join("feedback")).unwrap() {
        assert!(!fs::read_to_string(file.unwrap().path()).unwrap().contains(seed));
    }
    let shots = |name| {
        Record::open(here.join(format!("feedback/{name}.json"))).unwrap().games[0].shots().len()
    };
    assert_eq!(shots("Repeats"), 2);
    assert!(feedback(here, "007").contains(&format!(" to {}, with a median", shots("007"))));

    let mut workbook =
        zip::ZipArchive::new(fs::File::open(here.join("ranking.xlsx")).unwrap()).unwrap();
    let mut texts = String::new();
    workbook.by_name("xl/sharedStrings.xml").unwrap().read_to_string(&mut texts).unwrap();
    for text in ["007", "=Zoë", "Repeats", "markov (built in)"] {
        assert!(texts.contains(&format!("<t>{text}</t>")), "{texts}");
    }

    assert_ne!(grade(here, "class")["seed"], seed);
    let first = feedback(here, "007");
    let again = grade(here, &format!("class --seed {seed} --threads 1 --ranking grades.csv"));
    assert_eq!(again["built_in"], report["built_in"]);
    assert_ne!(feedback(here, "007"), first);
    let csv = fs::read_to_string(here.join("grades.csv")).unwrap();
    assert!(csv.starts_with("\u{feff}bot,rank,") && csv.contains("\n'=Zoë,"), "{csv}");
    assert!(csv.contains("\nmarkov (built in),,,,12,"), "{csv}");
    fs::write(here.join("feedback/Dice.txt"), "the teacher's own notes").unwrap();
    refuses(&mut battleship(here, "grade class"), "not an earlier feedback file");
}

#[test]
#[ignore = "needs Python 3"]
fn a_program_that_is_slow_at_every_shot_runs_out_of_time_early() {
    let slow = "import time\nshow = print\ndef print(*a, **k): time.sleep(0.1); show(*a, **k)";
    let folder = class(&[("Slow.py", sweeper(slow))]);
    let report = grade(folder.path(), "class --total-seconds 0.5 --game-seconds 0.25");
    assert_eq!(report["failures"][0]["game"], 1);
    let cause = "it used up its time, which is 0.5 seconds plus 0.25 for each game begun";
    assert_eq!(report["failures"][0]["cause"], cause);
}
