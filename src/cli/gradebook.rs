//! A finished run of `grade`: its tables, its JSON and its files.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::lab_run::failure_json;
use super::numbers::counted;
use super::output::{harmless, note, print_error};
use super::output_kind::OutputKind;
use super::save::Output;
use super::tables::{interval, ranking, table};
use super::{CliError, save};
use crate::arena::{BotReport, Origin, RankingRow, RankingTable, Report};
use crate::grading::{Assessment, Feedback, FileReport, Grading, Layout, Submission};
use crate::program::ProgramError;
use crate::record::{Maker, read_file};

const ERRATIC: &str = "its shots do not repeat under one seed";
const RECORD_KIND: OutputKind = OutputKind::Record(Maker::Grade);
/// With its number and its extension, a name of this many bytes fits every file system.
const LONGEST_FILE_STEM: usize = 200;

pub(super) struct Gradebook {
    grading: Grading,
    assessments: Vec<Assessment>,
    /// Of the students whose programs finished.
    report: Report,
    ranking: Vec<RankingRow>,
    built_in: Vec<BotReport>,
    layout: Layout,
    inventory: Vec<FileReport>,
}

impl Gradebook {
    pub fn new(
        grading: Grading,
        assessments: Vec<Assessment>,
        built_in: Vec<BotReport>,
        layout: Layout,
        inventory: Vec<FileReport>,
    ) -> Self {
        let finished =
            assessments.iter().filter_map(|one| Some((&*one.name, one.shots.as_deref().ok()?)));
        let report = grading.plan.report_on(grading.games, finished);
        let ranking = report.ranking();
        Self { grading, assessments, report, ranking, built_in, layout, inventory }
    }

    pub fn failures(&self) -> impl Iterator<Item = &ProgramError> {
        self.assessments.iter().filter_map(|assessment| assessment.shots.as_ref().err())
    }

    fn erratic(&self) -> impl Iterator<Item = &str> {
        self.assessments.iter().filter(|one| one.is_erratic).map(|one| one.name.as_str())
    }

    fn notes(&self) -> Vec<String> {
        let erratic = self.erratic().map(|name| format!("{name}: {ERRATIC}"));
        let left_out = self.inventory.iter().filter_map(FileReport::get_note);
        let unused_programs = self.assessments.iter().flat_map(|assessment| {
            let Assessment { name, main_file, unused_programs, .. } = assessment;
            let main_file = main_file.as_deref().unwrap_or(Path::new("")).display();
            unused_programs
                .iter()
                .map(move |path| format!("{name}: {main_file} is run, and not {}", path.display()))
        });
        left_out.chain(unused_programs).chain(erratic).collect()
    }

    pub fn print_failures_and_notes(&self) {
        for failure in self.failures() {
            print_error(format_args!("{}: {}", failure.bot, failure.place_and_cause()));
        }
        self.notes().iter().map(|text| harmless(text)).for_each(note);
    }

    pub fn text(&self) -> String {
        let row = |bot: &BotReport| {
            vec![bot.label.clone(), format!("{:.2}", bot.mean.value), interval(bot.mean_interval)]
        };
        let built_in =
            table(&["built in", "mean shots", "95% interval"], self.built_in.iter().map(row));
        format!(
            "{}\n{} for each program\n\n{}\n\n{built_in}",
            self.grading.plan.rules,
            counted(self.grading.games as usize, "game"),
            ranking(&self.ranking),
        )
    }

    pub fn json(&self) -> Value {
        let built_in = |bot: &BotReport| json!({ "bot": bot.label, "games": bot.games, "mean": bot.mean.value, "interval": bot.mean_interval });
        json!({
            "rules": self.grading.plan.rules,
            "seed": self.grading.plan.seed,
            "placer": self.grading.plan.placer,
            "games": self.grading.games,
            "confined": self.grading.is_confined,
            "ranking": self.ranking,
            "failures": Value::from_iter(self.failures().map(failure_json)),
            "built_in": Value::from_iter(self.built_in.iter().map(built_in)),
            "not_repeatable": Value::from_iter(self.erratic()),
            "layout": self.layout.to_string(),
            "files": self.inventory,
            "notes": self.notes(),
        })
    }

    pub fn table(&self) -> RankingTable {
        let mut table = RankingTable::new(&Origin::new(&self.grading.plan, self.grading.games));
        for row in &self.ranking {
            let is_erratic = self.erratic().any(|name| name == row.bot);
            table.add_ranked(row, if is_erratic { ERRATIC } else { "" });
        }
        self.failures().for_each(|failure| table.add_failed(failure));
        for bot in &self.built_in {
            table.add_unranked(&format!("{} (built in)", bot.label), bot);
        }
        table
    }

    fn feedback<'a>(&'a self, assessment: &'a Assessment) -> Feedback<'a> {
        let figures = self.report.bots.iter().find(|bot| bot.label == assessment.name);
        let row = self.ranking.iter().find(|row| row.bot == assessment.name);
        Feedback {
            grading: &self.grading,
            assessment,
            figures: figures.zip(row),
            ranked: self.ranking.len(),
            built_in: &self.built_in,
        }
    }
}

/// The folder that gets a text and a record for each student.
pub(super) struct FeedbackFolder {
    folder: PathBuf,
    /// By student, the name of both files without its extension.
    stems: Vec<String>,
}

impl FeedbackFolder {
    /// Makes the folder, and refuses one in which a file could not be written.
    pub fn prepare(
        folder: &Path,
        submissions: &[Submission],
        ranking: Option<&Path>,
    ) -> Result<Self, CliError> {
        save::make_folder(folder)?;
        let feedback = Self { folder: folder.to_owned(), stems: file_stems(submissions) };
        for stem in &feedback.stems {
            let (text, record) = feedback.paths(stem);
            save::check_file(&text, OutputKind::Feedback)?;
            save::check_file(&record, RECORD_KIND)?;
            save::check_distinct(None, [&*text, &*record].into_iter().chain(ranking))?;
        }
        Ok(feedback)
    }

    fn paths(&self, stem: &str) -> (PathBuf, PathBuf) {
        (self.folder.join(format!("{stem}.txt")), self.folder.join(format!("{stem}.json")))
    }

    pub fn files(&self, gradebook: &Gradebook) -> Vec<Output> {
        let mut files = Vec::new();
        for (assessment, stem) in gradebook.assessments.iter().zip(&self.stems) {
            let feedback = gradebook.feedback(assessment);
            let (text_path, record_path) = self.paths(stem);
            files.push(Output::new(
                text_path,
                OutputKind::Feedback,
                feedback.text(&format!("{stem}.json")),
            ));
            files.extend(
                feedback.record().map(|record| Output::new(record_path, RECORD_KIND, record)),
            );
        }
        files
    }

    /// An earlier run's feedback files and records that none of `outputs` replaces.
    pub fn list_obsolete_files(&self, outputs: &[Output]) -> Vec<PathBuf> {
        let is_obsolete = |path: &PathBuf| {
            let kind = match path.extension().and_then(|extension| extension.to_str()) {
                Some("txt") => OutputKind::Feedback,
                Some("json") => RECORD_KIND,
                _ => return false,
            };
            outputs.iter().all(|output| output.path != *path)
                && path.is_file()
                && read_file(path).is_ok_and(|bytes| kind.describes(&bytes))
        };
        let children = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        children.map(|child| child.path()).filter(is_obsolete).collect()
    }
}

/// A name for each student's files that Windows allows, and that differs from the others in more
/// than letter case.
fn file_stems(submissions: &[Submission]) -> Vec<String> {
    let mut taken = BTreeSet::new();
    let mut stems = Vec::new();
    for Submission { name, .. } in submissions {
        let name = &name[..name.floor_char_boundary(LONGEST_FILE_STEM)];
        let wanted = name.replace(['<', '>', ':', '"', '/', '\\', '|', '?', '*'], "_");
        let mut copy = 1;
        let mut stem = wanted.clone();
        while !taken.insert(stem.to_lowercase()) {
            copy += 1;
            stem = format!("{wanted} #{copy}");
        }
        stems.push(stem);
    }
    stems
}
