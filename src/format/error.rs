//! Why some input, or one puzzle in it, cannot be read. Every message of the reader is here.

use std::io;

use thiserror::Error;

use super::limits::Limit;
use crate::board::{Cell, Size};
use crate::text::{cause_of, counted, grouped, shortened};
use crate::variant::{Invalid, Variant};

/// Why some input, or one puzzle in it, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}{}", .0.member.as_ref().map_or_else(String::new, |name| format!("in {name:?}, ")), .0.fault)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    /// The file in an archive, or the sheet of a workbook.
    member: Option<String>,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
enum Fault {
    #[error("{0}")]
    Input(InputFault),
    #[error("line {0} {1}")]
    Line(u64, LineFault),
}

/// The kinds of [`Error`](struct@Error) that a program may treat differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The reader failed.
    Io,
    /// It is a picture, a PDF or other binary data.
    NotText,
    /// It is empty, or holds nothing like a puzzle.
    NoPuzzle,
    /// A puzzle, a saved game or an archive has a fault, or is cut short.
    Damaged,
    /// It can be read in two ways.
    Ambiguous,
    /// The puzzle has a size that the function does not read, or that a format does not hold.
    OtherSize,
    /// The puzzle has rules that the function does not read, or that a format does not hold.
    Variant,
    /// A link holds its puzzle in a site's own code, or only points to it.
    Link,
    /// A later Ninefold saved it, in a format that this one does not know.
    NewerVersion,
    /// It is past a limit on size or depth.
    Limit,
}

/// A fault of a whole file.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum InputFault {
    #[error("{0}")]
    Io(String),
    #[error("{0}")]
    Limit(#[from] Limit),
    #[error("it is {0}")]
    Save(#[from] SaveError),
    #[error("it cannot be unpacked: {0}")]
    NotUnpacked(String),
    #[error("it is a damaged Solo save")]
    DamagedSolo,

    #[error("the {0} format would drop this puzzle's rules; use fpuzzles or json")]
    DropsRules(&'static str),
    #[error("the {0} format holds only 9x9 puzzles; use line, grid or json")]
    DropsSize(&'static str),
    #[error("the cnf format holds only houses and pairs of cells, and not {0}; use json or a link")]
    NotClauses(String),
    #[error("the cnf format holds one puzzle, and the input has several")]
    SeveralFormulas,

    #[error("it is empty")]
    Empty,
    #[error(
        "no 9x9 puzzle was found in it; one layout that works is nine lines such as 53..7.... with a dot for each empty cell"
    )]
    NoPuzzle,
    #[error(
        "no puzzle was found in it, but its sheet {0:?} is hidden; show that sheet to have it read"
    )]
    HiddenSheet(String),
    #[error("it is a save of another of Simon Tatham's puzzles than Solo")]
    NotSolo,

    #[error("it is a Git LFS pointer, not the file itself; run `git lfs pull`")]
    LfsPointer,
    #[error("it is a PDF, not text; take a screenshot of the puzzle")]
    Pdf,
    #[error("it is a picture, not text")]
    Picture,
    #[error("it is an older Office file; save it as .xlsx or CSV")]
    OlderOffice,
    #[error("it is a .{0} file, not text")]
    OtherFile(&'static str),
    #[error("it is binary data, or UTF-16 with no byte-order mark; save text as UTF-8")]
    Binary,

    #[cfg(feature = "scan")]
    #[error("{0}")]
    Scan(#[from] crate::scan::Error),
    #[cfg(feature = "scan")]
    #[error(
        "the picture was not read for sure; unpack it, and open it by itself to check the reading"
    )]
    UnsurePicture,
    #[cfg(not(feature = "scan"))]
    #[error("it is a picture, and this build of Ninefold has no `scan` feature to read one")]
    NoScanner,
}

/// A fault that has a line. Its message follows the line's number.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum LineFault {
    #[error("has {}; a puzzle has 81", counted(*.0 as u64, "cell"))]
    CellCount(usize),
    #[error("has {}; a row has {usual}", counted(*.cells as u64, "cell"))]
    RowWidth { cells: usize, usual: usize },
    #[error("starts a grid of {}; a puzzle has 9", counted(*.0 as u64, "row"))]
    RowCount(usize),
    #[error("has {0:?} in a cell, which is neither a digit from 1 to 9 nor a blank")]
    BadCell(String),
    #[error("has bytes among its cells that are not UTF-8; save the file as UTF-8")]
    NotUtf8,
    #[error("has {:?} where its puzzle should be", shortened(.0, 20))]
    Missing(String),
    #[error("is not a puzzle; start it with # if it is a comment")]
    NotPuzzle,
    #[error(
        "starts nine rows that have only their clues: the blanks were lost, as in text copied from a PDF; type a dot for each, or take a screenshot"
    )]
    LostBlanks,
    #[error("starts a list of clues that has {0} twice")]
    RepeatedCell(Cell),
    #[error("has {:?} among its removed candidates, which is not a digit, a row and a column", shortened(.0, 20))]
    BadElimination(String),
    #[error("has a game in progress whose clues do not come just before it")]
    ProgressWithoutClues,
    #[error("has a grid of zeros and ones, which is no puzzle and fits no board beside it")]
    MaskWithoutBoard,

    #[error(
        "has a number: a spreadsheet cut this puzzle to 15 digits, and its digits are lost; keep the column as text"
    )]
    Rounded,
    #[error(
        "has a number: a spreadsheet turned this puzzle into {0}, and its digits are lost; keep the column as text"
    )]
    Scientific(String),
    #[error(
        "has a formula with no stored result; open the workbook in a spreadsheet program, and save it again"
    )]
    Uncalculated,

    #[error("is cut short: a bracket is still open")]
    UnclosedRecord,
    #[error("is the last, but a bracket is still open: the text is cut short")]
    UnclosedBracket,
    #[error("is the last, but {:?} has no end tag: the XML is cut short", shortened(.0, 20))]
    UnclosedElement(String),

    #[error("is {0}")]
    Save(SaveError),
    #[error("has a saved game inside other data; save it by itself")]
    NestedSave,
    /// The name of the program, and the part of its save.
    #[error("has a damaged {0} {1}")]
    DamagedSave(&'static str, &'static str),
    #[error("starts a damaged GNOME Sudoku game: {0}")]
    DamagedGnome(Damage),
    #[error("starts a game in HoDoKu's older format; open it in HoDoKu 2, and save it again")]
    OlderHoDoKu,

    #[error("starts a grid that can be read in two ways: {0}")]
    Ambiguous(Ambiguity),
    #[error(
        "has digits in cells that are not merged, beside a grid whose cells are; they may be clues or notes, so merge or delete them"
    )]
    UnmergedDigits,
    #[error("has a {0} puzzle; `format::parse_any` and `read_any` read it")]
    NotNine(Size),
    #[error("has a Sudoku with further rules; `format::parse_any` and `read_any` read it")]
    NotClassic,
    #[error("has a {0}x{0} puzzle{advice}", advice = other_size_advice(*.0))]
    OtherSize(usize),
    #[error("has a grid of {0} by {1} cells, which is not square; Ninefold reads 4x4 to 16x16")]
    NotSquare(usize, usize),
    #[error("starts a grid of {rows}; a {1} puzzle has {side}", rows = counted(*.0 as u64, "row"), side = .1.get())]
    RowCountAt(usize, Size),
    #[error("has {0:?} in a cell, which is neither a digit of a {1} puzzle nor a blank")]
    BadCellAt(String, Size),
    /// The variant's name, with its article.
    #[error(
        "has {0} Sudoku, whose rules Ninefold cannot read in this form; open its f-puzzles or SudokuPad link"
    )]
    Variant(&'static str),
    #[error("has a map of regions, but no clues of the same size beside it")]
    MapWithoutClues,
    #[error("has a map in which the region {0:?} has {cells}; each needs {2}", cells = counted(*.1 as u64, "cell"))]
    RegionSize(String, usize, usize),

    #[error(
        "has a link that is in a site's own code, or only points to its puzzle; open it, and copy the 81 digits or take a screenshot"
    )]
    Link,
    #[error(
        "has a short link, which only names a puzzle on a server, and Ninefold fetches nothing; open it in a browser, and copy the long link that holds the puzzle"
    )]
    ShortLink,
    #[error("has a SudokuPad link in the compact `scf` form; ask for its fpuzzles or scl link")]
    CompactLink,
    #[error("has a Sudoku Maker link; open it there, export it to SudokuPad, and copy that link")]
    SudokuMaker,
    #[error("has a link that is cut short; copy all of it again")]
    CutLink,
    #[error("has a link in which characters were lost or changed; copy all of it again")]
    GarbledLink,
    #[error("has a puzzle that is too large: {0}")]
    TooLong(Limit),
    #[error("has a damaged puzzle: {0}")]
    DamagedPuzzle(#[from] Damage),
    #[error("has a puzzle that cannot be opened: {0}")]
    Invalid(#[from] Invalid),
}

fn other_size_advice(side: usize) -> String {
    match Size::new(side) {
        Some(size) => format!(
            ", which Ninefold cannot read in this form; write it as a line of {} cells",
            size.cell_count()
        ),
        None => "; Ninefold reads 4x4 to 16x16".into(),
    }
}

/// The two ways in which a grid can be read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Ambiguity {
    #[error("with line {0} as its top row, or with line {1} as its top row")]
    TopRow(u64, u64),
    #[error("with column {0} as its first, or with column {1} as its first")]
    FirstColumn(usize, usize),
    #[error("with rows and columns counted from 0, or from 1")]
    Origin,
    #[error("row by row, or box by box")]
    Order,
    #[error("with its mask's ones as the clues, or with its zeros")]
    Mask,
    #[error(
        "with 0 as a digit, or with 0 as a blank; write the digits as 1 to 9 and then A to G, with a dot for a blank"
    )]
    Zero,
}

/// Why some text is not a saved game that this release can open.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum SaveError {
    #[error("a damaged Ninefold game: {0}")]
    Damaged(#[from] Damage),
    #[error(
        "a game of a newer Ninefold, in format version {found}; this one reads up to version {known}"
    )]
    NewerVersion { found: u64, known: u64 },
    #[error("a game with more than the limit of {} changes or other values", grouped(*.0 as u64))]
    TooManyValues(usize),
    #[error(
        "a game whose undo or redo has more than the limit of {0} changes of rules, or {1} rules or {2} MiB in them"
    )]
    TooManyVariants(usize, usize, usize),
}

/// What is wrong with a game that was saved as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Damage {
    #[error("it is cut short")]
    CutShort,
    #[error("its punctuation is wrong at line {0}, column {1}: {2}")]
    Punctuation(usize, usize, String),
    #[error("{key:?} must be {wanted}")]
    WrongType { key: String, wanted: &'static str },
    /// The message of serde, or of a value's own parser.
    #[error("{0}")]
    BadValue(String),
    #[error("in {0:?}, {1}")]
    InKey(String, Box<Damage>),
    #[error("there is no format version 0")]
    VersionZero,
    #[error("{0:?} is not {1} rows of {1} cells")]
    NotRows(&'static str, usize),
    #[error("in {0:?}, {1}")]
    BadBoard(&'static str, crate::variant::BoardError),
    #[error("\"size\" is {0}, and must be from 4 to 16")]
    NoSuchSize(usize),
    #[error("{0}")]
    BadVariant(crate::variant::Invalid),
    #[error("a {1} board has no {0}")]
    NoSuchCell(Cell, crate::board::Size),
    #[error("{0} has the digit {1}, which a {2} board has not")]
    NoSuchDigit(Cell, crate::board::Digit, crate::board::Size),
    #[error("{0} has more than one of a clue, an entry and notes")]
    CellFilledTwice(Cell),
    #[error("{0} is revealed, but has no entry")]
    RevealedWithoutEntry(Cell),
    #[error("the cell at {0:?} does not fit a 9x9 board")]
    OutOfRange([usize; 2]),
}

impl Error {
    fn new(fault: Fault) -> Self {
        let member = None;
        Self(Box::new(Details { member, fault }))
    }

    pub(super) fn not_unpacked(cause: impl ToString) -> Self {
        InputFault::NotUnpacked(cause.to_string()).into()
    }

    pub(super) fn moved_to(mut self, new_line: u64) -> Self {
        if let Fault::Line(line, _) = &mut self.0.fault {
            *line = new_line;
        }
        self
    }

    pub(super) fn inside(mut self, member: &str) -> Self {
        self.0.member.get_or_insert_with(|| member.into());
        self
    }

    /// What kind of fault it is.
    pub fn kind(&self) -> ErrorKind {
        match &self.0.fault {
            Fault::Input(fault) => fault.kind(),
            Fault::Line(_, fault) => fault.kind(),
        }
    }

    /// The line at fault, from 1, if it is one line's fault. In a workbook it is the row.
    pub fn line(&self) -> Option<u64> {
        match self.0.fault {
            Fault::Input(_) => None,
            Fault::Line(line, _) => Some(line),
        }
    }
}

impl InputFault {
    fn kind(&self) -> ErrorKind {
        match self {
            Self::Io(_) => ErrorKind::Io,
            Self::Limit(_) => ErrorKind::Limit,
            Self::Save(error) => error.kind(),
            Self::NotUnpacked(_) | Self::DamagedSolo => ErrorKind::Damaged,
            Self::DropsRules(_) | Self::NotClauses(_) => ErrorKind::Variant,
            Self::SeveralFormulas => ErrorKind::Limit,
            Self::DropsSize(_) => ErrorKind::OtherSize,
            Self::Empty | Self::NoPuzzle | Self::HiddenSheet(_) | Self::NotSolo => {
                ErrorKind::NoPuzzle
            }
            _ => ErrorKind::NotText,
        }
    }
}

impl LineFault {
    pub fn at(self, line: u64) -> Error {
        Error::new(Fault::Line(line, self))
    }

    pub fn not_classic(variant: &Variant) -> Self {
        match variant.size() {
            Size::CLASSIC => Self::NotClassic,
            size => Self::NotNine(size),
        }
    }

    pub fn bad_cell(text: impl ToString) -> Self {
        match text.to_string() {
            text if text.contains(char::REPLACEMENT_CHARACTER) => Self::NotUtf8,
            text => Self::BadCell(text),
        }
    }

    fn kind(&self) -> ErrorKind {
        match self {
            Self::Save(error) => error.kind(),
            Self::Ambiguous(_) | Self::UnmergedDigits => ErrorKind::Ambiguous,
            Self::OtherSize(_) | Self::NotNine(_) | Self::NotSquare(..) => ErrorKind::OtherSize,
            Self::Variant(_) | Self::NotClassic => ErrorKind::Variant,
            Self::Link | Self::ShortLink | Self::CompactLink | Self::SudokuMaker => ErrorKind::Link,
            Self::TooLong(_) | Self::Invalid(Invalid::TooMany(..)) => ErrorKind::Limit,
            _ => ErrorKind::Damaged,
        }
    }
}

impl SaveError {
    fn kind(&self) -> ErrorKind {
        match self {
            Self::Damaged(_) => ErrorKind::Damaged,
            Self::NewerVersion { .. } => ErrorKind::NewerVersion,
            Self::TooManyValues(_) | Self::TooManyVariants(..) => ErrorKind::Limit,
        }
    }
}

impl From<InputFault> for Error {
    fn from(fault: InputFault) -> Self {
        Self::new(Fault::Input(fault))
    }
}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Self {
        InputFault::Limit(limit).into()
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        // A limit that is reached inside a decompressor arrives as an I/O error.
        match error.downcast::<Limit>() {
            Ok(limit) => limit.into(),
            Err(error) => InputFault::Io(cause_of(&error)).into(),
        }
    }
}
