//! The flags and the run that `simulate` and `tournament` share.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use rand::TryRng;

use super::error::CliError;
use super::lab_run::FinishedRun;
use super::output::{note, print_error};
use super::output_kind::OutputKind;
use super::programs::ProgramArgs;
use super::progress::GamesBar;
use super::rules::RulesArgs;
use super::save;
use crate::arena::{
    ContestResults, Contestant, FirstMove, Origin, Plan, RankingTable, Report, Scores,
};
use crate::bots::Placer;
use crate::rules::Seed;

/// This many games take the quickest bot weeks, and cannot overflow the totals.
const MAX_GAMES: u64 = 1_000_000_000_000;
pub(super) const MAX_THREADS: i64 = 256;

#[derive(clap::Args)]
pub(super) struct LabArgs {
    /// The bots, separated by commas [default: uniform,hunter,markov and every program]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    bots: Vec<String>,
    #[command(flatten)]
    programs: ProgramArgs,
    /// Fleets for each bot to attack, and duels for each pair of bots
    #[arg(long, value_name = "N", default_value_t = 1000, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    pub games: u64,
    /// The same seed gives the same games [default: 1, or a fresh one if a program plays]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// How fleets are dealt: uniform, or hiding for ones that are hard to find
    #[arg(long, value_name = "PLACER", default_value = "uniform")]
    placer: Placer,
    /// How many threads to use; no result depends on it [default: one for each core]
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    /// Who opens a duel: each bot in turn, or always the one listed first
    #[arg(long, value_name = "WHO", default_value = "alternate")]
    #[arg(value_parser = PossibleValuesParser::new(["alternate", "listed"]).map(first_move))]
    first_move: FirstMove,
    /// Write the three CSV files into this folder; other results there move to a folder inside it
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Write the ranking: a workbook if FILE ends in .xlsx, or else CSV; - prints it in place of the tables
    #[arg(long, value_name = "FILE")]
    ranking: Option<PathBuf>,
    /// Print JSON in place of tables
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

fn first_move(word: String) -> FirstMove {
    if word == "listed" { FirstMove::Listed } else { FirstMove::Alternate }
}

impl LabArgs {
    pub fn contestants(&self) -> Vec<Contestant> {
        self.programs.contestants("--bots", &self.bots, &["uniform", "hunter", "markov"])
    }

    /// Plays the games, has `print` show them, and writes the files. `per_game` is the file for a
    /// row for each game.
    pub fn run(
        &self,
        contestants: &[Contestant],
        per_game: Option<&Path>,
        print: impl FnOnce(&FinishedRun) -> Result<(), CliError>,
    ) -> Result<(), CliError> {
        let rules = self.rules.resolve()?;
        let bots = contestants.iter().filter_map(Contestant::built_in).collect();
        let has_programs = contestants.iter().any(|bot| bot.program().is_some());
        let seed = match self.seed {
            Some(seed) => seed,
            None if has_programs => secret_seed()?,
            None => Seed(1),
        };
        let plan = Plan { rules, bots, seed, first_move: self.first_move, placer: self.placer };
        plan.check_with(contestants)?;
        // These two keep every game's length, where other runs keep only sums.

        let keeps_scores = per_game.map(|_| "--per-game").or(has_programs.then_some("--program"));
        if let Some(flag) = keeps_scores.filter(|_| self.games > Scores::MAX_GAMES) {
            return Err(CliError::TooManyScores(flag));
        }
        let paths = || per_game.into_iter().chain(self.ranking.as_deref());
        self.out.iter().try_for_each(|folder| save::check_folder(folder, contestants.len() > 1))?;
        per_game.iter().try_for_each(|path| save::check_file(path, OutputKind::PerGame))?;
        self.ranking.iter().try_for_each(|path| save::check_file(path, OutputKind::Ranking))?;
        save::check_distinct(self.out.as_deref(), paths())?;

        let outcome = self.play(&plan, contestants, keeps_scores.is_some())?;
        let run = FinishedRun::new(plan, outcome);
        // A file on standard output takes the place of the tables.
        let printed = if paths().any(save::is_stdout) {
            run.plan.notes().into_iter().for_each(note);
            Ok(())
        } else if run.report.bots.is_empty() && !self.json {
            Ok(())
        } else {
            print(&run)
        };
        for failure in &run.failures {
            print_error(failure);
        }
        if has_programs && self.seed.is_none() {
            note_seed(seed);
        }
        self.save(&run, per_game)?;
        match run.failures.len() {
            0 => printed,
            failed => Err(CliError::ProgramsFailed(failed)),
        }
    }

    fn play(
        &self,
        plan: &Plan,
        contestants: &[Contestant],
        keeps_scores: bool,
    ) -> Result<ContestResults, CliError> {
        let games = self.games;
        let threads = self.threads.map(usize::from);
        if keeps_scores {
            let bar = GamesBar::new(games * contestants.len() as u64);
            return Ok(plan.contest(contestants, games, threads, |games| bar.advance(games))?);
        }
        let bar = GamesBar::new(games);
        let totals = plan.run_parallel(games, threads, |games| bar.advance(games))?;
        let report = Report::new(plan, &totals);
        Ok(ContestResults { report, scores: Scores::default(), failures: Vec::new() })
    }

    /// Writes the files that were asked for. If every bot has failed, only the ranking is written.
    fn save(&self, run: &FinishedRun, per_game: Option<&Path>) -> Result<(), CliError> {
        let has_results = !run.report.bots.is_empty();
        let mut files = Vec::new();
        if let Some(path) = per_game.filter(|_| has_results) {
            files.push(save::Output::new(
                path,
                OutputKind::PerGame,
                run.results.games_csv(&run.scores),
            ));
        }
        if let Some(path) = &self.ranking {
            let mut table = RankingTable::new(&Origin::new(&run.plan, self.games));
            run.ranking.iter().for_each(|row| table.add_ranked(row, ""));
            run.failures.iter().for_each(|failure| table.add_failed(failure));
            files.push(save::Output::new(
                path,
                OutputKind::Ranking,
                save::ranking_file(path, &table)?,
            ));
        }
        if let Some(directory) = self.out.as_ref().filter(|_| has_results) {
            for (name, text) in run.results.csv_files() {
                files.push(save::Output::new(directory.join(name), OutputKind::Results, text));
            }
        }
        save::save(&files)
    }
}

/// A seed that nobody can guess, so that no program can have stored its fleets.
pub(super) fn secret_seed() -> Result<Seed, CliError> {
    rand::rngs::SysRng.try_next_u64().map(Seed).map_err(|error| CliError::NoSeed(error.to_string()))
}

pub(super) fn note_seed(seed: Seed) {
    note(format_args!("to repeat this run, add --seed {seed}"));
}
