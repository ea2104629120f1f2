//! Reads JSON with serde, and says in plain words what is wrong with it.

use serde::Deserialize;
use serde_json::error::Category;

use crate::format::error::Damage;
use crate::text::shortened;

pub fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Damage> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader)
        .map_err(|error| damage(&error.path().to_string(), error.inner()))?;
    reader.end().map_err(|error| damage("", &error))?;
    Ok(value)
}

pub fn damage(key: &str, error: &serde_json::Error) -> Damage {
    let message = error.to_string();
    let (cause, _) = message.rsplit_once(" at line ").unwrap_or((&message, ""));
    let wanted = match cause.rsplit_once("expected ").map(|(_, wanted)| wanted) {
        _ if error.classify() == Category::Eof => return Damage::CutShort,
        _ if error.classify() != Category::Data => {
            return Damage::Punctuation(error.line(), error.column(), cause.into());
        }
        Some("u8" | "u32" | "u64" | "usize") => "a whole number that is not negative or huge",
        Some("f64") => "a number",
        Some("a string") => "text in quotes",
        Some("a boolean") => "true or false",
        Some(list) if list.starts_with("a sequence") || list.starts_with("an array") => {
            "a list in square brackets"
        }
        Some(_) => "an object in curly brackets",
        None => return Damage::BadValue(cause.replace("field", "key").replace('`', "\"")),
    };
    let key = shortened(key, 60);
    Damage::WrongType { key, wanted }
}
