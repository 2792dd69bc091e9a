//! What a learning platform's download may hold.

use std::fs;

use super::{class, feedback, grade, names, sweeper, zipped};
use crate::support::{battleship, refuses};

const STARTER: &str = include_str!("../../../starters/Starter.java");

#[test]
#[ignore = "needs Python 3"]
fn every_student_gets_a_row_from_a_folder_or_a_zip_file() {
    let plain = sweeper("").into_bytes();
    let with_data = sweeper("import helper; assert open('weights.txt').read() == helper.WORD");
    let own_folder = [("main.py", &*with_data), ("helper.py", "WORD = 'w'"), ("weights.txt", "w")];
    let long = "Featherstonehaugh, Alexandria Wilhelmina Montgomery-Smythe";
    let in_long = format!("{long}/bot.zip");
    let files = [
        ("O'Brien.py", plain.clone()),
        ("Vale, Jo.py", plain.clone()),
        ("hunter.py", plain.clone()),
        ("-c.py", plain.clone()),
        ("Zoe\u{308}.PY", plain.clone()),
        ("random.py", sweeper("import random; random.Random(1)").into()),
        ("jo.py", plain.clone()),
        ("jo/work/bot.py", plain.clone()),
        (&in_long, zipped(&own_folder)),
        ("Kim.zip", zipped(&own_folder)),
        ("Cut.zip", zipped(&own_folder)[..50].to_vec()),
        ("Essay/essay.pdf", Vec::new()),
        ("index.html", Vec::new()),
        ("last week/Kim.txt", b"Battleship feedback for Kim".into()),
        ("last week/jo.txt", b"Battleship feedback for jo".into()),
        ("__MACOSX/._jo.py", Vec::new()),
    ];
    let folder = class(&files);
    let paths = files.each_ref().map(|(path, _)| format!("class\\{path}"));
    let wrapped: Vec<_> =
        paths.iter().zip(&files).map(|(path, (_, bytes))| (&**path, bytes)).collect();
    fs::write(folder.path().join("flat.zip"), zipped(&files)).unwrap();
    fs::write(folder.path().join("wrapped.zip"), zipped(&wrapped)).unwrap();

    let report = grade(folder.path(), "class --seed 5");
    let ranked =
        ["-c", long, "Kim", "O'Brien", "Vale, Jo", "Zoë", "hunter", "jo", "jo.py", "random"];
    assert_eq!(names(&report["ranking"]), ranked, "{}", report["failures"]);
    assert_eq!(names(&report["failures"]), ["Cut", "Essay"]);
    assert!(report["notes"][0].as_str().unwrap().starts_with("index.html is left out"));
    assert!(feedback(folder.path(), "Essay").contains("it has no .py or .java file"));
    assert_eq!(grade(folder.path(), "flat.zip --seed 5"), report);
    assert_eq!(grade(folder.path(), "wrapped.zip --seed 5"), report);
    let at_home = grade(folder.path(), "--single class/Kim.zip --seed 5");
    assert_eq!(at_home["ranking"][0]["mean"], report["ranking"][0]["mean"]);
}

#[test]
#[ignore = "needs a JDK, 11 or later"]
fn java_is_compiled_whatever_its_files_are_called() {
    let main = "package cs; public class Main { public static void main(String[] a) throws Exception \
        { java.nio.file.Files.readString(java.nio.file.Path.of(\"w.txt\")); Starter.main(a); } }";
    let folder = class(&[
        ("O'Brien.java", format!("\u{feff}{STARTER}")),
        ("Two/src/cs/Main (1).java", main.into()),
        ("Two/src/cs/Starter.java", format!("package cs; {STARTER}")),
        ("Two/w.txt", String::new()),
        ("Typo.java", STARTER.replace("return last;", "return lost;")),
    ]);
    let report = grade(folder.path(), "class");
    assert_eq!(names(&report["ranking"]), ["O'Brien", "Two"], "{}", feedback(folder.path(), "Two"));
    let text = feedback(folder.path(), "Typo");
    assert!(
        text.contains("does not compile") && text.contains("\nStarter.java:36: error"),
        "{text}"
    );
}

#[test]
fn a_download_with_nothing_to_grade_is_refused_before_anything_is_written() {
    let folder =
        class(&[("notes.txt", b"words".to_vec()), ("out.bin", zipped(&[("../a.py", "")]))]);
    let cases = [
        ("grade class", "holds no .py or .java file"),
        ("grade class/notes.txt", "not a folder, a .py or .java file, or a whole ZIP file"),
        ("grade class/out.bin", "holds no .py or .java file"),
        ("grade absent", "cannot grade absent"),
        ("grade class --games 100001", "not in 1..=100000"),
        ("grade class --shot-seconds NaN", "a number of seconds"),
    ];
    for (line, cause) in cases {
        refuses(&mut battleship(folder.path(), line), cause);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
