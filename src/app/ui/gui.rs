//! The egui context, scaled and styled for the window and the user's settings.

use bevy::prelude::*;
use bevy_egui::egui::{self, Id, Rect, Ui, UiBuilder};

use super::spoken;
use super::theme::{self, Palette};
use crate::app::frame::{Draw, Step};
use crate::app::services::preferences::Preferences;
use crate::play::Switch;

/// The least size of a target for a finger, in CSS pixels.
pub const FINGER: f32 = 44.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Gui>().add_systems(Update, begin.in_set(Step::Layout).before(Draw::Begin));
}

/// Where a screen draws.
#[derive(Resource)]
pub struct Gui {
    pub ctx: egui::Context,
    /// The room that the bars have left.
    pub room: Rect,
}

impl Default for Gui {
    fn default() -> Self {
        let ctx = egui::Context::default();
        ctx.set_fonts(theme::fonts());
        ctx.options_mut(|options| {
            // Screens send intents as they draw, so a second pass would send each intent twice.
            options.max_passes = std::num::NonZeroUsize::MIN;
            options.zoom_with_keyboard = false;
            // A slow finger, or a slow frame, still makes a click.
            options.input_options.max_click_duration = f64::INFINITY;
        });
        Self { ctx, room: Rect::ZERO }
    }
}

impl Gui {
    /// A `Ui` over the room that is left.
    pub fn ui(&self, name: &str) -> Ui {
        let builder = UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(self.room);
        let ui = Ui::new(self.ctx.clone(), Id::new(name), builder);
        if ui.memory(|memory| memory.top_modal_layer().is_some()) {
            spoken::edit(&ui, ui.unique_id(), egui::accesskit::Node::set_hidden);
        }
        ui
    }
}

/// What a layout adapts to. It travels with the context, as egui's own style does.
#[derive(Clone, Copy, Default)]
struct Conditions {
    touch: bool,
    presenting: bool,
    keypad: bool,
    keyboard: bool,
}

fn conditions(ctx: &egui::Context) -> Conditions {
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

/// What any `Ui` can be asked about the display that it is on.
pub trait Display {
    fn palette(&self) -> &'static Palette;
    /// Whether things stack, rather than stand side by side.
    fn is_portrait(&self) -> bool;
    /// Whether a finger has been seen, or is expected.
    fn is_touch(&self) -> bool;
    fn is_presenting(&self) -> bool;
    /// Whether text boxes get on-screen keys.
    fn has_keypad(&self) -> bool;
    /// Whether the keyboard was used more recently than a pointer.
    fn is_on_keyboard(&self) -> bool;
    /// Whether a dialog or a drop-down list is taking the input.
    fn is_covered(&self) -> bool;

    /// Whether controls get a column beside the boards. When presenting, the boards need the width.
    fn has_sidebar(&self) -> bool {
        !self.is_portrait() && !self.is_presenting()
    }
}

impl Display for egui::Context {
    fn palette(&self) -> &'static Palette {
        Palette::current(self)
    }

    fn is_portrait(&self) -> bool {
        self.viewport_rect().aspect_ratio() < 1.0
    }

    fn is_touch(&self) -> bool {
        conditions(self).touch
    }

    fn is_presenting(&self) -> bool {
        conditions(self).presenting
    }

    fn has_keypad(&self) -> bool {
        conditions(self).keypad
    }

    fn is_on_keyboard(&self) -> bool {
        conditions(self).keyboard
    }

    fn is_covered(&self) -> bool {
        self.memory(|memory| memory.top_modal_layer().is_some()) || self.any_popup_open()
    }
}

/// Screens are laid out for 1280×720 or its portrait counterpart, and scaled to the window.
fn zoom_for(window: egui::Vec2, presenting: bool) -> f32 {
    let (usual, least) = if window.y > window.x {
        (egui::vec2(720.0, 1000.0), egui::vec2(420.0, 780.0))
    } else {
        // With no sidebars, a presented screen fits a narrower window, such as an old projector's.
        (egui::vec2(1280.0, 720.0), egui::vec2(if presenting { 880.0 } else { 1060.0 }, 600.0))
    };
    let wanted = (window / usual).min_elem().max(1.0) * if presenting { 1.15 } else { 1.0 };
    // Steps keep a live resize from filling the font atlas with every size on the way.
    (wanted.min((window / least).min_elem()) * 40.0).floor().max(4.0) / 40.0
}

fn begin(
    mut gui: ResMut<Gui>,
    mut preferences: ResMut<Preferences>,
    window: Single<&Window>,
    mut last_size: Local<UVec2>,
) {
    let ctx = gui.ctx.clone();
    let mut keyboard = ctx.is_on_keyboard();
    ctx.input(|input| {
        for event in &input.events {
            match event {
                egui::Event::Touch { .. } => preferences.touch = true,
                egui::Event::Key { pressed: true, .. } | egui::Event::AccessKitActionRequest(_) => {
                    keyboard = true
                }
                egui::Event::PointerButton { .. } => keyboard = false,
                _ => {}
            }
        }
    });
    let touch = preferences.touch;
    let presenting = preferences.is_on(Switch::Present);
    let now = Conditions { touch, presenting, keypad: preferences.is_on(Switch::Keypad), keyboard };
    ctx.data_mut(|data| data.insert_temp(Id::NULL, now));
    let zoom = zoom_for(egui::vec2(window.width(), window.height()), presenting);
    // egui learns of a new size a frame late, and no event would ask for that frame.
    if std::mem::replace(&mut *last_size, window.physical_size()) != window.physical_size() {
        ctx.request_repaint();
    }
    ctx.set_zoom_factor(zoom);
    let target = if touch { (FINGER / zoom).clamp(34.0, 52.0).ceil() } else { 34.0 };
    Palette::of(preferences.current.theme).install(&ctx, target, preferences.is_on(Switch::Still));
    // Below this, layouts would turn inside out. A window that small shows a corner of the screen.
    let size = ctx.viewport_rect().size().max(egui::vec2(420.0, 600.0));
    gui.room = Rect::from_min_size(egui::Pos2::ZERO, size).shrink2(egui::vec2(12.0, 8.0));
}
