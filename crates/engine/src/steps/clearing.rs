//! Step 5: remove full rows, score the lock, and raise garbage.

use super::{Phase, garbage, level};
use crate::{
    Event, Game, Lock, Model, Spin,
    rules::{LockOut, Scoring},
    scoring,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streaks {
    /// Consecutive locks that cleared.
    clears: u32,
    /// The last clear was four lines or a spin.
    difficult: bool,
    /// What the run of clears has added to the arcade's multiplier of 1.
    master_combo: u32,
}

pub fn step(game: &mut Game) {
    let Phase::Placed { piece, spin, soft_rows } = game.phase else { return };
    let rows = game.grid.remove_full_rows();
    let lines = rows.count_ones() as u8;
    let is_difficult = lines >= 4 || lines > 0 && spin != Spin::None;
    let mut lock = Lock {
        piece,
        rows,
        lines,
        spin,
        combo: if lines > 0 { game.streaks.clears } else { 0 },
        back_to_back: is_difficult && game.streaks.difficult,
        perfect_clear: lines > 0 && game.grid.stack_height() == 0,
        attack: 0,
    };
    lock.attack = scoring::attack(&lock);
    let Streaks { clears, difficult, master_combo } = game.streaks;
    game.streaks = match u32::from(lines) {
        0 => Streaks { clears: 0, difficult, master_combo: 0 },
        lines => Streaks { clears: clears + 1, difficult: is_difficult, master_combo: master_combo + 2 * lines - 2 },
    };
    game.stats.lines += u32::from(lines);
    game.stats.quad_lines += if lines >= 4 { lines.into() } else { 0 };
    game.stats.garbage_cleared += game.dig.note_cleared(rows);
    score(game, &lock, soft_rows);
    game.last_lock = Some(lock);
    game.events.push(Event::Locked(lock));
    game.phase = Phase::Cleared(lock);
    if is_lock_out(game, &lock) {
        game.top_out();
    }
    if !game.is_over() {
        garbage::refill(game);
    }
}

fn score(game: &mut Game, lock: &Lock, soft_rows: u32) {
    let rules = &game.rules;
    let points = match rules.scoring {
        Scoring::Guideline => scoring::guideline(lock, game.stats.level),
        Scoring::Nes => scoring::nes(lock.lines, level::after(game, lock)) + u64::from(soft_rows),
        Scoring::Master => scoring::master(lock, game.stats.level, soft_rows, 1 + game.streaks.master_combo),
        Scoring::Table => {
            rules.line_points.iter().take(lock.lines.into()).next_back().map_or(0, |&points| points.into())
        }
    };
    let ceiling = if rules.scoring == Scoring::Nes { scoring::NES_MAX_SCORE } else { scoring::MAX_SCORE };
    game.stats.score = (game.stats.score + points).min(ceiling);
}

fn is_lock_out(game: &Game, lock: &Lock) -> bool {
    let mut cells = game.rules.shape(lock.piece.dealt).cells(lock.piece);
    let skyline = i32::from(game.rules.height);
    let wholly_above = cells.clone().all(|(_, y)| y >= skyline);
    let entrance = (game.grid.width() - 4) / 2..(game.grid.width() + 4) / 2;
    match game.rules.end.lock_out {
        LockOut::None => false,
        LockOut::Skyline => wholly_above && lock.lines == 0,
        LockOut::Entrance => wholly_above || cells.any(|(x, y)| y >= skyline && entrance.contains(&x)),
    }
}
