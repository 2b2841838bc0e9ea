//! Another program's bot as the opponent.

use std::time::Duration;

use stackwell_bot::{Move, arena::Contestant};
use stackwell_engine::{Game, rules::Rules};
use stackwell_protocol::Program;

pub(crate) struct OtherBot(Program);

impl OtherBot {
    pub fn launch(command: &str, rules: &Rules, think: Duration) -> Result<Self, String> {
        if !Program::can_play(rules) {
            return Err("the bot protocol needs the standard board, with hold".into());
        }
        Program::launch(command, think).map(Self)
    }

    /// Waits for its answer.
    pub fn choose(&mut self, game: &Game) -> Result<Move, String> {
        self.0.choose(game)
    }
}
