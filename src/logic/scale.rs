//! What each step is rated, on the Sudoku Explainer scale.
//!
//! A chain's rating is a base, to which [`Rating::of_chain`] adds for its length. A *direct* form
//! leaves a hidden single at once, so it can be seen without notes.
//!
//! These decide which puzzles a seed and a level give, so they must not change.

use super::Rating;

pub const FULL_HOUSE: Rating = Rating(10);
pub const HIDDEN_SINGLE_IN_BOX: Rating = Rating(12);
pub const HIDDEN_SINGLE_IN_LINE: Rating = Rating(15);
pub const NAKED_SINGLE: Rating = Rating(23);

pub const DIRECT_POINTING: Rating = Rating(17);
pub const DIRECT_CLAIMING: Rating = Rating(19);
pub const POINTING: Rating = Rating(26);
pub const CLAIMING: Rating = Rating(28);

pub const DIRECT_HIDDEN_PAIR: Rating = Rating(20);
pub const DIRECT_HIDDEN_TRIPLE: Rating = Rating(25);
pub const HIDDEN_PAIR: Rating = Rating(34);
pub const HIDDEN_TRIPLE: Rating = Rating(40);
pub const HIDDEN_QUAD: Rating = Rating(54);
pub const NAKED_PAIR: Rating = Rating(30);
pub const NAKED_TRIPLE: Rating = Rating(36);
pub const NAKED_QUAD: Rating = Rating(50);

pub const X_WING: Rating = Rating(32);
pub const SWORDFISH: Rating = Rating(38);
pub const JELLYFISH: Rating = Rating(52);
pub const FINNED_X_WING: Rating = Rating(43);
pub const FINNED_SWORDFISH: Rating = Rating(55);
pub const FINNED_JELLYFISH: Rating = Rating(60);

pub const SKYSCRAPER: Rating = Rating(40);
pub const TWO_STRING_KITE: Rating = Rating(41);
pub const TURBOT_FISH: Rating = Rating(42);
pub const EMPTY_RECTANGLE: Rating = Rating(43);

pub const XY_WING: Rating = Rating(42);
pub const XYZ_WING: Rating = Rating(44);

pub const UNIQUE_RECTANGLE: Rating = Rating(45);
// Type 3, by the size of its naked subset.
pub const UNIQUE_RECTANGLE_WITH_PAIR: Rating = Rating(46);
pub const UNIQUE_RECTANGLE_WITH_TRIPLE: Rating = Rating(47);
pub const UNIQUE_RECTANGLE_WITH_QUAD_OR_MORE: Rating = Rating(48);
pub const BUG_PLUS_ONE: Rating = Rating(56);

// An ALS-XZ in which one set is a single cell is rated as the wing of its size.
pub const WXYZ_WING: Rating = Rating(55);
pub const VWXYZ_WING: Rating = Rating(62);
pub const UVWXYZ_WING: Rating = Rating(66);
pub const ALS_XZ: Rating = Rating(75);

// The scale rates an X-Chain of three or four strong links as a pattern of its own.
pub const THREE_STRONG_LINKS: Rating = Rating(54);
pub const FOUR_STRONG_LINKS: Rating = Rating(58);
pub const X_CHAIN: Rating = Rating(66);
pub const XY_CHAIN: Rating = Rating(66);
/// A W-Wing is rated as the alternating chain that it is.
pub const ALTERNATING_CHAIN: Rating = Rating(70);

pub const NISHIO: Rating = Rating(75);
pub const FORCING_CHAIN: Rating = Rating(80);
pub const DYNAMIC_FORCING_CHAIN: Rating = Rating(85);
/// No chain is rated lower.
pub const EASIEST_CHAIN: Rating = THREE_STRONG_LINKS;
/// No chain is rated higher, however long it is.
const HARDEST_CHAIN: Rating = Rating(99);

// Proofs by cases are above the ladder, so the generator does not depend on these.
const PROOF_BY_CASES: Rating = Rating(90);
const TENTHS_PER_NESTING: u8 = 5;
/// Nesting beyond this adds nothing.
const DEEPEST_NESTING: usize = 4;

/// A guess, where a board has several solutions or no proof is found.
pub const TRIAL: Rating = Rating(100);

// These are beside the ladder, so no generated puzzle depends on them. They only order hints, and
// each is set near the steps that do like work.
pub const UNIQUE_RECTANGLE_5_OR_6: Rating = Rating(46);
pub const AVOIDABLE_RECTANGLE: Rating = Rating(47);
pub const HIDDEN_RECTANGLE: Rating = Rating(48);
pub const REMOTE_PAIR: Rating = Rating(50);
pub const SIMPLE_COLOURING: Rating = Rating(53);
pub const MULTI_COLOURING: Rating = Rating(57);
pub const SUE_DE_COQ: Rating = Rating(64);
pub const GROUPED_CHAIN: Rating = Rating(73);
pub const ALS_XY_WING: Rating = Rating(78);
pub const CHAIN_THROUGH_SETS: Rating = Rating(80);
pub const DEATH_BLOSSOM: Rating = Rating(82);

// The scale has no variants. These only order their steps, and give each a level.
/// A single that a rule has left, or what one look at a rule shows.
pub const AT_A_GLANCE: Rating = Rating(15);
pub const FEW_WAYS: Rating = Rating(24);
pub const LONE_INNIE: Rating = Rating(25);
pub const REQUIRED_DIGIT: Rating = Rating(27);
pub const COMMON_PEER: Rating = Rating(28);
pub const FEW_INNIES: Rating = Rating(33);
pub const LEFTOVERS: Rating = Rating(33);
pub const MANY_WAYS: Rating = Rating(35);
pub const COMMON_PEER_BY_RULES: Rating = Rating(41);
pub const BLOCKED_WAYS: Rating = Rating(44);
pub const MANY_INNIES: Rating = Rating(49);
pub const MANY_BLOCKED_WAYS: Rating = Rating(57);
pub const BLOCKED_INNIES: Rating = Rating(65);
pub const RULE_CHAIN: Rating = Rating(71);

impl Rating {
    /// The rating of a chain: `base`, and 0.1 more for each threshold that its length exceeds.
    ///
    /// The thresholds are 4, 6, 8, 12, 16, 24 and so on, each twice the last but one. So a length
    /// of 9, which is past 4, 6 and 8, adds 0.3. The result is at most 9.9.
    pub(super) fn of_chain(base: Self, length: usize) -> Self {
        base.lengthened(length).min(HARDEST_CHAIN)
    }

    /// The rating of a proof by cases: a base, 0.5 more for each level of nesting, and as much more
    /// for its length as a chain gets.
    pub(super) fn of_proof(depth: usize, length: usize) -> Self {
        let nesting = depth.saturating_sub(1).min(DEEPEST_NESTING) as u8;
        Self(PROOF_BY_CASES.0 + TENTHS_PER_NESTING * nesting).lengthened(length)
    }

    fn lengthened(self, length: usize) -> Self {
        let thresholds = (0..10).flat_map(|doublings| [4 << doublings, 6 << doublings]);
        let exceeded = thresholds
            .take_while(|&threshold| length > threshold)
            .count();
        Self(self.0 + exceeded as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_grows_harder_at_the_thresholds_of_the_scale() {
        let ratings =
            [4, 5, 6, 7, 9, 12, 13, 33].map(|length| Rating::of_chain(Rating(70), length).0);
        assert_eq!(ratings, [70, 71, 71, 72, 73, 73, 74, 77]);
    }
}
