//! A game in progress, as a file that only ever grows: a header, then a checksummed chunk for each piece.
//!
//! Whatever a crash or a power cut does to its end, the chunks before that still make a game.

use super::{
    Ending, Entry, ReadError, Record, Setup, entries,
    envelope::{self, Kind},
};

/// About one piece's worth.
const ENTRIES_A_CHUNK: usize = 8;

pub fn header(setup: &Setup) -> Vec<u8> {
    envelope::seal(Kind::Journal, &envelope::encode(setup))
}

/// The commands of each side after the first `written` of them, and where they led.
pub fn chunk(record: &Record, written: [usize; 2]) -> Vec<u8> {
    let sides: Vec<_> = record.sides().zip(written).map(|(side, from)| (side.ending, &side.entries[from..])).collect();
    seal_chunk(&sides)
}

fn seal_chunk(sides: &[(Ending, &[Entry])]) -> Vec<u8> {
    let body = entries::write_sides(sides);
    [&(body.len() as u32).to_le_bytes()[..], &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}

/// A whole journal, with which to start a file afresh. It is in small chunks too, so that a cut loses little.
pub fn write(record: &Record) -> Vec<u8> {
    let mut bytes = header(&record.setup);
    let mut written = [0; 2];
    // Both sides are cut at the same ticks.
    for tick in record.entries.chunks(ENTRIES_A_CHUNK).filter_map(<[_]>::last).map(|entry| entry.tick) {
        let sides = record.sides().zip(&mut written).map(|(side, written)| {
            let until = side.entries.partition_point(|entry| entry.tick <= tick);
            let ending = Ending { tick: tick.min(side.ending.tick), ..Ending::default() };
            (ending, &side.entries[std::mem::replace(written, until)..until])
        });
        bytes.extend(seal_chunk(&sides.collect::<Vec<_>>()));
    }
    bytes.extend(chunk(record, written));
    bytes
}

/// The game up to the last good chunk.
pub fn read(bytes: &[u8]) -> Result<Record, ReadError> {
    let (setup, _) = envelope::decode_first(&envelope::open(Kind::Journal, bytes)?)?;
    let mut record = Record::new(setup);
    let mut rest = &bytes[envelope::length(bytes).ok_or(ReadError::CutOff)?..];
    while let Some((sides, after)) = next_chunk(rest) {
        let so_far = record.sides().map(|side| side.ending.tick).chain([0]);
        let is_in_order = sides.iter().zip(so_far).all(|((ending, entries), so_far)| {
            [so_far].into_iter().chain(entries.iter().map(|entry| entry.tick)).chain([ending.tick]).is_sorted()
        });
        if !is_in_order {
            break;
        }
        record.extend(sides);
        rest = after;
    }
    Ok(record)
}

fn next_chunk(bytes: &[u8]) -> Option<(Vec<(Ending, Vec<Entry>)>, &[u8])> {
    let (length, bytes) = bytes.split_first_chunk()?;
    let (checksum, bytes) = bytes.split_first_chunk()?;
    let (body, after) = bytes.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    if crc32fast::hash(body).to_le_bytes() != *checksum {
        return None;
    }
    // A run of zeros passes the checksum as an empty body, and stops here.
    Some((entries::read_sides(body).ok()?, after))
}
