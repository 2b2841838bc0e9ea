//! What a client and a server tell each other: one postcard value in each binary WebSocket message.
//!
//! Postcard is positional, so any change here other than a variant added at the end needs a new [`VERSION`].
//! [`ToServer::Hello`] up to its version, and [`ToClient::Farewell`] with [`Denial::OtherVersion`], never change.

use serde::{Deserialize, Serialize};
use stackwell_engine::{Summary, mode::ModeRef, rules::Rank, timeline::Setup};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    Code, PlayerId, Token,
    room::{RoomOptions, RoomView, RoundId},
    round::{Batch, Correction, Feed, ToPlayer},
};

pub const VERSION: u16 = 1;
/// For a message to the server. It is far more than a batch of the fastest mashing, and holds a mode's rules.
pub const MOST_MESSAGE_BYTES: usize = 8 * 1024;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToServer {
    /// The first message, and only that.
    Hello {
        version: u16,
        token: Token,
        name: String,
    },
    /// With the client's time, which comes back in the answer.
    Ping(u64),
    /// For the round that has this number in its [`RoundStart`]. One for an earlier round is dropped.
    Batch(u8, Batch),
    Ask(Request),
    InRoom(RoomRequest),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    MakeRoom(RoomOptions),
    Join(Code),
    FindMatch,
    StartRun(Leaderboard),
    /// Leaves the room or the queue.
    Leave,
    ListRooms,
    ListLeaders(Leaderboard),
    /// The player's own latest rounds.
    ListRounds,
    GetReplay(RoundId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RoomRequest {
    SetReady(bool),
    SetWatching(bool),
    /// For oneself, or by the host for anyone.
    SetTeam(PlayerId, u8),
    SetTarget(Target),
    Say(Phrase),
    Report(PlayerId),
    /// Asks for the [`RoundStart`] of the round that is being played.
    Follow,
    /// Resigns for a player whose game is no longer on their board.
    GiveUp,
    // The rest are the host's.
    Start,
    StopMatch,
    SetOptions(RoomOptions),
    AddBot(u8),
    Kick(PlayerId),
    MakeHost(PlayerId),
    /// Lets everyone who was kicked join again.
    ForgiveKicked,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToClient {
    /// The server closes the connection, and the client should not come back by itself.
    Farewell(Denial),
    Welcome(Profile),
    Pong {
        client_ms: u64,
        server_ms: u64,
    },
    Denied(Denial),
    /// The room is on the node at this address.
    Moved(Code, String),
    /// The player is no longer in a room or the queue, or could not enter one.
    Left(Option<Denial>),
    Room(Box<RoomView>),
    RoundStart(Box<RoundStart>),
    Feeds(Vec<Feed>),
    ToPlayer(ToPlayer),
    Said(PlayerId, Phrase),
    /// The player's report is stored.
    Reported,
    Rooms(Vec<RoomListing>),
    Leaders(Leaders),
    Rounds(Vec<RoundListing>),
    /// A replay file, and who sat in each of its seats.
    Replay(Vec<u8>, Vec<Seated>),
    /// The server closes the room once its round has ended.
    Stopping,
}

/// Why something was not done. Each has the message `denial-WORD` in the game's languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Denial {
    OtherVersion,
    /// No real client sends what this one did.
    BadMessage,
    BadName,
    Banned,
    /// The same player has connected again.
    Replaced,
    TooFast,
    /// The server's database does not answer, or the server is stopping.
    Unavailable,
    /// No server answers at the address. The client says this itself.
    Unreachable,
    NoSuchRoom,
    NoSuchReplay,
    RoomFull,
    RoomLocked,
    Kicked,
    NotHost,
    TooFewPlayers,
    BadMode,
    ModeTooLarge,
    /// The other player of a quick match went away before it began.
    MatchCancelled,
    /// The player has done that too often.
    QueueBan,
    /// This server keeps no ratings or leaderboards.
    Unrated,
    /// The server ran inside a player's game, and has gone with them.
    HostLeft,
}

/// All that players can say to each other. Each has the message `phrase-WORD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    GoodGame,
    Wow,
    Oops,
    OneMore,
    Wait,
    Thanks,
    Bye,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    #[default]
    InTurn,
    Payback,
    /// It holds until the end of the round.
    Seat(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Leaderboard {
    Sprint,
    Blitz,
    Daily,
    /// Of quick matches. It has no runs.
    Rating,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub id: PlayerId,
    pub name: String,
    /// `None` until the player has finished a quick match.
    pub rating: Option<i32>,
}

/// Who sits in a seat. The name of a bot, or of a player who has been deleted, is empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seated {
    pub id: PlayerId,
    pub name: String,
    pub bot_level: Option<u8>,
    pub team: Option<u8>,
}

/// All that is needed to play or watch a round, from its countdown or from its middle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundStart {
    pub id: RoundId,
    /// Counts the room's rounds, and wraps. It is shorter than the id, for [`ToServer::Batch`].
    pub number: u8,
    pub setup: Setup,
    /// By the server's clock.
    pub first_tick_ms: u64,
    pub seats: Vec<Seated>,
    pub feeds: Vec<Feed>,
    /// For a player who comes back to a seat.
    pub so_far: Option<Correction>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomListing {
    pub code: Code,
    pub host: String,
    /// Enough to name it: a player's own mode comes without its rules.
    pub mode: ModeRef,
    pub players: usize,
    pub seats: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundListing {
    pub id: RoundId,
    pub ended_at_ms: u64,
    /// As in a [`RoomListing`].
    pub mode: ModeRef,
    pub place: usize,
    pub seats: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leaders {
    pub board: Leaderboard,
    /// What its runs are played by, and ranked by.
    pub mode: Option<(ModeRef, Rank)>,
    /// The best, and after them the player who asked, if they are further down.
    pub leaders: Vec<Leader>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leader {
    pub place: u32,
    pub id: PlayerId,
    pub name: String,
    pub feat: Feat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feat {
    Run(RoundId, Summary),
    Rating(i32),
}

impl ToServer {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    /// # Errors
    /// If the bytes are too many, greet in another version, or are not one whole message.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Denial> {
        const HELLO: u8 = 0;
        if matches!(postcard::from_bytes::<(u8, u16)>(bytes), Ok((HELLO, version)) if version != VERSION) {
            return Err(Denial::OtherVersion);
        }
        if bytes.len() > MOST_MESSAGE_BYTES {
            return Err(Denial::BadMessage);
        }
        match postcard::take_from_bytes(bytes) {
            Ok((message, [])) => Ok(message),
            _ => Err(Denial::BadMessage),
        }
    }
}

impl ToClient {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}
