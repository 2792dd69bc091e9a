//! A palette as egui's style.

use bevy_egui::egui::epaint::FontColorTransferFunction;
use bevy_egui::egui::{self, Stroke, TextStyle, vec2};

use super::{BODY, LARGE, Palette, SMALL, bold, regular};

impl Palette {
    /// Styles egui with this palette. `target` is the least height of a control.
    pub fn install(&'static self, ctx: &egui::Context, target: f32, still: bool) {
        ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, self));
        let mut style = egui::Style { visuals: self.visuals(), ..Default::default() };
        style.text_styles.extend([
            (TextStyle::Small, regular(SMALL)),
            (TextStyle::Body, regular(BODY)),
            (TextStyle::Button, regular(BODY)),
            (TextStyle::Heading, bold(LARGE)),
        ]);
        style.animation_time = if still { 0.0 } else { 0.1 };
        style.scroll_animation = egui::style::ScrollAnimation::none();
        style.interaction.selectable_labels = false;
        style.drag_value_text_style = TextStyle::Body;
        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(8.0, 8.0);
        spacing.button_padding = vec2(12.0, 4.0);
        spacing.interact_size = vec2(target, target);
        spacing.combo_height = 420.0;
        spacing.scroll = egui::style::ScrollStyle {
            foreground_color: true,
            ..egui::style::ScrollStyle::solid()
        };
        ctx.set_theme(if self.dark { egui::Theme::Dark } else { egui::Theme::Light });
        ctx.set_global_style(style);
    }

    fn visuals(&self) -> egui::Visuals {
        let mut visuals = if self.dark { egui::Visuals::dark() } else { egui::Visuals::light() };
        let widgets = &mut visuals.widgets;
        for (widget, fill) in [
            (&mut widgets.noninteractive, self.card),
            (&mut widgets.inactive, self.control),
            (&mut widgets.hovered, self.control_hover),
            (&mut widgets.active, self.control_hover),
            (&mut widgets.open, self.control_hover),
        ] {
            widget.bg_fill = fill;
            widget.weak_bg_fill = fill;
            widget.expansion = 0.0;
            widget.bg_stroke = Stroke::new(1.0, self.border);
            widget.fg_stroke = Stroke::new(1.5, self.text);
            widget.corner_radius = 8.into();
        }
        visuals.selection.bg_fill = self.accent;
        visuals.selection.stroke = Stroke::new(2.0, self.on_accent);
        visuals.weak_text_color = Some(self.muted);
        visuals.window_fill = self.card;
        visuals.extreme_bg_color = self.backdrop;
        visuals.window_stroke = Stroke::new(1.0, self.border);
        visuals.window_corner_radius = 14.into();
        visuals.menu_corner_radius = 10.into();
        (visuals.window_shadow, visuals.popup_shadow) = Default::default();
        // egui tunes its text for blending in gamma space. Bevy blends in linear light, which thins
        // dark text and fattens light text.
        let weight = if self.dark { 0.8 } else { 0.55 };
        visuals.text_options.color_transfer_function = FontColorTransferFunction::Gamma(weight);
        visuals.slider_trailing_fill = true;
        visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
        // A blinking cursor would need frames while nothing else changes.
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke = Stroke::new(2.0, self.text);
        visuals
    }
}
