//! The seven pieces as other programs locate them, in the bot protocol and in fumen: by a centre cell.

use crate::{Cell, Facing};

/// `None` for any other letter.
pub fn cells(letter: char, facing: Facing, (x, y): Cell) -> Option<[Cell; 4]> {
    let north = match letter {
        'I' => [(-1, 0), (0, 0), (1, 0), (2, 0)],
        'O' => [(0, 0), (1, 0), (0, 1), (1, 1)],
        'T' => [(-1, 0), (0, 0), (1, 0), (0, 1)],
        'L' => [(-1, 0), (0, 0), (1, 0), (1, 1)],
        'J' => [(-1, 0), (0, 0), (1, 0), (-1, 1)],
        'S' => [(-1, 0), (0, 0), (0, 1), (1, 1)],
        'Z' => [(-1, 1), (0, 1), (0, 0), (1, 0)],
        _ => return None,
    };
    let turned = north.map(|offset: Cell| (0..facing as u8).fold(offset, |(dx, dy), _| (dy, -dx)));
    let mut cells = turned.map(|(dx, dy)| (x + dx, y + dy));
    cells.sort_unstable();
    Some(cells)
}

/// The facing and centre of the piece on these cells. Where several facings fit, `preferred` is tried first.
pub fn locate(letter: char, preferred: Facing, covered: impl IntoIterator<Item = Cell>) -> Option<(Facing, Cell)> {
    let mut covered: Vec<Cell> = covered.into_iter().collect();
    covered.sort_unstable();
    let mut guesses = (0..4).flat_map(|turns| covered.iter().map(move |&centre| (preferred.turned(turns), centre)));
    guesses.find(|&(facing, centre)| cells(letter, facing, centre).is_some_and(|cells| cells[..] == covered))
}
