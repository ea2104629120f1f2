//! Rules that are about two cells at a time: dots, letters, whispers, thermometers and their like.

use super::offers::Offers;
use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet};
use crate::constraint::Pair;
use crate::logic::argument::Argument;
use crate::logic::grouping::by_key;
use crate::logic::source::Source;
use crate::logic::{Position, Technique};
use crate::rules::{Lines, Rule};
use crate::variant::RuleId;

pub fn all(position: &Position, offers: &mut Offers) {
    let domains = position.domains();
    let mut odd_dots = Vec::new();
    for parts in position
        .parts()
        .of_rules
        .chunk_by(|one, other| one.0 == other.0)
    {
        let rule = parts[0].0;
        let open = parts
            .iter()
            .filter(|(_, part)| part.cells.meets(position.open));
        let pairs: Vec<&Pair> = open.filter_map(|(_, part)| part.pair()).collect();
        let Some(&first) = pairs.first() else {
            continue;
        };
        let mut finder = Finder {
            position,
            domains: &domains,
            rule,
            offers,
        };
        match position.variant().rule(rule) {
            Rule::Thermometer(it) => finder.slopes(&it.lines, 1),
            Rule::SlowThermometer(it) => finder.slopes(&it.lines, 0),
            kind => {
                finder.unpaired(&pairs);
                finder.partners(&pairs);
                finder.crowded(&pairs);
                match kind {
                    Rule::Whispers(_) => finder.sides(&pairs),
                    Rule::Difference(_) if alternate(first, odd_and_even(position)) => {
                        odd_dots.push((rule, first))
                    }
                    _ => {}
                }
            }
        }
    }
    let dots: Vec<&Pair> = odd_dots.iter().map(|&(_, pair)| pair).collect();
    for &(rule, pair) in &odd_dots {
        let mut finder = Finder {
            position,
            domains: &domains,
            rule,
            offers,
        };
        for from in pair.cells {
            finder.alternation(Technique::Parity, &dots, from, odd_and_even(position));
        }
    }
}

fn odd_and_even(position: &Position) -> [DigitSet; 2] {
    let odd = position.digits().filter(|digit| digit.get() % 2 == 1);
    [odd, position.digits() - odd]
}

/// Whether a digit of one side only has partners on the other.
fn alternate(pair: &Pair, [one, other]: [DigitSet; 2]) -> bool {
    let crosses = |own: DigitSet, far| own.iter().all(|digit| pair.partners(digit).is_subset(far));
    crosses(one, other) && crosses(other, one)
}

struct Finder<'a, 'b> {
    position: &'a Position,
    domains: &'a Candidates,
    rule: RuleId,
    offers: &'a mut Offers<'b>,
}

impl Finder<'_, '_> {
    fn offer(
        &mut self,
        technique: Technique,
        argument: impl FnOnce() -> Argument,
        eliminations: Vec<Candidate>,
    ) {
        if !eliminations.is_empty() {
            let cells = eliminations.iter().map(|it| it.cell).collect();
            self.offers.add_about(
                &Source::Rule(self.rule),
                cells,
                technique,
                (argument(), eliminations),
            );
        }
    }

    /// What a pair's other cell may hold while `from` holds one of `digits`.
    fn allowed(&self, pair: &Pair, from: Cell, digits: DigitSet) -> DigitSet {
        let all = self.position.digits();
        let [first, second] = pair.cells;
        let are_peers = self.position.peers(first).contains(second);
        let partners = |digit| match are_peers {
            true => pair.partners(digit).without(digit),
            false => pair.partners(digit),
        };
        if from == first {
            digits.iter().map(partners).collect()
        } else {
            all.filter(|digit| partners(digit).meets(digits))
        }
    }

    /// Some digits go with none, as a 5 does on a whisper.
    fn unpaired(&mut self, pairs: &[&Pair]) {
        let (all, mut eliminations) = (self.position.digits(), Vec::new());
        for pair in pairs {
            for (from, to) in both_ways(pair) {
                let lost = self.position.candidates[to] - self.allowed(pair, from, all);
                eliminations.extend(Candidate::within(to, lost));
            }
        }
        let digits = eliminations.iter().map(|it| it.digit).collect();
        self.offer(
            Technique::PairedCells,
            || Argument::Unpaired(digits),
            eliminations,
        );
    }

    /// What one cell's candidates leave for the cells that it is paired with.
    fn partners(&mut self, pairs: &[&Pair]) {
        let limits = pairs.iter().flat_map(|pair| {
            both_ways(pair)
                .map(|(from, to)| ((from, self.allowed(pair, from, self.domains[from])), to))
        });
        let limits =
            limits.filter(|&((_, partners), to)| !self.position.candidates[to].is_subset(partners));
        for ((from, partners), cells) in by_key::<_, _, CellSet>(limits) {
            let digits = self.domains[from];
            let eliminations = self
                .position
                .among(cells, self.position.digits() - partners);
            self.offer(
                Technique::PairedCells,
                || Argument::Partners {
                    from,
                    digits,
                    partners,
                },
                eliminations,
            );
        }
    }

    /// A digit that leaves just one other for two partners that see each other, as a whisper's 4 and 6 do.
    fn crowded(&mut self, pairs: &[&Pair]) {
        let cells: CellSet = pairs.iter().flat_map(|pair| pair.cells).collect();
        let links = pairs
            .iter()
            .flat_map(|&pair| both_ways(pair).map(|(from, to)| (pair, from, to)));
        let links = Vec::from_iter(links.filter(|it| self.position.open.contains(it.2)));
        for cell in cells & self.position.open {
            let own = Vec::from_iter(links.iter().filter(|it| it.1 == cell));
            let [&(one, _, first), &(other, _, second)] = own[..] else {
                continue;
            };
            if !self.position.peers(first).contains(second) {
                continue;
            }
            let need = |digit| {
                let left =
                    |pair, to| self.allowed(pair, cell, DigitSet::only(digit)) & self.domains[to];
                let (left, also_left) = (left(one, first), left(other, second));
                Some((digit, left.single().filter(|_| left == also_left)?))
            };
            let needs = Vec::from_iter(self.position.candidates[cell].iter().filter_map(need));
            let eliminations = needs.iter().map(|it| Candidate::new(cell, it.0)).collect();
            let partners = CellSet::only(first).with(second);
            self.offer(
                Technique::PairedCells,
                || Argument::Crowded { partners, needs },
                eliminations,
            );
        }
    }

    /// Neighbours on a whisper are on opposite sides of the middle, if its gap is wide enough.
    fn sides(&mut self, pairs: &[&Pair]) {
        let middle = self.position.grid.size().highest().value() / 2;
        let paired = self
            .position
            .digits()
            .filter(|digit| !pairs[0].partners(digit).is_empty());
        let low = paired & DigitSet::within(1..=middle);
        if alternate(pairs[0], [low, paired - low]) {
            for from in pairs
                .iter()
                .flat_map(|pair| pair.cells)
                .collect::<CellSet>()
            {
                self.alternation(Technique::WhisperSides, pairs, from, [low, paired - low]);
            }
        }
    }

    /// If `from` is on one side, the cells that pairs join it to take turns.
    fn alternation(
        &mut self,
        technique: Technique,
        pairs: &[&Pair],
        from: Cell,
        mut sides: [DigitSet; 2],
    ) {
        match sides
            .iter()
            .position(|&side| self.domains[from].is_subset(side))
        {
            Some(own) => sides.swap(0, own),
            None => return,
        }
        let mut cells = [CellSet::EMPTY; 2];
        let (mut reached, mut side) = (CellSet::only(from), 0);
        while !reached.is_empty() {
            cells[side] |= reached;
            side = 1 - side;
            let onwards = pairs.iter().flat_map(|pair| both_ways(pair));
            let next: CellSet = onwards
                .filter(|it| reached.contains(it.0))
                .map(|it| it.1)
                .collect();
            // A cell whose side is known is a start of its own.
            reached = (next & self.position.open)
                .filter(|cell| !self.domains[cell].is_subset(sides[side]))
                - cells[0]
                - cells[1];
        }
        // One link is no more than the pair shows.
        if cells[0].len() > 1 {
            let lost = |side: usize| {
                self.position
                    .among(cells[side], self.position.digits() - sides[side])
            };
            let eliminations = [lost(0), lost(1)].concat();
            self.offer(
                technique,
                || Argument::Alternation { from, sides, cells },
                eliminations,
            );
        }
    }

    /// Each cell of a thermometer is at least `gap` above the one before.
    fn slopes(&mut self, lines: &Lines, gap: i32) {
        for path in lines.paths() {
            for start in 0..path.len() {
                self.slope(path[start..].iter().copied(), gap, true);
                self.slope(path[..=start].iter().rev().copied(), gap, false);
            }
        }
    }

    /// Follows a bound along some cells, for as long as it rules something out.
    fn slope(&mut self, mut cells: impl Iterator<Item = Cell>, gap: i32, is_rising: bool) {
        let extreme = |cell: Cell, digits: DigitSet| {
            let digit: Option<Digit> = if is_rising {
                digits.first()
            } else {
                digits.last()
            };
            digit.map(|digit| Candidate::new(cell, digit))
        };
        let Some(from) = cells
            .next()
            .and_then(|cell| extreme(cell, self.domains[cell]))
        else {
            return;
        };
        let (mut last, mut bounds, mut eliminations) = (from, Vec::new(), Vec::new());
        for cell in cells {
            let gap = gap.max(self.position.peers(cell).contains(last.cell).into());
            let room = DigitSet::within(match is_rising {
                true => last.digit.value() + gap..=i32::MAX,
                false => 0..=last.digit.value() - gap,
            });
            let digits = self.position.candidates[cell];
            if digits.is_subset(room) {
                break;
            }
            eliminations.extend(Candidate::within(cell, digits - room));
            let Some(bound) = extreme(cell, digits & room) else {
                break;
            };
            bounds.push(bound);
            last = bound;
        }
        self.offer(
            Technique::ThermometerBounds,
            || Argument::Slope {
                from,
                is_rising,
                bounds,
            },
            eliminations,
        );
    }
}

fn both_ways(
    &Pair {
        cells: [one, other],
        ..
    }: &Pair,
) -> [(Cell, Cell); 2] {
    [(one, other), (other, one)]
}
