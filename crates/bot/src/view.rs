//! What a player can see of a game, which is all that the bot is given.

use stackwell_engine::{
    GREY, Game, Piece, Spin, Streak,
    rules::{HardDrop, LockRule, Rules},
};

use crate::movegen::{AnyStack, Reach, entering, routes, same_cells};

/// At this speed a piece is down before a second key can be pressed.
const INSTANT_ROW_MS: u32 = 17;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub stack: AnyStack,
    pub piece: Piece,
    pub held: Option<u8>,
    pub may_hold: bool,
    /// The previews' shapes.
    pub queue: Vec<u8>,
    pub streak: Streak,
    /// Rows in the garbage meter.
    pub incoming: u32,
    /// Rows at the bottom that have grey blocks.
    pub garbage_rows: u32,
    /// Rows that win the game: any, or in a dig only grey ones.
    pub rows_to_win: Option<u32>,
    pub reach: Reach,
}

/// One turn: perhaps a hold, and then where the piece locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub holds: bool,
    pub piece: Piece,
    pub spin: Spin,
}

impl Move {
    pub fn covers_the_same(&self, rules: &Rules, other: Piece) -> bool {
        self.piece.dealt.shape == other.dealt.shape && same_cells(rules, self.piece, other)
    }
}

pub(crate) fn reach_in(game: &Game) -> Reach {
    let rules = game.rules();
    let soft_drop_locks = rules.locking.down_locks && rules.hard_drop != HardDrop::Slide;
    match game.row_ms() {
        Some(..=INSTANT_ROW_MS) if rules.locking.rule != LockRule::Timer => Reach::AlongTheStack,
        _ if soft_drop_locks || rules.locking.rule == LockRule::Timer => Reach::FromAbove,
        _ => Reach::Everywhere,
    }
}

impl View {
    /// `None` while no piece is falling.
    pub fn of(game: &Game) -> Option<Self> {
        let (rules, grid, stats) = (game.rules(), game.grid(), game.stats());
        let has_grey = |&y: &i32| (0..grid.width()).any(|x| grid.get((x, y)).is_some_and(|block| block.letter == GREY));
        let lines_left = (rules.goal.lines > 0).then(|| rules.goal.lines.saturating_sub(stats.lines));
        let garbage_left = rules.goal.garbage.then(|| rules.garbage.rows.saturating_sub(stats.garbage_cleared));
        Some(Self {
            stack: AnyStack::of(grid),
            piece: game.piece()?,
            held: game.held().map(|held| held.shape),
            may_hold: rules.hold && !game.hold_spent(),
            queue: game.previews().map(|dealt| dealt.shape).collect(),
            streak: game.streak(),
            incoming: game.incoming_rows(),
            garbage_rows: (0..grid.stack_height()).take_while(has_grey).count() as u32,
            rows_to_win: garbage_left.or(lines_left),
            reach: reach_in(game),
        })
    }

    /// Every legal move.
    pub fn moves(&self, rules: &Rules) -> Vec<Move> {
        let other = self.held.or(self.queue.first().copied()).filter(|_| self.may_hold);
        let other = other.filter(|&shape| shape != self.piece.dealt.shape);
        let swapped_in = other.and_then(|shape| entering(rules, &self.stack, shape));
        let mut moves = Vec::new();
        for (holds, from) in [(false, self.piece)].into_iter().chain(swapped_in.map(|piece| (true, piece))) {
            let found = routes(rules, &self.stack, from, self.reach);
            moves.extend(found.places().map(|(piece, spin)| Move { holds, piece, spin }));
        }
        moves
    }
}
