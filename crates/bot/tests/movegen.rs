//! The move generator against published counts, and against a plain search over the engine's own moves.

use std::collections::BTreeSet;

use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use stackwell_bot::{Batch, Moves, Stack, perft};
use stackwell_engine::{
    Button, Cell, Command, Game, Handling, Model, Piece, Start,
    mode::{Mode, NoLibrary},
};

#[test]
fn perft_gives_the_published_counts() {
    let counts =
        [("I", 17), ("II", 289), ("III", 5069), ("i o l j s", 3_497_187), ("TIOL", 201_082), ("IIIIII", 33_325_345)];
    for (queue, leaves) in counts {
        assert_eq!(perft(queue), Ok(leaves), "{queue}");
    }
    for (queue, words) in [("", "1 to 9"), ("IOTSZJLIOT", "not 10"), ("IX", "`X` is not")] {
        assert!(perft(queue).unwrap_err().contains(words));
    }
}

fn cells(game: &Game, piece: Piece) -> BTreeSet<Cell> {
    game.blocks_of(piece).map(|(cell, _)| cell).collect()
}

fn tapped(game: &Game, button: Button) -> Game {
    let mut game = game.clone();
    game.apply(&Command::Press(button));
    game.apply(&Command::Release(button));
    game.step();
    game
}

/// Each resting place, with the blocks that locking there leaves.
fn plain_search(start: Game) -> BTreeSet<(BTreeSet<Cell>, Vec<Cell>)> {
    let (mut seen, mut resting, mut open) = (BTreeSet::new(), BTreeSet::new(), vec![start]);
    while let Some(game) = open.pop() {
        let piece = game.piece().unwrap();
        if !seen.insert((piece.facing, piece.x, piece.y)) {
            continue;
        }
        if game.ghost() == Some(piece) {
            let left = tapped(&game, Button::HardDrop).grid().blocks().map(|(cell, _)| cell).collect();
            resting.insert((cells(&game, piece), left));
        }
        use Button::*;
        open.extend([Left, Right, SoftDrop, Clockwise, CounterClockwise, HalfTurn].map(|button| tapped(&game, button)));
    }
    resting
}

fn compare<const COLUMNS: usize>(file: &str, rows: &[(u32, u32)], piece: usize) {
    let text =
        format!("{file}\nboard.width = {COLUMNS}\nstep_down = false\nlocking.rule = 'infinite'\nend.lock_out = 'none'");
    let mode = Mode::parse("test", text.as_bytes(), &NoLibrary).unwrap();
    let rules = mode.rules().unwrap();
    let shape = &rules.shapes[piece % rules.shapes.len()];
    // Dense and sparse rows by turns make both ledges to tuck under and lines to clear.
    let row = |&(a, b): &(u32, u32)| {
        (0..COLUMNS)
            .map(|x| {
                if x != a as usize % COLUMNS && [a & b, a & b, a, a | b][b as usize >> 30] >> x & 1 == 1 {
                    '#'
                } else {
                    '.'
                }
            })
            .collect()
    };
    let start = Start {
        board: rows.iter().map(row).collect(),
        queue: char::from(shape.letter).into(),
        weightless: true,
        ..Start::default()
    };
    let game = Game::new(rules.clone(), 0, Handling::default(), &start).unwrap();
    let moves = Moves::new(rules, shape).unwrap();
    let found =
        Batch::<COLUMNS>::new(&moves).placements(&Stack::from_cells(game.grid().blocks().map(|(cell, _)| cell)));
    let Some(spawned) = game.piece() else { return assert_eq!(found, []) };
    let wanted = plain_search(game.clone());
    assert_eq!(found.len(), wanted.len());
    for (covered, left) in wanted {
        let covers = |place: &stackwell_bot::Placement| {
            cells(&game, Piece { facing: place.facing, x: place.x, y: place.y, ..spawned }) == covered
        };
        assert_eq!(
            found.iter().find(|(place, _)| covers(place)).map(|(_, after)| *after),
            Some(Stack::from_cells(left)),
            "{covered:?}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Default::default() })]

    #[test]
    fn it_finds_what_a_plain_search_finds(
        rules in select(&["", "kicks = 'srs+'", "half_turn = false", "kicks = 'none'", "kicks = 'list'\nkick_list = [[1, -1], [0, 3]]", "shapes.T.states = '.##/##./.#.'", "board.hidden = 2"][..]),
        rows in prop_oneof![vec(any::<(u32, u32)>(), 0..12), vec(any::<(u32, u32)>(), 10..23)],
        piece in 0..7usize,
        width in 0..6,
    ) {
        let file = format!("extends = 'marathon'\n{rules}");
        match width {
            0 => compare::<5>(&file, &rows, piece),
            1 => compare::<18>(&file, &rows, piece),
            _ => compare::<10>(&file, &rows, piece),
        }
    }
}
