//! Places, ships and outcomes in the reader's language. Files use a point's `Display`, `label`
//! and `name`, which never change.

use fluent_bundle::FluentArgs;

use super::{Cell, Grid, Line, Outcome, Point, Rules, ShipId, Shot};
use crate::words::{Argument, Noun, noun, say};

impl Point {
    /// `(3,−4)`, `(3 ; −4)` or `(3 | −4)`.
    pub(crate) fn shown(self) -> String {
        say!("point", x = self.x, y = self.y)
    }
}

impl Argument for Point {
    fn pass(&self, name: &'static str, arguments: &mut FluentArgs<'static>) {
        self.shown().pass(name, arguments);
    }
}

impl Grid {
    /// [`Grid::label`], with a point written as the reader's school writes it.
    pub(crate) fn shown(&self, cell: Cell) -> String {
        self.point(cell).map_or_else(|| self.label(cell), Point::shown)
    }
}

/// [`Grid::shown`] for a place of which only the [`Grid::label`] was kept.
pub(crate) fn shown_label(label: &str) -> String {
    Point::read(label).map_or_else(|_| label.into(), Point::shown)
}

impl Rules {
    /// [`Rules::name`] in the reader's language.
    pub(crate) fn noun(&self, ship: ShipId) -> Noun {
        match self.name(ship) {
            "Dinghy" => noun!("ship-name-dinghy"),
            "Kayak" => noun!("ship-name-kayak"),
            "Raft" => noun!("ship-name-raft"),
            "Skiff" => noun!("ship-name-skiff"),
            "Destroyer" => noun!("ship-name-destroyer"),
            "Patrol Boat" => noun!("ship-name-patrol-boat"),
            "Tug" => noun!("ship-name-tug"),
            "Cruiser" => noun!("ship-name-cruiser"),
            "Submarine" => noun!("ship-name-submarine"),
            "Frigate" => noun!("ship-name-frigate"),
            "Battleship" => noun!("ship-name-battleship"),
            "Ironclad" => noun!("ship-name-ironclad"),
            "Carrier" => noun!("ship-name-carrier"),
            "Dreadnought" => noun!("ship-name-dreadnought"),
            "Albatross" => noun!("ship-name-albatross"),
            "Barracuda" => noun!("ship-name-barracuda"),
            "Cormorant" => noun!("ship-name-cormorant"),
            "Dolphin" => noun!("ship-name-dolphin"),
            "Eagle" => noun!("ship-name-eagle"),
            "Falcon" => noun!("ship-name-falcon"),
            "Gannet" => noun!("ship-name-gannet"),
            "Heron" => noun!("ship-name-heron"),
            "Ibis" => noun!("ship-name-ibis"),
            "Jackdaw" => noun!("ship-name-jackdaw"),
            "Kraken" => noun!("ship-name-kraken"),
            _ => noun!("ship-name-lobster"),
        }
    }
}

impl Shot {
    /// The announcement in the reader's language: "miss", "hit" or "hit, Cruiser".
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub(crate) fn shown(&self, rules: &Rules) -> String {
        match (self.outcome, self.ship.map(|ship| rules.noun(ship))) {
            (Outcome::Miss, _) => say!("outcome-miss").into(),
            (Outcome::Hit, None) => say!("outcome-hit").into(),
            (Outcome::Sunk, None) => say!("outcome-sunk").into(),
            (Outcome::Hit, Some(ship)) => say!("outcome-hit-ship", ship = ship),
            (Outcome::Sunk, Some(ship)) => say!("outcome-sunk-ship", ship = ship),
        }
    }
}

impl Argument for Line {
    fn pass(&self, name: &'static str, arguments: &mut FluentArgs<'static>) {
        arguments.set(name, format!("{self:#}"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Preset;
    use crate::words::Language;

    #[test]
    fn a_point_as_any_language_shows_it_can_be_typed_in_any_other() {
        let point = Point { x: 3, y: -4 };
        let shown = Language::all().map(|language| language.during(|| point.shown()));
        let usual = ["(3\u{a0};\u{a0}−4)", "(3\u{202f}|\u{202f}−4)", "(3,\u{a0}−4)"];
        for text in shown.chain(usual.map(String::from)) {
            for language in Language::all() {
                assert_eq!(language.during(|| Point::read(&text)), Ok(point), "{text}");
            }
        }
    }

    #[test]
    fn a_label_is_shown_as_its_cell_is() {
        for grid in Preset::ALL.map(|preset| *preset.rules().grid()) {
            for language in Language::all() {
                let agrees = |cell| shown_label(&grid.label(cell)) == grid.shown(cell);
                assert!(language.during(|| grid.cells().all(agrees)), "{grid}");
            }
        }
    }
}
