//! Which parts of the window are on show, and how wide each is.

use super::Tab;
use crate::board::Cell;

const PANEL: f32 = 340.0;
const SLIM_PANEL: f32 = 284.0;
const LIST: f32 = 190.0;
const SLIM_LIST: f32 = 140.0;
/// Below this width, the side panel and the list are slim.
const NARROW: f32 = 960.0;
/// The list never leaves the stage less than this, which the verdict and a race's table need.
const NARROWEST_STAGE: f32 = 356.0;
/// The inspector never leaves the stage less than this, which gives a cell 48 points.
const COMFORTABLE_STAGE: f32 = 504.0;
const NARROWEST_INSPECTOR: f32 = 300.0;
const WIDEST_INSPECTOR: f32 = 440.0;

#[derive(Default)]
pub struct Layout {
    /// The window's size in points.
    pub size: [f32; 2],
    /// Whether only the board, the caption and the inspector are shown.
    pub lecture: bool,
    /// Whether the user has asked for the inspector in a window with no room for it. It then takes
    /// the side panel's place, and is not remembered, as a launch must show the controls.
    pub inspector_over_panel: bool,
    /// The same for a collection's list.
    pub list_over_panel: bool,
    /// Whether the first wrong digit on the stack is marked.
    pub shows_waste: bool,
    /// The cell that the user has selected since the run last moved, whose reasons are shown.
    pub inspected: Option<Cell>,
}

/// What the widths depend on, besides the window.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub tab: Tab,
    pub list: bool,
    pub inspector: bool,
}

/// The width of each part that is on show.
#[derive(Clone, Copy, Default)]
pub struct Widths {
    pub list: Option<f32>,
    pub inspector: Option<f32>,
    pub panel: Option<f32>,
}

impl Layout {
    pub fn widths(&self, wanted: Wanted) -> Widths {
        let [width, height] = self.size;
        let is_narrow = width < NARROW;
        let mut widths = Widths::default();
        if !self.lecture {
            widths.panel = Some(if is_narrow { SLIM_PANEL } else { PANEL });
            widths.list = wanted
                .list
                .then_some(if is_narrow { SLIM_LIST } else { LIST });
        }
        if widths.list.is_some() && width - SLIM_PANEL - SLIM_LIST < NARROWEST_STAGE {
            if self.list_over_panel {
                widths.panel = None;
                return widths;
            }
            widths.list = None;
        }
        if wanted.tab != Tab::Solve || !wanted.inspector {
            return widths;
        }

        let slim_panel = widths.panel.map(|_| SLIM_PANEL);
        let shared = width - slim_panel.unwrap_or(0.0) - widths.list.unwrap_or(0.0);
        // A low window has a small board whatever its width, and the words under it take the rest.
        let board_needs = height - 100.0;
        if shared - COMFORTABLE_STAGE.min(board_needs) >= NARROWEST_INSPECTOR {
            widths.inspector =
                Some((shared - board_needs).clamp(NARROWEST_INSPECTOR, WIDEST_INSPECTOR));
            widths.panel = slim_panel;
        } else if self.inspector_over_panel {
            widths.inspector = Some(widths.panel.take().unwrap_or(SLIM_PANEL));
        }
        widths
    }
}
