//! Lesson codes: all of a [`Lesson`] in a few characters that can be written on a board.
//!
//! This is a stored format. The tables and the order of the fields below are fixed for good: a
//! table may only grow at its end, and anything else needs the next version.

use super::base32::{Reader, Writer};
use super::{CARDS, CodeKind, Lesson, Weapon};
use crate::bots::{BotError, BotSpec};
use crate::rules::{Contact, Grid, Naming, Preset, Rules, RulesError, Seed};
use crate::words::say;

/// The first three bits: a preset's place here, or one of the three values after them.
const PRESETS: [Preset; 5] =
    [Preset::Cartesian, Preset::Quadrant, Preset::Quick, Preset::Classic, Preset::Study];
const SQUARES: u64 = 5;
const POINTS: u64 = 6;
const NEXT_VERSION: u64 = 7;

/// The two bits after a Z: a card with a seed, or a lesson with choices that the first version lacks.
pub(super) const CARD: u64 = 1;
pub(super) const EXTENDED: u64 = 2;
const CARD_BITS: u32 = 5;
const CARD_SEED_BITS: u32 = 18;

const CONTACTS: [Contact; 3] = [Contact::Any, Contact::Corners, Contact::None];
const NAMINGS: [Naming; 3] = [Naming::OnHit, Naming::OnSink, Naming::Never];

/// Three bits: a plain bot's place here, or one of the two values after them.
const BOTS: [&str; 6] = ["uniform", "hunter", "tracker", "markov", "montecarlo", "exact"];
const WITH_OPTIONS: u64 = 6;
/// Any other bot, letter by letter, so that a new one needs no change here.
const SPELLED: u64 = 7;

/// Why a text could not be read as a code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum CodeError {
    #[error("{}", say!("code-empty"))]
    Empty,
    #[error("{}", say!("code-character", character = .0.escape_debug().to_string()))]
    Character(char),
    #[error("{}", say!("code-too-long"))]
    TooLong,
    #[error("{}", say!("code-mistyped"))]
    Mistyped,
    #[error("{}", say!("code-newer"))]
    Newer,
    #[error("{}", say!("code-bad-rules", cause = .0.to_string()))]
    Rules(#[from] RulesError),
    #[error("{}", say!("code-bad-opponent", cause = .0.to_string()))]
    Bot(#[from] BotError),
}

impl Lesson {
    /// The lesson as a code: eight characters for a card, or for a preset with a plain bot, if its
    /// seed is below 2¹⁷.
    ///
    /// ```
    /// use battleship::play::Lesson;
    /// use battleship::rules::{Preset, Seed};
    ///
    /// let lesson = Lesson { seed: Some(Seed(42)), ..Lesson::new(Preset::Quick.rules()) };
    /// assert_eq!(Lesson::from_code(&lesson.code().to_lowercase()), Ok(lesson));
    /// ```
    pub fn code(&self) -> String {
        let unseeded = Self { seed: None, ..*self };
        let card = CARDS.iter().position(|card| card.lesson() == unseeded);
        let short = card.zip(self.seed).filter(|(_, seed)| seed.0 >> CARD_SEED_BITS == 0);
        let short = short.map(|(card, seed)| {
            let mut code = Writer::starting(CodeKind::Challenge);
            code.bits(CARD, 2);
            code.bits(card as u64, CARD_BITS);
            code.bits(seed.0, CARD_SEED_BITS);
            code.finish()
        });
        let full = self.full_code();
        short.filter(|short| short.len() < full.len()).unwrap_or(full)
    }

    /// The code that spells every choice out.
    fn full_code(&self) -> String {
        let mut code = Writer::default();
        if self.weapon.is_some() || self.again_on_hit {
            code = Writer::starting(CodeKind::Challenge);
            code.bits(EXTENDED, 2);
            code.bits(self.again_on_hit.into(), 1);
            code.number(self.weapon.map_or(0, |weapon| weapon as u64 + 1), 4);
        }
        write_rules(&mut code, &self.rules);
        write_bot(&mut code, self.opponent);
        for on in [self.name_it, self.plot_it, self.allow_hints, self.allow_hover, self.allow_click]
        {
            code.bits(on.into(), 1);
        }
        code.bits(self.seed.is_some().into(), 1);
        code.number(self.seed.map_or(0, |seed| seed.0), 17);
        code.finish()
    }

    /// Reads a code in any letter case, with any spaces and dashes, and with O for 0 or I for 1.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        let mut code = Reader::new(text)?;
        let lesson = match CodeKind::after_z(text) {
            None => Self::read_choices(&mut code)?,
            Some(kind) => Self::read_later_kind(&mut code, kind)?,
        };
        // Any other text than the lesson's own codes is a typing error that passed the check.
        if ![lesson.code(), lesson.full_code()].contains(&code.tidied()) {
            return Err(CodeError::Mistyped);
        }
        lesson.opponent.check(&lesson.rules)?;
        Ok(lesson)
    }

    fn read_later_kind(code: &mut Reader, kind: u64) -> Result<Self, CodeError> {
        code.expect_prefix(CodeKind::Challenge)?;
        code.bits(2)?;
        match kind {
            CARD => {
                let card = CARDS.get(code.bits(CARD_BITS)? as usize).ok_or(CodeError::Newer)?;
                Ok(Self { seed: Some(Seed(code.bits(CARD_SEED_BITS)?)), ..card.lesson() })
            }
            EXTENDED => {
                let again_on_hit = code.flag()?;
                let weapon = code.number(4)?.checked_sub(1).map(read_weapon).transpose()?;
                Ok(Self { again_on_hit, weapon, ..Self::read_choices(code)? })
            }
            _ => Err(CodeError::Newer),
        }
    }

    fn read_choices(code: &mut Reader) -> Result<Self, CodeError> {
        Ok(Self {
            rules: read_rules(code)?,
            opponent: read_bot(code)?,
            name_it: code.flag()?,
            plot_it: code.flag()?,
            allow_hints: code.flag()?,
            allow_hover: code.flag()?,
            allow_click: code.flag()?,
            seed: code.flag()?.then_some(Seed(code.number(17)?)),
            weapon: None,
            again_on_hit: false,
        })
    }
}

pub(crate) fn read_weapon(place: u64) -> Result<Weapon, CodeError> {
    let row = usize::try_from(place).ok().and_then(|place| Weapon::ALL.get(place));
    row.map(|&(weapon, _)| weapon).ok_or(CodeError::Newer)
}

fn place<T: PartialEq>(table: &[T], value: T) -> Option<u64> {
    table.iter().position(|entry| *entry == value).map(|place| place as u64)
}

fn entry<T: Copy>(table: &[T], place: u64) -> Result<T, CodeError> {
    table.get(place as usize).copied().ok_or(CodeError::Mistyped)
}

pub(super) fn write_rules(code: &mut Writer, rules: &Rules) {
    if let Some(preset) = Preset::of(rules).and_then(|preset| place(&PRESETS, preset)) {
        return code.bits(preset, 3);
    }
    let grid = rules.grid();
    code.bits(if grid.has_points() { POINTS } else { SQUARES }, 3);
    code.bits(grid.width().into(), 5);
    code.bits(grid.height().into(), 5);
    if let Some((x, y)) = grid.ranges() {
        code.signed(*x.start());
        code.signed(*y.start());
    }
    code.bits(place(&CONTACTS, rules.contact()).unwrap_or_default(), 2);
    code.bits(place(&NAMINGS, rules.naming()).unwrap_or_default(), 2);
    code.bits(rules.lengths().len() as u64, 4);
    for &length in rules.lengths().iter() {
        code.number(length.into(), 3);
    }
}

pub(super) fn read_rules(code: &mut Reader) -> Result<Rules, CodeError> {
    let kind = match code.bits(3)? {
        NEXT_VERSION => return Err(CodeError::Newer),
        kind @ (SQUARES | POINTS) => kind,
        preset => return Ok(entry(&PRESETS, preset)?.rules()),
    };
    let (width, height) = (code.bits(5)? as i32, code.bits(5)? as i32);
    let grid = if kind == POINTS {
        let (x, y) = (i32::from(code.signed()?), i32::from(code.signed()?));
        Grid::points(x..=x + width - 1, y..=y + height - 1)?
    } else {
        Grid::squares(width.into(), height.into())?
    };
    let contact = entry(&CONTACTS, code.bits(2)?)?;
    let naming = entry(&NAMINGS, code.bits(2)?)?;
    let lengths = read_bytes(code.bits(4)?, || code.number(3))?;
    Ok(Rules::new(grid, &lengths, contact, naming)?)
}

fn read_bytes(
    count: u64,
    mut next: impl FnMut() -> Result<u64, CodeError>,
) -> Result<Vec<u8>, CodeError> {
    (0..count).map(|_| u8::try_from(next()?).map_err(|_| CodeError::Mistyped)).collect()
}

/// A bot's name with its options. A `samples` of 0 means that the bot uses its default.
fn spell(name: &str, contact: bool, samples: u64) -> String {
    let contact = if contact { ":contact" } else { "" };
    let samples = if samples > 0 { format!(":samples={samples}") } else { String::new() };
    format!("{name}{contact}{samples}")
}

fn write_bot(code: &mut Writer, bot: BotSpec) {
    let name = bot.strategy().name;
    let text = bot.to_string();
    let contact = bot.contact();
    let samples = bot.samples().map_or(0, u64::from);
    match place(&BOTS, name) {
        Some(plain) if text == name => code.bits(plain, 3),
        Some(known) if text == spell(name, contact, samples) => {
            code.bits(WITH_OPTIONS, 3);
            code.bits(known, 3);
            code.bits(contact.into(), 1);
            code.number(samples, 4);
        }
        _ => {
            code.bits(SPELLED, 3);
            code.number(text.len() as u64, 5);
            for byte in text.bytes() {
                code.bits(byte.into(), 8);
            }
        }
    }
}

fn read_bot(code: &mut Reader) -> Result<BotSpec, CodeError> {
    let text = match code.bits(3)? {
        WITH_OPTIONS => spell(entry(&BOTS, code.bits(3)?)?, code.flag()?, code.number(4)?),
        SPELLED => String::from_utf8(read_bytes(code.number(5)?, || code.bits(8))?)
            .map_err(|_| CodeError::Mistyped)?,
        plain => entry(&BOTS, plain)?.to_owned(),
    };
    Ok(text.parse()?)
}
