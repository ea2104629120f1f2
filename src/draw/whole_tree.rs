//! The entire tree of a small search, as it stands at one step.

use kurbo::Size;

use super::diagram::{CHIP, DiagramPainter, Look};
use super::workings::short_name;
use super::{Paint, Point, Rect, Stroke, Vec2};
use crate::search::{Subject, TreeNode, WholeTree};

const NODE: f64 = 56.0;
const COLUMN: f64 = NODE + 6.0;
const ROW: f64 = 28.0;
/// From the top to the dot that stands for the clues.
const ROOT: f64 = 5.0;
/// The room for the arrow of a jump, at the left of the first branch.
const JUMPS: f64 = 22.0;

/// Where each node stands, from the origin: a column for each leaf, and a parent over its leaves.
pub struct TreeLayout<'a> {
    tree: &'a WholeTree,
    pub nodes: Vec<Rect>,
    root: Point,
    pub size: Size,
}

impl<'a> TreeLayout<'a> {
    pub fn new(tree: &'a WholeTree) -> Self {
        // The root comes after the nodes.
        let root = tree.nodes.len();
        let parent = |index: usize| tree.nodes[index].parent.unwrap_or(root);
        let mut leaves = vec![0_u32; root + 1];
        for index in (0..root).rev() {
            leaves[index] = leaves[index].max(1);
            leaves[parent(index)] += leaves[index];
        }
        let width = f64::from(leaves[root].max(1)) * COLUMN;

        // For each node, its depth and the left edge of its next child's leaves.
        let margin = if tree.jumps.is_empty() { 0.0 } else { JUMPS };
        let mut places = vec![(0.0, margin); root + 1];
        let mut nodes = Vec::new();
        for index in 0..root {
            let (depth, left) = places[parent(index)];
            let span = f64::from(leaves[index]) * COLUMN;
            places[parent(index)].1 += span;
            places[index] = (depth + 1.0, left);
            let centre = (left + span / 2.0, ROOT + ROW * (depth + 1.0));
            nodes.push(Rect::from_center_size(centre, (NODE, CHIP)));
        }
        let height = nodes.iter().map(|node| node.y1).fold(ROOT, f64::max) + ROOT;
        Self {
            tree,
            nodes,
            root: Point::new(margin + width / 2.0, ROOT),
            size: Size::new(width + margin, height),
        }
    }

    /// The index of the node that was last written, met or taken back by a step.
    pub fn latest(&self, step: u64) -> Option<usize> {
        let events = self
            .tree
            .nodes
            .iter()
            .enumerate()
            .flat_map(|(index, node)| {
                let steps = [Some(node.step), node.taken_back_at].into_iter().flatten();
                steps.map(move |step| (step, index))
            });
        let latest = events.filter(|event| event.0 <= step).max();
        latest.map(|(_, index)| index)
    }
}

impl DiagramPainter<'_> {
    /// Paints a tree from this corner, after a step. What is still to come is faint.
    pub fn whole_tree(&mut self, layout: &TreeLayout, corner: Point, step: u64) {
        let (colours, offset) = (self.colours, corner.to_vec2());
        let rect = |index: usize| layout.nodes[index] + offset;
        let root = layout.root + offset;
        let mut nodes: Vec<(usize, &TreeNode)> = layout.tree.nodes.iter().enumerate().collect();
        // Siblings share a line, on which the path in hand must be on top.
        nodes.sort_by_key(|&(_, node)| (node.step <= step, look(node, step) == Look::Good));
        for &(index, node) in &nodes {
            let stroke = match look(node, step) {
                Look::Good => Stroke::new(1.5, colours.good),
                Look::Bad => Stroke::new(1.0, colours.bad),
                _ => Stroke::new(1.0, colours.line),
            };
            let to = Point::new(rect(index).center().x, rect(index).y0);
            let from = node.parent.map_or(root, |it| rect(it).center());
            let bus = to.y - (ROW - CHIP) / 2.0;
            let mut points = vec![from, Point::new(from.x, bus), Point::new(to.x, bus), to];
            points.dedup();
            self.canvas.line(&points, stroke, None);
        }
        self.canvas.circle(root, 3.5, Paint::fill(colours.ink));
        for (index, node) in nodes {
            let label = match node.placement {
                Ok(placement) => short_name(placement),
                Err(Subject::Cell(cell)) => format!("× {}", cell.name()),
                Err(Subject::House(house, digit)) => {
                    format!("× {digit} in {} {}", house.kind(), house.number())
                }
                Err(Subject::Rule(_)) => "× a rule".into(),
            };
            self.chip(rect(index), &label, look(node, step));
        }
        for jump in layout.tree.jumps.iter().filter(|jump| jump.step <= step) {
            let ends = [jump.from, jump.to].map(|it| Point::new(rect(it).x0, rect(it).center().y));
            let bend = Vec2::new(-JUMPS * 0.8, 0.0);
            self.arrow(ends, bend, Stroke::new(1.5, colours.accent));
        }
        if let Some(latest) = layout.latest(step).filter(|_| step < layout.tree.steps) {
            let ring = Paint::outline(Stroke::new(1.5, colours.accent));
            (self.canvas).rectangle(rect(latest).inflate(2.5, 2.5), 7.0, ring);
        }
    }
}

fn look(node: &TreeNode, step: u64) -> Look {
    if node.step > step {
        Look::Faint
    } else if node.placement.is_err() || node.taken_back_at.is_some_and(|it| it <= step) {
        Look::Bad
    } else {
        Look::Good
    }
}
