//! The manual: the pages of `docs/` that are for users, as blocks of text.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

macro_rules! pages {
    ($($file:literal),* $(,)?) => {
        &[$(ManualPage { file: $file, text: include_str!(concat!("../../../../docs/", $file)) }),*]
    };
}

pub struct ManualPage {
    pub file: &'static str,
    text: &'static str,
}

impl ManualPage {
    pub const ALL: &[Self] = pages![
        "window.md",
        "playing.md",
        "games.md",
        "variants.md",
        "design.md",
        "techniques.md",
        "proofs.md",
        "algorithms.md",
        "inspector.md",
        "traces.md",
        "teaching.md",
        "formats.md",
        "pictures.md",
        "export.md",
        "command-line.md",
        "saves.md",
    ];

    pub fn title(&self) -> &'static str {
        self.text
            .lines()
            .next()
            .unwrap_or("")
            .trim_start_matches("# ")
    }
}

/// The page that is open, and the place in it.
pub struct Manual {
    pub page: &'static ManualPage,
    pub blocks: Vec<Block>,
    /// The block to start reading at.
    pub start: usize,
    /// Tells this opening of a page from every other, so that each is scrolled to its start once.
    pub visit: u64,
}

pub enum Block {
    Heading(String),
    Paragraph(Vec<Span>),
    /// An item of a list, after its bullet or number.
    Item(String, Vec<Span>),
    Code(String),
    /// The headings are the first row.
    Table(Vec<Vec<Vec<Span>>>),
}

#[derive(Clone)]
pub struct Span {
    pub text: String,
    pub style: Style,
}

#[derive(Clone, Default, PartialEq)]
pub struct Style {
    pub is_code: bool,
    pub is_stressed: bool,
    /// An address within the manual, such as `window.md#keys`.
    pub link: Option<String>,
}

impl Manual {
    pub const CONTENTS: &str = "window.md";
    pub const HOW_TO_PLAY: &str = "playing.md#how-to-play";

    /// The manual at an address. One that it lacks gives the first page.
    pub fn at(address: &str) -> Self {
        let page = page_of(address).unwrap_or(&ManualPage::ALL[0]);
        let blocks = blocks_of(page);
        let anchor = address.split_once('#').map(|(_, anchor)| anchor);
        let is_meant =
            |it: &Block| matches!(it, Block::Heading(text) if Some(&*slug(text)) == anchor);
        let start = blocks.iter().position(is_meant).unwrap_or(0);
        Self {
            page,
            blocks,
            start,
            visit: rand::random(),
        }
    }
}

fn page_of(address: &str) -> Option<&'static ManualPage> {
    let file = address.split('#').next()?;
    ManualPage::ALL.iter().find(|page| page.file == file)
}

/// A heading as a link names it.
fn slug(heading: &str) -> String {
    let is_kept = |it: &char| it.is_alphanumeric() || *it == '-';
    heading
        .to_lowercase()
        .replace(' ', "-")
        .chars()
        .filter(is_kept)
        .collect()
}

/// Pictures are left out, as the window itself is at hand.
fn blocks_of(page: &ManualPage) -> Vec<Block> {
    let (mut blocks, mut spans, mut row) = (Vec::new(), Vec::<Span>::new(), Vec::new());
    let (mut style, mut number, mut marker) = (Style::default(), None, None);
    let plain = |spans: &mut Vec<Span>| spans.drain(..).map(|span| span.text).collect();
    let mut events = Parser::new_ext(page.text, Options::ENABLE_TABLES);
    while let Some(event) = events.next() {
        match event {
            Event::Text(text) => add(&mut spans, &text, style.clone()),
            Event::Code(text) => add(
                &mut spans,
                &text,
                Style {
                    is_code: true,
                    ..style.clone()
                },
            ),
            Event::SoftBreak | Event::HardBreak => add(&mut spans, " ", style.clone()),
            Event::Start(Tag::Image { .. }) => {
                _ = events.find(|it| *it == Event::End(TagEnd::Image))
            }
            Event::Start(Tag::Strong | Tag::Emphasis) => style.is_stressed = true,
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => style.is_stressed = false,
            Event::Start(Tag::Link { dest_url, .. }) => {
                let file = if dest_url.starts_with('#') {
                    page.file
                } else {
                    ""
                };
                style.link = Some(format!("{file}{dest_url}")).filter(|it| page_of(it).is_some());
            }
            Event::End(TagEnd::Link) => style.link = None,
            Event::Start(Tag::List(first)) => number = first,
            Event::Start(Tag::Item) => {
                marker = Some(number.map_or("•".into(), |number| format!("{number}.")));
                number = number.map(|number| number + 1);
            }
            Event::End(TagEnd::Paragraph | TagEnd::Item) if !spans.is_empty() => {
                let spans = std::mem::take(&mut spans);
                blocks.push(match marker.take() {
                    Some(marker) => Block::Item(marker, spans),
                    None => Block::Paragraph(spans),
                });
            }
            Event::End(TagEnd::Heading(_)) => blocks.push(Block::Heading(plain(&mut spans))),
            Event::End(TagEnd::CodeBlock) => blocks.push(Block::Code(plain(&mut spans))),
            Event::Start(Tag::Table(_)) => blocks.push(Block::Table(Vec::new())),
            Event::End(TagEnd::TableCell) => row.push(std::mem::take(&mut spans)),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                if let Some(Block::Table(rows)) = blocks.last_mut() {
                    rows.push(std::mem::take(&mut row));
                }
            }
            _ => {}
        }
    }
    blocks
}

/// Text in one style is one span, so that a screen reader says it in one breath.
fn add(spans: &mut Vec<Span>, text: &str, style: Style) {
    match spans.last_mut() {
        Some(last) if last.style == style => last.text += text,
        _ => spans.push(Span {
            text: text.into(),
            style,
        }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_link_leads_to_its_heading() {
        let mut links = vec![Manual::HOW_TO_PLAY.to_owned()];
        for block in ManualPage::ALL.iter().flat_map(blocks_of) {
            let spans = match block {
                Block::Paragraph(spans) | Block::Item(_, spans) => spans,
                Block::Table(rows) => rows.concat().concat(),
                Block::Heading(_) | Block::Code(_) => continue,
            };
            links.extend(spans.into_iter().filter_map(|span| span.style.link));
        }
        assert!(links.len() > 20);
        links.retain(|link| link.contains('#') && Manual::at(link).start == 0);
        assert_eq!(links, [""; 0]);
    }
}
