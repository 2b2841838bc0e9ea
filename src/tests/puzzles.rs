//! Endless puzzles: what counts, what comes next, and what comes back.

use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use stackwell_engine::{Start, timeline::Position};
use stackwell_puzzles::{Puzzle, Theme};
use stackwell_store::puzzles::{KEY, Standing};

use super::{records::shows, rig::*};
use crate::{
    base::screen::Screen,
    features::{
        practice::PracticeRoom,
        puzzles::{PuzzleRun, PuzzleStanding, Subject, Supply},
    },
    session::KeepPosition,
};

pub fn puzzle(rig: &Rig) -> Arc<Puzzle> {
    let Subject::Made(puzzle) = &rig.get::<PuzzleRun>().attempt.as_ref().unwrap().subject else { panic!("not made") };
    puzzle.clone()
}

fn standing(rig: &Rig) -> Standing {
    rig.get::<PuzzleStanding>().now.clone()
}

pub fn solve(rig: &mut Rig) -> &mut Rig {
    for &step in puzzle(rig).answer() {
        rig.wait(400).place(step);
    }
    rig
}

/// Stacks pieces against the wall on end, until there is a verdict.
fn miss(rig: &mut Rig) -> &mut Rig {
    let has_verdict = |rig: &mut Rig| rig.get::<PracticeRoom>().remark.is_some();
    rig.repeat_until(has_verdict, |rig| rig.wait(400).tap(&[KeyX, Space]).settle());
    assert!(!rig.get::<PracticeRoom>().remark.as_ref().unwrap().is_good);
    rig
}

fn read_verdict(rig: &mut Rig) -> &mut Rig {
    rig.wait(2600).settle()
}

fn rated() -> Rig {
    let mut rig = Rig::new();
    rig.choose("screen-puzzles solve-puzzles");
    rig
}

/// The same profile, with every repeat due.
fn much_later(rig: Rig) -> Rig {
    let mut file: serde_json::Value = serde_json::from_slice(&std::fs::read(rig.path().join(KEY)).unwrap()).unwrap();
    for repeat in file["repeats"].as_array_mut().unwrap() {
        repeat["due_at_ms"] = 0.into();
    }
    std::fs::write(rig.path().join(KEY), file.to_string()).unwrap();
    rig.reopen()
}

#[test]
fn solving_raises_the_rating_and_the_streak_which_are_kept_and_the_next_puzzle_needs_no_wait() {
    let mut rig = rated();
    let mut ratings = vec![standing(&rig).rating];
    for _ in 0..6 {
        let solved = puzzle(&rig);
        assert!(solve(&mut rig).was_told("Solved!"));
        ratings.push(standing(&rig).rating);
        // No job is waited for here.
        assert_ne!(puzzle(rig.wait(2100).frames(2)), solved);
        rig.settle();
    }
    assert!(ratings.is_sorted_by(|before, after| before < after), "{ratings:?}");
    let mut rig = rig.reopen();
    let kept = standing(rig.choose("screen-puzzles"));
    assert_eq!((kept.rating, kept.streak, kept.solved, kept.tries), (ratings[6], 6, 6, 6));
}

#[test]
fn only_the_first_try_counts_and_a_miss_comes_back_unrated() {
    let mut rig = rated();
    let (first, before) = (puzzle(&rig), standing(&rig));
    let after = standing(miss(&mut rig));
    assert!(after.rating < before.rating);
    assert_eq!(puzzle(read_verdict(&mut rig)), first);
    assert_eq!(rig.pieces(), 0);
    assert!(solve(&mut rig).was_told("come back later"));
    assert_eq!(standing(&rig), after);
    assert!(!rig.click("screen-puzzles").has("puzzle-repeats"));

    let mut rig = much_later(rig);
    assert_eq!(puzzle(rig.choose("screen-puzzles puzzle-repeats")), first);
    assert!(read_verdict(solve(&mut rig)).was_told("last second try"));
    assert_eq!((standing(&rig).rating, standing(&rig).tries), (after.rating, 1));
    assert!(!rig.has("puzzle-repeats"));
}

#[test]
fn a_hint_a_skip_and_taking_a_piece_back_are_each_one_miss_but_leaving_it_untouched_is_none() {
    let mut rig = rated();
    let first = puzzle(&rig);
    assert_eq!(standing(rig.click("screen-puzzles")).tries, 0);
    assert_eq!(puzzle(rig.choose("solve-puzzles")), first);
    let answer = first.answer()[0];
    assert_eq!(rig.press(&[KeyH]).get::<PracticeRoom>().advised, Some(answer));
    assert_eq!(standing(&rig).tries, 1);
    assert_eq!(standing(rig.wait(400).click("skip")).tries, 1);
    assert_eq!(standing(rig.wait(400).click("skip")).tries, 2);

    rig.click("screen-puzzles");
    while rig.get::<Supply>().theme() != Some(Theme::Combo) {
        rig.choose("puzzle-theme");
    }
    let combo = puzzle(rig.choose("solve-puzzles"));
    assert_eq!(combo.theme, Theme::Combo);
    assert_eq!(standing(rig.wait(400).place(combo.answer()[0])).tries, 2);
    let after = standing(rig.press(&[Backspace]));
    assert_eq!((after.tries, after.solved), (3, 0));

    let combo = puzzle(rig.click("skip"));
    assert_eq!(standing(rig.wait(400).place(combo.answer()[0]).click("screen-puzzles")).tries, 4);
}

#[test]
fn an_impatient_second_press_does_nothing_to_the_next_puzzle() {
    let mut rig = rated();
    let next = puzzle(rig.wait(400).click("skip"));
    rig.click("skip").press(&[Space]);
    assert_eq!((puzzle(&rig), rig.pieces(), standing(&rig).tries), (next, 0, 1));
    assert_eq!(standing(solve(&mut rig)).solved, 1);
}

#[test]
fn a_hint_after_a_miss_starts_the_puzzle_again_and_shows_its_answer() {
    let mut rig = rated();
    miss(&mut rig).click("action-hint");
    assert_eq!(rig.pieces(), 0);
    let answer = puzzle(&rig).answer()[0];
    assert_eq!(rig.wait(2000).get::<PracticeRoom>().advised, Some(answer));
    assert_eq!(standing(&rig).tries, 1);
}

#[test]
fn what_the_store_refuses_stays_in_view_and_is_saved_once_it_can_be() {
    let mut rig = rated();
    let obstacle = rig.path().join(KEY);
    std::fs::create_dir(&obstacle).unwrap();
    assert!(solve(&mut rig).was_told("Could not save"));
    assert_eq!(standing(rig.click("screen-puzzles")).solved, 1);
    std::fs::remove_dir(&obstacle).unwrap();
    assert_eq!(standing(rig.press(&[Escape]).choose("screen-puzzles")).solved, 1);
    assert_eq!(standing(rig.reopen().choose("screen-puzzles")).solved, 1);
}

#[test]
fn a_rush_ends_at_the_third_miss_or_after_three_minutes_and_leaves_the_rating_alone() {
    let mut rig = Rig::new();
    rig.choose("screen-puzzles puzzle-rush");
    for _ in 0..2 {
        read_verdict(solve(&mut rig));
    }
    assert_eq!(rig.press(&[KeyH]).get::<PracticeRoom>().advised, None);
    for _ in 0..3 {
        assert_eq!(rig.screen(), Screen::Playing);
        rig.wait(400).click("skip");
    }
    assert!(shows(&mut rig, "Rush over: 2 solved"));
    assert_eq!((standing(&rig).best_rush, standing(&rig).tries), (2, 0));

    assert!(puzzle(rig.choose("puzzle-rush")).rating < 700);
    rig.wait(100_000).press(&[Escape]).wait(100_000).choose("resume");
    assert_eq!(rig.wait(79_000).screen(), Screen::Playing);
    assert!(shows(rig.wait(1500).settle(), "Rush over: 0 solved"));
    assert_eq!(standing(&rig).best_rush, 2);
}

#[test]
fn a_puzzle_is_a_link_that_opens_over_a_game_and_is_not_rated() {
    let rig = rated();
    let shared = puzzle(&rig);
    let mut friend = Rig::playing("marathon");
    friend.tap(&[Space]).paste(&Subject::Made(shared.clone()).link("https://example.org/"));
    assert_eq!(puzzle(&friend), shared);
    assert_eq!(read_verdict(solve(&mut friend)).screen(), Screen::Puzzles);
    assert_eq!(standing(&friend).tries, 0);
    assert!(friend.press(&[Escape]).has("continue"));
}

#[test]
fn a_mistake_that_was_kept_comes_back_and_the_coach_judges_it() {
    let mut rig = Rig::new();
    let board = vec!["#########.".to_owned(); 4];
    let position =
        Position { is_puzzle: true, ..Position::new(Start { board, queue: "IOOOOOO".into(), ..Start::default() }) };
    rig.trigger(KeepPosition(position)).choose("screen-puzzles");
    let mut rig = much_later(rig);
    rig.choose("screen-puzzles puzzle-repeats").wait(400).tap(&[ArrowRight, ArrowRight, ArrowRight, Space]).settle();
    assert!(rig.was_told("Not quite"));
    read_verdict(&mut rig).tap(&[KeyX, ArrowRight, ArrowRight, ArrowRight, ArrowRight, Space]).settle();
    assert!(rig.was_told("That is it"));
}

#[test]
fn a_damaged_file_is_named_and_puzzles_can_still_be_played() {
    let mut rig = Rig::with_file(KEY, "{");
    assert!(rig.choose("screen-puzzles").was_told(KEY));
    assert_eq!(standing(solve(rig.choose("solve-puzzles"))).solved, 1);
    assert_eq!(standing(rig.reopen().choose("screen-puzzles")).solved, 1);
}
