//! The importer, on made-up files whose outcome can be worked out by hand.

use std::sync::Arc;

use serde_json::{Value, json};
use stackwell_engine::{
    Game, Outcome, Play, Spin,
    timeline::{Fairness, Record, Replay},
};
use stackwell_import::{Error, Round, import, is_its_file};

const MATCH: &str = include_str!("../../../tests/samples/made-up.ttrm");
/// It deals IOTZJLS OLZSIJT.
const SEED: u32 = 348_510_248;

/// Taps ten frames apart. `(` and `)` hold a direction for 30 frames, `v` soft drop for 5, and `.` waits 10.
fn events(keys: &str) -> Vec<Value> {
    let mut events = Vec::new();
    let mut frame = 0;
    for mark in keys.chars().filter(|&mark| mark != ' ') {
        let (key, held) = match mark {
            '<' => ("moveLeft", 2),
            '>' => ("moveRight", 2),
            '(' => ("moveLeft", 30),
            ')' => ("moveRight", 30),
            'v' => ("softDrop", 5),
            '!' => ("hardDrop", 2),
            'x' => ("rotateCW", 2),
            'z' => ("rotateCCW", 2),
            'a' => ("rotate180", 2),
            'c' => ("hold", 2),
            _ => ("retry", 2),
        };
        for (kind, at) in [("keydown", frame), ("keyup", frame + held)] {
            events.push(json!({ "frame": at, "type": kind, "data": { "key": key, "subframe": 0.5 } }));
        }
        frame += held + 8;
    }
    events.push(json!({ "frame": frame, "type": "end", "data": {} }));
    events
}

fn solo(keys: &str, more_options: Value) -> Value {
    let mut options = json!({ "version": 19, "seed": SEED, "handling": { "das": 10, "arr": 0, "sdf": 41 } });
    options.as_object_mut().unwrap().extend(more_options.as_object().unwrap().clone());
    let stats = json!({ "piecesplaced": keys.matches('!').count(), "lines": 0, "score": 1234 });
    let results = json!({ "stats": stats, "gameoverreason": "clear" });
    json!({ "gamemode": "40l", "replay": { "options": options, "results": results, "events": events(keys) } })
}

fn imported(file: &Value) -> Round {
    import(file.to_string().as_bytes()).unwrap().remove(0)
}

/// Each side as it ends, by way of the bytes of a replay.
fn games(round: &Round) -> Vec<Game> {
    let replay = Arc::new(Replay::new(Record::from_bytes(&round.record.to_bytes()).unwrap()).unwrap());
    let game = |side: &Arc<Replay>| if let Play::Blocks(game) = &side.last { (**game).clone() } else { panic!() };
    replay.sides().map(game).collect()
}

#[test]
fn taps_holds_and_auto_repeat_put_the_pieces_where_they_went() {
    let round = imported(&solo("(! )! a! c>>!", json!({})));
    let game = &games(&round)[0];
    assert_eq!(game.grid().picture(), [".....J....", ".....JJJ..", "...TTT..OO", "IIIIT...OO"]);
    assert_eq!(game.held().map(|held| game.letter(held)), Some('Z'));
    assert_eq!(round.differences, [""; 0]);
    let summary = round.record.ending.summary;
    assert_eq!((summary.score, summary.keys, summary.outcome), (1234, 10, Some(Outcome::Won)));
    assert_eq!(round.record.fairness(), Fairness::Altered);
}

#[test]
fn the_first_bag_can_be_kept_from_starting_on_s_z_or_o() {
    let round = imported(&solo("!", json!({ "seed": 1_364_665_811, "no_szo": true })));
    assert!(round.record.setup.start.queue.starts_with("JLSZITOZILSJTO"));
}

#[test]
fn a_resting_piece_locks_after_half_a_second() {
    let pieces = |keys| games(&imported(&solo(keys, json!({}))))[0].stats().pieces;
    assert_eq!(pieces("v."), 0);
    assert_eq!(pieces("v..."), 1);
}

#[test]
fn a_spin_reaches_the_engine_as_one() {
    // The O is held, and the T is kicked off the I into the gap by the wall.
    let round = imported(&solo("<<! c (vx!", json!({})));
    let game = &games(&round)[0];
    assert_eq!(game.grid().picture(), ["T.........", "TT........", "TIIII....."]);
    assert_eq!(game.last_lock().unwrap().spin, Spin::Mini);
}

#[test]
fn garbage_waits_for_its_confirmation_and_then_rises_under_the_stack() {
    let round = import(MATCH.as_bytes()).unwrap().remove(0);
    assert_eq!(round.differences, [""; 0]);
    let names: Vec<&str> = round.record.sides().map(|side| side.origin().unwrap().player).collect();
    assert_eq!(names, ["left", "right"]);
    let board = games(&round)[1].grid().picture();
    // The first draw of this seed is 0.57, and so the hole is in column 5.
    assert_eq!(board[board.len() - 3..], ["...IIII...", "#####.####", "#####.####"]);

    let unconfirmed = import(MATCH.replace("interaction_confirm", "kev").as_bytes()).unwrap().remove(0);
    let game = &games(&unconfirmed)[1];
    assert_eq!((game.incoming_rows(), game.grid().picture().pop().unwrap()), (2, "...IIII...".into()));
}

#[test]
fn a_result_that_the_moves_do_not_give_is_told_and_kept_in_the_replay() {
    let mut file = solo("! !", json!({}));
    file["replay"]["results"]["stats"]["piecesplaced"] = 3.into();
    file["replay"]["events"].as_array_mut().unwrap().last_mut().unwrap()["data"] =
        json!({ "game": { "board": [["i"]] } });
    let round = imported(&file);
    assert!(round.differences[0].contains("2 pieces, but the file says 3"), "{:?}", round.differences);
    assert!(round.differences[1].contains("last board"));
    assert!(round.record.origin().unwrap().differs);
}

#[test]
fn what_the_simulator_lacks_is_refused_by_name() {
    let cases = [
        (json!({ "kickset": "SRS-X" }), "kick table `SRS-X`"),
        (json!({ "bagtype": "14-bag" }), "14-bag"),
        (json!({ "spinbonuses": "stupid" }), "spins `stupid`"),
        (json!({ "survivalmode": "layer" }), "survival mode"),
        (json!({ "are": 7 }), "delay"),
        (json!({ "messiness_inner": 0.2 }), "messiness"),
        (json!({ "boardheight": 100 }), "10 x 100"),
        (json!({ "version": 9 }), "version 9"),
    ];
    for (options, words) in cases {
        let error = import(solo("!", options).to_string().as_bytes()).unwrap_err();
        assert!(matches!(&error, Error::Unsupported(name) if name.contains(words)), "{error}");
    }
    assert!(import(MATCH.replace("league", "zenith").as_bytes()).unwrap_err().to_string().contains("Quick Play"));
}

#[test]
fn a_file_reads_alike_however_it_was_saved_and_a_bad_one_says_why() {
    let clean = import(MATCH.as_bytes()).unwrap();
    assert_eq!(import(format!("\u{FEFF}{}", MATCH.replace('\n', "\r\n")).as_bytes()).unwrap(), clean);
    assert!(is_its_file("GAME.TTR", b""));
    assert!(is_its_file("", MATCH.as_bytes()));
    assert!(!is_its_file("config.ttc", b"{\"handling\": {}}"));
    let refusal = |text: &str| import(text.as_bytes()).unwrap_err().to_string();
    assert!(refusal(&MATCH[..500]).contains("it ends too soon"));
    assert!(refusal("{}").contains("neither"));
    assert!(refusal(&MATCH.replace("\"frame\": 160", "\"frame\": 4000000000")).contains("six hours"));
    assert!(refusal(&" ".repeat(17 << 20)).contains("16 MiB"));
}
