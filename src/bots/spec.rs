//! A bot as the user names it, such as `montecarlo:samples=100`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Bot, Options, STRATEGIES, Strategy};
use crate::odds::OddsError;
use crate::record::{Game, Thinking};
use crate::rules::{Cell, Contact, Fleet, Heat, Observation, Referee, Rules, Seed, ShotError};
use crate::words::say;

const MAX_SAMPLES: u32 = 1_000_000;

/// Why a bot cannot be named or cannot play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum BotError {
    #[error("{}", say!("bot-unknown", name = .0, known = names()))]
    Unknown(String),
    #[error("{}", say!("bot-unknown-option", name = bot, option = option))]
    UnknownOption { bot: &'static str, option: String },
    #[error("{}", say!("bot-bad-samples", most = MAX_SAMPLES.to_string()))]
    Samples,
    #[error("{}", say!("bot-needs-names", name = .0))]
    NeedsNames(&'static str),
    #[error("{0} has no map of this position; markov, montecarlo and exact always have one")]
    NoMap(&'static str),
    #[error(transparent)]
    Odds(#[from] OddsError),
    #[error(transparent)]
    Shot(#[from] ShotError),
}

fn names() -> String {
    STRATEGIES.iter().map(|strategy| strategy.name).collect::<Vec<_>>().join(", ")
}

/// A bot's next shot and the thinking behind it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    /// Where it fires.
    pub cell: Cell,
    /// Its mode, and its map if it has one.
    pub thinking: Thinking,
}

/// A strategy and its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct BotSpec {
    row: usize,
    options: Options,
}

impl BotSpec {
    /// Every strategy with its default options, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..STRATEGIES.len()).map(|row| Self { row, options: Options::default() })
    }

    /// The bot's row of the table.
    pub(crate) fn strategy(&self) -> &'static Strategy {
        &STRATEGIES[self.row]
    }

    /// The name for a screen, such as "Markov + contact".
    pub fn title(&self) -> String {
        let name = self.strategy().title();
        let name =
            if self.options.contact { say!("bot-with-contact", name = name) } else { name.into() };
        let samples =
            self.options.samples.map(|samples| format!(" ×{samples}")).unwrap_or_default();
        name + &samples
    }

    /// Whether it was told to honour the contact rule.
    pub(crate) fn contact(&self) -> bool {
        self.options.contact
    }

    /// A sentence to show with its games or its map, if it ignores the rule `corners` because it
    /// was not given the `contact` option.
    pub(crate) fn contact_note(&self, rules: &Rules) -> Option<String> {
        let ignores = self.strategy().options.contains(&"contact") && !self.options.contact;
        (ignores && rules.contact() == Contact::Corners).then(|| {
            let aware = Self { options: Options { contact: true, ..self.options }, ..*self };
            format!("{} ignores the rule that keeps ships apart; {aware} uses it.", self.title())
        })
    }

    /// How many layouts it was told to draw.
    pub(crate) fn samples(&self) -> Option<u32> {
        self.options.samples
    }

    /// Whether the bot can play under these rules.
    pub fn check(&self, rules: &Rules) -> Result<(), BotError> {
        self.build(rules).map(drop)
    }

    pub(crate) fn build(&self, rules: &Rules) -> Result<Box<dyn Bot>, BotError> {
        (self.strategy().build)(rules, self.options)
    }

    /// The bot's next shot. `seed` is that of the whole game, the same for each of its shots.
    pub fn decide(&self, seen: &Observation, seed: Seed) -> Result<Decision, BotError> {
        if seen.is_finished() {
            return Err(ShotError::GameOver.into());
        }
        Ok(decide(self.build(seen.rules())?.as_mut(), seen, seed))
    }

    /// The bot's map of any position, finished or not, with the seed of the whole game.
    pub fn map(&self, seen: &Observation, seed: Seed) -> Result<Heat, BotError> {
        let heat = self.build(seen.rules())?.map(seen, seed.derive(seen.shots().len() as u64))?;
        heat.ok_or(BotError::NoMap(self.strategy().name))
    }

    /// Plays a whole game, keeping the thinking behind every shot.
    pub fn play(&self, fleet: &Fleet, seed: Seed) -> Result<Game, BotError> {
        let mut bot = self.build(fleet.rules())?;
        let mut game = Game::new(self.to_string(), fleet);
        while !game.is_finished() {
            let Decision { cell, thinking } = decide(bot.as_mut(), game.seen(), seed);
            game.fire(cell, thinking)?;
        }
        Ok(game)
    }

    pub(crate) fn for_scoring(&self, rules: &Rules) -> Result<ScoringBot, BotError> {
        self.build(rules).map(ScoringBot)
    }
}

/// A bot that plays game after game and keeps only the score.
pub(crate) struct ScoringBot(Box<dyn Bot>);

impl ScoringBot {
    /// The length of the game that [`BotSpec::play`] would give.
    pub fn shots_to_sink(&mut self, fleet: &Fleet, seed: Seed) -> Result<u16, BotError> {
        self.0.restart();
        let mut referee = Referee::new(fleet);
        while !referee.seen().is_finished() {
            let aim = self.0.aim(referee.seen(), shot_seed(referee.seen(), seed));
            referee.fire(aim.cell)?;
        }
        Ok(referee.seen().shots().len() as u16)
    }
}

#[inline]
fn shot_seed(seen: &Observation, game: Seed) -> Seed {
    game.derive(seen.shots().len() as u64)
}

fn decide(bot: &mut dyn Bot, seen: &Observation, seed: Seed) -> Decision {
    let (aim, heat) = bot.aim_with_heat(seen, shot_seed(seen, seed));
    Decision { cell: aim.cell, thinking: Thinking { mode: Some(aim.mode), heat } }
}

impl FromStr for BotSpec {
    type Err = BotError;

    fn from_str(text: &str) -> Result<Self, BotError> {
        let text = text.to_ascii_lowercase();
        let excerpt = |part: &str| part.chars().take(40).collect::<String>();
        let mut parts = text.split(':').map(str::trim);
        let name = parts.next().unwrap_or_default();
        let mut spec = Self::all()
            .find(|spec| spec.strategy().name == name)
            .ok_or_else(|| BotError::Unknown(excerpt(name)))?;
        for part in parts {
            let (key, value) = part.split_once('=').unzip();
            let key = key.unwrap_or(part);
            match (key, value, spec.strategy().options.contains(&key)) {
                ("contact", None, true) => spec.options.contact = true,
                ("samples", _, true) => {
                    let samples = value.and_then(|value| value.parse().ok());
                    let samples = samples.filter(|samples| (1..=MAX_SAMPLES).contains(samples));
                    spec.options.samples = Some(samples.ok_or(BotError::Samples)?);
                }
                _ => {
                    return Err(BotError::UnknownOption {
                        bot: spec.strategy().name,
                        option: excerpt(part),
                    });
                }
            }
        }
        Ok(spec)
    }
}

impl fmt::Display for BotSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let contact = if self.options.contact { ":contact" } else { "" };
        let samples =
            self.options.samples.map(|samples| format!(":samples={samples}")).unwrap_or_default();
        f.pad(&format!("{}{contact}{samples}", self.strategy().name))
    }
}

impl From<BotSpec> for String {
    fn from(spec: BotSpec) -> Self {
        spec.to_string()
    }
}

impl TryFrom<String> for BotSpec {
    type Error = BotError;

    fn try_from(text: String) -> Result<Self, BotError> {
        text.parse()
    }
}
