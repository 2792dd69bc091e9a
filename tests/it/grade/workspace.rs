//! A program's temporary directory: its disk limit, its packages and its deletion.

use std::fs;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process_group};

use super::{class, feedback, grade, names, sweeper};
use crate::support::{battleship, refuses, succeeds};

#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !condition() {
        assert!(Instant::now() < deadline, "timeout");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn list_children(directory: &Path) -> Vec<std::path::PathBuf> {
    fs::read_dir(directory).unwrap().map(|child| child.unwrap().path()).collect()
}

/// Each program writes at most 3 MiB.
#[test]
#[ignore = "needs Python 3"]
fn only_programs_that_exceed_the_disk_limit_fail() {
    let program = |code: &str| sweeper(&format!("import atexit, mmap, os, tempfile, time\n{code}"));
    let write_files = "[open(str(n), 'wb').write(bytes(1 << 19)) for n in range(6)]";
    let open_deleted =
        |size| format!("f = tempfile.TemporaryFile(); f.write(bytes({size})); f.flush()");
    let map_only = "import ctypes; L = ctypes.c_long\n\
        ctypes.CDLL(None).mmap(L(0), L(4096), 1, 1, f.fileno(), L(0)); f.close(); time.sleep(9)";
    let directory = class(&[
        ("Files.py", program(write_files)),
        ("AtExit.py", program(&format!("atexit.register(lambda: {write_files})"))),
        ("EmptyFiles.py", program("[open(str(n), 'w').close() for n in range(400)]")),
        ("Unlisted.py", program(&format!("os.mkdir('d', 0o300); os.chdir('d'); {write_files}"))),
        ("Deleted.py", program(&format!("{}; time.sleep(9)", open_deleted(3 << 20)))),
        ("Mapped.py", program(&format!("{}\n{map_only}", open_deleted(3 << 20)))),
        ("Small.py", program(&format!("{}; m = mmap.mmap(f.fileno(), 0)", open_deleted(1 << 19)))),
        ("Rewrites.py", program("for n in range(6): open('a', 'wb').write(bytes(1 << 19))")),
        ("LargeData/main.py", program("")),
        ("LargeData/weights", "0".repeat(2 << 20)),
    ]);
    let report = grade(directory.path(), "class --disk 1");
    assert_eq!(names(&report["ranking"]), ["LargeData", "Rewrites", "Small"]);
    assert_eq!(names(&report["failures"]).len(), 6);
    for failure in report["failures"].as_array().unwrap() {
        assert_eq!(failure["cause"], "it exceeded the disk limit of 1 MiB", "{failure}");
    }
}

#[test]
fn disk_limit_is_lowered_to_half_of_the_free_space() {
    let directory = class(&[("Ada/essay.pdf", "")]);
    let disk = rustix::fs::statvfs(std::env::temp_dir()).unwrap();
    let has_two_tib_free = disk.f_bavail * disk.f_frsize >= 2 << 40;
    let arguments = "grade class --games 2 --unconfined --disk 1048576";
    let errors = battleship(directory.path(), arguments).output().unwrap().stderr;
    assert_eq!(String::from_utf8_lossy(&errors).contains("--disk is lowered"), !has_two_tib_free);
}

#[test]
#[ignore = "needs Python 3"]
fn unusable_temporary_directory_fails_the_run_and_no_student() {
    let directory = class(&[("Ada.py", sweeper(""))]);
    let mut command = battleship(directory.path(), "grade class --unconfined");
    refuses(command.env("TMPDIR", directory.path().join("absent")), "to the temporary directory");
    assert!(!directory.path().join("ranking.xlsx").exists());
}

#[test]
#[ignore = "needs Python 3 and a JDK"]
fn library_functions_copy_files_within_the_workspace() {
    let python = "import shutil
shutil.copy('data/a', 'b'); shutil.copy2('b', 'c'); shutil.copytree('data', 'd')
shutil.move('c', 'd'); assert open('d/a').read() + open('d/c').read() == 'xx'; shutil.rmtree('d')";
    let java = "import java.nio.file.*; public class Main { \
        public static void main(String[] a) throws Exception { \
        Files.copy(Path.of(\"a\"), Path.of(\"b\"), StandardCopyOption.COPY_ATTRIBUTES); \
        if (Files.readString(Path.of(\"b\")).equals(\"x\")) Starter.main(a); } }";
    let directory = class(&[
        ("Ada/main.py", &*sweeper(python)),
        ("Ada/data/a", "x"),
        ("Bo/Main.java", java),
        ("Bo/Starter.java", include_str!("../../../starters/Starter.java")),
        ("Bo/a", "x"),
    ]);
    let report = grade(directory.path(), "class");
    let texts = ["Ada", "Bo"].map(|student| feedback(directory.path(), student));
    assert_eq!(names(&report["ranking"]), ["Ada", "Bo"], "{texts:?}");
}

#[test]
#[ignore = "needs Python 3, outside a virtual environment"]
fn user_packages_are_readable_and_the_rest_of_the_user_base_is_not() {
    let prelude = "import os, user_package
try: open(os.environ['PYTHONUSERBASE'] + '/private'); exit(1)
except PermissionError: pass";
    let directory = class(&[("Ada.py", sweeper(prelude))]);
    let user_base = directory.path().join(".local");
    let mut python = Command::new("python3");
    let packages =
        succeeds(python.args(["-m", "site", "--user-site"]).env("PYTHONUSERBASE", &user_base));
    fs::create_dir_all(packages.trim()).unwrap();
    fs::write(Path::new(packages.trim()).join("user_package.py"), "").unwrap();
    fs::write(user_base.join("private"), "").unwrap();
    // The search for Python must not import this from the current directory.
    fs::write(directory.path().join("json.py"), "exit(1)").unwrap();
    let mut command = battleship(directory.path(), "grade class --rules quick --games 2");
    succeeds(command.env("PYTHONUSERBASE", &user_base));
}

#[test]
#[ignore = "needs Python 3"]
fn workspace_is_deleted_after_any_signal() {
    let prelude = "import os, time; os.mkdir('locked', 0); open('started', 'w'); time.sleep(60)";
    let directory = class(&[("Ada.py", sweeper(prelude))]);
    let temporary = directory.path().join("tmp");
    fs::create_dir(&temporary).unwrap();
    for signal in [Signal::INT, Signal::TERM, Signal::KILL] {
        let mut command = battleship(directory.path(), "grade class");
        command.env("TMPDIR", &temporary).process_group(0).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        wait_until(|| list_children(&temporary).iter().any(|path| path.join("started").exists()));
        kill_process_group(Pid::from_child(&child), signal).unwrap();
        child.wait().unwrap();
        wait_until(|| list_children(&temporary).is_empty());
    }
}
