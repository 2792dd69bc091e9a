//! A page of 16 by 9 that panels and boards are drawn on, away from the window.

use bevy_egui::egui::{self, ColorImage, Pos2, Rect, Ui, vec2};

use super::raster;
use crate::app::board::Boards;
use crate::app::ui::caption;
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::layout::Cut;
use crate::app::ui::theme::Palette;

/// In points, like a presented screen.
const SIZE: egui::Vec2 = vec2(1024.0, 576.0);

/// The words over a slide.
pub struct Heading {
    pub title: String,
    /// The rules and the seed.
    pub terms: String,
}

pub struct Canvas {
    gui: Gui,
    palette: &'static Palette,
    /// Pixels a point.
    scale: f32,
}

impl Canvas {
    /// It takes its colours and its fonts from the `window`.
    pub fn new(width: u16, window: &egui::Context) -> Self {
        let palette = window.palette();
        let gui =
            Gui { room: Rect::from_min_size(Pos2::ZERO, SIZE).shrink(16.0), ..Gui::default() };
        gui.ctx.set_fonts(window.fonts(|fonts| fonts.definitions().clone()));
        palette.install(&gui.ctx, 34.0, true);
        Self { gui, palette, scale: f32::from(width) / SIZE.x }
    }

    pub fn draw(
        &self,
        heading: &Heading,
        mut contents: impl FnMut(&mut Ui, &mut Boards, Rect),
    ) -> ColorImage {
        let Self { gui: Gui { ctx, room }, palette, scale } = self;
        let mut pass = || {
            let mut input = egui::RawInput {
                screen_rect: Some(Rect::from_min_size(Pos2::ZERO, SIZE)),
                ..Default::default()
            };
            input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point =
                Some(*scale);
            ctx.begin_pass(input);
            let mut ui = self.gui.ui("slide");
            let mut room = *room;
            let mut top = room.cut_top(36.0);
            caption::plain(&heading.terms, 16.0)
                .right()
                .colour(palette.muted)
                .paint(&ui, top.cut_right(top.width() * 0.55));
            caption::bold(&heading.title, 26.0).paint(&ui, top);
            contents(&mut ui, &mut Boards::flat(), room);
            let mut output = ctx.end_pass();
            output.textures_delta.clear();
            output.shapes
        };
        // Charts learn the size of their labels in their first passes.
        while ctx.cumulative_pass_nr() < 2 {
            pass();
        }
        let primitives = ctx.tessellate(pass(), *scale);
        let mut picture = ColorImage::filled(
            [SIZE.x, SIZE.y].map(|side| (side * scale) as usize),
            palette.backdrop,
        );
        raster::paint(&mut picture, &primitives, &ctx.fonts(|fonts| fonts.image()), *scale);
        picture
    }
}
