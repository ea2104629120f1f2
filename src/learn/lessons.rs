//! The words of the lessons, from singles upwards.

use crate::logic::Technique::{self, *};

pub struct Lesson {
    pub technique: Technique,
    /// Why it works.
    pub idea: &'static str,
    /// How to find one.
    pub tip: &'static str,
}

impl Lesson {
    /// In the order to learn them: the classic techniques level by level, and then those of variants.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        let mut lessons = Vec::from_iter(LESSONS);
        lessons.sort_by_cached_key(|it| (!it.technique.is_classic(), it.technique.level()));
        lessons.into_iter()
    }

    pub fn of(technique: Technique) -> &'static Self {
        Self::all()
            .find(|lesson| lesson.technique == technique)
            .expect("a test holds every technique to a lesson")
    }

    /// The lesson this many places after this one, or before it.
    pub fn neighbour(&self, places: isize) -> Option<&'static Self> {
        let index = Self::all().position(|lesson| lesson.technique == self.technique)?;
        Self::all().nth(index.checked_add_signed(places)?)
    }

    /// Any false candidate can be refuted by cases, and any can be tried, so there is nothing to find.
    pub fn has_practice(&self) -> bool {
        !matches!(self.technique, ProofByCases | Trial)
    }
}

const fn lesson(technique: Technique, idea: &'static str, tip: &'static str) -> Lesson {
    Lesson {
        technique,
        idea,
        tip,
    }
}

#[rustfmt::skip]
const LESSONS: &[Lesson] = &[
    // Singles
    lesson(FullHouse,
        "Every row, column and box holds each digit once. These are called houses. When a house has just one empty cell, the one missing digit goes there.",
        "After each digit that you write, glance along its row, its column and its box."),
    lesson(HiddenSingle,
        "A house must have each digit somewhere. If all its empty cells but one already see that digit, in their own row, column or box, it goes in the one that is left.",
        "Take a digit that is often on the board. Follow the rows and columns that have it into each box that lacks it."),
    lesson(NakedSingle,
        "A cell cannot repeat a digit of its row, column or box. If those show eight different digits between them, the cell takes the ninth.",
        "Try cells where a crowded row crosses a crowded column. With notes, it is a cell with one note."),
    // Locked candidates
    lesson(Pointing,
        "The digits that a cell can still take are its candidates. If a digit's places in a box all lie in one row or column, that line gets its digit from this box. So the rest of the line loses it.",
        "Mark a digit's places in a box when there are just two or three, and see whether they line up."),
    lesson(Claiming,
        "If a digit's places in a row or column all lie in one box, that box gets its digit from this line. So the rest of the box loses it.",
        "Go along a line with one digit in mind, and see whether it fits in only one of the three boxes."),
    // Pairs, triples and quads
    lesson(NakedPair,
        "Two cells of a house have the same two candidates and no others. Whichever way round they go, they use up both digits, so the house's other cells lose them.",
        "Look for twins among the cells with two notes."),
    lesson(HiddenPair,
        "Two digits fit only in the same two cells of a house. They need both cells, so those cells lose all their other candidates.",
        "Find the digits that have two places in a house, and see whether two of them share both."),
    lesson(NakedTriple,
        "Three cells of a house have only three candidates between them. They use up all three, so the other cells lose them. No cell need have all three: 12, 23 and 13 will do.",
        "In each house, set aside the cells with over three notes, and compare the rest."),
    lesson(HiddenTriple,
        "Three digits fit only in the same three cells of a house. They fill those cells, which lose all their other candidates.",
        "In a house with many empty cells, list the digits with two or three places."),
    lesson(NakedQuad,
        "Four cells of a house have only four candidates between them. They use up all four, so the other cells lose them.",
        "Only a house with eight or nine empty cells is worth it. In a fuller one, the other cells make a smaller hidden set."),
    lesson(HiddenQuad,
        "Four digits fit only in the same four cells of a house. They fill those cells, which lose all their other candidates.",
        "Look in a house that is quite empty. In any other, a naked set does the same work."),
    // One digit
    lesson(XWing,
        "In two rows, a digit fits only in the same two columns. It takes opposite corners of that rectangle, one in each column, so the rest of those columns lose it. Rows and columns can change parts.",
        "Light one digit, and look for two lines where it has two places, level with each other."),
    lesson(Swordfish,
        "In three rows, a digit fits only in the same three columns. The rows supply all three columns, so the rest of those columns lose it. Rows and columns can change parts.",
        "Light one digit, and compare the lines where it has two or three places."),
    lesson(Skyscraper,
        "Two parallel lines each have two places for a digit, and one pair of ends is level. Those two cannot both hold it, so one of the other ends does. A cell that sees both of those loses it.",
        "Look for an X-Wing with one corner out of line."),
    lesson(TwoStringKite,
        "A row and a column each have two places for a digit, with one end of each in the same box. Those two cannot both hold it, so one of the far ends does. A cell that sees both loses it.",
        "Start from a box where such a row and column meet, and follow the two strings out."),
    lesson(TurbotFish,
        "Any two houses each have two places for a digit, and an end of one sees an end of the other. Those two cannot both hold it, so one of the far ends does. A cell that sees both loses it.",
        "It is a Skyscraper or a Kite in which one house is a box."),
    lesson(EmptyRectangle,
        "In a box, a digit's places lie in one row and one column. A line elsewhere has two places for it, one of them in that row. Either its far end holds the digit, or the box's column does. A cell that sees both loses it.",
        "Look for a box whose places for a digit make an L, a T or a cross."),
    lesson(FinnedXWing,
        "It would be an X-Wing, but for extra places in one corner's box: the fins. Either a fin holds the digit, or the X-Wing stands. A cell that loses the digit both ways loses it.",
        "When an X-Wing just fails, see whether the spoilers share a box with a corner."),
    lesson(SashimiXWing,
        "This is a Finned X-Wing that lacks the corner beside its fins. The reasoning is the same: a fin holds the digit, or what is left of the X-Wing does.",
        "Treat a corner that is filled or ruled out as if it were still there."),
    lesson(Jellyfish,
        "In four rows, a digit fits only in the same four columns. The rows supply all four columns, so the rest of those columns lose it. Rows and columns can change parts.",
        "Try a digit that is on the board at most once. With more, a smaller fish does the same work."),
    lesson(FinnedSwordfish,
        "It would be a Swordfish, but for fins in one box. Either a fin holds the digit, or the Swordfish stands. A cell that loses the digit both ways loses it.",
        "Whatever goes is in the fins' box, so look there first."),
    lesson(SashimiSwordfish,
        "This is a Finned Swordfish whose finned line has at most one place besides the fins. A fin holds the digit, or what is left of the fish does.",
        "Find two lines that fit in three columns, and a third that nearly does."),
    lesson(FinnedJellyfish,
        "It would be a Jellyfish, but for fins in one box. Either a fin holds the digit, or the Jellyfish stands. A cell that loses the digit both ways loses it.",
        "Find three lines that fit in four columns, and a fourth that strays only within one box."),
    lesson(SashimiJellyfish,
        "This is a Finned Jellyfish whose finned line has at most one place besides the fins. A fin holds the digit, or what is left of the fish does.",
        "Try a digit that is seldom on the board, and count the fins' box as one place."),
    // Wings
    lesson(XyWing,
        "A cell, the pivot, can only be x or y. It sees one cell that can only be x or z, and another that can only be y or z. Whatever the pivot is, one of those pincers is z. A cell that sees both loses z.",
        "Take each cell with two notes as the pivot, and look at the two-note cells that it sees."),
    lesson(XyzWing,
        "It is an XY-Wing whose pivot can be z as well. So z is in the pivot or in a pincer, and only a cell that sees all three loses it.",
        "Take a cell with three notes, with one pincer in its box and one in its row or column."),
    lesson(WWing,
        "Two cells can each only be x or z. If both were x, some house would have no place left for its x. So one of them is z, and a cell that sees both loses z.",
        "Find twins that do not see each other, and then a house with two places for x, one seen by each."),
    // One solution
    lesson(UniqueRectangle1,
        "Four cells in two rows, two columns and two boxes cannot end up with just two digits: they could be swapped, and the puzzle has one solution. So if three corners have only those two, the fourth loses both.",
        "Look for three cells with the same two notes, at the corners of a rectangle."),
    lesson(UniqueRectangle2,
        "Two corners of such a rectangle have only its two digits. The other two, side by side, have the same one extra. One of them must take it, so a cell that sees both loses it.",
        "From a naked pair, look across for two cells with the same three notes."),
    lesson(UniqueRectangle3,
        "Two corners have extra candidates, and one of them must take one. So they count as one cell with those extras, which may make a naked pair or triple with other cells of their house.",
        "Gather the extras of the two corners, and look in their house for cells with only those."),
    lesson(UniqueRectangle4,
        "Two corners have extra candidates, but are their house's only places for one of the rectangle's digits. If either took the other digit, the rectangle would be complete. So both lose that one.",
        "From a naked pair, look across, and count the places of each digit there."),
    lesson(UniqueRectangle5,
        "Corners that are opposite each other have the same one extra candidate. One of them must take it, so a cell that sees them all loses it.",
        "It is type 2 along a diagonal."),
    lesson(UniqueRectangle6,
        "Two opposite corners have only the rectangle's digits, and one digit makes an X-Wing on the four. On the other diagonal it would complete the rectangle, so those two corners lose it.",
        "Look for twins on a diagonal, and check each of their digits for an X-Wing."),
    lesson(AvoidableRectangle,
        "Digits that you found could be swapped just as empty cells could: only clues are fixed. So a rectangle of two digits with no clue in it must not be completed.",
        "Look for rectangles of your own entries, with one or two corners still empty."),
    lesson(HiddenRectangle,
        "One corner has only the rectangle's two digits. In the opposite corner's row and column, one of them fits only in the rectangle. If that corner took the other, the rectangle would be complete.",
        "Start from any cell with two notes, and look for rectangles that have both in each corner."),
    lesson(BugPlusOne,
        "If every empty cell had two candidates, and every digit two places in each house, solutions would come in pairs. When just one candidate is extra, it must be right.",
        "Find the only cell with three notes. Take the digit that has three places in its row."),
    // Colours and chains
    lesson(RemotePair,
        "Cells that can only be x or y, each seeing the next, must alternate. A cell that sees one of each kind sees an x and a y, so it loses both.",
        "Give such cells two colours in turn. It takes at least four."),
    lesson(SimpleColouring,
        "Where a house has two places for a digit, exactly one is true. Give them opposite colours, and go on from each. One whole colour is true: a cell that sees both loses the digit, and a colour that sees itself is false.",
        "Light one digit, and colour outwards from any house with two places."),
    lesson(MultiColouring,
        "Colour two separate groups of one digit. If a colour of one sees a colour of the other, they are not both true, so one of their opposites is. A cell that sees both opposites loses the digit.",
        "When Simple Colouring gives nothing, start again elsewhere with two more colours."),
    lesson(XChain,
        "For one digit: if it is not here, it is at its house's other place; so not in a cell that sees that; so at that cell's partner, and so on. One end of the chain holds it, and a cell that sees both ends loses it.",
        "Join houses with two places, end to end. A Skyscraper is the shortest such chain."),
    lesson(XyChain,
        "If a cell with two candidates is not z, it is its other digit. That decides the next such cell, and so on, until one is z. So one end is z, and a cell that sees both ends loses it.",
        "Hop between cells with two notes that share a digit. An XY-Wing is the shortest such chain."),
    lesson(AlternatingChain,
        "A strong link says \"if not this, then that\": a cell's two candidates, or a digit's two places. A weak link says \"if this, then not that\". Take them in turn, starting and ending strong, and one end is true. Whatever contradicts both ends goes.",
        "Suppose that a candidate of a strong link is false, and follow what it forces."),
    lesson(ContinuousLoop,
        "If a chain's two ends exclude each other, it closes into a loop, and each of its weak links has exactly one true end. Whatever contradicts both ends of any link goes.",
        "When a chain comes back to where it began, check every link of it."),
    lesson(GroupedChain,
        "A digit's places in one line of a box can act as one link of a chain: \"it is in one of these\". So can a group of cells with one digit more than cells.",
        "When a chain stops at a house with three places, see whether two of them share a box and a line."),
    // Almost locked sets
    lesson(AlsXz,
        "An almost locked set is some cells of a house with one digit more than cells: lose one digit, and it holds all the rest. Two sets that cannot both hold x leave one that holds z. A cell that sees every z of both loses z.",
        "A cell with two notes is the smallest such set. Pair one with a larger set nearby."),
    lesson(SueDeCoq,
        "Take cells where a line crosses a box, with more from the line and more from the box, until there are as many digits as cells and none can repeat. Each digit is then used, so the rest of its house loses it.",
        "Look for two crossing cells with four digits, and a two-note cell in each house that shares half of them."),
    lesson(AlsXyWing,
        "It is an XY-Wing of almost locked sets. The pivot holds x or y, so one of the other two sets loses a digit, and must hold z. A cell that sees every z of both loses z.",
        "When two sets share z but nothing joins them, look for a third that touches both."),
    lesson(DeathBlossom,
        "Each candidate of one cell takes a digit from some almost locked set, and leaves that set holding z. A cell that sees every z of all those sets loses z.",
        "Try a cell with three notes, and find a set for each."),
    // Supposing
    lesson(Nishio,
        "Suppose that a digit is in a cell, and place only that digit from there on. If some house is left with no place for it, the supposition was wrong.",
        "Light one digit, and try the places that rule out most others."),
    lesson(CellForcingChain,
        "A cell must be one of its candidates. Follow each in turn. Whatever they all lead to is true.",
        "Choose a cell with few notes, each of which forces something."),
    lesson(HouseForcingChain,
        "A digit must be at one of its places in a house. Follow each in turn. Whatever they all lead to is true.",
        "Choose a digit with three places, each of which forces something."),
    lesson(DynamicForcingChain,
        "Suppose a candidate, and go on solving by singles, using all that is ruled out on the way. A dead end refutes it, and a result that comes in every case is true.",
        "Colour what follows, so that it is easy to take back."),
    lesson(ProofByCases,
        "When no pattern is left, suppose a candidate and solve on, with further suppositions where that sticks. If every case comes to a dead end, the candidate is false. This always works, but may take many lines.",
        "Only the very hardest puzzles need it. Follow the lines one at a time."),
    lesson(Trial,
        "A puzzle with several solutions comes to a point where no reasoning can choose. There, one of the digits that work is simply taken.",
        "If a puzzle from a paper needs this, a clue is missing or mistyped."),
    // Cages and arrows
    lesson(Combinations,
        "A cage's digits differ and add to its total, and few sets of digits do that. Two cells that add to 17 are 8 and 9, and three that add to 7 are 1, 2 and 4. Its cells lose every digit that is in no such set.",
        "Start with small cages whose totals are very low or very high. Look again whenever a cage loses a digit."),
    lesson(SumBounds,
        "The digits on an arrow add to the one in its circle, and those in a cage to its total. The least that the other cells can be limits how high one is, and the most that they can be limits how low.",
        "A long arrow has low digits and a high circle. Cells that see each other differ, so three of them add to at least 6."),
    lesson(InniesAndOuties,
        "This is the rule of 45: every house adds to 45. Take away the cages inside it, and the cells left over, the innies, add to the rest. Or add up cages that cover it, and the cells that stick out, the outies, add to the excess. Two houses add to 90.",
        "Look for a row, column or box that whole cages fill, but for a cell or two. Then try neighbouring houses together."),
    lesson(CombinedSums,
        "Two sums can be added, or one taken from the other. That gives a new sum, whose cells may see each other and so must differ. It can have far fewer ways than the two had apart.",
        "Look for cages or arrows that crowd into one house, all low or all high."),
    lesson(RequiredDigit,
        "A cage or a line need not hold every digit, but every way to fill it may have a certain one: three cells that add to 8 have a 1. A cell that sees all of that digit's places there loses it.",
        "List a cage's sets of digits, and see what they all share."),
    lesson(BlockedCombination,
        "A way to fill a cage or a line fails if it leaves nothing for another cell, house or cage. A 5 cage cannot be 1 and 4 beside a cell that can only be 1 or 4. Whatever only such ways use goes.",
        "Compare a cage that has two or three sets left with the small cages and two-note cells of its house."),
    // Dots, lines and outside clues
    lesson(PairedCells,
        "A dot or a letter ties two cells: a white dot joins digits that differ by 1, and a black dot a digit and its double. A candidate goes if the other cell has no partner for it.",
        "No black dot has a 5, 7 or 9. Whenever one cell of a pair loses a note, look at the other."),
    lesson(Parity,
        "Digits that differ by 1 are one odd and one even. So along a run of white dots, odd and even take turns, and one cell that is known to be either decides them all.",
        "Find a cell on a white dot whose notes are all odd or all even, and follow the dots from it."),
    lesson(ThermometerBounds,
        "Digits rise from a thermometer's bulb. Each cell is above the least that the one before it can be, and below the most that the next can be. The fourth cell is at least 4.",
        "Count up from the bulb and down from the tip. Count again when a cell loses its lowest or its highest note."),
    lesson(WhisperSides,
        "Neighbours on a whisper differ by at least 5. So none is 5, and low digits, 1 to 4, take turns with high ones, 6 to 9. One cell that is known to be low or high decides the whole line.",
        "Colour a line's cells in turn, and look for one whose notes are all on one side."),
    lesson(SandwichEnds,
        "A sandwich clue adds the digits between the 1 and the 9. Its size says how far apart they are: a 0 puts them side by side, and a 35 at the two ends. A cell that is in no such pair loses both.",
        "Start with the largest clues, and with lines that have a 1 or a 9 already."),
    lesson(WaysToFill,
        "When a rule has few empty cells, list every way to fill them from their candidates. A candidate that is in none of those ways goes. This works for any rule.",
        "Choose a short line or a small cage whose cells have few notes."),
    // Jigsaws, and any rule
    lesson(Leftovers,
        "Some rows hold the same digits as the same number of regions. Leave out the cells that both have. Then the cells of the rows that are outside those regions hold the same digits as the cells of the regions that are outside those rows.",
        "Draw a line across a jigsaw, and look for one that only a few cells of regions stick over."),
    lesson(CommonPeer,
        "A house must have a digit in one of its places. If each of those would rule out the same candidate, that candidate goes. They may see it by a knight's move, along a diagonal or in a cage, or forbid it by another rule.",
        "Take a digit with two or three places in a house, and look for a cell that they all reach."),
    lesson(RuleChain,
        "It is an alternating chain in which a rule makes some of the weak links: if this cell is 4, the dot says that its neighbour is not 7. One end of the chain is true, and whatever contradicts both ends goes.",
        "Start from a cell with two notes on a dot or a line, and follow what each would force."),
];
