//! The flags that choose the rules, shared by several commands.

use crate::rules::{RuleOptions, Rules, RulesError};

// A range such as -10..10 starts with a hyphen without being a flag or a number.
#[derive(clap::Args, Clone, Debug)]
#[group(id = "RULES")]
#[command(next_help_heading = "Rules")]
pub(super) struct RulesArgs {
    /// cartesian (the default), quadrant, quick, classic or study
    #[arg(long = "rules", value_name = "PRESET")]
    preset: Option<String>,
    /// A board of squares, such as 7x7; sides are 1 to 21
    #[arg(long, value_name = "WxH", allow_hyphen_values = true)]
    size: Option<String>,
    /// A board of points with x in this range, such as -10..10
    #[arg(long, value_name = "FROM..TO", allow_hyphen_values = true)]
    x: Option<String>,
    /// A board of points with y in this range
    #[arg(long, value_name = "FROM..TO", allow_hyphen_values = true)]
    y: Option<String>,
    /// Up to 12 ship lengths, such as 4,3,3
    #[arg(long, value_name = "LENGTHS", allow_hyphen_values = true)]
    fleet: Option<String>,
    /// Where ships may touch: any, corners or none
    #[arg(long, value_name = "RULE")]
    contact: Option<String>,
    /// When a ship's name is announced: on-hit, on-sink or never
    #[arg(long, value_name = "WHEN")]
    name_ships: Option<String>,
}

impl RulesArgs {
    /// The preset with its overrides, checked.
    pub fn resolve(&self) -> Result<Rules, RulesError> {
        let Self { preset, size, x, y, fleet, contact, name_ships } = self.clone();
        RuleOptions { preset, size, x, y, fleet, contact, name_ships }.resolve()
    }
}
