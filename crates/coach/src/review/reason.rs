//! Why one placement is worse than another, read from the two boards that they leave.

use serde::{Deserialize, Serialize};
use stackwell_bot::{
    Aim, Move, Surface, View,
    movegen::{AnyStack, Columns, FLOOR},
    slot_rows,
};
use stackwell_engine::{
    Dealt, Spin,
    attack::{Clear, Momentum},
    rules::Rules,
};
use strum::{IntoStaticStr, VariantArray};

/// A shallower gap is not yet a well.
const MIN_WELL_ROWS: u32 = 2;
/// The most that is added to the cost of damage for the trouble of repairing it.
const MOST_FOR_REPAIR: i32 = 250;

/// Why a placement is worse than another. Kept reviews store a reason by its place, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    TopsOut,
    BlocksWell,
    CoversHole,
    MissedPerfectClear,
    MissedSpinTriple,
    MissedSpinDouble,
    MissedSpinSingle,
    MissedQuad,
    SpoilsSlot,
    BuriesHole,
    BreaksBackToBack,
    MissedClear,
    MissedSlot,
    StacksHigh,
    Jagged,
    FitsWorse,
    MissedCancel,
    MissedDig,
    WastesT,
    WastesI,
    BurnsLines,
}

struct PlacementOutcome {
    lines: u8,
    spin: Spin,
    /// The rows of garbage that it sends or cancels, and those that it clears.
    attack: u32,
    dug: u32,
    surface: Surface,
    /// The rows that a T-spin could clear next. `None` if there is no slot, or if spins are not wanted.
    slot: Option<u32>,
}

impl PlacementOutcome {
    fn of(stack: &AnyStack, wants_spins: bool) -> Self {
        let slot = if wants_spins { slot_rows(stack) } else { None };
        Self { lines: 0, spin: Spin::None, attack: 0, dug: 0, surface: Surface::of(stack), slot }
    }

    fn after(rules: &Rules, view: &View, placed: Move, wants_spins: bool) -> Self {
        let mut stack = view.stack;
        let cleared = stack.lock(rules, placed.piece);
        let lines = cleared.count_ones() as u8;
        let dug = (0..view.garbage_rows).filter(|y| cleared & FLOOR >> y != 0).count() as u32;
        let clear = Clear { lines, spin: placed.spin, is_perfect: stack.height() == 0, removes_garbage: dug > 0 };
        let attack = rules.attack.strike(Momentum::of(view.streak), clear).total();
        Self { lines, spin: placed.spin, attack, dug, ..Self::of(&stack, wants_spins) }
    }

    fn has_slot_for(&self, rows: u32) -> bool {
        self.slot.is_some_and(|slot| slot >= rows)
    }
}

/// A stack may pass the skyline beside the place where pieces come in, or below it. Without a preview, any piece counts.
fn blocks_next_piece(rules: &Rules, view: &View, placed: Move) -> bool {
    let mut stack = view.stack;
    stack.lock(rules, placed.piece);
    let is_blocked = |shape: u8| {
        let piece = rules.at_spawn(Dealt::imagined(shape));
        rules.shape(piece.dealt).cells(piece).any(|cell| !stack.is_free(rules, cell))
    };
    // The first use of hold takes a piece from the queue.
    match view.queue.get(usize::from(placed.holds && view.held.is_none())) {
        Some(&next) => is_blocked(next),
        None => (0..rules.shapes.len() as u8).any(is_blocked),
    }
}

impl Reason {
    pub(super) fn between(rules: &Rules, aim: Aim, view: &View, played: Move, better: Move) -> Self {
        let wants_spins = matches!(aim, Aim::Attack | Aim::Score);
        let before = PlacementOutcome::of(&view.stack, wants_spins);
        let [actual, alternative] =
            [played, better].map(|placed| PlacementOutcome::after(rules, view, placed, wants_spins));
        let old = before.surface;
        let new = actual.surface;
        let best = alternative.surface;
        // The hole under a new slot's roof is intended, and the spin removes it again.
        let intended_holes =
            |outcome: &PlacementOutcome| if outcome.has_slot_for(1) && !before.has_slot_for(1) { 1 } else { 0 };
        let real_holes = |outcome: &PlacementOutcome| outcome.surface.holes.saturating_sub(intended_holes(outcome));
        let adds_hole = real_holes(&actual) > old.holes.max(real_holes(&alternative));
        let is_in_well =
            |placed: Move| rules.shape(placed.piece.dealt).cells(placed.piece).any(|(x, _)| x as usize == old.well);
        let blocks_well = old.well_rows >= MIN_WELL_ROWS
            && is_in_well(played)
            && actual.lines == 0
            && (!is_in_well(better) || alternative.lines > 0);
        let misses_spin = |lines: u8| {
            wants_spins
                && (alternative.spin, alternative.lines) == (Spin::Full, lines)
                && (actual.spin != Spin::Full || actual.lines < lines)
        };
        let keeps_chain = |outcome: &PlacementOutcome| view.streak.after(outcome.lines, outcome.spin).is_difficult;
        let spoils_slot = before.has_slot_for(2)
            && !actual.has_slot_for(2)
            && alternative.has_slot_for(2)
            && actual.spin == Spin::None;
        let breaks_back_to_back =
            wants_spins && view.streak.is_difficult && !keeps_chain(&actual) && keeps_chain(&alternative);
        let skyline = u32::from(rules.height);
        let passes_skyline = new.centre_height > skyline && best.centre_height <= skyline;
        let wants_big_clears = wants_spins || aim == Aim::Quads;
        // The better move saves the piece, by placing the other one that was on offer.
        let spends = |letter: u8| {
            let is_it = |placed: Move| rules.shape(placed.piece.dealt).letter == letter;
            is_it(played) && !is_it(better) && actual.attack == 0
        };
        let burns =
            wants_big_clears && actual.lines > 0 && actual.attack == 0 && actual.dug == 0 && alternative.lines == 0;
        // The gravest reason comes first, and the first that applies is given.
        let findings = [
            (Self::TopsOut, passes_skyline && blocks_next_piece(rules, view, played)),
            (Self::StacksHigh, passes_skyline),
            (Self::BlocksWell, blocks_well && new.holes > old.holes + intended_holes(&actual)),
            (Self::CoversHole, adds_hole),
            (Self::MissedPerfectClear, best.height == 0 && new.height > 0),
            (Self::MissedSpinTriple, misses_spin(3)),
            (Self::MissedSpinDouble, misses_spin(2)),
            (Self::MissedSpinSingle, misses_spin(1)),
            (Self::MissedQuad, alternative.lines >= 4 && actual.lines < 4),
            (Self::MissedCancel, view.incoming > 0 && actual.lines == 0 && alternative.attack > 0),
            (Self::SpoilsSlot, spoils_slot),
            (Self::BuriesHole, new.cover > old.cover.max(best.cover) && actual.slot.is_none()),
            (Self::BreaksBackToBack, breaks_back_to_back),
            (Self::MissedDig, alternative.dug > actual.dug),
            (Self::WastesT, wants_spins && spends(b'T')),
            (Self::WastesI, wants_big_clears && spends(b'I')),
            (Self::BurnsLines, burns),
            (Self::MissedClear, alternative.lines > actual.lines),
            (Self::MissedSlot, alternative.has_slot_for(1) && actual.slot.is_none() && actual.spin == Spin::None),
            (Self::StacksHigh, new.height >= best.height + 2 && new.height > skyline / 2),
            (Self::Jagged, new.bumps_squared > best.bumps_squared + 3),
        ];
        findings.into_iter().find(|&(_, applies)| applies).map_or(Self::FitsWorse, |(reason, _)| reason)
    }

    /// Scales a cost by how certain it is. Damage that shows on the board counts in full, and more unless it is
    /// slight, as a person takes longer to repair it than the bot. Any other loss rests on the bot's own plan, which a
    /// player need not share.
    pub(super) fn weigh(self, cost: i32) -> i32 {
        match self {
            Self::TopsOut | Self::BlocksWell | Self::CoversHole => cost + (cost / 2).min(MOST_FOR_REPAIR),
            Self::FitsWorse | Self::MissedSlot | Self::MissedPerfectClear => cost / 3,
            _ => cost / 2,
        }
    }

    /// The reason as an untranslated phrase, for the command line.
    pub fn in_english(self) -> &'static str {
        match self {
            Self::TopsOut => "tops out",
            Self::BlocksWell => "blocks the well",
            Self::CoversHole => "covers a hole",
            Self::MissedPerfectClear => "missed a perfect clear",
            Self::MissedSpinTriple => "missed a T-spin triple",
            Self::MissedSpinDouble => "missed a T-spin double",
            Self::MissedSpinSingle => "missed a T-spin single",
            Self::MissedQuad => "missed a four-line clear",
            Self::SpoilsSlot => "spoils a T-spin slot",
            Self::BuriesHole => "buries a hole deeper",
            Self::BreaksBackToBack => "breaks back-to-back",
            Self::MissedClear => "missed a line clear",
            Self::MissedSlot => "missed a T-spin set-up",
            Self::StacksHigh => "stacks too high",
            Self::Jagged => "leaves a jagged surface",
            Self::FitsWorse => "fits the next pieces less well",
            Self::MissedCancel => "lets garbage in that it could cancel",
            Self::MissedDig => "missed a chance to dig",
            Self::WastesT => "wastes a T",
            Self::WastesI => "wastes an I",
            Self::BurnsLines => "clears lines for next to nothing",
        }
    }
}
