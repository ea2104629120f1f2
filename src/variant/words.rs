//! What a variant and its parts are called.

use std::fmt;

use super::{Conflict, Requirement, RuleId, Variant};
use crate::board::{Cell, CellSet, Regions};
use crate::rules::Rule;
use crate::text::{and, capitalised, counted};

impl Variant {
    /// What people call each of its kinds of rule: "Jigsaw", "Killer". A plain variant has none.
    pub fn titles(&self) -> Vec<&'static str> {
        let regions = self.regions();
        let of_regions = match self.is_plain() {
            true => None,
            false => regions_title(regions),
        };
        let of_rules = self.rules().iter().map(|rule| rule.title(self.size()));
        let fog = self.presentation().fog.map(|_| "Fog");
        once_each(of_regions.into_iter().chain(of_rules).chain(fog))
    }

    /// The [`titles`](Self::titles) as a command line spells them: `anti-knight`, `little-killer`.
    pub fn rule_names(&self) -> Vec<String> {
        let spelled = |title: &str| title.to_lowercase().replace(' ', "-");
        self.titles().into_iter().map(spelled).collect()
    }

    /// Its rules in plain words, a sentence for each kind.
    pub fn statements(&self) -> Vec<String> {
        let (size, regions) = (self.size(), self.regions());
        let houses = match (regions.all(), regions.box_shape()) {
            (_, Some(_)) => "row, column and box",
            ([_, ..], None) if regions.misfits().next().is_none() => {
                "row, column and outlined region"
            }
            _ => "row and column",
        };
        let first = format!(
            "Each {houses} holds the digits 1 to {} once.",
            size.highest()
        );
        let misfit = regions.misfits().next();
        let misfit = misfit.map(|_| "No digit repeats in an outlined region.".into());
        let of_rules = self.rules().iter().map(|rule| rule.meaning(size));
        once_each([first].into_iter().chain(misfit).chain(of_rules))
    }

    /// What a sentence calls a requirement: "row 3", "the 17 cage".
    pub fn name(&self, requirement: Requirement) -> String {
        match requirement {
            Requirement::House(house) => house.to_string(),
            Requirement::Region(cells) => located("the region".into(), cells),
            Requirement::Rule(rule) => self.rule(rule).name(self.size()),
        }
    }

    /// A rule's name where it must be told from others of its kind: "the 17 cage at r1c1", "the arrow
    /// from r2c2" or "the X between r1c1 and r1c2".
    pub fn full_name(&self, id: RuleId) -> String {
        let (rule, size) = (self.rule(id), self.size());
        let name = rule.name(size);
        let namesakes = self
            .rules()
            .iter()
            .filter(|it| it.key() == rule.key() && it.name(size) == name);
        let path = |rule: &Rule| Some(rule.lines()?.paths().next()?.to_vec());
        let start = |rule: &Rule| path(rule).map(|path| path[0]);
        match path(rule) {
            _ if namesakes.clone().count() == 1 => name,
            Some(path) if namesakes.filter(|it| start(it) == Some(path[0])).count() > 1 => {
                format!(
                    "{name} from {} to {}",
                    path[0].name(),
                    path[path.len() - 1].name()
                )
            }
            Some(path) => format!("{name} from {}", path[0].name()),
            None if rule.edge().is_some() => {
                format!(
                    "{name} between {}",
                    and(rule.cells(size).iter().map(Cell::name))
                )
            }
            None => located(name, rule.cells(size)),
        }
    }

    /// A conflict as a clause: "the 17 cage would overshoot".
    pub fn objection(&self, conflict: Conflict) -> String {
        format!("{} would {}", self.name(conflict.requirement), conflict.how)
    }

    /// The rules that mark a cell.
    pub fn marks_on(&self, cell: Cell) -> impl Iterator<Item = RuleId> {
        let rules = self.rules_on(cell).iter().copied();
        rules.filter(move |&id| self.rule(id).cells(self.size()).contains(cell))
    }

    /// A rule's name and what it demands: "The 17 cage. Its digits differ and add to 17."
    pub fn demand(&self, id: RuleId) -> String {
        let (rule, size) = (self.rule(id), self.size());
        format!("{}. {}", capitalised(rule.name(size)), rule.demand(size))
    }

    /// What is wrong with a region of the wrong size: "the region at r1c1 has 8 cells, and needs 9".
    pub fn misfit(&self, region: CellSet) -> String {
        let name = self.name(Requirement::Region(region));
        let cells = counted(region.len() as u64, "cell");
        format!("{name} has {cells}, and needs {}", self.size().get())
    }
}

fn regions_title(regions: &Regions) -> Option<&'static str> {
    match (regions.all(), regions.box_shape()) {
        (_, Some(shape)) if Some(shape) != regions.size().box_shape() => Some("Other boxes"),
        (_, Some(_)) => None,
        ([], None) => Some("Latin square").filter(|_| regions.size().box_shape().is_some()),
        (_, None) => Some("Jigsaw"),
    }
}

fn located(name: String, cells: CellSet) -> String {
    match cells.first() {
        Some(cell) => format!("{name} at {}", cell.name()),
        None => name,
    }
}

fn once_each<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// Its titles and size: "Killer, Thermo · 6x6", or just "9x9".
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.titles()[..] {
            [] => write!(f, "{}", self.size()),
            titles => write!(f, "{} · {}", titles.join(", "), self.size()),
        }
    }
}
