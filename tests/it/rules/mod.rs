//! One test for every rule: its constraints mean what it means.

pub mod random;
mod words;

use ninefold::board::{Candidate, Candidates, Cell, DigitSet, Filling, Regions, Size, Turn};
use ninefold::constraint::Constraint;
use ninefold::rules::{Context, Dependence, Placing, Rule};
use ninefold::{Board, Variant};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::support;
use random::random_rule;

/// The sizes, and how often each rule is tried at each. A small board meets a rule most often.
const TRIALS: [(usize, usize); 4] = [(4, 100), (6, 40), (9, 8), (12, 4)];

/// A full board with no repeat in a row, column or box.
fn solved_board(size: Size, random: &mut ChaCha8Rng) -> Filling {
    let shape = size.box_shape().unwrap();
    let mut shuffled = |count: usize, length: usize| {
        let mut groups: Vec<Vec<usize>> = (0..count)
            .map(|group| (group * length..(group + 1) * length).collect())
            .collect();
        groups.iter_mut().for_each(|group| group.shuffle(random));
        groups.shuffle(random);
        groups.concat()
    };
    let rows = shuffled(shape.width, shape.height);
    let columns = shuffled(shape.height, shape.width);
    let digits = shuffled(1, size.get());
    let digit = |cell: Cell| {
        let row = rows[cell.row()];
        let shift = row % shape.height * shape.width + row / shape.height;
        let index = digits[(shift + columns[cell.column()]) % size.get()];
        size.digit(index as u8 + 1).unwrap()
    };
    let placed = |cell| Candidate::new(cell, digit(cell));
    size.cells().iter().map(placed).collect()
}

/// A rule with the marks that may excuse it: its twin, and one of each kind that stands between two cells.
fn among_others(rule: &Rule, size: Size, random: &mut ChaCha8Rng) -> Vec<Rule> {
    let edges = Rule::STENCILS
        .iter()
        .filter(|it| it.placing == Placing::Edge);
    let keys = edges.map(|it| it.key).chain([rule.key()]);
    let mut rules = Vec::from_iter(keys.map(|key| random_rule(key, size, random)));
    rules.push(rule.clone());
    rules.sort();
    rules
}

fn every_digit(size: Size) -> Candidates {
    Board::empty(Variant::plain(size)).candidates()
}

/// Each of a board's digits, and others with this chance.
fn domains_around(board: &Filling, chance: f64, size: Size, random: &mut ChaCha8Rng) -> Candidates {
    let mut domains = Candidates::EMPTY;
    for Candidate { cell, digit } in board.digits() {
        let others = size.digits().filter(|_| random.random_bool(chance));
        domains[cell] = others.with(digit);
    }
    domains
}

/// Checks that pruning keeps a board that meets the constraint, and that each reason forces its removal.
fn check_pruning(constraint: &Constraint, board: &Filling, size: Size, random: &mut ChaCha8Rng) {
    let chance = random.random_range(0.0..0.7);
    let before = domains_around(board, chance, size, random);
    let mut after = before;
    let changed = constraint.prune(&mut after).expect("the board meets it");
    assert_eq!(changed, size.cells().filter(|it| before[it] != after[it]));
    assert!(board.digits().all(|it| after[it.cell].contains(it.digit)));

    let Some(cell) = changed.iter().choose(random) else {
        return;
    };
    let removed = before[cell] - after[cell];
    let mut alone = every_digit(size);
    for absent in constraint
        .explain(Some((cell, removed)), &before, size)
        .absent
    {
        assert!(!before[absent.cell].contains(absent.digit));
        alone[absent.cell] -= DigitSet::only(absent.digit);
    }
    constraint.prune(&mut alone).expect("the board meets it");
    assert!(!alone[cell].meets(removed), "{constraint:?}");
}

/// Checks that a turned rule is broken in the same cells, turned.
fn check_turning(rule: &Rule, turn: Turn, board: &Filling, context: Context) {
    let size = context.size();
    let Some(turned) = rule.turned(turn, context) else {
        return;
    };
    let rules = context
        .rules
        .iter()
        .filter_map(|it| it.turned(turn, context));
    let mut rules = Vec::from_iter(rules);
    rules.sort();
    let regions = &context.regions.turned(turn);
    let after = Context {
        regions,
        rules: &rules,
    };
    let moved = |it: Candidate| Candidate::new(turn.cell(it.cell, size), it.digit);
    let turned_board = board.digits().map(moved).collect();
    let broken = |rule: &Rule, board: &Filling, context| {
        size.cells()
            .filter(|at| rule.breach(board, at, context).is_some())
    };
    assert_eq!(
        turn.cells(broken(rule, board, context), size),
        broken(&turned, &turned_board, after),
        "{rule:?} after {turn:?}"
    );
}

/// Checks one rule on one board, and returns whether the board meets it.
fn check(rule: &Rule, context: Context, random: &mut ChaCha8Rng) -> bool {
    let size = context.size();
    let board = solved_board(size, random);
    let breaches = |filling: &Filling| {
        let breach = |at| rule.breach(filling, at, context);
        Vec::from_iter(filling.filled().iter().filter_map(breach))
    };
    let settled = domains_around(&board, 0.0, size, random);
    let (met, unmet): (Vec<_>, Vec<_>) = (rule.constraints(context).into_iter())
        .partition(|constraint| constraint.prune(&mut settled.clone()).is_ok());
    let is_met = breaches(&board).is_empty();
    assert_eq!(is_met, unmet.is_empty(), "{rule:?} on {board:?}");

    // The checker of proofs fills only these cells.
    for constraint in &unmet {
        let cells = constraint.cells() | rule.cells(size);
        let part = board
            .digits()
            .filter(|it| cells.contains(it.cell))
            .collect();
        assert!(!breaches(&part).is_empty(), "{rule:?} on {board:?}");
    }
    for turn in [Turn::Quarter, Turn::Mirror] {
        check_turning(rule, turn, &board, context);
    }
    for constraint in met.sample(random, 3) {
        check_pruning(constraint, &board, size, random);
    }
    let part: Filling = board.digits().filter(|_| random.random_bool(0.6)).collect();
    for breach in breaches(&part) {
        assert!(
            !is_met,
            "{rule:?} refuses {part:?}, which is part of {board:?}"
        );
        assert!(breach.cells.is_subset(part.filled()));
    }
    is_met
}

#[test]
fn every_rule_means_the_same_as_its_constraints() {
    let random = &mut support::random(29);
    for &key in Rule::KEYS {
        let (mut met, mut unmet) = (0, 0);
        for (side, trials) in TRIALS {
            let size = Size::new(side).unwrap();
            let regions = &Regions::boxes(size);
            for _ in 0..trials {
                let rule = random_rule(key, size, random);
                let rules = &match rule.dependence() {
                    Some(Dependence::Marks) => among_others(&rule, size, random),
                    _ => vec![rule.clone()],
                };
                match check(&rule, Context { regions, rules }, random) {
                    true => met += 1,
                    false => unmet += 1,
                }
                let saved = serde_json::to_value(&rule).unwrap();
                assert_eq!(serde_json::from_value::<Rule>(saved).unwrap(), rule);
            }
        }
        let is_switch = Rule::switch(key).is_some();
        assert!(unmet > 0 && (met > 0 || is_switch), "{key}: {met} met");
    }
}

#[test]
fn every_rule_names_what_its_meaning_depends_on() {
    let (size, random) = (Size::SMALLEST, &mut support::random(7));
    let (boxes, no_regions) = (&Regions::boxes(size), &Regions::none(size));
    for &key in Rule::KEYS {
        let mut found = None;
        for _ in 0..30 {
            let rule = random_rule(key, size, random);
            let others = among_others(&rule, size, random);
            let alone = std::slice::from_ref(&rule);
            let constraints = |regions, rules| rule.constraints(Context { regions, rules });
            if constraints(boxes, alone) != constraints(boxes, &others) {
                found = Some(Dependence::Marks);
            } else if constraints(boxes, alone) != constraints(no_regions, alone) {
                found = Some(Dependence::Regions);
            }
        }
        assert_eq!(random_rule(key, size, random).dependence(), found, "{key}");
    }
}

/// Hardly any full board meets a switch, so each is also tried on every two digits.
#[test]
fn a_switch_forbids_the_same_pairs_as_its_constraints() {
    let (size, random) = (Size::new(6).unwrap(), &mut support::random(29));
    let (regions, open) = (&Regions::boxes(size), every_digit(size));
    let all = |cell| {
        size.digits()
            .iter()
            .map(move |digit| Candidate::new(cell, digit))
    };
    for switch in Rule::SWITCHES {
        let rules = &among_others(switch, size, random);
        let context = Context { regions, rules };
        let constraints = switch.constraints(context);
        for one in size.cells().iter().flat_map(all) {
            let mut domains = open;
            domains[one.cell] = DigitSet::only(one.digit);
            for constraint in constraints
                .iter()
                .filter(|it| it.cells().contains(one.cell))
            {
                constraint.prune(&mut domains).unwrap();
            }
            for other in size.cells().without(one.cell).iter().flat_map(all) {
                let breach = switch.breach(&Filling::from_iter([one, other]), other.cell, context);
                assert_eq!(breach.is_none(), domains[other.cell].contains(other.digit));
            }
        }
    }
}
