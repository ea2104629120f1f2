//! What the words around a grid say of it: keys, tags, headings and the paths of links.

use arrayvec::ArrayString;

/// What is known of a grid from where it stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scope {
    pub label: Option<Label>,
    pub sign: Option<Sign>,
}

impl Scope {
    /// The scope under some more words. If they mean nothing, the outer label holds.
    pub fn under(self, words: &str, kind: Kind) -> Self {
        Self {
            label: Label::of(words, kind).or(self.label),
            ..self
        }
    }

    pub fn means(&self, meaning: Meaning) -> bool {
        self.label.is_some_and(|label| label.meaning == meaning)
    }

    /// Whether a key or a section says so, and not just some words that stand near.
    pub fn insists_on(&self, meaning: Meaning) -> bool {
        self.means(meaning) && !self.is(Kind::Heading)
    }

    /// Whether a key says that what is under it is other data, or at most a solution.
    pub fn is_aside(&self) -> bool {
        self.insists_on(Meaning::Noise) || (self.is(Kind::Key) && self.means(Meaning::Solution))
    }

    pub fn is(&self, kind: Kind) -> bool {
        self.label.is_some_and(|label| label.kind == kind)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub meaning: Meaning,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Clues,
    Solution,
    Progress,
    Notes,
    /// On a mask: its ones are the empty cells.
    Blanks,
    /// A mask that does not say which way round it is.
    Mask,
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Prose, a variable's name or an HTML class.
    Heading,
    /// A key, an XML tag or a column's name.
    Key,
    /// `[State]` in an `.sdk` file.
    Section,
}

impl Label {
    pub fn of(text: &str, kind: Kind) -> Option<Self> {
        // Further into a sentence, a word no longer says what follows.
        let most = if kind == Kind::Heading { 2 } else { 4 };
        let meanings = words(text).take(most).filter_map(|word| meaning(&word));
        // In `puzzle_id` and "Puzzle solution", the other word decides.
        let vagueness = |&meaning: &Meaning| (meaning == Meaning::Mask, meaning == Meaning::Clues);
        let meaning = meanings.min_by_key(vagueness)?;
        Some(Self { meaning, kind })
    }
}

/// The one table of label words.
fn meaning(word: &str) -> Option<Meaning> {
    Some(match word.strip_suffix('s').unwrap_or(word) {
        "puzzle" | "quiz" | "quizze" | "clue" | "given" | "fixed" | "initial" | "question"
        | "problem" | "visible" | "sudoku" => Meaning::Clues,
        "solution" | "answer" | "solved" => Meaning::Solution,
        "state" | "current" | "progres" | "entrie" | "user" | "player" => Meaning::Progress,
        "pencilmark" | "pencil" | "candidate" | "note" => Meaning::Notes,
        "editmask" | "editable" | "hidden" | "blank" | "empty" => Meaning::Blanks,
        "mask" => Meaning::Mask,
        "id" | "hash" | "sha" | "seed" | "colour" | "color" | "undo" | "redo" | "move"
        | "history" => Meaning::Noise,
        _ => return None,
    })
}

/// What a key says of a short value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Member {
    Title,
    /// The kind of puzzle.
    Type,
    Rules,
    // The rest describe one cell.
    Row,
    Column,
    Value,
    IsGiven,
    IsEditable,
    Region,
}

impl Member {
    pub fn of(key: &str) -> Option<Self> {
        let mut words = words(key).filter(|word| word != "is");
        let (Some(word), None) = (words.next(), words.next()) else {
            return None;
        };
        Some(match word.as_str() {
            _ if key.contains(|symbol: char| symbol.is_ascii_digit()) => return None,
            "title" | "name" => Self::Title,
            "type" | "variant" | "mode" | "kind" | "negative" => Self::Type,
            "rules" | "ruleset" => Self::Rules,
            "row" | "r" | "y" => Self::Row,
            "column" | "col" | "c" | "x" => Self::Column,
            "value" | "val" | "v" | "digit" | "number" | "num" => Self::Value,
            "given" | "fixed" | "clue" | "locked" | "readonly" | "initial" | "prefilled" => {
                Self::IsGiven
            }
            "editable" => Self::IsEditable,
            "region" => Self::Region,
            _ => return None,
        })
    }

    pub fn is_words(self) -> bool {
        matches!(self, Self::Title | Self::Type | Self::Rules)
    }
}

/// Evidence that a puzzle is a variant.
#[derive(Clone, Copy, Debug)]
pub struct Sign {
    /// With its article: "a jigsaw".
    pub name: &'static str,
    /// A mere mention counts only against clues that make no classic puzzle.
    pub is_sure: bool,
}

impl Sign {
    /// For a rule that has no known name.
    pub const UNNAMED: Self = Self {
        name: "a variant",
        is_sure: true,
    };

    /// The better of two pieces of evidence: the sure one, or else the one with a name, or the first.
    pub fn stronger(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        let weakness = |sign: &Self| (!sign.is_sure, sign.name == Self::UNNAMED.name);
        one.into_iter().chain(other).min_by_key(weakness)
    }

    /// For what a type is said to be: a variant's name, or the address of one of ipuz's kinds.
    pub fn of_type(text: &str) -> Option<Self> {
        let Some((_, path)) = text.split_once("ipuz.org/") else {
            return Self::named(text);
        };
        let kind = path
            .split('#')
            .next()?
            .rsplit('/')
            .find(|part| !part.is_empty())?;
        (kind != "sudoku").then(|| Self::named(kind).unwrap_or(Self::UNNAMED))
    }

    /// For a key, a type or a part of a path that is just a variant's name.
    pub fn named(text: &str) -> Option<Self> {
        let mut joined = Word::new();
        let mut says_sudoku = false;
        for word in words(text).filter(|word| !matches!(&**word, "is" | "has")) {
            let rest = word.trim_start_matches("sudoku").trim_end_matches("sudoku");
            says_sudoku |= rest.len() < word.len();
            joined.try_push_str(rest).ok()?;
        }
        let name = match joined.strip_suffix('s').unwrap_or(&joined) {
            "jigsaw" | "irregular" | "squiggly" | "nonomino" => "a jigsaw",
            "killer" | "cage" | "killercage" => "a killer",
            "littlekiller" | "littlekillersum" => "a little killer",
            "x" if says_sudoku => "a diagonal",
            "diagonal" | "diag" => "a diagonal",
            "thermo" | "thermometer" => "a thermo",
            "arrow" => "an arrow",
            "sandwich" | "sandwichsum" => "a sandwich",
            "kropki" | "difference" | "ratio" => "a Kropki",
            "xv" => "an XV",
            "windoku" | "hyper" | "extraregion" | "zone" => "a hyper",
            "antiknight" => "an anti-knight",
            "antiking" => "an anti-king",
            "nonconsecutive" => "a non-consecutive",
            "consecutive" => "a consecutive",
            "odd" | "even" | "oddeven" | "evenodd" => "an odd-even",
            "disjointgroup" => "a disjoint-groups",
            "greaterthan" | "inequality" | "inequalitie" => "a greater-than",
            "palindrome" => "a palindrome",
            "renban" => "a renban",
            "whisper" | "germanwhisper" => "a whispers",
            "quadruple" => "a quadruple",
            "latinsquare" => "a Latin-square",
            "samurai" => "a samurai",
            _ => return None,
        };
        let is_sure = true;
        Some(Self { name, is_sure })
    }

    /// For prose that starts with a variant's name as its label, or has one beside "Sudoku".
    pub fn mentioned(text: &str) -> Option<Self> {
        let is_label = |c: char| c.is_alphabetic() || matches!(c, ' ' | '-' | '_');
        let label = text.split(|c| !is_label(c)).next().unwrap_or_default();
        let beside_sudoku = || {
            let pairs = words(text).zip(words(text).skip(1));
            let mut pairs = pairs.filter(|(one, other)| one == "sudoku" || other == "sudoku");
            pairs.find_map(|(one, other)| Self::named(&format!("{one} {other}")))
        };
        // In `sudoku(x)` and "Sudoku 9 x 9", a small x names nothing.
        let is_stray_x = |sign: &Self| {
            sign.name == "a diagonal"
                && !text.contains('X')
                && !text.to_lowercase().contains("diag")
        };
        let sign = Self::named(label).or_else(beside_sudoku);
        sign.filter(|sign| !is_stray_x(sign)).map(Self::unsure)
    }

    pub fn unsure(self) -> Self {
        Self {
            is_sure: false,
            ..self
        }
    }
}

/// No word in the tables is longer.
type Word = ArrayString<24>;

/// The words of `initialBoard`, `puzzle_id` or a sentence, in lower case.
pub fn words(text: &str) -> impl Iterator<Item = Word> {
    let mut letters = text.bytes().peekable();
    std::iter::from_fn(move || {
        let mut last = letters.find(u8::is_ascii_alphabetic)?;
        let mut word = Word::new();
        loop {
            // What does not fit is left off, and the word then matches nothing.
            let _ = word.try_push(last.to_ascii_lowercase().into());
            let goes_on = |next: &u8| {
                next.is_ascii_lowercase()
                    || (next.is_ascii_uppercase() && last.is_ascii_uppercase())
            };
            match letters.next_if(goes_on) {
                Some(next) => last = next,
                None => return Some(word),
            }
        }
    })
}
