//! Random rules for every test. They are made from the table of rules, so a new one is covered once it is there.

use std::iter::repeat_n;

use ninefold::Board;
use ninefold::board::{Cell, Size};
use ninefold::rules::{Placing, Rule, Stencil, Writing};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

/// How many places are tried for a rule that a solution meets.
const PLACINGS: usize = 100;

/// A rule with this key that fits the size.
pub fn random_rule(key: &str, size: Size, random: &mut ChaCha8Rng) -> Rule {
    find(key, size, random, &|_| true).expect(key)
}

/// A rule with this key that a solved board meets, if one is soon found.
pub fn rule_met_by(solution: &Board, key: &str, random: &mut ChaCha8Rng) -> Option<Rule> {
    let (size, context) = (solution.size(), solution.variant().context());
    find(key, size, random, &|rule| {
        // Its own cells show most breaches soonest.
        let mut cells = rule.cells(size).iter().chain(size.cells());
        cells.all(|at| rule.breach(solution.filling(), at, context).is_none())
    })
}

/// Tries random places, and in each all that may be written there.
fn find(
    key: &str,
    size: Size,
    random: &mut ChaCha8Rng,
    is_wanted: &dyn Fn(&Rule) -> bool,
) -> Option<Rule> {
    let Some(stencil) = Stencil::of(key) else {
        return Rule::switch(key).filter(is_wanted);
    };
    // Some rules also hold with no number, as a plain dot does.
    let unnumbered = match stencil.writing {
        Writing::Number if random.random_ratio(1, 3) => PLACINGS,
        _ => 0,
    };
    let tries = repeat_n(Writing::Nothing, unnumbered).chain(repeat_n(stencil.writing, PLACINGS));
    for writing in tries {
        let mut fields = places(stencil.placing, size, random);
        for value in writings(writing, size, random) {
            for name in ["value", "values", "digits"] {
                fields[name] = value.clone();
            }
            let rule = Rule::from_fields(key, &fields)?.expect(key);
            if rule.fits(size).is_ok() && is_wanted(&rule) {
                return Some(rule);
            }
        }
    }
    None
}

/// A link can hold shapes that Design does not draw, so these are looser than its own.
fn places(placing: Placing, size: Size, random: &mut ChaCha8Rng) -> Value {
    let [row, column] = [0, 1].map(|_| random.random_range(0..=size.get() + 1));
    let anywhere = format!("R{row}C{column}");
    let direction = ["UL", "UR", "DL", "DR"].choose(random);
    let is_rare = random.random_ratio(1, 4);
    let mut walk = |fewest, most| path(random.random_range(fewest..=most), size, random);
    let mut lines = vec![walk(2, 6)];
    lines.extend(is_rare.then(|| walk(1, 2)));
    match placing {
        Placing::Cell => json!({"cell": lines[0][0]}),
        Placing::Edge => json!({"cells": lines[0][..2]}),
        Placing::Corner | Placing::Area => json!({"cells": walk(1, 5)}),
        Placing::Line => json!({"lines": lines}),
        Placing::Arrow if is_rare => json!({"cells": walk(1, 3), "lines": lines}),
        Placing::Arrow => json!({"cells": lines[0][..1], "lines": lines}),
        Placing::Copy => json!({"cells": walk(1, 3), "cloneCells": walk(1, 3)}),
        Placing::Margin | Placing::Diagonal => json!({"cell": anywhere, "direction": direction}),
    }
}

/// In random order.
fn writings(writing: Writing, size: Size, random: &mut ChaCha8Rng) -> Vec<Value> {
    let side = size.get();
    let mut values: Vec<Value> = match writing {
        Writing::Nothing | Writing::Width => vec![Value::Null],
        Writing::Number => (0..=side * *[1, 3].choose(random).unwrap())
            .map(Value::from)
            .collect(),
        Writing::Letter => vec![json!("X"), json!("V")],
        Writing::Digits => vec![json!([0, 1].map(|_| random.random_range(1..=side)))],
    };
    values.shuffle(random);
    values
}

/// A walk by king's moves, which may cross itself.
fn path(length: usize, size: Size, random: &mut ChaCha8Rng) -> Vec<Cell> {
    let mut path = vec![size.cells().iter().choose(random).unwrap()];
    while path.len() < length {
        let last = path[path.len() - 1];
        let mut near = |at: usize| (at + random.random_range(0..=2)).wrapping_sub(1);
        let next = size.cell(near(last.row()), near(last.column()));
        path.extend(next.filter(|&next| next != last));
    }
    path
}
