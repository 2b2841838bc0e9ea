//! Each reader of outside bytes, followed by what the game would then do with them.
//!
//! A fuzzer cannot guess a checksum, so it supplies only the body of a binary format, and the envelope is added here.

use std::io;

use futures_lite::future::{block_on, poll_once};
use stackwell_bot::{Bot, Level, MoveExecutor, View, arena::weightless};
use stackwell_coach::{
    fumen,
    review::Review,
    set_up::SetUp,
    solver::{self, Pattern},
};
use stackwell_engine::{
    Game, Play,
    mode::{self, Mode, NoLibrary},
    script,
    timeline::{
        Ending, Position, Record, Replay, Setup,
        envelope::{self, Kind},
        journal,
        link::{self, Shared},
    },
};
use stackwell_protocol::Briefing;
use stackwell_puzzles::Puzzle;
use stackwell_store::{backup, export, records, skin::Skin, unfinished};

use crate::{memory::MemoryStore, online, seeds};

/// A fuzz target: one kind of outside input, and the code that reads it.
pub struct Reader {
    pub name: &'static str,
    /// Reads one input, and returns `None` if it was refused. No input may make it panic, hang or fill memory.
    pub read: fn(&[u8]) -> Option<()>,
    /// Makes valid inputs for a fuzzer to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
}

pub const READERS: [Reader; 15] = [
    Reader { name: "mode", read: read_mode, seeds: seeds::modes },
    Reader { name: "replay", read: read_replay, seeds: seeds::replays },
    Reader { name: "link", read: read_link, seeds: seeds::links },
    Reader { name: "puzzle", read: read_puzzle, seeds: seeds::puzzles },
    Reader { name: "backup", read: read_backup, seeds: seeds::backups },
    Reader { name: "fumen", read: read_fumen, seeds: seeds::fumens },
    Reader { name: "pattern", read: read_pattern, seeds: seeds::patterns },
    Reader { name: "board", read: read_board, seeds: seeds::boards },
    Reader { name: "bot", read: read_bot_messages, seeds: seeds::bot_messages },
    Reader { name: "simulate", read: read_simulate_lines, seeds: seeds::simulate_lines },
    Reader { name: "tetrio", read: read_tetrio, seeds: seeds::tetrio_replays },
    Reader { name: "skin", read: read_skin, seeds: seeds::skins },
    Reader { name: "from-players", read: online::read_from_players, seeds: online::seeds_from_players },
    Reader { name: "from-server", read: online::read_from_server, seeds: online::seeds_from_server },
    Reader { name: "invitation", read: online::read_invitation, seeds: online::invitations },
];

fn play_bot_move(game: &mut Game, record: &mut Record) {
    let mut bot = Bot::new(game.rules(), Level::numbered(4), 0);
    if let Some(result) = View::of(game).and_then(|view| block_on(bot.choose(view))) {
        MoveExecutor::place(game, record, result.best);
    }
    record.ending = Ending::of(game);
}

/// Plays a few moves, and checks that their record replays.
fn play_and_verify(mode: &Mode, setup: Setup) -> Option<()> {
    let mut play = setup.begin(mode).ok()?;
    let mut record = Record::new(setup);
    if let Play::Blocks(game) = &mut play {
        play_bot_move(game, &mut record);
        script::play("cw +left wait:200 -left hold 180 hard next +soft wait:300", &mut play, &mut record).unwrap();
    }
    script::play("wait:100", &mut play, &mut record).unwrap();
    Replay::new(Record::from_bytes(&record.to_bytes()).unwrap()).expect("a game that was played verifies");
    Some(())
}

fn practise(position: &Position) -> Option<()> {
    let (mode, setup) = position.setup(0).ok()?;
    if let Ok(Play::Blocks(game)) = setup.begin(&mode) {
        _ = fumen::of_position(&game);
        // The solver reads the position before it first yields, and a whole search would slow the fuzzer down.
        block_on(poll_once(solver::query(*game)));
    }
    play_and_verify(&mode, setup)
}

fn read_mode(bytes: &[u8]) -> Option<()> {
    let mode = Mode::parse("fuzz.toml", bytes, &NoLibrary).ok()?;
    let shown = Mode::parse("fuzz.toml", mode.to_toml().as_bytes(), &NoLibrary).expect("a mode reads as it is written");
    assert!(shown.ruleset == mode.ruleset);
    play_and_verify(&mode, Setup::new(&mode, 1))
}

fn read_replay(body: &[u8]) -> Option<()> {
    let mut record = Record::from_bytes(&envelope::seal(Kind::Replay, body)).ok()?;
    let mode = record.setup.mode.resolve().ok()?;
    // The stored result is corrected, because whoever forges a replay can make it agree too.
    for side in 0..record.sides().count() {
        let side = record.side_mut(side);
        side.ending = Ending::of(&*side.play(&mode).ok()?);
    }
    let replay = Replay::new(record).ok()?;
    _ = replay.rewind(replay.record.ending.tick / 2);
    _ = replay.start_for_race();
    _ = export::gif(&replay, 0..1);
    _ = fumen::of_game(&replay.record, &mode);
    if replay.marks.len() == 1 {
        _ = block_on(Review::of(replay.into(), |_, _| {}));
    }
    Some(())
}

fn read_link(bytes: &[u8]) -> Option<()> {
    let shared = link::open(bytes).or_else(|_| link::open(&envelope::seal(Kind::Position, bytes))).ok()?;
    match shared {
        Shared::Position(position) => practise(&position),
        Shared::Replay(record) => Replay::new(*record).ok().map(drop),
        Shared::Mode(_) => Some(()),
    }
}

fn read_puzzle(body: &[u8]) -> Option<()> {
    let puzzle = Puzzle::from_bytes(&envelope::seal(Kind::Position, body)).ok()??;
    let (mode, setup) = puzzle.position().setup(0).ok()?;
    let Play::Blocks(mut game) = setup.begin(&mode).ok()? else { return None };
    let mut record = Record::new(setup);
    _ = puzzle.next_move(&game);
    play_bot_move(&mut game, &mut record);
    _ = puzzle.judge(&game, game.last_lock()?);
    _ = puzzle.next_move(&game);
    Some(())
}

/// Turns a replay's body into a journal that holds the same chunk twice.
fn as_journal(body: &[u8]) -> Option<Vec<u8>> {
    let (setup, sides) = envelope::decode_first(body).ok()?;
    let length = (sides.len() as u32).to_le_bytes();
    let checksum = crc32fast::hash(sides).to_le_bytes();
    let chunk = [&length[..], &checksum, sides].concat();
    Some([journal::header(&setup), chunk.repeat(2)].concat())
}

/// Adds to one file of a backup the envelope that its folder calls for.
fn seal_file((key, body): (String, Vec<u8>)) -> (String, Vec<u8>) {
    let sealed = match key.split('/').next() {
        Some("games") => envelope::seal(Kind::Replay, &body),
        Some("positions") => envelope::seal(Kind::Position, &body),
        Some("unfinished") => as_journal(&body).unwrap_or(body),
        _ => body,
    };
    (key, sealed)
}

fn read_backup(body: &[u8]) -> Option<()> {
    let body = match envelope::decode_first::<Vec<(String, Vec<u8>)>>(body) {
        Ok((files, _)) => envelope::encode(&files.into_iter().map(seal_file).collect::<Vec<_>>()),
        Err(_) => body.to_vec(),
    };
    let store = MemoryStore::default();
    block_on(async {
        let merged = backup::import(&store, &envelope::seal(Kind::Backup, &body)).await.ok()?;
        export::csv(&records::whole_history(&store).await.ok()?);
        unfinished::list(&store).await.ok()?;
        merged.complaints.is_empty().then_some(())
    })
}

fn read_fumen(bytes: &[u8]) -> Option<()> {
    let pages = fumen::decode(&String::from_utf8_lossy(bytes)).ok()?;
    let again = fumen::decode(&fumen::encode(&pages)).expect("what we encode decodes");
    assert!(again.iter().map(|page| page.field).eq(pages.iter().map(|page| page.field)));
    if let Ok(set_up) = SetUp::from_pages(&pages) {
        set_up.picture();
    }
    practise(&fumen::position_at(&pages, pages.len() / 2))
}

fn read_pattern(bytes: &[u8]) -> Option<()> {
    let pattern = Pattern::parse(&String::from_utf8_lossy(bytes)).ok()?;
    for number in [0, pattern.queues - 1] {
        assert_eq!(pattern.queue(number).count(), pattern.pieces);
    }
    Some(())
}

fn read_board(bytes: &[u8]) -> Option<()> {
    stackwell_cli::is_board_to_solve(&String::from_utf8_lossy(bytes)).then_some(())
}

/// Reads the lines both ways: as our bot reads a front end's, and as the arena reads another bot's.
fn read_bot_messages(bytes: &[u8]) -> Option<()> {
    let mut is_clean = true;
    stackwell_protocol::serve(Level::numbered(4), bytes, io::sink(), |_| is_clean = false).ok()?;
    let (game, _) = weightless(&mode::built_in("versus").ok()?, 1)?;
    let briefing = Briefing::of(&game)?;
    let refused = bytes.split(|&byte| byte == b'\n').filter(|line| briefing.read_answer(line).is_err()).count();
    (is_clean && refused == 0).then_some(())
}

fn read_simulate_lines(bytes: &[u8]) -> Option<()> {
    // A line may name a mode file, and a fuzzer must not open arbitrary paths.
    if bytes.iter().any(|byte| b"/\\".contains(byte)) {
        return None;
    }
    stackwell_cli::play_scripts(bytes, &mut io::sink(), None).ok()?.then_some(())
}

fn read_skin(bytes: &[u8]) -> Option<()> {
    let skin = Skin::from_png(bytes).ok()?;
    skin.pixel(skin.tiles() - 1, skin.side() - 1, skin.side() - 1);
    Some(())
}

fn read_tetrio(bytes: &[u8]) -> Option<()> {
    for round in stackwell_import::import(bytes).ok()? {
        Replay::new(Record::from_bytes(&round.record.to_bytes()).unwrap()).expect("an imported game verifies");
    }
    Some(())
}
