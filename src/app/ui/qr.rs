//! A QR code, for a room to scan.

use bevy_egui::egui::{self, Color32, Rect, Ui, Vec2, vec2};
use qrcode::{EcLevel, QrCode};

/// The white border that a scanner needs, in modules.
const QUIET_ZONE: usize = 4;

/// Paints the text's code as large as fits the room.
pub fn paint(ui: &Ui, room: Rect, text: &str) {
    let Ok(code) = QrCode::with_error_correction_level(text, EcLevel::L) else { return };
    let modules = code.width() + 2 * QUIET_ZONE;
    let pixel = 1.0 / ui.pixels_per_point();
    // Whole pixels, or seams would show between the modules.
    let pitch = (room.size().min_elem() / modules as f32 / pixel).floor().max(1.0) * pixel;
    let corner =
        ((room.center() - Vec2::splat(pitch * modules as f32 / 2.0)) / pixel).round() * pixel;
    let mut mesh = egui::Mesh::default();
    mesh.add_colored_rect(
        Rect::from_min_size(corner, Vec2::splat(pitch * modules as f32)),
        Color32::WHITE,
    );
    for (index, _) in code
        .to_colors()
        .into_iter()
        .enumerate()
        .filter(|(_, colour)| *colour == qrcode::Color::Dark)
    {
        let place = vec2(
            (index % code.width() + QUIET_ZONE) as f32,
            (index / code.width() + QUIET_ZONE) as f32,
        );
        mesh.add_colored_rect(
            Rect::from_min_size(corner + place * pitch, Vec2::splat(pitch)),
            Color32::BLACK,
        );
    }
    ui.painter().add(mesh);
}
