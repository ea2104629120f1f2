//! The line under the draft.

use super::Shown;
use super::findings::Insight;
use super::scene::ids;
use crate::app::commands::Brush;
use crate::app::model::{Message, Model, Tone};
use crate::design::Parts;
use crate::rules::{Placing, Writing};
use crate::text::{and, capitalised, counted, grouped};
use crate::variant::Board;

/// Of more clues or rules than this, only the number is said.
const MOST_NAMED: usize = 4;

pub fn draft(model: &Model) -> Message {
    let analysis = &model.puzzle.analysis;
    match model.puzzle.design.shown {
        Shown::Step(index)
            if let Some(step) = analysis.easiest.found().and_then(|it| it.get(index)) =>
        {
            Message::plain(format_args!(
                "Step {}, {}. {step}",
                index + 1,
                step.technique
            ))
        }
        Shown::Solution(index) => Message::plain(format_args!(
            "Solution {} of {}. Esc goes back to the draft.",
            grouped(index as u64 + 1),
            analysis.findings.count()
        )),
        _ => match prompt(model) {
            Some(prompt) => with_findings(Message::plain(prompt), model),
            None => findings(model),
        },
    }
}

/// A message, and then how the draft stands. A plain one takes on the tone of that.
pub fn with_findings(message: Message, model: &Model) -> Message {
    let findings = findings(model);
    let tone = if message.tone == Tone::Plain {
        findings.tone
    } else {
        message.tone
    };
    Message {
        tone,
        ..message.followed_by(findings)
    }
}

/// What is being drawn, and what comes next.
fn prompt(model: &Model) -> Option<String> {
    let (drawing, size) = (&model.puzzle.design.drawing, model.size());
    if let (Brush::Pattern, cells @ 1..) = (model.design.brush, model.pattern().len()) {
        return Some(format!(
            "The pattern has {}. F fills it.",
            counted(cells as u64, "cell")
        ));
    }
    let stencil = model.design.brush.stencil()?;
    let cursor = model.design_cursor();
    if let [_, ..] = drawing.stroke() {
        let cells = counted(drawing.stroke().len() as u64, "cell");
        return (!model.puzzle.design.is_pressed())
            .then(|| format!("{cells} so far. Enter ends it, and Esc drops it."));
    }
    if drawing.places_in_hand().is_empty() {
        return cursor
            .cell(size)
            .is_none()
            .then(|| format!("{}.", cursor.name(size)));
    }
    let Some(rule) = drawing.rule_in_hand(size) else {
        return Some(match (stencil.placing, stencil.writing) {
            (Placing::Copy, _) => "Now pick where its first cell's copy goes.".into(),
            (_, Writing::Digits) => "Type its digits.".into(),
            _ => format!("{}: type its number.", cursor.name(size)),
        });
    };
    let next = match (stencil.placing, stencil.writing) {
        (Placing::Area, _) if drawing.is_picked() => {
            " Draw from it to add cells, or pick one again to take it out."
        }
        (Placing::Line | Placing::Arrow, _) if drawing.is_picked() => {
            " Draw on from any of its cells, or press Delete."
        }
        (_, Writing::Width) => " Type 2 for a bulb of two cells.",
        _ => "",
    };
    Some(format!("{}.{next}", rule.name(size)))
}

fn findings(model: &Model) -> Message {
    let (clues, findings) = (model.clues(), &model.puzzle.analysis.findings);
    let count = findings.count();
    let words = !clues.variant().presentation().text.is_empty() && !findings.is_unique();
    let lead = format!(
        "{}{}.",
        capitalised(count),
        if words {
            ", without the rules that are only in words"
        } else {
            ""
        }
    );
    match findings.insight() {
        Some(Insight::Conflict(parts)) if parts.is_empty() => {
            Message::bad(format_args!("{lead} The regions alone allow none."))
        }
        Some(Insight::Conflict(parts)) if parts.len() == 1 => Message::bad(format_args!(
            "{lead} {} cannot hold.",
            capitalised(named(parts, clues))
        )),
        Some(Insight::Conflict(parts)) => Message::bad(format_args!(
            "{lead} These cannot all hold: {}.",
            named(parts, clues)
        )),
        Some(Insight::Spare(parts)) if parts.is_empty() => {
            Message::good(format_args!("{lead} Nothing can be spared."))
        }
        Some(Insight::Spare(parts)) if parts.len() == 1 => Message::good(format_args!(
            "{lead} {} can be spared.",
            capitalised(named(parts, clues))
        )),
        Some(Insight::Spare(parts)) => Message::good(format_args!(
            "{lead} Any one of these can be spared: {}.",
            named(parts, clues)
        )),
        Some(Insight::Candidates(_)) if clues.is_blank() && model.pattern().is_empty() => {
            Message::plain("Type clues, draw rules, or mark a pattern and have it filled.")
        }
        Some(Insight::Candidates(candidates)) => {
            match clues
                .open()
                .filter(|cell| candidates[cell].len() == 1)
                .len()
            {
                0 => Message::plain(lead),
                forced => Message::plain(format_args!(
                    "{lead} They agree in {}.",
                    counted(forced as u64, "empty cell")
                )),
            }
        }
        None if findings.has_given_up() => {
            Message::plain(format_args!("{lead} The solver gave up on the rest."))
        }
        None if count.solutions == 0 && !count.is_complete() => {
            Message::plain("Looking for a solution…")
        }
        None => Message::plain(lead),
    }
}

/// "the clue at r1c1 and the 17 cage", or "the 9 marked clues and the 12 marked rules".
fn named(parts: &Parts, clues: &Board) -> String {
    let variant = clues.variant();
    let of_clues = parts
        .clues
        .iter()
        .map(|cell| format!("the clue at {}", cell.name()));
    let of_rules = ids(parts, variant)
        .into_iter()
        .map(|id| variant.full_name(id));
    let briefly = |names: Vec<String>, noun| match names.len() {
        ..=MOST_NAMED => names,
        many => vec![format!("the {}", counted(many as u64, noun))],
    };
    and([
        briefly(of_clues.collect(), "marked clue"),
        briefly(of_rules.collect(), "marked rule"),
    ]
    .concat())
}
