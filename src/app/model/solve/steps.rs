//! Which of a person's steps the inspector lists: the easiest, the short proof, or all that there are.

use crate::app::model::BackgroundResult;
use crate::logic::proof::Cancelled;
use crate::logic::{Deduction, Position, Technique};
use crate::worker::Wake;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StepsView {
    #[default]
    Easiest,
    Short,
    AllHere,
}

#[derive(Default)]
pub struct Steps {
    view: StepsView,
    /// Whether the run takes the short proof's steps. Choosing "All steps here" does not change this.
    follows_short: bool,
    pub here: Option<AllSteps>,
}

/// Every deduction of one position.
pub struct AllSteps {
    pub position: Position,
    /// The step of the run that leads to it.
    step: u64,
    /// Easiest technique first. None of them is empty.
    pub groups: BackgroundResult<Vec<Vec<Deduction>>>,
    /// The technique whose deductions are listed, and the one of those that is on the board.
    pub open_group: Option<usize>,
    picked: Option<usize>,
}

impl Steps {
    pub fn view(&self) -> StepsView {
        self.view
    }

    pub fn follows_short(&self) -> bool {
        self.follows_short
    }

    pub fn show(&mut self, view: StepsView) {
        self.view = view;
        self.here = None;
        if view != StepsView::AllHere {
            self.follows_short = view == StepsView::Short;
        }
    }

    /// Lists the deductions after this step of the run, unless it already does.
    pub fn list_at(&mut self, step: u64, position: impl FnOnce() -> Position, wake: &Wake) {
        self.here.take_if(|here| here.step != step);
        let here = self.here.get_or_insert_with(|| AllSteps {
            position: position(),
            step,
            groups: BackgroundResult::NotAsked,
            open_group: None,
            picked: None,
        });
        let position = here.position.clone();
        here.groups.ask(wake, move |watch| {
            let mut groups = Vec::new();
            for (done, &technique) in Technique::ALL.iter().enumerate() {
                if watch(done as f32 / Technique::ALL.len() as f32).is_break() {
                    return Err(Cancelled);
                }
                let mut group = position.instances(technique);
                group.sort_by_key(|step| (step.rating, step.length()));
                groups.push(group);
            }
            groups.retain(|group| !group.is_empty());
            groups.sort_by_key(|group| group[0].rating);
            Ok(groups)
        });
    }
}

impl AllSteps {
    pub fn toggle_group(&mut self, group: usize) {
        self.open_group = if self.open_group == Some(group) {
            None
        } else {
            Some(group)
        };
        self.picked = None;
    }

    pub fn toggle_pick(&mut self, index: usize) {
        self.picked = if self.picked == Some(index) {
            None
        } else {
            Some(index)
        };
    }

    pub fn picked_index(&self) -> Option<usize> {
        self.picked
    }

    pub fn picked(&self) -> Option<&Deduction> {
        self.groups
            .found()?
            .get(self.open_group?)?
            .get(self.picked?)
    }
}
