//! Strokes and numbers, and the rules that they make.

use ninefold::Variant;
use ninefold::design::{Drawing, Misdrawn, Place};
use ninefold::rules::{Placing, Rule, Stencil, Writing};
use serde_json::{Value, json};

#[derive(Default)]
struct Paper {
    drawing: Drawing,
    variant: Variant,
}

/// 12 is row 1, column 2.
fn place(number: i8) -> Place {
    Place {
        row: number / 10,
        column: number % 10,
    }
}

impl Paper {
    fn try_stroke(&mut self, key: &str, places: &[i8]) -> Result<&mut Self, Misdrawn> {
        let stencil = Stencil::of(key).unwrap();
        self.drawing.drop_stroke();
        for &number in places {
            self.drawing
                .add(stencil, place(number), self.variant.size())?;
        }
        self.variant = self.drawing.finish(stencil, &self.variant)?;
        Ok(self)
    }

    fn stroke(&mut self, key: &str, places: &[i8]) -> &mut Self {
        self.try_stroke(key, places).unwrap()
    }

    fn typing(&mut self, numbers: &[u8]) -> &mut Self {
        for &number in numbers {
            self.variant = self.drawing.write(Some(number), &self.variant).unwrap();
        }
        self
    }

    fn fields(&self) -> Value {
        self.variant.rules().iter().map(Rule::fields).collect()
    }
}

#[test]
fn every_kind_of_rule_can_be_drawn_and_removed() {
    for stencil in Rule::STENCILS {
        let stroke: &[i8] = match stencil.placing {
            Placing::Cell | Placing::Corner => &[22],
            Placing::Edge => &[22, 23],
            Placing::Area | Placing::Line | Placing::Arrow | Placing::Copy => &[22, 23, 24, 34],
            Placing::Margin => &[2],
            Placing::Diagonal => &[2, 13],
        };
        let mut paper = Paper::default();
        paper.stroke(stencil.key, stroke);
        if stencil.placing == Placing::Copy {
            paper.stroke(stencil.key, &[55]);
        }
        if !matches!(stencil.writing, Writing::Nothing | Writing::Letter) {
            paper.typing(&[2]);
        }
        assert_eq!(
            Vec::from_iter(paper.variant.rules().iter().map(Rule::key)),
            [stencil.key]
        );
        let erased = paper
            .drawing
            .erase(None, place(stroke[0]).centre(), &paper.variant);
        assert_eq!(erased, Variant::default(), "{}", stencil.label);
    }
    assert_eq!(
        Rule::STENCILS.len() + Rule::SWITCHES.len(),
        Rule::KEYS.len()
    );
}

#[test]
fn a_cage_grows_shrinks_and_takes_another_sum() {
    let mut paper = Paper::default();
    paper
        .stroke("killercage", &[11, 12, 11, 21])
        .typing(&[1, 0]);
    assert_eq!(
        paper.fields(),
        json!([{"cells": ["R1C1", "R1C2", "R2C1"], "value": "10"}])
    );
    paper
        .stroke("killercage", &[12, 13])
        .stroke("killercage", &[21])
        .stroke("killercage", &[21])
        .typing(&[7]);
    assert_eq!(
        paper.fields(),
        json!([{"cells": ["R1C1", "R1C2", "R1C3"], "value": "7"}])
    );
}

#[test]
fn a_line_backs_up_and_is_redrawn_only_once_it_is_picked() {
    let mut paper = Paper::default();
    paper.stroke("thermometer", &[11, 12, 13, 12, 23]);
    assert_eq!(
        paper.fields(),
        json!([{"lines": [["R1C1", "R1C2", "R2C3"]]}])
    );
    paper
        .stroke("thermometer", &[23])
        .stroke("thermometer", &[12, 13, 14]);
    assert_eq!(
        paper.fields(),
        json!([{"lines": [["R1C1", "R1C2", "R1C3", "R1C4"]]}])
    );
    assert_eq!(
        paper.stroke("thermometer", &[14, 15]).variant.rules().len(),
        2
    );
    assert_eq!(
        paper.try_stroke("thermometer", &[51, 53]).err(),
        Some(Misdrawn::Gap)
    );
}

#[test]
fn an_edge_has_one_mark_which_the_same_stroke_changes() {
    let mut paper = Paper::default();
    let mut marks = |key| {
        let rules = paper.stroke(key, &[12, 11]).variant.rules();
        Vec::from_iter(rules.iter().map(|it| it.name(Variant::classic().size())))
    };
    let seen = ["ratio", "difference", "xv", "xv", "xv"].map(|key| marks(key).join(", "));
    assert_eq!(
        seen,
        ["the black dot", "the white dot", "the X", "the V", ""]
    );
}

#[test]
fn an_arrow_s_bulb_widens_and_narrows_along_its_line() {
    let mut paper = Paper::default();
    paper.stroke("arrow", &[13, 12, 11, 21]).typing(&[2]);
    assert_eq!(
        paper.fields(),
        json!([{"cells": ["R1C2", "R1C3"], "lines": [["R1C2", "R1C1", "R2C1"]]}])
    );
    assert_eq!(
        paper.typing(&[1]).fields(),
        Paper::default().stroke("arrow", &[13, 12, 11, 21]).fields()
    );
    assert_eq!(
        paper.drawing.write(Some(4), &paper.variant),
        Err(Misdrawn::Bulb)
    );
}

#[test]
fn a_clue_beside_the_grid_is_a_rule_only_once_it_has_its_number() {
    let mut paper = Paper::default();
    assert_eq!(
        paper.stroke("littlekillersum", &[30, 20]).fields(),
        json!([])
    );
    assert_eq!(
        paper.typing(&[9]).fields(),
        json!([{"cell": "R3C0", "direction": "UR", "value": "9"}])
    );
    assert_eq!(
        paper.drawing.write(None, &paper.variant),
        Ok(Variant::default())
    );
    assert_eq!(
        paper.try_stroke("sandwichsum", &[11]).err(),
        Some(Misdrawn::NotOutside)
    );
}
