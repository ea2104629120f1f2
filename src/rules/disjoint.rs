//! Disjoint groups.

use serde::{Deserialize, Serialize};

use super::parts::Breach;
use super::{Context, Dependence, Kind};
use crate::board::{Cell, CellSet, Filling, HouseKind, Regions, Size, Turn};
use crate::constraint::Constraint;

/// No digit repeats at one position of different regions.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DisjointGroups;

/// For each position in reading order that every region has, the cells there.
fn groups(regions: &Regions) -> impl Iterator<Item = CellSet> {
    let mut members: Vec<_> = regions.all().iter().map(|region| region.iter()).collect();
    let next = move || {
        members
            .iter_mut()
            .map(Iterator::next)
            .collect::<Option<CellSet>>()
    };
    std::iter::from_fn(next).take_while(|group| !group.is_empty())
}

impl Kind for DisjointGroups {
    fn title(&self, _: Size) -> &'static str {
        "Disjoint"
    }

    fn name(&self, _: Size) -> String {
        "the disjoint groups rule".into()
    }

    fn meaning(&self, _: Size) -> String {
        "Cells at the same position in their boxes hold different digits.".into()
    }

    fn dependence(&self) -> Option<Dependence> {
        Some(Dependence::Regions)
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        let group = groups(context.regions).find(|group| group.contains(at))?;
        Some(Breach::repeat(group, filling, at)?.saying("be broken"))
    }

    fn survives(&self, _: Turn, context: Context) -> bool {
        context.regions.box_shape().is_some()
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        let distinct = |group| Constraint::distinct(HouseKind::Group, group, context.size());
        groups(context.regions).map(distinct).collect()
    }
}
