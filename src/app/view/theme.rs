//! Colours, fonts and spacing.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Stroke, Style,
    TextStyle, vec2,
};

use crate::app::model::Theme;

pub struct Palette {
    pub ground: Color32,
    pub surface: Color32,
    /// Behind clues, and under the tabs.
    pub tint: Color32,
    pub line: Color32,
    pub frame: Color32,
    pub ink: Color32,
    pub faint_ink: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub accent_ground: Color32,
    pub accent_wash: Color32,
    pub good: Color32,
    pub good_ground: Color32,
    pub bad: Color32,
    pub bad_ground: Color32,
    pub warning: Color32,
    pub warning_ground: Color32,
    /// The heat map's hottest cell.
    pub heat: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const LIGHT: Palette = Palette {
    ground: rgb(0xf3f4f7),
    surface: rgb(0xffffff),
    tint: rgb(0xeceef3),
    line: rgb(0xd3d7df),
    frame: rgb(0x334155),
    ink: rgb(0x1b2230),
    faint_ink: rgb(0x535d70),
    accent: rgb(0x2554c7),
    on_accent: rgb(0xffffff),
    accent_ground: rgb(0xd3e0fc),
    accent_wash: rgb(0xedf3fe),
    good: rgb(0x0d7030),
    good_ground: rgb(0xdcf3e3),
    bad: rgb(0xb71c1c),
    bad_ground: rgb(0xfde5e5),
    warning: rgb(0x8a4b00),
    warning_ground: rgb(0xfdeec8),
    heat: rgb(0xf57c2b),
};

const DARK: Palette = Palette {
    ground: rgb(0x12151c),
    surface: rgb(0x1b202a),
    tint: rgb(0x2a313f),
    line: rgb(0x3b4454),
    frame: rgb(0x94a0b5),
    ink: rgb(0xeef1f6),
    faint_ink: rgb(0xadb6c6),
    accent: rgb(0x8fb2ff),
    on_accent: rgb(0x0d1630),
    accent_ground: rgb(0x283d6b),
    accent_wash: rgb(0x202a40),
    good: rgb(0x63d68c),
    good_ground: rgb(0x1a3b29),
    bad: rgb(0xff9490),
    bad_ground: rgb(0x4a2226),
    warning: rgb(0xf5c56b),
    warning_ground: rgb(0x473817),
    heat: rgb(0xa8440a),
};

impl Palette {
    pub fn of(dark: bool) -> &'static Self {
        if dark { &DARK } else { &LIGHT }
    }
}

impl From<Theme> for egui::ThemePreference {
    fn from(theme: Theme) -> Self {
        match theme {
            Theme::System => Self::System,
            Theme::Light => Self::Light,
            Theme::Dark => Self::Dark,
        }
    }
}

/// Sizes are whole, so that a window being resized does not fill the glyph atlas.
pub fn regular(size: f32) -> FontId {
    FontId::proportional(size.round().max(1.0))
}

pub fn medium(size: f32) -> FontId {
    FontId {
        family: FontFamily::Name("medium".into()),
        ..regular(size)
    }
}

pub fn bold(size: f32) -> FontId {
    FontId {
        family: FontFamily::Name("bold".into()),
        ..regular(size)
    }
}

pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (font, weight) in [
        (regular(1.0), 400.0),
        (medium(1.0), 540.0),
        (bold(1.0), 700.0),
    ] {
        let (name, coords) = (
            format!("Inter {weight}"),
            VariationCoords::new([(b"wght", weight)]),
        );
        let face = FontData::from_static(ttf_inter::REGULAR).tweak(FontTweak {
            coords,
            ..FontTweak::default()
        });
        fonts.font_data.insert(name.clone(), Arc::new(face));
        fonts
            .families
            .insert(font.family, [vec![name], fallbacks.clone()].concat());
    }
    ctx.set_fonts(fonts);
    ctx.all_styles_mut(restyle);
    ctx.options_mut(|options| {
        (options.zoom_with_keyboard, options.fallback_theme) = (false, egui::Theme::Light)
    });
}

fn restyle(style: &mut Style) {
    let colours = Palette::of(style.visuals.dark_mode);
    let sizes = [
        (TextStyle::Small, regular(12.0)),
        (TextStyle::Body, regular(14.0)),
        (TextStyle::Button, regular(14.0)),
    ];
    style
        .text_styles
        .extend(sizes.into_iter().chain([(TextStyle::Heading, bold(18.0))]));
    style.interaction.selectable_labels = false;

    let spacing = &mut style.spacing;
    (
        spacing.item_spacing,
        spacing.button_padding,
        spacing.interact_size,
    ) = (vec2(8.0, 8.0), vec2(10.0, 5.0), vec2(24.0, 22.0));
    (
        spacing.icon_width,
        spacing.icon_width_inner,
        spacing.icon_spacing,
    ) = (17.0, 10.0, 8.0);
    (
        spacing.slider_rail_height,
        spacing.combo_height,
        spacing.tooltip_width,
    ) = (5.0, 340.0, 300.0);
    (
        spacing.scroll.dormant_handle_opacity,
        spacing.scroll.floating_width,
        spacing.scroll.bar_width,
    ) = (0.4, 4.0, 8.0);

    let visuals = &mut style.visuals;
    (
        visuals.panel_fill,
        visuals.window_fill,
        visuals.extreme_bg_color,
    ) = (colours.surface, colours.surface, colours.surface);
    (visuals.window_stroke, visuals.weak_text_color) =
        (Stroke::new(1.0, colours.line), Some(colours.faint_ink));
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (12.into(), 8.into());
    (visuals.selection.bg_fill, visuals.selection.stroke) =
        (colours.accent_ground, Stroke::new(1.0, colours.ink));
    (visuals.slider_trailing_fill, visuals.handle_shape) = (true, egui::style::HandleShape::Circle);
    visuals.indent_has_left_vline = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, colours.surface, colours.line),
        (&mut widgets.inactive, colours.surface, colours.line),
        (&mut widgets.hovered, colours.accent_wash, colours.accent),
        (&mut widgets.active, colours.accent_ground, colours.accent),
        (&mut widgets.open, colours.accent_wash, colours.accent),
    ] {
        (widget.weak_bg_fill, widget.bg_fill, widget.bg_stroke) =
            (fill, colours.tint, Stroke::new(1.0, edge));
        (widget.fg_stroke, widget.corner_radius, widget.expansion) =
            (Stroke::new(1.5, colours.ink), 6.into(), 0.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As the Web Content Accessibility Guidelines define it.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b]
            .map(egui::Rgba::from)
            .map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn every_ink_can_be_read_on_every_ground() {
        for c in [&LIGHT, &DARK] {
            let grounds = [
                c.ground,
                c.surface,
                c.tint,
                c.accent_ground,
                c.accent_wash,
                c.good_ground,
                c.bad_ground,
                c.warning_ground,
            ];
            for ink in [c.ink, c.faint_ink, c.accent, c.good, c.bad, c.warning] {
                grounds.iter().for_each(|&ground| {
                    assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}")
                });
            }
            assert!(contrast(c.on_accent, c.accent) >= 4.5 && contrast(c.ink, c.heat) >= 4.5);
        }
    }
}
