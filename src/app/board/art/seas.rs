//! The water of each sea of the voyage, and its weather. Any other board has plain water and ripples.

use bevy_egui::egui::epaint::tessellator::path;
use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::app::ui::theme::Palette;
use crate::play::voyage::Sea;

/// The water's colour, at a `depth` from 0 at the top of a sheet to 1 at its bottom.
pub fn water(sea: Option<Sea>, depth: f32, palette: &Palette) -> Color32 {
    let plain = palette.sea.lerp_to_gamma(palette.deep_sea, depth);
    // High contrast keeps its black.
    let Some(sea) = sea.filter(|_| plain != Color32::BLACK) else { return plain };
    let (dark, light) = match sea {
        Sea::Bay => ([0x04, 0x48, 0x54], [0xc4, 0xf4, 0xea]),
        Sea::Fog => ([0x36, 0x3e, 0x48], [0xe0, 0xe3, 0xe7]),
        Sea::Ice => ([0x1a, 0x42, 0x68], [0xf4, 0xfb, 0xff]),
        Sea::Whirlpools => ([0x34, 0x22, 0x6c], [0xe2, 0xda, 0xfb]),
        Sea::Straits => ([0x10, 0x42, 0x2a], [0xdc, 0xf2, 0xcc]),
        Sea::Storm => ([0x30, 0x16, 0x2c], [0xea, 0xd8, 0xe0]),
    };
    let [red, green, blue] = if palette.dark { dark } else { light };
    plain.lerp_to_gamma(Color32::from_rgb(red, green, blue), 0.8)
}

/// Water that deepens toward the bottom of the sheet.
pub fn sheet(sea: Option<Sea>, paper: Rect, palette: &Palette) -> Shape {
    let mut outline = Vec::new();
    let mut mesh = Mesh::default();
    path::rounded_rectangle(&mut outline, paper, 12.0.into());
    for (corner, &at) in (0..).zip(&outline) {
        mesh.colored_vertex(at, water(sea, (at.y - paper.top()) / paper.height(), palette));
        if corner > 1 {
            mesh.add_triangle(0, corner - 1, corner);
        }
    }
    Shape::mesh(mesh)
}

/// A ripple, a bank of fog, a floe, an eddy, a rock or rain, a little smaller than `size`.
pub fn weather(sea: Option<Sea>, at: Pos2, size: f32, palette: &Palette) -> Vec<Shape> {
    let faint = water(sea, 0.5, palette).lerp_to_gamma(palette.text, 0.2);
    let stroke = Stroke::new(size * 0.035, if sea.is_some() { faint } else { palette.ripple });
    let place = |x: f32, y: f32| at + vec2(x, y) * size;
    let curve = |offset: fn(f32) -> Vec2| {
        let points = (0..=16_u8).map(|step| at + offset(f32::from(step) / 16.0) * size);
        vec![Shape::line(points.collect(), stroke)]
    };
    let solid = |corners: &[(f32, f32)]| {
        let corners = corners.iter().map(|&(x, y)| place(x, y));
        vec![Shape::convex_polygon(corners.collect(), faint, Stroke::NONE)]
    };
    match sea {
        None | Some(Sea::Bay) => {
            curve(|along| vec2(along - 0.5, 0.09 * (along * 9.4).sin()) * 0.55)
        }
        Some(Sea::Fog) => [place(-0.06, -0.09), place(0.07, 0.08)]
            .map(|at| Rect::from_center_size(at, vec2(0.55, 0.1) * size))
            .map(|bank| Shape::rect_filled(bank, size * 0.05, faint))
            .into(),
        Some(Sea::Ice) => {
            solid(&[(-0.24, 0.0), (-0.1, -0.17), (0.17, -0.13), (0.25, 0.08), (-0.04, 0.18)])
        }
        Some(Sea::Whirlpools) => curve(|along| Vec2::angled(along * 9.0) * (0.04 + 0.22 * along)),
        Some(Sea::Straits) => solid(&[(-0.22, 0.13), (-0.06, -0.17), (0.1, -0.08), (0.22, 0.13)]),
        Some(Sea::Storm) => [-0.16, 0.0, 0.16]
            .map(|x| Shape::line_segment([place(x + 0.08, -0.18), place(x - 0.08, 0.18)], stroke))
            .into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::ui::theme::contrast;
    use crate::play::Theme;

    #[test]
    fn the_numbers_of_the_axes_meet_wcag_aa_on_every_sea() {
        for (palette, sea) in
            Theme::ALL.iter().flat_map(|it| Sea::ALL.map(|sea| (Palette::of(it.0), sea)))
        {
            for ground in [0.0, 1.0].map(|depth| water(Some(sea), depth, palette)) {
                let inks = [palette.x, palette.y, palette.text, palette.muted];
                assert!(inks.into_iter().all(|ink| contrast(ink, ground) >= 4.5), "{sea:?}");
            }
        }
    }
}
