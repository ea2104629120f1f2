//! Fonts, spacing, and the palette in egui's terms.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::style::{HandleShape, Spacing};
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Stroke, Style,
    TextStyle, Visuals, vec2,
};

use crate::app::model::Theme;
use crate::draw::{Colour, Palette};

pub fn palette(visuals: &Visuals) -> &'static Palette {
    if visuals.dark_mode {
        &Palette::DARK
    } else {
        &Palette::LIGHT
    }
}

pub fn colours(visuals: &Visuals) -> Palette<Color32> {
    palette(visuals).map(color32)
}

pub fn color32(colour: Colour) -> Color32 {
    let [red, green, blue] = colour.rgb;
    Color32::from_rgba_unmultiplied(red, green, blue, colour.opacity)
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
    ctx.set_fonts(fonts());
    ctx.all_styles_mut(restyle);
    ctx.options_mut(|options| {
        // The zoom keys are in the table of commands.
        options.zoom_with_keyboard = false;
        options.fallback_theme = egui::Theme::Light;
    });
}

/// Inter in three weights, with egui's own fonts for the signs that it lacks.
fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (font, weight) in [
        (regular(1.0), 400.0),
        (medium(1.0), 540.0),
        (bold(1.0), 700.0),
    ] {
        let name = format!("Inter {weight}");
        let coords = VariationCoords::new([(b"wght", weight)]);
        let face = FontData::from_static(ttf_inter::REGULAR).tweak(FontTweak {
            coords,
            ..FontTweak::default()
        });
        fonts.font_data.insert(name.clone(), Arc::new(face));
        fonts
            .families
            .insert(font.family, [vec![name], fallbacks.clone()].concat());
    }
    fonts
}

fn restyle(style: &mut Style) {
    // Cells lie on whole pixels, which a zoomed debug build would mark as not on whole points.
    #[cfg(debug_assertions)]
    {
        style.debug.show_unaligned = false;
    }
    style.text_styles.extend([
        (TextStyle::Small, regular(12.0)),
        (TextStyle::Body, regular(14.0)),
        (TextStyle::Button, regular(14.0)),
        (TextStyle::Heading, bold(18.0)),
    ]);
    style.interaction.selectable_labels = false;
    set_spacing(&mut style.spacing);
    set_visuals(&mut style.visuals);
}

fn set_spacing(spacing: &mut Spacing) {
    spacing.item_spacing = vec2(8.0, 8.0);
    spacing.button_padding = vec2(10.0, 5.0);
    spacing.interact_size = vec2(24.0, 22.0);
    spacing.icon_width = 17.0;
    spacing.icon_width_inner = 10.0;
    spacing.icon_spacing = 8.0;
    spacing.slider_rail_height = 5.0;
    spacing.combo_height = 340.0;
    spacing.tooltip_width = 300.0;
    spacing.scroll.dormant_handle_opacity = 0.4;
    spacing.scroll.floating_width = 4.0;
    spacing.scroll.bar_width = 8.0;
}

fn set_visuals(visuals: &mut Visuals) {
    let colours = colours(visuals);
    visuals.panel_fill = colours.surface;
    visuals.window_fill = colours.surface;
    visuals.extreme_bg_color = colours.surface;
    visuals.window_stroke = Stroke::new(1.0, colours.line);
    visuals.weak_text_color = Some(colours.faint_ink);
    visuals.window_corner_radius = 12.into();
    visuals.menu_corner_radius = 8.into();
    visuals.selection.bg_fill = colours.accent_ground;
    visuals.selection.stroke = Stroke::new(1.0, colours.ink);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = HandleShape::Circle;
    visuals.indent_has_left_vline = false;

    let widgets = &mut visuals.widgets;
    let states = [
        (&mut widgets.noninteractive, colours.surface, colours.line),
        (&mut widgets.inactive, colours.surface, colours.line),
        (&mut widgets.hovered, colours.accent_wash, colours.accent),
        (&mut widgets.active, colours.accent_ground, colours.accent),
        (&mut widgets.open, colours.accent_wash, colours.accent),
    ];
    for (state, fill, edge) in states {
        state.weak_bg_fill = fill;
        state.bg_fill = colours.tint;
        state.bg_stroke = Stroke::new(1.0, edge);
        state.fg_stroke = Stroke::new(1.5, colours.ink);
        state.corner_radius = 6.into();
        state.expansion = 0.0;
    }
}
