//! Drawing rules, the same way by mouse and by keyboard.
//!
//! A *stroke* is some places, picked one after another. When it ends, it makes a rule or changes the one that it
//! began on. That rule is then *in hand*, and takes the numbers that are typed.

use super::marking::Marking;
use super::{Misdrawn, Place};
use crate::board::Size;
use crate::rules::{Placing, Point, Rule, Stencil, Writing};
use crate::variant::Variant;

/// What is being drawn. The methods that change the rules return the variant as it is afterwards.
///
/// ```
/// use ninefold::design::{Drawing, Place};
/// use ninefold::rules::Stencil;
/// use ninefold::Variant;
///
/// let (cage, mut variant) = (Stencil::of("killercage").unwrap(), Variant::default());
/// let mut drawing = Drawing::default();
/// for column in [1, 2] {
///     drawing.add(cage, Place { row: 1, column }, variant.size())?;
/// }
/// variant = drawing.finish(cage, &variant)?;
/// variant = drawing.write(Some(4), &variant)?;
/// assert_eq!(variant.rules()[0].name(variant.size()), "the 4 cage");
/// # Ok::<(), ninefold::design::Misdrawn>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    stroke: Vec<Place>,
    in_hand: Option<InHand>,
}

#[derive(Clone, Debug)]
struct InHand {
    marking: Marking,
    came: Came,
}

/// What was last done to the rule in hand.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Came {
    Drawn,
    /// It was there before, and a stroke on it now changes its shape.
    Picked,
    Written,
}

impl Drawing {
    /// The places of the stroke under way.
    pub fn stroke(&self) -> &[Place] {
        &self.stroke
    }

    /// The places of the rule in hand.
    pub fn places_in_hand(&self) -> Vec<Place> {
        self.in_hand
            .as_ref()
            .map(|it| it.marking.places())
            .unwrap_or_default()
    }

    /// The rule in hand, unless it still lacks a number or a copy.
    pub fn rule_in_hand(&self, size: Size) -> Option<Rule> {
        self.in_hand.as_ref()?.marking.rule(size)
    }

    /// Whether the rule in hand was there before, and has not been changed.
    pub fn is_picked(&self) -> bool {
        self.in_hand
            .as_ref()
            .is_some_and(|it| it.came == Came::Picked)
    }

    /// The rule that the stroke would make by itself.
    pub fn preview(&self, stencil: Stencil, size: Size) -> Option<Rule> {
        let stroke = Some(&self.stroke).filter(|it| it.len() > 1)?;
        Marking::drawn(stencil, stroke, size).ok()?.rule(size)
    }

    /// Forgets the stroke under way.
    pub fn drop_stroke(&mut self) {
        self.stroke.clear();
    }

    /// Notes that the cursor has gone to a place. That lets go of the rule in hand, unless its copy is still to be
    /// placed, or it was picked and is still under the cursor.
    pub fn move_to(&mut self, place: Place) {
        let stays = |it: &InHand| {
            let is_here = it.marking.places().contains(&place) || !self.stroke.is_empty();
            it.marking.awaits_copy() || it.came == Came::Picked && is_here
        };
        self.in_hand = self.in_hand.take().filter(stays);
    }

    /// Adds a place to the stroke. A line that goes back on itself gets shorter.
    ///
    /// # Errors
    /// If the stroke cannot go there.
    pub fn add(&mut self, stencil: Stencil, place: Place, size: Size) -> Result<(), Misdrawn> {
        let is_cell = place.cell(size).is_some();
        let stroke = &mut self.stroke;
        match (stencil.placing, &stroke[..]) {
            (_, [.., last]) if *last == place => return Ok(()),
            (Placing::Diagonal, [_, ..]) => stroke.truncate(1),
            (Placing::Margin | Placing::Diagonal, _) if is_cell => {
                return Err(Misdrawn::NotOutside);
            }
            (Placing::Margin | Placing::Diagonal, _) => stroke.clear(),
            _ if !is_cell => return Ok(()),
            (Placing::Line | Placing::Arrow, [.., before, _]) if *before == place => {
                stroke.pop();
                return Ok(());
            }
            (Placing::Line | Placing::Arrow, [.., last]) if !last.touches(place) => {
                return Err(Misdrawn::Gap);
            }
            (Placing::Line | Placing::Arrow, _) => {}
            (Placing::Edge, [_, ..]) => stroke.truncate(1),
            _ if stroke.contains(&place) => return Ok(()),
            _ => {}
        }
        stroke.push(place);
        Ok(())
    }

    /// Ends the stroke.
    ///
    /// # Errors
    /// If it makes no rule of this kind. The stroke is gone all the same.
    pub fn finish(&mut self, stencil: Stencil, variant: &Variant) -> Result<Variant, Misdrawn> {
        let (stroke, size) = (std::mem::take(&mut self.stroke), variant.size());
        let Some(&start) = stroke.first() else {
            return Ok(variant.clone());
        };
        if let Some(shape) = self
            .in_hand
            .as_ref()
            .map(|it| &it.marking)
            .filter(|it| it.awaits_copy())
        {
            let clone = shape.copied_to(start, size)?;
            return self.replace(&[], clone, Came::Drawn, variant);
        }
        let picked = self
            .in_hand
            .take()
            .filter(|it| it.came == Came::Picked)
            .map(|it| it.marking);
        let picked = picked.filter(|it| it.places().contains(&start));
        let under = markings_at(start, variant).find(|it| it.stencil == stencil);

        let (old, new) = match (stencil.placing, picked, under) {
            (Placing::Cell, ..) if stencil.writing == Writing::Nothing => {
                return toggled(stencil, &stroke, variant);
            }
            (Placing::Edge, ..) => {
                return self.mark_edge(Marking::drawn(stencil, &stroke, size)?, variant);
            }
            (Placing::Area, Some(area), _) if stroke.len() == 1 => {
                let mut rest = area.places();
                rest.retain(|&it| it != start);
                let smaller = area.covering(&rest);
                (Some(area), smaller)
            }
            (Placing::Line | Placing::Arrow, Some(line), _)
                if let Some(new) = line.redrawn(&stroke) =>
            {
                (Some(line), new)
            }
            (
                Placing::Area | Placing::Line | Placing::Arrow | Placing::Copy | Placing::Diagonal,
                _,
                Some(under),
            ) if stroke.len() == 1 => {
                return Ok(self.pick(under, variant));
            }
            (Placing::Area, picked, Some(under)) => {
                let area = picked.unwrap_or(under);
                let larger = area.covering(&[area.places(), stroke].concat());
                (Some(area), larger)
            }
            _ => {
                let new = Marking::drawn(stencil, &stroke, size)?;
                let is_same = |it: &Marking| it.stencil == stencil && it.coincides_with(&new);
                let is_line = matches!(stencil.placing, Placing::Line | Placing::Arrow);
                match markings_at(new.places()[0], variant).find(is_same) {
                    // A line may be drawn again the other way.
                    same if is_line => (same, new),
                    Some(same) => return Ok(self.pick(same, variant)),
                    None => (None, new),
                }
            }
        };
        self.replace(old.as_slice(), new, Came::Drawn, variant)
    }

    /// Takes in hand the rule of this kind at a place or, if there is none, begins one there.
    ///
    /// # Errors
    /// If none can begin with that one place.
    pub fn take_up(
        &mut self,
        stencil: Stencil,
        place: Place,
        variant: &Variant,
    ) -> Result<Variant, Misdrawn> {
        if stencil.placing != Placing::Corner
            && let Some(under) = markings_at(place, variant).find(|it| it.stencil == stencil)
        {
            return Ok(self.pick(under, variant));
        }
        self.in_hand = None;
        self.add(stencil, place, variant.size())?;
        self.finish(stencil, variant)
    }

    /// Types a number on the rule in hand or, with none, takes the last one back.
    ///
    /// # Errors
    /// If the rule cannot take it.
    pub fn write(&mut self, number: Option<u8>, variant: &Variant) -> Result<Variant, Misdrawn> {
        let Some(InHand { marking, came }) = self.in_hand.clone() else {
            return Ok(variant.clone());
        };
        let written = marking.written(number, came == Came::Written, variant.size())?;
        self.replace(&[marking], written, Came::Written, variant)
    }

    /// Removes the rule in hand, if it has the place under a point, or else the nearest there. One of this kind
    /// comes before others.
    pub fn erase(&mut self, stencil: Option<Stencil>, point: Point, variant: &Variant) -> Variant {
        let in_hand = std::mem::take(self).in_hand.map(|it| it.marking);
        let there = Place::at(point, variant.size())
            .into_iter()
            .flat_map(|it| markings_at(it, variant));
        let in_hand = in_hand.and_then(|it| it.rule(variant.size()));
        let rank = |it: &Marking| {
            (
                Some(it.stencil) != stencil,
                it.rule(variant.size()) != in_hand,
            )
        };
        let nearest = there.min_by(|a, b| {
            rank(a)
                .cmp(&rank(b))
                .then(a.distance_to(point).total_cmp(&b.distance_to(point)))
        });
        changed(nearest.as_slice(), &[], variant).unwrap_or_else(|_| variant.clone())
    }

    /// An edge has one mark. Drawing the same again changes it, or removes it.
    fn mark_edge(&mut self, new: Marking, variant: &Variant) -> Result<Variant, Misdrawn> {
        let there: Vec<_> = markings_at(new.places()[0], variant)
            .filter(|it| it.coincides_with(&new))
            .collect();
        match there
            .iter()
            .find(|it| it.stencil == new.stencil)
            .map_or(Some(new), Marking::next_form)
        {
            Some(next) => self.replace(&there, next, Came::Drawn, variant),
            None => changed(&there, &[], variant),
        }
    }

    fn pick(&mut self, marking: Marking, variant: &Variant) -> Variant {
        self.in_hand = Some(InHand {
            marking,
            came: Came::Picked,
        });
        variant.clone()
    }

    fn replace(
        &mut self,
        old: &[Marking],
        marking: Marking,
        came: Came,
        variant: &Variant,
    ) -> Result<Variant, Misdrawn> {
        let variant = changed(old, std::slice::from_ref(&marking), variant)?;
        self.in_hand = Some(InHand { marking, came }).filter(|it| !it.marking.places().is_empty());
        Ok(variant)
    }
}

/// The topmost first.
fn markings_at(place: Place, variant: &Variant) -> impl Iterator<Item = Marking> {
    let markings = variant.rules().iter().rev().filter_map(Marking::of);
    markings.filter(move |it| it.places().contains(&place))
}

/// Marks each cell of a stroke or, if they all have the mark, takes it away.
fn toggled(stencil: Stencil, stroke: &[Place], variant: &Variant) -> Result<Variant, Misdrawn> {
    let size = variant.size();
    let marks = stroke
        .chunks(1)
        .map(|place| Marking::drawn(stencil, place, size));
    let marks = marks.collect::<Result<Vec<_>, _>>()?;
    let is_there = |it: &Marking| {
        it.rule(size)
            .is_some_and(|rule| variant.rules().contains(&rule))
    };
    match marks.iter().all(is_there) {
        true => changed(&marks, &[], variant),
        false => changed(&[], &marks, variant),
    }
}

fn changed(old: &[Marking], new: &[Marking], variant: &Variant) -> Result<Variant, Misdrawn> {
    let rules_of = |markings: &[Marking]| {
        Vec::from_iter(markings.iter().filter_map(|it| it.rule(variant.size())))
    };
    let (old, mut rules) = (rules_of(old), rules_of(new));
    rules.extend(
        variant
            .rules()
            .iter()
            .filter(|it| !old.contains(it))
            .cloned(),
    );
    Ok(variant.with_rules(rules)?)
}
