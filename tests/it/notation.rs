//! Shots as people type them.

use battleship::rules::{Cell, Grid, NotationError, Point, Preset};

#[test]
fn a_pair_means_what_it_looks_like() {
    let spellings = [
        "(3,-4)",
        "3,-4",
        "(3;-4)",
        "(3|-4)",
        "(+3, −4)",
        " ( 3 , - 4 ) ",
        "(3,-4",
        "3,-4)",
        "[3,-4]",
        "{3,-4}",
        "<3,-4>",
        "⟨3,−4⟩",
        "v = 〈3, -4〉",
        "3 -4",
        "(3,–4)",
        "(3,—4)",
        "(3,‑4)",
        "(3,\u{a0}-4)",
        "(3\u{202f}; −4)",
        "（３，－４）",
        "３、ー４",
        "\u{200e}(3,\u{200b}-4)\r\n",
        "3,\t-4",
        "(03,-04)",
        "(3,-4).",
        "(٣،-٤)",
        "3,-4.",
        "(3/-4)",
        "3 / -4",
        "P(3|-4)",
        "p ( 3 / −4 )",
        "A₁(3;-4)",
        "А(3; −4)",
        "B' = (3,-4)",
        "(x, y) = (3, -4)",
        "x=3 y=-4",
        "X = 3, Y = −4.",
        "(x=3|y=-4)",
        "y=-4;x=3",
    ];
    for text in spellings {
        assert_eq!(Point::read(text), Ok(Point { x: 3, y: -4 }), "{text:?}");
    }
    assert_eq!(Point::read("- 3 4"), Ok(Point { x: -3, y: 4 }));
    assert_eq!(Point::read("-0,+0"), Ok(Point { x: 0, y: 0 }));
}

#[test]
fn every_unicode_dash_is_a_minus() {
    // The general category Pd, and the four other characters with the Dash property.
    let dashes = [
        0x2d, 0x58a, 0x5be, 0x1400, 0x1806, 0x2010, 0x2011, 0x2012, 0x2013, 0x2014, 0x2015, 0x2e17,
        0x2e1a, 0x2e3a, 0x2e3b, 0x2e40, 0x2e5d, 0x301c, 0x3030, 0x30a0, 0xfe31, 0xfe32, 0xfe58,
        0xfe63, 0xff0d, 0x10d6e, 0x10ead, 0x2053, 0x207b, 0x208b, 0x2212,
    ];
    for dash in dashes.map(|code| char::from_u32(code).unwrap()) {
        assert_eq!(Point::read(&format!("(3,{dash}4)")), Ok(Point { x: 3, y: -4 }), "{dash:?}");
    }
}

#[test]
fn each_slip_in_a_pair_has_its_own_message() {
    use NotationError::*;
    let cases: [(NotationError, &[&str]); 13] = [
        (NotAPair, &["", "  ", "()", ",", "-"]),
        (HalfAPair, &["3", "(3,", "(,4)", "34", "3,-", "x=3", "P(3|)"]),
        (TooManyNumbers, &["1,2,3", "1 0,4", "(1,2)(3,4)", "1;2;3", "1, 2; 3", "x=1 0 y=2"]),
        (Fraction, &["(1.5,2)", "1/2,3", "(2,5;3)", "(1|2,5)", "(½,1)", "3.4", "3。4", "1⁄2"]),
        (Fraction, &["(1/2,3)", "(3|-1/2)", "(1,5/2)", "x=1/2 y=3", "x=3 y=1,5", "(.5,2)"]),
        (Huge, &["(99999999999999999999999,1)", "1,-2147483648", "100000,0"]),
        (MissingComma, &["3-4", "3 - 4", "3–4", "-3-4", "3+4", "3- 4"]),
        (ExtraComma, &["3,,4", ",3,4", "3,4,", "3,;4"]),
        (StraySign, &["--3,4", "-(3,4)", "3,+-4", "3,4-", "3-,4", "3 -,4"]),
        (StrayBracket, &["(3),(4)", "3,(-4)"]),
        (LetterInPair, &["B7", "1e3,2", "(3,O)", "3x4", "x=3 x=4", "a=3 b=4", "PQ(3,4)"]),
        (Keyboard('б'), &["3б4"]),
        (Character('²'), &["3²,4"]),
    ];
    for (error, texts) in cases {
        for text in texts {
            assert_eq!(Point::read(text), Err(error.clone()), "{text:?}");
        }
    }
    assert!(!Point::read("3,\u{1b}4").unwrap_err().to_string().contains('\u{1b}'));
}

#[test]
fn a_square_means_what_it_looks_like() {
    let grid = *Preset::Classic.rules().grid();
    let plain = ["B7", "b7", " b 7 ", "(B7)", "B,7", "B-7", "B/7", "B.7", "B7.", "7b", "B07"];
    for text in plain.into_iter().chain(["B–7", "Ｂ７", "ｂ\u{3000}７"]) {
        assert_eq!(grid.read(text), Ok(Cell { row: 6, col: 1 }), "{text:?}");
    }
    assert_eq!(grid.read("A10"), Ok(Cell { row: 9, col: 0 }));
}

#[test]
fn each_slip_in_a_square_has_its_own_message() {
    use NotationError::*;
    let grid = *Preset::Classic.rules().grid();
    let cases: [(NotationError, &[&str]); 7] = [
        (NotASquare, &["", "(3,4)", "hello", "B--7", "-B7"]),
        (HalfASquare, &["B", "7", "B,"]),
        (TooMuchForASquare, &["AA1", "B7 C3", "A1 0", "A1O"]),
        (Fraction, &["B7.5", "B1/2"]),
        (Huge, &["B99999999999"]),
        (OffGrid(grid), &["K1", "A0", "A11", "Z99"]),
        // The Cyrillic letter looks like B, but is the third of its alphabet.
        (Keyboard('В'), &["В7"]),
    ];
    for (error, texts) in cases {
        for text in texts {
            assert_eq!(grid.read(text), Err(error.clone()), "{text:?}");
        }
    }
}

#[test]
fn an_off_grid_message_names_the_range() {
    let message = |grid: Grid, text| grid.read(text).unwrap_err().to_string();
    assert_eq!(
        message(Grid::points(-5..=5, -5..=5).unwrap(), "6,0"),
        "That is off the grid. Both x and y go from −5 to 5."
    );
    assert_eq!(
        message(Grid::points(-2..=8, 0..=4).unwrap(), "0,-1"),
        "That is off the grid. Here x goes from −2 to 8, and y from 0 to 4."
    );
    assert_eq!(
        message(Grid::squares(7, 9).unwrap(), "H1"),
        "That is off the grid. The columns go from A to G, and the rows from 1 to 9."
    );
}

#[test]
fn every_label_reads_back() {
    let far = Grid::points(-999..=-979, 979..=999);
    for grid in [Grid::squares(21, 21), Grid::points(-10..=10, -10..=10), far].map(Result::unwrap) {
        for cell in grid.cells() {
            assert_eq!(grid.read(&grid.label(cell)), Ok(cell));
        }
    }
}

#[test]
fn an_accepted_pair_has_the_digits_and_minus_signs_typed() {
    let pieces = ["", "-", "+", " ", ",", ";", "/"];
    let gaps = || pieces.iter().flat_map(|first| pieces.map(|second| format!("{first}{second}")));
    let mut accepted = 0;
    for before in gaps() {
        for between in gaps().flat_map(|gap| pieces.map(|last| format!("{gap}{last}"))) {
            for after in ["", "-", ")"] {
                let text = format!("({before}3{between}4{after}");
                let Ok(Point { x, y }) = Point::read(&text) else { continue };
                let typed = text.replace(|c: char| !c.is_ascii_digit() && c != '-', "");
                assert_eq!(format!("{x}{y}"), typed, "{text}");
                accepted += 1;
            }
        }
    }
    assert!(accepted > 1000, "only {accepted} spellings were read");
}

#[test]
fn every_example_in_a_refusal_is_a_place_on_the_grid() {
    let grids = [Grid::points(0..=10, 0..=10), Grid::points(-6..=0, -6..=0), Grid::squares(1, 4)];
    let mut examples = 0;
    for grid in grids.map(Result::unwrap) {
        for typed in ["3-4", "--3,4", "3", "1,2,3", "1,,2", "A", "AB12"] {
            let message = grid.read(typed).unwrap_err().on(&grid);
            if let Some((_, example)) = message.split_once("like ") {
                assert!(grid.read(example).is_ok(), "{message} on {grid}");
                examples += 1;
            }
        }
    }
    assert!(examples >= 18, "{examples}");
}
