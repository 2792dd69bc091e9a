//! The settings of a game, as a teacher hands them to a class.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::bots::BotSpec;
use crate::rules::{Contact, Grid, Naming, Rules, Seed};
use crate::tasks::Weapon;

/// Everything that is chosen before a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    /// The rules of both boards.
    pub rules: Rules,
    /// The bot that fires back.
    pub opponent: BotSpec,
    /// Fixes the hidden fleet. With `None`, each game has a fresh one.
    pub seed: Option<Seed>,
    /// The exercise "aim, then name it".
    pub name_it: bool,
    /// The exercise "plot their shot".
    pub plot_it: bool,
    /// Whether the player may switch on the hint.
    pub allow_hints: bool,
    /// Whether the player may switch on coordinates under the pointer.
    pub allow_hover: bool,
    /// Whether the player may switch on firing by a click.
    pub allow_click: bool,
    /// A way to aim that takes the place of naming the point.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weapon: Option<Weapon>,
    /// Whether a hit earns another shot.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub again_on_hit: bool,
}

impl Default for Lesson {
    fn default() -> Self {
        Self::new(crate::rules::Preset::default().rules())
    }
}

impl Lesson {
    /// A plain game: no exercises, every aid allowed, and the default opponent.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            opponent: Self::default_opponent(&rules),
            seed: None,
            name_it: false,
            plot_it: false,
            allow_hints: true,
            allow_hover: true,
            allow_click: true,
            weapon: None,
            again_on_hit: false,
        }
    }

    /// Both exercises or a way to aim, with no aids, on a board of points.
    pub(super) fn coached(
        [x, y]: [RangeInclusive<i32>; 2],
        fleet: &[u8],
        opponent: &str,
        weapon: Option<Weapon>,
    ) -> Self {
        let rules = Grid::points(x, y)
            .and_then(|grid| Rules::new(grid, fleet, Contact::Any, Naming::OnHit))
            .expect("the fleet of every card and level fits");
        Self {
            opponent: opponent.parse().expect("the opponent of every card and level is a bot"),
            name_it: true,
            plot_it: true,
            allow_hints: false,
            allow_hover: false,
            allow_click: false,
            weapon,
            ..Self::new(rules)
        }
    }

    /// The same terms without the exercises that the board has no room for.
    pub(crate) fn playable(self) -> Self {
        let grid = self.rules.grid();
        let weapon = self.weapon.filter(|weapon| weapon.suits(grid));
        Self {
            name_it: self.name_it && grid.has_points() || weapon.is_some(),
            plot_it: self.plot_it && grid.has_points(),
            weapon,
            ..self
        }
    }

    /// Whether someone has set more than the board, the opponent and who fires after a hit.
    pub(crate) fn is_for_a_class(&self) -> bool {
        let Self { opponent, again_on_hit, .. } = *self;
        *self != Self { opponent, again_on_hit, ..Self::new(self.rules) }
    }

    /// Each strategy as it is offered under these rules. Where ships never touch, a bot that can
    /// apply that rule does so, since it plays much worse without it.
    pub(crate) fn opponents(rules: &Rules) -> impl Iterator<Item = BotSpec> + use<> {
        let never_touch = rules.contact() == Contact::None;
        BotSpec::all().map(move |bot| if never_touch { bot.respecting_contact() } else { bot })
    }

    /// Whether a teacher has set it, with answers to hand in.
    pub(crate) fn is_handed_in(&self) -> bool {
        let Self { seed, name_it, plot_it, .. } = self.playable();
        seed.is_some() && (name_it || plot_it)
    }

    /// `tracker` on a point board where it can play, otherwise `hunter`.
    pub(crate) fn default_opponent(rules: &Rules) -> BotSpec {
        let names: &[&str] =
            if rules.grid().has_points() { &["tracker", "hunter"] } else { &["hunter"] };
        names
            .iter()
            .filter_map(|name| name.parse::<BotSpec>().ok())
            .find(|bot| bot.check(rules).is_ok())
            .expect("hunter plays under all rules")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Preset;

    #[test]
    fn the_default_opponent_can_always_play() {
        let unnamed = Rules::new(*Preset::Quick.rules().grid(), &[2], Contact::Any, Naming::Never);
        let named_squares =
            Rules::new(Grid::squares(5, 5).unwrap(), &[2], Contact::Any, Naming::OnHit);
        let rules = [Preset::Cartesian.rules(), unnamed.unwrap(), named_squares.unwrap()];
        let opponents = rules.map(|rules| Lesson::default_opponent(&rules).to_string());
        assert_eq!(opponents, ["tracker", "hunter", "hunter"]);
    }
}
