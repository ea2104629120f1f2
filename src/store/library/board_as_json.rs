//! A board in JSON: its cells alone if it is classic, and otherwise an object with its variant too.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::format::SavedVariant;
use crate::variant::{Board, Variant};

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum SavedBoard {
    Classic(String),
    Other {
        cells: String,
        variant: Box<SavedVariant>,
    },
}

impl SavedBoard {
    pub fn of(board: &Board) -> Self {
        let cells = board.to_string();
        if board.variant() == Variant::classic() {
            return Self::Classic(cells);
        }
        let variant = SavedVariant::of(board.variant()).into();
        Self::Other { cells, variant }
    }

    pub fn into_board(self) -> Option<Board> {
        let (cells, variant) = match self {
            Self::Classic(cells) => (cells, Variant::default()),
            Self::Other { cells, variant } => (cells, variant.into_variant().ok()?),
        };
        Board::parse(&variant, &cells).ok()
    }
}

pub fn serialize<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    SavedBoard::of(board).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
    let board = SavedBoard::deserialize(deserializer)?.into_board();
    board.ok_or_else(|| D::Error::custom("it is no board"))
}
