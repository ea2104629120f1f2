//! Values in a link's JSON. Many programs write it, so a number may stand in quotes, and a key that is
//! not used may be `null`, `false` or empty.

use serde_json::Value;

use crate::format::error::Damage;
use crate::text::{printable, shortened};

/// Whether a value says anything.
pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_on) => *is_on,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(keys) => !keys.is_empty(),
    }
}

pub fn wrong_type(key: &str, wanted: &'static str) -> Damage {
    let key = shortened(key, 60);
    Damage::WrongType { key, wanted }
}

/// A fault that serde found in the value of `key`.
pub fn bad_value(key: &str, error: &serde_json::Error) -> Damage {
    let cause = printable(&shortened(&error.to_string(), 120)).replace('`', "\"");
    Damage::InKey(key.into(), Damage::BadValue(cause).into())
}

/// The items of the value of `key`.
pub fn list<'a>(value: &'a Value, key: &str) -> Result<&'a [Value], Damage> {
    match value {
        Value::Array(items) => Ok(items),
        _ if is_set(value) => Err(wrong_type(key, "a list in square brackets")),
        _ => Ok(&[]),
    }
}

/// The same, where each item is an object.
pub fn objects<'a>(value: &'a Value, key: &str) -> Result<&'a [Value], Damage> {
    let items = Some(list(value, key)?).filter(|items| items.iter().all(Value::is_object));
    items.ok_or_else(|| wrong_type(key, "a list of objects in curly brackets"))
}

pub fn switch(value: &Value, key: &str) -> Result<bool, Damage> {
    let is_switch = !is_set(value) || *value == true || *value == 1 || *value == "true";
    (is_switch.then(|| is_set(value))).ok_or_else(|| wrong_type(key, "true or false"))
}

/// Words or a number, with no control character but line ends.
pub fn text(value: &Value, key: &str) -> Result<String, Damage> {
    match value {
        Value::String(text) => Ok(Vec::from_iter(text.trim().lines().map(printable))
            .join("\n")
            .trim()
            .into()),
        // Without any `.0`.
        Value::Number(_) => Ok(number(value).unwrap_or_default().to_string()),
        _ if is_set(value) => Err(wrong_type(key, "text in quotes")),
        _ => Ok(String::new()),
    }
}

pub fn number(value: &Value) -> Option<f64> {
    let number = value
        .as_f64()
        .or_else(|| value.as_str()?.trim().parse().ok());
    number.filter(|number| number.is_finite())
}

/// The number under `key` in an object, or `default` if there is none.
pub fn number_or(object: &Value, key: &str, default: f64) -> Result<f64, Damage> {
    match number(&object[key]) {
        Some(number) => Ok(number),
        None if is_set(&object[key]) => Err(wrong_type(key, "a number")),
        None => Ok(default),
    }
}

/// A number that counts something.
pub fn whole(value: &Value) -> Option<usize> {
    let number = number(value).filter(|&number| number >= 0.0 && number.fract() == 0.0);
    number.map(|number| number as usize)
}
