//! The JSON of a file, in its old layout and its new one. Whatever is not named here is skipped without being kept.

use std::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{
        IgnoredAny, MapAccess, SeqAccess, Visitor,
        value::{MapAccessDeserializer, SeqAccessDeserializer},
    },
};
use stackwell_engine::Button;

use crate::{
    Error,
    options::{Handling, Options},
};

/// A file, whichever layout it had.
pub(crate) struct File {
    /// Such as `league` or `40l`. It is empty for a private room.
    pub mode: String,
    pub played_at_ms: u64,
    pub rounds: Vec<Vec<Side>>,
}

/// One player's part of one round.
pub(crate) struct Side {
    pub player: String,
    pub options: Options,
    pub handling: Handling,
    /// Each with its frame, in order.
    pub events: Vec<(u32, Event)>,
    pub stats: Stats,
    pub end_reason: Option<String>,
    /// The filled cells of the last board, as bits, from the floor up. Not every file has it.
    pub board: Option<Vec<u64>>,
}

#[derive(Clone, Copy)]
pub(crate) enum Event {
    /// `subframe` is the share of its frame that had passed. A hoisted key was held through the countdown.
    Key {
        button: Button,
        pressed: bool,
        subframe: f64,
        is_hoisted: bool,
    },
    /// An attack joins the meter. `seen` is the number of this side's own attacks that its sender had received.
    Attack {
        id: u32,
        rows: u32,
        column: Option<u8>,
        seen: u32,
    },
    /// That attack starts to travel.
    Confirm {
        id: u32,
    },
    End,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub(crate) struct Stats {
    #[serde(rename = "piecesplaced")]
    pub pieces: u32,
    pub lines: u32,
    pub score: f64,
    #[serde(default)]
    pub garbage: GarbageStats,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub(crate) struct GarbageStats {
    pub attack: Option<u32>,
}

impl Side {
    pub fn last_frame(&self) -> u32 {
        self.events.last().map_or(0, |&(frame, _)| frame)
    }
}

#[derive(Deserialize)]
struct Top {
    #[serde(alias = "gametype")]
    gamemode: Option<String>,
    ts: Option<String>,
    user: Option<User>,
    #[serde(default)]
    users: Vec<User>,
    replay: Option<NewReplay>,
    data: Option<ObjectOrList<Recording, OldRound>>,
}

#[derive(Deserialize)]
struct User {
    username: String,
}

/// A match has `rounds`, and a solo game the rest.
#[derive(Deserialize)]
struct NewReplay {
    rounds: Option<Vec<Vec<NewPlayer>>>,
    #[serde(default)]
    events: Vec<RawEvent>,
    options: Option<Box<Options>>,
    results: Option<Results>,
}

#[derive(Deserialize)]
struct NewPlayer {
    username: Option<String>,
    replay: Recording,
}

#[derive(Deserialize)]
struct OldRound {
    replays: Vec<Recording>,
}

#[derive(Deserialize)]
struct Recording {
    events: Vec<RawEvent>,
    options: Option<Box<Options>>,
    results: Option<Results>,
}

#[derive(Deserialize)]
struct Results {
    stats: Stats,
    gameoverreason: Option<String>,
    game: Option<Box<GameState>>,
}

#[derive(Deserialize)]
struct GameState {
    board: Option<Vec<Vec<Option<IgnoredAny>>>>,
    handling: Option<Handling>,
}

#[derive(Deserialize)]
struct RawEvent {
    frame: u32,
    #[serde(rename = "type")]
    kind: String,
    data: Option<ObjectOrList<Box<Data>, IgnoredAny>>,
}

/// What any event, or any layer of one, may hold.
#[derive(Deserialize)]
struct Data {
    #[serde(rename = "type")]
    kind: Option<String>,
    data: Option<ObjectOrList<Box<Data>, IgnoredAny>>,
    key: Option<String>,
    subframe: Option<f64>,
    hoisted: Option<bool>,
    amt: Option<u32>,
    column: Option<u8>,
    cid: Option<u32>,
    iid: Option<u32>,
    ackiid: Option<u32>,
    options: Option<Box<Options>>,
    game: Option<Box<GameState>>,
    export: Option<Box<Results>>,
}

/// A value that the format writes as an object in some places and as a list in others. Serde's own untagged enums
/// would first copy all of it.
enum ObjectOrList<Object, Item> {
    Object(Object),
    List(Vec<Item>),
}

impl<'de, Object: Deserialize<'de>, Item: Deserialize<'de>> Deserialize<'de> for ObjectOrList<Object, Item> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(EitherVisitor(PhantomData))
    }
}

struct EitherVisitor<Object, Item>(PhantomData<(Object, Item)>);

impl<'de, Object: Deserialize<'de>, Item: Deserialize<'de>> Visitor<'de> for EitherVisitor<Object, Item> {
    type Value = ObjectOrList<Object, Item>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object or a list")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        Object::deserialize(MapAccessDeserializer::new(map)).map(ObjectOrList::Object)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(ObjectOrList::List)
    }
}

fn object(data: Option<ObjectOrList<Box<Data>, IgnoredAny>>) -> Option<Data> {
    if let Some(ObjectOrList::Object(data)) = data { Some(*data) } else { None }
}

fn damaged(reason: &str) -> Error {
    Error::NotAReplay(reason.into())
}

pub(crate) fn read(text: &str) -> Result<File, Error> {
    let top: Top = serde_json::from_str(text).map_err(|error| damaged(&crate::why_unreadable(&error)))?;
    let mode = top.gamemode.unwrap_or_default();
    if mode.starts_with("zenith") {
        return Err(Error::Unsupported("the mode Quick Play (`zenith`)".into()));
    }
    let owner = top.user.or(top.users.into_iter().next()).map(|user| user.username);
    let recordings: Vec<Vec<(Option<String>, Recording)>> = match (top.replay, top.data) {
        (Some(NewReplay { rounds: Some(rounds), .. }), _) => {
            let named = |player: NewPlayer| (player.username, player.replay);
            rounds.into_iter().map(|round| round.into_iter().map(named).collect()).collect()
        }
        (Some(NewReplay { events, options, results, .. }), _) => {
            vec![vec![(owner, Recording { events, options, results })]]
        }
        (None, Some(ObjectOrList::Object(recording))) => vec![vec![(owner, recording)]],
        (None, Some(ObjectOrList::List(rounds))) => {
            let unnamed = |recording| (None, recording);
            rounds.into_iter().map(|round| round.replays.into_iter().map(unnamed).collect()).collect()
        }
        (None, None) => return Err(damaged("it has neither `replay` nor `data`")),
    };
    if recordings.is_empty() {
        return Err(damaged("it has no rounds"));
    }
    let mut rounds = Vec::new();
    for round in recordings {
        rounds.push(round.into_iter().map(|(player, recording)| side(player, recording)).collect::<Result<_, _>>()?);
    }
    let played_at = top.ts.and_then(|text| chrono::DateTime::parse_from_rfc3339(&text).ok());
    let played_at_ms = played_at.and_then(|time| u64::try_from(time.timestamp_millis()).ok()).unwrap_or(0);
    Ok(File { mode, played_at_ms, rounds })
}

/// The old layout keeps the options in its first `full` event, and the results in its `end`.
fn side(player: Option<String>, Recording { events: raw, mut options, mut results }: Recording) -> Result<Side, Error> {
    let mut handling = options.as_ref().and_then(|options| options.handling);
    let mut board = None;
    let mut events: Vec<(u32, Event)> = Vec::new();
    for RawEvent { frame, kind, data } in raw {
        let event = match (kind.as_str(), object(data)) {
            ("keydown" | "keyup", Some(data)) => key(&data, kind == "keydown"),
            ("ige", Some(data)) => interaction(data)?,
            ("full", Some(data)) if events.is_empty() => {
                let game = data.game.map(|game| *game);
                if game.as_ref().and_then(filled_rows).is_some_and(|rows| !rows.is_empty()) {
                    return Err(Error::Unsupported("blocks on the board at the start".into()));
                }
                handling = handling.or(game.and_then(|game| game.handling));
                options = options.or(data.options);
                None
            }
            ("end", data) => {
                let (game, export) = data.map_or((None, None), |data| (data.game, data.export));
                results = results.or(export.map(|export| *export));
                board = game.as_deref().or(results.as_ref().and_then(|all| all.game.as_deref())).and_then(filled_rows);
                Some(Event::End)
            }
            _ => None,
        };
        // An event is never played before those that the file lists ahead of it.
        let frame = frame.max(events.last().map_or(0, |&(frame, _)| frame));
        events.extend(event.map(|event| (frame, event)));
        if matches!(event, Some(Event::End)) {
            break;
        }
    }
    let options = *options.ok_or_else(|| damaged("a game has no options"))?;
    let results = results.ok_or_else(|| damaged("a game has no results"))?;
    let handling = handling.or(options.handling).ok_or_else(|| damaged("a game has no handling"))?;
    let player = player.or(options.username.clone()).unwrap_or_default();
    Ok(Side { player, options, handling, events, stats: results.stats, end_reason: results.gameoverreason, board })
}

fn filled_rows(game: &GameState) -> Option<Vec<u64>> {
    let bits = |row: &Vec<Option<IgnoredAny>>| {
        (0..64).zip(row).filter(|(_, cell)| cell.is_some()).map(|(x, _)| 1 << x).sum::<u64>()
    };
    let mut rows: Vec<u64> = game.board.as_ref()?.iter().map(bits).skip_while(|&row| row == 0).collect();
    rows.reverse();
    Some(rows)
}

fn key(data: &Data, pressed: bool) -> Option<Event> {
    let button = match data.key.as_deref()? {
        "moveLeft" => Button::Left,
        "moveRight" => Button::Right,
        "softDrop" => Button::SoftDrop,
        "hardDrop" => Button::HardDrop,
        "rotateCW" => Button::Clockwise,
        "rotateCCW" => Button::CounterClockwise,
        "rotate180" => Button::HalfTurn,
        "hold" => Button::Hold,
        _ => return None,
    };
    let subframe = data.subframe.unwrap_or(0.0).clamp(0.0, 1.0);
    Some(Event::Key { button, pressed, subframe, is_hoisted: data.hoisted == Some(true) })
}

/// Versions before 19 wrap an interaction in one more layer.
fn interaction(mut data: Data) -> Result<Option<Event>, Error> {
    if data.kind.as_deref() == Some("ige") {
        let Some(inner) = object(data.data) else { return Ok(None) };
        data = inner;
    }
    let is_confirmation = match data.kind.as_deref() {
        Some("interaction") => false,
        Some("interaction_confirm") => true,
        _ => return Ok(None),
    };
    let Some(payload) = object(data.data).filter(|payload| payload.kind.as_deref() == Some("garbage")) else {
        return Ok(None);
    };
    let id = payload.iid.or(data.cid).ok_or_else(|| Error::Unsupported("attacks that have no number".into()))?;
    if is_confirmation {
        return Ok(Some(Event::Confirm { id }));
    }
    let rows = payload.amt.unwrap_or(0).min(u16::MAX.into());
    Ok(Some(Event::Attack { id, rows, column: payload.column, seen: payload.ackiid.unwrap_or(0) }))
}
