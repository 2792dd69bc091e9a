//! Which experiment some results came from, as a caption and as a cell of a CSV file.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::plan::{FirstMove, Plan};
use crate::bots::Placer;
use crate::rules::{Preset, RuleOptions, Rules, Seed};
use crate::words::grouped;

/// Everything but the bots that it takes to get the same results again.
///
/// It displays as a caption: "study rules, seed 4, 1,000 games".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// The rules of every game.
    pub rules: Rules,
    /// The seed of the fleets and the shots.
    pub seed: Seed,
    /// The fleets that each bot attacked.
    pub games: u64,
    /// Who opened the duels.
    pub first_move: FirstMove,
    /// How the fleets were dealt.
    pub placer: Placer,
}

impl Origin {
    /// The origin of a plan's first `games` games.
    pub(crate) fn new(plan: &Plan, games: u64) -> Self {
        let Plan { rules, seed, first_move, placer, .. } = *plan;
        Self { rules, seed, games, first_move, placer }
    }

    /// The flags that repeat the run, without their hyphens: `rules=study seed=4 games=1000`.
    /// As one text, a long seed is safe from a spreadsheet's rounding.
    pub(super) fn cell(&self) -> String {
        let RuleOptions { preset, size, x, y, fleet, contact, name_ships } =
            match Preset::of(&self.rules) {
                Some(preset) => {
                    RuleOptions { preset: Some(preset.keyword().into()), ..RuleOptions::default() }
                }
                None => self.rules.into(),
            };
        let flags = [
            ("rules", preset),
            ("size", size),
            ("x", x),
            ("y", y),
            ("fleet", fleet),
            ("contact", contact),
            ("name-ships", name_ships),
            ("seed", Some(self.seed.to_string())),
            ("games", Some(self.games.to_string())),
            ("placer", (self.placer != Placer::Uniform).then(|| self.placer.into())),
            ("first-move", (self.first_move == FirstMove::Listed).then(|| "listed".into())),
        ];
        let given =
            flags.into_iter().filter_map(|(flag, value)| Some(format!("{flag}={}", value?)));
        given.collect::<Vec<_>>().join(" ")
    }

    /// The inverse of [`Origin::cell`], or `None` for any other text.
    pub(super) fn from_cell(cell: &str) -> Option<Self> {
        let cell = cell.to_ascii_lowercase();
        let flag = |name: &str| {
            let mut flags = cell.split_whitespace().filter_map(|word| word.split_once('='));
            flags.find(|&(flag, _)| flag == name).map(|(_, value)| value.to_owned())
        };
        let seed = flag("seed")?.parse().ok()?;
        let games = flag("games")?.parse().ok()?;
        let first_move = match flag("first-move").as_deref() {
            None => FirstMove::Alternate,
            Some("listed") => FirstMove::Listed,
            Some(_) => return None,
        };
        let placer = flag("placer").map_or(Ok(Placer::Uniform), |word| word.parse()).ok()?;
        let [preset, size, x, y, fleet, contact, name_ships] =
            ["rules", "size", "x", "y", "fleet", "contact", "name-ships"].map(flag);
        // With neither, the default rules would be taken for the file's.
        preset.as_ref().or(fleet.as_ref())?;
        let rules =
            RuleOptions { preset, size, x, y, fleet, contact, name_ships }.resolve().ok()?;
        Some(Self { rules, seed, games, first_move, placer })
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Preset::of(&self.rules) {
            Some(preset) => write!(f, "{} rules,", preset.keyword())?,
            None => write!(f, "{};", self.rules)?,
        }
        let plural = if self.games == 1 { "" } else { "s" };
        write!(f, " seed {}, {} game{plural}", self.seed, grouped(self.games))?;
        if self.placer != Placer::Uniform {
            write!(f, ", {} fleets", self.placer)?;
        }
        if self.first_move == FirstMove::Listed {
            f.write_str(", the bot listed first opens")?;
        }
        Ok(())
    }
}
