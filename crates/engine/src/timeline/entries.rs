//! Commands as bytes. A key going down or up, which is nearly all of a game, takes two.

use super::{Ending, Entry, ReadError, envelope};
use crate::{Button, Buttons, Command, Tick, fields::Word};

/// A day of play at ten keys a second is under half of this.
const MAX_ENTRIES: usize = 4_000_000;
const CODE_BITS: u32 = 4;
/// Codes below this flip a button. This one is followed by a whole command.
const SPELLED_OUT: u64 = 8;

/// One side's commands and where they led, or two.
pub(super) fn write_sides(sides: &[(Ending, &[Entry])]) -> Vec<u8> {
    let packed = |&(ending, entries): &(Ending, &[Entry])| {
        let mut bytes = Vec::new();
        write(entries, &mut bytes);
        (ending, bytes)
    };
    envelope::encode(&(packed(&sides[0]), sides.get(1).map(packed)))
}

pub(super) fn read_sides(bytes: &[u8]) -> Result<Vec<(Ending, Vec<Entry>)>, ReadError> {
    let ((first, second), _): (((Ending, &[u8]), Option<_>), _) = envelope::decode_first(bytes)?;
    [first].into_iter().chain(second).map(|(ending, bytes)| Ok((ending, read(bytes)?))).collect()
}

fn write(entries: &[Entry], out: &mut Vec<u8>) {
    let (mut tick, mut down) = (0, Buttons::default());
    for entry in entries {
        let flipped = match entry.command {
            Command::Press(button) if !down.contains(button) => Some(button),
            Command::Release(button) if down.contains(button) => Some(button),
            _ => None,
        };
        let code = flipped.map_or(SPELLED_OUT, |button| button as u64);
        out.extend(envelope::encode(&(u64::from(entry.tick - tick) << CODE_BITS | code)));
        match flipped {
            Some(button) => down.set(button, !down.contains(button)),
            None => out.extend(envelope::encode(&entry.command)),
        }
        tick = entry.tick;
    }
}

fn read(mut bytes: &[u8]) -> Result<Vec<Entry>, ReadError> {
    let (mut entries, mut tick, mut down) = (Vec::new(), 0, Buttons::default());
    while !bytes.is_empty() {
        if entries.len() == MAX_ENTRIES {
            return Err(ReadError::TooLarge("4 million commands"));
        }
        let head: u64;
        (head, bytes) = envelope::decode_first(bytes)?;
        tick = Tick::try_from(u64::from(tick) + (head >> CODE_BITS)).map_err(|_| ReadError::Damaged)?;
        let command;
        match head % (1 << CODE_BITS) {
            SPELLED_OUT => (command, bytes) = envelope::decode_first(bytes)?,
            code => {
                let button = *Button::ALL.get(code as usize).ok_or(ReadError::Damaged)?;
                down.set(button, !down.contains(button));
                command = Command::edge(button, down.contains(button));
            }
        }
        entries.push(Entry { tick, command });
    }
    Ok(entries)
}
