//! Fonts, colours, and the few widgets that every panel uses.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, RichText, Stroke, TextStyle, vec2,
};

use crate::{
    locale::hangul_font,
    picture::{self, palette, palette::Colour},
};

pub const fn colour(Colour([red, green, blue]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub const BACKGROUND: Color32 = colour(palette::BACKGROUND);
pub const PANEL: Color32 = colour(palette::PANEL);
pub const CONTROL: Color32 = colour(palette::CONTROL);
pub const BODY: Color32 = colour(palette::BODY);
pub const RIM: Color32 = colour(palette::RIM);
pub const MUTED: Color32 = colour(palette::MUTED);
pub const TEXT: Color32 = colour(palette::TEXT);
pub const ACCENT: Color32 = colour(palette::ACCENT);
pub const GOOD: Color32 = colour(palette::GOOD);
pub const BAD: Color32 = colour(palette::BAD);

const BOLD: &str = "bold";

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub fn heading(text: impl Into<String>) -> RichText {
    RichText::new(text).font(bold(15.0)).color(TEXT)
}

pub fn quiet(text: impl Into<String>) -> RichText {
    RichText::new(text).size(12.0).color(MUTED)
}

pub fn primary_button(text: impl Into<String>) -> egui::Button<'static> {
    egui::Button::new(RichText::new(text).font(bold(13.5)).color(BACKGROUND)).fill(ACCENT)
}

pub fn panel(margin: egui::Margin) -> egui::Frame {
    egui::Frame::new().fill(PANEL).inner_margin(margin)
}

pub fn card(fill: Color32, edge: Color32) -> egui::Frame {
    egui::Frame::new().fill(fill).stroke(Stroke::new(1.0, edge)).corner_radius(8).inner_margin(10)
}

pub fn install(context: &egui::Context) {
    context.set_fonts(fonts());
    context.set_theme(egui::Theme::Dark);
    // The window's size sets the scale.
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(|style| {
        style.text_styles = [
            (TextStyle::Small, regular(11.0)),
            (TextStyle::Body, regular(13.5)),
            (TextStyle::Button, regular(13.5)),
            (TextStyle::Heading, bold(17.0)),
            (TextStyle::Monospace, FontId::monospace(12.5)),
        ]
        .into();
        style.spacing.button_padding = vec2(10.0, 5.0);
        style.spacing.item_spacing = vec2(8.0, 6.0);
        // As tall as a button, so that a label before one sits level with it.
        style.spacing.interact_size.y = 26.0;
        style.spacing.slider_rail_height = 6.0;
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.interaction.selectable_labels = false;

        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, BACKGROUND);
        (visuals.window_stroke, visuals.weak_text_color) = (Stroke::new(1.0, BODY), Some(MUTED));
        (visuals.selection.bg_fill, visuals.selection.stroke) = (RIM, Stroke::new(1.0, ACCENT));
        // A blinking caret would keep the window awake.
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        let states = [
            (&mut widgets.noninteractive, PANEL),
            (&mut widgets.inactive, CONTROL),
            (&mut widgets.hovered, BODY),
            (&mut widgets.open, BODY),
            (&mut widgets.active, RIM),
        ];
        for (state, fill) in states {
            (state.bg_fill, state.weak_bg_fill, state.fg_stroke.color) = (fill, fill, TEXT);
            (state.bg_stroke, state.corner_radius, state.expansion) = (Stroke::NONE, CornerRadius::same(6), 0.0);
        }
        widgets.noninteractive.bg_stroke = Stroke::new(1.0, CONTROL);
    });
}

/// Hangul is always there as a fallback, for file names in either language.
fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let mut heavy = FontData::from_static(picture::FONT);
    heavy.tweak.coords.push(b"wght", picture::BOLD_WEIGHT);
    fonts.font_data.insert("Inter".into(), Arc::new(FontData::from_static(picture::FONT)));
    fonts.font_data.insert("Inter bold".into(), Arc::new(heavy));

    let mut fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    if let Some(font) = hangul_font() {
        fonts
            .font_data
            .insert("Hangul".into(), Arc::new(FontData { index: font.index, ..FontData::from_static(&font.data) }));
        fallbacks.insert(0, "Hangul".into());
    }
    for (family, first) in [
        (FontFamily::Proportional, "Inter"),
        (FontFamily::Name(BOLD.into()), "Inter bold"),
        (FontFamily::Monospace, "Hack"),
    ] {
        fonts.families.insert(family, [vec![first.to_owned()], fallbacks.clone()].concat());
    }
    fonts
}
