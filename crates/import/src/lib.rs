//! Reads TETR.IO's `.ttr` and `.ttrm` files as Stackwell's replays.
//!
//! Such a file holds keys and their times, which mean something only under TETR.IO's own rules. So a small simulator
//! here plays them, in that game's floats, and hands the engine what came of them: each placement and each row of
//! garbage, with its time. `docs/importing.md` lists what is supported.

mod attack;
mod bag;
mod file;
mod garbage;
mod handling;
mod mode;
mod options;
mod recorder;
mod simulator;

use serde_json::error::Category;
use stackwell_engine::{
    Outcome,
    timeline::{Record, Setup},
};

use crate::{file::Side, recorder::Recorder, simulator::Played};

/// Ten times the longest match seen.
pub const MAX_FILE_BYTES: usize = 16 << 20;
/// Of all the sides of a file together, at 60 a second.
const MAX_FRAMES: u64 = 6 * 60 * 60 * 60;
const MAX_ROUNDS: usize = 200;
const MAX_NAME_CHARS: usize = 24;

/// Why a file cannot be imported.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("this is not a TETR.IO replay: {0}")]
    NotAReplay(String),
    #[error("TETR.IO games with {0} cannot be imported")]
    Unsupported(String),
    #[error("it is over the limit of {0}")]
    TooLarge(&'static str),
}

/// One game of a file, with one side or two.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    pub record: Record,
    /// Each way in which the imported game differs from the results that the file holds, as a sentence in English.
    pub differences: Vec<String>,
}

/// Whether a file's name or its first bytes say that it is one for [`import`].
pub fn is_its_file(name: &str, bytes: &[u8]) -> bool {
    let start = stackwell_engine::fields::decode(&bytes[..bytes.len().min(8192)]);
    let has_its_keys = ["\"gamemode\"", "\"gametype\"", "\"endcontext\""].iter().any(|key| start.contains(key));
    let has_its_name = [".ttr", ".ttrm"].iter().any(|ending| name.to_lowercase().ends_with(ending));
    has_its_name || (start.trim_start().starts_with('{') && has_its_keys)
}

/// What is wrong with one of TETR.IO's files, in words for someone who has never seen JSON.
pub fn why_unreadable(error: &serde_json::Error) -> String {
    match error.classify() {
        Category::Eof => "it ends too soon, as if it had not been saved whole".into(),
        Category::Syntax => format!("it cannot be read past line {}, column {}", error.line(), error.column()),
        // This names the field, and may quote all of its value.
        Category::Data | Category::Io => format!("{:.200}", error.to_string()),
    }
}

/// Imports every round of a file, with the sides in the file's order.
///
/// # Errors
/// Fails if the file is no replay, is over a limit, or was played with rules that the simulator does not have.
pub fn import(bytes: &[u8]) -> Result<Vec<Round>, Error> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Error::TooLarge("16 MiB"));
    }
    let file = file::read(&stackwell_engine::fields::decode(bytes))?;
    if file.rounds.len() > MAX_ROUNDS {
        return Err(Error::TooLarge("200 rounds"));
    }
    if file.rounds.iter().flatten().map(|side| u64::from(side.last_frame())).sum::<u64>() > MAX_FRAMES {
        return Err(Error::TooLarge("six hours of play"));
    }
    let numbered = (0..).zip(&file.rounds);
    // Each round is dated a millisecond after the one before, so that they keep their order in the history.
    numbered.map(|(number, sides)| import_round(&file.mode, sides, file.played_at_ms + number)).collect()
}

fn import_round(mode_id: &str, sides: &[Side], started_at_ms: u64) -> Result<Round, Error> {
    if !(1..=2).contains(&sides.len()) {
        return Err(Error::Unsupported(format!("{} players in a round", sides.len())));
    }
    for side in sides {
        side.options.check()?;
        if !side.options.deals_like(&sides[0].options) {
            return Err(Error::Unsupported("different boards or pieces for the two players".into()));
        }
    }
    let mode = mode::nearest(mode_id, &sides[0].options, sides.len() == 2)?;
    let rules = mode.rules().expect("it extends a mode of falling blocks");
    let played: Vec<Played> = sides.iter().map(|side| simulator::play(rules, side)).collect::<Result<_, _>>()?;

    let mut setup = Setup { started_at_ms, ..Setup::new(&mode, 0) };
    let dealt = played.iter().map(|played| played.dealt).max().unwrap_or(0);
    // Whole bags, and enough for the previews and for a player who retries from the last piece.
    setup.start.queue = bag::Bag::new(&sides[0].options).take(dealt.next_multiple_of(7) + 14).collect();
    let mut record = Record::new(setup);
    let mut differences = Vec::new();
    for (seat, (side, played)) in sides.iter().zip(played).enumerate() {
        let player: String = side.player.chars().filter(|mark| !mark.is_control()).take(MAX_NAME_CHARS).collect();
        let mut recorder = Recorder::new(&mode, record.side_mut(seat), &player);
        for (time_ms, report) in played.reports {
            recorder.give(time_ms, report);
        }
        let outcome = match side.end_reason.as_deref() {
            Some("clear" | "winner") => Outcome::Won,
            // The old layout gives a winner no reason.
            None if sides.len() == 2 => Outcome::Won,
            Some("topout" | "garbagesmash" | "topout_clear") => Outcome::Lost,
            _ => Outcome::Resigned,
        };
        let own_differences = recorder.finish(side, played.ended_at_ms, outcome);
        differences.extend(own_differences.iter().map(|difference| format!("{player}: {difference}")));
    }
    Ok(Round { record, differences })
}
