//! Colours, and the two themes.

use std::fmt;

use crate::game;
use crate::rules::Hue;

/// A colour in sRGB. The opacity is not multiplied into the other channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour {
    pub rgb: [u8; 3],
    pub opacity: u8,
}

impl Colour {
    pub(super) const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self {
            rgb: [red, green, blue],
            opacity: u8::MAX,
        }
    }

    /// The colour that lies a `share` of the way from this one to `other`.
    pub fn mix(self, other: Self, share: f64) -> Self {
        let between = |from: u8, to: u8| {
            (f64::from(from) * (1.0 - share) + f64::from(to) * share).round() as u8
        };
        Self {
            rgb: std::array::from_fn(|channel| between(self.rgb[channel], other.rgb[channel])),
            opacity: between(self.opacity, other.opacity),
        }
    }

    /// This colour with only a `share` of its opacity.
    pub fn faded(self, share: f64) -> Self {
        Self { opacity: 0, ..self }.mix(self, share)
    }

    pub fn is_opaque(self) -> bool {
        self.opacity == u8::MAX
    }

    /// The most see-through colour that looks like this one when it is laid on `ground`. So it
    /// colours what is drawn there, and does not cover it.
    pub fn glaze(self, ground: Self) -> Self {
        /// A strong colour comes out weaker, rather than hide what is under it.
        const MOST_OPAQUE: f64 = 0.6;
        let channels = |channel: usize| [self, ground].map(|it| f64::from(it.rgb[channel]));
        let needed = |[wanted, under]: [f64; 2]| {
            let room = if wanted < under { under } else { 255.0 - under };
            (wanted - under).abs() / room.max(1.0)
        };
        let share = (0..3).map(channels).map(needed).fold(1e-3, f64::max);
        let strong = |[wanted, under]: [f64; 2]| (under + (wanted - under) / share).round() as u8;
        Self {
            rgb: std::array::from_fn(|channel| strong(channels(channel))),
            ..self
        }
        .faded(share.min(MOST_OPAQUE))
    }
}

/// As CSS writes it: `#2554c7`, or `#2554c780` if it is see-through.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.rgb;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")?;
        if !self.is_opaque() {
            write!(f, "{:02x}", self.opacity)?;
        }
        Ok(())
    }
}

/// A theme's colours, by their use. An *ink* is for text and lines, and a *ground* lies behind them.
#[derive(Clone, Copy, Debug)]
pub struct Palette<C = Colour> {
    pub ground: C,
    pub surface: C,
    /// Behind clues, and under the tabs.
    pub tint: C,
    pub line: C,
    pub frame: C,
    pub ink: C,
    pub faint_ink: C,
    pub accent: C,
    pub on_accent: C,
    pub accent_ground: C,
    pub accent_wash: C,
    pub good: C,
    pub good_ground: C,
    pub bad: C,
    pub bad_ground: C,
    pub warning: C,
    pub warning_ground: C,
    /// The heat map's hottest cell.
    pub heat: C,
    /// Thermometers and shaded cells.
    pub shade: C,
    pub fog: C,
    /// The colours of rules' lines at full strength, in the order of [`Hue::ALL`].
    pub hues: [C; Hue::ALL.len()],
    /// The player's colours, in the order of [`game::Colour::ALL`].
    pub crayons: [C; game::Colour::ALL.len()],
}

impl Palette {
    pub const LIGHT: Self = Self {
        ground: Colour::hex(0xf3f4f7),
        surface: Colour::hex(0xffffff),
        tint: Colour::hex(0xeceef3),
        line: Colour::hex(0xd3d7df),
        frame: Colour::hex(0x334155),
        ink: Colour::hex(0x1b2230),
        faint_ink: Colour::hex(0x535d70),
        accent: Colour::hex(0x2554c7),
        on_accent: Colour::hex(0xffffff),
        accent_ground: Colour::hex(0xd3e0fc),
        accent_wash: Colour::hex(0xedf3fe),
        good: Colour::hex(0x0d7030),
        good_ground: Colour::hex(0xdcf3e3),
        bad: Colour::hex(0xb71c1c),
        bad_ground: Colour::hex(0xfde5e5),
        warning: Colour::hex(0x8a4b00),
        warning_ground: Colour::hex(0xfdeec8),
        heat: Colour::hex(0xf57c2b),
        shade: Colour::hex(0xd4d4d4),
        fog: Colour::hex(0xbcc2cc),
        hues: [
            Colour::hex(0xe0342f),
            Colour::hex(0xe56c00),
            Colour::hex(0xbd9200),
            Colour::hex(0x1fae3d),
            Colour::hex(0x00a3a3),
            Colour::hex(0x2a8cea),
            Colour::hex(0x8570f0),
            Colour::hex(0xc637d6),
        ],
        crayons: [
            Colour::hex(0xfbe26b),
            Colour::hex(0x9febb4),
            Colour::hex(0xe1d0ff),
            Colour::hex(0xffcfa0),
            Colour::hex(0x8fe9f2),
            Colour::hex(0xffcce3),
        ],
    };

    pub const DARK: Self = Self {
        ground: Colour::hex(0x12151c),
        surface: Colour::hex(0x1b202a),
        tint: Colour::hex(0x2a313f),
        line: Colour::hex(0x3b4454),
        frame: Colour::hex(0x94a0b5),
        ink: Colour::hex(0xeef1f6),
        faint_ink: Colour::hex(0xadb6c6),
        accent: Colour::hex(0x8fb2ff),
        on_accent: Colour::hex(0x0d1630),
        accent_ground: Colour::hex(0x283d6b),
        accent_wash: Colour::hex(0x202a40),
        good: Colour::hex(0x63d68c),
        good_ground: Colour::hex(0x1a3b29),
        bad: Colour::hex(0xff9490),
        bad_ground: Colour::hex(0x4a2226),
        warning: Colour::hex(0xf5c56b),
        warning_ground: Colour::hex(0x473817),
        heat: Colour::hex(0xa8440a),
        shade: Colour::hex(0x414752),
        fog: Colour::hex(0x3a4150),
        hues: [
            Colour::hex(0xf2605a),
            Colour::hex(0xf2923a),
            Colour::hex(0xdcb826),
            Colour::hex(0x3cc45a),
            Colour::hex(0x1fbcbc),
            Colour::hex(0x469ff5),
            Colour::hex(0x9b88fa),
            Colour::hex(0xd658e6),
        ],
        crayons: [
            Colour::hex(0x4e4300),
            Colour::hex(0x114c27),
            Colour::hex(0x4d3280),
            Colour::hex(0x66360a),
            Colour::hex(0x094955),
            Colour::hex(0x70274d),
        ],
    };

    pub fn crayon(&self, colour: game::Colour) -> Colour {
        self.crayons[colour as usize]
    }

    /// The same palette in a toolkit's own type of colour.
    pub fn map<C>(&self, convert: impl Fn(Colour) -> C) -> Palette<C> {
        Palette {
            ground: convert(self.ground),
            surface: convert(self.surface),
            tint: convert(self.tint),
            line: convert(self.line),
            frame: convert(self.frame),
            ink: convert(self.ink),
            faint_ink: convert(self.faint_ink),
            accent: convert(self.accent),
            on_accent: convert(self.on_accent),
            accent_ground: convert(self.accent_ground),
            accent_wash: convert(self.accent_wash),
            good: convert(self.good),
            good_ground: convert(self.good_ground),
            bad: convert(self.bad),
            bad_ground: convert(self.bad_ground),
            warning: convert(self.warning),
            warning_ground: convert(self.warning_ground),
            heat: convert(self.heat),
            shade: convert(self.shade),
            fog: convert(self.fog),
            hues: self.hues.map(&convert),
            crayons: self.crayons.map(&convert),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::tints::Usage;
    use crate::rules::Tint;

    /// As the Web Content Accessibility Guidelines define it.
    fn contrast(ink: Colour, ground: Colour) -> f64 {
        let linear = |channel: u8| match f64::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        };
        let luminance = |colour: Colour| {
            let [red, green, blue] = colour.rgb.map(linear);
            0.2126 * red + 0.7152 * green + 0.0722 * blue
        };
        let ratio = (luminance(ink) + 0.05) / (luminance(ground) + 0.05);
        ratio.max(ratio.recip())
    }

    #[test]
    fn a_glaze_on_its_ground_is_its_colour() {
        for theme in [Palette::LIGHT, Palette::DARK] {
            for colour in [theme.accent_wash, theme.accent_ground, theme.bad_ground] {
                let glaze = colour.glaze(theme.surface);
                let seen = theme.surface.mix(glaze, f64::from(glaze.opacity) / 255.0);
                assert!(glaze.opacity < 128, "{glaze}");
                let mut channels = seen.rgb.into_iter().zip(colour.rgb);
                assert!(channels.all(|(a, b)| a.abs_diff(b) <= 1), "{seen}");
            }
        }
    }

    #[test]
    fn a_setters_ink_can_be_read_in_the_dark_theme_and_digits_on_a_setters_ground() {
        let theme = Palette::DARK;
        let seen = |rgb: u32, usage| {
            let tint = Tint::Rgba((rgb << 8 | 0xff).to_be_bytes());
            theme.colour_of(tint, usage)
        };
        for ink in [0x000000, 0x0000ff, 0xff0000, 0x008000, 0x555555, 0x800080] {
            assert!(
                contrast(seen(ink, Usage::Text), theme.surface) >= 4.5,
                "{ink:06x}"
            );
        }
        for ground in [0xffffff, 0xcfcfcf, 0xffa0a0, 0xffff00, 0xb0ffb0, 0x60d0ff] {
            assert!(
                contrast(theme.ink, seen(ground, Usage::Fill)) >= 4.0,
                "{ground:06x}"
            );
        }
    }

    #[test]
    fn every_ink_can_be_read_on_every_ground() {
        for theme in [Palette::LIGHT, Palette::DARK] {
            let inks = [
                theme.ink,
                theme.faint_ink,
                theme.accent,
                theme.good,
                theme.bad,
                theme.warning,
            ];
            let grounds = [
                theme.ground,
                theme.surface,
                theme.tint,
                theme.accent_ground,
                theme.accent_wash,
                theme.good_ground,
                theme.bad_ground,
                theme.warning_ground,
            ];
            for ink in inks {
                for ground in grounds {
                    assert!(contrast(ink, ground) >= 4.5, "{ink} on {ground}");
                }
            }
            for ink in [theme.ink, theme.faint_ink, theme.accent, theme.bad] {
                for crayon in theme.crayons {
                    assert!(contrast(ink, crayon) >= 4.5, "{ink} on {crayon}");
                }
            }
            let hues = Hue::ALL.map(Tint::Hue).into_iter().chain([Tint::Shade]);
            for tint in hues {
                for usage in [Usage::Fill, Usage::Band] {
                    let figure = theme.colour_of(tint, usage);
                    for ink in [theme.ink, theme.faint_ink, theme.accent, theme.good] {
                        assert!(contrast(ink, figure) >= 3.5, "{ink} on {figure}");
                    }
                }
            }
            assert!(contrast(theme.accent, theme.fog) >= 3.5);
            assert!(contrast(theme.on_accent, theme.accent) >= 4.5);
            assert!(contrast(theme.ink, theme.heat) >= 4.5);
        }
    }
}
