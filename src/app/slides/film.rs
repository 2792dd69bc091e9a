//! An animated GIF, made a frame at a time so that the window stays alive.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bevy_egui::egui::{Color32, ColorImage};

pub const WIDTH: u16 = 1024;
const HEIGHT: u16 = WIDTH / 16 * 9;
/// The last of a frame's 256 colours.
const TRANSPARENT: u8 = u8::MAX;

pub struct Film {
    encoder: gif::Encoder<Vec<u8>>,
    last: Vec<Color32>,
}

impl Film {
    pub fn new() -> Result<Self, gif::EncodingError> {
        let mut encoder = gif::Encoder::new(Vec::new(), WIDTH, HEIGHT, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, last: Vec::new() })
    }

    /// Adds a picture of [`WIDTH`], to be shown for that long.
    pub fn add(&mut self, picture: ColorImage, seconds: f32) -> Result<(), gif::EncodingError> {
        // What has not changed is left transparent, which keeps the file small.
        let changed = |(index, &pixel): (usize, &Color32)| {
            (self.last.get(index) != Some(&pixel)).then_some([pixel.r(), pixel.g(), pixel.b()])
        };
        let pixels: Vec<_> = picture.pixels.iter().enumerate().map(changed).collect();
        let mut palette = commonest(pixels.iter().flatten());
        let mut nearest = BTreeMap::new();
        let mut index =
            |colour| *nearest.entry(colour).or_insert_with(|| nearest_in(&palette, colour));
        let indices: Vec<_> =
            pixels.iter().map(|pixel| pixel.map_or(TRANSPARENT, &mut index)).collect();
        palette.resize(256, [0; 3]);
        let mut frame = gif::Frame::from_palette_pixels(
            WIDTH,
            HEIGHT,
            indices,
            palette.concat(),
            Some(TRANSPARENT),
        );
        frame.delay = (seconds * 100.0).max(2.0) as u16;
        frame.dispose = gif::DisposalMethod::Keep;
        self.last = picture.pixels;
        self.encoder.write_frame(&frame)
    }

    pub fn finish(self) -> Result<Vec<u8>, gif::EncodingError> {
        self.encoder.into_inner()
    }
}

/// A quantiser for photographs would shift the flat colours that bots and marks are known by. These
/// are kept exactly, and only the rarer blends at their edges are moved.
fn commonest<'a>(pixels: impl Iterator<Item = &'a [u8; 3]>) -> Vec<[u8; 3]> {
    let mut counts = BTreeMap::<_, u32>::new();
    pixels.for_each(|&colour| *counts.entry(colour).or_default() += 1);
    let mut colours: Vec<_> = counts.into_iter().collect();
    colours.sort_by_key(|&(_, count)| Reverse(count));
    colours.into_iter().take(TRANSPARENT.into()).map(|(colour, _)| colour).collect()
}

fn nearest_in(palette: &[[u8; 3]], colour: [u8; 3]) -> u8 {
    let distance = |other: &[u8; 3]| {
        (0..3)
            .map(|channel| u32::from(other[channel].abs_diff(colour[channel])).pow(2))
            .sum::<u32>()
    };
    (0..=u8::MAX)
        .zip(palette)
        .min_by_key(|(_, other)| distance(other))
        .map_or(0, |(index, _)| index)
}
