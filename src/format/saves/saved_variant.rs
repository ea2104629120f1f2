//! A puzzle's size, regions, rules and presentation, as a saved game holds them.

use serde::{Deserialize, Serialize};

use super::json::from_json;
use super::spelling::{self, Spelled};
use crate::board::{Cell, Digit, Regions, Size};
use crate::format::error::Damage;
use crate::rules::{Figure, Rule};
use crate::variant::{Presentation, Variant};

/// A [`Variant`] as the file holds it.
#[derive(Serialize, Deserialize)]
pub struct SavedVariant {
    size: usize,
    /// A label for each cell. Without them, the regions are the usual boxes.
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rules: Vec<Rule>,
    #[serde(skip_serializing_if = "Option::is_none")]
    presentation: Option<SavedPresentation>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedPresentation {
    #[serde(skip_serializing_if = "String::is_empty")]
    setter: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    text: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    drawings: Vec<Figure>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clear_of_fog: Option<Vec<Spelled<Cell>>>,
    /// JSON in a string, as a link may nest it as deeply as a reader of JSON allows.
    #[serde(skip_serializing_if = "Option::is_none")]
    unread: Option<String>,
}

impl SavedVariant {
    pub const KEYS: [&str; 4] = ["size", "regions", "rules", "presentation"];

    pub fn of(variant: &Variant) -> Self {
        let (size, regions) = (variant.size(), variant.regions());
        let presentation = variant.presentation();
        Self {
            size: size.get(),
            regions: (*regions != Regions::boxes(size))
                .then(|| spelling::rows_of(size, |cell| label(regions.index_of(cell)?))),
            rules: variant.rules().to_vec(),
            presentation: (!presentation.is_empty())
                .then(|| SavedPresentation::of(presentation, size)),
        }
    }

    pub fn into_variant(self) -> Result<Variant, Damage> {
        let size = Size::new(self.size).ok_or(Damage::NoSuchSize(self.size))?;
        let regions = match &self.regions {
            Some(rows) => {
                let labels: Vec<char> = spelling::joined("regions", rows, size)?.chars().collect();
                let label = |cell| Some(labels[size.index(cell)]).filter(|&label| label != '.');
                Regions::labelled(size, label)
            }
            None => Regions::boxes(size),
        };
        let presentation = self.presentation.unwrap_or_default().read(size)?;
        if self.rules.is_empty() && regions == Regions::boxes(size) && presentation.is_empty() {
            return Ok(Variant::plain(size).clone());
        }
        Variant::presented(regions, self.rules, presentation).map_err(Damage::BadVariant)
    }
}

/// `a` to `z`, and then other letters, as every cell may be a region of its own.
fn label(region: usize) -> Option<char> {
    ('a'..='z').chain('\u{100}'..='\u{1ff}').nth(region)
}

impl SavedPresentation {
    fn of(presentation: &Presentation, size: Size) -> Self {
        let Presentation {
            setter,
            text,
            drawings,
            solution,
            fog,
            unread,
        } = presentation.clone();
        Self {
            setter,
            text,
            drawings,
            solution: solution
                .map(|digits| spelling::rows_of(size, |cell| digits.get(cell).map(Digit::symbol))),
            clear_of_fog: fog.map(|clear| clear.iter().map(Spelled).collect()),
            unread: (!unread.is_empty()).then(|| serde_json::Value::from(unread).to_string()),
        }
    }

    fn read(self, size: Size) -> Result<Presentation, Damage> {
        let solution = |rows: Vec<String>| spelling::board("solution", &rows, Variant::plain(size));
        let solution = self.solution.map(solution).transpose()?;
        let unread = from_json(self.unread.as_deref().unwrap_or("{}"));
        Ok(Presentation {
            setter: self.setter,
            text: self.text,
            drawings: self.drawings,
            solution: solution.map(|board| *board.filling()),
            fog: (self.clear_of_fog).map(|clear| clear.iter().map(|cell| cell.0).collect()),
            unread: unread.map_err(|damage| Damage::InKey("unread".into(), damage.into()))?,
        })
    }
}
