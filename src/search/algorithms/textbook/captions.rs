//! The steps of the textbook search in words.

use super::Textbook;
use super::domains::Failure;
use crate::board::{Candidate, Cell, CellSet};
use crate::search::pruning::{Cause, Pruning, summary};
use crate::search::{Jump, QueuedArc, Step};
use crate::text::{and, capitalised, counted, in_words, or};
use crate::variant::ConstraintId;

/// A longer conflict set is only counted in a caption.
const MOST_NAMED: usize = 4;

impl Textbook {
    pub(super) fn step_in_words(&self, step: Step) -> String {
        let revised = self.queue.as_ref().and_then(|queue| queue.revised());
        match (step, revised, self.jump()) {
            (Step::Placed(placement), ..) => self.placement_in_words(placement),
            (_, Some(QueuedArc::Peers(cell, peer)), _) => self.arc_in_words(cell, peer),
            (_, Some(QueuedArc::Constraint(id)), _) => self.constraint_in_words(id),
            (Step::TookBack(placement), _, Some(jump)) => skip_in_words(placement, &jump),
            (Step::TookBack(placement), ..) => {
                format!("The {placement} is taken back, and the candidates return.")
            }
            _ => "No digit of the search was to blame, so there is no solution.".into(),
        }
    }

    /// What follows the words for a dead end: its conflict set, and where the search jumps to.
    pub(super) fn jump_in_words(&self) -> String {
        let Some(jump) = self.jump().filter(|jump| !jump.skipped.is_empty()) else {
            return String::new();
        };
        let Some(target) = jump.target() else {
            return " The conflict set is empty, so the search jumps over every digit.".into();
        };
        let cells = match &jump.conflict_set[..] {
            [_] => "is just".into(),
            few if few.len() <= MOST_NAMED => {
                let earlier = few[..few.len() - 1].iter().map(|it| it.cell.name());
                format!("is {} and, latest,", earlier.collect::<Vec<_>>().join(", "))
            }
            many => format!("has {} cells, and the latest is", many.len()),
        };
        let skipped = counted(jump.skipped.len() as u64, "cell");
        let target = target.cell.name();
        format!(" The conflict set {cells} {target}, so the search jumps there, over {skipped}.")
    }

    fn jump(&self) -> Option<Jump> {
        self.backjump.as_ref()?.shown(&self.trail)
    }

    fn placement_in_words(&self, placement: Candidate) -> String {
        let variant = self.board.variant();
        let sentence = match self.failure {
            Some(Failure::Unmet(id)) => {
                let rule = variant.full_name(variant.constraint(id).0);
                return format!("{placement} leaves no way to meet {rule}.");
            }
            Some(Failure::WipeOut(cells)) => {
                let cells = self.cells_in_words(cells);
                format!("{placement} leaves {cells} with no candidate.")
            }
            None => self.choice_in_words(placement),
        };
        sentence + &self.prunings_in_words(self.domains.prunings.added()) + &self.queued_in_words()
    }

    /// Why this cell and this digit, and which peers lose it.
    fn choice_in_words(&self, Candidate { cell, digit }: Candidate) -> String {
        let (cell, options) = (capitalised(cell), self.trail.latest_options());
        let (switches, depth) = (self.switches, self.trail.depth());
        let ranking = self.rankings.get(depth - 1).filter(|_| options.len() > 1);
        let which = match ranking {
            Some(ranking) => {
                let least = options.iter().min_by_key(|&it| ranking.of(it));
                let next = if least == Some(digit) { "" } else { "next " };
                format!("{next}least constraining")
            }
            None => self.trail.lowest_or_next().into(),
        };
        let checks_forward = switches.infers() && self.queue.is_none();
        let struck = || counted(self.domains.struck(depth).len() as u64, "other cell");

        let mut words = if switches.mrv {
            let candidates = match options.len() {
                1 => "just one".into(),
                _ => or(options),
            };
            let which = ranking.map_or(String::new(), |_| format!(", the {which}"));
            format!("{cell} has the fewest candidates, {candidates}, and takes {digit}{which}")
        } else if switches.infers() {
            format!("{cell} takes {digit}, its {which} candidate")
        } else {
            format!("{cell} takes {digit}, the {which} digit that fits")
        };
        if checks_forward {
            words += &format!(", which is struck from {}", struck());
        }
        words.push('.');
        if let Some(ranking) = ranking {
            let count = |digit| format!("{} for {digit}", ranking.of(digit));
            let counts = and(options.iter().map(count));
            words += &format!(" The peers that would lose a candidate: {counts}.");
        }
        if !switches.infers() {
            let is_of_interest = |other| switches.mrv || switches.lcv || other < digit;
            words += &self.trail.objections_to(is_of_interest);
        }
        words
    }

    fn arc_in_words(&self, cell: Cell, peer: Cell) -> String {
        let left = |cell| self.domains.left(&self.trail, cell);
        let (name, peer_name) = (cell.name(), peer.name());
        let added = self.domains.prunings.added();
        let (by_arc, by_rules) =
            added.split_at(added.partition_point(|it| it.cause == Cause::Arc(peer)));
        let unrevised = self.queue.as_ref().and_then(|it| it.unrevised_before());
        let was_unrevised = unrevised.is_some_and(|(_, cells)| cells.contains(cell));
        let reason = match (self.board.get(peer), left(peer).single()) {
            (Some(digit), _) if was_unrevised => {
                format!("{peer_name} is {digit}, so {name} loses it")
            }
            (Some(digit), _) => format!("{peer_name} is {digit}, which {name} does not have"),
            (None, _) if let [pruning] = by_arc => {
                format!(
                    "{peer_name} can only be {}, so {name} loses it",
                    or(pruning.digits)
                )
            }
            (None, Some(digit)) if by_rules.is_empty() => {
                format!("{peer_name} can only be {digit}, which {name} does not have")
            }
            (None, _) => format!("{peer_name} can differ from each candidate of {name}"),
        };
        let rules = self.prunings_in_words(by_rules);
        format!(
            "Arc {name} → {peer_name}: {reason}.{rules}{}",
            self.ending_in_words()
        )
    }

    fn constraint_in_words(&self, id: ConstraintId) -> String {
        let variant = self.board.variant();
        let rule = capitalised(variant.full_name(variant.constraint(id).0));
        let sentence = match (self.failure, self.domains.prunings.added()) {
            (Some(Failure::Unmet(_)), _) => {
                return format!("{rule} is revised, and cannot be met.");
            }
            (_, []) => " It rules nothing out.".into(),
            (_, added) => self.prunings_in_words(added),
        };
        format!("{rule} is revised.{sentence}{}", self.ending_in_words())
    }

    /// What a revision leads to.
    fn ending_in_words(&self) -> String {
        match self.failure {
            Some(failure) => {
                let cells = failure.cells(self.board.variant());
                format!(
                    " That leaves {} with no candidate.",
                    self.cells_in_words(cells)
                )
            }
            None if self.is_revising() => self.queued_in_words(),
            None => " The queue is empty: every arc is consistent.".into(),
        }
    }

    fn queued_in_words(&self) -> String {
        match self.queue.as_ref().map_or(0, |queue| queue.added()) {
            0 => String::new(),
            1 => " 1 arc joins the queue.".into(),
            added => format!(" {added} arcs join the queue."),
        }
    }

    /// A sentence on what rules pruned, if they did.
    fn prunings_in_words(&self, prunings: &[Pruning]) -> String {
        if prunings.is_empty() {
            return String::new();
        }
        let verbs = ["rules out", "rule out"];
        let clause = summary(prunings, verbs, "candidate", self.board.variant());
        format!(" {}.", capitalised(clause))
    }

    fn cells_in_words(&self, cells: CellSet) -> String {
        let count = in_words(cells.len());
        if let Some(cell) = cells.single() {
            cell.to_string()
        } else if let Some(house) = self.board.variant().shared_house(cells) {
            format!("{count} cells in {house}")
        } else {
            format!("{count} cells")
        }
    }
}

/// A later step of a jump, which takes back `placement`.
fn skip_in_words(placement: Candidate, jump: &Jump) -> String {
    let from = jump.from.name();
    let Some((_, untried)) = jump.skipped.iter().find(|it| it.0 == placement) else {
        return format!(
            "The jump lands on the {placement}, the latest digit to blame for {from}, and takes it back."
        );
    };
    let untried = match untried.len() {
        0 => String::new(),
        1 => format!(", and its {} is never tried", and(*untried)),
        _ => format!(", and its {} are never tried", and(*untried)),
    };
    format!("The {placement} is not to blame for {from}. The jump takes it back{untried}.")
}
