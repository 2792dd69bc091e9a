//! A shot that is accepted is on the board, and means the same when written out again.
#![no_main]

use battleship::rules::{Point, Preset};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(point) = Point::read(text) {
        assert_eq!(Point::read(&point.to_string()), Ok(point));
    }
    for rules in [Preset::Cartesian, Preset::Classic].map(Preset::rules) {
        let grid = rules.grid();
        match grid.read(text) {
            Ok(cell) => assert_eq!(grid.read(&grid.label(cell)), Ok(cell)),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});
