//! Undo and redo, by cutting a record short and putting the cut part back.

use super::{Ending, Entry, Record};
use crate::{Command, Edit, Play, Tick, mode::Mode};

/// What has been undone, latest last. A step is one piece, one stroke of paint, or one other edit.
#[derive(Default)]
pub struct History(Vec<Undone>);

struct Undone {
    /// The entries and the pieces that were kept.
    kept: (usize, u32),
    cut: Vec<Entry>,
    tick: Tick,
}

impl History {
    /// Takes back the last step of a record that ends where the game now is.
    pub fn undo(&mut self, record: &mut Record, mode: &Mode) -> Option<Play> {
        if !self.can_redo(record) {
            self.0.clear();
        }
        let steps = step_ends(record, mode)?;
        let (kept, tick) = steps[steps.len().checked_sub(2)?];
        let (cut, undone_tick) = (record.entries.split_off(kept), record.ending.tick);
        let mut play = play_to(record, mode, tick)?;
        self.0.push(Undone { kept: (kept, play.summary().pieces), cut, tick: undone_tick });
        // Presses that were waiting their turn were meant for what has been undone.
        record.give(&mut *play, Command::LetGo);
        Some(play)
    }

    /// Nothing has been placed or edited since the last undo.
    pub fn can_redo(&self, record: &Record) -> bool {
        self.0.last().is_some_and(|&Undone { kept: (entries, pieces), .. }| {
            record.ending.summary.pieces == pieces
                && record.entries.get(entries..).is_some_and(|since| !since.iter().any(is_edit))
        })
    }

    /// Gives back exactly the game that the last undo took, with any keys that were down in it.
    pub fn redo(&mut self, record: &mut Record, mode: &Mode) -> Option<Play> {
        let can_redo = self.can_redo(record);
        let undone = self.0.pop_if(|_| can_redo)?;
        record.entries.truncate(undone.kept.0);
        record.entries.extend(undone.cut);
        play_to(record, mode, undone.tick)
    }
}

fn is_edit(entry: &Entry) -> bool {
    matches!(entry.command, Command::Edit(_))
}

fn play_to(record: &mut Record, mode: &Mode, tick: Tick) -> Option<Play> {
    record.ending.tick = tick;
    let play = record.play(mode).ok()?;
    record.ending = Ending::of(&*play);
    Some(play)
}

/// The count of entries and the tick at the start, and after each step.
fn step_ends(record: &Record, mode: &Mode) -> Option<Vec<(usize, Tick)>> {
    let (mut ends, mut pieces) = (vec![(0, 0)], 0);
    let entries = &record.entries;
    let locks = record.play_watched(mode, |play, _| {
        if std::mem::replace(&mut pieces, play.summary().pieces) != pieces {
            ends.push((entries.partition_point(|entry| entry.tick < play.tick()), play.tick()));
        }
    });
    let is_paint =
        |index: usize| matches!(entries.get(index), Some(Entry { command: Command::Edit(Edit::Paint { .. }), .. }));
    let edits =
        (0..entries.len()).filter(|&index| is_edit(&entries[index]) && !(is_paint(index) && is_paint(index + 1)));
    ends.extend(edits.map(|index| (index + 1, entries[index].tick)));
    ends.sort_unstable();
    locks.ok().map(|_| ends)
}
