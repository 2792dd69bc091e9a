//! `battleship grade`: ranks a class's programs, and writes feedback for each student.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use super::gradebook::{FeedbackFolder, Gradebook};
use super::interrupt::delete_workspaces_on_interrupt;
use super::lab::{MAX_THREADS, note_seed, secret_seed};
use super::numbers::counted;
use super::output::{harmless, note, print, print_json};
use super::output_kind::OutputKind;
use super::programs::{TimeArgs, seconds};
use super::progress::GamesBar;
use super::rules::RulesArgs;
use super::{CliError, save};
use crate::arena::{Plan, Report, pool};
use crate::bots::{BotSpec, Placer};
use crate::grading::{Assessment, Download, Grading, Layout, Runtimes, Submission};
use crate::program::{Budget, Confinement, TimeLimits, get_free_temporary_bytes};
use crate::rules::Seed;

const EXAMPLES: &str = "\
Examples:
  battleship grade submissions.zip --rules classic
  battleship grade class --rules classic --games 200 --ranking grades.csv
  battleship grade --single my-bot --rules classic";

/// Every fleet is kept in memory, for each program to attack in turn.
const MAX_GAMES: u64 = 100_000;
const DEFAULT_RANKING: &str = "ranking.xlsx";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct GradeArgs {
    /// A learning platform's download, or any directory or ZIP file with a .py, .java or .zip file
    /// or a directory for each student
    #[arg(value_name = "FOLDER")]
    submissions: PathBuf,
    /// Take FOLDER as one student's submission, as a check before handing it in
    #[arg(long)]
    single: bool,
    /// The platform that named the files; plain makes each entry a student [default: detected]
    #[arg(long, value_name = "LAYOUT", conflicts_with = "single")]
    layout: Option<Layout>,
    /// Fleets for each program to attack
    #[arg(long, value_name = "N", default_value_t = 1000, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    games: u64,
    /// Repeats an earlier run [default: a fresh, secret one]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// How fleets are dealt: uniform, or hiding for ones that are hard to find
    #[arg(long, value_name = "PLACER", default_value_t)]
    placer: Placer,
    /// The built-in bots to show beside the students, unranked
    #[arg(
        long,
        value_name = "A,B",
        value_delimiter = ',',
        default_value = "uniform,hunter,markov"
    )]
    bots: Vec<BotSpec>,
    /// A workbook if FILE ends in .xlsx, or else CSV; - prints it [default: ranking.xlsx]
    #[arg(long, value_name = "FILE")]
    ranking: Option<PathBuf>,
    /// The folder for each student's feedback and record
    #[arg(long, value_name = "DIR", default_value = "feedback")]
    feedback: PathBuf,
    /// Print JSON in place of the tables
    #[arg(long)]
    json: bool,
    /// How many programs run at once; no result depends on it [default: one for each core]
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    #[command(flatten)]
    time: TimeArgs,
    /// The time that a program has in all, before that for its games is added
    #[arg(long, value_name = "S", default_value = "30", value_parser = seconds, allow_negative_numbers = true)]
    total_seconds: Duration,
    /// The time that is added for each game as it begins
    #[arg(long, value_name = "S", default_value = "1", value_parser = seconds, allow_negative_numbers = true)]
    game_seconds: Duration,
    /// The most memory for a program, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 1024, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u64).range(64..=1 << 20))]
    memory: u64,
    /// The most that a program may write to disk in total, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 64, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    disk: u64,
    /// Run the programs with all your rights, where the system cannot confine them
    #[arg(long)]
    unconfined: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

impl GradeArgs {
    pub fn run(self) -> Result<(), CliError> {
        let seed = self.seed.map_or_else(secret_seed, Ok)?;
        let plan = Plan {
            placer: self.placer,
            ..Plan::new(self.rules.resolve()?, self.bots.clone(), seed)
        };
        plan.check()?;
        let Download { layout, submissions, inventory } = self.open_submissions()?;
        if self.unconfined {
            note("the programs are not confined: they can read, change or send any of your files");
        } else {
            Confinement::check_available().map_err(CliError::CannotConfine)?;
        }
        if layout != Layout::Plain {
            note(format_args!("the download is read with --layout {layout}"));
        }
        let ranking_path = self.ranking_path();
        ranking_path
            .iter()
            .try_for_each(|path| save::check_file(path, OutputKind::GradeRanking))?;
        let feedback = FeedbackFolder::prepare(&self.feedback, &submissions, ranking_path)?;

        let grading = self.grading(plan);
        let assessments = self.assess(&grading, &submissions)?;
        let threads = self.threads.map(usize::from);
        let built_in =
            Report::new(&grading.plan, &grading.plan.run_parallel(self.games, threads, |_| ())?);
        let gradebook = Gradebook::new(grading, assessments, built_in.bots, layout, inventory);

        let printed = self.print(&gradebook);
        note_seed(seed);
        let mut files = feedback.files(&gradebook);
        if let Some(path) = ranking_path {
            let bytes = save::ranking_file(path, &gradebook.table())?;
            files.push(save::Output::new(path, OutputKind::GradeRanking, bytes));
        }
        save::save_superseding(&files, &feedback.list_obsolete_files(&files))?;
        self.note_outputs();
        match gradebook.failures().count() {
            0 => printed,
            failed => Err(CliError::ProgramsFailed(failed)),
        }
    }

    fn open_submissions(&self) -> Result<Download, CliError> {
        let download = if self.single {
            Download::open_single(&self.submissions)
        } else {
            Download::open(&self.submissions, self.layout, &self.feedback)
        };
        download.map_err(|cause| self.wrap_error(cause))
    }

    fn wrap_error(&self, cause: impl ToString) -> CliError {
        CliError::Submissions { path: self.submissions.clone(), cause: cause.to_string() }
    }

    /// One student's check needs no ranking.
    fn ranking_path(&self) -> Option<&Path> {
        self.ranking.as_deref().or((!self.single).then_some(Path::new(DEFAULT_RANKING)))
    }

    fn grading(&self, plan: Plan) -> Grading {
        let budget = Budget { initial: self.total_seconds, per_game: self.game_seconds };
        let workspaces = std::env::temp_dir();
        let private_paths = [&self.submissions, &self.feedback, &workspaces]
            .into_iter()
            .filter_map(|path| path.canonicalize().ok());
        Grading {
            plan,
            games: self.games,
            limits: TimeLimits { budget: Some(budget), ..self.time.limits() },
            memory: self.memory,
            disk_limit_mib: self.get_disk_limit_mib(),
            is_confined: !self.unconfined,
            private_paths: private_paths.collect(),
            runtimes: Runtimes::default(),
        }
    }

    /// `--disk`, lowered so that no program is allowed to fill the temporary disk.
    fn get_disk_limit_mib(&self) -> u64 {
        let free_mib = get_free_temporary_bytes().map_or(u64::MAX, |bytes| bytes >> 20);
        let limit_mib = self.disk.min((free_mib / 2).max(1));
        if limit_mib < self.disk {
            note(format_args!(
                "the temporary directory has {free_mib} MiB free, so --disk is lowered to {limit_mib}"
            ));
        }
        limit_mib
    }

    fn assess(
        &self,
        grading: &Grading,
        submissions: &[Submission],
    ) -> Result<Vec<Assessment>, CliError> {
        let students = submissions.len();
        let bar = GamesBar::new(grading.games_played() * students as u64);
        bar.print_line(&format!("Grading {}", counted(students, "submission")));
        let done = AtomicUsize::new(0);
        let finished = |assessment: &Assessment| {
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            let state = if assessment.shots.is_ok() { "finished" } else { "failed" };
            bar.print_line(&format!(
                "{done} of {students}: {} {state}",
                harmless(&assessment.name)
            ));
        };
        let assess_all = || grading.assess_all(submissions, |games| bar.advance(games), finished);
        let thread_count = self.threads.map_or_else(rayon::current_num_threads, usize::from);
        let thread_count = thread_count.min(grading.get_max_parallel_programs(submissions));
        delete_workspaces_on_interrupt();
        pool(Some(thread_count))?.install(assess_all).map_err(|cause| self.wrap_error(cause))
    }

    fn print(&self, gradebook: &Gradebook) -> Result<(), CliError> {
        let printed = if self.ranking_path().is_some_and(save::is_stdout) {
            Ok(())
        } else if self.json {
            print_json(&gradebook.json())
        } else {
            print(gradebook.text())
        };
        gradebook.print_failures_and_notes();
        printed
    }

    fn note_outputs(&self) {
        let shown = |path: &Path| harmless(&path.to_string_lossy());
        note(format_args!("each student's feedback is in {}", shown(&self.feedback)));
        if let Some(path) = self.ranking_path().filter(|path| !save::is_stdout(path)) {
            let advice = if save::is_workbook(path) {
                ""
            } else {
                "; for Excel, give it a name that ends in .xlsx"
            };
            note(format_args!("the ranking, which shows the seed, is in {}{advice}", shown(path)));
        }
    }
}
