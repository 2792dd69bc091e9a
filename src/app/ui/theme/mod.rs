//! Colours and type, shared by the boards and the panels.

mod style;

use std::sync::{Arc, LazyLock};

use bevy::color::{Color, ColorToPacked, Oklcha, Srgba};
use bevy_egui::egui::{self, Color32, FontData, FontDefinitions, FontFamily, FontId};

use crate::bots::STRATEGIES;
use crate::play::Theme;

pub const SMALL: f32 = 14.0;
pub const BODY: f32 = 16.0;
pub const LARGE: f32 = 20.0;
pub const TITLE: f32 = 28.0;

pub const MISS: Color32 = Color32::WHITE;
pub const HIT: Color32 = rgb(0xe5_2d_3c);
/// The latest shot's cross, and a ship's handle.
pub const YELLOW: Color32 = rgb(0xff_d6_33);
/// The outline that keeps a mark legible on any heat.
pub const INK: Color32 = rgb(0x08_10_1c);

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

#[derive(Debug, PartialEq)]
pub struct Palette {
    pub dark: bool,
    pub backdrop: Color32,
    pub card: Color32,
    pub control: Color32,
    pub control_hover: Color32,
    pub border: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub good: Color32,
    pub bad: Color32,
    pub focus: Color32,
    /// The top of a board, and its bottom.
    pub sea: Color32,
    pub deep_sea: Color32,
    pub ripple: Color32,
    pub land: Color32,
    /// Whatever belongs to x, or to y, has its colour everywhere.
    pub x: Color32,
    pub y: Color32,
    pub grid_line: Color32,
    pub hull: Color32,
    pub deck: Color32,
    /// One for each bot. Charts also tell them apart by line and label.
    pub series: [Color32; 6],
}

const BRIGHT_SERIES: [Color32; 6] = [
    rgb(0xff_b0_4a),
    rgb(0x6e_e7_a8),
    rgb(0xc4_b0_ff),
    rgb(0x5c_c8_ff),
    rgb(0xff_9c_c7),
    rgb(0xe8_e4_6e),
];

const DARK: Palette = Palette {
    dark: true,
    backdrop: rgb(0x0a_14_22),
    card: rgb(0x12_21_35),
    control: rgb(0x1e_33_4e),
    control_hover: rgb(0x29_44_66),
    border: rgb(0x2c_45_66),
    text: rgb(0xee_f4_fb),
    muted: rgb(0xa9_bc_d3),
    accent: rgb(0x5c_c8_ff),
    on_accent: rgb(0x06_16_26),
    good: rgb(0x6e_e7_a8),
    bad: rgb(0xff_96_96),
    focus: YELLOW,
    sea: rgb(0x0c_3d_66),
    deep_sea: rgb(0x09_22_47),
    ripple: rgb(0x27_66_9c),
    land: rgb(0x6f_d0_7a),
    x: rgb(0xff_b4_5e),
    y: rgb(0x72_f0_c4),
    grid_line: rgb(0x3c_6a_98),
    hull: rgb(0x93_a5_ba),
    deck: rgb(0x5d_70_88),
    series: BRIGHT_SERIES,
};

const LIGHT: Palette = Palette {
    dark: false,
    backdrop: rgb(0xee_f2_f7),
    card: Color32::WHITE,
    control: rgb(0xdd_e6_f0),
    control_hover: rgb(0xcb_d9_e9),
    border: rgb(0xb9_c8_da),
    text: rgb(0x0c_1a_2b),
    muted: rgb(0x3e_51_69),
    accent: rgb(0x0a_58_ad),
    on_accent: Color32::WHITE,
    good: rgb(0x08_62_36),
    bad: rgb(0xab_12_20),
    focus: rgb(0xb4_4a_00),
    sea: rgb(0xdc_f2_fc),
    deep_sea: rgb(0xbf_df_f7),
    ripple: rgb(0xfa_fd_ff),
    land: rgb(0x7c_d6_84),
    x: rgb(0x96_37_00),
    y: rgb(0x00_60_46),
    grid_line: rgb(0x86_ac_d0),
    hull: rgb(0x8b_9c_b1),
    deck: rgb(0x56_67_7e),
    series: [
        rgb(0x8c_3d_00),
        rgb(0x08_62_36),
        rgb(0x5b_3c_c0),
        rgb(0x0a_58_ad),
        rgb(0xa3_1c_69),
        rgb(0x5f_58_00),
    ],
};

const CONTRAST: Palette = Palette {
    backdrop: Color32::BLACK,
    card: Color32::BLACK,
    control: rgb(0x14_14_14),
    control_hover: rgb(0x38_38_38),
    border: Color32::WHITE,
    text: Color32::WHITE,
    muted: rgb(0xe6_e6_e6),
    accent: rgb(0x4d_f0_ff),
    on_accent: Color32::BLACK,
    sea: Color32::BLACK,
    deep_sea: Color32::BLACK,
    ripple: Color32::BLACK,
    grid_line: rgb(0x9a_9a_9a),
    hull: rgb(0xc8_c8_c8),
    deck: rgb(0x6a_6a_6a),
    ..DARK
};

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Dark => &DARK,
            Theme::Light => &LIGHT,
            Theme::Contrast => &CONTRAST,
        }
    }

    /// The palette of the frame that is being drawn.
    pub fn current(ctx: &egui::Context) -> &'static Self {
        ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or(&DARK)
    }

    /// The second colour beside the accent: walks, sliding ships and the best line of a chart.
    pub fn amber(&self) -> Color32 {
        self.series[0]
    }

    /// A bot keeps its colour on every screen. Anyone else is grey.
    pub fn player(&self, label: &str) -> Color32 {
        let name = label.split([':', ' ']).next().unwrap_or_default();
        let row = STRATEGIES.iter().position(|strategy| strategy.name.eq_ignore_ascii_case(name));
        row.map_or(self.muted, |row| self.series[row % self.series.len()])
    }

    /// The heat ramp from 0 to 1. Lightness changes evenly, away from that of the sea, and the hues
    /// keep clear of the red and yellow of the marks.
    pub fn heat(&self, share: f32) -> Color32 {
        let between = |cold: f32, hot: f32| cold + (hot - cold) * share.clamp(0.0, 1.0);
        let colour = if self.dark {
            Oklcha::lch(between(0.36, 0.92), between(0.11, 0.15), between(285.0, 150.0))
        } else {
            Oklcha::lch(between(0.96, 0.36), between(0.05, 0.14), between(160.0, 280.0))
        };
        let [red, green, blue] = Srgba::from(colour).to_u8_array_no_alpha();
        Color32::from_rgb(red, green, blue)
    }
}

static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, BOLD.clone())
}

pub fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in [
        ("regular", &include_bytes!("../../../../assets/fonts/Inter-Regular.otf")[..]),
        ("bold", include_bytes!("../../../../assets/fonts/Inter-SemiBold.otf")),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
    }
    let families = [
        (FontFamily::Proportional, "regular"),
        (FontFamily::Monospace, "regular"),
        (BOLD.clone(), "bold"),
    ];
    fonts.families.extend(families.map(|(family, name)| (family, vec![name.to_owned()])));
    fonts
}

pub fn is_our_font(name: &str) -> bool {
    matches!(name, "regular" | "bold")
}

pub fn to_bevy(colour: Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}

/// The WCAG contrast ratio of two opaque colours.
pub fn contrast(a: Color32, b: Color32) -> f32 {
    use bevy::color::Luminance;
    let [a, b] = [a, b].map(|colour| to_bevy(colour).to_linear().luminance() + 0.05);
    a.max(b) / a.min(b)
}

/// Black or white, whichever reads better on `background`.
pub fn text_on(background: Color32) -> Color32 {
    let white_is_better =
        contrast(Color32::WHITE, background) > contrast(Color32::BLACK, background);
    if white_is_better { Color32::WHITE } else { Color32::BLACK }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_matches_the_published_extremes() {
        assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
        assert!((contrast(rgb(0x76_76_76), Color32::WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn all_text_meets_wcag_aa_in_every_theme() {
        for (theme, _) in Theme::ALL {
            let palette = Palette::of(theme);
            let inks = [
                palette.text,
                palette.muted,
                palette.accent,
                palette.good,
                palette.bad,
                palette.x,
                palette.y,
            ];
            let grounds = [
                palette.backdrop,
                palette.card,
                palette.control,
                palette.control_hover,
                palette.sea,
                palette.deep_sea,
            ];
            let plain = inks
                .into_iter()
                .chain(palette.series)
                .flat_map(|ink| grounds.map(|ground| (ink, ground)));
            let heat = (0..=100)
                .map(|step| palette.heat(step as f32 / 100.0))
                .map(|ground| (text_on(ground), ground));
            for (ink, ground) in plain.chain(heat).chain([(palette.on_accent, palette.accent)]) {
                assert!(contrast(ink, ground) >= 4.5, "{theme:?}: {ink:?} on {ground:?}");
            }
        }
    }

    #[test]
    fn the_heat_ramp_reads_in_greyscale() {
        for (theme, _) in Theme::ALL {
            let palette = Palette::of(theme);
            let steps: Vec<_> = (0..=10)
                .map(|step| contrast(palette.heat(step as f32 / 10.0), palette.heat(0.0)))
                .collect();
            assert!(steps.is_sorted_by(|a, b| a < b), "{theme:?}: {steps:?}");
        }
    }
}
