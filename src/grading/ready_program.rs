//! Turns a submission into files and a command that can be started any number of times.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::assessment::Grading;
use super::files::{Files, MAX_BYTES, has_extension};
use super::java::Declarations;
use super::main_file::{SourceFile, is_source, list_programs, main_file};
use super::runtimes::Runtime;
use crate::program::{Confinement, ProgramFault, Workspace, WorkspaceOptions};

/// A student's own files never start with a dot, so these folders cannot clash with them.
const SOURCES: &str = ".sources";
const CLASSES: &str = ".classes";
const COMPILE_TIME: Duration = Duration::from_secs(60);
/// The MiB that Java reserves beside its heap, given [`JAVA_OPTIONS`].
const JAVA_OVERHEAD: u64 = 768;
/// These keep Java's memory the same on any machine, and its warnings out of the answers.
const JAVA_OPTIONS: [&str; 9] = [
    "-XX:+UseSerialGC",
    "-XX:ActiveProcessorCount=1",
    "-XX:CompressedClassSpaceSize=64m",
    "-XX:ReservedCodeCacheSize=64m",
    "-XX:-UsePerfData",
    "-Xlog:disable",
    "-XX:+DisplayVMOutputToStderr",
    "-Dfile.encoding=UTF-8",
    "-Djava.io.tmpdir=.",
];

/// A program that is ready to start.
pub(super) struct ReadyProgram {
    /// The student's file that is run.
    pub main_file: PathBuf,
    /// The student's other files that could be a bot.
    pub unused_programs: Vec<PathBuf>,
    pub command: Vec<String>,
    files: Files,
    options: WorkspaceOptions,
}

/// Why a submission cannot be started.
pub(super) struct Unusable {
    pub cause: String,
    pub compiler_output: String,
    /// Whether the cause is this machine's temporary directory, and not the submission.
    pub is_host_failure: bool,
}

impl Unusable {
    fn from_workspace_error(error: std::io::Error) -> Self {
        use std::io::ErrorKind::*;

        // These come from the submission's paths, as when `a` is both a file and a directory.
        let is_invalid_path = matches!(
            error.kind(),
            AlreadyExists | NotADirectory | IsADirectory | InvalidFilename | InvalidInput
        );
        Self { is_host_failure: !is_invalid_path, ..error.into() }
    }
}

impl<T: std::fmt::Display> From<T> for Unusable {
    fn from(cause: T) -> Self {
        Self { cause: cause.to_string(), compiler_output: String::new(), is_host_failure: false }
    }
}

impl ReadyProgram {
    pub fn prepare(files: &Files, grading: &Grading) -> Result<Self, Unusable> {
        let sources = SourceFile::all(files);
        let main = main_file(&sources)?;
        let programs = list_programs(&sources).into_iter().map(|source| source.path.to_owned());
        let mut ready = Self {
            main_file: main.path.into(),
            unused_programs: programs.filter(|path| path != main.path).collect(),
            command: Vec::new(),
            files: files.clone(),
            options: WorkspaceOptions {
                working_directory: starting_folder(files, main.path).into(),
                disk_limit_mib: grading.disk_limit_mib,
                ..WorkspaceOptions::default()
            },
        };
        if main.is_java() {
            ready.prepare_java(main, &sources, grading)?;
        } else {
            ready.prepare_python(sources.len() == 1, grading)?;
        }
        Ok(ready)
    }

    /// A fresh copy of the program's files.
    pub fn workspace(&self) -> Result<Workspace, Unusable> {
        Workspace::new(self.options.clone(), |directory| self.files.write_into(directory))
            .map_err(Unusable::from_workspace_error)
    }

    fn prepare_python(&mut self, is_alone: bool, grading: &Grading) -> Result<(), Unusable> {
        let python = grading.runtimes.python()?;
        self.configure_workspace(python, grading.memory, grading)?;
        let mut script = self.main_file.clone();
        // A lone file is named after its author. As `random.py` it would import itself.
        if is_alone {
            script.set_file_name("main.py");
            self.files.rename(&self.main_file, script.clone());
        }
        self.command = vec![word(&python.executable), "--".into(), self.path_to(&script)];
        Ok(())
    }

    fn prepare_java(
        &mut self,
        main: &SourceFile,
        sources: &[SourceFile],
        grading: &Grading,
    ) -> Result<(), Unusable> {
        let java = grading.runtimes.java()?;
        self.configure_workspace(java, grading.memory + JAVA_OVERHEAD, grading)?;
        let mut command = vec![word(&java.executable), format!("-Xmx{}m", grading.memory)];
        command.extend(JAVA_OPTIONS.map(String::from));
        self.compile(main, sources, &command)?;
        let class =
            Declarations::of(&main.text).main_class.ok_or("it has no class with a main method")?;
        command.extend(["-cp".into(), self.path_to(Path::new(CLASSES)), class]);
        self.command = command;
        Ok(())
    }

    /// Adds the compiled classes to the files. The compiler is confined as the program will be.
    fn compile(
        &mut self,
        main: &SourceFile,
        sources: &[SourceFile],
        java: &[String],
    ) -> Result<(), Unusable> {
        let is_needed = |source: &&SourceFile| {
            source.is_java()
                && !source.text.contains("org.junit")
                && !source.path.ends_with("module-info.java")
        };
        // The main file comes last, so that it replaces an older copy of the same class.
        let mut renamed = Files::default();
        for source in sources.iter().filter(is_needed).chain([main]) {
            let mut path = Path::new(SOURCES).join(source.path).with_extension("java");
            if let Some(name) = Declarations::of(&source.text).public_type {
                path.set_file_name(name + ".java");
            }
            renamed.insert(path, source.text.as_bytes().to_vec());
        }
        let options =
            WorkspaceOptions { working_directory: PathBuf::new(), ..self.options.clone() };
        let write_files = |directory: &Path| {
            renamed.write_into(directory)?;
            std::fs::create_dir(directory.join(CLASSES))
        };
        let workspace =
            Workspace::new(options, write_files).map_err(Unusable::from_workspace_error)?;
        let options = "-XX:TieredStopAtLevel=1 -m jdk.compiler/com.sun.tools.javac.Main \
            -proc:none -nowarn -encoding UTF-8 -d";
        let mut command = java.to_vec();
        command.extend(options.split_whitespace().chain([CLASSES]).map(String::from));
        command.extend(renamed.iter().map(|(path, _)| word(path)));
        let cause: String = match workspace.run_tool(&command, COMPILE_TIME) {
            Ok(status) if status.success() => {
                for (path, bytes) in
                    Files::from_directory(&workspace.directory().join(CLASSES))?.iter()
                {
                    self.files.insert(Path::new(CLASSES).join(path), bytes.to_vec());
                }
                return Ok(());
            }
            Ok(_) => "it does not compile".into(),
            Err(ProgramFault::SlowStart(limit)) => {
                format!("it takes over {} seconds to compile", limit.as_secs())
            }
            Err(fault) => fault.to_string(),
        };
        let folder = format!("{SOURCES}{}", std::path::MAIN_SEPARATOR);
        let compiler_output = workspace.into_error_output().replace(&folder, "");
        Err(Unusable { compiler_output, ..cause.into() })
    }

    fn configure_workspace(
        &mut self,
        runtime: &Runtime,
        memory: u64,
        grading: &Grading,
    ) -> Result<(), Unusable> {
        self.options.environment.clone_from(&runtime.environment);
        if !grading.is_confined {
            return Ok(());
        }
        let is_readable =
            |path: &&PathBuf| runtime.readable.iter().any(|open| path.starts_with(open));
        if let Some(path) = grading.private_paths.iter().find(is_readable) {
            let path = path.display();
            return Err(
                format!("{path} lies among the language's own files, which it may read").into()
            );
        }
        // A program may append to its largest submitted file.
        let max_file_mib = grading.disk_limit_mib + (MAX_BYTES >> 20) as u64;
        let readable = runtime.readable.clone();
        self.options.confinement = Some(Confinement { readable, memory, max_file_mib });
        Ok(())
    }

    /// The way from the starting folder to one of the files.
    fn path_to(&self, file: &Path) -> String {
        match file.strip_prefix(&self.options.working_directory) {
            Ok(inside) => word(inside),
            Err(_) => word(
                &self
                    .options
                    .working_directory
                    .iter()
                    .map(|_| Path::new(".."))
                    .chain([file])
                    .collect::<PathBuf>(),
            ),
        }
    }
}

/// The main file's folder if there are data files in it, and otherwise the top of the submission.
fn starting_folder<'a>(files: &Files, main_file: &'a Path) -> &'a Path {
    let is_data = |path: &Path| !is_source(path) && !has_extension(path, "class");
    let has_data =
        |folder: &&Path| files.iter().any(|(path, _)| path.starts_with(folder) && is_data(path));
    main_file.parent().filter(has_data).unwrap_or(Path::new(""))
}

fn word(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}
