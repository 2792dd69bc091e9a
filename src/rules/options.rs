//! The presets, and rules as text: the form that flags, links and files share.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Contact, Grid, MAX_SHIPS, MAX_SIDE, Naming, Rules, RulesError};

/// A named set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Preset {
    /// All four quadrants, from −5 to 5.
    #[default]
    Cartesian,
    /// The first quadrant, from 0 to 10.
    Quadrant,
    /// Three ships, from −3 to 3.
    Quick,
    /// The board game.
    Classic,
    /// The rules of the Java study.
    Study,
}

/// Gives an enum its list of values and the word that flags, links and files use for each.
macro_rules! keywords {
    ($type:ty, $option:literal,  $count:literal, $($value:ident = $word:literal),+) => {
        impl $type {
            /// Every value.
            pub const ALL: [Self; $count] = [$(Self::$value),+];

            /// The word used in flags, links and files.
            pub fn keyword(self) -> &'static str {
                match self { $(Self::$value => $word),+ }
            }
        }

        impl FromStr for $type {
            type Err = RulesError;

            fn from_str(text: &str) -> Result<Self, RulesError> {
                let named = |value: &Self| value.keyword().eq_ignore_ascii_case(text.trim());
                Self::ALL.into_iter().find(named).ok_or_else(|| unreadable($option,  text))
            }
        }
    };
}

keywords!(
    Preset,
    "rules",
    5,
    Cartesian = "cartesian",
    Quadrant = "quadrant",
    Quick = "quick",
    Classic = "classic",
    Study = "study"
);
keywords!(Contact, "contact", 3, Any = "any", Corners = "corners", None = "none");
keywords!(Naming, "name-ships", 3, OnHit = "on-hit", OnSink = "on-sink", Never = "never");

impl Preset {
    /// The preset's rules.
    pub fn rules(self) -> Rules {
        static RULES: LazyLock<[Rules; 5]> =
            LazyLock::new(|| Preset::ALL.map(|preset| preset.build().expect("presets are legal")));
        RULES[self as usize]
    }

    /// The preset with exactly these rules.
    pub fn of(rules: &Rules) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.rules() == *rules)
    }

    fn build(self) -> Result<Rules, RulesError> {
        const FIVE: &[u8] = &[5, 4, 3, 3, 2];
        let plane = |range: RangeInclusive<i32>, lengths| {
            Rules::new(Grid::points(range.clone(), range)?, lengths, Contact::Any, Naming::OnHit)
        };
        let squares = Grid::squares(10, 10)?;
        match self {
            Self::Cartesian => plane(-5..=5, FIVE),
            Self::Quadrant => plane(0..=10, FIVE),
            Self::Quick => plane(-3..=3, &[4, 3, 2]),
            Self::Classic => Rules::new(squares, FIVE, Contact::Any, Naming::OnSink),
            Self::Study => {
                Rules::new(squares, &[5, 4, 3, 3, 2, 2], Contact::Corners, Naming::Never)
            }
        }
    }
}

/// Unchecked rules: a preset and overrides, each as the user wrote it.
///
/// ```
/// use battleship::rules::RuleOptions;
///
/// let options = RuleOptions { size: Some("7x7".into()), ..RuleOptions::default() };
/// assert_eq!(options.resolve()?.grid().area(), 49);
/// # Ok::<(), battleship::rules::RulesError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RuleOptions {
    /// A preset's keyword.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preset: Option<String>,
    /// Squares, as `7x7`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<String>,
    /// Points, as `-10..10`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub x: Option<String>,
    /// Points, as `-10..10`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub y: Option<String>,
    /// Ship lengths, as `4,3,3`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fleet: Option<String>,
    /// A [`Contact`] keyword.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contact: Option<String>,
    /// A [`Naming`] keyword.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name_ships: Option<String>,
}

impl RuleOptions {
    /// Applies the overrides to the preset and checks the result.
    pub fn resolve(&self) -> Result<Rules, RulesError> {
        let base = self.preset.as_deref().map_or(Ok(Preset::default()), str::parse)?.rules();
        let grid = self.grid(base.grid())?;
        let lengths = self.fleet.as_deref().map_or(Ok(base.lengths().to_vec()), read_lengths)?;
        let contact = self.contact.as_deref().map_or(Ok(base.contact()), str::parse)?;
        let naming = self.name_ships.as_deref().map_or(Ok(base.naming()), str::parse)?;
        Rules::new(grid, &lengths, contact, naming)
    }

    fn grid(&self, base: &Grid) -> Result<Grid, RulesError> {
        let x = self.x.as_deref().map(|text| read_range("x", text)).transpose()?;
        let y = self.y.as_deref().map(|text| read_range("y", text)).transpose()?;
        match (&self.size, x.clone().or(y.clone())) {
            (Some(_), Some(_)) => Err(RulesError::SquaresAndPoints),
            (Some(size), None) => read_size(size),
            (None, Some(given)) => {
                // On a board of squares there is no other range to keep, so one serves for both.
                let (base_x, base_y) = base.ranges().unwrap_or((given.clone(), given));
                Grid::points(x.unwrap_or(base_x), y.unwrap_or(base_y))
            }
            (None, None) => Ok(*base),
        }
    }
}

impl From<Rules> for RuleOptions {
    /// Spells every rule out, so that the result does not depend on a preset.
    fn from(rules: Rules) -> Self {
        let grid = rules.grid();
        let write = |range: RangeInclusive<i32>| format!("{}..{}", range.start(), range.end());
        let (x, y) = grid.ranges().map(|(x, y)| (write(x), write(y))).unzip();
        let lengths: Vec<_> = rules.lengths().iter().map(u8::to_string).collect();
        Self {
            preset: None,
            size: (!grid.has_points()).then(|| format!("{}x{}", grid.width(), grid.height())),
            x,
            y,
            fleet: Some(lengths.join(",")),
            contact: Some(rules.contact().keyword().into()),
            name_ships: Some(rules.naming().keyword().into()),
        }
    }
}

impl TryFrom<RuleOptions> for Rules {
    type Error = RulesError;

    fn try_from(options: RuleOptions) -> Result<Self, RulesError> {
        options.resolve()
    }
}

fn unreadable(option: &'static str, given: &str) -> RulesError {
    RulesError::Unreadable { option, given: given.chars().take(40).collect() }
}

fn read_number<T: FromStr>(text: &str) -> Option<T> {
    text.trim().replace(['−', '–'], "-").parse().ok()
}

fn read_size(text: &str) -> Result<Grid, RulesError> {
    let (width, height) = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| read_number(width).zip(read_number(height)))
        .ok_or_else(|| unreadable("size", text))?;
    Grid::squares(width, height)
}

fn read_range(option: &'static str, text: &str) -> Result<RangeInclusive<i32>, RulesError> {
    text.split_once("..")
        .and_then(|(low, high)| Some(read_number(low)?..=read_number(high)?))
        .ok_or_else(|| unreadable(option, text))
}

fn read_lengths(text: &str) -> Result<Vec<u8>, RulesError> {
    let count = text.bytes().filter(|&byte| byte == b',').count() + 1;
    if count > MAX_SHIPS {
        return Err(RulesError::ShipCount(count));
    }
    let read = |part: &str| {
        let length: i64 = read_number(part).ok_or_else(|| unreadable("fleet", text))?;
        u8::try_from(length).map_err(|_| RulesError::ShipLength { length, longest: MAX_SIDE })
    };
    text.split(',').map(read).collect()
}
