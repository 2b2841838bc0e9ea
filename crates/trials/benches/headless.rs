//! Pieces a second without a window, against the `falling-tetromino-engine` crate, on the same pieces and taps:
//! `cargo bench -p stackwell-trials --features falling-tetromino-engine`.

use std::time::{Duration, Instant};

use falling_tetromino_engine as peer;
use stackwell_engine::{Button, Command, Game, Handling, Model, Start, mode};

const SEED: u64 = 1;
const PIECES: u32 = 5000;
const ROUNDS: usize = 101;
/// Between one press or release and the next.
const EDGE_MS: u32 = 30;

/// Deals our pieces to the peer, which so has no randomizer to run.
#[derive(Clone)]
struct Dealt(std::vec::IntoIter<peer::Tetromino>);

impl peer::TetrominoGenerator for Dealt {
    fn from_rng(_: &mut peer::GameRng) -> Self {
        Self(Default::default())
    }

    fn using_rng<'a>(&'a mut self, _: &'a mut peer::GameRng) -> impl Iterator<Item = peer::Tetromino> + 'a {
        &mut self.0
    }
}

/// Both return the lines cleared.
fn ours(mut game: Game, taps: &[Button]) -> u32 {
    for command in taps.iter().flat_map(|&button| [Command::Press(button), Command::Release(button)]) {
        game.apply(&command);
        game.advance_to(game.tick() + EDGE_MS);
    }
    game.stats().lines
}

fn theirs(pieces: Dealt, taps: &[Button]) -> u32 {
    use peer::Button::*;
    let mut game = peer::prelude_generic::GameBuilder::<_, _, peer::Tetromino>::new()
        .seed(SEED)
        .tetromino_generator(pieces)
        .rotation_system(peer::SuperRot)
        .generate_piece_preview(5)
        .spawn_delay(Duration::ZERO)
        .line_clear_duration(Duration::ZERO)
        .send_notifications(false)
        .build();
    let buttons = [MoveLeft, MoveRight, DropSoft, DropHard, RotateRight, RotateLeft, Rotate180, HoldPiece];
    let edges = taps
        .iter()
        .flat_map(|&tap| [peer::Input::Activate, peer::Input::Deactivate].map(|edge| edge(buttons[tap as usize])));
    for (number, edge) in (1..).zip(edges) {
        game.update(Duration::from_millis(number * u64::from(EDGE_MS)), Some(edge)).expect("the peer plays on");
    }
    game.state().lineclears
}

fn main() {
    use peer::Tetromino::*;
    let mode = mode::built_in("zen").and_then(|zen| zen.with([("half_turn", false.into())])).unwrap();
    let game = Game::new(mode.rules().unwrap().clone(), SEED, Handling::default(), &Start::default()).unwrap();
    let taps = stackwell_trials::taps(&mode, SEED, PIECES);
    let shapes = game.future().map(|dealt| [I, O, T, S, Z, J, L]["IOTSZJL".find(game.letter(dealt)).unwrap()]);
    let pieces = Dealt(shapes.take(PIECES as usize + 10).collect::<Vec<_>>().into_iter());

    let timed = |play: &dyn Fn() -> u32| {
        let start = Instant::now();
        (play(), start.elapsed())
    };
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        let both = [timed(&|| ours(game.clone(), &taps)), timed(&|| theirs(pieces.clone(), &taps))];
        assert!(both[0].0 == both[1].0 && both[0].0 > PIECES / 3, "the two played different games: {both:?}");
        times.iter_mut().zip(both).for_each(|(times, (_, time))| times.push(time));
    }
    let [ours, theirs] =
        times.map(|mut times| f64::from(PIECES) / times.select_nth_unstable(ROUNDS / 2).1.as_secs_f64());
    println!("ours {ours:.0} pieces a second, the peer {theirs:.0}: {:.2}x", ours / theirs);
}
