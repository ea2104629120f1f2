//! One test for every rule: its constraints mean what it means.
//!
//! A rule is made by giving its key every field that any rule has, at random, so a new rule is
//! covered as soon as it is in the table.

use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{Context, Rule};
use crate::board::{Candidate, Candidates, Cell, Digit, DigitSet, Filling, Regions, Size, Turn};
use crate::constraint::Constraint;

/// The sizes, and how often each rule is tried at each. A small board meets a rule most often.
const TRIALS: [(usize, usize); 4] = [(4, MOST_TRIALS), (6, 40), (9, 8), (12, 4)];
const MOST_TRIALS: usize = 100;
const FIELDS_A_SIZE: usize = 500;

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
        Digit::at(digits[(shift + columns[cell.column()]) % size.get()])
    };
    let placed = |cell| Candidate::new(cell, digit(cell));
    size.cells().iter().map(placed).collect()
}

/// A walk by king's moves, which may cross itself.
fn path(length: usize, size: Size, random: &mut ChaCha8Rng) -> Vec<Cell> {
    let mut path = vec![size.cells().iter().choose(random).unwrap()];
    while path.len() < length {
        let step = [0, 1].map(|_| random.random_range(-1..=1_i32) as isize);
        let next = size.step(path[path.len() - 1], step.into());
        path.extend(next.filter(|_| step != [0, 0]));
    }
    path
}

fn random_fields(size: Size, random: &mut ChaCha8Rng) -> Value {
    let side = size.get();
    let some_cells = |most: usize, random: &mut ChaCha8Rng| {
        let length = random.random_range(1..=most);
        path(length, size, random)
    };
    let place = [0, 1].map(|_| random.random_range(0..=side + 1));
    let number = json!(random.random_range(0..=3 * side).to_string());
    let small = json!(random.random_range(1..=side));
    let values = [
        Value::Null,
        json!("X"),
        json!("V"),
        small.clone(),
        small,
        number,
    ];
    let digits: Vec<usize> = (0..2).map(|_| random.random_range(1..=side)).collect();
    json!({
        "cell": format!("R{}C{}", place[0], place[1]),
        "cells": some_cells(3, random),
        "cloneCells": some_cells(2, random),
        "lines": [some_cells(6, random), some_cells(2, random)],
        "direction": (["UL", "UR", "DL", "DR"].choose(random)),
        "value": values.choose(random),
        "values": digits,
        "digits": digits,
    })
}

/// Random fields for one size. They are slow to make, so all the kinds share them.
struct Pool {
    size: Size,
    fields: Vec<Value>,
}

impl Pool {
    fn new(side: usize, random: &mut ChaCha8Rng) -> Self {
        let size = Size::new(side).unwrap();
        let fields = (0..FIELDS_A_SIZE)
            .map(|_| random_fields(size, random))
            .collect();
        Self { size, fields }
    }

    /// Rules of one kind that fit the size, without end.
    fn rules(&self, key: &str) -> impl Iterator<Item = Rule> {
        let rule = move |fields| Rule::from_fields(key, fields)?.ok();
        let rules = self.fields.iter().filter_map(rule);
        let switch = Rule::SWITCHES.iter().find(|switch| switch.key() == key);
        let rules: Vec<Rule> = match switch {
            Some(switch) => vec![switch.clone()],
            None => rules
                .filter(|rule| rule.fits(self.size).is_ok())
                .take(MOST_TRIALS)
                .collect(),
        };
        assert!(!rules.is_empty(), "{key}");
        rules.into_iter().cycle()
    }
}

/// Each of a board's digits, and others with this chance.
fn domains_around(board: &Filling, chance: f64, size: Size, random: &mut ChaCha8Rng) -> Candidates {
    Candidates::from_fn(size.cells(), |cell| {
        let others = size.digits().filter(|_| random.random_bool(chance));
        others.with(board.get(cell).unwrap())
    })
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
    let mut alone = Candidates::from_fn(size.cells(), |_| size.digits());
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
    let random = &mut ChaCha8Rng::seed_from_u64(29);
    let pools = TRIALS.map(|(side, trials)| (Pool::new(side, random), trials));
    for &key in Rule::KEYS {
        let (mut met, mut unmet) = (0, 0);
        // Dots and letters excuse their neighbours, and a mark its twin. No other rule looks around.
        let is_switch = Rule::SWITCHES.iter().any(|switch| switch.key() == key);
        let others: &[&str] = match key {
            _ if is_switch => &["difference", "ratio", "xv"],
            "minimum" | "maximum" => &[key],
            _ => &[],
        };
        for (pool, trials) in &pools {
            let regions = &Regions::boxes(pool.size);
            let mut others: Vec<_> = others.iter().map(|key| pool.rules(key).skip(1)).collect();
            for rule in pool.rules(key).take(*trials) {
                let others = others.iter_mut().filter_map(Iterator::next);
                let mut rules: Vec<Rule> = others.chain([rule.clone()]).collect();
                rules.sort();
                match check(
                    &rule,
                    Context {
                        regions,
                        rules: &rules,
                    },
                    random,
                ) {
                    true => met += 1,
                    false => unmet += 1,
                }
                let saved = serde_json::to_value(&rule).unwrap();
                assert_eq!(serde_json::from_value::<Rule>(saved).unwrap(), rule);
            }
        }
        assert!(unmet > 0 && (met > 0 || is_switch), "{key}: {met} met");
    }
}

/// Hardly any full board meets a switch, so each is also tried on every two digits.
#[test]
fn a_switch_forbids_the_same_pairs_as_its_constraints() {
    let pool = Pool::new(6, &mut ChaCha8Rng::seed_from_u64(29));
    let size = pool.size;
    let marks = ["difference", "ratio", "xv"].into_iter().zip(0..);
    let mut rules: Vec<Rule> = marks
        .filter_map(|(key, index)| pool.rules(key).nth(index))
        .collect();
    rules.sort();
    let (regions, rules) = (&Regions::boxes(size), &rules);
    let context = Context { regions, rules };
    let all = |cell| Candidate::within(cell, size.digits());
    for switch in Rule::SWITCHES {
        let constraints = switch.constraints(context);
        for one in size.cells().iter().flat_map(all) {
            let mut domains = Candidates::from_fn(size.cells(), |_| size.digits());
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
