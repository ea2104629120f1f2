//! The colours that a theme gives to figures.

use super::{Colour, Palette};
use crate::rules::{Pattern, Pen, Tint};

/// Setters draw in white to hide a part of the grid.
pub const MASK: Tint = Tint::Rgba([u8::MAX; 4]);

/// What a tint is wanted for. The more of a cell it covers, the fainter it must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    Fill,
    /// A broad, unbroken line.
    Band,
    /// The pattern on a band.
    Texture,
    Line,
    Text,
}

impl Usage {
    pub fn of(pen: Pen) -> Self {
        const NARROWEST_BAND: f64 = 0.1;
        match pen.pattern {
            Pattern::Solid if pen.width >= NARROWEST_BAND => Self::Band,
            Pattern::Solid => Self::Line,
            _ => Self::Texture,
        }
    }

    /// How far a hue goes from the surface to its full strength.
    fn strength(self) -> f64 {
        match self {
            Self::Fill => 0.2,
            Self::Band => 0.34,
            Self::Texture => 0.62,
            Self::Line => 0.8,
            Self::Text => 1.0,
        }
    }

    /// The luma of a pure colour on a dark ground.
    fn luma_in_the_dark(self) -> f64 {
        match self {
            Self::Fill => 0.39,
            Self::Band | Self::Texture => 0.46,
            Self::Line => 0.6,
            Self::Text => 0.7,
        }
    }
}

impl Palette {
    pub(super) fn colour_of(&self, tint: Tint, usage: Usage) -> Colour {
        match tint {
            Tint::Ink => self.ink,
            Tint::Paper => self.surface,
            Tint::Grey if usage == Usage::Text => self.faint_ink,
            Tint::Grey => self.shade.mix(self.faint_ink, 0.6),
            Tint::Shade => self.shade,
            Tint::Black => Colour::hex(0x000000),
            Tint::White => Colour::hex(0xffffff),
            Tint::Hue(hue) => self.surface.mix(self.hues[hue as usize], usage.strength()),
            Tint::Rgba(rgba) if luma(self.surface) < luma(self.ink) => {
                self.in_the_dark(rgba.into(), usage)
            }
            Tint::Rgba(rgba) => rgba.into(),
        }
    }

    /// The colour of a figure that is pointed at.
    pub(super) fn pointed_colour_of(&self, tint: Tint, usage: Usage) -> Colour {
        match tint {
            Tint::Ink | Tint::Grey => self.accent,
            Tint::Shade => self.surface.mix(self.accent, Usage::Band.strength()),
            Tint::Hue(_) => self.surface.mix(self.accent, usage.strength()),
            _ => self.colour_of(tint, usage),
        }
    }

    /// A colour that was chosen for white paper keeps its hue. A grey changes places with its
    /// opposite, so that it stands out as much as it did, and a pure colour gets a middling luma.
    fn in_the_dark(&self, colour: Colour, usage: Usage) -> Colour {
        /// Pure colours glare on a dark ground.
        const SATURATION: f64 = 0.8;
        let channels = colour.rgb.map(|it| f64::from(it) / 255.0);
        let least = channels.into_iter().fold(1.0, f64::min);
        let purity = channels.into_iter().fold(0.0, f64::max) - least;
        let own = luma(colour);
        // A thin line needs more contrast on a dark ground than on a light one.
        let is_thin = matches!(usage, Usage::Line | Usage::Text);
        let grey = self
            .ink
            .mix(self.surface, if is_thin { own * own } else { own });
        let lift = (usage.luma_in_the_dark() - luma(grey)) * purity.sqrt();
        let channel = |index: usize| {
            let change = lift + (channels[index] - own) * SATURATION;
            (f64::from(grey.rgb[index]) + change * 255.0).round() as u8
        };
        Colour {
            rgb: std::array::from_fn(channel),
            ..colour
        }
    }
}

impl From<[u8; 4]> for Colour {
    fn from([red, green, blue, opacity]: [u8; 4]) -> Self {
        let rgb = [red, green, blue];
        Self { rgb, opacity }
    }
}

/// How light a colour looks, from 0 to 1.
pub fn luma(colour: Colour) -> f64 {
    let [red, green, blue] = colour.rgb.map(f64::from);
    (0.299 * red + 0.587 * green + 0.114 * blue) / 255.0
}
