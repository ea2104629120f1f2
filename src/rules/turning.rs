//! Moving a rule, by the places that its fields name.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Context, Direction, Rule};
use crate::board::{Cell, Turn};

/// A rule's fields, with each row and column that they name moved.
pub fn with_places(fields: &Value, moved: &dyn Fn((i8, i8)) -> (i8, i8)) -> Value {
    match fields {
        Value::String(name) if let Some(place) = Cell::numbers_in(name) => {
            let (row, column) = moved(place);
            format!("R{row}C{column}").into()
        }
        Value::Array(items) => items.iter().map(|it| with_places(it, moved)).collect(),
        Value::Object(keys) => keys
            .iter()
            // A setter's own text stays, however it reads.
            .map(|(key, it)| match key.as_str() {
                "value" => (key, it.clone()),
                _ => (key, with_places(it, moved)),
            })
            .collect(),
        _ => fields.clone(),
    }
}

impl Rule {
    /// The rule that means the same on the turned board, if there is one.
    pub fn turned(&self, turn: Turn, context: Context) -> Option<Self> {
        let size = context.size();
        if !self.survives(turn, context) {
            return None;
        }
        if Self::SWITCHES.contains(self) {
            // A diagonal becomes the other one.
            let cells = turn.cells(self.cells(size), size);
            let mut switches = [self].into_iter().chain(Self::SWITCHES);
            return switches.find(|it| it.cells(size) == cells).cloned();
        }
        let mut fields = with_places(&self.fields(), &|place| turn.place(place, size));
        if let Some(direction) = fields.get_mut("direction") {
            *direction = json!(Direction::deserialize(&*direction).ok()?.turned(turn));
        }
        Self::from_fields(self.key(), &fields)?.ok()
    }
}
