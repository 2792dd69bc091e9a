//! An experiment in which programs play beside the built-in bots.

use rayon::prelude::*;

use super::plan::{MAX_BOTS, Plan, PlanError};
use super::report::{BotNames, Report};
use super::scores::Scores;
use super::threads::{pool, seconds};
use crate::bots::BotSpec;
use crate::program::{Program, ProgramError, ProgramSpec};

/// The fleets that are dealt at once, for all programs to attack.
const GAMES_PER_ROUND: u64 = 64;

/// A bot of either kind.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Contestant {
    BuiltIn(BotSpec),
    Program(ProgramSpec),
}

impl Contestant {
    pub fn built_in(&self) -> Option<BotSpec> {
        match self {
            Self::BuiltIn(bot) => Some(*bot),
            Self::Program(_) => None,
        }
    }

    pub fn program(&self) -> Option<&ProgramSpec> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Program(program) => Some(program),
        }
    }

    fn entry(&self) -> BotNames {
        match self {
            Self::BuiltIn(bot) => BotNames::from(*bot),
            Self::Program(program) => BotNames::of_program(program.name()),
        }
    }
}

impl BotNames {
    fn of_program(name: &str) -> Self {
        Self { spec: None, label: name.into(), title: name.into() }
    }
}

/// What came of a contest. The report and the scores leave out the programs that failed.
pub(crate) struct ContestResults {
    pub report: Report,
    pub scores: Scores,
    pub failures: Vec<ProgramError>,
}

impl Plan {
    /// The report on programs that have played the first `games` games, widened to whole pairs.
    pub(crate) fn report_on<'a>(
        &self,
        games: u64,
        programs: impl Iterator<Item = (&'a str, &'a [u16])>,
    ) -> Report {
        let mut scores = Scores::new(0..games);
        let mut names = Vec::new();
        for (name, shots) in programs {
            scores.add_bot(shots.to_vec(), 0.0);
            names.push(BotNames::of_program(name));
        }
        Report::of(&names, &scores.totals(self.first_move))
    }

    /// Whether there are not too many contestants, and the built-in ones can play under the rules.
    pub(crate) fn check_with(&self, contestants: &[Contestant]) -> Result<(), PlanError> {
        if !(1..=MAX_BOTS).contains(&contestants.len()) {
            return Err(PlanError::BotCount(contestants.len()));
        }
        Ok(self.bots.iter().try_for_each(|bot| bot.check(&self.rules))?)
    }

    /// Plays the first `games` games. The plan's bots must be the built-in contestants, in order.
    /// `progress` is told of each batch, as a number of games of a single contestant.
    pub(crate) fn contest(
        &self,
        contestants: &[Contestant],
        games: u64,
        threads: Option<usize>,
        progress: impl Fn(u64) + Sync,
    ) -> Result<ContestResults, PlanError> {
        let programs = contestants.iter().filter_map(Contestant::program);
        let mut programs = self.play_programs(programs, games, threads, &progress)?.into_iter();
        let built_in = match self.bots.len() as u64 {
            0 => Scores::default(),
            bots => self.scores_parallel(games, threads, |games| progress(bots * games))?,
        };
        let mut built_in = built_in.into_bots().map(Ok);
        let mut scores = Scores::new(0..games);
        let mut entries = vec![];
        let mut failures = vec![];
        for contestant in contestants {
            let played =
                if contestant.program().is_some() { programs.next() } else { built_in.next() };
            match played.expect("every contestant has played") {
                Ok((shots, seconds)) => {
                    scores.add_bot(shots, seconds);
                    entries.push(contestant.entry());
                }
                Err(failure) => failures.push(failure),
            }
        }
        let report = Report::of(&entries, &scores.totals(self.first_move));
        Ok(ContestResults { report, scores, failures })
    }

    /// Each program has one process, which plays every game in order. So even a program that
    /// learns from game to game gives the same results at any number of threads.
    fn play_programs<'a>(
        &self,
        programs: impl Iterator<Item = &'a ProgramSpec>,
        games: u64,
        threads: Option<usize>,
        progress: &(impl Fn(u64) + Sync),
    ) -> Result<Vec<Played>, PlanError> {
        let start = |spec: &ProgramSpec| (Program::new(spec.clone()), Ok((Vec::new(), 0.0)));
        let mut programs: Vec<(Program, Played)> = programs.map(start).collect();
        pool(threads)?.install(|| {
            for round in Scores::rounds(0..games, GAMES_PER_ROUND) {
                if programs.iter().all(|(_, played)| played.is_err()) {
                    break;
                }
                let deal = |game| (self.fleet(game), self.seed.shots(game));
                let fleets: Vec<_> = round.played().into_par_iter().map(deal).collect();
                programs.par_iter_mut().with_max_len(1).for_each(|(program, played)| {
                    for (fleet, seed) in &fleets {
                        let Ok((shots, time)) = played else { break };
                        let started = seconds();
                        match program.play(fleet, *seed) {
                            Ok(game) => {
                                shots.push(game.shots().len() as u16);
                                *time += seconds() - started;
                            }
                            Err(failure) => *played = Err(failure),
                        }
                    }
                    progress(fleets.len() as u64);
                });
            }
            Ok(programs.into_par_iter().map(|(_, played)| played).collect())
        })
    }
}

/// A contestant's shots in each game and its seconds in all, or its fault.
type Played = Result<(Vec<u16>, f64), ProgramError>;
