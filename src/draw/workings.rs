//! An algorithm's workings in a strip: AC-3's queue, a backjump, the cover, or a cell's conflicts.

use super::diagram::{CHIP, DiagramPainter, LABEL, Look, NOTE};
use super::{Paint, Point, Rect, Vec2};
use crate::board::Candidate;
use crate::search::{Arcs, Cover, Jump, Origin, Repair, Subject, Workings};
use crate::text::{and, counted};
use crate::variant::Variant;

const GAP: f64 = 3.0;
const LINE: f64 = CHIP + GAP;
/// The height of the bars that stand for the columns of the exact cover matrix.
const COLUMNS: f64 = 24.0;
const COVER_LINE: f64 = 15.0;
/// A screen reader is told so many of the arcs that wait.
const MOST_SPOKEN: usize = 5;

/// What is said of a strip.
pub struct Strip {
    pub heading: String,
    /// It stays the same throughout a run.
    pub height: f64,
    /// Its contents, for someone who cannot see it.
    pub words: String,
}

impl Strip {
    /// There is none for an implication graph, which needs more room.
    pub fn of(workings: &Workings, variant: &Variant) -> Option<Self> {
        let (heading, words, height) = match workings {
            Workings::Arcs(arcs) => {
                let heading = format!("Queue: {}", counted(arcs.waiting.len() as u64, "arc"));
                let next = arcs.waiting.iter().take(MOST_SPOKEN);
                let words = match and(next.map(|arc| arc.name(variant))) {
                    next if next.is_empty() => "No arc is waiting.".into(),
                    next => format!("Next in the queue: {next}."),
                };
                (heading, words, 3.0 * LINE)
            }
            Workings::Jump(None) => {
                let words = "This step is no part of a jump.";
                ("Conflict set".into(), words.into(), 3.0 * LINE)
            }
            Workings::Jump(Some(jump)) => {
                let heading = format!("Conflict set of {}", jump.from.name());
                (heading, jump_in_words(jump), 3.0 * LINE)
            }
            Workings::Cover(cover) => {
                let covered = cover.columns.iter().filter(|it| it.1.is_none()).count();
                let heading = format!("{covered} of {} constraints covered", cover.columns.len());
                let houses = |cell| variant.houses_of(cell).count();
                let lines = 1 + variant.cells().iter().map(houses).max().unwrap_or(0);
                let height = COLUMNS + 2.0 * GAP + lines.min(6) as f64 * COVER_LINE;
                (heading, cover_in_words(cover, variant), height)
            }
            Workings::Repair(None) => {
                let words =
                    "Each step shows the conflicts that its cell would have with each digit.";
                ("Conflicts by digit".into(), words.into(), 150.0)
            }
            Workings::Repair(Some(repair)) => {
                let heading = format!("Conflicts by digit in {}", repair.chosen.cell.name());
                let count = |(digit, count): &(_, usize)| format!("{digit} has {count}");
                (
                    heading,
                    and(repair.conflicts.iter().map(count)) + ".",
                    150.0,
                )
            }
            _ => return None,
        };
        Some(Self {
            heading,
            height,
            words,
        })
    }
}

/// "r1c2=4".
pub(super) fn short_name(Candidate { cell, digit }: Candidate) -> String {
    format!("{}={digit}", cell.name())
}

fn jump_in_words(jump: &Jump) -> String {
    let list = |names: Vec<String>| match names.is_empty() {
        true => "none".into(),
        false => and(names),
    };
    let blamed = list(jump.conflict_set.iter().map(|it| it.cell.name()).collect());
    let skipped = list(jump.skipped.iter().map(|it| it.0.cell.name()).collect());
    format!("To blame: {blamed}. Skipped: {skipped}.")
}

fn cover_in_words(cover: &Cover, variant: &Variant) -> String {
    let Some(option) = cover.option else {
        return "Each constraint is a bar, as high as it has options left.".into();
    };
    let (verb, fate) = match cover.is_undone {
        true => ("Giving up", "uncovers"),
        false => ("Choosing", "covers"),
    };
    let constraint = |(constraint, others): &(Subject, Vec<Candidate>)| {
        let others = counted(others.len() as u64, "other option");
        let name = Origin::Puzzle(*constraint).name(variant);
        format!("{name}, with {others}")
    };
    let constraints: Vec<String> = cover.changed.iter().map(constraint).collect();
    format!("{verb} {option} {fate} {}.", constraints.join("; "))
}

impl DiagramPainter<'_> {
    /// Paints the contents of a [`Strip`].
    pub fn strip(&mut self, room: Rect, workings: &Workings, variant: &Variant) {
        match workings {
            Workings::Arcs(arcs) => self.queue(room, arcs, variant),
            Workings::Jump(Some(jump)) => self.jump(room, jump),
            Workings::Jump(None) => self.remark(room, "No jump is under way."),
            Workings::Cover(cover) => self.cover(room, cover, variant),
            Workings::Repair(Some(repair)) => self.conflicts(room, repair),
            _ => self.remark(room, "Each step counts them for its cell."),
        }
    }

    fn remark(&mut self, room: Rect, text: &str) {
        let left = Point::new(room.x0, room.y0 + CHIP / 2.0);
        self.words(left, text, room.width(), self.colours.faint_ink);
    }

    /// The arc that the step revised comes first, and the arcs that it added are marked.
    fn queue(&mut self, room: Rect, arcs: &Arcs, variant: &Variant) {
        let older = arcs.waiting.len() - arcs.added;
        let look = |index| {
            if index < older {
                Look::Plain
            } else {
                Look::Accent
            }
        };
        let waiting = arcs.waiting.iter().enumerate();
        let waiting = waiting.map(|(index, &arc)| (arc, look(index)));
        let revised = arcs.revised.map(|arc| (arc, Look::Good));
        let chips = revised.into_iter().chain(waiting);
        let count = usize::from(revised.is_some()) + arcs.waiting.len();
        if count == 0 {
            self.remark(room, "No arc is waiting.");
        }
        self.flow(
            room,
            chips.map(|(arc, look)| (arc.name(variant), look)),
            count,
        );
    }

    /// The target comes first, as a long conflict set is cut off.
    fn jump(&mut self, room: Rect, jump: &Jump) {
        const NAMES: f64 = 52.0;
        let lines = [
            ("To blame", room.y0, room.y1 - LINE),
            ("Skipped", room.y1 - LINE, room.y1),
        ];
        let [blamed, skipped] = lines.map(|(name, y0, y1)| {
            self.remark(Rect { y0, ..room }, name);
            Rect::new(room.x0 + NAMES, y0, room.x1, y1)
        });
        let look = |it| match jump.target() == Some(it) {
            true => Look::Accent,
            false => Look::Warning,
        };
        let chips = jump.conflict_set.iter().rev();
        let chips = chips.map(|&it| (short_name(it), look(it)));
        self.flow(blamed, chips, jump.conflict_set.len());
        let chips = jump.skipped.iter().rev();
        let chips = chips.map(|&(it, _)| (short_name(it), Look::Faint));
        self.flow(skipped, chips, jump.skipped.len());
        for (line, count) in [
            (blamed, jump.conflict_set.len()),
            (skipped, jump.skipped.len()),
        ] {
            if count == 0 {
                self.remark(line, "none");
            }
        }
    }

    /// Sets out `count` chips like words on lines. Those that find no room are counted.
    fn flow(&mut self, room: Rect, chips: impl Iterator<Item = (String, Look)>, count: usize) {
        const REST: f64 = 34.0;
        let mut corner = room.origin();
        for (index, (label, look)) in chips.enumerate() {
            let width = (self.canvas.text_width(&label, LABEL) + 10.0).min(room.width() - REST);
            let has_next_line = |corner: Point| corner.y + LINE + CHIP <= room.y1;
            if corner.x + width > room.x1 && has_next_line(corner) {
                corner = Point::new(room.x0, corner.y + LINE);
            }
            let kept_free = if index + 1 < count { REST } else { 0.0 };
            if corner.x + width + kept_free > room.x1 && !has_next_line(corner) {
                let rest = Rect::from_origin_size(corner, (REST, CHIP));
                self.remark(rest, &format!("+{}", count - index));
                return;
            }
            self.chip(Rect::from_origin_size(corner, (width, CHIP)), &label, look);
            corner.x += width + GAP;
        }
    }

    /// A bar for each column of the matrix, and a line for each that the step changed.
    fn cover(&mut self, room: Rect, cover: &Cover, variant: &Variant) {
        let colours = self.colours;
        let (ink, sign) = match cover.is_undone {
            true => (colours.bad, "restores"),
            false => (colours.good, "removes"),
        };
        let bars = Rect {
            y1: room.y0 + COLUMNS,
            ..room
        };
        self.canvas.rectangle(bars, 0.0, Paint::fill(colours.tint));
        let pitch = bars.width() / cover.columns.len() as f64;
        let bar = |index: usize, width: f64, share: f64| {
            let left = bars.x0 + pitch * index as f64;
            Rect::new(left, bars.y1 - COLUMNS * share, left + width, bars.y1)
        };
        let mut changed = Vec::new();
        for (index, &(constraint, options)) in cover.columns.iter().enumerate() {
            if let Some(options) = options {
                let share = f64::from(options) / variant.size().get() as f64;
                let paint = Paint::fill(colours.accent.faded(0.7));
                self.canvas.rectangle(bar(index, pitch, share), 0.0, paint);
            }
            if cover.changed.iter().any(|it| it.0 == constraint) {
                changed.push(bar(index, pitch.max(2.0), 1.0));
            }
        }
        for rect in changed {
            self.canvas.rectangle(rect, 0.0, Paint::fill(ink));
        }

        let lines = Rect {
            y0: bars.y1 + GAP,
            ..room
        };
        if cover.option.is_none() {
            self.remark(lines, "A bar is as high as its constraint has options.");
        }
        let shown = cover
            .changed
            .iter()
            .take((lines.height() / COVER_LINE) as usize);
        for (index, (constraint, others)) in shown.enumerate() {
            let left = lines.origin() + Vec2::new(0.0, COVER_LINE * (index as f64 + 0.5));
            let name = Origin::Puzzle(*constraint).name(variant);
            let name = name.trim_matches(['“', '”']);
            let end = self.words(left, name, room.width() * 0.6, ink) + 2.0 * GAP;
            let options = others.iter().map(|&it| constraint.option_name(it));
            let wordings = [
                format!("{sign} {}", options.collect::<Vec<_>>().join(" ")),
                format!("{sign} {}", counted(others.len() as u64, "option")),
            ];
            let fits = |words: &&String| end + self.canvas.text_width(words, NOTE) <= room.x1;
            if let Some(words) = wordings.iter().find(fits).filter(|_| !others.is_empty()) {
                self.words(Point::new(end, left.y), words, room.width(), colours.ink);
            }
        }
    }

    /// A bar for each digit. The one that the cell had is marked, and so is the one that it has.
    fn conflicts(&mut self, room: Rect, repair: &Repair) {
        let colours = self.colours;
        let pitch = (room.width() / repair.conflicts.len() as f64).min(44.0);
        let most = repair.conflicts.iter().map(|it| it.1).fold(4, usize::max);
        let floor = room.y1 - 2.0 * LINE;
        for (index, &(digit, count)) in repair.conflicts.iter().enumerate() {
            let (look, ink, remark) = match digit {
                _ if digit == repair.chosen.digit => (Look::Good, colours.good, "now"),
                _ if Some(digit) == repair.previous => (Look::Bad, colours.bad, "was"),
                _ => (Look::Plain, colours.faint_ink, ""),
            };
            let left = room.x0 + pitch * index as f64;
            let height = (floor - room.y0 - CHIP) * count as f64 / most as f64;
            let bar = Rect::new(left, floor - height - 1.0, left + pitch - GAP, floor);
            self.canvas.rectangle(bar, 0.0, Paint::fill(ink.faded(0.6)));
            let at = |y| Point::new(bar.center().x, y);
            (self.canvas).text(at(bar.y0 - CHIP / 2.0), &count.to_string(), LABEL, ink);
            let chip = Rect::new(bar.x0, floor + GAP, bar.x1, floor + LINE);
            self.chip(chip, &digit.to_string(), look);
            (self.canvas).text(at(chip.y1 + CHIP / 2.0), remark, NOTE, ink);
        }
    }
}
