//! Between diagrams and games. The queue travels as a quiz comment, `#Q=[hold](current)next`.

use stackwell_engine::{
    Game, Play, Start,
    mode::Mode,
    timeline::{Position, Record},
};

use super::*;

const NOT_STANDARD: &str = "a fumen holds only the standard board and its seven pieces";

fn field_of(game: &Game) -> Field {
    let mut field = Field::EMPTY;
    let blocks = game.grid().blocks().filter(|(cell, _)| is_inside(cell));
    blocks.for_each(|(cell, block)| field.set(cell, block.letter.into()));
    field
}

/// One page. Blocks above fumen's 23 rows are left out.
pub fn of_position(game: &Game) -> Result<String, String> {
    if !game.rules().is_standard() {
        return Err(NOT_STANDARD.into());
    }
    let start = Start::of(game);
    let (current, next) = start.queue.split_at(start.queue.len().min(1));
    let hold: String = start.hold.into_iter().collect();
    Ok(encode(&[Page::new(field_of(game), None, &format!("#Q=[{hold}]({current}){next}"))]))
}

/// A page for each piece, and one for the board at the end.
pub fn of_game(record: &Record, mode: &Mode) -> Result<String, String> {
    mode.rules().filter(|rules| rules.is_standard()).ok_or(NOT_STANDARD)?;
    let (mut pages, mut field, mut pieces) = (Vec::new(), Field::EMPTY, 0);
    let last = record.play_watched(mode, |play, _| {
        let Play::Blocks(game) = play else { return };
        let has_locked = std::mem::replace(&mut pieces, game.stats().pieces) != pieces;
        if let Some(lock) = game.last_lock().filter(|_| has_locked && pages.len() < MAX_PAGES) {
            let cells = game.blocks_of(lock.piece).map(|(cell, _)| cell);
            pages.push(Page::new(field, Placed::on(game.letter(lock.piece.dealt), lock.piece.facing, cells), ""));
        }
        field = field_of(game);
    });
    if let Play::Blocks(game) = last.map_err(|error| error.to_string())? {
        pages.push(Page::new(field_of(&game), None, ""));
    }
    if pages.len() > MAX_PAGES {
        return Err(format!("a fumen holds at most {MAX_PAGES} pages"));
    }
    Ok(encode(&pages))
}

/// The hold and the queue that a quiz comment gives.
fn quiz(comment: &str) -> Option<(Option<char>, Vec<char>)> {
    let (hold, queue) = comment.strip_prefix("#Q=[")?.split_once(']')?;
    let is_piece = |letter: &char| "IOTSZJL".contains(*letter);
    Some((hold.chars().find(is_piece), queue.split(';').next()?.chars().filter(is_piece).collect()))
}

/// To play on from a page, with the quiz's pieces that are left or else those of the pages from here on.
pub fn position_at(pages: &[Page], index: usize) -> Position {
    let page = &pages[index];
    let first = pages[..index].iter().rposition(|earlier| earlier.comment != page.comment).map_or(0, |at| at + 1);
    let played = |pages: &[Page]| -> Vec<char> {
        pages.iter().filter(|page| page.locks).filter_map(|page| Some(page.piece?.letter)).collect()
    };
    let (hold, queue) = match quiz(&page.comment) {
        Some(start) => played(&pages[first..index]).into_iter().fold(start, |(mut hold, mut queue), letter| {
            if queue.first() != Some(&letter) && !queue.is_empty() {
                let was_held = hold.replace(queue.remove(0));
                queue.splice(..0, was_held);
            }
            (hold, queue.into_iter().skip(1).collect())
        }),
        None => (None, played(&pages[index..])),
    };
    let queue = queue.into_iter().take(stackwell_engine::MAX_EDITED_QUEUE).collect();
    Position::new(Start { board: page.field.rows(), queue, hold, ..Start::default() })
}
