//! `battleship class`: the class report of pupils' hand-ins.

mod json;
mod printing;
mod roster;

use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use rand::TryRng;
use rand::rngs::SysRng;

use self::json::JsonReport;
use self::printing::as_text;
use self::roster::RosterArgs;
use super::CliError;
use super::numbers::counted;
use super::output::{harmless, note, print, print_error, print_json};
use super::output_kind::OutputKind;
use super::save;
use crate::classroom::{Class, Edit, Intake, Term, files_at};
use crate::record::{MAX_FILE_BYTES, TextError, read_file};

const EXAMPLES: &str = "\
Examples:
  battleship class hand-ins/ --roster names.txt
  battleship class week-1.zip inbox.mbox --markbook marks.xlsx --page report.html
  battleship class links-and-codes.txt --csv class.csv";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Hand-ins: pupils' files, mails, texts with links and codes, ZIP files, folders or a saved
    /// class; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    roster: RosterArgs,
    /// Print JSON in place of the tables
    #[arg(long)]
    json: bool,
    /// Also write a workbook for Excel (.xlsx), with a row for each pupil
    #[arg(long, value_name = "FILE")]
    markbook: Option<PathBuf>,
    /// Also write a CSV file with a row for each hand-in; - prints only that
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write the report as a web page to print
    #[arg(long, value_name = "FILE")]
    page: Option<PathBuf>,
    /// Also keep the whole class in this file, to open in the game; what it holds already is kept
    #[arg(long, value_name = "FILE", conflicts_with = "hide_names")]
    save: Option<PathBuf>,
    /// Show a number in place of each name, as in Pupil 4071
    #[arg(long)]
    hide_names: bool,
}

/// The class as it is being read, and all that has become of its files.
#[derive(Default)]
struct Reading {
    class: Class,
    intake: Intake,
    /// Files and folders that could not be opened.
    unopened: usize,
    /// The names of `--roster`.
    roster: Option<Vec<String>>,
    /// The class's edit count when `roster` was last applied.
    roster_applied_at: Option<u32>,
}

impl Reading {
    /// Makes `roster` the class list. It must be in force before a hand-in is matched to a pupil,
    /// so it is applied first, and again after each saved class, which has a list of its own.
    fn apply_roster(&mut self) {
        if let Some(names) = &self.roster
            && self.roster_applied_at != Some(self.class.edit_count())
        {
            let now = UNIX_EPOCH.elapsed().unwrap_or_default();
            self.class.edit_at(&Edit::SetList(names.clone()), now.as_millis() as u64);
            self.roster_applied_at = Some(self.class.edit_count());
        }
    }
}

impl Args {
    pub fn run(self) -> Result<(), CliError> {
        let list = self.roster.read_names(self.hide_names)?;
        // Saving each week to one file must not lose the weeks before.
        let saved = self.save.as_deref().filter(|path| path.is_file());
        let earlier = saved.and_then(|path| Class::from_bytes(&read_file(path).ok()?));
        let is_new_file = earlier.is_none();
        let mut class = earlier.unwrap_or_default();
        class.init_secret(draw_entropy()?);
        if let Some(names) = &list {
            roster::note_dropped_names(&class, names, self.hide_names);
        }
        let mut reading = Reading { class, roster: list, ..Reading::default() };
        reading.apply_roster();
        for (number, path) in (1..).zip(&self.files) {
            self.read(number, path, &mut reading);
        }
        let Reading { mut class, intake, unopened, .. } = reading;
        // A union of different classes must not be taken for a copy of the first of them.
        if class.id() == 0 || is_new_file && intake.other_class_count > 0 {
            class.replace_id(draw_entropy()?);
        }
        let term = class.term(self.hide_names);
        self.tell_doubts(&class, &term, &intake);
        let left_out = intake.left_out() + unopened;
        if !class.works().is_empty() || !class.is_empty() && left_out == 0 {
            self.report(&class, &term, &intake, left_out)?;
        } else if left_out == 0 {
            return Err(CliError::NoHandIns);
        }
        if left_out == 0 { Ok(()) } else { Err(CliError::LeftOut(left_out)) }
    }

    /// Adds one argument's hand-ins, and names on standard error whatever is left out.
    fn read(&self, number: usize, path: &Path, reading: &mut Reading) {
        // A file's name is often its pupil's.
        let shown = |name: String| if self.hide_names { format!("file {number}") } else { name };
        let files = match files_at(path) {
            Ok(files) => files,
            Err(cause) => {
                print_error(format_args!("{}: {cause}", shown(path.display().to_string())));
                reading.unopened += cause.left_out();
                return;
            }
        };
        let is_folder = path.is_dir();
        let mut intake = Intake::default();
        let roster = self.roster.path().and_then(|roster| roster.canonicalize().ok());
        for file in files {
            if is_folder && roster.is_some() && file.canonicalize().ok() == roster {
                continue;
            }
            let name =
                if is_stdin(&file) { "standard input".into() } else { file.display().to_string() };
            match read_input(&file) {
                Ok(bytes) if is_folder && OutputKind::is_report(&bytes) => {}
                Ok(bytes) if is_folder => {
                    intake.absorb(reading.class.add_file_of_folder(&name, &bytes))
                }
                Ok(bytes) => intake.absorb(reading.class.add_file(&name, &bytes)),
                Err(cause) => {
                    print_error(format_args!("{}: {cause}", shown(name)));
                    reading.unopened += 1;
                }
            }
            reading.apply_roster();
        }
        for problem in &intake.problems {
            let prefix = if self.hide_names { format!("file {number}: ") } else { String::new() };
            print_error(format_args!("{prefix}{}", problem.shown(self.hide_names)));
        }
        reading.intake.absorb(intake);
    }

    /// Says on standard error where somebody may have been missed, though nothing was refused.
    fn tell_doubts(&self, class: &Class, term: &Term, intake: &Intake) {
        if self.hide_names {
            let count = intake.empty_files().count();
            if count > 0 {
                note(format_args!("{} had no hand-in", counted(count, "file")));
            }
        } else {
            for file in intake.empty_files() {
                note(format_args!("{}: no hand-in is in it", harmless(&file.name)));
            }
        }
        for question in &term.questions {
            let file = class.work(question.work).and_then(|work| work.file());
            let file = file.filter(|_| !self.hide_names).map(|file| format!("{file}: "));
            note(harmless(&(file.unwrap_or_default() + &question.text)));
        }
        for row in term.rows.iter().filter(|row| row.is_stranger) {
            note(format_args!("{} is not on the roster", harmless(&row.label)));
        }
    }

    fn report(
        &self,
        class: &Class,
        term: &Term,
        intake: &Intake,
        left_out: usize,
    ) -> Result<(), CliError> {
        let serialize_class = |path| {
            class
                .to_command_output()
                .map_err(std::io::Error::other)
                .map_err(save::cannot_write(path))
        };
        let class_file = self.save.as_deref().map(serialize_class).transpose()?.unwrap_or_default();
        let outputs: [(_, _, &dyn Fn() -> Vec<u8>); 4] = [
            (&self.csv, OutputKind::ClassTable, &|| class.to_csv(self.hide_names).into()),
            (&self.markbook, OutputKind::Markbook, &|| class.markbook(self.hide_names)),
            (&self.page, OutputKind::ClassPage, &|| term.page().into()),
            (&self.save, OutputKind::Class, &|| class_file.clone().into()),
        ];
        let mut files = Vec::new();
        for (path, kind, contents) in outputs {
            if let Some(path) = path {
                save::check_file(path, kind)?;
                files.push(save::Output::new(path, kind, contents()));
            }
        }
        save::check_distinct(None, files.iter().map(|file| file.path.as_path()))?;
        save::save(&files)?;
        if files.iter().any(|file| save::is_stdout(&file.path)) {
            Ok(())
        } else if self.json {
            print_json(&JsonReport { class, term, intake, hide_names: self.hide_names, left_out })
        } else {
            print(as_text(class, term, intake, self.hide_names))
        }
    }
}

fn draw_entropy() -> Result<u64, CliError> {
    SysRng.try_next_u64().map_err(|error| CliError::NoEntropy(error.to_string()))
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Standard input is read to just past the limit, so that it is refused as a file would be.
fn read_input(path: &Path) -> std::io::Result<Vec<u8>> {
    if !is_stdin(path) {
        return read_file(path);
    }
    let mut bytes = Vec::new();
    std::io::stdin().lock().take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(std::io::Error::other(TextError::TooLarge));
    }
    Ok(bytes)
}
