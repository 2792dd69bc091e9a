//! Pictures for slides, checked by their pixels.

use std::io::Cursor;

use bevy_egui::egui::Color32;

use super::driver::Driver;
use crate::app::ui::theme::{HIT, Palette};

fn saved_picture(game: &mut Driver, button: &str) -> (String, Vec<u8>) {
    if !game.shows("Picture") {
        game.clicks(&["Settings"]);
    }
    game.clicks(&["Picture", button]);
    let (name, file) = game.machine.log().files[0].clone();
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut rgb).unwrap();
    assert_eq!((frame.width, frame.height), (1920, 1080));
    (name, rgb)
}

fn pixels(rgb: &[u8], colour: Color32) -> usize {
    rgb.chunks(3).filter(|pixel| *pixel == &colour.to_array()[..3]).count()
}

#[test]
fn a_race_and_a_chart_save_at_full_hd_under_their_rules_and_seed() {
    let palette = Palette::of(Default::default());
    let mut race = Driver::open("screen=replay&shot=20");
    let (name, rgb) = saved_picture(&mut race, "Save: Markov against Uniform");
    assert_eq!(name, "battleship-markov-against-uniform-study-rules-seed-4.png");
    assert!(
        pixels(&rgb, HIT) > 2000
            && pixels(&rgb, palette.heat(1.0)) > 2000
            && pixels(&rgb, palette.text) > 2000
    );

    let mut lab = Driver::open("screen=lab&rules=quick&bots=uniform,markov&seed=5&games=20");
    let (name, rgb) = saved_picture(&mut lab, "Save: Mean shots");
    assert_eq!(name, "battleship-mean-shots-quick-rules-seed-5-20-games.png");
    assert!(pixels(&rgb, palette.player("markov").lerp_to_gamma(palette.card, 0.25)) > 50_000);
}

#[test]
fn a_race_saves_as_a_gif_with_a_frame_for_each_shot_and_shows_its_progress() {
    let mut game =
        Driver::open("screen=replay&size=4x3&fleet=2&bots=uniform,markov&seed=1&shot=99");
    let shots = game.boards().map(|(scene, _)| scene.shots.len()).max().unwrap();
    game.clicks(&["Options"]);
    game.click("Save as a GIF");
    assert!(game.status().starts_with("Making the GIF: shot "), "{}", game.status());
    game.wait(1.5);
    let (name, file) = game.machine.log().files[0].clone();
    let mut frames = gif::DecodeOptions::new().read_info(Cursor::new(file)).unwrap();
    let palettes: Vec<_> =
        std::iter::from_fn(|| frames.read_next_frame().unwrap()?.palette.clone()).collect();
    assert_eq!((palettes.len(), name.ends_with(".gif")), (shots + 1, true));
    assert!(
        palettes.iter().any(|palette| pixels(palette, HIT) == 1),
        "a hit keeps its very colour"
    );
}
