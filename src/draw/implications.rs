//! The implication graph: the premises at the top, the cut under them, and what follows in layers.

use kurbo::Size;

use super::diagram::{CHIP, DASHES, DiagramPainter, Look, NOTE};
use super::{Paint, Point, Rect, Stroke, Vec2};
use crate::search::{ImplicationGraph, Literal};
use crate::text::{and, capitalised};
use crate::variant::Variant;

/// The height of the ladder of decision levels, over the graph.
const LADDER: f64 = 44.0;
const NODE: f64 = 60.0;
const NODE_GAP: f64 = 3.0;
const PREMISE_ROW: f64 = 22.0;
const ROW: f64 = 32.0;
const CUT: f64 = 20.0;

/// Where each part of a graph stands, from the origin.
pub struct GraphLayout<'a> {
    graph: &'a ImplicationGraph,
    /// The premises, the implications and then any conflict.
    pub nodes: Vec<GraphNode>,
    /// The height at which the cut runs.
    cut: f64,
    pub size: Size,
}

pub struct GraphNode {
    pub rect: Rect,
    /// What it is, and why, in a sentence.
    pub words: String,
    label: String,
    look: Look,
    /// The indices of the nodes that lead to it.
    causes: Vec<usize>,
}

impl<'a> GraphLayout<'a> {
    pub fn new(graph: &'a ImplicationGraph, variant: &Variant, width: f64) -> Self {
        let mut nodes = nodes(graph, variant);
        let abreast = (((width + NODE_GAP) / (NODE + NODE_GAP)) as usize).max(1);
        let mut depths = vec![0; nodes.len()];
        for index in graph.premises.len()..nodes.len() {
            let causes = nodes[index].causes.iter();
            depths[index] = 1 + causes.map(|&cause| depths[cause]).max().unwrap_or(0);
        }

        let (mut top, mut cut) = (
            if graph.conflict.is_some() {
                LADDER
            } else {
                4.0
            },
            0.0,
        );
        for depth in 0..=depths.last().copied().unwrap_or(0) {
            let mut layer: Vec<usize> =
                (0..nodes.len()).filter(|&it| depths[it] == depth).collect();
            // Edges cross less if each node stands near its causes.
            let pull = |&index: &usize| {
                let causes = &nodes[index].causes;
                let sum: f64 = causes.iter().map(|&it| nodes[it].rect.x0).sum();
                sum as usize / causes.len().max(1)
            };
            layer.sort_by_key(pull);
            for row in layer.chunks(abreast) {
                let pitch = width / row.len() as f64;
                // Rows of one would put a node on every edge that passes them.
                let sway = match row.len() {
                    1 if nodes.len() > 3 => (width - NODE).max(0.0) * [-0.16, 0.16][depth % 2],
                    _ => 0.0,
                };
                for (place, &index) in row.iter().enumerate() {
                    let centre = (pitch * (place as f64 + 0.5) + sway, top + CHIP / 2.0);
                    nodes[index].rect = Rect::from_center_size(centre, (NODE, CHIP));
                }
                top += if depth == 0 { PREMISE_ROW } else { ROW };
            }
            if depth == 0 {
                cut = top + CUT / 2.0;
                top += CUT + 8.0;
            }
        }
        Self {
            graph,
            nodes,
            cut,
            size: Size::new(width, top),
        }
    }
}

/// The nodes, each yet to be given its place.
fn nodes(graph: &ImplicationGraph, variant: &Variant) -> Vec<GraphNode> {
    let premises = graph.premises.iter().map(|&(literal, _)| literal);
    let implied = graph.implied.iter().map(|implication| implication.literal);
    let literals: Vec<Literal> = premises.chain(implied).collect();
    let node = |label, look, words, causes: &[Literal]| GraphNode {
        rect: Rect::ZERO,
        words,
        label,
        look,
        causes: Vec::from_iter((0..literals.len()).filter(|&it| causes.contains(&literals[it]))),
    };
    let given = |causes: &[Literal]| match causes {
        [] => "whatever is decided".into(),
        _ => format!("as {}", and(causes)),
    };

    let mut nodes = Vec::new();
    for (index, &(literal, level)) in graph.premises.iter().enumerate() {
        let (look, remark) = match graph.conflict {
            Some(_) if index + 1 == graph.premises.len() => {
                (Look::Accent, ": the first unique implication point")
            }
            Some(_) => (Look::Warning, ""),
            None => (Look::Plain, ""),
        };
        let words = format!("{literal}, from level {level}{remark}.");
        nodes.push(node(
            format!("{} @{level}", label(literal)),
            look,
            words,
            &[],
        ));
    }
    for implication in &graph.implied {
        let (literal, causes) = (implication.literal, &implication.causes);
        let words = format!(
            "{literal}, by {}, {}.",
            implication.by.name(variant),
            given(causes)
        );
        let look = graph.conflict.as_ref().map_or(Look::Good, |_| Look::Plain);
        nodes.push(node(label(literal), look, words, causes));
    }
    if let Some(conflict) = &graph.conflict {
        let failure = capitalised(conflict.of.failure(variant));
        let words = format!("{failure}, {}.", given(&conflict.causes));
        nodes.push(node("conflict".into(), Look::Bad, words, &conflict.causes));
    }
    nodes
}

fn label(literal: Literal) -> String {
    let sign = if literal.is_positive { '=' } else { '≠' };
    let candidate = literal.candidate;
    format!("{}{sign}{}", candidate.cell.name(), candidate.digit)
}

impl DiagramPainter<'_> {
    /// Paints a graph from this corner. The edges of the node with index `pointed` stand out.
    pub fn graph(&mut self, layout: &GraphLayout, corner: Point, pointed: Option<usize>) {
        let (colours, nodes) = (self.colours, &layout.nodes);
        let rect = |index: usize| nodes[index].rect + corner.to_vec2();
        let edges =
            (0..nodes.len()).flat_map(|to| nodes[to].causes.iter().map(move |&it| (it, to)));
        let is_lit = |&(from, to): &(usize, usize)| pointed == Some(from) || pointed == Some(to);
        let (lit, plain): (Vec<_>, Vec<_>) = edges.partition(is_lit);
        let draw = |painter: &mut Self, (from, to): (usize, usize), stroke| {
            let (from, to) = (rect(from), rect(to));
            // Heads that come from different sides land apart.
            let lean = ((from.center().x - to.center().x) * 0.2).clamp(-24.0, 24.0);
            let ends = [
                Point::new(from.center().x, from.y1),
                Point::new(to.center().x + lean, to.y0),
            ];
            painter.arrow(ends, Vec2::ZERO, stroke);
        };
        for edge in plain {
            let is_of_premise = edge.0 + 1 < layout.graph.premises.len();
            let strength = if is_of_premise { 0.35 } else { 0.8 };
            draw(
                self,
                edge,
                Stroke::new(1.0, colours.faint_ink.faded(strength)),
            );
        }
        for (index, node) in nodes.iter().enumerate() {
            self.chip(rect(index), &node.label, node.look);
        }
        for edge in lit {
            draw(self, edge, Stroke::new(1.5, colours.accent));
        }

        if let Some(conflict) = &layout.graph.conflict {
            let left = corner + Vec2::new(0.0, layout.cut);
            let right = left + Vec2::new(layout.size.width, 0.0);
            let start = self.words(left, "cut", layout.size.width, colours.bad) + 4.0;
            let line = [Point::new(start, left.y), right];
            (self.canvas).line(&line, Stroke::new(1.5, colours.bad), Some(DASHES));
            let room = Rect::from_origin_size(corner, (layout.size.width, LADDER));
            self.ladder(room, layout.graph, conflict.jump_to);
        }
    }

    /// A dot for each decision level, large for those of the premises, and the jump over them.
    fn ladder(&mut self, room: Rect, graph: &ImplicationGraph, jump_to: usize) {
        let (colours, y) = (self.colours, room.y0 + 18.0);
        let left = self.words(
            Point::new(room.x0, y),
            "Level",
            room.width(),
            colours.faint_ink,
        );
        let pitch = ((room.x1 - left - 26.0) / graph.level as f64).min(36.0);
        let at = |level: usize| Point::new(left + 14.0 + pitch * level as f64, y);
        (self.canvas).line(
            &[at(0), at(graph.level)],
            Stroke::new(1.0, colours.line),
            None,
        );
        for level in 0..=graph.level {
            let (radius, ink) = match graph.premises.iter().any(|it| it.1 == level) {
                true => (3.5, colours.warning),
                false => (2.0, colours.faint_ink),
            };
            (self.canvas).circle(at(level), f64::min(radius, pitch / 2.0), Paint::fill(ink));
            let is_end = level == jump_to || level == graph.level;
            if is_end || pitch >= 16.0 {
                let ink = if is_end {
                    colours.accent
                } else {
                    colours.faint_ink
                };
                // The two ends may be closer than their numbers are wide.
                let aside = (16.0 - pitch * (graph.level - jump_to) as f64).max(0.0) / 2.0;
                let aside = if level == jump_to { -aside } else { aside };
                let under = at(level) + Vec2::new(aside, 12.0);
                self.canvas.text(under, &level.to_string(), NOTE, ink);
            }
        }
        let ends = [graph.level, jump_to].map(|level| at(level) - Vec2::new(0.0, 5.0));
        self.arrow(ends, Vec2::new(0.0, -9.0), Stroke::new(1.5, colours.accent));
    }
}
