//! The kinds of piece in a mode, and one piece on its way down.

use serde::{Deserialize, Serialize};

use crate::{Block, BlockId, Cell, words};

words! {
    /// Clockwise quarter turns from the spawn state.
    #[derive(Serialize, Deserialize)]
    pub enum Facing {
        Spawn = "0",
        Right = "R",
        Reverse = "2",
        Left = "L",
    }
}

impl Facing {
    pub fn turned(self, quarter_turns: u8) -> Self {
        [Self::Spawn, Self::Right, Self::Reverse, Self::Left][usize::from((self as u8 + quarter_turns) % 4)]
    }
}

/// A kind of piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub letter: u8,
    /// The side of the square box that it turns in.
    pub(crate) size: i32,
    /// One, two or four states, as offsets from the box's top-left cell, in reading order.
    pub(crate) states: Vec<Vec<Cell>>,
    /// Where the box's top-left cell appears.
    pub(crate) spawn: Cell,
}

impl Shape {
    pub fn box_size(&self) -> i32 {
        self.size
    }

    pub fn spawn(&self) -> Cell {
        self.spawn
    }

    pub fn offsets(&self, facing: Facing) -> &[Cell] {
        // The count is a power of two, so this mask is a remainder.
        &self.states[facing as usize & (self.states.len() - 1)]
    }

    pub fn cells(&self, piece: Piece) -> impl Iterator<Item = Cell> + Clone + use<'_> {
        self.offsets(piece.facing).iter().map(move |(dx, dy)| (piece.x + dx, piece.y + dy))
    }

    pub fn blocks(&self, piece: Piece) -> impl Iterator<Item = (Cell, Block)> + use<'_> {
        let ids = (0..).map(move |index| BlockId(piece.dealt.first_block.0.wrapping_add(index)));
        self.cells(piece).zip(ids.map(|id| Block { id, letter: self.letter }))
    }

    /// Whether it is a straight bar of four or more, which kicks by rules of its own.
    pub(crate) fn is_bar(&self) -> bool {
        let cells = &self.states[0];
        let (x, y) = cells[0];
        cells.len() >= 4 && (cells.iter().all(|cell| cell.0 == x) || cells.iter().all(|cell| cell.1 == y))
    }

    /// For a T, its middle cell and the direction of its nub.
    pub(crate) fn t_axis(&self, facing: Facing) -> Option<(Cell, Cell)> {
        let cells = self.offsets(facing);
        if cells.len() != 4 {
            return None;
        }
        cells.iter().find_map(|&(x, y)| {
            let sides = [(0, 1), (1, 0), (0, -1), (-1, 0)];
            let mut open = sides.into_iter().filter(|(dx, dy)| !cells.contains(&(x + dx, y + dy)));
            let (dx, dy) = open.next()?;
            open.next().is_none().then_some(((x, y), (-dx, -dy)))
        })
    }
}

/// A piece that has left the randomizer. Its blocks are numbered from `first_block` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dealt {
    /// An index into [`crate::rules::Rules::shapes`].
    pub shape: u8,
    pub first_block: BlockId,
}

impl Dealt {
    /// A piece that is only thought about, and so has no blocks of its own.
    pub fn imagined(shape: u8) -> Self {
        Self { shape, first_block: BlockId(0) }
    }
}

/// A piece on the board. `x` and `y` locate the top-left cell of its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub dealt: Dealt,
    pub facing: Facing,
    pub x: i32,
    pub y: i32,
}

impl Piece {
    #[must_use]
    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }
}
