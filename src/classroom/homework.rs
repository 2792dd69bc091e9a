//! The terms of a practice, and the code that sets it as homework. The code is a stored format.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::play::base32::{Reader, Writer};
use crate::play::{CodeError, CodeKind, Lesson, Link, Page, Region, read_weapon};
use crate::rules::{Grid, Seed};
use crate::tasks::{Exercise, Weapon};
use crate::words::say;

/// The ranges of x and y that a code gives as three bits. Any other board is [`CUSTOM`].
const USUAL: [[RangeInclusive<i32>; 2]; 7] = [
    [-5..=5, -5..=5],
    [0..=10, 0..=10],
    [-3..=3, -3..=3],
    [0..=6, 0..=6],
    [-4..=4, 0..=4],
    [-4..=4, -4..=4],
    [-10..=10, -10..=10],
];
const CUSTOM: u64 = 7;
/// The version of a code that has a [`Focus`]. The first version is not written as a number.
const FOCUSED: u64 = 2;
/// The version of a code that has a [`Weapon`].
const AIMING: u64 = 3;
/// A seed of this many bits leaves the code at eight characters, without a weapon and with one.
const SEED_BITS: u32 = 20;
const AIMING_SEED_BITS: u32 = 14;

/// How many points a practice has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// Five to name and five to plot, or ten of one way to aim.
    Ten,
    /// Twice as many.
    Twenty,
}

impl Length {
    /// The number of points.
    pub fn points(self) -> usize {
        match self {
            Self::Ten => 10,
            Self::Twenty => 20,
        }
    }
}

/// Why homework could not be set, or its code could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum HomeworkError {
    #[error("{}", say!("homework-squares"))]
    Squares,
    #[error("{}", say!("homework-too-small", count = .0))]
    TooSmall(usize),
    #[error("{}", say!("aim-unsuited"))]
    Unsuited,
    #[error("{}", say!("homework-other-kind"))]
    OtherKind,
    #[error("{}", say!("homework-character", character = .0.escape_debug().to_string()))]
    Character(char),
    #[error("{}", say!("homework-mistyped"))]
    Mistyped,
    #[error("{}", say!("homework-newer"))]
    Newer,
}

impl From<CodeError> for HomeworkError {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::Character(typed) => Self::Character(typed),
            CodeError::Newer => Self::Newer,
            _ => Self::Mistyped,
        }
    }
}

/// A board, a length and a seed: all that two pupils need to get the same points.
///
/// It is stored as its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Homework {
    grid: Grid,
    length: Length,
    seed: Seed,
    topic: Topic,
}

/// What a practice sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Topic {
    /// Naming and plotting, all over the board.
    Points,
    Focused(Focus),
    /// The tasks of one way to aim, for a class or for one pupil's weakness.
    Aiming {
        weapon: Weapon,
        is_remedial: bool,
    },
}

/// What a practice for one pupil's weakness is limited to. Neither set is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Focus {
    /// A bit for each place in the table of kinds of task.
    kinds: u32,
    /// A bit for each place in [`Region::ALL`].
    regions: u8,
}

impl Homework {
    /// Checks that the board has enough points. Only the seed's lowest 20 bits are kept, so that
    /// any random number gives a short code.
    pub fn new(grid: Grid, length: Length, seed: Seed) -> Result<Self, HomeworkError> {
        let needed = length.points() / 2;
        if !grid.has_points() {
            Err(HomeworkError::Squares)
        } else if grid.area() < needed {
            Err(HomeworkError::TooSmall(needed))
        } else {
            Ok(Self { grid, length, seed: Seed(seed.0 % (1 << SEED_BITS)), topic: Topic::Points })
        }
    }

    /// The same terms for a pupil who needs help: only these kinds of task, and only in these
    /// regions while they have points to spare.
    pub(super) fn focused(self, kinds: &[Exercise], regions: &[Region]) -> Self {
        let kinds = kinds.iter().map(|kind| 1 << kind.index()).sum();
        let regions = regions.iter().map(|&region| 1 << region as u8).sum();
        let is_possible = kinds > 0 && regions > 0 && self.grid.area() >= self.length.points();
        if is_possible {
            Self { topic: Topic::Focused(Focus { kinds, regions }), ..self }
        } else {
            self
        }
    }

    /// The same terms with that weapon's tasks in place of naming and plotting. Only the seed's lowest
    /// 14 bits are kept.
    pub fn aiming(self, weapon: Weapon) -> Result<Self, HomeworkError> {
        let seed = Seed(self.seed.0 % (1 << AIMING_SEED_BITS));
        let topic = Topic::Aiming { weapon, is_remedial: false };
        weapon
            .suits(&self.grid)
            .then_some(Self { seed, topic, ..self })
            .ok_or(HomeworkError::Unsuited)
    }

    /// Ten of that weapon's tasks on its usual board, for a pupil who needs help.
    pub(super) fn remedial(weapon: Weapon, seed: Seed) -> Result<Self, HomeworkError> {
        let homework = Self::new(weapon.usual_grid(), Length::Ten, seed)?.aiming(weapon)?;
        Ok(Self { topic: Topic::Aiming { weapon, is_remedial: true }, ..homework })
    }

    /// Similar terms whose code says that they are for one pupil, so that a hand-in is extra work.
    pub(super) fn to_remedial(self) -> Self {
        match self.topic {
            Topic::Focused(_) => self,
            Topic::Aiming { weapon, .. } => {
                Self { topic: Topic::Aiming { weapon, is_remedial: true }, ..self }
            }
            Topic::Points => {
                // A focused practice needs a point for each task.
                let grid = if self.grid.area() >= self.length.points() {
                    self.grid
                } else {
                    Grid::points(0..=6, 0..=6).expect("it is a usual board")
                };
                let is_on_board =
                    |region: &Region| grid.all_points().any(|point| Region::of(point) == *region);
                let regions: Vec<_> = Region::ALL.into_iter().filter(is_on_board).collect();
                Self { grid, ..self }.focused(&self.exercises(), &regions)
            }
        }
    }

    /// Whether it is for one pupil's weakness, and not for a whole class.
    pub(super) fn is_remedial(&self) -> bool {
        matches!(self.topic, Topic::Focused(_) | Topic::Aiming { is_remedial: true, .. })
    }

    /// The way to aim whose tasks it sets, if it does not set naming and plotting.
    pub fn weapon(&self) -> Option<Weapon> {
        if let Topic::Aiming { weapon, .. } = self.topic { Some(weapon) } else { None }
    }

    /// The regions that it keeps to, unless it is balanced over all of them.
    pub(super) fn regions(&self) -> Option<Vec<Region>> {
        let Topic::Focused(Focus { regions, .. }) = self.topic else { return None };
        Some(Region::ALL.into_iter().filter(|&region| regions >> region as u8 & 1 == 1).collect())
    }

    /// The board.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// How many points there are.
    pub fn length(&self) -> Length {
        self.length
    }

    /// The seed from which the points are chosen.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The kinds of task that it sets. A code of the first version always means these two.
    pub(super) fn exercises(&self) -> Vec<Exercise> {
        match self.topic {
            Topic::Points => vec![Exercise::Name, Exercise::Plot],
            Topic::Focused(Focus { kinds, .. }) => {
                Exercise::all().filter(|kind| kinds >> kind.index() & 1 == 1).collect()
            }
            Topic::Aiming { weapon, .. } => vec![weapon.exercise()],
        }
    }

    /// The link that sets it.
    pub(crate) fn link(&self) -> Link {
        Link { homework: Some(self.code()), ..Link::new(Page::Practice, Lesson::default()) }
    }

    /// A code that starts with W: eight characters on a preset's or a card's board.
    pub fn code(&self) -> String {
        let mut code = Writer::starting(CodeKind::Homework);
        self.topic.write(&mut code);
        let usual = self.weapon().map(Weapon::usual_grid);
        if usual.is_some() {
            code.bits((usual != Some(self.grid)).into(), 1);
        }
        if usual != Some(self.grid) {
            write_grid(&mut code, &self.grid);
        }
        code.bits((self.length == Length::Twenty).into(), 1);
        code.bits(self.seed.0, self.topic.seed_bits());
        code.finish()
    }

    /// Reads a code in any letter case, with any spaces and dashes, and with O for 0 or I for 1.
    pub fn from_code(text: &str) -> Result<Self, HomeworkError> {
        if CodeKind::of(text) != CodeKind::Homework {
            return Err(HomeworkError::OtherKind);
        }
        let mut code = Reader::new(text)?;
        code.expect_prefix(CodeKind::Homework)?;
        let topic = Topic::read(&mut code)?;
        let grid = match topic {
            Topic::Aiming { weapon, .. } if !code.flag()? => weapon.usual_grid(),
            _ => read_grid(&mut code)?,
        };
        let length = if code.flag()? { Length::Twenty } else { Length::Ten };
        let homework =
            Self { topic, ..Self::new(grid, length, Seed(code.bits(topic.seed_bits())?))? };
        let fits = match topic {
            Topic::Points => true,
            Topic::Focused(_) => grid.area() >= length.points(),
            Topic::Aiming { weapon, .. } => weapon.suits(&grid),
        };
        // Homework has exactly one code, so any other text is a typing error that passed the check.
        if fits && homework.code() == code.tidied() {
            Ok(homework)
        } else {
            Err(HomeworkError::Mistyped)
        }
    }
}

fn write_grid(code: &mut Writer, grid: &Grid) {
    let (x, y) = grid.ranges().expect("the board has points");
    if let Some(place) = USUAL.iter().position(|usual| usual[0] == x && usual[1] == y) {
        return code.bits(place as u64, 3);
    }
    code.bits(CUSTOM, 3);
    for range in [x, y] {
        code.signed(*range.start());
        code.bits((range.end() - range.start()) as u64, 5);
    }
}

fn read_grid(code: &mut Reader) -> Result<Grid, CodeError> {
    let usual = USUAL.get(code.bits(3)? as usize);
    let mut range = || -> Result<_, CodeError> {
        let low = i32::from(code.signed()?);
        Ok(low..=low + code.bits(5)? as i32)
    };
    let [x, y] = if let Some(usual) = usual { usual.clone() } else { [range()?, range()?] };
    Ok(Grid::points(x, y)?)
}

impl Topic {
    fn seed_bits(self) -> u32 {
        if matches!(self, Self::Aiming { .. }) { AIMING_SEED_BITS } else { SEED_BITS }
    }

    fn write(self, code: &mut Writer) {
        code.bits((self != Self::Points).into(), 1);
        match self {
            Self::Points => {}
            Self::Focused(Focus { kinds, regions }) => {
                code.number(FOCUSED, 2);
                code.number(kinds.into(), 4);
                code.bits(regions.into(), Region::ALL.len() as u32);
            }
            Self::Aiming { weapon, is_remedial } => {
                code.number(AIMING, 2);
                code.bits(weapon as u64, 4);
                code.bits(is_remedial.into(), 1);
            }
        }
    }

    fn read(code: &mut Reader) -> Result<Self, CodeError> {
        if !code.flag()? {
            return Ok(Self::Points);
        }
        match code.number(2)? {
            FOCUSED => match (code.number(4)?, code.bits(Region::ALL.len() as u32)? as u8) {
                (0, _) | (_, 0) => Err(CodeError::Mistyped),
                // Only naming and plotting are focused on regions.
                (kinds @ 1..=3, regions) => {
                    Ok(Self::Focused(Focus { kinds: kinds as u32, regions }))
                }
                _ => Err(CodeError::Newer),
            },
            AIMING => {
                Ok(Self::Aiming { weapon: read_weapon(code.bits(4)?)?, is_remedial: code.flag()? })
            }
            _ => Err(CodeError::Newer),
        }
    }
}

impl From<Homework> for String {
    fn from(homework: Homework) -> Self {
        homework.code()
    }
}

impl TryFrom<String> for Homework {
    type Error = HomeworkError;

    fn try_from(code: String) -> Result<Self, HomeworkError> {
        Self::from_code(&code)
    }
}
