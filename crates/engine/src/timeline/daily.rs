//! The daily challenge, which is the same for everyone.

use super::{Setup, Terms};
use crate::{
    Start,
    mode::{self, Mode},
    rng::{Purpose, Stream},
};

/// The mode and setup of the UTC day that holds this Unix time.
pub fn daily(now_ms: u64) -> Option<(&'static Mode, Setup)> {
    let day = (now_ms / 86_400_000) as u32;
    // 1970-01-01 was a Thursday.
    let weekday = (day + 3) % 7 + 1;
    let mode = mode::all_built_in().find(|mode| mode.daily.contains(&weekday))?;
    let seed = Stream::new(day.into(), Purpose::Daily).below(u32::MAX).into();
    let start = Start { untimed_pieces: true, ..Start::default() };
    Some((mode, Setup { start, terms: Terms { daily: Some(day), ..Terms::default() }, ..Setup::new(mode, seed) }))
}
