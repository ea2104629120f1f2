//! What an exact reader made of a grid. The stages carry it along, but cannot look into it.

use crate::board::Regions;
use crate::format::error::LineFault;
use crate::format::label::VariantEvidence;
use crate::format::sized::is_sound;
use crate::game::Sheet;
use crate::variant::{Board, Variant};

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a part has it in a box")]
pub enum Other {
    /// A puzzle that came with all its rules, so that nothing around it matters.
    Whole(Sheet),
    /// The cells of another size, which may have a map or a rule's name beside them.
    Cells {
        clues: Board,
        /// Whether they may also be what is left of a classic line.
        may_be_cut: bool,
    },
}

impl Other {
    pub fn clues(&self) -> Board {
        match self {
            Self::Whole(sheet) => sheet.clues(),
            Self::Cells { clues, .. } => clues.clone(),
        }
    }

    /// The puzzle, given the map and the variant's name that stood beside it.
    pub fn into_sheet(
        self,
        map: Option<&Regions>,
        named: Option<VariantEvidence>,
    ) -> Result<Sheet, LineFault> {
        match self {
            Self::Whole(sheet) => Ok(sheet),
            Self::Cells {
                clues,
                may_be_cut: true,
            } if map.is_none() && !is_sound(&clues) => {
                Err(LineFault::CellCount(clues.size().cell_count()))
            }
            Self::Cells { clues, .. } => completed(Sheet::of(clues), map, named),
        }
    }
}

/// A sheet with the regions of the map beside it. It is refused if the words beside it name a further rule.
pub fn completed(
    mut sheet: Sheet,
    map: Option<&Regions>,
    named: Option<VariantEvidence>,
) -> Result<Sheet, LineFault> {
    if let Some(regions) = map {
        if regions.size() != sheet.variant().size() {
            return Err(LineFault::MapWithoutClues);
        }
        let variant = Variant::new(regions.clone(), Vec::new())?;
        sheet = Sheet::from_fn(&variant, |cell| sheet[cell]);
    }
    match named.filter(|named| named.name != "a jigsaw" || map.is_none()) {
        Some(named) if named.is_sure || !is_sound(&sheet.clues()) => {
            Err(LineFault::Variant(named.name))
        }
        _ => Ok(sheet),
    }
}
