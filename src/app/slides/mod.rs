//! Any board, race or chart as a picture for a slide, at 1920×1080 whatever the window's size.

mod canvas;
pub mod film;
mod raster;

use bevy::prelude::*;
use bevy_egui::egui::{self, ColorImage, Key, Rect, Ui};

pub use self::canvas::{Canvas, Heading};
use super::board::{Boards, Picking, Scene};
use super::frame::Draw;
use super::outcomes::BoardId;
use super::services::files::SaveFiles;
use super::services::notices::Notice;
use super::ui::gui::{Display, Gui};
use super::ui::{keys, widgets};
use crate::words::{Language, say};

const WIDTH: u16 = 1920;

pub fn plugin(app: &mut App) {
    app.init_resource::<Slides>().add_systems(Update, choose.in_set(Draw::Overlays));
}

/// What this frame offers to save, and how far saving has got.
#[derive(Resource, Default)]
pub struct Slides {
    offered: Vec<(Rect, String)>,
    state: Saving,
}

#[derive(Default)]
enum Saving {
    #[default]
    Idle,
    /// Everything on offer has a button on it.
    Choosing,
    /// The offer at this place will be drawn when it is next made.
    Chosen(usize),
    Drawn(String, ColorImage),
}

impl Slides {
    pub fn toggle_choosing(&mut self) {
        self.state =
            if matches!(self.state, Saving::Idle) { Saving::Choosing } else { Saving::Idle };
    }

    /// Offers what is at `rect` on screen. If it is wanted, `contents` draws it again, on a slide.
    /// `heading` must do its own wording, for the sake of [`file_name`].
    pub fn offer(
        &mut self,
        ui: &Ui,
        rect: Rect,
        heading: impl Fn() -> Heading,
        contents: impl FnMut(&mut Ui, &mut Boards, Rect),
    ) {
        match self.state {
            Saving::Choosing => self.offered.push((rect, heading().title)),
            Saving::Chosen(place) if place == self.offered.len() => {
                let picture = Canvas::new(WIDTH, ui.ctx()).draw(&heading(), contents);
                self.state = Saving::Drawn(file_name(heading, "png"), picture);
            }
            Saving::Chosen(_) => self.offered.push((rect, String::new())),
            Saving::Idle | Saving::Drawn(..) => {}
        }
    }

    pub fn offer_board(
        &mut self,
        ui: &Ui,
        rect: Rect,
        heading: impl Fn() -> Heading,
        scene: &Scene,
    ) {
        self.offer(ui, rect, heading, |ui, boards, room| {
            boards.show(
                ui,
                BoardId::Map(0),
                room,
                Scene { lettered: true, ..scene.clone() },
                Picking::Nothing,
            );
        });
    }
}

/// A name from the heading's English words, so that pictures of two experiments do not mix.
pub fn file_name(heading: impl FnOnce() -> Heading, extension: &str) -> String {
    let heading = Language::ENGLISH.during(heading);
    let text = format!("battleship {} {}", heading.title, heading.terms).to_lowercase();
    let words: Vec<_> = text
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(16)
        .collect();
    format!("{:.100}.{extension}", words.join("-"))
}

fn choose(mut commands: Commands, gui: Res<Gui>, mut slides: ResMut<Slides>) {
    let ctx = &gui.ctx;
    let offered = std::mem::take(&mut slides.offered);
    match std::mem::take(&mut slides.state) {
        Saving::Idle => return,
        Saving::Choosing if offered.is_empty() => {
            commands.trigger(Notice::refusal(say!("slide-nothing")))
        }
        Saving::Choosing if keys::pressed(ctx, Key::Escape) => {}
        Saving::Choosing => {
            let mut chosen = None;
            for (place, (rect, title)) in offered.into_iter().enumerate() {
                chosen = button(ctx, place, rect, &title).then_some(place).or(chosen);
            }
            slides.state = chosen.map_or(Saving::Choosing, Saving::Chosen);
            if chosen.is_none() {
                return;
            }
        }
        Saving::Chosen(_) => {}
        Saving::Drawn(name, picture) => match encode(&picture) {
            Ok(png) => commands.trigger(SaveFiles(vec![(name, png)])),
            Err(cause) => {
                commands.trigger(Notice::problem(say!("slide-failed", cause = cause.to_string())))
            }
        },
    }
    ctx.request_repaint();
}

fn button(ctx: &egui::Context, place: usize, rect: Rect, title: &str) -> bool {
    let area = egui::Area::new(egui::Id::new(("slide", place))).order(egui::Order::Foreground);
    let shown = area.pivot(egui::Align2::CENTER_CENTER).fixed_pos(rect.center()).show(ctx, |ui| {
        ui.painter().rect_stroke(rect, 12.0, (3.0, ui.palette().accent), egui::StrokeKind::Inside);
        ui.set_max_width(rect.width().max(120.0));
        let text = say!("slide-save", title = title);
        ui.add(widgets::primary(ui, &text).wrap()).clicked()
    });
    shown.inner
}

fn encode(picture: &ColorImage) -> Result<Vec<u8>, png::EncodingError> {
    let rgb: Vec<_> =
        picture.pixels.iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width() as u32, picture.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&rgb)?;
    Ok(file)
}
