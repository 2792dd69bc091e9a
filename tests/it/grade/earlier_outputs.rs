//! What a second run of `grade` does with the first run's files.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use super::{class, feedback, grade, names, sweeper};
use crate::support::{battleship, succeeds};

#[test]
#[ignore = "needs Python 3"]
fn second_run_moves_the_ranking_and_all_feedback_aside() {
    let program = sweeper("");
    let directory = class(&[("a/Ada.py", &program), ("a/Bo.py", &program), ("b/Bo.py", &program)]);
    let root = directory.path();
    let read = |path: &str| fs::read(root.join(path)).unwrap();
    grade(root, "class/a");
    for student in ["Ada", "Bo"] {
        let edited = format!("\u{feff}Well done.\r\n{}", feedback(root, student));
        fs::write(root.join(format!("feedback/{student}.txt")), edited).unwrap();
    }
    fs::write(root.join("feedback/notes.txt"), "the teacher's notes").unwrap();
    fs::set_permissions(root.join("ranking.xlsx"), PermissionsExt::from_mode(0o600)).unwrap();
    let file_names = ["Ada.txt", "Ada.json", "Bo.txt", "Bo.json"];
    let first_feedback = file_names.map(|name| read(&format!("feedback/{name}")));
    let first_ranking = read("ranking.xlsx");

    grade(root, "class/b");
    assert_eq!(read("earlier-1/ranking.xlsx"), first_ranking);
    let mode = fs::metadata(root.join("earlier-1/ranking.xlsx")).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o600);
    assert_eq!(file_names.map(|name| read(&format!("feedback/earlier-1/{name}"))), first_feedback);
    let children = fs::read_dir(root.join("feedback")).unwrap();
    let mut remaining: Vec<_> = children.map(|child| child.unwrap().file_name()).collect();
    remaining.sort();
    assert_eq!(remaining, ["Bo.json", "Bo.txt", "earlier-1", "notes.txt"]);

    let second_ranking = read("ranking.xlsx");
    succeeds(&mut battleship(root, "simulate --games 2 --ranking ranking.xlsx"));
    assert_eq!(read("earlier-2/ranking.xlsx"), second_ranking);
}

#[test]
#[ignore = "needs Python 3"]
fn outputs_inside_the_download_are_not_students() {
    let directory = class(&[("Ada.py", sweeper(""))]);
    for _ in 0..3 {
        let report = grade(&directory.path().join("class"), ".");
        assert_eq!((names(&report["ranking"]), names(&report["failures"])), (vec!["Ada"], vec![]));
    }
}

#[test]
fn saving_needs_no_open_descriptor_for_each_student() {
    let paths: Vec<_> = (0..60).map(|number| format!("{number}/essay.pdf")).collect();
    let directory = class(&paths.iter().map(|path| (&**path, "")).collect::<Vec<_>>());
    let script = r#"ulimit -n 40; exec "$0" grade class --games 2 --unconfined"#;
    let mut shell = Command::new("sh");
    shell.current_dir(directory.path()).args(["-c", script, env!("CARGO_BIN_EXE_battleship")]);
    let output = shell.output().unwrap();
    assert!(directory.path().join("feedback/59.txt").exists(), "{output:?}");
}
