//! A level in JSON, as its name. An unknown name is no level.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::logic::Level;

pub fn serialize<S: Serializer>(level: &Option<Level>, serializer: S) -> Result<S::Ok, S::Error> {
    level.map(Level::name).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Level>, D::Error> {
    let name = Option::<String>::deserialize(deserializer)?;
    Ok(Level::ALL
        .into_iter()
        .find(|level| Some(level.name()) == name.as_deref()))
}
