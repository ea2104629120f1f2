//! A chain laid out as the rows of a proof, so that it can be followed one link at a time.

use super::deduction::{Node, Pattern, Subset};
use super::proof::{Row, RowKind};
use super::words::{by_clash, each_case, node_is_false, node_is_true, one_to_spare, ruled_out};
use super::{Deduction, Technique};
use crate::board::{Candidate, Candidates, CellSet, DigitSet, House};
use crate::variant::Variant;

impl Deduction {
    /// The rows of its proof or, for a chain, of its links. Any other step is seen at once, and has
    /// none. `candidates` are those that stand before the step.
    pub fn rows(&self, candidates: &Candidates) -> Vec<Row> {
        use Technique::{AlternatingChain, XChain, XyChain};
        match (self.proof(), &self.pattern) {
            (Some(proof), _) => proof.walk(),
            (None, Pattern::Chain(nodes))
                if matches!(self.technique, XChain | XyChain | AlternatingChain) =>
            {
                self.links(nodes, &[], candidates)
            }
            (None, Pattern::GroupedChain { nodes, sets, .. }) => {
                self.links(nodes, sets, candidates)
            }
            (None, Pattern::RuledChain { nodes, links, ends }) => {
                let mut rows = self.links(nodes, &[], candidates);
                let variant = self.grid.variant();
                let weak_links = Node::weak_links(nodes).zip(links);
                for (row, (link, &clash)) in rows[2..].iter_mut().step_by(2).zip(weak_links) {
                    row.reason += &by_clash(variant, link, clash);
                    row.rule = clash.rule();
                }
                if let Some(conclusion) = rows.last_mut()
                    && ends.iter().any(|(_, clash)| clash.rule().is_some())
                {
                    conclusion.reason +=
                        &format!("; with {}", each_case(variant, ends, &self.eliminations));
                }
                rows
            }
            (None, _) => Vec::new(),
        }
    }

    /// If the first node is false, the second is true, and so on to a true last one.
    fn links(&self, nodes: &[Node], sets: &[Option<Subset>], candidates: &Candidates) -> Vec<Row> {
        let (first, last) = (nodes[0], nodes[nodes.len() - 1]);
        let blank = Row {
            kind: RowKind::Suppose,
            number: None,
            depth: 0,
            words: String::new(),
            reason: String::new(),
            supposed: Vec::new(),
            placed: Vec::new(),
            candidates: *candidates,
            placement: None,
            eliminations: Vec::new(),
            area: CellSet::EMPTY,
            causes: Vec::new(),
            rule: None,
        };
        let mut rows = vec![Row {
            number: Some(1),
            words: format!("Suppose {}", node_is_false(first)),
            supposed: members(first).map(|member| (member, false)).collect(),
            eliminations: members(first).collect(),
            area: first.cells,
            ..blank.clone()
        }];
        for (index, &[from, to]) in nodes.array_windows().enumerate() {
            let row = after(&rows[index], to);
            rows.push(if index % 2 == 0 {
                forced(
                    row,
                    from,
                    to,
                    sets.get(index / 2).copied().flatten(),
                    candidates,
                    self.grid.variant(),
                )
            } else {
                excluded(row, from, to)
            });
        }
        let reason = match self.pattern {
            Pattern::GroupedChain { is_loop: true, .. } => {
                "the last line leads back to the first, so each link has one true end".into()
            }
            _ if first == last => format!("{}, either way", node_is_true(first)),
            _ => format!("{} or {}", node_is_true(first), node_is_true(last)),
        };
        rows.push(Row {
            kind: RowKind::Conclusion,
            words: format!("So {}", ruled_out(&self.eliminations)),
            reason,
            eliminations: self.eliminations.clone(),
            area: first.cells | last.cells,
            ..blank
        });
        rows
    }
}

/// The board for the next link. Only the chain's own eliminations are applied.
fn after(before: &Row, to: Node) -> Row {
    let mut row = before.clone();
    row.kind = RowKind::Pattern;
    row.depth = 1;
    row.number = before.number.map(|number| number + 1);
    row.placed.extend(row.placement.take().zip(before.number));
    for gone in row.eliminations.drain(..) {
        row.candidates[gone.cell] -= DigitSet::only(gone.digit);
    }
    row.area = to.cells;
    row.causes = before.placement.into_iter().collect();
    row
}

/// A strong link: `from` is false, so `to` is true.
fn forced(
    mut row: Row,
    from: Node,
    to: Node,
    set: Option<Subset>,
    start: &Candidates,
    variant: &Variant,
) -> Row {
    let has_no_other_place = |house: &House| {
        let places = house
            .cells()
            .iter()
            .filter(|&cell| start[cell].contains(to.digit));
        from.digit == to.digit && places.collect::<CellSet>() == from.cells | to.cells
    };
    row.words = node_is_true(to);
    if let Some(cell) = to.cells.single() {
        row.kind = RowKind::Single;
        row.placement = Some(Candidate::new(cell, to.digit));
    }
    (row.reason, row.area) = match (
        set,
        variant.houses().iter().copied().find(has_no_other_place),
    ) {
        (Some(set), _) => (one_to_spare(set.cells, set.digits), set.cells),
        (None, Some(house)) => (format!("it has no other place in {house}"), house.cells()),
        (None, None) => ("the last digit for its cell".into(), to.cells),
    };
    row
}

/// A weak link: `from` is true, so `to` is false.
fn excluded(row: Row, from: Node, to: Node) -> Row {
    Row {
        words: node_is_false(to),
        reason: node_is_true(from),
        eliminations: members(to).collect(),
        ..row
    }
}

fn members(node: Node) -> impl Iterator<Item = Candidate> {
    Candidate::across(node.cells, node.digit)
}
