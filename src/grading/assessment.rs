//! Plays every student's program on the same fleets.

use std::path::PathBuf;

use rayon::prelude::*;

use super::download::Submission;
use super::files::Files;
use super::ready_program::{ReadyProgram, Unusable};
use super::runtimes::Runtimes;
use crate::arena::Plan;
use crate::program::{
    Program, ProgramError, ProgramFault, ProgramSpec, TimeLimits, get_free_temporary_bytes,
};
use crate::record::Game;
use crate::rules::{Fleet, Shot};

/// How many of its first games a program plays again, to see whether its shots repeat.
const REPEATED_GAMES: usize = 5;
/// How far a program can exceed its disk limit before it is measured and killed.
const DISK_MARGIN_MIB: u64 = 192;

/// No student is at fault, so the run gives no results.
#[derive(Debug, thiserror::Error)]
#[error("cannot copy a submission to the temporary directory {}: {}", std::env::temp_dir().display(), .0)]
pub(crate) struct WorkspaceError(String);

/// The conditions under which a class is graded.
pub(crate) struct Grading {
    pub plan: Plan,
    pub games: u64,
    pub limits: TimeLimits,
    /// The most memory for one program, in MiB.
    pub memory: u64,
    /// How much one program may write in addition to its own files.
    pub disk_limit_mib: u64,
    pub is_confined: bool,
    /// Full paths that no program may be able to read.
    pub private_paths: Vec<PathBuf>,
    pub runtimes: Runtimes,
}

/// How one student's program did.
pub(crate) struct Assessment {
    pub name: String,
    /// The file that was run, if one was found.
    pub main_file: Option<PathBuf>,
    /// The other files that could have been run.
    pub unused_programs: Vec<PathBuf>,
    /// Its shots in each game, or why it is out.
    pub shots: Result<Vec<u16>, ProgramError>,
    /// The game in which it failed or needed the most shots.
    pub worst_game: Option<Game>,
    /// Whether a second run under the same seed fired other shots.
    pub is_erratic: bool,
    pub error_output: String,
}

/// What one process of a program did, from its start to its end.
struct ProcessLog {
    shots: Result<Vec<u16>, ProgramError>,
    worst_game: Option<Game>,
    first_games: Vec<Vec<Shot>>,
    error_output: String,
}

impl Grading {
    /// The games that each program plays. Duels need them in pairs.
    pub fn games_played(&self) -> u64 {
        self.games.next_multiple_of(2)
    }

    /// How many programs can reach their disk limit at once without filling the temporary disk.
    pub fn get_max_parallel_programs(&self, submissions: &[Submission]) -> usize {
        let sizes = submissions.iter().flat_map(|submission| &submission.files).map(Files::bytes);
        let bytes_per_program =
            sizes.max().unwrap_or(0) as u64 + ((self.disk_limit_mib + DISK_MARGIN_MIB) << 20);
        get_free_temporary_bytes()
            .map_or(usize::MAX, |free| (free / bytes_per_program).max(1) as usize)
    }

    /// Assesses each submission, on the threads of the current pool. `advance` is told of games as
    /// they are played or skipped, and `finished` of each assessment.
    pub fn assess_all(
        &self,
        submissions: &[Submission],
        advance: impl Fn(u64) + Sync,
        finished: impl Fn(&Assessment) + Sync,
    ) -> Result<Vec<Assessment>, WorkspaceError> {
        let games = (0..self.games_played()).into_par_iter();
        let fleets: Vec<_> = games.map(|game| self.plan.fleet(game)).collect();
        let assess = |submission| {
            let played = std::cell::Cell::new(0);
            let assessment = self.assess(submission, &fleets, || {
                played.set(played.get() + 1);
                advance(1);
            })?;
            advance(self.games_played() - played.get());
            finished(&assessment);
            Ok(assessment)
        };
        submissions.par_iter().with_max_len(1).map(assess).collect()
    }

    fn assess(
        &self,
        submission: &Submission,
        fleets: &[Fleet],
        advance: impl Fn(),
    ) -> Result<Assessment, WorkspaceError> {
        let name = &submission.name;
        let play = || -> Result<Assessment, Unusable> {
            let ready = ReadyProgram::prepare(submission.files.as_ref()?, self)?;
            let first = self.play_fleets(name, &ready, fleets, &advance)?;
            let is_erratic = first.shots.is_ok() && {
                let again =
                    self.play_fleets(name, &ready, &fleets[..first.first_games.len()], &|| ())?;
                again.first_games != first.first_games
            };
            Ok(Assessment {
                name: name.clone(),
                main_file: Some(ready.main_file),
                unused_programs: ready.unused_programs,
                shots: first.shots,
                worst_game: first.worst_game,
                is_erratic,
                error_output: first.error_output,
            })
        };
        play().or_else(|Unusable { cause, compiler_output, is_host_failure }| {
            if is_host_failure {
                return Err(WorkspaceError(cause));
            }
            let fault = ProgramFault::Unusable(cause);
            Ok(Assessment {
                name: name.clone(),
                main_file: None,
                unused_programs: Vec::new(),
                shots: Err(ProgramError { bot: name.clone(), game: 1, shot: 1, fault }),
                worst_game: None,
                is_erratic: false,
                error_output: compiler_output,
            })
        })
    }

    /// Plays the fleets in order, with one process in a fresh copy of the files.
    fn play_fleets(
        &self,
        name: &str,
        ready: &ReadyProgram,
        fleets: &[Fleet],
        advance: &dyn Fn(),
    ) -> Result<ProcessLog, Unusable> {
        let workspace = ready.workspace()?;
        let spec = ProgramSpec::new(name.into(), ready.command.clone(), self.limits);
        let mut program = Program::in_workspace(spec, workspace);
        let mut shots = Vec::new();
        let mut failure = None;
        let mut worst_game: Option<Game> = None;
        let mut first_games = Vec::new();
        for (number, fleet) in (0..).zip(fleets) {
            let mut game = Game::new(name, fleet);
            self.plan.placer.mark(&mut game);
            if let Err(error) = program.finish(&mut game, self.plan.seed.shots(number)) {
                failure = Some(error);
                worst_game = Some(game);
                break;
            }
            advance();
            let length = game.shots().len();
            shots.push(length as u16);
            if first_games.len() < REPEATED_GAMES {
                first_games.push(game.shots().to_vec());
            }
            if number < self.games
                && worst_game.as_ref().is_none_or(|worst| length > worst.shots().len())
            {
                worst_game = Some(game);
            }
        }
        // Exceeding the quota kills the program, which first shows as an exit. It can also happen
        // after the last shot.
        if let Err(fault) = program.close_and_check_disk_usage() {
            let last_shot = (shots.len() as u64, shots.last().copied().map_or(1, usize::from));
            let (game, shot) = failure.map_or(last_shot, |error| (error.game, error.shot));
            failure = Some(ProgramError { bot: name.into(), game, shot, fault });
            worst_game.take_if(|_| shots.len() == fleets.len());
        }
        let error_output = program.into_error_output();
        Ok(ProcessLog {
            shots: failure.map_or(Ok(shots), Err),
            worst_game,
            first_games,
            error_output,
        })
    }
}
