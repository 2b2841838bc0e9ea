//! The locked blocks.

/// A column and a row.
pub type Cell = (i32, i32);

/// The letter of a block that came from no piece.
pub const GREY: u8 = b'#';

/// Names one block from the moment that it is dealt or rises until it is cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockId(pub u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Block {
    pub id: BlockId,
    /// Its piece's letter, or [`GREY`].
    pub letter: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: u8,
    /// Bit `x` of entry `y` is set where a block is. The rules read only this.
    rows: Vec<u32>,
    /// Who each set bit is, row after row.
    blocks: Vec<Block>,
}

impl Grid {
    pub(crate) fn new(width: u8, height: u8) -> Self {
        let cells = usize::from(width) * usize::from(height);
        Self { width, rows: vec![0; height.into()], blocks: vec![Block::default(); cells] }
    }

    pub fn width(&self) -> i32 {
        self.width.into()
    }

    /// Visible and hidden rows together.
    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// The number of rows up to and including the highest block.
    pub fn stack_height(&self) -> i32 {
        self.rows.iter().rposition(|&row| row != 0).map_or(0, |y| y as i32 + 1)
    }

    pub fn contains(&self, (x, y): Cell) -> bool {
        (0..self.width()).contains(&x) && (0..self.height()).contains(&y)
    }

    /// Walls, floor and ceiling are not free.
    pub fn is_free(&self, (x, y): Cell) -> bool {
        self.contains((x, y)) && self.rows[y as usize] >> x & 1 == 0
    }

    pub fn get(&self, cell: Cell) -> Option<Block> {
        (self.contains(cell) && !self.is_free(cell)).then(|| self.blocks[self.index(cell)])
    }

    pub fn blocks(&self) -> impl Iterator<Item = (Cell, Block)> {
        let cells = (0..self.stack_height()).flat_map(|y| (0..self.width()).map(move |x| (x, y)));
        cells.filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// Nothing lies above this cell.
    pub fn is_under_open_sky(&self, (x, y): Cell) -> bool {
        self.rows[y as usize + 1..].iter().all(|row| row >> x & 1 == 0)
    }

    /// The stack as text, top row first, with `.` for an empty cell.
    pub fn picture(&self) -> Vec<String> {
        let letter = |cell| self.get(cell).map_or('.', |block| char::from(block.letter));
        (0..self.stack_height()).rev().map(|y| (0..self.width()).map(|x| letter((x, y))).collect()).collect()
    }

    pub(crate) fn put(&mut self, (x, y): Cell, block: Block) {
        self.rows[y as usize] |= 1 << x;
        let index = self.index((x, y));
        self.blocks[index] = block;
    }

    pub(crate) fn erase(&mut self, (x, y): Cell) {
        self.rows[y as usize] &= !(1 << x);
    }

    /// Removes every full row and returns them as one bit each.
    pub(crate) fn remove_full_rows(&mut self) -> u64 {
        let full = u32::MAX >> (32 - self.width);
        let width = usize::from(self.width);
        let mut removed = 0;
        for y in (0..self.rows.len()).rev() {
            if self.rows[y] == full {
                removed |= 1 << y;
                self.rows.remove(y);
                self.rows.push(0);
                self.blocks.copy_within((y + 1) * width.., y * width);
            }
        }
        removed
    }

    /// Lifts the stack over a new, empty bottom row. Returns false if that pushed a block out of the top.
    pub(crate) fn lift(&mut self) -> bool {
        let lost = self.rows.pop();
        self.rows.insert(0, 0);
        self.blocks.rotate_right(self.width.into());
        lost == Some(0)
    }

    pub(crate) fn clear(&mut self) {
        self.rows.fill(0);
    }

    fn index(&self, (x, y): Cell) -> usize {
        (y * self.width() + x) as usize
    }
}
