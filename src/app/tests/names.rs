//! Every name can be typed, and no two look alike.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyCode, KeyboardInput};
use bevy::prelude::Entity;

use super::classroom::code;
use super::driver::Driver;
use crate::app::ui::gui::Gui;
use crate::app::ui::pacing::ChordQueue;

/// The pixels of each glyph of the text, as it is drawn.
fn glyph_pictures(game: &Driver, text: &str) -> Vec<Vec<u8>> {
    let atlas = game.app.world().resource::<Gui>().ctx.fonts(|fonts| fonts.image());
    let shapes = game.text_shapes();
    let found = shapes.iter().find(|(shape, _)| shape.galley.text() == text);
    let (shape, _) = found.unwrap_or_else(|| panic!("{text} is not among {:?}", game.texts()));
    let glyphs = shape.galley.rows.iter().flat_map(|row| &row.glyphs);
    let pictures = glyphs.map(|glyph| {
        let [left, top] = glyph.uv_rect.min.map(usize::from);
        let [right, bottom] = glyph.uv_rect.max.map(usize::from);
        let places = (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y)));
        places.map(|place| atlas[place].a()).collect::<Vec<_>>()
    });
    pictures.filter(|picture| picture.iter().any(|&alpha| alpha > 0)).collect()
}

#[test]
fn no_letter_of_a_name_looks_like_another_even_with_no_fonts_on_the_device() {
    let letters = "ễȘОλ王芳李لى";
    let mut game = Driver::open("");
    game.click("Enter a code");
    game.write(letters);
    let pictures = glyph_pictures(&game, letters);
    assert_eq!(pictures.len(), letters.chars().count());
    for (place, picture) in pictures.iter().enumerate() {
        assert!(!pictures[..place].contains(picture), "letter {place}");
    }
}

#[test]
fn a_dead_key_puts_its_accent_on_the_next_letter() {
    let e_after_acute = KeyboardInput {
        key_code: KeyCode::KeyE,
        logical_key: Key::Character("e".into()),
        state: ButtonState::Pressed,
        text: Some("é".into()),
        repeat: false,
        window: Entity::PLACEHOLDER,
    };
    let due = ChordQueue::default().pace([e_after_acute].into_iter());
    assert_eq!(due[0].logical_key, Key::Character("é".into()));
}

#[test]
fn the_keypad_for_a_name_has_an_apostrophe_and_digits() {
    let mut pupil =
        Driver::open(&format!("screen=practice&keypad=1&homework={}", code("Practice: 10 points")));
    pupil.tap_keys("O'B2");
    assert!(pupil.shows("O'B2"));
}
