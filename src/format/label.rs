//! What the words around a grid say of it: keys, tags, headings and the paths of links.

use arrayvec::ArrayString;

/// What the words around a grid say of it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scope {
    pub label: Option<Label>,
    pub variant: Option<VariantEvidence>,
}

impl Scope {
    /// The scope inside a further key or heading. If its words mean nothing, the outer label holds.
    pub fn under(self, words: &str, origin: Origin) -> Self {
        let outer = self.label.map(|label| Label {
            is_inherited: label.is_inherited || !words.is_empty(),
            ..label
        });
        let label = Label::of(words, origin).or(outer);
        Self { label, ..self }
    }

    pub fn means(&self, meaning: Meaning) -> bool {
        self.label.is_some_and(|label| label.meaning == meaning)
    }

    pub fn is_from(&self, origin: Origin) -> bool {
        self.label.is_some_and(|label| label.origin == origin)
    }

    /// Whether a key or a section has this meaning. A heading is less reliable, and does not count.
    pub fn states(&self, meaning: Meaning) -> bool {
        self.means(meaning) && !self.is_from(Origin::Heading)
    }

    /// Whether the label says that the grid is metadata or a solution, and so no puzzle.
    pub fn is_auxiliary(&self) -> bool {
        self.states(Meaning::Metadata)
            || (self.is_from(Origin::Key) && self.means(Meaning::Solution))
    }

    /// Whether this is a section of an `.sdk` file that adds to the `[Puzzle]` before it.
    pub fn is_later_section(&self) -> bool {
        self.is_from(Origin::Section) && !self.means(Meaning::Clues)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub meaning: Meaning,
    pub origin: Origin,
    /// Whether the label is on something that the grid is inside, and so may not be about the grid.
    pub is_inherited: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Clues,
    Solution,
    Progress,
    Notes,
    /// A mask whose ones are the empty cells.
    Blanks,
    /// A mask that could be either way round.
    Mask,
    /// Identifiers, colours and lists of moves.
    Metadata,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// Prose, a variable's name or an HTML class.
    Heading,
    /// A key, an XML tag or a column's name.
    Key,
    /// `[State]` in an `.sdk` file.
    Section,
}

impl Label {
    pub fn of(text: &str, origin: Origin) -> Option<Self> {
        // Only the first words of a sentence say what follows it.
        let most = if origin == Origin::Heading { 2 } else { 4 };
        let meanings = words(text).take(most).filter_map(|word| meaning(&word));
        // In `puzzle_id`, `given_mask` and "Puzzle solution", the more specific word decides.
        let vagueness = |&meaning: &Meaning| (meaning == Meaning::Mask, meaning == Meaning::Clues);
        let meaning = meanings.min_by_key(vagueness)?;
        Some(Self {
            meaning,
            origin,
            is_inherited: false,
        })
    }
}

/// The label words, without a final `s`.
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
        | "history" => Meaning::Metadata,
        _ => return None,
    })
}

/// The keys whose short values the reader understands.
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

    pub fn holds_words(self) -> bool {
        matches!(self, Self::Title | Self::Type | Self::Rules)
    }
}

/// Evidence that a puzzle is a variant.
#[derive(Clone, Copy, Debug)]
pub struct VariantEvidence {
    /// With its article: "a jigsaw".
    pub name: &'static str,
    /// Evidence that is not sure counts only if the clues make no classic puzzle.
    pub is_sure: bool,
}

impl VariantEvidence {
    /// For a rule that has no known name.
    pub const UNNAMED: Self = Self {
        name: "a variant",
        is_sure: true,
    };

    /// Prefers sure evidence, then evidence with a name, and then the first.
    pub fn stronger(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        let weakness = |evidence: &Self| (!evidence.is_sure, evidence.name == Self::UNNAMED.name);
        one.into_iter().chain(other).min_by_key(weakness)
    }

    /// For the value of a `type` key: a variant's name, or the address of one of ipuz's kinds.
    pub fn of_type(text: &str) -> Option<Self> {
        let Some((_, path)) = text.split_once("ipuz.org/") else {
            return Self::named(text);
        };
        let mut steps = path.split('#').next()?.rsplit('/');
        let kind = steps.find(|step| !step.is_empty())?;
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

    /// For prose that starts with a variant's name, or has one beside "Sudoku".
    pub fn mentioned(text: &str) -> Option<Self> {
        let is_label = |c: char| c.is_alphabetic() || matches!(c, ' ' | '-' | '_');
        let label = text.split(|c| !is_label(c)).next().unwrap_or_default();
        let beside_sudoku = || {
            let pairs = words(text).zip(words(text).skip(1));
            let mut pairs = pairs.filter(|(one, other)| one == "sudoku" || other == "sudoku");
            pairs.find_map(|(one, other)| Self::named(&format!("{one} {other}")))
        };
        // In `sudoku(x)` and "Sudoku 9 x 9", a small x names nothing.
        let is_stray_x = |evidence: &Self| {
            evidence.name == "a diagonal"
                && !text.contains('X')
                && !text.to_lowercase().contains("diag")
        };
        let evidence = Self::named(label).or_else(beside_sudoku);
        evidence
            .filter(|evidence| !is_stray_x(evidence))
            .map(Self::unsure)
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
            // A longer word is cut, and then matches nothing.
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
