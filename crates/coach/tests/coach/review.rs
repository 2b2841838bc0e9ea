//! What the review finds, and what it calls it.

use futures_lite::future::block_on;
use stackwell_bot::{Aim, Bot, Level, Move, Surface, View, arena::Contestant, movegen::Columns};
use stackwell_coach::{
    exercise::{Course, openers},
    insights::{Digest, Insights, Trend},
    review::{Finding, Grade, Judge, Reason, Review, Reviewer},
};
use stackwell_engine::{Button, Play, Spin, Start, finesse::Press, mode, timeline::Replay};

use crate::test_game::*;

fn review(test_game: &TestGame) -> Review {
    block_on(Review::of(Replay::new(test_game.record.clone()).unwrap().into(), |_, _| {})).unwrap()
}

fn played(mode: &str, board: &str, queue: &str, words: &str) -> Review {
    review(TestGame::in_mode(mode::built_in(mode).unwrap(), start(board, queue)).play_words(words))
}

const WELL: &str = "#########. #########. #########. #########.";
const SLOT: &str = "####...... ###...#### ####.#####";

#[test]
fn it_names_the_fault_from_the_boards() {
    let cases = [
        (WELL, "OLJSZT", "+right wait:600 hard", Reason::BlocksWell),
        ("###..##... ####.#####", "IOLJSZ", "left hard", Reason::CoversHole),
        (SLOT, "TOSZOS", "+left wait:600 -left right hard", Reason::MissedSpinDouble),
    ];
    for (board, queue, words, reason) in cases {
        assert_eq!(played("marathon", board, queue, words).turns[0].judgement.reason, reason);
    }
    let review = played("marathon", WELL, "OLJSZT", "+right wait:600 hard");
    assert_eq!(review.mistakes.len(), 1);
    assert!(review.accuracy() < 500);
    assert_eq!(review.puzzle(&review.mistakes[0]).start.board.join(" "), WELL);
}

#[test]
fn topping_out_is_the_low_point_and_a_mistake_however_bad_the_board() {
    let board = ["#.#.#.#.#. .#.#.#.#.#"; 9].join(" ");
    for mode in ["marathon", "sprint", "versus"] {
        let review = played(mode, &board, "OOIJLSZT", "hard next hard");
        let [first, last] = [0, 1].map(|turn| review.turns[turn].judgement);
        assert!(last.worth < first.worth, "{mode}: {first:?} {last:?}");
        assert_eq!(last.reason, Reason::TopsOut, "{mode}: {first:?} {last:?}");
        assert_eq!(review.mistakes[0].turn, 1, "{mode}: {first:?} {last:?}");
    }
}

#[test]
fn a_stack_that_passes_the_skyline_and_lets_the_next_piece_in_has_not_topped_out() {
    let board = [".#.#.#.#.# #.#.#.#.#."; 9].join(" ");
    let review = played("marathon", &board, "IOOJLSZT", "right cw hard next +left wait:600 hard");
    assert_eq!(review.turns.len(), 2);
    assert_eq!(review.turns[0].judgement.reason, Reason::StacksHigh);
}

#[test]
fn a_sprint_is_not_an_attack_race() {
    let burn = |mode| played(mode, SLOT, "TLJOIS", "cw hard").turns[0].judgement;
    assert_eq!(played("sprint", SLOT, "T", "hard").aim, Aim::Lines);
    assert_eq!(played("versus", SLOT, "T", "hard").aim, Aim::Attack);
    let in_ultra = burn("ultra");
    assert_eq!(in_ultra.better.spin, Spin::Full);
    assert_eq!(in_ultra.reason, Reason::MissedSpinDouble);
    assert_ne!(burn("sprint").reason, Reason::MissedSpinDouble);
}

#[test]
fn it_sees_only_the_previews_and_each_piece_before_any_key_reaches_it() {
    let judged = |queue| played("marathon", WELL, queue, "+hard -hard +hold -hold +hard wait:3").turns;
    let turns = judged("OLJSZTIIIIII");
    assert_eq!(turns.len(), 2);
    assert_eq!(turns, judged("OLJSZTISSSSS"));
    assert!(turns[1].judgement.played.holds);
}

#[test]
fn one_blunder_in_a_good_game_comes_first_in_every_standard_mode() {
    for name in ["marathon", "sprint", "dig", "classic", "master", "versus"] {
        let mut test_game = TestGame::in_mode(mode::built_in(name).unwrap(), start("", ""));
        let mut bot = Bot::new(test_game.game.rules(), Level::numbered(7), 0);
        for piece in 0..20 {
            let view = View::of(&test_game.game).unwrap();
            let holes = |placed: &Move| {
                let mut stack = view.stack;
                stack.lock(test_game.game.rules(), placed.piece);
                Surface::of(&stack).holes
            };
            let worst = view.moves(test_game.game.rules()).into_iter().max_by_key(holes).unwrap();
            let chosen = if piece == 12 { worst } else { Contestant::choose(&mut bot, &test_game.game).unwrap() };
            test_game.place(chosen);
        }
        let review = review(&test_game);
        assert_eq!(review.mistakes[0].turn, 12, "{name}");
        // In a race the accuracy also counts finesse, and the bot taps where a player would hold.
        assert!(review.notes.iter().map(|note| note.score).sum::<u32>() > 750 * 20, "{name}");
    }
    let wide = TestGame::in_mode(mode::built_in("wide").unwrap(), start("", "")).play_words("wait:1").record.clone();
    assert!(block_on(Review::of(Replay::new(wide).unwrap().into(), |_, _| {})).is_err());
}

#[test]
fn no_opener_that_the_trainer_teaches_has_a_fault() {
    for (index, named) in openers().iter().enumerate() {
        let exercise = block_on(Course::Opener(index).deal(0));
        let mut test_game = TestGame::in_mode(mode::built_in("versus").unwrap(), exercise.start.clone());
        for placed in block_on(exercise.solution()).unwrap() {
            test_game.place(placed);
        }
        let review = review(&test_game);
        assert_eq!(review.accuracy(), 1000, "{}", named.id);
        assert!(review.notes[0].opener.is_some(), "{}", named.id);
    }
}

#[test]
fn a_move_gets_the_credit_for_the_players_own_plan() {
    // The judge's search is narrow, so the strongest bot often knows better, which shows only in its later moves.
    let mut test_game = TestGame::in_mode(mode::built_in("versus").unwrap(), start("#.########", ""));
    let mut bot = Bot::new(test_game.game.rules(), Level::numbered(8), 0);
    for _ in 0..40 {
        let chosen = Contestant::choose(&mut bot, &test_game.game).unwrap();
        test_game.place(chosen);
    }
    let review = review(&test_game);
    let (mut with_plan, mut without) = (0, 0);
    for (turn, judged) in review.turns.iter().enumerate() {
        let before = review.game_before(turn);
        let Play::Blocks(after) = review.replay.seek(judged.tick).0 else { panic!() };
        let mut judge = Judge::new(before.rules(), review.aim);
        without += block_on(judge.placement(&View::of(&before).unwrap(), after.last_lock().unwrap())).cost;
        with_plan += judged.judgement.cost;
    }
    assert!(with_plan < without, "{with_plan} against {without}");
    assert_eq!(review.mistake_count(), 0);
    assert!(review.notes.iter().any(|note| note.grade == Grade::Great));
}

#[test]
fn feeble_play_scores_far_below_strong_play() {
    let accuracy = |level| {
        let mut test_game = TestGame::in_mode(mode::built_in("versus").unwrap(), start("", ""));
        let mut bot = Bot::new(test_game.game.rules(), level, 0);
        for _ in 0..50 {
            let chosen = Contestant::choose(&mut bot, &test_game.game).unwrap();
            test_game.place(chosen);
        }
        let review = review(&test_game);
        (review.accuracy(), review.findings().iter().any(|finding| matches!(finding, Finding::LowAttack { .. })))
    };
    let (tidy, is_told) = accuracy(Level { attacks: false, ..Level::numbered(7) });
    let (strong, is_told_too) = accuracy(Level::numbered(7));
    assert!(tidy + 100 < strong, "{tidy} against {strong}");
    assert_eq!((is_told, is_told_too), (true, false));
}

#[test]
fn a_lost_game_is_blamed_on_a_move_before_its_last_three() {
    let review = played("marathon", "", "", &"hard next ".repeat(20));
    let turn = review.losing_turn.unwrap();
    assert!(turn + 3 < review.turns.len());
    assert_eq!(review.mistakes[0].turn, turn);
    assert!(review.mistakes.iter().all(|mistake| mistake.turn + 3 < review.turns.len()));
    assert!(matches!(review.findings()[0], Finding::LostAt { piece, .. } if piece as usize == turn + 1));
}

#[test]
fn a_well_that_the_piece_cannot_reach_in_time_is_not_advised() {
    let board = ["#########."; 13].join(" ");
    let advised_lines = |level: i64| {
        let mode = mode::built_in("classic").unwrap().with([("levels.start", level.into())]).unwrap();
        let mut test_game = TestGame::in_mode(mode, Start { weightless: false, ..start(&board, "IOO") });
        let review = review(test_game.play_words("+soft wait:2500"));
        let (game, better) = (review.game_before(0), review.turns[0].judgement.better);
        View::of(&game).unwrap().stack.lock(game.rules(), better.piece).count_ones()
    };
    assert_eq!(advised_lines(5), 4);
    assert_eq!(advised_lines(19), 0);
}

const SLOPPY: &str = "left left left hard next cw ccw hard next wait:3000 right right right hard next hard";

#[test]
fn a_race_says_where_its_time_went_and_counts_that() {
    let review = played("sprint", "", "IOJL", SLOPPY);
    assert_eq!(review.pace.hesitations.iter().map(|&(turn, _)| turn).collect::<Vec<_>>(), [2]);
    assert_eq!(review.pace.faults, [0, 1, 2]);
    assert_eq!(review.right_keys(0), Some(vec![Press::ToWall(Button::Left)]));
    assert_eq!(review.right_keys(3), None);
    let tidy =
        played("sprint", "", "IOJL", "+left wait:300 -left hard next hard next right right right hard next hard");
    assert!(review.accuracy() + 150 < tidy.accuracy(), "{} against {}", review.accuracy(), tidy.accuracy());
}

#[test]
fn any_piece_has_three_different_choices_led_by_the_better_move() {
    let review = played("versus", WELL, "OLJSZTI", "+right wait:600 -right hard next hold hard");
    let reviewer = Reviewer::new(&review.replay).unwrap();
    for (turn, judged) in review.turns.iter().enumerate() {
        let choices = block_on(reviewer.choices(turn, &judged.judgement));
        let firsts: Vec<Move> = choices.top.iter().map(|(_, line)| line.moves[0]).collect();
        assert_eq!(firsts[0], judged.judgement.better);
        assert_eq!(firsts.len(), 3);
        assert!(firsts[0] != firsts[1] && firsts[1] != firsts[2] && firsts[0] != firsts[2]);
        assert_eq!(choices.played.moves.len(), 2 - turn);

        let mut test_game = TestGame::practice(Start::of(&review.game_before(turn)));
        let (_, line) = &choices.top[0];
        for &placed in &line.moves {
            test_game.place(placed);
        }
        assert!(line.moves.len() >= 5);
        assert_eq!(
            (test_game.game.stats().pieces as usize, test_game.game.stats().attack),
            (line.moves.len(), line.attack)
        );
    }
}

#[test]
fn insights_name_the_habit_its_trend_and_the_players_own_positions() {
    let blocked = Digest::of(&played("marathon", WELL, "OLJSZT", "+right wait:600 hard"));
    let sloppy = Digest::of(&played("sprint", "", "IOJL", SLOPPY));
    let games = [vec![blocked; 4], vec![sloppy; 4]].concat();
    let insights = Insights::of(&games);
    let habit = insights.habits.iter().find(|habit| habit.reason == Reason::BlocksWell).unwrap();
    assert_eq!((habit.frequency.count, habit.frequency.trend), (4, Some(Trend::Rarer)));
    assert_eq!(habit.drill[0].start.board.join(" "), WELL);
    assert_eq!((insights.finesse.count, insights.finesse.trend), (12, Some(Trend::Commoner)));
    assert_eq!(insights.finesse_drill[0].cells, [(0, 0), (1, 0), (2, 0), (3, 0)]);
    assert_eq!(Insights::of(&games[..3]).habits[0].frequency.trend, None);
}
