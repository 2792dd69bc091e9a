//! A program as the user names it: `NAME=COMMAND`.

use std::str::FromStr;

use super::limits::TimeLimits;
use crate::bots::BotSpec;

/// The most characters in a name, which is what a table shows.
const LONGEST_NAME: usize = 40;

/// A program's name, and the command that starts it.
///
/// ```
/// let spec: battleship::program::ProgramSpec = "ada=python3 'my bot.py'".parse()?;
/// assert_eq!(spec.name(), "ada");
/// assert_eq!(spec.command(), ["python3", "my bot.py"]);
/// # Ok::<(), battleship::program::ProgramSpecError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProgramSpec {
    name: String,
    command: Vec<String>,
    pub(crate) limits: TimeLimits,
}

/// Why a text does not name a program.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum ProgramSpecError {
    #[error("write a name, = and a command, as in 'mine=python3 bot.py'")]
    Form,
    #[error("a name has 1 to {LONGEST_NAME} characters, and no comma, colon or #")]
    Name,
    #[error("{0} is the name of a built-in bot: choose another")]
    BuiltIn(String),
    #[error("the command has a quote that is not closed, or ends with a backslash")]
    Quote,
}

impl ProgramSpec {
    /// `command` must not be empty. The name may be any text, since no flag has to spell it.
    pub(crate) fn new(name: String, command: Vec<String>, limits: TimeLimits) -> Self {
        Self { name, command, limits }
    }

    /// The name that it has as a bot.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file to run, and then its arguments.
    pub fn command(&self) -> &[String] {
        &self.command
    }

    /// Whether `name` is this program's. As with any bot, letter case does not matter.
    pub(crate) fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.trim().to_lowercase()
    }
}

impl FromStr for ProgramSpec {
    type Err = ProgramSpecError;

    fn from_str(text: &str) -> Result<Self, ProgramSpecError> {
        let (name, command) = text.split_once('=').ok_or(ProgramSpecError::Form)?;
        let name = name.trim().to_owned();
        // These separate bots, start a bot's options, and number a bot that is listed twice.
        let is_reserved = |c: char| [',', ':', '#'].contains(&c) || c.is_control();
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(is_reserved) {
            return Err(ProgramSpecError::Name);
        }
        if name.parse::<BotSpec>().is_ok() {
            return Err(ProgramSpecError::BuiltIn(name));
        }
        let command = shlex::split(command).ok_or(ProgramSpecError::Quote)?;
        if command.is_empty() {
            return Err(ProgramSpecError::Form);
        }
        Ok(Self::new(name, command, TimeLimits::default()))
    }
}
