//! Finds this machine's Python and Java, and the files that each needs to read.

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

/// What any program needs to start. Not all of `/usr`, where a container keeps the user's work.
const SYSTEM: [&str; 12] = [
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/lib",
    "/usr/share/zoneinfo",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/crypto-policies",
    "/usr/share/crypto-policies",
    "/usr/share/javazi-1.8",
    "/nix/store",
];

/// An installed language.
pub(super) struct Runtime {
    /// The full path of `python` or `java`. A shim on the `PATH` would not work once confined.
    pub executable: PathBuf,
    pub readable: Vec<PathBuf>,
    /// The environment variables that it needs to find its packages.
    pub environment: Vec<(&'static str, PathBuf)>,
}

/// Each language is looked for when a submission first needs it.
pub(crate) struct Runtimes {
    python: LazyLock<Option<Runtime>>,
    java: LazyLock<Option<Runtime>>,
}

impl Default for Runtimes {
    fn default() -> Self {
        Self { python: LazyLock::new(find_python), java: LazyLock::new(find_java) }
    }
}

impl Runtimes {
    pub(super) fn python(&self) -> Result<&Runtime, &'static str> {
        self.python.as_ref().ok_or("this machine has no Python 3 as python3, python or py")
    }

    pub(super) fn java(&self) -> Result<&Runtime, &'static str> {
        self.java.as_ref().ok_or("this machine has no Java Development Kit on its PATH")
    }
}

fn find_python() -> Option<Runtime> {
    // `-E` and the first line keep a student's `json.py` in the current directory from being
    // imported. `-I` would do so too, but it disables the packages of `pip install --user`.
    const SCRIPT: &str = "import sys; sys.path = [path for path in sys.path if path]
import json, site
user = [site.getuserbase(), site.getusersitepackages()] if site.ENABLE_USER_SITE else None
print(json.dumps([sys.executable, sys.prefix, sys.base_prefix, user]))";
    // On Windows `python3` may be a stub that only advertises Python, so each name is tried out.
    ["python3", "python", "py"].into_iter().find_map(|name| {
        let output = output_of(name, &["-E", "-c", SCRIPT])?.stdout;
        let (executable, prefix, base, user): (PathBuf, PathBuf, PathBuf, Option<(PathBuf, _)>) =
            serde_json::from_slice(&output).ok()?;
        let (user_base, user_packages) = user.unzip();
        let parts = |root: &Path| ["lib", "lib64", "pyvenv.cfg"].map(|part| root.join(part));
        let own = [parts(&prefix), parts(&base)].concat().into_iter().chain([executable.clone()]);
        // Python derives this from `HOME`, which points to the workspace.
        let environment = Vec::from_iter(user_base.map(|path| ("PYTHONUSERBASE", path)));
        Some(Runtime {
            executable,
            readable: readable(own.chain(user_packages), "python"),
            environment,
        })
    })
}

fn find_java() -> Option<Runtime> {
    let settings = output_of("java", &["-XshowSettings:properties", "-version"])?.stderr;
    let settings = String::from_utf8_lossy(&settings);
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?;
    let home = Path::new(home);
    let tool = |name| home.join("bin").join(name).with_extension(std::env::consts::EXE_EXTENSION);
    // Conda keeps the JDK's libraries in the folder `lib` around it.
    let around = home.parent().filter(|folder| folder.ends_with("lib"));
    let own = [home].into_iter().chain(around).map(PathBuf::from);
    let runtime = Runtime {
        executable: tool("java"),
        readable: readable(own, "java"),
        environment: Vec::new(),
    };
    tool("javac").is_file().then_some(runtime)
}

fn output_of(name: &str, arguments: &[&str]) -> Option<Output> {
    let output = Command::new(name).args(arguments).stdin(Stdio::null()).output().ok()?;
    output.status.success().then_some(output)
}

/// Those that exist of the system's files, the language's own, and its settings in `/etc`.
fn readable(own: impl Iterator<Item = PathBuf>, language: &str) -> Vec<PathBuf> {
    let settings = std::fs::read_dir("/etc").into_iter().flatten().flatten();
    let settings =
        settings.filter(|entry| entry.file_name().to_string_lossy().starts_with(language));
    let all = SYSTEM.into_iter().map(PathBuf::from).chain(own).chain(settings.map(|e| e.path()));
    all.filter_map(|path| path.canonicalize().ok()).collect()
}
