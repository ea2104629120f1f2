//! Colours, as web pages spell them.

use serde_json::Value;

use crate::rules::{Hue, Tint};

pub const BLACK: Tint = Tint::Rgba([0, 0, 0, 255]);
const CLEAR: [u8; 4] = [0; 4];

/// The colour that a value names, or `default` if it names none. `None` if it cannot be seen.
pub fn read(value: &Value, default: Option<Tint>) -> Option<Tint> {
    match value
        .as_str()
        .and_then(|text| rgba(&text.trim().to_ascii_lowercase()))
    {
        Some([.., 0]) => None,
        Some(rgba) => Some(Tint::Rgba(rgba)),
        None => default,
    }
}

/// A colour with this share of its opacity.
pub fn faded(tint: Option<Tint>, share: f64) -> Option<Tint> {
    let [red, green, blue, opacity] = channels(tint?);
    let opacity = (f64::from(opacity) * share.min(1.0)).round() as u8;
    (opacity > 0).then_some(Tint::Rgba([red, green, blue, opacity]))
}

pub fn write(tint: Option<Tint>) -> String {
    match tint.map_or(CLEAR, channels) {
        [red, green, blue, 255] => format!("#{red:02X}{green:02X}{blue:02X}"),
        rgba => format!("#{:08X}", u32::from_be_bytes(rgba)),
    }
}

fn rgba(text: &str) -> Option<[u8; 4]> {
    if let Some(("rgb" | "rgba", rest)) = text.split_once('(') {
        let numbers = rest.split([',', ' ', '/', ')']).filter(|it| !it.is_empty());
        let mut numbers = numbers.map(|number| number.parse::<f64>().ok());
        let [red, green, blue] = [(); 3].map(|()| numbers.next().flatten());
        let opacity = numbers.next().unwrap_or(Some(1.0))? * 255.0;
        return Some([red?, green?, blue?, opacity].map(|it| it.round() as u8));
    }
    let hex = match text {
        "none" | "transparent" => return Some(CLEAR),
        "black" => "000",
        "white" => "fff",
        "grey" | "gray" => "808080",
        "red" => "f00",
        "green" => "008000",
        "blue" => "00f",
        _ => text.strip_prefix('#').unwrap_or(text),
    };
    let hex = match hex.len() {
        3 | 4 => hex.chars().flat_map(|digit| [digit; 2]).collect(),
        6 | 8 => hex.to_owned(),
        _ => return None,
    };
    let number = u32::from_str_radix(&format!("{hex:f<8}"), 16);
    number.ok().map(u32::to_be_bytes)
}

/// How a colour looks on the white paper of other programs.
fn channels(tint: Tint) -> [u8; 4] {
    u32::to_be_bytes(match tint {
        Tint::Rgba(rgba) => return rgba,
        Tint::Ink | Tint::Black => 0x0000_00ff,
        Tint::Paper | Tint::White => 0xffff_ffff,
        Tint::Grey => 0xa0a0_a0ff,
        Tint::Shade => 0x0000_0030,
        Tint::Hue(Hue::Red) => 0xf08a_8aff,
        Tint::Hue(Hue::Orange) => 0xffb0_70ff,
        Tint::Hue(Hue::Gold) => 0xe6c2_3cff,
        Tint::Hue(Hue::Green) => 0x67f0_67ff,
        Tint::Hue(Hue::Teal) => 0x40c8_c0ff,
        Tint::Hue(Hue::Blue) => 0x60b8_ffff,
        Tint::Hue(Hue::Lavender) => 0xc8b4_f0ff,
        Tint::Hue(Hue::Purple) => 0xf067_f0ff,
    })
}
