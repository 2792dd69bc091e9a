//! The `--program` flag, and the bots that a list of names stands for.

use std::time::Duration;

use clap::error::ErrorKind;

use super::output::{harmless, note};
use crate::arena::Contestant;
use crate::bots::BotError;
use crate::program::{ProgramSpec, TimeLimits};

#[derive(clap::Args)]
pub(super) struct ProgramArgs {
    /// Make a program a bot, as in 'mine=python3 bot.py'; it runs with your rights. May be repeated
    #[arg(long = "program", value_name = "NAME=COMMAND")]
    programs: Vec<ProgramSpec>,
    #[command(flatten)]
    time: TimeArgs,
}

/// The limits on a program's own time that every command has.
#[derive(clap::Args)]
pub(super) struct TimeArgs {
    /// The time that a program has to start [default: 10]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    start_seconds: Option<Duration>,
    /// The time that a program has for a shot [default: 5]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    shot_seconds: Option<Duration>,
}

impl TimeArgs {
    pub fn limits(&self) -> TimeLimits {
        let usual = TimeLimits::default();
        TimeLimits {
            start: self.start_seconds.unwrap_or(usual.start),
            shot: self.shot_seconds.unwrap_or(usual.shot),
            ..usual
        }
    }
}

/// Reads a flag's time, of up to a day.
pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("write a number of seconds from 0 to 86400")
}

impl ProgramArgs {
    /// The bots given with `flag`. Without any, the `default` ones and then every program.
    ///
    /// A bad name exits as any misused flag does. clap cannot check it, since it takes two flags.
    pub fn contestants(&self, flag: &str, names: &[String], default: &[&str]) -> Vec<Contestant> {
        for (place, program) in self.programs.iter().enumerate() {
            if self.programs[..place].iter().any(|earlier| earlier.is_called(program.name())) {
                misused("--program", &format!("two programs are called {}", program.name()));
            }
        }
        let names: Vec<_> = match names {
            [] => default.iter().copied().chain(self.names()).collect(),
            names => names.iter().map(String::as_str).collect(),
        };
        let chosen = names.iter().map(|name| self.find(name).unwrap_or_else(|e| misused(flag, &e)));
        let chosen: Vec<_> = chosen.collect();
        for program in &self.programs {
            if !chosen
                .iter()
                .any(|bot| bot.program().is_some_and(|playing| playing.name() == program.name()))
            {
                note(harmless(&format!("{} does not play: {flag} leaves it out", program.name())));
            }
        }
        chosen
    }

    fn find(&self, name: &str) -> Result<Contestant, String> {
        if let Some(program) = self.programs.iter().find(|program| program.is_called(name)) {
            let mut program = program.clone();
            program.limits = self.time.limits();
            return Ok(Contestant::Program(program));
        }
        name.parse().map(Contestant::BuiltIn).map_err(|error| match error {
            BotError::Unknown(_) => self.names().fold(error.to_string(), |all, n| all + ", " + n),
            error => error.to_string(),
        })
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.programs.iter().map(ProgramSpec::name)
    }
}

fn misused(flag: &str, cause: &str) -> ! {
    let message = format!("invalid value for '{flag}': {}\n", harmless(cause));
    clap::Error::raw(ErrorKind::ValueValidation, message).exit()
}
