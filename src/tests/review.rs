//! From a game to its review, and from a mistake to a puzzle.

use bevy::prelude::KeyCode::*;

use super::{looks::texts, rig::*};
use crate::{
    base::screen::Screen,
    features::{practice::PracticeRoom, review::Reviewing},
    session::PlayerLibrary,
};

const MATCH: &str = include_str!("../../tests/samples/made-up.ttrm");

fn shows(rig: &mut Rig, words: &str) -> bool {
    texts(rig).iter().any(|(text, ..)| text.contains(words))
}

/// J goes to the left wall, and then Z is dropped flat on the floor, which covers a hole.
fn reviewed_blunder() -> Rig {
    let mut rig = Rig::playing("marathon");
    rig.tap(&[ArrowLeft, ArrowLeft, ArrowLeft, Space, ArrowRight, ArrowRight, ArrowRight, Space, Space]);
    rig.press(&[Escape]).choose("end-game").wait(600).choose("screen-review");
    rig
}

#[test]
fn a_game_without_mistakes_is_praised_only_if_it_was_accurate() {
    let mut poor = Rig::new();
    poor.paste(MATCH).choose("round-0 screen-share screen-review");
    let review = &poor.get::<Reviewing>().review;
    assert!(review.mistakes.is_empty() && review.accuracy() < 500);
    assert!(shows(&mut poor, "Accuracy") && !shows(&mut poor, "Well played"));

    let mut good = Rig::new();
    good.start_from("marathon", &["#########."; 4], "I", "");
    good.tap(&[KeyX]).tap(&[ArrowRight; 4]).tap(&[Space]).wait(600);
    good.press(&[Escape]).choose("end-game").wait(600).choose("screen-review");
    assert!(shows(&mut good, "Well played"));
}

#[test]
fn a_review_names_the_mistake_and_retries_from_it() {
    let mut rig = reviewed_blunder();
    let shown: Vec<String> = texts(&mut rig).into_iter().map(|(text, ..)| text).collect();
    let place = shown.iter().find_map(|text| text.strip_suffix("  Piece 2: covers a hole")).expect("it is named");
    rig.choose(&format!("retry-here-{}", place.parse::<usize>().unwrap() - 1));
    assert_eq!((rig.screen(), rig.board()), (Screen::Playing, vec!["J.........".into(), "JJJ.......".into()]));
    assert!(rig.tap(&[ArrowRight, ArrowRight, ArrowRight, Space]).settle().was_told("Not yet: covers a hole"));
    assert_eq!(rig.click("screen-review").screen(), Screen::Review);
}

#[test]
fn a_kept_puzzle_is_there_after_a_restart_until_it_is_deleted() {
    let mut rig = reviewed_blunder();
    rig.choose("keep-puzzle-0 keep-puzzle-0");
    let mut rig = rig.reopen();
    assert!(!rig.choose("screen-train screen-positions").has("position-1"));
    assert!(rig.choose("position-0").was_told("Find a good place"));
    assert!(!rig.click("paint").click("mirror").click("done").tap(&[Space]).settle().was_told("move"));
    assert!(!rig.was_told("Not yet"));
    rig.press(&[Escape]).choose("menu screen-train screen-positions delete-0 delete-0");
    assert!(!rig.has("position-0"));
}

#[test]
fn only_the_standard_board_is_offered_a_review() {
    let mut rig = Rig::new();
    let mut is_offered = |mode| {
        rig.start(mode)
            .down(ArrowDown)
            .wait(3000)
            .up(ArrowDown)
            .tap(&[Space])
            .press(&[Escape])
            .choose("end-game")
            .has("screen-review")
    };
    assert_eq!(["sprint", "classic", "wide"].map(&mut is_offered), [true, true, false]);
}

#[test]
fn after_a_retry_the_way_back_from_a_review_is_as_it_was() {
    let mut rig = reviewed_blunder();
    let score = rig.status().score;
    rig.choose("retry-here-0").tap(&[Space]).click("screen-review");
    assert_eq!((rig.press(&[Escape]).screen(), rig.status().score), (Screen::Over, score));

    rig.choose("menu screen-records screen-history game-0 screen-share screen-review retry-here-0")
        .click("screen-review");
    let way_back = [(); 4].map(|()| rig.press(&[Escape]).screen());
    assert_eq!(way_back, [Screen::Share, Screen::Replay, Screen::History, Screen::Records]);
}

#[test]
fn any_piece_opens_with_its_choices_and_leads_to_the_replay() {
    let mut rig = reviewed_blunder();
    rig.choose("timeline").press(&[ArrowRight]).settle();
    assert_eq!(rig.screen(), Screen::ReviewPiece);
    assert!(rig.was_told("covers a hole"));
    assert!(rig.has("choice-2"));
    assert!(shows(rig.choose("choice-1"), "Choice 2"));
    assert!(shows(rig.choose("review-step"), "2 / "));

    assert_eq!(rig.choose("watch-from-here").screen(), Screen::Replay);
    assert_eq!(rig.wait(1000).click("step-back").pieces(), 3);
    assert!(rig.click("step-back").click("open-piece").settle().was_told("covers a hole"));
    assert_eq!(rig.press(&[Escape, Escape]).screen(), Screen::Over);
}

#[test]
fn learning_from_mistakes_hides_the_answer_repeats_a_wrong_try_and_ends_at_the_review() {
    let mut rig = reviewed_blunder();
    let mistakes = rig.get::<Reviewing>().review.mistake_count();
    assert!(rig.choose("learn").was_told(&format!("Puzzle 1 / {mistakes}")));
    assert!(rig.get::<PracticeRoom>().advised.is_none());
    assert!(rig.tap(&[ArrowRight, ArrowRight, ArrowRight, Space]).settle().was_told("Not yet"));
    assert_eq!(rig.wait(2000).settle().pieces(), 0);
    assert!(rig.was_told("Puzzle 1 /"));
    assert!(rig.tap(&[ArrowLeft, ArrowLeft, ArrowLeft, Space]).settle().was_told("move"), "{:?}", rig.board());
    rig.wait(2000).settle();
    for _ in 1..mistakes {
        rig.click("skip").settle();
    }
    assert_eq!(rig.screen(), Screen::Review);
}

#[test]
fn insights_review_the_games_that_lack_it_and_lead_to_drills() {
    let mut rig = Rig::playing("marathon");
    rig.tap(&[ArrowLeft, ArrowRight]).repeat_on(Screen::Playing, |rig| rig.tap(&[Space])).wait(2000).settle();
    let mut rig = rig.reopen();
    assert!(!shows(rig.choose("screen-records screen-history"), "Accuracy"));
    assert!(rig.press(&[Escape]).choose("screen-insights").settle().settle().has("habit-0"));
    assert!(shows(rig.press(&[Escape]).choose("screen-history"), "Accuracy"));

    assert!(rig.press(&[Escape]).choose("screen-insights habit-0").was_told("You went wrong here"));
    assert_eq!(rig.click("screen-train").settle().screen(), Screen::Insights);
    assert!(rig.choose("drill-faults").was_told("Finesse 1 / 1"));
    assert_eq!(rig.tap(&[Space]).settle().wait(100).settle().screen(), Screen::Insights);
}

#[test]
fn an_import_is_watched_reviewed_from_either_side_retried_and_kept_apart() {
    let mut rig = Rig::playing("marathon");
    assert_eq!(rig.paste(MATCH).screen(), Screen::Imported);
    assert!(shows(rig.choose("round-0"), "right"));
    assert_eq!(rig.wait(8000).seat(1).stats().pieces, 9);
    assert_eq!(rig.press(&[Escape, Escape]).screen(), Screen::Title);
    rig.paste(MATCH).choose("round-0");
    assert!(!rig.choose("screen-share").has("race"));
    rig.choose("screen-review opponent");
    assert_eq!(rig.get::<Reviewing>().review.turns.len(), 9);
    assert_eq!(rig.choose("retry-here-0").tap(&[Space]).pieces(), 1);

    let mut rig = rig.reopen();
    rig.paste(MATCH).press(&[Escape]).choose("screen-records screen-history");
    assert!(shows(&mut rig, "TETR.IO League · Imported"));
    assert!(shows(&mut rig, "Accuracy"));
    assert!(!rig.has("game-1"));
    let index = &rig.get::<PlayerLibrary>().index;
    assert_eq!((index.games_played(), index.totals.pieces), (0, 0));
    assert!(index.categories.values().all(|category| category.best.is_none()));

    assert!(shows(rig.paste(&MATCH.replace("\"lines\": 0", "\"lines\": 1")), "the file says 1"));
    assert!(rig.paste(&MATCH.replace("league", "zenith")).was_told("Quick Play"));
}

#[test]
fn the_history_names_an_imports_players_and_the_insights_say_why_it_is_left_out() {
    let mut rig = Rig::new();
    rig.paste(MATCH).press(&[Escape]).choose("screen-records screen-history");
    assert!(shows(&mut rig, "left") && shows(&mut rig, "right") && shows(&mut rig, " won"));
    assert!(!shows(rig.press(&[Escape, Escape]).choose("screen-train"), "imported game counts"));
    assert!(shows(rig.choose("screen-insights"), "imported game counts"));
    rig.paste(MATCH).choose("round-0 screen-share screen-review");
    assert!(!shows(rig.reopen().choose("screen-train screen-insights"), "imported game counts"));
}

#[test]
fn a_file_that_was_cut_short_is_refused_in_plain_words() {
    assert!(Rig::new().paste(&MATCH[..MATCH.len() / 2]).was_told("it ends too soon"));
    assert!(Rig::new().paste(&MATCH.replacen(':', ";", 1)).was_told("it cannot be read past line"));
}

#[test]
fn on_a_sideways_phone_both_boards_of_a_piece_are_in_view() {
    let mut rig = reviewed_blunder();
    rig.resize(640.0, 360.0).choose("timeline").settle();
    assert_eq!(rig.screen(), Screen::ReviewPiece);
    assert!(rig.place_of("review-step").max.y <= 360.0 && rig.place_of("piece").min.y >= 0.0);
}

#[test]
fn the_side_of_an_import_that_was_reviewed_stays_the_players_own() {
    let mut rig = Rig::new();
    rig.paste(MATCH).choose("round-0 screen-share screen-review opponent");
    let mut rig = rig.reopen();
    assert!(shows(rig.paste(MATCH).choose("round-0"), "Attack/min"));
    let [first, own] = [0, 1].map(|seat| rig.wait(3000).seat(seat).grid().picture());
    assert_ne!(first, own);
    assert_eq!(rig.choose("screen-share screen-review").get::<Reviewing>().seat, 1);
    assert_eq!(rig.press(&[Escape]).choose("practise-here").board(), own);
}
