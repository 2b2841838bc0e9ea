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

/// The commands since the last chunk, and where they led.
pub fn chunk(new_entries: &[Entry], ending: &Ending) -> Vec<u8> {
    let mut body = envelope::encode(ending);
    entries::write(new_entries, &mut body);
    [&(body.len() as u32).to_le_bytes()[..], &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}

/// A whole journal, with which to start a file afresh. It is in small chunks too, so that a cut loses little.
pub fn write(record: &Record) -> Vec<u8> {
    let so_far = |entries: &[Entry]| Ending { tick: entries.last().map_or(0, |entry| entry.tick), ..Ending::default() };
    let chunks = record.entries.chunks(ENTRIES_A_CHUNK).map(|entries| chunk(entries, &so_far(entries)));
    [header(&record.setup)].into_iter().chain(chunks).chain([chunk(&[], &record.ending)]).flatten().collect()
}

/// The game up to the last good chunk.
pub fn read(bytes: &[u8]) -> Result<Record, ReadError> {
    let (setup, _) = envelope::decode_first(&envelope::open(Kind::Journal, bytes)?)?;
    let mut record = Record::new(setup);
    let mut rest = &bytes[envelope::length(bytes).ok_or(ReadError::CutOff)?..];
    while let Some((ending, entries, after)) = next_chunk(rest) {
        let ticks = entries.iter().map(|entry| entry.tick);
        if !std::iter::once(record.ending.tick).chain(ticks).chain([ending.tick]).is_sorted() {
            break;
        }
        record.entries.extend(entries);
        (record.ending, rest) = (ending, after);
    }
    Ok(record)
}

fn next_chunk(bytes: &[u8]) -> Option<(Ending, Vec<Entry>, &[u8])> {
    let (length, bytes) = bytes.split_first_chunk()?;
    let (checksum, bytes) = bytes.split_first_chunk()?;
    let (body, after) = bytes.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    if crc32fast::hash(body).to_le_bytes() != *checksum {
        return None;
    }
    // A run of zeros passes the checksum as an empty body, and stops here.
    let (ending, entries) = envelope::decode_first(body).ok()?;
    Some((ending, entries::read(entries).ok()?, after))
}
