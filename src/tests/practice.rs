//! The practice room, fumen and the trainers.

use bevy::{
    input::{keyboard::Key, touch::TouchPhase},
    prelude::{KeyCode::*, *},
};
use stackwell_engine::{Button, Cell, Model, Start, fields::Word, timeline::Position};

use super::{languages::locale, looks::texts, rig::*};
use crate::{
    base::{languages::LANGUAGES, locale::Locale, screen::Screen},
    board::Recording,
    features::practice::{PracticeRoom, Practise, Train},
    layout::Layout,
    session::PlayerLibrary,
    session::{Practice, Trainer},
};

fn room_with(board: &str, queue: &str) -> Rig {
    let start = Start { board: board.split_whitespace().map(String::from).collect(), queue: queue.into(), ..default() };
    let mut rig = Rig::new();
    rig.trigger(Practise::position(Position::new(start))).settle();
    rig
}

fn middle_of(rig: &Rig, cell: Cell) -> Vec2 {
    let layout = rig.get::<Layout>();
    let middle = layout.wells[0].cell_rect(cell).center();
    Vec2::new(middle.x, middle.y) * layout.zoom
}

fn advised(rig: &Rig) -> Vec<Cell> {
    let mut cells: Vec<Cell> =
        rig.game().blocks_of(rig.get::<PracticeRoom>().advised.unwrap().piece).map(|(cell, _)| cell).collect();
    cells.sort();
    cells
}

#[test]
fn nothing_falls_or_locks_until_gravity_is_switched_on_and_nothing_goes_on_record() {
    let mut rig = Rig::new();
    let start = rig.choose("screen-train room").cells();
    assert_eq!(rig.wait(5000).cells(), start);
    assert_eq!(rig.down(ArrowDown).wait(3000).up(ArrowDown).wait(3000).pieces(), 0);
    rig.press(&[Escape]).choose("screen-set-up gravity").press(&[Escape, Escape]).finish_countdown();
    assert_eq!(rig.wait(1000).pieces(), 1);
    let rig = rig.reopen();
    assert!(rig.get::<PlayerLibrary>().unfinished.is_empty());
    assert_eq!(rig.get::<PlayerLibrary>().index.totals.games, 0);
}

#[test]
fn a_stroke_of_a_mouse_or_a_finger_paints_or_erases_and_undoes_as_one() {
    let mut rig = room_with("", "T");
    let [from, to, above] = [(0, 0), (5, 0), (1, 1)].map(|cell| middle_of(&rig, cell));
    rig.click("paint").point_at(from).mouse(true).frames(2).point_at(to).frames(2).mouse(false).settle();
    assert_eq!(rig.board(), ["######...."]);
    assert_eq!(rig.touch(to).board(), ["#####....."]);
    rig.click("paint-colour")
        .finger(1, TouchPhase::Started, above)
        .frames(2)
        .finger(1, TouchPhase::Ended, above)
        .settle();
    assert_eq!(rig.click("mirror").board(), ["........I.", ".....#####"]);
    let heights = [(); 4].map(|()| rig.click("action-undo").game().grid().blocks().count());
    assert_eq!(heights, [6, 5, 6, 0]);
    assert_eq!(rig.click("done").click("action-redo").board(), ["######...."]);
}

#[test]
fn keys_alone_paint_erase_choose_a_colour_and_go_back_to_playing() {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter};
    let mut rig = room_with("", "T");
    let piece = rig.cells();
    rig.press(&[Escape]).choose("start-painting");
    assert!(rig.status().spoken.ends_with("Column 1, row 1: empty"), "{}", rig.status().spoken);
    assert_eq!(rig.press(&[Enter, ArrowRight, Space, ArrowUp, Enter]).board(), [".#........", "##........"]);
    assert!(rig.status().spoken.ends_with("Column 2, row 2: grey"), "{}", rig.status().spoken);
    assert_eq!(rig.press(&[Enter]).board(), ["##........"]);
    assert_eq!(rig.cells(), piece, "the keys also moved the piece");

    assert_eq!(rig.press(&[ArrowDown, ArrowDown]).status().focus, "paint-colour");
    assert_eq!(rig.press(&[Enter]).choose("well").board(), ["#I........"]);
    assert_eq!(rig.choose("action-undo").board(), ["##........"]);
    let left = rig.choose("done").left();
    assert_eq!(rig.press(&[ArrowLeft]).left(), left - 1);
}

#[test]
fn ctrl_z_goes_by_the_keys_cap_and_does_not_turn_the_piece() {
    let mut rig = room_with("", "TSZ");
    let before = rig.game().fingerprint();
    let after = rig.tap(&[Space]).game().fingerprint();
    // On a German keyboard, Z and Y have changed places.
    let mut shortcut = |code, cap: &str| {
        rig.key_event(ControlLeft, Key::Control, true, false).key_event(code, Key::Character(cap.into()), true, false);
        rig.up(code).key_event(ControlLeft, Key::Control, false, false).frames(2).game().fingerprint()
    };
    assert_eq!([shortcut(KeyY, "z"), shortcut(KeyZ, "y")], [before, after]);
}

#[test]
fn the_queue_the_hold_and_garbage_can_be_set_and_a_kept_position_has_them() {
    let mut rig = room_with("#########.", "T");
    rig.press(&[Escape])
        .choose("screen-set-up queue-clear add-S add-S mirror mirror mirror add-O hold feed-2 keep-position");
    let mut rig = rig.reopen();
    let game = rig.choose("screen-train screen-positions position-0").game();
    let queue: String = game
        .piece()
        .map(|piece| piece.dealt)
        .into_iter()
        .chain(game.previews())
        .map(|dealt| game.letter(dealt))
        .collect();
    assert!(queue.starts_with("ZZO"), "{queue}");
    assert_eq!(game.held().map(|held| game.letter(held)), Some('I'));
    assert_eq!(rig.tap(&[Space]).game().grid().stack_height(), 5);
}

#[test]
fn a_hint_and_the_solver_show_the_next_step() {
    let mut rig = room_with("######.... ######....", "OOT");
    assert!(rig.click("find-clear").was_told("possible. Pieces to go: 2"));
    assert!([vec![(6, 0), (6, 1), (7, 0), (7, 1)], vec![(8, 0), (8, 1), (9, 0), (9, 1)]].contains(&advised(&rig)));
    let mut rig = room_with(".######### .#########", "OOOOOOOOOOOO");
    assert!(rig.click("find-clear").was_told("No perfect clear"));
    let mut rig = room_with("####...... ###...#### ####.#####", "T");
    assert_eq!(advised(rig.press(&[KeyH])), [(3, 1), (4, 0), (4, 1), (5, 1)]);
}

#[test]
fn a_fumen_is_stepped_through_and_played_from_any_page() {
    let mut rig = Rig::playing("marathon");
    let record = rig.tap(&[Space, Space, Space]).press(&[Escape]).get::<Recording>().record.clone();
    let code = stackwell_coach::fumen::of_game(&record, &record.setup.mode.resolve().unwrap()).unwrap();
    assert_eq!(rig.paste(&format!("https://example.org/?{code}")).screen(), Screen::Fumen);
    rig.choose("page play-from-page");
    assert_eq!(
        (rig.board(), rig.game().letter(rig.game().piece().unwrap().dealt)),
        (vec!["...J......".into(), "...JJJ....".into()], 'Z')
    );
    assert!(rig.paste("v105@7eEfhxtAA").was_told("v105"));
    assert!(rig.paste(&code[..7]).was_told("Could not open"));
}

#[test]
fn the_finesse_drill_repeats_a_piece_after_a_fault() {
    let mut rig = Rig::new();
    let task = |rig: &mut Rig| rig.get::<PracticeRoom>().practice.exercise.clone().unwrap();
    let first = task(rig.choose("screen-train finesse"));
    let play = |rig: &mut Rig, wasted: &[KeyCode]| {
        use stackwell_engine::finesse::Press;
        let key = |button: Button| [ArrowLeft, ArrowRight, ArrowDown, Space, KeyX, KeyZ, KeyA][button as usize];
        rig.tap(wasted);
        for press in first.finesse.iter().flatten() {
            match *press {
                Press::Tap(button) => rig.tap(&[key(button)]),
                Press::ToWall(button) => rig.down(key(button)).frames(1).wait(500).up(key(button)),
            };
        }
        rig.tap(&[Space]).settle();
    };
    play(&mut rig, &[ArrowLeft, ArrowRight]);
    assert!(rig.was_told("too many keys"));
    assert_eq!((task(rig.wait(2000).settle()).outlines, rig.pieces()), (first.outlines.clone(), 0));
    play(&mut rig, &[]);
    let second = futures_lite::future::block_on(stackwell_coach::exercise::Course::Finesse.deal(3));
    assert_eq!((task(rig.settle()), rig.get::<PracticeRoom>().practice.streak), (second, 1), "one more was dealt");
}

#[test]
fn the_lesson_can_be_finished_by_doing_what_it_says() {
    let mut rig = Rig::new();
    rig.choose("screen-train lesson");
    let steps = ["!", "<<<! >>!", ">>!", "xx!", "<<<! ! >>>!", "x>>>>!", "cz<<<<!", "v<<!", "xvx!", "! z<<vz!"];
    for (step, keys) in (1..).zip(steps) {
        assert!(rig.was_told(&format!("Lesson {step} / 10")), "{:?}", rig.status().notices);
        let exercise = rig.get::<PracticeRoom>().practice.exercise.clone().unwrap();
        for key in keys.chars().filter(|&key| key != ' ') {
            let button = Button::ALL["<>v!xz.c".find(key).unwrap()];
            assert!(exercise.buttons.contains(&button), "step {step} does not show {button:?}");
            match key {
                'v' => rig.down(ArrowDown).frames(1).wait(1500).up(ArrowDown),
                _ => rig.tap(&[[ArrowLeft, ArrowRight, Space, KeyX, KeyZ, KeyC]["<>!xzc".find(key).unwrap()]]),
            };
        }
        assert!(rig.settle().was_told("Well done"), "step {step}: {:?}", rig.board());
        rig.wait(1000).settle();
    }
    assert_eq!(rig.screen(), Screen::Train);
    assert!(rig.was_told("lesson is done"));
}

#[test]
fn skipping_the_lesson_claims_no_spin() {
    let mut rig = Rig::new();
    rig.choose("screen-train lesson").repeat_on(Screen::Playing, |rig| rig.click("skip"));
    assert!(rig.was_told("last step"), "{:?}", rig.status().notices);
    assert!(!rig.was_told("T-spin"));
}

#[test]
fn a_slip_ends_the_streak_even_if_it_is_undone_or_retried() {
    for way_back in ["action-undo", "retry"] {
        let mut rig = Rig::new();
        let course = stackwell_coach::exercise::Course::PerfectClear(2);
        let streak = |rig: &mut Rig| rig.settle().get::<PracticeRoom>().practice.streak;
        let trainer = Some(Trainer::Course(course));
        let before = Practice { trainer, ..Practice::clone(&Practise::position(Position::new(default())).0) };
        assert_eq!(streak(rig.trigger(Train::after(&before, 5).unwrap())), 5);
        assert!(rig.tap(&[Space]).tap(&[Space]).settle().was_told("Once more"));
        assert_eq!(streak(rig.click(way_back)), 0, "{way_back}");
    }
}

fn painted_room() -> Rig {
    let mut rig = room_with("", "T");
    let corner = middle_of(&rig, (0, 0));
    assert_eq!(rig.click("paint").touch(corner).click("done").board(), ["#........."]);
    rig
}

#[test]
fn undo_brings_back_a_painted_board_after_any_number_of_restarts() {
    let mut rig = painted_room();
    assert!(rig.press(&[Escape]).choose("restart").board().is_empty());
    assert!(rig.was_told("Undo brings the board back"));
    rig.press(&[Escape]).choose("restart").tap(&[Space]);
    assert_eq!(rig.click("action-undo").click("action-undo").board(), ["#........."]);
}

#[test]
fn a_painted_board_is_kept_when_its_room_is_left_or_the_window_closed() {
    let mut left = painted_room();
    assert!(left.press(&[Escape]).choose("menu").was_told("is kept"));
    for mut rig in [left, painted_room().reopen()] {
        assert_eq!(rig.choose("screen-train screen-positions position-0").board(), ["#........."]);
    }
}

#[test]
fn the_room_shows_the_chance_of_a_clear_and_its_solutions() {
    let mut rig = Rig::new();
    rig.paste("v115@9gF8DeG8CeH8BeG8MeAgH").choose("play-from-page").press(&[Escape]);
    assert!(rig.choose("screen-set-up screen-clears").was_told("61.19% (514/840)"));
    assert!(rig.has("copy-fumen"));
    assert!(rig.choose("clears-own").was_told("/1)"));
}

#[test]
fn a_pasted_fumen_is_drilled_or_says_why_not() {
    use stackwell_coach::fumen::{self, Field, Page};
    let code = |row| fumen::encode(&[Page::new(Field::from_rows(&[row]).unwrap(), None, "")]);
    let mut rig = Rig::new();
    assert!(rig.paste(&code("III.......")).choose("drill-page").was_told("do not form I pieces"));
    rig.paste(&code("###IIII...")).choose("drill-page");
    assert!(rig.tap(&[Space]).settle().was_told("Well done"));
    assert_eq!(rig.click("screen-train").screen(), Screen::Fumen);
}

#[test]
fn the_opener_that_fits_is_asked_for_and_then_built() {
    let mut rig = Rig::new();
    rig.choose("screen-train screen-opener-quiz");
    assert!(!rig.has("quiz-build"));
    for place in 0..4 {
        rig.choose(&format!("answer-{place}"));
    }
    assert!(rig.choose("quiz-build").was_told("Fill the outlines"));
    assert_eq!(rig.click("skip").settle().screen(), Screen::OpenerQuiz);
    assert!(!rig.has("quiz-build"));
}

#[test]
fn the_room_can_be_opened_with_srs_plus() {
    let mut rig = Rig::new();
    rig.choose("screen-train option-kicks room");
    assert_eq!(rig.get::<crate::session::Session>().mode.field("kicks"), Some(&"srs+".into()));
}

#[test]
fn on_a_phone_the_tool_whose_icon_nobody_knows_has_a_caption_in_every_language() {
    for (width, height) in [(360.0, 640.0), (640.0, 360.0)] {
        let mut rig = room_with("", "");
        rig.resize(width, height);
        for language in LANGUAGES {
            rig.app.insert_resource(locale(language.tag));
            let shown: Vec<String> = texts(rig.settle()).iter().map(|(text, ..)| text.replace('\n', " ")).collect();
            let label = rig.get::<Locale>().get("find-clear");
            assert!(shown.iter().any(|text| text == label), "{label} at a width of {width}");
        }
    }
}
