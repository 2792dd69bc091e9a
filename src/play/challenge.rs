//! A fleet and a count for a friend to beat, as a code. This is a stored format.

use super::base32::{Reader, Writer};
use super::code::{read_rules, write_rules};
use super::{Battle, CodeError, CodeKind, Lesson, Rival, Seat, Setup};
use crate::rules::{Fleet, Placement, Seed};

/// The two bits after the prefix. Their other values are for later versions and other kinds of
/// code.
const VERSION: u64 = 0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Challenge {
    pub fleet: Fleet,
    /// The friend wins by sinking the fleet in fewer shots than this.
    pub shots: u16,
    /// Whether the friend has to mark each point and then name it.
    pub name_it: bool,
}

impl Challenge {
    /// The fleet that the seat attacked, to be sunk in fewer shots than ended the battle.
    pub fn after(battle: &Battle, attacker: Seat) -> Self {
        let shots = battle.game(battle.last_to_fire()).shots().len();
        Self {
            fleet: *battle.game(attacker).fleet(),
            shots: shots as u16,
            name_it: battle.lesson().name_it,
        }
    }

    /// The challenge that the battle answers, if it does.
    pub fn behind(battle: &Battle) -> Option<Self> {
        let Rival::Challenge(shots) = *battle.rival() else { return None };
        Some(Self { shots, ..Self::after(battle, Seat::First) })
    }

    /// The terms of the answering battle. Hints are off, so that the two counts compare fairly.
    pub fn lesson(&self) -> Lesson {
        Lesson { name_it: self.name_it, allow_hints: false, ..Lesson::new(*self.fleet.rules()) }
    }

    /// The battle that answers it. Nobody fires back, so the same fleet fills both seats.
    pub fn battle(&self, seed: Seed) -> Battle {
        Battle::new(&Setup::new(self.lesson(), Rival::Challenge(self.shots)), seed, [self.fleet; 2])
    }

    pub fn code(&self) -> String {
        let grid = self.fleet.rules().grid();
        let mut code = Writer::starting(CodeKind::Challenge);
        code.bits(VERSION, 2);
        write_rules(&mut code, self.fleet.rules());
        code.bits(self.name_it.into(), 1);
        code.number(self.shots.into(), 6);
        for ship in self.fleet.layout() {
            let place = ship.row as u64 * u64::from(grid.width()) + ship.col as u64;
            code.bits(place, place_bits(grid.area()));
            code.bits(ship.vertical.into(), 1);
        }
        code.finish()
    }

    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        let mut code = Reader::new(text)?;
        code.expect_prefix(CodeKind::Challenge)?;
        if code.bits(2)? != VERSION {
            return Err(CodeError::Newer);
        }
        let rules = read_rules(&mut code)?;
        let name_it = code.flag()?;
        let shots = u16::try_from(code.number(6)?).map_err(|_| CodeError::Mistyped)?;
        let area = rules.grid().area();
        let width = u64::from(rules.grid().width());
        let mut ship = |&length: &u8| {
            let place = code.bits(place_bits(area))?.min(area as u64);
            let (row, col) = ((place / width) as i8, (place % width) as i8);
            Ok(Placement { row, col, length, vertical: code.flag()? })
        };
        let layout: Vec<_> =
            rules.lengths().iter().map(&mut ship).collect::<Result<_, CodeError>>()?;
        code.end()?;
        Ok(Self {
            fleet: Fleet::new(&rules, &layout).map_err(|_| CodeError::Mistyped)?,
            shots,
            name_it,
        })
    }
}

fn place_bits(area: usize) -> u32 {
    area.next_power_of_two().ilog2()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Preset, RuleOptions};

    #[test]
    fn a_code_gives_back_its_challenge_and_a_slip_in_it_does_not() {
        let custom = |size: &str, fleet: &str| {
            RuleOptions { size: Some(size.into()), fleet: Some(fleet.into()), ..Default::default() }
                .resolve()
                .unwrap()
        };
        let boards = Preset::ALL
            .map(Preset::rules)
            .into_iter()
            .chain([custom("1x1", "1"), custom("21x21", "9,1,1")]);
        for (seed, rules) in (0..).zip(boards.cycle().take(70)) {
            let fleet = Fleet::random(&rules, &mut Seed(seed).rng());
            let challenge = Challenge { fleet, shots: 7 * seed as u16, name_it: seed % 2 == 0 };
            let code = challenge.code();
            assert_eq!(Challenge::from_code(&code.to_lowercase()), Ok(challenge));
            assert!(
                CodeKind::of(&code) == CodeKind::Challenge && Lesson::from_code(&code).is_err()
            );
            let slip = format!(
                "{}{}{}",
                &code[..2],
                if &code[2..3] == "7" { '8' } else { '7' },
                &code[3..]
            );
            assert_eq!(Challenge::from_code(&slip), Err(CodeError::Mistyped));
        }
    }
}
