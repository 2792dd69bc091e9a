//! Fills egui's triangles into pixels. A slide is drawn here rather than by the renderer, so that it
//! is the same on every device and needs no second camera, texture or read-back.

use bevy_egui::egui::epaint::{Primitive, Vertex};
use bevy_egui::egui::{ClippedPrimitive, Color32, ColorImage, Pos2, Rect, pos2};

/// Paints the primitives, whose only texture is the font `atlas`, over the picture.
pub fn paint(
    picture: &mut ColorImage,
    primitives: &[ClippedPrimitive],
    atlas: &ColorImage,
    scale: f32,
) {
    let whole =
        Rect::from_min_max(Pos2::ZERO, pos2(picture.width() as f32, picture.height() as f32));
    for ClippedPrimitive { clip_rect, primitive } in primitives {
        let Primitive::Mesh(mesh) = primitive else { continue };
        for corners in mesh.triangles() {
            let corners = corners.map(|corner| mesh.vertices[corner as usize]);
            let corners = corners.map(|corner| Vertex { pos: corner.pos * scale, ..corner });
            fill(picture, corners, (*clip_rect * scale).intersect(whole), atlas);
        }
    }
}

fn fill(picture: &mut ColorImage, mut corners: [Vertex; 3], clip: Rect, atlas: &ColorImage) {
    corners.sort_by(|a, b| a.pos.y.total_cmp(&b.pos.y));
    let [a, b, c] = corners.map(|corner| corner.pos);
    let area = (b - a).rot90().dot(c - a);
    if area == 0.0 {
        return;
    }
    // Pixels count by their middles, so two triangles that share an edge never both fill one.
    let span = |from: f32, to: f32| {
        (from - 0.5).ceil().max(0.0) as usize..(to - 0.5).ceil().max(0.0) as usize
    };
    for row in span(a.y.max(clip.top()), c.y.min(clip.bottom())) {
        let y = row as f32 + 0.5;
        let crossing =
            |top: Pos2, bottom: Pos2| top.x + (bottom.x - top.x) * (y - top.y) / (bottom.y - top.y);
        let long = crossing(a, c);
        let short = if y < b.y { crossing(a, b) } else { crossing(b, c) };
        for column in span(long.min(short).max(clip.left()), long.max(short).min(clip.right())) {
            let at = pos2(column as f32 + 0.5, y);
            let [to_b, to_c] =
                [(a - c).rot90().dot(at - c) / area, (b - a).rot90().dot(at - a) / area];
            let mix = |[first, second, third]: [f32; 3]| {
                first + (second - first) * to_b + (third - first) * to_c
            };
            let texel = |axis: usize| {
                ((mix(corners.map(|corner| corner.uv[axis])) * atlas.size[axis] as f32) as usize)
                    .min(atlas.size[axis] - 1)
            };
            let coverage = f32::from(atlas[(texel(0), texel(1))].a()) / 255.0;
            let [red, green, blue, alpha] = [0, 1, 2, 3].map(|channel| {
                (mix(corners.map(|corner| corner.color[channel].into())) * coverage + 0.5) as u8
            });
            let pixel = &mut picture[(column, row)];
            *pixel = pixel.blend(Color32::from_rgba_premultiplied(red, green, blue, alpha));
        }
    }
}
