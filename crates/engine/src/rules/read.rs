//! Mode-file fields to [`Rules`]. The defaults here are part of format 1: stored games rely on them.

use super::*;
use crate::fields::Reader;

const MAX_DELAY_TICKS: u32 = 60_000;

impl Rules {
    /// Faults go to `file`, and the result is playable only if it has none.
    pub(crate) fn read(file: &mut Reader) -> Self {
        let width = file.number("board.width", 4..=32, 10);
        let height = file.number("board.height", 4..=40, 20);
        let mut rules = Self {
            tick: file.word("tick", TickRate::Millisecond),
            width,
            height,
            hidden_rows: file.number("board.hidden", 0..=24, 20),
            shapes: shapes::read(file, width.into(), height.into()),
            step_down: file.flag("step_down", false),
            randomizer: file.word("randomizer", Randomizer::Bag),
            previews: file.number("previews", 0..=6, 1),
            hold: file.flag("hold", false),
            ghost: file.word("ghost", Ghost::Off),
            kicks: file.word("kicks", Kicks::None),
            kick_list: file.pairs("kick_list", -8..=8),
            half_turn: file.flag("half_turn", false),
            initial_rotation: file.flag("initial_rotation", false),
            spins: file.flag("spins", false),
            hard_drop: file.word("hard_drop", HardDrop::Lock),
            soft_drop: file.word("soft_drop", SoftDrop::Factor),
            scoring: file.word("scoring", Scoring::Guideline),
            line_points: file.numbers("line_points", 0..=1_000_000),
            gravity: Gravity {
                curve: file.word("gravity.curve", Curve::Constant),
                row_ticks: file.number("gravity.row_ticks", 0..=MAX_DELAY_TICKS, 1000),
                table: file.numbers("gravity.table", 1..=MAX_DELAY_TICKS),
                restart: file.flag("gravity.restart", true),
            },
            locking: Locking {
                rule: file.word("locking.rule", LockRule::Extended),
                delay_ticks: file.number("locking.delay", 0..=MAX_DELAY_TICKS, 500),
                resets: file.number("locking.resets", 1..=1000, 15),
                down_locks: file.flag("locking.down_locks", false),
                needs_gravity: file.flag("locking.needs_gravity", false),
            },
            delays: Delays {
                rule: file.word("delays.rule", DelayRule::Fixed),
                entry_ticks: file.number("delays.entry", 0..=MAX_DELAY_TICKS, 0),
                clear_ticks: file.number("delays.clear", 0..=MAX_DELAY_TICKS, 0),
            },
            repeat: Repeat {
                rule: file.word("repeat.rule", RepeatRule::Player),
                das_ticks: file.number("repeat.das", 1..=MAX_DELAY_TICKS, 167),
                arr_ticks: file.number("repeat.arr", 0..=MAX_DELAY_TICKS, 33),
                down_ticks: file.number("repeat.down", 0..=MAX_DELAY_TICKS, 0),
            },
            levels: Levels {
                rule: file.word("levels.rule", LevelRule::None),
                start: file.number("levels.start", 0..=998, 1),
                lines: file.number("levels.lines", 1..=1000, 10),
            },
            garbage: Garbage {
                rows: file.number("garbage.rows", 0..=10_000, 0),
                showing: file.number("garbage.showing", 1..=39, 10),
                travel_ms: file.number("garbage.travel_ms", 0..=10_000, 333),
            },
            goal: Goal {
                lines: file.number("goal.lines", 0..=100_000, 0),
                seconds: file.number("goal.seconds", 0..=86_400, 0),
                level: file.number("goal.level", 0..=999, 0),
                garbage: file.flag("goal.garbage", false),
                rank: file.word("goal.rank", Rank::Score),
            },
            end: End {
                block_out: file.word("end.block_out", BlockOut::AtSpawn),
                lock_out: file.word("end.lock_out", LockOut::None),
                top_out: file.word("end.top_out", TopOut::End),
            },
            versus: file.flag("versus", false),
            finesse: Vec::new(),
        };
        check::playable(&rules, file);
        rules.finesse = crate::finesse::tables(&rules);
        rules
    }
}
