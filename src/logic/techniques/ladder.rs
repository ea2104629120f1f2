//! The order in which the finders are tried.

use std::sync::OnceLock;

use super::finds::{Finder, Rung};
use super::rules::{self, blocked, common_peer, innies, leftovers};
use super::{
    almost_locked, chains, colouring, fish, forcing, grouped, intersections, petals, rectangles,
    single_digit, singles, subsets, sue_de_coq, uniqueness, wings,
};
use crate::logic::Technique::{self, *};
use crate::logic::{Level, Rating, scale};
use crate::variant::Variant;

const fn rung(floor: Rating, finder: Finder, techniques: &'static [Technique]) -> Rung {
    Rung {
        floor,
        finder,
        techniques,
    }
}

/// The rungs, lowest floor first. They decide which puzzles a seed and a level give, so they and
/// their order must not change.
#[rustfmt::skip]
pub const LADDER: &[Rung] = &[
    rung(scale::FULL_HOUSE,            singles::full_house,            &[FullHouse]),
    rung(scale::HIDDEN_SINGLE_IN_BOX,  singles::hidden_in_box,         &[HiddenSingle]),
    rung(scale::HIDDEN_SINGLE_IN_LINE, singles::hidden_in_line,        &[HiddenSingle]),
    rung(scale::DIRECT_POINTING,       intersections::direct_pointing, &[Pointing]),
    rung(scale::DIRECT_CLAIMING,       intersections::direct_claiming, &[Claiming]),
    rung(scale::DIRECT_HIDDEN_PAIR,    subsets::direct_hidden::<2>,    &[HiddenPair]),
    rung(scale::NAKED_SINGLE,          singles::naked,                 &[NakedSingle]),
    rung(scale::DIRECT_HIDDEN_TRIPLE,  subsets::direct_hidden::<3>,    &[HiddenTriple]),
    rung(scale::POINTING,              intersections::pointing,        &[Pointing]),
    rung(scale::CLAIMING,              intersections::claiming,        &[Claiming]),
    rung(scale::NAKED_PAIR,            subsets::naked::<2>,            &[NakedPair]),
    rung(scale::X_WING,                fish::basic::<2>,               &[XWing]),
    rung(scale::HIDDEN_PAIR,           subsets::hidden::<2>,           &[HiddenPair]),
    rung(scale::NAKED_TRIPLE,          subsets::naked::<3>,            &[NakedTriple]),
    rung(scale::SWORDFISH,             fish::basic::<3>,               &[Swordfish]),
    rung(scale::HIDDEN_TRIPLE,         subsets::hidden::<3>,           &[HiddenTriple]),
    rung(scale::SKYSCRAPER,            single_digit::skyscraper,       &[Skyscraper]),
    rung(scale::TWO_STRING_KITE,       single_digit::two_string_kite,  &[TwoStringKite]),
    rung(scale::TURBOT_FISH,           single_digit::turbot_fish,      &[TurbotFish]),
    rung(scale::XY_WING,               wings::xy_wing,                 &[XyWing]),
    rung(scale::EMPTY_RECTANGLE,       single_digit::empty_rectangle,  &[EmptyRectangle]),
    rung(scale::FINNED_X_WING,         fish::finned::<2>,              &[
        FinnedXWing, SashimiXWing,
    ]),
    rung(scale::XYZ_WING,              wings::xyz_wing,                &[XyzWing]),
    rung(scale::UNIQUE_RECTANGLE,      uniqueness::unique_rectangle,   &[
        UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4,
    ]),
    rung(scale::NAKED_QUAD,            subsets::naked::<4>,            &[NakedQuad]),
    rung(scale::JELLYFISH,             fish::basic::<4>,               &[Jellyfish]),
    rung(scale::HIDDEN_QUAD,           subsets::hidden::<4>,           &[HiddenQuad]),
    rung(scale::THREE_STRONG_LINKS,    chains::x_chain,                &[XChain]),
    rung(scale::FINNED_SWORDFISH,      fish::finned::<3>,              &[
        FinnedSwordfish, SashimiSwordfish,
    ]),
    rung(scale::WXYZ_WING,             almost_locked::large_wing,      &[AlsXz]),
    rung(scale::BUG_PLUS_ONE,          uniqueness::bug_plus_one,       &[BugPlusOne]),
    rung(scale::FINNED_JELLYFISH,      fish::finned::<4>,              &[
        FinnedJellyfish, SashimiJellyfish,
    ]),
    rung(scale::XY_CHAIN,              chains::xy_chain,               &[XyChain]),
    rung(scale::ALTERNATING_CHAIN,     wings::w_wing,                  &[WWing]),
    rung(scale::ALTERNATING_CHAIN,     chains::alternating_chain,      &[AlternatingChain]),
    rung(scale::ALS_XZ,                almost_locked::als_xz,          &[AlsXz]),
    rung(scale::NISHIO,                forcing::nishio,                &[Nishio]),
    rung(scale::FORCING_CHAIN,         forcing::cell_and_house,        &[
        CellForcingChain, HouseForcingChain,
    ]),
    rung(scale::DYNAMIC_FORCING_CHAIN, forcing::dynamic,               &[DynamicForcingChain]),
];

/// The techniques for hints and for listing every step. No rating or generated puzzle depends on them.
#[rustfmt::skip]
pub const BESIDE: &[Rung] = &[
    rung(scale::UNIQUE_RECTANGLE_5_OR_6, rectangles::type_5,       &[UniqueRectangle5]),
    rung(scale::UNIQUE_RECTANGLE_5_OR_6, rectangles::type_6,       &[UniqueRectangle6]),
    rung(scale::AVOIDABLE_RECTANGLE,     rectangles::avoidable,    &[AvoidableRectangle]),
    rung(scale::HIDDEN_RECTANGLE,        rectangles::hidden,       &[HiddenRectangle]),
    rung(scale::REMOTE_PAIR,             colouring::remote_pair,   &[RemotePair]),
    rung(scale::SIMPLE_COLOURING,        colouring::simple,        &[SimpleColouring]),
    rung(scale::MULTI_COLOURING,         colouring::multi,         &[MultiColouring]),
    rung(scale::SUE_DE_COQ,              sue_de_coq::sue_de_coq,   &[SueDeCoq]),
    rung(scale::ALTERNATING_CHAIN,       grouped::continuous_loop, &[ContinuousLoop]),
    rung(scale::GROUPED_CHAIN,           grouped::grouped_chain,   &[GroupedChain]),
    rung(scale::ALS_XY_WING,             petals::als_xy_wing,      &[AlsXyWing]),
    rung(scale::DEATH_BLOSSOM,           petals::death_blossom,    &[DeathBlossom]),
];

/// The rungs that a board with other regions or further rules adds to the ladder.
#[rustfmt::skip]
pub const OF_VARIANTS: &[Rung] = &[
    rung(scale::AT_A_GLANCE,          singles::naked_on_rule, &[NakedSingle]),
    rung(scale::AT_A_GLANCE,          rules::at_a_glance,     &[
        PairedCells, ThermometerBounds, WhisperSides, Parity, SumBounds, Combinations, WaysToFill,
        SandwichEnds,
    ]),
    rung(scale::FEW_WAYS,             rules::few_ways,        &[
        Combinations, WaysToFill, SandwichEnds,
    ]),
    rung(scale::LONE_INNIE,           innies::lone,           &[InniesAndOuties]),
    rung(scale::REQUIRED_DIGIT,       rules::required_digit,  &[RequiredDigit]),
    rung(scale::COMMON_PEER,          common_peer::by_sight,  &[CommonPeer]),
    rung(scale::FEW_INNIES,           innies::few,            &[InniesAndOuties]),
    rung(scale::LEFTOVERS,            leftovers::leftovers,   &[Leftovers]),
    rung(scale::MANY_WAYS,            rules::many_ways,       &[WaysToFill]),
    rung(scale::COMMON_PEER_BY_RULES, common_peer::by_rules,  &[CommonPeer]),
    rung(scale::BLOCKED_WAYS,         blocked::blocked::<2>,  &[BlockedCombination]),
    rung(scale::MANY_INNIES,          innies::many,           &[InniesAndOuties, CombinedSums]),
    rung(scale::MANY_BLOCKED_WAYS,    blocked::blocked::<8>,  &[BlockedCombination]),
    rung(scale::BLOCKED_INNIES,       innies::blocked,        &[InniesAndOuties, CombinedSums]),
    rung(scale::RULE_CHAIN,           chains::rule_chain,     &[RuleChain]),
];

const _: () = assert!(rises(LADDER) && rises(BESIDE));

const fn rises(rungs: &[Rung]) -> bool {
    match rungs {
        [low, high, ..] => low.floor.0 <= high.floor.0 && rises(rungs.split_at(1).1),
        _ => true,
    }
}

impl Technique {
    /// The level at which it is taught. On the ladder that is its general form's, which comes last.
    pub fn level(self) -> Level {
        let mut rungs = LADDER.iter().rev().chain(BESIDE).chain(OF_VARIANTS);
        let rung = rungs.find(|rung| rung.techniques.contains(&self));
        rung.map_or(Level::Extreme, |rung| rung.floor.level())
    }
}

/// The rungs for a variant, lowest floor first.
pub fn ladder(variant: &Variant) -> &'static [Rung] {
    static MERGED: OnceLock<Vec<Rung>> = OnceLock::new();
    if variant.is_plain() {
        return LADDER;
    }
    MERGED.get_or_init(|| {
        let mut rungs = [LADDER, OF_VARIANTS].concat();
        rungs.sort_by_key(|rung| rung.floor);
        rungs
    })
}
