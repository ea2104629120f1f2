//! Which parts of the window are on show, and how wide each is.

use super::Model;
use crate::store::Tab;

const PANEL: f32 = 284.0;
/// It leaves room for the inspector on a screen that is 1280 wide.
const LIST: f32 = 170.0;
const SLIM_LIST: f32 = 140.0;
/// Below this width, the list is slim.
const NARROW: f32 = 960.0;
/// The list never leaves the stage less than this, which the verdict and a race's table need.
const NARROWEST_STAGE: f32 = 356.0;
/// The inspector never leaves the stage less than this, which gives a cell 48 points.
const COMFORTABLE_STAGE: f32 = 504.0;
const NARROWEST_INSPECTOR: f32 = 300.0;
const WIDEST_INSPECTOR: f32 = 440.0;

#[derive(Default)]
pub struct WindowLayout {
    /// The window's size in points.
    pub size: [f32; 2],
    pub is_minimised: bool,
    /// Whether only the board, the caption and the inspector are shown.
    pub lecture: bool,
    /// Whether the inspector has had anything to tell. It keeps out of the first screen and of a
    /// cleared board. Otherwise it stays once it has come, so that the board does not jump about.
    pub inspector_is_due: bool,
    /// Whether the user has asked for the inspector in a window with no room for it. It then takes
    /// the side panel's place, and is not remembered, as a launch must show the controls.
    pub inspector_over_panel: bool,
    /// The same for a collection's list.
    pub list_over_panel: bool,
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
    /// What the inspector will take from the stage when it comes.
    pub kept_for_inspector: f32,
}

impl WindowLayout {
    pub fn widths(&self, wanted: Wanted) -> Widths {
        let [width, height] = self.size;
        let is_narrow = width < NARROW;
        let mut widths = Widths::default();
        if !self.lecture {
            widths.panel = Some(PANEL);
            widths.list = wanted
                .list
                .then_some(if is_narrow { SLIM_LIST } else { LIST });
        }
        if widths.list.is_some() && width - PANEL - SLIM_LIST < NARROWEST_STAGE {
            if self.list_over_panel {
                widths.panel = None;
                return widths;
            }
            widths.list = None;
        }
        let may_come = wanted.tab == Tab::Solve && wanted.inspector;
        let is_shown = may_come && self.inspector_is_due;

        let shared = width - widths.panel.unwrap_or(0.0) - widths.list.unwrap_or(0.0);
        // A low window has a small board whatever its width, and the words under it take the rest.
        let board_needs = height - 100.0;
        let has_room = shared - COMFORTABLE_STAGE.min(board_needs) >= NARROWEST_INSPECTOR;
        let inspector = (shared - board_needs).clamp(NARROWEST_INSPECTOR, WIDEST_INSPECTOR);
        if is_shown && has_room {
            widths.inspector = Some(inspector);
        } else if is_shown && self.inspector_over_panel {
            widths.inspector = Some(widths.panel.take().unwrap_or(PANEL));
        } else if may_come && has_room {
            widths.kept_for_inspector = inspector;
        }
        widths
    }
}

impl Model {
    pub fn widths(&self) -> Widths {
        self.layout.widths(Wanted {
            tab: self.tab,
            list: self
                .collection
                .as_ref()
                .is_some_and(|collection| collection.listed),
            inspector: self.settings.inspector,
        })
    }

    pub(super) fn toggle_inspector(&mut self) {
        let is_wanted = self.widths().inspector.is_none();
        self.layout.inspector_is_due = true;
        self.layout.inspector_over_panel = false;
        self.adjust(|settings| settings.inspector = is_wanted);
        self.layout.inspector_over_panel = is_wanted && self.widths().inspector.is_none();
    }

    pub(super) fn toggle_list(&mut self) {
        let is_wanted = self.widths().list.is_none();
        self.layout.list_over_panel = false;
        if let Some(collection) = &mut self.collection {
            collection.listed = is_wanted;
        }
        self.layout.list_over_panel = is_wanted && self.widths().list.is_none();
    }

    pub(super) fn toggle_waste(&mut self) {
        self.puzzle.runs.shows_waste = !self.puzzle.runs.shows_waste;
        self.puzzle.runs.tree_view = Some(super::TreeView::Path);
        if self.puzzle.runs.shows_waste && self.widths().inspector.is_none() {
            self.toggle_inspector();
        }
    }
}
