//! A board as bits.

use stackwell_engine::Cell;

/// The top bit of each column is the **floor** row, so that a fall runs the way that a carry does.
///
/// `COLUMNS` is the board's width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack<const COLUMNS: usize>(pub(crate) [u64; COLUMNS]);

pub(crate) const FLOOR: u64 = 1 << 63;

impl<const COLUMNS: usize> Stack<COLUMNS> {
    pub const EMPTY: Self = Self([0; COLUMNS]);

    pub fn from_cells(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut stack = Self::EMPTY;
        cells.into_iter().for_each(|(x, y)| stack.0[x as usize] |= FLOOR >> y);
        stack
    }

    #[inline(always)]
    pub(crate) fn height(&self) -> u32 {
        64 - self.0.iter().fold(0, |any, column| any | column).trailing_zeros()
    }

    #[inline(always)]
    pub(crate) fn clear_full_rows(&mut self) {
        let mut full = self.0.iter().fold(u64::MAX, |all, column| all & column);
        // From the highest row down, so that the others keep their place.
        while full != 0 {
            let row = full & full.wrapping_neg();
            let above = row - 1;
            self.0.iter_mut().for_each(|column| *column = *column & !(above | row) | (*column & above) << 1);
            full ^= row;
        }
    }
}
