//! A range of a search's steps, as frames or slides.

use std::io::Write;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::animation::Animation;
use super::drawing::Drawing;
use super::outcome::progress;
use super::pdf::Document;
use super::slide::{self, Slide};
use super::{Error, Kind, Picture, Report, Style, Watch, picture};
use crate::draw::{Palette, Scene};
use crate::search::{Outcome, Search, Snapshot, WholeTree};
use crate::text::{counted, grouped};

/// The last frame stays this much longer, so that the end is seen before the GIF starts again.
const FINAL_PAUSE: Duration = Duration::from_secs(2);
/// More arrows than this are a thicket, and the caption tells the chain better.
pub const MOST_ARROWS: usize = 14;
/// The share of the progress that is reached when the drawing starts.
const SHARE_BEFORE_DRAWING: f64 = 0.1;

#[derive(Clone, Debug)]
pub struct Run {
    /// The puzzle's title, which may be empty.
    pub title: String,
    /// An algorithm or a trace, at the first step of the range or at any before it.
    pub search: Search,
    /// Step 0 is the board before the first step. A range that outlasts the run ends with it.
    pub steps: RangeInclusive<u64>,
    /// What stands beside the board, which makes the picture a wide slide.
    pub tree: Option<Tree>,
    /// How long a GIF shows each step. A frame takes whole hundredths of a second, so this is the average.
    pub frame_time: Duration,
}

/// How much of the search tree a slide shows. For all of it, the search must be before its first step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tree {
    /// The levels that lead to each step, and the algorithm's workings.
    Path,
    /// All of it, as it stands at each step.
    Growing,
    /// All of it, at the last step alone, whatever the range.
    Finished,
}

impl Run {
    pub const MAX_FRAMES: u64 = 5000;
    pub const FRAME_TIME: Duration = Duration::from_millis(500);

    /// Writes a GIF with a frame a step, a PDF with a slide a step, or one step as SVG or PNG.
    pub fn write(
        mut self,
        kind: Kind,
        style: &Style,
        out: &mut dyn Write,
        watch: Watch,
    ) -> Result<Report, Error> {
        let layout = match kind {
            _ if self.tree.is_some() => FrameLayout::SlideWithTree,
            Kind::Pdf => FrameLayout::Slide,
            _ => FrameLayout::Picture,
        };
        let scale = style.scale(kind, layout.width())?;
        let whole_tree = self.whole_tree(watch)?;
        if let (Some(Tree::Finished), Some(tree)) = (self.tree, &whole_tree) {
            self.steps = tree.steps..=tree.steps;
        }
        if self.steps.is_empty() {
            return Err(Error::BackwardRange);
        }
        if matches!(kind, Kind::Svg | Kind::Png) && self.steps.start() != self.steps.end() {
            return Err(Error::NotOneStep);
        }
        self.seek(watch)?;
        let (count, longest_caption) = self.look_ahead(watch)?;
        let mut frames = Frames {
            search: self.search,
            title: &self.title,
            palette: &style.palette,
            scale,
            layout,
            whole_tree,
            caption_height: layout.caption_height(&longest_caption),
        };

        match kind {
            Kind::Svg | Kind::Png => {
                picture::write_one(&frames.draw(), kind, scale, &self.title, out)
            }
            Kind::Pdf => {
                let mut document = Document::new();
                frames.each(count, watch, |slide| {
                    document.add(slide);
                    Ok(())
                })?;
                Ok(document.finish(&self.title, out)?)
            }
            Kind::Gif => {
                let has_figures = !frames.search.snapshot().grid.variant().figures().is_empty();
                let mut animation =
                    Animation::new(&frames.draw(), scale, &style.palette, has_figures, out)?;
                let mut report = Report::default();
                frames.each(count, watch, |frame| {
                    report.count(frame);
                    let is_last = report.pages as u64 == count;
                    let pause = if is_last { FINAL_PAUSE } else { Duration::ZERO };
                    Ok(animation.add(frame, self.frame_time.saturating_add(pause))?)
                })?;
                animation.finish()?;
                Ok(report)
            }
        }
    }

    fn whole_tree(&self, watch: Watch) -> Result<Option<WholeTree>, Error> {
        if matches!(self.tree, None | Some(Tree::Path)) {
            return Ok(None);
        }
        let tree = WholeTree::of(self.search.clone(), &mut |_| watch(0.0))??;
        slide::tree_scale(&tree)?;
        Ok(Some(tree))
    }

    /// Takes the search to the first step of the range.
    fn seek(&mut self, watch: Watch) -> Result<(), Error> {
        let wanted = *self.steps.start();
        let slice = self.search.steps_per_millisecond();
        loop {
            let reached = self.search.counters().steps;
            match wanted.checked_sub(reached) {
                None => return Err(Error::StepPassed(wanted)),
                Some(0) => return Ok(()),
                Some(_) if self.search.is_over() => {
                    return Err(Error::PastTheEnd {
                        wanted,
                        last: reached,
                    });
                }
                Some(left) => {
                    progress(watch, SHARE_BEFORE_DRAWING * reached as f64 / wanted as f64)?;
                    self.search.advance(left.min(slice));
                }
            }
        }
    }

    /// How many frames there are, and the longest caption, which every frame must have room for.
    fn look_ahead(&self, watch: Watch) -> Result<(u64, String), Error> {
        let mut search = self.search.clone();
        let mut count = 1;
        let mut longest = caption(&search.snapshot());
        while search.counters().steps < *self.steps.end() && !search.is_over() {
            if count == Self::MAX_FRAMES {
                return Err(Error::TooManyFrames {
                    most: Self::MAX_FRAMES,
                });
            }
            progress(watch, SHARE_BEFORE_DRAWING)?;
            search.advance(1);
            count += 1;
            longest = std::cmp::max_by_key(longest, caption(&search.snapshot()), String::len);
        }
        Ok((count, longest))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FrameLayout {
    Picture,
    Slide,
    SlideWithTree,
}

impl FrameLayout {
    fn width(self) -> f64 {
        match self {
            Self::Picture => picture::WIDTH,
            Self::Slide | Self::SlideWithTree => slide::SIZE.width,
        }
    }

    fn caption_height(self, caption: &str) -> f64 {
        match self {
            Self::Picture => picture::caption_height(caption),
            Self::Slide | Self::SlideWithTree => slide::caption_height(caption),
        }
    }
}

/// Draws a search at one step after another.
struct Frames<'a> {
    search: Search,
    title: &'a str,
    palette: &'a Palette,
    scale: f64,
    layout: FrameLayout,
    whole_tree: Option<WholeTree>,
    caption_height: f64,
}

impl Frames<'_> {
    fn each(
        &mut self,
        count: u64,
        watch: Watch,
        mut add: impl FnMut(&Drawing) -> Result<(), Error>,
    ) -> Result<(), Error> {
        for index in 0..count {
            let drawn = index as f64 / count as f64;
            progress(
                watch,
                SHARE_BEFORE_DRAWING + (1.0 - SHARE_BEFORE_DRAWING) * drawn,
            )?;
            if index > 0 {
                self.search.advance(1);
            }
            add(&self.draw())?;
        }
        Ok(())
    }

    fn draw(&self) -> Drawing {
        let snapshot = self.search.snapshot();
        let mut scene = Scene::of_snapshot(snapshot.clues(), &snapshot);
        scene.start = self.search.orientation();
        if scene.sketch.arrows.len() > MOST_ARROWS {
            scene.hide_chain();
        }

        let algorithm = self.search.algorithm().title();
        let step = format!("Step {}", grouped(snapshot.counters.steps));
        let tally = format!(
            "{} · {}",
            counted(snapshot.counters.placements, "placement"),
            counted(snapshot.counters.backtracks, "backtrack")
        );
        // The algorithm is named once: in place of a title, or else wherever there is room.
        let (title, label, tally) = match self.layout {
            _ if self.title.is_empty() => (algorithm, step, tally),
            FrameLayout::Picture => (self.title, format!("{step} · {algorithm}"), tally),
            _ => (self.title, step, format!("{algorithm} · {tally}")),
        };
        let picture = Picture {
            scene: &scene,
            title,
            label: &label,
            caption: &caption(&snapshot),
        };
        if self.layout == FrameLayout::Picture {
            return picture.draw(self.palette, self.scale, self.caption_height);
        }
        let has_tree = self.layout == FrameLayout::SlideWithTree;
        let slide = Slide {
            picture,
            tally: &tally,
            tree: has_tree.then_some((&snapshot, self.caption_height)),
        };
        match &self.whole_tree {
            Some(tree) => slide.draw_with(tree, snapshot.counters.steps, self.palette, self.scale),
            None => slide.draw(self.palette, self.scale),
        }
    }
}

/// The step's own caption, and then what is wrong with it, or that it solved the puzzle.
fn caption(snapshot: &Snapshot) -> String {
    let caption = &snapshot.caption;
    let remark = match (&snapshot.fault, snapshot.outcome) {
        (Some(fault), _) => fault.sentence(snapshot.grid.variant()),
        (None, Some(Outcome::Solved)) if snapshot.step.is_some() => "Solved.".into(),
        _ => return caption.clone(),
    };
    // A trace's caption is its author's, and may have no full stop.
    let stop = if caption.ends_with(['.', '!', '?']) {
        ""
    } else {
        "."
    };
    format!("{caption}{stop} {remark}")
}
