//! The outlines of the digits in Debian's open fonts.

use std::path::Path;

use ab_glyph::{Font, FontVec, OutlineCurve};
use kurbo::{CubicBez, Line, ParamCurve, PathSeg, Point, QuadBez, Rect};
use rand::seq::IndexedRandom;

use crate::{Outcome, Random};

/// The folders of printed faces. One that is named twice is drawn from twice as often.
const PRINTED: &[&str] = &[
    "opentype/b612",
    "opentype/cabin",
    "opentype/cantarell",
    "opentype/comic-neue",
    "opentype/inter",
    "opentype/league-spartan",
    "opentype/linux-libertine",
    "opentype/roboto/slab",
    "opentype/urw-base35",
    "opentype/urw-base35",
    "opentype/urw-base35",
    "truetype/andika",
    "truetype/clear-sans",
    "truetype/comfortaa",
    "truetype/crosextra",
    "truetype/dejavu",
    "truetype/firacode",
    "truetype/freefont",
    "truetype/karla",
    "truetype/lato",
    "truetype/liberation2",
    "truetype/liberation2",
    "truetype/manrope",
    "truetype/open-sans",
    "truetype/paratype",
    "truetype/play",
    "truetype/quicksand",
    "truetype/roboto/unhinted/RobotoTTF",
    "truetype/vollkorn",
];

/// The folders of faces that imitate a hand.
const HANDWRITTEN: &[&str] = &[
    "opentype/bwht",
    "truetype/breip",
    "truetype/fifthhorseman",
    "truetype/humor-sans",
    "truetype/klee",
    "truetype/kristi",
    "truetype/rufscript",
    "truetype/sjfonts",
    "truetype/yusei-magic",
];

/// Parts of the names of files whose digits are ornaments, or too thin to print.
const UNFIT: &[&str] = &[
    "D050000L", "Hairline", "Initials", "_I.otf", "_K.otf", "Keyboard",
];

/// How many straight pieces stand for one curve.
const PIECES: usize = 4;

/// A closed outline, one unit high and centred on the origin, with y downwards.
pub type Outline = Vec<Line>;

/// The outlines of 1 to 9.
pub struct Face(Vec<Outline>);

impl Face {
    fn load(path: &Path) -> Option<Self> {
        let font = FontVec::try_from_vec(std::fs::read(path).ok()?).ok()?;
        let outlines = ('1'..='9').map(|symbol| outline(&font, symbol));
        outlines.collect::<Option<_>>().map(Self)
    }

    pub fn digit(&self, digit: usize) -> &Outline {
        &self.0[digit - 1]
    }
}

/// Faces by family, so that one with many weights does not crowd out the others.
pub struct Fonts {
    printed: Vec<Vec<Face>>,
    handwritten: Vec<Vec<Face>>,
}

impl Fonts {
    pub fn load(root: &Path) -> Outcome<Self> {
        let families = |folders: &[&str]| -> Outcome<Vec<_>> {
            let folders = folders.iter();
            folders.map(|folder| family(&root.join(folder))).collect()
        };
        Ok(Self {
            printed: families(PRINTED)?,
            handwritten: families(HANDWRITTEN)?,
        })
    }

    pub fn printed(&self, random: &mut Random) -> &Face {
        any_face(&self.printed, random)
    }

    pub fn handwritten(&self, random: &mut Random) -> &Face {
        any_face(&self.handwritten, random)
    }
}

fn any_face<'a>(families: &'a [Vec<Face>], random: &mut Random) -> &'a Face {
    let family = families.choose(random).expect("the lists are not empty");
    family.choose(random).expect("an empty family is refused")
}

fn family(folder: &Path) -> Outcome<Vec<Face>> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| {
        !UNFIT
            .iter()
            .any(|part| path.to_string_lossy().contains(part))
    });
    paths.sort();
    let faces: Vec<_> = paths.iter().filter_map(|path| Face::load(path)).collect();
    if faces.is_empty() {
        let folder = folder.display();
        return Err(format!("no fonts in {folder}; docs/pictures.md lists the packages").into());
    }
    Ok(faces)
}

fn outline(font: &FontVec, symbol: char) -> Option<Outline> {
    let glyph = Some(font.glyph_id(symbol)).filter(|glyph| glyph.0 != 0)?;
    let point = |at: ab_glyph::Point| Point::new(at.x.into(), (-at.y).into());
    let mut lines = Vec::new();
    for curve in font.outline(glyph)?.curves {
        let segment: PathSeg = match curve {
            OutlineCurve::Line(a, b) => {
                lines.push(Line::new(point(a), point(b)));
                continue;
            }
            OutlineCurve::Quad(a, b, c) => QuadBez::new(point(a), point(b), point(c)).into(),
            OutlineCurve::Cubic(a, b, c, d) => {
                CubicBez::new(point(a), point(b), point(c), point(d)).into()
            }
        };
        lines.extend(flattened(segment));
    }
    Some(centred(&lines))
}

pub fn flattened(segment: PathSeg) -> impl Iterator<Item = Line> {
    let at = move |piece: usize| segment.eval(piece as f64 / PIECES as f64);
    (0..PIECES).map(move |piece| Line::new(at(piece), at(piece + 1)))
}

/// The lines, scaled to one unit high and centred on the origin.
pub fn centred(lines: &[Line]) -> Vec<Line> {
    let bounds = bounds(lines);
    let place =
        kurbo::Affine::scale(1.0 / bounds.height()).pre_translate(-bounds.center().to_vec2());
    lines.iter().map(|&line| place * line).collect()
}

pub fn bounds(lines: &[Line]) -> Rect {
    let boxes = lines.iter().map(|line| Rect::from_points(line.p0, line.p1));
    boxes.reduce(|all, one| all.union(one)).unwrap_or_default()
}
