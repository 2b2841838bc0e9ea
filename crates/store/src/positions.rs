//! Positions and puzzles that the player has kept.

use stackwell_engine::timeline::Position;

use crate::{Error, Result, Store};

pub(crate) const FOLDER: &str = "positions";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    pub key: String,
    pub kept_at_ms: u64,
    pub position: Position,
}

/// A position that is there already keeps its place.
pub async fn keep(store: &impl Store, position: &Position, now_ms: u64) -> Result<()> {
    let bytes = position.to_bytes();
    let checksum = bytes.last_chunk().map_or(0, |&checksum| u32::from_le_bytes(checksum));
    let ending = format!("-{checksum:08x}.position");
    for key in store.list(FOLDER).await?.iter().filter(|key| key.ends_with(&ending)) {
        if store.read(key).await?.as_ref() == Some(&bytes) {
            return Ok(());
        }
    }
    store.write(&format!("{FOLDER}/{now_ms:012x}{ending}"), &bytes).await
}

pub(crate) fn kept_at_ms(key: &str) -> u64 {
    let digits = key.rsplit('/').next().and_then(|name| name.get(..12));
    digits.and_then(|digits| u64::from_str_radix(digits, 16).ok()).unwrap_or(0)
}

/// Newest first.
pub async fn keys(store: &impl Store) -> Result<Vec<String>> {
    Ok(store.list(FOLDER).await?.into_iter().rev().filter(|key| key.ends_with(".position")).collect())
}

/// With a complaint for each that cannot be read.
pub async fn read(store: &impl Store, keys: &[String]) -> (Vec<Kept>, Vec<Error>) {
    let (mut kept, mut complaints) = (Vec::new(), Vec::new());
    for key in keys {
        let parse = |bytes: Vec<u8>| Position::from_bytes(&bytes).map_err(Error::unreadable(key));
        match store.read(key).await.and_then(|bytes| bytes.map(parse).transpose()) {
            Ok(position) => {
                kept.extend(position.map(|position| Kept { key: key.clone(), kept_at_ms: kept_at_ms(key), position }))
            }
            Err(complaint) => complaints.push(complaint),
        }
    }
    (kept, complaints)
}
