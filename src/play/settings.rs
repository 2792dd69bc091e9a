//! What the user has chosen about how the game looks and behaves.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Lesson;

/// The user's choices. A switch that was never touched follows the device.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    /// The switches that were set one way or the other.
    pub switches: BTreeMap<Switch, bool>,
    /// The rules and opponent last chosen for free play.
    pub lesson: Option<Lesson>,
    /// Where the web version is hosted, for links made on the desktop.
    pub site: String,
}

/// A colour scheme.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Light marks on a night sea.
    #[default]
    Dark,
    /// For bright rooms and printing.
    Light,
    /// Black, white and strong colours.
    Contrast,
}

impl Theme {
    /// Every theme, with its word in links.
    pub(crate) const ALL: [(Self, &'static str); 3] =
        [(Self::Dark, "dark"), (Self::Light, "light"), (Self::Contrast, "contrast")];
}

/// Something that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Switch {
    /// Full screen, large type and no clutter.
    Present,
    /// Reduced motion: no animation.
    Still,
    /// The on-screen keypad.
    Keypad,
    /// In a battle, the opponent's map.
    Thinking,
    /// In a battle, a map of where to fire.
    Hint,
    /// On a point board, the coordinates under the pointer.
    Hover,
    /// On a point board, firing by a click.
    Click,
    /// In a replay, the recorded map.
    Heat,
    /// In a replay, each cell's number.
    Numbers,
    /// In a replay, the outlines of the hidden fleet.
    Reveal,
    /// In a replay, hiding each map until the room has guessed.
    Predict,
    /// Sound effects.
    Sound,
    /// In placement, how well the fleet is hidden.
    Meter,
}

impl Switch {
    /// Whether it starts on, on a device that has no preference of its own.
    pub(crate) fn is_on_at_first(self) -> bool {
        matches!(self, Self::Heat | Self::Reveal | Self::Sound)
    }

    /// Every switch, with its word in links.
    pub(crate) const ALL: [(Self, &'static str); 13] = [
        (Self::Present, "present"),
        (Self::Still, "still"),
        (Self::Keypad, "keypad"),
        (Self::Thinking, "thinking"),
        (Self::Hint, "hint"),
        (Self::Hover, "hover"),
        (Self::Click, "click"),
        (Self::Heat, "heat"),
        (Self::Numbers, "numbers"),
        (Self::Reveal, "reveal"),
        (Self::Predict, "predict"),
        (Self::Sound, "sound"),
        (Self::Meter, "meter"),
    ];
}
