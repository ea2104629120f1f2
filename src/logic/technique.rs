//! The techniques by name.

use std::fmt;

/// Declares [`Technique`] from a table of variant, id and name.
macro_rules! techniques {
    ($($variant:ident $id:literal $name:literal,)*) => {
        /// A way to find a digit, or to rule one out. It displays as its name for people.
        ///
        /// Most are on the *ladder*, which rates and explains, with `ProofByCases` where it fails.
        /// The others, such as the colourings, come only from [`hint`](fn@super::hint) and
        /// [`Position::instances`](super::Position::instances).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Technique {
            $(#[doc = $name] $variant,)*
        }

        impl Technique {
            /// Every technique.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name for programs, such as `hidden-single`.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)*
                }
            }

            /// Its name for people, such as "Hidden Single".
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

// By family, and from easy to hard, as the lessons teach them. Those of variants come last.
techniques! {
    FullHouse "full-house" "Full House",
    HiddenSingle "hidden-single" "Hidden Single",
    NakedSingle "naked-single" "Naked Single",
    Pointing "pointing" "Pointing",
    Claiming "claiming" "Claiming",
    NakedPair "naked-pair" "Naked Pair",
    HiddenPair "hidden-pair" "Hidden Pair",
    NakedTriple "naked-triple" "Naked Triple",
    HiddenTriple "hidden-triple" "Hidden Triple",
    NakedQuad "naked-quad" "Naked Quad",
    HiddenQuad "hidden-quad" "Hidden Quad",
    XWing "x-wing" "X-Wing",
    Swordfish "swordfish" "Swordfish",
    Skyscraper "skyscraper" "Skyscraper",
    TwoStringKite "two-string-kite" "Two-String Kite",
    TurbotFish "turbot-fish" "Turbot Fish",
    EmptyRectangle "empty-rectangle" "Empty Rectangle",
    FinnedXWing "finned-x-wing" "Finned X-Wing",
    SashimiXWing "sashimi-x-wing" "Sashimi X-Wing",
    Jellyfish "jellyfish" "Jellyfish",
    FinnedSwordfish "finned-swordfish" "Finned Swordfish",
    SashimiSwordfish "sashimi-swordfish" "Sashimi Swordfish",
    FinnedJellyfish "finned-jellyfish" "Finned Jellyfish",
    SashimiJellyfish "sashimi-jellyfish" "Sashimi Jellyfish",
    XyWing "xy-wing" "XY-Wing",
    XyzWing "xyz-wing" "XYZ-Wing",
    WWing "w-wing" "W-Wing",
    UniqueRectangle1 "unique-rectangle-1" "Unique Rectangle, type 1",
    UniqueRectangle2 "unique-rectangle-2" "Unique Rectangle, type 2",
    UniqueRectangle3 "unique-rectangle-3" "Unique Rectangle, type 3",
    UniqueRectangle4 "unique-rectangle-4" "Unique Rectangle, type 4",
    UniqueRectangle5 "unique-rectangle-5" "Unique Rectangle, type 5",
    UniqueRectangle6 "unique-rectangle-6" "Unique Rectangle, type 6",
    AvoidableRectangle "avoidable-rectangle" "Avoidable Rectangle",
    HiddenRectangle "hidden-rectangle" "Hidden Rectangle",
    BugPlusOne "bug-plus-1" "BUG+1",
    RemotePair "remote-pair" "Remote Pair",
    SimpleColouring "simple-colouring" "Simple Colouring",
    MultiColouring "multi-colouring" "Multi-Colouring",
    XChain "x-chain" "X-Chain",
    XyChain "xy-chain" "XY-Chain",
    AlternatingChain "alternating-chain" "Alternating Inference Chain",
    ContinuousLoop "continuous-loop" "Continuous Loop",
    GroupedChain "grouped-chain" "Grouped Chain",
    AlsXz "als-xz" "ALS-XZ",
    SueDeCoq "sue-de-coq" "Sue de Coq",
    AlsXyWing "als-xy-wing" "ALS-XY-Wing",
    DeathBlossom "death-blossom" "Death Blossom",
    Nishio "nishio" "Nishio",
    CellForcingChain "cell-forcing-chain" "Cell Forcing Chain",
    HouseForcingChain "house-forcing-chain" "House Forcing Chain",
    DynamicForcingChain "dynamic-forcing-chain" "Dynamic Forcing Chain",
    ProofByCases "proof-by-cases" "Proof by Cases",
    Trial "trial" "Trial",
    PairedCells "paired-cells" "Paired Cells",
    ThermometerBounds "thermometer-bounds" "Thermometer Bounds",
    WhisperSides "whisper-sides" "Whisper Sides",
    Parity "parity" "Parity",
    SumBounds "sum-bounds" "Sum Bounds",
    Combinations "combinations" "Combinations",
    SandwichEnds "sandwich-ends" "Sandwich Ends",
    WaysToFill "ways-to-fill" "Ways to Fill",
    RequiredDigit "required-digit" "Required Digit",
    CommonPeer "common-peer" "Common Peer",
    InniesAndOuties "innies-and-outies" "Innies and Outies",
    CombinedSums "combined-sums" "Combined Sums",
    Leftovers "leftovers" "Law of Leftovers",
    BlockedCombination "blocked-combination" "Blocked Combination",
    RuleChain "rule-chain" "Chain through Rules",
}

impl Technique {
    /// Whether a classic puzzle can need it. The others need a jigsaw or a further rule.
    pub fn is_classic(self) -> bool {
        self as u8 <= Self::Trial as u8
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
