//! `battleship play`: opens placement.

use super::programs::ProgramArgs;
use super::rules::RulesArgs;
use super::{CliError, Launch, help};
use crate::arena::Contestant;
use crate::bots::Placer;
use crate::play::{Lesson, Rival, Setup};
use crate::rules::Seed;

const EXAMPLES: &str = "\
Examples:
  battleship play --rules classic --opponent exact
  battleship play --x -10..10 --y -10..10 --seed 42
  battleship play --rules classic --program 'mine=python3 bot.py' --opponent mine";

#[derive(clap::Args)]
#[command(after_help = help::with_bots(EXAMPLES))]
pub(super) struct PlayArgs {
    /// The bot to play against [default: the program, or else tracker on points, hunter on squares]
    #[arg(long, value_name = "BOT")]
    opponent: Option<String>,
    #[command(flatten)]
    programs: ProgramArgs,
    /// Gives the same hidden fleet every time [default: a fresh one each game]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// How the opponent's fleet is dealt: uniform, or hiding for one that is hard to find
    #[arg(long, value_name = "PLACER", default_value_t)]
    placer: Placer,
    /// A hit earns another shot, for both sides
    #[arg(long)]
    again_on_hit: bool,
    /// A lesson code, which holds all the other settings
    #[arg(long, conflicts_with_all = ["opponent", "programs", "placer", "seed", "again_on_hit", "RULES"])]
    code: Option<String>,
    #[command(flatten)]
    rules: RulesArgs,
}

impl PlayArgs {
    pub fn launch(self) -> Result<Launch, CliError> {
        if let Some(code) = self.code {
            return Ok(Launch::Play(Lesson::from_code(&code)?));
        }
        let plain = Lesson {
            seed: self.seed,
            again_on_hit: self.again_on_hit,
            ..Lesson::new(self.rules.resolve()?)
        };
        let against_bot = |lesson| match self.placer {
            Placer::Uniform => Launch::Play(lesson),
            placer => {
                Launch::Link(Setup { placer, ..Setup::new(lesson, Rival::Bot) }.link().query())
            }
        };
        match &self.programs.contestants("--opponent", self.opponent.as_slice(), &[])[..] {
            [] => Ok(against_bot(plain)),
            &[Contestant::BuiltIn(opponent)] => {
                opponent.check(&plain.rules)?;
                Ok(against_bot(Lesson { opponent, ..plain }))
            }
            [Contestant::Program(program)] => {
                Ok(Launch::PlayProgram(plain, program.clone(), self.placer))
            }
            _ => Err(CliError::WhichOpponent),
        }
    }
}
