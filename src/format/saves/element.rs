//! An XML element, as the markup reader gathers it for a program's own reader.

use std::str::FromStr;

/// An element, with all that is in it. Names and keys are in lower case.
#[derive(Default)]
pub struct Element {
    pub line: u64,
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub text: String,
    pub children: Vec<Element>,
}

impl Element {
    pub fn attribute(&self, wanted: &str) -> Option<&str> {
        let (_, value) = self.attributes.iter().find(|(key, _)| key == wanted)?;
        Some(value.trim())
    }

    pub fn number<T: FromStr>(&self, key: &str) -> Option<T> {
        self.attribute(key)?.parse().ok()
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }
}
