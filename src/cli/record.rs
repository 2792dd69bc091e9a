//! `battleship record`: each bot plays each fleet, and every shot is saved.

use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressFinish};

use super::numbers::counted;
use super::output::{harmless, note, print};
use super::output_kind::OutputKind;
use super::programs::ProgramArgs;
use super::rules::RulesArgs;
use super::{CliError, help, save};
use crate::arena::Contestant;
use crate::bots::{BotError, BotSpec, Placer};
use crate::program::Program;
use crate::record::{Game, MAX_FILE_BYTES, MAX_GAMES, Maker, Record, Thinking, stored_size};
use crate::rules::{Fleet, Seed};

const EXAMPLES: &str = "\
Examples:
  battleship record --rules study --bots markov,uniform --seed 7 -o race.json
  battleship record --bots markov --fleets 10000 --no-heat -o many.json
  battleship record --program 'mine=python3 bot.py' --bots mine,markov -o race.json";

/// After this many fleets, their mean size shows whether the record will be far too large.
const SAMPLE_FLEETS: u64 = 50;
/// Room for the key by which a record of programs names this command.
const MAKER_BYTES: usize = 32;

#[derive(clap::Args)]
#[command(after_help = help::with_bots(EXAMPLES))]
pub(super) struct RecordArgs {
    /// The bots, separated by commas [default: markov,uniform and every program]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    bots: Vec<String>,
    #[command(flatten)]
    programs: ProgramArgs,
    /// How many fleets each bot attacks
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES as u64))]
    fleets: u64,
    /// The same seed gives the same games
    #[arg(long, value_name = "S", default_value = "1", allow_negative_numbers = true)]
    seed: Seed,
    /// How fleets are dealt: uniform, or hiding for ones that are hard to find
    #[arg(long, value_name = "PLACER", default_value = "uniform")]
    placer: Placer,
    /// Leave out the heatmaps, which take most of the room
    #[arg(long)]
    no_heat: bool,
    /// The file to write, or - for standard output
    #[arg(short, long, visible_alias = "out", value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    rules: RulesArgs,
}

impl RecordArgs {
    pub fn run(self) -> Result<(), CliError> {
        let bots = self.programs.contestants("--bots", &self.bots, &["markov", "uniform"]);
        save::check_file(&self.output, OutputKind::Record(Maker::Record))?;
        let record = self.play_all(&bots)?;
        let is_printed = save::is_stdout(&self.output);
        let kind = OutputKind::Record(Maker::Record);
        save::save(&[save::Output::new(&self.output, kind, record.to_json_by(Maker::Record))])?;
        bots.iter().filter_map(|bot| bot.built_in()?.contact_note(&record.rules)).for_each(note);
        self.placer.odds_note().into_iter().for_each(note);
        if is_printed {
            return Ok(());
        }
        let path = harmless(&self.output.to_string_lossy());
        print(format_args!("Saved {} to {path}", counted(record.games.len(), "game")))
    }

    /// Plays the games, and gives up as soon as they would make a file that cannot be read back.
    fn play_all(&self, bots: &[Contestant]) -> Result<Record, CliError> {
        let rules = self.rules.resolve()?;
        bots.iter().filter_map(Contestant::built_in).try_for_each(|bot| bot.check(&rules))?;
        if self.fleets * bots.len() as u64 > MAX_GAMES as u64 {
            return Err(CliError::TooManyGames);
        }
        let mut record = Record { rules, seed: Some(self.seed), games: Vec::new() };
        let room = (MAX_FILE_BYTES - record.to_json().len() - MAKER_BYTES) as u64;
        let mut attackers: Vec<_> = bots.iter().map(Attacker::new).collect();
        let mut used = 0;
        let progress = ProgressBar::new(self.fleets).with_finish(ProgressFinish::AndClear);
        for number in 0..self.fleets {
            let fleet = self.placer.deal(&rules, self.seed.fleet(number));
            for bot in &mut attackers {
                let game = bot.play(&fleet, self.seed.shots(number))?;
                let mut game = if self.no_heat { without_heat(&game)? } else { game };
                self.placer.mark(&mut game);
                used += stored_size(&game) as u64;
                record.games.push(game);
                let fleets = room * (number + 1) / used;
                if used > room || (number >= SAMPLE_FLEETS && self.fleets > 2 * fleets) {
                    return Err(CliError::RecordTooLarge { fleets });
                }
            }
            progress.inc(1);
        }
        Ok(record)
    }
}

/// A bot of either kind, ready to play.
enum Attacker {
    BuiltIn(BotSpec),
    Program(Box<Program>),
}

impl Attacker {
    fn new(bot: &Contestant) -> Self {
        match bot {
            Contestant::BuiltIn(bot) => Self::BuiltIn(*bot),
            Contestant::Program(program) => Self::Program(Box::new(Program::new(program.clone()))),
        }
    }

    fn play(&mut self, fleet: &Fleet, seed: Seed) -> Result<Game, CliError> {
        match self {
            Self::BuiltIn(bot) => Ok(bot.play(fleet, seed)?),
            Self::Program(program) => Ok(program.play(fleet, seed)?),
        }
    }
}

fn without_heat(game: &Game) -> Result<Game, BotError> {
    let mut bare = Game::new(&game.player, game.fleet());
    for (shot, thinking) in game.shots().iter().zip(game.thinking()) {
        bare.fire(shot.cell, Thinking { mode: thinking.mode, heat: None })?;
    }
    Ok(bare)
}
