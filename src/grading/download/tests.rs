use std::io::{Cursor, Write};

use super::inventory::FileStatus::*;
use super::*;

const BOT: &str = "import sys; sys.stdin";

fn create_zip(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        archive.start_file(*path, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(contents.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn open_zip(
    files: &[(&str, impl AsRef<[u8]>)],
    layout: Option<Layout>,
) -> Result<Download, DownloadError> {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("download.zip");
    fs::write(&path, create_zip(files)).unwrap();
    Download::open(&path, layout, Path::new("absent"))
}

fn open_directory(files: &[(&str, impl AsRef<[u8]>)]) -> Result<Download, DownloadError> {
    let directory = tempfile::tempdir().unwrap();
    for (path, contents) in files {
        let path = directory.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    Download::open(directory.path(), None, &directory.path().join("feedback"))
}

/// Each student as `name: files`, or `name: error`.
fn describe_submissions(download: &Download) -> Vec<String> {
    let describe = |Submission { name, files }: &Submission| match files {
        Ok(files) => {
            let paths: Vec<_> = files.iter().map(|(path, _)| path.to_string_lossy()).collect();
            format!("{name}: {}", paths.join(" ").replace('\\', "/"))
        }
        Err(error) => format!("{name}: {error}"),
    };
    download.submissions.iter().map(describe).collect()
}

/// Checks the download as a ZIP file and as a directory, each also inside one more directory.
/// Every file has the expected status beside it.
#[track_caller]
fn assert_download(layout: Layout, files: &[(&str, &str, FileStatus)], expected: &[&str]) {
    for prefix in ["", "Week 3/"] {
        let paths: Vec<_> = files.iter().map(|(path, ..)| format!("{prefix}{path}")).collect();
        let contents: Vec<_> =
            paths.iter().zip(files).map(|(path, file)| (&**path, file.1)).collect();
        for download in [open_zip(&contents, None), open_directory(&contents)] {
            let download = download.unwrap();
            assert_eq!(download.layout, layout);
            assert_eq!(describe_submissions(&download), expected);
            assert_eq!(download.inventory.len(), files.len());
            for (path, (.., status)) in paths.iter().zip(files) {
                let report = download.inventory.iter().find(|report| path.ends_with(&report.path));
                assert_eq!(report.unwrap().status, *status, "{path}");
            }
        }
    }
}

#[test]
fn moodle_plugins_of_one_student_are_one_submission() {
    let files = [
        ("Ada King_11_assignsubmission_file/bot.py", BOT, Submitted),
        ("Ada King_11_assignsubmission_onlinetext/onlinetext.html", "", OnlineText),
        ("Ada King_12_assignsubmission_file_/src/Bot.java", "", Submitted),
        ("Bo Li_13_assignsubmission_onlinetext/onlinetext.html", "", OnlineText),
        ("Cy_14_assignsubmission_file_main.py", BOT, Submitted),
        ("Cy_14_assignsubmission_file_my_plan.py", "", Submitted),
        ("reference.py", BOT, Submitted),
        ("grades.csv", "", Unassigned),
        (".DS_Store", "", Ignored),
    ];
    let expected = [
        "Ada King (11): bot.py",
        "Ada King (12): Bot.java",
        "Bo Li: ",
        "Cy: main.py my_plan.py",
        "reference: reference.py",
    ];
    assert_download(Layout::Moodle, &files, &expected);
}

#[test]
fn canvas_files_are_grouped_by_user_and_get_their_original_names() {
    let files = [
        ("kingada_21_901_main-1.py", "import plan; open('map-2.txt')", Submitted),
        ("kingada_21_902_plan-1.py", "", Submitted),
        ("kingada_21_903_map-2.txt", "", Submitted),
        ("li_bo_LATE_22_904_bot_1_2.py", BOT, Submitted),
        ("dunncy_23_text.html", "", OnlineText),
        ("foxdi_24_905_report.pdf", "", Submitted),
    ];
    let expected = [
        "dunncy: ",
        "foxdi: report.pdf",
        "kingada: main.py map-2.txt plan.py",
        "li_bo: bot_1_2.py",
    ];
    assert_download(Layout::Canvas, &files, &expected);
}

#[test]
fn canvas_names_among_other_names_need_the_layout_flag() {
    let files = [("kingada_21_901_main.py", BOT), ("kingada_21_902_plan.py", ""), ("bo.py", BOT)];
    let error = open_zip(&files, None).err().unwrap().to_string();
    assert!(error.contains("but bo.py is not: add --layout canvas"), "{error}");
    let count_students = |layout| open_zip(&files, Some(layout)).map(|it| it.submissions.len());
    assert_eq!(count_students(Layout::Canvas).unwrap(), 2);
    assert_eq!(count_students(Layout::Plain).unwrap(), 3);
    assert!(count_students(Layout::Moodle).unwrap_err().to_string().ends_with("--layout moodle"));
    for names in [["hw_1_2_ada.py", "hw_1_2_bo.py"], ["ada_2027_01_bot.py", "bo.py"]] {
        let download = open_zip(&names.map(|name| (name, BOT)), None).unwrap();
        assert_eq!((download.layout, download.submissions.len()), (Layout::Plain, 2));
    }
}

#[test]
fn blackboard_grades_the_latest_attempt_under_the_name_in_the_receipt() {
    let files = [
        ("Bot_1_a_king_attempt_2027-01-09-10-00-00.txt", "Name: Ada King (a_king)\r\n", Metadata),
        ("Bot_1_a_king_attempt_2027-01-09-10-00-00_old.py", BOT, EarlierAttempt),
        ("Bot_1_a_king_attempt_2027-01-10-09-00-00.txt", "Name: Ada King (a_king)\r\n", Metadata),
        ("Bot_1_a_king_attempt_2027-01-10-09-00-00_new.py", BOT, Submitted),
        ("Bot_1_b_king_Versuch_2027-01-09-10-00-00.txt", "Name: Bo King (b_king)\n", Metadata),
        ("Bot_1_cdunn_attempt_2027-01-09-10-00-00_bot.py", BOT, Submitted),
    ];
    assert_download(
        Layout::Blackboard,
        &files,
        &["Ada King: new.py", "Bo King: ", "cdunn: bot.py"],
    );
}

#[test]
fn ilias_students_and_teams_are_found_below_the_assignment() {
    let files = [
        ("Blatt 1/Blatt 1.xlsx", "", Unassigned),
        ("Blatt 1/Abgaben/King_Ada_ak1_31/bot.py", BOT, Submitted),
        ("Blatt 1/Abgaben/van_Dam_Bo_bd2_32/main.py", BOT, Submitted),
        ("Blatt 1/Abgaben/Team 7/Dunn_Cy_cd3_33/main.py", BOT, Submitted),
        ("Blatt 1/Abgaben/Team 7/Fox_Di_df4_34/main.py", BOT, Submitted),
        ("Blatt 1/Abgaben/Team 7/Fox_Di_df4_34/plan.py", "", Submitted),
        ("Blatt 1/Abgaben/Team 8/Gray_Ed_eg5_35/main.py", "1", Submitted),
        ("Blatt 1/Abgaben/Team 8/Hill_Flo_fh6_36/main.py", "2", Submitted),
    ];
    let expected = [
        "Ada King: bot.py",
        "Team 7: main.py plan.py",
        "Team 8: it has two different files named main.py",
        "van Dam Bo bd2: main.py",
    ];
    assert_download(Layout::Ilias, &files, &expected);
}

#[test]
fn gradescope_names_come_from_the_metadata() {
    let metadata = "---
submission_1:
  :submitters:
  - :name: \"Zo\\xE9 O'Neil\"
  - :name: Bo Li
  :created_at: 2027-01-06 10:00:00.000000000 Z
submission_2:
  :submitters:
  - :name: Cy Dunn
";
    let mut files = [
        ("export/submission_metadata.yml", metadata, Metadata),
        ("export/submission_1/bot.py", BOT, Submitted),
        ("export/submission_3/bot.py", BOT, Submitted),
    ];
    let expected = ["Cy Dunn: ", "Zoé O'Neil & Bo Li: bot.py", "submission_3: bot.py"];
    assert_download(Layout::Gradescope, &files, &expected);
    files[0].1 = "submission_1: [";
    let error = open_zip(&files.map(|(path, text, _)| (path, text)), None).err().unwrap();
    assert!(error.to_string().contains("names from submission_metadata.yml"), "{error}");
}

#[test]
fn nested_class_is_never_graded_as_one_student() {
    let files = [("Unit/Work/Ada/bot.py", BOT), ("Unit/Work/Bo/main.py", BOT)];
    let expected = ["Ada: bot.py", "Bo: main.py"];
    assert_eq!(describe_submissions(&open_zip(&files, None).unwrap()), expected);
    let errors = [open_directory(&files), open_directory(&[("Unit.zip", create_zip(&files))])];
    for error in errors.map(|download| download.err().unwrap().to_string()) {
        assert!(error.starts_with("its only submission, Unit, has several programs"), "{error}");
    }
    let files = [("Ada/main.py", BOT), ("Ada/old.py", BOT)];
    for download in [open_zip(&files, None), open_directory(&files)] {
        assert_eq!(describe_submissions(&download.unwrap()), ["Ada: main.py old.py"]);
    }
}

#[test]
fn files_beside_a_students_archive_are_kept() {
    let archive = create_zip(&[("work/main.py", BOT)]);
    let files = [
        ("Ada/work.zip", &*archive),
        ("Ada/weights.txt", b""),
        ("Bo/1.zip", &archive),
        ("Bo/2.zip", &archive),
    ];
    let expected =
        ["Ada: main.py weights.txt", "Bo: both 1.zip and 2.zip could contain the program"];
    assert_eq!(describe_submissions(&open_zip(&files, None).unwrap()), expected);
}

#[test]
fn earlier_outputs_and_unsafe_paths_are_reported_and_not_graded() {
    let feedback = "Battleship feedback for Ada";
    let files = [
        ("Ada.py", BOT),
        ("Bo/Ada.txt", feedback),
        ("earlier-1/ranking.xlsx", ""),
        ("feedback/Ada.txt", feedback),
    ];
    let list_statuses =
        |download: Download| download.inventory.iter().map(|it| it.status).collect::<Vec<_>>();
    let expected = [Submitted, Submitted, EarlierOutput, EarlierOutput];
    assert_eq!(list_statuses(open_directory(&files).unwrap()), expected);
    let download = open_zip(&[("../Bo.py", BOT), ("Ada.py", BOT)], None).unwrap();
    assert_eq!(list_statuses(download), [UnsafePath, Submitted]);
    let download = open_zip(&[("Ada_1_assignsubmission_file_..", BOT)], None).unwrap();
    assert_eq!(describe_submissions(&download), ["Ada: \"..\" is not a valid file name"]);
}
