//! The names and the pseudocode of each combination of the switches.

use std::sync::OnceLock;

use crate::search::algorithms::{Entry, Order};
use crate::search::switches::Switch;
use crate::search::{Inference, Switches};
use crate::text::{and, capitalised};

/// The lines of the pseudocode that a step can carry out.
#[derive(Clone, Copy, PartialEq)]
pub enum Line {
    Opening,
    NothingFits,
    Place,
    Revise,
    Requeue,
    Check,
    TakeBack,
    Skip,
    AllTried,
}

impl Line {
    pub fn number(self, switches: Switches) -> usize {
        let is_this = |(line, _): &(Option<Self>, _)| *line == Some(self);
        let number = pseudocode(switches, false).iter().position(is_this);
        number.expect("a step carries out only what the switches allow")
    }
}

/// `with_rules` rewords the lines that do more on a board with sums or lines.
fn pseudocode(switches: Switches, with_rules: bool) -> Vec<(Option<Line>, &'static str)> {
    use Line::*;
    let Switches {
        mrv,
        lcv,
        inference,
        backjump,
    } = switches;
    let either = |is_first, first, second| if is_first { first } else { second };

    let mut lines = vec![match inference {
        Inference::Ac3 => (Some(Opening), "revise every arc as below, then solve():"),
        Inference::None | Inference::Forward => (None, "solve():"),
    }];
    if mrv {
        lines.extend([
            (None, "  if the board is full: return true"),
            (None, "  cell = the one with fewest candidates"),
            (Some(NothingFits), "  if it has none: return false"),
        ]);
    } else {
        lines.extend([
            (None, "  cell = first empty cell, or return true"),
            (Some(NothingFits), "  if it has no candidate: return false"),
        ]);
    }
    lines.push((
        None,
        either(
            lcv,
            "  for each, least constraining first:",
            "  for each candidate of cell:",
        ),
    ));
    match inference {
        Inference::None => lines.extend([
            (Some(Place), "    place it"),
            (None, "    if solve(): return true"),
            (Some(TakeBack), "    take it back"),
        ]),
        Inference::Forward => lines.push((
            Some(Place),
            either(
                with_rules,
                "    place it; prune its peers and its rules",
                "    place it, and strike it from its peers",
            ),
        )),
        Inference::Ac3 => lines.extend([
            (Some(Place), "    place it, and queue the arcs into cell"),
            (
                Some(Revise),
                either(
                    with_rules,
                    "    while an arc or a rule is queued:",
                    "    while an arc x → y is queued:",
                ),
            ),
            (
                Some(Requeue),
                either(
                    with_rules,
                    "      prune by it; queue what that touches",
                    "      if y prunes x: queue the arcs into x",
                ),
            ),
        ]),
    }
    if switches.infers() {
        let undoes_more = with_rules || inference == Inference::Ac3;
        lines.extend([
            (
                Some(Check),
                either(
                    with_rules,
                    "    if no cell or rule is stuck:",
                    "    if no cell is left without a candidate:",
                ),
            ),
            (None, "      if solve(): return true"),
            (
                Some(TakeBack),
                either(
                    undoes_more,
                    "    take it back, and undo the pruning",
                    "    take it back, and restore the peers",
                ),
            ),
        ]);
    }
    if backjump {
        lines.extend([
            (Some(Skip), "    if cell is not to blame: return false"),
            (Some(AllTried), "  return false, blaming its conflict set"),
        ]);
    } else {
        lines.push((Some(AllTried), "  return false, as all were tried"));
    }
    lines
}

/// Its title among others, and what it does as a clause.
fn words(switch: Switch) -> (&'static str, &'static str) {
    match switch {
        Switch::Mrv => ("MRV", "minimum remaining values"),
        Switch::Lcv => ("LCV", "least constraining value"),
        Switch::Forward => ("forward checking", "forward checking"),
        Switch::Ac3 => ("AC-3", "arc consistency"),
        Switch::Backjump => ("backjumping", "backjumping"),
    }
}

fn title_and_description(switches: Switches) -> (String, String) {
    let on: Vec<Switch> = switches.on().collect();
    let (title, description) = match on[..] {
        [Switch::Mrv] => (
            "MRV",
            "Minimum remaining values (MRV): takes the cell with the fewest candidates next.",
        ),
        [Switch::Lcv] => (
            "Least constraining value",
            "Tries first the digit that takes a candidate from the fewest peers (LCV).",
        ),
        [Switch::Forward] => (
            "Forward checking",
            "Tracks each cell's candidates, and backs up once any has none.",
        ),
        [Switch::Ac3] => (
            "Arc consistency (AC-3)",
            "Revises arcs until all are consistent, at first and after each digit.",
        ),
        [Switch::Backjump] => (
            "Backjumping",
            "From a dead end, jumps to the latest digit of its conflict set.",
        ),
        _ => {
            let (titles, terms): (Vec<_>, Vec<_>) = on.into_iter().map(words).unzip();
            let title = capitalised(titles.join(" + "));
            return (title, capitalised(and(terms)) + ".");
        }
    };
    (title.into(), description.into())
}

fn described(switches: Switches) -> Entry {
    let lines = |with_rules| pseudocode(switches, with_rules).into_iter().map(|it| it.1);
    let (title, description) = title_and_description(switches);
    let slow_parts =
        u32::from(switches.mrv) + u32::from(switches.lcv) + u32::from(switches.backjump);
    Entry {
        name: switches.to_string().leak(),
        title: title.leak(),
        description: description.leak(),
        pseudocode: Vec::from_iter(lines(false)).leak(),
        lines_with_rules: Vec::from_iter(lines(true).enumerate()).leak(),
        take_back_line: Some(Line::TakeBack.number(switches)),
        order: match switches {
            _ if switches.mrv => Order::Dynamic,
            Switches::FORWARD => Order::FromFullestCorner,
            _ => Order::FromTopLeft,
        },
        steps_per_millisecond: 2048 >> slow_parts,
    }
}

/// The entries are made once, and last as long as the program.
pub fn entry(switches: Switches) -> Entry {
    static ENTRIES: OnceLock<Vec<(Switches, Entry)>> = OnceLock::new();
    let entries = ENTRIES.get_or_init(|| Switches::all().map(|it| (it, described(it))).collect());
    let found = entries.iter().find(|(own, _)| *own == switches);
    found.expect("every combination has an entry").1
}
