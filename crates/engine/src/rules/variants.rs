//! The named quirks that a mode file chooses between.

use crate::{Tick, words};

words! {
    pub enum TickRate {
        Millisecond = "millisecond",
        Centisecond = "centisecond",
        /// 60.0988 a second.
        NesFrame = "nes_frame",
        /// 60 a second.
        ArcadeFrame = "arcade_frame",
    }
}

impl TickRate {
    /// Ticks in 10,000 seconds, which is a whole number at every rate.
    fn per_10k_seconds(self) -> u64 {
        match self {
            Self::Millisecond => 10_000_000,
            Self::Centisecond => 1_000_000,
            Self::NesFrame => 600_988,
            Self::ArcadeFrame => 600_000,
        }
    }

    /// A frame polls the buttons once, where finer ticks take each press in its turn.
    pub fn is_frame(self) -> bool {
        matches!(self, Self::NesFrame | Self::ArcadeFrame)
    }

    /// The whole ticks in a span of time.
    pub fn ticks_in_ms(self, ms: u64) -> Tick {
        (ms.saturating_mul(self.per_10k_seconds()) / 10_000_000).try_into().unwrap_or(Tick::MAX)
    }

    pub fn ms(self, ticks: Tick) -> u32 {
        (u64::from(ticks) * 10_000_000 / self.per_10k_seconds()).try_into().unwrap_or(u32::MAX)
    }

    /// The length of one tick.
    pub fn nanoseconds(self) -> u64 {
        10_000_000_000_000 / self.per_10k_seconds()
    }
}

words! {
    pub enum Randomizer {
        Bag = "bag",
        Uniform = "uniform",
        Nes = "nes",
        /// Up to four draws to avoid the last four pieces.
        History = "history",
    }

    pub enum Ghost {
        On = "on",
        Off = "off",
        BelowLevel100 = "below_level_100",
    }

    pub enum Kicks {
        Srs = "srs",
        SrsPlus = "srs+",
        Ars = "ars",
        None = "none",
        List = "list",
    }

    pub enum HardDrop {
        Lock = "lock",
        /// Falls to rest and can still move.
        Slide = "slide",
        None = "none",
    }

    pub enum SoftDrop {
        /// Multiplies gravity.
        Factor = "factor",
        /// Steps down on a timer of its own.
        Step = "step",
        Nes = "nes",
        /// At least one row a tick.
        Arcade = "arcade",
    }

    pub enum Scoring {
        Guideline = "guideline",
        Nes = "nes",
        Master = "master",
        Table = "table",
    }

    pub enum Curve {
        Guideline = "guideline",
        Constant = "constant",
        Table = "table",
        Master = "master",
        /// Quicker with every piece.
        Rush = "rush",
        Instant = "instant",
    }

    pub enum LockRule {
        /// A move restarts the delay, a limited number of times.
        Extended = "extended",
        Infinite = "infinite",
        /// Only falling lower restarts the delay.
        Fall = "fall",
        /// No delay: a blocked gravity step locks.
        Timer = "timer",
    }

    pub enum DelayRule {
        Fixed = "fixed",
        Nes = "nes",
    }

    pub enum RepeatRule {
        Player = "player",
        Fixed = "fixed",
        Nes = "nes",
        /// Repeats every tenth of the fall time.
        Rush = "rush",
    }

    pub enum LevelRule {
        None = "none",
        Lines = "lines",
        Nes = "nes",
        Master = "master",
    }

    /// What makes one game better than another.
    #[derive(serde::Serialize, serde::Deserialize)]
    pub enum Rank {
        Score = "score",
        /// Only won games count.
        Time = "time",
    }

    /// When a piece that overlaps the stack tops out.
    pub enum BlockOut {
        AtSpawn = "at_spawn",
        AtLock = "at_lock",
    }

    pub enum LockOut {
        None = "none",
        /// A lock wholly above the skyline that clears nothing.
        Skyline = "skyline",
        /// A lock wholly above the skyline, or with a block there in the middle four columns.
        Entrance = "entrance",
    }

    pub enum TopOut {
        End = "end",
        Clear = "clear",
    }
}
